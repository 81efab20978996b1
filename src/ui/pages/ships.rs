//! Ship cards.

pub mod marks;

use std::fmt::Display;

use maud::{Markup, html};

use super::Context;
use super::plot::side_class;
use crate::engine::{Card, Fate, Gauge, Member};
use crate::table::{ShipView, Situation};
use crate::text::{id, person};

fn gauge(gauge: &Gauge) -> Markup {
    let share = (100.0 * f64::from(gauge.value) / f64::from(gauge.of.max(1))).min(100.0);
    html! {
        div.gauge.low[share <= 35.0 && gauge.of > 0] data-gauge=(gauge.label) {
            span { (gauge.label) }
            p {
                b id={ "gauge-" (gauge.value) }
                { (gauge.value) } @if gauge.value != gauge.of { "/" (gauge.of) }
            }
            svg height="5" width="100%" aria-hidden="true" {
                rect.track width="100%" height="5" rx="2" {}
                rect.level width=(format!("{share:.0}%")) height="5" rx="2" {}
            }
        }
    }
}

pub fn gauges(card: &Card) -> Markup {
    html! {
        (gauge_row(card))
        (troubles(card))
    }
}

pub fn gauge_row(card: &Card) -> Markup {
    html! { div.gauges { @for each in &card.gauges { (gauge(each)) } } }
}

pub fn troubles(card: &Card) -> Markup {
    html! {
        @if !card.troubles.is_empty() {
            ul.troubles { @for trouble in &card.troubles { li { (trouble) } } }
        }
    }
}

pub fn remarks(ship: &ShipView) -> Markup {
    let remarks = ship.remarks();
    html! { @if !remarks.is_empty() { ul.terms.remarks { @for remark in remarks { li { (remark) } } } } }
}

pub fn notes(card: &Card) -> Markup {
    html! { ul.terms { @for note in &card.notes { li { (note) } } } }
}

pub fn systems(card: &Card) -> Markup {
    html! {
        ul.systems { @for weapon in &card.weapons { li { (weapon) } } }
        (notes(card))
    }
}

pub fn sheet_link(context: &Context, ship: impl Display) -> Markup {
    html! { a.button.quiet href=(context.link(&format!("sheet/{ship}"))) { (id!("page-sheet")) } }
}

pub fn members(ship: &ShipView) -> impl Iterator<Item = &Member> {
    ship.crew.iter().map(|seat| &seat.member)
}

pub fn roster<'a>(crew: impl IntoIterator<Item = &'a Member>) -> Markup {
    html! {
        table.roster {
            @for member in crew {
                tr {
                    th scope="row" { (person(&member.name)) }
                    td {
                        (member.role) @if !member.condition.is_empty() {
                            ", " strong { (member.condition) }
                        }
                        small { (member.skills) }
                    }
                }
            }
        }
    }
}

/// `more` goes under the crew, where it is out of the way.
pub fn card(situation: &Situation, ship: &ShipView, more: &Markup) -> Markup {
    let face = |card| html! { (gauges(card)) (systems(card)) };
    let is_in = ship.fate == Fate::Fighting;
    let status = if !is_in {
        ship.whereabouts()
    } else if ship.by_people {
        id!("page-crewed").into()
    } else {
        ship.tactic
            .map_or_else(|| ship.condition.label(), |tactic| tactic.label())
    };
    html! {
        article.panel.ship.out[!is_in].(side_class(situation, ship.id))
            id={ "ship-" (ship.id.index()) } data-ship=(ship.name) {
            header {
                h3 { (ship.name) }
                span.side { (ship.side) }
                span.tag.alarm[!is_in] { (status) }
            }
            (remarks(ship))
            @if !ship.scanned.is_empty() {
                p.eyebrow { (id!("battle-page-scanned")) }
                ul.systems.scanned { @for line in &ship.scanned { li { (line) } } }
            }
            @if let Some(card) = &ship.card {
                @if is_in { (face(card)) }
                details.more {
                    summary { (id!("page-crew-and-more")) }
                    @if !is_in { (face(card)) }
                    p.hint { (card.summary) }
                    (more)
                }
            }
        }
    }
}
