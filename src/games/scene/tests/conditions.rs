//! What a spend needs and comes to, and what a script does after its first.

use super::{Battle, Scene, duel, opened, pools};
use crate::engine::Rules;
use crate::games::scene::design::System;
use crate::games::scene::order::{Job, Order, Post, Spend};

const FANATIC: &str = "morale = 'fanatic'";

/// Why a spend that need not be listed is refused; empty if it is not.
fn refusal(battle: &Battle, who: &str, spend: Spend) -> String {
    let verdict = battle.view().may_spend(battle.seat(who), spend);
    verdict
        .err()
        .map(|refusal| refusal.reason.to_words())
        .unwrap_or_default()
}

fn intends(battle: &Battle, spend: &str) -> bool {
    battle.intended().is_some_and(|key| key.starts_with(spend))
}

#[test]
fn s_v6_3_only_the_person_whose_turn_it_is_can_spend() {
    let battle = opened("", "");
    let may_spend = |who| {
        let seat = battle.seat(who);
        let post = Post {
            ship: seat.ship,
            job: Job::Spend(seat.person),
        };
        Scene::check(battle.view(), post, Order::Spend(Spend::Mishap(1))).is_ok()
    };
    assert_eq!(
        ["Red Pilot", "Red Gunner", "Blue Pilot"].map(may_spend),
        [true, false, false]
    );
}

#[test]
fn s_v6_18_a_system_that_a_ship_lacks_can_be_neither_used_nor_disabled() {
    let battle = opened("", "shield = 0\nftl = 0");
    let disable = Spend::Disable(battle.id("Blue"), System::Shield);
    assert_eq!(
        refusal(&battle, "Red Gunner", disable),
        "that system is not running"
    );
    assert_eq!(
        refusal(&battle, "Blue Engineer", Spend::Recharge(1)),
        "the ship has no shield"
    );
    assert_eq!(
        refusal(&battle, "Blue Pilot", Spend::Prepare),
        "the ship has no FTL drive"
    );
}

#[test]
fn s_v6_4_a_target_is_an_enemy_and_one_to_dock_with_is_not_docked() {
    let mut battle = duel("", "side = 'Us'\ncount = 2", "");
    battle
        .open(&pools(&[4; 9]))
        .ruling("force-dock 'Red 1' Blue", &[]);
    assert_eq!(
        [
            Spend::Withdraw(battle.id("Red 1")),
            Spend::Dock(battle.id("Blue"))
        ]
        .map(|spend| refusal(&battle, "Red 2 Pilot", spend)),
        [
            "that is no enemy in the fight",
            "one of the two ships is docked already"
        ]
    );
}

#[test]
fn s_v6_20_a_boost_adds_to_a_hit_that_is_not_halved() {
    let mut battle = opened("", "");
    battle
        .spend("Red Engineer", "boost-1")
        .spend("Red Gunner", "fire-1-blue");
    assert_eq!(battle.shield_and_damage("Blue"), (4 - 2 - 1, 0));
}

#[test]
fn s_v6_15_s_v6_16_a_turn_in_which_nothing_is_spent_yet_is_the_hindered_one() {
    let mut battle = opened("", "");
    let pilot = battle.seat("Red Pilot");
    assert_eq!(
        battle
            .ruling("hinder Red", &[])
            .view()
            .usable_successes(pilot),
        3
    );
    assert_eq!(battle.until_round(2).view().usable_successes(pilot), 4);
}

#[test]
fn s_v6_4_s_v6_5_a_success_fills_two_points_of_shield() {
    let to_fill = |left| {
        let battle = duel("", &format!("shield = 6\nshield_left = {left}"), "");
        battle.view().dice_to_fill(battle.id("Red"))
    };
    assert_eq!([6, 5, 4, 3, 0].map(to_fill), [0, 1, 1, 2, 3]);
}

#[test]
fn s_v6_5_a_script_spends_its_failures_once_a_turn_and_after_its_successes() {
    let mut battle = duel("rounds = 2", FANATIC, FANATIC);
    battle.open(&pools(&[2, 4, 4, 0, 4, 4]));
    assert!(intends(battle.spend("Red Pilot", "evade-1"), "mishap-1"));
    assert!(intends(battle.turn_of("Blue Pilot"), "mishap-1"));
    assert!(!intends(battle.spend("Blue Pilot", "mishap-1"), "mishap"));
}

#[test]
fn s_v6_5_a_docked_script_boards_again_and_again_unless_its_turn_has_gone_another_way() {
    let mut battle = opened(FANATIC, "toughness = 3");
    battle.ruling("force-dock Red Blue", &[]);
    assert!(intends(battle.spend("Red Pilot", "board-pilot"), "board"));
    assert!(!intends(battle.spend("Red Pilot", "evade-1"), "board"));
}

#[test]
fn s_v6_4_a_docked_ship_cannot_get_out_of_range() {
    let mut battle = opened("", "");
    let withdraw = Spend::Withdraw(battle.id("Blue"));
    assert_eq!(refusal(&battle, "Red Pilot", withdraw), "");
    battle.ruling("force-dock Red Blue", &[]);
    assert_eq!(
        refusal(&battle, "Red Pilot", withdraw),
        "the ship is docked"
    );
}
