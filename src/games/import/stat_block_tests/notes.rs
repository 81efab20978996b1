//! Ships as referees note them down, and as record sheets have them.

use super::*;

#[track_caller]
fn assert_ship(text: &str, expected: Json) {
    assert_eq!(faults(text, &[expected]), [""; 0]);
}

#[test]
fn a_count_of_ammunition_is_no_count_of_weapons() {
    assert_each(json!({
        "Double turret (missile rack, sandcaster)\n36 missiles, 40 sand": {"turrets": 1, "stores": {"missiles": 24, "sand": 20}, "says": ""},
        "Weapons: double turret (missile rack & sandcaster), 12 missiles, 20 sand": {"turrets": 1, "stores": {"missiles": 0, "sand": 0}, "says": ""},
        "Single missile turret\nmissiles 48": {"turrets": 1, "stores": {"missiles": 36, "sand": 0}, "says": ""},
        "Single beam turret\nNo missiles.\nSandcasters: none": {"turrets": [["beam"]], "says": ""},
        "4 triple turrets: 6 beam, 6 sand": {"turrets": 4},
    }));
    for (rest, left) in [("Missiles: 9/12", 9), ("No missiles", 0)] {
        let (ships, _) = read(&format!(
            "Hull 100 tons\nThrust 2\nSingle missile turret\n{rest}"
        ));
        assert_eq!(ships[0]["mounts"][0]["missiles"], left, "{}", ships[0]);
    }
}

#[test]
fn mounts_may_be_numbered_sized_in_tons_or_said_to_be_lacking() {
    assert_each(json!({
        "2x double turrets: #1 beam/beam, #2 pulse/sand": {"turrets": [["beam", "beam"], ["pulse", "sand"]], "says": ""},
        "2 x 100-ton particle beam bays": {"bays": ["medium particle", "medium particle"], "says": ""},
        "Turret 1: Mixed - beam, sand\nTurret 2: none\nTurret 3: empty": {"turrets": [["beam", "sand"], ["empty"]], "says": ""},
        "Barbette - Particle (Very Long, 4D, Radiation)": {"barbettes": ["particle"], "says": ""},
        "Weapons: none\n\nShe was once attacked by a corsair with two triple turrets.": {"turrets": 0},
        "Single beam turret\n\nToo much for a free trader with one turret?": {"turrets": 1, "says": ""},
        "Item\tNotes\tQty\tTons\nTurret\tDouble Turret (beam lasers)\t2\t2\nBarbette\tIon Barbette\t1\t5": {"turrets": 2, "barbettes": 1, "says": ""},
    }));
}

#[test]
fn a_name_may_stand_above_a_class_with_its_tech_level() {
    for class in [
        "TL12 Far Trader (refitted)",
        "Far Trader, TL12",
        "Far Trader (TL 12)",
    ] {
        assert_ship(
            &format!("Widow's Mite\n{class}\nHull 200 tons\nThrust 2"),
            json!({"name": "Widow's Mite", "class_name": "Far Trader", "tl": 12}),
        );
    }
}

#[test]
fn a_record_sheet_has_several_fields_on_a_line_and_a_table_of_weapons() {
    assert_ship(
        "Ship's Name: Hesper's Gamble     Class: Far Trader\n\
         Tonnage: 200     Tech Level: 13     Hull Points: 80     Armour: 2\n\
         Thrust: 1     Jump: 2\n\n\
         Weapon\tMount\tTL\tRange\tDamage\tAmmo\n\
         Pulse Laser\tDouble Turret\t9\tLong\t2D\t-\n\
         Missile Rack\tSingle Turret\t7\tSpecial\t4D\t18\n\n\
         CRITICAL HITS\nSensors 0   Power Plant 0   Armour 0   Hull 0",
        json!({
            "name": "Hesper's Gamble", "class_name": "Far Trader", "tons": 200, "tl": 13, "armour": 2,
            "turrets": [["pulse", "pulse"], ["missile"]], "stores": {"missiles": 6, "sand": 0}, "says": "",
        }),
    );
    assert_ship(
        "Name: Gannet, 200t, Thrust 2, double turret (beam lasers)",
        json!({"name": "Gannet", "tons": 200, "thrust": 2, "turrets": 1}),
    );
}

#[test]
fn figures_may_be_wrapped_worn_or_in_words() {
    assert_each(json!({
        "Fuel: 41 tons     Cargo: 63 tons": {"fuel": 41, "cargo": 63},
        "Fuel 41 tons Cargo 63 tons": {"fuel": 41, "cargo": 63},
        "41 tons fuel 63 tons cargo": {"fuel": 41, "cargo": 63},
        "Class: Vargr raider, TL 11": {"class_name": "Vargr raider", "tl": 11},
        "Jump Drive: 3 parsecs": {"jump": 3, "says": ""},
        "Hull 400 (currently 362)": {"hull": 400, "hull_left": 362, "says": ""},
        "Fuel Tanks 4 weeks of\noperation, plus Ship's Boat\n124 —": {"fuel": 124},
        "Power: 135 (needs 120 w/o jump)": {"power": 135, "says": ""},
        "The gunboat was built at TL15 for the navy.": {"tl": 15},
    }));
}

