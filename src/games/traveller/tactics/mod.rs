//! Scripted captains. `docs/tactics.md` says how they decide. They reason from a ship's numbers, never from its name.

mod boarding;
mod contact;
mod craft;
mod crew;
mod danger;
mod engineer;
mod firepower;
mod gunnery;
mod heavy_gunnery;
mod heavy_worth;
mod helm;
mod nerve;
mod reactions;
mod software;
mod sortie;
#[cfg(test)]
mod tests;
mod worth;

pub use engineer::{load_to_shed_for_jump, load_to_shed_for_weapons};

use super::band::Band;
use super::location::Location;
use super::order::{Helm, Job, Order, Post, Shot};
use super::state::{Phase, State};
use super::{Traveller, View, offers};

use crate::engine::{ShipId, SideId, Tactic, Tactics};

/// Mean damage a round that is as good as none.
const HARMLESS: f32 = 0.05;

/// One ship, and what it is trying to do.
#[derive(Clone, Copy)]
struct Captain<'a> {
    view: View<'a>,
    ship: ShipId,
    tactic: Tactic,
}

impl Tactics for Traveller {
    #[inline(always)]
    fn command(
        view: View,
        ship: ShipId,
        tactic: Tactic,
        free: impl Fn(Post) -> bool + Copy,
    ) -> Option<(Post, Order)> {
        if tactic == Tactic::Stand {
            return if view.state.phase == Phase::Attack {
                stand(view, ship, free)
            } else {
                None
            };
        }
        scripted(
            view,
            ship,
            tactic,
            #[inline(always)]
            move |job| {
                let post = Post { ship, job };
                (view.is_open(post) && free(post)).then_some(post)
            },
        )
    }

    #[inline(always)]
    fn react(view: View, post: Post, tactic: Tactic) -> Order {
        if tactic == Tactic::Stand {
            Order::Pass
        } else {
            reactions::react(view, post, tactic)
        }
    }

    fn known_state(view: View, side: SideId) -> Option<State> {
        view.as_seen_by(side)
    }

    fn shortlist(view: View, post: Post) -> Vec<Order> {
        let known = view.as_seen_by(view.side(post.ship));
        let view = view.with(known.as_ref());
        let mut orders = offers::orders(view, post);
        let captain = Captain {
            view,
            ship: post.ship,
            tactic: view.tactic(post.ship),
        };
        // Changes of duty and far-off targets would use up the play-outs on orders that are almost never best.
        let near: Vec<ShipId> = captain
            .foe()
            .into_iter()
            .chain(view.enemies(post.ship).take(3))
            .collect();
        let thrust = view.ship(post.ship).power.thrust;
        orders.retain(|order| match *order {
            Order::Reassign(_)
            | Order::Swap(_)
            | Order::Nerve(_)
            | Order::Emit(_)
            | Order::CallForHelp
            | Order::Announce
            | Order::Search
            | Order::Scan(_) => false,
            Order::Helm(helm) => [0, thrust - 1, thrust].contains(&helm.movement.abs()),
            Order::Fire(shot) => near.contains(&shot.target),
            Order::SwitchOff(named) | Order::SwitchOn(named) => named != Default::default(),
            Order::Lock(target) | Order::Jam(target) => near.contains(&target),
            Order::Pass
            | Order::React
            | Order::Run(_)
            | Order::Route(_)
            | Order::ImproveInitiative
            | Order::Jump { .. }
            | Order::Overload(_)
            | Order::Repair { .. }
            | Order::Reload(_)
            | Order::ReloadWith(..)
            | Order::Cast(_)
            | Order::Systems(_)
            | Order::BreakLock(_)
            | Order::Countermeasures(_)
            | Order::Board { .. } => true,
        });
        // Only so many are tried, so each way of firing at the foe goes before any at another ship.
        orders.sort_by_key(
            |order| matches!(order, Order::Fire(shot) if Some(&shot.target) != near.first()),
        );
        let aided = orders.iter().filter_map(|order| {
            let Order::Helm(helm) = *order else {
                return None;
            };
            Some(Order::Helm(Helm {
                aid_gunners: true,
                ..helm
            }))
        });
        let aided: Vec<Order> = aided.collect();
        orders.extend(aided);
        orders
    }
}

/// The yardstick, fixed for good: each manned mount fires the first type that can, at the first enemy in reach.
#[inline(always)]
fn stand(view: View, ship: ShipId, free: impl Fn(Post) -> bool) -> Option<(Post, Order)> {
    if view.state.is_high_guard {
        return stand_with_any_weapon(view, ship, &free);
    }
    for mount in view.ship(ship).mounts.indices() {
        let post = Post {
            ship,
            job: Job::Mount(mount),
        };
        if let Some((.., shot)) = view.first_shot(ship, mount)
            && free(post)
        {
            return Some((post, Order::Fire(shot)));
        }
    }
    None
}

/// The same where High Guard is in play: a battery's mounts fire one by one, and a launcher takes the first type in its magazine.
#[inline(never)]
fn stand_with_any_weapon(
    view: View,
    ship: ShipId,
    free: &dyn Fn(Post) -> bool,
) -> Option<(Post, Order)> {
    view.design(ship)
        .mounts
        .iter_enumerated()
        .find_map(|(mount, built)| {
            let post = Post {
                ship,
                job: Job::Mount(mount),
            };
            let by = view
                .usual_operator(ship, mount)
                .filter(|_| view.is_open(post) && free(post))?;
            let mut shots = built.types().flat_map(|(weapon, _)| {
                view.enemies(ship)
                    .map(move |target| Shot::plain(target, weapon, by))
            });
            Some((
                post,
                Order::Fire(shots.find(|&shot| view.may_fire(ship, mount, shot).is_ok())?),
            ))
        })
}

