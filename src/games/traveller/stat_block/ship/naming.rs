//! Which of its headings are a ship's name and its class.

use super::super::fact::{Certainty, Fact, Figure, Statement, Title};
use super::super::ships::best_title;
use super::Builder;
use crate::scenario::CLASS_NAME;
use crate::text::id;

/// A name stands no more statements than this above its class.
const NAME_TO_CLASS: usize = 2;
/// What stays in capitals, besides numerals and words without a vowel.
const PREFIXES: [&str; 7] = ["ISS", "IISS", "INS", "IMS", "IMV", "USS", "ISV"];
/// What loses its capital within a name.
const SMALL_WORDS: [&str; 4] = [" Of ", " The ", " And ", " In "];

/// A book prints its headings in capitals, which would shout in every line of the log.
pub fn out_of_capitals(name: &str) -> String {
    if name.contains(char::is_lowercase) {
        return name.into();
    }
    let recased = |word: &str| {
        let letters = word.trim_matches(|letter: char| !letter.is_alphabetic());
        let stays = PREFIXES.contains(&letters)
            || !word.contains(['A', 'E', 'I', 'O', 'U', 'Y'])
            || word.contains(|letter: char| letter.is_numeric() || letter == '.')
            || letters.chars().all(|letter| "IVX".contains(letter));
        let second = word
            .char_indices()
            .filter(|(_, letter)| letter.is_alphabetic())
            .nth(1);
        match second.filter(|_| !stays) {
            Some((at, _)) => format!("{}{}", &word[..at], word[at..].to_lowercase()),
            None => word.to_string(),
        }
    };
    let name: String = name.split_inclusive([' ', '-', '/']).map(recased).collect();
    SMALL_WORDS
        .iter()
        .fold(name, |name, word| name.replace(word, &word.to_lowercase()))
}

fn is_a_class(name: &str) -> bool {
    let name = name.to_lowercase();
    name.starts_with("type ") || name.split([' ', '-']).any(|word| word == "class")
}

/// `Tollkeeper-class Cutter`, `Type A trader`, `TL12 Far Trader` or `Far trader, 200 tons` on the line below a heading, which then is the ship's own name.
pub fn class_below_name(whole: &[Statement], at: usize) -> Option<&Title> {
    let (above, own) = (&whole[at.checked_sub(1)?], whole.get(at)?);
    let is_named = above.title.as_ref().is_some_and(|title| title.rank > 0);
    let is_only_named = above.follows_gap && !above.has(|fact| matches!(fact, Fact::Figure(..)));
    let is_described =
        is_only_named && (own.figure(Figure::Tons).is_some() || own.figure(Figure::Tl).is_some());
    own.title.as_ref().filter(|title| {
        is_named
            && !own.follows_gap
            && title.rank < Title::OF_A_NAME
            && (is_described || is_a_class(&title.name))
    })
}

impl Builder {
    /// Gives the place of the statement that names it.
    pub(super) fn name(&mut self, whole: &[Statement]) -> Option<usize> {
        let certainty = |statement: &Statement| {
            statement
                .figure(Figure::Tons)
                .map(|(_, certainty)| certainty)
        };
        let hull = whole
            .iter()
            .position(|statement| certainty(statement) == Some(Certainty::Stated));
        let hull = hull
            .or(whole
                .iter()
                .position(|statement| certainty(statement).is_some()))
            .unwrap_or(0);
        let rank = |at: &usize| whole[*at].title.as_ref().map_or(0, |title| title.rank);
        let above = best_title(&whole[..=hull]);
        let anywhere = best_title(whole)
            .filter(|at| rank(at) == Title::OF_A_NAME || (above.is_none() && rank(at) > 2));
        // A book has the name above the class.
        let above_class = |class: usize| {
            let first = class.saturating_sub(NAME_TO_CLASS);
            let name = best_title(&whole[first..class]).filter(|_| {
                rank(&class) == Title::OF_A_CLASS || class_below_name(whole, class).is_some()
            });
            name.map_or(class, |name| first + name)
        };
        let title = anywhere.or(above).map(above_class);
        let in_sentence = whole
            .iter()
            .flat_map(|statement| &statement.said)
            .find_map(|said| {
                if let Fact::Name(name) = &said.fact {
                    Some((name, &said.lines))
                } else {
                    None
                }
            });
        let titled = title.and_then(|at| Some((&whole[at].title.as_ref()?.name, &whole[at].lines)));
        match titled.or(in_sentence) {
            Some((name, lines)) => {
                self.keys["name"] = name.as_str().into();
                self.used.push(lines.clone());
            }
            None => {
                self.keys["name"] = id!("sheet-default-name").to_words().into();
                self.note(id!("paste-traveller-no-name"));
            }
        }
        title
    }

    /// From `Class: Tollkeeper`, or a heading such as `Tollkeeper-class Cutter`.
    pub(super) fn class(&mut self, whole: &[Statement], title: Option<usize>) {
        let labelled = whole.iter().rev().find_map(|statement| {
            let title = statement.title.as_ref()?;
            let is_own = title.may_be_own && self.keys["name"] == title.name;
            (title.rank == Title::OF_A_CLASS && !is_own).then_some((&title.name, &statement.lines))
        });
        let below = || {
            let at = title? + 1;
            Some((&class_below_name(whole, at)?.name, &whole[at].lines))
        };
        let beside = || {
            let heading = &whole[title?];
            Some((heading.title.as_ref()?.class.as_ref()?, &heading.lines))
        };
        if let Some((name, lines)) = labelled.or_else(below).or_else(beside) {
            self.keys[CLASS_NAME] = name.as_str().into();
            self.used.push(lines.clone());
        } else if self.keys["name"].as_str().is_some_and(is_a_class) {
            self.keys[CLASS_NAME] = self.keys["name"].clone();
        }
    }
}
