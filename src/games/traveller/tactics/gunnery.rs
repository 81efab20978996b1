//! What scripted gunners fire, and at whom.

use super::Captain;
use crate::engine::{MountId, ShipId, Sum, Tactic};

use crate::games::traveller::band::Band;
use crate::games::traveller::order::{Job, Operator, Order, Post, Shot};
use crate::games::traveller::rules::{Gun, linked};
use crate::games::traveller::state::{MountState, Phase, Salvo, Ship};
use crate::games::traveller::weapon::WeaponKind;

/// Rounds for which missiles may be saved.
const PATIENCE: u16 = 8;
/// The mean damage of a shot that is not worth firing.
const WORTHLESS: f32 = 0.01;

/// One gun of a mount, and who would fire it.
#[derive(Clone, Copy)]
struct Gunner<'a> {
    mount: MountId,
    state: &'a MountState,
    gun: &'a Gun,
    by: Operator,
}

#[inline(always)]
fn has_direct_fire(mount: &MountState, band: Band) -> bool {
    mount.plan.direct_reach.is_some_and(|reach| band <= reach)
}

impl Ship {
    /// How many of its mounts could fire directly from a band.
    #[inline]
    pub fn direct_mounts(&self, band: Band) -> i32 {
        let mut count = 0;
        for mount in &self.mounts {
            count += i32::from(mount.powered && has_direct_fire(mount, band));
        }
        count
    }
}

