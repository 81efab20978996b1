//! People who are noted in running text, as `Jule (PILOT 5, TECH 2), Björn (SÖLDNER 5)` or with a line for each.

use crate::games::import::glitches::is_known_glitch;
use crate::games::import::label::Label;
use crate::games::import::page::{TAB, tidy};
use crate::games::import::particulars::{
    Particulars, TOUGHNESS_LEFT, is_pirate_dice, is_post_heading, post_named,
};
use crate::games::import::table::is_generic;
use crate::games::import::words::{is_among, is_note_key, is_nothing, is_number, is_prose};
use crate::games::spacepirates::Role;

/// Words that head such a note, and name nobody.
const HEADINGS: &str =
    "Crew|Besatzung|Mannschaft|Charaktere|Spielercharaktere|Piraten|Helden|SCs|Chars";
const MARKS: [char; 8] = [',', ';', ':', '(', ')', '/', '=', '·'];
/// In bytes.
const LONGEST_NOTE: usize = 2000;
const MOST_WORDS_OF_A_NAME: usize = 6;

pub struct Figure {
    pub label: Label,
    pub written: String,
    pub value: String,
}

#[derive(Default)]
pub struct Person {
    pub name: String,
    /// So far only their post has been said, as in `Pilot: Jule`.
    awaits_name: bool,
    pub figures: Vec<Figure>,
    pub particulars: Particulars,
    pub remarks: Vec<String>,
}

impl Person {
    fn called(words: String) -> Self {
        let mut particulars = Particulars::default();
        let awaits_name = particulars.take_word(&words);
        particulars.post = particulars
            .post
            .or(words.split(' ').next().and_then(post_named));
        Self {
            awaits_name,
            name: words,
            particulars,
            ..Self::default()
        }
    }

    /// From a line that only says who someone is, as `Jule (Mensch, Pilotin)`.
    pub fn named(line: &str) -> Option<Self> {
        let mut names = names_in(line, true)
            .filter(|_| !is_heading(line))?
            .into_iter();
        let mut person = names.next()?;
        person.remarks.extend(names.map(|other| other.name));
        Some(person)
    }

    pub fn profiles(&self) -> usize {
        self.figures
            .iter()
            .filter(|figure| figure.label.is_profile())
            .count()
    }

    /// Takes a line of their block, as `PILOT 5, TECH 2` or `Rasse: Mensch`, and says whether it was one.
    pub fn take_line(&mut self, line: &str) -> bool {
        let word = match line.split_once(':') {
            Some((key, word)) if is_post_heading(key) || is_among(key, "Rasse|Volk|Spezies") => {
                word
            }
            Some(_) | None => line,
        };
        if line.len() > LONGEST_NOTE {
            return false;
        }
        if self.particulars.take_word(word) {
            return true;
        }
        let pieces = pieces(line);
        let is_known = |name: &str| {
            self.figures
                .iter()
                .any(|figure| Some(figure.label) == personal_label(name))
        };
        if !matches!(pieces.first(), Some(Piece::Figure(name, _)) if !is_known(name)) {
            return false;
        }
        for piece in pieces {
            match piece {
                Piece::Figure(name, value) => self.take_figure(name, value),
                Piece::Words { words, .. } => self.take_words(words, true),
            }
        }
        true
    }

    fn take_figure(&mut self, written: String, value: String) {
        if let Some(label) = personal_label(&written) {
            self.figures.push(Figure {
                label,
                written,
                value,
            });
        } else {
            self.particulars.take_figure(&written, &value);
        }
    }

    fn take_words(&mut self, words: String, is_in_brackets: bool) {
        let unrated_post = self.particulars.post.filter(|_| self.figures.is_empty());
        if self.particulars.take_word(&words) || self.particulars.take_gear(&words) {
            return;
        }
        if let Some(post) = unrated_post.filter(|_| is_number(&words)) {
            self.take_figure(profile_of(post).into(), words);
        } else if self.awaits_name && self.figures.is_empty() && !is_in_brackets {
            self.awaits_name = false;
            self.name = words;
        } else {
            self.remarks.push(words);
        }
    }
}

fn profile_of(post: Role) -> &'static str {
    match post {
        Role::Pilot => "PILOT",
        Role::Gunner => "SÖLDNER",
        Role::Engineer => "TECH",
    }
}

fn personal_label(word: &str) -> Option<Label> {
    Label::of(post_named(word).map(profile_of).unwrap_or(word))
        .filter(|label| label.is_profile() || *label == Label::Toughness)
}

