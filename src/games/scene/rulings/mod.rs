//! A referee's effects in a scene (S-V6-19), and a crew's chores between battles.

mod parts;
mod read;
mod sentences;
mod verbs;

pub use read::read;
pub use verbs::{CHORES, RULINGS};

use self::parts::Spot;
use super::design::{Design, Seat};
use super::event::Event;
use super::rules::{Done, Fight, Flight, Help};
use super::state::{CrewState, State};
use super::{Scene, View, narration, purpose};
use crate::engine::aftermath::DamageReport;
use crate::engine::{Choices, Fate, Host, Part, Progress, Refereeing, Setup, ShipId, Tally};
use crate::games::spacepirates::{Profile, Role, SpacePirates};
use crate::text::{Text, id};

#[derive(Clone, Copy, Debug)]
pub struct Check {
    by: Seat,
    profile: Profile,
    level: i32,
    need: i32,
    dice: i32,
}

#[derive(Clone, Copy, Debug)]
pub enum Ruling {
    Check(Check),
    Hit {
        ship: ShipId,
        damage: i32,
        passes_shield: bool,
    },
    Damage(ShipId, i32),
    HinderCrew(ShipId),
    Dock(ShipId, ShipId),
    Undock(ShipId),
    /// One by its slot, or else a glitch check.
    Glitch(ShipId, Option<usize>),
    /// To a place in the order, from 0.
    Reorder(Seat, usize),
    Mark(ShipId, Spot, i32),
    Chore(Chore),
}

#[derive(Clone, Copy, Debug)]
pub enum Chore {
    Wait(ShipId, i32),
    Fly(Flight),
    Maintain(Seat, Help),
    Service(Seat, Help),
    Kick(Seat, usize, Help),
    EmergencyRepair(ShipId, Help),
    NewAdventure(ShipId),
    /// With so many used parts.
    BuyUsed(ShipId, i32),
}

impl<H: Host<Scene>> Fight<'_, H> {
    /// S-V6-1, S-V6-9.
    fn referees_check(
        &mut self,
        Check {
            by,
            profile,
            level,
            need,
            dice,
        }: Check,
    ) -> Done<H> {
        if matches!(profile, Profile::Of(Role::Pilot)) {
            self.glitch_check(by.ship)?;
        }
        let mut pool = self
            .view()
            .profile_pool::<H::Tally>(purpose::CHECK, by, profile, level);
        pool.dice.add(
            self.view().gear(by, profile),
            id!("scene-dice-gear"),
            "S-V6-1",
        );
        pool.dice.add(dice, id!("spacepirates-dice-referee"), "");
        let (_, successes) = self.throw(pool, 0, Some(need))?;
        self.report(Event::RefereeCheck {
            by,
            passed: successes >= need,
        });
        Ok(())
    }

    /// Says how many hours it took.
    fn do_chore(&mut self, chore: Chore) -> Done<H, i32> {
        match chore {
            Chore::Wait(ship, hours) => return Ok(self.pass_hours(ship, hours)),
            Chore::Maintain(by, help) => return self.maintain(by, help),
            Chore::Service(by, help) => return self.service(by, help),
            Chore::Fly(flight) => self.fly(flight)?,
            Chore::Kick(by, place, help) => self.kick(by, place, help)?,
            Chore::EmergencyRepair(ship, help) => self.emergency_repair(ship, help)?,
            Chore::NewAdventure(ship) => self.new_adventure(ship)?,
            Chore::BuyUsed(ship, parts) => self.buy_used(ship, parts)?,
        }
        Ok(0)
    }
}

impl Refereeing for Scene {
    type Ruling = Ruling;
    type Spot = Spot;

    fn word_ruling(view: View, ruling: &Ruling) -> Text {
        sentences::word(view, *ruling)
    }

    fn parts(view: View, ship: ShipId) -> Vec<Part<Spot>> {
        parts::parts(view, ship)
    }

    fn marking(ship: ShipId, spot: Spot, value: i32) -> Ruling {
        Ruling::Mark(ship, spot, value)
    }

    fn choices(view: View, ship: ShipId, verb: &str, field: &str) -> Option<Choices> {
        read::choices(view, ship, verb, field)
    }

    fn skills() -> Choices {
        SpacePirates::skills()
    }

    fn find_skill(typed: &str) -> Option<String> {
        SpacePirates::find_skill(typed)
    }

    fn skill_label(key: &str) -> Text {
        SpacePirates::skill_label(key)
    }

    fn take_the_field(setup: &Setup<Self>, state: &mut State) {
        for ship in (View { setup, state }).due().collect::<Vec<_>>() {
            state.progress.fates[ship] = Fate::Fighting;
        }
    }

    fn enact<H: Host<Self>>(
        setup: &Setup<Self>,
        state: &mut State,
        ruling: &Ruling,
        host: &mut H,
    ) -> Done<H, i32> {
        let mut fight = Fight { setup, state, host };
        match *ruling {
            Ruling::Check(check) => fight.referees_check(check)?,
            Ruling::Hit {
                ship,
                damage,
                passes_shield,
            } => fight.hit(ship, fight.view().blow(ship, damage, 0, passes_shield))?,
            Ruling::Damage(ship, damage) => fight.damage(ship, damage)?,
            Ruling::HinderCrew(ship) => fight.hinder_crew(ship, None),
            Ruling::Dock(ship, other) => fight.dock(ship, other),
            Ruling::Undock(ship) => fight.undock(ship),
            Ruling::Glitch(ship, Some(place)) => fight.activate(ship, place)?,
            Ruling::Glitch(ship, None) => fight.glitch_check(ship)?,
            Ruling::Reorder(seat, place) => fight.reorder(seat, place),
            Ruling::Mark(ship, spot, value) => fight.mark(ship, spot, value)?,
            Ruling::Chore(chore) => return fight.do_chore(chore),
        }
        Ok(0)
    }

    fn set_fate<H: Host<Self>>(
        setup: &Setup<Self>,
        state: &mut State,
        ship: ShipId,
        fate: Fate,
        host: &mut H,
    ) -> Done<H> {
        let mut fight = Fight { setup, state, host };
        if fate == Fate::Fighting {
            return fight.enter(ship);
        }
        if fate == Fate::Wrecked && fight.ship(ship).condition.disaster.is_none() {
            fight.state.progress.fates[ship] = fate;
            return fight.wreck(ship);
        }
        fight.put_out(ship, fate);
        Ok(())
    }

    fn refit(setup: &Setup<Self>, state: &mut State, ship: ShipId) {
        let start = &setup.ships[ship].design.start;
        if ship == state.ships.next_idx() {
            state.ships.push(start.clone());
        }
        let ours = &mut state.ships[ship];
        let before = ours.crew.len();
        ours.condition = start.condition;
        ours.crew.resize(start.crew.len(), CrewState::default());
        for (member, fresh) in ours.crew.iter_mut().zip(&start.crew) {
            *member = fresh.lasting(*member);
        }
        let is_left = |seat: &Seat| seat.ship != ship || seat.person.index() < start.crew.len();
        state.order.retain(is_left);
        state.turn.actor = state.turn.actor.filter(is_left);
        state.turn.place = 0;
        if ours.now.has_rolled {
            state.order.extend(
                start
                    .crew
                    .indices()
                    .skip(before)
                    .map(|person| Seat { ship, person }),
            );
        }
    }

    fn damage_report(view: View, ship: ShipId, began: &Design) -> DamageReport {
        narration::damage_report(view, ship, began)
    }

    fn progress_mut(state: &mut State) -> &mut Progress {
        &mut state.progress
    }
}
