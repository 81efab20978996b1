//! How each kind of field becomes its stored form, and comes back.

use super::parts::{
    StoredBand, StoredBoardingStage, StoredCalibre, StoredCrewState, StoredDocking, StoredExtras,
    StoredHarm, StoredMountState, StoredPrograms, StoredStatus, StoredWhereabouts,
};
use crate::engine::{IdSet, MountId, PersonId, ShipId, SideId};
use crate::games::traveller::band::Band;
use crate::games::traveller::crew::{Duties, Duty};
use crate::games::traveller::design::{Program, Programs};
use crate::games::traveller::extras::{Extras, Stowed};
use crate::games::traveller::ordnance::Load;
use crate::games::traveller::state::{
    BoardingStage, CrewState, Docking, Harm, MountState, Status, Whereabouts,
};
use crate::games::traveller::weapon::Calibre;
use enum_map::{Enum, EnumMap};
use index_vec::{Idx, IndexVec};

/// Converts a part of the state to its stored form, and back.
pub trait StoredAs<Stored> {
    fn store(&self) -> Stored;
    fn restore(stored: Stored) -> Self;
}

/// A field that a file lacks is as it is on a fresh ship.
macro_rules! stored_defaults {
    ($($stored:ty = $live:ty),*) => {$(
        impl Default for $stored {
            fn default() -> Self {
                <$live>::default().store()
            }
        }
    )*};
}
stored_defaults!(
    StoredStatus = Status,
    StoredMountState = MountState,
    StoredCrewState = CrewState
);

macro_rules! stored_by_into {
    ($($live:ty => $stored:ty),*) => {$(
        impl StoredAs<$stored> for $live {
            fn store(&self) -> $stored {
                <$stored>::from(*self)
            }

            fn restore(stored: $stored) -> Self {
                Self::from(stored)
            }
        }
    )*};
}
stored_by_into!(bool => bool, u8 => u8, u16 => u16, u32 => u32, i16 => i16, i32 => i32);
stored_by_into!(Band => StoredBand, BoardingStage => StoredBoardingStage, Harm => StoredHarm, Calibre => StoredCalibre);

macro_rules! stored_ids {
    ($($id:ty),*) => {$(
        impl StoredAs<u16> for $id {
            fn store(&self) -> u16 {
                self.index() as u16
            }

            fn restore(stored: u16) -> Self {
                Self::new(stored.into())
            }
        }
    )*};
}
stored_ids!(ShipId, SideId, PersonId, MountId);

impl<Id: Idx + Default> StoredAs<Vec<u8>> for IdSet<Id> {
    fn store(&self) -> Vec<u8> {
        self.members().map(|member| member.index() as u8).collect()
    }

    fn restore(stored: Vec<u8>) -> Self {
        stored
            .into_iter()
            .map(|member| Id::from_usize(member.into()))
            .collect()
    }
}

impl<S, T: StoredAs<S>> StoredAs<Option<S>> for Option<T> {
    fn store(&self) -> Option<S> {
        self.as_ref().map(T::store)
    }

    fn restore(stored: Option<S>) -> Self {
        stored.map(T::restore)
    }
}

impl<S, T: StoredAs<S>> StoredAs<Vec<S>> for Vec<T> {
    fn store(&self) -> Vec<S> {
        self.iter().map(T::store).collect()
    }

    fn restore(stored: Vec<S>) -> Self {
        stored.into_iter().map(T::restore).collect()
    }
}

impl<Id: Idx, S, T: StoredAs<S>> StoredAs<Vec<S>> for IndexVec<Id, T> {
    fn store(&self) -> Vec<S> {
        self.raw.store()
    }

    fn restore(stored: Vec<S>) -> Self {
        Vec::restore(stored).into()
    }
}

impl<S, T: StoredAs<S>, const N: usize> StoredAs<[S; N]> for [T; N] {
    fn store(&self) -> [S; N] {
        self.each_ref().map(T::store)
    }

    fn restore(stored: [S; N]) -> Self {
        stored.map(T::restore)
    }
}

/// In the order of the variants, which for a location is that of the critical table.
impl<K: Enum<Array<V> = [V; N]>, V: Copy, const N: usize> StoredAs<[V; N]> for EnumMap<K, V> {
    fn store(&self) -> [V; N] {
        *self.as_array()
    }

    fn restore(stored: [V; N]) -> Self {
        Self::from_array(stored)
    }
}

