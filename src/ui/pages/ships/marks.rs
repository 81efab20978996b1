//! A card on which the referee marks damage by tapping, in a battle or between battles.

use maud::{Markup, html};
use serde_json::json;

use super::{gauge_row, notes, troubles};
use crate::engine::{Card, Marking, Part, Section};
use crate::table::upkeep::MARK;
use crate::text::{MessageId, id};

/// A larger number is typed, not tapped. Typing takes a tap more, and a part in a drawer has none to spare.
fn most_buttons(section: Section) -> i32 {
    match section {
        Section::Gauges | Section::Weapon(_) => 11,
        Section::Systems | Section::Crew => 45,
    }
}

pub struct Marks<'a> {
    /// The `do` of the command that a choice sends.
    request: &'static str,
    ship: &'a str,
    parts: &'a [Part],
}

impl<'a> Marks<'a> {
    pub fn new(request: &'static str, ship: &'a str, parts: &'a [Part]) -> Self {
        Self {
            request,
            ship,
            parts,
        }
    }

    pub fn face(&self, card: &Card) -> Markup {
        let mut weapons = vec![None; card.weapons.len()];
        for part in self.parts {
            if let Section::Weapon(place) = part.section
                && let Some(slot) = weapons.get_mut(place)
            {
                *slot = Some(part);
            }
        }
        html! {
            (self.line(self.of(Section::Gauges).next(), &gauge_row(card)))
            (troubles(card))
            div.systems { @for (weapon, part) in card.weapons.iter().zip(weapons) { (self.line(part, &html! { span { (weapon) } })) } }
            (notes(card))
            div.marks.drawers {
                (self.drawer(Section::Systems, "systems", id!("ruling-page-systems")))
                (self.drawer(Section::Crew, "crew", id!("ruling-page-crew")))
            }
        }
    }

    fn of(&self, section: Section) -> impl Iterator<Item = &'a Part> {
        self.parts
            .iter()
            .filter(move |part| part.section == section)
    }

    /// A line of the card, which opens its part's controls if it has any.
    fn line(&self, part: Option<&Part>, line: &Markup) -> Markup {
        html! {
            @if let Some(part) = part {
                details.part.harmed[part.is_harmed] name="part" data-key=[key_of(part)] {
                    summary title=(id!("ruling-page-tap-to-mark")) { (line) }
                    (self.markings(part))
                }
            } @else {
                div { (line) }
            }
        }
    }

    fn drawer(&self, section: Section, key: &str, title: MessageId) -> Markup {
        let parts = html! {
            @for part in self.of(section) {
                details.harmed[part.is_harmed] name="inner-part" data-key=[key_of(part)] {
                    summary { (part.name) }
                    (self.markings(part))
                }
            }
        };
        html! {
            details.harmed[self.of(section).any(|part| part.is_harmed)] name="part" data-key=(key) {
                summary { (title) }
                div.drawers { (parts) }
            }
        }
    }

    pub fn markings(&self, part: &Part) -> Markup {
        html! { div.markings { @for marking in &part.markings { (self.marking(marking, most_buttons(part.section))) } } }
    }

    fn marking(&self, marking: &Marking, most_buttons: i32) -> Markup {
        let command = json!({"do": self.request, "verb": MARK.name, "keys": {"ship": self.ship, "part": marking.key}});
        let is_now = |value| (marking.now == Some(value)).then_some("true");
        let tapped = marking.most.filter(|&most| most <= most_buttons);
        let typed = marking.most.filter(|_| tapped.is_none());
        html! {
            @if !marking.states.is_empty() || tapped.is_some() {
                form.marking data-send=(command) data-key=(marking.key) data-states aria-label=(marking.label) {
                    span { (marking.label) }
                    input type="hidden" name="keys.state";
                    @for state in &marking.states { button value=(state.key) aria-current=[is_now(state.value)] { (state.label.clone().capitalised()) } }
                    @if tapped.is_some() && !marking.states.is_empty() { span {} }
                    @for number in tapped.into_iter().flat_map(|most| 0..=most) { button aria-current=[is_now(number)] { (number) } }
                }
            }
            @if let Some(most) = typed {
                form.marking.typed data-send=(command) data-key={ (marking.key) " typed" } {
                    label.field {
                        span { (marking.label) }
                        input name="keys.state" inputmode="numeric" autocomplete="off" required value=[marking.now];
                    }
                    span { "/" (most) }
                    button { (id!("ruling-page-set")) }
                }
            }
        }
    }
}

pub fn key_of(part: &Part) -> Option<&str> {
    Some(&part.markings.first()?.key)
}
