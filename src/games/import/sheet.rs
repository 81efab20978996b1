//! The SpacePirates ships of a page, and the edition that they are written for.

use serde_json::{Value as Json, json};

use super::crew::read_crew;
use super::gather::tables;
use super::label::Label;
use super::page::items;
use super::ship::{Reader, Unreadable, current_edition, has_a_hull, hulls, quoted};
use super::table::{Row, Table};
use super::weapons::has_range;
use super::words::{clipped, counted};
use crate::games::Scenario;
use crate::games::spacepirates::{Profile, SpacePirates};
use crate::scenario::{Files, GameInfo, Node, Place, Problems, Sources, limits};
use crate::text::{Joiner, Text, id, msg};

/// The edition and its ships. A page that has a Speed or a Range anywhere is the first edition's.
pub fn ships_in(text: &str, problems: &mut Problems) -> (&'static GameInfo, Vec<Json>) {
    let (current, hulls) = (current_edition(), hulls());
    let (mut tables, mut passed_over) = tables(items(text));
    tables.iter_mut().for_each(take_hull_from_name);
    let is_ship = |table: &Table| {
        table.has_a_ships_figures() || table.value(Label::Hull, 0).is_some_and(has_a_hull)
    };
    let is_ship: Vec<bool> = tables.iter().map(is_ship).collect();
    let is_first_edition = tables.iter().zip(&is_ship).any(|(table, &is_ship)| {
        is_ship
            && (table.has(Label::Speed)
                || table
                    .row(Label::Weapons)
                    .is_some_and(|row| row.values.iter().any(|text| has_range(text))))
    });
    let game = match is_first_edition {
        true => SpacePirates::INFO,
        false => current,
    };
    let mut warn = |warning: Text| problems.warn(&Place::default(), warning);
    let mut ships = Vec::new();
    let mut is_crew = vec![false; tables.len()];
    for (place, table) in tables
        .iter()
        .enumerate()
        .filter(|&(place, _)| is_ship[place])
    {
        let columns = table.ship_columns();
        let has_profiles = table.rows.iter().any(|row| row.label.is_profile());
        // The people above a ship are its crew. Those below it are, unless they are a table above another.
        let below = Some(place + 1)
            .filter(|&below| is_ship.get(below + 1) != Some(&true) || tables[below].is_noted);
        let further = (place + 2..tables.len())
            .take_while(|&other| !is_ship[other - 1])
            .take(8);
        let mut beside = [place.checked_sub(1), below]
            .into_iter()
            .flatten()
            .chain(further.filter(|&other| tables[other].is_noted))
            .filter(|_| !has_profiles && columns.len() == 1);
        let mut roster: Option<&Table> = None;
        let mut crew = beside.find_map(|other| {
            let people = tables
                .get(other)
                .filter(|people| people.is_of_people() && !is_crew[other])?;
            let crew = read_crew(people, !is_first_edition)?;
            is_crew[other] = true;
            roster = Some(people);
            Some(crew)
        });
        for &column in &columns {
            let mut reader = Reader {
                table,
                column,
                hulls: &hulls,
                is_first_edition,
                notes: Vec::new(),
            };
            let name = name_of(table, column, columns.len() > 1, &mut reader.notes);
            reader.notes.extend(crew.as_deref().map(crew_note));
            reader.notes.extend(crew.as_deref().and_then(unrated_note));
            if let Some(roster) = roster {
                reader.note_unread(roster);
            }
            let ship = reader.read(&name, crew.take());
            match ship.and_then(|ship| allowed(game, ship)) {
                Ok(ship) => {
                    ships.push(ship);
                    reader.notes.into_iter().for_each(|caution| {
                        warn(msg!("scenario-ship-caution", ship = &name, caution))
                    });
                }
                Err(Unreadable(why)) => warn(msg!("sheet-ship-left-out", ship = name, why)),
            }
        }
        if ships.len() > limits::SHIPS {
            break;
        }
    }
    for (table, _) in tables
        .iter()
        .zip(is_ship.iter().zip(is_crew))
        .filter(|(_, (is_ship, is_crew))| !**is_ship && !is_crew)
    {
        let fights = |label: Label| {
            label.is_figure()
                || label.is_profile()
                || label.is_list()
                || label == Label::CombatProfile
        };
        if table.is_noted {
            let names = table.columns.iter().take(12).map(|name| clipped(name));
            let people = Text::list(Joiner::Comma, names);
            warn(if is_ship.contains(&true) {
                msg!("sheet-no-crew", people)
            } else {
                msg!("sheet-only-crew", people)
            });
        } else if table.rows.iter().any(|row| fights(row.label)) {
            let labels = Text::list(
                Joiner::Comma,
                table.rows.iter().take(4).map(|row| &row.written),
            );
            let name = table.title.as_deref().or(table.column_name(0));
            warn(msg!(
                "sheet-no-ship",
                table = name.map_or(labels, |name| Text::verbatim(clipped(name)))
            ));
        } else {
            let name = table.title.as_deref().or(table.value(Label::Name, 0));
            passed_over.extend(
                name.map(String::from)
                    .into_iter()
                    .chain(table.unread.iter().cloned()),
            );
        }
    }
    if !ships.is_empty() && !passed_over.is_empty() {
        warn(msg!(
            "sheet-passed-over",
            lines = quoted(passed_over.iter().map(String::as_str))
        ));
    }
    (game, ships)
}

