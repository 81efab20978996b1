//! The figures and fittings that an entry gives: all but its weapons.

mod craft;
mod equipment;
mod numbers;
mod terms;

use super::entry::Entry;
use super::fact::{Certainty, Fact, Figure, Said};
use super::term::{Term, Topic};
use super::token::{Column, Kind, Number, Token};

/// A larger number beside a drive or armour is its tonnage, price or Power.
const HIGHEST_RATING: f64 = 40.0;

pub struct Scanner<'a> {
    entry: &'a Entry,
    tokens: &'a [Token],
    topic: Option<Topic>,
    /// The clause is about one component, so a TL, tonnage or Power in it is that component's.
    is_component: bool,
    /// The clause is about a spare, or says what something draws.
    is_aside: bool,
    /// The entry names a turret, a barbette or the like.
    has_housing: bool,
    brackets: usize,
    /// A figure whose label has come, with that label's place.
    awaited: Option<(Figure, usize)>,
    pub said: Vec<Said>,
    /// For each token.
    pub is_taken: Vec<bool>,
    pub topics: Vec<Option<Topic>>,
}

impl<'a> Scanner<'a> {
    pub fn new(entry: &'a Entry, topic: Option<Topic>) -> Self {
        Self {
            entry,
            tokens: &entry.tokens,
            topic,
            is_component: false,
            is_aside: false,
            has_housing: entry
                .tokens
                .iter()
                .any(|token| matches!(token.term(), Some(Term::Housing(_) | Term::Firmpoint))),
            brackets: 0,
            awaited: None,
            said: Vec::new(),
            is_taken: vec![false; entry.tokens.len()],
            topics: Vec::new(),
        }
    }

    /// What the entries below are about, unless they say. Only a label that opens its line heads a list.
    pub fn topic_below(&self) -> Option<Topic> {
        let is_headed = self.entry.label().is_some() || self.topics.first() == Some(&self.topic);
        self.topic.filter(|_| is_headed && !self.entry.is_prose)
    }

    pub fn scan(&mut self) {
        for (at, token) in self.tokens.iter().enumerate() {
            match token.kind {
                _ if self.is_taken[at] => {}
                Kind::Term(term) => self.read_term(at, term),
                Kind::Number(number) => self.read_number(at, number),
                Kind::Open => self.brackets += 1,
                Kind::Close => self.brackets = self.brackets.saturating_sub(1),
                Kind::Comma | Kind::Stop if self.brackets == 0 => self.end_clause(token),
                Kind::Comma
                | Kind::Stop
                | Kind::Word
                | Kind::Blank
                | Kind::Times
                | Kind::Colon
                | Kind::Slash => {}
            }
            self.topics.push(self.topic);
        }
        let figures = self
            .said
            .iter()
            .filter(|said| matches!(said.fact, Fact::Figure(..)))
            .count();
        if figures > 2 && !self.entry.is_prose {
            let mentioned = self
                .said
                .iter_mut()
                .filter(|said| said.certainty == Certainty::Mentioned);
            mentioned.for_each(|said| said.certainty = Certainty::Stated);
        }
    }

    fn end_clause(&mut self, mark: &Token) {
        if !mark.is_cell_edge() {
            self.is_aside = false;
        }
        if self.entry.label().is_none() && !mark.is_cell_edge() {
            self.is_component = false;
        }
        if self.entry.is_prose && mark.kind == Kind::Stop {
            (self.topic, self.awaited, self.is_component) = (None, None, false);
        }
    }

    fn term(&self, at: usize) -> Option<Term> {
        self.tokens.get(at)?.term()
    }

    fn is_about(&self, topic: Topic) -> bool {
        self.topic == Some(topic)
    }

    /// The next word, past any that only join.
    fn word_after(&self, at: usize) -> Option<Term> {
        self.tokens
            .get(at + 1..)?
            .iter()
            .take(4)
            .find(|token| !token.is(Term::Filler))?
            .term()
    }

    fn say(&mut self, fact: Fact, certainty: Certainty, from: usize, to: usize) {
        let certainty = if self.entry.is_prose {
            certainty.min(Certainty::Mentioned)
        } else {
            certainty
        };
        self.is_taken[from..=to].fill(true);
        if !self.is_aside {
            self.said
                .push(Said::new(fact, certainty, &self.tokens[from..=to]));
        }
    }

    fn state(&mut self, fact: Fact, from: usize, to: usize) {
        self.say(fact, Certainty::Stated, from, to);
    }

    /// Says something of a component, and leaves its words to be read by others too.
    fn remark(&mut self, fact: Fact, from: usize, to: usize) {
        self.is_component |= to > 0 || self.topic.is_some();
        let certainty = if self.entry.is_prose {
            Certainty::Mentioned
        } else {
            Certainty::Stated
        };
        self.said
            .push(Said::new(fact, certainty, &self.tokens[from..=to]));
    }

    /// The whole of `32/40` or `32 of 40`, with its place, where the first number is at `at`.
    fn whole_after(&self, at: usize, left: Number) -> Option<(usize, Number)> {
        let [mark, whole, ..] = self.tokens.get(at + 1..)? else {
            return None;
        };
        let is_joined = mark.kind == Kind::Slash || mark.word == "of";
        let whole = whole
            .number()
            .filter(|whole| is_joined && whole.value >= left.value)?;
        Some((at + 2, whole))
    }

