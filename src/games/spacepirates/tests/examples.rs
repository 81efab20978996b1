//! The worked examples (section 14), with their very dice.

use super::*;
use crate::games::spacepirates::state::Whereabouts;

#[test]
fn s_ex_1_a_pool() {
    let mut battle = begun(
        "distance = 4",
        &[&format!("gunners = [5, 4]; {}", active(&[35])), ""],
    );
    battle.fire(1, "0/6 [6 5 10 1 7]");
    assert_eq!(
        (battle.pool("shot"), battle.roll("shot").throw.result),
        (5, 3)
    );
}

#[test]
fn s_ex_2_the_cap() {
    let mut battle = duel("gunners = [5, 11]", "pilot = 13");
    battle.fire(1, "0/10 0/5");
    assert_eq!((battle.pool("dodge"), battle.pool("shot")), (10, 5));
    assert_eq!(battle.fire(2, "0/9").pool("shot"), 9);
}

#[test]
fn s_ex_3_setup() {
    let mut battle = unbegun("", &[CORSAIR, "class = 'interceptor'"]);
    battle.next_round("8 [7 2 9 4 1] [6 6 3 3 5]");
    assert_eq!(
        battle.purposes(),
        ["glitch check", "initiative", "initiative"]
    );
    assert_eq!(
        (battle.of("Red").initiative, battle.of("Blue").initiative),
        (2, 2)
    );
    assert!(battle.active_slots("Red").is_empty());
    assert_eq!(battle.turns(), ["Blue", "Red"]);
}

#[test]
fn s_ex_4_range() {
    let mut battle = duel(CORSAIR, "at = [7, -2]");
    for gunner in [1, 2] {
        assert_eq!(battle.fire(gunner, "").events(), ["out_of_range"]);
    }
    assert!(!battle.go(2, "Red").red_may_fly_to(5, -1));
    battle.give("Red", "fly", "to:4,-1", "");
    assert_eq!(battle.of("Red").at.distance(battle.of("Blue").at), 3);
    assert_eq!(battle.fire(1, "0/6 0/7").pool("shot"), 7);
    assert_eq!(battle.fire(2, "0/4").pool("shot"), 4);
}

#[test]
fn s_ex_5_one_dodge_two_shots() {
    let mut battle = begun("distance = 3", &["class = 'escort'", CORSAIR]);
    battle.fire(1, "[8 6 2 3 1 5] [9 9 7 6 10 2 3 4]");
    assert!(battle.text().contains("shield for 6"), "{}", battle.text());
    assert_eq!(
        (
            battle.of("Blue").shield,
            battle.of("Blue").damage.into_array()
        ),
        (0, [0; 5])
    );
    battle.fire(2, "[6 7 1 2 3 4 5 5] 9 [6 1 1 2 3 4 5]");
    assert_eq!(
        (
            battle.of("Blue").damage.into_array(),
            battle.of("Blue").down.into_array()
        ),
        ([0, 0, 0, 0, 1], NOTHING_DOWN)
    );
    assert!(!battle.reaches_work("Blue", ""));
}

#[test]
fn s_ex_6_harmless_shots() {
    let mut battle = duel(CORSAIR, "");
    assert_eq!(
        battle.fire(2, "[6 7 8 1 2 3] [6 9 10 4]").events(),
        ["dodge", "shield_hit"]
    );
    assert_eq!(battle.of("Blue").shield, 4);
    let mut battle = duel(CORSAIR, "shield_left = 0");
    assert_eq!(
        battle.fire(2, "[1 2 3 4 5 5] [1 2 3 4]").events(),
        ["dodge", "miss"]
    );
}

#[test]
fn s_ex_7_more_hits_than_engineers() {
    let mut battle = duel(CORSAIR, "shield_left = 0");
    battle
        .fire(1, "[6 7 1 2 3 4] [6 7 8 9 1 2 3 4] 3 [6 7 8 9 1]")
        .fire(2, "[10 8 6 2] 7");
    assert_eq!(
        battle.of("Blue").down.into_array(),
        [false, false, false, true, false]
    );
    assert!(!battle.reaches_work("Blue", ""));
    battle.work("Blue", "restart-weapons", "[1 2 3 4 6]");
    assert_eq!(battle.view().round(), 2);
    assert_eq!(
        (
            battle.of("Blue").damage.into_array(),
            battle.of("Blue").down.into_array()
        ),
        ([0, 4, 0, 1, 0], NOTHING_DOWN)
    );
}

