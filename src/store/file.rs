//! Opening a campaign file safely, and reading and writing its records.

mod portable;

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rusqlite::{
    Connection, ErrorCode, OpenFlags, OptionalExtension, Transaction, TransactionBehavior,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::formats::{FORMAT, keep_copy, migrate};
use super::lock::{Lock, beside, cannot_write_beside, write_whole};
use super::stamp::{Stamp, displaced};
use crate::scenario::Error;
use crate::text::{Text, msg};

/// SQLite's `application_id` in every campaign file.
const APPLICATION_ID: &[u8] = b"HdPt";
const MOST_UNPACKED: usize = 512 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Works beside a table that is running, and leaves a file of an older format as it is.
    Read,
    Write,
    /// As `Write`, making the file if there is none.
    Create,
}

pub struct Campaign {
    /// Behind a lock, so that several threads can draw screens from one campaign.
    connection: Mutex<Connection>,
    name: Text,
    migration_notice: Option<Text>,
    /// As this writer last left it. A reader has none, and nor has a campaign in memory.
    stamp: Option<Stamp>,
    /// Dropped after the connection.
    _lock: Option<Lock>,
}

/// The start of a file, which is all that is read of one that proves not to be ours.
fn header(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut header = Vec::new();
    File::open(path)?
        .take(100)
        .read_to_end(&mut header)
        .map(|_| header)
}

impl Campaign {
    /// Whether a file is a database at all, and so meant as a campaign and not as a scenario.
    pub fn is_database(path: &Path) -> bool {
        path.is_file() && header(path).is_ok_and(|header| header.starts_with(b"SQLite format 3\0"))
    }

    /// A campaign that lasts as long as the program.
    pub fn in_memory() -> Result<Self, Error> {
        let connection = Connection::open_in_memory()
            .map_err(|error| Error::Failed(Text::verbatim(error.to_string())))?;
        let mut campaign = Self {
            connection: connection.into(),
            name: msg!("campaign-unnamed"),
            migration_notice: None,
            stamp: None,
            _lock: None,
        };
        campaign.migrate().map(|()| campaign)
    }

    /// Whether a file holds nothing yet, as when the program was killed while it created it.
    pub fn is_blank(path: &Path) -> bool {
        let tables = Self::connect(path, Access::Read).and_then(|campaign| campaign.table_count());
        tables.is_ok_and(|tables| tables == 0)
    }

    pub fn open(path: &Path, access: Access) -> Result<Self, Error> {
        let mut campaign = Self::connect(path, access)?;
        let format = campaign.checked_format(access)?;
        // A commit ends by deleting the journal. Unless the folder is then synced too, a power cut can bring it back.
        campaign
            .read(|db| db.execute_batch("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON"))?;
        match format {
            FORMAT => {}
            0 => campaign.migrate()?,
            _ if access == Access::Read => campaign.migrate_in_memory()?,
            older => campaign.migrate_file(path, older)?,
        }
        if access != Access::Read {
            campaign.stamp = Some(campaign.read(Stamp::read)?);
        }
        Ok(campaign)
    }

    fn connect(path: &Path, access: Access) -> Result<Self, Error> {
        let file = Text::verbatim(path.to_string_lossy());
        match header(path) {
            Err(error)
                if error.kind() == std::io::ErrorKind::NotFound && access == Access::Create => {}
            Err(error) => {
                return Err(Error::refused(msg!(
                    "campaign-cannot-read",
                    file,
                    why = error.to_string()
                )));
            }
            Ok(header) if header.is_empty() || header.get(68..72) == Some(APPLICATION_ID) => {}
            // A power cut during the first transaction, which SQLite will roll back.
            Ok(header)
                if header.iter().all(|&byte| byte == 0) && beside(path, "-journal").exists() => {}
            Ok(_) => return Err(Error::refused(msg!("campaign-foreign", file))),
        }
        let lock = (access != Access::Read)
            .then(|| Lock::take(path))
            .transpose()?;
        // Even a reader may have to roll back what a killed writer left half done.
        let mut flags = OpenFlags::SQLITE_OPEN_READ_WRITE;
        flags.set(OpenFlags::SQLITE_OPEN_CREATE, access == Access::Create);
        // A leading "./" keeps SQLite from taking a name such as ":memory:" for anything but a file.
        let connection =
            Connection::open_with_flags(Path::new(".").join(path), flags).map_err(|error| {
                Error::Failed(msg!(
                    "campaign-cannot-open",
                    file = &file,
                    why = error.to_string()
                ))
            })?;
        Ok(Self {
            connection: connection.into(),
            name: file,
            migration_notice: None,
            stamp: None,
            _lock: lock,
        })
    }

