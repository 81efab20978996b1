//! A stat block or a character, as it is pasted from a book, a forum, a wiki or a spreadsheet.
//!
//! Lines lose their markup, are cut into tokens, and are joined into entries. Each entry is read for its facts under the
//! label above it, the entries are shared out among ships, and each ship's facts become its scenario keys.

mod armament;
mod columns;
mod crew_list;
mod entry;
mod fact;
mod figures;
mod hulls;
mod layout;
mod markup;
mod mounts;
mod names;
mod nerve;
mod outfit;
mod people;
mod phrases;
mod ship;
mod ships;
mod statements;
mod stores;
mod term;
#[cfg(test)]
mod tests;
mod token;

use serde_json::Value as Json;
use strum::IntoStaticStr;

use self::entry::Entry;
use self::fact::{Fact, Figure, Statement};
pub use self::people::Character;
use self::ship::{Builder, LeftOut};
use crate::games::traveller::crew::Characteristic;
use crate::scenario::limits;
use crate::text::{Joiner, Text, msg};

/// What was made of a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Mark {
    /// A fight needs nothing from it.
    #[default]
    Ignored,
    Used,
    /// Some of it was used, and some not understood.
    Partly,
    NotUnderstood,
}

impl Mark {
    pub fn key(self) -> &'static str {
        self.into()
    }
}

impl From<Mark> for Text {
    fn from(mark: Mark) -> Self {
        msg!("paste-mark", mark = mark.key())
    }
}

#[derive(Debug, Default)]
pub struct Reading {
    /// Under their scenario keys. It stops at one more than a file may hold.
    pub ships: Vec<Json>,
    /// Those of a text that has no ship.
    pub people: Vec<Character>,
    /// One for each line.
    pub marks: Vec<Mark>,
    /// What was left out or guessed.
    pub notes: Vec<Text>,
}

impl Reading {
    fn mark(&mut self, builder: &Builder) {
        for line in builder.used.iter().cloned().flatten() {
            self.marks[line] = if matches!(self.marks[line], Mark::Ignored | Mark::Used) {
                Mark::Used
            } else {
                Mark::Partly
            };
        }
        for line in builder
            .not_understood
            .iter()
            .flat_map(|(lines, _)| lines.clone())
        {
            self.marks[line] = if matches!(self.marks[line], Mark::Used | Mark::Partly) {
                Mark::Partly
            } else {
                Mark::NotUnderstood
            };
        }
    }

    fn read_ships(&mut self, statements: &[Statement]) {
        for parts in ships::ships(statements).iter().take(limits::SHIPS + 1) {
            let mut builder = Builder::default();
            let built = builder.build(statements, parts);
            builder.note_what_was_not_understood(msg!("paste-traveller-how-to-write"));
            self.mark(&builder);
            let ship = Text::verbatim(builder.keys["name"].as_str().unwrap_or_default());
            match built {
                Ok(()) => {
                    self.notes.extend(
                        builder
                            .notes
                            .into_iter()
                            .map(|caution| msg!("scenario-ship-caution", ship = &ship, caution)),
                    );
                    self.ships.push(without_nulls(builder.keys));
                }
                Err(LeftOut(why)) => self.notes.push(msg!("sheet-ship-left-out", ship, why)),
            }
        }
    }

    fn read_people(&mut self, entries: &[Entry]) {
        let statements = statements::of_people(entries);
        let mut builder = Builder::default();
        let said = statements.iter().flat_map(|statement| &statement.said);
        for said in said {
            if let Fact::Guess(guess) = &said.fact {
                builder.note(guess.clone());
            } else if matches!(said.fact, Fact::Unread) {
                builder.not_understood(said);
            }
        }
        self.people = people::characters(&statements, &mut builder);
        // Someone with one skill is a character only among others, since any sheet has lines such as `Crew: Pilot 2`.
        let has_several = |statement: &Statement| statement.people().nth(1).is_some();
        let is_posted = |person: &Character| person.post.is_some() && !person.skills.is_empty();
        let is_a_list = self
            .people
            .iter()
            .any(|person| person.is_one() || is_posted(person))
            || statements.iter().any(has_several);
        self.people
            .retain(|person| person.is_one() || (is_a_list && person.is_listed));
        builder.note_what_was_not_understood(Text::Empty);
        self.mark(&builder);
        self.notes = builder.notes;
    }
}

fn without_nulls(mut keys: Json) -> Json {
    if let Some(table) = keys.as_object_mut() {
        table.retain(|_, value| !value.is_null());
        table
            .values_mut()
            .for_each(|value| *value = without_nulls(value.take()));
    } else if let Some(items) = keys.as_array_mut() {
        items
            .iter_mut()
            .for_each(|item| *item = without_nulls(item.take()));
    }
    keys
}

/// A tonnage or a Thrust, and something more that only a ship has.
fn has_a_ship(statements: &[Statement]) -> bool {
    let is_given = |figure| {
        statements
            .iter()
            .any(|statement| statement.figure(figure).is_some())
    };
    let is_housed = |fact: &Fact| matches!(fact, Fact::Mounts(listed) if listed.housing.is_some());
    let figures = Figure::DEFINING
        .into_iter()
        .filter(|&figure| is_given(figure))
        .count();
    (is_given(Figure::Tons) || is_given(Figure::Thrust))
        && figures + usize::from(statements.iter().any(|statement| statement.has(is_housed))) > 1
}

/// The ships or the characters of some lines, whose cells are between tabs. `None` if they have neither.
pub fn read(lines: &[&str]) -> Option<Reading> {
    let entries = entry::entries(&markup::rows(lines));
    let mut reading = Reading {
        marks: vec![Mark::Ignored; lines.len()],
        ..Reading::default()
    };
    let statements = statements::of_ships(&columns::in_columns(entries.clone()));
    if has_a_ship(&statements) {
        reading.read_ships(&statements);
        return Some(reading);
    }
    reading.read_people(&entries);
    (!reading.people.is_empty()).then_some(reading)
}

/// A whole character that is pasted into a person's `skills` gives their name and characteristics too. Says what it gave.
pub fn take_pasted_skills(person: &mut Json) -> Option<Vec<Text>> {
    let Reading {
        people, mut notes, ..
    } = read(&person["skills"].as_str()?.lines().collect::<Vec<_>>())?;
    let [character] = &people[..] else {
        return None;
    };
    let pasted = character.keys();
    if !character.has_scores() && pasted.get("name").is_none() {
        return None;
    }
    for key in ["name", "skills"]
        .into_iter()
        .chain(Characteristic::KEYS)
        .filter(|&key| pasted.get(key).is_some())
    {
        person[key] = pasted[key].clone();
    }
    notes.insert(0, character.described());
    Some(notes)
}

impl Character {
    /// Their name, duty, characteristics and skills.
    pub fn described(&self) -> Text {
        let keys = self.keys();
        let score = |key: &str| {
            Some(Text::verbatim(format!(
                "{} {}",
                key.to_uppercase(),
                keys.get(key)?
            )))
        };
        let scores = Text::list(
            Joiner::Comma,
            Characteristic::KEYS.into_iter().filter_map(score),
        );
        let text = |key: &str| Text::verbatim(keys[key].as_str().unwrap_or_default());
        Text::list(Joiner::Dot, [text("name"), scores, text("skills")])
    }
}
