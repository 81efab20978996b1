//! Leaving the fight (section 10).

use super::*;
use crate::engine::Narration;

const HULK: &str = "damage = { ftl = 1 }; down = ['ftl', 'weapons', 'hull']";

/// Red's second turn, after preparing in its first.
fn prepared(red: &str) -> Battle {
    let mut battle = duel(red, "");
    battle.give("Red", "fly", "stay prepare", "").go(2, "Red");
    battle
}

#[test]
fn s_out_1_a_ship_is_wrecked_at_once_when_its_totals_reach_structure() {
    let blue = "shield = 0; damage = { drive = 4, ftl = 4, hull = 4 }";
    assert_eq!(
        duel("", blue).fire(2, "0/6 1/5 7 1/5").fate("Blue"),
        Fate::Fighting
    );
    assert_eq!(
        duel("", blue).fire(2, "0/6 2/5 7").fate("Blue"),
        Fate::Wrecked
    );
}

#[test]
fn s_out_2_three_locations_down_cripple_a_ship_unless_one_is_restarted() {
    assert_eq!(
        duel("down = ['ftl', 'hull']", "")
            .next_round("")
            .fate("Red"),
        Fate::Fighting
    );
    for (dice, fate, outcome) in [
        ("1/5", Fate::Fighting, None),
        ("0/5", Fate::Crippled, Some(Outcome::Win(SideId::new(1)))),
    ] {
        let mut battle = duel(HULK, "");
        battle.work("Red", "restart-ftl", dice).next_round("");
        assert_eq!((battle.fate("Red"), battle.outcome()), (fate, outcome));
    }
}

#[test]
fn s_out_3_a_ship_surrenders_on_its_turn_and_the_others_fight_on() {
    let mut battle = begun("", &["", "", ""]);
    assert!(!battle.is_open("Blue", "colours"));
    battle.give("Red", "colours", "surrender", "");
    assert!(!battle.is_open("Red", "Gunner 1"));
    assert_eq!(battle.next_round("").turns(), ["Blue", "Green"]);
    assert_eq!(
        (battle.fate("Red"), battle.outcome()),
        (Fate::Surrendered, None)
    );
    assert!(
        !battle
            .listed("Blue", "Gunner 1")
            .contains(&"shoot-red".into())
    );
}

#[test]
fn s_out_4_ships_crippled_together_draw() {
    assert_eq!(
        duel(HULK, HULK).next_round("").outcome(),
        Some(Outcome::Draw)
    );
}

#[test]
fn s_out_4_a_deciding_turn_is_followed_by_no_restart_and_no_crippling() {
    let mut battle = duel(
        "down = ['drive', 'ftl', 'hull']",
        "shield = 0; structure = 1",
    );
    assert!(!battle.fire(2, "0/6 1/5 1").reaches_work("Red", ""));
    assert_eq!(
        (battle.fate("Red"), battle.outcome()),
        (Fate::Fighting, Some(Outcome::Win(SideId::new(0))))
    );
}

#[test]
fn s_out_5_a_battle_open_after_the_last_round_is_a_draw() {
    for (top, limit) in [("", 30), ("round_limit = 2", 2)] {
        let mut battle = begun(top, &["", ""]);
        assert_eq!(battle.go(limit, "Blue").outcome(), None);
        assert_eq!(
            (battle.next_round("").outcome(), battle.view().round()),
            (Some(Outcome::Draw), limit)
        );
    }
    assert_eq!(
        begun("round_limit = 1", &["", HULK])
            .next_round("")
            .outcome(),
        Some(Outcome::Win(SideId::new(0)))
    );
}

#[test]
fn s_esc_1_s_esc_3_one_turn_prepares_and_any_later_one_jumps() {
    let mut battle = duel("", "");
    assert!(!battle.allows("Red", "fly", "jump"));
    assert!(
        !battle
            .give("Red", "fly", "to:1,0 prepare", "")
            .is_open("Red", "fly")
    );
    battle
        .go(4, "Red")
        .fire(1, "0/6 0/6")
        .give("Red", "fly", "jump", "2/6")
        .next_round("");
    assert_eq!(
        (battle.fate("Red"), battle.outcome()),
        (Fate::Escaped, Some(Outcome::Win(SideId::new(1))))
    );
}

