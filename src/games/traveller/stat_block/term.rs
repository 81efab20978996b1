//! What the phrases of a stat block stand for.

use crate::games::traveller::design::{Program, SensorGrade};
use crate::games::traveller::fittings::{FacilityKind, Hardened};
use crate::games::traveller::location::Location;
use crate::games::traveller::ordnance::Load;
use crate::games::traveller::weapon::Housing;

/// What a row's label says it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Name,
    Class,
    Hull,
    Armour,
    MDrive,
    JDrive,
    Thruster,
    Plant,
    Fuel,
    Bridge,
    Computer,
    Sensors,
    Cargo,
    Weapons,
    Ammunition,
    Craft,
    Systems,
    Software,
    Crew,
    /// The box of Power requirements.
    Draws,
    /// Quarters, prices and the like.
    Other,
}

impl Topic {
    pub fn has_a_rating(self) -> bool {
        matches!(
            self,
            Self::Hull | Self::Armour | Self::MDrive | Self::JDrive | Self::Plant | Self::Computer
        )
    }

    pub fn has_one_value(self) -> bool {
        self.has_a_rating()
            || matches!(
                self,
                Self::Name | Self::Thruster | Self::Fuel | Self::Sensors | Self::Cargo
            )
    }

    pub fn is_list(self) -> bool {
        matches!(
            self,
            Self::Weapons | Self::Ammunition | Self::Craft | Self::Systems | Self::Software
        )
    }

    /// Whether a word of its row that is not known could be something that a fight needs.
    pub fn may_matter(self) -> bool {
        !matches!(
            self,
            Self::Name
                | Self::Class
                | Self::Fuel
                | Self::Bridge
                | Self::Cargo
                | Self::Crew
                | Self::Draws
                | Self::Other
        )
    }

    /// The others are everyday words, which are labels only where they open a line.
    pub fn is_named_within_a_line(self) -> bool {
        !matches!(
            self,
            Self::Name | Self::Class | Self::Craft | Self::Systems | Self::Draws | Self::Other
        )
    }
}

/// A ship's key that a phrase sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fitting {
    Flag(&'static str),
    Countermeasures(i32),
    Graded {
        key: &'static str,
        grade: &'static str,
    },
    /// The text gives no grade, so this one is taken.
    Ungraded {
        key: &'static str,
        grade: &'static str,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Label(Topic),
    /// A word of a table's headings, or of a heading that names no ship.
    Heading,

    Tl,
    Tonnage,
    HullPoints,
    Structure,
    Thrust,
    Jump,
    Power,
    Output,
    Marines,
    CrewSkill,

    Ton,
    Gees,
    Points,
    Weeks,
    Money,

    Shape,
    Material,
    Reactor,
    ComputerOption(&'static str),
    Grade(SensorGrade),
    SensorWord,
    Fitting(Fitting),
    Program(Program),
    Bulkheads,
    Hardened,
    Facility(FacilityKind),
    Craft,
    Backup,
    /// `needs`, `uses`.
    Draws,

    Housing(Housing),
    Hardpoint,
    Firmpoint,
    /// How many weapons a mount holds.
    Size(usize),
    BaySize(&'static str),
    /// By what files call it, without a bay's size.
    Weapon(&'static str),
    Screen(&'static str),
    /// One that does not say which kind.
    Laser,
    Gauss,
    /// `gun` or `cannon` without a known name.
    Gun,
    Battery,
    Type,
    Roman(usize),
    Modification(&'static str),
    PopUp,
    Round(Load),
    Storage,

    No,
    /// `a`.
    One,
    And,
    With,
    Filler,
    /// It matters in a fight, and has no rule here.
    Unplayed,
    /// It plays no part in a fight.
    Harmless,
}

impl Term {
    /// A number right after it is its value.
    pub fn takes_number(self) -> bool {
        matches!(
            self,
            Self::Tl
                | Self::Tonnage
                | Self::HullPoints
                | Self::Thrust
                | Self::Jump
                | Self::Power
                | Self::Output
                | Self::Type
        )
    }

    pub fn is_of_a_plant(self) -> bool {
        matches!(self, Self::Reactor | Self::Label(Topic::Plant))
    }

    pub fn is_of_a_mount(self) -> bool {
        matches!(
            self,
            Self::Housing(_)
                | Self::Firmpoint
                | Self::Weapon(_)
                | Self::Screen(_)
                | Self::Laser
                | Self::Round(_)
                | Self::Storage
        )
    }

    /// What can be hardened, a mount and the computer aside (H-ION-3).
    pub fn hardened(self) -> Option<Hardened> {
        self.look_up(&[
            (Topic::Draws, Hardened::Basic),
            (Topic::Sensors, Hardened::Sensors),
            (Topic::MDrive, Hardened::MDrive),
            (Topic::JDrive, Hardened::JDrive),
        ])
    }

    /// What a bulkhead can guard (H-HULL-5).
    pub fn location(self) -> Option<Location> {
        self.look_up(&[
            (Topic::Sensors, Location::Sensors),
            (Topic::Plant, Location::PowerPlant),
            (Topic::Fuel, Location::Fuel),
            (Topic::MDrive, Location::MDrive),
            (Topic::JDrive, Location::JDrive),
            (Topic::Cargo, Location::Cargo),
            (Topic::Computer, Location::Computer),
            (Topic::Bridge, Location::Computer),
        ])
    }

    /// What a table gives for the topic that this labels.
    fn look_up<T: Copy>(self, table: &[(Topic, T)]) -> Option<T> {
        let found = table.iter().find(|(topic, _)| self == Self::Label(*topic));
        found.map(|&(_, value)| value)
    }
}
