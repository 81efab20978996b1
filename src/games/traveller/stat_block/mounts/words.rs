//! An entry's words about mounts, cut into phrases.

use std::ops::Range;

use super::{Listed, ListedWeapon};
use crate::games::traveller::ordnance::{Family, Load};
use crate::games::traveller::stat_block::entry::{Entry, brackets_after};
use crate::games::traveller::stat_block::term::Term;
use crate::games::traveller::stat_block::token::{Kind, Token};
use crate::games::traveller::weapon::Housing;

/// What stands between a phrase and the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Parting {
    /// Nothing, a colon, a bracket or `with`.
    #[default]
    Within,
    Cell,
    Comma,
    /// Something that is no part of a mount.
    Apart,
}

/// Words that belong together: at most one housing, one weapon and one count.
#[derive(Debug, Default)]
pub struct Phrase {
    pub listed: Listed,
    pub tokens: Range<usize>,
    pub parting: Parting,
    pub brackets: usize,
    pub is_count_last: bool,
    /// `one with`: it counts some of the mounts before it, whose weapons follow.
    pub is_a_share: bool,
}

impl Phrase {
    /// Whether a token begins another phrase, though no mark stands before it.
    fn ends_before(&self, tokens: &[Token], at: usize) -> bool {
        let listed = &self.listed;
        let has_weapon = !listed.weapons.is_empty();
        let is_turret = listed.housing.is_some_and(Housing::holds_several) || listed.is_firmpoint;
        let leads = tokens[at].number().is_some()
            && tokens[at - 1].kind != Kind::Times
            && count_leads(tokens, at);
        match tokens[at].term() {
            Some(Term::Housing(housing)) => listed
                .housing
                .is_some_and(|own| own != housing || has_weapon),
            Some(Term::Weapon(_) | Term::Screen(_) | Term::Round(_)) => has_weapon || is_turret,
            Some(Term::Laser | Term::Modification(_)) => is_turret && !has_weapon,
            Some(Term::Size(_) | Term::PopUp | Term::Hardened | Term::BaySize(_)) => {
                has_weapon
                    && listed.housing.is_some()
                    && tokens.get(at + 1).is_some_and(Token::is_word)
            }
            _ => leads && listed.is_something() && !is_ordinal(tokens, at),
        }
    }

    fn take(&mut self, tokens: &[Token], at: usize) {
        let token = &tokens[at];
        let listed = &mut self.listed;
        let weapon = |name| ListedWeapon {
            name,
            is_plural: token.is_plural(),
            ..ListedWeapon::default()
        };
        self.tokens.end = at + 1;
        match token.term() {
            Some(Term::Housing(housing)) => {
                (listed.housing, listed.is_plural) = (Some(housing), token.is_plural())
            }
            Some(Term::Firmpoint) => {
                (listed.is_firmpoint, listed.is_plural) = (true, token.is_plural())
            }
            Some(Term::Size(size)) => listed.size = Some(size),
            Some(Term::BaySize(size)) => listed.bay_size = Some(size),
            Some(Term::Weapon(name)) => listed.weapons.push(weapon(Some(name))),
            Some(Term::Screen(name)) => {
                (listed.housing, listed.weapons, listed.is_plural) = (
                    Some(Housing::Screen),
                    vec![weapon(Some(name))],
                    token.is_plural(),
                )
            }
            Some(Term::Round(load)) => {
                listed.magazine = Some(load);
                listed
                    .weapons
                    .extend(launcher(load).map(|name| weapon(Some(name))));
            }
            Some(Term::Laser) if listed.weapons.is_empty() => listed.weapons.push(weapon(None)),
            Some(Term::Gauss) => listed.is_gauss = true,
            Some(Term::Battery) => listed.is_plural |= token.is_plural(),
            Some(Term::Roman(rating)) => listed.rating = Some(rating),
            Some(Term::Modification(name)) => listed.modifications.push(name),
            Some(Term::PopUp) => listed.is_pop_up = true,
            Some(Term::Hardened) => listed.is_hardened = true,
            Some(Term::No)
                if tokens
                    .get(at + 1)
                    .is_some_and(|next| matches!(next.term(), Some(Term::Housing(_))))
                    && token.word == "no" =>
            {
                listed.count = Some(0)
            }
            Some(Term::No) => listed.is_empty = true,
            Some(Term::One) if listed.count.is_none() && count_leads(tokens, at) => {
                listed.count = Some(1)
            }
            _ => self.take_number(tokens, at),
        }
    }

