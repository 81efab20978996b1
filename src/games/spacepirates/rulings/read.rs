//! From typed keys to a [`Ruling`].

use super::{Profile, Ruling};
use crate::engine::{Choices, ShipId};
use crate::games::spacepirates::View;
use crate::games::spacepirates::both_editions::rulings::find_slot;
use crate::games::spacepirates::design::Location;
use crate::games::spacepirates::event::Manoeuvre;
use crate::games::spacepirates::glitch::SLOTS;
use crate::games::spacepirates::hex::Hex;
use crate::scenario::Keys;
use crate::text::{id, person};

pub fn read(view: View, verb: &str, keys: &mut Keys) -> Option<Ruling> {
    let ship = view.setup.read_ship(keys, "ship")?;
    let location = keys
        .choice("location")
        .map(|position| Location::ALL[position]);
    Some(match verb {
        "check" => {
            let person = view.setup.read_person(ship, keys, "person")?;
            let profile = keys
                .choice("profile")
                .and_then(|position| Profile::all().nth(position))
                .unwrap_or(Profile::Of(view.design(ship).crew[person].role));
            Ruling::Check {
                by: (ship, person),
                profile,
                level: keys.number("level"),
                need: keys.number("need").unwrap_or(2),
                dice: keys.number("dice").unwrap_or(0),
            }
        }
        "damage" => Ruling::Damage(ship, location, keys.number("amount")?),
        "break" => Ruling::Break(ship, location),
        "glitch" => Ruling::Glitch(ship, read_slot(view, ship, keys)),
        "move" => {
            let hex = Hex(keys.number("q")?, keys.number("r")?);
            Ruling::Move(
                ship,
                keys.insist(
                    "q",
                    view.is_free_for(ship, hex).then_some(hex),
                    id!("spacepirates-refused-hex-taken"),
                )?,
            )
        }
        "wait" => Ruling::Wait(ship, keys.number("hours")?),
        _ => read_chore(view, ship, verb, keys)?,
    })
}

pub fn choices(view: View, ship: ShipId, verb: &str, field: &str) -> Option<Choices> {
    match field {
        "engineer" => {
            let names = view
                .ready_engineers(ship)
                .map(|engineer| view.setup.person(ship, engineer));
            Some(names.map(|name| (name.into(), person(name))).collect())
        }
        "glitch" => {
            let listed = (0..SLOTS).map_while(|slot| Some((slot, view.glitch(ship, slot)?)));
            let offered =
                listed.filter(|&(slot, _)| verb != "kick" || view.ship(ship).slots[slot].active);
            Some(
                offered
                    .map(|(slot, glitch)| ((slot + 1).to_string(), glitch.into()))
                    .collect(),
            )
        }
        _ => None,
    }
}

fn read_slot(view: View, ship: ShipId, keys: &mut Keys) -> Option<usize> {
    let listed = (0..SLOTS).map_while(|slot| view.glitch(ship, slot));
    find_slot(keys, &listed.collect::<Vec<_>>())
}

fn read_chore(view: View, ship: ShipId, verb: &str, keys: &mut Keys) -> Option<Ruling> {
    let design = view.design(ship);
    let ours = view.ship(ship);
    keys.insist(
        "ship",
        (ours.total_damage() < design.structure).then_some(()),
        id!("spacepirates-refused-wreck"),
    )?;
    let checked = keys.flag("check") == Some(true);
    let flown = |manoeuvre, checked| {
        Some(Ruling::Manoeuvre {
            ship,
            manoeuvre,
            checked,
        })
    };
    match verb {
        "take-off" => return flown(Manoeuvre::TakeOff, checked),
        "end-flight" => return flown(Manoeuvre::EndFlight, checked),
        "land" => return flown(Manoeuvre::Land, checked),
        "manoeuvre" => {
            return flown(
                [
                    Manoeuvre::Orbit,
                    Manoeuvre::AutomaticDocking,
                    Manoeuvre::ManualDocking,
                ][keys.choice("kind")?],
                true,
            );
        }
        _ => {}
    }
    let named = view.setup.read_person(ship, keys, "engineer");
    let slot = read_slot(view, ship, keys);
    let able = || {
        view.ready_engineers(ship)
            .filter(move |&engineer| named.is_none_or(|named| named == engineer))
    };
    let engineer = keys.insist(
        "engineer",
        able().next(),
        id!("spacepirates-refused-no-engineer"),
    )?;
    match verb {
        "maintain" => keys.insist(
            "ship",
            (ours.total_damage() > 0 || ours.locations_down() > 0)
                .then_some(Ruling::Maintain(ship, engineer)),
            id!("spacepirates-refused-undamaged"),
        ),
        "service" => keys.insist(
            "ship",
            ours.slots
                .iter()
                .any(|slot| slot.active)
                .then_some(Ruling::Service(ship, engineer)),
            id!("spacepirates-refused-no-glitch"),
        ),
        "kick" => {
            let slot = slot?;
            let engineer = able()
                .find(|&engineer| view.may_kick(ship, engineer, slot).is_ok())
                .unwrap_or(engineer);
            view.may_kick(ship, engineer, slot)
                .map_err(|refusal| keys.error("glitch", refusal))
                .ok()?;
            Some(Ruling::Kick(ship, engineer, slot))
        }
        _ => None,
    }
}
