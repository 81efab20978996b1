//! A ship as built, and its crew.

use enum_map::{Enum, EnumMap};

use super::glitch::Glitch;
use super::hex::Hex;
use super::state::Ship;
use crate::engine::{MountId, PerMount, PerPerson, PersonId, RuleId};
use crate::scenario::Kind;
use crate::text::{MessageId, Text, id, msg};

/// S-LOC-4 to S-LOC-8, in the order of the d10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Location {
    Drive,
    Ftl,
    LifeSupport,
    Weapons,
    Hull,
}

impl Location {
    pub const ALL: [Self; 5] = [
        Self::Drive,
        Self::Ftl,
        Self::LifeSupport,
        Self::Weapons,
        Self::Hull,
    ];
    pub const KIND: Kind = Kind::Choice(&["drive", "ftl", "life support", "weapons", "hull"]);

    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn label(self) -> Text {
        msg!("spacepirates-location", location = self.key())
    }

    /// What it means to be down.
    pub fn when_down(self) -> Text {
        msg!("spacepirates-location-down", location = self.key())
    }

    pub fn rule(self) -> RuleId {
        match self {
            Self::Drive => "S-LOC-4",
            Self::Ftl => "S-LOC-5",
            Self::LifeSupport => "S-LOC-6",
            Self::Weapons => "S-LOC-7",
            Self::Hull => "S-LOC-8",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weapon {
    pub name: String,
    pub bonus: i32,
    pub dm: i32,
    pub range: i32,
}

impl From<&Weapon> for Text {
    fn from(weapon: &Weapon) -> Self {
        weapon_label(&weapon.name)
    }
}

/// What a weapon is called that has been given no name.
pub const UNNAMED_WEAPON: &str = "weapon";

/// A stock weapon of either edition is named in the reader's language.
pub fn weapon_label(name: &str) -> Text {
    if name == UNNAMED_WEAPON || CURRENT_WEAPONS.iter().any(|(stock, ..)| *stock == name) {
        msg!("sheet-weapon", weapon = name.replace(' ', "-"))
    } else {
        Text::verbatim(name)
    }
}

/// S-V6-12: each name, Bonus and DM. The first five are those of [`STOCK_WORDS`].
pub const CURRENT_WEAPONS: [(&str, i32, i32); 9] = [
    ("laser", 1, 1),
    ("twin laser", 1, 2),
    ("plasma cannon", 2, 2),
    ("negatron cannon", 2, 3),
    ("torpedo", 1, 1),
    ("gravity cannon", 2, 3),
    ("warp torpedo", 2, 3),
    ("tachyon cannon", 2, 2),
    ("unobtanium launcher", 3, 4),
];

/// Which of [`CURRENT_WEAPONS`] a name means, in the singular or the plural, in English or in German.
pub fn stock_weapon(typed: &str) -> Option<usize> {
    let names = CURRENT_WEAPONS.map(|(name, ..)| name);
    Kind::position(STOCK_WORDS, typed)
        .or_else(|| Kind::position(&names, typed))
        .or_else(|| {
            Kind::position(
                &names,
                typed.strip_suffix("es").or(typed.strip_suffix('s'))?,
            )
        })
}

/// S-SHIP-6: the Speed of a ship that is given none.
pub fn default_speed(agility: i32) -> i32 {
    (3 + agility).clamp(2, 5)
}

/// S-SHIP-6: the Range of a weapon that is given none.
pub fn default_range(name: &str) -> i32 {
    let stock = stock_weapon(name).map(|stock| CURRENT_WEAPONS[stock].0);
    let like =
        stock.and_then(|stock| Kind::position(STOCK_WORDS, stock.trim_start_matches("warp")));
    Weapon::stock(like.unwrap_or(0)).range
}

/// S-WPN-1 to S-WPN-5.
pub const STOCK_WORDS: &[&str] = &[
    "laser|lasers",
    "twin laser|twin lasers",
    "plasma cannon|plasma|plasma cannons",
    "negatron cannon|negatron|negatron cannons",
    "torpedo|torpedoes",
];

impl Weapon {
    /// By position in [`STOCK_WORDS`].
    pub fn stock(position: usize) -> Self {
        let (bonus, dm, range) = [(1, 1, 6), (2, 2, 6), (3, 2, 4), (3, 3, 5), (1, 1, 10)][position];
        Self {
            name: Kind::Choice(STOCK_WORDS).words()[position].into(),
            bonus,
            dm,
            range,
        }
    }
}

/// S-CREW-1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Pilot,
    Gunner,
    Engineer,
}

impl Role {
    pub const KIND: Kind = Kind::Choice(&["pilot", "gunner|mercenary", "engineer|tech"]);

    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn label(self) -> Text {
        msg!("spacepirates-role", role = self.key())
    }

    /// The profile used at this post (S-CREW-3).
    pub fn profile(self) -> MessageId {
        match self {
            Self::Pilot => id!("spacepirates-profile-pilot"),
            Self::Gunner => id!("spacepirates-profile-mercenary"),
            Self::Engineer => id!("spacepirates-profile-engineer"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub name: String,
    pub role: Role,
    /// PILOT, MERCENARY and ENGINEER, by the [`Role`] that uses each.
    pub profiles: EnumMap<Role, i32>,
    /// No rule of a battle uses it, but a referee's check may.
    pub trader: Option<i32>,
    /// S-CREW-5.
    pub weapon: Option<MountId>,
}

/// A gunner with their weapon, and what the two bring to every shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gun {
    pub gunner: PersonId,
    pub weapon: MountId,
    /// The profile and the Bonus (S-FIRE-3).
    pub dice: i32,
    pub dm: i32,
    pub range: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Design {
    pub speed: i32,
    pub agility: i32,
    pub reliability: i32,
    pub shield: i32,
    pub structure: i32,
    pub ftl: i32,
    pub weapons: PerMount<Weapon>,
    pub glitches: Vec<Glitch>,
    pub at: Option<Hex>,
    pub crew: PerPerson<Person>,
    pub pilot: PersonId,
    pub captain: PersonId,
    /// In listed order.
    pub gunners: Vec<PersonId>,
    /// Those of them who have a weapon.
    pub guns: Vec<Gun>,
    /// Highest ENGINEER first, then listed order (S-FUNC-7).
    pub engineers: Vec<PersonId>,
    /// The condition it starts in.
    pub start: Ship,
}

impl Design {
    /// Works out [`Self::guns`].
    pub fn man_weapons(&mut self) {
        let gun = |&gunner: &PersonId| {
            let person = &self.crew[gunner];
            let weapon = person.weapon?;
            let Weapon {
                bonus, dm, range, ..
            } = *self.weapons.get(weapon)?;
            Some(Gun {
                gunner,
                weapon,
                dice: person.profiles[Role::Gunner] + bonus,
                dm,
                range,
            })
        };
        self.guns = self.gunners.iter().filter_map(gun).collect();
    }
}
