//! The posts of a ship's systems: which are open, whether an order is legal, and which rule carries it out.

use super::{Craft, Job, Order as Own};
use crate::engine::{Host, ShipId, Verdict, possible_if};
use crate::games::traveller::design::Program;
use crate::games::traveller::extras::Lingering;
use crate::games::traveller::fittings::FacilityKind;
use crate::games::traveller::order::Order;
use crate::games::traveller::rules::{Done, Fight};
use crate::games::traveller::state::Phase;
use crate::games::traveller::{Traveller, View};
use crate::text::id;

impl View<'_> {
    /// The posts that a ship has in a Step, open or not.
    pub fn systems_posts(self) -> &'static [Job] {
        if self.state.uses_high_guard() {
            &[
                Job::Launch,
                Job::Recover,
                Job::Land,
                Job::Cover,
                Job::Operator,
            ]
        } else {
            &[]
        }
    }

    #[inline]
    pub fn is_systems_post_open(self, ship: ShipId, job: Job) -> bool {
        let ours = self.ship(ship);
        let is_due = |phase| {
            self.state.uses_high_guard()
                && self.state.phase == phase
                && ours.in_use().ordered_in[job] != self.round()
        };
        let is_carrier = self.state.carriers.has(ship);
        match job {
            Job::Burn => true,
            Job::Launch => is_due(Phase::Manoeuvre) && self.craft_to_launch(ship).next().is_some(),
            Job::Recover => {
                is_carrier
                    && is_due(Phase::Manoeuvre)
                    && self
                        .state
                        .craft
                        .members()
                        .any(|craft| self.could_recover(ship, craft))
            }
            Job::Land => {
                self.state.craft.has(ship)
                    && is_due(Phase::Manoeuvre)
                    && ours.has_pilot()
                    && self.decks_for(ship).next().is_some()
            }
            Job::Cover => {
                ours.running[Program::PointDefence] == 1
                    && is_due(Phase::Manoeuvre)
                    && self
                        .friends(ship)
                        .any(|ally| !self.covers(ship, ally) && self.can_cover(ship, ally))
            }
            Job::Operator => is_due(Phase::Actions) && ours.in_use().virtual_operator.is_some(),
        }
    }

    /// For any order but a pass.
    pub fn may_order_systems(self, ship: ShipId, job: Job, order: Order) -> Verdict {
        match (job, order) {
            (Job::Burn, Order::Systems(Own::Burn(points))) => possible_if(
                (1..=self.most_burn(ship)).contains(&points),
                id!("traveller-fittings-barred-burn"),
            ),
            (Job::Launch, Order::Systems(Own::Launch(craft, by))) => {
                self.may_transfer(ship, craft, by, true)
            }
            (Job::Recover, Order::Systems(Own::Recover(craft, by))) => {
                self.may_transfer(ship, craft, by, false)
            }
            (Job::Land, Order::Systems(Own::Land(carrier))) => {
                self.may_transfer(carrier, Craft::One(ship), FacilityKind::RecoveryDeck, false)
            }
            (Job::Cover, Order::Systems(Own::Cover(ally))) => possible_if(
                self.can_cover(ship, ally) && !self.covers(ship, ally),
                id!("traveller-fittings-barred-cover"),
            ),
            (Job::Operator, Order::Lock(target)) => self.may_lock(ship, target),
            (Job::Operator, Order::Jam(target)) => self.may_aim_sensors(ship, target),
            (Job::Operator, Order::BreakLock(holder)) => self.may_break_lock(ship, holder),
            (Job::Operator, Order::Search) => self.may_use_sensors(ship),
            (Job::Operator, Order::Scan(target)) => self.may_scan(ship, target),
            (Job::Operator, Order::Countermeasures(salvo)) => self.may_counter(ship, salvo),
            (
                Job::Burn | Job::Launch | Job::Recover | Job::Land | Job::Cover | Job::Operator,
                _,
            ) => possible_if(false, id!("traveller-rule-barred-wrong-post")),
        }
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// An order, or a pass, at a post of a Step.
    pub fn order_systems(&mut self, ship: ShipId, job: Job, order: Order) -> Done<H> {
        let round = self.round();
        self.ship(ship).in_use_mut().ordered_in[job] = round;
        if matches!(
            order,
            Order::Jam(_) | Order::BreakLock(_) | Order::Countermeasures(_)
        ) {
            self.linger(ship, Lingering::Warfare, 1);
        }
        match (job, order) {
            (Job::Launch, Order::Systems(Own::Launch(craft, by))) => self.order_transfers(
                ship,
                &self.view().ready_craft(ship, craft, by, true),
                by,
                true,
            )?,
            (Job::Recover, Order::Systems(Own::Recover(craft, by))) => self.order_transfers(
                ship,
                &self.view().ready_craft(ship, craft, by, false),
                by,
                false,
            )?,
            (Job::Land, Order::Systems(Own::Land(carrier))) => {
                self.order_transfers(carrier, &[ship], FacilityKind::RecoveryDeck, false)?
            }
            (Job::Cover, Order::Systems(Own::Cover(ally))) => self.cover(ship, ally),
            (Job::Operator, Order::Lock(target)) => self.lock(ship, None, target)?,
            (Job::Operator, Order::Jam(target)) => self.jam(ship, None, target)?,
            (Job::Operator, Order::BreakLock(holder)) => self.break_lock(ship, None, holder)?,
            (Job::Operator, Order::Search) => self.sweep(ship, None)?,
            (Job::Operator, Order::Scan(target)) => self.scan(ship, None, target)?,
            (Job::Operator, Order::Countermeasures(salvo)) => self.counter(ship, None, salvo)?,
            (
                Job::Burn | Job::Launch | Job::Recover | Job::Land | Job::Cover | Job::Operator,
                _,
            ) => {}
        }
        Ok(())
    }

    /// What follows the core rules' upkeep.
    pub fn upkeep_of_systems(&mut self) -> Done<H> {
        if self.state.tracks_craft() {
            self.begin_transfers();
        }
        for ship in self.setup.ships.indices() {
            if self.state.progress.is_fighting(ship) {
                self.set_systems(ship)?;
            }
        }
        self.empty_tubes()
    }

    /// One ship's part of it.
    pub(super) fn set_systems(&mut self, ship: ShipId) -> Done<H> {
        if !self.design(ship).uses_high_guard() && self.state.ships[ship].extras.is_none() {
            return Ok(());
        }
        self.fill_posts(ship);
        self.keep_cover(ship);
        self.choose_burn(ship)
    }

    pub(super) fn tell(&mut self, event: super::Event) {
        self.report(crate::games::traveller::event::Event::Systems(event));
    }
}
