//! A scenario's own settings. The scene's `rounds` are its round limit.

use serde_json::{Value as Json, json};

use crate::scenario::{Field, Keys, Kind, house_rules};
use crate::text::id;

house_rules! {
    collapse_is_final = collapsed_shield ["revivable", "final"]: id!("scene-house-collapsed-shield"),
}

pub const FIELDS: &[Field] = &[Field::new(
    "house_rules",
    Kind::Table(HouseRules::FIELDS),
    id!("spacepirates-key-house-rules"),
)];

#[derive(Clone, Debug)]
pub struct Options {
    pub house: HouseRules,
}

impl Options {
    pub fn read(keys: &mut Keys) -> Self {
        let mut house = HouseRules::default();
        if let Some(mut given) = keys.table("house_rules") {
            house.read(&mut given);
        }
        Self { house }
    }

    pub fn write(&self) -> Json {
        json!({"house_rules": self.house.written(Some(&HouseRules::default()))})
    }
}
