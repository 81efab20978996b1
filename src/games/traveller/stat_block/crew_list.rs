//! People who are listed with their skills: `Crew: Ilse Varga (Pilot 2, Tactics 1), Bo Renner: Engineer-2`.

use std::ops::Range;

use strum::VariantArray;

use super::entry::Entry;
use super::people::{Character, Opening, character, opening};
use super::term::{Term, Topic};
use super::token::{Kind, Token, quoted};
use crate::games::traveller::crew::Duty;
use crate::games::traveller::files::read_skill;
use crate::scenario;
use crate::text::fold;

/// In tokens, from the start of a name to the first skill.
const LONGEST_HEADING: usize = 12;
/// Words that stand before a skill or a count of the crew, and name nobody.
const NO_NAMES: &str =
    "skill upp naval military ship fleet turret command required minimum total staff flight";

pub struct CrewList<'a> {
    /// Each with what was not understood of them.
    pub people: Vec<(Character, Vec<&'a [Token]>)>,
    /// What the entry says besides, such as its label and its marines.
    pub rest: Vec<Token>,
}

/// What stands before someone's skills.
struct Heading {
    name: Option<String>,
    post: Option<Duty>,
    length: usize,
    /// The skills end with the bracket that they begin in, and not at the next name.
    is_bracketed: bool,
    /// A bracket, a colon, a dash or a cell's edge sets the skills apart.
    is_parted: bool,
}

/// A post that is named by itself, and how many tokens it is. A medic's or a steward's is no duty.
fn post(tokens: &[Token]) -> Option<(Option<Duty>, usize)> {
    let scenario::Kind::Choice(posts) = Duty::KIND else {
        return None;
    };
    let length = tokens.iter().take(3).position(|token| !token.is_word())?;
    let written = fold(&quoted(&tokens[..length]));
    let place = posts
        .iter()
        .position(|names| names.split('|').any(|name| fold(name) == written))?;
    Some((Duty::VARIANTS.get(place).copied(), length))
}

fn is_a_name(words: &[Token]) -> bool {
    let names_nobody = |token: &Token| {
        token.is(Term::Label(Topic::Crew)) || NO_NAMES.split(' ').any(|word| word == token.word)
    };
    words.iter().any(|token| token.kind == Kind::Word)
        && !words.iter().any(names_nobody)
        && !read_skill(&quoted(words)).is_ok_and(|named| !named.skills.is_empty())
}

/// A name, a post or both, if skills follow them. Only one that `opens_a_clause` can have just a comma after it, since a skill
/// without a level looks the same.
fn heading(tokens: &[Token], opens_a_clause: bool, is_in_list: bool) -> Option<Heading> {
    let (mut name, mut held, mut brackets, mut at) = (0..0, None, 0_usize, 0);
    while at < LONGEST_HEADING {
        let token = tokens.get(at)?;
        let is_someone = if name.is_empty() {
            held.is_some() && is_in_list
        } else {
            is_a_name(&tokens[name.clone()])
        };
        if is_someone && let Some(opening) = opening(&tokens[at..]) {
            let before = &tokens[at - 1];
            // `Gunner: Wen Li, Gunner 2`.
            let is_introduced = held.is_some()
                && tokens[..name.start]
                    .last()
                    .is_some_and(|mark| mark.kind == Kind::Colon)
                && (before.kind == Kind::Comma || opening != Opening::Figure);
            // `Mara Voss, Pilot 2`.
            let is_named = opens_a_clause
                && held.is_none()
                && before.kind == Kind::Comma
                && (is_in_list || name.len() > 1)
                && tokens[..name.end]
                    .last()
                    .is_some_and(|last| last.kind == Kind::Word);
            let is_parted = brackets > 0
                || is_named
                || is_introduced
                || before.is_cell_edge()
                || matches!(before.kind, Kind::Colon | Kind::Blank | Kind::Close);
            // `Chief Engineer 1` counts the crew.
            let is_plain = opening != Opening::Figure
                && !name.is_empty()
                && (before.is_word() || opens_a_clause);
            return (is_parted || is_plain).then(|| Heading {
                name: (!name.is_empty()).then(|| quoted(&tokens[name]).replace('*', "")),
                post: held.flatten(),
                length: at,
                is_bracketed: brackets > 0 && opening != Opening::Scores,
                is_parted,
            });
        }
        let is_in_name = !name.is_empty() && name.end == at;
        if !is_in_name
            && held.is_none()
            && let Some((duty, length)) = post(&tokens[at..])
        {
            (held, at) = (Some(duty), at + length);
            continue;
        }
        let ends_an_initial =
            is_in_name && token.kind == Kind::Stop && tokens[at - 1].word.len() == 1;
        if is_in_name && (token.is_word() || ends_an_initial) {
            name.end += 1;
        } else if name.is_empty() && token.is_word() && !token.is(Term::And) {
            name = at..at + 1;
        } else if token.kind == Kind::Open && at > 0 {
            brackets += 1;
        } else if token.kind == Kind::Close {
            brackets = brackets.checked_sub(1)?;
        } else if at == 0 || !matches!(token.kind, Kind::Colon | Kind::Blank | Kind::Comma) {
            return None;
        }
        at += 1;
    }
    None
}

