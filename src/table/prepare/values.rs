//! Changing one value of a draft, by its path.

use serde_json::{Value as Json, json};

use super::request::ValueEdit;
use super::{Draft, ShipReading};
use crate::games::{Scenario, with_game};
use crate::scenario::{ENTRANT_FIELDS, Error, Field, Files, Kind, Node, Problems, ShipEdit};
use crate::text::{Text, msg};

/// No value has parts that lie deeper.
const DEEPEST: usize = 6;

#[derive(Clone, Copy)]
pub enum Operation {
    /// An empty value takes the old one out.
    Replace,
    Append,
}

/// A key and its whole new value; none if it is taken out.
pub type Assignment = (&'static Field, Option<Node>);

/// What an edit does to a ship. A part of a list or table is changed in the whole as the form shows it, which then
/// stands beside the ship's class.
pub struct ShipChange {
    /// The key that was edited.
    pub field: &'static Field,
    /// That key's first, and then those that must follow it.
    pub assignments: Vec<Assignment>,
    pub notes: Vec<Text>,
}

pub fn outdated_form() -> Error {
    Error::refused(msg!("prepare-form-outdated"))
}

impl Draft {
    pub(super) fn edited_setting(
        &self,
        scenario: &Scenario,
        edit: &ValueEdit,
        operation: Operation,
    ) -> Result<Assignment, Error> {
        let field = edit.field(self.game.settings())?;
        let mut whole = scenario.to_json()[field.key].take();
        edit.apply(operation, field, &mut whole)?;
        Ok(assignment(field, whole))
    }

    pub(super) fn edited_ship(
        &self,
        reading: &ShipReading,
        edit: &ValueEdit,
        operation: Operation,
    ) -> Result<ShipChange, Error> {
        let fields = || ENTRANT_FIELDS.iter().chain(self.game.ship_fields);
        let field = edit.field(fields())?;
        let mut after = reading.form.clone();
        let whole = &mut after[field.key];
        if whole.is_null() {
            *whole = reading.resolved[field.key].clone();
        }
        edit.apply(operation, field, whole)?;
        let mut change = ShipEdit {
            key: field.key,
            within: &edit.path[1..],
            written: &reading.resolved,
            before: &reading.form,
            after,
            also: Vec::new(),
            notes: Vec::new(),
        };
        with_game!(self.game, G => G::follow_edit(&mut change));
        let others = change
            .also
            .iter()
            .filter_map(|key| Field::find(fields(), key));
        let assignments = [field].into_iter().chain(others);
        Ok(ShipChange {
            field,
            assignments: assignments
                .map(|field| assignment(field, change.after[field.key].clone()))
                .collect(),
            notes: change.notes,
        })
    }
}

impl ValueEdit {
    /// Whether it takes a row out of a list, or replaces a whole list.
    pub(super) fn moves_rows(&self) -> bool {
        (self.value == "" && self.path.last().is_some_and(Json::is_number))
            || (self.path.len() == 1 && self.value.is_array())
    }

    fn field(&self, fields: impl Iterator<Item = &'static Field>) -> Result<&'static Field, Error> {
        let key = self.path.first().and_then(Json::as_str);
        key.and_then(|key| Field::find(fields, key))
            .ok_or_else(outdated_form)
    }

    fn apply(&self, operation: Operation, field: &Field, whole: &mut Json) -> Result<(), Error> {
        let within = &self.path[1..self.path.len().min(DEEPEST + 1)];
        if let [Json::Number(place), Json::String(key), ..] = within
            && let Some(item) = place
                .as_u64()
                .and_then(|place| whole.get_mut(place as usize))
            && let Some(long) = field
                .kind
                .listed()
                .and_then(|kind| kind.lengthened(item, key))
        {
            *item = long;
        }
        let part = within
            .iter()
            .try_fold(&mut *whole, step_into)
            .ok_or_else(outdated_form)?;
        match (operation, self.value.as_str()) {
            (Operation::Append, _) => as_list(part)
                .ok_or_else(outdated_form)?
                .push(self.value.clone()),
            (Operation::Replace, Some(typed)) => {
                let key = within
                    .iter()
                    .rev()
                    .find_map(Json::as_str)
                    .unwrap_or(field.key);
                *part = read_typed(typed, key, kind_at(field.kind, within))?;
            }
            (Operation::Replace, None) => *part = self.value.clone(),
        }
        drop_nulls(whole);
        Ok(())
    }
}

fn assignment(field: &'static Field, mut value: Json) -> Assignment {
    drop_nulls(&mut value);
    (field, (!value.is_null()).then(|| Node::from(&value)))
}

fn kind_at(kind: Kind, path: &[Json]) -> Option<Kind> {
    let Some((part, rest)) = path.split_first() else {
        return Some(kind);
    };
    match kind {
        Kind::List(&item) => kind_at(item, rest),
        Kind::Table(fields) => kind_at(Field::find(fields, part.as_str()?)?.kind, rest),
        Kind::Either(forms) => forms.iter().find_map(|&form| kind_at(form, path)),
        Kind::Flag
        | Kind::Number(..)
        | Kind::Text
        | Kind::Choice(_)
        | Kind::Levels
        | Kind::Ship
        | Kind::Person => None,
    }
}

/// A form sends what was typed, and numbers are read here as a file's are.
fn read_typed(typed: &str, key: &str, kind: Option<Kind>) -> Result<Json, Error> {
    let mut problems = Problems::default();
    let mut number = |typed: &str, kind| json!(Node::text(typed).number(key, kind, &mut problems));
    let value = if typed.trim().is_empty() {
        Json::Null
    } else if let Some(kind @ Kind::Number(..)) = kind {
        number(typed, kind)
    } else if let Some(Kind::List(&item @ Kind::Number(..))) = kind {
        let parts = typed
            .trim_matches(['(', ')', '[', ']', ' '])
            .split([',', ';', ' ']);
        parts
            .filter(|part| !part.is_empty())
            .map(|part| number(part, item))
            .collect()
    } else {
        typed.into()
    };
    Ok(problems.or(Some(value))?)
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
