//! A ship on paper, with boxes to tick.

use maud::{Markup, html};

use super::frame::{document, language_button};
use super::ships::{gauges, roster, systems};
use crate::engine::{Card, Member};
use crate::table::{Table, Viewer};
use crate::text::{id, msg};

/// A larger number is written down, not ticked off.
const MOST_BOXES: i32 = 400;
const MOST_IN_TRACK: i32 = 30;

fn boxes(ticked: i32, of: i32) -> Markup {
    html! {
        span.boxes role="img" aria-label=(msg!("page-sheet-boxes", ticked, of)) {
            @for place in 0..of { i { @if place < ticked { "✕" } } }
        }
    }
}

/// A ship of the battle by its number; or, for the referee, one of the campaign's as `kept-N`.
pub fn sheet(table: &Table, viewer: &Viewer, ship: &str) -> Option<Markup> {
    if let Some(number) = ship
        .strip_prefix("kept-")
        .filter(|_| *viewer == Viewer::Referee)
    {
        let kept = table
            .campaign()
            .ships()
            .ok()?
            .into_iter()
            .nth(number.parse().ok()?)?;
        let (card, crew) = kept.sheet().ok()?;
        return Some(page(&kept.name, &card, &crew));
    }
    let number: usize = ship.parse().ok()?;
    let situation = table.situation(viewer, None).ok()?;
    let ship = situation
        .ships
        .iter()
        .find(|ship| ship.id.index() == number)?;
    let mut since = table.ships_since(viewer).into_iter();
    if let Some((name, kept)) = since.find(|(name, _)| *name == ship.name) {
        let (card, crew) = kept.sheet().ok()?;
        return Some(page(&name, &card, &crew));
    }
    Some(page(
        &ship.name,
        ship.card.as_ref()?,
        ship.crew.iter().map(|seat| &seat.member),
    ))
}

fn page<'a>(name: &str, card: &Card, crew: impl IntoIterator<Item = &'a Member>) -> Markup {
    let body = html! {
        article.panel {
            header {
                h1 { (name) }
                span.unprinted { (language_button()) }
                button.unprinted type="button" data-print { (id!("page-sheet-print")) }
            }
            p { (card.summary) }
            (gauges(card))
            @if let Some(health) = card.health().filter(|health| health.of <= MOST_BOXES) {
                h2 { (msg!("page-sheet-lost", health = &health.label)) }
                (boxes(health.of - health.value, health.of))
            }
            @if !card.tracks.is_empty() { h2 { (id!("page-sheet-damage")) } }
            div.tracks {
                @for track in &card.tracks {
                    p {
                        span { (track.label) }
                        @if track.of <= MOST_IN_TRACK {
                            (boxes(track.value, track.of))
                        } @else {
                            (track.value)
                        }
                    }
                }
            }
            h2 { (id!("page-sheet-systems")) }
            (systems(card))
            ul.systems { @for weapon in &card.armament { li { (weapon) } } }
            h2 { (id!("page-sheet-crew")) }
            (roster(crew))
            h2 { (id!("page-sheet-notes")) }
            div.ruled {}
        }
    };
    document(name, &html! { body.sheet { main { (body) } } })
}
