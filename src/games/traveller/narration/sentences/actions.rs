//! What is done within a ship. In a battle the enemy is not told of it when numbers are concealed.

use super::{Narrator, miss_unless};
use crate::engine::Tone::{Miss, News, Plain};
use crate::engine::{Roller, ShipId, Wording};
use crate::games::traveller::crew::Duty;
use crate::games::traveller::design::{NO_PROGRAMS, Programs, program_labels};
use crate::games::traveller::event::{Misjump, PowerCause, Service};
use crate::games::traveller::location::Location;
use crate::games::traveller::narration::phrases::systems_named;
use crate::games::traveller::order::Machine;
use crate::games::traveller::state::{Assignment, PowerUse, Systems};
use crate::text::{Joiner, Text, msg, signed};

impl Narrator<'_> {
    pub(super) fn software(&self, ship: ShipId, running: Programs) -> Wording {
        let text = if running == NO_PROGRAMS {
            msg!("traveller-runs-nothing", ship = self.name(ship))
        } else {
            let programs = Text::list(Joiner::And, program_labels(running));
            msg!("traveller-runs", ship = self.name(ship), programs)
        };
        Wording::new(Plain, "T-SOFT-8", text).private_to(ship)
    }

    pub(super) fn power(
        &self,
        ship: ShipId,
        power: PowerUse,
        cause: Option<PowerCause>,
    ) -> Wording {
        let PowerUse {
            supply,
            spare,
            thrust,
            has_basic,
            short,
            ..
        } = power;
        let text = msg!(
            "traveller-power",
            ship = self.name(ship),
            supply,
            spare,
            thrust,
            has_basic,
            short
        );
        let rule = match cause {
            Some(PowerCause::NoFuel) => "T-CRIT-18",
            Some(PowerCause::Overload | PowerCause::OverloadOver) => "T-PWR-5",
            Some(PowerCause::Switches) | None => "T-PWR-4",
        };
        let text = match cause {
            Some(cause) => msg!("traveller-power-because", cause = <&str>::from(cause), text),
            None => text,
        };
        Wording::new(Plain, rule, text).private_to(ship)
    }

    pub(super) fn switched(
        &self,
        engineer: Roller,
        systems: Systems,
        on: bool,
        done: bool,
    ) -> Wording {
        let who = self.who(engineer);
        let systems = systems_named(self.design(engineer.ship), systems);
        let wording = if on {
            Wording::new(
                Plain,
                "T-OFF-3",
                msg!("traveller-switches-on", who, systems),
            )
        } else if done {
            Wording::new(
                Plain,
                "T-OFF-2",
                msg!("traveller-switches-off", who, systems),
            )
        } else {
            Wording::new(
                Miss,
                "T-OFF-2",
                msg!("traveller-switching-fails", who, systems),
            )
        };
        wording.private_to(engineer.ship)
    }

    pub(super) fn overload(
        &self,
        engineer: Roller,
        machine: Machine,
        worked: bool,
        dm: i32,
    ) -> Wording {
        let who = self.who(engineer);
        let (rule, text) = match machine {
            Machine::Drive => (
                "T-OVD-1",
                msg!("traveller-overloads-drive", who, worked, dm),
            ),
            Machine::Plant => (
                "T-OVP-1",
                msg!("traveller-overloads-plant", who, worked, dm),
            ),
        };
        Wording::new(miss_unless(worked, Plain), rule, text).private_to(engineer.ship)
    }

    /// What an engineer lays hands on, where the critical table's name for it is no thing.
    pub(super) fn repaired(&self, location: Location) -> Text {
        match location {
            Location::Fuel => msg!("traveller-repaired-fuel"),
            Location::Weapon => msg!("traveller-repaired-weapon"),
            Location::Crew => msg!("traveller-repaired-crew"),
            Location::Sensors
            | Location::PowerPlant
            | Location::Armour
            | Location::Hull
            | Location::MDrive
            | Location::Cargo
            | Location::JDrive
            | Location::Computer => self.location(location),
        }
    }

    pub(super) fn repair(&self, by: Roller, location: Location, hours: Option<i32>) -> Wording {
        let who = self.who(by);
        let location = self.repaired(location);
        let wording = match hours {
            Some(hours) => Wording::new(
                News,
                "T-REP-1",
                msg!("traveller-repairs", who, location, hours),
            ),
            None => Wording::new(
                Miss,
                "T-REP-2",
                msg!("traveller-repair-fails", who, location),
            ),
        };
        wording.private_to(by.ship)
    }

    pub(super) fn reassigned(
        &self,
        person: Roller,
        Assignment { duties, mount }: Assignment,
    ) -> Wording {
        let who = self.who(person);
        let text = if duties.has(Duty::Gunner) {
            msg!(
                "traveller-reassigned-gunner",
                who,
                duties,
                mount = self.mount(person.ship, mount).post_name()
            )
        } else {
            msg!("traveller-reassigned", who, duties)
        };
        Wording::new(Plain, "T-DUTY-1", text).private_to(person.ship)
    }

    pub(super) fn plot(&self, plotter: Roller, parsecs: i32, dm: Option<i32>) -> Wording {
        let who = self.who(plotter);
        let text = match dm {
            Some(dm) => msg!("traveller-plots", who, parsecs, dm = signed(dm)),
            None => msg!("traveller-plot-fails", who),
        };
        Wording::new(miss_unless(dm.is_some(), Plain), "T-JUMP-3", text).private_to(plotter.ship)
    }

    pub(super) fn engage(
        &self,
        engineer: Roller,
        misjump: Option<Misjump>,
        minutes: i32,
        fuel: i32,
    ) -> Wording {
        let jump = match misjump {
            None => msg!("traveller-jump-clean"),
            Some(Misjump::DaysLate(days)) => msg!("traveller-jump-late", days),
            Some(Misjump::DiametersOff(diameters)) => msg!("traveller-jump-off", diameters),
            Some(Misjump::ParsecsOff(parsecs)) => msg!("traveller-jump-astray", parsecs),
        };
        let rule = if misjump.is_some() {
            "T-JUMP-7"
        } else {
            "T-JUMP-4"
        };
        let text = msg!(
            "traveller-engages",
            who = self.who(engineer),
            minutes,
            jump,
            tons = fuel
        );
        Wording::new(News, rule, text).private_to(engineer.ship)
    }

    pub(super) fn maintained(&self, engineer: Roller, machine: Machine, hours: i32) -> Wording {
        let who = self.who(engineer);
        match machine {
            Machine::Drive => Wording::new(
                Plain,
                "T-OVD-4",
                msg!("traveller-maintains-drive", who, hours),
            ),
            Machine::Plant => Wording::new(
                Plain,
                "T-OVP-4",
                msg!("traveller-maintains-plant", who, hours),
            ),
        }
    }

    pub(super) fn serviced(&self, ship: ShipId, service: Service) -> Wording {
        let ship = self.name(ship);
        let text = match service {
            Service::Restock { refuelled } => msg!("traveller-restocked", ship, refuelled),
            Service::Yard => msg!("traveller-leaves-yard", ship),
            Service::Healing => msg!("traveller-healed", ship),
        };
        Wording::new(Plain, "T-HP-10", text)
    }
}
