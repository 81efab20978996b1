//! From typed keys to a [`Ruling`].

use super::parts::Spot;
use super::{Check, Chore, Ruling};
use crate::engine::{Choices, ShipId};
use crate::games::scene::View;
use crate::games::scene::design::{Seat, System};
use crate::games::scene::event::Leg;
use crate::games::scene::rules::{Flight, Help};
use crate::games::spacepirates::both_editions::rulings::find_slot;
use crate::games::spacepirates::glitch::SLOTS;
use crate::games::spacepirates::{Profile, Role};
use crate::scenario::{Keys, same_word};
use crate::text::{Text, id, msg, person, suggest};

pub fn read(view: View, verb: &str, keys: &mut Keys) -> Option<Ruling> {
    let ship = view.setup.read_ship(keys, "ship")?;
    let seat = view
        .setup
        .read_person(ship, keys, "person")
        .map(|person| Seat { ship, person });
    let is_in = |keys: &mut Keys, key, ship| {
        keys.insist(
            key,
            view.progress().is_fighting(ship).then_some(ship),
            id!("scene-refused-not-in-scene"),
        )
    };
    let is_whole = |keys: &mut Keys| {
        keys.insist(
            "ship",
            (view.points_left(ship) > 0).then_some(ship),
            id!("scene-refused-wreck"),
        )
    };
    let changed = |keys: &mut Keys, spot, now: i32, most: i32| {
        let value = (now + keys.number("change")?).clamp(0, most);
        keys.insist(
            "change",
            (value != now).then_some(Ruling::Mark(ship, spot, value)),
            id!("ruling-mark-already"),
        )
    };
    Some(match verb {
        "hit" => Ruling::Hit {
            ship: is_whole(keys)?,
            damage: keys.number("amount")?,
            passes_shield: keys.flag("past_shield") == Some(true),
        },
        "damage" => Ruling::Damage(is_whole(keys)?, keys.number("amount")?),
        "shield" => changed(
            keys,
            Spot::Shield,
            view.ship(ship).condition.shield,
            view.design(ship).shield,
        )?,
        "toughness" => changed(
            keys,
            Spot::Toughness(seat?.person),
            view.member(seat?).toughness,
            view.person(seat?).toughness,
        )?,
        "system" => {
            let system = read_system(view, ship, keys)?;
            let is_off = keys.choice("state") != Some(1);
            if let Some(place) = view.holding_off(ship, system).filter(|_| !is_off) {
                return Some(Ruling::Mark(ship, Spot::Glitch(place), 0));
            }
            let ruling = Ruling::Mark(ship, Spot::Off(system), is_off.into());
            keys.insist(
                "state",
                (view.ship(ship).now.off.has(system) != is_off).then_some(ruling),
                id!("ruling-mark-already"),
            )?
        }
        "hinder" => seat.map_or(Ruling::HinderCrew(ship), |seat| {
            Ruling::Mark(ship, Spot::Hindered(seat.person), 1)
        }),
        "force-dock" => {
            let other = view.setup.read_ship(keys, "other")?;
            keys.insist(
                "other",
                (other != ship).then_some(()),
                id!("scene-refused-itself"),
            )?;
            Ruling::Dock(is_in(keys, "ship", ship)?, is_in(keys, "other", other)?)
        }
        "undock" => keys.insist(
            "ship",
            view.ship(ship)
                .now
                .docked_with
                .map(|_| Ruling::Undock(ship)),
            id!("scene-refused-not-docked"),
        )?,
        "glitch" => {
            keys.insist(
                "ship",
                view.glitches(ship).next(),
                id!("scene-refused-no-glitches"),
            )?;
            Ruling::Glitch(ship, read_slot(view, ship, keys))
        }
        "check" => Ruling::Check(read_check(view, seat?, keys)?),
        "reorder" => {
            let seat = seat?;
            keys.insist(
                "ship",
                view.state.order.contains(&seat).then_some(()),
                id!("scene-refused-not-rolled"),
            )?;
            // Places are counted as the order is shown, without the ships that are out.
            let others = view
                .state
                .order
                .iter()
                .filter(|&&other| other != seat)
                .enumerate();
            let mut shown = others.filter(|(_, other)| view.progress().is_fighting(other.ship));
            Ruling::Reorder(
                seat,
                shown
                    .nth(keys.number("place")? as usize - 1)
                    .map_or(usize::MAX, |(place, _)| place),
            )
        }
        _ => Ruling::Chore(read_chore(view, ship, verb, keys)?),
    })
}

fn read_check(view: View, by: Seat, keys: &mut Keys) -> Option<Check> {
    let person = view.person(by);
    let profile = keys
        .choice("profile")
        .and_then(|position| Profile::all().nth(position))
        .unwrap_or(Profile::Of(person.role));
    let own = match profile {
        Profile::Of(role) => person.profiles[role],
        Profile::Trader => person.trader.unwrap_or(Profile::USUAL),
    };
    let check = Check {
        by,
        profile,
        level: keys.number("level").unwrap_or(own),
        need: keys.number("need").unwrap_or(2),
        dice: keys.number("dice").unwrap_or(0),
    };
    keys.insist(
        "person",
        view.is_standing(by).then_some(check),
        id!("scene-refused-out-already"),
    )
}

/// Whoever can do an engineer's work: the engineers first, and then by ENGINEER.
fn mechanics(view: View, ship: ShipId) -> Vec<Seat> {
    let mut seats: Vec<Seat> = view.standing(ship).collect();
    seats.sort_by_key(|&seat| {
        (
            view.person(seat).role != Role::Engineer,
            -view.person(seat).profiles[Role::Engineer],
        )
    });
    seats
}