/// A captain is shown only what the side knows, so no order can rest on anything else.
#[inline(never)]
fn scripted(
    view: View,
    ship: ShipId,
    tactic: Tactic,
    open: impl Fn(Job) -> Option<Post> + Copy,
) -> Option<(Post, Order)> {
    let known = view.as_seen_by(view.side(ship));
    let view = view.with(known.as_ref());
    Captain { view, ship, tactic }.command(open)
}

impl Captain<'_> {
    fn command(self, open: impl Fn(Job) -> Option<Post> + Copy) -> Option<(Post, Order)> {
        match self.view.state.phase {
            Phase::Manoeuvre => self
                .decision(open)
                .or_else(|| Some((open(Job::Emissions)?, self.order_for_emissions()?)))
                .or_else(|| {
                    self.view
                        .state
                        .is_high_guard
                        .then(|| self.order_for_systems(&open))?
                })
                .or_else(|| Some((open(Job::Helm)?, Order::Helm(self.steer()?)))),
            Phase::Attack if self.is_lying_low() => None,
            Phase::Attack if self.meets_high_guard() => self.next_heavy_attack(&open),
            Phase::Attack => {
                let (mounts, round) = (&self.view.ship(self.ship).mounts, self.view.round());
                let mut waiting = mounts
                    .indices()
                    .filter(|&mount| mounts[mount].ordered_in != round);
                waiting.find_map(|mount| {
                    Some((open(Job::Mount(mount))?, self.order_for_mount(mount)?))
                })
            }
            Phase::Actions => self.next_action(open),
            Phase::Opening | Phase::Upkeep | Phase::Ranges | Phase::End => None,
        }
    }

    /// Another ship's captain, as far as we know what it sees.
    fn of(self, ship: ShipId) -> Self {
        Self {
            ship,
            tactic: self.view.tactic(ship),
            ..self
        }
    }

    #[inline(always)]
    fn is_reachable(self, enemy: ShipId) -> bool {
        self.view.may_engage(self.ship, enemy).is_ok()
    }

    /// The enemy that manoeuvres are judged against: the prize, the side's target, or else the nearest.
    fn foe(self) -> Option<ShipId> {
        let Self { view, ship, tactic } = self;
        let chosen = match tactic {
            Tactic::Board => self.prize(),
            Tactic::Flee => None,
            Tactic::Fight | Tactic::Ace | Tactic::Stand => view.state.sides[view.side(ship)]
                .fired_at
                .filter(|&target| self.is_reachable(target)),
        };
        chosen.or_else(|| self.nearest_contact())
    }

    /// Of equals, the first listed.
    #[inline(never)]
    fn nearest_contact(self) -> Option<ShipId> {
        let Self { view, ship, .. } = self;
        let mut nearest = None;
        let mut least = i32::MAX;
        for enemy in view.enemies(ship) {
            let pair = view.state.pair(ship, enemy);
            // No progress within a band makes up for a whole band.
            let gap = ((pair.band as i32) << 16) - i32::from(pair.progress);
            if pair.contact && gap < least {
                (nearest, least) = (Some(enemy), gap);
            }
        }
        nearest
    }

    fn contacts(self) -> impl Iterator<Item = ShipId> + Clone {
        self.view
            .enemies(self.ship)
            .filter(move |&enemy| self.view.state.pair(self.ship, enemy).contact)
    }

    /// Its side's ships in the fight, itself among them.
    fn friends(self) -> impl Iterator<Item = ShipId> + Clone {
        let (progress, side) = (self.view.progress(), self.view.side(self.ship));
        let ships = self.view.setup.ships.iter().enumerate();
        ships
            .filter(move |&(other, entrant)| {
                entrant.side == side && progress.is_fighting(ShipId::new(other))
            })
            .map(|(other, _)| ShipId::new(other))
    }

    /// Whether it has nothing left to hurt this enemy with, short of a repair.
    fn is_harmless_to(self, foe: ShipId) -> bool {
        let Self { view, ship, tactic } = self;
        let can_be_mended = || {
            self.can_mend()
                && (view.ship(ship).power.short
                    || view.ship(ship).off.mounts != Default::default()
                    || view.may_repair(ship, Location::Weapon, 0).is_ok())
        };
        let drains_for_a_friend =
            || view.drain_power(ship, foe, Band::Short) > 0.0 && self.friends().nth(1).is_some();
        let has_means = view.can_hurt(ship, foe, HARMLESS)
            || drains_for_a_friend()
            || can_be_mended()
            || (tactic == Tactic::Board && self.side_could_take(foe))
            || self.has_craft_to_send()
            || self.has_craft_out();
        !has_means
    }

    fn wants_out(self) -> bool {
        let has_enemy = || self.view.enemies(self.ship).next().is_some();
        self.tactic == Tactic::Flee
            || self.is_out_of_means()
            || self.foe().map_or_else(has_enemy, |foe| {
                self.is_harmless_to(foe)
                    && self
                        .contacts()
                        .take(4)
                        .all(|enemy| self.is_harmless_to(enemy))
            })
    }
}
