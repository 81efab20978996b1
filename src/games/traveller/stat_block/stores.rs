//! The ammunition that an entry lists, which is named much as its launchers are.

use super::entry::{Entry, brackets_after};
use super::fact::{Counted, Fact, Said};
use super::term::{Term, Topic};
use super::token::{Column, Kind, Token};
use crate::games::traveller::catalogue::type_called;
use crate::games::traveller::ordnance::{Family, Load};
use crate::games::traveller::weapon::MOST_WEAPONS;

/// H-COST-5.
fn in_a_ton(load: Load) -> Option<f64> {
    match load.family() {
        Family::Missile => Some(12.0),
        Family::Torpedo => Some(3.0),
        Family::Canister => Some(20.0),
        Family::Shot => None,
    }
}

/// The ammunition that a token names. `missile rack` names none.
fn load_of(token: &Token) -> Option<Load> {
    match (token.term()?, token.word.as_str()) {
        (Term::Round(load), _) => Some(load),
        (Term::Weapon(_), "missile") => Some(Load::MISSILE),
        (Term::Weapon(_), "torpedo") => Some(Load::TORPEDO),
        (Term::Weapon("sand"), _) | (Term::Storage, "canister" | "barrel") => Some(Load::SAND),
        _ => None,
    }
}

/// The ammunition that a token names, or that the launcher which it names fires.
fn launched(token: &Token) -> Option<Load> {
    load_of(token).or(token.is(Term::Weapon("missile")).then_some(Load::MISSILE))
}

/// `no missiles`, or `Missiles: none`.
fn denied(clause: &[Token]) -> Option<Load> {
    let mut words = clause.iter().filter(|token| token.is_word());
    let (last, before) = (words.next_back()?, words.next_back()?);
    let named = if before.word == "no" { last } else { before };
    let is_denied = before.word == "no" || (last.is(Term::No) && words.next().is_none());
    load_of(named).filter(|_| is_denied && named.word != "sandcaster")
}

/// `20 sand` is canisters, since few ships have so many sandcasters. After a mount it takes more to be sure.
fn is_much_sand(clause: &[Token], follows_a_mount: bool) -> bool {
    let least = if follows_a_mount { 20.0 } else { 10.0 };
    let mut numbers = clause.iter().filter_map(Token::number);
    clause.iter().any(|token| token.word == "sand")
        && numbers.next().is_some_and(|count| count.value >= least)
        && numbers.next().is_none()
}

fn is_stored(clause: &[Token], topic: Option<Topic>, follows_a_mount: bool) -> bool {
    let is_mount = |token: &Token| {
        matches!(
            token.term(),
            Some(Term::Housing(_) | Term::Firmpoint | Term::BaySize(_))
        )
    };
    let is_storage = |token: &Token| token.is(Term::Storage) || token.word.ends_with("canister");
    let is_bare = |token: &Token| {
        load_of(token).is_some_and(|load| load != Load::SAND)
            && (token.is_plural() || matches!(token.term(), Some(Term::Round(_))))
    };
    let is_rack = clause
        .iter()
        .any(|token| token.word.ends_with("rack") || token.is(Term::Gun));
    let is_many = clause
        .iter()
        .filter_map(Token::number)
        .any(|number| number.value > MOST_WEAPONS as f64);
    !clause.iter().any(is_mount)
        && clause.iter().any(|token| {
            token.term().is_some_and(Term::is_of_a_mount) && !token.is(Term::Storage)
                || load_of(token).is_some()
        })
        && (topic == Some(Topic::Ammunition)
            || clause.iter().any(is_storage)
            || denied(clause).is_some()
            || is_much_sand(clause, follows_a_mount)
            || (clause.iter().any(is_bare)
                && !is_rack
                && (is_many
                    || !follows_a_mount
                        && clause
                            .iter()
                            .any(|token| matches!(token.term(), Some(Term::Round(_)))))))
}

/// Each count with its type. `Nuclear Missile Storage (24 missiles)` names the type once.
fn counts(clause: &[Token]) -> Vec<(Load, f64)> {
    let Some(named) = clause.iter().find_map(load_of) else {
        return Vec::new();
    };
    let type_of = |token: &Token| {
        let load = load_of(token).or_else(|| {
            type_called(&token.word, &[], |load| load.family() == named.family()).ok()
        })?;
        Some(
            if load.place() == 0 && load.family() == named.family() && token.word != "standard" {
                named
            } else {
                load
            },
        )
    };
    let count = |(at, token): (usize, &Token)| {
        let number = token.number().filter(|number| {
            number.is_whole && token.column.is_none_or(|column| column == Column::Quantity)
        })?;
        let next = clause[at + 1..]
            .iter()
            .take(2)
            .find(|next| next.kind != Kind::Times);
        if next.is_some_and(|next| next.is(Term::Ton)) {
            return None;
        }
        let is_marked = token.column.is_some()
            || (at + 1 == clause.len()
                && clause[..at]
                    .iter()
                    .rfind(|token| !token.is_cell_edge())
                    .and_then(load_of)
                    .is_some())
            || (at > 0 && matches!(clause[at - 1].kind, Kind::Times | Kind::Open | Kind::Colon));
        let before = || {
            clause[at.saturating_sub(4)..at]
                .iter()
                .rev()
                .find_map(type_of)
                .or(Some(named))
                .filter(|_| is_marked)
        };
        Some((
            next.filter(|next| next.is_word())
                .and_then(type_of)
                .or_else(before)?,
            number.value,
        ))
    };
    clause.iter().enumerate().filter_map(count).collect()
}