/// With a sign it is a modifier, as a glitch or a tool has.
fn is_figure(name: &str, value: &str) -> bool {
    value.starts_with(char::is_numeric)
        && is_number(value)
        && (personal_label(name).is_some() || Particulars::default().take_figure(name, value))
}

fn is_mark(token: &str) -> bool {
    !token.contains(char::is_alphanumeric)
}

pub fn is_heading(words: &str) -> bool {
    let words: Vec<&str> = words.split_whitespace().collect();
    match words[..] {
        [word] | [_, word] | [word, "der" | "des" | "von", ..] => {
            is_among(word, HEADINGS) && !words.concat().contains(['(', ','])
        }
        _ => false,
    }
}

fn is_a_name(words: &str) -> bool {
    let each: Vec<&str> = words.split(' ').collect();
    let is_part = |word: &&str| {
        !word.starts_with(char::is_lowercase) || is_among(word, "von|van|de|der|die|das|zu")
    };
    each.len() <= MOST_WORDS_OF_A_NAME
        && (each.len() == 1 || each.iter().all(is_part))
        && !words.starts_with(char::is_numeric)
        && Label::of(each[0]).is_none_or(|label| label.is_profile() && each.len() > 1)
        && !(is_nothing(words) || is_generic(words) || is_note_key(words) || is_known_glitch(words))
}

/// `Schützen: Björn 5, Zork 4` with the post before each name, and the level in brackets.
fn with_posts(line: &str) -> Option<String> {
    let (post, names) = line
        .split_once(':')
        .filter(|(post, _)| post_named(post).is_some())?;
    let names = names.replace(" und ", ",");
    let posted = names.split(',').map(str::trim).map(|entry| {
        let (name, level) = match entry.rsplit_once(' ') {
            Some((name, level)) if is_number(level) => (name, format!(" ({level})")),
            Some(_) | None => (entry, String::new()),
        };
        let is_bare = !name.contains(MARKS)
            && !name.contains(char::is_numeric)
            && !Particulars::default().take_word(name);
        (is_bare && is_a_name(name) && !is_pirate_dice(name))
            .then(|| format!("{post}: {name}{level}"))
    });
    Some(posted.collect::<Option<Vec<_>>>()?.join(", "))
}

enum Piece {
    /// `PILOT 5`.
    Figure(String, String),
    Words {
        words: String,
        is_in_brackets: bool,
        /// The mark after them.
        then: Option<char>,
    },
}

/// The 8 of `Zähigkeit 6/8`, from the tokens after the 6.
fn whole_of<'a>(name: &str, left: &str, after: &[&'a str]) -> Option<&'a str> {
    let ["/" | "von", whole, ..] = *after else {
        return None;
    };
    let is_used_up = is_pirate_dice(name) || Label::of(name) == Some(Label::Toughness);
    let opens_the_next = after.get(2).is_some_and(|next| is_pirate_dice(next));
    let fits = left.parse::<u8>().ok()? <= whole.parse::<u8>().ok()?;
    (is_used_up && fits && !opens_the_next).then_some(whole)
}

fn pieces(line: &str) -> Vec<Piece> {
    let line = tidy(line);
    let line = with_posts(&line).unwrap_or(line);
    let spaced = MARKS.iter().fold(
        line.trim_start_matches("Name:")
            .trim_end_matches('.')
            .to_string(),
        |line, &mark| line.replace(mark, &format!(" {mark} ")),
    );
    let tokens: Vec<&str> = spaced.split_whitespace().collect();
    let (mut pieces, mut depth) = (Vec::new(), 0_usize);
    let mut rest = &tokens[..];
    while let [token, after_token @ ..] = rest {
        let figure = match rest {
            [name, ":" | "=", value, after @ ..] | [name, value, after @ ..]
                if is_figure(name, value) =>
            {
                Some((name, value, after))
            }
            [value, name, after @ ..] if is_number(value) && is_pirate_dice(name) => {
                Some((name, value, after))
            }
            _ => None,
        };
        if let Some((name, value, after)) = figure {
            let whole = whole_of(name, value, after);
            let kept = whole.filter(|_| !is_pirate_dice(name));
            pieces.push(Piece::Figure((*name).into(), kept.unwrap_or(value).into()));
            pieces.extend(kept.map(|_| Piece::Figure(TOUGHNESS_LEFT.into(), (*value).into())));
            rest = &after[whole.map_or(0, |_| 2)..];
            continue;
        }
        rest = after_token;
        match pieces.last_mut() {
            Some(Piece::Words { then, .. }) if then.is_none() && is_mark(token) => {
                *then = token.chars().next();
            }
            Some(Piece::Words {
                words, then: None, ..
            }) => *words += &format!(" {token}"),
            _ if is_mark(token) || ["und", "and"].contains(token) => {}
            _ => pieces.push(Piece::Words {
                words: (*token).into(),
                is_in_brackets: depth > 0,
                then: None,
            }),
        }
        depth = (depth + usize::from(*token == "(")).saturating_sub(usize::from(*token == ")"));
    }
    pieces
}

