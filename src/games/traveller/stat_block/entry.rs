//! Lines gathered into entries: one component, one figure or one sentence, however it was wrapped.

use super::columns::Heading;
use super::fact::Certainty;
use super::markup::Row;
use super::names::is_only_a_lead_in;
use super::term::{Term, Topic};
use super::token::{Kind, Token, split, with_terms};

/// A bracket that is still open after this many lines was never meant to close.
const MOST_WRAPPED: usize = 4;
const VERBS: &str =
    "is are was has have had she her it its they i im ive my we this carry can will here there";
const LINKS: &str = "the to that for from by on in at but who which as if so not";

#[derive(Clone, Debug, Default)]
pub struct Entry {
    pub tokens: Vec<Token>,
    /// A blank line or the start of the text is above it.
    pub follows_gap: bool,
    pub is_heading: bool,
    pub is_bullet: bool,
    pub is_prose: bool,
    /// It stands under a table's headings.
    pub is_in_table: bool,
}

impl Entry {
    pub fn label(&self) -> Option<Topic> {
        label(&self.tokens)
    }

    /// A sentence may be about something else than the ship.
    pub fn certainty(&self) -> Certainty {
        if self.is_prose {
            Certainty::Mentioned
        } else {
            Certainty::Stated
        }
    }

    /// How many figures it ends with.
    pub fn figures(&self) -> usize {
        self.tokens[tail(&self.tokens)..]
            .iter()
            .filter(|token| token.is_figure())
            .count()
    }
}

fn label(tokens: &[Token]) -> Option<Topic> {
    if let Term::Label(topic) = tokens.first()?.term()? {
        Some(topic)
    } else {
        None
    }
}

/// Where the closing figures begin. A rating or a count is none of them.
pub fn tail(tokens: &[Token]) -> usize {
    let start = tokens
        .iter()
        .rposition(|token| !token.is_figure() && !token.is_cell_edge())
        .map_or(0, |last| last + 1);
    let (Some(before), Some(first)) = (tokens[..start].last(), tokens.get(start)) else {
        return start;
    };
    let is_rating = wants_number(before)
        || (first.is_attached() && first.is_figure())
        || (before.kind == Kind::Colon);
    start + usize::from(is_rating && first.number().is_some())
}

/// How many brackets are open after a token, given how many were before it.
pub fn brackets_after(open: usize, token: &Token) -> usize {
    (open + usize::from(token.kind == Kind::Open))
        .saturating_sub(usize::from(token.kind == Kind::Close))
}

fn wants_number(token: &Token) -> bool {
    token.kind == Kind::Times || token.term().is_some_and(Term::takes_number)
}

fn is_prose(tokens: &[Token]) -> bool {
    let words = || {
        tokens
            .iter()
            .flat_map(|token| token.word.split(' '))
            .filter(|word| !word.is_empty())
    };
    let among = |list: &str| {
        words()
            .filter(|word| list.split(' ').any(|listed| listed == *word))
            .count()
    };
    let is_labelled =
        tokens.iter().take(3).any(|token| token.kind == Kind::Colon) && tokens[0].term().is_some();
    let is_listed = tokens.iter().any(Token::is_cell_edge)
        || tokens[0].is_figure()
        || tail(tokens) + 1 < tokens.len();
    let is_a_question = tokens
        .last()
        .is_some_and(|last| last.written.ends_with('?'));
    !is_labelled
        && !is_listed
        && words().nth(4).is_some()
        && (is_a_question || among(VERBS) * 2 + among(LINKS) >= 2)
}

/// An entry that more lines may join.
#[derive(Default)]
struct Open {
    entry: Entry,
    /// The figures of a wrapped row's first line, which belong at its end.
    figures: Vec<Token>,
    /// The terms of the last line.
    last: Vec<Token>,
    lines: usize,
    brackets: usize,
}

impl Open {
    fn is_continued_by(&self, row: &Row, words: &[Token], terms: &[Token]) -> bool {
        let (Some(last), Some(first)) = (self.last.last(), terms.first()) else {
            return false;
        };
        if terms
            .iter()
            .all(|token| token.is_figure() || token.is_cell_edge())
        {
            return true;
        }
        let has_cells = terms.iter().chain(&self.last).any(Token::is_cell_edge);
        if row.is_bullet || row.is_heading || has_cells {
            return false;
        }
        let has_figures = tail(terms) + 1 < terms.len();
        if self.entry.is_prose {
            let is_labelled = terms
                .get(1)
                .is_some_and(|second| second.kind == Kind::Colon);
            let is_row = is_labelled || has_figures || Heading::of(terms).is_some();
            return !matches!(last.kind, Kind::Stop | Kind::Colon)
                && !is_row
                && (terms.len() > 1 || label(terms).is_none());
        }
        let is_unfinished = matches!(last.kind, Kind::Comma | Kind::Times | Kind::Slash)
            || last.is(Term::And)
            || last.is(Term::With)
            || last.word == "of"
            || (first.is_figure()
                && (wants_number(last) || last.kind == Kind::Colon)
                && self.last.len() > 2);
        let goes_on = matches!(first.kind, Kind::Open)
            || first.is(Term::With)
            || (last.is(Term::Weeks) && ["of", "operation"].contains(&first.word.as_str()))
            || (first.kind == Kind::Times && terms.len() <= 4);
        let is_under_label = self.lines == 1
            && self
                .last
                .iter()
                .skip(1)
                .all(|token| token.kind == Kind::Colon)
            && label(&self.last).is_some_and(|topic| {
                topic.has_one_value() && label(terms).is_none_or(|next| next == topic)
            });
        let is_new_row = label(terms).is_some() && has_figures;
        (self.brackets > 0 && self.lines < MOST_WRAPPED)
            || (is_unfinished && !is_new_row)
            || goes_on
            || is_under_label
            || self.splits_a_name(words, terms, has_figures)
    }

