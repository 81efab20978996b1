//! Files that the referee hands to the table.

use super::{Answer, Hosted};
use crate::games::Scenario;
use crate::scenario::{Error, Sources};
use crate::table::upkeep;
use crate::text::{Joiner, Text, msg};

/// Reads one file, which may be large.
pub struct UploadJob(Sources);

pub struct Upload {
    scenario: Scenario,
    /// What was dropped or guessed.
    warnings: Vec<Text>,
}

impl UploadJob {
    pub fn run(self, name: &str, bytes: &[u8]) -> Result<Upload, Error> {
        let (scenario, warnings) = Scenario::from_any(name, bytes, &self.0)?;
        Ok(Upload {
            scenario,
            warnings: warnings.iter().map(Text::from).collect(),
        })
    }
}

impl Hosted {
    /// An upload can name no file: it is read with no folder to look in.
    pub fn upload_job(&self) -> Result<UploadJob, Error> {
        Ok(UploadJob(Sources {
            folder: None,
            campaign: Some(self.table.campaign().ship_keys()?),
        }))
    }

    pub fn upload_to_encounter(
        &mut self,
        Upload { scenario, warnings }: Upload,
    ) -> Result<Answer, Error> {
        self.table
            .with_campaign(|campaign| self.preparation.upload(&scenario, warnings, campaign))?;
        Ok(Answer::default())
    }

    pub fn upload_to_campaign(
        &mut self,
        Upload { scenario, warnings }: Upload,
    ) -> Result<Answer, Error> {
        let added = self
            .table
            .with_campaign(|campaign| upkeep::add_ships(campaign, &scenario, None, None))?;
        let ships = Text::list(Joiner::And, added);
        Ok(Answer::saying(msg!(
            "prepare-ships-added",
            ships,
            warnings = Text::list(Joiner::Lines, warnings)
        )))
    }
}
