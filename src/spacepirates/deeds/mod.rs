//! A referee's rulings in a battle, and a crew's chores between battles.

mod verbs;

pub use verbs::{CHORES, RULINGS};

use strum::VariantArray;

use super::design::{Location, Role};
use super::event::{Event, Manoeuvre};
use super::glitch::{Effect, SLOTS};
use super::hex::Hex;
use super::rules::{Done, Fight};
use super::state::{State, Whereabouts};
use super::{Seen, SpacePirates, purpose};
use crate::engine::{Fate, Host, PersonId, Progress, Refereeing, Roller, Setup, ShipId, find_name};
use crate::input::Keys;

#[derive(Clone, Debug)]
pub enum Deed {
    Check { by: (ShipId, PersonId), profile: Role, need: i32, dice: i32 },
    Damage(ShipId, Option<Location>, i32),
    Break(ShipId, Option<Location>),
    Glitch(ShipId, Option<usize>),
    Move(ShipId, Hex),
    Wait(ShipId, i32),
    Manoeuvre { ship: ShipId, manoeuvre: Manoeuvre, checked: bool },
    Maintain(ShipId, PersonId),
    Service(ShipId, PersonId),
    Kick(ShipId, PersonId, usize),
}

impl Refereeing for SpacePirates {
    type Deed = Deed;

    fn read_deed(seen: Seen, verb: &str, keys: &mut Keys) -> Option<Deed> {
        let ship = seen.setup.read_ship(keys, "ship")?;
        let location = keys.choice("location").map(|position| Location::ALL[position]);
        Some(match verb {
            "check" => {
                let person = seen.setup.read_person(ship, keys, "person")?;
                let profile = keys
                    .choice("profile")
                    .map_or(seen.design(ship).crew[person].role, |position| Role::VARIANTS[position]);
                Deed::Check {
                    by: (ship, person),
                    profile,
                    need: keys.number("need").unwrap_or(2),
                    dice: keys.number("dice").unwrap_or(0),
                }
            }
            "damage" => Deed::Damage(ship, location, keys.number("amount")?),
            "break" => Deed::Break(ship, location),
            "glitch" => Deed::Glitch(ship, read_slot(seen, ship, keys)),
            "move" => {
                let hex = Hex(keys.number("q")?, keys.number("r")?);
                Deed::Move(
                    ship,
                    keys.insist("q", seen.is_free_for(ship, hex).then_some(hex), "another ship is in that hex")?,
                )
            }
            "wait" => Deed::Wait(ship, keys.number("hours")?),
            _ => read_chore(seen, ship, verb, keys)?,
        })
    }

