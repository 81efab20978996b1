//! Carries out rulings. Each is logged, and undone like any other input.

mod controls;
mod deck;
mod groups;
mod modifiers;
mod nerve;
mod pending;
mod read;
mod ships;
#[cfg(test)]
mod tests;
mod verbs;

pub use controls::RulingControls;
pub use pending::PendingRuling;
pub use verbs::rulings_of;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Value as Json, json};

use self::read::{Ruling, read};
use self::verbs::CommonVerb;
use super::Battle;
use super::session::Session;

use crate::engine::{LogLine, Outcome, ShipId, Tone, View, Wording};
use crate::scenario::{Error, Keys, Node, Problems, Verb, backticked};
use crate::store::Storable;
use crate::text::{Text, id, msg, suggest};

/// A ruling in words, the ship whose numbers they give away, and whether it is the referee's secret.
struct Ruled {
    text: Text,
    ship: Option<ShipId>,
    /// The other ships that it tells of.
    about: Vec<ShipId>,
    secret: bool,
}

impl<G: Storable> Session<G> {
    pub fn rule(&mut self, verb: &str, given: &BTreeMap<String, Json>) -> Result<Text, Error> {
        let verb = rulings_of(G::INFO)
            .find(|known| known.name == verb)
            .ok_or_else(|| {
                msg!(
                    "battle-no-such-ruling",
                    verb,
                    hint = suggest(verb, rulings_of(G::INFO).map(|verb| verb.name))
                )
            })?;
        let is_words = matches!(verb.name.parse(), Ok(CommonVerb::Note | CommonVerb::Say));
        let deck_verb = verb.name.parse().ok();
        if !is_words && deck_verb.is_none() {
            self.interrupt()?;
        }
        let table = Node::from(&json!(given));
        let mut problems = Problems::default();
        let mut keys = Keys::new(&table, backticked(verb.name), &[verb.fields], &mut problems);
        if let Some(deck_verb) = deck_verb {
            let ruling =
                (keys.problems.count == 0).then(|| self.read_deck_ruling(deck_verb, &mut keys));
            return self.rule_on_deck(verb, problems.or(ruling.flatten())?);
        }
        // `lift` finds its own ship, since that word may be part of a label.
        let is_lift = verb.name.parse() == Ok(CommonVerb::Lift);
        let ship = if is_lift {
            None
        } else {
            self.setup.read_ship(&mut keys, "ship")
        };
        let ruling = if keys.problems.count == 0 {
            read(self.view(), verb, ship, &mut keys)
        } else {
            None
        };
        let was_unseen = ship.is_some_and(|ship| self.is_unseen(ship));
        let first_line = self.lines.len();
        let Ruled {
            text,
            ship,
            about,
            secret,
        } = self.carry_out(verb, ship, problems.or(ruling)?)?;

        let line = if is_words {
            text.clone()
        } else {
            msg!("battle-ruling", ruling = &text)
        };
        let wording = Wording {
            veiled: ship.map(|ship| (ship, Text::Empty)),
            ..Wording::new(Tone::Ruling, "", line)
        };
        self.say(
            if is_words { verb.name } else { "ruling" },
            wording,
            secret || was_unseen,
        );
        let view = View {
            setup: &self.setup,
            state: &self.now,
        };
        if let Some(line) = self.lines.last_mut() {
            about
                .into_iter()
                .for_each(|ship| line.keep_from_unaware(view, ship));
        }
        // The ruling comes before whatever it has logged.
        self.lines[first_line..].rotate_right(1);
        Ok(text)
    }

    /// Winds back the action that is under way, so that a ruling comes before it.
    fn interrupt(&mut self) -> Result<(), Error> {
        if self.snapshot.pending.ruling.is_some() {
            return Err(Error::refused(id!("battle-ruling-waits")));
        }
        let mut interrupted = self.wind_back();
        interrupted
            .answers
            .append(&mut self.snapshot.sheet.interrupted.answers);
        self.snapshot.sheet.interrupted = interrupted;
        Ok(())
    }

    fn carry_out(
        &mut self,
        verb: &Verb,
        ship: Option<ShipId>,
        ruling: Ruling,
    ) -> Result<Ruled, Error> {
        let open = |text| Ruled {
            text,
            ship,
            about: Vec::new(),
            secret: false,
        };
        let secret = |text| Ruled {
            text,
            ship,
            about: Vec::new(),
            secret: true,
        };
        Ok(match ruling {
            Ruling::Note(text) => secret(msg!("battle-ruling-note", text)),
            Ruling::Say(text) => open(text),
            Ruling::Modifier { modifier, rounds } => open(self.add_modifier(modifier, rounds)?),
            Ruling::Lift(place) => {
                let lifted = Arc::make_mut(&mut self.setup).modifiers.remove(place);
                Ruled {
                    text: msg!("ruling-lift", modifier = self.modifier_text(&lifted)),
                    ship: Some(lifted.ship),
                    about: Vec::new(),
                    secret: self.is_unseen(lifted.ship),
                }
            }
            Ruling::Set {
                ship: Some(ship),
                key,
                value,
            } => open(self.set_in_ship(ship, &key, &value)?),
            Ruling::Set {
                ship: None,
                key,
                value,
            } => open(self.set_in_scenario(&key, &value)?),
            Ruling::Add(table) => self.add_ships(&table)?,
            Ruling::Fate(ship, fate) => {
                self.declare(ship, fate)?;
                secret(msg!(
                    "ruling-fate",
                    ship = self.setup.name(ship),
                    key = fate.name(),
                    fate = fate.label()
                ))
            }
            Ruling::Morale(ship, morale) => secret(self.set_morale(ship, morale)),
            Ruling::Quarter(ship, is_given) => Ruled {
                text: self.set_quarter(ship, is_given),
                ship: None,
                about: vec![ship],
                secret: false,
            },
            Ruling::FightOn(ship) => self.fight_on(ship)?,
            Ruling::PlayOn => open(self.play_past_the_end()?),
            Ruling::End(outcome) => self
                .end(outcome)
                .map(|()| open(msg!("battle-ruling-end")))?,
            Ruling::Own { keys, other, text } => {
                self.snapshot.pending.ruling = Some(PendingRuling::Own {
                    verb: verb.name.into(),
                    keys,
                    ship,
                });
                Ruled {
                    text,
                    ship,
                    about: other.into_iter().collect(),
                    secret: other.is_some_and(|other| self.is_unseen(other)),
                }
            }
        })
    }

    fn end(&mut self, outcome: Outcome) -> Result<(), Error> {
        if self.is_over() {
            return Err(Error::refused(id!("battle-over-already")));
        }
        if self.view().round() == 0 {
            G::take_the_field(&self.setup, &mut self.snapshot.state);
        }
        G::progress_mut(&mut self.snapshot.state).outcome = Some(outcome);
        self.snapshot.pauses.is_prolonged = false;
        self.now.clone_from(&self.snapshot.state);
        let mut line = LogLine::new(
            self.view().round(),
            LogLine::ENDED,
            Wording::outcome(&self.setup, outcome, false, ""),
            Vec::new(),
        );
        line.keep_winner_from_unaware(self.view());
        self.lines.push(line);
        self.say_closing();
        Ok(())
    }
}
