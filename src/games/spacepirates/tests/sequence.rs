//! The battle's sequence and movement (sections 3 and 4).

use super::*;

#[test]
fn s_turn_1_s_turn_6_a_ship_moves_once_and_shoots_before_or_after() {
    let mut battle = begun("distance = 4", &["", ""]);
    assert!(!battle.is_open("Blue", "fly") && !battle.is_open("Blue", "Gunner 1"));
    battle.fire(1, "0/6 0/5").give("Red", "fly", "to:1,0", "");
    assert!(!battle.is_open("Red", "fly"));
    assert_eq!(battle.fire(2, "0/5").pool("shot"), 5);
    assert!(battle.go(1, "Blue").is_open("Blue", "fly"));
    assert!(battle.go(2, "Red").is_open("Red", "fly"));
}

#[test]
fn s_turn_2_sides_start_ten_apart_and_further_ships_go_in_direction_six() {
    let text = scenario("", &["", "", "side = 'Blue'", ""]).replace("distance = 2\n", "");
    let places: Vec<Hex> = Battle::new(&text)
        .state
        .ships
        .iter()
        .map(|ship| ship.at)
        .collect();
    assert_eq!(places, [Hex(0, 0), Hex(10, 0), Hex(10, 1), Hex(20, 0)]);
}

#[test]
fn s_turn_2_every_glitch_check_comes_before_any_initiative() {
    let mut battle = unbegun("", &["glitches = [11, 40]", "glitches = [11]"]);
    battle.next_round("2 1 1/4 0/5");
    assert_eq!(
        battle.purposes(),
        ["glitch check", "glitch check", "initiative", "initiative"]
    );
    assert_eq!(
        (battle.active_slots("Red"), battle.active_slots("Blue")),
        (vec![2], vec![1])
    );
}

#[test]
fn s_turn_3_initiative_once_puts_more_successes_first_for_good() {
    let mut battle = unbegun("house_rules.initiative = 'once'", &["agility = 4", "", ""]);
    assert_eq!(
        battle.next_round("1/5 3/5 2/5").turns(),
        ["Blue", "Green", "Red"]
    );
    assert_eq!(battle.next_round("").turns(), ["Blue", "Green", "Red"]);
}

#[test]
fn initiative_each_round_is_rolled_afresh_in_listed_order() {
    let mut battle = unbegun("house_rules.initiative = 'each_round'", &["", ""]);
    assert_eq!(battle.next_round("1/5 2/5").turns(), ["Blue", "Red"]);
    assert_eq!(battle.next_round("2/5 1/5").turns(), ["Red", "Blue"]);
}

#[test]
fn s_turn_4_ties_go_to_agility_and_then_to_a_d10_rerolled_until_settled() {
    let mut battle = unbegun("", &["", "", "", "agility = 2"]);
    assert_eq!(
        battle
            .next_round("2/5 2/5 2/5 2/5  4 9 4  7 7  2 3")
            .turns(),
        ["Gold", "Blue", "Green", "Red"]
    );
}

#[test]
fn s_turn_4_a_tie_is_won_once() {
    let mut battle = unbegun("", &["", ""]);
    battle.next_round("2/5 2/5  7 7  2 3");
    assert_eq!(
        battle.text().matches("Blue wins the tie").count(),
        1,
        "{}",
        battle.text()
    );
}

#[test]
fn s_turn_4_surplus_does_nothing_to_initiative() {
    assert_eq!(
        unbegun("", &["pilot = 20", ""])
            .next_round("4/10 5/5")
            .turns(),
        ["Blue", "Red"]
    );
}

#[test]
fn s_turn_7_deck_fights_come_before_restarts_and_engineers_act_in_turn_order() {
    let broken = "shield = 0; damage = { ftl = 1 }; down = ['ftl']";
    let mut battle = unbegun("distance = 1", &[broken, broken]);
    battle
        .next_round("0/5 1/5")
        .give("Blue", "Gunner 1", "board-red", "3/4");
    assert!(battle.reaches_work("Red", "0/4 0/4"));
    assert!(battle.events().contains(&"boarders_beaten"));
    battle.work("Red", "restart-ftl", "1/5");
    assert!(!battle.is_open("Blue", "work"));
}

#[test]
fn s_turn_7_crippling_comes_before_escape() {
    let mut battle = begun(
        "distance = 20",
        &["down = ['ftl', 'weapons', 'hull']", "", ""],
    );
    assert_eq!(
        battle
            .give("Red", "fly", "stay flee", "")
            .next_round("")
            .fate("Red"),
        Fate::Crippled
    );

    let mut battle = begun(
        "",
        &["", "down = ['ftl', 'weapons', 'hull']", "at = [30, 0]"],
    );
    assert_eq!(
        battle
            .give("Red", "fly", "stay flee", "")
            .next_round("")
            .fate("Red"),
        Fate::Escaped
    );
}

