//! Notices that an open campaign file is no longer the one that was opened.
//!
//! A table holds its battle in memory, so writing on into a backup that was copied over its file would ruin that backup.

use std::path::Path;

use rusqlite::{Connection, ErrorCode, OptionalExtension, Transaction, ffi};

use crate::text::{Text, msg};

/// A random word that each transaction replaces, so that two files with the same one have the same contents.
#[derive(Debug, PartialEq, Eq)]
pub struct Stamp(Option<String>);

impl Stamp {
    pub fn read(db: &Connection) -> rusqlite::Result<Self> {
        const QUERY: &str = "SELECT value FROM settings WHERE key = 'stamp'";
        // SQLite trusts its cache while the file's count of changes is the same, as a copy's can be.
        db.execute_batch("PRAGMA shrink_memory")?;
        db.query_row(QUERY, [], |row| row.get(0))
            .optional()
            .map(Self)
    }

    pub fn renew(db: &Transaction) -> rusqlite::Result<Self> {
        const QUERY: &str =
            "INSERT OR REPLACE INTO settings VALUES ('stamp', hex(randomblob(8))) RETURNING value";
        db.query_row(QUERY, [], |row| row.get(0)).map(Self)
    }

    /// Says so if something else has written over the file since this stamp.
    pub fn overwritten(&self, db: &Connection, file: &Text) -> Option<Text> {
        let is_overwritten = match Self::read(db) {
            Ok(stamp) => stamp != *self,
            Err(error) => matches!(
                error.sqlite_error_code(),
                Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown)
                    | None
            ),
        };
        is_overwritten.then(|| msg!("store-overwritten", file))
    }
}

/// Says so if a write failed because the file no longer has its name.
pub fn displaced(db: &Connection, error: &rusqlite::Error, file: &Text) -> Option<Text> {
    if error.sqlite_error()?.extended_code != ffi::SQLITE_READONLY_DBMOVED {
        return None;
    }
    Some(if db.path().is_some_and(|path| Path::new(path).exists()) {
        msg!("store-replaced", file)
    } else {
        msg!("store-gone", file)
    })
}
