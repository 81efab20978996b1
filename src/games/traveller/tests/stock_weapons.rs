//! The data files against the tables of `docs/rules/high-guard.md`, and a group's own figures.

use super::*;
use crate::games::traveller::catalogue::{self, Damage};
use crate::games::traveller::weapon::Weapon;
use crate::text::Text;

/// The cells of each row of the table whose heading starts so.
fn table(heading: &str) -> Vec<Vec<&'static str>> {
    let lines = include_str!("../../../../docs/rules/high-guard.md").lines();
    let rows = lines
        .skip_while(|line| !line.starts_with(heading))
        .skip(2)
        .take_while(|line| line.starts_with('|'));
    let rows: Vec<_> = rows
        .map(|row| row.split('|').skip(1).map(str::trim).collect())
        .collect();
    assert!(!rows.is_empty(), "no table starts {heading}");
    rows
}

fn weapon(name: &str, is_2022: bool) -> &'static Weapon {
    catalogue::weapon_called(name)
        .unwrap_or_else(|| panic!("no {name}"))
        .weapon(is_2022)
}

fn credits(millions: &str) -> Option<u64> {
    Some((millions.parse::<f64>().unwrap() * 1e6).round() as u64)
}

/// Reach, damage and Power, as the tables give them.
fn figures(weapon: &Weapon) -> [String; 3] {
    let launches = weapon.kind.attacks() && !weapon.kind.is_direct();
    let [reach, damage] = if launches {
        ["any".into(), weapon.rate.to_string()]
    } else {
        [
            Text::from(weapon.reach).to_words(),
            Damage::from(weapon).to_string(),
        ]
    };
    [reach, damage, weapon.power.to_string()]
}

#[test]
fn h_wpn_1_turrets_and_barbettes() {
    for row in table("| Weapon | TL") {
        let weapon = weapon(row[0], true);
        assert_eq!(
            figures(weapon),
            [row[2], row[4].trim_end_matches(" a round"), row[5]],
            "{row:?}"
        );
        let ap = row[6]
            .split(", ")
            .find_map(|each| each.strip_prefix("AP "))
            .map_or(0, |ap| ap.parse().unwrap());
        let dm = row[3].split(' ').next().unwrap().parse().unwrap_or(0);
        assert_eq!(
            (weapon.dm, weapon.ap, weapon.radiation, weapon.price),
            (dm, ap, row[6].contains("Rad"), credits(row[7])),
            "{row:?}"
        );
    }
}

#[test]
fn h_bay_1_h_dmg_2_bays_of_each_size() {
    for row in table("| Bay | Reach")
        .into_iter()
        .filter(|row| row[0] != "Repulsor")
    {
        for (place, (size, multiple)) in [("small", 10), ("medium", 20), ("large", 100)]
            .into_iter()
            .enumerate()
        {
            let name = format!("{size} {} bay", row[0].trim_end_matches(" (direct fire)"));
            let cell = |column: usize| {
                row[column]
                    .trim_end_matches(" a round")
                    .split(" / ")
                    .cycle()
                    .nth(place)
                    .unwrap()
            };
            let bay = weapon(&name, true);
            assert_eq!(figures(bay), [cell(1), cell(2), cell(3)], "{name}");
            assert_eq!(
                (bay.multiple, weapon(&name, false).multiple),
                (if bay.kind.is_direct() { multiple } else { 1 }, 1),
                "{name}"
            );
        }
    }
}

#[test]
fn h_ed_3_h_spn_1_what_differs_in_2016() {
    let differences = [
        ("laser drill", ["Adjacent", "4D", "4"]),
        ("ion barbette", ["Medium", "2DD", "10"]),
        ("large fusion bay", ["Medium", "2DD", "220"]),
        ("small ion bay", ["Medium", "6DD", "20"]),
        ("large mass driver bay", ["Short", "2DD", "40"]),
        ("medium particle bay", ["Very Long", "8D", "45"]),
        ("large railgun bay", ["Short", "4D", "75"]),
        ("large torpedo bay", ["any", "30", "25"]),
        ("particle spinal mount", ["Long", "1Dx1000", "1000"]),
    ];
    for (name, expected) in differences {
        assert_eq!(figures(weapon(name, false)), expected, "{name}");
    }
}

#[test]
fn h_msl_1_missiles_and_torpedoes() {
    for family in ["Missile", "Torpedo"] {
        for row in table(&format!("| {family} | TL")) {
            let load =
                catalogue::type_called(&format!("{} {family}", row[0]), &[], |_| true).unwrap();
            let ordnance = catalogue::ordnance(&[], load);
            let damage = if ordnance.dice == 0 {
                "none".into()
            } else {
                Damage::from(ordnance).to_string()
            };
            let printed = row[3].replace(' ', "").replace("4Dx10", &damage);
            assert_eq!(
                [ordnance.tl.to_string(), ordnance.thrust.to_string(), damage],
                [row[1], row[2], &printed],
                "{row:?}"
            );
            assert_eq!(ordnance.price, credits(row[4]), "{row:?}");
        }
    }
}

#[test]
fn every_stock_weapon_is_kept_from_battle_to_battle() {
    for stock in catalogue::all_weapons() {
        let battle = battle_of("", &[&armed_with(stock), ""]);
        assert_eq!(
            battle.next_battle().setup.ships[RED].design.mounts,
            battle.setup.ships[RED].design.mounts
        );
    }
}

#[test]
fn h_ed_1_a_group_overrides_a_weapon_or_makes_its_own() {
    let weapons = [
        ("{ like = 'pulse', damage = '1DD', ap = 3 }", 3 * 10 + 1 - 1),
        (
            "{ name = 'lance', reach = 'long', dm = 2, damage = '1D', multiple = 5, traits = ['meson'] }",
            (3 + 1) * 5,
        ),
    ];
    for (weapon, lost) in weapons {
        let first = battle_of("", &[&format!("turrets = [[{weapon}]]"), ""]);
        for battle in [first.next_battle(), first] {
            assert_eq!(
                battle.opened("Attack").fire(&[3, 3, 3]).hull_lost(BLUE),
                lost,
                "{weapon}"
            );
        }
    }
}

#[test]
fn h_ed_1_a_group_makes_its_own_ammunition() {
    let red = format!(
        "ammunition_types = [{{ like = 'missile', name = 'harpoon', damage = '2D', ap = 3 }}]; {}",
        racks_of("triple", "harpoon")
    );
    let mut battle = battle_of("", &[&red, ""]).next_battle().opened("Attack");
    battle
        .order("Red", "turret-1", "first", &[])
        .to(1, "Actions", &[3, 3, 4, 4]);
    assert_eq!(battle.hull_lost(BLUE), (8 - 1) * 2);
}
