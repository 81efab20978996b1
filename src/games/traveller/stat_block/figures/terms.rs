//! What each known word says, such as `Thrust`, `Hull` or `Power Plant`, with the figure beside it.

use super::Scanner;
use crate::games::traveller::design::Program;
use crate::games::traveller::stat_block::fact::{Certainty, Fact, Figure, Said};
use crate::games::traveller::stat_block::term::{Term, Topic};
use crate::games::traveller::stat_block::token::{Column, Kind, Number, Token};
use crate::games::traveller::weapon::Housing;

impl Scanner<'_> {
    pub(super) fn read_term(&mut self, at: usize, term: Term) {
        let is_joined = self.tokens.get(at + 1).is_some_and(Token::is_attached);
        match term {
            Term::Label(topic) => self.read_label(at, topic),
            // A heading such as `Torpedo Boat TL 13` names no component.
            Term::Tl
                if self.is_component
                    && self.topic.is_none()
                    && self.entry.follows_gap
                    && self.said.len() < 4
                    && self.said.iter().all(|said| said.fact.could_be_of_a_name())
                    && !self.has_housing =>
            {
                self.amount(Figure::Tl, at, Certainty::Mentioned)
            }
            // `A defence boat built at TL15`.
            Term::Tl
                if self.entry.is_prose
                    && !self.is_about(Topic::Plant)
                    && self.tokens[..at]
                        .last()
                        .is_some_and(|before| before.word == "at") =>
            {
                self.amount(Figure::Tl, at, Certainty::Mentioned)
            }
            Term::Tl
                if self.is_component
                    || self.word_after(at + 1).is_some_and(Term::is_of_a_plant) => {}
            Term::Tl => self.amount(Figure::Tl, at, Certainty::Stated),
            Term::Tonnage | Term::Ton
                if !self.is_component
                    && ((at == 0 && self.tokens[at].word != "t") || term == Term::Tonnage) =>
            {
                self.awaited = Some((Figure::Tons, at));
            }
            Term::HullPoints => self.amount(Figure::Hull, at, Certainty::Stated),
            Term::Thrust if self.tokens[at].word.starts_with("manoeuv") => {
                // Manoeuvre/0 is a program.
                if !self.is_about(Topic::Software)
                    && self
                        .tokens
                        .get(at + 1)
                        .is_some_and(|next| next.kind != Kind::Slash)
                {
                    self.rating(Figure::Thrust, at, Certainty::Mentioned, false);
                }
            }
            Term::Thrust if self.is_about(Topic::Thruster) && self.is_component => {
                self.rating(Figure::Thruster, at, Certainty::Stated, true)
            }
            Term::Thrust | Term::Jump
                if self.brackets > 0
                    && self
                        .said
                        .last()
                        .is_some_and(|said| matches!(said.fact, Fact::Craft))
                    && self.is_component => {}
            Term::Thrust if self.tokens[at].word != "m" || is_joined => {
                self.rating(Figure::Thrust, at, Certainty::Stated, true)
            }
            Term::Jump if self.is_about(Topic::Fuel) => self.read_jump_of_fuel(at),
            Term::Jump => self.rating(Figure::Jump, at, Certainty::Stated, true),
            Term::Points if self.is_about(Topic::Armour) => {
                self.rating(Figure::Armour, at, Certainty::Stated, false)
            }
            Term::Material => {
                self.is_component = true;
                self.rating(Figure::Armour, at, Certainty::Stated, false);
            }
            Term::Power | Term::Output => {
                if let Some((place, number)) = self.value_after(at, true) {
                    self.read_power(number, at, place);
                }
            }
            Term::Reactor => self.read_label(at, Topic::Plant),
            Term::Weapon(_) if self.is_fusion_plant(at) => {
                self.is_taken[at] = true;
                self.read_label(at, Topic::Plant);
            }
            Term::Backup | Term::Draws => self.is_aside = true,
            Term::Grade(grade) => self.read_grade(at, grade),
            Term::Fitting(fitting) => self.read_fitting(at, fitting),
            Term::Program(program) => self.read_program(at, program),
            Term::Housing(Housing::PointDefence)
                if self.is_about(Topic::Software)
                    || self
                        .tokens
                        .get(at + 1)
                        .is_some_and(|next| next.kind == Kind::Slash) =>
            {
                self.read_program(at, Program::PointDefence)
            }
            Term::Bulkheads => self.read_bulkheads(at),
            Term::Facility(kind) => self.read_facility(at, kind),
            Term::Marines => self.read_marines(at),
            Term::CrewSkill => self.read_crew_skill(at),
            Term::Structure if self.value_after(at, false).is_some() => {
                self.state(Fact::Structure, at, at)
            }
            Term::Hardened => self.read_hardened(at),
            Term::Craft => self.read_craft(at),
            Term::Unplayed => {
                self.remark(Fact::Unplayed, at, at);
                self.is_aside |= self.is_about(Topic::Plant);
            }
            // `4 weeks, plus scoops` still ends with the fuel's tonnage.
            Term::Harmless
                if self.entry.label() == Some(Topic::Fuel)
                    && at > 0
                    && matches!(self.term(at - 1), Some(Term::And | Term::With)) => {}
            Term::Harmless
                if self.entry.label() == Some(Topic::Fuel)
                    && self.tokens[at].word.ends_with("scoop") => {}
            Term::Harmless => {
                self.is_component = true;
                self.awaited = self
                    .awaited
                    .filter(|&(_, label)| label + 2 >= at && self.entry.label().is_none());
            }
            Term::Housing(_)
            | Term::Firmpoint
            | Term::Weapon(_)
            | Term::Screen(_)
            | Term::Laser
            | Term::Round(_)
            | Term::Storage => {
                self.is_component = true;
                // A Power beside a weapon is what it draws.
                if self.is_about(Topic::Plant)
                    && !self.entry.is_prose
                    && self.entry.label().is_none()
                {
                    self.topic = Some(Topic::Weapons);
                }
            }
            Term::Heading
            | Term::Tonnage
            | Term::Structure
            | Term::Thrust
            | Term::Ton
            | Term::Gees
            | Term::Points
            | Term::Weeks
            | Term::Money
            | Term::Shape
            | Term::ComputerOption(_)
            | Term::SensorWord
            | Term::Hardpoint
            | Term::Size(_)
            | Term::BaySize(_)
            | Term::Gauss
            | Term::Gun
            | Term::Battery
            | Term::Type
            | Term::Roman(_)
            | Term::Modification(_)
            | Term::PopUp
            | Term::No
            | Term::One
            | Term::And
            | Term::With
            | Term::Filler => {}
        }
    }

    /// `Fusion` is a weapon's name too.
    fn is_fusion_plant(&self, at: usize) -> bool {
        let is_rated = |token: &Token| {
            token
                .term()
                .is_some_and(|term| term.is_of_a_plant() || matches!(term, Term::Tl | Term::Power))
        };
        let is_mounted = self.tokens[at + 1..]
            .iter()
            .take(2)
            .any(|token| matches!(token.term(), Some(Term::Housing(_))));
        let is_among_weapons =
            self.is_about(Topic::Weapons) && self.word_after(at) != Some(Term::Label(Topic::Plant));
        self.tokens[at].word == "fusion"
            && !is_mounted
            && !is_among_weapons
            && (self.is_about(Topic::Plant) || self.tokens[at + 1..].iter().take(3).any(is_rated))
    }

    fn read_label(&mut self, at: usize, topic: Topic) {
        // `Power plant` under Fuel is what the fuel is for.
        let is_of_fuel = self.is_about(Topic::Fuel)
            && self.tokens[at..]
                .iter()
                .take(8)
                .any(|token| token.is(Term::Weeks));
        let is_remark = self.brackets > 0
            && self.entry.label().is_some()
            && !matches!(topic, Topic::Armour | Topic::Hull);
        if is_remark
            || (is_of_fuel && topic == Topic::Plant)
            || (topic == Topic::Thruster && self.entry.label() == Some(Topic::Fuel))
            || (at > 0 && !topic.is_named_within_a_line())
        {
            self.awaited = self
                .awaited
                .or((is_of_fuel && !is_remark).then_some((Figure::Fuel, at)));
            return;
        }
        self.is_taken[at] = true;
        self.is_component = topic != Topic::Hull;
        self.is_aside &= at == 0 || !self.tokens[at - 1].is_figure();
        self.topic = Some(topic);
        self.awaited = None;
        match topic {
            Topic::Hull => self.read_hull(at),
            Topic::Armour => self.rating(Figure::Armour, at, Certainty::Stated, false),
            Topic::MDrive => self.rating(Figure::Thrust, at, Certainty::Mentioned, false),
            Topic::JDrive => self.rating(Figure::Jump, at, Certainty::Mentioned, false),
            Topic::Thruster => self.rating(Figure::Thruster, at, Certainty::Mentioned, false),
            Topic::Plant => self.read_plant(at),
            Topic::Fuel => self.awaited = Some((Figure::Fuel, at)),
            Topic::Cargo => self.awaited = Some((Figure::Cargo, at)),
            Topic::Computer => self.read_computer(at),
            Topic::Bridge => self.read_bridge(at),
            Topic::Name
            | Topic::Class
            | Topic::Sensors
            | Topic::Weapons
            | Topic::Ammunition
            | Topic::Craft
            | Topic::Systems
            | Topic::Software
            | Topic::Crew
            | Topic::Draws
            | Topic::Other => {}
        }
    }

    /// A bare number is Hull points, unless the hull's shape follows it.
    fn read_hull(&mut self, at: usize) {
        self.awaited = (at == 0 || self.entry.is_in_table || !self.entry.is_prose)
            .then_some((Figure::Tons, at));
        let Some((place, number)) = self
            .value_after(at, false)
            .filter(|(place, _)| self.tokens[*place].column.is_none())
        else {
            return;
        };
        let is_grouped = self.tokens.get(place + 1).is_some_and(Token::is_figure)
            && self.term(place + 2) == Some(Term::Ton);
        let is_shaped = self.tokens[place + 1..]
            .iter()
            .take(2)
            .any(|token| token.is(Term::Shape));
        if !is_grouped && !is_shaped {
            self.figure(Figure::Hull, number, Certainty::Stated, at, place);
            self.awaited = None;
        }
    }

    fn read_plant(&mut self, at: usize) {
        let row = &self.tokens[at..self.tokens.len().min(at + 24)];
        let in_column = row
            .iter()
            .position(|token| token.column == Some(Column::Power) && token.number().is_some());
        let found = in_column.and_then(|place| Some((at + place, row[place].number()?)));
        let is_stated = row
            .iter()
            .any(|token| token.is(Term::Power) || token.is(Term::Output));
        if let Some((place, number)) = found
            .or(self.value_after(at, false))
            .filter(|(place, _)| !is_stated && !self.is_taken[*place])
        {
            self.figure(Figure::Power, number, Certainty::Stated, place, place);
        }
    }

    pub(super) fn read_power(&mut self, number: Number, from: usize, to: usize) {
        let is_first = !self
            .said
            .iter()
            .rev()
            .take(8)
            .any(|said| said.figure(Figure::Power).is_some());
        let is_drawn = self.term(to + 1) == Some(Term::Draws);
        let opens_line = from == 0
            && self.topic.is_none_or(|topic| {
                topic != Topic::Weapons || self.entry.follows_gap || self.tokens.len() > 2
            });
        let is_figure = |said: &&Said| matches!(said.fact, Fact::Figure(..));
        let ends_a_summary = self.brackets == 0
            && !self.has_housing
            && self.said.iter().rev().take(3).filter(is_figure).count() == 3;
        if is_first
            && !is_drawn
            && (opens_line || ends_a_summary || (self.is_about(Topic::Plant) && self.is_component))
        {
            self.figure(Figure::Power, number, Certainty::Stated, from, to);
        } else if is_first
            && !is_drawn
            && self.brackets == 0
            && !(self.is_component && self.entry.label().is_some())
            && !self.is_about(Topic::Weapons)
        {
            self.figure(Figure::Power, number, Certainty::Mentioned, from, to);
        } else {
            self.is_taken[from..=to].fill(true);
        }
    }

    /// `J-2` is how far the fuel goes, and `Jump` alone is what it is for.
    fn read_jump_of_fuel(&mut self, at: usize) {
        let is_own_line = at == 0 && self.entry.figures() == 0 && self.tokens.len() <= 3;
        self.rating(
            Figure::Jump,
            at,
            if is_own_line {
                Certainty::Mentioned
            } else {
                Certainty::Inferred
            },
            false,
        );
        if at == 0 && !is_own_line {
            self.awaited = Some((Figure::Fuel, at));
        }
    }
}
