//! People who are noted in running text, as `Jule (PILOT 5, TECH 2), Björn (SÖLDNER 5)` or with a line for each.

use super::{Gatherer, row_of};
use crate::games::import::label::Label;
use crate::games::import::page::{Item, TAB, tidy};
use crate::games::import::particulars::{Particulars, is_pirate_dice, post_named};
use crate::games::import::table::Table;
use crate::games::import::words::{is_number, is_prose};
use crate::games::spacepirates::Role;
use crate::text::fold;

/// Words that head such a note, and name nobody.
const HEADINGS: [&str; 6] = [
    "crew",
    "besatzung",
    "mannschaft",
    "charaktere",
    "spielercharaktere",
    "piraten",
];
const MARKS: [char; 8] = [',', ';', ':', '(', ')', '/', '=', '·'];
/// In bytes.
const LONGEST_NOTE: usize = 2000;
const MOST_WORDS_OF_A_NAME: usize = 6;

struct Figure {
    label: Label,
    written: String,
    value: String,
}

#[derive(Default)]
struct Person {
    name: String,
    /// So far only their post has been said, as in `Pilot: Jule`.
    awaits_name: bool,
    figures: Vec<Figure>,
    particulars: Particulars,
    remarks: Vec<String>,
}

impl Person {
    fn called(words: String) -> Self {
        let mut particulars = Particulars::default();
        Self {
            awaits_name: particulars.take_word(&words),
            name: words,
            particulars,
            ..Self::default()
        }
    }

    fn take_figure(&mut self, written: String, value: String) {
        if let Some(label) = personal_label(&written) {
            self.figures.push(Figure {
                label,
                written,
                value,
            });
        } else {
            self.particulars.take_figure(&written, &value);
        }
    }

    fn take_words(&mut self, words: String, is_in_brackets: bool) {
        let unrated_post = self.particulars.post.filter(|_| self.figures.is_empty());
        if self.particulars.take_word(&words) {
            return;
        }
        if let Some(post) = unrated_post.filter(|_| is_number(&words)) {
            self.take_figure(profile_of(post).into(), words);
        } else if self.awaits_name && self.figures.is_empty() && !is_in_brackets {
            self.awaits_name = false;
            self.name = words;
        } else {
            self.remarks.push(words);
        }
    }
}

fn profile_of(post: Role) -> &'static str {
    match post {
        Role::Pilot => "PILOT",
        Role::Gunner => "SÖLDNER",
        Role::Engineer => "TECH",
    }
}

fn personal_label(word: &str) -> Option<Label> {
    Label::of(post_named(word).map(profile_of).unwrap_or(word))
        .filter(|label| label.is_profile() || *label == Label::Toughness)
}

/// With a sign it is a modifier, as a glitch or a tool has.
fn is_figure(name: &str, value: &str) -> bool {
    value.starts_with(char::is_numeric)
        && is_number(value)
        && (personal_label(name).is_some() || Particulars::default().take_figure(name, value))
}

fn is_mark(token: &str) -> bool {
    !token.contains(char::is_alphanumeric)
}

fn is_heading(words: &str) -> bool {
    let words: Vec<&str> = words.split_whitespace().collect();
    matches!(words[..], [last] | [_, last] if HEADINGS.contains(&fold(last).as_str()))
}

enum Piece {
    /// `PILOT 5`.
    Figure(String, String),
    Words {
        words: String,
        is_in_brackets: bool,
        /// The mark after them.
        then: Option<char>,
    },
}

fn pieces(line: &str) -> Vec<Piece> {
    let spaced = MARKS.iter().fold(
        tidy(line).trim_end_matches('.').to_string(),
        |line, &mark| line.replace(mark, &format!(" {mark} ")),
    );
    let tokens: Vec<&str> = spaced.split_whitespace().collect();
    let (mut pieces, mut depth) = (Vec::new(), 0_usize);
    let mut rest = &tokens[..];
    while let [token, after_token @ ..] = rest {
        let figure = match rest {
            [name, ":" | "=", value, after @ ..] | [name, value, after @ ..]
                if is_figure(name, value) =>
            {
                Some((name, value, after))
            }
            [value, name, after @ ..] if is_number(value) && is_pirate_dice(name) => {
                Some((name, value, after))
            }
            _ => None,
        };
        if let Some((name, value, after)) = figure {
            pieces.push(Piece::Figure((*name).into(), (*value).into()));
            rest = after;
            continue;
        }
        rest = after_token;
        match pieces.last_mut() {
            Some(Piece::Words { then, .. }) if then.is_none() && is_mark(token) => {
                *then = token.chars().next();
            }
            Some(Piece::Words {
                words, then: None, ..
            }) => *words += &format!(" {token}"),
            _ if is_mark(token) || ["und", "and"].contains(token) => {}
            _ => pieces.push(Piece::Words {
                words: (*token).into(),
                is_in_brackets: depth > 0,
                then: None,
            }),
        }
        depth = (depth + usize::from(*token == "(")).saturating_sub(usize::from(*token == ")"));
    }
    pieces
}

