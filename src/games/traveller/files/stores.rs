//! A table of ammunition: `missiles`, `sand`, `torpedoes`, and a list of the `special` types.

use serde_json::{Value as Json, json};

use crate::games::traveller::catalogue::{read_rounds, write_rounds};
use crate::games::traveller::ordnance::{Load, Ordnance, Rounds, totalled};
use crate::scenario::{Keys, backticked, limits};
use crate::text::{id, msg};

const STANDARD: [(&str, Load); 3] = [
    ("missiles", Load::MISSILE),
    ("sand", Load::SAND),
    ("torpedoes", Load::TORPEDO),
];

fn is_special(load: Load) -> bool {
    STANDARD.iter().all(|&(_, standard)| load != standard)
}

/// What a key leaves out stays as it is in `otherwise`.
pub fn read(keys: &mut Keys, otherwise: &[(Load, i32)], own: &[Ordnance]) -> Rounds {
    let mut rounds = otherwise.to_vec();
    if keys.has("special") {
        rounds.retain(|&(load, _)| !is_special(load));
        for (load, count) in read_rounds(keys, "special", own, |_| true) {
            if let Some((key, _)) = STANDARD.into_iter().find(|&(_, standard)| standard == load) {
                keys.error(
                    "special",
                    msg!("traveller-file-not-special", key = backticked(key)),
                );
            }
            rounds.extend(
                keys.insist("special", count, id!("traveller-file-rounds-need-count"))
                    .map(|count| (load, count)),
            );
        }
    }
    for (key, standard) in STANDARD {
        if let Some(count) = keys.number(key) {
            rounds.retain(|&(load, _)| load != standard);
            rounds.push((standard, count));
        }
    }
    totalled(rounds)
        .into_iter()
        .map(|(load, count)| (load, count.min(limits::SIZE as i32)))
        .collect()
}

/// Missiles and sand; and the rest wherever there are some, or would be if they were left out.
pub fn write(rounds: &[(Load, i32)], otherwise: &[(Load, i32)], own: &[Ordnance]) -> Json {
    let is_named = |wanted: &dyn Fn(Load) -> bool| {
        rounds
            .iter()
            .chain(otherwise)
            .any(|&(load, _)| wanted(load))
    };
    let mut keys = json!({});
    for (key, standard) in STANDARD {
        if standard.is_core() || is_named(&|load| load == standard) {
            keys[key] = rounds
                .iter()
                .find(|&&(load, _)| load == standard)
                .map_or(0, |&(_, count)| count)
                .into();
        }
    }
    if is_named(&is_special) {
        keys["special"] = write_rounds(
            rounds.iter().copied().filter(|&(load, _)| is_special(load)),
            own,
        );
    }
    keys
}
