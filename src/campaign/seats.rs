//! The web table's passes, kept here so that every link survives a restart.

use super::Campaign;
use crate::Error;

/// What one secret link allows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pass {
    pub token: String,
    /// `referee`, `join`, `display` or `seat`.
    pub role: String,
    /// For a seat: each ship's name and person's name. Names carry over from battle to battle.
    pub seats: Vec<(String, String)>,
}

impl Campaign {
    pub fn passes(&self) -> Result<Vec<Pass>, Error> {
        let rows: Vec<(String, String, String)> = self.read(|db| {
            db.prepare("SELECT token, role, seats FROM passes ORDER BY rowid")?
                .query_map([], |row| row.try_into())?
                .collect()
        })?;
        let pass = |(token, role, seats): (String, String, String)| {
            Ok(Pass {
                token,
                role,
                seats: serde_json::from_str(&seats).map_err(|_| self.damaged("a seat cannot be read"))?,
            })
        };
        rows.into_iter().map(pass).collect()
    }

    pub fn replace_passes(&mut self, passes: &[Pass]) -> Result<(), Error> {
        self.write(|db| {
            db.execute("DELETE FROM passes", [])?;
            let put = |pass: &Pass| {
                db.execute(
                    "INSERT INTO passes VALUES (?1, ?2, ?3)",
                    [&pass.token, &pass.role, &serde_json::json!(pass.seats).to_string()],
                )
                .map(drop)
            };
            passes.iter().try_for_each(put)
        })
    }
}
