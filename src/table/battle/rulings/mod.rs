//! Carries out rulings. Each is logged, and undone like any other input.

mod pending;
mod read;
mod ships;
mod verbs;

pub use pending::PendingRuling;
pub use verbs::rulings_of;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Value as Json, json};

use self::read::{Ruling, read};
use self::verbs::CommonVerb;
use super::Battle;
use super::session::Session;
use crate::analysis::Story;
use crate::engine::{NamedModifier, Outcome, Roller, ShipId, Tone, Wording};
use crate::scenario::{Error, Keys, Node, Problems, Verb, backticked};
use crate::store::Storable;
use crate::text::{Text, id, msg, printable, signed, suggest};

const MOST_MODIFIERS: usize = 200;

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
        let ship = self.setup.read_ship(&mut keys, "ship");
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

    fn is_unseen(&self, ship: ShipId) -> bool {
        self.view().progress().fates[ship].is_unseen()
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
            Ruling::Lift(NamedModifier { label, ship, .. }) => {
                Arc::make_mut(&mut self.setup)
                    .modifiers
                    .retain(|modifier| modifier.label != label);
                Ruled {
                    text: msg!("battle-ruling-lift", label),
                    ship: Some(ship),
                    secret: self.is_unseen(ship),
                }
            }
            Ruling::Set { ship, key, value } => {
                let shown = printable(value.to_json().to_string().trim_matches('"'));
                if let Some(ship) = ship {
                    let text = msg!(
                        "battle-ruling-set",
                        ship = self.setup.name(ship),
                        key = &key,
                        value = shown
                    );
                    self.set_in_ship(ship, &key, &value).map(|()| open(text))?
                } else {
                    self.set_in_scenario(&key, &value)?;
                    open(msg!("battle-ruling-setting", key, value = shown))
                }
            }
            Ruling::Add(table) => self.add_ships(&table)?,
            Ruling::Fate(ship, fate) => {
                self.declare(ship, fate)?;
                secret(msg!(
                    "battle-ruling-fate",
                    ship = self.setup.name(ship),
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

    fn add_modifier(
        &mut self,
        modifier: NamedModifier,
        rounds: Option<i32>,
    ) -> Result<Text, Error> {
        let text = self.modifier_text(&modifier);
        let round = self.view().round().max(1);
        let modifiers = &mut Arc::make_mut(&mut self.setup).modifiers;
        modifiers.retain(|modifier| modifier.holds_in(round));
        modifiers.push(modifier);
        if modifiers.len() > MOST_MODIFIERS {
            return Err(Error::refused(msg!(
                "battle-too-many-modifiers",
                limit = MOST_MODIFIERS
            )));
        }
        Ok(match rounds {
            Some(rounds) => msg!("battle-modifier-for", modifier = text, rounds),
            None => text,
        })
    }

    pub fn modifier_text(&self, modifier: &NamedModifier) -> Text {
        let who = self.setup.roller_name(Roller {
            ship: modifier.ship,
            person: modifier.person,
        });
        let value = signed(modifier.value);
        let label = &modifier.label;
        match modifier.check {
            Some(check) => msg!(
                "battle-modifier-on-kind",
                value,
                label,
                who,
                check = check.name
            ),
            None => msg!("battle-modifier", value, label, who),
        }
    }

    fn end(&mut self, outcome: Outcome) -> Result<(), Error> {
        if self.is_over() {
            return Err(Error::refused(id!("battle-over-already")));
        }
        G::progress_mut(&mut self.snapshot.state).outcome = Some(outcome);
        self.now.clone_from(&self.snapshot.state);
        self.say(
            "ended",
            Wording::outcome(&self.setup, outcome, false, ""),
            false,
        );
        self.lines.extend(Story::closing(self.view()));
        Ok(())
    }
}
