//! The computer, the sensors and the options that an entry gives.

use super::Scanner;
use crate::games::traveller::design::{Program, SensorGrade};
use crate::games::traveller::files::highest_level;
use crate::games::traveller::fittings::FacilityKind;
use crate::games::traveller::stat_block::fact::{Certainty, Fact, Figure};
use crate::games::traveller::stat_block::phrases::fitting_named;
use crate::games::traveller::stat_block::term::{Fitting, Term, Topic};
use crate::games::traveller::stat_block::token::{Kind, Token};

const LIKENING: [&str; 11] = [
    "as", "treat", "treated", "count", "counted", "use", "used", "act", "acting", "them", "who",
];

impl Scanner<'_> {
    pub(super) fn read_computer(&mut self, at: usize) {
        let Some((mut end, rating)) = self
            .value_after(at, false)
            .and_then(|(place, number)| Some((place, number.whole()?)))
        else {
            return;
        };
        if self.tokens[end].column.is_some() || rating % 5 != 0 {
            return;
        }
        let mut options = Vec::new();
        for (place, token) in self.tokens.iter().enumerate().skip(end + 1).take(5) {
            if let Some(Term::ComputerOption(option)) = token.term() {
                options.push(option);
                end = place;
            } else if token.is_word() {
                break;
            }
        }
        self.state(Fact::Computer(rating, options), at, end);
    }

    /// `Improved` is a grade of sensors only beside them.
    pub(super) fn read_grade(&mut self, at: usize, grade: SensorGrade) {
        let next = self.tokens.get(at + 1);
        let is_named = matches!(
            self.term(at + 1),
            Some(Term::SensorWord | Term::Label(Topic::Sensors))
        );
        let is_alone = next.is_none_or(|next| {
            !next.is_word()
                || matches!(next.term(), Some(Term::Label(_) | Term::And | Term::With))
                || next.word == "dm"
        });
        if is_named || (self.is_about(Topic::Sensors) && is_alone) {
            self.is_component = true;
            self.state(Fact::Sensors(grade), at, at);
        }
    }

    pub(super) fn read_fitting(&mut self, at: usize, fitting: Fitting) {
        self.is_component |= at > 0 || !self.is_about(Topic::Hull);
        let is_denied = (at > 0 && self.tokens[at - 1].is(Term::No))
            || self
                .value_after(at, false)
                .is_some_and(|(place, _)| self.tokens[place].is(Term::No));
        let after = self
            .tokens
            .iter()
            .enumerate()
            .skip(at + 1)
            .take(3)
            .find(|(_, token)| token.is_word());
        let graded = after.filter(|(place, _)| {
            place - at > 1 && self.tokens[place - 1].kind != Kind::Comma
                || self
                    .tokens
                    .get(place + 1)
                    .is_none_or(|next| !next.is_word())
        });
        let graded = graded.and_then(|(place, grade)| {
            Some((
                place,
                fitting_named(&format!("{} {}", grade.word, self.tokens[at].word))?,
            ))
        });
        let (end, fitting) = graded.unwrap_or((at, fitting));
        if !is_denied {
            self.state(Fact::Fitting(fitting), at, end);
        }
    }

    pub(super) fn read_program(&mut self, at: usize, program: Program) {
        let rating = self
            .value_after(at, false)
            .filter(|(place, _)| self.tokens[*place].column.is_none());
        let is_rated = |level: &u8| {
            rating.is_some_and(|(_, rating)| {
                program.rating(*level).map(f64::from) == Some(rating.value)
            })
        };
        match (1..=highest_level(program)).find(is_rated).zip(rating) {
            Some((level, (place, _))) => self.state(Fact::Program(program, level), at, place),
            None if program.rating(1).is_none() => self.state(Fact::Program(program, 1), at, at),
            None if self.entry.is_prose || program == Program::JumpControl => {}
            None => self.state(Fact::Unread, at, rating.map_or(at, |(place, _)| place)),
        }
    }

    /// Any craft can use a hangar, so only a tube or a deck is missed for want of its size.
    pub(super) fn read_facility(&mut self, at: usize, kind: FacilityKind) {
        self.is_component = true;
        let is_sized = |place: &usize| self.term(place + 1) == Some(Term::Ton);
        let sized = (at + 1..self.tokens.len().min(at + 5))
            .find(is_sized)
            .and_then(|place| Some((place, self.tokens[place].number()?)));
        match sized {
            Some((place, tons)) => self.state(
                Fact::Facility(kind, tons.value.ceil() as i64),
                at,
                place + 1,
            ),
            None if matches!(kind, FacilityKind::LaunchTube | FacilityKind::RecoveryDeck) => {
                self.state(Fact::Unread, at, at)
            }
            None => {}
        }
    }

    /// They guard what they name, or else the component that they stand under.
    pub(super) fn read_bulkheads(&mut self, at: usize) {
        let location = |token: &Token| token.term().and_then(Term::location);
        let is_between = |token: &Token| {
            !token.is_word() || matches!(token.term(), Some(Term::Filler | Term::And))
        };
        let named = self
            .tokens
            .iter()
            .enumerate()
            .skip(at + 1)
            .take(24)
            .take_while(|(_, token)| {
                !token.is_figure() && (is_between(token) || location(token).is_some())
            });
        let named: Vec<_> = named
            .filter_map(|(place, token)| Some((place, location(token)?)))
            .collect();
        for &(place, location) in &named {
            self.state(Fact::Bulkheads(location), at, place);
        }
        if named.is_empty() {
            let before = self.tokens[at.saturating_sub(2)..at]
                .iter()
                .rev()
                .find_map(location);
            let above = before.or(self.topic.and_then(|topic| Term::Label(topic).location()));
            self.state(above.map_or(Fact::Unread, Fact::Bulkheads), at, at);
        }
    }

    /// A small bridge and a command bridge each give a DM.
    pub(super) fn read_bridge(&mut self, at: usize) {
        let is_small = self.term(at + 1) == Some(Term::BaySize("small"));
        if is_small || self.tokens[at].word.ends_with(" bridge") {
            self.remark(Fact::Unplayed, at, at + usize::from(is_small));
        }
    }

    /// Not the marines', as in `6 marines (skill 2)`.
    pub(super) fn read_crew_skill(&mut self, at: usize) {
        let post = (at.saturating_sub(4)..at)
            .take_while(|_| !self.tokens[at].word.starts_with("crew"))
            .find(|&place| self.term(place) == Some(Term::Marines));
        match post.zip(self.value_after(at, true)) {
            Some((from, (to, _))) => {
                let is_closed = self
                    .tokens
                    .get(to + 1)
                    .is_some_and(|next| next.kind == Kind::Close);
                self.remark(Fact::Unplayed, from, to + usize::from(is_closed));
                self.is_taken[at..=to].fill(true);
            }
            None => self.rating(Figure::CrewSkill, at, Certainty::Stated, true),
        }
    }

    /// Where the count would be in `6 customs officers (treat as marines)`.
    fn count_of_those_treated_as(&self, at: usize) -> Option<usize> {
        let mut before = self.tokens[..at]
            .iter()
            .enumerate()
            .rev()
            .take(12)
            .peekable();
        let is_likening = |(_, token): &(usize, &Token)| LIKENING.contains(&token.word.as_str());
        let is_likened = before
            .peek()
            .is_some_and(|(_, last)| last.word == "as" || last.kind == Kind::Open);
        while before.next_if(is_likening).is_some() {}
        before.next_if(|(_, token)| matches!(token.kind, Kind::Open | Kind::Comma | Kind::Blank));
        let (place, _) = before.find(|(_, token)| {
            token.kind != Kind::Times && (!token.is_word() || token.is(Term::And))
        })?;
        is_likened.then_some(place)
    }

    pub(super) fn read_marines(&mut self, at: usize) {
        let is_times = |place: usize| {
            self.tokens
                .get(place)
                .is_some_and(|token| token.kind == Kind::Times)
        };
        let counted = |place: usize| {
            Some((
                place,
                self.tokens
                    .get(place)
                    .filter(|_| !self.is_taken[place])?
                    .number()?,
            ))
        };
        let before = at
            .checked_sub(if at > 1 && is_times(at - 1) { 2 } else { 1 })
            .and_then(counted);
        let found = if is_times(at + 1) {
            counted(at + 2)
        } else {
            before
                .or_else(|| self.value_after(at, false))
                .or_else(|| counted(self.count_of_those_treated_as(at)?))
        };
        if let Some((place, count)) = found {
            self.figure(
                Figure::Marines,
                count,
                Certainty::Stated,
                place.min(at),
                place.max(at),
            );
        } else if !self.entry.is_prose {
            self.state(Fact::Unread, at, at);
        } else if let Some(from) = (at.saturating_sub(6)..at)
            .rev()
            .find(|&place| counted(place).is_some())
        {
            self.remark(Fact::Unread, from, at);
        }
    }

    /// It is said of what follows it, or else of the component that it stands beside. A mount's is read with the mount.
    pub(super) fn read_hardened(&mut self, at: usize) {
        if self.has_housing && !self.entry.is_prose {
            return;
        }
        let is_list = self.tokens[at].word.ends_with("system");
        let system = |token: &Token| token.term().and_then(Term::hardened);
        let is_between = |token: &Token| {
            is_list
                && ((!token.is_word() && !token.is_figure())
                    || matches!(token.term(), Some(Term::Filler | Term::And)))
        };
        let following = self.tokens.iter().enumerate().skip(at + 1).take(12);
        let named: Vec<_> = following
            .take_while(|(_, token)| is_between(token) || system(token).is_some())
            .filter_map(|(place, token)| Some((place, system(token)?)))
            .collect();
        for &(place, system) in &named {
            self.remark(Fact::Hardened(Some(system)), at, place);
            self.is_taken[at..=place]
                .iter_mut()
                .for_each(|is_taken| *is_taken |= is_list);
        }
        if named.is_empty() {
            let near = &self.tokens[at.saturating_sub(3)..self.tokens.len().min(at + 3)];
            let is_of_all = near.iter().any(|token| token.word == "all");
            let beside = self.topic.and_then(|topic| Term::Label(topic).hardened());
            let fact = match beside {
                _ if is_of_all => Fact::Hardened(None),
                Some(system) if !is_list => Fact::Hardened(Some(system)),
                Some(_) | None => Fact::Unplayed,
            };
            self.remark(fact, at, at);
        }
        self.is_taken[at] = true;
    }
}
