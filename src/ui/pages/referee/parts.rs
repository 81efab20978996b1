//! The parts of a ship that is open: each is a button, and the one that is chosen has its controls at the foot.

use maud::{Markup, html};
use serde_json::json;

use super::Fold;
use crate::engine::schematic::Schematic;
use crate::engine::{Card, Marking, Part, Section};
use crate::table::ShipView;
use crate::table::upkeep::MARK;
use crate::text::{MessageId, id, msg, person};
use crate::ui::pages::battle::seat_settings;
use crate::ui::pages::forms::ruling;
use crate::ui::pages::icons::{Icon, meter};
use crate::ui::pages::schematic;
use crate::ui::pages::ships::marks::{Marks, key_of};

/// Of a larger crew, the others are listed if they are hurt or asked for.
const MOST_PEOPLE: usize = 30;
/// The value of `part` that lists a whole crew.
const EVERYONE: &str = "everyone";

pub struct Parts<'a> {
    ship: &'a ShipView,
    all: &'a [Part],
    chosen: Option<&'a str>,
}

/// The next state up or down, as the ruling `mark` takes it.
fn next_state(marking: &Marking, by: i32) -> Option<String> {
    let next = marking.now? + by;
    let named = marking.states.iter().find(|state| state.value == next);
    let number = marking.most.filter(|&most| (0..=most).contains(&next));
    named
        .map(|state| state.key.into())
        .or(number.map(|_| next.to_string()))
}

impl<'a> Parts<'a> {
    pub fn new(ship: &'a ShipView, all: &'a [Part], chosen: Option<&'a str>) -> Self {
        Self { ship, all, chosen }
    }

    fn of(&self, section: Section) -> impl Iterator<Item = &'a Part> {
        self.all.iter().filter(move |part| part.section == section)
    }

    fn button(&self, part: &Part, face: &Markup) -> Markup {
        html! {
            button.harmed[part.is_harmed] type="button" data-part=[key_of(part)] aria-pressed=(key_of(part) == self.chosen) { (face) }
        }
    }

    pub fn gauges(&self, card: &Card) -> Markup {
        let face = html! {
            @for (place, gauge) in card.gauges.iter().enumerate() {
                span.reading data-gauge=(gauge.label) {
                    span { (gauge.label) }
                    span { b { (gauge.value) } @if place == 0 || gauge.value != gauge.of { "/" (gauge.of) } }
                    @if place == 0 { (meter(gauge.value, gauge.of, self.ship.side_number > 0)) }
                }
            }
        };
        html! {
            div.vitals title=(id!("ruling-page-tap-to-mark")) {
                @match self.of(Section::Gauges).next() {
                    Some(part) => (self.button(part, &face)),
                    None => div { (face) },
                }
            }
        }
    }

    /// The schematic, and under it the systems that it has no place for.
    pub fn systems(&self, drawing: &Schematic) -> Markup {
        let drawn = |key: Option<&str>| {
            drawing
                .systems
                .iter()
                .find(|system| key.is_some() && system.part.as_deref() == key)
        };
        let others = self
            .of(Section::Systems)
            .filter(|part| drawn(key_of(part)).is_none());
        let chosen = drawn(self.chosen).map(|system| system.key.as_str());
        html! {
            (schematic::draw(drawing, |system| system.part.is_some(), chosen))
            div.buttons.undrawn { @for part in others { (self.button(part, &html! { (part.name) })) } }
        }
    }

    pub fn weapons(&self, card: &Card) -> Markup {
        html! {
            div.listed {
                @for (place, weapon) in card.weapons.iter().enumerate() {
                    @match self.of(Section::Weapon(place)).next() {
                        Some(part) => (self.button(part, &html! { (weapon) })),
                        None => p { (weapon) },
                    }
                }
            }
        }
    }

    pub fn people(&self) -> Markup {
        let is_whole = self.chosen == Some(EVERYONE) || self.ship.crew.len() <= MOST_PEOPLE;
        let people = self.of(Section::Crew).zip(&self.ship.crew).enumerate();
        let listed = people.filter(|(place, (part, _))| {
            is_whole || *place < MOST_PEOPLE || part.is_harmed || key_of(part) == self.chosen
        });
        html! {
            section {
                h3.eyebrow { (id!("ruling-page-crew")) }
                div.listed.people {
                    @for (_, (part, seat)) in listed {
                        @let member = &seat.member;
                        (self.button(part, &html! {
                            b { (person(&member.name)) }
                            small { (member.role) @if !member.condition.is_empty() { ", " strong { (member.condition) } } }
                        }))
                    }
                }
                @if !is_whole {
                    button type="button" data-part=(EVERYONE) { (msg!("referee-all-people", count = self.ship.crew.len())) }
                }
            }
        }
    }

    fn step_button(&self, part: &Part, label: MessageId, by: i32) -> Markup {
        let marking = part.markings.first();
        let command = marking.and_then(|marking| {
            let keys = json!({"ship": self.ship.name, "part": marking.key, "state": next_state(marking, by)?});
            Some(ruling(MARK.name, &keys))
        });
        html! { button type="button" disabled[command.is_none()] data-send=[command] { (label) } }
    }

    /// The controls of the part that is chosen.
    pub fn chosen(&self) -> Option<Markup> {
        let key = self.chosen?;
        let part = self.all.iter().find(|part| key_of(part) == Some(key))?;
        let mut people = self.of(Section::Crew).zip(&self.ship.crew);
        let seat = people
            .find(|(theirs, _)| key_of(theirs) == Some(key))
            .map(|(_, seat)| seat);
        Some(html! {
            footer.chosen data-key=(key) tabindex="0" {
                div.row.spread {
                    h3.grow {
                        @if let Some(seat) = seat {
                            (person(&seat.member.name))
                        } @else if part.section == Section::Gauges {
                            (id!("referee-numbers"))
                        } @else {
                            (part.name)
                        }
                    }
                    @if part.section != Section::Gauges {
                        (self.step_button(part, id!("referee-mend"), -1))
                        (self.step_button(part, id!("referee-worsen"), 1))
                    }
                    button.quiet.close type="button" data-open=(Fold::Ship) data-of=(self.ship.name) aria-label=(id!("page-referee-done")) { (Icon::CHECK) }
                }
                @if let Some(seat) = seat { p.hint { (seat.member.skills) } }
                (Marks::new("ruling", &self.ship.name, self.all).markings(part))
                @if let Some(seat) = seat.filter(|_| self.ship.by_people) { (seat_settings(self.ship, seat)) }
            }
        })
    }
}
