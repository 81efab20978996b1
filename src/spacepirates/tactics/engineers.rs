//! Scripted engineers: who takes which hit, and what is restarted or kicked.

use super::Captain;
use super::estimate::likelihood;
use crate::engine::{PersonId, Sum, Tactic};
use crate::spacepirates::design::Location;
use crate::spacepirates::glitch::{Effect, SLOTS};
use crate::spacepirates::order::{Job, Order, Post};
use crate::spacepirates::purpose;
use crate::spacepirates::rules::KICK_NEEDS;

impl Captain<'_> {
    /// How much it matters that a location works, when `down` others do not.
    fn stake(self, location: Location, down: usize) -> f32 {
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

    fn mends(self, engineer: PersonId, need: i32) -> f32 {
        likelihood(self.seen.repair_pool::<Sum>(purpose::FUNCTIONALITY, self.ship, engineer).size(), need)
    }

    /// The weakest engineer who is likely enough; and nobody, if the last one is better kept for a restart or a later hit.
    #[inline(never)]
    pub fn functionality(self, location: Option<Location>, need: i32) -> Order {
        let Self { seen, ship, .. } = self;
        let Some(best) = seen.ready_engineers(ship).next() else { return Order::Pass };
        let chance = self.mends(best, need);
        let engineer = seen
            .ready_engineers(ship)
            .filter(|&engineer| self.mends(engineer, need) >= chance - 0.1)
            .last()
            .unwrap_or(best);
        let down = seen.ship(ship).locations_down();
        let worth = chance * location.map_or(10.0, |location| self.stake(location, down));
        // A location that goes down now can still be tried at the end of the round, at the same odds.
        let is_last = seen.ready_engineers(ship).nth(1).is_none();
        let acts_later = seen.state.order[seen.state.turn..].contains(&ship);
        let matters_at_once = match location {
            Some(Location::Weapons | Location::Drive | Location::LifeSupport) => acts_later,
            Some(Location::Ftl) => seen.ship(ship).prepared > 0,
            Some(Location::Hull) => false,
            None => true,
        };
        let better_use = self.best_work(best).map_or(0.0, |(worth, _)| worth);
        let is_kept = is_last && !seen.house().extra_hits_reuse && (!matters_at_once || worth < better_use.max(0.5));
        if chance == 0.0 || (is_kept && location != Some(Location::Hull)) || (is_kept && worth < better_use) {
            Order::Pass
        } else {
            Order::Roll(engineer)
        }
    }

    pub fn end_phase(self, open: impl Fn(Job) -> Option<Post>) -> Option<(Post, Order)> {
        self.seen
            .ready_engineers(self.ship)
            .find_map(|engineer| Some((open(Job::Engineer(engineer))?, self.best_work(engineer)?.1)))
    }

    /// S-AI-4, weighed by what is at stake.
    fn best_work(self, engineer: PersonId) -> Option<(f32, Order)> {
        let Self { seen, ship, .. } = self;
        let ours = seen.ship(ship);
        let restarts = Location::ALL.into_iter().filter(|&location| ours.is_down(location)).map(|location| {
            (
                self.mends(engineer, ours.damage[location as usize]) * self.stake(location, ours.locations_down() - 1),
                Order::Restart(location),
            )
        });
        let kicks = (0..SLOTS).filter(|&slot| seen.may_kick(ship, engineer, slot).is_ok()).map(|slot| {
            let harm: f32 =
                ours.effects_of(seen.design(ship), seen.house(), slot).each().map(|effect| self.harm(effect)).sum();
            (
                likelihood(seen.tinkering_pool::<Sum>(purpose::KICK, ship, engineer).size(), KICK_NEEDS) * harm,
                Order::Kick(slot),
            )
        });
        restarts.chain(kicks).filter(|(worth, _)| *worth > 0.0).max_by(|one, other| one.0.total_cmp(&other.0))
    }

    fn harm(self, effect: Effect) -> f32 {
        match (effect, self.tactic) {
            (Effect::Flake, _) => -1.0,
            (Effect::Lurch, _) => 0.0,
            (Effect::Jam | Effect::Reboot, _)
            | (Effect::NoJump, Tactic::Flee)
            | (Effect::Lock | Effect::Stall, Tactic::Board) => 9.0,
            (Effect::All | Effect::Fault | Effect::Stall | Effect::Short | Effect::Blind, _) => 3.5,
            (Effect::Aim | Effect::Helm | Effect::Shame | Effect::Eng | Effect::Heat | Effect::Flicker, _) => 2.0,
            _ => 0.5,
        }
    }
}
