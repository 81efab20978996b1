//! The craft that an entry says are carried.

use super::Scanner;
use crate::games::traveller::stat_block::fact::Fact;
use crate::games::traveller::stat_block::term::{Term, Topic};
use crate::games::traveller::stat_block::token::{Column, Kind, Token};

/// A count stands no more tokens than this from its craft, and a sentence's verb no more than twice as many.
const NEAR: usize = 5;

impl Scanner<'_> {
    pub(super) fn read_craft(&mut self, at: usize) {
        let count = self.count_after(at).or_else(|| self.count_before(at));
        let place = count.map_or(at, |(place, _)| place);
        let (from, to) = (place.min(at), place.max(at));
        let word = &self.tokens[at].word;
        if word.ends_with("fighter") && self.is_carried(at) {
            let class = if word.starts_with("heavy") {
                "hornet-striker"
            } else {
                "light-fighter"
            };
            self.remark(
                Fact::Fighters(class, count.map(|(_, count)| count)),
                from,
                to,
            );
        }
        self.remark(Fact::Craft, from, at);
    }

    /// Not `fighter pilots`, nor the fighters that a sentence says the ship hunts.
    fn is_carried(&self, at: usize) -> bool {
        let is_aboard = |token: &Token| {
            ["carry", "carrying", "house", "aboard"].contains(&token.word.as_str())
                || matches!(token.term(), Some(Term::Facility(_)))
        };
        let is_of_something_else =
            matches!(self.term(at + 1), Some(Term::Harmless | Term::Housing(_)));
        !self.is_about(Topic::Crew)
            && !is_of_something_else
            && (!self.entry.is_prose
                || self.tokens[at.saturating_sub(2 * NEAR)..at]
                    .iter()
                    .any(is_aboard))
    }

    fn count_at(&self, place: usize) -> Option<(usize, usize)> {
        let count = self.tokens.get(place)?.number()?.whole()?;
        Some((place, usize::try_from(count).ok()?))
    }

    /// `x 20`, `(4)` or a figure under Qty.
    fn count_after(&self, at: usize) -> Option<(usize, usize)> {
        let kind = |place: usize| self.tokens.get(place).map(|token| token.kind);
        let is_count = |&place: &usize| {
            kind(place - 1) == Some(Kind::Times)
                || self.tokens[place].column == Some(Column::Quantity)
                || (kind(place - 1) == Some(Kind::Open) && kind(place + 1) == Some(Kind::Close))
        };
        let is_same_item = |&place: &usize| {
            let token = &self.tokens[place];
            token.is_cell_edge()
                || !matches!(
                    token.kind,
                    Kind::Comma | Kind::Stop | Kind::Term(Term::And | Term::Craft)
                )
        };
        (at + 1..self.tokens.len().min(at + 3 + NEAR))
            .take_while(is_same_item)
            .filter(is_count)
            .find_map(|place| self.count_at(place))
    }

    /// `4`, `4 x` or `4 x 10-ton Wasp`.
    fn count_before(&self, at: usize) -> Option<(usize, usize)> {
        let is_between = |&place: &usize| {
            matches!(
                self.tokens[place].kind,
                Kind::Word | Kind::Times | Kind::Term(Term::Ton)
            ) || self.term(place + 1) == Some(Term::Ton)
        };
        let place = (at.saturating_sub(NEAR)..at)
            .rev()
            .find(|place| !is_between(place))?;
        let is_free = !self.is_taken[place]
            && self.tokens[place].column.is_none()
            && !(place > 0 && self.tokens[place - 1].is_figure());
        self.count_at(place).filter(|_| is_free)
    }
}
