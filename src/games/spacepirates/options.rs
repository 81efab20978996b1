//! A scenario's own settings: opening distance and house rules.

use serde_json::{Value as Json, json};

use crate::scenario::house_rules;
use crate::scenario::{Field, Keys, Kind};
use crate::text::id;

house_rules! {
    defender_wins_ties = ties ["attacker", "defender"]: id!("spacepirates-house-ties"),
    initiative_each_round = initiative ["once", "each_round"]: id!("spacepirates-house-initiative"),
    no_long_range = long_range ["1", "0"]: id!("spacepirates-house-long-range"),
    damage_adds = damage ["multiply", "add"]: id!("spacepirates-house-damage"),
    overflow_carries = overflow ["lost", "carry"]: id!("spacepirates-house-overflow"),
    functionality_saves = functionality ["location_total", "save"]: id!("spacepirates-house-functionality"),
    shield_hits_roll = shield_hits ["no_roll", "roll"]: id!("spacepirates-house-shield-hits"),
    extra_hits_reuse = extra_hits ["fail", "reuse"]: id!("spacepirates-house-extra-hits"),
    kicks_per_activation = kicks ["ever", "per_activation"]: id!("spacepirates-house-kicks"),
    colour_is_cosmetic = colour_glitches ["mechanical", "cosmetic"]: id!("spacepirates-house-colour-glitches"),
    + deck_fight: DeckFight ["bouts", "instant", "health"]: id!("spacepirates-house-deck-fight"),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum DeckFight {
    #[default]
    Bouts,
    Instant,
    Health,
}

pub const FIELDS: &[Field] = &[
    Field::new(
        "distance",
        Kind::Number(1, 10_000),
        id!("spacepirates-key-distance"),
    ),
    Field::new(
        "house_rules",
        Kind::Table(HouseRules::FIELDS),
        id!("spacepirates-key-house-rules"),
    ),
];

#[derive(Clone, Debug)]
pub struct Options {
    pub distance: i32,
    pub house: HouseRules,
}

impl Options {
    pub fn read(keys: &mut Keys) -> Self {
        let mut house = HouseRules::default();
        if let Some(mut given) = keys.table("house_rules") {
            house.read(&mut given);
        }
        Self {
            distance: keys.number("distance").unwrap_or(10),
            house,
        }
    }

    pub fn write(&self) -> Json {
        json!({"distance": self.distance, "house_rules": self.house.written(Some(&HouseRules::default()))})
    }
}