impl Captain<'_> {
    /// `None` if the mount can do nothing, and a pass if it holds its fire on purpose.
    #[inline(always)]
    pub fn order_for_mount(&self, mount: MountId) -> Option<Order> {
        let state = &self.ours.mounts[mount];
        if !state.powered {
            return None;
        }
        let by = match state.plan.operator {
            Some((by, _)) => by,
            None => self.operator_for(mount),
        };
        let mut best: Option<(f32, &Gun, ShipId)> = None;
        let ready = state.ready(self.view.round());
        for gun in state.plan.guns() {
            // Neither ship has High Guard's ammunition.
            if gun.firing & ready == 0 || !gun.is_loaded(state) {
                continue;
            }
            let Some((mut worth, target)) = self.choose_target(Gunner {
                mount,
                state,
                gun,
                by,
            }) else {
                continue;
            };
            if gun.kind == WeaponKind::Missile
                && (self.is_saving_missiles(mount, target) || self.holds_missiles_from(target))
            {
                worth = 0.0;
            }
            if gun.kind == WeaponKind::Laser && self.design.mounts[mount].lasers != 0 {
                worth -= self.point_defence_given_up(mount, 0);
            }
            if best.is_none_or(|(best, ..)| worth > best) {
                best = Some((worth, gun, target));
            }
        }
        let (worth, gun, target) = best?;
        let shot = Shot::plain(target, gun.weapon.into(), by);
        Some(if worth <= 0.0 {
            Order::Pass
        } else if gun.kind.is_direct() {
            Order::Fire(self.refined(mount, shot))
        } else {
            Order::Fire(shot)
        })
    }

    #[inline(never)]
    pub fn operator_for(&self, mount: MountId) -> Operator {
        let Self { view, ship, .. } = *self;
        let stand_in = || {
            if view.fire_control_left(ship) > 0 {
                Operator::FireControl
            } else {
                Operator::Pilot
            }
        };
        let usual = self.ours.mounts[mount].usual_operator(&self.design.mounts[mount], self.ours);
        usual.unwrap_or_else(stand_in)
    }

    /// The same direct fire with the Fire Control that unmanned mounts can spare, without a damaged weapon if that is better, and called if it should be.
    #[inline(always)]
    pub fn refined(&self, mount: MountId, mut shot: Shot) -> Shot {
        let Self {
            view,
            ship,
            ours,
            design,
            ..
        } = *self;
        let points = view.fire_control_left(ship);
        if points > 0 {
            let unmanned = ours
                .mounts
                .iter()
                .zip(&design.mounts)
                .filter(|(state, built)| {
                    state.usual_operator(built, ours).is_none()
                        && state.ordered_in != view.round()
                        && state.working & built.attackers != 0
                });
            shot.points = points.saturating_sub(u8::try_from(unmanned.count()).unwrap_or(u8::MAX));
        }
        if ours.mounts[mount].impaired != 0 {
            let spared = Shot {
                spare_impaired: true,
                ..shot
            };
            if view.shot_worth(ship, mount, spared, 0) > view.shot_worth(ship, mount, shot, 0) {
                shot = spared;
            }
        }
        if view.house().called_shots {
            shot = self.called(mount, shot).unwrap_or(shot);
        }
        shot
    }

    /// Whether the missiles in flight at a ship will wreck it.
    #[inline(always)]
    fn is_doomed(&self, target: ShipId) -> bool {
        self.view.ship(target).inbound > 4 && self.will_salvos_wreck(target)
    }

    #[inline(never)]
    fn will_salvos_wreck(&self, target: ShipId) -> bool {
        let view = self.view;
        let theirs = view.ship(target);
        let last = view.last_salvo_at(target);
        let by_batteries = last
            .filter(|_| view.design(target).uses_high_guard())
            .map_or(0.0, |salvo| view.stopped_by_batteries(salvo));
        ((theirs.inbound - 4) as f32 - by_batteries) * view.worth_of_one_like(last, target) * 0.8
            > theirs.condition.hull as f32
    }

    /// An enemy that has broken off can wait while another still attacks.
    #[inline(always)]
    fn is_leaving_first(&self, target: ShipId) -> bool {
        self.view.progress().nerves.of(target).has_broken_off
            && self.notes.has_enemy_staying.or(|| self.has_enemy_staying())
    }

    #[inline(never)]
    fn has_enemy_staying(&self) -> bool {
        self.contacts()
            .any(|other| self.view.tactic(other) != Tactic::Flee)
    }

    /// What becomes of a target's merit when it is doomed, or leaving.
    #[inline(always)]
    pub fn urgency_of(&self, target: ShipId) -> f32 {
        if self.is_doomed(target) {
            0.01
        } else {
            self.urgency_of_sound(target)
        }
    }

    #[inline(always)]
    fn urgency_of_sound(&self, target: ShipId) -> f32 {
        if self.is_leaving_first(target) {
            0.1
        } else {
            1.0
        }
    }

    /// The side's present target if it will do, which concentrates fire; otherwise the one that is soonest silenced.
    /// It comes with the shot's worth.
    #[inline(always)]
    fn choose_target(&self, gunner: Gunner) -> Option<(f32, ShipId)> {
        let Self { view, ship, .. } = *self;
        let side = self.side;
        let is_in_reach = |target| view.band(ship, target) <= gunner.gun.reach;
        if let Some(enemy) = side.line_up.lone_enemy {
            if !view.progress().is_fighting(enemy) || !is_in_reach(enemy) {
                return None;
            }
            return Some((self.judged(&gunner, enemy)?, enemy));
        }
        let present = if gunner.gun.kind == WeaponKind::Missile {
            side.launched_at.or(side.fired_at)
        } else {
            side.fired_at
        };
        let present = present.filter(|&target| {
            self.is_reachable(target) && is_in_reach(target) && self.urgency_of(target) == 1.0
        });
        let at_present = present.and_then(|target| self.judged(&gunner, target));
        match at_present.zip(present) {
            Some((worth, target)) if worth > 1.0 => Some((worth, target)),
            _ => self.best_target(&gunner, present, at_present),
        }
    }

    /// `at_present` is what the present target has been judged to be worth.
    #[inline(never)]
    fn best_target(
        &self,
        gunner: &Gunner,
        present: Option<ShipId>,
        at_present: Option<f32>,
    ) -> Option<(f32, ShipId)> {
        let Self { view, ship, .. } = *self;
        let is_in_reach = |target| view.band(ship, target) <= gunner.gun.reach;
        let judged = |target| Some((self.judged(gunner, target)?, target));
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
        for target in self.enemies() {
            let next = if Some(target) == present {
                at_present.zip(present)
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
        self.enemies()
            .filter(|&target| self.is_doomed(target))
            .find_map(judged)
    }

    /// A plain shot's worth against an enemy, if it is legal, would do any harm and can be risked.
    #[inline(never)]
    fn judged(
        &self,
        &Gunner {
            mount,
            state,
            gun,
            by,
        }: &Gunner,
        target: ShipId,
    ) -> Option<f32> {
        let Self { view, ship, .. } = *self;
        if !view.keeps_to_plan(state, by) {
            return self.judged_afresh(mount, Shot::plain(target, gun.weapon.into(), by));
        }
        if !self.may_risk_at_its_best(
            target,
            #[inline(always)]
            || gun.at_its_best(state, view.ship(target).condition.armour),
        ) {
            return None;
        }
        view.gun_worth_if_legal(ship, state, gun, target)
            .filter(|&worth| worth > WORTHLESS)
    }

    #[inline(never)]
    fn judged_afresh(&self, mount: MountId, shot: Shot) -> Option<f32> {
        let Self { view, ship, .. } = *self;
        let at_its_best = || view.shot_at_its_best(ship, mount, shot);
        view.worth_if_legal(ship, mount, shot).filter(|&worth| {
            worth > WORTHLESS && self.may_risk_at_its_best(shot.target, at_its_best)
        })
    }

    /// A short supply of missiles is wasted on fresh point defence, so the guns go first while there is time.
    #[inline(always)]
    pub fn is_saving_missiles(&self, mount: MountId, target: ShipId) -> bool {
        !matches!(self.tactic, Tactic::Flee | Tactic::Board)
            && self.view.round() <= PATIENCE
            && self.ours.mounts[mount].magazine.missiles + self.ours.condition.stores.missiles
                <= linked(self.design.mounts[mount].racks) as i32 * i32::from(PATIENCE)
            && self.can_wear_down_defences(target)
    }

    /// In a duel of sound ships, against more turrets than it has launchers.
    #[inline(never)]
    fn can_wear_down_defences(&self, target: ShipId) -> bool {
        let Self { view, ship, .. } = *self;
        let is_sound = |ship| view.ship(ship).condition.hull * 5 > view.design(ship).hull * 3;
        let mounts = view
            .design(target)
            .mounts
            .iter()
            .zip(&view.ship(target).mounts);
        let defenders = mounts.filter(|(built, state)| {
            state.powered && state.gunner.is_some() && built.lasers & state.working != 0
        });
        view.progress().fighting().nth(2).is_none()
            && is_sound(ship)
            && is_sound(target)
            && !matches!(view.tactic(target), Tactic::Flee | Tactic::Stand)
            && self.ours.direct_mounts(view.band(ship, target)) > 0
            && defenders.count() > self.design.digest.launchers
    }

    /// Missiles that the foe, yet to take its turn, can land on us at once.
    #[inline(always)]
    pub fn missiles_about_to_launch(&self) -> i32 {
        self.notes
            .missiles_about_to_launch
            .or(|| self.count_missiles_about_to_launch())
    }

    #[inline(never)]
    fn count_missiles_about_to_launch(&self) -> i32 {
        let Self { view, ship, .. } = *self;
        let Some(foe) = self.foe().filter(|&foe| {
            view.design(foe).digest.launchers > 0 && view.band(ship, foe).flight() == 0
        }) else {
            return 0;
        };
        let their_target = view.state.sides[view.side(foe)].launched_at;
        let has_fired =
            view.state.phase == Phase::Attack && view.state.order[..view.state.turn].contains(&foe);
        if has_fired
            || !view.senses(foe, ship)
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
                (linked(built.racks & state.working) as i32 * rack.rate * view.craft_fighting(foe))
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
    #[inline(always)]
    pub fn point_defence_given_up(&self, mount: MountId, beside: u8) -> f32 {
        match self.missiles_about_to_launch()
            + self.salvos_due().map(|salvo| salvo.missiles).sum::<i32>()
        {
            0 => 0.0,
            coming => self.point_defence_against(coming, mount, beside),
        }
    }

    /// The salvos in flight that land on it in this round.
    #[inline(always)]
    pub fn salvos_due(&self) -> impl Iterator<Item = &Salvo> {
        let (view, ship) = (self.view, self.ship);
        let flying = if self.ours.inbound > 0 {
            &view.state.salvos[..]
        } else {
            &[]
        };
        flying
            .iter()
            .filter(move |salvo| salvo.target == ship && salvo.due() <= view.round())
    }

    #[inline(never)]
    fn point_defence_against(&self, coming: i32, mount: MountId, beside: u8) -> f32 {
        let Self { view, ship, .. } = *self;
        if view.defence_lasers(ship, mount) == 0 {
            return 0.0;
        }
        let band = self.foe().map_or(Band::Distant, |foe| view.band(ship, foe));
        let is_held = |&other: &MountId| {
            let idle = !has_direct_fire(&self.ours.mounts[other], band);
            view.defence_lasers(ship, other) != 0
                && !view.battery_of(ship, mount).any(|member| member == other)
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
        if self.design.uses_high_guard() {
            let next = view.state.salvos.iter().find(|salvo| salvo.target == ship);
            coming = (coming
                - view.stopped_by_batteries(next.unwrap_or(&Salvo::empty(ship, ship, band))))
            .max(0.0);
        }
        let held = self
            .ours
            .mounts
            .indices()
            .filter(is_held)
            .chain(std::iter::repeat_n(mount, beside.into()));
        let left = held.fold(coming, |left, turret| left - stops(turret, left));
        // A small salvo often misses, so stopping its last missiles saves less.
        stops(mount, left) * view.missile_worth(ship) * (0.15 + 0.2 * left).min(0.9)
    }
}
