//! A scenario's own settings: opening distance and house rules.

use serde_json::{Value as Json, json};

use crate::engine::house_rules;
use crate::input::{Field, Keys, Kind};

house_rules! {
    defender_wins_ties = ties ["attacker", "defender"]: "Who wins a tied opposed roll (S-DICE-7).",
    initiative_each_round = initiative ["once", "each_round"]: "When initiative is rolled (S-TURN-3).",
    no_long_range = long_range ["1", "0"]: "The dice that a shot loses at long range (S-FIRE-4).",
    damage_adds = damage ["multiply", "add"]: "How the weapon's DM modifies the margin (S-DMG-2).",
    overflow_carries = overflow ["lost", "carry"]: "What becomes of damage beyond the shield (S-DMG-4).",
    functionality_saves = functionality ["location_total", "save"]: "What a functionality roll is made against (S-FUNC-5).",
    extra_hits_reuse = extra_hits ["fail", "reuse"]: "What happens to a hit when no engineer is ready (S-FUNC-8).",
    one_kick_ever = kicks ["per_activation", "ever"]: "How often an engineer may kick one glitch (S-FIX-5).",
    colour_is_cosmetic = colour_glitches ["mechanical", "cosmetic"]: "Whether glitches that are only colour have an effect (section 12).",
    + deck_fight: DeckFight ["bouts", "instant", "health"]: "How boarders take a ship (S-BOARD-7).",
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum DeckFight {
    #[default]
    Bouts,
    Instant,
    Health,
}

pub const FIELDS: &[Field] = &[
    Field::new("distance", Kind::Number(1, 10_000), "Hexes between the sides at the start; 10 unless given."),
    Field::new("house_rules", Kind::Table(HouseRules::FIELDS), "Departures from the default rules."),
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
        Self { distance: keys.number("distance").unwrap_or(10), house }
    }

    pub fn write(&self) -> Json {
        json!({"distance": self.distance, "house_rules": self.house.written(Some(&HouseRules::default()))})
    }
}
