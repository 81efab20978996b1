//! The small changes to a SpacePirates ship that `balance` may try.

use serde_json::json;

use super::{crew, weapons};
use crate::games::spacepirates::design::{Design, Role, Weapon};
use crate::scenario::{Node, Tweak};
use crate::text::{id, msg, signed};

/// The stock weapons up to the torpedo, which are listed from the weakest up.
const BY_STRENGTH: std::ops::Range<usize> = 0..4;

pub fn of_ship(design: &Design, written: &Node) -> Vec<Tweak> {
    let mut tweaks: Vec<Tweak> = Tweak::steps(
        "shield",
        id!("spacepirates-tweak-shield"),
        design.shield,
        2,
        3,
        0..=1000,
    )
    .collect();
    tweaks.extend(Tweak::steps(
        "structure",
        id!("spacepirates-tweak-structure"),
        design.structure,
        (design.structure / 6).max(1),
        3,
        1..=100_000,
    ));
    tweaks.extend(Tweak::steps(
        "agility",
        id!("spacepirates-tweak-agility"),
        design.agility,
        1,
        2,
        -10..=10,
    ));
    for (role, key) in [(Role::Pilot, "pilot"), (Role::Gunner, "gunners")] {
        for change in [-2, -1, 1, 2_i32] {
            let mut changed = design.clone();
            let at_post = changed
                .crew
                .iter_mut()
                .filter(|person| person.role == role)
                .map(|person| &mut person.profiles[role]);
            let levels: Vec<i32> = at_post
                .map(|level| {
                    *level = (*level + change).max(1);
                    *level
                })
                .collect();
            let keys = match (written.get(key), role) {
                (Some(_), Role::Pilot) => json!({key: levels[0]}),
                (Some(_), Role::Gunner | Role::Engineer) => json!({key: levels}),
                (None, _) => json!({"crew": crew::write(&changed)}),
            };
            let subject = if written.get(key).is_some() {
                key
            } else {
                "crew"
            };
            tweaks.push(Tweak {
                subject,
                size: change.unsigned_abs(),
                direction: change,
                text: msg!(
                    "spacepirates-tweak-profile",
                    profile = role.profile(),
                    change = signed(change),
                    post = key
                ),
                keys,
            });
        }
    }
    for (index, weapon) in design.weapons.iter_enumerated().take(4) {
        let rank = BY_STRENGTH
            .into_iter()
            .position(|stock| Weapon::stock(stock) == *weapon);
        for other in BY_STRENGTH.filter(|&stock| Weapon::stock(stock) != *weapon) {
            let mut changed = design.clone();
            changed.weapons[index] = Weapon::stock(other);
            let text = msg!(
                "spacepirates-tweak-weapon",
                new = &changed.weapons[index],
                old = weapon
            );
            let keys = json!({"weapons": weapons::write(&changed.weapons)});
            tweaks.push(Tweak {
                subject: "weapons",
                size: other.abs_diff(rank.unwrap_or(0)).max(1) as u32,
                direction: rank.map_or(0, |rank| other as i32 - rank as i32),
                text,
                keys,
            });
        }
    }
    tweaks
}
