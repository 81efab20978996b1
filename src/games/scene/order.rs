//! The decisions of a scene, and the orders that answer them.

use super::design::System;
use crate::engine::nerve::{Call, Hail};
use crate::engine::{Hand, MountId, PersonId, Purpose, ShipId};
use crate::games::spacepirates::Role;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Post {
    pub ship: ShipId,
    pub job: Job,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// The next spend of the person whose turn it is.
    Spend(PersonId),
    /// Whether to fight on.
    Surrender,
    // The rest come up in the middle of an action.
    Hail(Hail),
    /// Which weapon a gunner mans, before they roll for the scene.
    Weapon(PersonId),
    PirateDice {
        person: PersonId,
        purpose: &'static Purpose,
        pool: i32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Pass,
    Spend(Spend),
    Nerve(Call),
    PirateDice(u8),
    Weapon(MountId),
}

/// S-V6-4, S-V6-19. A number is that of the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Spend {
    Fire(ShipId, u8),
    Pierce(ShipId),
    Disable(ShipId, System),
    Overheat,
    Evade(u8),
    Withdraw(ShipId),
    Dock(ShipId),
    /// Against someone aboard the docked ship.
    Board(ShipId, PersonId),
    Prepare,
    Jump,
    Recharge(u8),
    Boost(u8),
    Restore(System),
    /// By slot, from 0.
    Kick(usize),
    Mishap(u8),
    Narrate(Hand),
}

impl Spend {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What it costs someone who is not hindered.
    pub fn price(self) -> Hand {
        let (successes, failures) = match self {
            Self::Fire(_, dice) | Self::Evade(dice) | Self::Recharge(dice) | Self::Boost(dice) => {
                (dice, 0)
            }
            Self::Withdraw(_) | Self::Board(..) | Self::Prepare => (1, 0),
            Self::Pierce(_) | Self::Disable(..) | Self::Dock(_) | Self::Jump | Self::Restore(_) => {
                (2, 0)
            }
            Self::Kick(_) => (3, 0),
            Self::Overheat => (0, 2),
            Self::Mishap(dice) => (0, dice),
            Self::Narrate(hand) => return hand,
        };
        Hand {
            successes,
            failures,
        }
    }

    /// Whose it is, unless it is anyone's.
    pub fn role(self) -> Option<Role> {
        match self {
            Self::Fire(..) | Self::Pierce(_) | Self::Disable(..) | Self::Overheat => {
                Some(Role::Gunner)
            }
            Self::Evade(_) | Self::Withdraw(_) | Self::Dock(_) | Self::Prepare | Self::Jump => {
                Some(Role::Pilot)
            }
            Self::Recharge(_) | Self::Boost(_) | Self::Restore(_) | Self::Kick(_) => {
                Some(Role::Engineer)
            }
            Self::Board(..) | Self::Mishap(_) | Self::Narrate(_) => None,
        }
    }
}
