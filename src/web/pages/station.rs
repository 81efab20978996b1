//! A player's station.

use maud::html;

use super::battle::{cards, clock, modifiers, recap, seat_settings, waiting, without_battle};
use super::{Context, Parts, log, picture, posts, ships, theme_button};
use crate::input::{capitalise, join_with};
use crate::referee::{SeatView, ShipView};

pub fn screen(context: &Context) -> Parts {
    let viewer = context.pass.viewer();
    let Ok(situation) = context.room.table.situation(&viewer, None) else {
        return without_battle(
            &["bar", "now", "picture", "settings", "log", "ships"],
            "Your station appears here as soon as the referee begins.",
        );
    };
    let seats: Vec<(&ShipView, &SeatView)> = situation
        .ships
        .iter()
        .flat_map(|ship| ship.crew.iter().filter(|seat| seat.yours).map(move |seat| (ship, seat)))
        .collect();
    let lines = context.room.table.log(&viewer, 24);
    let is_our_move =
        situation.roll.is_some() || situation.posts.iter().any(|post| post.required && post.ordered.is_none());
    let bar = html! {
        header.bar { (clock(&situation)) (theme_button()) }
        @if let Some((ship, card)) = seats.first().and_then(|(ship, _)| Some((ship, ship.card.as_ref()?))) {
            section.panel.own.(picture::side_class(&situation, ship.id)) {
                p.eyebrow { (ship.name) " · " (join_with(&seats.iter().map(|(_, seat)| &seat.member.name).collect::<Vec<_>>(), "and")) }
                (ships::gauges(card))
            }
        }
    };
    let now = html! {
        @if seats.is_empty() { section.panel { p { "Your seat is not in this battle." } a.button.primary href=(context.link("join")) { "Choose a seat" } } }
        @if !is_our_move { (waiting(&situation)) }
        (modifiers(&situation))
        (posts::all(&situation, |_| false))
        @if context.room.is_resumed { (recap(context.room, &viewer)) } @else { (log::latest(&lines)) }
    };
    let settings = html! {
        @for (ship, seat) in &seats {
            details.panel.more { summary { (seat.member.name) ": dice and standing orders" } p.hint { (capitalise(&seat.member.role)) ". " (seat.member.skills) } (seat_settings(ship, seat)) }
        }
        div.row { a.button.quiet href=(context.link("join")) { "Change seats" } a.button.quiet href=(context.link("log.md")) { "Download the log" } }
    };
    let log = html! { section.panel.log aria-label="Log" { (log::log(&lines)) } };
    vec![
        ("bar", bar),
        ("now", now),
        ("picture", picture::picture(&situation)),
        ("settings", settings),
        ("log", log),
        ("ships", cards(context, &situation, true)),
    ]
}
