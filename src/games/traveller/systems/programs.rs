//! Signal processing, and the programs that help sensors, captains and allies (H-SENS-2, H-SOFT-1 to H-SOFT-3).

use super::Event;
use crate::engine::{Host, PersonId, ShipId, Tally};
use crate::games::traveller::band::Band;
use crate::games::traveller::crew::{Characteristic, Skill};
use crate::games::traveller::design::{NO_PROGRAMS, Program, Programs};
use crate::games::traveller::fittings::SignalProcessing;
use crate::games::traveller::rules::{Check, Done, Fight, missiles_stopped};
use crate::games::traveller::state::Salvo;
use crate::games::traveller::{Traveller, View, purpose};
use crate::text::id;

impl<'a> View<'a> {
    /// H-SENS-3: it works only while the sensors have Power.
    fn signal_processing(self, ship: ShipId) -> Option<SignalProcessing> {
        self.design(ship)
            .fittings
            .signal_processing
            .filter(|_| self.ship(ship).power.sensors)
    }

    /// What a ship's fittings add to every check of a skill (H-SENS-2, H-HP-30).
    #[inline(always)]
    pub fn with_aids<T: Tally>(self, check: Check<T>, skill: Skill) -> Check<T> {
        let ship = check.roller.ship;
        if !self.design(ship).uses_high_guard() {
            check
        } else if skill == Skill::Sensors {
            let dm = self
                .signal_processing(ship)
                .map_or(0, |kind| kind.figures().dm);
            check.plus(
                dm,
                id!("traveller-fittings-dm-signal-processing"),
                "H-SENS-2",
            )
        } else if skill == Skill::Tactics {
            let level = self.level_at_hand(ship, Program::BattleSystem);
            check.plus(
                level.into(),
                id!("traveller-fittings-dm-battle-system"),
                "H-SOFT-1",
            )
        } else {
            check
        }
    }

    /// What Electronic Warfare software adds. Jamming messages takes another skill, and gains nothing.
    pub fn warfare_program_dm(self, ship: ShipId, skill: Skill) -> i32 {
        i32::from(self.ship(ship).running[Program::ElectronicWarfare])
            * i32::from(skill == Skill::Sensors)
    }

    /// H-SENS-2: improved signal processing is easily fooled.
    pub fn add_doubled_dms(self, dms: &mut impl Tally, ship: ShipId, enemy: ShipId, skill: Skill) {
        if self.signal_processing(enemy) == Some(SignalProcessing::Improved) {
            dms.add_enemy(
                self.design(ship).countermeasures + self.warfare_program_dm(ship, skill),
                id!("traveller-fittings-dm-doubled"),
                "H-SENS-2",
            );
        }
    }

    /// The highest level of a program that the computer could run alone (H-HP-30).
    pub(super) fn level_at_hand(self, ship: ShipId, program: Program) -> u8 {
        let fits = |&level: &u8| {
            let mut alone = NO_PROGRAMS;
            alone[program] = level;
            self.fits(ship, alone)
        };
        (1..=self.design(ship).software[program])
            .rfind(fits)
            .unwrap_or(0)
    }

    /// The programs that do something by being run for a round (H-HP-30).
    pub fn runnable(self, ship: ShipId) -> Programs {
        let mut programs = self.design(ship).software;
        programs[Program::BattleSystem] = 0;
        programs
    }

    /// T-INIT-2.
    pub fn tactics_check<T: Tally>(self, ship: ShipId, captain: PersonId) -> Check<T> {
        let check = self.skill_check(
            purpose::TACTICS,
            (ship, captain),
            Skill::Tactics,
            Characteristic::Int,
        );
        self.with_aids(check, Skill::Tactics)
    }

    /// Whether a ship's software lets it defend an ally that it is together with (H-SOFT-2).
    pub fn covers(self, ship: ShipId, ally: ShipId) -> bool {
        let ours = self.ship(ship);
        match ours.running[Program::PointDefence] {
            0 => false,
            1 => ours.in_use().covered == Some(ally),
            2.. => true,
        }
    }

    pub fn allies_to_cover(self, ship: ShipId) -> impl Iterator<Item = ShipId> + 'a {
        self.friends(ship)
            .filter(move |&ally| self.can_cover(ship, ally))
    }

    pub fn can_cover(self, ship: ShipId, ally: ShipId) -> bool {
        ally != ship && self.progress().is_fighting(ally) && self.are_together(ship, ally)
    }

    /// The free attempt on a salvo, if it is due one (H-SOFT-3).
    pub fn broad_spectrum_check<T: Tally>(self, salvo: &Salvo) -> Option<Check<T>> {
        let ship = salvo.target;
        let is_due = self.ship(ship).running[Program::BroadSpectrum] > 0
            && salvo.from <= Band::Long
            && salvo.jammed_in == 0
            && self.may_use_sensors(ship).is_ok()
            && !self.is_surprised(ship);
        is_due.then(|| {
            let thrower = self
                .best_operator(ship, Skill::Sensors)
                .or_else(|| self.in_command(ship));
            let check = self
                .software_check(purpose::COUNTERMEASURES, ship)
                .thrown_by(thrower);
            self.with_warfare_dms(self.with_sensor_dms(check, Skill::Sensors), Skill::Sensors)
                .against(10)
        })
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    pub(super) fn cover(&mut self, ship: ShipId, ally: ShipId) {
        self.ship(ship).in_use_mut().covered = Some(ally);
        self.tell(Event::Covers { ship, ally });
    }

    /// H-HP-31.
    pub(super) fn keep_cover(&mut self, ship: ShipId) {
        let view = self.view();
        let is_idle = view.ship(ship).running[Program::PointDefence] == 1
            && !view
                .ship(ship)
                .in_use()
                .covered
                .is_some_and(|ally| view.can_cover(ship, ally));
        let first = is_idle.then(|| view.allies_to_cover(ship).next()).flatten();
        if let Some(ally) = first {
            self.cover(ship, ally);
        }
    }

    /// H-SOFT-3. It may thin the salvo to nothing, but leaves it in its place.
    pub fn before_point_defence(&mut self, place: usize) -> Done<H> {
        let salvo = self.state.salvos[place];
        let Some(check) = self.view().broad_spectrum_check(&salvo) else {
            return Ok(());
        };
        let stopped = missiles_stopped(
            self.attempt(check)?,
            salvo.missiles,
            self.house().missile_minimum_one,
        );
        let left = self.thin_salvo(place, stopped);
        self.tell(Event::BroadSpectrum {
            ship: salvo.target,
            salvo: salvo.number,
            family: salvo.load.family(),
            stopped,
            left,
        });
        Ok(())
    }
}
