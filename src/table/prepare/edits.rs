//! What each request of the Prepare page does to the encounters.

use serde_json::Value as Json;

use super::house_rule::EditUnderRule;
use super::question::{Choice, Effect, Question};
use super::request::ValueEdit;
use super::values::{self, Operation};
use super::wording::refusal_for_forms;
use super::{
    Draft, Preparation, PrepareRequest, ShipReading, Step, for_forms, refit, ship_readings,
};
use crate::games::{Scenario, game_called};
use crate::scenario::{Error, Field, Node, rows};
use crate::store::Campaign;
use crate::text::{Joiner, Text, msg};

/// More names than this are counted in a question.
const MOST_NAMED: usize = 8;

impl Preparation {
    /// Takes any request but `Start`, which is for [`Self::begin`]. Gives what its sender should be told.
    pub(in crate::table) fn edit(
        &mut self,
        request: PrepareRequest,
        campaign: &mut Campaign,
    ) -> Result<Text, Error> {
        self.take(request, campaign).map_err(refusal_for_forms)
    }

    fn take(&mut self, request: PrepareRequest, campaign: &mut Campaign) -> Result<Text, Error> {
        let mut draft = self.draft().clone();
        match request {
            PrepareRequest::Set(edit) => return self.replace_value(edit, campaign),
            PrepareRequest::Append(edit) => {
                return self.edit_value(edit, Operation::Append, campaign);
            }
            PrepareRequest::Answer { question, choice } => {
                return self.answer(question, choice, campaign);
            }
            PrepareRequest::Start { .. } => {}
            PrepareRequest::Example { name, as_new } => {
                self.start_example(&name, as_new, campaign)?
            }
            PrepareRequest::Blank {
                rules,
                as_new,
                layout,
            } => {
                self.layout.check(layout)?;
                self.start_from(
                    Draft::blank(game_called(&rules)?, campaign)?,
                    as_new,
                    campaign,
                )?;
            }
            PrepareRequest::Open { encounter } => self.open(encounter, campaign)?,
            PrepareRequest::Delete { encounter } => self.delete(encounter, campaign)?,
            PrepareRequest::Undo { layout } => {
                self.layout.check(layout)?;
                self.undo(campaign)?;
            }
            PrepareRequest::Conceal { conceal } => {
                draft.conceal = Some(conceal);
                self.change(self.encounters.with(self.open_id(), draft)?, campaign)?;
            }
            PrepareRequest::AddShip { from } => {
                let count = draft.ships.len();
                let mut place = draft.add_ship(&from, campaign)?;
                let is_players = draft.ships[place].players == Some(true);
                if let Some(starter) = draft.untouched_starter(is_players) {
                    draft.remove_ship(starter)?;
                    place -= usize::from(starter < place);
                }
                self.redraft(self.open_id(), draft, campaign)?;
                if place < count {
                    self.layout.move_ships();
                }
                self.added_ship = Some(place);
            }
            PrepareRequest::Fly { kept } => {
                draft.fly(&campaign.ship(&kept)?)?;
                self.rearrange(draft, campaign)?;
            }
            PrepareRequest::Reclass {
                ship,
                class,
                layout,
            } => {
                self.layout.check(layout)?;
                draft.reclass(ship, class)?;
                self.rearrange(draft, campaign)?;
            }
            PrepareRequest::RemoveShip { ship, layout } => {
                self.layout.check(layout)?;
                let is_lost = draft.lost_ships(campaign).contains(&ship);
                draft.remove_ship(ship)?;
                // Unchecked, or two ships that have left the campaign would each bar the other's removal.
                if !is_lost {
                    draft.scenario(campaign)?;
                }
                self.change(self.encounters.with(self.open_id(), draft)?, campaign)?;
                self.layout.move_ships();
            }
            PrepareRequest::Accept { suggestion, answer } => {
                self.rearrange(
                    self.with_suggestion(suggestion, answer, campaign)?,
                    campaign,
                )?;
            }
            PrepareRequest::Edition { edition } => self.offer_edition(&edition, campaign)?,
            PrepareRequest::TakeOriginals => {
                let copies = draft.copies(&draft.scenario(campaign)?, campaign);
                self.rearrange(
                    draft.with_originals(|place| copies.contains(&place), campaign)?,
                    campaign,
                )?;
            }
        }
        Ok(Text::Empty)
    }

