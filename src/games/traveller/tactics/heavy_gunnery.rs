//! What scripted gunners do with High Guard's weapons and ammunition, and against ships that have its defences.

use std::cmp::Reverse;

use super::Captain;
use crate::engine::{MountId, PersonId, ShipId, Sum, Tactic};
use crate::games::traveller::band::Band;
use crate::games::traveller::extras::Lingering;
use crate::games::traveller::order::{Job, Operator, Order, Post, Shot, Volley};
use crate::games::traveller::ordnance::Load;
use crate::games::traveller::rules::ScreenOperator;
use crate::games::traveller::state::Salvo;
use crate::games::traveller::traits::{Trait, Traits};
use crate::games::traveller::weapon::{Mount, WeaponKind};

/// Fire is concentrated unless another target is this much better.
const STAYING_ON_TARGET: f32 = 1.5;
/// In a fleet action a handful of targets is choice enough.
const MOST_TARGETS: usize = 8;
/// Keeping a ship from its jump is worth this share of its Hull.
const A_JUMP_FOILED: f32 = 0.5;
/// About the Armour that sand adds against one laser, on average (T-SAND-2).
const SAND_A_LASER: f32 = 3.0;
/// A magazine is changed for a type that is this much better.
const WORTH_CHANGING: f32 = 1.5;

#[derive(Clone, Copy)]
struct Choice {
    shot: Shot,
    /// In Hull points.
    worth: f32,
}

