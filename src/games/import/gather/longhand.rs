//! The habits of a group's notes and chats, written out as a sheet would have them.

use super::fields::{is_a_field, name_in, rows_in};
use super::people::is_heading;
use crate::games::import::label::Label;
use crate::games::import::page::{Item, TAB, tidy};
use crate::games::import::particulars::is_post_heading;
use crate::games::import::ship::has_a_hull;
use crate::games::import::weapons::figure_heading;
use crate::games::import::words::{is_among, is_nothing, is_number};

const DASHES: [&str; 3] = [" – ", " - ", " — "];

/// Those of a table's row, or of a line that has tabs or bars.
pub fn cells_of(item: &Item) -> Option<Vec<String>> {
    match item {
        Item::Row(cells) => Some(cells.clone()),
        Item::Line(line) if line.contains([TAB, '|']) => Some(
            line.trim_matches([' ', '|'])
                .split([TAB, '|'])
                .map(tidy)
                .collect(),
        ),
        Item::Line(_)
        | Item::Heading(_)
        | Item::Caption(_)
        | Item::Stray(_)
        | Item::Edge
        | Item::Gap => None,
    }
}

fn without_emoji(text: &str) -> String {
    let is_emoji = |letter: char| matches!(letter, '\u{2600}'..='\u{27BF}' | '\u{FE0F}' | '\u{200D}' | '\u{1F000}'..);
    text.replace(is_emoji, "").trim_matches(' ').into()
}

fn is_clock_time(word: &str) -> bool {
    let parts: Vec<&str> = word.trim_matches(['[', ']', ',']).split(':').collect();
    matches!(parts[..], [hour, minute, ..] if is_number(hour) && minute.len() == 2 && is_number(minute))
}

/// What was said, without who said it and when: `[12.03.25, 19:02] Tim: …`, or `Tim — Heute um 19:02` above it.
fn message(line: &str) -> &str {
    if !line.split(' ').take(8).any(is_clock_time) {
        return line;
    }
    match line.split_once(": ") {
        Some((stamp, said)) if stamp.split(' ').any(is_clock_time) => said,
        None if line.contains(" — ") => "",
        Some(_) | None => line,
    }
}

/// `Jule P5 S2 T3` with its profiles in full.
fn with_profiles(line: &str) -> Option<String> {
    const PROFILES: [(char, &str); 4] = [
        ('P', "PILOT"),
        ('S', "SÖLDNER"),
        ('T', "TECH"),
        ('H', "HÄNDLER"),
    ];
    let mut found = Vec::new();
    let mut words = Vec::new();
    for word in line.split_inclusive([' ', '/', '(', ',']) {
        let profile = PROFILES.iter().find_map(|&(initial, name)| {
            let rest = word.strip_prefix(initial)?;
            (!rest.contains(|letter: char| letter.is_alphabetic() || "+-.".contains(letter)))
                .then_some((name, rest))
        });
        found.extend(profile.map(|(name, _)| name));
        words.push(profile.map_or(word.into(), |(name, rest)| format!("{name} {rest}")));
    }
    found.dedup();
    (found.len() > 1 && line.contains(char::is_numeric)).then(|| words.concat())
}

/// `alle Profile 4` as that level for each post.
fn with_each_profile(line: &str) -> Option<String> {
    let (before, after) = ["alle Profile", "Alle Profile"]
        .iter()
        .find_map(|words| line.split_once(words))?;
    let after = after.trim_start_matches([':', ' ']);
    let rest = after.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let level = after.strip_suffix(rest)?;
    (!level.is_empty())
        .then(|| format!("{before}PILOT {level}, SÖLDNER {level}, TECH {level}{rest}"))
}

