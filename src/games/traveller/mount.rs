//! The mounts that hold a ship's weapons.

use strum::{IntoStaticStr, VariantArray};

use super::crew::Skill;
use super::ordnance::{Load, Rounds, totalled};
use super::traits::Trait;
use super::weapon::{Calibre, Weapon, WeaponKind};
use crate::engine::MountId;
use crate::text::{Joiner, Text, msg};

/// In the order in which a ship's mounts are numbered. Those that take a gunner come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, Hash)]
#[strum(serialize_all = "snake_case")]
pub enum Housing {
    Turret,
    Barbette,
    Bay,
    Spinal,
    Fixed,
    PointDefence,
    Screen,
}

impl Housing {
    pub fn takes_gunner(self) -> bool {
        self <= Self::Spinal
    }

    /// Such a mount never attacks, and is fed before the drive (H-PD-3, H-SCR-3).
    pub fn is_defence(self) -> bool {
        self >= Self::PointDefence
    }

    /// T-WPN-2, H-WPN-4, H-BAY-2.
    pub fn holds_several(self) -> bool {
        matches!(self, Self::Turret | Self::Fixed)
    }
}

/// The book stops at triple turrets (T-WPN-2); a quad is taken as printed (T-HP-2).
pub const MOST_WEAPONS: usize = 4;

/// Some of one mount's weapons, a bit each.
pub type WeaponSet = u8;

/// T-WPN-5, H-WPN-3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Magazine {
    /// It holds whatever this type admits.
    pub standard: Load,
    pub room: i32,
}

/// A mount's place in a battery (H-BAT-1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Battery {
    /// Counts from 1 on the ship.
    pub number: usize,
    /// The mount that its gunner is assigned to.
    pub first: MountId,
    pub is_first: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mount {
    pub housing: Housing,
    /// How many weapons it could hold.
    pub size: usize,
    pub weapons: Vec<Weapon>,
    /// Counts from 1 among mounts of this housing.
    pub number: usize,
    /// For each weapon, those of its type (T-ATK-5).
    pub same_type: [WeaponSet; MOST_WEAPONS],
    /// The weapons that a gunner can do point defence with, a repulsor among them (T-PD-1, H-WPN-2, H-PD-4).
    pub lasers: WeaponSet,
    pub racks: WeaponSet,
    pub casters: WeaponSet,
    /// The direct-fire weapons and the racks.
    pub attackers: WeaponSet,
    /// T-WPN-2, T-PWR-3.
    pub draw: i32,
    /// A squadron's are those of all its craft together.
    pub magazines: Vec<Magazine>,
    /// What they hold when the ship is fresh.
    pub loadout: Rounds,
    pub battery: Option<Battery>,
    /// H-WPN-6.
    pub is_pop_up: bool,
    /// H-ION-3.
    pub is_hardened: bool,
    /// By an armoured bulkhead (H-HULL-5).
    pub is_guarded: bool,
}

impl Mount {
    pub fn new(housing: Housing, number: usize, size: usize, weapons: Vec<Weapon>) -> Self {
        Self::of_squadron(housing, number, size, weapons, None)
    }

