//! What is said of a repair beforehand, and why one is refused.

use super::*;
use crate::engine::aftermath::Quote;

fn quote(ship: &Battle, chore: &str) -> Quote {
    let mut quotes = Traveller::quotes(ship.view(), RED).into_iter();
    quotes.find(|quote| quote.chore == chore).unwrap()
}

#[test]
fn h_cost_2_the_crew_mends_a_point_an_hour_as_often_as_2d_makes_6() {
    let ship = harbour("", &format!("hull_left = 990; {ENGINEER_2}"));
    assert_eq!(
        quote(&ship, "repair-hull").terms.to_words(),
        "Cr100,000 for parts, and about 14 hours. Okoro succeeds 72% of the time."
    );
}

#[test]
fn h_cost_3_h_cost_4_a_critical_is_quoted_against_8_and_against_the_yards_price() {
    let usual = "Up to Cr100,000 for parts, and 1D hours. Okoro succeeds 58% of the time.";
    let terms = |location| {
        let crew = ENGINEER_2.replace("Engineer-2", "Engineer-1");
        let ship = harbour("", &format!("criticals = {{ {location} = 1 }}; {crew}"));
        quote(&ship, "repair-critical").terms.to_words()
    };
    assert_eq!(terms("sensors"), usual);
    assert_eq!(
        terms("crew"),
        format!("Only worth it far from a yard, which clears this for nothing. {usual}")
    );
}

#[test]
fn h_cost_8_h_big_3_the_crew_is_quoted_only_for_what_it_can_mend() {
    let ship = harbour(
        "",
        "tons = 6000; power = 5000; criticals = { sensors = 1, fuel = 4, crew = 3 }",
    );
    let quotes = Traveller::quotes(ship.view(), RED);
    let by_crew = quotes
        .iter()
        .filter(|quote| quote.rolls)
        .map(|quote| quote.text.to_words());
    assert_eq!(
        by_crew.collect::<Vec<_>>(),
        ["The crew clears a critical: Sensors, Severity 1"]
    );
}

#[test]
fn h_cost_8_a_computer_is_beyond_the_crew_at_severity_6_and_a_bridge_at_5() {
    for (top, severity, can_mend) in [
        ("", 5, true),
        ("", 6, false),
        (IN_2022, 4, true),
        (IN_2022, 5, false),
    ] {
        let ship = harbour(top, &format!("criticals = {{ computer = {severity} }}"));
        assert_eq!(
            ship.quoted("repair-critical").is_some(),
            can_mend,
            "{top} {severity}"
        );
    }
}

#[test]
fn h_cost_4_a_check_that_fails_on_a_12_is_neither_quoted_nor_rolled() {
    let mut ship = harbour(
        "",
        "criticals = { sensors = 1 }; crew = [{ duty = 'pilot', int = 1, edu = 1 }]",
    );
    assert_eq!(ship.quoted("repair-critical"), None);
    ship.assert_refuses("repair-critical Red sensors", "even with a 12");
}

#[test]
fn h_cost_9_nothing_whole_is_repaired_and_the_parts_aboard_have_a_limit() {
    let mut ship = harbour("", "spare_parts_kg = 1");
    ship.assert_refuses("repair-hull Red", "Hull is whole");
    ship.assert_refuses("repair-critical Red sensors", "no critical");
    ship.assert_refuses("buy-parts Red 1000000", "at most");
}

#[test]
fn h_cost_5_h_cost_6_each_store_is_billed_by_its_own_name_and_rule() {
    let mut ship = harbour("", "turrets = [['missile', 'sand'], 'single railgun']");
    ship.marked("turret-1-missiles", 6)
        .marked("turret-1-sand", 19)
        .marked("turret-2-railgun-shots", 0);
    let items = quote(&ship, "buy-stores").items;
    let items: Vec<_> = items
        .iter()
        .map(|item| (item.text.to_words(), item.credits, item.rule))
        .collect();
    assert_eq!(
        items,
        [
            ("Missiles, 6".into(), Some(125_000), "H-COST-5"),
            ("Sand, 1 canister".into(), Some(1250), "H-COST-5"),
            ("Railgun shots, 12".into(), Some(5000), "H-COST-6"),
        ]
    );
}

#[test]
fn h_cost_8_a_chore_offers_what_is_lacking_and_whoever_is_conscious() {
    let crew = ENGINEER_2.replace("'pilot'", "'pilot', wounds = 14");
    let ship = harbour("", &format!("hull_left = 990; fuel_left = 60; {crew}"));
    for (chore, field, only) in [
        ("repair-at-yard", "item", "hull"),
        ("buy-stores", "item", "fuel"),
        ("repair-hull", "person", "Okoro"),
    ] {
        let choices = Traveller::choices(ship.view(), RED, chore, field).unwrap();
        assert_eq!(
            choices.into_iter().map(|(key, _)| key).collect::<Vec<_>>(),
            [only]
        );
    }
}

#[test]
fn h_hp_51_a_squadrons_armour_and_burn_cost_as_much_for_each_craft() {
    let ship = harbour(
        "",
        &format!("{MIDGES}; armour_left = 2; thruster = 2; burn = 20; burn_left = 0"),
    );
    assert_eq!(
        [ship.quoted("repair-at-yard"), ship.quoted("buy-stores")],
        [Some(6 * 2500 * 15), Some(6 * 20 * 500 * 15 / 400)]
    );
}
