//! A player's station.

use maud::html;

use super::battle::{cards, clock, modifiers, recap, seat_settings, waiting, without_battle};
use super::frame::theme_button;
use super::{Context, Parts, after_action, deck, log, picture, posts, ships};
use crate::table::{SeatView, ShipView};
use crate::text::{Joiner, Text, id, msg, person};

pub fn screen(context: &Context) -> Parts {
    let viewer = context.pass.viewer();
    let Ok(situation) = context.table().situation(&viewer, None) else {
        return without_battle(
            &["bar", "now", "picture", "settings", "log", "ships"],
            id!("page-station-waits"),
        );
    };
    let seats: Vec<(&ShipView, &SeatView)> = situation
        .ships
        .iter()
        .flat_map(|ship| {
            ship.crew
                .iter()
                .filter(|seat| seat.yours)
                .map(move |seat| (ship, seat))
        })
        .collect();
    let lines = context.table().log(&viewer, 24);
    let is_our_move = situation.roll.is_some()
        || situation
            .posts
            .iter()
            .any(|post| post.awaited && post.ordered.is_none());
    let bar = html! {
        header.bar { (clock(context, &situation)) (theme_button()) }
        @for aboard in seats.chunk_by(|(one, _), (next, _)| one.id == next.id) {
            @let (ship, _) = aboard[0];
            section.panel.own.(picture::side_class(&situation, ship.id)) data-own=(ship.name) {
                p.eyebrow {
                    (ship.name) " · "
                    (Text::list(Joiner::And, aboard.iter().map(|(_, seat)| person(&seat.member.name))))
                }
                @if let Some(card) = &ship.card { (ships::gauges(card)) }
                (ships::remarks(ship))
            }
        }
    };
    let now = html! {
        @if seats.is_empty() {
            section.panel {
                p { (id!("page-station-no-seat")) }
                a.button.primary href=(context.link("join")) { (id!("page-choose-seat")) }
            }
        }
        @if !is_our_move || situation.waits_for_deck() { (waiting(&situation)) }
        @if situation.outcome.is_some() { (after_action::button(context)) }
        (modifiers(&situation))
        (deck::with_orders(&situation, false, &posts::all(&situation, |_| false)))
        @if context.hosted.is_resumed() {
            (recap(context, &viewer))
        } @else {
            (log::latest(&lines))
        }
    };
    let settings = html! {
        @for (ship, seat) in &seats {
            details.panel.more data-key={ (ship.id.index()) " " (seat.member.name) }
            {
                summary {
                    (msg!("page-station-settings",
                        person = posts::holder(&situation, &ship.name, &seat.member.name)))
                }
                p.hint { (seat.member.role.clone().capitalised()) ". " (seat.member.skills) }
                (seat_settings(ship, seat))
            }
        }
        div.row {
            a.button.quiet href=(context.link("join")) { (id!("page-station-change")) }
            a.button.quiet href=(context.link("log.md")) { (id!("page-station-log")) }
        }
    };
    let log = log::panel(&lines, &html! {});
    vec![
        ("bar", bar),
        ("now", now),
        ("picture", picture::picture(&situation)),
        ("settings", settings),
        ("log", log),
        ("ships", cards(context, &situation, true)),
    ]
}
