//! The computer and its software.

use serde_json::Value as Json;
use strum::VariantArray;

use crate::games::traveller::design::{NO_PROGRAMS, Program, Programs};
use crate::scenario::{Keys, Kind, Value, limits};
use crate::text::{fold, lowered, msg, narrow, suggest};

/// Programs that may stand on a ship's sheet, and play no part here.
const OTHER_PROGRAMS: [&str; 4] = ["library", "manoeuvre", "intellect", "interface"];

/// `15`, `"5bis"`, `"Computer/10"`.
pub fn read_computer(keys: &mut Keys) -> Option<(i32, bool)> {
    let node = keys.node("computer")?;
    let typed = lowered(node.as_text().unwrap_or_default().trim());
    let model = ["computer", "model", "core"]
        .iter()
        .find_map(|word| typed.strip_prefix(word))
        .map_or(&*typed, |rest| rest.trim_start_matches([' ', '/', '-']));
    let rating = model
        .strip_suffix("bis")
        .map(|rating| rating.trim_end_matches([' ', '/', '-']));
    let number = if typed.is_empty() {
        node.clone()
    } else {
        node.holding(Value::Text(rating.unwrap_or(model).into()))
    };
    Some((
        number.number("computer", Kind::SIZE, keys.problems)?,
        rating.is_some(),
    ))
}

pub fn write_computer(processing: i64, bis: bool) -> Json {
    if bis {
        format!("{processing}bis").into()
    } else {
        processing.into()
    }
}

pub fn highest_level(program: Program) -> u8 {
    match program {
        Program::Evade => 3,
        Program::FireControl => 5,
        Program::AutoRepair => 2,
        Program::JumpControl => limits::SKILL as u8,
    }
}

pub fn read_software(keys: &mut Keys, jump: i32) -> Programs {
    let mut levels = NO_PROGRAMS;
    levels[Program::JumpControl] = jump as u8;
    for item in keys.items("software", 100) {
        let text = item.name("software", keys.problems).unwrap_or_default();
        for typed in text
            .split(|mark| ",;".contains(narrow(mark)))
            .map(str::trim)
            .filter(|typed| !typed.is_empty())
        {
            let folded = fold(typed);
            let name = folded.trim_end_matches(|digit: char| digit.is_ascii_digit());
            if let Some(&program) = Program::VARIANTS
                .iter()
                .find(|program| fold(program.key()) == name)
            {
                let most = highest_level(program);
                match folded[name.len()..].parse() {
                    Ok(level) if level <= most => levels[program] = level,
                    _ => keys
                        .problems
                        .error(&item.at, msg!("traveller-file-program-level", typed, most)),
                }
            } else if OTHER_PROGRAMS.contains(&name) {
                keys.problems
                    .warn(&item.at, msg!("traveller-file-program-unused", typed));
            } else {
                let hint = suggest(name, Program::VARIANTS.iter().map(|program| program.key()));
                keys.problems.error(
                    &item.at,
                    msg!("traveller-file-program-unknown", typed, hint),
                );
            }
        }
    }
    levels
}
