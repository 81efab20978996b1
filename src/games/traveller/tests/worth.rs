//! What tactics expect of an attack is what the exact odds say, under every rule that changes it.

use super::*;
use crate::dice::approximate;
use crate::engine::{Odds, Sum};
use crate::games::traveller::crew::Skill;
use crate::games::traveller::order::{Operator, Shot};

#[track_caller]
fn assert_agrees(battle: &Battle, job: Job, order: Order, key: &str, estimate: f32) {
    let figures = Traveller::figures(battle.view(), Post { ship: RED, job }, order);
    let exact = approximate(
        &figures
            .iter()
            .find(|figure| figure.key == key)
            .unwrap()
            .value,
    );
    assert!(
        exact > 0.0 && (exact - f64::from(estimate)).abs() < 1e-4,
        "{estimate} against {exact}"
    );
}

#[test]
fn a_shot_and_a_ships_firepower_are_worth_the_exact_mean_damage() {
    let cases = [
        ("", "", "armour = 9"),
        (
            "house_rules.lock_plus_two = true",
            "turrets = ['triple beam']",
            "",
        ),
        ("house_rules.target_size_dm = true", "", "tons = 3000"),
        (
            "house_rules.no_barbette_multiple = true",
            "turrets = []; barbettes = ['particle']",
            "",
        ),
        ("", "mounts = [{ mount = 1, weapons = ['impaired'] }]", ""),
        (
            "house_rules.missile_minimum_one = true",
            RACKS,
            "armour = 12",
        ),
        ("", "turrets = [[{ kind = 'missile', damage = '6D' }]]", ""),
    ];
    let mount = MountId::new(0);
    let shot = Shot::plain(BLUE, 0, Operator::Gunner);
    for (top, red, blue) in cases {
        let mut battle = at("Attack", top, red, blue);
        for held in ["no", "yes"] {
            battle.ruling(&format!("lock Red Blue held={held}"), &[]);
            let view = battle.view();
            for worth in [
                view.shot_worth(RED, mount, shot, 0),
                view.firepower(RED, BLUE, Band::Medium),
            ] {
                assert_agrees(
                    &battle,
                    Job::Mount(mount),
                    Order::Fire(shot),
                    "mean_damage",
                    worth,
                );
            }
        }
    }
}

#[test]
fn firepower_from_another_band_is_what_it_would_be_there() {
    let red = "turrets = ['triple pulse', 'double beam', 'triple missile']";
    let from_medium = at("Attack", "", red, "");
    for band in [Band::Short, Band::Long, Band::Distant] {
        let there = at("Attack", &format!("range = '{}'", band.key()), red, "");
        assert_eq!(
            from_medium.view().firepower(RED, BLUE, band),
            there.view().firepower(RED, BLUE, band)
        );
    }
}

#[test]
fn a_contest_is_won_as_often_as_the_exact_odds_say() {
    let battle = at("Actions", "", "countermeasures = 4", "");
    let operator = PersonId::new(3);
    let [ours, theirs] = battle
        .view()
        .warfare::<Sum>(RED, operator, BLUE, Skill::Comms);
    assert_agrees(
        &battle,
        Job::Action(operator),
        Order::Jam(BLUE),
        "success",
        ours.likelihood_of_beating(theirs),
    );
}
