//! Changing one value of the draft, by its path.

use serde_json::{Value as Json, json};

use super::Draft;
use crate::Error;
use crate::campaign::Campaign;
use crate::engine::ENTRANT_FIELDS;
use crate::input::{Field, fold};

impl Draft {
    /// A part of a list or table is changed in the whole as it is understood, which then stands beside the class.
    pub(super) fn set(
        &self,
        written: &mut Json,
        ship: Option<usize>,
        path: &[Json],
        campaign: &Campaign,
        change: impl FnOnce(&mut Json),
    ) -> Result<(), Error> {
        let (scenario, stale) = (self.scenario(campaign)?, || Error::refused("the form is out of date; try again"));
        let (key, info) = (path.first().and_then(Json::as_str).ok_or_else(stale)?, scenario.document.info);
        let (table, mut whole, field) = match ship {
            Some(ship) => {
                let (resolved, copies) = Self::tables(&scenario).into_iter().nth(ship).ok_or_else(stale)?;
                let whole = copies.first().and_then(|understood| understood.get(key)).unwrap_or(&resolved[key]).clone();
                (
                    written["ship"].get_mut(ship).ok_or_else(stale)?,
                    whole,
                    Field::find(ENTRANT_FIELDS.iter().chain(info.ship_fields), key),
                )
            }
            None => (written, scenario.to_json()[key].clone(), Field::find(info.settings(), key)),
        };
        let field = field.ok_or_else(stale)?;
        change(path[1..].iter().take(6).try_fold(&mut whole, step_into).ok_or_else(stale)?);
        drop_nulls(&mut whole);
        let table = table.as_object_mut().ok_or_else(stale)?;
        // Nothing is displaced by being cleared.
        table.retain(|known, _| {
            whole.is_null() || !field.displaces.iter().any(|displaced| fold(displaced) == fold(known))
        });
        if whole.is_null() {
            table.shift_remove(field.key)
        } else {
            table.insert(field.key.into(), whole)
        };
        Ok(())
    }
}

fn step_into<'a>(value: &'a mut Json, part: &Json) -> Option<&'a mut Json> {
    match part {
        Json::String(key) if value.is_object() || value.is_null() => Some(&mut value[key]),
        _ => {
            // A single value stands for a list of one.
            if !value.is_array() {
                *value = json!([value.take()]);
            }
            value.get_mut(part.as_u64()? as usize)
        }
    }
}

fn drop_nulls(value: &mut Json) {
    match value {
        Json::Array(items) => items.retain(|item| !item.is_null()),
        Json::Object(keys) => keys.retain(|_, item| !item.is_null()),
        _ => return,
    }
    value.as_array_mut().into_iter().flatten().for_each(drop_nulls);
    value.as_object_mut().into_iter().flat_map(|keys| keys.values_mut()).for_each(drop_nulls);
}