    fn enact<H: Host<Self>>(setup: &Setup<Self>, state: &mut State, deed: &Deed, host: &mut H) -> Done<H, i32> {
        let mut fight = Fight { setup, state, host };
        match *deed {
            Deed::Check { by, profile, need, dice } => {
                let hindrance = [Some(Effect::Helm), None, Some(Effect::Eng)][profile as usize];
                let pool =
                    fight.seen().pool(purpose::CHECK, by, profile, hindrance).plus(dice, "the referee's dice", "");
                let successes = fight.attempt(pool, Some(need))?;
                fight.report(Event::RefereeCheck { by: Roller::person(by.0, by.1), successes, need });
            }
            Deed::Damage(ship, location, amount) => {
                let location = location.map_or_else(|| fight.roll_location(Roller::ship(ship)), Ok)?;
                fight.damage(ship, location, amount);
            }
            Deed::Break(ship, location) => {
                let location = location.map_or_else(|| fight.roll_location(Roller::ship(ship)), Ok)?;
                fight.put_down(ship, location);
            }
            Deed::Glitch(ship, Some(slot)) => fight.activate(ship, slot)?,
            Deed::Glitch(ship, None) => fight.glitch_check(ship)?,
            Deed::Move(ship, hex) => fight.ship(ship).at = hex,
            Deed::Wait(ship, hours) => return Ok(fight.pass_hours(ship, hours)),
            Deed::Manoeuvre { ship, manoeuvre, checked } => fight.manoeuvre(ship, manoeuvre, checked)?,
            Deed::Maintain(ship, engineer) => return fight.maintain(ship, engineer),
            Deed::Service(ship, engineer) => return fight.service(ship, engineer),
            Deed::Kick(ship, engineer, slot) => fight.kick(ship, engineer, slot)?,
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
        if ship == state.ships.len() {
            state.add(setup, ship);
        }
        let design = &setup.ships[ship].design;
        let at = design.at.filter(|&hex| Seen { setup, state }.is_free_for(ship, hex));
        let (ours, start) = (&mut state.ships[ship], &design.start);
        (ours.shield, ours.damage, ours.down, ours.slots) = (start.shield, start.damage, start.down, start.slots);
        ours.at = at.unwrap_or(ours.at);
        ours.crew.resize(start.crew.len(), Default::default());
        for (hand, fresh) in ours.crew.iter_mut().zip(&start.crew) {
            (hand.pirate_dice, hand.kicked) = (fresh.pirate_dice, fresh.kicked);
            if matches!(hand.whereabouts, Whereabouts::Aboard | Whereabouts::Missing) {
                hand.whereabouts = fresh.whereabouts;
            }
        }
        ours.work_out(design, &setup.options.house);
    }

    fn progress_mut(state: &mut State) -> &mut Progress {
        &mut state.progress
    }
}

fn read_slot(seen: Seen, ship: ShipId, keys: &mut Keys) -> Option<usize> {
    let typed = keys.text("glitch")?;
    let names: Vec<&str> =
        (0..SLOTS).map_while(|slot| seen.glitch(ship, slot)).map(|glitch| glitch.name.as_str()).collect();
    let numbered = typed.parse().ok().filter(|slot| (1..=names.len()).contains(slot)).map(|slot: usize| slot - 1);
    numbered
        .map_or_else(|| find_name("listed glitch", &typed, names.iter().copied()), Ok)
        .map_err(|why| keys.error("glitch", why))
        .ok()
}

fn read_chore(seen: Seen, ship: ShipId, verb: &str, keys: &mut Keys) -> Option<Deed> {
    let (design, ours) = (seen.design(ship), seen.ship(ship));
    keys.insist(
        "ship",
        (ours.total_damage() < design.structure).then_some(()),
        "the ship is a wreck, which can be neither flown nor maintained (S-OUT-1)",
    )?;
    let checked = keys.flag("check") == Some(true);
    let flown = |manoeuvre, checked| Some(Deed::Manoeuvre { ship, manoeuvre, checked });
    match verb {
        "take-off" => return flown(Manoeuvre::TakeOff, checked),
        "end-flight" => return flown(Manoeuvre::EndFlight, checked),
        "land" => return flown(Manoeuvre::Land, checked),
        "manoeuvre" => {
            return flown(
                [Manoeuvre::Orbit, Manoeuvre::AutomaticDocking, Manoeuvre::ManualDocking][keys.choice("kind")?],
                true,
            );
        }
        _ => {}
    }
    let (named, slot) = (seen.setup.read_person(ship, keys, "engineer"), read_slot(seen, ship, keys));
    let able = || seen.ready_engineers(ship).filter(move |&engineer| named.is_none_or(|named| named == engineer));
    let engineer = keys.insist("engineer", able().next(), "the work takes one of the ship's engineers")?;
    match verb {
        "maintain" => keys.insist(
            "ship",
            (ours.total_damage() > 0 || ours.locations_down() > 0).then_some(Deed::Maintain(ship, engineer)),
            "nothing is damaged",
        ),
        "service" => keys.insist(
            "ship",
            ours.slots.iter().any(|slot| slot.active).then_some(Deed::Service(ship, engineer)),
            "no glitch is active",
        ),
        _ => {
            let slot = slot?;
            let engineer = able().find(|&engineer| seen.may_kick(ship, engineer, slot).is_ok()).unwrap_or(engineer);
            seen.may_kick(ship, engineer, slot).map_err(|refusal| keys.error("glitch", refusal.to_string())).ok()?;
            Some(Deed::Kick(ship, engineer, slot))
        }
    }
}
