//! Exact odds. They fold distributions through the stages that play uses, and stop before criticals.

mod actions;
mod defences;
mod means;
mod orders;
mod questions;
mod recent;

pub use means::missile_damage;
pub use questions::{VERBS, answer};
pub use recent::{Key, Recent};

use num_traits::One;

use super::order::{Order, Post};
use super::ordnance::Family;
use super::rules::{BoonBane, DamageRoll, Striking, intercepted, sand_armour, task_chain};
use super::traits::Trait;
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
    fn new(roll: DamageRoll, effect: i32, damage: i32) -> Self {
        let damage = if effect < 0 { 0 } else { damage };
        Self {
            damage,
            hit: effect >= 0,
            critical: roll.causes_critical(effect, damage),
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

/// Direct fire, or a salvo whose size is known.
pub fn strikes(
    effects: &Distribution<i32>,
    roll: DamageRoll,
    sand: &Distribution<i32>,
) -> Distribution<Strike> {
    // By the core rules a point of sand is as a point less on the dice, which makes fewer cases.
    let rolled = Distribution::of(roll.handful()).with(sand, |&dice, &sand| {
        if roll.terms.is_none() {
            (dice - sand, 0)
        } else {
            (dice, sand)
        }
    });
    effects.with(&rolled, |&effect, &(dice, sand)| {
        Strike::new(roll, effect, roll.damage(dice, effect, sand))
    })
}

/// What is left of a salvo after one gunner, operator or battery has had a try.
pub fn thinned(
    missiles: &Distribution<i32>,
    points: &Distribution<i32>,
    family: Family,
    minimum_one: bool,
) -> Distribution<i32> {
    missiles.with(points, |&missiles, &points| {
        missiles - intercepted(points, family, missiles, minimum_one)
    })
}

/// `effects` leaves out the DM for the number of warheads, and `roll` is that of a salvo of one.
pub fn salvo(
    missiles: &Distribution<i32>,
    effects: &Distribution<i32>,
    roll: DamageRoll,
) -> Distribution<Strike> {
    let warheads = roll.striking.map_or(1, |striking| striking.most);
    let of_size = |most| DamageRoll {
        striking: roll.striking.map(|striking| Striking { most, ..striking }),
        ..roll
    };
    // Only whether the Effect hits or reaches 6 still matters once the striking missiles are known.
    let rolled = missiles.with(effects, |&left, effect| {
        let effect = if left == 0 {
            -1
        } else {
            effect + left * warheads
        };
        (
            effect.clamp(-1, 6),
            of_size(left * warheads).strikes(effect),
        )
    });
    rolled.with(
        &Distribution::of(roll.handful()),
        |&(effect, striking), &dice| {
            Strike::new(roll, effect, of_size(striking).damage(dice, striking, 0))
        },
    )
}

/// The chance to hit, and then what a hit of this kind does: an Ion one drains Power, and some do no damage at all.
fn strike_figures(strikes: &Distribution<Strike>, roll: DamageRoll) -> Vec<Figure> {
    let mut figures = damage_figures(strikes);
    if roll.has(Trait::Ion) {
        figures[1] = Figure {
            key: "mean_drain",
            label: id!("traveller-arms-figure-mean-drain"),
            ..figures[1].clone()
        };
        figures.truncate(2);
    } else if roll.dice == 0
        && [Trait::Jumpbreaker, Trait::Shockwave, Trait::Sandcutter]
            .into_iter()
            .any(|harmless| roll.has(harmless))
    {
        figures.truncate(1);
    }
    figures
}

fn damage_figures(strikes: &Distribution<Strike>) -> Vec<Figure> {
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
