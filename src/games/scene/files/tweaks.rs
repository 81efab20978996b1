//! The small changes to a ship that `balance` may try.

use serde_json::json;

use super::{crew, weapons};
use crate::games::scene::design::{Design, Weapon};
use crate::games::spacepirates::Role;
use crate::games::spacepirates::both_editions::crew::POSTS_BY_NUMBER;
use crate::scenario::{Node, Tweak};
use crate::text::{id, msg, signed};

/// The stock weapons up to the negatron cannon, which are listed from the weakest up.
const BY_STRENGTH: std::ops::Range<usize> = 0..4;

pub fn of_ship(design: &Design, written: &Node) -> Vec<Tweak> {
    let start = design.start.condition;
    let least_shield = if start.shield == design.shield {
        0
    } else {
        start.shield
    };
    let numbers = [
        (
            "shield",
            id!("spacepirates-tweak-shield"),
            design.shield,
            1,
            4,
            least_shield..=1000,
        ),
        (
            "structure",
            id!("scene-tweak-structure"),
            design.structure,
            (design.structure / 6).max(1),
            3,
            start.damage + 1..=100_000,
        ),
        (
            "agility",
            id!("spacepirates-tweak-agility"),
            design.agility,
            1,
            2,
            -10..=10,
        ),
        (
            "toughness",
            id!("scene-tweak-toughness"),
            design.toughness,
            1,
            3,
            1..=20,
        ),
    ];
    let numbers = numbers
        .into_iter()
        .flat_map(|(key, label, now, step, steps, limits)| {
            Tweak::steps(key, label, now, step, steps, limits)
        });
    let profiles = POSTS_BY_NUMBER
        .into_iter()
        .flat_map(|post| [-2, -1, 1, 2].map(|change| of_post(design, written, post, change)));
    numbers
        .chain(profiles.flatten())
        .chain(of_weapons(design))
        .collect()
}

/// `None` if nobody holds the post, or a profile would fall below 1.
fn of_post(
    design: &Design,
    written: &Node,
    (role, key): (Role, &'static str),
    change: i32,
) -> Option<Tweak> {
    let mut changed = design.clone();
    let mut profiles = Vec::new();
    for person in changed.crew.iter_mut().filter(|person| person.role == role) {
        person.profiles[role] += change;
        profiles.push(person.profiles[role]);
    }
    let least = profiles.iter().copied().min().filter(|&least| least >= 1)?;
    let (subject, keys) = match (written.get(key), role) {
        (Some(_), Role::Pilot) => (key, json!({key: least})),
        (Some(_), Role::Gunner | Role::Engineer) => (key, json!({key: profiles})),
        (None, _) => ("crew", json!({"crew": crew::write(&changed)})),
    };
    let text = msg!(
        "scene-tweak-profile",
        profile = role.profile(),
        change = signed(change),
        post = key
    );
    Some(Tweak {
        subject,
        size: change.unsigned_abs(),
        direction: change,
        text,
        keys,
    })
}

fn of_weapons(design: &Design) -> Vec<Tweak> {
    let mut tweaks = Vec::new();
    for (mount, old) in design.weapons.iter_enumerated().take(4) {
        for new in BY_STRENGTH.map(Weapon::stock) {
            let gain = new.bonus + new.dm - old.bonus - old.dm;
            let text = msg!("spacepirates-tweak-weapon", new = &new, old);
            let mut changed = design.weapons.clone();
            changed[mount] = new;
            let keys = json!({"weapons": weapons::write(&changed)});
            tweaks.extend((gain != 0).then(|| Tweak {
                subject: "weapons",
                size: gain.unsigned_abs(),
                direction: gain,
                text,
                keys,
            }));
        }
    }
    tweaks
}
