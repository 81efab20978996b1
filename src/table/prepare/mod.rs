//! Preparing encounters. Each is a valid scenario when it is saved: an edit that would break it is refused.

mod draft;
mod edition;
mod edits;
mod encounters;
mod house_rule;
mod layout;
mod link;
mod offers;
mod pasted;
mod preview;
mod question;
mod reading;
mod refit;
mod request;
mod roster;
mod stock;
mod stored;
#[cfg(test)]
mod tests;
mod understood;
mod upload;
mod values;
mod wording;

use std::collections::VecDeque;

pub use self::draft::{Draft, DraftShip, ShipSource};
pub use self::edition::edition_label;
use self::encounters::Encounters;
pub use self::layout::Layout;
pub use self::link::link_to;
pub use self::preview::{opening, preview};
pub use self::question::Question;
pub use self::reading::{ShipReading, all_settings, ship_readings};
pub use self::request::PrepareRequest;
pub use self::roster::with_campaign_ships;
pub use self::stock::{StockShip, stock_ships};
pub use self::upload::Upload;
pub use self::wording::{for_forms, refusal_for_forms};

use super::fairness::{Fairness, FairnessJob, FairnessRequest};
use super::{Command, Table, Viewer};
use crate::games::Scenario;
use crate::scenario::{Document, Error, UploadedFile};
use crate::store::Campaign;
use crate::text::{Text, msg};

const MOST_UNDONE: usize = 50;

/// The titles of a campaign's prepared encounters, oldest first.
pub fn titles(campaign: &Campaign) -> Result<Vec<String>, Error> {
    Ok(Encounters::load(campaign)?
        .iter()
        .map(|(_, draft)| draft.kept_title())
        .collect())
}

/// A prepared encounter, with the campaign's ships as they now stand.
pub fn scenario_titled(campaign: &Campaign, typed: &str) -> Result<Scenario, Error> {
    Encounters::load(campaign)?
        .titled(typed)?
        .1
        .scenario(campaign)
}

/// Begins a prepared encounter's battle, and gives the warnings of [`Table::begin`].
pub fn begin_titled(table: &mut Table, typed: &str, seed: u64) -> Result<Vec<Text>, Error> {
    let encounters = Encounters::load(table.campaign())?;
    let (id, draft) = encounters.titled(typed)?;
    let (warnings, afterwards) = begin(draft, table, seed)?;
    table.with_campaign(|campaign| encounters.with(id, afterwards)?.save(&encounters, campaign))?;
    Ok(warnings)
}

/// Also gives the draft to keep. What it said of the players' ships is now in the campaign, and must not override what
/// happens to them from here on.
fn begin(draft: &Draft, table: &mut Table, seed: u64) -> Result<(Vec<Text>, Draft), Error> {
    let scenario = draft.scenario(table.campaign())?;
    let copies = draft.copies(&scenario, table.campaign());
    let warnings = table.begin(&scenario, seed, true)?;
    Ok((
        warnings,
        draft.with_originals(|place| !copies.contains(&place), table.campaign())?,
    ))
}

/// Something that Undo can take back.
enum Step {
    /// What the encounters were before a change.
    Edit(Encounters),
    /// The number of a change to one of the campaign's ships.
    Refit(i64),
}

/// The encounters, and what a host remembers about them for as long as it runs.
pub struct Preparation {
    encounters: Encounters,
    /// The latest last.
    earlier: VecDeque<Step>,
    layout: Layout,
    question: Option<Question>,
    /// How many questions have been asked, of the referee or about fairness.
    asked: u64,
    /// The ship files that were uploaded, the latest first.
    ship_files: Vec<UploadedFile>,
    fairness: Option<Fairness>,
    /// What an upload that did not ask first has dropped or guessed.
    pub notes: Vec<Text>,
    /// The place of the ship that the last change added.
    pub added_ship: Option<usize>,
}

impl Preparation {
    pub(super) fn load(campaign: &Campaign) -> Result<Self, Error> {
        Ok(Self {
            encounters: Encounters::load(campaign)?,
            earlier: VecDeque::new(),
            layout: Layout::default(),
            question: None,
            asked: 0,
            ship_files: Vec::new(),
            fairness: None,
            notes: Vec::new(),
            added_ship: None,
        })
    }

    /// Each encounter that is kept, with its id. The example that a new campaign shows is not kept
    /// until it is changed.
    pub fn encounters(&self) -> impl Iterator<Item = (i64, &Draft)> {
        self.encounters.iter()
    }

