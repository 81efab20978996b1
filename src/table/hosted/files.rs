//! The referee's campaigns: downloading the one on the table, and putting another there.

use serde::Deserialize;

use super::{Answer, Go, Hosted};
use crate::scenario::Error;
use crate::store::Campaign;
use crate::table::Table;
use crate::table::seats::{Pass, Role};
use crate::text::{msg, printable};

/// With its endings, a name of this many characters in any script fits every file system.
const LONGEST_NAME: usize = 50;

/// Where a shell keeps campaigns. A name has no folder and no ending.
pub trait CampaignFiles: Send + Sync {
    /// The folder that holds them, if a person could look there.
    fn folder(&self) -> Option<String>;
    /// The one that is on the table.
    fn current(&self) -> &str;
    /// All of them, in any order.
    fn names(&self) -> Vec<String>;
    /// For writing. It is one of `names`, and not the current one.
    fn open(&self, name: &str) -> Result<Campaign, Error>;
    /// Keeps a copy under a name that none has.
    fn add(&mut self, name: &str, campaign: &Campaign) -> Result<(), Error>;
    fn set_current(&mut self, name: &str) -> Result<(), Error>;
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum FilesRequest {
    Switch {
        name: String,
    },
    New {
        #[serde(default)]
        name: String,
    },
}

impl Hosted {
    pub fn set_files(&mut self, files: Box<dyn CampaignFiles>) {
        self.files = Some(files);
    }

    pub fn files(&self) -> Option<&dyn CampaignFiles> {
        self.files.as_deref()
    }

    fn files_mut(&mut self) -> Result<&mut Box<dyn CampaignFiles>, Error> {
        (self.files.as_mut()).ok_or_else(|| Error::refused(msg!("server-files-none")))
    }

    /// A request that was let in before a switch must not act on the campaign that came after it.
    pub fn check_pass(&self, pass: &Pass) -> Result<(), Error> {
        match self.passes.find(&pass.token) {
            Some(_) => Ok(()),
            None => Err(Error::refused(msg!("page-link-gone"))),
        }
    }

    /// A name for the file, and its bytes.
    pub fn campaign_file(&self) -> Result<(String, Vec<u8>), Error> {
        let name = self.files().map_or("hardpoint", |files| files.current());
        let bytes = self.table.campaign().without_links()?.to_bytes()?;
        Ok((format!("{name}.campaign"), bytes))
    }

    pub fn choose_campaign(&mut self, request: FilesRequest) -> Result<Answer, Error> {
        let files = self.files_mut()?;
        match request {
            FilesRequest::Switch { name } if files.names().contains(&name) => self.switch_to(&name),
            FilesRequest::Switch { name } => Err(Error::refused(msg!(
                "server-files-missing",
                name = printable(&name)
            ))),
            FilesRequest::New { name } => {
                let name = fit_for_a_file(&name).ok_or_else(|| msg!("server-files-needs-name"))?;
                if is_taken(&name, &files.names()) {
                    return Err(Error::refused(msg!("server-files-taken", name)));
                }
                files.add(&name, &Campaign::in_memory()?)?;
                self.switch_to(&name)
            }
        }
    }

    /// The file is kept beside the others, under a name of its own, and only once a table has sat down at it in memory.
    pub fn open_campaign_file(&mut self, file: &str, bytes: &[u8]) -> Result<Answer, Error> {
        let campaign = Campaign::from_bytes(file, bytes)?.without_links()?;
        campaign.ships()?;
        let tried = Self::new(Table::new(campaign, self.table.platform())?, None)?;
        let files = self.files_mut()?;
        let wanted = fit_for_a_file(file).unwrap_or_else(|| "hardpoint".into());
        let name = free_name(&wanted, &files.names());
        files.add(&name, tried.table.campaign())?;
        self.switch_to(&name)
    }

    /// If anything fails, the table stays where it is.
    fn switch_to(&mut self, name: &str) -> Result<Answer, Error> {
        if self.files_mut()?.current() != name {
            let campaign = self.files_mut()?.open(name)?;
            let mut next = Self::new(Table::new(campaign, self.table.platform())?, self.seed)?;
            let left = self.table.campaign();
            (next.table).with_campaign(|campaign| campaign.take_host_settings_from(left))?;
            self.files_mut()?.set_current(name)?;
            next.files = self.files.take();
            *self = next;
        }
        Ok(Answer {
            done: self.table.campaign().migration_notice(),
            go: Some(Go::Campaign {
                token: self.passes.token_of(Role::Referee).into(),
            }),
        })
    }
}

/// A name that every system takes for one visible file, so that a folder of campaigns can move between them.
fn fit_for_a_file(wanted: &str) -> Option<String> {
    let wanted = printable(wanted.trim());
    let is_barred = |letter: char| r#"<>:"/\|?*"#.contains(letter);
    let name = (wanted.strip_suffix(".campaign").unwrap_or(&wanted)).replace(is_barred, " ");
    let name = name.trim_start_matches(['.', ' ']).split_whitespace();
    let name: String = (name.collect::<Vec<_>>().join(" ").chars())
        .take(LONGEST_NAME)
        .collect();
    let name = name.trim_end_matches(['.', ' ']);
    let stem = name.split('.').next()?.trim_end().to_lowercase();
    let is_windows_device = ["con", "prn", "aux", "nul"].contains(&stem.as_str())
        || ["com", "lpt"].iter().any(|port| {
            (stem.strip_prefix(port)).is_some_and(|number| number.parse::<u8>().is_ok())
        });
    (!name.is_empty()).then(|| format!("{}{name}", if is_windows_device { "_" } else { "" }))
}

/// Windows and macOS take names that differ only in case for the same file.
fn is_taken(name: &str, names: &[String]) -> bool {
    let name = name.to_lowercase();
    names.iter().any(|taken| taken.to_lowercase() == name)
}

fn free_name(wanted: &str, names: &[String]) -> String {
    let mut name = wanted.to_string();
    let mut number = 1;
    while is_taken(&name, names) {
        number += 1;
        name = format!("{wanted} {number}");
    }
    name
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_in_its_folder_and_suits_every_system() {
        for (wanted, name) in [
            ("Größere Beute.campaign", Some("Größere Beute")),
            ("../../up", Some("up")),
            (r"C:\games\one: two?", Some("C games one two")),
            ("  trailing. ", Some("trailing")),
            ("CON", Some("_CON")),
            ("lpt1.old", Some("_lpt1.old")),
            ("convoy", Some("convoy")),
            (".campaign", None),
            ("/", None),
        ] {
            assert_eq!(fit_for_a_file(wanted).as_deref(), name, "{wanted}");
        }
        assert_eq!(fit_for_a_file(&"ß".repeat(300)), Some("ß".repeat(50)));
    }

    #[test]
    fn a_name_that_is_taken_in_any_case_gets_a_number() {
        let names = ["Ärger", "ärger 2"].map(String::from);
        assert_eq!(free_name("ÄRGER", &names), "ÄRGER 3");
        assert_eq!(free_name("Freitag", &names), "Freitag");
    }
}
