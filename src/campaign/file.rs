//! Opening a campaign file safely, and what its tables are.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode, OpenFlags, OptionalExtension, Transaction, TransactionBehavior};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Error;

/// `HdPt`, in the header of every campaign file.
const APPLICATION_ID: i32 = 0x4864_5074;
/// A change to what is stored raises this, and adds a migration and a fixture.
const FORMAT: i32 = 1;
const MOST_UNPACKED: usize = 512 << 20;

/// Blobs are JSON in zlib, whose checksum finds damage that SQLite's own checks cannot.
const SCHEMA: &str = "
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
CREATE TABLE ships (name TEXT PRIMARY KEY, keys BLOB NOT NULL) STRICT;
CREATE TABLE upkeep (id INTEGER PRIMARY KEY, hour INTEGER NOT NULL, lines BLOB NOT NULL) STRICT;
CREATE TABLE passes (token TEXT PRIMARY KEY, role TEXT NOT NULL, seats TEXT NOT NULL) STRICT;
CREATE TABLE battles (
    id INTEGER PRIMARY KEY, seed TEXT NOT NULL, head INTEGER NOT NULL, rerolls TEXT NOT NULL,
    is_over INTEGER NOT NULL, closed INTEGER NOT NULL, ships TEXT NOT NULL
) STRICT;
CREATE TABLE entries (
    battle INTEGER NOT NULL REFERENCES battles, number INTEGER NOT NULL,
    entry BLOB NOT NULL, setup BLOB, moment BLOB NOT NULL, PRIMARY KEY (battle, number)
) STRICT;
";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Works beside a table that is running.
    Read,
    Write,
    /// As `Write`, making the file if there is none.
    Create,
}

pub struct Campaign {
    pub(super) connection: Connection,
    name: String,
    /// Dropped after the connection.
    _lock: Option<Lock>,
}

/// Keeps a second program from writing. It is a file beside the campaign, since a lock on the campaign itself would stop
/// readers too. The system lets go of it if the program dies.
struct Lock(PathBuf, #[expect(dead_code, reason = "it is held, not read")] File);

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = std::fs::remove_file(&self.0);
    }
}

impl Lock {
    fn take(path: &Path) -> Result<Self, Error> {
        let mut beside = path.canonicalize().unwrap_or_else(|_| path.into()).into_os_string();
        beside.push(".lock");
        let failed = |error| Error::Failed(format!("cannot write beside {}: {error}", path.display()));
        let file = File::options().create(true).truncate(false).write(true).open(&beside).map_err(failed)?;
        match file.try_lock() {
            Ok(()) => Ok(Self(beside.into(), file)),
            Err(std::fs::TryLockError::WouldBlock) => {
                Err(Error::Failed(format!("{} is in use by another Hardpoint; close that one first", path.display())))
            }
            Err(std::fs::TryLockError::Error(error)) => Err(failed(error)),
        }
    }
}

/// The start of a file, which is all that is read of one that proves not to be ours.
fn header(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut header = Vec::new();
    File::open(path)?.take(100).read_to_end(&mut header).map(|_| header)
}

impl Campaign {
    /// Whether a file is a database at all, and so meant as a campaign and not as a scenario.
    pub fn is_database(path: &Path) -> bool {
        path.is_file() && header(path).is_ok_and(|header| header.starts_with(b"SQLite format 3\0"))
    }

    /// A campaign that lasts as long as the program.
    pub fn in_memory() -> Result<Self, Error> {
        let connection = Connection::open_in_memory().map_err(|error| Error::Failed(error.to_string()))?;
        Self { connection, name: "the campaign".into(), _lock: None }.prepared(Access::Create)
    }

