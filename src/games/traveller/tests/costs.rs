//! Prices, the bill, and repairs that are paid for.

mod quotes;
mod work;

use super::*;
use crate::dice::Generator;
use crate::engine::aftermath::{CasualtyState, DamageReport};
use crate::engine::{Auto, Refereeing};
use crate::games::traveller::state::Harm;

const ENGINEER_2: &str =
    "crew = [{ duty = 'pilot' }, { name = 'Okoro', duty = 'engineer', skills = 'Engineer-2' }]";

fn harbour(top: &str, red: &str) -> Battle {
    battle_of(top, &[red, ""])
}

impl Battle {
    /// Sets one value on Red's card.
    fn marked(&mut self, key: &str, value: i32) -> &mut Self {
        let mut markings = Traveller::parts(self.view(), RED)
            .into_iter()
            .flat_map(|part| part.markings);
        let ruling = Traveller::marking(
            RED,
            markings.find(|marking| marking.key == key).unwrap().spot,
            value,
        );
        let Ok(_) = Traveller::enact(
            &self.setup,
            &mut self.state,
            &ruling,
            &mut Auto::new(Generator::new(0, 0)),
        );
        self
    }

    fn bill(&self) -> u64 {
        Traveller::bill(self.view(), RED).unwrap()
    }

    fn damage_report(&self) -> DamageReport {
        Traveller::damage_report(self.view(), RED, &self.setup.ships[RED].design)
    }

    fn quoted(&self, chore: &str) -> Option<u64> {
        let quotes = Traveller::quotes(self.view(), RED);
        quotes
            .iter()
            .find(|quote| quote.chore == chore)
            .map(|quote| quote.credits)
    }

    #[track_caller]
    fn assert_refuses(&mut self, chore: &str, words: &str) {
        let why = self.try_ruling(chore, &[]).unwrap_err().to_string();
        assert!(why.contains(words), "{why}");
    }
}

#[test]
fn h_ex_15_h_cost_2_cheap_hull_repair_the_price_of_45_hull() {
    let cheap = "edition = '2022'; house_rules.cheap_hull_repair = true";
    for (top, price) in [
        ("edition = '2022'", 4_500_000),
        ("", 450_000),
        (cheap, 450_000),
    ] {
        assert_eq!(
            harbour(top, "").ruling("damage Red 45", &[]).bill(),
            price,
            "{top}"
        );
        let worn = harbour(top, "hull_left = 955");
        assert_eq!(
            [worn.quoted("repair-hull"), worn.quoted("repair-at-yard")],
            [Some(price); 2]
        );
    }
}

#[test]
fn h_ex_15_h_cost_3_an_m_drive_is_repaired_with_six_tenths_of_a_ton() {
    let mut ship = harbour("", &format!("criticals = {{ m_drive = 2 }}; {ENGINEER_2}"));
    assert_eq!(
        ship.try_ruling("repair-critical Red m-drive", &[5, 6, 3]),
        Ok(3)
    );
    assert_eq!(
        (
            ship.effect("lasting repair"),
            ship.severity(RED, Location::MDrive),
            ship.thrust(RED)
        ),
        (5, 0, 2)
    );
    ship.assert_says("0.6 tons of parts; those that were not aboard cost Cr60,000");
}

#[test]
fn h_ex_15_h_cost_5_h_cost_6_part_loads_cost_in_proportion() {
    for (red, part, left, price) in [
        ("", "turret-1-missiles", 6, 125_000),
        ("", "turret-1-missiles", 8, 83_334),
        ("", "stored-sand", 13, 8750),
        ("", "fuel", 60, 20_000),
        ("; unrefined_fuel = true", "fuel", 60, 4000),
    ] {
        let mut ship = harbour("", &format!("turrets = [['missile', 'sand']]{red}"));
        assert_eq!(ship.marked(part, left).bill(), price, "{part}");
    }
}

#[test]
fn h_cost_1_h_cost_3_the_parts_fall_with_the_effect() {
    let red = "criticals = { sensors = 1 }; spare_parts_kg = 1000; crew = [{ duty = 'engineer', skills = 'Engineer-4' }]";
    let left = [4, 5, 6, 7, 8, 9, 10, 11, 12].map(|dice| {
        let [one, other] = two_dice(dice);
        harbour("", red)
            .ruling("repair-critical Red sensors", &[one, other, 1])
            .red()
            .condition
            .spare_parts
    });
    assert_eq!(left, [0, 0, 0, 200, 400, 600, 800, 1000, 1000]);
}

