//! What a page showed when it was tapped, for the commands that do not say so themselves.

use serde::Deserialize;

use super::Hosted;
use crate::scenario::Error;
use crate::table::{Depth, Viewer};
use crate::text::id;

/// Whatever is left out is not checked.
#[derive(Default, Deserialize)]
pub struct Shown {
    battle: Option<i64>,
    /// The number of the last input.
    entry: Option<usize>,
    /// The id of the Step, as `next` takes it.
    step: Option<String>,
    /// The ids of the posts whose orders it offered to repeat.
    repeats: Option<Vec<String>>,
}

impl Hosted {
    /// Refuses a tap on a screen that the table has left behind.
    pub fn check_shown(&self, viewer: &Viewer, shown: &Shown) -> Result<(), Error> {
        let moved_on = || Error::refused(id!("page-moved-on"));
        if shown.battle.is_some() && shown.battle != self.table.battle_number() {
            return Err(moved_on());
        }
        if let Some(entry) = shown.entry
            && entry != self.table.live()?.entry_for(viewer)
        {
            return Err(moved_on());
        }
        if let Some(step) = &shown.step
            && *step != self.table.live()?.battle.release_id()
        {
            return Err(moved_on());
        }
        if let Some(repeats) = &shown.repeats {
            let posts = self
                .table
                .situation_to(Depth::Outline, &self.repeater(viewer)?, None)?
                .posts;
            let mut repeatable = posts
                .iter()
                .filter(|post| post.last.is_some() && post.ordered.is_none());
            if !repeatable.all(|post| repeats.contains(&post.id)) {
                return Err(moved_on());
            }
        }
        Ok(())
    }

    /// Whose orders "same as last round" gives. The referee's must not take a decision out of a player's hands.
    pub(super) fn repeater(&self, viewer: &Viewer) -> Result<Viewer, Error> {
        match viewer {
            Viewer::Referee => self.seats_without_players(),
            Viewer::Seats(_) | Viewer::Display => Ok(viewer.clone()),
        }
    }
}
