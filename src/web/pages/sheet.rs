//! A ship on paper, with boxes to tick.

use axum::response::Html;
use maud::{Markup, html};

use super::document;
use super::ships::{gauges, roster, systems};
use crate::engine::{Card, Member};

/// A larger number is written down, not ticked off.
const MOST_BOXES: i32 = 400;
const MOST_IN_TRACK: i32 = 30;

fn boxes(ticked: i32, of: i32) -> Markup {
    html! { span.boxes role="img" aria-label={ (ticked) " of " (of) } { @for place in 0..of { i { @if place < ticked { "✕" } } } } }
}

pub fn sheet(name: &str, card: &Card, crew: &[Member]) -> Html<String> {
    let body = html! {
        article.panel {
            header { h1 { (name) } button.unprinted type="button" data-print { "Print" } }
            p { (card.summary) }
            (gauges(card))
            @if let Some(health) = card.health().filter(|health| health.of <= MOST_BOXES) {
                h2 { (health.label) " lost" }
                (boxes(health.of - health.value, health.of))
            }
            h2 { "Damage by location" }
            div.tracks { @for track in &card.tracks { p { span { (track.label) } @if track.of <= MOST_IN_TRACK { (boxes(track.value, track.of)) } @else { (track.value) } } } }
            h2 { "Systems" }
            (systems(card))
            ul.systems { @for weapon in &card.armament { li { (weapon) } } }
            h2 { "Crew" }
            (roster(crew))
            h2 { "Notes" }
            div.ruled {}
        }
    };
    document(name, &html! { body.sheet { main { (body) } } })
}
