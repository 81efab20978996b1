//! Scripted captains. `docs/tactics.md` says how they decide. They reason from a ship's numbers, never from its name.

mod boarding;
mod engineers;
mod estimates;
mod gunners;
mod pilot;
mod shortlist;
mod stand;
mod turn;
mod volley;
mod worth;

pub use turn::give_orders;

use super::order::{Job, Order, Post};

use super::{SpacePirates, View, purpose};
use crate::engine::nerve::{self, Morale};
use crate::engine::{PersonId, ShipId, Tactic, Tactics};

/// One ship, and what it is trying to do.
#[derive(Clone, Copy)]
struct Captain<'a> {
    view: View<'a>,
    ship: ShipId,
    tactic: Tactic,
}

impl Tactics for SpacePirates {
    fn command(
        view: View,
        ship: ShipId,
        tactic: Tactic,
        free: impl Fn(Post) -> bool + Copy,
    ) -> Option<(Post, Order)> {
        turn::first_order(view, ship, tactic, &free)
    }

    #[inline(always)]
    fn react(view: View, Post { ship, job }: Post, tactic: Tactic) -> Order {
        match job {
            Job::Functionality { .. } if tactic == Tactic::Stand => view
                .best_ready_engineer(ship)
                .map_or(Order::Pass, Order::Roll),
            Job::Functionality { location, need } => {
                Captain::of(view, ship, tactic).functionality(location, need)
            }
            Job::Hail(hail) => answer(view, hail, tactic),
            // They are kept for the rolls that decide a battle.
            Job::PirateDice {
                person,
                purpose,
                pool,
            } if tactic != Tactic::Stand && pool < 10 && purpose != purpose::INITIATIVE => {
                let is_decisive =
                    [purpose::JUMP, purpose::BOARDING, purpose::BOUT].contains(&purpose);
                Order::Spend(
                    view.ship(ship).crew[person]
                        .pirate_dice
                        .min(if is_decisive { 2 } else { 1 }),
                )
            }
            Job::PirateDice { .. }
            | Job::Pilot
            | Job::Gunner(_)
            | Job::Engineer(_)
            | Job::Surrender => Order::Pass,
        }
    }

    fn shortlist(view: View, post: Post) -> Vec<Order> {
        shortlist::shortlist(view, post)
    }
}

#[inline(never)]
fn answer(view: View, hail: nerve::Hail, tactic: Tactic) -> Order {
    Order::Nerve(nerve::answer(
        view,
        hail,
        &Captain::of(view, hail.to, tactic),
    ))
}

impl<'a> Captain<'a> {
    /// S-AI-3: a ship with no armed gunner left turns to flight, unless it can still board or never yields.
    fn of(view: View<'a>, ship: ShipId, tactic: Tactic) -> Self {
        let design = view.design(ship);
        let is_armed = |&gunner: &PersonId| {
            view.is_aboard(ship, gunner)
                && (design.crew[gunner].weapon.is_some() || tactic == Tactic::Board)
        };
        let is_boarding = || {
            view.enemies(ship)
                .any(|enemy| view.ship(enemy).boarders > 0)
        };
        let never_yields = || {
            view.setup.ships[ship].morale() == Morale::Fanatic
                || view.progress().nerves.of(ship).is_overruled
        };
        let can_fight = (design.gunners.iter().any(is_armed) && !view.are_weapons_lost(ship))
            || is_boarding()
            || view.is_in_a_deck_fight(ship)
            || never_yields()
            || (tactic != Tactic::Flee && Self { view, ship, tactic }.hopes_to_board_any());
        Self {
            view,
            ship,
            tactic: if can_fight { tactic } else { Tactic::Flee },
        }
    }

    /// The nearest enemy, or of those within a move's reach the most battered.
    fn foe(self) -> Option<ShipId> {
        let Self { view, ship, .. } = self;
        let reach = view.speed(ship) + 2;
        view.enemies(ship).min_by_key(|&enemy| {
            (
                view.distance(ship, enemy).max(reach),
                view.damage_to_put_out(enemy),
            )
        })
    }

    fn take_turn(self, open: impl Fn(Job) -> Option<Post> + Copy) -> Option<(Post, Order)> {
        let colours = open(Job::Surrender);
        if let Some(post) =
            colours.filter(|_| !self.has_begun_turn() && !self.view.is_in_a_deck_fight(self.ship))
            && let Some(call) = nerve::decide(self.view, self.ship, &self)
        {
            return Some((post, Order::Nerve(call)));
        }
        let plan = open(Job::Pilot).and_then(|post| Some((post, self.plan()?)));
        let flying = plan.map(|(post, plan)| (post, plan.order));
        if plan.is_some_and(|(_, plan)| !plan.shoots_first) {
            flying
        } else {
            let attack = self.next_gunner(open);
            let demand = colours.and_then(|post| Some((post, self.demand_before(attack?.1)?)));
            demand.or(attack).or(flying)
        }
    }

    fn has_begun_turn(self) -> bool {
        let Self { view, ship, .. } = self;
        let ours = view.ship(ship);
        ours.now.flown
            || view
                .design(ship)
                .gunners
                .iter()
                .any(|&gunner| ours.crew[gunner].acted_in == view.round())
    }
}
