//! What scripted gunners do with High Guard's things besides attacking: chaff, canisters, screens and changing missiles.

use super::Captain;
use crate::engine::{MountId, PersonId, ShipId, Sum};
use crate::games::traveller::band::Band;
use crate::games::traveller::extras::Lingering;
use crate::games::traveller::order::{Job, Order, Post, Shot};
use crate::games::traveller::ordnance::Load;
use crate::games::traveller::rules::ScreenOperator;
use crate::games::traveller::traits::{Trait, Traits};
use crate::games::traveller::weapon::Mount;

/// A magazine is changed for a type that is this much better.
const WORTH_CHANGING: f32 = 1.5;

impl Captain<'_> {
    /// H-SAND-3.
    pub fn chaff_worth_casting(&self, mount: MountId, to_beat: f32) -> Option<Load> {
        let Self { view, ship, .. } = *self;
        let load = view.canisters_with(ship, mount, Trait::Chaff).next()?;
        let is_covered = |due: u16| {
            self.ours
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
    pub fn change_missiles(&self) -> Option<(Post, Order)> {
        let Self { view, ship, .. } = *self;
        let ours = self.ours;

        self.design
            .mounts
            .iter_enumerated()
            .find_map(|(mount, built)| {
                let state = &ours.mounts[mount];
                if built.racks & state.working == 0 || state.attacked_in == view.round() {
                    return None;
                }
                let foe = self.foe()?;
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
                    self.open(Job::Action(person))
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
    pub fn canister_for_boarders(&self, mount: MountId) -> Order {
        let Self { view, ship, .. } = *self;
        let loads = || view.canisters_for_boarders(ship, mount);
        let hardest = loads().min_by_key(|&load| {
            let ordnance = self.design.ordnance(load);
            -i32::from(ordnance.dice) * ordnance.times
        });
        hardest
            .filter(|&load| Some(load) != loads().next())
            .map_or(Order::React, Order::Cast)
    }

    /// A gunner reacts once a round, so a light hit is let through while the attacker has a heavier one to come (H-SCR-2).
    pub fn should_raise_screens(&self, from: ShipId, damage: i32, traits: Traits) -> bool {
        let Self { view, ship, .. } = *self;
        if view.screen_operator(ship) == Some(ScreenOperator::Optimiser)
            || !view.knows(ship, from)
            || 2 * damage >= self.ours.condition.hull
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
