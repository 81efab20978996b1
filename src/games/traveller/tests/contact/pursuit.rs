//! Cruising, searching and slipping away.

use super::*;
use crate::games::traveller::state::{Boarding, BoardingStage};

#[test]
fn h_hp_3_cruising_takes_a_cruising_thrust_and_a_pilot_who_is_not_surprised() {
    for (blue, thrust) in [
        ("cruise = 2", 2),
        ("", 0),
        ("cruise = 2; crew = [{ duty = 'engineer' }]", 0),
        ("cruise = 2; surprised = true", 0),
    ] {
        let mut battle = at("Manoeuvre", "", UNSEEN, blue);
        battle.to(1, "Attack", &[]);
        assert_eq!(
            (battle.gap(BLUE), battle.times_logged("cruises")),
            ((Band::Medium, -thrust), usize::from(thrust > 0)),
            "{blue}"
        );
    }
}

#[test]
fn h_hp_3_a_ship_that_was_not_opening_the_range_keeps_its_cruising_thrust() {
    let mut battle = at("Manoeuvre", "", "", "cruise = 1");
    battle.ruling("contact Red undetected", &[]);
    assert_eq!(battle.view().cruising_thrust(BLUE), 1);
}

#[test]
fn h_det_7_h_hp_2_one_search_is_held_against_a_salvos_size_and_a_ships_stealth() {
    let red = format!("{UNSEEN}; stealth = 'advanced'; bays = ['medium missile']");
    for (dice, noticed) in [(4, 0), (5, 1)] {
        let mut battle = at("Attack", "range = 'very long'", &red, "");
        battle
            .order("Red", "bay-1", "launch-blue", &[])
            .to(1, "Actions", MISS);
        assert_eq!(battle.dm("salvo search", "H-DET-7"), 2);
        battle.order("Blue", OPERATOR, "search", &two_dice(dice));
        assert_eq!(
            (
                battle.view().known_salvos_at(BLUE).count(),
                battle.is_red_known()
            ),
            (noticed, false)
        );
    }
}

#[test]
fn h_det_6_a_ship_that_is_found_as_it_draws_away_is_not_searched_for_twice() {
    let red = format!("{UNSEEN}; stealth = 'basic'; thrust = 5");
    let mut battle = at("Manoeuvre", "", &red, "");
    battle
        .order("Red", "helm", "open-5", &[])
        .to(2, "Manoeuvre", &[6, 6]);
    assert_eq!(
        (battle.gap(BLUE).0, battle.is_red_known()),
        (Band::Long, true)
    );
}

#[test]
fn h_hp_5_nobody_slips_away_from_a_side_that_a_boarding_joins_it_to() {
    for (from, target, is_known) in [(RED, BLUE, true), (BLUE, RED, true), (GREEN, BLUE, false)] {
        let ships = [
            "stealth = 'basic'; thrust = 5",
            "active_sensors = false",
            "side = 'Red'",
        ];
        let mut battle = battle_of("", &ships).opened("Manoeuvre");
        battle.state.boardings.push(Boarding {
            from,
            target,
            due: 9,
            advantage: 0,
            stage: BoardingStage::Undecided,
        });
        battle
            .order("Red", "helm", "open-5", &[])
            .next_round("Manoeuvre");
        assert_eq!(
            battle.is_red_known(),
            is_known,
            "{from:?} aboard {target:?}"
        );
    }
}
