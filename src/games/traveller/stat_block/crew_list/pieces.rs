//! An entry cut into names, posts, skills and levels.

use std::ops::Range;

use super::words::{self, is_among};
use crate::games::traveller::crew::{Characteristic, Duty, Skill};
use crate::games::traveller::stat_block::entry::Entry;
use crate::games::traveller::stat_block::people::{ReadSkill, characteristic, score, upp};
use crate::games::traveller::stat_block::term::Term;
use crate::games::traveller::stat_block::token::{Kind, Token, quoted};
use crate::text::fold;

/// A larger number is no skill level.
const HIGHEST_LEVEL: i64 = 9;
/// In tokens, of a name, a skill's name or a speciality.
const LONGEST: usize = 6;

/// What stands between two pieces. Where several do, the later variant counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    None,
    /// Words that say nothing, a colon or a bracket.
    Slight,
    /// Also the edge of a cell.
    Dash,
    And,
    Comma,
}

#[derive(Clone, Debug)]
pub enum Piece {
    Crew,
    Name,
    Post(Option<Duty>),
    /// It is marked if it cannot be a count of the crew, as `Pilot 2` can.
    Skill {
        known: ReadSkill,
        is_marked: bool,
    },
    /// `+2`, `DM+2` or `skill 2`.
    Level(i64),
    /// A small number by itself.
    Figure(i64),
    /// `veteran`.
    Quality(i64),
    Scores(Vec<(Characteristic, i64)>),
    /// `4` before a word, or `x4`.
    Count,
    /// It looks like a skill, and is none.
    Unread,
    Mark(Gap),
    Filler,
    /// It may be the ship's.
    Other,
}

/// A piece and how many tokens it is.
type Cut = Option<(Piece, usize)>;

fn whole(token: &Token) -> Option<i64> {
    token.number()?.whole().filter(|_| token.is_figure())
}

fn is_plus(token: &Token) -> bool {
    token.word == "+"
}

fn has_a_capital(token: &Token) -> bool {
    let mut letters = token
        .written
        .chars()
        .filter(|letter| letter.is_alphabetic());
    letters.next().is_some_and(char::is_uppercase)
}

fn is_spelt(token: &Token) -> bool {
    token.is_word() && token.word.starts_with(char::is_alphabetic)
}

/// A level after whatever leads up to it, and how many tokens both are.
fn level_after(tokens: &[Token]) -> Option<(i64, usize)> {
    let leads = |token: &&Token| {
        token.kind == Kind::Colon
            || token.is(Term::CrewSkill)
            || is_among("+,dm,level,bonus,at,of", token)
    };
    let at = tokens.iter().take(LONGEST).take_while(leads).count();
    let level = whole(tokens.get(at)?).filter(|&level| level <= HIGHEST_LEVEL)?;
    let is_of_something_else = tokens.get(at + 1).is_some_and(|next| {
        next.kind == Kind::Times
            || next.number().is_some()
            || matches!(next.term(), Some(Term::Ton | Term::Weeks))
            || next.written.starts_with(char::is_alphanumeric)
    });
    let is_negative = at > 0
        && tokens[at - 1].word.ends_with("dm")
        && tokens[at].written.contains(['-', '–', '−']);
    (!is_of_something_else && !is_negative).then_some((level, at + 1))
}

/// `(spacecraft)`, or nothing.
fn speciality(tokens: &[Token]) -> &[Token] {
    let words = tokens.iter().skip(1).take(LONGEST);
    let words = words.take_while(|token| is_spelt(token)).count();
    let kind = |at: usize| tokens.get(at).map(|token| token.kind);
    let is_one = words > 0 && kind(0) == Some(Kind::Open) && kind(words + 1) == Some(Kind::Close);
    &tokens[..if is_one { words + 2 } else { 0 }]
}

/// The whole name of a skill. `Artemis` only begins as one does.
fn is_a_skill(words: &[Token]) -> bool {
    let name = quoted(words);
    ReadSkill::named(&name, 0).is_some_and(|known| {
        let folded = fold(&name);
        !known.skills.is_empty() || Skill::IN_THE_BOOK.iter().any(|each| fold(each) == folded)
    })
}

struct Cutter<'a> {
    entry: &'a Entry,
    /// `Sensors` or `Guns` may be a post.
    is_of_people: bool,
    has_capitals: bool,
    names_a_weapon: bool,
    pieces: Vec<(Piece, Range<usize>)>,
}