    pub fn open(path: &Path, access: Access) -> Result<Self, Error> {
        let name = path.display().to_string();
        match header(path) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound && access == Access::Create => {}
            Err(error) => return Err(Error::refused(format!("cannot read {name}: {error}"))),
            Ok(header) if header.is_empty() || header.get(68..72) == Some(&APPLICATION_ID.to_be_bytes()) => {}
            Ok(_) => {
                return Err(Error::refused(format!("{name} is not a Hardpoint campaign, and has been left as it is")));
            }
        }
        let lock = (access != Access::Read).then(|| Lock::take(path)).transpose()?;
        // Even a reader may have to roll back what a killed writer left half done.
        let create = if access == Access::Create { OpenFlags::SQLITE_OPEN_CREATE } else { OpenFlags::empty() };
        // A leading "./" keeps SQLite from taking a name such as ":memory:" for anything but a file.
        let connection =
            Connection::open_with_flags(Path::new(".").join(path), OpenFlags::SQLITE_OPEN_READ_WRITE | create);
        let connection = connection.map_err(|error| Error::Failed(format!("cannot open {name}: {error}")))?;
        Self { connection, name, _lock: lock }.prepared(access)
    }

    fn prepared(mut self, access: Access) -> Result<Self, Error> {
        let format: i32 = self.read(|db| db.pragma_query_value(None, "user_version", |row| row.get(0)))?;
        let tables: i32 = self.read(|db| db.query_row("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0)))?;
        match format {
            0 if tables == 0 && access == Access::Create => {
                let stamp = format!("PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT};");
                self.write(|db| db.execute_batch(&(stamp + SCHEMA)))?;
            }
            FORMAT => {
                let verdict: String = self.read(|db| db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0)))?;
                if verdict != "ok" {
                    return Err(self.damaged(verdict.lines().last().unwrap_or_default()));
                }
            }
            newer if newer > FORMAT => {
                let reason = format!(
                    "{} is in format {newer}, from a newer Hardpoint; this one reads format {FORMAT}, and has left it as it is",
                    self.name
                );
                return Err(Error::refused(reason));
            }
            _ => return Err(Error::refused(format!("{} is empty, and no campaign", self.name))),
        }
        Ok(self)
    }

    pub fn damaged(&self, why: &str) -> Error {
        Error::refused(format!("{} is damaged, and has been left as it is: {why}", self.name))
    }

    fn failure(&self, error: &rusqlite::Error, is_writing: bool) -> Error {
        let why = match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => "the disk is full".into(),
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => "another program is using it".into(),
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) | None => {
                return self.damaged(&error.to_string());
            }
            Some(_) => error.to_string(),
        };
        Error::Failed(match is_writing {
            true => format!(
                "cannot save to {}: {why}. This input was not taken, and everything before it is safe",
                self.name
            ),
            false => format!("cannot read {}: {why}", self.name),
        })
    }

    pub(super) fn read<T>(&self, query: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, Error> {
        query(&self.connection).map_err(|error| self.failure(&error, false))
    }

    /// One transaction: all of it reaches the disk, or none.
    pub(super) fn write<T>(&mut self, work: impl FnOnce(&Transaction) -> rusqlite::Result<T>) -> Result<T, Error> {
        let transaction = self.connection.transaction_with_behavior(TransactionBehavior::Immediate);
        let written = transaction.and_then(|transaction| {
            let result = work(&transaction)?;
            transaction.commit().map(|()| result)
        });
        written.map_err(|error| self.failure(&error, true))
    }

    pub(super) fn unpack<T: DeserializeOwned>(&self, blob: &[u8]) -> Result<T, Error> {
        let json = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(blob, MOST_UNPACKED)
            .map_err(|_| self.damaged("a record fails its checksum"))?;
        serde_json::from_slice(&json).map_err(|error| self.damaged(&error.to_string()))
    }

    pub fn setting(&self, key: &str) -> Result<Option<String>, Error> {
        self.read(|db| db.query_row("SELECT value FROM settings WHERE key = ?1", [key], |row| row.get(0)).optional())
    }

    pub fn set_setting(&mut self, key: &str, value: &str) -> Result<(), Error> {
        self.write(|db| put_setting(db, key, value))
    }

    /// Copies the campaign to a file that does not exist yet.
    pub fn save_as(&self, path: &Path) -> Result<(), Error> {
        if path.exists() {
            return Err(Error::refused(format!(
                "{} exists already, and has been left as it is; choose a new name",
                path.display()
            )));
        }
        let copied = self.connection.execute("VACUUM INTO ?1", [Path::new(".").join(path).to_string_lossy()]);
        copied.map(drop).map_err(|error| Error::Failed(format!("cannot save to {}: {error}", path.display())))
    }

    /// Lets the file grow no further, as a full disk would.
    #[cfg(test)]
    pub fn fill_disk(&self, is_full: bool) {
        self.connection.pragma_update(None, "max_page_count", if is_full { 1 } else { 1 << 30 }).unwrap();
    }
}

pub(super) fn put_setting(db: &Transaction, key: &str, value: &str) -> rusqlite::Result<()> {
    db.execute("INSERT OR REPLACE INTO settings VALUES (?1, ?2)", [key, value]).map(drop)
}

pub(super) fn pack(value: &impl Serialize) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(&serde_json::to_vec(value).unwrap_or_default(), 3)
}
