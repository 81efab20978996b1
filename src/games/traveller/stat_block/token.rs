//! Words, numbers and punctuation, with each known phrase as one term.

use super::armament::BAY_TONS;
use super::phrases::longest_phrase;
use super::term::Term;
use crate::games::traveller::weapon::Housing;
use crate::text::fold;

/// The full stop after one of these ends no sentence.
const TITLES: &str = "capt cpt cdr cmdr lt ltc col maj adm sgt cpl pvt ens dr prof mr mrs ms st mk";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: f64,
    /// It has no fraction, and is not written as `1.000`, which could be one or a thousand.
    pub is_whole: bool,
}

impl Number {
    pub fn whole(self) -> Option<i64> {
        self.is_whole.then_some(self.value as i64)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Term(Term),
    /// One that is not known.
    Word,
    Number(Number),
    /// A dash by itself, or a price.
    Blank,
    Times,
    Open,
    Close,
    /// Also the edge of a cell.
    Comma,
    /// The end of a sentence, or a semicolon.
    Stop,
    Colon,
    Slash,
}

/// What a table's heading says of the figures below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Quantity,
    Tons,
    Power,
    Rounds,
    Other,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    /// Folded and in the singular. A phrase has spaces between its words.
    pub word: String,
    /// With whatever stood between it and the token before.
    pub written: String,
    pub line: usize,
    /// Another than `line` for a phrase that was wrapped.
    pub last_line: usize,
    pub cell: usize,
    pub column: Option<Column>,
}

#[cfg(test)]
thread_local! {
    /// How often a token has been looked at: a measure of the reader's work that needs no clock.
    pub static LOOKS: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

impl Token {
    fn look(&self) -> Kind {
        #[cfg(test)]
        LOOKS.set(LOOKS.get() + 1);
        self.kind
    }

    pub fn is(&self, term: Term) -> bool {
        self.look() == Kind::Term(term)
    }

    pub fn term(&self) -> Option<Term> {
        if let Kind::Term(term) = self.look() {
            Some(term)
        } else {
            None
        }
    }

    pub fn number(&self) -> Option<Number> {
        if let Kind::Number(number) = self.look() {
            Some(number)
        } else {
            None
        }
    }

    pub fn is_word(&self) -> bool {
        matches!(self.look(), Kind::Word | Kind::Term(_))
    }

    pub fn is_figure(&self) -> bool {
        self.look() == Kind::Blank || (self.number().is_some() && self.word.is_empty())
    }

    /// A word in a column of remarks, which says nothing of the figures beside it.
    pub fn is_remark(&self) -> bool {
        self.column.is_some() && self.is_word()
    }

    pub fn is_plural(&self) -> bool {
        self.written.ends_with(['s', 'S'])
    }

    /// No space stands before it.
    pub fn is_attached(&self) -> bool {
        !self.written.starts_with(char::is_whitespace)
    }

    pub fn is_cell_edge(&self) -> bool {
        self.look() == Kind::Comma && self.written.is_empty()
    }
}

/// Some tokens as they were written.
pub fn quoted<'a>(tokens: impl IntoIterator<Item = &'a Token>) -> String {
    let written: String = tokens
        .into_iter()
        .take(60)
        .map(|token| token.written.as_str())
        .collect();
    let words: Vec<&str> = written.split_whitespace().collect();
    words
        .join(" ")
        .trim_matches([' ', ',', ';', ':', '-', '–', '—', '*', '.'])
        .chars()
        .take(100)
        .collect()
}

fn singular(word: String) -> String {
    let endings = [
        ("ies", "y"),
        ("oes", "o"),
        ("ss", "ss"),
        ("is", "is"),
        ("us", "us"),
        ("s", ""),
    ];
    let shortened = endings
        .iter()
        .find_map(|(plural, one)| Some(format!("{}{one}", word.strip_suffix(plural)?)));
    shortened.filter(|_| word.len() > 3).unwrap_or(word)
}