/// What is called storage, or takes up tons, is not in the magazines.
fn counted(clause: &[Token]) -> Counted {
    let is_of_storage = |token: &Token| {
        (token.is(Term::Storage) && load_of(token).is_none() && token.word != "magazine")
            || token.is(Term::Ton)
            || token.column == Some(Column::Tons)
            || ["spare", "extra"].contains(&token.word.as_str())
    };
    if clause.iter().any(is_of_storage) {
        Counted::InStore
    } else {
        Counted::InAll
    }
}

fn by_tonnage(clause: &[Token]) -> Option<(Load, f64)> {
    let load = clause.iter().find_map(load_of)?;
    let is_tons = |at: &usize| {
        clause[*at].column == Some(Column::Tons)
            || clause.get(at + 1).is_some_and(|unit| unit.is(Term::Ton))
    };
    let tons = (0..clause.len())
        .filter(is_tons)
        .find_map(|at| clause[at].number())?;
    Some((load, (tons.value * in_a_ton(load)?).floor()))
}

/// Where each clause ends. One runs on through brackets and a table's cells.
fn clause_ends(tokens: &[Token]) -> Vec<usize> {
    let mut brackets = 0_usize;
    let is_end = |&at: &usize| {
        let token = &tokens[at];
        brackets = brackets_after(brackets, token);
        let is_next_row = at > 1
            && token.is_word()
            && tokens[at - 2..at].iter().all(Token::is_figure)
            && !token.is(Term::Ton);
        let is_mark = matches!(
            token.kind,
            Kind::Comma | Kind::Stop | Kind::Term(Term::And | Term::With)
        ) && !token.is_cell_edge();
        brackets == 0 && (is_mark || is_next_row)
    };
    (0..tokens.len())
        .filter(is_end)
        .chain([tokens.len()])
        .collect()
}

/// `Triple missile turret (36 missiles)`: once the launcher is named, a large count of what it fires is its ammunition.
fn beside_launchers(tokens: &[Token], is_taken: &[bool]) -> Vec<(usize, Load, f64)> {
    let mut launchers = Vec::new();
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate().filter(|&(at, _)| !is_taken[at]) {
        let Some(load) = launched(token) else {
            continue;
        };
        let count = tokens[..at]
            .last()
            .filter(|count| count.column.is_none())
            .and_then(Token::number);
        let count = count.filter(|count| count.is_whole && count.value > MOST_WEAPONS as f64);
        match count.filter(|_| token.is_plural() && launchers.contains(&load.family())) {
            Some(count) => found.push((at, load, count.value)),
            None if !launchers.contains(&load.family()) => launchers.push(load.family()),
            None => {}
        }
    }
    found
}

/// The figure under `Ammo` in a weapon's row.
fn in_column(entry: &Entry) -> Option<Said> {
    let tokens = &entry.tokens;
    let load = tokens.iter().find_map(launched)?;
    let mut figures = tokens
        .iter()
        .filter(|token| token.column == Some(Column::Rounds));
    let fact = Fact::Stores(load, figures.find_map(Token::number)?.value, Counted::InAll);
    Some(Said::new(fact, entry.certainty(), tokens))
}

pub fn read(entry: &Entry, topics: &[Option<Topic>], is_taken: &mut [bool]) -> Vec<Said> {
    let certainty = entry.certainty();
    let mut said = Vec::from_iter(in_column(entry));
    let mut follows_a_mount = false;
    let mut start = 0;
    for end in clause_ends(&entry.tokens) {
        let clause = &entry.tokens[start..end];
        if end > start && is_stored(clause, topics[end - 1], follows_a_mount) {
            let counts = counts(clause);
            let counts = if counts.is_empty() {
                by_tonnage(clause)
                    .or_else(|| Some((denied(clause)?, 0.0)))
                    .into_iter()
                    .collect()
            } else {
                counts
            };
            said.extend(
                (counts.is_empty() && !entry.is_prose)
                    .then(|| Said::new(Fact::Unread, certainty, clause)),
            );
            said.extend(counts.into_iter().map(|(load, count)| {
                Said::new(
                    Fact::Stores(load, count, counted(clause)),
                    certainty,
                    clause,
                )
            }));
            is_taken[start..end].fill(true);
        }
        follows_a_mount |= clause
            .iter()
            .any(|token| matches!(token.term(), Some(Term::Housing(_))));
        start = end;
    }
    for (at, load, count) in beside_launchers(&entry.tokens, is_taken) {
        said.push(Said::new(
            Fact::Stores(load, count, Counted::InAll),
            certainty,
            &entry.tokens[at - 1..=at],
        ));
        is_taken[at - 1..=at].fill(true);
    }
    said
}
