//! The forms that an item of a list can take: a mount is its weapons, or a table with `weapons` and more.

use serde_json::{Value as Json, json};

use super::{Field, Kind};

impl Kind {
    fn forms(&self) -> &[Self] {
        if let Self::Either(forms) = self {
            forms
        } else {
            std::slice::from_ref(self)
        }
    }

    fn tables(self) -> Vec<&'static [Field]> {
        let fields = |form: &Self| {
            if let Self::Table(fields) = *form {
                Some(fields)
            } else {
                None
            }
        };
        self.forms().iter().filter_map(fields).collect()
    }

    /// What it lists, if it can be a list.
    pub fn listed(self) -> Option<Self> {
        self.forms().iter().find_map(|form| {
            if let Self::List(item) = *form {
                Some(*item)
            } else {
                None
            }
        })
    }

    /// What a value lists, if it is a list or stands for one.
    pub fn listed_by(self, value: &Json) -> Option<Self> {
        let is_itself =
            value.is_object() || self.forms().iter().any(|form| matches!(form, Self::Text));
        self.listed().filter(|_| value.is_array() || !is_itself)
    }

    /// The fields of a value that is a table: of the last form whose required keys it has.
    pub fn fields_for(self, value: &Json) -> Option<&'static [Field]> {
        let tables = self.tables();
        let is_filled_in = |fields: &&&[Field]| {
            fields
                .iter()
                .all(|field| !field.required || !value[field.key].is_null())
        };
        tables
            .iter()
            .rfind(is_filled_in)
            .or(tables.first())
            .copied()
            .filter(|_| value.is_object())
    }

    /// The table whose first key takes what the other forms give by themselves.
    pub fn long_form(self) -> Option<&'static [Field]> {
        let holds_the_rest = |fields: &&[Field]| {
            fields
                .first()
                .is_some_and(|first| first.required && matches!(first.kind, Self::List(_)))
        };
        self.tables()
            .into_iter()
            .find(holds_the_rest)
            .filter(|_| self.forms().len() > 1)
    }

    /// An item in its long form, if it needs that to hold this key.
    pub fn lengthened(self, item: &Json, key: &str) -> Option<Json> {
        let long = self.long_form()?;
        Field::find(long, key)?;
        let is_long = item.as_object().is_some_and(|keys| {
            keys.keys()
                .any(|key| Field::find(&long[..1], key).is_some())
        });
        let has_key = self
            .fields_for(item)
            .is_some_and(|fields| Field::find(fields, key).is_some());
        (!is_long && !has_key).then(|| json!({long[0].key: item}))
    }
}