impl Captain<'_> {
    /// Whether it has anything of High Guard, or knows an enemy that has.
    #[inline]
    pub fn meets_high_guard(self) -> bool {
        let view = self.view;
        view.state.is_high_guard
            && std::iter::once(self.ship)
                .chain(self.contacts())
                .any(|ship| view.design(ship).is_high_guard)
    }

    /// First what prepares the way for the rest, then the heaviest, which gets the Fire Control points.
    #[inline(never)]
    pub fn next_heavy_attack(self, open: &dyn Fn(Job) -> Option<Post>) -> Option<(Post, Order)> {
        let Self { view, ship, tactic } = self;
        let mut mounts: Vec<MountId> = view
            .design(ship)
            .mounts
            .indices()
            .filter(|&mount| view.ship(ship).mounts[mount].ordered_in != view.round())
            .collect();
        mounts.sort_by_cached_key(|&mount| {
            let drains = view.design(ship).mounts[mount]
                .weapons
                .iter()
                .any(|weapon| weapon.traits.has(Trait::Ion));
            let mut held = view
                .ship(ship)
                .special_holdings(Some(mount))
                .map(|(load, _)| view.design(ship).ordnance(load).traits);
            let prepares = (drains && tactic == Tactic::Board)
                || held.any(|traits| traits.has(Trait::Sandcutter));
            Reverse((prepares, view.weight_of_mount(ship, mount)))
        });
        mounts
            .into_iter()
            .find_map(|mount| Some((open(Job::Mount(mount))?, self.order_for_heavy_mount(mount)?)))
    }

    fn order_for_heavy_mount(self, mount: MountId) -> Option<Order> {
        let Self { view, ship, .. } = self;
        let built = &view.design(ship).mounts[mount];
        if !view.ship(ship).mounts[mount].powered || built.attackers | built.casters == 0 {
            return None;
        }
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
            let choice = self.best_shot_at(mount, target)?;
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
        Some(if worth > 0.0 {
            Order::Fire(self.refined(mount, shot))
        } else {
            Order::Pass
        })
    }

    /// Of every weapon in the mount, every type in its magazine and every way in which its battery can fire.
    fn best_shot_at(self, mount: MountId, target: ShipId) -> Option<Choice> {
        let Self { view, ship, .. } = self;
        let built = &view.design(ship).mounts[mount];
        let by = self.operator_for(mount);
        let is_volley = matches!(by, Operator::Gunner | Operator::Virtual)
            && view.battery_of(ship, mount).nth(3).is_some();
        let mut shots = Vec::new();
        for (index, weapon) in built.types() {
            let plain = Shot::plain(target, index, by);
            let of_type = |load| Shot {
                load: Some(load),
                ..plain
            };
            if weapon.kind.attacks() {
                shots.push(plain);
                shots.extend(view.loads(ship, mount, index).skip(1).map(of_type));
            } else if weapon.kind == WeaponKind::Sand {
                shots.extend(
                    view.canisters_with(ship, mount, Trait::Sandcutter)
                        .map(of_type),
                );
            }
            if is_volley && weapon.kind.is_direct() {
                shots.extend(
                    [Volley::Harmonised, Volley::Focused].map(|volley| Shot { volley, ..plain }),
                );
            }
        }
        let allowed = shots
            .into_iter()
            .filter(|&shot| view.may_fire(ship, mount, shot).is_ok());
        let judged = allowed
            .filter_map(|shot| self.judge(mount, shot))
            .filter(|choice| choice.worth > 0.01);
        judged.reduce(|best, next| if next.worth > best.worth { next } else { best })
    }

    /// `None` if it would not risk the shot. A boarder fires only as much of it as the prize will bear.
    fn judge(self, mount: MountId, shot: Shot) -> Option<Choice> {
        let Self { view, ship, .. } = self;
        let target = shot.target;
        let built = &view.design(ship).mounts[mount];
        let weapon = &built.weapons[usize::from(shot.weapon)];
        let mounts = if built.battery.is_some() && shot.volley == Volley::Separate {
            view.firing_mounts(ship, mount, shot).len() as i32
        } else {
            1
        };
        let (worth, parts) = if weapon.kind == WeaponKind::Missile {
            let one = view.salvo_from(ship, mount, shot);
            let salvo = Salvo {
                missiles: one.missiles * mounts,
                ..one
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
        let blow = mounts as f32 * view.shot_at_its_best(ship, mount, shot);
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
    fn launch_worth(self, salvo: &Salvo) -> f32 {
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
        (view.salvo_worth(salvo, 0) + besides * view.chance_of_striking(salvo))
            * view.share_landing(salvo, view.ship(target).inbound)
    }

    fn sand_met_by_our_lasers(self, target: ShipId) -> f32 {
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
    fn with_lasers_kept(self, mount: MountId, Choice { shot, worth }: Choice) -> Choice {
        let Self { view, ship, .. } = self;
        let built = &view.design(ship).mounts[mount];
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

    /// H-SAND-3.
    fn chaff_worth_casting(self, mount: MountId, to_beat: f32) -> Option<Load> {
        let Self { view, ship, .. } = self;
        let load = view.canisters_with(ship, mount, Trait::Chaff).next()?;
        let is_covered = |due: u16| {
            view.ship(ship)
                .extras
                .as_ref()
                .is_some_and(|extras| extras.until[Lingering::Chaff] >= due)
        };
        let landing = view.state.salvos.iter().filter(|salvo| {
            salvo.target == ship && salvo.due() <= view.round() + 1 && !is_covered(salvo.due())
        });
        let flying: f32 = landing
            .map(|salvo| view.salvo_worth(salvo, 0) - view.salvo_worth(salvo, -1))
            .sum();
        let is_imminent = !is_covered(view.round()) && self.missiles_about_to_launch() > 0;
        let saved = flying + f32::from(is_imminent) * 0.5 * view.missile_worth(ship);
        (saved > to_beat.max(1.0) && view.may_cast_chaff(ship, mount, load).is_ok()).then_some(load)
    }

    /// Loads the type that suits the foe into an idle launcher, if it is empty or holds a far worse one (H-MSL-2).
    #[inline(never)]
    pub fn change_missiles(self, open: &dyn Fn(Job) -> Option<Post>) -> Option<(Post, Order)> {
        let Self { view, ship, .. } = self;
        let ours = view.ship(ship);
        ours.holdings(None).next()?;
        let foe = self.foe()?;
        view.design(ship)
            .mounts
            .iter_enumerated()
            .find_map(|(mount, built)| {
                let state = &ours.mounts[mount];
                if built.racks & state.working == 0 || state.attacked_in == view.round() {
                    return None;
                }
                let index = built.racks.trailing_zeros() as usize;
                let standard = built.weapons[index].ammunition?;
                let best = |at| {
                    let loads = ours
                        .holdings(at)
                        .map(|(load, _)| load)
                        .filter(|&load| standard.admits(load));
                    let band = view.band(ship, foe).min(Band::Long);
                    let judged = loads.map(|load| {
                        (
                            self.launch_worth(&view.supposed_salvo(
                                ship,
                                (mount, index),
                                load,
                                foe,
                                band,
                            )),
                            load,
                        )
                    });
                    judged.reduce(|best, next| if next.0 > best.0 { next } else { best })
                };
                let loaded = best(Some(mount)).map_or(0.0, |(worth, _)| worth);
                let (_, load) = best(None).filter(|&(worth, _)| worth > WORTH_CHANGING * loaded)?;
                let post_of = |person: PersonId| {
                    open(Job::Action(person))
                        .filter(|_| view.may_reload_with(ship, person, mount, load).is_ok())
                };
                Some((
                    state
                        .gunner
                        .into_iter()
                        .chain(ours.crew.indices())
                        .find_map(post_of)?,
                    Order::ReloadWith(mount, load),
                ))
            })
    }

    /// H-SAND-2: the canister that hurts boarders most.
    pub fn canister_for_boarders(self, mount: MountId) -> Order {
        let Self { view, ship, .. } = self;
        let loads = || view.canisters_for_boarders(ship, mount);
        let hardest = loads().min_by_key(|&load| {
            let ordnance = view.design(ship).ordnance(load);
            -i32::from(ordnance.dice) * ordnance.times
        });
        hardest
            .filter(|&load| Some(load) != loads().next())
            .map_or(Order::React, Order::Cast)
    }

    /// A gunner reacts once a round, so a light hit is let through while the attacker has a heavier one to come (H-SCR-2).
    pub fn should_raise_screens(self, from: ShipId, damage: i32, traits: Traits) -> bool {
        let Self { view, ship, .. } = self;
        if view.screen_operator(ship) == Some(ScreenOperator::Optimiser)
            || !view.knows(ship, from)
            || 2 * damage >= view.ship(ship).condition.hull
        {
            return true;
        }
        let saved = view.mean_screened(ship, traits).min(damage as f32);
        let saves_more = |(mount, built): (MountId, &Mount)| {
            let by = view
                .usual_operator(from, mount)
                .filter(|_| view.ship(from).mounts[mount].attacked_in != view.round());
            built
                .types()
                .zip(by.into_iter().cycle())
                .any(|((index, weapon), by)| {
                    let shot = Shot::plain(ship, index, by);
                    weapon.kind.is_direct() && view.may_fire(from, mount, shot).is_ok() && {
                        let (check, roll) = (
                            view.attack_check::<Sum>(from, mount, shot, 0),
                            view.damage_roll(from, mount, shot),
                        );
                        check
                            .mean_damage(roll)
                            .min(check.likelihood() * view.mean_screened(ship, roll.terms().traits))
                            > saved
                    }
                })
        };
        !view.design(from).mounts.iter_enumerated().any(saves_more)
    }
}
