//! Scripted engineers: who takes which hit, and what is restarted or kicked.

use super::Captain;
use crate::engine::{PersonId, Sum, Tactic};
use crate::games::spacepirates::design::Location;
use crate::games::spacepirates::glitch::{Effect, SLOTS};
use crate::games::spacepirates::odds::rounded::pass_chance;
use crate::games::spacepirates::order::{Job, Order, Post};
use crate::games::spacepirates::purpose;
use crate::games::spacepirates::rules::KICK_NEEDS;

impl Captain<'_> {
    /// How much it matters that a location works, when `down` others do not.
    fn importance(self, location: Location, down: usize) -> f32 {
        let fleeing = self.tactic == Tactic::Flee;
        let own = match location {
            Location::Weapons if !fleeing => 8.0,
            Location::Ftl if fleeing => 10.0,
            Location::Drive => 5.0,
            Location::LifeSupport => 3.0,
            Location::Hull | Location::Weapons => 2.0,
            Location::Ftl => 0.0,
        };
        // The third cripples the ship (S-OUT-2).
        own + [1.0, 2.5, 30.0][down.min(2)]
    }

    fn repair_chance(self, engineer: PersonId, need: i32) -> f32 {
        pass_chance(
            self.view
                .repair_pool::<Sum>(purpose::FUNCTIONALITY, self.ship, engineer)
                .size(),
            need,
        )
    }

    /// The weakest engineer who is likely enough; and nobody, if the last one is better kept for a restart or a later hit.
    #[inline(never)]
    pub fn functionality(self, location: Option<Location>, need: i32) -> Order {
        let Self { view, ship, .. } = self;
        let Some(best) = view.ready_engineers(ship).next() else {
            return Order::Pass;
        };
        let chance = self.repair_chance(best, need);
        let engineer = view
            .ready_engineers(ship)
            .filter(|&engineer| self.repair_chance(engineer, need) >= chance - 0.1)
            .last()
            .unwrap_or(best);
        let down = view.ship(ship).locations_down();
        let worth = chance * location.map_or(10.0, |location| self.importance(location, down));
        // A location that goes down now can still be tried at the end of the round, at the same odds.
        let is_last = view.ready_engineers(ship).nth(1).is_none();
        let acts_later = view.state.order[view.state.turn..].contains(&ship);
        let matters_at_once = match location {
            Some(Location::Weapons | Location::Drive | Location::LifeSupport) => acts_later,
            Some(Location::Ftl) => view.ship(ship).prepared > 0,
            Some(Location::Hull) => false,
            None => true,
        };
        let better_use = self.best_work(best).map_or(0.0, |(worth, _)| worth);
        let is_kept = is_last
            && !view.house().extra_hits_reuse
            && (!matters_at_once || worth < better_use.max(0.5));
        if chance == 0.0
            || (is_kept && location != Some(Location::Hull))
            || (is_kept && worth < better_use)
        {
            Order::Pass
        } else {
            Order::Roll(engineer)
        }
    }

    pub fn end_phase(self, open: impl Fn(Job) -> Option<Post>) -> Option<(Post, Order)> {
        self.view.ready_engineers(self.ship).find_map(|engineer| {
            Some((open(Job::Engineer(engineer))?, self.best_work(engineer)?.1))
        })
    }

    /// S-AI-4, weighed by what is at stake.
    fn best_work(self, engineer: PersonId) -> Option<(f32, Order)> {
        let Self { view, ship, .. } = self;
        let ours = view.ship(ship);
        let restarts = Location::ALL
            .into_iter()
            .filter(|&location| ours.is_down(location))
            .map(|location| {
                (
                    self.repair_chance(engineer, ours.damage[location])
                        * self.importance(location, ours.locations_down() - 1),
                    Order::Restart(location),
                )
            });
        let kicks = (0..SLOTS)
            .filter(|&slot| view.may_kick(ship, engineer, slot).is_ok())
            .map(|slot| {
                let harm: f32 = ours
                    .effects_of(view.design(ship), view.house(), slot)
                    .each()
                    .map(|effect| self.harm(effect))
                    .sum();
                (
                    pass_chance(
                        view.engineer_pool::<Sum>(purpose::KICK, ship, engineer)
                            .size(),
                        KICK_NEEDS,
                    ) * harm,
                    Order::Kick(slot),
                )
            });
        restarts
            .chain(kicks)
            .filter(|(worth, _)| *worth > 0.0)
            .max_by(|one, other| one.0.total_cmp(&other.0))
    }

    fn harm(self, effect: Effect) -> f32 {
        match effect {
            Effect::Flake => -1.0,
            Effect::Lurch => 0.0,
            Effect::Jam | Effect::Reboot => 9.0,
            Effect::NoJump if self.tactic == Tactic::Flee => 9.0,
            Effect::Lock | Effect::Stall if self.tactic == Tactic::Board => 9.0,
            Effect::All | Effect::Fault | Effect::Stall | Effect::Short | Effect::Blind => 3.5,
            Effect::Aim
            | Effect::Helm
            | Effect::Shame
            | Effect::Eng
            | Effect::Heat
            | Effect::Flicker => 2.0,
            Effect::Brawl
            | Effect::Slug
            | Effect::NoJump
            | Effect::Lag
            | Effect::Lock
            | Effect::Wild => 0.5,
        }
    }
}
