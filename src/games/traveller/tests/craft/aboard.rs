//! What befalls a craft on the deck and below it.

use super::*;

#[test]
fn h_craft_4_t_crit_2_a_missed_landing_can_cost_a_critical() {
    let mut battle = carrying(DECKS, &format!("{MIDGE}; hull = 30"));
    battle
        .order("Green", "land", "land-red", &[])
        .order("Green", "helm", "close-3", &[])
        .to(2, "Manoeuvre", &with_sustained(&[3, 4, 1], 1));
    assert_eq!(
        (
            battle.hull_lost(GREEN),
            battle.severity(GREEN, Location::Sensors)
        ),
        (3, 1)
    );
}

#[test]
fn h_craft_5_a_craft_gets_its_own_mix_back_from_a_carrier_that_is_in_the_fight() {
    let full = "stores = { missiles = 20, special = ['8 nuclear missiles'] }";
    let craft = format!(
        "{ABOARD}; fixed = [{{ weapons = 'missile', magazine = ['2 standard', '2 nuclear'] }}]"
    );
    for (stores, is_hidden, loaded) in [
        (full, false, [2, 2]),
        ("stores = { sand = 5 }", false, [1, 1]),
        (full, true, [1, 1]),
    ] {
        let mut battle = carrying(stores, &craft);
        let green = &mut battle.state.ships[GREEN];
        for (load, _) in green.holdings(Some(FIRST_MOUNT)).collect::<Vec<_>>() {
            green.add_held(Some(FIRST_MOUNT), load, -1);
        }
        if is_hidden {
            declare(&mut battle, RED, Fate::Hidden);
        }
        assert_eq!(
            battle.next_round("Manoeuvre").loaded(GREEN, 0),
            loaded,
            "{stores}"
        );
    }
}

#[test]
fn h_hp_37_a_craft_that_never_flew_is_found_in_a_prize_and_lost_unseen_in_a_wreck() {
    let found_and_aboard = |battle: &Battle| {
        (
            battle.view().knows(BLUE, GREEN),
            battle.view().carrier_of(GREEN),
        )
    };
    let mut battle = carrying("", ABOARD);
    declare(&mut battle, RED, Fate::Captured);
    assert_eq!(found_and_aboard(&battle), (true, Some(RED)));

    let mut battle = carrying("", ABOARD);
    battle.ruling("damage Red 1000", &[]).assert_says("Green");
    assert_eq!(found_and_aboard(&battle), (false, None));
}