    fn take_number(&mut self, tokens: &[Token], at: usize) {
        let Some(number) = tokens[at]
            .number()
            .and_then(|number| usize::try_from(number.whole()?).ok())
        else {
            return;
        };
        let before = tokens[..at].last();
        let after = tokens.get(at + 1);
        let is_times = |token: Option<&Token>| token.is_some_and(|token| token.kind == Kind::Times);
        let is_bare = before.is_some_and(|before| {
            matches!(before.kind, Kind::Open | Kind::Colon) || before.is_cell_edge()
        }) && after.is_none_or(|after| {
            matches!(
                after.kind,
                Kind::Close | Kind::Comma | Kind::Open | Kind::Stop
            )
        });
        if before.is_some_and(|before| before.is(Term::Type) || before.is(Term::Tonnage)) {
            self.listed.rating = Some(number);
        } else if is_ordinal(tokens, at) {
            let last = after
                .filter(|after| after.is_attached())
                .and_then(Token::number)
                .map_or(number, |last| last.value as usize);
            self.listed.count = Some(last.saturating_sub(number).saturating_add(1));
        } else if before.is_some_and(|before| before.is_figure() && tokens[at].is_attached()) {
            // The end of `Turrets 2-3`.
        } else if before.is_some_and(|before| before.word == "#") {
            // `#2` numbers a mount.
        } else if is_times(before) || is_times(after) || is_bare || count_leads(tokens, at) {
            self.is_count_last = self.listed.is_something();
            self.is_a_share =
                !self.listed.is_something() && after.is_some_and(|after| after.is(Term::With));
            self.listed.count = Some(number);
        }
    }
}

fn launcher(load: Load) -> Option<&'static str> {
    match load.family() {
        Family::Missile => Some("missile"),
        Family::Torpedo => Some("torpedo"),
        Family::Canister => Some("sand"),
        Family::Shot => None,
    }
}

/// Whether a number counts what follows it.
fn count_leads(tokens: &[Token], at: usize) -> bool {
    let next = tokens[at + 1..]
        .iter()
        .take(3)
        .find(|token| token.kind != Kind::Times && !token.is(Term::Filler));
    let is_counted = |term: Term| {
        term.is_of_a_mount()
            || matches!(
                term,
                Term::Size(_)
                    | Term::BaySize(_)
                    | Term::PopUp
                    | Term::Hardened
                    | Term::Modification(_)
                    | Term::With
                    | Term::Type
                    | Term::No
                    | Term::Gauss
            )
    };
    next.is_some_and(|next| {
        next.term().is_some_and(is_counted) || (next.kind == Kind::Word && tokens[at].is_figure())
    })
}

/// `Turret 2:` and `Turrets 2-3` number their mounts, and do not count them.
fn is_ordinal(tokens: &[Token], at: usize) -> bool {
    let before = tokens[..at]
        .iter()
        .rev()
        .take(2)
        .find(|token| token.word != "#");
    let is_mount = before.is_some_and(|before| {
        matches!(
            before.term(),
            Some(Term::Housing(_) | Term::Hardpoint | Term::Firmpoint)
        )
    });
    let is_span = tokens
        .get(at + 1)
        .is_some_and(|next| next.is_figure() && next.is_attached());
    let is_followed = tokens
        .get(at + 1)
        .is_some_and(|next| next.kind != Kind::Times && next.number().is_none());
    is_mount && (is_span || (is_followed && before.is_some_and(|before| !before.is_plural())))
}

