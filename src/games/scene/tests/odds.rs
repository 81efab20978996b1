//! The exact figures of the rule text.

use std::convert::Infallible;

use serde_json::json;

use super::{Battle, INFO, duel, pools};
use crate::dice::{Chance, Generator};
use crate::engine::{
    Auto, Fate, Host, NextOrder, Odds, Outcome, Roll, Rules, ShipId, Sum, View, tactic_order,
};
use crate::games::scene::order::{Job, Order, Post, Spend};
use crate::games::scene::state::State;
use crate::games::scene::{Scene, odds};
use crate::scenario::{Keys, Node, Problems, backticked};

fn answer(numbers: &serde_json::Value, key: &str) -> String {
    let table = Node::from(numbers);
    let mut problems = Problems::default();
    let report = odds::answer(&mut Keys::new(
        &table,
        backticked("odds"),
        &[odds::VERBS[0].fields],
        &mut problems,
    ))
    .unwrap();
    report
        .figures
        .iter()
        .find(|figure| figure.key == key)
        .unwrap()
        .value
        .to_string()
}

#[test]
fn s_p6_1_the_maintenance_fails_in_29_of_128() {
    assert_eq!(answer(&json!({"dice": 7, "need": 3}), "success"), "99/128");
}

#[test]
fn s_p6_2_eighteen_dice_seldom_make_fourteen() {
    assert_eq!(
        answer(&json!({"dice": 18, "need": 14}), "success"),
        "253/16384"
    );
}

#[test]
fn a_pool_has_its_failures_struck_and_its_damage_less_the_shield() {
    let numbers = json!({"dice": 2, "damage_mod": 3, "shield": 4});
    assert_eq!(
        ["mean_successes", "mean_failures", "mean_damage"].map(|key| answer(&numbers, key)),
        ["1", "1/4", "1/2"]
    );
}

#[test]
fn a_jump_fails_by_the_glitches_that_stop_the_ftl() {
    let mut battle = duel("", "glitches = [13, 5, 26]", "");
    battle.open(&[&[10], &pools(&[4; 6])[..]].concat());
    let pilot = battle.seat("Red Pilot");
    let figures = Scene::figures(
        battle.view(),
        Post {
            ship: pilot.ship,
            job: Job::Spend(pilot.person),
        },
        Order::Spend(Spend::Jump),
    );
    // One slot in ten, and in another 4 of the 39 entries that it can act as.
    assert_eq!(
        figures[0].value,
        Chance::new((390 - 39 - 4).into(), 390.into())
    );
}

/// Captured, escaped, the pirates ahead, the Freighter ahead, and a draw.
const ENDINGS: [f64; 5] = [0.0399, 0.3120, 0.5655, 0.0453, 0.0372];

fn ending(state: &State) -> usize {
    match (state.progress.fates.raw[1], state.progress.outcome) {
        (Fate::Captured, _) => 0,
        (Fate::Escaped, _) => 1,
        (_, Some(Outcome::Win(side))) => 2 + side.index(),
        (_, Some(Outcome::Draw) | None) => 4,
    }
}

#[test]
fn s_p6_3_seeded_scenes_end_as_counted() {
    const RUNS: u64 = 8_000;
    let Battle { setup, state, .. } = Battle::new(INFO.examples[0].1);
    let mut shares = [0.0; 5];
    for run in 0..RUNS {
        let mut state = state.clone();
        Auto::new(Generator::new(6, run)).finish(&setup, &mut state, |_| ());
        shares[ending(&state)] += 1.0 / RUNS as f64;
    }
    for (share, exact) in shares.into_iter().zip(ENDINGS) {
        assert!(
            (share - exact).abs() < 3.5 * (exact * (1.0 - exact) / RUNS as f64).sqrt(),
            "{shares:?}"
        );
    }
}

/// Plays on tactics, with the given successes for the pools. No glitch of the Darker Star's matters, so its d10 shows 10.
struct GivenPools<'a>(std::slice::Iter<'a, u32>);

impl Host<Scene> for GivenPools<'_> {
    type Stop = Infallible;
    type Tally = Sum;
    const PLAYS_ON: bool = true;

    fn roll(&mut self, roll: Roll, _: Sum) -> Result<i32, Infallible> {
        Ok(if roll.dice.is_pool() {
            self.0.next().map_or(0, |&count| count as i32)
        } else {
            roll.dice.sides.into()
        })
    }

    fn command(&mut self, view: View<Scene>, ship: ShipId) -> Result<NextOrder<Scene>, Infallible> {
        Ok(tactic_order(view, ship, |_| true))
    }

    fn react(&mut self, _: View<Scene>, _: ShipId, _: Post) -> Result<Order, Infallible> {
        Ok(Order::Pass)
    }

    fn report(&mut self, _: u16, _: impl FnOnce() -> <Scene as Rules>::Event) {}
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it plays 470,400 scenes")]
fn s_p6_3_every_way_that_the_pools_can_fall() {
    const POOLS: [u32; 7] = [6, 7, 4, 6, 4, 5, 7];
    let Battle {
        setup,
        state: start,
        ..
    } = Battle::new(INFO.examples[0].1);
    let choose = |dice: u32, count: u32| {
        (0..count).fold(1, |ways, die| {
            ways * u64::from(dice - die) / u64::from(die + 1)
        })
    };
    let mut state = start.clone();
    let mut ways = [0; 5];
    for mut number in 0..POOLS.iter().map(|dice| dice + 1).product() {
        let successes = POOLS.map(|dice| {
            let count = number % (dice + 1);
            number /= dice + 1;
            count
        });
        state.clone_from(&start);
        let mut host = GivenPools(successes.iter());
        while !state.progress.is_over() {
            let Ok(()) = Scene::advance(&setup, &mut state, &mut host);
        }
        ways[ending(&state)] += POOLS
            .into_iter()
            .zip(successes)
            .map(|(dice, count)| choose(dice, count))
            .product::<u64>();
    }
    assert_eq!(ways[0], 21_960_249_767);
    assert_eq!(
        ways.map(|ways| (ways as f64 / 2f64.powi(39) * 1e4).round() / 1e4),
        ENDINGS
    );
}
