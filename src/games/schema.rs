//! The JSON Schema of a scenario, made from the same tables of fields that read one.

use serde_json::{Value as Json, json};

use super::GAMES;
use crate::scenario::{ENTRANT_FIELDS, GameInfo, STAND_IN, TOP_FIELDS, limits, schema_of};
use crate::text::id;

fn of_game(game: &GameInfo) -> Json {
    let mut scenario = schema_of(TOP_FIELDS.iter().chain(game.top_fields));
    let ship = schema_of(
        ENTRANT_FIELDS
            .iter()
            .chain(game.ship_fields)
            .chain([&STAND_IN]),
    );
    scenario["properties"]["rules"] = json!({"const": game.family()});
    if let Some(edition) = &game.edition {
        scenario["properties"]["edition"] =
            json!({"description": id!("scene-key-edition").to_words(), "const": edition.number});
        if game.key != edition.of {
            scenario["required"] = json!(["edition"]);
        }
    }
    scenario["properties"]["ship"] =
        json!({"type": "array", "items": ship, "maxItems": limits::SHIPS});
    scenario
}

/// It gives each key's usual spelling, for completion, and leaves the other spellings to `hardpoint check`.
pub fn scenario_schema() -> Json {
    let mut families = GAMES.map(GameInfo::family).to_vec();
    families.dedup();
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": id!("scenario-schema-title").to_words(),
        "type": "object",
        "required": ["rules"],
        "properties": {"rules": {"description": TOP_FIELDS[0].help.to_words(), "enum": families}},
        "oneOf": GAMES.map(of_game),
    })
}
