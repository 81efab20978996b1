//! What a form offers to add to a ship's lists.

use crate::games::spacepirates::design::{Role, STOCK_WORDS, weapon_label};
use crate::games::spacepirates::glitch::{CATALOGUE, Effect};
use crate::scenario::Kind;
use crate::text::{Text, msg};
use serde_json::{Value as Json, json};
use strum::VariantArray;

pub fn menu(key: &str) -> Vec<(Text, Json)> {
    match key {
        "weapons" => {
            let stock = Kind::Choice(STOCK_WORDS)
                .words()
                .into_iter()
                .map(|name| (weapon_label(name), json!(name)));
            stock
                .chain([(msg!("spacepirates-menu-weapon"), json!({"name": msg!("spacepirates-menu-weapon-name"), "bonus": 1, "dm": 1, "range": 6}))])
                .collect()
        }
        "glitches" => {
            let listed = CATALOGUE.iter().map(|glitch| {
                (
                    msg!(
                        "spacepirates-menu-catalogued",
                        glitch,
                        effects = glitch.effects.described()
                    ),
                    json!(glitch.number),
                )
            });
            [(
                msg!("spacepirates-menu-glitch"),
                json!({"name": msg!("spacepirates-menu-glitch-name"), "effect": ["all"]}),
            )]
            .into_iter()
            .chain(listed)
            .collect()
        }
        "glitches.effect" => Effect::VARIANTS
            .iter()
            .map(|&effect| (effect.described(), json!(<&str>::from(effect))))
            .collect(),
        "crew" => [Role::Gunner, Role::Engineer]
            .map(|role| (role.label(), json!({"post": role.key()})))
            .into(),
        _ => Vec::new(),
    }
}