impl Cutter<'_> {
    fn before(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().rev().map(|(piece, _)| piece)
    }

    fn follows_a_post(&self) -> bool {
        let mut before = self.before().take(3);
        let last = before.find(|piece| !matches!(piece, Piece::Mark(Gap::Slight | Gap::Dash)));
        matches!(last, Some(Piece::Post(_)))
    }

    /// Whether a word that could be the ship's is the crew's here.
    fn is_the_crews(&self, tokens: &[Token]) -> bool {
        let is_a_grade =
            |token: &Token| matches!(token.term(), Some(Term::Grade(_) | Term::SensorWord));
        match tokens[0].word.as_str() {
            _ if !words::is_of_a_ship_too(&tokens[0]) => true,
            _ if !self.is_of_people => false,
            "gun" => tokens[0].is_plural() && (self.entry.is_prose || !self.names_a_weapon),
            "weapon" | "turret" => !self.names_a_weapon,
            "marine" => {
                !tokens[0].is_plural() && !matches!(self.before().next(), Some(Piece::Count))
            }
            _ => !tokens.iter().take(3).any(is_a_grade),
        }
    }

    fn scores(&self, at: usize) -> Cut {
        let all = &self.entry.tokens;
        let begins_a_word = at == 0 || !all[at].is_attached() || !all[at - 1].is_word();
        if let Some((scores, length)) = upp(all, at).filter(|_| begins_a_word) {
            let scores = enum_map::EnumMap::<Characteristic, i64>::from_array(scores);
            return Some((Piece::Scores(scores.into_iter().collect()), length));
        }
        let one = |which, score, length| Some((Piece::Scores(vec![(which, score)]), length));
        let tokens = &all[at..];
        // `+1 DEX`.
        if let [plus, figure, which, rest @ ..] = tokens
            && is_plus(plus)
            && !rest
                .first()
                .is_some_and(|next| is_plus(next) || next.is_figure())
            && let Some((which, dm)) = characteristic(which).zip(whole(figure))
        {
            return one(which, score(figure, dm, true), 3);
        }
        let which = characteristic(&tokens[0])?;
        let leads = |token: &&Token| token.kind == Kind::Colon || is_among("+,dm,mod", token);
        let place = 1 + tokens[1..].iter().take(3).take_while(leads).count();
        let value = whole(tokens.get(place)?)?;
        let is_a_dm =
            tokens[place - 1].is_word() && place > 1 || all[..at].last().is_some_and(is_plus);
        let is_signed = tokens[place].written.contains('-');
        // `DEX 9 (+1)` says the same twice.
        let mut after = tokens[place + 1..].iter().take(5);
        let is_bracketed = after.next().is_some_and(|open| open.kind == Kind::Open);
        let close = after
            .take_while(|token| !is_spelt(token) || token.word == "dm")
            .position(|token| token.kind == Kind::Close);
        let repeated = close.filter(|_| is_bracketed).map_or(0, |close| close + 2);
        one(
            which,
            score(&tokens[place], value, is_a_dm && !is_signed),
            place + 1 + repeated,
        )
    }

    fn skill(&self, tokens: &[Token]) -> Cut {
        let spelt = tokens
            .iter()
            .take(LONGEST)
            .take_while(|token| is_spelt(token));
        (1..=spelt.count()).rev().find_map(|length| {
            let within = speciality(&tokens[length..]);
            let named = length + within.len();
            let (level, taken) = level_after(&tokens[named..])?;
            let end = named + taken;
            let short = words::skill_in_short(&tokens[0]).filter(|_| named == 1);
            let is_ordinal = tokens.get(end).is_some_and(|next| next.kind == Kind::Colon);
            if is_ordinal || !(short.is_some() || is_a_skill(&tokens[..length])) {
                return None;
            }
            let name = short.map_or_else(|| quoted(&tokens[..named]), String::from);
            let behind = speciality(&tokens[end..]);
            let special =
                ReadSkill::named(&format!("{name} {}", quoted(behind)), level).filter(|_| {
                    !behind.is_empty()
                        && behind.iter().all(|word| {
                            words::post(word).is_none() || words::is_of_a_ship_too(word)
                        })
                });
            let end = end + if special.is_some() { behind.len() } else { 0 };
            let known = special.or_else(|| ReadSkill::named(&name, level))?;
            let is_marked = end > 2 + usize::from(tokens[1].kind == Kind::Colon)
                || level == 0
                || tokens[1].written.starts_with(['-', '–'])
                || !is_among("pilot,gunner,engineer,mechanic,medic,steward", &tokens[0]);
            let is_counted = !is_marked && matches!(self.before().next(), Some(Piece::Count));
            (!is_counted && (named > 1 || self.is_the_crews(tokens)))
                .then_some((Piece::Skill { known, is_marked }, end))
        })
    }

    fn post(&self, tokens: &[Token]) -> Cut {
        let duty = words::post(&tokens[0]).filter(|_| self.is_the_crews(tokens))?;
        // `Gunner 2:` and `Turret #2` number the post.
        let place = 1 + usize::from(tokens.get(1).is_some_and(|mark| mark.word == "#"));
        let is_numbered = tokens
            .get(place)
            .is_some_and(|number| whole(number).is_some())
            && (place > 1
                || tokens[0].word == "turret"
                || tokens.get(2).is_some_and(|next| next.kind == Kind::Colon));
        Some((Piece::Post(duty), if is_numbered { place + 1 } else { 1 }))
    }

    fn level(&self, at: usize) -> Cut {
        let (before, tokens) = self.entry.tokens.split_at(at);
        let (level, length) = level_after(tokens)?;
        let is_called =
            |token: &Token| token.is(Term::CrewSkill) || is_among("dm,level,bonus", token);
        let figure = &tokens[length - 1];
        let is_signed = tokens[..length - 1].last().is_some_and(is_plus)
            && figure.is_attached()
            && !(tokens[0].is_attached()
                && before
                    .last()
                    .is_some_and(|last| last.is_figure() || last.word == "d"));
        let is_negative = before.last().is_some_and(|last| last.word.ends_with("dm"))
            && figure.written.contains(['-', '–', '−']);
        let is_one = is_signed
            || before
                .last()
                .into_iter()
                .chain(&tokens[..length])
                .any(is_called);
        (is_one && !is_negative).then_some((Piece::Level(level), length))
    }

    fn is_of_a_name(&self, at: usize, has_a_capital_first: bool) -> bool {
        let tokens = &self.entry.tokens[at..];
        let token = &tokens[0];
        let is_a_ships = token.term().is_some_and(|term| {
            token.word.len() > 1
                && token.word != "mark"
                && (term.takes_number()
                    || term.is_of_a_mount()
                    || matches!(
                        term,
                        Term::Label(_) | Term::Marines | Term::And | Term::With | Term::Filler
                    ))
        });
        is_spelt(token)
            && (has_a_capital(token) || !has_a_capital_first || token.is_attached())
            && !is_a_ships
            && !words::names_nobody(token)
            && !words::is_the_crew(token)
            && !is_among("age,aged,initiative,morale", token)
            && words::post(token).is_none()
            && self.scores(at).or_else(|| self.skill(tokens)).is_none()
    }

    fn name(&self, at: usize) -> Cut {
        let tokens = &self.entry.tokens;
        let has_capital = has_a_capital(&tokens[at]);
        let is_in_name =
            |place: usize| place < tokens.len() && self.is_of_a_name(place, has_capital);
        let only_joins = |place: usize| {
            let is_an_initial =
                tokens[place].kind == Kind::Stop && tokens[place - 1].word.len() == 1;
            (is_an_initial || is_among("van,von,de,der,al,the", &tokens[place]))
                && is_in_name(place + 1)
        };
        let end = (at..tokens.len().min(at + LONGEST))
            .take_while(|&place| is_in_name(place) || (place > at && only_joins(place)))
            .last()?
            + 1;
        let name = &tokens[at..end];
        let follows_a_post = self.follows_a_post();
        let next = tokens.get(end);
        let may_be_small = !self.entry.is_prose
            && (!self.has_capitals || follows_a_post)
            && name.len() <= 3
            && next.is_none_or(|next| {
                !is_spelt(next) || words::is_of_people(next) || next.is(Term::And)
            });
        let is_own = |token: &Token| token.kind == Kind::Word || token.word == "mark";
        if !name.iter().any(is_own) || !(has_capital || may_be_small) {
            return None;
        }
        if is_a_skill(name) {
            return Some((Piece::Filler, name.len()));
        }
        let Some(number) = next.filter(|next| whole(next).is_some() && self.scores(end).is_none())
        else {
            return Some((Piece::Name, name.len()));
        };
        // `Unit 7 (engineer)`.
        let goes_on = tokens.get(end + 1).is_some_and(|after| {
            matches!(after.kind, Kind::Open | Kind::Colon | Kind::Blank)
                || after.is_cell_edge()
                || is_plus(after)
        });
        Some(match (at == 0 && goes_on, follows_a_post) {
            (false, false) => (Piece::Unread, name.len() + 1),
            (false, true) if !goes_on && !number.is_attached() => (Piece::Name, name.len()),
            _ => (Piece::Name, name.len() + 1),
        })
    }

    fn number(&self, at: usize) -> Piece {
        let tokens = &self.entry.tokens;
        let mut before = self.before();
        let is_a_posts = matches!(before.next(), Some(Piece::Post(_)))
            && !matches!(before.next(), Some(Piece::Count));
        let counts = tokens[..at]
            .last()
            .is_some_and(|last| last.kind == Kind::Times)
            || (tokens.get(at + 1).is_some_and(is_spelt) && !is_a_posts);
        match level_after(&tokens[at..]).filter(|_| !counts) {
            Some((level, _)) => Piece::Figure(level),
            None => Piece::Count,
        }
    }

    fn word_or_mark(&self, at: usize) -> Piece {
        let token = &self.entry.tokens[at];
        match token.kind {
            _ if token.is_cell_edge() => Piece::Mark(Gap::Dash),
            _ if words::names_nobody(token) => Piece::Filler,
            _ if is_among("initiative,morale", token) => Piece::Other,
            Kind::Number(_) => self.number(at),
            Kind::Blank => Piece::Mark(Gap::Dash),
            Kind::Open | Kind::Close | Kind::Colon | Kind::Term(Term::With) => {
                Piece::Mark(Gap::Slight)
            }
            Kind::Slash | Kind::Term(Term::And) => Piece::Mark(Gap::And),
            Kind::Comma | Kind::Stop => Piece::Mark(Gap::Comma),
            Kind::Word
            | Kind::Times
            | Kind::Term(Term::Filler | Term::Harmless | Term::CrewSkill) => Piece::Filler,
            Kind::Term(_) => Piece::Other,
        }
    }

    fn cut(&self, at: usize) -> (Piece, usize) {
        let tokens = &self.entry.tokens[at..];
        // `Ace (Pilot 2)` is someone.
        let is_called_so =
            has_a_capital(&tokens[0]) && (tokens[0].word == "ace" || self.follows_a_post());
        let quality = words::quality(&tokens[0]).filter(|_| !is_called_so);
        let is_aged =
            is_among("age,aged", &tokens[0]) && tokens.get(1).is_some_and(Token::is_figure);
        self.scores(at)
            .or_else(|| words::is_the_crew(&tokens[0]).then_some((Piece::Crew, 1)))
            .or_else(|| self.skill(tokens))
            .or_else(|| self.post(tokens))
            .or_else(|| self.level(at))
            .or_else(|| Some((Piece::Quality(quality?), 1)))
            .or_else(|| is_aged.then_some((Piece::Filler, 2)))
            .or_else(|| self.name(at))
            .unwrap_or_else(|| (self.word_or_mark(at), 1))
    }
}

