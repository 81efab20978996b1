//! A scripted crew's answers to questions that come up in the middle of an action.

use super::{Captain, load_to_shed_for_jump, load_to_shed_for_weapons};
use crate::engine::{MountId, ShipId, Sum, Tactic};
use crate::games::traveller::View;

use crate::games::traveller::order::{Job, Order, Post, Shot, Threat};

use crate::games::traveller::state::Systems;
use crate::games::traveller::systems;
use crate::games::traveller::weapon::WeaponSet;

/// The answer of a captain who is shown only what the side knows. An attack out of the dark cannot be weighed, and is met with everything.
#[inline(always)]
pub fn react(view: View, Post { ship, job }: Post, tactic: Tactic) -> Order {
    if view.state.tracks_contact() {
        react_by_what_is_known(view, ship, job, tactic)
    } else {
        Captain::new(view, ship, tactic).react(job)
    }
}

#[inline(never)]
fn react_by_what_is_known(view: View, ship: ShipId, job: Job, tactic: Tactic) -> Order {
    let known = view.as_seen_by(view.side(ship));
    let is_all_known = known.is_none();
    let known = view.with(known.as_ref());
    let salvo_as_known = |place: usize| {
        let salvo = &view.state.salvos[place];
        known
            .find_salvo(salvo.number)
            .filter(|_| view.knows(ship, salvo.launcher))
    };
    let as_known = |threat| match threat {
        Threat::Shot { from, .. } => view.knows(ship, from).then_some(threat),
        Threat::Salvo(place) => salvo_as_known(place).map(Threat::Salvo),
    };
    let job = match job {
        _ if is_all_known => Some(job),
        Job::Dodge(threat) => as_known(threat).map(Job::Dodge),
        Job::Sand {
            mount,
            threat,
            stage,
        } => as_known(threat).map(|threat| Job::Sand {
            mount,
            threat,
            stage,
        }),
        Job::PointDefence { mount, salvo } => {
            salvo_as_known(salvo).map(|salvo| Job::PointDefence { mount, salvo })
        }
        Job::Helm
        | Job::Emissions
        | Job::Mount(_)
        | Job::Action(_)
        | Job::Drones
        | Job::Surrender
        | Job::Hail(_)
        | Job::Tactics
        | Job::Software
        | Job::Routing
        | Job::ResistDocking(_)
        | Job::Screens { .. }
        | Job::Systems(_)
        | Job::SandBoarders { .. } => Some(job),
    };
    job.map_or(Order::React, |job| {
        Captain::new(known, ship, tactic).react(job)
    })
}

