//! What a scan tells of a ship.

use super::*;

#[test]
fn h_hp_4_a_scan_reads_build_weapons_and_damage_for_its_side_alone() {
    let red = "stealth = 'basic'; hull_left = 950; criticals = { m_drive = 1 }";
    let mut battle = battle_of("", &[red, "", ""]).opened("Actions");
    let read = |battle: &Battle, by| -> Vec<String> {
        Traveller::scanned(battle.view(), RED, side_of(by))
            .iter()
            .map(|line| line.to_words())
            .collect()
    };
    assert_eq!(
        read(battle.order("Blue", OPERATOR, "scan-red", &[4, 4]), BLUE),
        [""; 0]
    );
    battle
        .next_round("Actions")
        .order("Blue", OPERATOR, "scan-red", &[4, 5]);
    assert_eq!(
        read(&battle, BLUE),
        [
            "No class on record",
            "200 tons, TL 12, Thrust 2, Jump 1, military sensors",
            "Hull 950 of 1000, Armour 4",
            "Basic stealth",
            "Turret 1: pulse laser",
            "M-Drive, Severity 1: Pilot checks -1",
        ]
    );
    assert_eq!(read(&battle, GREEN), [""; 0]);
    assert_eq!(
        battle
            .next_round("Actions")
            .barred("Blue", OPERATOR, "scan-red"),
        Some("impossible")
    );
}

#[test]
fn h_hp_4_a_scan_names_the_class_or_what_the_ship_passes_for() {
    for (keys, shown) in [
        ("class = 'type t'", "Class: Patrol Corvette"),
        ("class = 'cuckoo-q-ship'", "Class: Subsidised Merchant"),
        (
            "class = 'far-trader'; class_name = 'Empress'",
            "Class: Empress",
        ),
    ] {
        let mut battle = battle_of("", &[keys, ""]).opened("Actions");
        battle.ruling("contact Red scanned Blue", &[]);
        let read = Traveller::scanned(battle.view(), RED, side_of(BLUE));
        assert_eq!(read[0].to_words(), shown);
    }
}
