//! What every game's state has in common: the round, who is still in the fight, and how it ended.

use serde::{Deserialize, Serialize};

use super::nerve::Nerves;
use super::{PerShip, Rules, Setup, ShipId, SideId};
use crate::text::{Text, msg};

/// Implements `Clone` so that `clone_from` reuses a state's lists, which the derived one does not.
/// The fields after the first semicolon are lists indexed by an id, and those after a second are plain lists.
macro_rules! clone_in_place {
    ($type:ty { $($field:ident),* ; $($list:ident),* $(; $($plain:ident),*)? }) => {
        impl Clone for $type {
            fn clone(&self) -> Self {
                Self { $($field: Clone::clone(&self.$field),)* $($list: self.$list.clone(),)* $($($plain: self.$plain.clone(),)*)? }
            }

            #[inline]
            fn clone_from(&mut self, source: &Self) {
                $(self.$field.clone_from(&source.$field);)*
                $($crate::engine::copy_list(&mut self.$list.raw, &source.$list.raw);)*
                $($($crate::engine::copy_list(&mut self.$plain, &source.$plain);)*)?
            }
        }
    };
}
pub(crate) use clone_in_place;

/// A simulation starts each battle so, and most of its lists are empty or as long as before.
#[inline(always)]
pub fn copy_list<T: Clone>(list: &mut Vec<T>, source: &[T]) {
    if source.is_empty() {
        list.clear();
    } else if list.len() == source.len() {
        list.clone_from_slice(source);
    } else {
        source.clone_into(list);
    }
}

/// Where a ship stands in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Fate {
    /// In the fight.
    Fighting,
    /// Destroyed.
    Wrecked,
    /// Adrift, but it can be mended.
    Crippled,
    /// Taken by boarders.
    Captured,
    /// Gave up.
    Surrendered,
    /// Got away, by range or by jump.
    Escaped,
    /// Has not arrived.
    Absent,
    /// Kept secret by the referee, and outside the battle until revealed.
    Hidden,
    /// Taken out by the referee.
    Removed,
}

impl Fate {
    /// In the order of their numbers. Deriving this would make `strum` a part of the public interface.
    pub(crate) const ALL: [Self; 9] = {
        use Fate::*;
        [
            Fighting,
            Wrecked,
            Crippled,
            Captured,
            Surrendered,
            Escaped,
            Absent,
            Hidden,
            Removed,
        ]
    };

    /// The word used in reports and JSON.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn label(self) -> Text {
        msg!("common-fate", fate = self.name())
    }

    /// Once the battle is over, nobody is fighting.
    pub(crate) fn label_at_the_end(self) -> Text {
        if self == Self::Fighting {
            msg!("common-still-flying")
        } else {
            self.label()
        }
    }

    /// Whether a picture of the battle has the ship, or what is left of it.
    pub(crate) fn is_pictured(self) -> bool {
        !self.is_unseen() && self != Self::Removed
    }

    /// A ship that is hidden, or has yet to arrive, is the referee's secret.
    pub(crate) fn is_unseen(self) -> bool {
        matches!(self, Self::Hidden | Self::Absent)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(SideId),
    Draw,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Progress {
    /// 0 before the first round.
    pub round: u16,
    pub fates: PerShip<Fate>,
    pub outcome: Option<Outcome>,
    pub nerves: Nerves,
}
clone_in_place!(Progress { round, nerves, outcome; fates });

impl Progress {
    /// Before the battle, when no ship has entered.
    pub fn new<G: Rules>(setup: &Setup<G>) -> Self {
        let fates = setup
            .ships
            .iter()
            .map(|ship| {
                if ship.hidden {
                    Fate::Hidden
                } else {
                    Fate::Absent
                }
            })
            .collect();
        Self {
            round: 0,
            fates,
            outcome: None,
            nerves: Nerves::default(),
        }
    }

    pub fn is_fighting(&self, ship: ShipId) -> bool {
        self.fates[ship] == Fate::Fighting
    }

    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    #[inline]
    pub fn fighting(&self) -> impl Iterator<Item = ShipId> + Clone + '_ {
        let fates = self.fates.iter().enumerate();
        fates.filter_map(|(place, &fate)| (fate == Fate::Fighting).then_some(ShipId::new(place)))
    }
}

impl Outcome {
    /// How the battle ends if only these sides hold the field; `None` while two differ.
    pub fn among(mut sides: impl Iterator<Item = SideId>) -> Option<Self> {
        let Some(first) = sides.next() else {
            return Some(Self::Draw);
        };
        sides.all(|side| side == first).then_some(Self::Win(first))
    }
}

/// The part of a round in which people give orders together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// Tells this Step from the round's others.
    pub number: usize,
    pub name: Text,
}

/// What a battle has cost one ship, beyond its Hull or Structure.
#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    /// Under the names in the game's `GameInfo::losses`.
    pub counts: [u32; 3],
    pub crew_killed: bool,
    /// Whether it left by a jump that went wrong.
    pub misjumped: bool,
}
