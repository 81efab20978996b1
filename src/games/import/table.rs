//! One table of a page, by its labels: a ship or two, some people, or something else.

use super::label::Label;
use super::particulars::Particulars;
use super::words::{first_number, is_number};
use crate::scenario::fold_german;

#[derive(Debug, Default)]
pub struct Table {
    /// Its caption, or the line above it.
    pub title: Option<String>,
    /// The last heading before it.
    pub heading: Option<String>,
    /// What stands over the labels.
    pub corner: Option<String>,
    /// What stands over each column of values.
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
    /// The rows that have no label that is known.
    pub unread: Vec<String>,
    /// A person's name, and what was said of them to no effect.
    pub remarks: Vec<(String, String)>,
    /// By column, where it is known to list people.
    pub particulars: Vec<Particulars>,
    /// It was made of people who are noted in running text.
    pub is_noted: bool,
}

#[derive(Debug)]
pub struct Row {
    pub label: Label,
    /// The label as it was written.
    pub written: String,
    pub values: Vec<String>,
}

impl Table {
    pub fn row(&self, label: Label) -> Option<&Row> {
        self.rows.iter().find(|row| row.label == label)
    }

    pub fn has(&self, label: Label) -> bool {
        self.row(label).is_some()
    }

    pub fn value(&self, label: Label, column: usize) -> Option<&str> {
        self.row(label)?
            .values
            .get(column)
            .map(String::as_str)
            .filter(|value| !value.is_empty())
    }

    pub fn column_name(&self, column: usize) -> Option<&str> {
        let is_shifted = self.rows.first().is_some_and(|row| {
            row.values.len() > self.columns.len()
                && row.values.iter().all(|value| !value.is_empty())
        });
        let corner = self.corner.iter().filter(|_| is_shifted);
        let over = || {
            corner
                .chain(&self.columns)
                .nth(column)
                .map(String::as_str)
                .filter(|name| !is_generic(name))
        };
        self.value(Label::Name, column).or_else(over)
    }

    pub fn figures(&self) -> usize {
        self.rows.iter().filter(|row| row.label.is_figure()).count()
    }

    /// A creature has damage points too, and may have Agility, but it has no Reliability.
    pub fn has_a_ships_figures(&self) -> bool {
        (self.has(Label::Reliability) && self.figures() >= 2)
            || (self.figures() >= 3 && !self.has(Label::CombatProfile))
    }

    pub fn is_of_people(&self) -> bool {
        let is_personal = |row: &Row| {
            matches!(row.label, Label::Trader | Label::Toughness)
                || (row.label.is_profile()
                    && row.values.iter().filter(|value| is_number(value)).count() > 1)
        };
        self.figures() == 0
            && (self.is_noted || self.particulars.len() > 1 || self.rows.iter().any(is_personal))
    }

    /// Whether the sheet has a column for the price of used parts.
    pub fn has_used_prices(&self) -> bool {
        let names = self
            .row(Label::Name)
            .into_iter()
            .flat_map(|row| &row.values);
        names
            .chain(&self.columns)
            .any(|name| is_price(name) && fold_german(name).contains("gebraucht"))
    }

    /// The first column of values, and each further one that is another ship's and holds no prices or remarks.
    pub fn ship_columns(&self) -> Vec<usize> {
        let has_number = |label, column| {
            self.value(label, column)
                .is_some_and(|value| first_number(value).is_some())
        };
        let is_ship = |&column: &usize| {
            let figures = [Label::Agility, Label::Reliability, Label::Structure]
                .into_iter()
                .filter(|&label| has_number(label, column));
            let has_hull = self.figures() <= 1
                && self
                    .value(Label::Hull, column)
                    .is_some_and(|hull| hull.starts_with(char::is_alphabetic));
            !self.column_name(column).is_some_and(is_price) && (figures.count() >= 2 || has_hull)
        };
        let width = self
            .rows
            .iter()
            .map(|row| row.values.len())
            .max()
            .unwrap_or(0);
        std::iter::once(0)
            .chain((1..width).filter(is_ship))
            .collect()
    }

    /// Whether the next table goes on with this one, as a list of glitches under its own heading does.
    pub fn is_continued_by(&self, next: &Self) -> bool {
        let is_apart = |table: &Self| table.is_of_people() || table.has(Label::CombatProfile);
        let is_list = next.rows.iter().all(|row| row.label.is_list());
        let is_new = next.title.is_some()
            || next.has(Label::Name)
            || next.has(Label::Hull)
            || !next.unread.is_empty();
        // One column that names nobody has the profiles of the ship above it.
        let is_of_posts = !next.is_noted
            && !next.has(Label::CombatProfile)
            && next.rows.iter().all(|row| row.values.len() == 1);
        !is_apart(self)
            && !next.is_noted
            && (!is_apart(next) || (is_of_posts && self.figures() > 0))
            && (is_list || !is_new)
            && !next.rows.iter().any(|row| self.has(row.label))
            && (self.figures() > 0 || self.unread.is_empty() || is_list)
    }
}

fn is_price(heading: &str) -> bool {
    let word = fold_german(heading);
    ["kosten", "preis", "neupreis", "gebrauchtpreis"]
        .iter()
        .any(|price| word.starts_with(price))
        && heading.split_whitespace().count() <= 3
        && !word.ends_with("er")
        || ["neu", "gebraucht", "uc"].contains(&word.as_str())
}

/// What heads a column or a table without naming anything.
pub fn is_generic(heading: &str) -> bool {
    let word = fold_german(heading);
    [
        "",
        "wert",
        "werte",
        "spielwerte",
        "eigenschaft",
        "eigenschaften",
        "attribut",
        "merkmal",
        "daten",
        "schiff",
        "raumschiff",
        "value",
        "schiffsdaten",
        "schiffswerte",
        "technischedaten",
        "stats",
        "profil",
        "profile",
    ]
    .contains(&word.as_str())
}
