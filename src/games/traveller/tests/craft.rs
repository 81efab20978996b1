//! Carried craft (section 10 of `docs/rules/high-guard.md`).

mod aboard;
mod transfers;

use super::*;
use crate::engine::{Narration, Odds, Refereeing};

const DECKS: &str =
    "facilities = [{ kind = 'launch tube', tons = 15 }, { kind = 'recovery deck', tons = 15 }]";
const MIDGE: &str = "class = 'midge-fighter'; side = 'Red'";
const ABOARD: &str = "class = 'midge-fighter'; side = 'Red'; aboard = 'Red'";
const INITIATIVE: &[u16] = &[3, 3];

/// Red is the carrier, Blue its enemy and Green its craft.
fn carrying(carrier: &str, craft: &str) -> Battle {
    battle_of("", &[carrier, "", craft]).opened("Manoeuvre")
}

/// Red has two squadrons of six, Green 1 and Green 2.
fn two_squadrons(carrier: &str, craft: &str) -> Battle {
    carrying(carrier, &format!("{craft}; squadron = 6; count = 2"))
}

fn flying(battle: &Battle) -> Vec<&str> {
    battle
        .state
        .progress
        .fighting()
        .skip(2)
        .map(|ship| battle.setup.name(ship))
        .collect()
}

fn first_figure(battle: &Battle, ship: ShipId, key: &str) -> String {
    let view = battle.view();
    let mut orders = Traveller::posts(view, ship).into_iter().flat_map(|post| {
        Traveller::orders(view, post)
            .into_iter()
            .map(move |order| (post, order))
    });
    let (post, order) = orders
        .find(|&(post, order)| Traveller::label(view, post, order).key == key)
        .unwrap();
    Traveller::figures(view, post, order)[0].value.to_string()
}

fn declare(battle: &mut Battle, ship: ShipId, fate: Fate) {
    let mut host = crate::engine::Auto::new(crate::dice::Generator::new(1, 0));
    let Ok(()) = Traveller::set_fate(&battle.setup, &mut battle.state, ship, fate, &mut host);
}

#[test]
fn a_ship_without_craft_or_fittings_has_no_such_post_or_state() {
    let battle = battle_of("", &["reflec = true", "", MIDGE]).opened("Manoeuvre");
    for post in ["launch", "recover", "land", "cover"] {
        assert!(
            !battle.is_open("Red", post) && !battle.is_open("Green", post),
            "{post}"
        );
    }
    assert!(battle.state.systems.is_none() && battle.red().extras.is_none());
    assert!(!Traveller::can_be_asked(battle.view(), RED, "burn"));
}

#[test]
fn h_craft_1_h_craft_3_a_tube_launch_takes_the_carriers_place_and_fights_that_round() {
    let mut battle = carrying(DECKS, ABOARD);
    assert_eq!(
        (battle.fate(GREEN), battle.state.order.len()),
        (Fate::Absent, 2)
    );
    assert!(!battle.offers("Blue", "helm", "close-1-green"));
    battle
        .order("Red", "helm", "close-2", &[])
        .next_round("Manoeuvre");
    battle.order("Red", "launch", "launch-green", INITIATIVE);
    battle.assert_says("Red launches Green by launch tube.");
    assert_eq!(battle.state.pair(GREEN, BLUE), battle.state.pair(RED, BLUE));
    assert_eq!(
        (
            battle.state.pair(GREEN, BLUE).progress,
            battle.total("initiative")
        ),
        (2, 15)
    );
    battle
        .order("Red", "helm", "close-1", &[])
        .order("Green", "helm", "close-1", &[])
        .to(2, "Attack", &[]);
    assert_eq!(battle.barred("Red", "turret-1", "fire-blue"), None);
    assert_eq!(battle.barred("Blue", "turret-1", "fire-green"), None);
    assert!(battle.is_open("Green", "fixed-mount-1"));
}

#[test]
fn h_craft_3_h_hp_35_h_sqn_1_a_tube_takes_ten_craft_a_round_and_needs_its_power() {
    let mut battle = two_squadrons(DECKS, ABOARD);
    battle.order("Red", "launch", "launch", INITIATIVE);
    assert_eq!(
        (flying(&battle), battle.state.ships[GREEN].condition.hull),
        (vec!["Green 1"], 36)
    );
    battle.to(2, "Manoeuvre", INITIATIVE);
    assert_eq!(flying(&battle), ["Green 1", "Green 2"]);

    // The rest of the ship draws 87.
    for (power, barred) in [(236, Some("impossible")), (237, None)] {
        let battle = carrying(&format!("{DECKS}; power = {power}"), ABOARD);
        assert_eq!(battle.red().power.spare, power - 87);
        assert_eq!(battle.barred("Red", "launch", "launch-green"), barred);
        assert_eq!(
            battle.barred("Red", "launch", "launch-green-by-hangar"),
            None
        );
    }
}