/// Whether these words begin the next person, and do not describe the last.
fn begin_a_person(words: &str, then: Option<char>, is_first: bool) -> bool {
    let each: Vec<&str> = words.split(' ').collect();
    let is_capitalised = |word: &&str| word.starts_with(char::is_uppercase);
    if Particulars::default().take_word(words) {
        return is_first || then == Some(':');
    }
    each.len() <= MOST_WORDS_OF_A_NAME
        && Label::of(words).is_none()
        && match then {
            Some('(' | ':') => true,
            Some(_) if is_first => true,
            Some(_) | None => each.iter().all(is_capitalised),
        }
}

/// `None` if the line holds anything but names, each with its figures and perhaps some remarks.
fn people_in(line: &str) -> Option<Vec<Person>> {
    if line.contains([TAB, '|']) || line.len() > LONGEST_NOTE || !line.contains(char::is_numeric) {
        return None;
    }
    let mut people = Vec::<Person>::new();
    for piece in pieces(line) {
        let (words, is_in_brackets, then) = match piece {
            Piece::Figure(name, value) => {
                people.last_mut()?.take_figure(name, value);
                continue;
            }
            Piece::Words {
                words,
                is_in_brackets,
                then,
            } => (words, is_in_brackets, then),
        };
        let is_a_ships = Label::of(words.split(' ').next()?)
            .is_some_and(|label| label.is_figure() || label == Label::Glitches);
        if is_a_ships || is_prose(&words) {
            return None;
        }
        if people.is_empty() && is_heading(&words) {
            continue;
        }
        let is_due = !is_in_brackets && people.last().is_none_or(|last| !last.figures.is_empty());
        if is_due && begin_a_person(&words, then, people.is_empty()) {
            people.push(Person::called(words));
        } else {
            people.last_mut()?.take_words(words, is_in_brackets);
        }
    }
    if let Some(unrated) = people.pop_if(|last| last.figures.is_empty()) {
        let remarks = &mut people.last_mut()?.remarks;
        remarks.push(unrated.name);
        remarks.extend(unrated.remarks);
    }
    (!people.is_empty()).then_some(people)
}

impl Gatherer {
    /// Takes a page, in which lines that note two or more people become a table.
    pub(super) fn take_all(&mut self, items: Vec<Item>) {
        let (mut held, mut people) = (Vec::new(), Vec::new());
        for item in items.into_iter().map(Some).chain([None]) {
            let is_held = match &item {
                Some(Item::Line(line)) if people.is_empty() && is_heading(line) => true,
                Some(Item::Line(line)) => {
                    people_in(line).map(|noted| people.extend(noted)).is_some()
                }
                Some(Item::Gap) => !held.is_empty(),
                Some(Item::Heading(_) | Item::Caption(_) | Item::Row(_) | Item::Edge) | None => {
                    false
                }
            };
            if is_held {
                held.extend(item);
                continue;
            }
            if people.len() > 1 {
                self.take_people(std::mem::take(&mut people));
                held.clear();
            }
            let is_of_one = people.pop().is_some();
            for earlier in held.drain(..) {
                // One name with bare profiles may as well be a ship's. With brackets it is someone's, and no crew.
                if let Item::Line(line) = &earlier
                    && is_of_one
                    && line.contains('(')
                    && let Some(ship) = self.tables.last_mut().filter(|table| table.figures() > 0)
                {
                    ship.unread.push(tidy(line));
                } else {
                    self.take(earlier);
                }
            }
            if let Some(item) = item {
                self.take(item);
            }
        }
    }

    /// A column for each person, as the game's site has it.
    fn take_people(&mut self, people: Vec<Person>) {
        self.close();
        self.loose.clear();
        self.open = None;
        let mut table = Table {
            is_noted: true,
            ..Table::default()
        };
        for (column, person) in people.into_iter().enumerate() {
            for figure in person.figures {
                let row = row_of(&mut table, figure.label, figure.written);
                row.values.resize(column, String::new());
                row.values.push(figure.value);
            }
            if !person.remarks.is_empty() {
                let remarks = person.remarks.join(", ");
                table.unread.push(format!("{}: {remarks}", person.name));
            }
            table.columns.push(person.name);
            table.particulars.push(person.particulars);
        }
        self.tables.push(table);
    }
}
