//! A number that comes before its word, or that has none.

use super::Scanner;
use crate::games::traveller::stat_block::fact::{Certainty, Fact, Figure};
use crate::games::traveller::stat_block::term::{Term, Topic};
use crate::games::traveller::stat_block::token::{Column, Kind, Number, Token};

impl Scanner<'_> {
    pub(super) fn read_number(&mut self, at: usize, mut number: Number) {
        let token = &self.tokens[at];
        let mut unit = at + 1;
        if self
            .tokens
            .get(unit)
            .is_some_and(|next| next.written.trim_start().starts_with('%'))
        {
            return;
        }
        if let Some(units) = self
            .tokens
            .get(unit)
            .filter(|next| next.written.trim().len() == 3)
            .and_then(Token::number)
            && self.term(unit + 1) == Some(Term::Ton)
            && number.value < 1000.0
            && (at == 0
                || (self.is_taken[at - 1] && self.term(at.wrapping_sub(2)) == Some(Term::Tl))
                || self.tokens[unit].written.trim().starts_with('0')
                || self
                    .awaited
                    .is_some_and(|(figure, _)| figure == Figure::Tons))
        {
            number.value = number.value * 1000.0 + units.value;
            unit += 1;
        }
        let is_free = self.counts_what_follows(at, unit);
        // `a 300 power plant`, or `a 300-point power plant`.
        let plant = unit + usize::from(self.term(unit) == Some(Term::Points));
        if self.term(at.wrapping_sub(1)) == Some(Term::One)
            && self.term(plant) == Some(Term::Label(Topic::Plant))
        {
            return self.figure(Figure::Power, number, Certainty::Stated, at, plant);
        }
        let figure = match self.term(unit) {
            Some(Term::Ton) => return self.read_tons(number, at, unit),
            Some(Term::Power)
                if is_free
                    || (self.is_about(Topic::Plant) && self.value_after(unit, true).is_none()) =>
            {
                return self.read_power(number, at, unit);
            }
            Some(Term::Gees | Term::Thrust)
                if self.is_about(Topic::Thruster) && self.is_component =>
            {
                Some(Figure::Thruster)
            }
            Some(Term::Gees) => Some(Figure::Thrust),
            Some(Term::Thrust) if is_free && self.tokens[unit].word != "m" => Some(Figure::Thrust),
            Some(Term::HullPoints) if is_free => Some(Figure::Hull),
            Some(Term::Label(Topic::Hull))
                if is_free
                    && at > 0
                    && self
                        .tokens
                        .get(unit + 1)
                        .is_none_or(|next| !next.is_figure()) =>
            {
                Some(Figure::Hull)
            }
            Some(Term::Label(Topic::Armour) | Term::Material) if is_free => Some(Figure::Armour),
            Some(Term::Points)
                if self.is_about(Topic::Armour)
                    || matches!(
                        self.word_after(unit),
                        Some(Term::Material | Term::Label(Topic::Armour))
                    ) =>
            {
                Some(Figure::Armour)
            }
            Some(Term::Points) if self.is_about(Topic::Hull) => Some(Figure::Hull),
            Some(Term::Structure) => return self.state(Fact::Structure, at, unit),
            Some(Term::Weeks | Term::Jump) => {
                self.awaited = self
                    .awaited
                    .or(self.is_about(Topic::Fuel).then_some((Figure::Fuel, at)));
                return;
            }
            _ => None,
        };
        if let Some(figure) = figure {
            return self.figure(figure, number, Certainty::Stated, at, unit);
        }
        let is_count = [at.wrapping_sub(1), at + 1].iter().any(|&beside| {
            self.tokens
                .get(beside)
                .is_some_and(|token| token.kind == Kind::Times)
        });
        let is_tons = token.is_figure()
            && !is_count
            && token.column.is_none_or(|column| column == Column::Tons);
        let is_counting = self.tokens.get(at + 1).is_some_and(|next| {
            let opens_a_figure =
                |term: Term| term.takes_number() || matches!(term, Term::Shape | Term::Label(_));
            next.is_word() && !next.term().is_some_and(opens_a_figure)
        });
        if let Some((figure, label)) = self.awaited.filter(|_| is_tons && !is_counting) {
            let is_plain = figure != Figure::Tons || label + 2 >= at || self.entry.is_in_table;
            let (from, certainty) = (
                if label + 12 > at { label } else { at },
                if is_plain {
                    Certainty::Stated
                } else {
                    Certainty::Inferred
                },
            );
            self.figure(figure, number, certainty, from, at);
        }
    }

    /// Whether a number belongs to the word after it, as in `80 Hull points`, and that word has none of its own.
    fn counts_what_follows(&self, at: usize, word: usize) -> bool {
        let before = self.tokens[..at].last();
        let opens_clause = before.is_none_or(|before| {
            matches!(before.kind, Kind::Comma | Kind::Open) && !before.is_cell_edge()
        });
        let is_apart = |(place, _): (usize, Number)| {
            let before = &self.tokens[place - 1];
            self.tokens[place].column.is_some()
                || before.is_cell_edge()
                || before.kind == Kind::Open
        };
        self.tokens[at].column.is_none()
            && !before.is_some_and(Token::is_figure)
            && (opens_clause || self.value_after(word, true).is_none_or(is_apart))
    }

    /// `40 tons` may be the ship, its fuel, its cargo or anything aboard.
    fn read_tons(&mut self, number: Number, at: usize, unit: usize) {
        let after = self.word_after(unit);
        let is_a_hull = matches!(after, Some(Term::Label(Topic::Hull)) if !self.entry.is_in_table)
            || self.tokens[unit + 1..].iter().take(2).any(|token| {
                token.is(Term::Shape)
                    && !(self.is_component && (self.brackets > 0 || token.word == "standard"))
            });
        let is_a_rate = self
            .tokens
            .get(unit + 1)
            .is_some_and(|next| next.kind == Kind::Slash || next.word == "per");
        // In `Fuel 41 tons Cargo 63 tons`, each word has the number after it.
        let opens_next = self.tokens.get(unit + 2).is_some_and(|next| {
            next.kind == Kind::Colon
                || (self.awaited.is_some() && next.number().is_some() && next.column.is_none())
        });
        let is_own = |topic| {
            after == Some(Term::Label(topic))
                && !opens_next
                && self.value_after(unit + 1, true).is_none()
        };
        let is_first = !self
            .said
            .iter()
            .rev()
            .take(16)
            .any(|said| said.figure(Figure::Tons).is_some());
        let is_of_a_part = after.is_some_and(|term| {
            term.is_of_a_mount()
                || term == Term::Harmless
                || (term == Term::Craft && !self.said.is_empty())
        });
        let found = match self.awaited {
            _ if is_a_rate => None,
            _ if is_own(Topic::Cargo) => Some((Figure::Cargo, Certainty::Stated)),
            _ if is_own(Topic::Fuel) => Some((Figure::Fuel, Certainty::Stated)),
            _ if is_a_hull && is_first => Some((Figure::Tons, Certainty::Stated)),
            Some((figure, _)) if figure != Figure::Tons || is_first => {
                Some((figure, Certainty::Stated))
            }
            _ if is_first && !self.is_component && !is_of_a_part => {
                Some((Figure::Tons, Certainty::Mentioned))
            }
            _ => None,
        };
        match found {
            Some((figure, certainty)) => self.figure(figure, number, certainty, at, unit),
            None => self.is_taken[at..=unit].fill(true),
        }
        if matches!(found, Some((Figure::Cargo | Figure::Fuel, _)))
            && !opens_next
            && matches!(after, Some(Term::Label(Topic::Cargo | Topic::Fuel)))
        {
            let label = (unit + 1..self.tokens.len()).find(|&place| self.term(place) == after);
            label
                .into_iter()
                .for_each(|label| self.is_taken[label] = true);
        }
    }
}