#[test]
fn h_cost_4_a_failure_costs_only_time() {
    let mut ship = harbour(
        "",
        &format!("criticals = {{ m_drive = 2 }}; spare_parts_kg = 1000; {ENGINEER_2}"),
    );
    assert_eq!(
        ship.try_ruling("repair-critical Red m-drive", &[2, 3, 4]),
        Ok(4)
    );
    assert_eq!(
        (
            ship.severity(RED, Location::MDrive),
            ship.red().condition.spare_parts
        ),
        (2, 1000)
    );
}

#[test]
fn h_cost_2_h_cost_8_an_hour_and_a_check_for_each_hull_point() {
    let mut ship = harbour("", &format!("hull_left = 990; {ENGINEER_2}"));
    assert_eq!(
        ship.try_ruling("repair-hull Red points=2", &[3, 3, 2, 3, 6, 6]),
        Ok(3)
    );
    assert_eq!(ship.hull_lost(RED), 8);
    ship.assert_says("Cr20,000");
    assert_eq!(
        ship.try_ruling("repair-hull Red hours=2", &[1, 1, 3, 3]),
        Ok(2)
    );
    assert_eq!(ship.hull_lost(RED), 7);
    ship.ruling("repair-hull Red hours=1 person=Pilot", &[4, 4]);
    assert_eq!((ship.dms("hull repair"), ship.hull_lost(RED)), (-3, 7));
}

#[test]
fn h_cost_8_a_better_mechanic_does_the_work_unless_out_cold() {
    for (wounds, roller, dms) in [(0, "Kit", 4), (14, "Okoro", 2)] {
        let kit = format!(
            "{{ name = 'Kit', duty = 'pilot', skills = 'Mechanic-3', edu = 9, wounds = {wounds} }}"
        );
        let mut ship = harbour(
            "",
            &format!(
                "criticals = {{ sensors = 1 }}; {}",
                ENGINEER_2.replace("{ duty = 'pilot' }", &kit)
            ),
        );
        ship.ruling("repair-critical Red sensors", &[6, 6, 1]);
        assert_eq!(
            (
                &*ship.roll("lasting repair").roller,
                ship.dms("lasting repair")
            ),
            (roller, dms)
        );
    }
}

#[test]
fn h_cost_3_h_cost_8_what_is_destroyed_must_be_bought_anew() {
    let guns = "turrets = [['pulse', 'beam']]; mounts = [{ mount = 1, weapons = ['destroyed', 'disabled'] }]";
    let mut ship = harbour(
        "",
        &format!("{guns}; criticals = {{ weapon = 3, fuel = 4, j_drive = 3 }}; {ENGINEER_2}"),
    );
    ship.ruling("repair-critical Red weapon", &[6, 6, 1]);
    assert_eq!(
        ship.red().mounts[0].harm[..2],
        [Harm::Destroyed, Harm::None]
    );
    ship.assert_refuses("repair-critical Red fuel", "only a yard");
    ship.assert_refuses("repair-critical Red j-drive", "only a yard");
    ship.assert_refuses("buy-stores Red", "no room");
    assert_eq!(ship.quoted("repair-at-yard"), Some(1_700_000));
    harbour("", "hull_left = 0").assert_refuses("repair-at-yard Red", "wreck");
}

#[test]
fn h_cost_9_the_parts_aboard_go_first_and_can_run_out() {
    let mut ship = harbour(
        "",
        &format!(
            "hull_left = 990; spare_parts_kg = 250; criticals = {{ sensors = 1 }}; {ENGINEER_2}"
        ),
    );
    assert_eq!(ship.quoted("repair-hull"), Some(75_000));
    ship.ruling("repair-hull Red parts_aboard=yes", &[6; 4]);
    assert_eq!(
        (ship.hull_lost(RED), ship.red().condition.spare_parts),
        (8, 50)
    );
    ship.assert_refuses("repair-hull Red parts_aboard=yes", "only 0.05 tons");
    ship.assert_refuses("repair-critical Red sensors parts_aboard=yes", "too little");
    let next = ship
        .ruling("buy-parts Red 2", &[])
        .ruling("yard Red", &[])
        .next_battle();
    assert_eq!(next.red().condition.spare_parts, 2050);
}

