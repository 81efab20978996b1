//! Changing one value of a draft, by its path.

use serde_json::{Value as Json, json};

use super::request::ValueEdit;
use super::{Draft, ShipReading, ship_readings};
use crate::scenario::{ENTRANT_FIELDS, Error, Field, Node};
use crate::store::Campaign;
use crate::text::msg;

/// No value has parts that lie deeper.
const DEEPEST: usize = 6;

pub fn outdated_form() -> Error {
    Error::refused(msg!("prepare-form-outdated"))
}

/// An empty value takes the old one out.
pub fn replace(old: &mut Json, value: Json) {
    *old = if value == "" { Json::Null } else { value };
}

pub fn append(list: &mut Json, value: Json) {
    if let Some(items) = as_list(list) {
        items.push(value);
    }
}

impl Draft {
    /// The key that an edit changes, and its whole new value. A part of a list or table is changed in the whole as it is
    /// understood, which then stands beside the ship's class.
    pub(super) fn edited_value(
        &self,
        edit: &ValueEdit,
        change: fn(&mut Json, Json),
        campaign: &Campaign,
    ) -> Result<(&'static Field, Option<Node>), Error> {
        let scenario = self.scenario(campaign)?;
        let key = edit
            .path
            .first()
            .and_then(Json::as_str)
            .ok_or_else(outdated_form)?;
        let (field, mut whole) = match edit.ship {
            Some(place) => {
                let ShipReading { resolved, copies } = ship_readings(&scenario)
                    .into_iter()
                    .nth(place)
                    .ok_or_else(outdated_form)?;
                let whole = copies
                    .first()
                    .and_then(|understood| understood.get(key))
                    .unwrap_or(&resolved[key]);
                (
                    Field::find(ENTRANT_FIELDS.iter().chain(self.game.ship_fields), key),
                    whole.clone(),
                )
            }
            None => (
                Field::find(self.game.settings(), key),
                scenario.to_json()[key].take(),
            ),
        };
        let field = field.ok_or_else(outdated_form)?;
        let part = edit.path[1..]
            .iter()
            .take(DEEPEST)
            .try_fold(&mut whole, step_into);
        change(part.ok_or_else(outdated_form)?, edit.value.clone());
        drop_nulls(&mut whole);
        Ok((field, (!whole.is_null()).then(|| Node::from(&whole))))
    }
}

/// A single value stands for a list of one.
fn as_list(value: &mut Json) -> Option<&mut Vec<Json>> {
    if !value.is_array() {
        *value = json!([value.take()]);
    }
    value.as_array_mut()
}

fn step_into<'a>(value: &'a mut Json, part: &Json) -> Option<&'a mut Json> {
    match part.as_str() {
        Some(key) if value.is_object() || value.is_null() => Some(&mut value[key]),
        _ => as_list(value)?.get_mut(usize::try_from(part.as_u64()?).ok()?),
    }
}

fn drop_nulls(value: &mut Json) {
    if let Some(items) = value.as_array_mut() {
        items.retain(|item| !item.is_null());
        items.iter_mut().for_each(drop_nulls);
    } else if let Some(keys) = value.as_object_mut() {
        keys.retain(|_, item| !item.is_null());
        keys.values_mut().for_each(drop_nulls);
    }
}
