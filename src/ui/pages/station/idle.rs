//! What a station shows while nothing is asked of it: whom the table waits for, and what the others are doing.

use maud::{Markup, html};

use super::{Seats, between};
use crate::engine::LogLine;
use crate::table::Situation;
use crate::text::{id, msg};
use crate::ui::pages::battle::waiting;
use crate::ui::pages::icons::Icon;
use crate::ui::pages::posts::{MOST_POSTS, Orders, crew};
use crate::ui::pages::{Context, after_action, deck};

const MOST_LINES: usize = 5;
/// The rest are on the ship's card.
const MOST_HINDRANCES: usize = 2;

fn latest(lines: &[(usize, LogLine)]) -> Markup {
    let mut latest: Vec<_> = lines
        .iter()
        .rev()
        .filter(|(_, line)| !line.is_heading())
        .take(MOST_LINES)
        .collect();
    latest.reverse();
    html! {
        ol.aloud #latest aria-label=(id!("page-log-latest")) {
            @for (number, line) in latest {
                li class={ "tone-" (<&str>::from(line.tone)) } id={ "latest-" (number) } { (line.text) }
            }
        }
    }
}

pub fn pane(
    context: &Context,
    situation: &Situation,
    seats: &Seats,
    orders: &Orders,
    lines: &[(usize, LogLine)],
) -> Markup {
    let viewer = context.pass.viewer();
    let ships = seats.ships();
    let crew_orders: Vec<_> = ships
        .iter()
        .take(super::MOST_SHIPS)
        .flat_map(|ship| context.table().crew_orders(&viewer, &ship.name))
        .collect();
    let hindrances = seats.0.iter().take(MOST_POSTS).flat_map(|(ship, seat)| {
        let table = context.table();
        table.hindrances(&viewer, &ship.name, &seat.member.name)
    });
    let is_over = situation.outcome.is_some();
    let next_seats = (ships.is_empty() && is_over)
        .then(|| between::seats_held(context))
        .filter(|seats| !seats.is_empty());
    html! {
        div.instrument {
            @if let Some(seats) = &next_seats { h2 { (msg!("station-next-seat", seats)) } }
            @else if ships.is_empty() { h2 { (id!("page-station-no-seat")) } }
            (waiting(situation))
            @if situation.deck.as_ref().is_some_and(|deck| !deck.fights.is_empty()) {
                div.on-deck tabindex="0" { (deck::panels(situation, false)) }
            } @else {
                @for why in hindrances.take(MOST_HINDRANCES) { p.note.hindrance { (why) } }
                (crew::orders(&crew_orders))
                (latest(lines))
            }
        }
        footer {
            @if next_seats.is_some() {
                a.button.large href=(context.link("join")) { (id!("page-station-change")) }
            } @else if ships.is_empty() {
                a.button.primary.large href=(context.link("join")) { (id!("page-choose-seat")) }
            } @else if is_over {
                (after_action::button(context))
            }
            // Several posts have a row of their own.
            @if let [panel] = orders.panels.as_slice() {
                button.large.change type="button" data-show=(panel.id()) {
                    @if let Some(ordered) = &panel.post.ordered {
                        (Icon::CHECK) span { (id!("page-post-change")) small { (ordered) } }
                    } @else {
                        span { (panel.post.title) }
                    }
                }
            }
        }
    }
}