    /// The same mount on each of so many craft (H-SQN-1, H-SQN-4).
    pub fn of_squadron(
        housing: Housing,
        number: usize,
        size: usize,
        weapons: Vec<Weapon>,
        craft: Option<i32>,
    ) -> Self {
        let those = |test: &dyn Fn(&Weapon) -> bool| -> WeaponSet {
            weapons
                .iter()
                .enumerate()
                .filter(|(_, weapon)| test(weapon))
                .map(|(slot, _)| 1 << slot)
                .sum()
        };
        let tracks = housing == Housing::Turret || (housing == Housing::Fixed && craft.is_some());
        let mut magazines: Vec<Magazine> = Vec::new();
        for (standard, holds) in weapons
            .iter()
            .filter_map(|weapon| Some((weapon.ammunition?, weapon.holds)))
        {
            let room = holds * craft.unwrap_or(1);
            match magazines
                .iter_mut()
                .find(|magazine| magazine.standard.admits(standard))
            {
                Some(shared) => shared.room = shared.room.max(room),
                None => magazines.push(Magazine { standard, room }),
            }
        }
        Self {
            housing,
            size,
            number,
            same_type: std::array::from_fn(|slot| {
                those(&|weapon| weapons.get(slot) == Some(weapon))
            }),
            lasers: those(&|weapon| {
                weapon.kind == WeaponKind::Repulsor
                    || (tracks
                        && weapon.kind == WeaponKind::Laser
                        && !weapon.traits.has(Trait::NoPointDefence))
            }),
            racks: those(&|weapon| weapon.kind == WeaponKind::Missile),
            casters: those(&|weapon| weapon.kind == WeaponKind::Sand),
            attackers: those(&|weapon| weapon.kind.attacks()),
            draw: i32::from(housing == Housing::Turret)
                + weapons.iter().map(|weapon| weapon.power).sum::<i32>(),
            loadout: usual_loadout(&magazines),
            magazines,
            battery: None,
            is_pop_up: false,
            is_hardened: false,
            is_guarded: false,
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

    /// The magazine that a type of ammunition goes into.
    pub fn magazine_for(&self, load: Load) -> Option<Magazine> {
        self.magazines
            .iter()
            .copied()
            .find(|magazine| magazine.standard.admits(load))
    }

    pub fn missile_room(&self) -> i32 {
        self.magazine_for(Load::MISSILE)
            .map_or(0, |magazine| magazine.room)
    }

    pub fn sand_room(&self) -> i32 {
        self.magazine_for(Load::SAND)
            .map_or(0, |magazine| magazine.room)
    }

    pub fn has_usual_loadout(&self) -> bool {
        self.loadout == usual_loadout(&self.magazines)
    }

    /// Whether its weapons are all that its file has to give.
    pub fn is_plain(&self) -> bool {
        self.battery.is_none()
            && !(self.is_pop_up || self.is_hardened || self.is_guarded)
            && self.has_usual_loadout()
    }

    /// Whether the core rules say all that there is to say of it.
    pub fn is_core(&self) -> bool {
        matches!(
            self.housing,
            Housing::Turret | Housing::Barbette | Housing::Fixed
        ) && self.is_plain()
            && self.weapons.iter().all(Weapon::is_core)
    }

    /// Whether a gunner can be assigned to it. A battery's is assigned to its first mount.
    pub fn takes_gunner(&self) -> bool {
        self.housing.takes_gunner() && self.battery.is_none_or(|battery| battery.is_first)
    }

    /// H-WPN-2, H-BAY-2, H-SPN-1.
    pub fn skill(&self) -> Skill {
        if matches!(self.housing, Housing::Bay | Housing::Spinal) {
            Skill::GunnerCapital
        } else {
            Skill::Gunner
        }
    }

    /// How many mounts it counts as for T-WPN-3 (H-BAY-2, H-SCR-3).
    pub fn hardpoints(&self) -> usize {
        if self
            .weapons
            .iter()
            .any(|weapon| weapon.calibre == Calibre::LargeBay)
        {
            5
        } else {
            usize::from(self.housing != Housing::Screen)
        }
    }

    /// What is typed for it in an order: `turret-2`.
    pub fn key(&self) -> String {
        let housing = match self.housing {
            Housing::Turret => "turret",
            Housing::Barbette => "barbette",
            Housing::Bay => "bay",
            Housing::Spinal => "spinal-mount",
            Housing::Fixed => "fixed-mount",
            Housing::PointDefence => "point-defence",
            Housing::Screen => "screen",
        };
        format!("{housing}-{}", self.number)
    }

    /// The key of the post that fires it, which is its battery's if it is in one.
    pub fn post_key(&self) -> String {
        self.battery.map_or_else(
            || self.key(),
            |battery| format!("battery-{}", battery.number),
        )
    }

    /// The name of that post: `turret 2`, `battery 1`.
    pub fn post_name(&self) -> Text {
        self.battery.map_or_else(
            || self.into(),
            |battery| msg!("traveller-arms-battery", number = battery.number),
        )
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

fn usual_loadout(magazines: &[Magazine]) -> Rounds {
    totalled(
        magazines
            .iter()
            .map(|magazine| (magazine.standard, magazine.room)),
    )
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
