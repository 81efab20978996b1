//! A scripted sensor operator.

use super::Captain;
use crate::engine::{PersonId, ShipId, Sum, Tactic};
use crate::games::traveller::crew::Skill;
use crate::games::traveller::odds::missile_damage;
use crate::games::traveller::order::Order;

impl Captain<'_> {
    /// Weighs, in Hull points, thinning a salvo, locking on, breaking a lock and jamming a call for help. `None` is a virtual operator.
    pub fn sensor_operator(&self, operator: Option<PersonId>) -> Option<Order> {
        let Self { view, ship, .. } = *self;
        view.may_use_sensors(ship)
            .ok()
            .filter(|()| !self.is_lying_low())?;
        let (mut best, mut most) = (None, 0.0);
        let mut weigh = |worth: f32, order| {
            if worth > most {
                (best, most) = (Some(order), worth);
            }
        };
        if self.ours.inbound > 0 {
            let check = view.countermeasures_check::<Sum>(ship, operator);
            for salvo in view
                .state
                .salvos
                .iter()
                .filter(|salvo| salvo.target == ship && salvo.jammed_in != view.round())
                .take(4)
            {
                // A salvo that is far off can wait for a quieter round.
                let urgency = if salvo.due() <= view.round() + 1 {
                    0.45
                } else {
                    0.2
                };
                let each = if salvo.load.is_core() {
                    missile_damage(salvo.dice, self.ours.condition.armour)
                } else {
                    view.each_missile(salvo).max(0.05 * self.design.hull as f32)
                };
                weigh(
                    check.mean_stopped(salvo.missiles, view.house().missile_minimum_one)
                        * each
                        * urgency,
                    Order::Countermeasures(salvo.number),
                );
            }
        }
        let Some(foe) = self.foe() else {
            return best.or(self.is_hunted().then_some(Order::Search));
        };
        // A lock adds about a third to the damage, for the few rounds that it lasts.
        let fired_at = self.side.fired_at;
        let target = fired_at
            .filter(|&target| self.tactic == Tactic::Board && self.is_reachable(target))
            .unwrap_or(foe);
        let may_lock = view.may_lock(ship, target).is_ok()
            && self.wants_to_hurt(target)
            && !self.is_harmless_to(target);
        let holds_lock = |&enemy: &ShipId| view.ship(enemy).locks.has(ship);
        let holder = Some(foe)
            .filter(holds_lock)
            .or_else(|| self.enemies().take(8).find(holds_lock));
        // With nothing to choose between, no odds are needed.
        let is_choice = self.ours.inbound > 0 || (may_lock && holder.is_some());
        if may_lock {
            let worth = || {
                let locks = view.lock_check::<Sum>(ship, operator, target).likelihood();
                locks * (0.1 + 0.6 * view.firepower(ship, target, view.band(ship, target)))
            };
            // It is of next to no use to a ship that is about to jump.
            let kept = if is_choice && self.is_about_to_jump() {
                0.05
            } else {
                1.0
            };
            weigh(
                if is_choice { kept * worth() } else { 1.0 },
                Order::Lock(target),
            );
        }
        if let Some(holder) = holder {
            let worth = || {
                let [ours, theirs] = view.warfare::<Sum>(ship, operator, holder, Skill::Sensors);
                ours.likelihood_of_beating(theirs)
                    * 0.45
                    * view.firepower(holder, ship, view.band(ship, holder))
            };
            weigh(
                if is_choice { worth() } else { 1.0 },
                Order::BreakLock(holder),
            );
        }
        if view.state.sides[view.side(foe)].called_in.is_none() || self.tactic == Tactic::Board {
            let caller = self
                .contacts()
                .find(|&enemy| view.side(enemy) == view.side(foe) && !view.is_jammed(enemy))
                .unwrap_or(foe);
            if view.may_aim_sensors(ship, caller).is_ok()
                && view.ship(caller).jammed_until <= view.round()
            {
                let is_urgent = view.awaits_call(view.side(foe));
                weigh(
                    if is_urgent {
                        100.0
                    } else if self.tactic == Tactic::Board {
                        0.01
                    } else {
                        0.0
                    },
                    Order::Jam(caller),
                );
            }
        }
        best
    }
}
