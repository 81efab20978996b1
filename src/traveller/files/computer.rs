//! The computer and its software.

use crate::input::{Keys, Kind, Value, fold, limits, lowered, narrow, suggest};
use crate::traveller::design::Programs;

/// `15`, `"5bis"`, `"Computer/10"`.
pub fn read_computer(keys: &mut Keys) -> Option<(i32, bool)> {
    let node = keys.node("computer")?;
    let typed = lowered(node.as_text().unwrap_or_default().trim());
    let model = ["computer", "model", "core"]
        .iter()
        .find_map(|word| typed.strip_prefix(word))
        .map_or(&*typed, |rest| rest.trim_start_matches([' ', '/', '-']));
    let rating = model.strip_suffix("bis").map(|rating| rating.trim_end_matches([' ', '/', '-']));
    let number =
        if typed.is_empty() { node.clone() } else { node.holding(Value::Text(rating.unwrap_or(model).into())) };
    Some((number.number("computer", Kind::SIZE, keys.problems)?, rating.is_some()))
}

pub fn read_software(keys: &mut Keys, jump: i32) -> Programs {
    let (mut levels, most) = ([0, 0, 0, jump as u8], [3, 5, 2, limits::SKILL as u8]);
    for item in keys.items("software", 100) {
        let text = item.name("software", keys.problems).unwrap_or_default();
        for typed in text.split(|mark| ",;".contains(narrow(mark))).filter(|typed| !typed.trim().is_empty()) {
            let folded = fold(typed);
            let name = folded.trim_end_matches(|digit: char| digit.is_ascii_digit());
            match Programs::NAMES.iter().position(|known| fold(known) == name) {
                Some(program) => match folded[name.len()..].parse() {
                    Ok(level) if level <= most[program] => levels[program] = level,
                    _ => keys.problems.error(
                        &item.at,
                        format!("`{}` needs a level from 1 to {}, as in \"evade/1\"", typed.trim(), most[program]),
                    ),
                },
                None if ["library", "manoeuvre", "intellect", "interface"].contains(&name) => {
                    keys.problems.warn(&item.at, format!("{} plays no part in a battle", typed.trim()));
                }
                None => keys.problems.error(
                    &item.at,
                    format!("there is no program `{}`; {}", typed.trim(), suggest(name, Programs::NAMES)),
                ),
            }
        }
    }
    Programs::from_levels(levels)
}