#[test]
fn h_cost_4_h_cost_10_a_yard_rolls_nothing_and_can_do_one_item() {
    let mut ship = harbour(
        "",
        "hull_left = 990; armour_left = 2; criticals = { m_drive = 2, hull = 3, cargo = 1, crew = 1, armour = 2 }; overloads = { drive = 1 }",
    );
    assert_eq!(
        ship.quoted("repair-at-yard"),
        Some(100_000 + 1_000_000 + 200_000)
    );
    assert_eq!(ship.try_ruling("repair-at-yard Red armour 1", &[]), Ok(4));
    assert_eq!((ship.red().condition.armour, ship.hull_lost(RED)), (3, 10));
    ship.assert_refuses("repair-at-yard Red armour 2", "no part of");
    ship.assert_refuses("repair-at-yard Red amount=2", "needs an item");
    ship.assert_refuses("repair-at-yard Red sensors", "no item");
    assert_eq!(
        ship.try_ruling("repair-at-yard Red", &[]),
        Ok(10 + 4 + 5 * 4)
    );
    assert_eq!(ship.red().condition, harbour("", "").red().condition);
    ship.assert_refuses("repair-at-yard Red", "nothing");
}

#[test]
fn h_cost_5_stores_go_into_the_magazines_first() {
    let mut ship = harbour(
        "",
        "turrets = [['missile']]; stores_left = { missiles = 0 }; mounts = [{ mount = 1, missiles = 8 }]",
    );
    ship.ruling("buy-stores Red missiles 6", &[])
        .assert_says("Cr125,000");
    assert_eq!(
        (
            ship.red().mounts[0].magazine.missiles,
            ship.red().condition.stores.missiles
        ),
        (12, 2)
    );
    ship.ruling("buy-stores Red", &[]);
    assert_eq!(
        (
            ship.red().condition.stores.missiles,
            ship.quoted("buy-stores")
        ),
        (12, None)
    );
}

#[test]
fn h_cost_7_new_weapons_and_the_referees_price() {
    for (mounts, mount, price) in [
        ("turrets = [['beam']]", "turret-1", Some(500_000)),
        ("turrets = [['pulse']]", "turret-1", Some(1_000_000)),
        ("turrets = [['missile']]", "turret-1", Some(750_000)),
        ("turrets = [['sand']]", "turret-1", Some(250_000)),
        ("turrets = [['particle']]", "turret-1", Some(4_000_000)),
        ("barbettes = ['particle']", "barbette-1", Some(8_000_000)),
        (
            "turrets = [[{ name = 'zap', dice = 3, range = 'long' }]]",
            "turret-1",
            None,
        ),
    ] {
        let mut ship = harbour("", mounts);
        ship.marked(mount, Harm::Destroyed as i32);
        let bill = ship.damage_report().bill.unwrap();
        assert_eq!(
            (bill.items[0].credits, bill.total, ship.bill()),
            (price, price.unwrap_or(0), price.unwrap_or(0)),
            "{mounts}"
        );
    }
}

#[test]
fn e_aim_4_the_bill_is_for_this_battle_alone() {
    let mut ship = harbour(
        "",
        "hull_left = 900; fuel_left = 50; criticals = { sensors = 2 }; mounts = [{ mount = 1, weapons = ['destroyed'] }]",
    );
    assert_eq!(ship.bill(), 0);
    ship.ruling("damage Red 7", &[])
        .ruling("critical Red sensors 1", &[])
        .ruling("critical Red cargo 1", &[]);
    let bill = ship.damage_report().bill.unwrap();
    let items: Vec<_> = bill
        .items
        .iter()
        .map(|item| (item.text.to_words(), item.credits.unwrap()))
        .collect();
    assert_eq!(
        items,
        [
            ("Hull, 7 points".into(), 70_000),
            ("Sensors, Severity 3, up from 2".into(), 100_000)
        ]
    );
    assert_eq!((bill.total, ship.bill()), (170_000, 170_000));
}

