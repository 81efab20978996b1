//! Rulings in the referee's words.

use super::parts::Spot;
use super::{Check, Ruling};
use crate::engine::ShipId;
use crate::games::scene::View;
use crate::games::scene::design::Seat;
use crate::games::scene::narration::{glitch_name, who};
use crate::games::spacepirates::both_editions::rulings::word_check;
use crate::text::{Text, id, msg};

pub fn word(view: View, ruling: Ruling) -> Text {
    let name = |ship| view.name(ship);
    match ruling {
        Ruling::Check(Check {
            by,
            profile,
            need,
            dice,
            ..
        }) => word_check(who(view.setup, by), profile, need, dice),
        Ruling::Hit {
            ship,
            damage,
            passes_shield,
        } => msg!(
            "scene-ruled-hit",
            ship = name(ship),
            damage,
            past = passes_shield
        ),
        // Its event gives the figure, and a second one would read as a second blow.
        Ruling::Damage(ship, _) => msg!("scene-ruled-damage", ship = name(ship)),
        Ruling::HinderCrew(ship) => msg!("scene-ruled-crew-hindered", ship = name(ship)),
        Ruling::Dock(ship, other) => {
            msg!("scene-ruled-dock", ship = name(ship), other = name(other))
        }
        Ruling::Undock(ship) => msg!("scene-ruled-undock", ship = name(ship)),
        Ruling::Glitch(ship, None) => msg!("scene-makes-glitch-check", ship = name(ship)),
        Ruling::Glitch(ship, Some(place)) => marked(view, ship, Spot::Glitch(place), 1),
        Ruling::Reorder(seat, place) => {
            let before = view
                .state
                .order
                .iter()
                .filter(|&&other| other != seat)
                .take(place);
            let place = before
                .filter(|other| view.progress().is_fighting(other.ship))
                .count()
                + 1;
            msg!("scene-ruled-reorder", who = who(view.setup, seat), place)
        }
        Ruling::Mark(ship, spot, value) => marked(view, ship, spot, value),
        // A chore is told by its events.
        Ruling::Chore(_) => Text::Empty,
    }
}

fn marked(view: View, id: ShipId, spot: Spot, value: i32) -> Text {
    let ship = view.name(id);
    let who = |person| who(view.setup, Seat { ship: id, person });
    match spot {
        Spot::Points => msg!("scene-ruled-points", ship, value),
        Spot::Shield => msg!(
            "ruling-mark",
            ship,
            what = id!("spacepirates-shield"),
            value
        ),
        Spot::Evades => msg!("scene-ruled-evades", ship, value),
        Spot::Boost => msg!("scene-ruled-boost", ship, value),
        Spot::Off(system) => msg!(
            "scene-ruled-system",
            ship,
            system = view.design(id).system_label(system),
            off = value > 0
        ),
        Spot::Glitch(place) => msg!(
            "ruling-pirates-mark-glitch",
            ship,
            glitch = glitch_name(view.setup, view.listed(id, place)),
            active = value > 0
        ),
        Spot::Toughness(person) => msg!("scene-ruled-toughness", who = who(person), value),
        Spot::PirateDice(person) => msg!("ruling-pirates-mark-dice", who = who(person), value),
        Spot::Successes(person) => msg!(
            "scene-ruled-dice",
            who = who(person),
            dice = msg!("common-successes", count = value)
        ),
        Spot::Failures(person) => msg!(
            "scene-ruled-dice",
            who = who(person),
            dice = msg!("scene-failures", count = value)
        ),
        Spot::Hindered(person) => msg!(
            "scene-ruled-hindered",
            who = who(person),
            hindered = value > 0
        ),
    }
}