#[test]
fn h_craft_2_one_roll_serves_all_and_the_carrier_lies_still() {
    let mut battle = carrying("", &format!("{ABOARD}; count = 3"));
    assert_eq!(first_figure(&battle, RED, "launch"), "2");
    battle.order("Red", "launch", "launch except-green-2", &[3]);
    assert_eq!(battle.barred("Red", "helm", "close-1"), Some("T-MOVE-1"));
    battle.to(2, "Attack", &[]);
    assert_eq!(
        (
            battle.barred("Red", "turret-1", "fire-blue"),
            flying(&battle)
        ),
        (Some("H-CRAFT-2"), vec![])
    );
    battle.to(3, "Manoeuvre", &[3; 4]);
    assert_eq!(
        (flying(&battle), battle.thrust(RED)),
        (vec!["Green 1", "Green 3"], 2)
    );
}

#[test]
fn h_craft_2_clamps_and_large_craft_take_longer() {
    for (kind, tons, faces, until) in [
        ("clamp", 100, &[][..], 3),
        ("clamp", 2000, &[5], 6),
        ("hangar", 2000, &[5], 5),
        ("hangar", 1999, &[5], 3),
    ] {
        let carrier = format!("tons = 5000; facilities = [{{ kind = '{kind}', tons = 2000 }}]");
        let mut battle = carrying(
            &carrier,
            &format!("side = 'Red'; aboard = 'Red'; tons = {tons}"),
        );
        assert_eq!(battle.listed("Red", "launch"), ["launch-green"]);
        battle.order("Red", "launch", "launch-green", faces);
        assert_eq!(
            battle.view().transfer_of(GREEN).map(|launch| launch.until),
            Some(until),
            "{kind} {tons}"
        );
    }
}

#[test]
fn h_craft_1_h_hp_34_a_recovery_needs_the_two_together_and_waits_for_a_round_without_thrust() {
    let hangar = "facilities = [{ kind = 'hangar', tons = 15 }]";
    assert_eq!(
        carrying(hangar, &format!("{MIDGE}; range = 'long'")).barred(
            "Red",
            "recover",
            "recover-green"
        ),
        Some("impossible")
    );
    for (helm, fate) in [("close-1", Fate::Absent), ("close-2", Fate::Fighting)] {
        let mut battle = carrying(hangar, MIDGE);
        battle.ruling("move Red medium banked=3", &[]);
        battle
            .order("Red", "helm", helm, &[])
            .order("Red", "recover", "recover-green", &[1]);
        assert_eq!(battle.thrust(GREEN), 8);
        battle.next_round("Manoeuvre");
        assert_eq!(battle.view().is_held(GREEN), fate == Fate::Absent);
        battle.next_round("Manoeuvre");
        assert_eq!(
            (battle.fate(GREEN), battle.thrust(RED), battle.thrust(GREEN)),
            (fate, 2, 8),
            "{helm}"
        );
    }
}

#[test]
fn h_ex_16_h_craft_4_a_missed_landing_costs_both_ships_hull() {
    for (faces, fate, lost) in [
        (&[3, 4, 1][..], Fate::Fighting, 3),
        (&[4, 4], Fate::Absent, 0),
    ] {
        // Its Hull keeps sustained criticals out of the way.
        let mut battle = carrying(DECKS, &format!("{MIDGE}; hull = 100"));
        battle
            .order("Red", "helm", "close-1", &[])
            .order("Green", "land", "land-red", &[])
            .order("Green", "helm", "close-2", &[]);
        battle.to(2, "Manoeuvre", faces);
        assert_eq!(battle.dms("landing"), 1 - 3);
        assert_eq!(
            (
                battle.fate(GREEN),
                battle.hull_lost(GREEN),
                battle.hull_lost(RED)
            ),
            (fate, lost, lost)
        );
    }
}

#[test]
fn h_craft_4_other_craft_hinder_a_landing_and_a_squadron_rolls_once() {
    let mut battle = carrying(DECKS, &format!("{MIDGE}; squadron = 2; count = 2"));
    assert_eq!(first_figure(&battle, RED, "recover-green-1"), "5/6");
    assert_eq!(first_figure(&battle, RED, "recover"), "49/144");
    battle
        .order("Red", "recover", "recover", &[])
        .to(2, "Manoeuvre", &[3, 4, 3, 3]);
    assert_eq!(
        (battle.totals("landing"), flying(&battle)),
        (vec![6, 5], vec!["Green 2"])
    );

    let mut battle = two_squadrons(DECKS, MIDGE);
    battle
        .order("Red", "recover", "recover", &[])
        .to(2, "Manoeuvre", &[2, 3]);
    assert_eq!(flying(&battle), ["Green 2"]);
    battle.to(3, "Manoeuvre", &[2, 3]);
    assert_eq!(flying(&battle), [""; 0]);
}

