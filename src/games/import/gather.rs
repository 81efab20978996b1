//! Gathers a page's rows into tables. Copied text does not say where one ends, so the labels must.

mod across;
mod fields;
mod longhand;
mod people;
mod roll_call;

use super::complaints::is_complaint;
use super::glitches::is_known_glitch;
use super::label::{Label, rows_of};
use super::page::{Item, TAB, tidy};
use super::table::{Row, Table, is_generic};
use super::weapons::{has_damage_figure, is_weapon, opens_with_figure, opens_with_stock};
use super::words::{is_note_key, is_nothing, is_number, is_prose};
use crate::scenario::limits;

/// A label, and a value for one more ship than a file may hold.
const MOST_CELLS: usize = limits::SHIPS + 2;

/// The tables, and the lines that belong to none.
pub fn tables(items: Vec<Item>) -> (Vec<Table>, Vec<String>) {
    let mut gatherer = Gatherer::default();
    gatherer.take_all(&longhand::written_out(items));
    gatherer.settle();
    gatherer.pass_over_loose();
    let mut tables = Vec::<Table>::new();
    for mut next in gatherer.tables {
        next.rows
            .retain(|row| row.values.iter().any(|value| !value.is_empty()));
        // Glitches are a ship's, whoever is listed in between, and a note of its crew may stand anywhere in its sheet.
        let is_of_glitches = next.rows.iter().all(|row| row.label == Label::Glitches);
        let earlier = tables
            .iter_mut()
            .rev()
            .take(3)
            .find(|table| !(table.is_noted || (is_of_glitches && table.is_of_people())));
        match earlier.filter(|table| table.is_continued_by(&next)) {
            Some(table) => {
                table.rows.append(&mut next.rows);
                table.unread.append(&mut next.unread);
            }
            None if next.rows.is_empty() && !next.is_noted => {
                gatherer
                    .passed_over
                    .extend(next.title.into_iter().chain(next.unread));
            }
            None => tables.push(next),
        }
    }
    (tables, gatherer.passed_over)
}

/// A line without a label. What follows it shows whether it ends one table or heads the next.
struct Loose {
    cells: Vec<String>,
    follows_gap: bool,
}

impl Loose {
    /// `Besitzer: Don Calzone` stands in a sheet, and neither ends nor heads one.
    fn is_remark(&self) -> bool {
        let first = self.cells.first().map_or("", String::as_str);
        match first.split_once(": ") {
            Some((key, _)) => !self.follows_gap || is_note_key(key) || is_prose(first),
            None => self.cells.len() == 2 && is_note_key(first),
        }
    }
}

#[derive(Default)]
struct Gatherer {
    tables: Vec<Table>,
    heading: Option<String>,
    caption: Option<String>,
    loose: Vec<Loose>,
    passed_over: Vec<String>,
    /// The last table can take no more labels.
    is_closed: bool,
    follows_gap: bool,
    /// The row that lines without a label add to, and the column in which its last line ended.
    open: Option<(Label, usize)>,
    /// That row began on the line of its label.
    is_inline: bool,
    /// The headings of a table that has a row for each ship, person or weapon.
    across: Vec<String>,
    /// How many rows have stood under them.
    across_rows: usize,
}

impl Gatherer {
    fn take(&mut self, item: Item) {
        match item {
            Item::Gap => self.follows_gap = true,
            Item::Edge => self.close(),
            Item::Heading(text) | Item::Caption(text)
                if Label::of(&text)
                    .is_some_and(|label| label.is_list() || label == Label::Shield) =>
            {
                self.close();
                self.row(vec![text], false);
            }
            Item::Heading(text) => {
                self.close();
                self.pass_over_loose();
                self.open = None;
                self.caption = None;
                self.heading = Some(text)
                    .filter(|text| !is_generic(text))
                    .or(self.heading.take());
            }
            Item::Caption(text) => {
                self.close();
                self.open = None;
                self.caption = Some(text);
            }
            Item::Stray(words) => match self.tables.last_mut() {
                Some(table) => table.unread.push(words),
                None => self.passed_over.push(words),
            },
            Item::Row(cells) => self.row(cells, true),
            Item::Line(line) => {
                if !self.take_complaint(&line) {
                    rows_of(&line)
                        .into_iter()
                        .for_each(|cells| self.row(cells, false));
                }
            }
        }
    }

    /// Says whether the line was an entry of the open list, though it opens like a row.
    fn take_complaint(&mut self, line: &str) -> bool {
        let is_listing =
            |open: Option<(Label, usize)>| open.is_some_and(|(label, _)| label.has_own_words());
        if !is_listing(self.open)
            || line.contains([TAB, '|'])
            || self.loose.iter().any(|line| line.follows_gap)
            || !is_complaint(line)
        {
            return false;
        }
        // What stands between may end the list.
        self.settle();
        if !is_listing(self.open) {
            return false;
        }
        self.add_entry(vec![tidy(line)]);
        self.follows_gap = false;
        true
    }

