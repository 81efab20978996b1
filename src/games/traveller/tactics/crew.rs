//! The rest of a scripted crew's actions: leading, reloading and filling empty posts.

use super::Captain;
use crate::engine::{MountId, PersonId, Sum, Tactic};
use crate::games::traveller::band::Band;
use crate::games::traveller::crew::{Duties, Duty, Skill};
use crate::games::traveller::order::{Job, Order, Post};
use crate::games::traveller::state::Assignment;

/// More would hardly get a ship away any sooner.
const ENGINEERS_FOR_A_JUMP: usize = 4;

impl Captain<'_> {
    /// Only when the Effect is likely to be for the better, and may put the ship ahead of a foe that is near enough to matter.
    pub fn should_lead(&self, captain: PersonId) -> bool {
        let Self { view, ship, .. } = *self;
        let mean = view.leadership_check::<Sum>(ship, captain).base_effect() + 7;
        let may_get_ahead = || {
            self.foe().is_some_and(|foe| {
                let gap = view.ship(foe).initiative - self.ours.initiative;
                (0..=mean + 3).contains(&gap) && view.band(ship, foe) <= Band::Long
            })
        };
        mean >= 3 || (mean >= 0 && may_get_ahead())
    }

    #[inline(always)]
    pub fn is_about_to_jump(&self) -> bool {
        self.tactic == Tactic::Flee && self.rounds_until_safe_jump() <= 1 && self.could_jump()
    }

    /// For a ship that is about to jump. Shedding load and plotting can each fail, and under fire every round counts. Each more engineer is one more try a round.
    pub fn lend_a_hand_with_the_jump(&self) -> Option<(Post, Order)> {
        let Self { view, ship, .. } = *self;
        let ours = self.ours;
        if ours.now.jumping || view.is_docked(ship) {
            return None;
        }
        let engineers = ours
            .crew
            .iter()
            .filter(|member| member.able && member.coming_assignment().duties.has(Duty::Engineer));
        if engineers.count() >= ENGINEERS_FOR_A_JUMP {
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
        self.design
            .crew
            .iter_enumerated()
            .find_map(|(person, skilled)| {
                let will_do = skilled.level(Skill::JDrive) > 0
                    && can_be_spared(person)
                    && view.may_reassign(ship, person, engineer).is_ok();
                Some((
                    self.open(Job::Action(person)).filter(|_| will_do)?,
                    Order::Reassign(engineer),
                ))
            })
            .filter(|_| self.harm_while_running(2) >= 1.0)
    }

    pub fn reload(&self) -> Option<(Post, Order)> {
        let Self { view, ship, .. } = *self;
        let ours = self.ours;

        let mounts = ours.mounts.iter_enumerated().zip(&self.design.mounts);
        let mut empty = mounts.filter(|&((mount, state), built)| {
            state.attacked_in != view.round()
                && !built.magazines.is_empty()
                && view.needs_reload(ship, mount)
        });
        empty.find_map(|((mount, _), _)| {
            let mut members = ours.mounts[mount]
                .gunner
                .into_iter()
                .chain(ours.crew.indices());
            members
                .find_map(|person| {
                    self.open(Job::Action(person))
                        .filter(|_| view.may_reload(ship, person, mount).is_ok())
                })
                .map(|post| (post, Order::Reload(mount)))
        })
    }

    /// Moves the best spare person to an empty post. Anyone will do for the helm; other posts take only the idle.
    #[inline(always)]
    pub fn fill_post(&self, duty: Duty) -> Option<(Post, Order)> {
        let ours = self.ours;
        let mut mounts = ours.mounts.iter().zip(&self.design.mounts);
        let is_plainly_filled = (duty == Duty::Pilot && ours.pilot.is_some())
            || (duty == Duty::Gunner
                && mounts
                    .all(|(state, built)| state.gunner.is_some() || !built.housing.takes_gunner()))
            || (duty == Duty::Engineer
                && ours
                    .on_duty(duty)
                    .any(|(_, member)| member.assignment_next.is_none()));
        if is_plainly_filled {
            None
        } else {
            self.move_to_post(duty)
        }
    }

    #[inline(never)]
    fn move_to_post(&self, duty: Duty) -> Option<(Post, Order)> {
        let Self { view, ship, .. } = *self;
        let design = self.design;
        let ours = self.ours;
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
            self.open(Job::Action(person)).is_some()
                && view
                    .may_reassign(ship, person, new_assignment(person))
                    .is_ok()
        });
        let person = willing.max_by_key(|&person| {
            design.crew[person].level(skill) + 2 * i32::from(is_idle(person))
        })?;
        Some((
            self.open(Job::Action(person))?,
            Order::Reassign(new_assignment(person)),
        ))
    }
}
