//! The small changes to a SpacePirates ship that `balance` may try.

use serde_json::json;

use super::{crew, weapons};
use crate::engine::Tweak;
use crate::input::Node;
use crate::spacepirates::design::{Design, Role, Weapon};

/// The stock weapons up to the torpedo, which are listed from the weakest up.
const LADDER: std::ops::Range<usize> = 0..4;

pub fn of_ship(design: &Design, written: &Node) -> Vec<Tweak> {
    let mut tweaks: Vec<Tweak> = Tweak::steps("shield", design.shield, 2, 3, 0..=1000).collect();
    tweaks.extend(Tweak::steps("structure", design.structure, (design.structure / 6).max(1), 3, 1..=100_000));
    tweaks.extend(Tweak::steps("agility", design.agility, 1, 2, -10..=10));
    for (role, key) in [(Role::Pilot, "pilot"), (Role::Gunner, "gunners")] {
        for change in [-2, -1, 1, 2_i32] {
            let mut changed = design.clone();
            let at_post = changed
                .crew
                .iter_mut()
                .filter(|person| person.role == role)
                .map(|person| &mut person.profiles[role as usize]);
            let levels: Vec<i32> = at_post
                .map(|level| {
                    *level = (*level + change).max(1);
                    *level
                })
                .collect();
            let keys = match (written.get(key), role) {
                (Some(_), Role::Pilot) => json!({key: levels[0]}),
                (Some(_), _) => json!({key: levels}),
                (None, _) => json!({"crew": crew::write(&changed)}),
            };
            let knob = if written.get(key).is_some() { key } else { "crew" };
            tweaks.push(Tweak {
                knob,
                size: change.unsigned_abs(),
                lean: change,
                text: format!("{} {change:+} for the {key}", role.profile()),
                keys,
            });
        }
    }
    for (index, weapon) in design.weapons.iter().enumerate().take(4) {
        let rung = LADDER.into_iter().position(|stock| Weapon::stock(stock) == *weapon);
        for other in LADDER.filter(|&stock| Weapon::stock(stock) != *weapon) {
            let mut changed = design.clone();
            changed.weapons[index] = Weapon::stock(other);
            let text = format!("a {} in place of its {}", changed.weapons[index].name, weapon.name);
            let keys = json!({"weapons": weapons::write(&changed.weapons)});
            tweaks.push(Tweak {
                knob: "weapons",
                size: other.abs_diff(rung.unwrap_or(0)).max(1) as u32,
                lean: rung.map_or(0, |rung| other as i32 - rung as i32),
                text,
                keys,
            });
        }
    }
    tweaks
}
