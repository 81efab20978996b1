//! Weapons and the mounts that hold them.

use strum::{IntoStaticStr, VariantArray};

use super::band::Band;
use crate::text::{Joiner, Text, msg};

/// T-WPN-1.
pub const MISSILE_DICE: u8 = 4;

/// T-WPN-5.
pub const MISSILES_PER_MAGAZINE: i32 = 12;
pub const SAND_PER_MAGAZINE: i32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum WeaponKind {
    /// Sand blunts it, and it can shoot missiles down.
    Laser,
    /// Any other direct-fire weapon.
    Particle,
    Missile,
    Sand,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weapon {
    /// As files hold it.
    pub name: String,
    pub kind: WeaponKind,
    pub reach: Band,
    pub dm: i32,
    pub dice: u8,
    /// Added to the damage dice of a home-made weapon.
    pub bonus: i32,
    pub power: i32,
    /// Multiplies the damage that gets through Armour.
    pub multiple: i32,
    pub radiation: bool,
}

/// T-WPN-1. The first word is the one that files are written with.
pub const STOCK_WORDS: &[&str] = &[
    "beam|beam laser|beams|beam lasers",
    "pulse|pulse laser|pulses|pulse lasers",
    "missile|missile rack|missiles|missile racks|missile launcher|rack",
    "sand|sandcaster|sandcasters|sand canister",
    "particle|particle beam|particle beams|particle accelerator",
    "particle barbette|barbette",
];

/// In the order of [`STOCK_WORDS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum StockWeapon {
    Beam,
    Pulse,
    Missile,
    Sand,
    Particle,
    ParticleBarbette,
}

impl StockWeapon {
    pub fn at(position: usize) -> Self {
        Self::VARIANTS[position]
    }

    /// The word that files are written with.
    pub fn key(self) -> &'static str {
        STOCK_WORDS[self as usize]
            .split('|')
            .next()
            .unwrap_or_default()
    }
}

impl Weapon {
    pub fn stock(stock: StockWeapon) -> Self {
        let (name, kind, reach, dm, dice, power, multiple) = match stock {
            StockWeapon::Beam => ("beam laser", WeaponKind::Laser, Band::Medium, 4, 1, 4, 1),
            StockWeapon::Pulse => ("pulse laser", WeaponKind::Laser, Band::Long, 2, 2, 4, 1),
            StockWeapon::Missile => (
                "missile rack",
                WeaponKind::Missile,
                Band::Distant,
                0,
                MISSILE_DICE,
                0,
                1,
            ),
            StockWeapon::Sand => ("sandcaster", WeaponKind::Sand, Band::Adjacent, 0, 0, 0, 1),
            StockWeapon::Particle => (
                "particle beam",
                WeaponKind::Particle,
                Band::VeryLong,
                0,
                3,
                8,
                1,
            ),
            StockWeapon::ParticleBarbette => (
                "particle barbette",
                WeaponKind::Particle,
                Band::VeryLong,
                0,
                4,
                15,
                3,
            ),
        };
        let radiation = kind == WeaponKind::Particle;
        Self {
            name: name.into(),
            kind,
            reach,
            dm,
            dice,
            bonus: 0,
            power,
            multiple,
            radiation,
        }
    }

    /// The stock weapon that it is in every respect.
    pub fn as_stock(&self) -> Option<StockWeapon> {
        StockWeapon::VARIANTS
            .iter()
            .copied()
            .find(|&stock| Self::stock(stock) == *self)
    }
}

impl From<&Weapon> for Text {
    fn from(weapon: &Weapon) -> Self {
        match weapon.as_stock() {
            Some(stock) => msg!("traveller-rule-weapon", weapon = <&str>::from(stock)),
            None => Self::verbatim(&weapon.name),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Housing {
    Turret,
    Barbette,
    Fixed,
}

/// The book stops at triple turrets (T-WPN-2); a quad is taken as printed (T-HP-2).
pub const MOST_WEAPONS: usize = 4;

/// Some of one mount's weapons, a bit each.
pub type WeaponSet = u8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mount {
    pub housing: Housing,
    /// How many weapons it could hold.
    pub size: usize,
    pub weapons: Vec<Weapon>,
    /// Counts from 1 among mounts of this housing.
    pub number: usize,
    /// For each weapon, those of its type (T-ATK-5).
    pub same_type: [WeaponSet; MOST_WEAPONS],
    pub lasers: WeaponSet,
    pub racks: WeaponSet,
    pub casters: WeaponSet,
    /// T-WPN-2, T-PWR-3.
    pub draw: i32,
}

impl Mount {
    pub fn new(housing: Housing, number: usize, size: usize, weapons: Vec<Weapon>) -> Self {
        let those = |test: &dyn Fn(&Weapon) -> bool| -> WeaponSet {
            weapons
                .iter()
                .enumerate()
                .filter(|(_, weapon)| test(weapon))
                .map(|(slot, _)| 1 << slot)
                .sum()
        };
        Self {
            housing,
            size,
            number,
            same_type: std::array::from_fn(|slot| {
                those(&|weapon| weapons.get(slot) == Some(weapon))
            }),
            lasers: those(&|weapon| weapon.kind == WeaponKind::Laser),
            racks: those(&|weapon| weapon.kind == WeaponKind::Missile),
            casters: those(&|weapon| weapon.kind == WeaponKind::Sand),
            draw: i32::from(housing == Housing::Turret)
                + weapons.iter().map(|weapon| weapon.power).sum::<i32>(),
            weapons,
        }
    }

    /// The first weapon of each type, in listed order.
    pub fn types(&self) -> impl Iterator<Item = (usize, &Weapon)> {
        self.weapons
            .iter()
            .enumerate()
            .filter(|(slot, _)| self.same_type[*slot].trailing_zeros() as usize == *slot)
    }

    pub fn missile_room(&self) -> i32 {
        if self.racks == 0 {
            0
        } else {
            MISSILES_PER_MAGAZINE
        }
    }

    pub fn sand_room(&self) -> i32 {
        if self.casters == 0 {
            0
        } else {
            SAND_PER_MAGAZINE
        }
    }

    /// What is typed for it in an order: `turret-2`.
    pub fn key(&self) -> String {
        let housing = match self.housing {
            Housing::Turret => "turret",
            Housing::Barbette => "barbette",
            Housing::Fixed => "fixed-mount",
        };
        format!("{housing}-{}", self.number)
    }

    /// `double pulse laser`.
    pub fn linked_name(&self, weapon: usize, linked: u32) -> Text {
        msg!(
            "traveller-rule-linked",
            weapon = &self.weapons[weapon],
            linked
        )
    }

    /// `double beam laser + sandcaster`.
    pub fn armament(&self) -> Text {
        if self.weapons.is_empty() {
            return msg!("traveller-rule-mount-empty");
        }
        Text::list(
            Joiner::Plus,
            self.types()
                .map(|(first, _)| self.linked_name(first, self.same_type[first].count_ones())),
        )
    }
}

/// `turret 2`.
impl From<&Mount> for Text {
    fn from(mount: &Mount) -> Self {
        msg!(
            "traveller-rule-mount",
            housing = <&str>::from(mount.housing),
            number = mount.number
        )
    }
}
