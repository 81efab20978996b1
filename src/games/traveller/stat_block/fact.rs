//! What one entry of a stat block says, whatever its layout.

use std::ops::RangeInclusive;

use super::mounts::Listed;
use super::people::Character;
use super::term::Fitting;
use super::token::{Token, quoted};
use crate::games::traveller::design::{Program, SensorGrade};
use crate::games::traveller::fittings::{FacilityKind, Hardened};
use crate::games::traveller::location::Location;
use crate::games::traveller::ordnance::Load;
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Figure {
    Tl,
    Tons,
    Hull,
    Armour,
    Thrust,
    Jump,
    Power,
    Fuel,
    Cargo,
    Marines,
    CrewSkill,
    Thruster,
}

impl Figure {
    /// Those in which two descriptions of one ship agree.
    pub const DEFINING: [Self; 7] = [
        Self::Tl,
        Self::Tons,
        Self::Hull,
        Self::Armour,
        Self::Thrust,
        Self::Jump,
        Self::Power,
    ];

    pub fn key(self) -> &'static str {
        self.into()
    }
}

/// How plainly something is said. The plainest statement of a figure is the one that holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// It follows from something else, as a Jump rating does from the fuel.
    Inferred,
    /// In a sentence or a title, which may be about something else.
    Mentioned,
    Stated,
}

#[derive(Clone, Debug)]
pub enum Fact {
    Name(String),
    Figure(Figure, f64),
    /// A computer's rating with what follows it, such as `bis`.
    Computer(i64, Vec<&'static str>),
    Sensors(SensorGrade),
    Fitting(Fitting),
    Program(Program, u8),
    Bulkheads(Location),
    /// `None` is every system and every mount.
    Hardened(Option<Hardened>),
    /// What a ship in use has left of its Hull or its fuel.
    Left(Figure, f64),
    Mounts(Listed),
    Stores(Load, f64, Counted),
    /// With the tonnage of the largest craft that it takes.
    Facility(FacilityKind, i64),
    /// A modification on a line of its own, for the mount above.
    Modification(&'static str),
    Person(Character),
    /// Posts with figures that were taken to count the crew, and could be its skills.
    Headcount,
    /// How many such ships there are.
    Copies(i64),
    /// A scenario key that needs no more reading.
    Key(&'static str, serde_json::Value),
    /// How something was taken.
    Guess(Text),
    /// The Hull and Structure of another edition.
    Structure,
    /// A craft that is carried.
    Craft,
    /// Carried fighters, by the stock ship that stands for them, and how many if that is said.
    Fighters(&'static str, Option<usize>),
    /// It matters in a fight, and has no rule here.
    Unplayed,
    /// It seems to matter, and cannot be read.
    Unread,
    /// Words that are not known.
    Unknown,
}

impl Fact {
    /// Whether a ship's name could have given it by chance.
    pub fn could_be_of_a_name(&self) -> bool {
        matches!(
            self,
            Self::Unknown
                | Self::Craft
                | Self::Fighters(_, None)
                | Self::Fitting(Fitting::Ungraded { .. })
        ) || matches!(self, Self::Mounts(listed) if listed.is_a_mere_word())
    }
}

/// A fact, and the words that it was read from.
#[derive(Clone, Debug)]
pub struct Said {
    pub fact: Fact,
    pub certainty: Certainty,
    pub lines: RangeInclusive<usize>,
    pub written: String,
}

impl Said {
    pub fn new(fact: Fact, certainty: Certainty, tokens: &[Token]) -> Self {
        let first = tokens.iter().map(|token| token.line).min().unwrap_or(0);
        let last = tokens
            .iter()
            .map(|token| token.last_line)
            .max()
            .unwrap_or(0);
        Self {
            fact,
            certainty,
            lines: first..=last,
            written: quoted(tokens),
        }
    }

    pub fn figure(&self, wanted: Figure) -> Option<f64> {
        if let Fact::Figure(figure, value) = self.fact {
            (figure == wanted).then_some(value)
        } else {
            None
        }
    }
}

/// A line that could be a ship's name.
#[derive(Clone, Debug)]
pub struct Title {
    pub name: String,
    /// The class that the same line gives.
    pub class: Option<String>,
    /// The higher, the likelier.
    pub rank: u8,
    /// It follows `Ship:`, as a ship's own name does as often as its class.
    pub may_be_own: bool,
}

impl Title {
    /// The rank of `Class: Tollkeeper`.
    pub const OF_A_CLASS: u8 = 4;
    /// The rank of `Name: Gannet`.
    pub const OF_A_NAME: u8 = 6;
}

/// One entry, read.
#[derive(Clone, Debug)]
pub struct Statement {
    pub said: Vec<Said>,
    pub title: Option<Title>,

    pub lines: RangeInclusive<usize>,
    pub follows_gap: bool,
    pub is_prose: bool,
}

impl Statement {
    pub fn figure(&self, figure: Figure) -> Option<(f64, Certainty)> {
        self.said
            .iter()
            .find_map(|said| Some((said.figure(figure)?, said.certainty)))
    }

    pub fn people(&self) -> impl Iterator<Item = (&Said, &Character)> {
        self.said.iter().filter_map(|said| {
            if let Fact::Person(person) = &said.fact {
                Some((said, person))
            } else {
                None
            }
        })
    }

    pub fn has(&self, wanted: fn(&Fact) -> bool) -> bool {
        self.said.iter().any(|said| wanted(&said.fact))
    }
}

/// What a count of ammunition covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    /// Storage, which a design has beside its magazines.
    InStore,
    /// All that is aboard.
    InAll,
}