/// A figure that the game does not allow costs the page only this ship, which the referee is told by name.
fn allowed(game: &GameInfo, ship: Json) -> Result<Json, Unreadable> {
    let mut tree = game.naming();
    tree["ship"] = json!([&ship]);
    match Scenario::from_tree(&Node::from(&tree), &Sources::default(), Problems::default()) {
        Ok(_) => Ok(ship),
        Err(why) => Err(Unreadable(why.into())),
    }
}

/// `Schwarze Perle (Hyperschiff)` has said its type.
fn take_hull_from_name(table: &mut Table) {
    let name = table
        .value(Label::Name, 0)
        .or(table.title.as_deref())
        .or(table.heading.as_deref());
    let is_lacking = !table.has(Label::Hull) && !table.has(Label::Structure) && table.figures() > 0;
    if let Some(name) = name.filter(|name| is_lacking && has_a_hull(name)) {
        let values = vec![name.to_string()];
        table.rows.push(Row {
            label: Label::Hull,
            written: String::new(),
            values,
        });
    }
}

fn name_of(table: &Table, column: usize, is_one_of_several: bool, notes: &mut Vec<Text>) -> String {
    let title = table.title.as_deref();
    let own = table
        .column_name(column)
        .filter(|_| is_one_of_several || table.has(Label::Name) || title.is_none());
    let given = own.or(title);
    let name = given
        .or(table.heading.as_deref())
        .or(table.value(Label::Hull, column));
    let name = name.map(|name| match name.split_once(" (") {
        Some((name, typed)) if has_a_hull(typed) => name,
        Some(_) | None => name,
    });
    let name = name.map_or_else(|| id!("sheet-default-name").to_words(), clipped);
    if given.is_none() {
        notes.push(if table.heading.is_some() {
            msg!("sheet-name-from-heading")
        } else {
            msg!("sheet-no-name")
        });
    }
    if let (Some(count @ 2..), _) = counted(&name) {
        notes.push(msg!("sheet-counted", count));
    }
    name
}

fn crew_note(crew: &[Json]) -> Text {
    let mut members: Vec<Text> = crew
        .iter()
        .map(|member| {
            let post = msg!(
                "spacepirates-role",
                role = member["post"].as_str().unwrap_or_default()
            );
            member["name"]
                .as_str()
                .map_or(post.clone(), |name| msg!("sheet-member", name, post))
        })
        .collect();
    members.dedup();
    msg!(
        "sheet-crew-beside",
        count = crew.len(),
        members = Text::list(Joiner::Comma, members.into_iter().take(12))
    )
}

/// Those who lack the profile of their post.
fn unrated_note(crew: &[Json]) -> Option<Text> {
    let unrated = crew.iter().filter_map(|member| {
        let post = member["post"].as_str()?;
        let profile = if post == "gunner" { "mercenary" } else { post };
        let name = member["name"]
            .as_str()
            .map_or_else(|| msg!("spacepirates-role", role = post), Text::verbatim);
        member[profile].is_null().then_some(name)
    });
    let people = Text::list(Joiner::And, unrated.take(12));
    (!people.is_empty()).then(|| msg!("sheet-unrated", people, level = Profile::USUAL))
}
