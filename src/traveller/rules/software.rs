//! Software (section 12).

use super::{Done, Fight};
use crate::engine::{Host, ShipId, Verdict, barred_unless, possible_if};
use crate::traveller::design::Programs;
use crate::traveller::event::Event;
use crate::traveller::location::Location;
use crate::traveller::order::{Job, Order};
use crate::traveller::{Seen, Traveller};

impl Seen<'_> {
    /// The computer's Processing, or `None` if it runs nothing (T-CRIT-13, T-ED-8).
    #[inline]
    pub fn processing(self, ship: ShipId) -> Option<i32> {
        let (rating, status) = (self.design(ship).computer, self.ship(ship));
        let felt = i32::from(status.condition.felt[Location::Computer]);
        if !status.feed.alive || (felt >= 2 && status.computer_down_until >= self.round().max(1)) {
            None
        } else if self.house().crit_table_2022 {
            (status.condition.severity[Location::Computer] < 5).then_some(if felt >= 3 { rating / 2 } else { rating })
        } else {
            (felt < 5).then_some((rating - (felt - 1).max(0)).max(0))
        }
    }

    /// The Processing that programs take (T-SOFT-1, T-SOFT-6, T-SOFT-7).
    #[inline]
    pub fn bandwidth(self, ship: ShipId, programs: Programs) -> i32 {
        let jump_control = 5 * i32::from(programs.jump_control) - if self.design(ship).bis { 5 } else { 0 };
        [0, 10, 15, 25][usize::from(programs.evade)]
            + 5 * i32::from(programs.fire_control)
            + 10 * i32::from(programs.auto_repair)
            + jump_control.max(0)
    }

    #[inline]
    pub fn fits(self, ship: ShipId, programs: Programs) -> bool {
        programs == Programs::NONE || self.processing(ship).is_some_and(|most| self.bandwidth(ship, programs) <= most)
    }

    pub fn may_run(self, ship: ShipId, programs: Programs) -> Verdict {
        let owned = self.design(ship).software.levels();
        possible_if(
            programs.levels().iter().zip(owned).all(|(level, most)| *level <= most),
            "the ship has no such program",
        )?;
        barred_unless(self.fits(ship, programs), "T-SOFT-1", "the computer has too little Processing")
    }

    /// T-SOFT-2, T-SOFT-8.
    #[inline(always)]
    pub fn evade(self, ship: ShipId) -> i32 {
        let ship = self.ship(ship);
        if ship.feed.thrust >= 1 { ship.running.evade.into() } else { 0 }
    }

    /// T-SOFT-3.
    #[inline(always)]
    pub fn fire_control_left(self, ship: ShipId) -> u8 {
        self.ship(ship).running.fire_control.saturating_sub(self.ship(ship).now.fire_control_used)
    }

    /// T-SOFT-5.
    pub fn auto_repair_left(self, ship: ShipId) -> u8 {
        self.ship(ship).running.auto_repair.saturating_sub(self.ship(ship).now.auto_repair_used)
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// T-SOFT-8.
    #[inline]
    pub fn choose_software(&mut self, ship: ShipId) -> Done<H> {
        let has_choice = self.design(ship).software != Programs::NONE && self.seen().processing(ship).is_some();
        let order = if has_choice { self.ask(ship, Job::Software)? } else { Order::Pass };
        self.run(ship, if let Order::Run(programs) = order { programs } else { Programs::NONE });
        Ok(())
    }

    /// T-HP-5: programs that no longer fit are turned down at once.
    #[inline]
    pub fn shed_software(&mut self, ship: ShipId) {
        let mut programs = self.state.ships[ship].running;
        if programs == Programs::NONE {
            return;
        }
        while !self.seen().fits(ship, programs) {
            let Programs { evade, fire_control, auto_repair, jump_control } = &mut programs;
            if let Some(level) = [auto_repair, fire_control, evade, jump_control].into_iter().find(|level| **level > 0)
            {
                *level -= 1;
            }
        }
        self.run(ship, programs);
    }

    #[inline(always)]
    fn run(&mut self, ship: ShipId, running: Programs) {
        if std::mem::replace(&mut self.ship(ship).running, running) != running {
            self.report(Event::Software { ship, running });
        }
    }
}
