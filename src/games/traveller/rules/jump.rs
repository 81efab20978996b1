//! The combat jump (section 14).

use super::{Check, Done, Fight, RolledBy, task_chain};
use crate::dice::Dice;
use crate::engine::{Host, PersonId, Roller, ShipId, Tally, Verdict, barred_unless, possible_if};
use crate::games::traveller::crew::{Characteristic, Duty, Skill};
use crate::games::traveller::design::Program;
use crate::games::traveller::event::{Event, Misjump};
use crate::games::traveller::extras::Lingering;
use crate::games::traveller::location::Location;
use crate::games::traveller::{Traveller, View, purpose};
use crate::text::id;

/// The target of both checks (T-JUMP-3, T-JUMP-4).
const EASY: i32 = 4;

/// The worst misjump (T-JUMP-7).
pub fn strays_by_parsecs(effect: i32) -> bool {
    effect <= -3
}

impl View<'_> {
    /// T-JUMP-6, T-JUMP-9.
    pub fn may_jump(self, ship: ShipId, plotter: PersonId, parsecs: i32) -> Verdict {
        let design = self.design(ship);
        let ours = self.ship(ship);
        possible_if(
            design.jump > 0,
            id!("traveller-rule-barred-ship-no-jump-drive"),
        )?;
        possible_if(
            !ours.now.jumping,
            id!("traveller-rule-barred-jump-under-way"),
        )?;
        possible_if(
            self.has_action(ship, plotter),
            id!("traveller-rule-barred-plotter-no-action-left"),
        )?;
        possible_if(
            ours.condition.fuel >= design.jump_fuel(parsecs),
            id!("traveller-rule-barred-too-little-fuel"),
        )?;
        barred_unless(
            parsecs <= design.jump,
            "T-JUMP-6",
            id!("traveller-rule-barred-beyond-drive-rating"),
        )?;
        barred_unless(
            self.effective_severity(ship, Location::JDrive) < 2,
            "T-CRIT-12",
            id!("traveller-rule-barred-jump-drive-disabled"),
        )?;
        barred_unless(
            !self.is_docked(ship),
            "T-JUMP-9",
            id!("traveller-rule-barred-docked-ship-cannot-jump"),
        )?;
        barred_unless(
            i32::from(ours.running[Program::JumpControl]) >= parsecs,
            "T-JUMP-9",
            id!("traveller-rule-barred-jump-control-not-running"),
        )?;
        barred_unless(
            self.spare_for_jump(ship) >= design.jump_draw(),
            "T-JUMP-9",
            id!("traveller-rule-barred-too-little-power-spare"),
        )
    }

    /// T-JUMP-1, T-JUMP-3.
    pub fn plot_check<T: Tally>(self, ship: ShipId, plotter: PersonId, parsecs: i32) -> Check<T> {
        let check = self.skill_check(
            purpose::PLOT,
            (ship, plotter),
            Skill::Astrogation,
            Characteristic::Edu,
        );
        check
            .against(EASY)
            .plus(-parsecs, id!("traveller-rule-dm-parsecs"), "T-JUMP-3")
            .plus(-2, id!("traveller-rule-dm-rushed"), "T-JUMP-1")
    }

    pub fn is_safe_to_jump(self) -> bool {
        self.round() >= self.setup.options.safe_jump_round
    }

    /// T-JUMP-1, T-JUMP-4, T-JUMP-5, T-HP-7.
    pub fn engage_check<T: Tally>(
        self,
        ship: ShipId,
        engineer: PersonId,
        plot_dm: i32,
    ) -> Check<T> {
        let design = self.design(ship);
        self.skill_check(
            purpose::ENGAGE,
            (ship, engineer),
            Skill::JDrive,
            Characteristic::Edu,
        )
        .against(EASY)
        .plus(-2, id!("traveller-rule-dm-rushed"), "T-JUMP-1")
        .plus(
            -8 * i32::from(self.lingers(ship, Lingering::Jumpbreaker)),
            id!("traveller-arms-dm-jumpbreaker"),
            "H-MSL-1",
        )
        .plus(plot_dm, id!("traveller-rule-dm-the-plot"), "T-JUMP-4")
        .plus(
            -4 * i32::from(!self.is_safe_to_jump()),
            id!("traveller-rule-dm-within-100-diameters"),
            "T-JUMP-5",
        )
        .plus(
            -2 * i32::from(design.unrefined_fuel),
            id!("traveller-rule-dm-unrefined-fuel"),
            "T-JUMP-5",
        )
        .plus(
            -design.months_overdue,
            id!("traveller-rule-dm-overdue-maintenance"),
            "T-JUMP-5",
        )
        .plus(
            -2 * i32::from(self.effective_severity(ship, Location::JDrive) > 0),
            id!("traveller-rule-dm-j-drive-critical"),
            "T-CRIT-12",
        )
    }

    /// Whoever has an action left and is best at Astrogation.
    pub fn best_plotter(self, ship: ShipId, engineer: PersonId) -> PersonId {
        let crew = &self.design(ship).crew;
        let free = crew
            .indices()
            .filter(|&person| self.has_action(ship, person));
        let merit = |&person: &PersonId| {
            (
                crew[person].level(Skill::Astrogation) + crew[person].dm(Characteristic::Edu),
                person == engineer,
            )
        };
        free.max_by_key(merit).unwrap_or(engineer)
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// T-JUMP-2, T-JUMP-9: both checks fit in one round.
    pub fn jump(
        &mut self,
        ship: ShipId,
        engineer: PersonId,
        plotter: PersonId,
        parsecs: i32,
    ) -> Done<H> {
        self.ship(ship).crew[plotter].acted_in = self.round();
        let plotted = self.attempt(self.view().plot_check(ship, plotter, parsecs))?;
        let dm = (plotted >= 0).then(|| task_chain(plotted));
        self.report(Event::Plot {
            plotter: Roller::person(ship, plotter),
            parsecs,
            dm,
        });
        let Some(dm) = dm else { return Ok(()) };
        let effect = self.attempt(self.view().engage_check(ship, engineer, dm))?;
        let engineer = Roller::person(ship, engineer);
        // T-JUMP-7.
        let misjump = match effect {
            0.. => None,
            _ if strays_by_parsecs(effect) => Some(Misjump::ParsecsOff(
                self.roll(purpose::MISJUMP_PARSECS, engineer, 1)?
                    * self.roll(purpose::TIMES, engineer, 1)?,
            )),
            -1 => Some(Misjump::DaysLate(self.roll(
                purpose::MISJUMP_DAYS,
                engineer,
                1,
            )?)),
            _ => Some(Misjump::DiametersOff(
                100 * self.roll(purpose::MISJUMP_DIAMETERS, engineer, 1)?,
            )),
        };
        let minutes = self.roll(purpose::JUMP_MINUTES, engineer, 1)?;
        let burnt = self.design(ship).jump_fuel(parsecs);
        let ours = self.ship(ship);
        ours.condition.fuel -= burnt;
        ours.now.jumping = true;
        ours.misjumped = misjump.is_some();
        let fuel = ours.condition.fuel;
        self.report(Event::Engage {
            engineer,
            misjump,
            minutes,
            fuel,
        });
        Ok(())
    }

    /// T-JUMP-8.
    pub fn leave_by_jump(&mut self, ship: ShipId) -> Done<H> {
        let mut week = H::Tally::default();
        week.add(148, id!("traveller-rule-dm-hours"), "T-JUMP-8");
        let round = self.round();
        let engineer = self.state.ships[ship]
            .crew
            .position(|member| member.on_duty.has(Duty::Engineer) && member.acted_in == round);
        let by = RolledBy::for_ship(ship, engineer);
        let hours = self.roll_with(purpose::JUMP_HOURS, by, Dice::d6(6), week)?;
        self.report(Event::Jumped { ship, hours });
        self.get_away(ship)
    }
}
