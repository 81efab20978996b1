//! Crews, counts and remarks as they are jotted down before a session.

use super::*;

fn ship_with(rest: &str) -> (Json, String) {
    let (mut ships, warnings) = read(&format!(
        "Gannet\nHull 200 tons\nThrust 2\n2 single beam turrets\n{rest}"
    ));
    (ships.remove(0), warnings)
}

/// Their duty, and their level in a skill.
fn holder(ship: &Json, name: &str, skill: &str) -> Json {
    let found = rows(&ship["crew"])
        .iter()
        .find(|person| person["name"] == name);
    let person = found.unwrap_or_else(|| panic!("{name} is not in {ship}"));
    json!([person["duty"], person["skills"][skill]])
}

#[test]
fn a_level_beside_a_post_is_that_posts_skill() {
    for crew in [
        "Pilot: Kai (+3)\nGunner: Mo (+2)",
        "PCs:\nKai (pilot) +3\nMo (gunner) +2",
        "Pilot: Kai, skill 3\nGunner 1: Mo (DM+2)",
        "Crew: Kai, pilot, +3; Gunners: Ash (+1), Mo (+2)",
        "Name\tRole\tSkill\nKai\tPilot\t3\nMo\tGunner\t2",
        "Kai - pilot, Pilot 3, DEX +1\nMo - gunner, Gunner 2",
        "She is flown by Kai (Pilot 3), with Mo on the guns (Gunner 2).",
    ] {
        let (ship, warnings) = ship_with(crew);
        assert_eq!(holder(&ship, "Kai", "pilot"), json!(["pilot", 3]), "{crew}");
        assert_eq!(
            holder(&ship, "Mo", "gunner"),
            json!(["gunner", 2]),
            "{crew}"
        );
        assert!(!warnings.contains('"'), "{crew}: {warnings}");
    }
    let (ship, _) = ship_with("Crew: Kai (pilot), Mo (gunner)\nCrew skill 2");
    assert_eq!(holder(&ship, "Kai", "pilot"), json!(["pilot", 2]));
    let (_, warnings) = ship_with("Pilot: Kai (+3)\nCo-pilot: Jo (Pilot 1)");
    assert!(warnings.contains("free for Jo"), "{warnings}");
}

#[test]
fn a_whole_crews_level_may_be_a_dm_or_a_word() {
    for crew in [
        "Average crew (DM+2)",
        "Crew DM: +2",
        "Crew: Navy regulars, +2 to all checks",
        "All crew have skill 2",
        "Crew: Pilot, Engineer, Gunners x2 (all +2)",
        "Gunners: skill 2",
        "Veteran crew",
    ] {
        let (ship, warnings) = ship_with(crew);
        assert_eq!(ship["crew"][4]["skills"]["gunner"], 2, "{crew}");
        assert!(!warnings.contains("not understood"), "{crew}: {warnings}");
    }
}

#[test]
fn a_count_beside_a_name_gives_that_many_ships() {
    for heading in [
        "Corsair x2",
        "2x Corsair",
        "Corsair (x2)",
        "Enemy\nTwo Corsairs",
    ] {
        let text = format!(
            "Players\nKestrel\nFar trader, 200 tons\nThrust 1\n\n{heading}\n400 tons\nThrust 3"
        );
        let ships = [
            json!({"name": "Kestrel", "class_name": "Far trader"}),
            json!({"name": "Corsair 1", "tons": 400}),
            json!({"name": "Corsair 2", "tons": 400}),
        ];
        assert_eq!(faults(&text, &ships), [""; 0]);
    }
}

#[test]
fn a_hull_figure_is_told_by_the_one_beside_it() {
    for text in [
        "Gannet\n400 tons\nHull: 160 (reinforced)\nThrust 2",
        "Gannet\nHull: 400\nHull Points: 160\nThrust 2",
        "Gannet: Hull 160, Armour 5, Thrust 2",
    ] {
        let ship = json!({"name": "Gannet", "tons": 400, "hull": 160});
        assert_eq!(faults(text, &[ship]), [""; 0]);
    }
}

#[test]
fn mounts_fuel_and_nerve_are_read_in_a_referees_words() {
    assert_each(json!({
        "Concealed single turret (pulse laser)": {"turrets": [{"weapons": ["pulse"], "pop_up": true}], "says": ""},
        "Turret 3: particle barbette": {"turrets": 0, "barbettes": 1, "says": ""},
        "Two pulse lasers in a double turret": {"turrets": [["pulse", "pulse"]], "says": ""},
        "Single missile turret\nMissiles\t18": {"stores": {"missiles": 6, "sand": 0}, "says": ""},
        "Fuel Tanks 12 weeks of operation, plus scoops 23 -": {"fuel": 23},
        "Morale: breaks off at 50% hull": {"withdraw_at": 50, "hull": 400},
        "Fights to the death": {"morale": "fanatic"},
        "Warp Coil": {"says": "write it like"},
    }));
}