    /// Wording an error takes it again, so it is given back before that.
    fn connection(&self) -> MutexGuard<'_, Connection> {
        self.connection
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    fn table_count(&self) -> Result<i32, Error> {
        self.read(|db| db.query_row("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0)))
    }

    /// 0 for a file that is yet to be made a campaign.
    fn checked_format(&self, access: Access) -> Result<i32, Error> {
        let format: i32 =
            self.read(|db| db.pragma_query_value(None, "user_version", |row| row.get(0)))?;
        let tables = self.table_count()?;
        let file = &self.name;
        match format {
            0 if tables == 0 && access == Access::Create => Ok(0),
            ..=0 => Err(Error::refused(msg!("campaign-empty", file))),
            1..=FORMAT => {
                let verdict: String =
                    self.read(|db| db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0)))?;
                let cause = Text::verbatim(verdict.lines().last().unwrap_or_default());
                if verdict == "ok" {
                    Ok(format)
                } else {
                    Err(self.damaged(cause))
                }
            }
            _ => Err(Error::refused(msg!(
                "campaign-newer",
                file,
                format,
                ours = FORMAT
            ))),
        }
    }

    fn migrate(&mut self) -> Result<(), Error> {
        let migrated = migrate(&mut self.connection());
        migrated.map_err(|error| {
            if let rusqlite_migration::Error::RusqliteError { err, .. } = &error {
                self.failure(err, true)
            } else {
                self.damaged(Text::verbatim(error.to_string()))
            }
        })
    }

    fn migrate_in_memory(&mut self) -> Result<(), Error> {
        self.connection = self.read(portable::copy_of)?.into();
        self.migrate()
    }

    fn migrate_file(&mut self, path: &Path, format: i32) -> Result<(), Error> {
        // A file that the table would go on to refuse must be left as it is.
        const LATEST: &str =
            "SELECT entry, setup, moment FROM entries WHERE battle = (SELECT max(id) FROM battles)";
        for (entry, setup, moment) in
            self.rows::<(Vec<u8>, Option<Vec<u8>>, Vec<u8>)>(LATEST, [])?
        {
            for blob in [entry, moment].iter().chain(&setup) {
                self.unpack::<serde::de::IgnoredAny>(blob)?;
            }
        }
        let copy = keep_copy(path, format).map_err(|error| cannot_write_beside(path, &error))?;
        if let Err(error) = self.migrate() {
            let _ = std::fs::remove_file(&copy);
            return Err(error);
        }
        let copy = copy.file_name().unwrap_or_default().to_string_lossy();
        self.migration_notice = Some(msg!(
            "campaign-migrated",
            file = &self.name,
            format = FORMAT,
            copy
        ));
        Ok(())
    }

    /// What to tell the referee, if opening the file brought it to a newer format.
    pub fn migration_notice(&self) -> Option<Text> {
        self.migration_notice.clone()
    }

    fn overwritten(&self) -> Option<Error> {
        let stamp = self.stamp.as_ref()?;
        stamp
            .overwritten(&self.connection(), &self.name)
            .map(Error::Failed)
    }

    /// The error for a record that is missing or unsound, which it may be only because the file is now another.
    pub fn damaged(&self, why: impl Into<Text>) -> Error {
        self.overwritten().unwrap_or_else(|| {
            Error::refused(msg!(
                "campaign-damaged",
                file = &self.name,
                why = why.into()
            ))
        })
    }

