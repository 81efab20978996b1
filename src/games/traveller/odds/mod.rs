//! Exact odds. They fold distributions through the stages that play uses, and stop before criticals.

mod means;
mod orders;
mod questions;

pub use means::missile_damage;
pub use questions::{VERBS, answer};

use num_traits::One;

use super::order::{Order, Post};
use super::rules::{
    BoonBane, DamageRoll, is_critical, missiles_stopped, salvo_damage, sand_armour, task_chain,
};
use super::{Traveller, View};
use crate::dice::{Chance, Dice, Distribution};
use crate::engine::{Figure, Odds};
use crate::text::id;

/// How one attack came out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strike {
    damage: i32,
    hit: bool,
    critical: bool,
}

impl Strike {
    fn new(effect: i32, damage: i32) -> Self {
        let damage = if effect < 0 { 0 } else { damage };
        Self {
            damage,
            hit: effect >= 0,
            critical: is_critical(effect, damage),
        }
    }
}

fn two_dice(base_effect: i32) -> Distribution<i32> {
    BoonBane::default().effects(base_effect)
}

/// The Armour that one canister adds.
pub fn sand(effects: &Distribution<i32>, casters: u32) -> Distribution<i32> {
    effects.with(&Distribution::of(Dice::d6(1)), |&effect, &die| {
        sand_armour(effect, die, casters)
    })
}

pub fn direct_fire(
    effects: &Distribution<i32>,
    damage_roll: DamageRoll,
    sand: &Distribution<i32>,
) -> Distribution<Strike> {
    let through_sand =
        Distribution::of(Dice::d6(damage_roll.dice)).with(sand, |dice, sand| dice - sand);
    effects.with(&through_sand, |&effect, &dice| {
        Strike::new(effect, damage_roll.damage(dice, effect, 0))
    })
}

/// What is left of a salvo after one gunner or operator has had a try.
pub fn thinned(
    missiles: &Distribution<i32>,
    effects: &Distribution<i32>,
    minimum_one: bool,
) -> Distribution<i32> {
    missiles.with(effects, |&missiles, &effect| {
        missiles - missiles_stopped(effect, missiles, minimum_one)
    })
}

/// `effects` leaves out the DM for the number of missiles.
pub fn salvo(
    missiles: &Distribution<i32>,
    effects: &Distribution<i32>,
    dice: u8,
    armour: i32,
    minimum_one: bool,
) -> Distribution<Strike> {
    // Only whether the Effect hits or reaches 6 still matters once the striking missiles are known.
    let rolled = missiles.with(effects, |&left, effect| {
        let effect = if left == 0 { -1 } else { effect + left };
        (
            effect.clamp(-1, 6),
            missiles_stopped(effect, left, minimum_one),
        )
    });
    rolled.with(
        &Distribution::of(Dice::d6(dice)),
        |&(effect, striking), &dice| Strike::new(effect, salvo_damage(dice, armour, striking)),
    )
}

fn strike_figures(strikes: &Distribution<Strike>) -> Vec<Figure> {
    vec![
        Figure::chance(
            "hit",
            id!("traveller-rule-figure-to-hit"),
            strikes.chance(|strike| strike.hit),
        ),
        Figure::mean(
            "mean_damage",
            id!("traveller-rule-figure-mean-damage"),
            strikes.mean(|strike| strike.damage.into()),
        ),
        Figure::chance(
            "critical",
            id!("traveller-rule-figure-critical"),
            strikes.chance(|strike| strike.critical),
        ),
    ]
}

/// The chance that a repair works within some rounds, as T-REP-2's bonus mounts.
pub fn repaired_within(base_effect: i32, rounds: i32) -> Chance {
    let fails = (0..rounds).map(|bonus| two_dice(base_effect + bonus).chance(|&effect| effect < 0));
    Chance::one() - fails.product::<Chance>()
}

impl Odds for Traveller {
    fn figures(view: View, post: Post, order: Order) -> Vec<Figure> {
        orders::figures(view, post, order)
    }
}

/// A jump's three ends: clean, a misjump, or a failed plot.
pub fn jump_figures(plot: &Distribution<i32>, engage: &Distribution<i32>) -> Vec<Figure> {
    let ends = plot.with(engage, |&plotted, effect| {
        (plotted >= 0).then(|| effect + task_chain(plotted) >= 0)
    });
    vec![
        Figure::chance(
            "success",
            id!("traveller-rule-figure-clean-jump"),
            ends.chance(|end| *end == Some(true)),
        ),
        Figure::chance(
            "misjump",
            id!("traveller-rule-figure-misjump"),
            ends.chance(|end| *end == Some(false)),
        ),
        Figure::chance(
            "failed_plot",
            id!("traveller-rule-figure-failed-plot"),
            ends.chance(Option::is_none),
        ),
    ]
}