#[test]
fn a_heading_gives_the_class_beside_the_name() {
    for heading in [
        "Gannet (Far Trader)",
        "Name: Gannet (Far Trader, TL 12)",
        "Far Trader \"Gannet\"",
        "FAR TRADER “GANNET”",
    ] {
        let (ships, _) = read(&format!("{heading}\nHull 200 tons\nThrust 2"));
        let names = [&ships[0]["name"], &ships[0][crate::scenario::CLASS_NAME]];
        assert_eq!(names, ["Gannet", "Far Trader"], "{heading}");
    }
}

#[test]
fn a_class_of_any_shape_is_parted_from_a_quoted_name() {
    for class in ["Scout/Courier Type S", "Beowulf-class", "Customs Cutter"] {
        let text = format!("{class} \"Gannet\"\nHull 200 tons\nThrust 2");
        let ship = json!({"name": "Gannet", "class_name": class});
        assert_eq!(faults(&text, &[ship]), [""; 0]);
    }
}

#[test]
fn a_system_defence_boat_is_a_heading_with_its_tech_level() {
    for heading in ["System Defence Boat TL15", "System Defence Boat, TL 15"] {
        let ship = json!({"name": "System Defence Boat", "tl": 15, "says": ""});
        let text = format!("{heading}\nHull 200 tons\nThrust 9");
        assert_eq!(faults(&text, &[ship]), [""; 0]);
    }
}

#[test]
fn a_ships_damage_gives_it_no_ratings() {
    assert_each(json!({
        "Criticals: Armour 1, Fuel 2": {"armour": 0, "says": "\"Criticals: Armour 1, Fuel 2\""},
        "Critical hits: Sensors 1, M-Drive 1": {"thrust": 2, "says": "not understood: \"Critical hits"},
        "Current damage: 12 hull lost": {"hull": 400, "says": "not understood"},
        "Hull: 400\nCurrent Hull: 362": {"hull": 400, "hull_left": 362, "says": ""},
        "Current Hull: 362": {"hull": 400, "says": "not understood: \"Current Hull: 362\""},
    }));
}

#[test]
fn a_plan_to_board_is_the_ships_tactic() {
    assert_each(json!({
        "Tactics: closes to board, flees at 50% hull": {"tactic": "board", "withdraw_at": 50},
        "Tactics: jumps if they try to board": {"tactic": "fight"},
        "Pirates will often try to board her.": {"tactic": "fight"},
    }));
}

#[test]
fn a_carried_crafts_tonnage_is_no_second_one_of_the_ship() {
    for craft in ["Launch (20t)", "Carries a 20-ton launch"] {
        let (ship, warnings) = ship_with(craft);
        assert_eq!(ship["tons"], 200);
        assert!(!warnings.contains("also says"), "{warnings}");
    }
}

#[test]
fn a_crew_with_a_penalty_has_the_least_skill() {
    for crew in ["Crew 8, DM-1", "Crew DM -1", "Green crew (DM-2)"] {
        let (ship, warnings) = ship_with(crew);
        assert_eq!(ship["crew"][4]["skills"]["gunner"], 0, "{crew}");
        assert!(warnings.contains("taken as skill 0"), "{crew}: {warnings}");
        assert!(!warnings.contains("not understood"), "{crew}: {warnings}");
    }
}

#[test]
fn those_who_are_treated_as_marines_are_marines() {
    for line in [
        "6 customs officers (treat as marines)",
        "Crew: pilot, 2 gunners, 6 customs officers (treat as marines)",
        "6 guards, count as marines",
    ] {
        let (ship, warnings) = ship_with(line);
        assert_eq!(ship["marines"], 6, "{line}");
        assert!(!warnings.contains("not understood"), "{line}: {warnings}");
    }
}

#[test]
fn a_name_after_ship_is_not_its_class_too() {
    let class_of = |heading: &str| {
        let (ships, _) = read(&format!("{heading}\nHull 200 tons\nThrust 2"));
        assert_eq!(ships[0]["name"], "Nomad", "{heading}");
        ships[0]["class_name"]
            .as_str()
            .unwrap_or_default()
            .to_string()
    };
    assert_eq!(class_of("Ship: Nomad"), "");
    assert_eq!(class_of("Ship: Nomad (Far Trader)"), "Far Trader");
    assert_eq!(class_of("Nomad\nShip: Far Trader"), "Far Trader");
}

#[test]
fn a_label_that_a_heading_runs_into_is_no_part_of_the_name() {
    for heading in ["FREE TRADER TYPE: A", "Free Trader  CLASS: BEOWULF"] {
        let (ships, _) = read(&format!("{heading}\nHull 200 tons\nThrust 2"));
        assert_eq!(ships[0]["name"], "Free Trader", "{heading}");
    }
}

#[test]
fn a_plants_power_may_stand_before_it() {
    for plant in ["It has a 300 power plant.", "a 300-point power plant"] {
        let (ship, _) = ship_with(plant);
        assert_eq!(ship["power"], 300, "{plant}");
        assert_ne!(ship["hull"], 300, "{plant}");
    }
}