/// Each piece with its tokens.
pub fn pieces(entry: &Entry, is_among_people: bool) -> Vec<(Piece, Range<usize>)> {
    let tokens = &entry.tokens;
    let is_a_weapon = |token: &Token| {
        matches!(
            token.term(),
            Some(Term::Weapon(_) | Term::Laser | Term::Size(_) | Term::Screen(_))
        )
    };
    let mut cutter = Cutter {
        entry,
        is_of_people: is_among_people || tokens.iter().any(words::is_of_people),
        has_capitals: tokens.iter().any(has_a_capital),
        names_a_weapon: tokens.iter().any(is_a_weapon),
        pieces: Vec::new(),
    };
    // `Lin: Electronics 2`.
    cutter.is_of_people |= tokens
        .iter()
        .skip(1)
        .any(|token| token.word == "electronic");
    let mut at = 0;
    while cutter.is_of_people && at < tokens.len() {
        let (piece, length) = cutter.cut(at);
        cutter.pieces.push((piece, at..at + length));
        at += length;
    }
    let mut pieces = cutter.pieces;
    // What a word stands right beside may show that it is no name or post: `Navy regulars`, `6 Vargr`, `pilot boat`.
    for at in 1..pieces.len() {
        match (&pieces[at - 1].0, &pieces[at].0) {
            (Piece::Name, Piece::Crew | Piece::Quality(_)) => pieces[at - 1].0 = Piece::Filler,
            (Piece::Count | Piece::Quality(_), Piece::Name) => pieces[at].0 = Piece::Filler,
            (Piece::Post(_) | Piece::Quality(_), Piece::Other) => pieces[at - 1].0 = Piece::Other,
            (Piece::Other, Piece::Name) => pieces[at].0 = Piece::Other,
            _ => {}
        }
    }
    // A line that gives a tonnage opens with the ship's name.
    if let Some((first @ Piece::Name, _)) = pieces.first_mut()
        && tokens.iter().any(|token| token.is(Term::Ton))
    {
        *first = Piece::Other;
    }
    pieces
}