    /// For a change after which the open encounter's rows may be in other places.
    fn rearrange(&mut self, draft: Draft, campaign: &mut Campaign) -> Result<(), Error> {
        self.redraft(self.open_id(), draft, campaign)?;
        self.layout.move_ships();
        Ok(())
    }

    fn draft_of(&self, id: i64) -> Result<&Draft, Error> {
        self.encounters.get(id).ok_or_else(values::outdated_form)
    }

    /// An example that is kept already, unchanged, is not kept twice.
    fn start_example(
        &mut self,
        name: &str,
        as_new: bool,
        campaign: &mut Campaign,
    ) -> Result<(), Error> {
        let example = Draft::example(name)?;
        let twin = self
            .encounters()
            .find(|(_, kept)| kept.title == example.title && kept.to_keys() == example.to_keys());
        match twin.map(|(id, _)| id).filter(|_| as_new) {
            Some(id) => self.open(id, campaign),
            None => self.start_from(example, as_new, campaign),
        }
    }

    pub(super) fn start_from(
        &mut self,
        draft: Draft,
        as_new: bool,
        campaign: &mut Campaign,
    ) -> Result<(), Error> {
        draft.scenario(campaign)?;
        let changed = if as_new {
            self.encounters.with_new(draft)
        } else {
            self.encounters.with(self.open_id(), draft)
        };
        self.change(changed?, campaign)?;
        self.fairness = None;
        self.layout.move_ships();
        Ok(())
    }

    pub(super) fn open(&mut self, id: i64, campaign: &mut Campaign) -> Result<(), Error> {
        self.draft_of(id)?;
        self.save(self.encounters.opening(id)?, campaign)?;
        self.layout.move_ships();
        Ok(())
    }

    fn delete(&mut self, id: i64, campaign: &mut Campaign) -> Result<(), Error> {
        self.draft_of(id)?;
        self.change(self.encounters.without(id)?, campaign)?;
        self.fairness = None;
        self.layout.move_ships();
        Ok(())
    }

    pub(super) fn replace_value(
        &mut self,
        edit: ValueEdit,
        campaign: &mut Campaign,
    ) -> Result<Text, Error> {
        let moves_rows = edit.moves_rows();
        let done = self.edit_value(edit, Operation::Replace, campaign)?;
        if moves_rows {
            self.layout.move_items();
        }
        Ok(done)
    }

    pub(super) fn edit_value(
        &mut self,
        edit: ValueEdit,
        operation: Operation,
        campaign: &mut Campaign,
    ) -> Result<Text, Error> {
        self.layout.check_field(&edit.path, edit.layout)?;
        let id = edit.encounter.unwrap_or(self.open_id());
        let mut draft = self.draft_of(id)?.clone();
        let before = draft.scenario(campaign)?;
        let Some(place) = edit.ship else {
            let (field, value) = draft.edited_setting(&before, &edit, operation)?;
            draft.set(field, value.as_ref())?;
            if self.encounters.is_taken(&draft.kept_title(), id) {
                return Err(msg!("prepare-title-taken", title = draft.kept_title()).into());
            }
            return self.redraft(id, draft, campaign).map(|()| Text::Empty);
        };
        let reading = reading_of(&before, place)?;
        let change = draft.edited_ship(&reading, &edit, operation)?;
        let refitted = draft
            .ship_refitted_by(place, change.field)
            .map(String::from);
        let may_replace_people = draft.has_named_crew(place) && draft.stands_for_crew(change.field);
        for (field, value) in &change.assignments {
            draft.ship_mut(place)?.set(field, value.as_ref())?;
        }
        let after = match draft.scenario(campaign) {
            Ok(after) => after,
            Err(refusal) => {
                let lacking = edit.ask.then(|| draft.lacking_rule(&before, campaign));
                let Some(rule) = lacking.flatten() else {
                    return Err(refusal);
                };
                let edit = EditUnderRule {
                    rule,
                    edit,
                    operation,
                };
                self.ask(edit.question(refusal));
                return Ok(Text::Empty);
            }
        };
        if edit.ask && may_replace_people {
            let replaced = people_gone(&reading, &reading_of(&after, place)?);
            if !replaced.is_empty() {
                self.ask(crew_question(edit, &replaced));
                return Ok(Text::Empty);
            }
        }
        match refitted {
            Some(ship) => {
                let number = refit::refit(campaign, &ship, &change, &after)?;
                self.remember_step(number.map(Step::Refit));
            }
            None => self.change(self.encounters.with(id, draft)?, campaign)?,
        }
        let known = before.warnings();
        let mut warnings = after.warnings();
        warnings.retain(|warning| !known.contains(warning));
        let warnings = warnings.iter().map(|warning| for_forms(warning.message()));
        Ok(Text::list(
            Joiner::Lines,
            change.notes.into_iter().chain(warnings),
        ))
    }

