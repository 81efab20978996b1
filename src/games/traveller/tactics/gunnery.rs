//! What scripted gunners fire, and at whom.

use super::Captain;
use crate::engine::{MountId, ShipId, Sum, Tactic};
use crate::games::traveller::View;
use crate::games::traveller::band::Band;
use crate::games::traveller::order::{Job, Operator, Order, Post, Shot};
use crate::games::traveller::rules::Gun;
use crate::games::traveller::state::{MountState, Phase, Salvo};
use crate::games::traveller::weapon::WeaponKind;

/// Rounds for which missiles may be saved.
const PATIENCE: u16 = 8;

#[inline]
fn has_direct_fire(mount: &MountState, band: Band) -> bool {
    mount
        .plan
        .guns()
        .any(|gun| gun.kind.is_direct() && band <= gun.reach)
}

impl View<'_> {
    /// How many of a ship's mounts could fire directly from a band.
    pub fn direct_mounts(self, ship: ShipId, band: Band) -> i32 {
        let mounts = self.ship(ship).mounts.iter();
        mounts
            .filter(|mount| mount.powered && has_direct_fire(mount, band))
            .count() as i32
    }
}

impl Captain<'_> {
    /// `None` if the mount can do nothing, and a pass if it holds its fire on purpose.
    pub fn order_for_mount(self, mount: MountId) -> Option<Order> {
        let Self { view, ship, .. } = self;
        let mount_state = &view.ship(ship).mounts[mount];
        if !mount_state.powered {
            return None;
        }
        let by = self.operator_for(mount);
        let mut best: Option<(f32, usize, ShipId)> = None;
        let ready = mount_state.ready(view.round());
        for gun in mount_state.plan.guns() {
            let index = usize::from(gun.weapon);
            let is_rack = gun.kind == WeaponKind::Missile;
            if gun.firing & ready == 0
                || (is_rack
                    && !view.is_loaded(
                        ship,
                        mount,
                        &view.design(ship).mounts[mount].weapons[index],
                    ))
            {
                continue;
            }
            let Some((mut worth, target)) = self.aim(mount, gun, by) else {
                continue;
            };
            if is_rack
                && (self.is_saving_missiles(mount, target) || self.holds_missiles_from(target))
            {
                worth = 0.0;
            }
            if gun.kind == WeaponKind::Laser {
                worth -= self.point_defence_given_up(mount, 0);
            }
            if best.is_none_or(|(best, ..)| worth > best) {
                best = Some((worth, index, target));
            }
        }
        let (worth, weapon, target) = best?;
        Some(if worth > 0.0 {
            Order::Fire(self.refined(mount, Shot::plain(target, weapon, by)))
        } else {
            Order::Pass
        })
    }

    #[inline(always)]
    pub fn operator_for(self, mount: MountId) -> Operator {
        let Self { view, ship, .. } = self;
        let stand_in = || {
            if view.fire_control_left(ship) > 0 {
                Operator::FireControl
            } else {
                Operator::Pilot
            }
        };
        view.usual_operator(ship, mount).unwrap_or_else(stand_in)
    }

    /// The same shot with the Fire Control that unmanned mounts can spare, without a damaged weapon if that is better, and called if it should be.
    pub fn refined(self, mount: MountId, mut shot: Shot) -> Shot {
        let Self { view, ship, .. } = self;
        let (design, ours) = (view.design(ship), view.ship(ship));
        if !design.mounts[mount].weapons[usize::from(shot.weapon)]
            .kind
            .is_direct()
        {
            return shot;
        }
        let points = view.fire_control_left(ship);
        if points > 0 {
            let unmanned = ours.mounts.iter_enumerated().filter(|&(other, state)| {
                state.ordered_in != view.round()
                    && state.working & design.mounts[other].attackers != 0
                    && view.usual_operator(ship, other).is_none()
            });
            shot.points = points.saturating_sub(u8::try_from(unmanned.count()).unwrap_or(u8::MAX));
        }
        let spared = Shot {
            spare_impaired: true,
            ..shot
        };
        if ours.mounts[mount].impaired != 0
            && view.shot_worth(ship, mount, spared, 0) > view.shot_worth(ship, mount, shot, 0)
        {
            shot = spared;
        }
        self.called(mount, shot).unwrap_or(shot)
    }

    /// Whether the missiles in flight at a ship will wreck it.
    #[inline(always)]
    fn is_doomed(self, target: ShipId) -> bool {
        self.view.ship(target).inbound > 4 && self.will_salvos_wreck(target)
    }

    fn will_salvos_wreck(self, target: ShipId) -> bool {
        let view = self.view;
        let theirs = view.ship(target);
        let by_batteries = || {
            let last = view
                .state
                .salvos
                .iter()
                .rfind(|salvo| salvo.target == target);
            last.filter(|_| view.design(target).is_high_guard)
                .map_or(0.0, |salvo| view.stopped_by_batteries(salvo))
        };
        ((theirs.inbound - 4) as f32 - by_batteries()) * view.missile_worth(target) * 0.8
            > theirs.condition.hull as f32
    }

    /// An enemy that has broken off can wait while another still attacks.
    fn is_leaving_first(self, target: ShipId) -> bool {
        let has_broken_off = |ship| self.view.progress().nerves.of(ship).has_broken_off;
        has_broken_off(target)
            && self
                .contacts()
                .any(|other| self.view.tactic(other) != Tactic::Flee)
    }

    /// What becomes of a target's merit when it is doomed, or leaving.
    pub fn urgency_of(self, target: ShipId) -> f32 {
        if self.is_doomed(target) {
            0.01
        } else {
            self.urgency_of_sound(target)
        }
    }

    #[inline(always)]
    fn urgency_of_sound(self, target: ShipId) -> f32 {
        if self.is_leaving_first(target) {
            0.1
        } else {
            1.0
        }
    }

    /// The side's present target if it will do, which concentrates fire; otherwise the one that is soonest silenced.
    /// It comes with the shot's worth.
    fn aim(self, mount: MountId, gun: &Gun, by: Operator) -> Option<(f32, ShipId)> {
        let Self { view, ship, .. } = self;
        let is_in_reach = |target| view.band(ship, target) <= gun.reach;
        let judged = |target| Some((self.judged(mount, gun.weapon.into(), by, target)?, target));
        let side = &view.state.sides[view.side(ship)];
        let present = if gun.kind == WeaponKind::Missile {
            side.launched_at.or(side.fired_at)
        } else {
            side.fired_at
        };
        let present = present.filter(|&target| {
            self.is_reachable(target) && is_in_reach(target) && self.urgency_of(target) == 1.0
        });
        let at_present = present.and_then(judged);
        if at_present.is_some_and(|(worth, _)| worth > 1.0) {
            return at_present;
        }
        let merit = |(worth, target): (f32, ShipId)| {
            let theirs = view.ship(target);
            let armed = theirs
                .mounts
                .iter()
                .filter(|mount_state| mount_state.powered && mount_state.working != 0)
                .count() as f32;
            (worth / theirs.condition.hull as f32).min(1.0)
                * (0.2 + armed)
                * self.urgency_of_sound(target)
        };
        // In a fleet action a handful of sound targets is choice enough.
        let mut choice = 8;
        let mut is_any_doomed = false;
        let mut best: Option<(f32, ShipId)> = None;
        let mut best_merit: Option<f32> = None;
        for target in view.enemies(ship) {
            let next = if Some(target) == present {
                at_present
            } else if !is_in_reach(target) {
                None
            } else if self.is_doomed(target) {
                is_any_doomed = true;
                None
            } else {
                judged(target)
            };
            let Some(next) = next else {
                continue;
            };
            if let Some(so_far) = best {
                let next_merit = merit(next);
                if next_merit > *best_merit.get_or_insert_with(|| merit(so_far)) {
                    (best, best_merit) = (Some(next), Some(next_merit));
                }
            } else {
                best = Some(next);
            }
            choice -= 1;
            if choice == 0 {
                break;
            }
        }
        if best.is_some() || !is_any_doomed {
            return best;
        }
        view.enemies(ship)
            .filter(|&target| self.is_doomed(target))
            .find_map(judged)
    }

    /// A plain shot's worth, if it is legal, would do any harm and can be risked.
    #[inline(never)]
    fn judged(self, mount: MountId, weapon: usize, by: Operator, target: ShipId) -> Option<f32> {
        let Self { view, ship, .. } = self;
        let shot = Shot::plain(target, weapon, by);
        let worth = view
            .worth_if_legal(ship, mount, shot)
            .filter(|&worth| worth > 0.01)?;
        let damage = if self.prize() == Some(target) {
            view.shot_at_its_best(ship, mount, shot)
        } else {
            worth
        };
        self.may_risk(target, damage).then_some(worth)
    }

    /// A short supply of missiles is wasted on fresh point defence, so the guns go first while there is time.
    pub fn is_saving_missiles(self, mount: MountId, target: ShipId) -> bool {
        let Self { view, ship, tactic } = self;
        let ours = view.ship(ship);
        let theirs = view.ship(target);
        let is_sound = |ship| view.ship(ship).condition.hull * 5 > view.design(ship).hull * 3;
        let built = &view.design(ship).mounts[mount];
        let racks = built.racks.count_ones() as i32;
        let defenders = || {
            let mount_states = view.design(target).mounts.iter().zip(&theirs.mounts);
            mount_states
                .filter(|(built, mount_state)| {
                    mount_state.powered
                        && mount_state.gunner.is_some()
                        && built.lasers & mount_state.working != 0
                })
                .count()
        };
        let launchers = || {
            view.design(ship)
                .mounts
                .iter()
                .filter(|built| built.racks != 0)
                .count()
        };
        tactic != Tactic::Flee
            && tactic != Tactic::Board
            && view.round() <= PATIENCE
            && ours.mounts[mount].magazine.missiles + ours.condition.stores.missiles
                <= racks * i32::from(PATIENCE)
            && is_sound(ship)
            && is_sound(target)
            && view.progress().fighting().nth(2).is_none()
            && !matches!(view.tactic(target), Tactic::Flee | Tactic::Stand)
            && view.direct_mounts(ship, view.band(ship, target)) > 0
            && defenders() > launchers()
    }

    /// Missiles that the foe, yet to take its turn, can land on us at once.
    pub fn missiles_about_to_launch(self) -> i32 {
        let Self { view, ship, .. } = self;
        let Some(foe) = self
            .foe()
            .filter(|&foe| view.band(ship, foe).flight() == 0 && view.senses(foe, ship))
        else {
            return 0;
        };
        let their_target = view.state.sides[view.side(foe)].launched_at;
        let has_fired =
            view.state.phase == Phase::Attack && view.state.order[..view.state.turn].contains(&foe);
        if has_fired
            || their_target
                .is_some_and(|target| target != ship && view.progress().is_fighting(target))
        {
            return 0;
        }
        let mounts = view
            .design(foe)
            .mounts
            .iter_enumerated()
            .zip(&view.ship(foe).mounts);
        let missiles = mounts
            .filter(|((_, built), state)| state.powered && built.racks & state.working != 0)
            .map(|((mount, built), state)| {
                let rack = &built.weapons[built.racks.trailing_zeros() as usize];
                let held = rack.ammunition.map_or(0, |standard| {
                    view.ship(foe).held_like(Some(mount), standard)
                });
                ((built.racks & state.working).count_ones() as i32
                    * rack.rate
                    * view.craft_fighting(foe))
                .min(held)
            })
            .sum();
        let would_launch = || self.of(foe).may_risk(ship, 2.0 * view.missile_worth(ship));
        if missiles > 0 && would_launch() {
            missiles
        } else {
            0
        }
    }

    /// The damage that this turret's lasers would prevent if they were held back for a salvo (T-PD-2), beside so many
    /// others of its battery.
    pub fn point_defence_given_up(self, mount: MountId, beside: u8) -> f32 {
        let Self { view, ship, .. } = self;
        let due = view
            .state
            .salvos
            .iter()
            .filter(|salvo| salvo.target == ship && salvo.due() <= view.round());
        let coming = self.missiles_about_to_launch()
            + if view.ship(ship).inbound > 0 {
                due.map(|salvo| salvo.missiles).sum()
            } else {
                0
            };
        if coming == 0 || view.defence_lasers(ship, mount) == 0 {
            return 0.0;
        }
        let band = self.foe().map_or(Band::Distant, |foe| view.band(ship, foe));
        let is_held = |&other: &MountId| {
            let idle = !has_direct_fire(&view.ship(ship).mounts[other], band);
            !view.battery_of(ship, mount).any(|member| member == other)
                && view.defence_lasers(ship, other) != 0
                && (idle
                    || !view.is_open(Post {
                        ship,
                        job: Job::Mount(other),
                    }))
        };
        let stops = |turret: MountId, missiles: f32| {
            view.point_defence_check::<Sum>(ship, turret)
                .mean_stopped(missiles.ceil() as i32, view.house().pd_minimum_one)
                * missiles
                / missiles.ceil().max(1.0)
        };
        let mut coming = coming as f32;
        if view.design(ship).is_high_guard {
            let next = view.state.salvos.iter().find(|salvo| salvo.target == ship);
            coming = (coming
                - view.stopped_by_batteries(next.unwrap_or(&Salvo::empty(ship, ship, band))))
            .max(0.0);
        }
        let held = view
            .ship(ship)
            .mounts
            .indices()
            .filter(is_held)
            .chain(std::iter::repeat_n(mount, beside.into()));
        let left = held.fold(coming, |left, turret| left - stops(turret, left));
        // A small salvo often misses, so stopping its last missiles saves less.
        stops(mount, left) * view.missile_worth(ship) * (0.15 + 0.2 * left).min(0.9)
    }
}
