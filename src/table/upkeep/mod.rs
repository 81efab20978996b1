//! Looking after the campaign's ships between battles. Each function makes one change, which can be undone.

mod chores;
mod marks;
mod ships;
pub mod wording;

pub use chores::{Chore, UpkeepResult, perform};
pub use marks::{MARK, read_ruling};
pub use ships::{ListEdit, add_ships, choices_of, edit_list, parts_of, remove_ship, set_in_ship};

use crate::scenario::Error;
use crate::store::Campaign;
use crate::text::{Text, msg};

/// Takes back the last change, and says what it was. With that change's number, a second tap changes nothing.
pub fn undo(campaign: &mut Campaign, number: Option<i64>) -> Result<Text, Error> {
    Ok(msg!(
        "campaign-undone",
        change = campaign.undo_change(number)?
    ))
}
