//! A referee's rulings in a battle, and a crew's chores between battles.

mod parts;
pub mod profile;
mod read;
mod sentences;
mod verbs;

pub use read::read;
pub use verbs::{CHORES, RULINGS};

use self::parts::Spot;
use self::profile::Profile;
use super::design::{Design, Location};
use super::event::{Event, Manoeuvre};

use super::hex::Hex;
use super::rules::{Done, Fight};
use super::state::{State, Whereabouts};
use super::{SpacePirates, View, narration};
use crate::engine::aftermath::DamageReport;
use crate::engine::deck::{DeckEnding, DeckFight, Place};
use crate::engine::{
    Choices, Fate, Host, Part, PersonId, Progress, Refereeing, Roller, Setup, ShipId,
};
use crate::text::{Text, id};

#[derive(Clone, Debug)]
pub enum Ruling {
    Check {
        by: (ShipId, PersonId),
        profile: Profile,
        /// In place of the person's own.
        level: Option<i32>,
        need: i32,
        dice: i32,
    },
    Damage(ShipId, Option<Location>, i32),
    Break(ShipId, Option<Location>),
    Glitch(ShipId, Option<usize>),
    Move(ShipId, Hex),
    Mark(ShipId, Spot, i32),
    Wait(ShipId, i32),
    Manoeuvre {
        ship: ShipId,
        manoeuvre: Manoeuvre,
        checked: bool,
    },
    Maintain(ShipId, PersonId),
    Service(ShipId, PersonId),
    Kick(ShipId, PersonId, usize),
}

impl Refereeing for SpacePirates {
    type Ruling = Ruling;
    type Spot = Spot;

    fn word_ruling(view: View, ruling: &Ruling) -> Text {
        sentences::word(view, ruling)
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
        Profile::all()
            .map(|profile| (profile.key().into(), profile.label()))
            .collect()
    }

    fn find_skill(typed: &str) -> Option<String> {
        Profile::find(typed).map(|profile| profile.key().into())
    }

    fn skill_label(key: &str) -> Text {
        Profile::find(key).map_or_else(|| Text::verbatim(key), Profile::label)
    }

    fn take_the_field(setup: &Setup<Self>, state: &mut State) {
        for (ship, entrant) in setup.ships.iter_enumerated() {
            if state.progress.fates[ship] == Fate::Absent
                && entrant.arrives.is_none_or(|round| round <= 1)
            {
                while !(View { setup, state }).is_free_for(ship, state.ships[ship].at) {
                    state.ships[ship].at = state.ships[ship].at.towards(6, 1);
                }
                state.progress.fates[ship] = Fate::Fighting;
                state.order.push(ship);
            }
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
            Ruling::Check {
                by,
                profile,
                level,
                need,
                dice,
            } => {
                let pool = profile.pool(fight.view(), by, level).plus(
                    dice,
                    id!("spacepirates-dice-referee"),
                    "",
                );
                let successes = fight.attempt(pool, Some(need))?;
                fight.report(Event::RefereeCheck {
                    by: Roller::person(by.0, by.1),
                    successes,
                    need,
                });
            }
            Ruling::Damage(ship, location, amount) => {
                let location =
                    location.map_or_else(|| fight.roll_location(Roller::ship(ship)), Ok)?;
                fight.damage(ship, location, amount);
            }
            Ruling::Break(ship, location) => {
                let location =
                    location.map_or_else(|| fight.roll_location(Roller::ship(ship)), Ok)?;
                fight.put_down(ship, location);
            }
            Ruling::Glitch(ship, Some(slot)) => fight.activate(ship, slot)?,
            Ruling::Glitch(ship, None) => fight.glitch_check(ship)?,
            Ruling::Move(ship, hex) => fight.ship(ship).at = hex,
            Ruling::Mark(ship, spot, value) => fight.mark(ship, spot, value)?,
            Ruling::Wait(ship, hours) => return Ok(fight.pass_hours(ship, hours)),
            Ruling::Manoeuvre {
                ship,
                manoeuvre,
                checked,
            } => fight.manoeuvre(ship, manoeuvre, checked)?,
            Ruling::Maintain(ship, engineer) => return fight.maintain(ship, engineer),
            Ruling::Service(ship, engineer) => return fight.service(ship, engineer),
            Ruling::Kick(ship, engineer, slot) => fight.kick(ship, engineer, slot)?,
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
        fight.put_out(ship, fate);
        if fate != Fate::Hidden {
            fight.skip_to_end_if_decided();
        }
        Ok(())
    }

    fn refit(setup: &Setup<Self>, state: &mut State, ship: ShipId) {
        if ship == state.ships.next_idx() {
            state.add(setup, ship);
        }
        let design = &setup.ships[ship].design;
        let at = design
            .at
            .filter(|&hex| View { setup, state }.is_free_for(ship, hex));
        let ours = &mut state.ships[ship];
        let start = &design.start;
        ours.shield = start.shield;
        ours.damage = start.damage;
        ours.down = start.down;
        ours.slots = start.slots;
        ours.at = at.unwrap_or(ours.at);
        ours.crew.resize(start.crew.len(), Default::default());
        for (member, fresh) in ours.crew.iter_mut().zip(&start.crew) {
            member.pirate_dice = fresh.pirate_dice;
            member.kicked = fresh.kicked;
            member.is_wounded = fresh.is_wounded;
            member.is_dead = fresh.is_dead;
            if fresh.is_dead {
                member.kill();
            } else if matches!(
                (member.whereabouts, fresh.whereabouts),
                (Whereabouts::Aboard, Whereabouts::Missing)
                    | (Whereabouts::Missing, Whereabouts::Aboard)
            ) {
                member.move_to(fresh.whereabouts);
            }
        }
        ours.recompute(design, &setup.options.house);
    }

    fn progress_mut(state: &mut State) -> &mut Progress {
        &mut state.progress
    }

    fn damage_report(view: View, ship: ShipId, began: &Design) -> DamageReport {
        narration::damage_report(view, ship, began)
    }

    fn deck_fights(view: View) -> Vec<DeckFight> {
        let played = view.state.parties.iter().filter(|party| party.is_played);
        played.map(|party| party.fight).collect()
    }

    fn place_on_deck(view: View, fight: DeckFight, ship: ShipId, person: PersonId) -> Place {
        view.place_on_deck(fight, ship, person)
    }

    fn send_to_fight(
        _: &Setup<Self>,
        state: &mut State,
        fight: DeckFight,
        who: (ShipId, PersonId),
        is_sent: bool,
    ) {
        state.send_to_fight(fight, who, is_sent);
    }

    fn roll_out(_: &Setup<Self>, state: &mut State, fight: DeckFight) {
        state.roll_out(fight);
    }

    fn end_deck_fight<H: Host<Self>>(
        setup: &Setup<Self>,
        state: &mut State,
        fight: DeckFight,
        ending: &DeckEnding,
        host: &mut H,
    ) -> Done<H> {
        Fight { setup, state, host }.end_deck_fight(fight, ending);
        Ok(())
    }
}
