//! When scripted gunners cross to another ship, and when they call on it first (E-BRD-1 to E-BRD-3).

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::Captain;
use crate::engine::nerve::{self, Call};
use crate::engine::{Aim, PersonId, ShipId, Sum, Tactic};
use crate::games::spacepirates::glitch::Effect;
use crate::games::spacepirates::options::DeckFight;
use crate::games::spacepirates::order::Order;
use crate::games::spacepirates::state::Whereabouts;
use crate::scenario::limits::PEOPLE;

/// The chance on deck that a side which came for a prize will take.
const FAIR_CHANCE: f32 = 0.3;
/// The chance on deck that any other side needs (E-BRD-3).
const CLEARLY_STRONGER: f32 = 0.8;
/// A shield that one good hit takes down.
const FAILING_SHIELD: i32 = 2;
/// Rounds before a refused demand is made again.
const PATIENCE: u16 = 3;

impl Captain<'_> {
    /// The chance that a gunner who gets across takes the ship, with those who are there and those who are likely to follow.
    pub fn deck_chance(self, gunner: PersonId, target: ShipId) -> f32 {
        let Self { view, ship, tactic } = self;
        if view.house().deck_fight == DeckFight::Instant {
            return 1.0;
        }
        let pool = |who| view.bout_pool::<Sum>(who).size();
        // A larger party is reckoned by its first so many.
        let mut party = ArrayVec::<i32, PEOPLE>::new();
        party.push(pool((ship, gunner)));
        if view.ship(target).boarders > 0 {
            let across = view.line_up(|other, whereabouts| {
                view.side(other) == view.side(ship) && whereabouts == Whereabouts::Boarding(target)
            });
            party.extend(across.into_iter().take(PEOPLE - 1).map(pool));
        }
        if tactic == Tactic::Board {
            let mut expected = 0.5;
            for &other in &view.design(ship).gunners {
                if other != gunner && view.is_ready(ship, other) {
                    expected += view.crossing_chance(ship, other);
                    if expected >= 1.0 && !party.is_full() {
                        expected -= 1.0;
                        party.push(pool((ship, other)));
                    }
                }
            }
        }
        party.sort_unstable_by_key(|&pool| Reverse(pool));
        view.party_wins(&party, target, None)
    }

    fn chance_needed(self) -> f32 {
        let aim = self.view.setup.aim(self.view.side(self.ship));
        if self.tactic == Tactic::Board || matches!(aim, Some((Aim::Capture, _))) {
            FAIR_CHANCE
        } else {
            CLEARLY_STRONGER
        }
    }

    /// Whether this gunner is all that keeps the target's gunners from taking our own ship, whose shields are failing.
    fn is_needed_at_home(self, gunner: PersonId, target: ShipId) -> bool {
        let Self { view, ship, .. } = self;
        let would_take_us = |&theirs: &PersonId| {
            view.is_aboard(target, theirs)
                && view.crossing_chance(target, theirs) > 0.0
                && view.party_wins(
                    &[view.bout_pool::<Sum>((target, theirs)).size()],
                    ship,
                    Some(gunner),
                ) >= CLEARLY_STRONGER
        };
        view.ship(ship).shield <= FAILING_SHIELD
            && !matches!(view.tactic(target), Tactic::Flee | Tactic::Stand)
            && view.design(target).gunners.iter().any(would_take_us)
    }

    pub fn would_cross(self, gunner: PersonId, target: ShipId) -> bool {
        self.view.crossing_chance(self.ship, gunner) > 0.0
            && self.deck_chance(gunner, target) >= self.chance_needed()
            && !self.is_needed_at_home(gunner, target)
    }

    /// In points of damage: the chance of taking the ship at a stroke, less that of losing the gunner.
    pub fn boarding_worth(self, gunner: PersonId, target: ShipId) -> f32 {
        let Self { view, ship, .. } = self;
        let wins = self.deck_chance(gunner, target);
        if wins < self.chance_needed() || self.is_needed_at_home(gunner, target) {
            return 0.0;
        }
        let shot = view.shot_worth(ship, gunner, target, 1, view.fresh_defence(target));
        let left = view.damage_to_put_out(target) as f32;
        let ours = view.damage_to_put_out(ship) as f32;
        // The worse the fight is going, the more a gamble is worth.
        view.crossing_chance(ship, gunner)
            * (wins * left * (1.0 + (left / ours.max(1.0)).min(2.0)) - (1.0 - wins) * 2.5 * shot)
    }

    /// Whether there is still a fair hope of taking this ship by boarding it.
    pub fn hopes_to_board(self, target: ShipId) -> bool {
        let Self { view, ship, .. } = self;
        let best = view
            .design(ship)
            .gunners
            .iter()
            .copied()
            .filter(|&gunner| view.is_aboard(ship, gunner));
        let best = best.max_by_key(|&gunner| view.bout_pool::<Sum>((ship, gunner)).size());
        !view.is_stuck_with(ship, Effect::Lock)
            && (view.distance(ship, target) == 1 || view.can_ever_move(ship))
            && best.is_some_and(|gunner| self.would_cross(gunner, target))
    }

    /// Without a gun, only a ship whose shields are down can be boarded.
    pub fn hopes_to_board_any(self) -> bool {
        self.view
            .enemies(self.ship)
            .any(|enemy| self.view.ship(enemy).shield == 0 && self.hopes_to_board(enemy))
    }

    /// E-BRD-2: `board` calls on a ship whose shields are down before it does anything more to it.
    pub fn demand_before(self, attack: Order) -> Option<Order> {
        let Self { view, ship, tactic } = self;
        let (Order::Board(target) | Order::Shoot(target)) = attack else {
            return None;
        };
        let last = view.progress().nerves.of(target).demanded_in;
        let is_due = last
            .is_none_or(|round| view.round() >= round + PATIENCE && attack == Order::Board(target));
        let call = Call::Demand(target);
        (tactic == Tactic::Board
            && is_due
            && !view.is_shielded(target)
            && view.ship(target).boarders == 0
            && nerve::check(view, ship, call).is_ok())
        .then_some(Order::Nerve(call))
    }
}
