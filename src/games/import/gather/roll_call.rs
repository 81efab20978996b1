//! The lines of a page that list a crew: one for all of them, one for each, or a block for each.

use super::longhand::cells_of;
use super::people::{Person, is_heading, names_in, people_in};
use super::{Gatherer, row_of};
use crate::games::import::label::{Label, rows_of};
use crate::games::import::page::{Item, tidy};
use crate::games::import::table::{Table, is_generic};
use crate::games::import::words::is_among;

/// No character's block has more lines.
const LONGEST_BLOCK: usize = 40;

/// A row of two cells is as good as a line.
fn text_of(item: &Item) -> Option<String> {
    if let Some(mut cells) = cells_of(item) {
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        return (1..=2).contains(&cells.len()).then(|| cells.join(": "));
    }
    match item {
        Item::Line(text) | Item::Heading(text) | Item::Caption(text) => Some(tidy(text)),
        Item::Row(_) | Item::Stray(_) | Item::Edge | Item::Gap => None,
    }
}

fn past_gaps(items: &[Item]) -> &[Item] {
    let gaps = items
        .iter()
        .take_while(|item| matches!(item, Item::Gap | Item::Edge));
    &items[gaps.count()..]
}

fn label_of(line: &str) -> Option<Label> {
    Label::of(rows_of(line).first()?.first()?)
}

fn next_label(items: &[Item]) -> Option<Label> {
    label_of(&text_of(past_gaps(items).first()?)?)
}

fn is_a_ships(label: Label) -> bool {
    label.is_figure() || matches!(label, Label::Hull | Label::Glitches)
}

fn after_name_label(line: &str) -> Option<&str> {
    let (label, name) = line.split_once(':')?;
    is_among(label, "Name|Charakter|Charaktername").then(|| name.trim())
}

/// One person from the line that names them and those below it, and the items that are left.
/// `is_apart` says that a bare name would be a heading here, and `is_in_crew` that someone is listed above.
fn block(items: &[Item], is_apart: bool, is_in_crew: bool) -> Option<(Person, &[Item])> {
    let (first, mut rest) = items.split_first()?;
    let line = text_of(first)?;
    let is_title = is_apart || matches!(first, Item::Heading(_) | Item::Caption(_));
    let mut person = Person::named(after_name_label(&line).or(is_title.then_some(line.as_str()))?)?;
    for _ in 0..LONGEST_BLOCK {
        let next = past_gaps(rest);
        let follows_gap = next.len() < rest.len();
        let Some((item, after)) = next.split_first() else {
            break;
        };
        let Some(line) = text_of(item) else { break };
        // The profiles that a ship's sheet opens with are its own.
        if label_of(&line).is_some_and(is_a_ships) || line.contains("wert:") {
            return (follows_gap && is_in_crew && person.profiles() > 0).then_some((person, rest));
        }
        let is_title = matches!(item, Item::Heading(_) | Item::Caption(_));
        if !is_generic(&line) && (is_title || !person.take_line(&line)) {
            let is_followed = || {
                after
                    .first()
                    .and_then(text_of)
                    .is_some_and(|below| below.contains(':') || label_of(&below).is_some())
            };
            let is_rated = person.profiles() > 0;
            if is_title
                || (follows_gap && (is_rated || !line.contains(':')))
                || label_of(&line).is_some_and(|label| label == Label::Name || label.is_profile())
                || after_name_label(&line).is_some()
                || people_in(&line).is_some()
                || (is_rated && Person::named(&line).is_some() && is_followed())
            {
                break;
            }
            person.remarks.push(line);
        }
        rest = after;
    }
    (person.profiles() > 0).then_some((person, rest))
}

struct RollCall<'a> {
    people: Vec<Person>,
    has_heading: bool,
    rest: &'a [Item],
}

/// The people whom these items open with. `goes_on` says that the last table is of people too.
fn roll_call(items: &[Item], follows_gap: bool, goes_on: bool) -> Option<RollCall<'_>> {
    let first = text_of(items.first()?)?;
    let has_heading = is_heading(&first);
    let mut rest = &items[usize::from(has_heading)..];
    let (mut people, mut has_block) = (Vec::<Person>::new(), false);
    loop {
        let next = past_gaps(rest);
        let is_apart = next.len() < rest.len();
        let is_opening = people.is_empty() && (follows_gap || has_heading);
        let is_in_crew = goes_on || !people.is_empty();
        if let Some((person, after)) = block(next, is_apart || is_opening || has_block, is_in_crew)
        {
            people.push(person);
            (has_block, rest) = (true, after);
            continue;
        }
        let [item @ (Item::Line(_) | Item::Row(_)), after @ ..] = next else {
            break;
        };
        let Some(line) = text_of(item) else { break };
        let names_a_ship = next_label(after).is_some_and(is_a_ships)
            && people.iter().any(|person| person.profiles() > 0);
        let is_listed = has_heading && (people.is_empty() || !is_apart) && !names_a_ship;
        let Some(noted) = people_in(&line).or_else(|| names_in(&line, is_listed)) else {
            break;
        };
        people.extend(noted);
        rest = after;
    }
    let is_a_crew = match &people[..] {
        [] => false,
        // One name with bare profiles may as well be a ship's, and one with a single profile a tool's.
        [one] if !(has_block || has_heading || goes_on) => {
            one.profiles() > 1 && (first.contains('(') || !next_label(rest).is_some_and(is_a_ships))
        }
        [one] => one.profiles() > 0,
        [_, _, ..] => true,
    };
    is_a_crew.then_some(RollCall {
        people,
        has_heading,
        rest,
    })
}

impl Gatherer {
    /// Takes a page, in which the lines that list people become a table.
    pub(super) fn take_all(&mut self, mut items: &[Item]) {
        let mut follows_gap = true;
        while let [item, after @ ..] = items {
            let goes_on = self.tables.last().is_some_and(|table| table.is_noted);
            if let Some(RollCall {
                people,
                has_heading,
                rest,
            }) = roll_call(items, follows_gap, goes_on)
            {
                self.take_people(people, goes_on && !has_heading);
                items = rest;
                continue;
            }
            let heads_posts = matches!(item, Item::Line(line) if is_heading(line))
                && next_label(after).is_some_and(Label::is_profile);
            if !heads_posts {
                self.take(item.clone());
            }
            follows_gap = !matches!(item, Item::Line(_) | Item::Row(_));
            items = after;
        }
    }

    /// A column for each person, as the game's site has it.
    fn take_people(&mut self, people: Vec<Person>, goes_on: bool) {
        self.close();
        self.pass_over_loose();
        self.open = None;
        self.caption = None;
        let mut table = self.tables.pop_if(|_| goes_on).unwrap_or_else(|| Table {
            is_noted: true,
            ..Table::default()
        });
        for person in people {
            let column = table.columns.len();
            for figure in person.figures {
                let row = row_of(&mut table, figure.label, figure.written);
                row.values.resize(column, String::new());
                row.values.push(figure.value);
            }
            if !person.remarks.is_empty() {
                let remarks = person.remarks.join(", ");
                table.remarks.push((person.name.clone(), remarks));
            }
            table.columns.push(person.name);
            table.particulars.push(person.particulars);
        }
        self.tables.push(table);
    }
}
