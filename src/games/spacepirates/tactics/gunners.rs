//! What scripted gunners do, and in which order.

use super::Captain;
use crate::engine::{PersonId, ShipId, Tactic};
use crate::games::spacepirates::glitch::Effect;
use crate::games::spacepirates::options::DeckFight;
use crate::games::spacepirates::order::{Job, Order, Post};

impl Captain<'_> {
    /// In points of damage: the chance of taking the ship at a stroke, less that of losing the gunner.
    pub fn boarding_worth(self, gunner: PersonId, target: ShipId) -> f32 {
        let Self { view, ship, .. } = self;
        let crosses = view.crossing_chance(ship, gunner);
        let is_instant = view.house().deck_fight == DeckFight::Instant;
        let wins = if is_instant {
            1.0
        } else {
            view.wins_every_bout(ship, gunner, target)
        };
        let shot = view.shot_worth(ship, gunner, target, 1, view.fresh_defence(target));
        // Those who have crossed already will share the fight.
        let wins = if view.ship(target).boarders > 0 {
            1.5 * wins + 0.1
        } else {
            wins
        }
        .min(1.0);
        let left = view.damage_to_put_out(target) as f32;
        let ours = view.damage_to_put_out(ship) as f32;
        // The worse the fight is going, the more a gamble is worth.
        crosses
            * (wins * left * (1.0 + (left / ours.max(1.0)).min(2.0)) - (1.0 - wins) * 2.5 * shot)
    }

    /// The heaviest shot goes first, except against a shield so low that it would be wasted on it (S-DMG-4).
    pub fn next_gunner(self, open: impl Fn(Job) -> Option<Post>) -> Option<(Post, Order)> {
        let Self { view, ship, .. } = self;
        let choices = view
            .design(ship)
            .gunners
            .iter()
            .filter_map(|&gunner| Some((open(Job::Gunner(gunner))?, self.best_order(gunner)?)));
        let urgency = |(_, (worth, order)): &(Post, (f32, Order))| {
            let is_wasted = matches!(*order, Order::Shoot(target) if view.is_shielded(target) && view.ship(target).shield <= 1);
            if is_wasted && !view.house().overflow_carries {
                -worth
            } else {
                *worth
            }
        };
        choices
            .take(8)
            .max_by(|one, other| urgency(one).total_cmp(&urgency(other)))
            .map(|(post, (_, order))| (post, order))
    }

    fn best_order(self, gunner: PersonId) -> Option<(f32, Order)> {
        let Self { view, ship, tactic } = self;
        let mut best: Option<(f32, f32, Order)> = None;
        for target in view.enemies(ship) {
            let theirs = view.ship(target);
            let distance = view.distance(ship, target);
            let shot =
                view.shot_worth(ship, gunner, target, distance, view.present_defence(target));
            let may_board =
                distance == 1 && tactic != Tactic::Flee && view.may_board(ship, target).is_ok();
            let (worth, order) =
                if may_board && tactic == Tactic::Board && view.crossing_chance(ship, gunner) > 0.0
                {
                    (100.0, Order::Board(target))
                } else if may_board
                    && let worth = self.boarding_worth(gunner, target)
                    && worth > shot
                {
                    (worth, Order::Board(target))
                } else {
                    (shot, Order::Shoot(target))
                };
            // A wreck would take our boarders with it, and is no prize.
            let is_fragile = !view.is_shielded(target)
                && ((view.design(target).structure - theirs.total_damage()) as f32 <= 3.0 * shot
                    || theirs.locations_down() >= 2);
            let spares = order == Order::Shoot(target)
                && is_fragile
                && (theirs.boarders > 0 || (tactic == Tactic::Board && self.can_catch(target)));
            let merit = worth / view.damage_to_put_out(target).max(1) as f32;
            if worth > 0.0 && !spares && best.is_none_or(|(best, ..)| merit > best) {
                best = Some((merit, worth, order));
            }
        }
        best.map(|(_, worth, order)| (worth, order))
    }

    /// Whether there is still a fair hope of boarding this ship.
    fn can_catch(self, target: ShipId) -> bool {
        let Self { view, ship, .. } = self;
        let can_board = view.design(ship).gunners.iter().any(|&gunner| {
            view.is_aboard(ship, gunner) && view.crossing_chance(ship, gunner) > 0.0
        });
        can_board
            && !view.ship(ship).effects.has(Effect::Lock)
            && (view.speed(ship) > 0 || view.distance(ship, target) == 1)
    }
}
