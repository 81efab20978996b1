//! A ship as built, and its crew.

use enum_map::EnumMap;

use super::state::Ship;
use crate::engine::{MountId, PerMount, PerPerson, PersonId, Roller, ShipId};
use crate::games::spacepirates::Role;
use crate::games::spacepirates::design::{
    CURRENT_WEAPONS, UNNAMED_WEAPON, stock_weapon, weapon_label,
};
use crate::games::spacepirates::glitch::Glitch;
use crate::text::{Text, msg};

/// Someone aboard one of the scene's ships.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    pub ship: ShipId,
    pub person: PersonId,
}

impl From<Seat> for Roller {
    fn from(seat: Seat) -> Self {
        Self::person(seat.ship, seat.person)
    }
}

/// S-V6-18.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Shield,
    Weapon(MountId),
    Drive,
    Ftl,
}

impl System {
    pub fn key(self) -> String {
        match self {
            Self::Shield => "shield".into(),
            Self::Weapon(mount) => format!("weapon-{}", mount.index() + 1),
            Self::Drive => "drive".into(),
            Self::Ftl => "ftl".into(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weapon {
    pub name: String,
    pub bonus: i32,
    pub dm: i32,
    /// Every hit passes the shield.
    pub pierces: bool,
    /// A hit hinders the target's crew.
    pub hinders: bool,
}

impl Weapon {
    /// S-V6-12, by position in [`CURRENT_WEAPONS`].
    pub fn stock(position: usize) -> Self {
        let (name, bonus, dm) = CURRENT_WEAPONS[position];
        Self {
            name: name.into(),
            bonus,
            dm,
            pierces: name == "unobtanium launcher",
            hinders: name == "gravity cannon",
        }
    }

    /// The stock weapon that a name means.
    pub fn called(name: &str) -> Option<Self> {
        stock_weapon(name).map(Self::stock)
    }
}

impl From<&Weapon> for Text {
    fn from(weapon: &Weapon) -> Self {
        weapon_label(&weapon.name)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub name: String,
    pub role: Role,
    /// PILOT, MERCENARY and ENGINEER, by the [`Role`] that uses each.
    pub profiles: EnumMap<Role, i32>,
    pub trader: Option<i32>,
    /// The dice from their best piece of gear for the profile of their post (S-V6-1).
    pub gear: i32,
    pub level: i32,
    pub toughness: i32,
    pub is_human: bool,
    /// S-V6-13.
    pub weapon: Option<MountId>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Design {
    pub ftl: i32,
    pub agility: i32,
    pub reliability: i32,
    pub structure: i32,
    pub shield: i32,
    pub weapons: PerMount<Weapon>,
    pub glitches: Vec<Glitch>,
    /// That of anyone who has none of their own.
    pub toughness: i32,
    /// Likewise.
    pub level: i32,
    pub crew: PerPerson<Person>,
    pub pilot: PersonId,
    pub captain: PersonId,
    /// The condition it starts in.
    pub start: Ship,
}

impl Design {
    /// Those that it has, in the order of S-V6-18.
    pub fn systems(&self) -> impl Iterator<Item = System> + Clone + use<> {
        let shield = (self.shield > 0).then_some(System::Shield);
        let weapons = (0..self.weapons.len()).map(|mount| System::Weapon(MountId::new(mount)));
        let ftl = (self.ftl > 0).then_some(System::Ftl);
        shield
            .into_iter()
            .chain(weapons)
            .chain([System::Drive])
            .chain(ftl)
    }

    pub fn has(&self, system: System) -> bool {
        self.systems().any(|own| own == system)
    }

    /// As what someone shoots with, which takes an article by its kind.
    pub fn weapon_in_use(&self, mount: MountId) -> Text {
        let name = self.weapons[mount].name.as_str();
        let weapon = self.system_label(System::Weapon(mount));
        let is_stock =
            name == UNNAMED_WEAPON || CURRENT_WEAPONS.iter().any(|(stock, ..)| *stock == name);
        let kind = match name.rsplit(' ').next() {
            _ if weapon != Text::from(&self.weapons[mount]) => "numbered",
            _ if !is_stock => "own",
            Some("torpedo") => "torpedo",
            Some("launcher") => "launcher",
            Some(_) | None => "cannon",
        };
        msg!("scene-weapon-in-use", kind, weapon)
    }

    /// A weapon that has a twin aboard is told from it by its number.
    pub fn system_label(&self, system: System) -> Text {
        match system {
            System::Weapon(mount) => {
                let weapon = &self.weapons[mount];
                if self
                    .weapons
                    .iter()
                    .filter(|other| other.name == weapon.name)
                    .count()
                    > 1
                {
                    msg!("scene-weapon-numbered", weapon, number = mount.index() + 1)
                } else {
                    weapon.into()
                }
            }
            System::Shield | System::Drive | System::Ftl => {
                msg!("scene-system", system = system.key())
            }
        }
    }
}
