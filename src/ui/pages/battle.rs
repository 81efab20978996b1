//! The parts of a battle that the referee's screen, the stations and the display share.

use maud::{Markup, html};
use serde_json::{Value as Json, json};
use strum::VariantArray;

use super::forms::segments;
use super::icons::Icon;
use super::{Context, Parts, marked_up};
use crate::engine::nerve::Hail;
use crate::engine::{Fate, LogLine};
use crate::table::{SeatView, ShipView, Situation, Standing, Viewer};
use crate::text::{Joiner, MessageId, Text, id, msg};

/// More would push the open question off the screen. The log has the rest.
const MOST_RECAPPED: usize = 8;
const MOST_NAMED: usize = 8;

/// The same regions with no battle, so that the page fills by itself when one begins.
pub fn without_battle(regions: &[&'static str], text: MessageId) -> Parts {
    only_in_first(
        regions,
        html! { section.panel { h1 { (id!("page-no-battle")) } p { (text) } } },
    )
}

pub fn only_in_first(regions: &[&'static str], notice: Markup) -> Parts {
    let mut notice = Some(notice);
    regions
        .iter()
        .map(|&id| (id, notice.take().unwrap_or_default()))
        .collect()
}

pub fn clock(context: &Context, situation: &Situation) -> Markup {
    html! {
        div.clock data-battle=[context.table().battle_number()] {
            p.round { span { (id!("page-round")) } " " b { (situation.round.max(1)) } }
            h1 {
                @if situation.outcome.is_some() {
                    (id!("page-battle-over"))
                } @else {
                    (situation.step)
                }
            }
        }
    }
}

pub fn some_of(names: &[Text]) -> Text {
    first_of(names, MOST_NAMED)
}

/// Some names, and a count of the rest.
pub fn first_of(names: &[Text], most: usize) -> Text {
    let rest = names.len().saturating_sub(most);
    let others = (rest > 0).then(|| msg!("page-others", count = rest));
    Text::list(Joiner::And, names.iter().take(most).cloned().chain(others))
}

pub fn waiting(situation: &Situation) -> Markup {
    waiting_for(situation, MOST_NAMED)
}

/// Whom the table waits for, or how the battle ended, with no more than `most` names.
pub fn waiting_for(situation: &Situation, most: usize) -> Markup {
    let outcome = situation
        .outcome
        .as_ref()
        .filter(|_| situation.waiting_for.is_empty());
    let is_ours_and_out = |ship: &&ShipView| ship.players && ship.fate != Fate::Fighting;
    html! {
        p.waiting role="status" {
            @if let Some(outcome) = outcome {
                @for ship in situation.ships.iter().filter(is_ours_and_out).take(most) {
                    b { (msg!("page-ship-fate", ship = &ship.name, fate = ship.fate.label())) " " }
                }
                b { (msg!("page-sentence", text = outcome)) }
            } @else {
                @let names = html! { b { (first_of(&situation.waiting_for, most)) } };
                (marked_up([names], |[names]| msg!("page-waiting-for", names)))
            }
        }
    }
}

/// What matters most of late, until somebody plays on in a battle that has been resumed.
pub fn recapped(context: &Context, viewer: &Viewer) -> Vec<LogLine> {
    if !context.hosted.is_resumed() {
        return Vec::new();
    }
    let mut lines = context.table().recap(viewer);
    lines.split_off(lines.len().saturating_sub(MOST_RECAPPED))
}

/// `sound.js` knows whether it is on.
pub fn sound_switch() -> Markup {
    html! { button.quiet.sound type="button" data-sound aria-pressed="false" { (Icon::SOUND) span { (id!("referee-sound")) } } }
}

pub fn recap(context: &Context, viewer: &Viewer) -> Markup {
    let lines = recapped(context, viewer);
    html! {
        @if !lines.is_empty() {
            section.panel #recap {
                h2.eyebrow { (id!("page-recap")) }
                ul {
                    @for line in &lines {
                        li { (line.text) }
                    }
                }
            }
        }
    }
}

pub fn modifiers(situation: &Situation) -> Markup {
    html! {
        @if !situation.modifiers.is_empty() {
            ul.terms.modifiers { @for modifier in &situation.modifiers { li { (modifier) } } }
        }
    }
}

/// The choice between our dice and real ones. In a crew that has some of each, neither is on.
pub fn dice_setting(is_ours: bool, is_real: bool, command: impl Fn(bool) -> Json) -> Markup {
    segments(
        id!("page-dice"),
        &[
            (id!("page-dice-ours"), is_ours, command(false)),
            (id!("page-dice-real"), is_real, command(true)),
        ],
    )
}

/// The choice between people and the tactic.
pub fn control_setting(by_people: bool, command: impl Fn(bool) -> Json) -> Markup {
    segments(
        id!("page-orders"),
        &[
            (id!("page-orders-by-hand"), by_people, command(false)),
            (id!("page-orders-by-tactic"), !by_people, command(true)),
        ],
    )
}

/// A hail is no question of yes or no, so it has no always and no never.
fn standing_orders(reaction: &str) -> &'static [Standing] {
    if reaction == Hail::KEY {
        &[Standing::Ask, Standing::Tactic]
    } else {
        Standing::VARIANTS
    }
}

/// One person's dice, standing orders, and whether the tactic stands in for them.
pub fn seat_settings(ship: &ShipView, seat: &SeatView) -> Markup {
    let ship = &ship.name;
    let person = &seat.member.name;
    let dice = |real| json!({"do": "dice", "ship": ship, "person": person, "real": real});
    let control =
        |tactic| json!({"do": "control", "ship": ship, "person": person, "tactic": tactic});
    html! {
        div data-settings=(person) {
            (dice_setting(!seat.real_dice, seat.real_dice, dice))
            @for standing in &seat.standing {
                @let choice = |&order: &Standing| {
                    let command = json!({"do": "standing", "ship": ship, "person": person,
                        "reaction": standing.reaction, "order": order});
                    (msg!("page-standing", order = <&str>::from(order)),
                        !standing.is_kept && standing.order.unwrap_or(Standing::Ask) == order, command)
                };
                (segments(&standing.label,
                    &standing_orders(standing.reaction).iter().map(choice).collect::<Vec<_>>()))
            }
            (control_setting(seat.by_people, control))
        }
    }
}
