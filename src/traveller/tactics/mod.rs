//! Scripted captains. `docs/tactics.md` says how they decide. They reason from a ship's numbers, never from its name.

mod crew;
mod engineer;
mod estimate;
mod gunnery;
mod helm;
mod reflexes;

pub use engineer::{load_to_shed_for_jump, load_to_shed_for_weapons};

use super::band::Band;
use super::order::{Job, Order, Post, Shot};
use super::state::Phase;
use super::{Seen, Traveller, offers};
use crate::engine::{ShipId, Tactic, Tactics};

/// One ship, and what it is trying to do.
#[derive(Clone, Copy)]
struct Captain<'a> {
    seen: Seen<'a>,
    ship: ShipId,
    tactic: Tactic,
}

impl Tactics for Traveller {
    #[inline(always)]
    fn command(seen: Seen, ship: ShipId, tactic: Tactic, free: impl Fn(Post) -> bool + Copy) -> Option<(Post, Order)> {
        match (tactic, seen.state.phase) {
            (Tactic::Stand, Phase::Attack) => stand(seen, ship, free),
            (Tactic::Stand, _) => None,
            _ => Captain { seen, ship, tactic }
                .command(move |job| Some(Post { ship, job }).filter(|&post| seen.is_open(post) && free(post))),
        }
    }

    #[inline(always)]
    fn react(seen: Seen, post: Post, tactic: Tactic) -> Order {
        if tactic == Tactic::Stand { Order::Pass } else { Captain { seen, ship: post.ship, tactic }.react(post.job) }
    }

    fn shortlist(seen: Seen, post: Post) -> Vec<Order> {
        let mut orders = offers::orders(seen, post);
        let captain = Captain { seen, ship: post.ship, tactic: seen.tactic(post.ship) };
        // Changes of duty and far-off targets would use up the play-outs on orders that are almost never best.
        let near: Vec<ShipId> = captain.foe().into_iter().chain(seen.enemies(post.ship).take(3)).collect();
        let thrust = seen.ship(post.ship).feed.thrust;
        orders.retain(|order| match *order {
            Order::Reassign(_) | Order::Swap(_) | Order::Surrender => false,
            Order::Helm(helm) => [0, thrust - 1, thrust].contains(&helm.movement.abs()),
            Order::Fire(shot) => near.contains(&shot.target()),
            Order::Lock(target) | Order::Jam(target) => near.contains(&target),
            _ => true,
        });
        let aided = orders.iter().filter_map(|order| match *order {
            Order::Helm(helm) => Some(Order::Helm(super::order::Helm { aid_gunners: true, ..helm })),
            _ => None,
        });
        let aided: Vec<Order> = aided.collect();
        orders.extend(aided);
        orders
    }
}

/// The yardstick, fixed for good: each manned mount fires the first type that can, at the first enemy in reach.
#[inline(always)]
fn stand(seen: Seen, ship: ShipId, free: impl Fn(Post) -> bool) -> Option<(Post, Order)> {
    let (ours, round) = (seen.ship(ship), seen.round());
    for (mount, (gun, built)) in ours.mounts.iter().zip(&seen.design(ship).mounts).enumerate() {
        let post = Post { ship, job: Job::Mount(mount) };
        if gun.ordered_in == round || !gun.powered || !free(post) {
            continue;
        }
        let Some(by) = gun.usual_operator(built, ours) else { continue };
        let mut loaded = gun.ready(round) & !built.casters & !if gun.magazine.missiles == 0 { built.racks } else { 0 };
        for (index, (weapon, like)) in built.weapons.iter().zip(built.like).enumerate() {
            if loaded & like != 0 {
                // `find` would not be inlined here.
                for target in seen.enemies(ship) {
                    if seen.may_reach(ship, built.housing, weapon, target).is_ok() {
                        return Some((post, Order::Fire(Shot::plain(target, index, by))));
                    }
                }
            }
            loaded &= !like;
        }
    }
    None
}