    fn close(&mut self) {
        self.settle();
        self.is_closed = true;
        self.follows_gap = true;
        self.across.clear();
        if !self.is_open_row_empty() {
            self.open = None;
        }
    }

    fn pass_over_loose(&mut self) {
        let lines = self
            .loose
            .drain(..)
            .map(|line| line.cells.join(" ").trim().to_string());
        self.passed_over
            .extend(lines.filter(|line| !is_generic(line) && !people::is_heading(line)));
    }

    fn open_row(&mut self) -> Option<&mut Row> {
        let (label, _) = self.open?;
        self.tables
            .last_mut()?
            .rows
            .iter_mut()
            .find(|row| row.label == label)
    }

    fn is_open_row_empty(&mut self) -> bool {
        self.open_row()
            .is_some_and(|row| row.values.iter().all(String::is_empty))
    }

    fn row(&mut self, mut cells: Vec<String>, is_exact: bool) {
        cells.truncate(MOST_CELLS);
        // A ruled line, as under a table's headings.
        if !cells
            .iter()
            .any(|cell| cell.contains(char::is_alphanumeric))
            || self.across_row(&cells)
        {
            return;
        }
        match Label::of_row(&cells) {
            Some(Label::Name) if cells.len() == 1 => {}
            Some(label) => {
                let has_value =
                    |rest: &[String]| rest.get(1).is_some_and(|value| !value.is_empty());
                let second_pair = cells
                    .get(2..)
                    .filter(|rest| {
                        has_value(rest)
                            && Label::of(&cells[1]).is_none()
                            && Label::of_row(rest).is_some()
                    })
                    .map(<[_]>::to_vec);
                cells.truncate(if second_pair.is_some() { 2 } else { MOST_CELLS });
                self.labelled(label, cells);
                if let Some(cells) = second_pair {
                    self.row(cells, is_exact);
                }
            }
            None => self.unlabelled(cells, is_exact),
        }
        self.follows_gap = false;
    }

    fn labelled(&mut self, label: Label, mut cells: Vec<String>) {
        let is_interrupted = self
            .loose
            .iter()
            .any(|line| line.follows_gap && !line.is_remark())
            || self
                .loose
                .last()
                .filter(|line| !line.is_remark())
                .is_some_and(|line| {
                    self.open.is_some() || line.cells.len() == 1 || line.cells[0].is_empty()
                });
        let is_new = |table: &Table| {
            let is_of_another = if table.has_a_ships_figures() {
                is_interrupted
                    && (label.is_profile()
                        || matches!(label, Label::Name | Label::Toughness | Label::CombatProfile))
            } else {
                let is_a_ships = label.is_figure() || matches!(label, Label::Name | Label::Hull);
                (is_interrupted && !label.is_list())
                    || (self.follows_gap && is_a_ships && table.is_of_people())
            };
            let names_another = label == Label::Name && self.follows_gap && table.figures() > 0;
            is_of_another
                || names_another
                || (table.has(label) && !label.is_list() && label != Label::Unused)
        };
        if self.is_closed || self.tables.last().is_none_or(is_new) {
            self.start_table(label);
        }
        self.settle();
        self.pass_over_loose();
        let written = cells.remove(0);
        if let Some(table) = self.tables.last_mut() {
            row_of(table, label, written);
        }
        self.open = Some((label, 0));
        self.is_inline = cells.iter().any(|cell| !cell.is_empty());
        if label != Label::Unused {
            self.append(0, cells);
        }
        if !label.is_list() && (label == Label::Unused || !self.is_open_row_empty()) {
            self.open = None;
        }
    }

    fn start_table(&mut self, first: Label) {
        let mut above = |wanted: fn(&[String]) -> bool| {
            self.loose
                .pop_if(|line| first != Label::Name && !line.is_remark() && wanted(&line.cells))
                .map(|line| line.cells)
        };
        let mut columns =
            above(|cells| cells.len() > 1 && !cells[1..].iter().any(|cell| is_number(cell)))
                .unwrap_or_default();
        let line = above(|cells| cells.len() == 1 && !is_prose(&cells[0]))
            .and_then(|mut cells| cells.pop());
        // Copied text may have lost the empty cell over the labels, and then the first heading names a column.
        let corner = (!columns.is_empty()).then(|| columns.remove(0));
        self.settle();
        self.pass_over_loose();
        let title = [self.caption.take(), line, corner.clone()]
            .into_iter()
            .flatten()
            .find(|title| !is_generic(title));
        self.tables.push(Table {
            title,
            corner,
            columns,
            heading: self.heading.clone(),
            ..Table::default()
        });
        self.is_closed = false;
        self.open = None;
    }

