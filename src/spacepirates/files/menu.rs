//! What a form offers to add to a ship's lists.

use crate::input::Kind;
use crate::spacepirates::design::STOCK_WORDS;
use crate::spacepirates::glitch::{CATALOGUE, Effect};
use serde_json::{Value as Json, json};
use strum::VariantArray;

pub fn menu(key: &str) -> Vec<(String, Json)> {
    match key {
        "weapons" => {
            let stock = Kind::Choice(STOCK_WORDS).words().into_iter().map(|name| (name.into(), json!(name)));
            stock
                .chain([("home-made weapon".into(), json!({"name": "home-made gun", "bonus": 1, "dm": 1, "range": 6}))])
                .collect()
        }
        "glitches" => {
            let listed = CATALOGUE
                .iter()
                .map(|glitch| (format!("{}: {}", glitch.name, glitch.effects.described()), json!(glitch.number)));
            [("a glitch in your own words".into(), json!({"name": "A glitch of our own", "effect": ["all"]}))]
                .into_iter()
                .chain(listed)
                .collect()
        }
        "glitches.effect" => {
            Effect::VARIANTS.iter().map(|&effect| (effect.described().into(), json!(<&str>::from(effect)))).collect()
        }
        "crew" => ["gunner", "engineer"].map(|post| (post.into(), json!({"post": post}))).into(),
        _ => Vec::new(),
    }
}