pub fn choices(view: View, ship: ShipId, verb: &str, field: &str) -> Option<Choices> {
    let design = view.design(ship);
    Some(match field {
        "engineer" => mechanics(view, ship)
            .into_iter()
            .map(|seat| &view.person(seat).name)
            .map(|name| (name.clone(), person(name)))
            .collect(),
        "system" => design
            .systems()
            .map(|system| (system.key(), design.system_label(system).capitalised()))
            .collect(),
        "glitch" => {
            let offered = view
                .glitches(ship)
                .enumerate()
                .filter(|&(place, _)| verb != "kick" || view.slot(ship, place).is_active());
            offered
                .map(|(place, glitch)| ((place + 1).to_string(), Text::from(glitch)))
                .collect()
        }
        _ => return None,
    })
}

/// By its key, or a weapon by its name.
fn read_system(view: View, ship: ShipId, keys: &mut Keys) -> Option<System> {
    let typed = keys.text("system")?;
    let design = view.design(ship);
    let is_meant = |system: &System| {
        same_word(&typed, &system.key())
            || matches!(system, System::Weapon(mount) if same_word(&typed, &design.weapons[*mount].name))
    };
    let unknown = msg!(
        "common-name-unknown",
        typed = &typed,
        what = id!("scene-what-system"),
        hint = suggest(&typed, design.systems().map(System::key))
    );
    keys.insist("system", design.systems().find(is_meant), unknown)
}

fn read_slot(view: View, ship: ShipId, keys: &mut Keys) -> Option<usize> {
    find_slot(keys, &view.glitches(ship).collect::<Vec<_>>())
}

/// For a check that one person makes, who must have the pirate dice.
fn read_help(view: View, by: Seat, keys: &mut Keys) -> Option<Help> {
    let help = Help {
        gear: keys.number("gear").unwrap_or(0),
        pirate_dice: keys.number("pirate_dice").unwrap_or(0) as u8,
    };
    keys.insist(
        "pirate_dice",
        (help.pirate_dice <= view.member(by).pirate_dice).then_some(help),
        id!("spacepirates-refused-pirate-dice"),
    )
}

fn read_chore(view: View, ship: ShipId, verb: &str, keys: &mut Keys) -> Option<Chore> {
    match verb {
        "wait" => return Some(Chore::Wait(ship, keys.number("hours")?)),
        "emergency-repair" => {
            keys.insist(
                "ship",
                (view.points_left(ship) == 0).then_some(()),
                id!("scene-refused-no-wreck"),
            )?;
            let help = Help {
                gear: 0,
                pirate_dice: keys.number("pirate_dice").unwrap_or(0) as u8,
            };
            return keys.insist(
                "ship",
                view.awaits_repair(ship)
                    .then_some(Chore::EmergencyRepair(ship, help)),
                id!("scene-refused-lost"),
            );
        }
        _ => {}
    }
    let why = if view.awaits_repair(ship) {
        id!("scene-refused-wreck")
    } else {
        id!("scene-refused-lost")
    };
    keys.insist("ship", (view.points_left(ship) > 0).then_some(()), why)?;
    let leg = match verb {
        "new-adventure" => return Some(Chore::NewAdventure(ship)),
        "buy-used" => return Some(Chore::BuyUsed(ship, keys.number("parts").unwrap_or(0))),
        "take-off" => Leg::TakeOff,
        "fly" => Leg::Fly,
        "end-flight" => Leg::EndFlight,
        "land" => Leg::Land,
        _ => return read_work(view, ship, verb, keys),
    };
    let pilot = view.pilot(ship);
    keys.insist(
        "ship",
        view.is_standing(pilot).then_some(()),
        id!("scene-refused-no-pilot"),
    )?;
    let help = read_help(view, pilot, keys)?;
    Some(Chore::Fly(Flight {
        ship,
        leg,
        hazard: keys.variant("hazard"),
        is_checked: keys.flag("check") == Some(true),
        help,
    }))
}

fn read_work(view: View, ship: ShipId, verb: &str, keys: &mut Keys) -> Option<Chore> {
    let named = view.setup.read_person(ship, keys, "engineer");
    let mut able = mechanics(view, ship);
    able.retain(|seat| named.is_none_or(|named| named == seat.person));
    let by = keys.insist(
        "engineer",
        able.first().copied(),
        id!("scene-refused-nobody"),
    )?;
    match verb {
        "maintain" => {
            keys.insist(
                "ship",
                (view.ship(ship).condition.damage > 0).then_some(()),
                id!("spacepirates-refused-undamaged"),
            )?;
            Some(Chore::Maintain(by, read_help(view, by, keys)?))
        }
        "service" => {
            let mut slots = (0..SLOTS).map(|place| view.slot(ship, place));
            keys.insist(
                "ship",
                slots.find(|slot| slot.is_active() && !slot.is_for_good),
                id!("scene-refused-nothing-to-service"),
            )?;
            Some(Chore::Service(by, read_help(view, by, keys)?))
        }
        "kick" => {
            let place = read_slot(view, ship, keys)?;
            let by = able
                .into_iter()
                .find(|&seat| view.may_kick(seat, place).is_ok())
                .unwrap_or(by);
            view.may_kick(by, place)
                .map_err(|refusal| keys.error("glitch", refusal))
                .ok()?;
            Some(Chore::Kick(by, place, read_help(view, by, keys)?))
        }
        _ => None,
    }
}
