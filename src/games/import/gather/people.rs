//! People who are noted in running text, as `Jule (PILOT 5, TECH 2), Björn (SÖLDNER 5)` or with a line for each.

use crate::games::import::label::Label;
use crate::games::import::page::{Item, TAB, tidy};
use crate::games::import::words::{is_number, is_prose};
use crate::text::fold;

/// Words that head such a note, and name nobody.
const HEADINGS: [&str; 5] = ["crew", "besatzung", "mannschaft", "charaktere", "piraten"];

struct Figure {
    label: Label,
    written: String,
    value: String,
}

struct Person {
    name: String,
    figures: Vec<Figure>,
}

/// `PILOT 5`.
fn figure(piece: &str) -> Option<Figure> {
    let (written, value) = piece.rsplit_once(' ')?;
    let label = Label::of(written)?;
    let is_personal = label.is_profile() || matches!(label, Label::Trader | Label::Toughness);
    (is_personal && is_number(value)).then(|| Figure {
        label,
        written: written.into(),
        value: value.into(),
    })
}

/// `None` if the line holds anything but names, each with its figures.
fn people_in(line: &str) -> Option<Vec<Person>> {
    if line.contains([TAB, '|']) {
        return None;
    }
    let pieces = line.split([',', ';', ':', '(', ')']).map(tidy);
    let mut people = Vec::<Person>::new();
    for piece in pieces.filter(|piece| piece.contains(char::is_alphanumeric)) {
        if let Some(figure) = figure(piece.trim_end_matches('.')) {
            people.last_mut()?.figures.push(figure);
        } else if piece.contains(char::is_numeric) || is_prose(&piece) {
            return None;
        } else if !HEADINGS.contains(&fold(&piece).as_str())
            // What stands between a name and its figures describes that person.
            && people.last().is_none_or(|last| !last.figures.is_empty())
        {
            people.push(Person {
                name: piece.trim_start_matches("und ").into(),
                figures: Vec::new(),
            });
        }
    }
    (!people.last()?.figures.is_empty()).then_some(people)
}

/// A column for each person, as the game's site has it.
fn table(people: &[Person]) -> Vec<Item> {
    let row = |first: &str, cell: &dyn Fn(&Person) -> String| {
        let cells = std::iter::once(first.to_string()).chain(people.iter().map(cell));
        Item::Row(cells.collect())
    };
    let mut items = vec![Item::Edge, row("", &|person| person.name.clone())];
    let mut labels = Vec::new();
    for figure in people.iter().flat_map(|person| &person.figures) {
        if !labels.contains(&figure.label) {
            labels.push(figure.label);
            items.push(row(&figure.written, &|person| {
                let theirs = person.figures.iter().find(|own| own.label == figure.label);
                theirs.map(|own| own.value.clone()).unwrap_or_default()
            }));
        }
    }
    items.push(Item::Edge);
    items
}

/// Lines that note two or more people become a table. One name with profiles may as well be a ship's.
pub fn tabulated(items: Vec<Item>) -> Vec<Item> {
    let mut done = Vec::new();
    let (mut lines, mut people) = (Vec::new(), Vec::new());
    for item in items.into_iter().map(Some).chain([None]) {
        if let Some(Item::Line(line)) = &item
            && let Some(noted) = people_in(line)
        {
            people.extend(noted);
            lines.extend(item);
            continue;
        }
        if !people.is_empty() && matches!(item, Some(Item::Gap)) {
            lines.extend(item);
            continue;
        }
        if people.len() > 1 {
            lines = table(&people);
        }
        people.clear();
        done.append(&mut lines);
        done.extend(item);
    }
    done
}
