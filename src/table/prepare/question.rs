//! What an upload or an edit asks before it is applied.

use super::house_rule::EditUnderRule;
use super::offers::names_of;
use super::request::ValueEdit;
use super::values::outdated_form;
use super::wording::refusal_for_forms;
use super::{Draft, DraftShip, Preparation};
use crate::games::{MarkedLine, Scenario};
use crate::scenario::Error;
use crate::store::Campaign;
use crate::table::upkeep;
use crate::text::{Joiner, Text, msg};

#[derive(Default)]
pub struct Question {
    /// An answer names it, and so cannot be taken for the answer to the next.
    pub number: u64,
    pub heading: Text,
    pub about: Vec<Text>,
    /// What would be left out or guessed.
    pub notes: Vec<Text>,
    /// Why nothing can be applied.
    pub errors: Vec<Text>,
    /// The text that it is about, if that was a stat block.
    pub lines: Vec<MarkedLine>,
    /// The likeliest first.
    pub choices: Vec<Choice>,
}

pub struct Choice {
    pub label: Text,
    pub(super) effect: Effect,
}

#[derive(Clone)]
pub(super) enum Effect {
    /// In the place of the open encounter; or, with `as_new`, beside it.
    Keep {
        draft: Draft,
        as_new: bool,
    },
    Join(Vec<DraftShip>),
    /// As ships that the players fly.
    JoinPlayers(Vec<DraftShip>),
    /// In the place of one of the open encounter's ships.
    Replace(usize, Vec<DraftShip>),
    /// The players' ship, and their enemies.
    Oppose(Vec<DraftShip>, Vec<DraftShip>),
    AddToCampaign(Scenario),
    Edit(ValueEdit),
    EditUnderRule(EditUnderRule),
}

impl Question {
    /// Whoever brings a ship to a new encounter does not want it beside the one that only held its place.
    pub(super) fn offer_places_of_starters(&mut self, open: &Draft) {
        for choice in &mut self.choices {
            let (Effect::Join(ships) | Effect::JoinPlayers(ships)) = &choice.effect else {
                continue;
            };
            let is_players = matches!(choice.effect, Effect::JoinPlayers(_));
            if let Some(place) = open.untouched_starter(is_players) {
                let starter = names_of(&open.ships[place..=place]);
                choice.label = if is_players {
                    msg!("paste-for-players-instead", starter)
                } else {
                    msg!("paste-for-enemy-instead", starter)
                };
                choice.effect = Effect::Replace(place, ships.clone());
            }
        }
        let lacks_players = open.untouched_starter(true).is_some();
        self.choices.sort_by_key(|choice| {
            if let Effect::Replace(place, _) = choice.effect {
                place + 1
            } else if lacks_players && matches!(choice.effect, Effect::Oppose(..)) {
                0
            } else {
                usize::MAX
            }
        });
    }
}

impl Preparation {
    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    pub(in crate::table) fn ask(&mut self, question: Question) {
        self.asked += 1;
        self.question = Some(Question {
            number: self.asked,
            ..question
        });
    }

    pub(super) fn answer(
        &mut self,
        number: u64,
        choice: Option<usize>,
        campaign: &mut Campaign,
    ) -> Result<Text, Error> {
        let question = self.question().filter(|question| question.number == number);
        let question = question.ok_or_else(|| msg!("prepare-question-answered"))?;
        let done = match choice {
            Some(choice) => {
                let effect = question
                    .choices
                    .get(choice)
                    .ok_or_else(outdated_form)?
                    .effect
                    .clone();
                match self.carry_out(effect, campaign) {
                    Ok(done) => done,
                    // The question covers the page, so it is where the reason can be read.
                    Err(error) => {
                        self.ask(Question::of_refusal(&refusal_for_forms(error)));
                        return Ok(Text::Empty);
                    }
                }
            }
            None => Text::Empty,
        };
        self.question = None;
        Ok(done)
    }

    pub(super) fn carry_out(
        &mut self,
        effect: Effect,
        campaign: &mut Campaign,
    ) -> Result<Text, Error> {
        Ok(match effect {
            Effect::Keep { mut draft, as_new } => {
                draft.conceal = self.draft().conceal.filter(|_| !as_new);
                self.start_from(draft, as_new, campaign)?;
                msg!("prepare-upload-opened", title = self.draft().kept_title())
            }
            Effect::Join(ships) => {
                let (draft, names) = self.draft().joined_by(ships);
                self.redraft(self.open_id(), draft, campaign)?;
                msg!("prepare-ships-added", ships = names, warnings = Text::Empty)
            }
            Effect::JoinPlayers(ships) => {
                let (draft, names) = self.draft().joined_by_players(ships);
                self.redraft(self.open_id(), draft, campaign)?;
                msg!("prepare-ships-added", ships = names, warnings = Text::Empty)
            }
            Effect::Replace(place, ships) => {
                let count = ships.len();
                let draft = self.draft().with_in_place(place, ships)?;
                let names = names_of(&draft.ships[place..place + count]);
                self.redraft(self.open_id(), draft, campaign)?;
                self.layout.move_ships();
                msg!("prepare-ships-added", ships = names, warnings = Text::Empty)
            }
            Effect::Oppose(ours, theirs) => {
                let names = names_of(&[&ours[..], &theirs[..]].concat());
                let draft = self.draft().taking(ours, true)?.taking(theirs, false)?;
                self.redraft(self.open_id(), draft, campaign)?;
                self.layout.move_ships();
                msg!("prepare-ships-added", ships = names, warnings = Text::Empty)
            }
            Effect::AddToCampaign(scenario) => {
                let names = upkeep::add_ships(campaign, &scenario, None, None)?;
                msg!(
                    "prepare-ships-added",
                    ships = Text::list(Joiner::And, names),
                    warnings = Text::Empty
                )
            }
            Effect::Edit(edit) => self.replace_value(edit, campaign)?,
            Effect::EditUnderRule(edit) => self.edit_under_rule(edit, campaign)?,
        })
    }
}
