//! The formats of a campaign file. Each is a migration from the one before, and a new file goes
//! through them all. A released one never changes.

use std::fs::File;

use std::path::{Path, PathBuf};

use rusqlite::{Connection, OptionalExtension, Transaction, params};
use rusqlite_migration::{HookResult, M, Migrations};
use serde_json::Value as Json;

use super::file::{inflate, pack, put_setting};
use super::lock::{beside, write_whole};

/// SQLite's `user_version` in a file that has had every migration.
pub const FORMAT: i32 = 2;

/// One transaction, however many formats it spans.
pub fn migrate(db: &mut Connection) -> Result<(), rusqlite_migration::Error> {
    let formats = vec![
        M::up(include_str!("1.sql")),
        M::up_with_hook(include_str!("2.sql"), fill_format_2),
    ];
    Migrations::new(formats).to_latest(db)
}

/// What format 2 takes from inside format 1's blobs, which SQL cannot read.
fn fill_format_2(db: &Transaction) -> HookResult {
    const DRAFT: &str = "DELETE FROM settings WHERE key = 'draft' RETURNING value";
    if let Some(draft) = db
        .query_row(DRAFT, [], |row| row.get::<_, String>(0))
        .optional()?
    {
        db.execute("INSERT INTO encounters VALUES (1, '', ?1)", [pack(&draft)])?;
        put_setting(db, "encounter", "1")?;
    }

    const HEADS: &str = "SELECT id, moment, (
            SELECT setup FROM entries WHERE battle = id AND number <= head AND setup IS NOT NULL
            ORDER BY number DESC LIMIT 1
        ) FROM battles JOIN entries ON battle = id AND number = head";
    let heads: Vec<(i64, Vec<u8>, Vec<u8>)> = db
        .prepare(HEADS)?
        .query_map([], |row| row.try_into())?
        .collect::<Result<_, _>>()?;
    // Damage to one old battle is reported when that battle is read, and must not lock up the rest.
    let json = |blob| {
        inflate(blob)
            .and_then(|json| serde_json::from_slice::<Json>(&json).ok())
            .unwrap_or_default()
    };
    for (id, moment, setup) in &heads {
        let moment = json(moment);
        let setup = json(setup);
        db.execute(
            "UPDATE battles SET title = ?2, round = ?3, settings = ?4 WHERE id = ?1",
            params![
                id,
                setup["scenario"]["title"].as_str().unwrap_or_default(),
                moment["state"]["progress"]["round"]
                    .as_i64()
                    .unwrap_or_default(),
                pack(&moment["settings"].as_object().cloned().unwrap_or_default()),
            ],
        )?;
    }
    Ok(())
}

/// Copies a file, byte for byte, to a name beside it that nothing has yet.
pub fn keep_copy(path: &Path, format: i32) -> std::io::Result<PathBuf> {
    let mut kept = beside(path, &format!(".format-{format}"));
    let mut copies = 1;
    while kept.symlink_metadata().is_ok() {
        copies += 1;
        kept = beside(path, &format!(".format-{format}-{copies}"));
    }
    write_whole(&kept, |draft| {
        let mut old = File::open(path)?;
        let mut copy = File::create_new(draft)?;
        // It holds the same secret links.
        copy.set_permissions(old.metadata()?.permissions())?;
        std::io::copy(&mut old, &mut copy).map(drop)
    })?;
    Ok(kept)
}
