//! An encounter, or an uploaded ship, carried over to another edition of its game.

use serde_json::{Map, Value as Json};

use super::question::{Choice, Effect, Question};
use super::values::outdated_form;
use super::{Draft, DraftShip, Preparation, for_forms};
use crate::games::{Scenario, editions_of};
use crate::scenario::{Error, Field, GameInfo, Node};
use crate::store::Campaign;
use crate::table::upkeep::wording::label_of;
use crate::text::{Joiner, Text, msg};

/// A draft in another edition.
pub struct CarriedOver {
    pub draft: Draft,
    pub scenario: Scenario,
    /// What was left out or guessed.
    pub notes: Vec<Text>,
}

impl Draft {
    /// What the other edition cannot read of a ship is left out, and so are the settings, which mean other things there.
    pub(super) fn carried_over(
        &self,
        game: &'static GameInfo,
        campaign: &Campaign,
    ) -> Result<CarriedOver, Error> {
        let before = self.scenario(campaign)?;
        let mut draft = Self {
            title: self.title.clone(),
            conceal: self.conceal,
            ..Self::empty(game)
        };
        let mut notes = Vec::new();
        for (ship, resolved) in self.ships.iter().zip(&before.document.ships) {
            let name = Text::verbatim(
                resolved
                    .get("name")
                    .and_then(Node::as_text)
                    .unwrap_or_default(),
            );
            notes.extend(
                ship.campaign_ship()
                    .map(|ship| msg!("prepare-edition-copy", ship)),
            );
            // A class of the same name may be another ship there.
            let mut ship = DraftShip {
                source: None,
                ..DraftShip::read(self.game, resolved)
            };
            let left_out = ship.keep_what_is_read(game, campaign);
            if !left_out.is_empty() {
                notes.push(msg!(
                    "prepare-edition-ship-left-out",
                    ship = name,
                    fields = labels(left_out.iter())
                ));
            }
            draft.ships.push(ship);
        }
        if !self.options.is_empty() {
            notes.push(msg!(
                "prepare-edition-left-out",
                fields = labels(self.options.keys())
            ));
        }
        let scenario = draft.scenario(campaign)?;
        let known = before.warnings();
        let fresh = scenario
            .warnings()
            .into_iter()
            .filter(|warning| !known.contains(warning));
        notes.extend(fresh.map(|warning| for_forms(warning.message())));
        Ok(CarriedOver {
            draft,
            scenario,
            notes,
        })
    }
}

/// How an edition is played, in a few words.
pub fn edition_label(number: &str) -> Text {
    // Only a number can select one of Fluent's numbered variants.
    msg!(
        "prepare-edition",
        edition = number
            .parse()
            .map_or_else(|_| Text::verbatim(number), Text::Number)
    )
}

fn labels<'a>(keys: impl Iterator<Item = &'a String>) -> Text {
    Text::list(Joiner::And, keys.map(|key| label_of(key)))
}

impl DraftShip {
    /// The number of things that are wrong with it in a game.
    fn faults_in(&self, game: &'static GameInfo, campaign: &Campaign) -> usize {
        let alone = Draft {
            ships: vec![self.clone()],
            ..Draft::empty(game)
        };
        match alone.scenario(campaign) {
            Ok(_) => 0,
            Err(Error::Refused(problems)) => problems.len(),
            Err(Error::Failed(_)) => 1,
        }
    }

    /// Gives the keys that the game does not have, and those that it is the better for losing.
    fn keep_what_is_read(&mut self, game: &'static GameInfo, campaign: &Campaign) -> Vec<String> {
        let (known, unknown): (Map<String, Json>, Map<String, Json>) =
            std::mem::take(&mut self.keys)
                .into_iter()
                .partition(|(key, _)| Field::find(game.ship_fields, key).is_some());
        self.keys = known;
        let mut left_out: Vec<String> = unknown.into_iter().map(|(key, _)| key).collect();
        let mut faults = self.faults_in(game, campaign);
        for key in self.keys.clone().keys() {
            if faults == 0 {
                break;
            }
            let mut without = self.clone();
            without.keys.shift_remove(key);
            let fewer = without.faults_in(game, campaign);
            if fewer < faults {
                (*self, faults) = (without, fewer);
                left_out.push(key.clone());
            }
        }
        left_out
    }
}

impl Preparation {
    /// Asks whether the open encounter is to be changed, or copied.
    pub(super) fn offer_edition(&mut self, number: &str, campaign: &Campaign) -> Result<(), Error> {
        let open = self.draft();
        let mut editions = editions_of(open.game);
        let (_, game) = editions
            .find(|(known, _)| *known == number)
            .ok_or_else(outdated_form)?;
        if game == open.game {
            return Ok(());
        }
        let CarriedOver { draft, notes, .. } = open.carried_over(game, campaign)?;
        let keep = |label, as_new| Choice {
            label,
            effect: Effect::Keep {
                draft: draft.clone(),
                as_new,
            },
        };
        let title = open.kept_title();
        self.ask(Question {
            heading: msg!("prepare-edition-heading", edition = number),
            about: vec![edition_label(number), msg!("prepare-edition-about")],
            notes,
            choices: vec![
                keep(msg!("prepare-edition-change", title), false),
                keep(msg!("prepare-edition-as-new"), true),
            ],
            ..Question::default()
        });
        Ok(())
    }
}
