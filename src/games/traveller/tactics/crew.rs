//! The rest of a scripted crew's Actions Step: sensors, captain, marines, reloading and filling empty posts.

use super::Captain;

use crate::engine::{MountId, PersonId, Sum, Tactic};

use crate::games::traveller::band::Band;
use crate::games::traveller::crew::{Duties, Duty, Skill};
use crate::games::traveller::odds::missile_damage;
use crate::games::traveller::order::{Job, Order, Post};

use crate::games::traveller::state::Assignment;
use crate::games::traveller::systems;

/// More would hardly get a ship away any sooner.
const ENGINEERS_FOR_A_JUMP: usize = 4;

impl Captain<'_> {
    /// Engineers go first, since a jump needs the plotter's action too.
    pub fn next_action(self, open: impl Fn(Job) -> Option<Post> + Copy) -> Option<(Post, Order)> {
        let Self { view, ship, .. } = self;
        let crew = &view.ship(ship).crew;
        // If one holder of a duty has nothing to do, the others have nothing either.
        let holder = |duty: Duty| {
            crew.indices()
                .filter(|&person| crew[person].on_duty.has(duty))
                .find_map(|person| Some((person, open(Job::Action(person))?)))
        };
        let on = |duty: Duty, decide: &dyn Fn(PersonId) -> Option<Order>| {
            let (person, post) = holder(duty)?;
            Some((post, decide(person)?))
        };
        let drones = || {
            Some((
                open(Job::Drones)?,
                Order::Repair {
                    location: self.best_repair(None, self.tactic == Tactic::Flee)?.1,
                    points: view.auto_repair_left(ship) - 1,
                },
            ))
        };
        self.fill_post(Duty::Pilot, open)
            .or_else(|| on(Duty::Engineer, &|person| self.engineer(person)))
            .or_else(|| {
                on(Duty::SensorOperator, &|person| {
                    self.sensor_operator(Some(person))
                })
            })
            .or_else(|| {
                Some((
                    open(Job::Systems(systems::Job::Operator))?,
                    self.sensor_operator(None)?,
                ))
            })
            .or_else(|| self.lend_a_hand_with_the_jump(open))
            .or_else(|| on(Duty::Captain, &|person| self.lead(person)))
            .or_else(|| self.send_marines(holder(Duty::Marine)?.0, open))
            .or_else(|| {
                view.design(ship)
                    .is_high_guard
                    .then(|| self.change_missiles(&open))?
            })
            .or_else(|| self.reload(open))
            .or_else(|| {
                [Duty::Gunner, Duty::Engineer]
                    .into_iter()
                    .find_map(|duty| self.fill_post(duty, open))
            })
            .or_else(drones)
    }

    /// Only when the Effect is likely to be for the better, and may put the ship ahead of a foe that is near enough to matter.
    fn lead(self, captain: PersonId) -> Option<Order> {
        let Self { view, ship, .. } = self;
        let mean = view.leadership_check::<Sum>(ship, captain).base_effect() + 7;
        let may_get_ahead = || {
            self.foe().is_some_and(|foe| {
                let gap = view.ship(foe).initiative - view.ship(ship).initiative;
                (0..=mean + 3).contains(&gap) && view.band(ship, foe) <= Band::Long
            })
        };
        (mean >= 3 || (mean >= 0 && may_get_ahead())).then_some(Order::ImproveInitiative)
    }

    pub fn is_about_to_jump(self) -> bool {
        self.tactic == Tactic::Flee && self.rounds_until_safe_jump() <= 1 && self.could_jump()
    }

    /// Shedding load and plotting can each fail, and under fire every round counts. Each more engineer is one more try a round.
    fn lend_a_hand_with_the_jump(
        self,
        open: impl Fn(Job) -> Option<Post>,
    ) -> Option<(Post, Order)> {
        let Self { view, ship, .. } = self;
        let ours = view.ship(ship);
        if !self.is_about_to_jump() || ours.now.jumping || view.is_docked(ship) {
            return None;
        }
        let engineers = ours
            .crew
            .iter()
            .filter(|member| member.able && member.coming_assignment().duties.has(Duty::Engineer));
        if engineers.count() >= ENGINEERS_FOR_A_JUMP || self.harm_while_running(2) < 1.0 {
            return None;
        }
        let engineer = Assignment {
            duties: Duties::only(Duty::Engineer),
            mount: MountId::default(),
        };
        let can_be_spared = |person: PersonId| {
            let member = &ours.crew[person];
            let duties = member.on_duty.without(Duty::Captain);
            let has_nothing_to_meet = || {
                ours.inbound + self.missiles_about_to_launch() == 0
                    && view.ready_casters(ship, member.assignment.mount) == 0
            };
            duties == Duties::NONE
                || (duties == Duties::only(Duty::Gunner) && has_nothing_to_meet())
        };
        view.design(ship)
            .crew
            .iter_enumerated()
            .find_map(|(person, skilled)| {
                let will_do = skilled.level(Skill::JDrive) > 0
                    && can_be_spared(person)
                    && view.may_reassign(ship, person, engineer).is_ok();
                Some((
                    open(Job::Action(person)).filter(|_| will_do)?,
                    Order::Reassign(engineer),
                ))
            })
    }

    /// Weighs, in Hull points, thinning a salvo, locking on, breaking a lock and jamming a call for help. `None` is a virtual operator.
    fn sensor_operator(self, operator: Option<PersonId>) -> Option<Order> {
        let Self { view, ship, .. } = self;
        view.may_use_sensors(ship)
            .ok()
            .filter(|()| !self.is_lying_low())?;
        let mut best: Option<(f32, Order)> = None;
        let mut weigh = |worth: f32, order| {
            best = best
                .filter(|(best, _)| *best >= worth)
                .or((worth > 0.0).then_some((worth, order)))
        };
        if view.ship(ship).inbound > 0 {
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
                    missile_damage(salvo.dice, view.ship(ship).condition.armour)
                } else {
                    view.each_missile(salvo)
                        .max(0.05 * view.design(ship).hull as f32)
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
            return best
                .map(|(_, order)| order)
                .or(self.is_hunted().then_some(Order::Search));
        };
        // A lock adds about a third to the damage, for the few rounds that it lasts.
        let fired_at = view.state.sides[view.side(ship)].fired_at;
        let target = fired_at
            .filter(|&target| self.tactic == Tactic::Board && self.is_reachable(target))
            .unwrap_or(foe);
        let may_lock = view.may_lock(ship, target).is_ok()
            && self.wants_to_hurt(target)
            && !self.is_harmless_to(target);
        let holder = std::iter::once(foe)
            .chain(view.enemies(ship).take(8))
            .find(|&enemy| view.ship(enemy).locks.has(ship));
        // With nothing to choose between, no odds are needed.
        let is_choice = view.ship(ship).inbound > 0 || (may_lock && holder.is_some());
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
        best.map(|(_, order)| order)
    }

    fn reload(self, open: impl Fn(Job) -> Option<Post>) -> Option<(Post, Order)> {
        let Self { view, ship, .. } = self;
        let ours = view.ship(ship);
        ours.holdings(None).next()?;
        let empty = ours.mounts.indices().filter(|&mount| {
            ours.mounts[mount].attacked_in != view.round() && view.needs_reload(ship, mount)
        });
        empty.into_iter().find_map(|mount| {
            let mut members = ours.mounts[mount]
                .gunner
                .into_iter()
                .chain(ours.crew.indices());
            members
                .find_map(|person| {
                    open(Job::Action(person))
                        .filter(|_| view.may_reload(ship, person, mount).is_ok())
                })
                .map(|post| (post, Order::Reload(mount)))
        })
    }

    /// Moves the best spare person to an empty post. Anyone will do for the helm; other posts take only the idle.
    #[inline(always)]
    fn fill_post(self, duty: Duty, open: impl Fn(Job) -> Option<Post>) -> Option<(Post, Order)> {
        let ours = self.view.ship(self.ship);
        let is_plainly_filled = (duty == Duty::Pilot && ours.pilot.is_some())
            || (duty == Duty::Gunner && ours.mounts.iter().all(|mount| mount.gunner.is_some()));
        if is_plainly_filled {
            None
        } else {
            self.move_to_post(duty, open)
        }
    }

    #[inline(never)]
    fn move_to_post(self, duty: Duty, open: impl Fn(Job) -> Option<Post>) -> Option<(Post, Order)> {
        let Self { view, ship, .. } = self;
        let design = view.design(ship);
        let ours = view.ship(ship);
        let is_filled = |assignment: Assignment| {
            ours.crew.iter().any(|member| {
                member.coming_assignment().duties.has(duty)
                    && (duty != Duty::Gunner
                        || member.coming_assignment().mount == assignment.mount)
            })
        };
        let at = |mount: MountId| Assignment {
            duties: Duties::only(duty),
            mount,
        };
        let (assignment, skill) = match duty {
            Duty::Pilot => (
                Some(at(MountId::default())).filter(|_| !ours.has_pilot() && design.thrust > 0)?,
                Skill::to_pilot(design.tons),
            ),
            Duty::Engineer => (
                Some(at(MountId::default()))
                    .filter(|_| ours.criticals_taken > 0 || self.tactic == Tactic::Flee)?,
                Skill::Power,
            ),
            Duty::Gunner if self.is_about_to_jump() => return None,
            Duty::Gunner => {
                let is_empty = |&mount: &MountId| {
                    view.usual_operator(ship, mount).is_none()
                        && ours.mounts[mount].working != 0
                        && design.mounts[mount].takes_gunner()
                };
                (
                    ours.mounts
                        .indices()
                        .filter(is_empty)
                        .map(at)
                        .find(|&assignment| !is_filled(assignment))?,
                    Skill::Gunner,
                )
            }
            Duty::Captain | Duty::SensorOperator | Duty::Marine | Duty::ScreenGunner => {
                return None;
            }
        };
        if is_filled(assignment) {
            return None;
        }
        let is_idle = |person: PersonId| {
            let member = &ours.crew[person];
            let spare = ours.crew[person].on_duty.without(Duty::Captain);
            let has_no_weapon = spare == Duties::only(Duty::Gunner)
                && ours.mounts[member.assignment.mount].working == 0;
            spare == Duties::NONE
                || has_no_weapon
                || (spare == Duties::only(Duty::Marine) && self.tactic != Tactic::Board)
        };
        let new_assignment = |person: PersonId| {
            if view.house().multi_duty && duty != Duty::Gunner {
                Assignment {
                    duties: ours.crew[person].on_duty.with(duty),
                    ..ours.crew[person].assignment
                }
            } else {
                assignment
            }
        };
        let is_needed = duty == Duty::Pilot
            || (duty == Duty::Engineer && (view.house().multi_duty || self.tactic == Tactic::Flee));
        let able = ours.crew.indices().filter(|&person| {
            is_idle(person)
                || (is_needed && (view.house().multi_duty || ours.pilot != Some(person)))
        });
        let willing = able.filter(|&person| {
            open(Job::Action(person)).is_some()
                && view
                    .may_reassign(ship, person, new_assignment(person))
                    .is_ok()
        });
        let person = willing.max_by_key(|&person| {
            design.crew[person].level(skill) + 2 * i32::from(is_idle(person))
        })?;
        Some((
            open(Job::Action(person))?,
            Order::Reassign(new_assignment(person)),
        ))
    }
}