#[test]
fn h_craft_5_h_hp_36_a_whole_round_aboard_refills_from_the_carriers_stores() {
    let mut battle = carrying(
        &format!("{DECKS}; stores = {{ missiles = 2 }}"),
        &format!("{MIDGE}; fixed = ['missile']; mounts = [{{ mount = 1, missiles = 1 }}]"),
    );
    battle.ruling("lock Blue Green", &[]);
    let held = |battle: &Battle| {
        (
            battle.state.ships[GREEN].mounts[0].magazine.missiles,
            battle.red().condition.stores.missiles,
        )
    };
    battle
        .order("Green", "land", "land-red", &[])
        .to(2, "Manoeuvre", &[6, 6]);
    assert_eq!(
        (held(&battle), battle.blue().locks.is_empty()),
        ((1, 2), true)
    );
    battle.next_round("Manoeuvre");
    battle.assert_says("Green takes on 2 missiles from Red's stores.");
    assert_eq!(held(&battle), (3, 0));
    battle.order("Red", "launch", "launch-green", INITIATIVE);
    assert_eq!(battle.state.order, [RED, BLUE, GREEN]);

    let next = carrying(DECKS, ABOARD).next_battle().opened("Manoeuvre");
    assert_eq!(next.view().carrier_of(GREEN), Some(RED));
}

#[test]
fn h_craft_1_a_craft_aboard_shares_its_carriers_fate() {
    for fate in [
        Fate::Wrecked,
        Fate::Escaped,
        Fate::Captured,
        Fate::Surrendered,
    ] {
        let mut battle = carrying("", ABOARD);
        battle.order("Red", "launch", "launch-green", &[6]);
        declare(&mut battle, RED, fate);
        assert_eq!(
            (battle.fate(GREEN), battle.outcome()),
            (fate, Some(win_for(BLUE)))
        );
        assert_eq!(
            battle.hull_lost(GREEN),
            6 * i32::from(fate == Fate::Wrecked)
        );
        assert!(battle.state.transfers().is_empty());
    }
    let mut battle = carrying("", ABOARD);
    declare(&mut battle, BLUE, Fate::Surrendered);
    assert_eq!(battle.fate(GREEN), Fate::Fighting);
    battle.state.progress.outcome = None;
    declare(&mut battle, BLUE, Fate::Fighting);
    assert_eq!(battle.fate(GREEN), Fate::Absent);
    declare(&mut battle, GREEN, Fate::Fighting);
    assert_eq!(
        (battle.fate(GREEN), battle.view().carrier_of(GREEN)),
        (Fate::Fighting, None)
    );
}

#[test]
fn h_hp_37_the_enemy_hears_nothing_of_a_craft_before_it_is_out() {
    let is_told = |battle: &Battle| {
        let mut told = battle
            .lines
            .iter()
            .filter_map(|line| line.told_to(&[side_of(BLUE)]));
        told.any(|line| line.text.contains("Green"))
    };
    let mut battle = carrying("", ABOARD);
    assert!(!is_told(battle.order(
        "Red",
        "launch",
        "launch-green",
        &[1]
    )));
    assert!(is_told(battle.to(2, "Manoeuvre", INITIATIVE)));
    assert!(!is_told(
        carrying("", ABOARD).ruling("damage Red 1000", &[])
    ));

    let mut battle = carrying(&format!("{DECKS}; undetected = true"), ABOARD);
    assert!(!is_told(battle.order(
        "Red",
        "launch",
        "launch-green",
        INITIATIVE
    )));
    assert!(!battle.view().knows(BLUE, GREEN));
}

#[test]
fn h_hp_33_a_craft_that_cannot_be_aboard_starts_in_flight_with_a_caution() {
    for (craft, why) in [
        (
            "side = 'Red'; tons = 20; aboard = 'Rde'",
            "no ship of that name",
        ),
        ("side = 'Red'; tons = 20; aboard = 'Blue'", "another side"),
        ("side = 'Red'; aboard = 'Red'", "no larger"),
    ] {
        let battle = carrying("", craft);
        assert_eq!(battle.fate(GREEN), Fate::Fighting);
        assert!(
            Traveller::cautions(battle.view(), GREEN)
                .iter()
                .any(|caution| caution.contains(why)),
            "{why}"
        );
    }
}

#[test]
fn h_soft_2_an_undetected_enemy_does_not_keep_a_craft_from_its_carrier() {
    let mut battle = battle_of("", &[DECKS, "undetected = true", MIDGE]).opened("Manoeuvre");
    battle.state.pair_mut(GREEN, BLUE).band = crate::games::traveller::band::Band::Distant;
    assert!(battle.view().are_together(RED, GREEN));
    battle.ruling("contact Blue detected Red", &[]);
    assert!(!battle.view().are_together(RED, GREEN));
}
