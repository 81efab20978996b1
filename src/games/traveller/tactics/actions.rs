//! The order in which a scripted crew acts in the Actions Step.

use super::Captain;
use crate::engine::{NextOrder, PersonId, Tactic};
use crate::games::traveller::Traveller;
use crate::games::traveller::crew::Duty;
use crate::games::traveller::order::{Job, Order, Post};
use crate::games::traveller::systems;

/// Where to go on from after an order. Those who come before have nothing to do, and that order has not changed it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Task {
    #[default]
    First,
    /// The engineers were idle since the ship means to stay, and a lock may have changed that.
    SensorsIfStaying,
    Sensors,
    Marines,
}

impl Captain<'_> {
    /// Engineers go first, since a jump needs the plotter's action too.
    #[inline(never)]
    pub fn next_action(&self, task: &mut Task) -> NextOrder<Traveller> {
        let from = std::mem::take(task);
        if from == Task::First || (from == Task::SensorsIfStaying && self.wants_out()) {
            if let Some(next) = self.fill_post(Duty::Pilot) {
                return Some(next);
            }
            if let Some((engineer, post)) = self.holder(Duty::Engineer)
                && let Some(order) = self.engineer(engineer)
            {
                if matches!(order, Order::Jump { .. })
                    && let Some((post, call)) = self.decision_before_a_jump()
                {
                    return Some((post, Order::Nerve(call)));
                }
                return Some((post, order));
            }
        }
        if from <= Task::Sensors {
            let after_sensors = match self.notes.wants_out.get() {
                None => Task::Sensors,
                Some(false) => Task::SensorsIfStaying,
                Some(true) => Task::First,
            };
            if let Some((operator, post)) = self.holder(Duty::SensorOperator)
                && let Some(order) = self.sensor_operator(Some(operator))
            {
                if !self.ours.crew[operator].on_duty.has(Duty::Engineer) {
                    *task = after_sensors;
                }
                return Some((post, order));
            }
            if self.view.state.uses_high_guard()
                && let Some(post) = self.open(Job::Systems(systems::Job::Operator))
                && let Some(order) = self.sensor_operator(None)
            {
                return Some((post, order));
            }
            if self.is_about_to_jump()
                && let Some(next) = self.lend_a_hand_with_the_jump()
            {
                return Some(next);
            }
            if let Some((captain, post)) = self.holder(Duty::Captain)
                && self.should_lead(captain)
            {
                let duties = self.ours.crew[captain].on_duty;
                if !duties.has(Duty::Engineer) && !duties.has(Duty::SensorOperator) {
                    *task = Task::Marines;
                }
                return Some((post, Order::ImproveInitiative));
            }
        }
        self.next_chore()
    }

    /// Boarding, reloading, filling empty posts, and the repair drones.
    #[inline(always)]
    fn next_chore(&self) -> NextOrder<Traveller> {
        if self.view.state.any_close
            && let Some((leader, _)) = self.holder(Duty::Marine)
            && let Some(next) = self.send_marines(leader)
        {
            return Some(next);
        }
        if self.ours.has_stores() {
            if self.design.uses_high_guard()
                && let Some(next) = self.change_missiles()
            {
                return Some(next);
            }
            if let Some(next) = self.reload() {
                return Some(next);
            }
        }
        if let Some(next) = self.fill_post(Duty::Gunner) {
            return Some(next);
        }
        if let Some(next) = self.fill_post(Duty::Engineer) {
            return Some(next);
        }
        let post = self.open(Job::Drones)?;
        let (_, location) = self.best_repair(None, self.tactic == Tactic::Flee)?;
        let points = self.view.auto_repair_left(self.ship) - 1;
        Some((post, Order::Repair { location, points }))
    }

    /// The first holder of a duty who awaits an order. If that one has nothing to do, the others have nothing either.
    #[inline(always)]
    fn holder(&self, duty: Duty) -> Option<(PersonId, Post)> {
        for (person, member) in self.ours.on_duty(duty) {
            if member.awaits_order(self.view.round())
                && let Some(post) = self.if_free(Job::Action(person))
            {
                return Some((person, post));
            }
        }
        None
    }
}