/// A row whose label means something else with such a value, or says something of each entry.
fn relabelled(line: &str) -> Option<String> {
    let (label, value) = line.split_once(": ")?;
    if is_among(label, "Rumpf") && has_a_hull(value) {
        Some(format!("Typ: {value}"))
    } else if is_among(label, "Rumpf") && value.split('/').all(is_number) {
        Some(format!("Schadenspunkte: {value}"))
    } else if Label::of(label) == Some(Label::Speed) && value.starts_with("FTL") {
        Some(format!("Antrieb: {value}"))
    } else if is_among(label, "Aktive Macken|Aktive Macke") && !value.contains('(') {
        Some(format!(
            "Macken: {} (aktiv)",
            value.replace(',', " (aktiv),")
        ))
    } else {
        None
    }
}

fn after_label<'a>(line: &'a str, marks: &[&str]) -> Option<(&'a str, &'a str)> {
    let mut splits = marks.iter().filter_map(|mark| line.split_once(mark));
    splits.find(|(label, _)| Label::of(label).is_some() && !label.contains(['(', ':']))
}

/// The headings of a short table of people, such as `Name | Rolle | Wert`. One with all the profiles runs across.
fn heads_people(cells: &[String]) -> bool {
    let labels = || cells.iter().skip(1).filter_map(|cell| Label::of(cell));
    let profiles = labels().filter(|label| label.is_profile()).count();
    cells
        .first()
        .is_some_and(|first| is_among(first, "Name|Charakter"))
        && labels().all(|label| !label.is_figure() && label != Label::Hull)
        && (profiles == 2 || (profiles < 2 && cells.iter().any(|cell| is_post_heading(cell))))
}

fn person_in_row(headings: &[String], cells: &[String]) -> Option<String> {
    let (name, rest) = cells.split_first()?;
    let is_given = |(_, cell): &(&String, &String)| !is_nothing(cell);
    let said = headings
        .iter()
        .skip(1)
        .zip(rest)
        .filter(is_given)
        .map(|(heading, cell)| {
            if is_post_heading(heading) || is_among(heading, "Wert|Werte|Profil|Profile|Rasse") {
                cell.clone()
            } else {
                format!("{heading} {cell}")
            }
        });
    (!is_nothing(name) && Label::of(name).is_none())
        .then(|| format!("{name} ({})", said.collect::<Vec<_>>().join(", ")))
}

#[derive(Default)]
struct Writer {
    items: Vec<Item>,
    /// A dash after a label is no minus, since the page has many.
    parts_with_dashes: bool,
    /// Over the figures of a list of weapons that has lost its columns, as in a PDF's text.
    weapon_headings: Vec<String>,
    people_headings: Vec<String>,
}

impl Writer {
    fn cells(&mut self, item: &Item, cells: &[String]) {
        if !cells.concat().contains(char::is_alphanumeric) {
            return;
        }
        let person = person_in_row(&self.people_headings, cells)
            .filter(|_| !self.people_headings.is_empty());
        if let Some(person) = person {
            return self.items.push(Item::Line(person));
        }
        let fields = cells.iter().filter(|cell| is_a_field(cell)).count();
        let is_plain = cells
            .iter()
            .all(|cell| !cell.is_empty() && !is_number(cell));
        let is_personal = |cell: &String| {
            is_a_field(cell)
                && cell
                    .split([' ', ':'])
                    .next()
                    .and_then(Label::of)
                    .is_some_and(Label::is_profile)
        };
        match cells {
            [first, rest] if is_heading(first) && !rest.is_empty() => {
                self.line(&format!("{first}: {}", rest.replace('\n', ", ")));
            }
            [first, ..]
                if is_plain
                    && Label::of(first).is_none()
                    && (fields > 1 || cells.iter().any(is_personal)) =>
            {
                self.line(&cells.join(", ").replace('\n', ", "));
            }
            _ => self.items.push(item.clone()),
        }
    }

    fn weapon(&self, words: &[&str]) -> Option<Item> {
        let (name, figures) = words.split_at(words.len().checked_sub(self.weapon_headings.len())?);
        let named = self.weapon_headings.iter().zip(figures);
        let named: Vec<String> = named
            .map(|(heading, figure)| format!("{heading} {figure}"))
            .collect();
        (!named.is_empty() && !name.is_empty() && figures.iter().all(|figure| is_number(figure)))
            .then(|| {
                Item::Row(vec![
                    "Bewaffnung".into(),
                    format!("{}: {}", name.join(" "), named.join(", ")),
                ])
            })
    }