#[test]
fn a_warning_quotes_what_can_be_found_again() {
    assert_each(json!({
        "Armoured Bulkheads\nSmall Missile Bay 5 1": {"says": "\"Armoured Bulkheads: Small Missile Bay\""},
        "Quirks: leaky reactor, DM-1 to repairs": {"says": "\"Quirks: leaky reactor, DM-1 to repairs\""},
        "Armour: 4 (was 6 before the fight)": {"armour": 4, "says": "\"was 6 before the fight\""},
        "Weapons: none\n\nShe met a corsair with two triple turrets and survived.": {"says": "two triple turrets\", which"},
        "Command Bridge 40 30": {"says": "by hand: \"Command Bridge\""},
        "6 marines (skill 2)": {"marines": 6, "says": "by hand: \"marines (skill 2)\""},
        "Sensors: Military Grade, Jammers, Lidar\nTrophy Lounge 7 0.7\n== History ==": {"says": ""},
    }));
}

#[test]
fn a_name_is_told_from_what_introduces_describes_or_counts_it() {
    for (heading, name, class) in [
        ("Pirates: Black Dog", "Black Dog", None),
        (
            "Our ship (the Second Chance)\nType A trader, 400 tons",
            "Second Chance",
            Some("Type A trader"),
        ),
        (
            "# ISS Harrow\n**Harrow-class raider**",
            "ISS Harrow",
            Some("Harrow-class raider"),
        ),
        (
            "Ship: Rusty Nail\nClass: Merchant",
            "Rusty Nail",
            Some("Merchant"),
        ),
        (
            "Ship of the Week: the Tamarind\nPosted on 12 March | 4 comments",
            "Tamarind",
            None,
        ),
        ("ANVIL OF DAWN", "Anvil of Dawn", None),
    ] {
        let ship = &read(&format!("{heading}\nHull 400 tons\nThrust 2")).0[0];
        assert_eq!(
            (&ship["name"], &ship["class_name"]),
            (&json!(name), &json!(class))
        );
    }
}

fn crew_with(rest: &str) -> Vec<Json> {
    let (ships, _) = read(&format!(
        "Gannet\nHull 200 tons\nThrust 2\nSingle beam turret\n{rest}"
    ));
    rows(&ships[0]["crew"]).to_vec()
}

#[test]
fn skills_without_a_name_are_the_whole_crews() {
    for (rest, expected) in [
        ("Pilot 2, Gunner 3, Sensors 0", [2, 3, 0]),
        ("Pilot +2, Gunner +3", [2, 3, 1]),
        ("Crew skills: Pilot 2, Gunner 3", [2, 3, 1]),
        ("Crew: Pilot-2, Gunner-3", [2, 3, 1]),
        ("Crew of 10, all skills at 2", [2, 2, 2]),
        ("The crew are veterans (skill 3).", [3, 3, 3]),
        ("Crew: Pilot 2, Gunner 3", [1, 1, 1]),
    ] {
        let crew = crew_with(rest);
        assert_eq!(crew.len(), 5, "{rest}");
        for person in crew {
            let levels = ["pilot", "gunner", "electronics"].map(|skill| &person["skills"][skill]);
            assert_eq!(json!(levels), json!(expected), "{rest}");
        }
    }
    assert_each(json!({
        "Crew: Pilot 2, Gunner 3, 6 marines": {"marines": 6, "says": "was taken to count the crew"},
        "Crew: Pilot-2, Gunner (turret)-3, 6 marines": {"marines": 6, "turrets": 0, "says": ""},
        "Armour 4, Pilot 2, Gunner 3": {"armour": 4, "says": ""},
    }));
}

#[test]
fn a_crew_that_is_counted_is_said_to_have_one_person_to_a_post() {
    assert_each(json!({
        "Crew: captain, pilot, 2 engineers, 6 marines": {"marines": 6, "says": "however many the text lists"},
        "Crew: Pilot 1, Engineer 2, 6 marines": {"marines": 6, "says": "however many the text lists"},
        "Crew: 2 engineers, 6 marines\nKai (Pilot 2)": {"marines": 6, "says": "one person to a post"},
    }));
}

#[test]
fn a_post_may_introduce_a_person_and_a_dm_stand_for_a_score() {
    let crew = crew_with(
        "Captain: Jo Maren, Pilot-1, Tactics-1\nGunner: Wen Li, Gunner 2, DEX +1\nCrew:\nIlse Brandt, Engineer 2, Mechanic 1, EDU 9\nDex Okoro, Pilot 2, DEX 10",
    );
    let holder = |duty: &str| crew.iter().find(|person| person["duty"] == duty).unwrap();
    assert_eq!(holder("engineer")["name"], "Ilse Brandt");
    assert_eq!(holder("pilot")["name"], "Dex Okoro");
    assert_eq!(holder("captain")["name"], "Jo Maren");
    assert_eq!(
        (&holder("gunner")["name"], &holder("gunner")["dex"]),
        (&json!("Wen Li"), &json!(9))
    );
}
