//! The orders that are listed for each post.

use super::View;
use super::design::{Seat, System};
use super::order::{Job, Order, Post, Spend};
use crate::engine::{Hand, nerve};
use crate::games::spacepirates::Role;
use crate::games::spacepirates::glitch::SLOTS;

/// Beyond this many dice, a spend is listed only with all of them.
const MOST_LISTED: u8 = 8;
/// The most dice of either kind in a free spend of both kinds. More can be told in two spends.
const MOST_MIXED: u8 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Amounts {
    Listed,
    All,
}

impl Amounts {
    /// One die is listed even for someone who has none, so that they are told why they cannot have it.
    fn up_to(self, most: u8) -> impl Iterator<Item = u8> + Clone {
        (1..=most.max(1))
            .filter(move |&dice| self == Self::All || dice <= MOST_LISTED || dice == most)
    }
}

pub fn orders(view: View, Post { ship, job }: Post, amounts: Amounts) -> Vec<Order> {
    match job {
        Job::Spend(person) => spends(view, Seat { ship, person }, amounts)
            .into_iter()
            .map(Order::Spend)
            .collect(),
        Job::Surrender => nerve::calls(view, ship)
            .into_iter()
            .map(Order::Nerve)
            .collect(),
        Job::Hail(hail) => nerve::answers(hail).map(Order::Nerve).into(),
        Job::Weapon(person) => view
            .weapons_to_man(Seat { ship, person })
            .map(Order::Weapon)
            .collect(),
        Job::PirateDice { person, .. } => amounts
            .up_to(view.member(Seat { ship, person }).pirate_dice)
            .map(Order::PirateDice)
            .collect(),
    }
}

fn spends(view: View, by: Seat, amounts: Amounts) -> Vec<Spend> {
    let hand = view.hand(by);
    let successes = amounts.up_to(view.usable_successes(by));
    let mut spends = Vec::new();
    if let Some(other) = view.docked_enemy(by.ship) {
        spends.extend(
            view.standing(other)
                .map(|opponent| Spend::Board(other, opponent.person)),
        );
    }
    match view.person(by).role {
        Role::Gunner => spends.extend(gunners(view, by, &successes)),
        Role::Pilot => {
            spends.extend(successes.clone().map(Spend::Evade));
            spends.extend(view.enemies(by.ship).map(Spend::Withdraw));
            spends.extend(view.enemies(by.ship).map(Spend::Dock));
            spends.extend(
                [Spend::Prepare, Spend::Jump]
                    .into_iter()
                    .filter(|_| view.design(by.ship).ftl > 0),
            );
        }
        Role::Engineer => {
            let design = view.design(by.ship);
            let is_of_use = |dice: &u8| {
                amounts == Amounts::All || i32::from(*dice) <= view.dice_to_fill(by.ship)
            };
            spends.extend(
                successes
                    .clone()
                    .filter(|_| design.shield > 0)
                    .filter(is_of_use)
                    .map(Spend::Recharge),
            );
            spends.extend(successes.clone().map(Spend::Boost));
            spends.extend(
                design
                    .systems()
                    .filter(|&system| view.is_off(by.ship, system))
                    .map(Spend::Restore),
            );
            spends.extend(
                (0..SLOTS)
                    .filter(|&place| view.slot(by.ship, place).is_active())
                    .map(Spend::Kick),
            );
        }
    }
    spends.extend(amounts.up_to(hand.failures).map(Spend::Mishap));
    let free = |successes, failures| {
        Spend::Narrate(Hand {
            successes,
            failures,
        })
    };
    spends.extend(successes.map(|successes| free(successes, 0)));
    spends.extend(
        amounts
            .up_to(hand.failures)
            .map(|failures| free(0, failures)),
    );
    let most = if amounts == Amounts::All {
        MOST_MIXED
    } else {
        MOST_LISTED
    };
    for failures in 1..=hand.failures.min(most) {
        spends.extend((1..=hand.successes.min(most)).map(|successes| free(successes, failures)));
    }
    spends
}

fn gunners(view: View, by: Seat, successes: &(impl Iterator<Item = u8> + Clone)) -> Vec<Spend> {
    let mut spends = Vec::new();
    if view.weapon(by).is_none() {
        return spends;
    }
    for target in view.enemies(by.ship) {
        spends.extend(successes.clone().map(|dice| Spend::Fire(target, dice)));
        spends.push(Spend::Pierce(target));
        // What a ship has aboard is not listed while its shield protects it.
        let is_exposed = !view.is_shield_active(target);
        let systems = view
            .design(target)
            .systems()
            .filter(|&system| is_exposed || system == System::Drive);
        spends.extend(
            systems
                .filter(|&system| !view.ship(target).now.off.has(system))
                .map(|system| Spend::Disable(target, system)),
        );
    }
    spends.push(Spend::Overheat);
    spends
}