    /// What is left in `80 (currently 62)` or `80, 62 left`, where the whole is at `at`.
    fn left_after(&self, at: usize, whole: Number) -> Option<Number> {
        let [mark, one, other, ..] = self.tokens.get(at + 1..)? else {
            return None;
        };
        let left = match (one.word.as_str(), other.word.as_str()) {
            ("currently" | "current" | "now", _) => other,
            (_, "left" | "remaining") => one,
            _ => return None,
        };
        left.number().filter(|left| {
            matches!(mark.kind, Kind::Open | Kind::Comma) && left.value <= whole.value
        })
    }

    fn figure(
        &mut self,
        figure: Figure,
        number: Number,
        certainty: Certainty,
        from: usize,
        to: usize,
    ) {
        let is_current = matches!(figure, Figure::Hull | Figure::Fuel)
            && from > 0
            && self.tokens[from - 1].word == "current";
        if is_current && self.whole_after(to, number).is_none() {
            self.awaited = None;
            self.say(Fact::Left(figure, number.value), certainty, from - 1, to);
            return;
        }
        let is_used_up = match figure {
            Figure::Hull => self.term(to + 3).is_none_or(|unit| unit != Term::Ton),
            Figure::Fuel => self
                .term(to + 3)
                .is_none_or(|unit| unit == Term::Ton || matches!(unit, Term::Label(_))),
            Figure::Tl
            | Figure::Tons
            | Figure::Armour
            | Figure::Thrust
            | Figure::Jump
            | Figure::Power
            | Figure::Cargo
            | Figure::Marines
            | Figure::CrewSkill
            | Figure::Thruster => false,
        };
        if matches!(figure, Figure::Hull | Figure::Fuel)
            && let Some(left) = self.left_after(to, number)
        {
            self.say(Fact::Left(figure, left.value), certainty, to + 2, to + 3);
        }
        let (to, number) = match self
            .whole_after(to, number)
            .filter(|_| is_used_up && self.tokens[to].is_figure())
        {
            Some((end, whole)) => {
                self.say(Fact::Left(figure, number.value), certainty, from, end);
                (end, whole)
            }
            None => (to, number),
        };
        let fact = if number.is_whole || matches!(figure, Figure::Fuel | Figure::Cargo) {
            Fact::Figure(figure, number.value)
        } else {
            Fact::Unread
        };
        self.awaited = self.awaited.filter(|(awaited, _)| *awaited != figure);
        self.say(fact, certainty, from, to);
    }

    /// The number that a word is followed by, with its place. `none` is 0.
    fn value_after(&self, at: usize, in_any_column: bool) -> Option<(usize, Number)> {
        let only_joins = |token: &Token| {
            token.is_cell_edge()
                || matches!(
                    token.kind,
                    Kind::Colon | Kind::Slash | Kind::Open | Kind::Term(Term::Filler)
                )
                || (token.kind == Kind::Comma
                    && self.term(at) == Some(Term::Material)
                    && self.entry.label() == Some(Topic::Armour))
                || (token.kind == Kind::Blank && (token.column.is_none() || in_any_column))
        };
        let (place, token) = self
            .tokens
            .iter()
            .enumerate()
            .skip(at + 1)
            .take(24)
            .filter(|(_, token)| !token.is_remark())
            .take(8)
            .find(|(_, token)| !only_joins(token))?;
        if token.is(Term::No) {
            return Some((
                place,
                Number {
                    value: 0.0,
                    is_whole: true,
                },
            ));
        }
        let is_rating =
            in_any_column || token.column.is_none_or(|column| column == Column::Quantity);
        // In `Thrust 4 Hull points 80` the number is still the first word's.
        let has_unit = matches!(
            self.term(place + 1),
            Some(Term::Ton | Term::Gees | Term::Weeks)
        ) && self.tokens[place + 1].word != "t"
            || self.term(place + 1) == Some(Term::Ton) && self.tokens[place + 1].is_attached();
        let is_count = self
            .tokens
            .get(place + 1)
            .is_some_and(|next| next.kind == Kind::Times);
        let is_a_range = matches!(self.term(at), Some(Term::Jump | Term::Label(Topic::JDrive)))
            && self
                .tokens
                .get(place + 1)
                .is_some_and(|unit| unit.word == "parsec");
        let is_a_heading = self.term(at) == Some(Term::Tl);
        Some((
            place,
            token
                .number()
                .filter(|_| is_rating && !is_count && (!has_unit || is_a_range || is_a_heading))?,
        ))
    }

    fn rating(&mut self, figure: Figure, at: usize, certainty: Certainty, in_any_column: bool) {
        if let Some((place, number)) = self
            .value_after(at, in_any_column)
            .filter(|(_, number)| number.value <= HIGHEST_RATING)
        {
            self.figure(figure, number, certainty, at, place);
        } else if at > 0 && self.tokens[at - 1].is(Term::No) {
            self.figure(
                figure,
                Number {
                    value: 0.0,
                    is_whole: true,
                },
                certainty,
                at - 1,
                at,
            );
        }
    }

    fn amount(&mut self, figure: Figure, at: usize, certainty: Certainty) {
        if let Some((place, number)) = self.value_after(at, true) {
            self.figure(figure, number, certainty, at, place);
        }
    }
}
