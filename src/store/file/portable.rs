//! A campaign as bytes, which is how it is downloaded and opened from a page.

use std::time::Duration;

use rusqlite::backup::Backup;
use rusqlite::{Connection, MAIN_DB};

use super::{APPLICATION_ID, Access, Campaign, FORMAT};
use crate::scenario::Error;
use crate::text::{Text, msg};

/// Settings that say how this computer serves the table, and nothing about the campaign.
const HOST_SETTINGS: [&str; 3] = ["port", "lan", "address"];

impl Campaign {
    /// A campaign in memory, in the present format. `name` is what errors call it.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        let file = Text::verbatim(name);
        if bytes.is_empty() {
            return Err(Error::refused(msg!("campaign-empty", file)));
        }
        let foreign = Error::refused(msg!("campaign-foreign", file = &file));
        if bytes.get(68..72) != Some(APPLICATION_ID) {
            return Err(foreign);
        }
        let mut campaign = Self::in_memory()?;
        campaign.name = file;
        let loaded =
            campaign
                .connection()
                .deserialize_read_exact(MAIN_DB, bytes, bytes.len(), false);
        loaded.map_err(|error| campaign.failure(&error, false))?;
        let format = campaign.checked_format(Access::Write)?;
        // No campaign has these, and they would run a stranger's SQL.
        const PROGRAMS: &str = "SELECT name FROM sqlite_schema WHERE type IN ('trigger', 'view')";
        if !campaign.rows::<(String,)>(PROGRAMS, [])?.is_empty() {
            return Err(foreign);
        }
        if format != FORMAT {
            campaign.migrate()?;
        }
        Ok(campaign)
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        self.read(|db| Ok(copy_of(db)?.serialize(MAIN_DB)?.to_vec()))
    }

    /// A copy in memory that can change hands: it holds no secret link, and cannot open a port to the network.
    pub fn without_links(&self) -> Result<Self, Error> {
        let mut copy = Self::in_memory()?;
        copy.name = self.name.clone();
        copy.connection = self.read(|db| {
            let copy = copy_of(db)?;
            for key in HOST_SETTINGS {
                copy.execute("DELETE FROM settings WHERE key = ?1", [key])?;
            }
            // Deleted rows stay readable in a file until it is rebuilt.
            copy.execute_batch("DELETE FROM passes; PRAGMA temp_store = MEMORY; VACUUM")?;
            Ok(copy.into())
        })?;
        Ok(copy)
    }

    /// For a campaign that takes another's place at a running table, so that a restart finds it at the same address.
    pub fn take_host_settings_from(&mut self, other: &Self) -> Result<(), Error> {
        for key in HOST_SETTINGS {
            // A campaign may be left because its file has gone bad.
            let value = other.setting(key).ok().flatten();
            if value != self.setting(key)? {
                self.set_setting(key, &value.unwrap_or_default())?;
            }
        }
        Ok(())
    }
}

pub(super) fn copy_of(db: &Connection) -> rusqlite::Result<Connection> {
    let mut copy = Connection::open_in_memory()?;
    Backup::new(db, &mut copy)?.run_to_completion(i32::MAX, Duration::from_millis(10), None)?;
    Ok(copy)
}
