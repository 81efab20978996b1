//! People: the crew's orders so far, the order of play, and the two parties of a boarding.

use maud::{Markup, html};

use super::Panel;
use super::choices::figure;
use crate::engine::ShipId;
use crate::engine::instrument::{Party, Subject};
use crate::table::instruments::CrewOrder;
use crate::text::{id, msg};
use crate::ui::pages::icons::Icon;
use crate::ui::pages::plot;

const MOST_ORDERS: usize = 4;
const MOST_IN_ORDER: usize = 5;
/// A larger party is shown by its number alone.
const MOST_FIGURES: usize = 20;

/// Who has given what order, and who is still choosing.
pub fn orders(orders: &[CrewOrder]) -> Markup {
    let shown = if orders.len() > MOST_ORDERS {
        MOST_ORDERS - 1
    } else {
        MOST_ORDERS
    };
    html! {
        @if !orders.is_empty() {
            ul.crew-orders aria-label=(id!("station-crew-orders")) {
                @for CrewOrder { person, order, .. } in orders.iter().take(shown) {
                    @if let Some(order) = order {
                        li.given { (Icon::CHECK) b { (person) } span { (order) } }
                    } @else {
                        li { (Icon::CLOCK) b { (person) } span { (id!("station-choosing")) } }
                    }
                }
                @if orders.len() > shown { li { span { (msg!("page-others", count = orders.len() - shown)) } } }
            }
        }
    }
}

pub(super) fn command(panel: &Panel, order: &[ShipId]) -> Markup {
    let (situation, context) = (panel.situation, panel.context);
    let ours = order
        .iter()
        .position(|&ship| Some(ship) == panel.ship())
        .unwrap_or(0);
    let first = ours
        .saturating_sub(MOST_IN_ORDER / 2)
        .min(order.len().saturating_sub(MOST_IN_ORDER));
    let mut crew = context
        .table()
        .crew_orders(&context.pass.viewer(), &panel.post.ship);
    crew.retain(|order| order.post_id != panel.post.id);
    html! {
        ol.order-of-play aria-label=(id!("station-order-of-play")) {
            @for (place, &ship) in order.iter().enumerate().skip(first).take(MOST_IN_ORDER) {
                li aria-current=[(place == ours).then_some("true")] {
                    (plot::icon(situation, ship)) span { b { (place + 1) } " " (situation.name(ship)) }
                }
            }
        }
        (orders(&crew))
    }
}

pub(super) fn boarding(panel: &Panel, [ours, theirs]: &[Party; 2]) -> Markup {
    let situation = panel.situation;
    let party = |party: &Party| {
        html! {
            div.party.(plot::side_class(situation, party.ship)) {
                h3 { (situation.name(party.ship)) }
                b { @if let Some(people) = party.people { (people) } @else { "?" } }
                span.people aria-hidden="true" {
                    @for _ in 0..party.people.filter(|&people| people <= MOST_FIGURES).unwrap_or(0) { i {} }
                }
                @for edge in &party.edges { small { (edge) } }
            }
        }
    };
    let mut choices = panel.view.choices.iter();
    let boarding =
        choices.find(|choice| choice.listing.subject == Some(Subject::Ship(theirs.ship)));
    html! {
        div.versus {
            (party(ours))
            @if let Some(chance) = boarding.and_then(|choice| choice.leading_figure()) {
                (figure(chance))
            } @else {
                span.figure { small { (id!("station-against")) } }
            }
            (party(theirs))
        }
    }
}
