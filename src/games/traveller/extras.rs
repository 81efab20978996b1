//! The part of a ship's state that only High Guard gives it, and its ammunition of every type.

use enum_map::{Enum, EnumMap};

use super::ordnance::Load;
use super::state::Ship;
use super::weapon::Mount;
use crate::engine::MountId;

/// Where ammunition is: in a mount's magazines, or with `None` in the stores.
pub type Stowage = Option<MountId>;

/// A ship has none until it needs some.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    pub stowed: Stowed,
    pub dose: Dose,
    pub drains: Vec<Drain>,
    /// The last round of each.
    pub until: EnumMap<Lingering, u16>,
    /// The skill of a virtual crew at the screens, and the round of its last reaction (H-SOFT-4).
    pub virtual_screen_gunner: Option<u8>,
    pub virtual_screened_in: u16,
    pub in_use: super::systems::InUse,
}

/// The types that an `Ammunition` does not count, in order of place and type, with none at 0. A ship has so few
/// that a list is quicker than a map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stowed(Vec<(Stowage, Load, i32)>);

impl Stowed {
    #[inline]
    pub fn all(&self) -> &[(Stowage, Load, i32)] {
        &self.0
    }

    #[cfg(any(test, feature = "internals"))]
    pub fn values(&self) -> impl Iterator<Item = &i32> {
        self.0.iter().map(|(.., count)| count)
    }

    pub fn set(&mut self, at: Stowage, load: Load, count: i32) {
        let place = self
            .0
            .binary_search_by_key(&(at, load), |&(at, load, _)| (at, load));
        match place {
            Ok(place) if count == 0 => drop(self.0.remove(place)),
            Ok(place) => self.0[place].2 = count,
            Err(_) if count == 0 => {}
            Err(place) => self.0.insert(place, (at, load, count)),
        }
    }
}

/// The Hull lost to Radiation hits (H-RAD-2). It lasts until the crew is healed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dose {
    pub radiation: i32,
    pub meson: i32,
}

/// One Ion hit (H-ION-2).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drain {
    pub power: i32,
    pub until: u16,
}

/// What holds of a ship for a round or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Lingering {
    /// Its own (H-SAND-3).
    Chaff,
    Jumpbreaker,
    Shockwave,
    Sandcutter,
    /// It has made a T-EW-3 action, which antiradiation torpedoes home on.
    Warfare,
}

impl Ship {
    pub fn extras_mut(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }

    #[inline]
    pub fn dose(&self) -> Dose {
        self.extras
            .as_ref()
            .map(|extras| extras.dose)
            .unwrap_or_default()
    }

    #[inline]
    pub fn drains(&self) -> &[Drain] {
        self.extras.as_ref().map_or(&[], |extras| &extras.drains)
    }

    #[inline]
    pub fn held(&self, at: Stowage, load: Load) -> i32 {
        let core = at.map_or(self.condition.stores, |mount| self.mounts[mount].magazine);
        if load == Load::MISSILE {
            core.missiles
        } else if load == Load::SAND {
            core.sand
        } else {
            let mut held = self.special_holdings(at);
            held.find(|&(each, _)| each == load)
                .map_or(0, |(_, count)| count)
        }
    }

    #[inline]
    pub fn set_held(&mut self, at: Stowage, load: Load, count: i32) {
        let core = match at {
            Some(mount) => &mut self.mounts[mount].magazine,
            None => &mut self.status.condition.stores,
        };
        if load == Load::MISSILE {
            core.missiles = count;
        } else if load == Load::SAND {
            core.sand = count;
        } else if count != 0 || self.extras.is_some() {
            self.extras_mut().stowed.set(at, load, count);
        }
    }

    /// Adds some, or takes some away, and says how many there are then.
    #[inline]
    pub fn add_held(&mut self, at: Stowage, load: Load, count: i32) -> i32 {
        let held = self.held(at, load) + count;
        self.set_held(at, load, held);
        held
    }

    /// Each type that is there, with its count: missiles and sand first, then the rest in their order.
    #[inline]
    pub fn holdings(&self, at: Stowage) -> impl Iterator<Item = (Load, i32)> + Clone {
        let core = [Load::MISSILE, Load::SAND].map(|load| (load, self.held(at, load)));
        core.into_iter()
            .filter(|&(_, count)| count > 0)
            .chain(self.special_holdings(at))
    }

    /// The same without standard missiles and sand.
    #[inline]
    pub fn special_holdings(&self, at: Stowage) -> impl Iterator<Item = (Load, i32)> + Clone {
        let stowed = self.stowed().iter();
        stowed.filter_map(move |&(there, load, count)| (there == at).then_some((load, count)))
    }

    /// The same for every place.
    #[inline]
    pub fn stowed(&self) -> &[(Stowage, Load, i32)] {
        self.extras
            .as_ref()
            .map_or(&[], |extras| extras.stowed.all())
    }

    #[inline]
    pub fn has_stores(&self) -> bool {
        let stores = self.condition.stores;
        stores.missiles > 0 || stores.sand > 0 || self.special_holdings(None).next().is_some()
    }

    /// How many there are of all the types that a magazine for `standard` would hold.
    #[inline(always)]
    pub fn held_like(&self, at: Stowage, standard: Load) -> i32 {
        if self.extras().is_none() {
            return self.held(at, standard);
        }
        self.held_of_family(at, standard)
    }

    #[inline(never)]
    fn held_of_family(&self, at: Stowage, standard: Load) -> i32 {
        let core = [Load::MISSILE, Load::SAND]
            .into_iter()
            .find(|&load| standard.admits(load));
        let special = self
            .special_holdings(at)
            .filter(|&(load, _)| standard.admits(load));
        special.fold(
            core.map_or(0, |load| self.held(at, load)),
            |sum, (_, count)| sum + count,
        )
    }

    /// The most of a type that a mount could hold beside the others that it does.
    pub fn room_for(&self, mount: MountId, built: &Mount, load: Load) -> i32 {
        built.magazine_for(load).map_or(0, |magazine| {
            magazine.room - self.held_like(Some(mount), load) + self.held(Some(mount), load)
        })
    }

    /// Takes another state of the same ship's ammunition, everywhere.
    pub fn take_ammunition_from(&mut self, other: &Self) {
        self.condition.stores = other.condition.stores;
        for (ours, theirs) in self.mounts.iter_mut().zip(&other.mounts) {
            ours.magazine = theirs.magazine;
        }
        if self.extras.is_some() || other.extras.is_some() {
            self.extras_mut().stowed = other
                .extras
                .as_ref()
                .map(|extras| extras.stowed.clone())
                .unwrap_or_default();
        }
    }

    pub fn set_dose(&mut self, dose: Dose) {
        if dose != self.dose() {
            self.extras_mut().dose = dose;
        }
    }
}
