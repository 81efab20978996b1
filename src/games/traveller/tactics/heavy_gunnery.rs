//! What scripted gunners do with High Guard's weapons and ammunition, and against ships that have its defences.

use std::cmp::Reverse;

use super::Captain;
use crate::engine::{MountId, ShipId, Sum, Tactic};
use crate::games::traveller::order::{Job, Order, Post, Shot, Volley};
use crate::games::traveller::state::Salvo;
use crate::games::traveller::traits::Trait;
use crate::games::traveller::weapon::WeaponKind;

/// Fire is concentrated unless another target is this much better.
const STAYING_ON_TARGET: f32 = 1.5;
/// In a fleet action a handful of targets is choice enough.
const MOST_TARGETS: usize = 8;
/// Keeping a ship from its jump is worth this share of its Hull.
const A_JUMP_FOILED: f32 = 0.5;
/// About the Armour that sand adds against one laser, on average (T-SAND-2).
const SAND_A_LASER: f32 = 3.0;

/// One way in which a mount could fire, with what has been found out about it that holds for any target.
struct Way {
    shot: Shot,
    is_legal: Option<bool>,
    salvo: Option<Salvo>,
}

#[derive(Clone, Copy)]
struct Choice {
    shot: Shot,
    /// In Hull points.
    worth: f32,
}

