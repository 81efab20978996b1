//! What a ship is after, and when it breaks off or gives up: `Tactics: closes to board`, `flees at half Hull`, `Morale: stubborn`.

use super::entry::Entry;
use super::fact::{Fact, Said};
use super::term::{Term, Topic};
use super::token::{Kind, Token, quoted};
use crate::text::msg;

/// In tokens, from the verb to the end of its clause.
const LONGEST: usize = 10;
const MORALES: [&str; 4] = ["timid", "steady", "stubborn", "fanatic"];
/// With one of these, a clause about boarding is not the ship's own plan.
const NO_PLAN: [&str; 8] = [
    "if", "when", "unless", "on", "not", "never", "wont", "doesnt",
];

fn ends_a_clause(token: &Token) -> bool {
    matches!(
        token.kind,
        Kind::Comma | Kind::Stop | Kind::Close | Kind::Term(Term::And)
    )
}

/// The share of its Hull that a clause names, in per cent.
fn share(clause: &[Token]) -> Option<i64> {
    let hull = clause
        .iter()
        .position(|token| token.is(Term::Label(Topic::Hull)) || token.is(Term::HullPoints))?;
    let is_lost = clause
        .iter()
        .any(|token| ["lost", "lose", "losing"].contains(&token.word.as_str()));
    let share = clause[..=hull]
        .windows(2)
        .find_map(|pair| match pair[0].word.as_str() {
            "half" => Some(50),
            "third" => Some(33),
            "quarter" => Some(25),
            _ => pair[0]
                .number()?
                .whole()
                .filter(|share| (1..100).contains(share) && pair[1].written.contains('%')),
        })?;
    Some(if is_lost { 100 - share } else { share })
}

/// The key and the note that a clause gives, if it opens with its verb.
fn of_clause(clause: &[Token]) -> Option<[Fact; 2]> {
    let morale = |morale: &'static str| {
        [
            Fact::Key("morale", morale.into()),
            Fact::Guess(msg!(
                "paste-traveller-morale",
                written = quoted(clause),
                morale
            )),
        ]
    };
    let says = |word: &str| clause.iter().any(|token| token.word == word);
    let key = match clause.first()?.word.as_str() {
        "flee" | "break" | "withdraw" | "retreat" | "run" | "disengage" => "withdraw_at",
        "surrender" => "surrender_at",
        "fight" if says("death") => return Some(morale("fanatic")),
        "morale" => return MORALES.into_iter().find(|word| says(word)).map(morale),
        _ => return None,
    };
    let share = share(clause)?;
    let note = msg!(
        "paste-traveller-nerve",
        written = quoted(clause),
        key,
        share
    );
    Some([Fact::Key(key, share.into()), Fact::Guess(note)])
}

pub fn read(entry: &Entry, is_taken: &mut [bool]) -> Vec<Said> {
    let tokens = &entry.tokens;
    let mut said = Vec::new();
    for at in 0..tokens.len() {
        let goes_on = |token: &&Token| !ends_a_clause(token);
        let end = at
            + tokens[at..]
                .iter()
                .take(LONGEST)
                .take_while(goes_on)
                .count();
        let clause = &tokens[at..end];
        let is_denied = tokens[..at]
            .last()
            .is_some_and(|before| ["never", "not", "wont"].contains(&before.word.as_str()));
        if let Some(facts) = of_clause(clause).filter(|_| !is_taken[at] && !is_denied) {
            said.extend(facts.map(|fact| Said::new(fact, entry.certainty(), clause)));
            // `Morale: will flee at …`.
            let is_lead = |token: &&Token| {
                token.kind == Kind::Colon
                    || ["morale", "tactic", "will"].contains(&token.word.as_str())
            };
            let lead = tokens[..at]
                .iter()
                .rev()
                .take(3)
                .take_while(is_lead)
                .count();
            is_taken[at - lead..end].fill(true);
        }
    }
    said.extend(boarding(entry, is_taken).into_iter().flatten());
    said
}

/// Only under `Tactics:`, since a description may be about those who board her.
fn boarding(entry: &Entry, is_taken: &mut [bool]) -> Option<[Said; 2]> {
    let [label, colon, rest @ ..] = &entry.tokens[..] else {
        return None;
    };
    if label.word != "tactic" || colon.kind != Kind::Colon {
        return None;
    }
    let mut start = 2;
    for clause in rest.split(ends_a_clause) {
        let end = start + clause.len();
        let says = |word: &str| clause.iter().any(|token| token.word == word);
        if says("board") && !NO_PLAN.into_iter().any(says) {
            is_taken[..2].fill(true);
            is_taken[start..end].fill(true);
            let note = msg!("paste-traveller-boards", written = quoted(clause));
            let facts = [Fact::Key("tactic", "board".into()), Fact::Guess(note)];
            return Some(facts.map(|fact| Said::new(fact, entry.certainty(), clause)));
        }
        start = end + 1;
    }
    None
}
