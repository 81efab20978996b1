//! What a form offers to add to a ship's lists.

use crate::input::Kind;
use crate::traveller::crew::Duty;
use crate::traveller::location::Location;
use crate::traveller::weapon::{STOCK_WORDS, Weapon};
use serde_json::{Value as Json, json};

pub fn menu(key: &str) -> Vec<(String, Json)> {
    let stock = || {
        Kind::Choice(STOCK_WORDS)
            .words()
            .into_iter()
            .enumerate()
            .take(Weapon::PARTICLE_BARBETTE)
            .map(|(stock, word)| (Weapon::stock(stock).name, json!(word)))
    };
    let home_made = || {
        (
            "home-made weapon".to_string(),
            json!({"name": "home-made laser", "kind": "laser", "reach": "long", "damage": "2D", "power": 4}),
        )
    };
    let named = |names: Vec<&str>, value: fn(&str) -> Json| {
        names.into_iter().map(|name| (name.to_string(), value(name))).collect()
    };
    match key {
        "turrets" => stock().map(|(name, word)| (format!("turret with a {name}"), json!([word]))).collect(),
        "turrets." | "fixed" => stock().chain([("empty".into(), json!("empty")), home_made()]).collect(),
        "barbettes" => vec![("particle barbette".into(), json!("particle")), home_made()],
        "crew" => named(Duty::KIND.words(), |duty| json!({"duty": duty, "skills": ""})),
        "quick_repairs" => named(Location::KIND.words(), |location| json!({"location": location, "rounds": 10})),
        "mounts" => vec![("a mount's condition".into(), json!({"mount": 1}))],
        _ => Vec::new(),
    }
}
