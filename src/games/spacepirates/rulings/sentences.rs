//! Rulings in the referee's words.

use super::Ruling;
use super::parts::Spot;
use crate::engine::{PersonId, Roller, ShipId};
use crate::games::spacepirates::View;
use crate::games::spacepirates::both_editions::rulings::word_check;
use crate::text::{Text, id, msg};

pub fn word(view: View, ruling: &Ruling) -> Text {
    let name = |ship| view.name(ship);
    match *ruling {
        Ruling::Check {
            by: (ship, person),
            profile,
            need,
            dice,
            ..
        } => word_check(who(view, ship, person), profile, need, dice),
        Ruling::Damage(ship, None, damage) => {
            msg!("ruling-pirates-damage", ship = name(ship), damage)
        }
        Ruling::Damage(ship, Some(location), damage) => {
            msg!(
                "ruling-pirates-damage-at",
                ship = name(ship),
                damage,
                location = location.label()
            )
        }
        Ruling::Break(ship, None) => msg!("ruling-pirates-break", ship = name(ship)),
        Ruling::Break(ship, Some(location)) => marked(view, ship, Spot::Down(location), 1),
        Ruling::Glitch(ship, None) => msg!("ruling-pirates-glitch-check", ship = name(ship)),
        Ruling::Glitch(ship, Some(slot)) => marked(view, ship, Spot::Glitch(slot), 1),
        Ruling::Move(ship, hex) => msg!("ruling-pirates-move", ship = name(ship), hex),
        Ruling::Mark(ship, spot, value) => marked(view, ship, spot, value),
        // A chore is told by its events.
        Ruling::Wait(..)
        | Ruling::Manoeuvre { .. }
        | Ruling::Maintain(..)
        | Ruling::Service(..)
        | Ruling::Kick(..) => Text::Empty,
    }
}

fn who(view: View, ship: ShipId, person: PersonId) -> Text {
    view.setup.who(Roller::person(ship, person), Text::Empty)
}

fn marked(view: View, id: ShipId, spot: Spot, value: i32) -> Text {
    let ship = view.name(id);
    match spot {
        Spot::Structure => msg!(
            "ruling-mark",
            ship,
            what = id!("spacepirates-structure"),
            value
        ),
        Spot::Shield => msg!(
            "ruling-mark",
            ship,
            what = id!("spacepirates-shield"),
            value
        ),
        Spot::Damage(location) => msg!(
            "ruling-pirates-mark-damage",
            ship,
            location = location.label(),
            value
        ),
        Spot::Down(location) => msg!(
            "ruling-pirates-mark-down",
            ship,
            location = location.label(),
            down = value > 0
        ),
        Spot::Glitch(slot) => {
            let glitch = view.glitch(id, slot).map_or(Text::Empty, Text::from);
            msg!(
                "ruling-pirates-mark-glitch",
                ship,
                glitch,
                active = value > 0
            )
        }
        Spot::Missing(person) => msg!(
            "ruling-mark-missing",
            who = who(view, id, person),
            missing = value > 0
        ),
        Spot::Health(person) => msg!(
            "spacepirates-marked-health",
            who = who(view, id, person),
            health = value
        ),
        Spot::PirateDice(person) => msg!(
            "ruling-pirates-mark-dice",
            who = who(view, id, person),
            value
        ),
    }
}