#[test]
fn s_ex_8_crippled() {
    let cutter =
        "shield_left = 0; damage = { drive = 3, hull = 4, ftl = 2 }; down = ['drive', 'hull']";
    let mut battle = duel(CORSAIR, cutter);
    battle.fire(2, "[1 2 9] [6 7 8 1] 4 [6 7 8 9 2]");
    assert_eq!(
        (battle.of("Blue").damage.into_array(), battle.fate("Blue")),
        ([3, 5, 0, 0, 4], Fate::Fighting)
    );
    assert!(!battle.reaches_work("Blue", ""));
    assert_eq!(battle.fate("Blue"), Fate::Crippled);

    let mut battle = duel(CORSAIR, cutter);
    assert_eq!(battle.fire(1, "[1 2 9] 3/8 4").fate("Blue"), Fate::Wrecked);
    assert_eq!(battle.of("Blue").total_damage(), 14);
}

#[test]
fn s_ex_9_boarding() {
    let mut battle = begun(
        "distance = 1",
        &[CORSAIR, "class = 'freighter'; shield_left = 0"],
    );
    battle
        .give("Red", "Gunner 1", "board-blue", "[6 8 10 1 2]")
        .give("Red", "Gunner 2", "board-blue", "[9 9 4]");
    battle.next_round(
        "[6 7 1 2 3] [8 9 1 2]  [7 1 1 2 2] [3 4]  [6 6 6 1 1] [10 10]  [9 8 2 2 2] [7 5]",
    );
    assert_eq!(battle.fate("Blue"), Fate::Captured);
    assert_eq!(
        [1, 2].map(|gunner| battle.of("Red").crew[PersonId::new(gunner)].whereabouts),
        [Whereabouts::Prize(BLUE), Whereabouts::Aboard]
    );
}

#[test]
fn s_ex_10_glitches_and_fixes() {
    let mut port = in_port(CORSAIR);
    let mut hours = port.chore("end-flight Red", "3") + port.chore("land Red", "1");
    assert_eq!(port.active_slots("Red"), [1, 3]);
    hours += port.chore("kick Red 3", "[6 7 2 3]");
    assert!(
        port.try_ruling("kick Red 3", &[])
            .unwrap_err()
            .to_string()
            .contains("S-FIX-4")
    );
    hours += port.chore("kick Red 1", "[6 8 10 1]");
    assert_eq!(port.active_slots("Red"), [3]);
    hours += port.chore("service Red", "[7 9 1 2 3]");
    assert_eq!(
        (
            hours,
            port.active_slots("Red").len(),
            upkeep::listed(&port).len()
        ),
        (2, 0, 7)
    );
}

#[test]
fn s_ex_11_maintenance() {
    let mut port = in_port("class = 'corsair'; damage = { drive = 3, weapons = 1, hull = 2 }");
    assert_eq!(port.chore("maintain Red", "[6 9 1 2 3 4 5] 2 3 4 5"), 3);
    assert_eq!(
        (port.need("maintenance"), port.of("Red").damage.into_array()),
        (3, [0; 5])
    );
    assert_eq!(upkeep::listed(&port), [5, 8, 13, 11, 28, 9, 37, 35]);
    assert!(port.active_slots("Red").is_empty());
}

#[test]
fn s_ex_12_escape() {
    for (dice, fate) in [("9 [6 10 1 2 3 4]", Fate::Escaped), ("3", Fate::Fighting)] {
        let mut battle = duel(CORSAIR, "");
        battle
            .go(2, "Red")
            .give("Red", "fly", "stay prepare", "")
            .go(3, "Red")
            .give("Red", "fly", "jump", dice);
        assert_eq!((battle.fate("Red"), battle.of("Red").prepared), (fate, 0));
    }
}

#[test]
fn s_ex_13_a_hard_landing() {
    let mut port = in_port(CORSAIR);
    port.chore("land Red check=yes", "10 [7 1 2 3 4 5] 3 2");
    assert_eq!(
        (
            port.of("Red").damage.into_array(),
            port.of("Red").down.into_array(),
            port.of("Red").shield
        ),
        ([0, 0, 0, 0, 5], NOTHING_DOWN, 4)
    );
    assert_eq!(port.roll("damage").dice.sides, 4);
}
