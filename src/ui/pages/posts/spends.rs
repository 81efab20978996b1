//! A scene's orders, which are paid for with the dice that have been rolled.

use maud::{Markup, html};

use super::choices::chooser;
use super::{Panel, dials};
use crate::engine::instrument::Prominence;
use crate::engine::{Hand, Picture};
use crate::table::instruments::{ChoiceView, InstrumentView};
use crate::text::{Text, msg};

/// More dice of one kind than this are drawn as one die with their number.
const MOST_IN_HAND: u8 = 8;
const MOST_IN_A_PRICE: u8 = 3;
const MOST_ROWS: usize = 3;
const MOST_PRICES: usize = 4;

fn dice(hand: Hand, most: u8) -> Markup {
    let kind = |class: &str, sign: &str, count: u8| {
        html! {
            @if count > most {
                i.pip.(class) { (sign) } "×" (count)
            } @else {
                @for _ in 0..count { i.pip.(class) { (sign) } }
            }
        }
    };
    html! {
        span.pips role="img" aria-label=(Text::from(hand)) {
            (kind("success", "✓", hand.successes)) (kind("failure", "✕", hand.failures))
        }
    }
}

pub fn buys(choice: &ChoiceView) -> Option<&Text> {
    choice.option.price.as_ref().map(|price| &price.buys)
}

/// The chosen spend and the first few others, each at its lowest prices and its highest.
pub fn featured(view: &InstrumentView) -> Vec<usize> {
    let choices = &view.choices;
    let is_offered = |&place: &usize| {
        let choice = &choices[place];
        buys(choice).is_some()
            && (place == view.chosen
                || (choice.is_legal() && choice.listing.prominence != Prominence::Seldom))
    };
    let offered: Vec<usize> = (0..choices.len()).filter(is_offered).collect();
    let mut rows: Vec<&[usize]> = offered
        .chunk_by(|&one, &next| buys(&choices[one]) == buys(&choices[next]))
        .collect();
    rows.sort_by_key(|row| {
        let prominence = row
            .iter()
            .map(|&place| choices[place].listing.prominence)
            .min();
        (!row.contains(&view.chosen), prominence)
    });
    let prices = |row: &[usize]| {
        let mut places = row.to_vec();
        places.sort_by_key(|place| (*place != view.chosen, Some(place) != row.last()));
        places.truncate(MOST_PRICES);
        places
    };
    let mut places: Vec<usize> = rows.into_iter().take(MOST_ROWS).flat_map(prices).collect();
    places.sort_unstable();
    places
}

/// What a spend costs, and what it brings.
fn price(choice: &ChoiceView) -> Markup {
    let option = &choice.option;
    let odds = option.odds_text();
    html! {
        @if let Some(price) = &option.price { (dice(price.dice, MOST_IN_A_PRICE)) }
        @if !option.note.is_empty() { small { (option.note) } }
        @if !odds.is_empty() { small.through { (odds) } }
    }
}

/// A row for each thing that can be bought, with a button for each price.
fn rows(choices: &[&ChoiceView], button: impl Fn(&ChoiceView) -> Markup) -> Markup {
    html! {
        @for row in choices.chunk_by(|one, next| buys(one) == buys(next)) {
            div.spend role="group" aria-label=[buys(row[0])] {
                @if let Some(buys) = buys(row[0]) { b { (buys) } }
                div.prices { @for choice in row { (button(choice)) } }
            }
        }
    }
}

/// Those under More are only chosen too, so that the words can follow.
pub fn others(panel: &Panel, choices: &[&ChoiceView]) -> Markup {
    rows(choices, |choice| {
        chooser(panel, choice, false, &price(choice))
    })
}

fn hand(panel: &Panel) -> Option<Hand> {
    let Picture::Turns { turns, .. } = &panel.situation.picture else {
        return None;
    };
    let mut theirs = turns.iter().filter(|turn| Some(turn.ship) == panel.ship());
    theirs
        .find(|turn| Some(&turn.person) == panel.post.person.as_ref())?
        .hand
}

pub fn draw(panel: &Panel) -> Markup {
    let featured: Vec<&ChoiceView> = panel.featured().map(|(choice, _)| choice).collect();
    let button = |choice: &ChoiceView| {
        let is_chosen = panel
            .chosen()
            .is_some_and(|chosen| std::ptr::eq(chosen, choice));
        chooser(panel, choice, is_chosen, &price(choice))
    };
    html! {
        header {
            (panel.heading(&msg!("station-spend")))
            @if let Some(hand) = hand(panel) { p.hand { (dice(hand, MOST_IN_HAND)) } }
        }
        div.spends { (rows(&featured, button)) }
        (dials::all(panel.post, &panel.view.dials, &[]))
    }
}