/// Whether these words begin the next person, and do not describe the last.
fn begin_a_person(words: &str, then: Option<char>, is_first: bool) -> bool {
    let each: Vec<&str> = words.split(' ').collect();
    let is_capitalised = |word: &&str| word.starts_with(char::is_uppercase);
    if Particulars::default().take_word(words) {
        return is_first || then == Some(':');
    }
    each.len() <= MOST_WORDS_OF_A_NAME
        && Label::of(words).is_none()
        && match then {
            Some('(' | ':') => true,
            Some(_) if is_first => true,
            Some(_) | None => each.iter().all(is_capitalised),
        }
}

/// `None` if the line holds anything but names, each with its figures and perhaps some remarks.
pub fn people_in(line: &str) -> Option<Vec<Person>> {
    if line.contains([TAB, '|']) || line.len() > LONGEST_NOTE || !line.contains(char::is_numeric) {
        return None;
    }
    let mut people = Vec::<Person>::new();
    let mut follows_bracket = false;
    for piece in pieces(line) {
        let (words, is_in_brackets, then) = match piece {
            Piece::Figure(name, value) => {
                people.last_mut()?.take_figure(name, value);
                continue;
            }
            Piece::Words {
                words,
                is_in_brackets,
                then,
            } => (words, is_in_brackets, then),
        };
        let is_a_ships = Label::of(words.split(' ').next()?)
            .is_some_and(|label| label.is_figure() || label == Label::Glitches);
        if is_a_ships || is_prose(&words) {
            return None;
        }
        if people.is_empty() && is_heading(&words) {
            continue;
        }
        let is_described = follows_bracket && then == Some('(');
        follows_bracket = is_in_brackets;
        let is_due = !is_in_brackets
            && people
                .last()
                .is_none_or(|last| is_described || !last.figures.is_empty());
        if is_due && begin_a_person(&words, then, people.is_empty()) {
            people.push(Person::called(words));
        } else {
            people.last_mut()?.take_words(words, is_in_brackets);
        }
    }
    if let Some(unrated) =
        people.pop_if(|last| last.figures.is_empty() && last.particulars.post.is_none())
    {
        let remarks = &mut people.last_mut()?.remarks;
        remarks.push(unrated.name);
        remarks.extend(unrated.remarks);
    }
    let is_someone = |person: &Person| {
        let said = person.particulars;
        !person.figures.is_empty() || (said.post.is_some() && said.pirate_dice.is_some())
    };
    people.iter().any(is_someone).then_some(people)
}

/// People without figures. Each needs a post, unless they are listed as a crew.
pub fn names_in(line: &str, mut is_listed: bool) -> Option<Vec<Person>> {
    if line.contains([TAB, '|']) || line.len() > LONGEST_NOTE {
        return None;
    }
    let mut people = Vec::<Person>::new();
    let mut mark = Some(',');
    for piece in pieces(&line.replace(" und ", ", ")) {
        let Piece::Words {
            words,
            is_in_brackets,
            then,
        } = piece
        else {
            return None;
        };
        if people.is_empty() && is_heading(&words) {
            is_listed = true;
            continue;
        }
        let is_particular = Particulars::default().take_word(&words);
        let is_due = !is_in_brackets
            && matches!(mark, Some(',' | ';' | '/' | ')'))
            && (!is_particular || then == Some(':') || people.is_empty());
        // `Fracht: Rum` names nobody, as `Jule: Pilotin` does.
        is_listed &= !(is_due && then == Some(':') && !is_particular);
        mark = then;
        if is_due {
            people.push(Person::called(words));
        } else {
            people.last_mut()?.take_words(words, is_in_brackets);
        }
    }
    let is_someone = |person: &Person| {
        let has_post = person.particulars.post.is_some() || person.particulars.is_captain;
        person.figures.is_empty()
            && !person.awaits_name
            && is_a_name(&person.name)
            && (is_listed || has_post)
    };
    (!people.is_empty() && people.iter().all(is_someone)).then_some(people)
}
