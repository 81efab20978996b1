//! The exact probabilities (section 15).

use num_traits::One;
use serde_json::{Value as Json, json};

use super::*;
use crate::dice::{Chance, Generator, approximate};
use crate::engine::{Auto, Odds as _, Sum};
use crate::games::spacepirates::odds::{VERBS, passes, wins_deck};
use crate::games::spacepirates::state::Dodge;
use crate::scenario::{Files, Keys, Node, Problems, backticked};

/// "The shot": 7 dice with DM 2, against a dodge of 6 and an engineer with 7 dice.
const SHOOTER: &str = "tactic = 'stand'; weapons = ['twin laser']; gunners = [5]";
const TARGET: &str = "tactic = 'stand'; shield = 0; structure = 15; gunners = []; engineers = [6]";

/// A figure that Red is shown for an order.
fn figure(battle: &Battle, job: Job, order: Order, key: &str) -> Chance {
    let figures = SpacePirates::figures(battle.view(), Post { ship: RED, job }, order);
    figures
        .into_iter()
        .find(|figure| figure.key == key)
        .unwrap()
        .value
}

/// A figure that `hardpoint odds` gives.
fn asked(verb: &str, given: &Json, key: &str) -> String {
    let fields = VERBS
        .iter()
        .find(|known| known.name == verb)
        .unwrap()
        .fields;
    let given = Node::from(given);
    let mut problems = Problems::default();
    let odds = SpacePirates::odds(
        verb,
        &mut Keys::new(&given, backticked(verb), &[fields], &mut problems),
    )
    .unwrap();
    odds.figures
        .into_iter()
        .find(|figure| figure.key == key)
        .unwrap()
        .value
        .to_string()
}

fn assert_shot(shield: i32, key: &str, exact: &str) {
    let given = json!({"pool": 7, "dodge": 6, "damage_mod": 2, "shield": shield});
    assert_eq!(asked("shot", &given, key), exact);
    let battle = duel(SHOOTER, &format!("{TARGET}; shield = {shield}"));
    assert_eq!(
        figure(
            &battle,
            Job::Gunner(PersonId::new(1)),
            Order::Shoot(BLUE),
            key
        )
        .to_string(),
        exact
    );
}

fn puts_a_location_down() -> Chance {
    figure(
        &duel(SHOOTER, TARGET),
        Job::Gunner(PersonId::new(1)),
        Order::Shoot(BLUE),
        "puts_down",
    )
}

#[test]
fn s_p_1_boarding_or_a_kick_with_four_dice() {
    assert_eq!(
        asked("pool", &json!({"dice": 4, "need": 3}), "success"),
        "5/16"
    );
    let battle = begun("distance = 1", &[&active(&[2]), "shield = 0"]);
    assert_eq!(
        figure(
            &battle,
            Job::Gunner(PersonId::new(1)),
            Order::Board(BLUE),
            "success"
        )
        .to_string(),
        "5/16"
    );
    assert_eq!(
        figure(
            &battle,
            Job::Engineer(PersonId::new(3)),
            Order::Kick(0),
            "success"
        )
        .to_string(),
        "5/16"
    );
}

#[test]
fn s_p_2_the_shot_hits() {
    assert_shot(0, "hit", "5811/8192");
}

#[test]
fn s_p_3_the_shot_empties_a_shield() {
    assert_shot(4, "empties_shield", "595/2048");
}

#[test]
fn s_p_4_the_shots_mean_damage() {
    assert_shot(0, "mean_damage", "17823/8192");
}

#[test]
fn s_p_5_the_shot_puts_a_location_down() {
    assert_eq!(puts_a_location_down().to_string(), "231995/1048576");
}

#[test]
fn s_p_6_maintenance_leaves_a_glitch() {
    let mut port = in_port("class = 'corsair'; damage = { hull = 5 }");
    port.chore("maintain Red", "7/7");
    assert_eq!(
        (Chance::one() - passes(port.pool("maintenance").into(), port.need("maintenance")))
            .to_string(),
        "29/128"
    );
}

#[test]
fn s_p_7_one_boarder_beats_two_defenders() {
    assert_eq!(wins_deck(&[5], &[4, 2], false).to_string(), "45339/65536");
    let battle = begun(
        "distance = 1",
        &[SHOOTER, "shield = 0; gunners = [4]; engineers = []"],
    );
    assert_eq!(
        figure(
            &battle,
            Job::Gunner(PersonId::new(1)),
            Order::Board(BLUE),
            "wins_deck"
        )
        .to_string(),
        "45339/65536"
    );
}