    fn unlabelled(&mut self, mut cells: Vec<String>, is_exact: bool) {
        while cells.last().is_some_and(String::is_empty) {
            cells.pop();
        }
        let is_first = self.is_open_row_empty();
        let entry = cells
            .iter()
            .find(|cell| cell.contains(char::is_alphabetic))
            .map_or("", String::as_str);
        let is_entry = self.open.is_some_and(|(label, _)| {
            let is_known = (label == Label::Weapons && is_weapon(entry))
                || (label == Label::Glitches && is_known_glitch(entry));
            let is_near = self.loose.iter().all(|line| !line.follows_gap);
            (is_exact && cells[0].is_empty() && !self.is_closed)
                || (is_known && is_near)
                || (!label.is_list() && !is_prose(entry) && self.loose.is_empty())
        });
        if is_entry {
            self.settle();
            self.add_entry(cells);
            self.open = self.open.filter(|(label, _)| label.is_list());
        } else if self.loose.is_empty()
            && opens_with_stock(entry)
            && !matches!(self.open, Some((Label::Accessories, _)))
            && !self.is_closed
            && self.tables.last().is_some_and(|table| table.figures() > 0)
        {
            cells.insert(0, "Bewaffnung".into());
            self.labelled(Label::Weapons, cells);
        } else if has_damage_figure(entry)
            && let Some(ship) = self.tables.last_mut().filter(|table| table.figures() > 0)
        {
            ship.unread.push(cells.join(" ").trim().into());
        } else if !(is_first
            && cells
                .iter()
                .any(|cell| Label::of(cell).is_some_and(Label::is_list)))
        {
            let follows_gap = (self.follows_gap && !(is_first && self.loose.is_empty()))
                || (cells.len() == 1 && is_prose(&cells[0]));
            // Only the last lines can head a table.
            if self.loose.len() > MOST_CELLS {
                self.settle();
                let last = self.loose.pop();
                self.pass_over_loose();
                self.loose.extend(last.map(|line| Loose {
                    follows_gap: true,
                    ..line
                }));
            }
            self.loose.push(Loose { cells, follows_gap });
        }
    }

    /// The loose lines that adjoin the last table are entries of its open list, or else rows that are not understood.
    fn settle(&mut self) {
        let adjoining = self
            .loose
            .iter()
            .take_while(|line| !line.follows_gap)
            .count();
        for Loose { cells, .. } in self.loose.drain(..adjoining).collect::<Vec<_>>() {
            let is_numbered = cells[0].is_empty() || is_number(cells[0].trim_end_matches('.'));
            // `Fracht: Rum` ends a list of glitches.
            let key = cells[0].split_once(':').map(|(key, _)| key);
            if is_note_key(key.unwrap_or(&cells[0]))
                || key.is_some_and(|key| {
                    self.is_inline && !key.contains(' ') && !is_number(key) && !is_known_glitch(key)
                })
            {
                self.open = self.open.filter(|(label, _)| *label != Label::Glitches);
            }
            let is_entry = match self.open {
                Some((Label::Glitches, _)) => cells.len() == 1 || is_numbered,
                Some((Label::Accessories, _)) => true,
                _ => false,
            };
            if is_entry {
                self.add_entry(cells);
            } else if let Some(table) = self
                .tables
                .last_mut()
                .filter(|_| !is_nothing(&cells.concat()))
            {
                table.unread.push(cells.join(" ").trim().into());
            }
        }
    }

    /// In copied text the lines of a cell go on where the last one ended, and a whole further row starts again.
    fn add_entry(&mut self, mut cells: Vec<String>) {
        let (Some((_, column)), Some(table)) = (self.open, self.tables.last()) else {
            return;
        };
        let ships = table.ship_columns().len();
        let is_placed =
            cells.len() > 1 && (cells[0].is_empty() || is_number(cells[0].trim_end_matches('.')));
        let starts_again = is_placed || ships == 1 || (column + 1 >= ships && cells.len() >= ships);
        if is_placed {
            cells.remove(0);
        }
        self.append(if starts_again { 0 } else { column }, cells);
    }

    fn append(&mut self, start: usize, mut cells: Vec<String>) {
        if cells.get(1).is_some_and(|cell| opens_with_figure(cell)) {
            cells.retain(|cell| !is_number(cell));
            cells = vec![cells.join(", ")];
        }
        cells.truncate(MOST_CELLS.saturating_sub(start));
        let end = start + cells.len();
        let Some(row) = self.open_row() else { return };
        row.values.resize(row.values.len().max(end), String::new());
        for (value, cell) in row.values[start..].iter_mut().zip(cells) {
            if !value.is_empty() && !cell.is_empty() {
                value.push('\n');
            }
            value.push_str(&cell);
        }
        self.open = self.open.map(|(label, _)| (label, end.saturating_sub(1)));
    }
}

fn row_of(table: &mut Table, label: Label, written: String) -> &mut Row {
    let place = table
        .rows
        .iter()
        .position(|row| row.label == label)
        .unwrap_or_else(|| {
            table.rows.push(Row {
                label,
                written,
                values: Vec::new(),
            });
            table.rows.len() - 1
        });
    &mut table.rows[place]
}
