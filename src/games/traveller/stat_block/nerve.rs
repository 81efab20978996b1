//! When a ship breaks off or gives up: `flees at half Hull`, `Morale: stubborn`.

use super::entry::Entry;
use super::fact::{Fact, Said};
use super::term::{Term, Topic};
use super::token::{Kind, Token, quoted};
use crate::text::msg;

/// In tokens, from the verb to the end of its clause.
const LONGEST: usize = 10;
const MORALES: [&str; 4] = ["timid", "steady", "stubborn", "fanatic"];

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
        let goes_on = |token: &&Token| {
            !matches!(
                token.kind,
                Kind::Comma | Kind::Stop | Kind::Close | Kind::Term(Term::And)
            )
        };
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
    said
}
