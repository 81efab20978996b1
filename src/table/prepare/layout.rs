//! Which row a request means. A page names a ship or an item by its place, and by the layout that it was drawn for.

use serde_json::Value as Json;

use super::values::outdated_form;
use crate::scenario::Error;

/// Counts the changes after which something may stand in another's place.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    moves: u64,
    /// What `moves` was when ships last moved.
    ships_moved: u64,
}

impl Layout {
    /// The number that a button is drawn with.
    pub fn number(self) -> u64 {
        self.moves
    }

    /// The number that a field is drawn with. One outside any list stays as it is, with what was typed, when items move.
    pub fn number_for(self, path: &[Json]) -> u64 {
        if path.iter().any(Json::is_number) {
            self.moves
        } else {
            self.ships_moved
        }
    }

    pub(super) fn move_items(&mut self) {
        self.moves += 1;
    }

    pub(super) fn move_ships(&mut self) {
        self.moves += 1;
        self.ships_moved = self.moves;
    }

    pub(super) fn check(self, drawn_for: Option<u64>) -> Result<(), Error> {
        self.check_since(self.moves, drawn_for)
    }

    pub(super) fn check_field(self, path: &[Json], drawn_for: Option<u64>) -> Result<(), Error> {
        self.check_since(self.number_for(path), drawn_for)
    }

    fn check_since(self, since: u64, drawn_for: Option<u64>) -> Result<(), Error> {
        let is_current = drawn_for.is_none_or(|number| (since..=self.moves).contains(&number));
        is_current.then_some(()).ok_or_else(outdated_form)
    }
}