    fn line(&mut self, written: &str) {
        let line = tidy(written);
        let words: Vec<&str> = line.split(' ').collect();
        if let Some(weapon) = self.weapon(&words) {
            return self.items.push(weapon);
        }
        self.weapon_headings.clear();
        match &words[..] {
            [""] | ["Seite", _] | ["Seite", _, "von" | "/", _]
                if words.get(1).is_none_or(|page| is_number(page)) =>
            {
                return;
            }
            [_, headings @ ..]
                if headings.len() > 1
                    && !written.contains("  ")
                    && headings.iter().all(|word| figure_heading(word)) =>
            {
                self.weapon_headings = headings.iter().map(|&heading| heading.into()).collect();
                return;
            }
            _ => {}
        }
        let dashed = after_label(&line, &DASHES).filter(|_| self.parts_with_dashes);
        let parted = dashed.or(after_label(&line, &[" = "]));
        let changed = parted
            .map(|(label, value)| format!("{label}: {value}"))
            .or_else(|| relabelled(&line))
            .or_else(|| with_each_profile(&line))
            .or_else(|| with_profiles(&line));
        let text = changed.as_deref().unwrap_or(&line);
        // A crew that is named at the end of a ship's line is a line of its own.
        let crew = ["Crew:", "Besatzung:"]
            .iter()
            .filter_map(|heading| text.find(heading))
            .min();
        let (ship, crew) = text.split_at(crew.filter(|&at| at > 0).unwrap_or(text.len()));
        let last = self
            .items
            .iter()
            .rev()
            .take(4)
            .find(|item| !matches!(item, Item::Gap));
        let is_titled = matches!(last, Some(Item::Heading(title) | Item::Line(title)) if !title.contains(char::is_numeric));
        if let Some(rows) = rows_in(ship, is_titled) {
            self.items.extend(rows);
            self.items
                .extend(rows_in(crew, true).unwrap_or_else(|| vec![Item::Line(crew.into())]));
        } else if let Some((_, name)) = text
            .split_once(" heißt ")
            .filter(|(what, _)| what.to_lowercase().ends_with("schiff"))
        {
            let (name, rest) = name_in(name.trim_end_matches(['.', '!']));
            let rest = rest.trim_matches(|mark: char| !mark.is_alphanumeric());
            self.items.push(Item::Row(vec!["Name".into(), name.into()]));
            if has_a_hull(rest) {
                self.items.push(Item::Row(vec!["Typ".into(), rest.into()]));
            } else if !rest.is_empty() {
                self.items.push(Item::Stray(rest.into()));
            }
        } else {
            self.items
                .push(Item::Line(changed.unwrap_or_else(|| written.into())));
        }
        self.items
            .pop_if(|last| matches!(last, Item::Line(line) if line.is_empty()));
    }
}

pub fn written_out(mut items: Vec<Item>) -> Vec<Item> {
    for item in &mut items {
        if let Item::Line(text) | Item::Heading(text) = item {
            *text = without_emoji(message(text));
        }
    }
    let is_dashed =
        |item: &&Item| matches!(item, Item::Line(line) if after_label(line, &DASHES).is_some());
    let mut writer = Writer {
        parts_with_dashes: items.iter().filter(is_dashed).count() > 1,
        ..Writer::default()
    };
    for (place, item) in items.iter().enumerate() {
        let Some(cells) = cells_of(item) else {
            writer.people_headings.clear();
            if let Item::Line(line) = item {
                writer.line(line);
            } else {
                writer.items.push(item.clone());
            }
            continue;
        };
        let below = || items.get(place + 1).and_then(cells_of);
        if heads_people(&cells) && below().is_some_and(|row| person_in_row(&cells, &row).is_some())
        {
            writer.people_headings = cells;
        } else {
            writer.cells(item, &cells);
        }
    }
    writer.items
}
