//! Boarding and the deck fight (section 9).

use super::*;
use crate::games::spacepirates::state::Whereabouts::{self, Aboard, Boarding, Missing, Prize};

/// A ship whose whole crew is a pilot with MERCENARY 2.
const LONE: &str = "shield = 0; gunners = []; engineers = []";

fn gunners(battle: &Battle, ship: &str) -> [Whereabouts; 2] {
    [1, 2].map(|gunner| battle.of(ship).crew[PersonId::new(gunner)].whereabouts)
}

fn bout_pools(battle: &Battle) -> Vec<u8> {
    battle.rolls().iter().map(|roll| roll.dice.count).collect()
}

/// Red's first gunner has crossed to Blue.
fn boarded(top: &str, ships: &[&str]) -> Battle {
    let mut battle = begun(&format!("distance = 1; {top}"), ships);
    battle.give("Red", "Gunner 1", "board-blue", "3/4");
    battle
}

#[test]
fn s_board_1_needs_one_hex_and_no_active_shields() {
    for (distance, shield, allowed) in [(1, 0, true), (2, 0, false), (1, 1, false)] {
        let battle = begun(
            &format!("distance = {distance}"),
            &["", &format!("shield_left = {shield}")],
        );
        assert_eq!(battle.allows("Red", "Gunner 1", "board-blue"), allowed);
    }
}

#[test]
fn s_board_2_s_board_3_s_board_4_each_gunner_needs_three_in_place_of_a_shot() {
    let mut battle = boarded("", &["", "shield = 0"]);
    assert_eq!(battle.purposes(), ["boarding"]);
    battle.give("Red", "Gunner 2", "board-blue", "2/4");
    assert_eq!(gunners(&battle, "Red"), [Boarding(BLUE), Aboard]);
    assert!(!battle.is_open("Red", "Gunner 1") && !battle.is_open("Red", "Gunner 2"));
}

#[test]
fn s_board_5_deck_fight_bouts_pits_the_best_against_the_best_until_a_side_has_nobody() {
    let ships = [
        "gunners = [4, 6]",
        "shield = 0; gunners = [3, 5]; engineers = []",
    ];
    let mut battle = boarded("house_rules.deck_fight = 'bouts'", &ships);
    battle
        .give("Red", "Gunner 2", "board-blue", "3/6")
        .next_round("2/6 2/5  1/6 2/3  1/4 0/3  2/4 1/2");
    assert_eq!(bout_pools(&battle), [6, 5, 6, 3, 4, 3, 4, 2]);
    assert_eq!(
        (battle.fate("Blue"), battle.outcome()),
        (Fate::Captured, Some(Outcome::Win(SideId::new(0))))
    );
    // S-BOARD-6: the one who lost a bout stays too.
    assert_eq!(gunners(&battle, "Red"), [Prize(BLUE), Prize(BLUE)]);
}

#[test]
fn s_board_5_a_bout_is_an_opposed_roll() {
    for (ties, dice, fate) in [
        ("attacker", "1/4 1/2", Fate::Captured),
        ("attacker", "0/4 0/2", Fate::Fighting),
        ("defender", "1/4 1/2", Fate::Fighting),
        ("defender", "2/4 1/2", Fate::Captured),
    ] {
        assert_eq!(
            boarded(&format!("house_rules.ties = '{ties}'"), &["", LONE])
                .next_round(dice)
                .fate("Blue"),
            fate
        );
    }
}

#[test]
fn s_dice_4_surplus_costs_either_side_of_a_bout() {
    let mut battle = begun(
        "distance = 1",
        &["gunners = [14, 4]", "shield = 0; gunners = [4, 20]"],
    );
    battle
        .give("Red", "Gunner 1", "board-blue", "3/10")
        .next_round("1/7 0/10  0/10 0/2");
    assert_eq!(bout_pools(&battle), [7, 10, 10, 2]);
}

#[test]
fn s_fx_5_each_side_of_a_bout_has_its_own_ships_brawl() {
    let mut battle = boarded("", &["", &format!("shield = 0; {}", active(&[14, 27]))]);
    assert_eq!(bout_pools(battle.next_round("0/4 0/2")), [4, 2]);
}

#[test]
fn s_board_6_beaten_boarders_are_prisoners_and_every_defender_returns() {
    let mut battle = boarded("", &["", "shield = 0"]);
    battle.next_round("1/4 0/4  0/4 1/4");
    assert_eq!(gunners(&battle, "Red"), [Missing, Aboard]);
    assert!(!battle.is_open("Red", "Gunner 1") && battle.is_open("Red", "Gunner 2"));
    assert!(battle.go(2, "Blue").is_open("Blue", "Gunner 1"));
}

#[test]
fn s_board_6_boarders_are_lost_with_a_wreck() {
    let mut battle = boarded("", &["", "shield = 0; structure = 1"]);
    battle.fire(2, "0/6 1/5 1").next_round("");
    assert_eq!(
        (battle.fate("Blue"), gunners(&battle, "Red")),
        (Fate::Wrecked, [Missing, Aboard])
    );
}

