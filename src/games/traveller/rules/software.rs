//! Software (section 12).

use super::{Done, Fight};
use crate::engine::{Host, ShipId, Verdict, barred_unless, possible_if};
use crate::games::traveller::design::{NO_PROGRAMS, Program, Programs};
use crate::games::traveller::event::Event;
use crate::games::traveller::location::Location;
use crate::games::traveller::order::{Job, Order};
use crate::games::traveller::{Traveller, View};
use crate::text::id;

/// H-SOFT-1.
#[inline(never)]
fn high_guard_bandwidth(programs: Programs) -> i32 {
    let running = programs.into_iter().filter(|&(_, level)| level > 0);
    running
        .filter_map(|(program, level)| program.bandwidths().get(usize::from(level) - 1))
        .sum()
}

impl Program {
    /// T-HP-5, H-SOFT-5.
    pub const FIRST_TO_GO: [Self; 13] = [
        Self::ScreenOptimiser,
        Self::BroadSpectrum,
        Self::PointDefence,
        Self::BattleSystem,
        Self::LaunchSolution,
        Self::ElectronicWarfare,
        Self::AdvancedFireControl,
        Self::AutoRepair,
        Self::FireControl,
        Self::Evade,
        Self::JumpControl,
        Self::VirtualCrew,
        Self::VirtualGunner,
    ];
}

impl View<'_> {
    /// The computer's Processing, or `None` if it runs nothing (T-CRIT-13, T-ED-8).
    #[inline(always)]
    pub fn processing(self, ship: ShipId) -> Option<i32> {
        let status = self.ship(ship);
        if status.drain > 0 {
            self.drained_processing(ship)
        } else {
            self.processing_with(ship, status.power.has_basic)
        }
    }

    /// H-ION-4.
    #[cold]
    fn drained_processing(self, ship: ShipId) -> Option<i32> {
        let status = self.ship(ship);
        if self.design(ship).fib {
            return self.processing_with(ship, self.power_undrained(ship).has_basic);
        }
        let drain = status.drain * i32::from(self.setup.options.has_high_guard_2022());
        self.processing_with(ship, status.power.has_basic)
            .map(|processing| processing - drain)
            .filter(|&left| drain == 0 || left > 0)
    }

    #[inline(always)]
    fn processing_with(self, ship: ShipId, has_power: bool) -> Option<i32> {
        let rating = self.design(ship).computer;
        let status = self.ship(ship);
        let effective = i32::from(status.condition.effective[Location::Computer]);
        if !has_power || (effective >= 2 && status.computer_down_until >= self.round().max(1)) {
            None
        } else if self.house().crit_table_2022 {
            (status.condition.severity[Location::Computer] < 5).then_some(if effective >= 3 {
                rating / 2
            } else {
                rating
            })
        } else {
            (effective < 5).then_some((rating - (effective - 1).max(0)).max(0))
        }
    }

    /// The Processing that programs take (T-SOFT-1, T-SOFT-6, T-SOFT-7).
    #[inline(always)]
    pub fn bandwidth(self, ship: ShipId, programs: Programs) -> i32 {
        let jump_control = 5 * i32::from(programs[Program::JumpControl])
            - if self.design(ship).bis { 5 } else { 0 };
        [0, 10, 15, 25][usize::from(programs[Program::Evade])]
            + 5 * i32::from(programs[Program::FireControl])
            + 10 * i32::from(programs[Program::AutoRepair])
            + jump_control.max(0)
            + if self.design(ship).uses_high_guard() {
                high_guard_bandwidth(programs)
            } else {
                0
            }
    }

    #[inline(always)]
    pub fn fits(self, ship: ShipId, programs: Programs) -> bool {
        let is_room = self
            .processing(ship)
            .is_some_and(|most| self.bandwidth(ship, programs) <= most);
        is_room || programs == NO_PROGRAMS
    }

    pub fn may_run(self, ship: ShipId, programs: Programs) -> Verdict {
        let owned = self.design(ship).software;
        possible_if(
            programs
                .iter()
                .all(|(program, &level)| level <= owned[program]),
            id!("traveller-rule-barred-ship-no-such-program"),
        )?;
        barred_unless(
            self.fits(ship, programs),
            "T-SOFT-1",
            id!("traveller-rule-barred-computer-too-little-processing"),
        )
    }

    /// T-SOFT-2, T-SOFT-8.
    #[inline(always)]
    pub fn evade(self, ship: ShipId) -> i32 {
        let ship = self.ship(ship);
        let level = i32::from(ship.running[Program::Evade]);
        std::hint::select_unpredictable(ship.power.thrust >= 1, level, 0)
    }

    /// T-SOFT-3.
    pub fn fire_control_left(self, ship: ShipId) -> u8 {
        self.ship(ship).running[Program::FireControl]
            .saturating_sub(self.ship(ship).now.fire_control_used)
    }

    /// T-SOFT-5.
    pub fn auto_repair_left(self, ship: ShipId) -> u8 {
        self.ship(ship).running[Program::AutoRepair]
            .saturating_sub(self.ship(ship).now.auto_repair_used)
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// T-SOFT-8.
    #[inline(always)]
    pub fn choose_software(&mut self, ship: ShipId) -> Done<H> {
        if self.is_left_to_stand(ship) || self.design(ship).software == NO_PROGRAMS {
            self.run(ship, NO_PROGRAMS);
            return Ok(());
        }
        self.reborrow().ask_for_software(ship)
    }

    #[inline(never)]
    fn ask_for_software(&mut self, ship: ShipId) -> Done<H> {
        let has_choice = self.view().processing(ship).is_some();
        let order = if has_choice {
            self.ask(ship, Job::Software)?
        } else {
            Order::Pass
        };
        self.run(
            ship,
            if let Order::Run(programs) = order {
                programs
            } else {
                NO_PROGRAMS
            },
        );
        Ok(())
    }

    /// T-HP-5: programs that no longer fit are turned down at once.
    #[inline(always)]
    pub fn shed_software(&mut self, ship: ShipId) {
        if self.state.ships[ship].running != NO_PROGRAMS {
            self.turn_software_down(ship);
        }
    }

    #[inline(never)]
    fn turn_software_down(&mut self, ship: ShipId) {
        let mut programs = self.state.ships[ship].running;
        while !self.view().fits(ship, programs) {
            if let Some(program) = Program::FIRST_TO_GO
                .into_iter()
                .find(|&program| programs[program] > 0)
            {
                programs[program] -= 1;
            }
        }
        self.run(ship, programs);
        if self.design(ship).uses_high_guard() {
            self.reborrow().thin_virtual_crew(ship);
        }
    }

    #[inline(always)]
    fn run(&mut self, ship: ShipId, running: Programs) {
        if std::mem::replace(&mut self.ship(ship).running, running) != running {
            self.report(Event::Software { ship, running });
        }
    }
}