impl Captain<'_> {
    /// Whether it has anything of High Guard, or knows an enemy that has.
    #[inline(always)]
    pub fn meets_high_guard(&self) -> bool {
        self.view.state.uses_high_guard() && self.has_or_faces_high_guard()
    }

    fn has_or_faces_high_guard(&self) -> bool {
        let is_high_guard = |enemy| self.view.design(enemy).is_high_guard;
        self.design.is_high_guard || self.contacts().any(is_high_guard)
    }

    /// First what prepares the way for the rest, then the heaviest, which gets the Fire Control points.
    #[inline(never)]
    pub fn mounts_by_urgency(&self) -> Vec<MountId> {
        let Self {
            view, ship, tactic, ..
        } = *self;
        let armed = self
            .design
            .mounts
            .iter_enumerated()
            .filter(|(_, built)| built.attackers | built.casters != 0);
        let mut mounts: Vec<MountId> = armed.map(|(mount, _)| mount).collect();
        mounts.sort_by_cached_key(|&mount| {
            let drains = self.design.digest.has_ion
                && self.design.mounts[mount]
                    .weapons
                    .iter()
                    .any(|weapon| weapon.traits.has(Trait::Ion));
            let mut held = self
                .ours
                .special_holdings(Some(mount))
                .map(|(load, _)| self.design.ordnance(load).traits);
            let prepares = (drains && tactic == Tactic::Board)
                || held.any(|traits| traits.has(Trait::Sandcutter));
            Reverse((prepares, view.weight_of_mount(ship, mount)))
        });
        mounts
    }

    /// The order of the first of these mounts that has one.
    #[inline(never)]
    pub fn next_heavy_attack(&self, mounts: &[MountId]) -> Option<(Post, Order)> {
        let mut powered = mounts
            .iter()
            .filter(|&&mount| self.ours.mounts[mount].powered);
        powered.find_map(|&mount| {
            Some((
                self.open(Job::Mount(mount))?,
                self.order_for_heavy_mount(mount)?,
            ))
        })
    }

    fn order_for_heavy_mount(&self, mount: MountId) -> Option<Order> {
        let Self { view, ship, .. } = *self;
        let built = &self.design.mounts[mount];
        let mut ways = self.ways_to_fire(mount);
        let side = &view.state.sides[view.side(ship)];
        let present = if built.racks != 0 {
            side.launched_at.or(side.fired_at)
        } else {
            side.fired_at
        };
        let others = self
            .contacts()
            .filter(|&enemy| Some(enemy) != present)
            .take(MOST_TARGETS);
        let targets = present
            .filter(|&target| self.is_reachable(target))
            .into_iter()
            .chain(others);
        let judged = targets.filter_map(|target| {
            let choice = self.best_shot_at(mount, &mut ways, target)?;
            let share = choice.worth / view.ship(target).condition.hull as f32;
            let menace = 3.0 + view.weight_of_fire(target) as f32;
            let staying = if Some(target) == present {
                STAYING_ON_TARGET
            } else {
                1.0
            };
            Some((share * menace * staying * self.urgency_of(target), choice))
        });
        let best = judged
            .reduce(|best, next| if next.0 > best.0 { next } else { best })
            .map(|(_, choice)| choice);
        let best = best.map(|choice| self.with_lasers_kept(mount, choice));
        let to_beat = best.map_or(0.0, |choice| choice.worth);
        if let Some(load) = self.chaff_worth_casting(mount, to_beat) {
            return Some(Order::Cast(load));
        }
        let Choice { shot, worth } = best?;
        Some(if worth <= 0.0 {
            Order::Pass
        } else if built.weapons[usize::from(shot.weapon)].kind.is_direct() {
            Order::Fire(self.refined(mount, shot))
        } else {
            Order::Fire(shot)
        })
    }

    /// Every weapon in the mount, every type in its magazine and every way in which its battery can fire. None has a target yet.
    fn ways_to_fire(&self, mount: MountId) -> Vec<Way> {
        let Self { view, ship, .. } = *self;
        let built = &self.design.mounts[mount];
        let by = self.operator_for(mount);
        let is_volley = built.battery.is_some() && view.can_volley(ship, mount, by);
        let mut ways = Vec::new();
        let mut add = |shot| {
            ways.push(Way {
                shot,
                is_legal: None,
                salvo: None,
            })
        };
        for (index, weapon) in built.types() {
            let plain = Shot::plain(ship, index, by);
            let of_type = |load| Shot {
                load: Some(load),
                ..plain
            };
            if weapon.kind.attacks() {
                add(plain);
                if weapon.ammunition.is_some() {
                    view.loads(ship, mount, index)
                        .skip(1)
                        .map(of_type)
                        .for_each(&mut add);
                }
            } else if weapon.kind == WeaponKind::Sand {
                view.canisters_with(ship, mount, Trait::Sandcutter)
                    .map(of_type)
                    .for_each(&mut add);
            }
            if is_volley && weapon.kind.is_direct() {
                for volley in [Volley::Harmonised, Volley::Focused] {
                    add(Shot { volley, ..plain });
                }
            }
        }
        ways
    }

    #[inline(always)]
    fn best_shot_at(&self, mount: MountId, ways: &mut [Way], target: ShipId) -> Option<Choice> {
        let Self { view, ship, .. } = *self;
        let mut best: Option<Choice> = None;
        for way in ways.iter_mut().filter(|way| way.is_legal != Some(false)) {
            way.shot.target = target;
            let shot = way.shot;
            if view.may_target(ship, mount, shot).is_ok()
                && *way
                    .is_legal
                    .get_or_insert_with(|| view.may_fire(ship, mount, shot).is_ok())
                && let Some(choice) = self.judge(mount, way)
                && choice.worth > best.map_or(0.01, |best| best.worth)
            {
                best = Some(choice);
            }
        }
        best
    }

    /// `None` if it would not risk the shot. A boarder fires only as much of it as the prize will bear.
    fn judge(&self, mount: MountId, way: &mut Way) -> Option<Choice> {
        let Self { view, ship, .. } = *self;
        let (shot, target) = (way.shot, way.shot.target);
        let built = &self.design.mounts[mount];
        let weapon = &built.weapons[usize::from(shot.weapon)];
        let mounts = if built.battery.is_some() && shot.volley == Volley::Separate {
            view.firing_mounts(ship, mount, shot).len() as i32
        } else {
            1
        };
        let (worth, parts) = if weapon.kind == WeaponKind::Missile {
            let from = view.band(ship, target);
            let one = way
                .salvo
                .get_or_insert_with(|| view.salvo_from(ship, mount, shot));
            (one.target, one.from) = (target, from);
            let salvo = Salvo {
                missiles: one.missiles * mounts,
                ..*one
            };
            let is_held = self.holds_missiles_from(target)
                || (salvo.load.is_core() && self.is_saving_missiles(mount, target));
            (
                self.launch_worth(&salvo) * f32::from(!is_held),
                if built.battery.is_some() {
                    mounts
                } else {
                    one.missiles
                },
            )
        } else if weapon.kind == WeaponKind::Sand {
            let hits = view.attack_check::<Sum>(ship, mount, shot, 0).likelihood();
            (hits * self.sand_met_by_our_lasers(target) / 2.0, 1)
        } else {
            (
                mounts as f32 * view.shot_worth(ship, mount, shot, 0),
                mounts,
            )
        };
        // Only a prize can be hit too hard.
        let blow = mounts as f32
            * match &way.salvo {
                Some(salvo) => view.salvo_at_its_best(salvo),
                None if self.prize() == Some(target) => view.shot_at_its_best(ship, mount, shot),
                None => 0.0,
            };
        let is_harmless = if weapon.kind == WeaponKind::Missile {
            blow == 0.0
        } else {
            weapon.kind == WeaponKind::Sand || weapon.traits.has(Trait::Ion)
        };
        if is_harmless {
            return self.may_hinder(target).then_some(Choice { shot, worth });
        }
        let share = |fired: i32| fired as f32 / parts as f32;
        let fewest = if self.prize() == Some(target) {
            1
        } else {
            parts
        };
        let fired = (fewest..=parts)
            .rev()
            .find(|&fired| self.may_risk(target, blow * share(fired)))?;
        Some(Choice {
            shot: Shot {
                kept: u8::try_from(parts - fired).ok()?,
                ..shot
            },
            worth: worth * share(fired),
        })
    }

    /// With what its type does besides damage (H-MSL-1).
    pub fn launch_worth(&self, salvo: &Salvo) -> f32 {
        let view = self.view;
        let target = salvo.target;
        let ordnance = view.ordnance_of(salvo);
        let flight = ordnance.flight(salvo.from);
        let is_flying = |wanted| {
            view.state.salvos.iter().any(|other| {
                other.target == target
                    && other.due() == view.round() + flight
                    && view.ordnance_of(other).traits.has(wanted)
            })
        };
        let foils_a_jump = || {
            let theirs = self.of(target);
            theirs.tactic == Tactic::Flee
                && theirs.could_jump()
                && !view.is_docked(target)
                && self.rounds_until_safe_jump() <= flight
        };
        let besides = if ordnance.traits.has(Trait::Jumpbreaker) && flight <= 1 && foils_a_jump() {
            A_JUMP_FOILED * view.design(target).hull as f32
        } else if ordnance.traits.has(Trait::Shockwave)
            && flight <= 1
            && !is_flying(Trait::Shockwave)
        {
            self.sand_met_by_our_lasers(target)
        } else {
            0.0
        };
        let besides = if besides == 0.0 {
            0.0
        } else {
            besides * view.chance_of_striking(salvo)
        };
        (view.salvo_worth(salvo, 0) + besides)
            * view.share_landing(salvo, view.ship(target).inbound)
    }

    fn sand_met_by_our_lasers(&self, target: ShipId) -> f32 {
        let view = self.view;
        if !view.has_sand_to_beat(target) {
            return 0.0;
        }
        let lasers = self.friends().map(|friend| {
            let band = view.band(friend, target);
            let mounts = view
                .design(friend)
                .mounts
                .iter()
                .zip(&view.ship(friend).mounts);
            mounts
                .filter(|(built, state)| {
                    state.powered
                        && built
                            .weapons
                            .iter()
                            .any(|weapon| weapon.kind == WeaponKind::Laser && band <= weapon.reach)
                })
                .count()
        });
        SAND_A_LASER * lasers.sum::<usize>() as f32
    }

    /// Lasers are kept back for as long as each saves more by point defence than it would do (T-PD-2, H-BAT-1).
    fn with_lasers_kept(&self, mount: MountId, Choice { shot, worth }: Choice) -> Choice {
        let Self { view, ship, .. } = *self;
        let built = &self.design.mounts[mount];
        if built.lasers & built.same_type[usize::from(shot.weapon)] == 0 {
            return Choice { shot, worth };
        }
        let mounts = view.firing_mounts(ship, mount, shot).len() as u8;
        let each = worth / f32::from(mounts);
        let kept = (0..mounts)
            .take_while(|&kept| self.point_defence_given_up(mount, kept) > each)
            .count() as u8;
        Choice {
            shot: Shot {
                kept: shot.kept.saturating_add(kept),
                ..shot
            },
            worth: each * f32::from(mounts - kept),
        }
    }
}
