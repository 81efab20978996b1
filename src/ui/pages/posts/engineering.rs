//! The engineer's schematic, with the orders for the system that has been tapped.

use maud::{Markup, html};

use super::Panel;
use super::choices::{chooser, system, words};
use crate::engine::instrument::Prominence;
use crate::engine::schematic::{Schematic, System};
use crate::table::instruments::InstrumentView;
use crate::text::id;
use crate::ui::pages::schematic;

const MOST_FOR_A_SYSTEM: usize = 3;

/// The chosen order, and the first few for each system.
pub fn featured(view: &InstrumentView) -> Vec<usize> {
    let mut offered: Vec<usize> = (0..view.choices.len()).collect();
    offered.sort_by_key(|&place| place != view.chosen);
    let mut places: Vec<usize> = Vec::new();
    for place in offered {
        let choice = &view.choices[place];
        let alike = places
            .iter()
            .filter(|&&other| system(&view.choices[other]) == system(choice));
        let is_offered = choice.is_legal()
            && system(choice).is_some()
            && choice.listing.prominence != Prominence::Seldom;
        if place == view.chosen || (is_offered && alike.count() < MOST_FOR_A_SYSTEM) {
            places.push(place);
        }
    }
    places.sort_by_key(|&place| (view.choices[place].listing.prominence, place));
    places
}

pub fn draw(panel: &Panel, drawn: &Schematic) -> Markup {
    let chosen = panel.chosen().and_then(system);
    let has_orders = |of: &System| {
        panel
            .featured()
            .any(|(choice, _)| system(choice) == Some(&of.key))
    };
    html! {
        div.systems-named {
            div data-of="" hidden[chosen.is_some()] { (panel.heading(&id!("station-tap-a-system").into())) }
            @for each in drawn.systems.iter().filter(|each| has_orders(each)) {
                div data-of=(each.key) hidden[chosen != Some(&each.key)] {
                    h2 { (each.name) } small.harm { (each.trouble) }
                }
            }
        }
        (schematic::draw(drawn, has_orders, chosen))
        @if let Some(budget) = &drawn.power { (schematic::power(budget)) }
        div.choices {
            @for (choice, is_chosen) in panel.featured() {
                (chooser(panel, choice, is_chosen, &words(choice, choice.name())))
            }
        }
    }
}
