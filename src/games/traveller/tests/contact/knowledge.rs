//! What each side knows of ships, salvos and locks.

use super::*;
use crate::games::traveller::contact::Emissions;
use crate::text::Text;

const FAR: &str = "range = 'very long'";

fn salvos_known_to_blue(battle: &Battle) -> Vec<u32> {
    let known = battle.view().known_salvos_at(BLUE);
    known.map(|salvo| salvo.number).collect()
}

#[test]
fn h_det_2_sensors_that_the_referee_makes_passive_lose_their_locks() {
    for is_active in [true, false] {
        let mut battle = at("Manoeuvre", "", "transponder = false", "");
        battle.ruling("lock Red Blue", &[]);
        battle.setup.ships[RED].design.approach.active_sensors = Some(is_active);
        Traveller::refit(&battle.setup, &mut battle.state, RED);
        assert_eq!(battle.red().locks.has(BLUE), is_active);
    }
}

#[test]
fn h_det_2_t_ew_4_a_call_is_a_choice_only_for_an_undetected_ship_with_power() {
    let call = |battle: &Battle| battle.bars(RED, Job::Emissions, Order::CallForHelp);
    let mut battle = at("Manoeuvre", "", UNSEEN, "");
    assert_eq!(call(&battle), None);
    assert_eq!(
        call(battle.ruling("contact Red detected", &[])),
        Some("impossible")
    );
    let dark = at("Manoeuvre", "", &format!("{UNSEEN}; fuel_left = 0"), "");
    assert_eq!(call(&dark), Some("impossible"));
}

#[test]
fn h_det_2_h_hp_1_a_quiet_ship_is_asked_and_can_only_change_its_setting() {
    let battle = at("Manoeuvre", "", "transponder = false", "");
    assert!(battle.is_open("Red", "emissions"));
    assert_eq!(
        Text::from(battle.view().emissions(RED)).to_words(),
        "transponder off, sensors active"
    );
    assert_eq!(
        Emissions::ALL.map(|setting| battle.bars(RED, Job::Emissions, Order::Emit(setting))),
        [None, Some("impossible"), None, None]
    );
}

#[test]
fn h_det_3_a_ship_that_has_yet_to_arrive_is_not_given_away_by_its_range() {
    let late = format!("{UNSEEN}; side = 'Red'; arrives = 2");
    let mut battle = battle_of(ALONGSIDE, &["", "", &late]).opened("Manoeuvre");
    assert!(!battle.view().knows(BLUE, GREEN));
    assert!(
        battle
            .skip_to(2, "Manoeuvre", |_| 1)
            .view()
            .knows(BLUE, GREEN)
    );
}

#[test]
fn h_det_4_a_side_is_known_by_its_own_ships_and_by_any_that_has_been_detected() {
    let [red, blue] = [RED, BLUE].map(side_of);
    let battle = battle_of("", &[UNSEEN, "", "side = 'Red'; arrives = 5"]);
    assert!(battle.view().knows_of_side(red, red));
    let mut battle = battle.opened("Manoeuvre");
    assert!(battle.view().knows_of_side(red, blue) && !battle.view().knows_of_side(blue, red));
    assert!(
        battle
            .ruling("contact Red detected", &[])
            .view()
            .knows_of_side(blue, red)
    );
}

#[test]
fn h_det_4_h_det_7_a_sides_picture_has_no_lock_or_salvo_that_it_does_not_know_of() {
    let red = format!("{UNSEEN}; active_sensors = true; {RACKS}");
    let mut battle = battle_of(FAR, &[&red, "", "side = 'Red'"]).opened("Attack");
    for lock in ["lock Red Blue", "lock Green Blue", "lock Blue Green"] {
        battle.ruling(lock, &[]);
    }
    battle.launch().to(1, "Actions", MISS);
    let picture = |battle: &Battle| {
        let locks = [RED, BLUE, GREEN].map(|ship| !battle.state.ships[ship].locks.is_empty());
        (locks, battle.in_flight(), battle.blue().inbound)
    };
    assert_eq!(picture(&battle), ([true; 3], vec![3], 3));
    Traveller::forget_unknown(&battle.setup, &mut battle.state, side_of(BLUE));
    assert_eq!(picture(&battle), ([false, true, true], vec![], 0));
}

#[test]
fn h_det_7_a_third_side_knows_a_salvo_once_it_knows_both_ships() {
    let mut battle = battle_of(FAR, &[&format!("{UNSEEN}; {RACKS}"), "", ""]).opened("Attack");
    let is_known = |battle: &Battle| {
        battle
            .view()
            .knows_salvo(side_of(GREEN), &battle.state.salvos[0])
    };
    assert!(!is_known(battle.launch()));
    assert!(is_known(battle.ruling("contact Red detected Green", &[])));
}

#[test]
fn h_hp_6_only_the_salvos_of_undetected_ships_are_numbered_from_101() {
    let red = format!("{UNSEEN}; {RACKS}");
    let mut battle = battle_of(FAR, &[&red, RACKS, "side = 'Red'"]).opened("Attack");
    battle
        .launch()
        .order("Blue", "turret-1", "launch-green", MISS);
    let numbers: Vec<u32> = battle
        .state
        .salvos
        .iter()
        .map(|salvo| salvo.number)
        .collect();
    assert_eq!(numbers, [101, 1]);
}

#[test]
fn h_hp_5_h_hp_6_finding_a_ship_finds_its_own_salvos_and_they_stay_known() {
    let red = format!("{UNSEEN}; {RACKS}");
    let mut battle = battle_of(FAR, &[&red, "", &format!("{red}; side = 'Red'")]).opened("Attack");
    battle
        .launch()
        .order("Green", "turret-1", "launch-blue", MISS)
        .to(1, "Actions", MISS);
    assert_eq!(salvos_known_to_blue(&battle), [0; 0]);
    battle
        .ruling("contact Red detected", &[])
        .ruling("contact Red undetected", &[]);
    assert_eq!(salvos_known_to_blue(&battle), [101]);
}

#[test]
fn h_hp_5_only_the_side_that_loses_a_ship_loses_its_salvos_at_it() {
    let mut battle = battle_of(FAR, &["", RACKS, "turrets = ['missile']"]).opened("Attack");
    battle
        .order("Blue", "turret-1", "launch-red", &[])
        .order("Green", "turret-1", "launch-red", &[])
        .ruling("contact Red undetected Blue", &[]);
    assert_eq!(battle.in_flight(), [1]);
    assert_eq!(
        [BLUE, GREEN].map(|ship| battle.view().is_alerted(side_of(ship))),
        [true, false]
    );
}