/// Whether a token is a figure of a table's columns, or some dice, and no count.
fn is_in_a_column(tokens: &[Token], at: usize) -> bool {
    let beside = |place: usize| {
        tokens.get(place).is_some_and(|token| {
            token.number().is_some()
                || (token.kind == Kind::Blank
                    && place > at
                    && place + 1 < tokens.len()
                    && !tokens[place + 1].is_word())
        })
    };
    let is_counting = |place: usize| {
        place > 0 && (tokens[place - 1].kind == Kind::Times || tokens[place - 1].is(Term::Type))
            || tokens
                .get(place + 1)
                .is_some_and(|next| next.kind == Kind::Times)
    };
    let is_span =
        |place: usize| tokens[place].is_attached() && place > 0 && tokens[place - 1].is_figure();
    let is_run = (beside(at + 1) && !is_span(at + 1) && !is_counting(at + 1))
        || (at > 0
            && tokens[at - 1].is_figure()
            && !is_span(at)
            && !(tokens[at - 1].kind == Kind::Blank && count_leads(tokens, at)));
    tokens[at].number().is_some() && (tokens[at].column.is_some() || (is_run && !is_counting(at)))
}

pub fn phrases(entry: &Entry, is_taken: &[bool]) -> Vec<Phrase> {
    let tokens = &entry.tokens;
    let mut phrases = Vec::new();
    let mut open: Option<Phrase> = None;
    let (mut parting, mut brackets) = (Parting::Apart, 0_usize);
    let mut unknown = 0;
    for (at, token) in tokens.iter().enumerate() {
        unknown = if token.kind == Kind::Word {
            unknown + 1
        } else {
            0
        };
        // `Two beam lasers in a double turret` counts the weapons, which then find their mount.
        let is_a_housing = |token: &Token| matches!(token.term(), Some(Term::Housing(_)));
        let loose = open.as_mut().map(|open| &mut open.listed).filter(|listed| {
            token.word == "in"
                && listed.housing.is_none()
                && listed.size.is_none()
                && !listed.weapons.is_empty()
                && tokens[at..].iter().take(5).any(is_a_housing)
        });
        let ends_weapons = loose.is_some();
        if let Some(listed) = loose {
            listed.count = listed.count.or((!listed.weapons[0].is_plural).then_some(1));
        }
        let mark = match token.kind {
            _ if ends_weapons => Some(Parting::Apart),
            _ if is_taken[at] || is_in_a_column(tokens, at) => {
                Some(if brackets > 0 || token.column.is_some() {
                    Parting::Comma
                } else {
                    Parting::Apart
                })
            }
            Kind::Open | Kind::Colon | Kind::Blank | Kind::Term(Term::With) => {
                Some(Parting::Within)
            }
            Kind::Comma if token.is_cell_edge() => Some(Parting::Cell),
            Kind::Close | Kind::Comma | Kind::Slash | Kind::Term(Term::And) => Some(Parting::Comma),
            Kind::Stop => Some(if brackets > 0 {
                Parting::Comma
            } else {
                Parting::Apart
            }),
            Kind::Word if entry.is_prose && unknown > 2 => Some(Parting::Apart),
            Kind::Term(_) | Kind::Word | Kind::Number(_) | Kind::Times => None,
        };
        brackets = brackets_after(brackets, token);
        if mark.is_some()
            || open
                .as_ref()
                .is_some_and(|open| open.ends_before(tokens, at))
        {
            phrases.extend(open.take());
        }
        if let Some(mark) = mark {
            parting = parting.max(mark);
        } else {
            let begun = || Phrase {
                tokens: at..at,
                parting: std::mem::take(&mut parting),
                brackets,
                ..Phrase::default()
            };
            open.get_or_insert_with(begun).take(tokens, at);
        }
    }
    phrases.extend(open);
    phrases
}
