//! The campaigns that the Campaign page offers: those in the folder of the one that is served.

use std::path::{Path, PathBuf};

use super::output::file_name;
use crate::scenario::Error;
use crate::store::{Access, Campaign};
use crate::table::hosted::CampaignFiles;
use crate::text::msg;

/// In the user's own folder, this file names the campaign that was last on the table.
const LAST_USED: &str = "last-campaign.txt";

pub struct CampaignFolder {
    /// The campaign that the program was started with, which need not have the usual ending.
    first: PathBuf,
    current: String,
    is_users_own: bool,
}

fn is_campaign(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "campaign")
}

fn name_of(path: &Path) -> String {
    let name = if is_campaign(path) {
        path.file_stem()
    } else {
        path.file_name()
    };
    name.unwrap_or_default().to_string_lossy().into()
}

impl CampaignFolder {
    pub fn around(campaign: PathBuf) -> Self {
        Self {
            current: name_of(&campaign),
            first: campaign,
            is_users_own: false,
        }
    }

    /// Where this system keeps a user's data, at the campaign that was last used.
    pub fn users_own() -> Result<Self, Error> {
        let folders = directories::ProjectDirs::from("", "", "hardpoint")
            .ok_or_else(|| Error::Failed(msg!("cli-serve-no-home")))?;
        let folder = folders.data_dir();
        std::fs::create_dir_all(folder).map_err(|error| {
            Error::Failed(msg!(
                "cli-serve-cannot-make-folder",
                folder = file_name(folder),
                error = error.to_string()
            ))
        })?;
        let mut own = Self {
            is_users_own: true,
            ..Self::around(folder.join("default.campaign"))
        };
        let last = std::fs::read_to_string(folder.join(LAST_USED)).unwrap_or_default();
        if own.names().contains(&last) {
            own.current = last;
        }
        Ok(own)
    }

    pub fn current_path(&self) -> PathBuf {
        self.path_of(&self.current)
    }

    fn path_of(&self, name: &str) -> PathBuf {
        if name == name_of(&self.first) {
            self.first.clone()
        } else {
            self.first.with_file_name(format!("{name}.campaign"))
        }
    }

    fn path(&self) -> Option<PathBuf> {
        Some(std::path::absolute(&self.first).ok()?.parent()?.into())
    }
}

impl CampaignFiles for CampaignFolder {
    fn folder(&self) -> Option<String> {
        self.path().as_deref().map(file_name)
    }

    fn current(&self) -> &str {
        &self.current
    }

    fn names(&self) -> Vec<String> {
        let entries = self.path().and_then(|folder| folder.read_dir().ok());
        let paths = entries.into_iter().flatten().flatten();
        let mut names: Vec<String> = (paths.map(|entry| entry.path()))
            .filter(|path| is_campaign(path))
            .chain([self.first.clone()])
            .map(|path| name_of(&path))
            .filter(|name| self.path_of(name).is_file())
            .collect();
        names.sort();
        names.dedup();
        names
    }

    fn open(&self, name: &str) -> Result<Campaign, Error> {
        Campaign::open(&self.path_of(name), Access::Write)
    }

    fn add(&mut self, name: &str, campaign: &Campaign) -> Result<(), Error> {
        campaign.save_as(&self.path_of(name))
    }

    fn set_current(&mut self, name: &str) -> Result<(), Error> {
        if self.is_users_own {
            let path = self.first.with_file_name(LAST_USED);
            std::fs::write(&path, name).map_err(|error| {
                let (file, why) = (file_name(&path), error.to_string());
                Error::Failed(msg!("campaign-cannot-save", file, why))
            })?;
        }
        self.current = name.into();
        Ok(())
    }
}