/// Where cells have run together, as in `WeaponsTriple`, a capital starts another word.
fn word_length(text: &str) -> usize {
    let mut small = 0;
    for (at, letter) in text.char_indices() {
        let is_inner = matches!(letter, '\'' | '’')
            && text[at + letter.len_utf8()..].starts_with(char::is_alphabetic);
        let is_an_accent = ('\u{300}'..='\u{36F}').contains(&letter);
        if !(letter.is_alphabetic() || is_inner || is_an_accent)
            || (letter.is_uppercase() && small > 2)
        {
            return at;
        }
        small = if letter.is_lowercase() { small + 1 } else { 0 };
    }
    text.len()
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// `1,200`, `27.5`, `27,5`, `2,400.00` and `2.400,00`, with the length of what was read.
fn number(text: &str) -> (Number, usize) {
    let mut end = digits(text);
    let mut groups = vec![(' ', &text[..end])];
    while let Some(mark) = text[end..]
        .chars()
        .next()
        .filter(|mark| ".,'\u{A0}\u{202F}\u{2009}".contains(*mark))
    {
        let start = end + mark.len_utf8();
        let length = digits(&text[start..]);
        let is_thousands = length == 3 && groups[0].1.len() <= 3 && mark != '\u{A0}';
        if length == 0 || !(is_thousands || matches!(mark, '.' | ',')) {
            break;
        }
        end = start + length;
        groups.push((mark, &text[start..end]));
    }
    let is_fraction = |&mut (mark, last): &mut (char, &str), before: char| match mark {
        '.' => before != '.',
        ',' => last.len() != 3 || before == '.' || text.starts_with('0'),
        _ => false,
    };
    let before = groups.iter().rev().nth(1).map_or(' ', |(mark, _)| *mark);
    let fraction = groups
        .pop_if(|last| is_fraction(last, before))
        .map_or("", |(_, digits)| digits);
    let whole: String = groups.iter().map(|(_, digits)| *digits).collect();
    // A spreadsheet writes 400 as 4E+02 where its column is narrow.
    let signed = text[end..]
        .strip_prefix(['e', 'E'])
        .and_then(|rest| rest.strip_prefix(['+', '-']))
        .map(digits)
        .filter(|&length| length == 2);
    let exponent = &text[end..end + signed.map_or(0, |length| length + 2)];
    end += exponent.len();
    let value: f64 = format!("{whole}.{fraction}0{exponent}")
        .parse()
        .unwrap_or(f64::MAX);
    (
        Number {
            value,
            is_whole: value.fract() == 0.0 && (fraction.len() != 3 || signed.is_some()),
        },
        end,
    )
}

/// A title, or the last letter of `I.S.S`.
fn is_shortened(token: &Token) -> bool {
    TITLES.split(' ').any(|title| title == token.word)
        || (token.word.len() == 1 && token.written.len() == 2 && token.written.starts_with('.'))
}

/// The tokens of one line, before its phrases are looked up.
pub fn split(cells: &[impl AsRef<str>], line: usize) -> Vec<Token> {
    let mut tokens = Vec::<Token>::new();
    for (cell, text) in cells.iter().map(AsRef::as_ref).enumerate() {
        let token = |kind, word, written| Token {
            kind,
            word,
            written,
            line,
            last_line: line,
            cell,
            column: None,
        };
        if !text.is_empty() && !tokens.is_empty() {
            tokens.push(token(Kind::Comma, String::new(), String::new()));
        }
        let (mut at, mut taken) = (0, 0);
        while let Some(letter) = text[at..].chars().next() {
            let mut length = letter.len_utf8();
            let mut word = String::new();
            let (before, after) = (
                text[..at].chars().next_back(),
                text[at + length..].chars().next(),
            );
            let is_apart = |beside: Option<char>| beside.is_none_or(char::is_whitespace);
            let is_digit =
                |beside: Option<char>| beside.is_some_and(|beside| beside.is_ascii_digit());
            let kind = match letter {
                '0'..='9' => {
                    let read;
                    (read, length) = number(&text[at..]);
                    Some(Kind::Number(read))
                }
                _ if letter.is_alphabetic() => {
                    length = word_length(&text[at..]);
                    word = singular(fold(&deunicode::deunicode(&text[at..at + length])));
                    Some(if word == "x" { Kind::Times } else { Kind::Word })
                }
                '&' | '+' | '#' => {
                    word = letter.into();
                    Some(Kind::Word)
                }
                '×' | '✕' => Some(Kind::Times),
                '*' => (is_digit(before) != is_digit(after)
                    || (is_apart(before) && is_apart(after)))
                .then_some(Kind::Times),
                '-' | '–' | '—' | '−' | '‒' => {
                    length = text[at..].len() - text[at..].trim_start_matches(letter).len();
                    let stands_alone =
                        is_apart(before) && is_apart(text[at + length..].chars().next());
                    (stands_alone || (letter == '—' && !before.is_some_and(char::is_alphabetic)))
                        .then_some(Kind::Blank)
                }
                '(' | '[' | '{' => Some(Kind::Open),
                ')' | ']' | '}' => Some(Kind::Close),
                ',' | '•' | '·' => Some(Kind::Comma),
                '.' => {
                    length = text[at..].len() - text[at..].trim_start_matches('.').len();
                    let is_of_a_name = tokens.last().is_some_and(is_shortened);
                    (length == 1 && is_apart(after) && !is_apart(before) && !is_of_a_name)
                        .then_some(Kind::Stop)
                }
                ';' | '!' | '?' => Some(Kind::Stop),
                ':' | '=' => Some(Kind::Colon),
                '/' => {
                    word = letter.into();
                    Some(Kind::Slash)
                }
                _ => None,
            };
            at += length;
            if let Some(kind) = kind {
                let opening = if taken == 0 { " " } else { "" };
                tokens.push(token(kind, word, format!("{opening}{}", &text[taken..at])));
                taken = at;
            }
        }
    }
    tokens
}

/// The `100-ton` of `100-ton missile bay`, which is two tokens.
fn bay_size(tokens: &[Token]) -> Option<(Kind, usize)> {
    let tons = tokens.first()?.number()?.value;
    let (size, _) = BAY_TONS.into_iter().find(|&(_, each)| each == tons)?;
    let named = tokens.get(2..)?;
    let is_a_bay = longest_phrase(&tokens[1..]) == Some((Kind::Term(Term::Ton), 1))
        && matches!(
            longest_phrase(named),
            Some((Kind::Term(Term::Weapon(_)), _))
        )
        && named.iter().take(4).any(|token| token.word == "bay");
    is_a_bay.then_some((Kind::Term(Term::BaySize(size)), 2))
}

/// `concealed turret` or `turret (hidden)` is a pop-up mount, and a hidden hold is not.
fn hides_a_mount(tokens: &[Token], at: usize) -> bool {
    let is_of_a_mount = |token: &Token| {
        matches!(
            token.term(),
            Some(Term::Housing(_) | Term::Size(_) | Term::Weapon(_) | Term::Laser)
        )
    };
    ["concealed", "hidden", "disguised", "retractable"].contains(&tokens[at].word.as_str())
        && match tokens.get(at + 1).filter(|next| next.is_word()) {
            Some(next) => is_of_a_mount(next) || next.word == "mount",
            None => tokens[at.saturating_sub(4)..at].iter().any(is_of_a_mount),
        }
}

/// The same tokens with each known phrase as one, the longest first, and each price as a blank.
pub fn with_terms(tokens: &[Token]) -> Vec<Token> {
    let mut read = Vec::<Token>::new();
    let mut rest = tokens;
    while let Some(first) = rest.first() {
        let (mut kind, mut length) = longest_phrase(rest)
            .or_else(|| bay_size(rest))
            .unwrap_or((first.kind, 1));
        if kind == Kind::Term(Term::Money) {
            let is_amount = |token: &Token| token.number().is_some() && token.word.is_empty();
            let ends_an_amount = first.is_attached() && read.last().is_some_and(is_amount);
            if rest.get(length).is_some_and(is_amount) && !ends_an_amount {
                (kind, length) = (Kind::Blank, length + 1);
            } else if let Some(amount) = read.last_mut().filter(|last| is_amount(last)) {
                amount.kind = Kind::Blank;
                rest = &rest[length..];
                continue;
            }
        }
        // `T1:` is the first turret.
        if first.word == "t"
            && matches!(rest, [_, number, colon, ..] if number.is_figure() && colon.kind == Kind::Colon)
        {
            kind = Kind::Term(Term::Housing(Housing::Turret));
        }
        let (phrase, after) = rest.split_at(length);
        let words: Vec<&str> = phrase.iter().map(|token| token.word.as_str()).collect();
        read.push(Token {
            kind,
            word: words.join(" "),
            written: phrase.iter().map(|token| token.written.as_str()).collect(),
            last_line: phrase[length - 1].line,
            ..*first
        });
        rest = after;
    }
    for at in 0..read.len() {
        if hides_a_mount(&read, at) {
            read[at].kind = Kind::Term(Term::PopUp);
        }
    }
    read
}