    fn failure(&self, error: &rusqlite::Error, is_writing: bool) -> Error {
        let displaced = displaced(&self.connection(), error, &self.name);
        if let Some(why) = displaced {
            return Error::Failed(why);
        }
        let why = match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => msg!("campaign-disk-full"),
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => msg!("campaign-busy"),
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown)
            | None => {
                return self.damaged(Text::verbatim(error.to_string()));
            }
            Some(_) => Text::verbatim(error.to_string()),
        };
        let file = &self.name;
        Error::Failed(if is_writing {
            msg!("campaign-input-not-saved", file, why)
        } else {
            msg!("campaign-cannot-read", file, why)
        })
    }

    pub(super) fn read<T>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Error> {
        let found = query(&self.connection());
        found.map_err(|error| self.failure(&error, false))
    }

    /// Every row of a query, each as a tuple.
    pub(super) fn rows<T>(
        &self,
        query: &str,
        parameters: impl rusqlite::Params,
    ) -> Result<Vec<T>, Error>
    where
        T: for<'row> TryFrom<&'row rusqlite::Row<'row>, Error = rusqlite::Error>,
    {
        self.read(|db| {
            db.prepare(query)?
                .query_map(parameters, |row| row.try_into())?
                .collect()
        })
    }

    /// One transaction: all of it reaches the disk, or none.
    pub(super) fn write<T>(
        &mut self,
        work: impl FnOnce(&Transaction) -> rusqlite::Result<T>,
    ) -> Result<T, Error> {
        self.overwritten().map_or(Ok(()), Err)?;
        let is_stamped = self.stamp.is_some();
        let written = self
            .connection()
            .transaction_with_behavior(TransactionBehavior::Immediate)
            .and_then(|transaction| {
                let stamp = is_stamped.then(|| Stamp::renew(&transaction)).transpose()?;
                let result = work(&transaction)?;
                transaction.commit().map(|()| (result, stamp))
            });
        let (result, stamp) = written.map_err(|error| self.failure(&error, true))?;
        self.stamp = stamp;
        Ok(result)
    }

    pub(super) fn unpack<T: DeserializeOwned>(&self, blob: &[u8]) -> Result<T, Error> {
        let json = inflate(blob).ok_or_else(|| self.damaged(msg!("campaign-checksum")))?;
        serde_json::from_slice(&json)
            .map_err(|error| self.damaged(Text::verbatim(error.to_string())))
    }

    pub fn setting(&self, key: &str) -> Result<Option<String>, Error> {
        self.read(|db| {
            db.query_row("SELECT value FROM settings WHERE key = ?1", [key], |row| {
                row.get(0)
            })
            .optional()
        })
    }

    pub fn set_setting(&mut self, key: &str, value: &str) -> Result<(), Error> {
        self.write(|db| put_setting(db, key, value))
    }

    /// Copies the campaign to a file that does not exist yet.
    pub fn save_as(&self, path: &Path) -> Result<(), Error> {
        let file = path.to_string_lossy();
        if path.exists() {
            return Err(Error::refused(msg!("campaign-exists", file)));
        }
        let copied = write_whole(path, |draft| {
            let draft = Path::new(".").join(draft);
            self.connection()
                .execute("VACUUM INTO ?1", [draft.to_string_lossy()])
                .map(drop)
                .map_err(std::io::Error::other)
        });
        copied.map_err(|error| {
            Error::Failed(msg!("campaign-cannot-save", file, why = error.to_string()))
        })
    }

    /// Lets the file grow no further, as a full disk would.
    #[cfg(test)]
    pub fn fill_disk(&self, is_full: bool) {
        self.connection()
            .pragma_update(None, "max_page_count", if is_full { 1 } else { 1 << 30 })
            .unwrap();
    }
}

pub(super) fn put_setting(db: &Transaction, key: &str, value: &str) -> rusqlite::Result<()> {
    db.execute(
        "INSERT OR REPLACE INTO settings VALUES (?1, ?2)",
        [key, value],
    )
    .map(drop)
}

pub(super) fn pack(value: &impl Serialize) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(&serde_json::to_vec(value).unwrap_or_default(), 3)
}

pub(super) fn inflate(blob: &[u8]) -> Option<Vec<u8>> {
    miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(blob, MOST_UNPACKED).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_commit_syncs_the_folder_too() {
        const EXTRA: i32 = 3;
        let folder = tempfile::tempdir().unwrap();
        let campaign = Campaign::open(&folder.path().join("ours"), Access::Create).unwrap();
        let level: Vec<(i32,)> = campaign.rows("PRAGMA synchronous", []).unwrap();
        assert_eq!(level, [(EXTRA,)]);
    }
}
