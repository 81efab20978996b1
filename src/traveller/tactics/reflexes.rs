//! A scripted crew's answers to questions that come up in the middle of an action.

use super::{Captain, load_to_shed_for_jump, load_to_shed_for_weapons};
use crate::engine::{Sum, Tactic};
use crate::traveller::crew::{Characteristic, Skill};
use crate::traveller::design::Programs;
use crate::traveller::location::Location;
use crate::traveller::order::{Job, Order, Post, Shot, Threat};
use crate::traveller::purpose;
use crate::traveller::state::Systems;

impl Captain<'_> {
    #[inline(never)]
    pub fn react(self, job: Job) -> Order {
        let Self { seen, ship, .. } = self;
        let ours = seen.ship(ship);
        let yes = match job {
            Job::Software => return Order::Run(self.programs()),
            Job::Routing => return self.route(),
            Job::Tactics => ours.captain.is_some_and(|captain| {
                seen.skill_check::<Sum>(purpose::TACTICS, (ship, captain), Skill::Tactics, Characteristic::Int).edge()
                    + 7
                    > 0
            }),
            Job::Dodge(threat) => self.should_dodge(threat),
            Job::Sand { mount, threat } => {
                let is_plentiful = ours.mounts[usize::from(mount)].magazine.sand + ours.condition.stores.sand > 4;
                seen.threat_worth(threat, 0) > if is_plentiful { 0.2 } else { 3.0 }
            }
            Job::PointDefence { mount, salvo } => self.should_defend(mount, salvo),
            Job::ResistDocking(_) => !(self.tactic == Tactic::Board && self.has_marines(ship)),
            _ => true,
        };
        if yes { Order::React } else { Order::Pass }
    }

    /// Thrust is kept for the salvos still to land, and for the attacker's heavier mounts.
    fn should_dodge(self, threat: Threat) -> bool {
        let Self { seen, ship, .. } = self;
        if seen.dodge_dm(ship) == 0 {
            return false;
        }
        let Threat::Shot { from, mount, shot } = threat else { return seen.threat_worth(threat, 0) > 0.0 };
        let (from, worth) = (usize::from(from), seen.threat_worth(threat, 0));
        let is_heavier = |&later: &usize| {
            let by =
                seen.usual_operator(from, later).filter(|_| seen.is_open(Post { ship: from, job: Job::Mount(later) }));
            let built = &seen.design(from).mounts[later];
            let next = by
                .filter(|_| built.racks == 0 && !built.weapons.is_empty())
                .map(|by| Shot::plain(shot.target(), 0, by));
            next.is_some_and(|next| {
                seen.may_fire(from, later, next).is_ok() && seen.shot_worth(from, later, next, 0) > 1.5 * worth
            })
        };
        let spare = seen.reserve(ship) - self.salvos_to_come();
        let later = usize::from(mount) + 1..seen.ship(from).mounts.len();
        worth > 0.05 && spare > 0 && (spare as usize > later.len() || spare as usize > later.filter(is_heavier).count())
    }

    /// Lasers that have yet to fire are used only if stopping missiles is worth more than their attack.
    fn should_defend(self, mount: usize, salvo: usize) -> bool {
        let Self { seen, ship, .. } = self;
        let salvo = &seen.state.salvos[salvo];
        let saved = seen.salvo_worth(salvo, 0)
            * seen.point_defence_check::<Sum>(ship, mount).mean_stopped(salvo.missiles)
            / salvo.missiles as f32;
        let (built, open) = (&seen.design(ship).mounts[mount], seen.is_open(Post { ship, job: Job::Mount(mount) }));
        let attack =
            self.foe().zip(seen.usual_operator(ship, mount)).filter(|&(foe, _)| open && self.wants_to_hurt(foe));
        let attack = attack.map(|(foe, by)| Shot::plain(foe, built.lasers.trailing_zeros() as usize, by));
        saved
            > attack
                .filter(|&shot| seen.may_fire(ship, mount, shot).is_ok())
                .map_or(0.0, |shot| seen.shot_worth(ship, mount, shot, 0))
    }

    /// Jump Control first if a jump is near; then Evade, Fire Control and Auto-Repair, each as high as fits.
    fn programs(self) -> Programs {
        let Self { seen, ship, .. } = self;
        let (design, ours) = (seen.design(ship), seen.ship(ship));
        if seen.fits(ship, design.software) {
            return design.software;
        }
        let jumping = design.jump > 0
            && ours.feed.spare >= design.jump_draw()
            && self.wants_out()
            && self.could_jump()
            && self.is_time_to_jump(0);
        let needs_drones = ours.condition.felt[Location::PowerPlant] >= 2 || ours.condition.felt[Location::MDrive] >= 4;
        let owned = design.software.levels();
        let wishes = [
            (3, if jumping { design.jump_distance as u8 } else { 0 }),
            (2, if needs_drones { owned[2] } else { 0 }),
            (0, if ours.feed.thrust > 0 { owned[0] } else { 0 }),
            (1, owned[1]),
            (2, owned[2]),
            (3, owned[3]),
        ];
        let mut levels = [0; 4];
        for (program, wish) in wishes {
            while levels[program] < wish.min(owned[program]) {
                levels[program] += 1;
                if !seen.fits(ship, Programs::from_levels(levels)) {
                    levels[program] -= 1;
                    break;
                }
            }
        }
        Programs::from_levels(levels)
    }

    /// Under free routing, load is shed just for the round that needs it.
    fn route(self) -> Order {
        let Self { seen, ship, .. } = self;
        let (off, jumping) = (seen.ship(ship).off, self.wants_out() && self.could_jump() && self.is_time_to_jump(0));
        match if jumping { load_to_shed_for_jump(seen, ship) } else { load_to_shed_for_weapons(seen, ship) } {
            Some(load) => Order::Route(off.switched(load, false, seen.design(ship).thrust)),
            None if !jumping && self.can_restore_power() => Order::Route(Systems::default()),
            None => Order::Pass,
        }
    }
}
