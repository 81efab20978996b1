//! A player's station.

use maud::html;

use super::battle::{cards, clock, modifiers, recap, seat_settings, waiting, without_battle};
use super::frame::theme_button;
use super::{Context, Parts, log, picture, posts, ships};
use crate::table::{SeatView, ShipView};
use crate::text::{Joiner, Text, id, msg};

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
            .any(|post| post.required && post.ordered.is_none());
    let bar = html! {
        header.bar { (clock(&situation)) (theme_button()) }
        @if let Some((ship, card)) = seats.first().and_then(|(ship,
            _)| Some((ship, ship.card.as_ref()?))) {
            section.panel.own.(picture::side_class(&situation, ship.id)) {
                p.eyebrow {
                    (ship.name) " · "
                    (Text::list(Joiner::And, seats.iter().map(|(_, seat)| &seat.member.name)))
                }
                (ships::gauges(card))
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
        @if !is_our_move { (waiting(&situation)) }
        (modifiers(&situation))
        (posts::all(&situation, |_| false))
        @if context.hosted.is_resumed() {
            (recap(context, &viewer))
        } @else {
            (log::latest(&lines))
        }
    };
    let settings = html! {
        @for (ship, seat) in &seats {
            details.panel.more {
                summary { (msg!("page-station-settings", person = &seat.member.name)) }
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
