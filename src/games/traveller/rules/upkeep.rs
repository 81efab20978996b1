//! The start of a round (T-ROUND-5): what lapses, what takes effect, and what leaks.

use enum_map::EnumMap;

use super::{Done, Fight, RolledBy};
use crate::engine::{Host, ShipId, seldom};
use crate::games::traveller::crew::Duty;
use crate::games::traveller::event::{Event, PowerCause};
use crate::games::traveller::location::{ByLocation, Location};
use crate::games::traveller::order::{Job, Order};
use crate::games::traveller::state::{AIR_GONE, Phase, Status, ThisRound};
use crate::games::traveller::{Traveller, purpose};

impl Status {
    /// Whether its upkeep has anything to do but choose its software.
    #[inline(always)]
    fn needs_upkeep(&self, round: u16) -> bool {
        self.boost.overloaded != self.boost_next.overloaded
            || self.out_of_fuel != (self.condition.fuel == 0)
            || self.changes_pending
            || self.is_leaking(round)
            || self.runs_out_of_air(round)
            || self.has_lapsed_repairs(round)
    }

    #[inline(always)]
    fn has_lapsed_repairs(&self, round: u16) -> bool {
        const NONE: ByLocation<u16> = EnumMap::from_array([0; 11]);
        let until = &self.condition.fixed_until;
        seldom(*until != NONE) && until.values().any(|until| (1..round).contains(until))
    }

    /// T-CRIT-18.
    #[inline(always)]
    fn is_leaking(&self, round: u16) -> bool {
        let severity = self.condition.effective[Location::Fuel];
        (severity >= 2 || (severity == 1 && round.is_multiple_of(10))) && self.condition.fuel > 0
    }

    /// T-CRIT-19.
    #[inline(always)]
    fn runs_out_of_air(&self, round: u16) -> bool {
        self.condition.effective[Location::Crew] >= 2
            && self.air_until.is_some_and(|until| until <= round)
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    #[inline(always)]
    pub(super) fn upkeep(&mut self) -> Done<H> {
        if !self.state.phase_begun {
            self.state.begin_phase(self.setup);
            self.report(Event::Round(self.round()));
            if !H::PLAYS_ON {
                return Ok(());
            }
        }
        self.state.phase_begun = false;
        if self.state.order.len() < self.setup.ships.len() {
            self.reborrow().admit_arrivals()?;
        }
        if self.state.uses_high_guard() {
            return self.reborrow().upkeep_by_traits();
        }
        self.upkeep_of_all()?;
        self.sort_order();
        self.begin(Phase::Manoeuvre);
        Ok(())
    }

    /// Where High Guard is in play (H-ION-2, H-MSL-4).
    #[inline(never)]
    fn upkeep_by_traits(&mut self) -> Done<H> {
        self.setup
            .ships
            .indices()
            .for_each(|ship| self.lapse_drains(ship));
        self.fade_salvos();
        if self.state.progress.is_over() {
            return Ok(());
        }
        self.upkeep_of_all()?;
        self.upkeep_of_systems()?;
        self.sort_order();
        self.begin(Phase::Manoeuvre);
        Ok(())
    }

    #[inline(always)]
    fn upkeep_of_all(&mut self) -> Done<H> {
        let round = self.round();
        for id in self.setup.ships.indices() {
            let is_fighting = self.state.progress.is_fighting(id);
            let ship = &mut self.state.ships[id];
            ship.now = ThisRound::default();
            if !is_fighting {
                ship.boost.initiative = 0;
            } else if ship.needs_upkeep(round) || self.setup.options.house.free_power_routing {
                self.reborrow().upkeep_of(id)?;
            } else {
                ship.boost = std::mem::take(&mut ship.boost_next);
                self.choose_software(id)?;
            }
        }
        Ok(())
    }

    /// A craft that is launched after the others have had theirs has it alone.
    #[inline(never)]
    pub fn upkeep_of(&mut self, id: ShipId) -> Done<H> {
        let round = self.round();
        let ship = &mut self.state.ships[id];
        let was = (ship.boost.overloaded, ship.out_of_fuel);
        ship.boost = std::mem::take(&mut ship.boost_next);
        ship.out_of_fuel = ship.condition.fuel == 0;
        let mut is_power_changed = was != (ship.boost.overloaded, ship.out_of_fuel);
        let mut is_all_changed = false;
        let mut cause = if ship.out_of_fuel && !was.1 {
            Some(PowerCause::NoFuel)
        } else if ship.boost.overloaded == was.0 {
            None
        } else if ship.boost.overloaded.values().any(|&is_on| is_on) {
            Some(PowerCause::Overload)
        } else {
            Some(PowerCause::OverloadOver)
        };
        if std::mem::take(&mut ship.changes_pending) {
            cause = cause.or((ship.off != ship.off_next).then_some(PowerCause::Switches));
            ship.off = ship.off_next;
            is_power_changed = true;
            is_all_changed = ship.take_up_new_duties();
        }
        if ship.has_lapsed_repairs(round) {
            is_all_changed |= self.reborrow().lapse_repairs(id, round - 1);
        }
        self.run_timers(id)?;
        if self.house().free_power_routing
            && let Order::Route(off) = self.ask(id, Job::Routing)?
        {
            self.ship(id).off = off;
            self.ship(id).off_next = off;
            is_power_changed = true;
            cause = cause.or(Some(PowerCause::Switches));
        }
        if is_all_changed {
            self.reborrow().recompute_for(id, cause);
        } else if is_power_changed {
            self.reborrow().reallocate_for(id, cause);
        }
        self.choose_software(id)
    }

    /// Leaks (T-CRIT-18) and life support (T-CRIT-19).
    #[inline(always)]
    fn run_timers(&mut self, ship: ShipId) -> Done<H> {
        let round = self.round();
        let status = &self.state.ships[ship].status;
        let fuel = status.condition.fuel;
        let is_leaking = status.is_leaking(round);
        if status.runs_out_of_air(round) {
            self.ship(ship).air_until = Some(AIR_GONE);
            self.report(Event::LifeSupport { ship, rounds: 0 });
        }
        if is_leaking {
            let engineer =
                RolledBy::for_ship(ship, self.view().first_on_duty(ship, Duty::Engineer));
            let lost = self.roll(purpose::LEAK, engineer, 1)?.min(fuel);
            self.ship(ship).condition.fuel -= lost;
            self.report(Event::Leak {
                ship,
                lost,
                left: fuel - lost,
            });
        }
        Ok(())
    }
}
