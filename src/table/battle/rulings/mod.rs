//! Carries out rulings. Each is logged, and undone like any other input.

mod controls;
mod modifiers;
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

use crate::engine::{Outcome, ShipId, Tone, Wording};
use crate::scenario::{Error, Keys, Node, Problems, Verb, backticked};
use crate::store::Storable;
use crate::text::{Text, id, msg, suggest};

/// A ruling in words, the ship whose numbers they give away, and whether it is the referee's secret.
struct Ruled {
    text: Text,
    ship: Option<ShipId>,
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
        if !is_words {
            if self.snapshot.pending.ruling.is_some() {
                return Err(Error::refused(id!("battle-ruling-waits")));
            }
            let mut interrupted = self.wind_back();
            interrupted
                .answers
                .append(&mut self.snapshot.sheet.interrupted.answers);
            self.snapshot.sheet.interrupted = interrupted;
        }
        let table = Node::from(&json!(given));
        let mut problems = Problems::default();
        let mut keys = Keys::new(&table, backticked(verb.name), &[verb.fields], &mut problems);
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
        let Ruled { text, ship, secret } = self.carry_out(verb, ship, problems.or(ruling)?)?;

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
        // The ruling comes before whatever it has logged.
        self.lines[first_line..].rotate_right(1);
        Ok(text)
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
            secret: false,
        };
        let secret = |text| Ruled {
            text,
            ship,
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
        self.now.clone_from(&self.snapshot.state);
        self.say(
            "ended",
            Wording::outcome(&self.setup, outcome, false, ""),
            false,
        );
        self.say_closing();
        Ok(())
    }
}
