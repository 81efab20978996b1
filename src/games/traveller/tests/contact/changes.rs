//! Contact through the referee's rulings, late arrivals and the next battle.

use super::*;

#[test]
fn the_referee_can_hide_a_ship_from_one_side_or_all_and_reveal_it() {
    let mut battle = battle_of("", &["", "", ""]).opened("Attack");
    let known = |battle: &Battle| {
        [RED, BLUE, GREEN].map(|by| Traveller::is_detected_by(battle.view(), RED, side_of(by)))
    };
    assert_eq!(
        known(battle.ruling("contact Red undetected Green", &[])),
        [true, true, false]
    );
    assert_eq!(
        known(battle.ruling("contact Red undetected", &[])),
        [true, false, false]
    );
    assert_eq!(
        known(battle.ruling("contact Red scanned Blue", &[])),
        [true, true, false]
    );
    assert!(!Traveller::scanned(battle.view(), RED, side_of(BLUE)).is_empty());
    assert!(
        at("Manoeuvre", ALONGSIDE, "", "")
            .try_ruling("contact Red undetected", &[])
            .is_err()
    );
}

#[test]
fn h_ship_1_stealth_lasts_to_the_next_battle_and_being_undetected_does_not() {
    let next = at("Attack", "", &format!("{NIGHTJAR}; cruise = 1"), "")
        .next_battle()
        .opened("Attack");
    assert_eq!(
        (next.is_red_known(), next.view().stealth_dm(RED, BLUE)),
        (true, -6)
    );
    let ship = next.view().design(RED);
    assert_eq!(
        [
            ship.tl,
            ship.tons,
            ship.hull,
            ship.armour,
            ship.thrust,
            ship.jump,
            ship.power,
            ship.fuel,
            ship.cargo
        ],
        [14, 300, 120, 4, 5, 2, 300, 64, 50]
    );
}

#[test]
fn a_key_that_the_referee_sets_in_mid_battle_takes_effect_and_no_other_is_reset() {
    let mut battle = at("Manoeuvre", "", UNSEEN, "");
    battle
        .ruling("contact Red detected", &[])
        .order("Red", "emissions", "go-active", &[]);
    battle.setup.ships[RED].design.approach.cruise = 2;
    Traveller::refit(&battle.setup, &mut battle.state, RED);
    let red = battle.view().presence(RED);
    assert_eq!(
        (
            battle.is_red_known(),
            red.emissions.active_sensors,
            red.cruise
        ),
        (true, true, 2)
    );

    battle.ruling("lock Red Blue", &[]).setup.ships[BLUE]
        .design
        .approach
        .undetected = true;
    Traveller::refit(&battle.setup, &mut battle.state, BLUE);
    assert!(!battle.view().knows(RED, BLUE) && battle.red().locks.is_empty());
}

#[test]
fn a_side_that_joins_later_has_to_find_a_ship_that_nobody_has() {
    for is_found in [false, true] {
        let mut battle = at("Manoeuvre", "", UNSEEN, "");
        if is_found {
            battle.ruling("contact Red detected", &[]);
        }
        battle.setup = battle_of("", &[UNSEEN, "", UNSEEN]).setup;
        battle.state.progress.fates.push(Fate::Absent);
        Traveller::refit(&battle.setup, &mut battle.state, GREEN);
        let known = [(GREEN, RED), (GREEN, BLUE), (BLUE, GREEN), (GREEN, GREEN)]
            .map(|(ship, other)| battle.view().knows(ship, other));
        assert_eq!(known, [is_found, true, false, true]);
    }
}