#[test]
fn a_dodge_that_has_been_rolled_sets_the_odds_of_the_next_shot() {
    let mut battle = duel("", "");
    battle.fire(1, "4/6 0/6");
    assert_eq!(
        figure(
            &battle,
            Job::Gunner(PersonId::new(2)),
            Order::Shoot(BLUE),
            "hit"
        )
        .to_string(),
        "3/16"
    );
}

#[test]
fn simulated_shots_agree_with_the_exact_odds() {
    const RUNS: u32 = 40_000;
    let battle = begun("round_limit = 1", &[SHOOTER, TARGET]);
    let mut hits = 0;
    let mut downs = 0;
    let mut damage = 0;
    for run in 0..RUNS {
        let mut state = SpacePirates::start(&battle.setup);
        Auto::new(Generator::new(7, run.into())).finish(&battle.setup, &mut state, |_| {});
        let blue = &state.ships[BLUE];
        hits += i32::from(blue.total_damage() > 0);
        downs += i32::from(blue.down.into_array() != NOTHING_DOWN);
        damage += blue.total_damage();
    }
    let exact = |key| {
        figure(
            &battle,
            Job::Gunner(PersonId::new(1)),
            Order::Shoot(BLUE),
            key,
        )
    };
    // The last number is at least one shot's standard deviation.
    for (sum, exact, spread) in [
        (hits, exact("hit"), 0.46),
        (downs, puts_a_location_down(), 0.42),
        (damage, exact("mean_damage"), 2.5),
    ] {
        let mean = f64::from(sum) / f64::from(RUNS);
        let exact = approximate(&exact);
        assert!(
            (mean - exact).abs() < 4.0 * spread / f64::from(RUNS).sqrt(),
            "{mean} against {exact}"
        );
    }
}

#[test]
fn the_tactics_odds_of_a_shot_are_the_exact_ones_under_every_house_rule() {
    let gunner = PersonId::new(1);
    let weapon = MountId::new(0);
    for house in [
        "",
        "house_rules.ties = 'defender'",
        "house_rules.damage = 'add'",
    ] {
        for blue in [
            "",
            "shield = 0",
            "shield = 0; down = ['hull', 'drive']",
            "pilot = 14",
        ] {
            let mut battle = begun(house, &["gunners = [5, 4]", blue]);
            let rolled = Dodge {
                successes: 3,
                surplus: 2,
            };
            for dodge in [None, Some(rolled)] {
                battle.state.ships[BLUE].now.dodge = dodge;
                let view = battle.view();
                let pool = view.shot_pool::<Sum>(RED, gunner, weapon, 2).size();
                let odds = view.rounded_shot(RED, weapon, pool, BLUE, view.present_defence(BLUE));
                for (rounded, key) in [(odds.hits, "hit"), (odds.damage, "mean_damage")] {
                    let exact = figure(&battle, Job::Gunner(gunner), Order::Shoot(BLUE), key);
                    let error = (f64::from(rounded) - approximate(&exact)).abs();
                    assert!(error < 1e-4, "{key}: {house}; {blue}; {dodge:?}");
                }
            }
        }
    }
}

#[test]
fn the_tactics_odds_of_a_deck_fight_are_the_exact_ones() {
    let gunner = PersonId::new(1);
    for ties in ["attacker", "defender"] {
        let top = format!("distance = 1; house_rules.ties = '{ties}'");
        for ships in [
            ["gunners = [14]", "gunners = [6]"],
            ["gunners = [8]", "gunners = [13]"],
        ] {
            let battle = begun(&top, &ships);
            let exact = figure(
                &battle,
                Job::Gunner(gunner),
                Order::Board(BLUE),
                "wins_deck",
            );
            let pool = battle
                .view()
                .bout_pool::<crate::engine::Sum>((RED, gunner))
                .size();
            let rounded = battle.view().party_wins(&[pool], BLUE, None);
            assert!(
                (f64::from(rounded) - approximate(&exact)).abs() < 1e-4,
                "{ties}: {ships:?}"
            );
        }
    }
}
