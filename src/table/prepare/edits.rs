//! What each request of the Prepare page does to the encounters.

use serde_json::Value as Json;

use super::request::ValueEdit;
use super::{Draft, Preparation, PrepareRequest, values};
use crate::games::{Scenario, game_called};
use crate::scenario::{Error, Node};
use crate::store::Campaign;
use crate::table::upkeep;
use crate::text::{Text, msg};

impl Preparation {
    /// Takes any request but `Start`, which is for [`Self::begin`].
    pub(in crate::table) fn edit(
        &mut self,
        request: PrepareRequest,
        campaign: &mut Campaign,
    ) -> Result<(), Error> {
        let mut draft = self.draft().clone();
        let mut added_ship = None;
        match request {
            PrepareRequest::Example { name, as_new } => {
                return self.start_example(&name, as_new, campaign);
            }
            PrepareRequest::Blank { rules, as_new } => {
                return self.start_from(
                    Draft::blank(game_called(&rules)?, campaign)?,
                    as_new,
                    campaign,
                );
            }
            PrepareRequest::Open { encounter } => return self.open(encounter, campaign),
            PrepareRequest::Delete { encounter } => return self.delete(encounter, campaign),
            PrepareRequest::Undo => return self.undo(campaign),
            PrepareRequest::Set(edit) => return self.edit_value(edit, values::replace, campaign),
            PrepareRequest::Append(edit) => return self.edit_value(edit, values::append, campaign),
            PrepareRequest::Start { .. } => return Ok(()),
            PrepareRequest::AddShip { from } => added_ship = Some(draft.add_ship(&from, campaign)?),
            PrepareRequest::Reclass { ship, class } => draft.reclass(ship, class)?,
            PrepareRequest::RemoveShip { ship } => {
                let is_lost = draft.lost_ships(campaign).contains(&ship);
                draft.remove_ship(ship)?;
                // Unchecked, or two ships that have left the campaign would each bar the other's removal.
                if is_lost {
                    return self.change(self.encounters.with(self.open_id(), draft)?, campaign);
                }
            }
            PrepareRequest::Accept { suggestion } => draft = self.with_suggestion(suggestion)?,
            PrepareRequest::TakeOriginals => {
                let copies = draft.copies(&draft.scenario(campaign)?, campaign);
                draft = draft.with_originals(|place| copies.contains(&place), campaign)?;
            }
        }
        self.redraft(self.open_id(), draft, campaign)?;
        self.added_ship = added_ship;
        Ok(())
    }

    /// Ships with no sides of their own join the open encounter. A scenario replaces it if it has the same title, and
    /// is otherwise kept beside it.
    pub(in crate::table) fn upload(
        &mut self,
        upload: &Scenario,
        notes: Vec<Text>,
        campaign: &mut Campaign,
    ) -> Result<(), Error> {
        let uploaded = Draft::read(&upload.document.tree())?;
        let mut draft = self.draft().clone();
        if uploaded.game == draft.game && uploaded.ships.iter().all(|ship| ship.side.is_none()) {
            uploaded
                .ships
                .into_iter()
                .for_each(|ship| draft.add_enemy(ship));
            self.redraft(self.open_id(), draft, campaign)?;
        } else {
            let as_new = uploaded.title != draft.title;
            self.start_from(uploaded, as_new, campaign)?;
        }
        self.notes = notes;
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

    fn start_from(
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
        Ok(())
    }

    fn open(&mut self, id: i64, campaign: &mut Campaign) -> Result<(), Error> {
        self.draft_of(id)?;
        self.save(self.encounters.opening(id)?, campaign).map(drop)
    }

    fn delete(&mut self, id: i64, campaign: &mut Campaign) -> Result<(), Error> {
        self.draft_of(id)?;
        self.change(self.encounters.without(id)?, campaign)?;
        self.fairness = None;
        Ok(())
    }

    fn edit_value(
        &mut self,
        edit: ValueEdit,
        change: fn(&mut Json, Json),
        campaign: &mut Campaign,
    ) -> Result<(), Error> {
        let id = edit.encounter.unwrap_or(self.open_id());
        let before = self.draft_of(id)?;
        let mut draft = before.clone();
        let (field, value) = before.edited_value(&edit, change, campaign)?;
        let Some(place) = edit.ship else {
            draft.set(field, value.as_ref())?;
            if self.encounters.is_taken(&draft.kept_title(), id) {
                return Err(Error::refused(msg!(
                    "prepare-title-taken",
                    title = draft.kept_title()
                )));
            }
            return self.redraft(id, draft, campaign);
        };
        draft.ship_mut(place)?.set(field, value.as_ref())?;
        // A change to a campaign's ship is made in the campaign. Kept in the draft, it would override later upkeep.
        let Some(ship) = before.ship_refitted_by(place, field) else {
            return self.redraft(id, draft, campaign);
        };
        draft.scenario(campaign)?;
        let value: Node = value.ok_or_else(|| Error::refused(msg!("prepare-refit-needs-value")))?;
        upkeep::set_in_ship(campaign, ship, field.key, &value)?;
        self.count_change();
        Ok(())
    }

    /// A ship that is not changed stays as it was, and so goes on following its class or the campaign.
    fn with_suggestion(&self, number: usize) -> Result<Draft, Error> {
        let fairness = self
            .fairness()
            .filter(|fairness| !self.has_outdated(fairness));
        let found =
            fairness.and_then(|fairness| Some((fairness, fairness.suggestions().nth(number)?)));
        let (fairness, suggestion) =
            found.ok_or_else(|| Error::refused(msg!("prepare-suggestion-outdated")))?;
        let before: Vec<Json> = fairness.document.ships.iter().map(Node::to_json).collect();
        let mut draft = Draft::read(&suggestion.document.tree())?;
        for (ship, after) in draft
            .ships
            .iter_mut()
            .zip(suggestion.document.ships.iter().map(Node::to_json))
        {
            if let Some((unchanged, _)) = self
                .draft()
                .ships
                .iter()
                .zip(&before)
                .find(|(_, before)| **before == after)
            {
                *ship = unchanged.clone();
            }
        }
        Ok(draft)
    }
}
