//! Scripted captains. `docs/tactics.md` says how they decide. They reason from a ship's numbers, never from its name.

mod engineers;
mod estimate;
mod gunners;
mod pilot;

use super::design::Location;
use super::order::{Course, Job, Order, Post};
use super::state::Phase;
use super::{Seen, SpacePirates, offers, purpose};
use crate::engine::{ShipId, Tactic, Tactics};

/// One ship, and what it is trying to do.
#[derive(Clone, Copy)]
struct Captain<'a> {
    seen: Seen<'a>,
    ship: ShipId,
    tactic: Tactic,
}

impl Tactics for SpacePirates {
    #[inline(always)]
    fn command(seen: Seen, ship: ShipId, tactic: Tactic, free: impl Fn(Post) -> bool + Copy) -> Option<(Post, Order)> {
        match (tactic, seen.state.phase) {
            (Tactic::Stand, Phase::Turn) => stand(seen, ship, free),
            (Tactic::Stand, _) => None,
            _ => scripted(seen, ship, tactic, free),
        }
    }

    #[inline(always)]
    fn react(seen: Seen, Post { ship, job }: Post, tactic: Tactic) -> Order {
        match job {
            Job::Functionality { .. } if tactic == Tactic::Stand => {
                seen.ready_engineers(ship).next().map_or(Order::Pass, Order::Roll)
            }
            Job::Functionality { location, need } => Captain::of(seen, ship, tactic).functionality(location, need),
            // They are kept for the rolls that decide a battle.
            Job::PirateDice { person, purpose, pool }
                if tactic != Tactic::Stand && pool < 10 && purpose != purpose::INITIATIVE =>
            {
                let is_decisive = [purpose::JUMP, purpose::BOARDING, purpose::BOUT].contains(&purpose);
                Order::Spend(seen.ship(ship).crew[person].pirate_dice.min(if is_decisive { 2 } else { 1 }))
            }
            _ => Order::Pass,
        }
    }

    fn shortlist(seen: Seen, post: Post) -> Vec<Order> {
        let mut orders = offers::orders(seen, post);
        orders.retain(|order| !matches!(order, Order::Fly { course: Course::To(_), .. } | Order::Surrender));
        orders.truncate(8);
        if let (Job::Pilot, Some(foe)) = (post.job, Captain::of(seen, post.ship, Tactic::Fight).foe()) {
            let (now, speed) = (seen.distance(post.ship, foe), seen.speed(post.ship).min(6));
            let distances = (now - speed + 1).max(2)..now + speed;
            orders.extend(
                distances
                    .filter(|&distance| distance != now)
                    .map(|distance| Order::fly(Course::To(seen.hex_at(post.ship, foe, distance)))),
            );
            orders.push(Order::Fly { course: Course::Away, prepare: true, flight: true });
        }
        orders
    }
}

/// The yardstick, fixed for good: each manned weapon fires at the first enemy in reach.
#[inline(always)]
fn stand(seen: Seen, ship: ShipId, free: impl Fn(Post) -> bool) -> Option<(Post, Order)> {
    let (crew, round) = (&seen.ship(ship).crew, seen.round());
    for &gunner in &seen.design(ship).gunners {
        let post = Post { ship, job: Job::Gunner(gunner) };
        if crew[gunner].acted_in != round
            && seen.is_aboard(ship, gunner)
            && free(post)
            && let Ok(weapon) = seen.ready_weapon(ship, gunner)
            && let Some(target) =
                seen.enemies(ship).find(|&enemy| seen.distance(ship, enemy) <= seen.range(ship, weapon))
        {
            return Some((post, Order::Shoot(target)));
        }
    }
    None
}

#[inline(never)]
fn scripted(seen: Seen, ship: ShipId, tactic: Tactic, free: impl Fn(Post) -> bool + Copy) -> Option<(Post, Order)> {
    let (captain, open) = (Captain::of(seen, ship, tactic), move |job| {
        Some(Post { ship, job }).filter(|&post| seen.is_open(post) && free(post))
    });
    if seen.state.phase == Phase::Turn { captain.take_turn(open) } else { captain.end_phase(open) }
}

impl<'a> Captain<'a> {
    /// S-AI-3: a ship with no armed gunner left turns to flight, unless it can still board.
    fn of(seen: Seen<'a>, ship: ShipId, tactic: Tactic) -> Self {
        let design = seen.design(ship);
        let is_armed = |&gunner: &usize| {
            seen.is_aboard(ship, gunner) && (design.crew[gunner].weapon.is_some() || tactic == Tactic::Board)
        };
        let is_boarding = || seen.enemies(ship).any(|enemy| seen.ship(enemy).boarders > 0);
        let can_fight = (design.gunners.iter().any(is_armed) && !seen.are_weapons_lost(ship)) || is_boarding();
        Self { seen, ship, tactic: if can_fight { tactic } else { Tactic::Flee } }
    }

    /// The nearest enemy, or of those within a move's reach the most battered.
    fn foe(self) -> Option<ShipId> {
        let Self { seen, ship, .. } = self;
        let reach = seen.speed(ship) + 2;
        seen.enemies(ship).min_by_key(|&enemy| (seen.distance(ship, enemy).max(reach), seen.staying_power(enemy)))
    }

    fn take_turn(self, open: impl Fn(Job) -> Option<Post> + Copy) -> Option<(Post, Order)> {
        if let Some(post) = open(Job::Colours).filter(|_| self.is_helpless()) {
            return Some((post, Order::Surrender));
        }
        let plan = open(Job::Pilot).and_then(|post| Some((post, self.plan()?)));
        let flying = plan.map(|(post, plan)| (post, plan.order));
        match plan {
            Some((_, plan)) if !plan.shoots_first => flying,
            _ => self.next_gunner(open).or(flying),
        }
    }

    /// It cannot shoot, move or jump, and no engineer can change that.
    fn is_helpless(self) -> bool {
        let Self { seen, ship, tactic } = self;
        let cannot_shoot = || {
            seen.are_weapons_lost(ship) || seen.design(ship).gunners.iter().all(|&gunner| !seen.is_aboard(ship, gunner))
        };
        let cannot_move = || seen.design(ship).speed == 0 || seen.is_lost(ship, Location::Drive);
        tactic == Tactic::Flee
            && cannot_shoot()
            && cannot_move()
            && (seen.design(ship).ftl == 0 || seen.is_lost(ship, Location::Ftl))
    }
}
