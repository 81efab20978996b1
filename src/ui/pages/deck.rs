//! A boarding on a deck plan: the referee's choice, who is where, and the form for its result.

use maud::{Markup, html};
use serde_json::{Value as Json, json};
use strum::VariantNames;

use super::forms::{button, ruling, segments};
use crate::engine::deck::{DeckResult, Place};
use crate::table::{DeckFightView, DeckPersonView, Situation};
use crate::text::{self, MessageId, Text, id, msg};

fn choice(choice: &str) -> Json {
    ruling("deck", &json!({"choice": choice}))
}

/// One fight, and whether it is drawn with the referee's controls.
struct Panel<'a> {
    fight: &'a DeckFightView,
    is_referee: bool,
}

impl Panel<'_> {
    fn ruling(&self, verb: &str, mut keys: Json) -> Json {
        keys["boarded"] = json!(self.fight.ship);
        keys["from"] = json!(self.fight.from);
        ruling(verb, &keys)
    }

    fn person(&self, ship: &str, person: &DeckPersonView) -> Markup {
        let member = &person.member;
        let is_fighting = person.place == Place::InTheFight;
        let is_aboard = is_fighting || ship == self.fight.ship;
        let moved = |verb, label: MessageId| {
            button(
                "quiet",
                label,
                &self.ruling(verb, json!({"ship": ship, "person": member.name})),
            )
        };
        let marks = [
            ("wounded", id!("deck-page-wounded")),
            ("dead", id!("deck-page-dead")),
            ("prisoners", id!("deck-page-prisoner")),
        ];
        html! {
            li.engaged[is_fighting] data-key=(member.name) {
                p {
                    b { (text::person(&member.name)) } " " span.tag { (person.place_label()) } " "
                    small title=(member.skills) { (member.role) @if !member.condition.is_empty() { ", " strong { (member.condition) } } }
                }
                @if self.is_referee {
                    @if is_fighting {
                        (moved("recall", id!("deck-page-recall")))
                    } @else if person.place == Place::AtStation {
                        (moved("send", id!("deck-page-send")))
                    }
                    @if is_aboard {
                        div.casualty role="group" aria-label=(member.name) {
                            @for (key, label) in marks {
                                label.field.check {
                                    span { (label) }
                                    input type="checkbox" name={ "keys." (key) } data-item=(json!(format!("{ship}.{}", member.name)));
                                }
                            }
                        }
                    }
                }
            }
        }
    }

    fn people<'p>(
        &self,
        ship: &str,
        people: impl IntoIterator<Item = &'p DeckPersonView>,
    ) -> Markup {
        html! { ul { @for person in people { (self.person(ship, person)) } } }
    }

    fn sides(&self) -> Markup {
        let DeckFightView {
            ship,
            from,
            boarders,
            defenders,
        } = self.fight;
        let (party, reserves): (Vec<_>, Vec<_>) = boarders
            .iter()
            .partition(|person| person.place == Place::InTheFight);
        let can_send = self.is_referee
            && defenders
                .iter()
                .any(|person| person.place == Place::AtStation);
        html! {
            div.parties {
                div data-party=(from) {
                    h3 { (msg!("deck-boarders", ship = from)) }
                    (self.people(from, party))
                    @if !reserves.is_empty() {
                        details.more {
                            summary { (msg!("deck-reserves", ship = from, count = reserves.len())) }
                            (self.people(from, reserves))
                        }
                    }
                }
                @if !defenders.is_empty() {
                    div data-party=(ship) {
                        h3 { (msg!("deck-defenders", ship)) }
                        (self.people(ship, defenders))
                        @if can_send {
                            (button("quiet", id!("deck-page-send-all"), &self.ruling("send", json!({"ship": ship}))))
                        }
                    }
                }
            }
        }
    }

    fn form(&self) -> Markup {
        let ending = self.ruling(
            "deck-result",
            json!({"wounded": [], "dead": [], "prisoners": []}),
        );
        html! {
            form data-send=(ending) data-states {
                input type="hidden" name="keys.result";
                // Or else Enter on a box would send the first result.
                button disabled hidden {}
                (self.sides())
                div.results {
                    p.hint { (id!("deck-page-end")) }
                    div.options.compact {
                        @for &result in DeckResult::VARIANTS {
                            button value=(result) { (msg!("deck-page-result", result)) }
                        }
                    }
                }
                (button("quiet", id!("deck-page-roll-rest"), &self.ruling("deck", json!({"choice": "roll"}))))
            }
        }
    }
}

fn question(question: &Text) -> Markup {
    let option = |key, label: MessageId, note: MessageId| {
        html! {
            button.option type="button" data-option=(key) data-send=(choice(key)) { b { (label) } small { (note) } }
        }
    };
    html! {
        section.post.urgent #boarding {
            p.eyebrow { (id!("deck-page-boarding")) }
            h2 { (question) }
            div.options {
                (option("roll", id!("deck-page-roll"), id!("deck-page-roll-note")))
                (option("play", id!("deck-page-play"), id!("deck-page-play-note")))
            }
        }
    }
}

pub fn panels(situation: &Situation, is_referee: bool) -> Markup {
    let Some(deck) = &situation.deck else {
        return html! {};
    };
    let rounds = [
        (id!("deck-page-wait"), deck.rounds_wait, choice("wait")),
        (id!("deck-page-go-on"), !deck.rounds_wait, choice("go-on")),
    ];
    html! {
        @if let Some(text) = &deck.question { (question(text)) }
        @for fight in &deck.fights {
            @let panel = Panel { fight, is_referee };
            section.panel.deck data-key=(json!([fight.from, fight.ship])) {
                h2 { (msg!("deck-heading", ship = &fight.ship)) }
                @if is_referee {
                    (segments(id!("deck-page-rounds"), &rounds))
                    (panel.form())
                } @else {
                    p.hint { @if deck.rounds_wait { (id!("deck-page-rounds-wait")) } @else { (id!("deck-page-rounds-go-on")) } }
                    (panel.sides())
                }
            }
        }
    }
}