    /// A ship that is not changed stays as it was, and so goes on following its class or the campaign.
    fn with_suggestion(
        &self,
        number: usize,
        answer: Option<u64>,
        campaign: &Campaign,
    ) -> Result<Draft, Error> {
        let fairness = self.fairness().filter(|fairness| {
            !self.has_outdated(fairness, campaign)
                && answer.is_none_or(|answer| answer == fairness.number)
        });
        let found =
            fairness.and_then(|fairness| Some((fairness, fairness.suggestions().nth(number)?)));
        let (fairness, suggestion) = found.ok_or_else(|| msg!("prepare-suggestion-outdated"))?;
        let open = self.draft();
        let before: Vec<Json> = fairness.fought.ships.iter().map(Node::to_json).collect();
        let mut draft = Draft {
            title: open.title.clone(),
            conceal: open.conceal,
            ..Draft::read(&suggestion.document.tree())?
        };
        for (ship, after) in draft
            .ships
            .iter_mut()
            .zip(suggestion.document.ships.iter().map(Node::to_json))
        {
            let mut known = open.ships.iter().zip(&before);
            match known.find(|(_, before)| {
                before["name"] == after["name"] && (after["name"].is_string() || **before == after)
            }) {
                Some((unchanged, before)) if *before == after => *ship = unchanged.clone(),
                Some((changed, _)) => ship.hidden = changed.hidden,
                None => {}
            }
        }
        Ok(draft)
    }
}

impl Draft {
    /// The people of a stock ship are nobody in particular.
    fn has_named_crew(&self, place: usize) -> bool {
        self.ships
            .get(place)
            .is_some_and(|ship| ship.campaign_ship().is_some() || ship.keys.contains_key("crew"))
    }

    /// Whether a key gives people by their numbers alone.
    fn stands_for_crew(&self, field: &Field) -> bool {
        Field::find(self.game.ship_fields, "crew")
            .is_some_and(|crew| crew.displaces.contains(&field.key))
    }
}

fn reading_of(scenario: &Scenario, place: usize) -> Result<ShipReading, Error> {
    ship_readings(scenario)
        .into_iter()
        .nth(place)
        .ok_or_else(values::outdated_form)
}

fn people_gone(before: &ShipReading, after: &ShipReading) -> Vec<Text> {
    // Those who were given by numbers already are not lost to other numbers.
    let is_listed = |person: &&Json| {
        rows(&before.resolved["crew"])
            .iter()
            .any(|listed| listed["name"] == person["name"])
    };
    let people = rows(&before.form["crew"]).iter().filter(is_listed);
    let gone = people.filter(|person| !rows(&after.form["crew"]).contains(person));
    gone.filter_map(|person| person["name"].as_str())
        .map(Text::verbatim)
        .collect()
}

fn crew_question(edit: ValueEdit, replaced: &[Text]) -> Question {
    let more = replaced.len().saturating_sub(MOST_NAMED);
    let names = replaced.iter().take(MOST_NAMED).cloned();
    let people = Text::list(
        Joiner::And,
        names.chain((more > 0).then(|| msg!("prepare-crew-more", count = more))),
    );
    Question {
        heading: msg!("prepare-crew-heading"),
        about: vec![msg!("prepare-crew-replaced", people)],
        choices: vec![Choice {
            label: msg!("prepare-crew-replace"),
            effect: Effect::Edit(ValueEdit { ask: false, ..edit }),
        }],
        ..Question::default()
    }
}