#[test]
fn s_board_7_deck_fight_instant_needs_no_bout() {
    let mut battle = boarded("house_rules.deck_fight = 'instant'", &["", "shield = 0"]);
    assert_eq!(battle.next_round("").fate("Blue"), Fate::Captured);
}

#[test]
fn s_board_7_deck_fight_health_takes_the_margin_and_at_least_one_from_four() {
    for (blue, dice, fate) in [
        (LONE, "4/4 0/2", Fate::Captured),
        (LONE, "4/4 1/2  1/4 1/2", Fate::Captured),
        (LONE, "0/4 2/2  0/4 0/2  1/4 2/2", Fate::Fighting),
        // The boarder carries wounds on to the next defender, who is fresh.
        (
            "shield = 0; gunners = [4]",
            "0/4 3/4  4/4 0/4  3/4 0/2  0/4 1/2",
            Fate::Fighting,
        ),
    ] {
        assert_eq!(
            boarded("house_rules.deck_fight = 'health'", &["", blue])
                .next_round(dice)
                .fate("Blue"),
            fate
        );
    }
}

#[test]
fn s_board_5_s_hp_2_sides_fight_separately_in_turn_order() {
    let start = || {
        let mut battle = unbegun("distance = 1", &["", LONE, "gunners = [6, 4]"]);
        battle
            .next_round("1/5 0/5 2/5")
            .give("Green", "Gunner 1", "board-blue", "3/6");
        battle
            .go(1, "Red")
            .give("Red", "Gunner 1", "board-blue", "3/4");
        battle
    };
    for (dice, green, red) in [
        ("1/6 0/2", Prize(BLUE), Aboard),
        ("0/6 0/2  1/4 0/2", Missing, Prize(BLUE)),
    ] {
        let mut battle = start();
        assert_eq!(battle.next_round(dice).fate("Blue"), Fate::Captured);
        assert_eq!(
            (gunners(&battle, "Green")[0], gunners(&battle, "Red")[0]),
            (green, red)
        );
    }
}

#[test]
fn s_board_5_boarders_of_one_side_fight_together() {
    let mut battle = boarded(
        "",
        &["", LONE, "side = 'Red'; at = [2, 0]; gunners = [6, 4]"],
    );
    battle
        .go(1, "Green")
        .give("Green", "Gunner 1", "board-blue", "3/6")
        .next_round("0/6 1/2  1/4 0/2");
    assert_eq!(bout_pools(&battle), [6, 2, 4, 2]);
    assert_eq!(
        (gunners(&battle, "Green")[0], gunners(&battle, "Red")[0]),
        (Prize(BLUE), Prize(BLUE))
    );
}

#[test]
fn s_board_5_s_out_4_ships_that_take_each_other_draw_and_absent_gunners_do_not_defend() {
    let ship = "shield = 0; gunners = [4]; engineers = []";
    let mut battle = begun("distance = 1", &[ship, ship]);
    battle
        .give("Red", "Gunner", "board-blue", "3/4")
        .go(1, "Blue")
        .give("Blue", "Gunner", "board-red", "3/4");
    assert_eq!(
        battle.next_round("1/4 0/2  1/4 0/2").outcome(),
        Some(Outcome::Draw)
    );
}

#[test]
fn s_out_4_a_pending_deck_fight_is_resolved_before_the_battle_ends() {
    for (dice, outcome) in [
        ("1/4 0/4  1/4 0/2", Outcome::Draw),
        ("0/4 0/4", Outcome::Win(SideId::new(1))),
    ] {
        let mut battle = boarded(
            "",
            &[
                "shield = 0; structure = 1",
                "shield = 0; gunners = [4]; engineers = []",
            ],
        );
        assert_eq!(
            battle
                .go(1, "Blue")
                .give("Blue", "Gunner", "shoot-red", "0/6 1/6 1")
                .fate("Red"),
            Fate::Wrecked
        );
        assert_eq!(battle.next_round(dice).outcome(), Some(outcome));
    }
}

#[test]
fn s_hp_2_boarders_stay_on_a_ship_that_surrenders() {
    let mut battle = boarded("", &["", "shield = 0"]);
    battle
        .go(1, "Blue")
        .give("Blue", "colours", "surrender", "")
        .next_round("");
    assert_eq!(
        (battle.fate("Blue"), gunners(&battle, "Red")),
        (Fate::Surrendered, [Prize(BLUE), Aboard])
    );
}

#[test]
fn s_esc_3_no_jump_with_boarders_aboard() {
    let mut battle = begun("distance = 1", &["", "shield = 0"]);
    battle.go(1, "Blue").give("Blue", "fly", "stay prepare", "");
    battle
        .go(2, "Red")
        .give("Red", "Gunner 1", "board-blue", "3/4");
    assert!(!battle.go(2, "Blue").allows("Blue", "fly", "jump"));
    assert!(
        battle
            .next_round("0/4 0/4")
            .go(3, "Blue")
            .allows("Blue", "fly", "jump")
    );
}
