//! The stock ships, what lasts from battle to battle, and the chores in between.

use super::*;
use crate::games::traveller::crew::{Duty, Skill};
use crate::games::traveller::state::Harm;

const CLASSES: [&str; 9] = [
    "scout-courier",
    "free-trader",
    "far-trader",
    "subsidised-merchant",
    "patrol-corvette",
    "gazelle-close-escort",
    "system-defence-boat",
    "mercenary-cruiser",
    "light-fighter",
];

fn stock(class: &str) -> crate::games::traveller::design::Design {
    battle_of("", &[&format!("class = '{class}'")])
        .setup
        .ships
        .remove(RED)
        .design
}

#[test]
fn t_ship_2_the_stock_numbers_are_those_of_the_rule_text() {
    let text = include_str!("../../../../docs/rules/traveller.md");
    let table = text
        .lines()
        .skip_while(|line| !line.starts_with("| Ship | TL |"))
        .skip(2);
    let rows: Vec<&str> = table.take_while(|line| line.starts_with('|')).collect();
    assert_eq!(rows.len(), CLASSES.len());
    for (row, class) in rows.into_iter().zip(CLASSES) {
        let ship = stock(class);
        let numbers = [
            ship.tl,
            ship.tons,
            ship.hull,
            ship.armour,
            ship.thrust,
            ship.jump,
            ship.power,
            ship.fuel,
        ];
        let suite = if ship.countermeasures == 4 {
            ", countermeasures"
        } else {
            ""
        };
        let computer = format!("{}{}", ship.computer, if ship.bis { "bis" } else { "" });
        let cells = format!(
            "| {} | {}{suite} | {computer} |",
            numbers.map(|n| n.to_string()).join(" | "),
            ship.sensors.key()
        );
        assert!(
            row.to_lowercase().replace("none", "0").contains(&cells),
            "{cells} is not in {row}"
        );
    }
}

#[test]
fn t_ship_2_t_ship_3_stock_mounts_software_and_cargo() {
    let expected = [
        ("empty", [0, 0, 0, 2], 12),
        ("", [0, 0, 0, 1], 81),
        ("", [0, 0, 0, 2], 63),
        ("", [0, 0, 0, 1], 199),
        (
            "triple pulse laser, triple pulse laser, triple missile rack, triple missile rack",
            [1, 1, 0, 3],
            38,
        ),
        (
            "triple beam laser, triple beam laser, particle barbette, particle barbette",
            [1, 4, 0, 5],
            34,
        ),
        ("triple beam laser, triple missile rack", [2, 2, 1, 0], 20),
        (
            "empty, empty, empty, empty, empty, empty, empty, empty",
            [1, 1, 2, 3],
            72,
        ),
        ("pulse laser", [0; 4], 0),
    ];
    for (class, expected) in CLASSES.into_iter().zip(expected) {
        let ship = stock(class);
        let mounts = ship
            .mounts
            .iter()
            .map(|mount| mount.armament().to_words())
            .collect::<Vec<_>>()
            .join(", ");
        assert_eq!(
            (
                &*mounts,
                std::array::from_fn(|place| ship.software.as_slice()[place]),
                ship.cargo
            ),
            expected,
            "{class}"
        );
    }
    assert_eq!(stock("system-defence-boat").stores.missiles, 144);
}

#[test]
fn t_ship_3_stock_crews_fill_their_posts_at_level_one() {
    let posts = [
        (Duty::Captain, Skill::Leadership),
        (Duty::Pilot, Skill::Spacecraft),
        (Duty::SensorOperator, Skill::Astrogation),
        (Duty::Engineer, Skill::Power),
        (Duty::Gunner, Skill::Gunner),
    ];
    let trader = (5, [0, 1, 1, 1, 0]);
    let expected = [
        (3, [0, 1, 1, 1, 0]),
        trader,
        trader,
        trader,
        (17, [0, 1, 1, 2, 4]),
        (21, [1, 1, 1, 4, 4]),
        (13, [1, 1, 1, 1, 2]),
        (6, [0, 1, 1, 3, 0]),
        (1, [0, 1, 0, 0, 0]),
    ];
    for (class, expected) in CLASSES.into_iter().zip(expected) {
        let ship = stock(class);
        let filled = posts.map(|(duty, skill)| {
            let crew = ship.crew.iter().zip(&ship.start.crew);
            crew.filter(|(person, member)| {
                member.assignment.duties.has(duty) && person.level(skill) == 1
            })
            .count()
        });
        assert_eq!((ship.crew.len(), filled), expected, "{class}");
    }
}

#[test]
fn t_pwr_1_the_corvettes_cross_check() {
    assert_eq!(
        at("Attack", "", CORVETTE, "").power(RED),
        (405, 405 - 80 - 160 - 2 - 28)
    );
    assert_eq!(stock("patrol-corvette").jump_draw(), 120);
}

#[test]
fn t_ship_1_t_hp_1_hull_follows_the_tonnage() {
    let hulls = [200, 24_999, 25_000, 99_998, 100_000].map(|tons| {
        let scenario =
            format!("rules = 'traveller'\n[[ship]]\ntons = {tons}\nthrust = 1\ncrew_skill = 1");
        Battle::new(&scenario).red().condition.hull
    });
    assert_eq!(hulls, [80, 9999, 12_500, 49_999, 66_666]);
}

