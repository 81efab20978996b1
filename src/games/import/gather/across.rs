//! Tables that run across, with a row for each ship, person or weapon.

use super::{Gatherer, MOST_CELLS, row_of};
use crate::games::import::label::Label;
use crate::games::import::particulars::Particulars;
use crate::games::import::weapons::figure_heading;
use crate::games::import::words::{is_nothing, is_number};
use crate::scenario::same_word;
use crate::text::fold;

fn personal_headings(cells: &[String]) -> usize {
    let labels = cells.iter().filter_map(|cell| Label::of(cell));
    labels
        .filter(|label| label.is_profile() || *label == Label::Toughness)
        .count()
}

fn opens_with_name(cells: &[String]) -> bool {
    cells
        .first()
        .is_some_and(|first| same_word(first, "name") || fold(first) == "charakter")
}

impl Gatherer {
    /// Takes the headings of a table that runs across, or one of the rows under them.
    pub(super) fn across_row(&mut self, cells: &[String]) -> bool {
        let labels = || cells.iter().filter_map(|cell| Label::of(cell));
        // The three profiles of the posts may also head a column for each post.
        let is_of_people = personal_headings(cells) + usize::from(opens_with_name(cells)) >= 4
            && !cells.iter().any(|cell| cell.starts_with(char::is_numeric));
        let is_heading = cells.iter().filter(|cell| figure_heading(cell)).count() >= 2
            || ((Label::FIGURES
                .iter()
                .filter(|&&figure| labels().any(|label| label == figure))
                .count()
                >= 3
                || is_of_people)
                && !cells.iter().any(|cell| is_number(cell)));
        if is_heading {
            self.across = cells.to_vec();
            self.across_rows = 0;
            return true;
        }
        let ends_weapons = self.across.iter().any(|heading| figure_heading(heading))
            && cells
                .first()
                .and_then(|first| Label::of(first))
                .is_some_and(|label| {
                    label.is_figure() || matches!(label, Label::Glitches | Label::Accessories)
                });
        if ends_weapons
            || cells.len() < 2
            || cells.len() + 1 < self.across.len()
            || self.across.is_empty()
        {
            self.across.clear();
            return false;
        }
        let headings = self.across.clone();
        if self.across_rows == 0
            && personal_headings(&headings) == 3
            && opens_with_name(&headings)
            && Label::of(&cells[0]).is_some_and(Label::is_profile)
        {
            self.across.clear();
            self.labelled(Label::Name, headings);
            return false;
        }
        if headings.iter().any(|heading| figure_heading(heading))
            && !headings
                .iter()
                .any(|heading| Label::of(heading).is_some_and(Label::is_figure))
        {
            let part = |(heading, cell): (&String, &String)| {
                if figure_heading(heading) {
                    Some(format!("{heading} {cell},"))
                } else {
                    (!cell.contains('.')).then(|| cell.clone())
                }
            };
            let (figures, name): (Vec<_>, Vec<_>) = headings
                .iter()
                .zip(cells)
                .filter(|(_, cell)| !is_nothing(cell))
                .partition(|(heading, _)| figure_heading(heading));
            let count = name
                .iter()
                .filter(|(heading, _)| same_word(heading, "count"));
            let name = count
                .chain(
                    name.iter()
                        .find(|(_, cell)| cell.contains(char::is_alphabetic)),
                )
                .copied();
            let entry = name
                .chain(figures)
                .filter_map(part)
                .collect::<Vec<_>>()
                .join(" ");
            self.is_closed &= !self.is_open_row_empty();
            self.labelled(Label::Weapons, vec![String::new(), entry]);
            return true;
        }
        if self.across_rows == 0 {
            self.start_table(Label::Unused);
        }
        self.is_closed = true;
        let Some(table) = self
            .tables
            .last_mut()
            .filter(|_| self.across_rows < MOST_CELLS)
        else {
            return true;
        };
        let is_of_people = personal_headings(&headings) >= 3
            && !headings
                .iter()
                .any(|heading| Label::of(heading).is_some_and(Label::is_figure));
        let mut particulars = Particulars::default();
        for (place, (written, cell)) in headings.into_iter().zip(cells).enumerate() {
            let is_understood = is_of_people
                && place > 0
                && (particulars.take_figure(&written, cell) || particulars.take_word(cell));
            let Some(label) = Label::of(&written).or((place == 0).then_some(Label::Name)) else {
                if !is_understood && !is_nothing(cell) {
                    table.unread.push(format!("{written}: {cell}"));
                }
                continue;
            };
            let row = row_of(table, label, written);
            row.values.resize(self.across_rows, String::new());
            row.values.push(cell.clone());
        }
        table
            .particulars
            .extend(is_of_people.then_some(particulars));
        self.across_rows += 1;
        true
    }
}
