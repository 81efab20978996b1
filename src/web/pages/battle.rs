//! The parts of a battle that the referee's screen, the stations and the display share.

use maud::{Markup, html};
use serde_json::json;
use strum::VariantArray;

use super::forms::segments;
use super::{Context, Parts, ships};
use crate::input::join_with;
use crate::referee::{SeatView, ShipView, Situation, Standing, Viewer};
use crate::web::app::Room;

/// More would push the open question off the screen. The log has the rest.
const MOST_RECAPPED: usize = 8;

/// The same regions with no battle, so that the page fills by itself when one begins.
pub fn without_battle(regions: &[&'static str], text: &str) -> Parts {
    regions
        .iter()
        .enumerate()
        .map(|(index, &id)| (id, html! { @if index == 0 { section.panel { h1 { "No battle yet" } p { (text) } } } }))
        .collect()
}

pub fn clock(situation: &Situation) -> Markup {
    html! {
        div.clock {
            p.round { span { "Round" } b { (situation.round.max(1)) } }
            h1 { (if situation.outcome.is_some() { "The battle is over" } else { &situation.step }) }
        }
    }
}

pub fn waiting(situation: &Situation) -> Markup {
    html! {
        p.waiting role="status" {
            @match &situation.outcome {
                Some(outcome) if situation.waiting_for.is_empty() => {
                    @for ship in situation.ships.iter().filter(|ship| ship.players && ship.fate != "fighting") { b { (ship.name) ": " (ship.fate) ". " } }
                    b { (outcome) "." }
                },
                _ => { "Waiting for " b { (join_with(&situation.waiting_for, "and")) } },
            }
        }
    }
}

pub fn recap(room: &Room, viewer: &Viewer) -> Markup {
    let lines = if room.is_resumed { room.table.recap(viewer) } else { Vec::new() };
    html! {
        @if !lines.is_empty() {
            section.panel #recap {
                h2.eyebrow { "Where we left off" }
                ul { @for line in &lines[lines.len().saturating_sub(MOST_RECAPPED)..] { li { (line.text) } } }
            }
        }
    }
}

pub fn modifiers(situation: &Situation) -> Markup {
    html! { @if !situation.modifiers.is_empty() { ul.terms.modifiers { @for modifier in &situation.modifiers { li { (modifier) } } } } }
}

/// One person's dice, standing orders, and whether the tactic stands in for them.
pub fn seat_settings(ship: &ShipView, seat: &SeatView) -> Markup {
    let (ship, person) = (&ship.name, &seat.member.name);
    let dice = |real| json!({"do": "dice", "ship": ship, "person": person, "real": real});
    let control = |tactic| json!({"do": "control", "ship": ship, "person": person, "tactic": tactic});
    html! {
        div data-settings=(person) {
            (segments("Dice", &[("The table's", !seat.real_dice, dice(false)), ("Real dice", seat.real_dice, dice(true))]))
            @for standing in &seat.standing {
                @let choice = |&order: &Standing| {
                    let command = json!({"do": "standing", "ship": ship, "person": person, "reaction": standing.reaction, "order": order});
                    (["Ask", "Always", "Never", "Tactic"][order as usize], standing.order.unwrap_or(Standing::Ask) == order, command)
                };
                (segments(standing.label, &Standing::VARIANTS.iter().map(choice).collect::<Vec<_>>()))
            }
            (segments("Orders", &[("By hand", seat.by_people, control(false)), ("By tactic", !seat.by_people, control(true))]))
        }
    }
}

pub fn cards(context: &Context, situation: &Situation, has_sheets: bool) -> Markup {
    html! {
        @for ship in &situation.ships {
            @let more = html! {
                (ships::roster(&ship.crew.iter().map(|seat| seat.member.clone()).collect::<Vec<_>>()))
                @if has_sheets { a.button.quiet href=(context.link(&format!("sheet/{}", ship.id))) { "Ship sheet" } }
            };
            (ships::card(situation, ship, &more))
        }
    }
}
