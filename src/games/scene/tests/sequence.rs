//! Pools, the order of turns, and how a scene ends.

mod returns;

use super::{Battle, TOP, duel, opened, pools};
use crate::engine::{Fate, MountId, Outcome, SideId};
use crate::games::scene::design::{Seat, System};
use crate::games::scene::order::{Job, Order, Post};

const RED: Option<Outcome> = Some(Outcome::Win(SideId::new(0)));
const BLUE: Option<Outcome> = Some(Outcome::Win(SideId::new(1)));

fn alone(crew: &str) -> Battle {
    Battle::new(&format!(
        "{TOP}[[ship]]\nstructure = 9\nagility = -2\nreliability = 1\nweapons = ['plasma cannon', 'laser']\ncrew = [{crew}]"
    ))
}

#[test]
fn s_v6_1_s_v6_2_s_v6_13_a_pool_is_a_profile_the_ship_and_the_best_gear() {
    let mut battle = alone(
        "{ post = 'pilot', pilot = 1 }, { post = 'gunner', gear = 1 }, { post = 'gunner', gear = 3 }, { post = 'gunner' },
         { post = 'engineer', engineer = 11, gear = 1, pirate_dice = 3 }",
    );
    battle
        .answer("pirate-dice", "spend-2")
        .until(&[3; 4 + 5 + 2 + 17], |view| view.state.order.len() == 5);
    let dice: Vec<u8> = battle
        .lines
        .iter()
        .flat_map(|line| &line.rolls)
        .map(|roll| roll.dice.count)
        .collect();
    assert_eq!(dice, [0, 2 + 2, 2 + 3, 2, 11 + 1 + 1 + 4]);
    assert_eq!(
        ["Gunner 1", "Gunner 2", "Engineer"].map(|who| battle.hand(who)),
        [(0, 2), (0, 2), (0, 8)]
    );
    assert_eq!(battle.view().member(battle.seat("Engineer")).pirate_dice, 1);
}

#[test]
fn a_referees_modifier_changes_a_pool() {
    let mut battle = duel("", "", "");
    let ship = battle.id("Blue");
    battle.setup.modifiers.push(crate::engine::NamedModifier {
        label: "rum".into(),
        value: -2,
        ship,
        person: None,
        check: None,
        skill: Some("pilot".into()),
        until: None,
    });
    battle.open(&[2; 34]);
    assert_eq!(
        ["Red Pilot", "Blue Pilot", "Blue Gunner"].map(|who| battle.hand(who).0),
        [6, 4, 6]
    );
}

#[test]
fn s_v6_3_s_v6_14_the_players_start_from_their_largest_pool_whatever_the_others_roll() {
    let mut battle = duel(
        "",
        "pilot = 9\ngunners = []",
        "players = true\ngunners = [3, 7, 7]",
    );
    battle.open(&[2; 9 + 6 + 6 + 5 + 7 + 7 + 6]);
    assert_eq!(
        battle.order_of_turns(),
        [
            "Gunner 2", "Pilot", "Gunner 3", "Engineer", "Engineer", "Pilot", "Gunner 1"
        ]
    );
    assert_eq!(battle.view().actor(), Some(battle.seat("Blue Gunner 2")));
}

#[test]
fn s_v6_14_a_new_order_gives_nobody_a_second_turn_and_cuts_none_short() {
    let mut battle = opened("", "");
    battle
        .spend("Red Gunner", "fire-1-blue")
        .ruling("reorder Blue Engineer 1", &[])
        .ruling("reorder Red Pilot 6", &[]);
    let mut turns = Vec::new();
    while battle.view().round() == 1 {
        let actor = battle.view().actor();
        turns.extend(actor);
        battle.until(&[], |view| {
            view.actor().is_some() && view.actor() != actor || view.round() > 1
        });
    }
    assert_eq!(
        turns,
        ["Red Gunner", "Blue Engineer", "Blue Gunner", "Red Engineer"].map(|who| battle.seat(who))
    );
}

#[test]
fn s_v6_19_what_is_left_after_the_last_turn_is_told_without_effect() {
    let mut battle = opened("", "");
    battle.spend("Red Pilot", "narrate-3-1");
    assert_eq!(
        (battle.events(), battle.hand("Red Pilot")),
        (vec!["spent"], (1, 0))
    );
    battle.finish(&[]);
    assert_eq!(
        battle
            .events()
            .iter()
            .filter(|event| **event == "leftovers")
            .count(),
        6
    );
    assert_eq!(
        (battle.view().round(), battle.state.progress.outcome),
        (4, Some(Outcome::Draw))
    );
}