/// From the lowest bit.
const DUTY_BITS: [Duty; 7] = [
    Duty::Pilot,
    Duty::Captain,
    Duty::Engineer,
    Duty::SensorOperator,
    Duty::Gunner,
    Duty::Marine,
    Duty::ScreenGunner,
];

impl StoredAs<u8> for Duties {
    fn store(&self) -> u8 {
        (0..)
            .zip(DUTY_BITS)
            .map(|(bit, duty)| u8::from(self.has(duty)) << bit)
            .sum()
    }

    fn restore(stored: u8) -> Self {
        let held = (0..)
            .zip(DUTY_BITS)
            .filter(|(bit, _)| stored >> bit & 1 == 1);
        held.fold(Self::NONE, |duties, (_, duty)| duties.with(duty))
    }
}

/// A salvo that names no type is of standard missiles.
impl StoredAs<u8> for Load {
    fn store(&self) -> u8 {
        self.byte()
    }

    fn restore(stored: u8) -> Self {
        Self::from_byte(stored).unwrap_or(Self::MISSILE)
    }
}

impl StoredAs<Vec<(Option<u16>, u8, i32)>> for Stowed {
    fn store(&self) -> Vec<(Option<u16>, u8, i32)> {
        let stowed = self.all().iter();
        stowed
            .map(|(at, load, count)| (at.store(), load.store(), *count))
            .collect()
    }

    fn restore(stored: Vec<(Option<u16>, u8, i32)>) -> Self {
        let mut stowed = Self::default();
        for (at, load, count) in stored {
            stowed.set(StoredAs::restore(at), Load::restore(load), count);
        }
        stowed
    }
}

impl StoredAs<StoredExtras> for Box<Extras> {
    fn store(&self) -> StoredExtras {
        Extras::store(self)
    }

    fn restore(stored: StoredExtras) -> Self {
        Self::new(Extras::restore(stored))
    }
}

const HIGH_GUARD_PROGRAMS: [Program; 9] = [
    Program::AdvancedFireControl,
    Program::ElectronicWarfare,
    Program::LaunchSolution,
    Program::BattleSystem,
    Program::PointDefence,
    Program::BroadSpectrum,
    Program::ScreenOptimiser,
    Program::VirtualGunner,
    Program::VirtualCrew,
];

impl StoredAs<StoredPrograms> for Programs {
    fn store(&self) -> StoredPrograms {
        StoredPrograms {
            evade: self[Program::Evade],
            fire_control: self[Program::FireControl],
            auto_repair: self[Program::AutoRepair],
            jump_control: self[Program::JumpControl],
            high_guard: HIGH_GUARD_PROGRAMS.map(|program| self[program]),
        }
    }

    fn restore(stored: StoredPrograms) -> Self {
        let mut programs = Self::default();
        programs[Program::Evade] = stored.evade;
        programs[Program::FireControl] = stored.fire_control;
        programs[Program::AutoRepair] = stored.auto_repair;
        programs[Program::JumpControl] = stored.jump_control;
        for (program, level) in HIGH_GUARD_PROGRAMS.into_iter().zip(stored.high_guard) {
            programs[program] = level;
        }
        programs
    }
}

impl StoredAs<StoredDocking> for Docking {
    fn store(&self) -> StoredDocking {
        match self {
            Self::None => StoredDocking::None,
            Self::With(other) => StoredDocking::With(other.store()),
            Self::LetGo => StoredDocking::LetGo,
            Self::BreakFree => StoredDocking::BreakFree,
        }
    }

    fn restore(stored: StoredDocking) -> Self {
        match stored {
            StoredDocking::None => Self::None,
            StoredDocking::With(other) => Self::With(ShipId::restore(other)),
            StoredDocking::LetGo => Self::LetGo,
            StoredDocking::BreakFree => Self::BreakFree,
        }
    }
}

impl StoredAs<StoredWhereabouts> for Whereabouts {
    fn store(&self) -> StoredWhereabouts {
        match self {
            Self::Aboard => StoredWhereabouts::Aboard,
            Self::Boarding(target) => StoredWhereabouts::Boarding(target.store()),
            Self::Missing => StoredWhereabouts::Missing,
        }
    }

    fn restore(stored: StoredWhereabouts) -> Self {
        match stored {
            StoredWhereabouts::Aboard => Self::Aboard,
            StoredWhereabouts::Boarding(target) => Self::Boarding(ShipId::restore(target)),
            StoredWhereabouts::Missing => Self::Missing,
        }
    }
}
