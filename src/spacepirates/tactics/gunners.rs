//! What scripted gunners do, and in which order.

use super::Captain;
use crate::engine::{PersonId, ShipId, Tactic};
use crate::spacepirates::glitch::Effect;
use crate::spacepirates::order::{Job, Order, Post};

impl Captain<'_> {
    /// In points of damage: the chance of taking the ship at a stroke, less that of losing the gunner.
    pub fn boarding_worth(self, gunner: PersonId, target: ShipId) -> f32 {
        let Self { seen, ship, .. } = self;
        let (crosses, wins) = seen.boarding_prospect(ship, gunner, target);
        let wins = if seen.ship(target).boarders > 0 { 1.5 * wins + 0.1 } else { wins }.min(1.0);
        let (left, ours) = (seen.staying_power(target) as f32, seen.staying_power(ship) as f32);
        // The worse the fight is going, the more a gamble is worth.
        crosses
            * (wins * left * (1.0 + (left / ours.max(1.0)).min(2.0))
                - (1.0 - wins) * 2.5 * seen.shot_worth(ship, gunner, target, 1))
    }

    /// The heaviest shot goes first, except against a shield so low that it would be wasted on it (S-DMG-4).
    pub fn next_gunner(self, open: impl Fn(Job) -> Option<Post>) -> Option<(Post, Order)> {
        let Self { seen, ship, .. } = self;
        let choices = seen
            .design(ship)
            .gunners
            .iter()
            .filter_map(|&gunner| Some((open(Job::Gunner(gunner))?, self.best_order(gunner)?)));
        let urgency = |(_, (worth, order)): &(Post, (f32, Order))| match *order {
            Order::Shoot(target)
                if seen.is_shielded(target) && seen.ship(target).shield <= 1 && !seen.house().overflow_carries =>
            {
                -worth
            }
            _ => *worth,
        };
        choices
            .take(8)
            .max_by(|one, other| urgency(one).total_cmp(&urgency(other)))
            .map(|(post, (_, order))| (post, order))
    }

    fn best_order(self, gunner: PersonId) -> Option<(f32, Order)> {
        let Self { seen, ship, tactic } = self;
        let mut best: Option<(f32, f32, Order)> = None;
        for target in seen.enemies(ship) {
            let (theirs, distance) = (seen.ship(target), seen.distance(ship, target));
            let shot = seen.shot_worth(ship, gunner, target, distance);
            let (worth, order) = match distance == 1 && tactic != Tactic::Flee && seen.may_board(ship, target).is_ok() {
                true if tactic == Tactic::Board && seen.boarding_prospect(ship, gunner, target).0 > 0.0 => {
                    (100.0, Order::Board(target))
                }
                true if self.boarding_worth(gunner, target) > shot => {
                    (self.boarding_worth(gunner, target), Order::Board(target))
                }
                _ => (shot, Order::Shoot(target)),
            };
            // A wreck would take our boarders with it, and is no prize.
            let is_fragile = !seen.is_shielded(target)
                && ((seen.design(target).structure - theirs.total_damage()) as f32 <= 3.0 * shot
                    || theirs.locations_down() >= 2);
            let spares = order == Order::Shoot(target)
                && is_fragile
                && (theirs.boarders > 0 || (tactic == Tactic::Board && self.can_catch(target)));
            let merit = worth / seen.staying_power(target).max(1) as f32;
            if worth > 0.0 && !spares && best.is_none_or(|(best, ..)| merit > best) {
                best = Some((merit, worth, order));
            }
        }
        best.map(|(_, worth, order)| (worth, order))
    }

    /// Whether there is still a fair hope of boarding this ship.
    fn can_catch(self, target: ShipId) -> bool {
        let Self { seen, ship, .. } = self;
        let can_board = seen
            .design(ship)
            .gunners
            .iter()
            .any(|&gunner| seen.is_aboard(ship, gunner) && seen.boarding_prospect(ship, gunner, target).0 > 0.0);
        can_board
            && !seen.ship(ship).effects.has(Effect::Lock)
            && (seen.speed(ship) > 0 || seen.distance(ship, target) == 1)
    }
}
