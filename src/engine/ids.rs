//! What the rules call ships, sides, people and mounts. Each id is a place in a list, and indexes
//! only a list of its own kind.

use index_vec::{Idx, IndexVec};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
        #[cfg_attr(feature = "cli", derive(schemars::JsonSchema), schemars(inline))]
        #[cfg_attr(feature = "browser", derive(serde::Deserialize))]
        #[serde(transparent)]
        pub struct $name(usize);

        impl $name {
            pub const fn new(place: usize) -> Self {
                Self(place)
            }

            pub const fn index(self) -> usize {
                self.0
            }
        }

        impl Idx for $name {
            fn from_usize(place: usize) -> Self {
                Self::new(place)
            }

            fn index(self) -> usize {
                self.0
            }
        }
    )*};
}

ids! {
    /// A ship's place in the setup. It is stable, and never reused.
    ShipId,
    /// A side's place in the setup.
    SideId,
    /// A person's place in their ship's roster.
    PersonId,
    /// A mount's or a weapon's place on its ship.
    MountId,
}

pub type PerShip<T> = IndexVec<ShipId, T>;
pub type PerSide<T> = IndexVec<SideId, T>;
pub type PerPerson<T> = IndexVec<PersonId, T>;
pub type PerMount<T> = IndexVec<MountId, T>;

/// A rule's id, such as `T-SAND-2`.
pub type RuleId = &'static str;

/// A set of ships, or of one ship's mounts, that is `Copy`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct IdSet<Id>([u64; 4], std::marker::PhantomData<Id>);

impl<Id: Idx> IdSet<Id> {
    /// It holds ids below this, which the limits on ships and mounts must not pass.
    pub const ROOM: usize = 256;

    pub fn has(&self, member: Id) -> bool {
        self.0[member.index() / 64 % 4] >> (member.index() % 64) & 1 == 1
    }

    pub fn set(&mut self, member: Id, present: bool) {
        let bit = member.index() % 64;
        let word = &mut self.0[member.index() / 64 % 4];
        *word = *word & !(1 << bit) | u64::from(present) << bit;
    }

    /// The same for each member of another set.
    pub fn set_all(&mut self, members: &Self, present: bool) {
        for (word, theirs) in self.0.iter_mut().zip(members.0) {
            *word = if present {
                *word | theirs
            } else {
                *word & !theirs
            };
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; 4]
    }

    #[inline]
    pub fn members(self) -> impl Iterator<Item = Id> + Clone {
        set_bits(move |word| self.0[word], Self::ROOM).map(Id::from_usize)
    }

    /// The same, and quicker, where all are known to be below `end`.
    #[inline(always)]
    pub fn members_below(&self, end: usize) -> impl Iterator<Item = Id> + Clone {
        set_bits(move |word| self.0[word], end).map(Id::from_usize)
    }
}

/// The places of the bits that are set in four words, as far as the word that holds the bit before `end`.
#[inline(always)]
fn set_bits(
    word: impl Fn(usize) -> u64 + Clone,
    end: usize,
) -> impl Iterator<Item = usize> + Clone {
    let (mut first, mut left) = (0, word(0));
    std::iter::from_fn(
        #[inline(always)]
        move || {
            while left == 0 {
                first += 64;
                if first >= end {
                    return None;
                }
                left = word(first / 64 % 4);
            }
            let place = first + left.trailing_zeros() as usize;
            left &= left - 1;
            Some(place)
        },
    )
}

impl<Id: Idx + Default> FromIterator<Id> for IdSet<Id> {
    fn from_iter<I: IntoIterator<Item = Id>>(members: I) -> Self {
        let mut set = Self::default();
        members.into_iter().for_each(|member| set.set(member, true));
        set
    }
}
