//! The rest of a scripted crew's Actions Step: sensors, captain, marines, reloading and filling empty posts.

use super::Captain;
use super::estimate::likelihood_of_winning;
use crate::engine::{PersonId, ShipId, Sum, Tactic};
use crate::traveller::band::Band;
use crate::traveller::crew::{Duties, Duty, Skill};
use crate::traveller::order::{Job, Order, Post};
use crate::traveller::purpose;
use crate::traveller::state::Berth;
use crate::traveller::weapon::Housing;

impl Captain<'_> {
    /// Engineers go first, since a jump needs the plotter's action too.
    pub fn next_action(self, open: impl Fn(Job) -> Option<Post> + Copy) -> Option<(Post, Order)> {
        let Self { seen, ship, .. } = self;
        let crew = &seen.ship(ship).crew;
        let on = |duty: Duty, decide: &dyn Fn(PersonId) -> Option<Order>| {
            // If one holder of a duty has nothing to do, the others have nothing either.
            let (person, post) = (0..crew.len())
                .filter(|&person| crew[person].on_duty.has(duty))
                .find_map(|person| Some((person, open(Job::Action(person))?)))?;
            Some((post, decide(person)?))
        };
        let drones = || {
            Some((
                open(Job::Drones)?,
                Order::Repair {
                    location: self.best_repair(None, self.tactic == Tactic::Flee)?.1,
                    points: seen.auto_repair_left(ship) - 1,
                },
            ))
        };
        self.fill_post(Duty::Pilot, open)
            .or_else(|| on(Duty::Engineer, &|person| self.engineer(person)))
            .or_else(|| on(Duty::SensorOperator, &|person| self.sensor_operator(person)))
            .or_else(|| on(Duty::Captain, &|person| self.lead(person)))
            .or_else(|| on(Duty::Marine, &|person| self.storm(person)))
            .or_else(|| self.reload(open))
            .or_else(|| [Duty::Gunner, Duty::Engineer].into_iter().find_map(|duty| self.fill_post(duty, open)))
            .or_else(drones)
    }

    /// Only when the Effect is likely to be for the better.
    fn lead(self, captain: PersonId) -> Option<Order> {
        let Self { seen, ship, .. } = self;
        let mean = seen.leadership_check::<Sum>(ship, captain).edge() + 7;
        let is_behind = || self.foe().is_some_and(|foe| seen.ship(foe).initiative >= seen.ship(ship).initiative);
        (mean >= 3 || (mean >= 0 && is_behind())).then_some(Order::ImproveInitiative)
    }

    /// Weighs, in Hull points, thinning a salvo, locking on, breaking a lock and jamming a call for help.
    fn sensor_operator(self, operator: PersonId) -> Option<Order> {
        let Self { seen, ship, .. } = self;
        seen.may_use_sensors(ship).ok()?;
        let mut best: Option<(f32, Order)> = None;
        let mut weigh = |worth: f32, order| {
            best = best.filter(|(best, _)| *best >= worth).or((worth > 0.0).then_some((worth, order)))
        };
        if seen.ship(ship).inbound > 0 {
            let check = seen.countermeasures_check::<Sum>(ship, operator);
            for salvo in
                seen.state.salvos.iter().filter(|salvo| salvo.target == ship && salvo.jammed_in != seen.round()).take(4)
            {
                // A salvo that is far off can wait for a quieter round.
                let urgency = if salvo.due() <= seen.round() + 1 { 0.6 } else { 0.3 };
                weigh(
                    check.mean_stopped(salvo.missiles) * seen.missile_worth(ship) * urgency,
                    Order::Countermeasures(salvo.number),
                );
            }
        }
        let Some(foe) = self.foe() else { return best.map(|(_, order)| order) };
        // A lock adds about a third to the damage, for the few rounds that it lasts.
        if seen.may_lock(ship, foe).is_ok() && self.wants_to_hurt(foe) {
            let locks = seen.sensor_check::<Sum>(purpose::LOCK, ship, Some(operator), Skill::Sensors).likelihood();
            weigh(locks * (0.1 + 0.6 * seen.firepower(ship, foe, seen.band(ship, foe))), Order::Lock(foe));
        }
        if let Some(holder) =
            std::iter::once(foe).chain(seen.enemies(ship).take(8)).find(|&enemy| seen.ship(enemy).locks.has(ship))
        {
            let breaks = likelihood_of_winning(&seen.warfare(ship, operator, holder, Skill::Sensors));
            weigh(breaks * 0.45 * seen.firepower(holder, ship, seen.band(ship, holder)), Order::BreakLock(holder));
        }
        if seen.state.sides[seen.side(foe)].called_in.is_none() || self.tactic == Tactic::Board {
            let caller = self
                .contacts()
                .find(|&enemy| seen.side(enemy) == seen.side(foe) && !seen.is_jammed(enemy))
                .unwrap_or(foe);
            if seen.may_aim_sensors(ship, caller).is_ok() && seen.ship(caller).jammed_until <= seen.round() {
                let is_urgent = seen.awaits_call(seen.side(foe));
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
        best.map(|(_, order)| order)
    }

    /// A boarder goes at any fair chance; a ship that means only to win goes when it is well ahead.
    fn storm(self, leader: PersonId) -> Option<Order> {
        let Self { seen, ship, tactic } = self;
        if !seen.state.any_close || tactic == Tactic::Flee {
            return None;
        }
        let marines = seen.free_marines(ship).count();
        let is_promising = |&target: &ShipId| {
            let [ours, theirs] = seen.boarding_checks::<Sum>(
                ship,
                target,
                marines + seen.boarders(ship, target),
                seen.opening_advantage(ship, target),
            );
            // Docking is tried first where sand would catch the party in the open, but not for ever.
            let faces_sand = !seen.are_docked(ship, target)
                && (0..seen.ship(target).mounts.len()).any(|mount| seen.ready_casters(target, mount) != 0);
            let can_wait = tactic == Tactic::Board
                && !seen.ship(target).now.jumping
                && seen.ship(ship).feed.thrust > seen.ship(target).feed.thrust
                && !seen.is_docked(target);
            ours.dms.0 - theirs.dms.0 >= if tactic == Tactic::Board { -3 } else { 4 } && !(faces_sand && can_wait)
        };
        let target = self.contacts().filter(|&enemy| seen.band(ship, enemy) == Band::Adjacent).find(is_promising)?;
        seen.may_board(ship, leader, target, marines).ok().map(|()| Order::Board { target, marines })
    }

    fn reload(self, open: impl Fn(Job) -> Option<Post>) -> Option<(Post, Order)> {
        let Self { seen, ship, .. } = self;
        let ours = seen.ship(ship);
        let dry = (0..ours.mounts.len())
            .filter(|&mount| ours.mounts[mount].attacked_in != seen.round() && seen.runs_dry(ship, mount));
        dry.into_iter().find_map(|mount| {
            let mut hands = ours.mounts[mount].gunner.map(usize::from).into_iter().chain(0..ours.crew.len());
            hands
                .find_map(|person| open(Job::Action(person)).filter(|_| seen.may_reload(ship, person, mount).is_ok()))
                .map(|post| (post, Order::Reload(mount)))
        })
    }

    /// Moves the best spare hand to an empty post. Anyone will do for the helm; other posts take only the idle.
    fn fill_post(self, duty: Duty, open: impl Fn(Job) -> Option<Post>) -> Option<(Post, Order)> {
        let Self { seen, ship, .. } = self;
        let (design, ours) = (seen.design(ship), seen.ship(ship));
        let is_filled = |berth: Berth| {
            ours.crew.iter().any(|hand| {
                hand.coming_berth().duties.has(duty)
                    && (duty != Duty::Gunner || hand.coming_berth().mount == berth.mount)
            })
        };
        let at = |mount: usize| Berth { duties: Duties::only(duty), mount: mount as u8 };
        let (berth, skill) = match duty {
            Duty::Pilot => {
                (Some(at(0)).filter(|_| ours.pilot.is_none() && design.thrust > 0)?, Skill::to_pilot(design.tons))
            }
            Duty::Engineer => {
                (Some(at(0)).filter(|_| ours.criticals_taken > 0 || self.tactic == Tactic::Flee)?, Skill::Power)
            }
            _ => {
                let is_empty = |&mount: &usize| {
                    ours.mounts[mount].gunner.is_none()
                        && ours.mounts[mount].working != 0
                        && design.mounts[mount].housing != Housing::Fixed
                };
                ((0..ours.mounts.len()).filter(is_empty).map(at).find(|&berth| !is_filled(berth))?, Skill::Gunner)
            }
        };
        if is_filled(berth) {
            return None;
        }
        let is_idle = |person: PersonId| {
            let (hand, spare) = (&ours.crew[person], ours.crew[person].on_duty.without(Duty::Captain));
            let has_no_gun =
                spare == Duties::only(Duty::Gunner) && ours.mounts[usize::from(hand.berth.mount)].working == 0;
            spare == Duties::NONE || has_no_gun || (spare == Duties::only(Duty::Marine) && self.tactic != Tactic::Board)
        };
        let new_berth = |person: PersonId| match ours.crew[person].berth {
            held if seen.house().multi_duty && duty != Duty::Gunner => {
                Berth { duties: ours.crew[person].on_duty.with(duty), ..held }
            }
            _ => berth,
        };
        let is_needed =
            duty == Duty::Pilot || (duty == Duty::Engineer && (seen.house().multi_duty || self.tactic == Tactic::Flee));
        let able = (0..ours.crew.len()).filter(|&person| {
            is_idle(person) || (is_needed && (seen.house().multi_duty || ours.pilot != Some(person)))
        });
        let willing = able.filter(|&person| {
            open(Job::Action(person)).is_some() && seen.may_reassign(ship, person, new_berth(person)).is_ok()
        });
        let person = willing.max_by_key(|&person| design.crew[person].level(skill) + 2 * i32::from(is_idle(person)))?;
        Some((open(Job::Action(person))?, Order::Reassign(new_berth(person))))
    }
}
