//! Scripted crews (S-V6-5), under a captain who has morale.

mod estimates;

use self::estimates::Prospects;
use super::design::Seat;
use super::order::{Job, Order, Post, Spend};
use super::{Scene, View, offers};
use crate::engine::nerve::{self, Call};
use crate::engine::{Morale, ShipId, Tactic, Tactics};
use crate::games::spacepirates::Role;

/// What a jump costs with its preparation, and what a docking costs.
const ESCAPE_PRICE: u8 = 3;
const DOCK_PRICE: u8 = 2;

impl Tactics for Scene {
    fn command(
        view: View,
        ship: ShipId,
        tactic: Tactic,
        free: impl Fn(Post) -> bool + Copy,
    ) -> Option<(Post, Order)> {
        let by = view.actor().filter(|actor| actor.ship == ship)?;
        let open = |job| {
            Some(Post { ship, job })
                .filter(|&post| free(post) && view.open_posts(ship).any(|open| open == post))
        };
        let spend =
            open(Job::Spend(by.person)).and_then(|post| Some((post, scripted(view, by, tactic)?)));
        let call = open(Job::Surrender)
            .filter(|_| view.state.turn.spends == 0)
            .and_then(|post| {
                let call = nerve::decide(view, ship, &Prospects { view, ship })
                    .or_else(|| demand(view, ship, spend?.1))?;
                nerve::check(view, ship, call)
                    .is_ok()
                    .then_some((post, Order::Nerve(call)))
            });
        call.or(spend.map(|(post, spend)| (post, Order::Spend(spend))))
    }

    fn react(view: View, Post { ship, job }: Post, _: Tactic) -> Order {
        match job {
            Job::Hail(hail) => Order::Nerve(nerve::answer(view, hail, &Prospects { view, ship })),
            Job::Spend(_) | Job::Surrender | Job::Weapon(_) | Job::PirateDice { .. } => Order::Pass,
        }
    }

    /// Each spend that does something, with the least and the most dice that it can take.
    fn shortlist(view: View, post: Post) -> Vec<Order> {
        let person = match post.job {
            Job::Spend(person) => person,
            Job::PirateDice { .. } => {
                return vec![Order::PirateDice(1), Order::PirateDice(2), Order::Pass];
            }
            Job::Surrender | Job::Hail(_) | Job::Weapon(_) => return Vec::new(),
        };
        let all = view.usable_successes(Seat {
            ship: post.ship,
            person,
        });
        let is_worth_trying = |order: &Order| match *order {
            Order::Spend(
                Spend::Fire(_, dice)
                | Spend::Evade(dice)
                | Spend::Recharge(dice)
                | Spend::Boost(dice),
            ) => dice == 1 || dice == all,
            Order::Spend(Spend::Board(other, person)) => {
                view.weakest(other)
                    == Some(Seat {
                        ship: other,
                        person,
                    })
            }
            Order::Spend(
                Spend::Pierce(_)
                | Spend::Disable(..)
                | Spend::Withdraw(_)
                | Spend::Dock(_)
                | Spend::Prepare
                | Spend::Jump
                | Spend::Restore(_)
                | Spend::Kick(_),
            ) => true,
            Order::Spend(Spend::Overheat | Spend::Mishap(_) | Spend::Narrate(_))
            | Order::Pass
            | Order::Nerve(_)
            | Order::Weapon(_)
            | Order::PirateDice(_) => false,
        };
        offers::orders(view, post, offers::Amounts::Listed)
            .into_iter()
            .filter(is_worth_trying)
            .chain([Order::Pass])
            .collect()
    }
}

/// E-BRD-2: a captain calls for surrender before docking. A fanatic keeps to the script.
fn demand(view: View, ship: ShipId, next: Spend) -> Option<Call> {
    let Spend::Dock(target) = next else {
        return None;
    };
    (view.setup.ships[ship].morale() != Morale::Fanatic).then_some(Call::Demand(target))
}

/// The next spend of a turn: the one line that fits, and then the failures.
fn scripted(view: View, by: Seat, tactic: Tactic) -> Option<Spend> {
    let turn = view.state.turn;
    let line = match view
        .docked_enemy(by.ship)
        .filter(|_| tactic != Tactic::Stand)
    {
        Some(other) if !turn.has_done_more_than_board => view
            .weakest(other)
            .map(|opponent| Spend::Board(other, opponent.person)),
        None if turn.spends == 0 => at_post(view, by, tactic),
        Some(_) | None => None,
    };
    let failures = (u16::from(view.hand(by).failures) / view.rounds_left()) as u8;
    let mishap = (!turn.has_spent_failures).then_some(Spend::Mishap(failures));
    line.into_iter()
        .chain(mishap)
        .find(|&spend| view.may_spend(by, spend).is_ok())
}

/// The successes that are this round's share of someone's.
fn share(view: View, by: Seat) -> u8 {
    u16::from(view.usable_successes(by)).div_ceil(view.rounds_left()) as u8
}

/// Lines 2 to 6. On `stand` the gunners fire, and nobody else does anything.
fn at_post(view: View, by: Seat, tactic: Tactic) -> Option<Spend> {
    let ship = by.ship;
    let target = view.enemies(ship).next();
    let left = view.usable_successes(by);
    let share = share(view, by);
    let legal = |spend| view.may_spend(by, spend).is_ok().then_some(spend);
    let dock = || {
        target
            .map(Spend::Dock)
            .filter(|&dock| view.may_spend(view.pilot(ship), dock).is_ok())
    };
    match (view.person(by).role, tactic) {
        (Role::Pilot | Role::Engineer, Tactic::Stand) => None,
        (Role::Pilot, Tactic::Flee) => {
            let prepare =
                || legal(Spend::Prepare).filter(|_| left >= ESCAPE_PRICE && view.rounds_left() > 1);
            legal(Spend::Jump)
                .or_else(prepare)
                .or(Some(Spend::Evade(share)))
        }
        (Role::Pilot, Tactic::Board) => dock().or(Some(Spend::Evade(
            share.min(left.saturating_sub(DOCK_PRICE)),
        ))),
        (Role::Pilot, Tactic::Fight | Tactic::Ace) => Some(Spend::Evade(share)),
        (Role::Gunner, _) if tactic == Tactic::Board && dock().is_some() => None,
        (Role::Gunner, _) => Some(Spend::Fire(target?, share)),
        (Role::Engineer, _) => {
            let restore = view
                .design(ship)
                .systems()
                .find_map(|system| legal(Spend::Restore(system)));
            let recharge = || {
                legal(Spend::Recharge(
                    view.dice_to_fill(ship).min(share.into()) as u8
                ))
            };
            restore.or_else(recharge).or(Some(Spend::Boost(share)))
        }
    }
}