    pub fn open_id(&self) -> i64 {
        self.encounters.open_id()
    }

    /// The open encounter.
    pub fn draft(&self) -> &Draft {
        self.encounters.open_draft()
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// The last answer to "is it fair?", if that was asked of the open encounter.
    pub fn fairness(&self) -> Option<&Fairness> {
        self.fairness
            .as_ref()
            .filter(|fairness| fairness.encounter == self.open_id())
    }

    /// Whether the encounter, with the campaign's ships as they now stand, is other than the one that was answered for.
    pub fn has_outdated(&self, fairness: &Fairness, campaign: &Campaign) -> bool {
        let substance = |document: &Document| {
            let mut tree = document.tree();
            tree.remove("title");
            tree.to_json()
        };
        let now = self.draft().scenario(campaign);
        !now.is_ok_and(|now| substance(&now.document) == substance(&fairness.asked_about))
    }

    pub(super) fn keep_fairness(&mut self, fairness: Fairness) {
        self.asked += 1;
        self.fairness = Some(Fairness {
            number: self.asked,
            ..fairness
        });
    }

    pub(super) fn fairness_job(
        &self,
        table: &Table,
        request: &FairnessRequest,
        seed: u64,
    ) -> Result<FairnessJob, Error> {
        Ok(FairnessJob {
            encounter: self.open_id(),
            scenario: self.draft().scenario(table.campaign())?,
            goal: request.goal()?,
            seed,
            platform: table.platform(),
        })
    }

    /// Begins the open encounter's battle. The encounter is kept, to be fought again.
    pub(super) fn begin(
        &mut self,
        table: &mut Table,
        seed: u64,
        conceal: bool,
    ) -> Result<Vec<Text>, Error> {
        if self
            .question()
            .is_some_and(|question| !question.choices.is_empty())
        {
            return Err(msg!("prepare-question-waits").into());
        }
        let (warnings, afterwards) = begin(self.draft(), table, seed)?;
        if table.conceals() != conceal {
            table.submit(
                &Viewer::Referee,
                &Command::Table {
                    pace: None,
                    conceal: Some(conceal),
                    advice: None,
                },
            )?;
        }
        table.with_campaign(|campaign| self.redraft(self.open_id(), afterwards, campaign))?;
        self.earlier.clear();
        self.layout.move_ships();
        Ok(warnings.iter().map(for_forms).collect())
    }

    /// It opens the encounter in which the change was made. What comes back is not checked, or a ship that has left the
    /// campaign since would bar the way to what came before.
    fn undo(&mut self, campaign: &mut Campaign) -> Result<(), Error> {
        let last = self
            .earlier
            .back()
            .ok_or_else(|| Error::refused(msg!("prepare-nothing-to-undo")))?;
        let undone = match last {
            Step::Edit(encounters) => {
                self.save(encounters.clone(), campaign)?;
                Ok(())
            }
            // One that later upkeep has overtaken is refused once, and must not bar the way either.
            Step::Refit(number) => campaign.undo_change(Some(*number)).map(drop),
        };
        self.earlier.pop_back();
        self.layout.move_ships();
        undone
    }

    /// Puts a draft in the place of an encounter's, if it is valid.
    fn redraft(&mut self, id: i64, draft: Draft, campaign: &mut Campaign) -> Result<(), Error> {
        draft.scenario(campaign)?;
        self.change(self.encounters.with(id, draft)?, campaign)
    }

    /// Saves a change that Undo can take back.
    fn change(&mut self, encounters: Encounters, campaign: &mut Campaign) -> Result<(), Error> {
        let before = self.save(encounters, campaign)?;
        self.remember_step(Some(Step::Edit(before)));
        Ok(())
    }

    fn remember_step(&mut self, step: Option<Step>) {
        self.earlier.extend(step);
        if self.earlier.len() > MOST_UNDONE {
            self.earlier.pop_front();
        }
    }

    /// Gives the encounters as they were. If the file cannot be written, nothing has changed.
    fn save(
        &mut self,
        encounters: Encounters,
        campaign: &mut Campaign,
    ) -> Result<Encounters, Error> {
        encounters.save(&self.encounters, campaign)?;
        self.notes.clear();
        self.question = None;
        self.added_ship = None;
        Ok(std::mem::replace(&mut self.encounters, encounters))
    }
}