    /// `Small Missile` above `Bay`, or `Point` above `Defence`.
    fn splits_a_name(&self, words: &[Token], terms: &[Token], has_figures: bool) -> bool {
        let end = &self.entry.tokens[self.entry.tokens.len().saturating_sub(3)..];
        let across = with_terms(&[end, &words[..words.len().min(3)]].concat());
        let is_phrase = across.iter().any(|token| token.line != token.last_line);
        let is_housing = |token: &Token| matches!(token.term(), Some(Term::Housing(_)));
        let is_weapon = |token: &Token| {
            matches!(
                token.term(),
                Some(Term::Weapon(_) | Term::Size(_) | Term::Laser)
            )
        };
        let lacks_housing = self.last.last().is_some_and(is_weapon)
            && !self.last.iter().any(is_housing)
            && is_housing(&terms[0]);
        let is_a_piece = matches!(
            terms[0].kind,
            Kind::Word | Kind::Term(Term::Filler | Term::Laser)
        );
        let ends_battery =
            terms[0].is(Term::Battery) && self.last.last().is_some_and(Token::is_word);
        (is_phrase && (has_figures || is_a_piece))
            || (lacks_housing && (has_figures || terms.len() <= 3))
            || ends_battery
    }

    fn add(&mut self, mut words: Vec<Token>, terms: Vec<Token>) {
        for token in &terms {
            self.brackets = brackets_after(self.brackets, token);
        }
        let start = tail(&words);
        if self.brackets > 0 && self.figures.is_empty() && start > 0 && start + 1 < words.len() {
            self.figures = words.split_off(start);
        }
        self.entry.tokens.append(&mut words);
        self.last = terms;
        self.lines += 1;
    }

    fn close(mut self) -> Entry {
        self.entry.tokens.append(&mut self.figures);
        Entry {
            tokens: with_terms(&self.entry.tokens),
            ..self.entry
        }
    }
}

/// A page in two columns has a side box to the right of a row's figures, which is an entry by itself.
fn side_box(row: &Row, line: usize) -> Option<[Vec<Token>; 2]> {
    let [text] = &row.cells[..] else { return None };
    let (left, right) = text.rsplit_once("     ")?;
    let (left, right) = (split(&[left], line), split(&[right], line));
    let has_figures = tail(&left) + 1 < left.len() && tail(&left) > 0;
    (has_figures && right.first().is_some_and(Token::is_word)).then_some([left, right])
}

/// A form has `Name: Gannet` and `Class: Scout` on one line.
fn name_apart(mut entry: Entry) -> impl Iterator<Item = Entry> {
    let opens_a_field = |pair: &[Token]| pair[0].term().is_some() && pair[1].kind == Kind::Colon;
    let is_named = matches!(entry.label(), Some(Topic::Name | Topic::Class))
        && entry.tokens.get(..2).is_some_and(opens_a_field);
    let next = entry.tokens.windows(2).skip(3).position(opens_a_field);
    let rest = next.filter(|_| is_named).map(|at| Entry {
        tokens: entry.tokens.split_off(at + 3),
        ..Entry::default()
    });
    std::iter::once(entry).chain(rest)
}

pub fn entries(rows: &[Row]) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut beside = Vec::new();
    let mut open: Option<Open> = None;
    let mut follows_gap = true;
    for (line, row) in rows.iter().enumerate() {
        let [words, aside] =
            side_box(row, line).unwrap_or_else(|| [split(&row.cells, line), Vec::new()]);
        let terms = with_terms(&words);
        if terms.is_empty() {
            follows_gap |= row.is_blank;
            continue;
        }
        let is_figures = terms.iter().all(Token::is_figure);
        if !open.as_ref().is_some_and(|open| {
            (!follows_gap || is_figures) && open.is_continued_by(row, &words, &terms)
        }) {
            entries.extend(open.take().map(Open::close));
        }
        if follows_gap {
            entries.append(&mut beside);
        }
        // What stands below `Enemy` begins as if a blank line were above it.
        let leads_in =
            label(&terms).is_none() && is_only_a_lead_in(&terms) && open.is_none() && follows_gap;
        let entry = Entry {
            follows_gap: std::mem::replace(&mut follows_gap, leads_in),
            is_heading: row.is_heading,
            is_bullet: row.is_bullet,
            is_prose: !row.is_bullet && is_prose(&terms),
            ..Entry::default()
        };
        open.get_or_insert(Open {
            entry,
            ..Open::default()
        })
        .add(words, terms);
        beside.extend((!aside.is_empty()).then(|| Entry {
            tokens: with_terms(&aside),
            ..Entry::default()
        }));
    }
    entries.extend(open.map(Open::close));
    entries.append(&mut beside);
    entries.into_iter().flat_map(name_apart).collect()
}
