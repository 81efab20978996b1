//! `hardpoint import`.

use std::path::Path;

use anstyle::{AnsiColor, Style};
use serde_json::{Value as Json, json};

use super::output::{DIM, RED, file_name, note, print_json, say, sheet, styled, warn};
use crate::games::{self, Character, Mark, MarkedLine, Pasted};
use crate::scenario::{Error, Place, Problem, limits, read_limited, to_toml};
use crate::text::{Text, id, pad, width};

pub fn run(file: &Path, json: bool) -> Result<(), Error> {
    let (name, bytes) = if file == Path::new("-") {
        (
            id!("sheet-standard-input").to_words(),
            super::input::read_all(limits::IMPORT_BYTES)?,
        )
    } else {
        (file_name(file), read_limited(file, limits::IMPORT_BYTES)?)
    };
    let pasted = games::pasted(&bytes);
    let lines = pasted.as_ref().map(|pasted| &pasted.lines[..]);
    if !json {
        print_marks(lines.unwrap_or_default());
    }
    if let Some(pasted) = pasted.as_ref().filter(|pasted| !pasted.people.is_empty()) {
        return print_people(pasted, json);
    }
    let (scenario, warnings) = games::import(&name, &bytes)?;
    if lines.is_some() && !json {
        for mut ship in scenario.sheets()? {
            ship.card.notes.append(&mut ship.card.equipment);
            note(sheet(Text::verbatim(ship.name), &ship.card, &ship.crew) + "\n");
        }
    }
    warnings.iter().for_each(warn);
    if json {
        let mut imported = scenario.document.info.naming();
        imported["ships"] = scenario.to_json()["ships"].take();
        imported["warnings"] = json!(warnings);
        lines
            .into_iter()
            .for_each(|lines| imported["lines"] = json!(lines));
        return print_json(&imported);
    }
    print_toml(&warnings, &scenario.document.to_toml())
}

fn print_toml(warnings: &[Problem], toml: &str) -> Result<(), Error> {
    let comments: String = warnings
        .iter()
        .map(|warning| format!("# {}\n", Text::from(warning).to_words()))
        .collect();
    say(comments + toml.trim_end())
}

/// To standard error, so that the ship file can be redirected.
fn print_marks(lines: &[MarkedLine]) {
    let label = |line: &MarkedLine| Text::from(line.mark).to_words();
    let widest = lines.iter().map(|line| width(&label(line))).max();
    for line in lines {
        let style = match line.mark {
            Mark::Ignored => DIM,
            Mark::Used => Style::new(),
            Mark::Partly => AnsiColor::Yellow.on_default(),
            Mark::NotUnderstood => RED,
        };
        note(styled(
            style,
            format!(
                "{:>4}  {}  {}",
                line.line,
                pad(&label(line), widest.unwrap_or(0)),
                line.text
            ),
        ));
    }
    widest.into_iter().for_each(|_| note(""));
}

fn print_people(pasted: &Pasted, json: bool) -> Result<(), Error> {
    let warnings: Vec<Problem> = pasted
        .notes
        .iter()
        .map(|note| Problem::new(&Place::default(), note))
        .collect();
    warnings.iter().for_each(warn);
    let crew: Vec<Json> = pasted.people.iter().map(Character::keys).collect();
    if json {
        return print_json(
            &json!({"ships": [], "crew": crew, "warnings": warnings, "lines": pasted.lines}),
        );
    }
    let tables: Vec<String> = crew
        .iter()
        .map(|person| format!("[[ship.crew]]\n{}", to_toml(person)))
        .collect();
    print_toml(&warnings, &tables.join("\n"))
}
