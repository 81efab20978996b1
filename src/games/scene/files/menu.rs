//! What a form offers to add to a ship's lists.

use serde_json::{Value as Json, json};

use crate::games::scene::design::Weapon;
use crate::games::scene::glitch::{IN_PLAY, described, effects_of};
use crate::games::spacepirates::SpacePirates;
use crate::games::spacepirates::design::CURRENT_WEAPONS;
use crate::games::spacepirates::glitch::CATALOGUE;
use crate::scenario::Files;
use crate::text::{Text, msg};

pub fn menu(key: &str) -> Vec<(Text, Json)> {
    match key {
        "weapons" => {
            let stock = (0..CURRENT_WEAPONS.len())
                .map(Weapon::stock)
                .map(|weapon| (Text::from(&weapon), json!(weapon.name)));
            let own = json!({"name": msg!("spacepirates-menu-weapon-name"), "bonus": 1, "dm": 1});
            stock
                .chain([(msg!("spacepirates-menu-weapon"), own)])
                .collect()
        }
        "glitches" => {
            let listed = CATALOGUE.iter().map(|glitch| {
                let effects = described(effects_of(glitch), 1);
                (
                    msg!("spacepirates-menu-catalogued", glitch, effects),
                    json!(glitch.number),
                )
            });
            let own = json!({"name": msg!("spacepirates-menu-glitch-name"), "effect": ["all"]});
            [(msg!("spacepirates-menu-glitch"), own)]
                .into_iter()
                .chain(listed)
                .collect()
        }
        "glitches.effect" => IN_PLAY
            .map(|effect| {
                (
                    described([effect].into_iter().collect(), 1),
                    json!(<&str>::from(effect)),
                )
            })
            .into(),
        _ => (SpacePirates::INFO.menu)(key),
    }
}
