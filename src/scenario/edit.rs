//! One change to a ship in a form, which its game keeps from disturbing the rest of the ship.

use serde_json::Value as Json;

use crate::text::Text;

pub struct ShipEdit<'a> {
    pub key: &'static str,
    /// The keys and list places within the key's value that lead to what was changed.
    pub within: &'a [Json],
    /// The ship's own keys over those of its class.
    pub written: &'a Json,
    /// The ship as the form showed it.
    pub before: &'a Json,
    pub after: Json,
    /// The other keys of `after` that must be saved with the change.
    pub also: Vec<&'static str>,
    /// What else had to change, for the referee to read.
    pub notes: Vec<Text>,
}

impl ShipEdit<'_> {
    /// The list place at some depth within the key's value.
    pub fn place(&self, depth: usize) -> Option<usize> {
        usize::try_from(self.within.get(depth)?.as_u64()?).ok()
    }

    /// The row of the key's list in which a value was changed, and that value's key.
    pub fn cell(&self) -> Option<(usize, &str)> {
        Some((self.place(0)?, self.within.get(1)?.as_str()?))
    }

    /// The row that was taken out of the key's list.
    pub fn removed_row(&self) -> Option<usize> {
        let is_shorter = rows(&self.after[self.key]).len() < rows(&self.before[self.key]).len();
        self.place(0).filter(|_| is_shorter)
    }
}

/// The items of a list. A single value counts as a list of one.
pub fn rows(list: &Json) -> &[Json] {
    match list {
        Json::Array(items) => items,
        Json::Null => &[],
        Json::Bool(_) | Json::Number(_) | Json::String(_) | Json::Object(_) => {
            std::slice::from_ref(list)
        }
    }
}

/// The tables in the list under a key.
pub fn tables_mut<'a>(
    keys: &'a mut Json,
    key: &str,
) -> impl Iterator<Item = &'a mut Json> + use<'a> {
    let list = keys.get_mut(key).and_then(Json::as_array_mut);
    list.into_iter().flatten().filter(|row| row.is_object())
}