/// Red after a hard fight, with a quick repair of two hours on its M-Drive.
fn battered() -> Battle {
    let mut battle = at(
        "Attack",
        "",
        "turrets = [['missile', 'sand']]; stores_left = { missiles = 2 }",
        "",
    );
    battle
        .launch()
        .to(1, "Actions", MISS)
        .order("Red", "Engineer", "overload-drive", &[4, 4]);
    battle
        .ruling("damage Red 50", &[])
        .ruling("critical Red armour 1", &[])
        .ruling("critical Red weapon 3", &[2]);
    battle
        .ruling("critical Red cargo 1", &[])
        .ruling("critical Red m-drive 2", &[]);
    battle
        .ruling("hurt Red Pilot 14", &[])
        .ruling("hurt Red Captain 21", &[]);
    battle
        .next_round("Actions")
        .order("Red", "Engineer", "repair-m-drive", &[6, 6, 2])
        .ruling("critical Red fuel 3", &[2]);
    battle
}

#[test]
fn damage_wounds_and_stores_carry_into_the_next_battle() {
    let next = battered().next_battle();
    let condition = next.red().condition;
    assert_eq!(
        [
            condition.hull,
            condition.armour,
            condition.fuel,
            condition.cargo,
            condition.stores.missiles
        ],
        [950, 3, 80, 90, 2]
    );
    assert_eq!(
        (
            condition.severity.into_array(),
            condition.overloads.into_array()
        ),
        ([0, 0, 3, 3, 1, 0, 2, 1, 0, 0, 0], [1, 0])
    );
    assert_eq!(
        (
            next.red().mounts[0].magazine.missiles,
            next.red().mounts[0].harm[1]
        ),
        (11, Harm::Destroyed)
    );
    assert_eq!(
        (next.wounds(RED), next.thrust(RED)),
        (vec![21, 14, 0, 0, 0], 2)
    );
}

#[test]
fn t_rep_4_waiting_runs_a_quick_repair_out_and_leaves_the_overload_penalty() {
    let mut harbour = battered().next_battle();
    assert_eq!(
        (harbour.try_ruling("wait Red 1", &[]), harbour.thrust(RED)),
        (Ok(1), 2)
    );
    let mut harbour = harbour.next_battle();
    assert_eq!(
        (
            harbour.ruling("wait Red 1", &[]).thrust(RED),
            harbour.red().condition.overloads.into_array()
        ),
        (1, [1, 0])
    );
}

#[test]
fn t_ovd_4_t_ovp_4_maintenance_takes_a_die_of_hours_and_clears_one_penalty() {
    for (chore, penalties) in [
        ("maintain-drive Red", [0, -6]),
        ("maintain-plant Red", [-4, 0]),
    ] {
        let mut harbour = battle_of("", &["overloads = { drive = 2, plant = 3 }", ""]);
        assert_eq!(harbour.try_ruling(chore, &[4]), Ok(4));
        let mut battle = harbour.next_battle().opened("Actions");
        let drive = battle
            .order("Red", "Engineer", "overload-drive", &[6, 6])
            .dms("overload drive")
            - 1;
        battle
            .next_round("Actions")
            .order("Red", "Engineer", "overload-plant", &[6, 6]);
        assert_eq!([drive, battle.dms("overload plant") - 1], penalties);
    }
}

#[test]
fn t_ovd_4_t_ovp_4_maintenance_takes_a_conscious_engineer() {
    let red =
        "crew = [{ duty = 'pilot' }, { duty = 'engineer', skills = 'Engineer-1', wounds = 14 }]";
    for (chore, skill) in [
        ("maintain-drive Red", "Engineer (m-drive)"),
        ("maintain-plant Red", "Engineer (power)"),
    ] {
        assert!(
            battle_of("", &[red, ""])
                .try_ruling(chore, &[])
                .unwrap_err()
                .to_string()
                .contains(skill)
        );
    }
}

#[test]
fn t_hp_10_restocking_fills_magazines_stores_and_tanks_and_mends_nothing() {
    let next = battered()
        .next_battle()
        .ruling("restock Red", &[])
        .next_battle();
    let condition = next.red().condition;
    assert_eq!(
        [
            next.red().mounts[0].magazine.missiles,
            condition.stores.missiles,
            condition.fuel,
            condition.hull
        ],
        [12, 12, 100, 950]
    );
}

#[test]
fn t_hp_10_a_yard_mends_the_ship_and_restocks_nothing() {
    let next = battered()
        .next_battle()
        .ruling("yard Red", &[])
        .next_battle();
    let condition = next.red().condition;
    assert_eq!(
        [
            condition.hull,
            condition.armour,
            condition.fuel,
            condition.cargo
        ],
        [1000, 4, 80, 90]
    );
    assert_eq!(
        (
            condition.severity.into_array(),
            next.red().mounts[0].harm[1],
            next.wounds(RED)[1]
        ),
        ([0; 11], Harm::None, 14)
    );
}

#[test]
fn t_hp_10_a_destroyed_tank_holds_no_fuel_until_a_yard_has_seen_it() {
    let mut harbour = battle_of("", &["criticals = { fuel = 4 }", ""]);
    assert_eq!(harbour.ruling("restock Red", &[]).red().condition.fuel, 0);
    let next = harbour
        .ruling("yard Red", &[])
        .ruling("restock Red", &[])
        .next_battle();
    assert_eq!((next.red().condition.fuel, next.thrust(RED)), (100, 2));
}

#[test]
fn t_hp_10_healing_is_for_the_living() {
    assert_eq!(
        battered().next_battle().ruling("heal Red", &[]).wounds(RED),
        [21, 0, 0, 0, 0]
    );
}