#[test]
fn s_turn_7_ships_are_crippled_in_turn_order() {
    let hulk = "down = ['ftl', 'weapons', 'hull']";
    let mut battle = unbegun("", &[hulk, hulk]);
    let text = battle.next_round("0/5 1/5").next_round("").text();
    assert!(
        text.find("Blue is crippled").unwrap() < text.find("Red is crippled").unwrap(),
        "{text}"
    );
}

#[test]
fn s_turn_8_the_dice_of_one_shot_come_in_order() {
    let mut battle = duel("", "shield = 0");
    assert_eq!(
        battle.fire(2, "0/6 1/5 1 1/5").purposes(),
        ["dodge", "shot", "location", "functionality"]
    );
}

#[test]
fn s_move_1_s_move_2_s_move_4_a_move_is_up_to_speed_in_any_direction() {
    let mut battle = duel("", "");
    for (q, r) in [(4, 0), (4, -4), (-2, -2), (-1, 4), (0, 1)] {
        assert!(battle.red_may_fly_to(q, r), "{q},{r}");
    }
    for (q, r) in [(5, 0), (5, -5), (-2, -3), (1, 4)] {
        assert!(!battle.red_may_fly_to(q, r), "{q},{r}");
    }
    assert_eq!(
        battle.give("Red", "fly", "to:-1,4", "").of("Red").at,
        Hex(-1, 4)
    );
}

#[test]
fn s_move_1_closing_and_pulling_away_go_no_further_than_speed() {
    let mut battle = begun("distance = 6", &["", ""]);
    let apart = |battle: &Battle| battle.of("Red").at.distance(battle.of("Blue").at);
    assert_eq!(apart(battle.give("Red", "fly", "close-blue", "")), 2);
    assert_eq!(
        apart(battle.go(2, "Red").give("Red", "fly", "close-blue", "")),
        1
    );
    assert_eq!(apart(battle.go(3, "Red").give("Red", "fly", "away", "")), 5);
}

#[test]
fn s_move_3_a_ship_passes_through_another_and_stops_only_where_it_has_left_the_map() {
    let mut battle = begun("", &["speed = 3", "", ""]);
    assert!(battle.red_may_fly_to(3, 0) && !battle.red_may_fly_to(2, 0));
    battle.chore("damage Blue 14 hull", "");
    assert!(battle.red_may_fly_to(2, 0));
}

#[test]
fn s_hp_1_a_late_ship_checks_its_glitches_and_goes_after_those_it_ties_with() {
    for (dice, turns) in [
        ("1 4/5", ["Green", "Red", "Blue"]),
        ("1 3/5", ["Red", "Green", "Blue"]),
        ("1 1/5", ["Red", "Blue", "Green"]),
    ] {
        let mut battle = unbegun("", &["", "", "arrives = 3; glitches = [11]"]);
        assert_eq!(
            battle.next_round("3/5 1/5").next_round("").fate("Green"),
            Fate::Absent
        );
        assert_eq!(battle.next_round(dice).turns(), turns);
        assert_eq!(battle.active_slots("Green"), [1]);
    }
}

#[test]
fn s_hp_1_a_late_ship_whose_hex_is_taken_goes_on_in_direction_six() {
    let mut battle = begun("", &["", "", "arrives = 2"]);
    assert_eq!(
        battle
            .give("Red", "fly", "to:4,0", "")
            .next_round("0/5")
            .of("Green")
            .at,
        Hex(4, 1)
    );
}

#[test]
fn s_hp_1_a_late_ship_takes_a_hex_that_has_been_left() {
    let mut battle = begun("", &["at = [0, 0]", "", "arrives = 2; at = [0, 0]"]);
    assert_eq!(
        battle
            .give("Red", "fly", "to:-3,0", "")
            .next_round("0/5")
            .of("Green")
            .at,
        Hex(0, 0)
    );
}

#[test]
fn s_hp_1_a_late_ship_is_ranked_among_the_ships_in_the_fight() {
    let mut battle = unbegun(
        "house_rules.initiative = 'each_round'",
        &["", "", "", "arrives = 2"],
    );
    battle
        .next_round("1/5 0/5 5/5")
        .chore("damage Green 14 hull", "");
    assert_eq!(
        battle.next_round("1/5 0/5 3/5").turns(),
        ["Gold", "Red", "Blue"]
    );
}

#[test]
fn s_move_3_a_ship_that_can_get_no_closer_stays_in_its_hex() {
    let battle = begun("distance = 1", &["", ""]);
    assert_eq!(
        battle.view().destination(RED, Course::Towards(BLUE)),
        battle.of("Red").at
    );
}