#[test]
fn s_v6_17_the_side_that_lost_the_smaller_share_in_this_scene_is_ahead() {
    let ahead = |red: &str, hits: [i32; 2], successes: usize| {
        let mut battle = duel("rounds = 1", red, "structure = 24");
        battle.open(&pools(&[successes, 4, 4, 4, 4, 4]));
        battle
            .ruling(&format!("damage Red {}", hits[0]), &[])
            .ruling(&format!("damage Blue {}", hits[1]), &[]);
        battle.finish(&[]).state.progress.outcome
    };
    assert_eq!(ahead("", [2, 3], 6), BLUE);
    assert_eq!(ahead("damage = 8", [1, 3], 0), RED);
    assert_eq!(
        [3, 4, 5].map(|successes| ahead("", [1, 2], successes)),
        [BLUE, Some(Outcome::Draw), RED]
    );
}

#[test]
fn s_v6_17_a_ship_that_struck_counts_in_full() {
    let mut battle = duel("rounds = 1", "side = 'Us'\ncount = 2", "");
    battle
        .open(&pools(&[4; 9]))
        .ruling("damage Blue 5", &[])
        .turn_of("Red 2 Pilot")
        .order("Red 2", "colours", "surrender", &[]);
    assert_eq!(
        (battle.fate("Red 2"), battle.hand("Red 2 Gunner")),
        (Fate::Surrendered, (0, 0))
    );
    assert_eq!(battle.finish(&[]).state.progress.outcome, BLUE);
}

#[test]
fn s_v6_31_a_latecomer_rolls_when_it_arrives_and_acts_last() {
    let mut battle = duel("", "", "arrives = 3");
    battle.open(&pools(&[4; 3])).until(&pools(&[5; 3]), |view| {
        view.round() == 3 && view.actor().is_some()
    });
    assert_eq!(
        battle.state.order[3..],
        ["Blue Pilot", "Blue Gunner", "Blue Engineer"].map(|who| battle.seat(who))
    );
    assert_eq!(battle.hand("Blue Gunner"), (5, 0));
}

#[test]
fn s_v6_32_a_scene_that_goes_on_after_its_last_round_is_rolled_for_again() {
    let mut battle = opened("", "");
    battle.ruling("damage Red 1", &[]).finish(&[]);
    battle.state.progress.outcome = None;
    battle.setup.round_limit = 6;
    battle.open(&pools(&[2; 6]));
    assert_eq!(
        (battle.view().round(), battle.hand("Blue Gunner")),
        (5, (2, 2))
    );
    assert_eq!(battle.finish(&[]).state.progress.outcome, BLUE);
}

#[test]
fn s_v6_13_a_spare_weapon_works_has_no_gunner_and_makes_a_difference() {
    let red = "weapons = ['laser', 'negatron cannon', 'laser', 'plasma cannon']\ngunners = [4, 4]";
    let mut battle = duel("", red, "");
    let (view, ship) = (battle.view(), battle.id("Red"));
    let is_first = |&seat: &Seat| view.mount(seat) == Some(MountId::new(0));
    let gunner = view.seats(ship).find(is_first).unwrap();
    let post = Post {
        ship,
        job: Job::Weapon(gunner.person),
    };
    let may_take = |battle: &Battle| {
        [0, 1, 2, 3].map(|mount| {
            battle
                .view()
                .verdict(post, Order::Weapon(MountId::new(mount)))
                .is_ok()
        })
    };
    assert_eq!(may_take(&battle), [true, false, false, true]);
    for (off, expected) in [
        (3, [true, false, false, false]),
        (0, [true, false, true, false]),
    ] {
        battle.state.ships[ship]
            .now
            .off
            .set(System::Weapon(MountId::new(off)), true);
        assert_eq!(may_take(&battle), expected);
    }
    // A refit has taken away the spare that they held.
    battle.state.ships[ship].crew[gunner.person].weapon = Some(MountId::new(4));
    assert_eq!(battle.view().mount(gunner), Some(MountId::new(0)));
}

#[test]
fn s_v6_20_a_hit_is_called_halved_only_after_an_evasion() {
    let mut battle = opened("", "");
    let blue = battle.id("Blue");
    for (evades, is_halved) in [(0, false), (1, true)] {
        battle.state.ships[blue].now.evades = evades;
        assert_eq!(battle.view().blow(blue, 3, 0, false).is_halved, is_halved);
    }
}