impl Captain<'_> {
    #[inline(always)]
    fn react(&self, job: Job) -> Order {
        let Self { view, ship, .. } = *self;
        let ours = self.ours;
        let yes = match job {
            Job::Software => return Order::Run(self.programs()),
            Job::Routing => return self.route(),
            Job::Systems(systems::Job::Burn) => return self.burn(),
            Job::Hail(hail) => return Order::Nerve(self.answer(hail)),
            Job::Tactics => ours.captain.is_some_and(|captain| {
                view.tactics_check::<Sum>(ship, captain).base_effect() + 7 > 0
            }),
            Job::Dodge(threat) => self.should_dodge(threat),
            Job::Sand { mount, threat, .. } => {
                let is_plentiful =
                    ours.mounts[mount].magazine.sand + ours.condition.stores.sand > 4;
                view.threat_worth(threat, 0) > if is_plentiful { 0.2 } else { 3.0 }
            }
            Job::PointDefence { mount, salvo } => self.should_defend(mount, salvo),
            Job::ResistDocking(_) => !(self.tactic == Tactic::Board && self.has_marines(ship)),
            Job::SandBoarders { mount, .. } => return self.canister_for_boarders(mount),
            Job::Screens {
                from,
                damage,
                traits,
            } => self.should_raise_screens(from, damage, traits),
            Job::Helm
            | Job::Mount(_)
            | Job::Action(_)
            | Job::Drones
            | Job::Surrender
            | Job::Systems(_)
            | Job::Emissions => false,
        };
        if yes { Order::React } else { Order::Pass }
    }

    fn is_worth_meeting(&self, threat: Threat) -> bool {
        matches!(threat, Threat::Salvo(place) if self.view.state.salvos[place].dice == 0)
            || self.view.threat_worth(threat, 0) > 0.0
    }

    /// Thrust is kept for the salvos still to land, and for the attacker's heavier mounts.
    #[inline(never)]
    fn should_dodge(&self, threat: Threat) -> bool {
        let view = self.view;
        if self.ours.dodge_dm(self.design) == 0 {
            return false;
        }
        let Threat::Shot { from, mount, shot } = threat else {
            return self.is_worth_meeting(threat);
        };

        let spare = self.ours.reserve() - self.salvos_to_come();
        if spare <= 0 {
            return false;
        }
        let worth = view.shot_worth(from, mount, shot, 0);
        let is_heavier = |&later: &MountId| {
            if view.design(from).mounts[later].racks != 0 {
                return false;
            }
            let by = view.usual_operator(from, later).filter(|_| {
                view.is_open(Post {
                    ship: from,
                    job: Job::Mount(later),
                })
            });
            let built = &view.design(from).mounts[later];
            let next = by
                .filter(|_| !built.weapons.is_empty())
                .map(|by| Shot::plain(shot.target, 0, by));
            next.and_then(|next| view.worth_if_legal(from, later, next))
                .is_some_and(|next| next > 1.5 * worth)
        };
        if worth <= 0.05 {
            return false;
        }
        let later = (mount.index() + 1..view.ship(from).mounts.len()).map(MountId::new);
        spare as usize > later.len() || later.filter(is_heavier).nth(spare as usize - 1).is_none()
    }

    /// Lasers that have yet to fire are used only if stopping missiles is worth more than their attack adds.
    /// A turret makes one attack, and a rack beside the lasers can still make it (T-PD-2).
    #[inline(never)]
    fn should_defend(&self, mount: MountId, salvo: usize) -> bool {
        let Self { view, ship, .. } = *self;
        let salvo = &view.state.salvos[salvo];
        let stopped = view
            .interception_check::<Sum>(ship, mount, salvo)
            .mean_intercepted(
                salvo.load.family(),
                salvo.missiles,
                view.house().pd_minimum_one,
            );
        // What a jumpbreaker or a shockwave does is not in Hull points.
        let worth = if salvo.dice == 0 {
            0.1 * view.design(salvo.target).hull as f32
        } else {
            view.salvo_worth(salvo, 0)
        };
        let saved = worth * stopped / salvo.missiles as f32;
        let built = &self.design.mounts[mount];
        let open = view.is_open(Post {
            ship,
            job: Job::Mount(mount),
        });
        let Some((foe, by)) = self
            .foe()
            .zip(view.usual_operator(ship, mount))
            .filter(|&(foe, _)| open && self.wants_to_hurt(foe))
        else {
            return saved > 0.0;
        };
        let attack_with = |weapons: WeaponSet| {
            let shot = Shot::plain(foe, weapons.trailing_zeros() as usize, by);
            view.worth_if_legal(ship, mount, shot).unwrap_or(0.0)
        };
        let can_launch = built.racks != 0
            && !self.is_saving_missiles(mount, foe)
            && !self.holds_missiles_from(foe);
        let instead = if can_launch {
            attack_with(built.racks)
        } else {
            0.0
        };
        saved > (attack_with(built.lasers) - instead).max(0.0)
    }

    /// Under free routing, load is shed just for the round that needs it.
    #[inline(never)]
    fn route(&self) -> Order {
        let Self { view, ship, .. } = *self;
        let off = self.ours.off;
        let jumping = self.wants_out() && self.could_jump() && self.is_time_to_jump(0);
        match if jumping {
            load_to_shed_for_jump(view, ship)
        } else {
            load_to_shed_for_weapons(view, ship)
        } {
            Some(load) => Order::Route(off.switched(load, false, self.design.thrust)),
            None if !jumping && self.can_restore_power() => Order::Route(Systems::default()),
            None => Order::Pass,
        }
    }
}