impl Captain<'_> {
    #[inline(never)]
    fn command(self, open: impl Fn(Job) -> Option<Post> + Copy) -> Option<(Post, Order)> {
        match self.seen.state.phase {
            Phase::Manoeuvre => match open(Job::Colours) {
                Some(post) if self.is_helpless() && self.seen.verdict(post, Order::Surrender).is_ok() => {
                    Some((post, Order::Surrender))
                }
                _ => Some((open(Job::Helm)?, Order::Helm(self.steer()?))),
            },
            Phase::Attack => (0..self.seen.ship(self.ship).mounts.len())
                .find_map(|mount| Some((open(Job::Mount(mount))?, self.work_mount(mount)?))),
            _ => self.next_action(open),
        }
    }

    fn is_reachable(self, enemy: ShipId) -> bool {
        self.seen.may_engage(self.ship, enemy).is_ok()
    }

    /// The enemy that manoeuvres are judged against: the prize, the side's target, or else the nearest.
    fn foe(self) -> Option<ShipId> {
        let Self { seen, ship, tactic } = self;
        let chosen = match tactic {
            Tactic::Board => self.prize(),
            Tactic::Flee => None,
            _ => seen.state.sides[seen.side(ship)].fired_at.filter(|&target| self.is_reachable(target)),
        };
        chosen.or_else(|| {
            self.contacts().min_by_key(|&enemy| (seen.band(ship, enemy), -seen.state.pair(ship, enemy).progress))
        })
    }

    fn contacts(self) -> impl Iterator<Item = ShipId> {
        self.seen.enemies(self.ship).filter(move |&enemy| self.seen.state.pair(self.ship, enemy).contact)
    }

    /// What a boarder wants in one piece: the largest enemy.
    fn prize(self) -> Option<ShipId> {
        self.contacts().min_by_key(|&enemy| -self.seen.design(enemy).tons).filter(|_| self.tactic == Tactic::Board)
    }

    /// Whether it has nothing left to hurt this enemy with, short of a repair.
    fn is_toothless(self, foe: ShipId) -> bool {
        let ours = self.seen.ship(self.ship);
        self.seen.firepower(self.ship, foe, Band::Short) < 0.05
            && !(self.can_mend()
                && (ours.feed.short || self.seen.may_repair(self.ship, super::location::Location::Weapon, 0).is_ok()))
            && !(self.tactic == Tactic::Board && self.side_has_marines())
    }

    fn wants_out(self) -> bool {
        self.tactic == Tactic::Flee
            || self.foe().is_none_or(|foe| {
                self.is_toothless(foe) && self.contacts().take(4).all(|enemy| self.is_toothless(enemy))
            })
    }

    /// It can neither fight nor get away, and has nothing in hand that could change that.
    fn is_helpless(self) -> bool {
        let Self { seen, ship, .. } = self;
        if seen.ship(ship).criticals_taken == 0 && seen.round() < 3 {
            return false;
        }
        let Some(foe) = self.foe().filter(|&foe| self.is_toothless(foe)) else { return false };
        let thrust = if self.can_mend() && !seen.ship(ship).dry {
            seen.design(ship).thrust
        } else {
            seen.ship(ship).feed.thrust
        };
        let is_caught = thrust == 0
            || (thrust <= seen.ship(foe).feed.thrust && seen.firepower(foe, ship, seen.band(ship, foe)) > 1.0);
        let has_hope = seen.state.salvos.iter().any(|salvo| salvo.launcher == ship)
            || seen.state.boardings.iter().any(|party| party.from == ship);
        let has_friends = seen.progress().fighting().any(|other| other != ship && seen.side(other) == seen.side(ship));
        is_caught
            && !has_hope
            && !self.could_jump()
            && (!has_friends || seen.ship(ship).condition.hull * 2 < seen.design(ship).hull)
            && self.contacts().take(4).all(|enemy| self.is_toothless(enemy))
    }
}