#[test]
fn s_esc_2_s_esc_4_one_success_fails_and_loses_the_preparation() {
    let mut battle = prepared("");
    assert_eq!(
        battle.give("Red", "fly", "jump", "1/6").fate("Red"),
        Fate::Fighting
    );
    assert!(!battle.is_open("Red", "fly"));
    assert!(!battle.go(3, "Red").allows("Red", "fly", "jump"));
}

#[test]
fn s_esc_3_no_move_on_the_turn_of_the_jump_and_no_steps_without_a_drive() {
    assert!(
        !prepared("")
            .give("Red", "fly", "to:1,0", "")
            .is_open("Red", "fly")
    );
    let battle = duel("ftl = 0", "");
    let post = Post {
        ship: RED,
        job: Job::Pilot,
    };
    let prepare = Order::Fly {
        course: Course::Stay,
        prepare: true,
        flight: false,
    };
    assert!(SpacePirates::check(battle.view(), post, prepare).is_err());
    assert!(!battle.listed("Red", "fly").contains(&"jump".into()));
}

#[test]
fn s_esc_3_a_down_drive_does_not_hinder_a_jump() {
    assert_eq!(
        prepared("down = ['drive']")
            .give("Red", "fly", "jump", "2/6")
            .fate("Red"),
        Fate::Escaped
    );
}

#[test]
fn s_esc_4_the_glitch_check_comes_first_and_may_abort_the_jump() {
    for (slot, dice, fate) in [
        (1, "", Fate::Fighting),
        (2, "", Fate::Fighting),
        (3, "", Fate::Fighting),
        (4, "2/5", Fate::Escaped),
        (5, "2/6", Fate::Escaped),
    ] {
        let mut battle = prepared("glitches = [13, 24, 10, 40, 29]");
        battle.give("Red", "fly", "jump", &format!("{slot} {dice}"));
        assert_eq!(
            (battle.fate("Red"), battle.of("Red").prepared),
            (fate, 0),
            "slot {slot}"
        );
    }
}

#[test]
fn s_esc_5_declared_flight_escapes_in_the_end_phase_at_twenty_hexes_from_every_enemy() {
    for (green, order, fate) in [
        ("at = [-20, 0]", "stay flee", Fate::Escaped),
        ("at = [-19, 0]", "stay flee", Fate::Fighting),
        ("at = [-1, 0]; side = 'Red'", "stay flee", Fate::Escaped),
        ("at = [-20, 0]", "stay", Fate::Fighting),
    ] {
        let mut battle = begun("distance = 20", &["glitches = [11]", "", green]);
        assert_eq!(
            battle.give("Red", "fly", order, "").fate("Red"),
            Fate::Fighting
        );
        assert_eq!(battle.next_round("").fate("Red"), fate, "{green}: {order}");
    }
}

#[test]
fn s_esc_5_flight_lasts_one_round_and_can_be_overtaken() {
    let mut battle = begun("distance = 16", &["", ""]);
    battle
        .give("Red", "fly", "to:-4,0 flee", "")
        .go(1, "Blue")
        .give("Blue", "fly", "to:15,0", "");
    assert_eq!(battle.next_round("").fate("Red"), Fate::Fighting);
    assert_eq!(
        battle
            .give("Red", "fly", "to:-8,0", "")
            .next_round("")
            .fate("Red"),
        Fate::Fighting
    );
}

#[test]
fn s_esc_5_flight_is_free_on_the_turn_of_a_jump_too() {
    let mut battle = begun("distance = 20", &["", ""]);
    battle.give("Red", "fly", "stay prepare", "").go(2, "Red");
    let post = Post {
        ship: RED,
        job: Job::Pilot,
    };
    let orders = SpacePirates::orders(battle.view(), post);
    let jump = orders
        .into_iter()
        .find(|&order| SpacePirates::label(battle.view(), post, order).key == "jump")
        .unwrap();
    assert!(
        SpacePirates::dials(battle.view(), post, jump)
            .iter()
            .any(|dial| dial.key == "flee")
    );
    assert_eq!(
        battle
            .give("Red", "fly", "jump flee", "1/6")
            .next_round("")
            .fate("Red"),
        Fate::Escaped
    );
}