/// How many tokens come before the end of the bracket that they are in.
fn bracketed(tokens: &[Token]) -> usize {
    let mut open = 1;
    let closes = |token: &Token| {
        open += i32::from(token.kind == Kind::Open) - i32::from(token.kind == Kind::Close);
        open == 0
    };
    tokens.iter().position(closes).unwrap_or(tokens.len())
}

/// Each person's heading, with where it starts and where their skills are; and whether the entry is labelled as the crew.
fn headings(tokens: &[Token], mut is_list: bool) -> (Vec<(Heading, usize, Range<usize>)>, bool) {
    let mut found = Vec::<(Heading, usize, Range<usize>)>::new();
    let mut at = 0;
    while at < tokens.len() {
        let before = tokens[..at].last();
        let is_labelled = before.is_some_and(|before| before.is(Term::Label(Topic::Crew)));
        is_list |= is_labelled;
        let opens_a_clause = is_labelled
            || before.is_none_or(|before| matches!(before.kind, Kind::Stop | Kind::Colon));
        let may_start = opens_a_clause
            || before.is_some_and(|before| {
                matches!(
                    before.kind,
                    Kind::Comma | Kind::Blank | Kind::Close | Kind::Slash
                ) || before.is(Term::And)
            });
        let heading = (may_start && (at == 0 || is_list || !found.is_empty()))
            .then(|| heading(&tokens[at..], opens_a_clause, is_list))
            .flatten();
        let Some(heading) = heading else {
            at += 1;
            continue;
        };
        if let Some((.., skills)) = found.last_mut() {
            skills.end = skills.end.min(at);
        }
        let first = at + heading.length;
        let (end, next) = if heading.is_bracketed {
            let end = first + bracketed(&tokens[first..]);
            (end, end + 1)
        } else {
            (tokens.len(), first + 1)
        };
        found.push((heading, at, first..end));
        at = next;
    }
    (found, is_list)
}

/// `None` if the entry lists nobody, or is just a character's own line.
pub fn crew_list(entry: &Entry, is_under_crew: bool) -> Option<CrewList<'_>> {
    let tokens = &entry.tokens[..];
    let (found, is_list) = headings(tokens, is_under_crew);
    let is_parted = found.iter().any(|(heading, ..)| heading.is_parted);
    let is_a_sentence = |(heading, ..): &(Heading, _, _)| {
        let mut words = heading.name.iter().flat_map(|name| name.split(' '));
        entry.is_prose && words.any(|word| word.starts_with(char::is_lowercase))
    };
    if !(is_list || is_parted || found.len() > 1) || found.iter().any(is_a_sentence) {
        return None;
    }
    let (mut people, mut rest, mut taken) = (Vec::new(), Vec::new(), 0);
    for (heading, start, skills) in found {
        rest.extend_from_slice(&tokens[taken..start]);
        taken = tokens
            .len()
            .min(skills.end + usize::from(heading.is_bracketed));
        let (read, unread) = character(&tokens[skills])?;
        people.push((read.listed_as(heading.name, heading.post), unread));
    }
    rest.extend_from_slice(&tokens[taken..]);
    let is_crew = |(person, _): &(Character, _)| (is_list && is_parted) || person.has_a_duty();
    people
        .iter()
        .any(is_crew)
        .then_some(CrewList { people, rest })
}
