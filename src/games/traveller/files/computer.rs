//! The computer and its software.

use serde_json::Value as Json;
use strum::VariantArray;

use crate::games::traveller::design::{NO_PROGRAMS, Program, Programs};
use crate::scenario::{Keys, Kind, Value, limits};
use crate::text::{fold, lowered, msg, narrow, suggest};

/// Programs that may stand on a ship's sheet, and play no part here.
const OTHER_PROGRAMS: [&str; 4] = ["library", "manoeuvre", "intellect", "interface"];

/// Its Processing, and whether it is bis and fib: `15`, `"5bis"`, `"25fib"`, `"Computer/10"`.
pub fn read_computer(keys: &mut Keys) -> Option<(i32, bool, bool)> {
    let node = keys.node("computer")?;
    let typed = lowered(node.as_text().unwrap_or_default().trim());
    let model = ["computer", "model", "core"]
        .iter()
        .find_map(|word| typed.strip_prefix(word))
        .map_or(&*typed, |rest| rest.trim_start_matches([' ', '/', '-']));
    let mut rating = model;
    let (mut bis, mut fib) = (false, false);
    for suffix in ["bis", "fib", "bis"] {
        if let Some(rest) = rating.strip_suffix(suffix) {
            rating = rest.trim_end_matches([' ', '/', '-']);
            *if suffix == "bis" { &mut bis } else { &mut fib } = true;
        }
    }
    let number = if typed.is_empty() {
        node.clone()
    } else {
        node.holding(Value::Text(rating.into()))
    };
    Some((
        number.number("computer", Kind::SIZE, keys.problems)?,
        bis,
        fib,
    ))
}

pub fn write_computer(processing: i64, bis: bool, fib: bool) -> Json {
    if bis || fib {
        format!(
            "{processing}{}{}",
            if bis { "bis" } else { "" },
            if fib { "fib" } else { "" }
        )
        .into()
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
        Program::AdvancedFireControl
        | Program::ElectronicWarfare
        | Program::LaunchSolution
        | Program::BattleSystem
        | Program::PointDefence
        | Program::BroadSpectrum
        | Program::ScreenOptimiser
        | Program::VirtualGunner
        | Program::VirtualCrew => program.bandwidths().len() as u8,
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
            if let Some(&program) = Program::VARIANTS.iter().find(|program| {
                fold(program.key())
                    == name
                        .replace("defense", "defence")
                        .replace("optimizer", "optimiser")
            }) {
                let highest = highest_level(program);
                let rating = folded[name.len()..].parse::<u8>().ok();
                // A program without a rating may be given as /1, and one that starts at /1 as /0 to leave it out.
                let is_meant = |&level: &u8| {
                    program
                        .rating(level)
                        .map_or(rating.is_none_or(|given| given == level), |own| {
                            rating == Some(own)
                        })
                };
                match (1..=highest).chain([0]).find(is_meant) {
                    Some(level) => levels[program] = level,
                    None => keys.problems.error(
                        &item.at,
                        msg!(
                            "traveller-file-program-level",
                            typed,
                            least = program.rating(1).unwrap_or(1),
                            most = program.rating(highest).unwrap_or(1)
                        ),
                    ),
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
