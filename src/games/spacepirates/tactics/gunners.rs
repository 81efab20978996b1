//! What scripted gunners do, and in which order.

use super::Captain;
use crate::engine::{PersonId, ShipId, Tactic};

use crate::games::spacepirates::order::{Job, Order, Post};

impl Captain<'_> {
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
            let distance = view.distance(ship, target);
            let shot =
                view.shot_worth(ship, gunner, target, distance, view.present_defence(target));
            let may_board =
                distance == 1 && tactic != Tactic::Flee && view.may_board(ship, target).is_ok();
            let (worth, order) =
                if may_board && tactic == Tactic::Board && self.would_cross(gunner, target) {
                    (
                        100.0 + view.crossing_chance(ship, gunner),
                        Order::Board(target),
                    )
                } else if may_board
                    && let worth = self.boarding_worth(gunner, target)
                    && worth > shot
                {
                    (worth, Order::Board(target))
                } else {
                    (shot, Order::Shoot(target))
                };
            let spares = order == Order::Shoot(target) && self.spares(target, shot);
            let merit = worth / view.damage_to_put_out(target).max(1) as f32;
            if worth > 0.0 && !spares && best.is_none_or(|(best, ..)| merit > best) {
                best = Some((merit, worth, order));
            }
        }
        best.map(|(_, worth, order)| (worth, order))
    }

    /// E-BRD-2: a wreck is no prize, and would take our boarders with it. Nor is a ship that drifts away crippled.
    fn spares(self, target: ShipId, shot: f32) -> bool {
        let Self { view, ship, tactic } = self;
        let theirs = view.ship(target);
        let is_fragile = !view.is_shielded(target)
            && ((view.design(target).structure - theirs.total_damage()) as f32 <= 3.0 * shot
                || theirs.locations_down() >= 2);
        let holds_ours = || {
            theirs.has_prisoners
                && view
                    .ship(ship)
                    .crew
                    .iter()
                    .any(|member| member.captor() == Some(target))
        };
        is_fragile
            && (theirs.boarders > 0
                || ((tactic == Tactic::Board || holds_ours()) && self.hopes_to_board(target)))
    }
}
