//! A ship's whole turn, order by order. A captain goes on from where it had got to, and comes to the very orders
//! that it would if it were asked afresh for each, as it is at the table.

use super::actions::Task;
use super::captain::Bearings;
use super::{Captain, stand};
use crate::engine::{FirstOrder, FreePosts, MountId, NextOrder, OrderTaker, Setup, ShipId, Tactic};
use crate::games::traveller::order::{Job, Order, Post};
use crate::games::traveller::rules::PlannedShot;
use crate::games::traveller::state::{Docking, Phase};
use crate::games::traveller::{Traveller, View};

pub fn first_order(
    view: View,
    ship: ShipId,
    tactic: Tactic,
    free: &dyn Fn(Post) -> bool,
) -> NextOrder<Traveller> {
    let mut first = FirstOrder::<Traveller> {
        state: view.state,
        free,
    };
    give_orders(view.setup, &mut first, view.state.phase, ship, tactic).err()
}

#[inline(always)]
pub fn give_orders<T: OrderTaker<Traveller, PlannedShot>>(
    setup: &Setup<Traveller>,
    taker: &mut T,
    step: Phase,
    ship: ShipId,
    mut tactic: Tactic,
) -> Result<(), T::Stop> {
    if tactic == Tactic::Stand
        && (step != Phase::Attack || stand::fire_as_planned(setup, taker, ship)?)
    {
        return Ok(());
    }
    let mut agenda = Agenda::default();
    loop {
        let view = View {
            setup,
            state: taker.state(),
        };
        let free = taker.free_posts();
        let next = if tactic == Tactic::Stand {
            stand::next_shot(view, ship, free)
        } else if view.state.tracks_contact() {
            order_by_what_is_known(view, ship, tactic, free)
        } else {
            agenda.go_on(
                step,
                Captain {
                    free,
                    ..Captain::new(view, ship, tactic)
                },
            )
        };
        let Some((post, order)) = &next else {
            return Ok(());
        };
        if !taker.take_order(post, order)? || agenda.is_done {
            return Ok(());
        }
        tactic = View {
            setup,
            state: taker.state(),
        }
        .tactic(ship);
    }
}

/// Where a captain has got to in a turn.
#[derive(Default)]
struct Agenda {
    /// Nothing can follow the order that has just been given.
    is_done: bool,
    bearings: Bearings,
    /// The ship that the last order fired at. If it is out, the bearings no longer hold.
    fired_at: Option<ShipId>,
    /// Against High Guard, the order in which the mounts are decided on.
    mounts: Vec<MountId>,
    task: Task,
}

impl Agenda {
    #[inline(always)]
    fn go_on(&mut self, step: Phase, mut captain: Captain) -> NextOrder<Traveller> {
        let view = captain.view;
        match step {
            Phase::Manoeuvre => self.manoeuvre(&captain),
            Phase::Attack => {
                if self
                    .fired_at
                    .is_some_and(|target| view.progress().is_fighting(target))
                {
                    captain.bearings = self.bearings.clone();
                }
                self.attack(&captain)
            }
            Phase::Actions => captain.next_action(&mut self.task),
            Phase::Opening | Phase::Upkeep | Phase::Ranges | Phase::End => None,
        }
    }

    #[inline(never)]
    fn manoeuvre(&mut self, captain: &Captain) -> NextOrder<Traveller> {
        if let Some((post, call)) = captain.decision() {
            return Some((post, Order::Nerve(call)));
        }
        if let Some(post) = captain.open(Job::Emissions)
            && let Some(order) = captain.order_for_emissions()
        {
            return Some((post, order));
        }
        if captain.view.state.uses_high_guard()
            && let Some(next) = captain.order_for_systems()
        {
            return Some(next);
        }
        let post = captain.open(Job::Helm)?;
        let helm = captain.steer()?;
        // Spent Thrust bears on a stealthed ship's emissions, and casting off on its craft.
        self.is_done = helm.docking != Docking::LetGo && !captain.design.is_stealthed();
        Some((post, Order::Helm(helm)))
    }

    #[inline(never)]
    fn attack(&mut self, captain: &Captain) -> NextOrder<Traveller> {
        if captain.is_lying_low() {
            return None;
        }
        let (post, order) = if captain.meets_high_guard() {
            if self.mounts.is_empty() {
                self.mounts = captain.mounts_by_urgency();
            }
            captain.next_heavy_attack(&self.mounts)?
        } else {
            let round = captain.view.round();
            let mounts = captain.ours.mounts.iter_enumerated();
            let mut waiting = mounts.filter(|(_, state)| state.ordered_in != round);
            let mut is_any_left_out = false;
            let next = loop {
                let (mount, _) = waiting.next()?;
                if let Some(post) = captain.if_free(Job::Mount(mount))
                    && let Some(order) = captain.order_for_mount(mount)
                {
                    break (post, order);
                }
                is_any_left_out = true;
            };
            // A mount that had nothing to fire at may have after this shot.
            self.is_done = !is_any_left_out && waiting.next().is_none();
            next
        };
        if let Order::Fire(shot) = order {
            self.fired_at = Some(shot.target);
        }
        self.bearings = captain.bearings.clone();
        Some((post, order))
    }
}

/// A captain is shown only what the side knows, so no order can rest on anything else. That can change with any order.
#[inline(never)]
fn order_by_what_is_known(
    view: View,
    ship: ShipId,
    tactic: Tactic,
    free: FreePosts<Traveller>,
) -> NextOrder<Traveller> {
    let known = view.as_seen_by(view.side(ship));
    let captain = Captain::new(view.with(known.as_ref()), ship, tactic);
    Agenda::default().go_on(view.state.phase, Captain { free, ..captain })
}
