//! Who does the work, and what it changes and costs.

use super::*;
use crate::engine::Tone;

#[test]
fn h_cost_4_h_cost_10_part_of_an_item_is_bought_at_its_own_hours() {
    let mut ship = harbour("", "hull_left = 990; armour_left = 1; fuel_left = 60");
    assert_eq!(
        [
            "repair-at-yard Red hull 4",
            "repair-at-yard Red armour 2",
            "buy-stores Red fuel 10"
        ]
        .map(|chore| ship.try_ruling(chore, &[]).unwrap()),
        [4, 8, 0]
    );
    let condition = ship.red().condition;
    assert_eq!(
        (condition.hull, condition.armour, condition.fuel),
        (994, 3, 70)
    );
}

#[test]
fn h_cost_7_the_referees_price_is_added_to_a_yards() {
    for (extra, credits) in [(0, 100_000), (5000, 105_000)] {
        let chore = format!("repair-at-yard Red extra={extra}");
        let mut ship = harbour("", "hull_left = 990");
        let ruling = ship.read_ruling(&chore).unwrap();
        let mut host = Auto::new(Generator::new(0, 0));
        let Ok(outlay) =
            Traveller::do_chore(&ship.setup, &mut ship.state.clone(), &ruling, &mut host);
        assert_eq!((outlay.hours, outlay.credits), (10, credits));
        assert_eq!(
            ship.ruling(&chore, &[])
                .text()
                .contains("at the referee's price"),
            extra > 0
        );
    }
}

#[test]
fn h_hp_51_a_yard_replaces_whole_craft_and_leaves_the_damage_of_the_rest() {
    let mut squadron = harbour("", MIDGES);
    squadron
        .marked("hull", 3)
        .ruling("repair-at-yard Red craft", &[]);
    assert_eq!(squadron.red().condition.hull, 3 + 5 * 6);
}

#[test]
fn h_cost_8_an_engineer_goes_before_an_equal_and_rolls_the_better_skill() {
    let crew = "crew = [{ duty = 'pilot', skills = 'Mechanic-1' }, { name = 'Okoro', duty = 'engineer', skills = 'Engineer-3, Mechanic-1' }]";
    let mut ship = harbour(
        "",
        &format!("hull_left = 999; criticals = {{ sensors = 1 }}; {crew}"),
    );
    ship.ruling("repair-hull Red", &[6, 6]);
    assert_eq!(
        (&*ship.roll("hull repair").roller, ship.dms("hull repair")),
        ("Okoro", 1)
    );
    assert_eq!(
        ship.ruling("repair-critical Red sensors", &[6, 6, 1])
            .dms("lasting repair"),
        3
    );
}

#[test]
fn h_cost_8_stations_are_mended_with_the_bridge_and_a_destroyed_one_only_at_a_yard() {
    for (chore, faces, stations) in [
        (
            "repair-critical Red sensors",
            &[6, 6, 1][..],
            [Harm::Disabled, Harm::Destroyed],
        ),
        (
            "repair-critical Red computer",
            &[6, 6, 1],
            [Harm::None, Harm::Destroyed],
        ),
        (
            "repair-at-yard Red sensors",
            &[],
            [Harm::Disabled, Harm::Destroyed],
        ),
        ("repair-at-yard Red bridge", &[], [Harm::None; 2]),
    ] {
        let mut ship = harbour(IN_2022, "criticals = { sensors = 1, computer = 1 }");
        let crew = &mut ship.state.ships[RED].crew;
        crew[0].station = Harm::Disabled;
        crew[1].station = Harm::Destroyed;
        let crew = &ship.ruling(chore, faces).red().crew;
        assert_eq!([crew[0].station, crew[1].station], stations, "{chore}");
    }
}

#[test]
fn h_cost_4_h_cost_9_an_hour_takes_parts_only_if_it_mends_a_point() {
    for (faces, words, tone) in [
        ([1, 1], "It takes no parts.", Tone::Miss),
        ([6, 6], "It takes 0.1 tons of the parts aboard.", Tone::News),
    ] {
        let mut ship = harbour("", "hull_left = 990; spare_parts_kg = 100");
        ship.ruling("repair-hull Red hours=1", &faces);
        let line = ship.lines.iter().find(|line| line.text.contains(words));
        assert_eq!(line.map(|line| line.tone), Some(tone), "{}", ship.text());
    }
}
