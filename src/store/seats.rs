//! The web table's passes, kept here so that every link survives a restart.

use rusqlite::params;
use serde_json::json;

use super::Campaign;
use crate::scenario::Error;
use crate::text::msg;

/// Who a link is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
pub enum Role {
    #[strum(serialize = "referee")]
    Referee,
    /// Any player who has yet to sit down.
    #[strum(serialize = "join")]
    Join,
    #[strum(serialize = "display")]
    Display,
    #[strum(serialize = "seat")]
    Seat,
}

/// What one secret link allows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pass {
    pub token: String,
    pub role: Role,
    /// For a seat: each ship's name and person's name. Names carry over from battle to battle.
    pub seats: Vec<(String, String)>,
}

impl Campaign {
    pub fn passes(&self) -> Result<Vec<Pass>, Error> {
        let rows: Vec<(String, String, String)> =
            self.rows("SELECT token, role, seats FROM passes ORDER BY rowid", [])?;
        let pass = |(token, role, seats): (String, String, String)| {
            Some(Pass {
                token,
                role: role.parse().ok()?,
                seats: serde_json::from_str(&seats).ok()?,
            })
        };
        let passes: Option<_> = rows.into_iter().map(pass).collect();
        passes.ok_or_else(|| self.damaged(msg!("prepare-seat-unreadable")))
    }

    pub fn replace_passes(&mut self, passes: &[Pass]) -> Result<(), Error> {
        self.write(|db| {
            db.execute("DELETE FROM passes", [])?;
            for pass in passes {
                let row = params![
                    pass.token,
                    <&str>::from(pass.role),
                    json!(pass.seats).to_string()
                ];
                db.execute("INSERT INTO passes VALUES (?1, ?2, ?3)", row)?;
            }
            Ok(())
        })
    }
}
