//! Rulings in the referee's words.

use super::parts::{Spot, harm_at};
use super::{Ruling, skills};
use crate::engine::{PersonId, Roller, ShipId};
use crate::games::traveller::View;
use crate::games::traveller::ordnance::Load;
use crate::text::{Joiner, Text, id, msg, signed};

pub fn word(view: View, ruling: &Ruling) -> Text {
    let name = |ship| view.name(ship);
    match *ruling {
        Ruling::Check {
            by: (ship, person),
            ref skill,
            characteristic,
            target,
            dm,
            luck,
        } => {
            let used = [
                skill.as_ref().map(|used| skills::label(&used.key)),
                characteristic.map(Text::from),
            ];
            let used = Text::list(Joiner::And, used.into_iter().flatten());
            let who = who(view, ship, person);
            let call = if used.is_empty() {
                msg!("ruling-traveller-plain-check", who, target)
            } else {
                msg!("ruling-traveller-check", who, used, target)
            };
            let terms = [
                (dm != 0).then(|| msg!("ruling-traveller-check-dm", dm = signed(dm))),
                luck.boon.then(|| msg!("ruling-traveller-boon")),
                luck.bane.then(|| msg!("ruling-traveller-bane")),
            ];
            let terms = Text::list(Joiner::And, terms.into_iter().flatten());
            if terms.is_empty() {
                call
            } else {
                msg!("ruling-check-with", call, terms)
            }
        }
        Ruling::Damage(ship, damage) => msg!("ruling-traveller-damage", ship = name(ship), damage),
        Ruling::Critical(ship, None, severity) => {
            msg!("ruling-traveller-critical", ship = name(ship), severity)
        }
        Ruling::Critical(ship, Some(location), severity) => {
            msg!(
                "ruling-traveller-critical-at",
                ship = name(ship),
                severity,
                location = location.label(view.house())
            )
        }
        Ruling::Hurt(ship, person, damage) => msg!(
            "ruling-traveller-hurt",
            who = who(view, ship, person),
            damage
        ),
        Ruling::Move {
            ship,
            other,
            band,
            banked,
        } => {
            let place = match other {
                Some(other) => msg!(
                    "ruling-traveller-move-from",
                    ship = name(ship),
                    band,
                    other = name(other)
                ),
                None => msg!("ruling-traveller-move", ship = name(ship), band),
            };
            if banked == 0 {
                place
            } else {
                msg!(
                    "ruling-traveller-banked",
                    place,
                    thrust = banked.abs(),
                    nearer = banked > 0
                )
            }
        }
        Ruling::Initiative(ship, value) => {
            msg!("ruling-traveller-initiative", ship = name(ship), value)
        }
        Ruling::Lock { ship, target, held } => msg!(
            "ruling-traveller-lock",
            ship = name(ship),
            target = name(target),
            held
        ),
        Ruling::Salvo { place, missiles } => msg!(
            "ruling-traveller-salvo",
            number = view.state.salvos[place].number,
            missiles
        ),
        Ruling::Contact(ruling) => ruling.word(view),
        Ruling::Mark(ship, spot, value) => marked(view, ship, spot, value),
        // A chore is told by its events.
        Ruling::Wait(..)
        | Ruling::Maintain(..)
        | Ruling::Restock(_)
        | Ruling::Yard(_)
        | Ruling::Heal(_)
        | Ruling::Paid(..) => Text::Empty,
    }
}

fn who(view: View, ship: ShipId, person: PersonId) -> Text {
    view.setup.who(Roller::person(ship, person), Text::Empty)
}

fn marked(view: View, id: ShipId, spot: Spot, value: i32) -> Text {
    let design = view.design(id);
    let ship = view.name(id);
    let harm = harm_at(value);
    let held = |load: Load| {
        if load == Load::MISSILE {
            msg!("traveller-missiles", missiles = value)
        } else if load == Load::SAND {
            msg!("traveller-canisters", canisters = value)
        } else {
            design.ordnance(load).counted(value)
        }
    };
    match spot {
        Spot::Hull => msg!(
            "ruling-mark",
            ship,
            what = id!("traveller-card-hull"),
            value
        ),
        Spot::Armour => msg!(
            "ruling-mark",
            ship,
            what = id!("traveller-card-armour"),
            value
        ),
        Spot::Fuel => msg!("ruling-traveller-mark-fuel", ship, value),
        Spot::Cargo => msg!("ruling-traveller-mark-cargo", ship, value),
        Spot::Weapons(mount, None) => msg!(
            "ruling-mark",
            ship,
            what = &design.mounts[mount],
            value = harm
        ),
        Spot::Weapons(mount, Some(place)) => {
            let mount = &design.mounts[mount];
            msg!(
                "ruling-traveller-mark-weapon",
                ship,
                mount,
                weapon = &mount.weapons[place],
                harm
            )
        }
        Spot::Rounds(None, load) => msg!("ruling-traveller-mark-stores", ship, held = held(load)),
        Spot::Rounds(Some(mount), load) => msg!(
            "ruling-traveller-mark-magazine",
            ship,
            mount = &design.mounts[mount],
            held = held(load)
        ),
        Spot::Burn => msg!("encounter-traveller-mark-burn", ship, value),
        Spot::Drain => msg!("encounter-traveller-mark-drain", ship, value),
        Spot::Radiation => msg!("encounter-traveller-mark-radiation", ship, value),
        Spot::Meson => msg!("encounter-traveller-mark-meson", ship, value),
        Spot::Severity(location) => msg!(
            "ruling-traveller-mark-severity",
            ship,
            location = location.label(view.house()),
            value
        ),
        Spot::Wounds(person) => {
            let victim = &design.crew[person];
            let who = who(view, id, person);
            if value >= victim.fatal_wounds() {
                msg!("ruling-traveller-mark-dead", who)
            } else {
                msg!(
                    "ruling-traveller-mark-wounds",
                    who,
                    value,
                    conscious = victim.is_conscious_with(value)
                )
            }
        }
        Spot::Missing(person) => msg!(
            "ruling-mark-missing",
            who = who(view, id, person),
            missing = value > 0
        ),
        Spot::Station(person) => msg!(
            "ruling-traveller-mark-station",
            who = who(view, id, person),
            harm
        ),
    }
}