#[test]
fn the_dead_of_an_earlier_battle_are_no_casualties_of_this_one() {
    let mut ship = harbour("", "");
    ship.ruling("hurt Red Captain 21", &[])
        .ruling("hurt Red Pilot 3", &[])
        .marked("crew.Engineer.whereabouts", 1);
    let named = |battle: &Battle| {
        CasualtyState::ALL.map(|state| battle.damage_report().names(state).join(" "))
    };
    assert_eq!(named(&ship), ["Captain", "", "Engineer", "Pilot"]);
    assert_eq!(named(&ship.next_battle()), ["", "", "Engineer", "Pilot"]);
}

#[test]
fn h_cost_5_h_cost_6_every_type_of_ammunition_is_marked_billed_and_bought_back() {
    let arms = "turrets = [{ weapons = 'triple missile', magazine = ['6 standard', '6 jumpbreaker'] }, 'single railgun']; \
        barbettes = ['torpedo']; stores = { special = ['6 plasma torpedoes'] }; thruster = 2; burn = 20";
    let cases = [
        ("turret-1-jumpbreaker-missiles", 0, 500_000),
        ("turret-1-missiles", 0, 125_000),
        ("turret-2-railgun-shots", 0, 5_000),
        ("barbette-1-torpedoes", 1, 100_000),
        ("stored-plasma-torpedoes", 3, 650_000),
        ("burn", 0, 5_000),
    ];
    let mut battle = harbour("", arms);
    let fresh = battle.red().clone();
    let mut total = 0;
    for (key, value, price) in cases {
        total += price;
        assert_eq!(battle.marked(key, value).bill(), total, "{key}");
    }
    assert_eq!(
        (
            battle.damage_report().spent.len(),
            battle.quoted("buy-stores")
        ),
        (cases.len(), Some(total))
    );
    assert_eq!(battle.next_battle().quoted("buy-stores"), Some(total));
    battle.ruling("buy-stores Red", &[]);
    assert_eq!(*battle.red(), fresh);
}

#[test]
fn h_cost_7_a_squadrons_lost_craft_are_not_mended_but_replaced() {
    let mut battle = harbour("", "class = 'light-fighter'; squadron = 6; crew_skill = 1");
    battle.marked("hull", 14);
    let bill = battle.damage_report().bill.unwrap();
    let items: Vec<_> = bill
        .items
        .iter()
        .map(|item| (item.key.as_str(), item.credits))
        .collect();
    assert_eq!(items, [("craft", None), ("hull", Some(20_000))]);
    assert_eq!(battle.quoted("repair-hull"), Some(20_000));
    battle.ruling("repair-at-yard Red item=craft amount=1", &[]);
    assert_eq!(battle.view().craft_left(RED), 5);
}

#[test]
fn h_big_3_h_rad_2_a_large_ships_casualties_need_a_yard_and_its_dose_needs_healing() {
    let mut battle = harbour("", "tons = 6000; power = 5000");
    battle.marked("crew", 3).marked("radiation", 200);
    assert_eq!(battle.view().radiation_dm(RED), -2);
    battle.assert_refuses("repair-critical Red crew", "Only a yard");
    battle
        .ruling("repair-at-yard Red", &[])
        .ruling("heal Red", &[]);
    assert_eq!(
        (
            battle.view().casualties_dm(RED),
            battle.view().radiation_dm(RED)
        ),
        (0, 0)
    );
}

#[test]
fn h_cost_8_of_equal_workers_one_who_knows_engineering_goes_first() {
    let crew = "crew = [{ duty = 'pilot', skills = 'Mechanic-1' }, { name = 'Kit', duty = 'gunner', skills = 'Mechanic-1, Engineer-0' }]";
    let mut ship = harbour("", &format!("hull_left = 990; {crew}"));
    ship.ruling("repair-hull Red hours=1", &[6, 6]);
    assert_eq!(ship.roll("hull repair").roller, "Kit");
}

#[test]
fn a_yard_repair_refills_neither_the_stores_nor_a_thruster() {
    let mut ship = harbour(
        "",
        &format!("hull_left = 990; {RACKS}; stores = {{ missiles = 9 }}; thruster = 3; burn = 4"),
    );
    let condition = &mut ship.state.ships[RED].condition;
    (condition.stores.missiles, condition.burn) = (2, 1);
    let condition = ship.ruling("repair-at-yard Red", &[]).red().condition;
    assert_eq!(
        (condition.hull, condition.stores.missiles, condition.burn),
        (1000, 2, 1)
    );
}
