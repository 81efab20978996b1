//! The crews of pasted ships, and pasted characters.

use super::*;

#[test]
fn every_pasted_ship_has_a_crew_that_can_fight_it() {
    for (text, _) in fixtures() {
        let (scenario, _) = import("text", text.as_bytes()).unwrap();
        let cautions: String = scenario
            .warnings()
            .iter()
            .map(ToString::to_string)
            .collect();
        assert!(
            !cautions.contains("unmanned") && !cautions.contains("no pilot"),
            "{cautions}"
        );
    }
    let crew = &read(&fixture("referee-notes.txt")).0[0]["crew"];
    let named = |name: &str| {
        rows(crew)
            .iter()
            .find(|person| person["name"] == name)
            .unwrap_or_else(|| panic!("{crew}"))
    };
    assert_eq!(named("Captain Odile Marsh")["duty"], "captain");
    assert_eq!(
        (&named("Bram Okoro")["duty"], &named("Bram Okoro")["str"]),
        (&json!("gunner"), &json!(9))
    );
}

/// The name, duty and skills of each who is no stand-in.
fn listed(ship: &Json) -> Vec<String> {
    let is_a_stand_in = |person: &&Json| person["skills"].to_string().contains("astrogation");
    let people = rows(&ship["crew"])
        .iter()
        .filter(|person| !is_a_stand_in(person));
    let described =
        |person: &Json| format!("{} {} {}", person["name"], person["duty"], person["skills"]);
    people
        .map(|person| described(person).replace('"', ""))
        .collect()
}

#[test]
fn a_crew_is_read_in_every_way_that_people_list_it() {
    let read_with = |crew: &str| {
        let (mut ships, warnings) = read(&format!(
            "Gannet\nHull 200 tons\nThrust 2\nSingle Turret (beam laser)\n{crew}"
        ));
        (ships.remove(0), warnings)
    };
    let expected = listed(&read_with("Ilse J Varga 777777 Pilot-2, Tactics-1\nDr. Okoro 777777 Medic-2, Engineer-1\nTamsin 777777 Gunner-2").0);
    assert!(
        expected.len() == 3 && expected[1].starts_with("Dr. Okoro engineer"),
        "{expected:?}"
    );
    for crew in [
        "Crew: Ilse J Varga (Pilot 2, Tactics 1), Dr. Okoro (Medic 2, Engineer 1), Tamsin (Gunner 2)",
        "Crew (3): Ilse J Varga (Pilot 2, Tactics 1), Dr. Okoro\n(Medic 2, Engineer 1) and Tamsin (Gunner 2).",
        "Crew:\nIlse J Varga (Pilot 2, Tactics 1)\nDr. Okoro (Medic 2, Engineer 1)\nTamsin (Gunner 2)",
        "- Ilse J Varga: Pilot 2, Tactics 1\n- Dr. Okoro - Medic 2, Engineer 1\n- Tamsin: Gunner 2",
        "Crew: Ilse J Varga Pilot-2, Tactics-1; Dr. Okoro, Medic-2, Engineer-1; Tamsin Gunner-2",
        "Crew\nPilot: Ilse J Varga (Pilot 2, Tactics 1)\nDr. Okoro (engineer): Medic 2, Engineer 1\nTamsin (gunner, Gunner 2)",
        "Crew\nIlse J Varga\tPilot 2, Tactics 1\nDr. Okoro\tMedic 2, Engineer 1\nTamsin\tGunner 2",
    ] {
        let (ship, warnings) = read_with(crew);
        assert_eq!(listed(&ship), expected, "{crew}");
        assert!(!warnings.contains('"'), "{crew}: {warnings}");
    }
    for counts in [
        "Crew: Pilot 1, Engineer 2, Gunner 2",
        "Crew: Captain, Pilot 2, Chief Engineer 1",
        "Minimum crew (Pilot 1, Engineer 1)",
        "Crew\nEngineering: Engineer 2",
    ] {
        assert_eq!(listed(&read_with(counts).0), [""; 0], "{counts}");
    }
    let (ship, _) = read_with(
        "Crew: Bo (Pilot 3, Gunner 1), Capt. Ilse J. Varga (Pilot 1), Kit (pilot): Pilot 2",
    );
    let posts = ["Capt. Ilse J. Varga captain", "Kit pilot", "Bo gunner"];
    assert!(
        listed(&ship)
            .iter()
            .zip(posts)
            .filter(|(person, post)| person.starts_with(post))
            .count()
            == 3,
        "{ship}"
    );
    let (ship, warnings) = read_with("Crew: Bo (Pilot 3, Juggling 2), 4 marines");
    assert!(
        ship["marines"] == 4 && warnings.contains("\"Juggling 2\""),
        "{ship} {warnings}"
    );
    let party = pasted(b"Ilse (Pilot 2), Tamsin (Gunner 2)").unwrap().people;
    assert_eq!(
        party
            .iter()
            .map(|person| person.keys()["name"].clone())
            .collect::<Vec<_>>(),
        ["Ilse", "Tamsin"]
    );
}

#[test]
fn a_character_is_read_from_a_line_or_a_block() {
    let skills = "Pilot (spacecraft) 2, Gunner (turret) 1, Vacc Suit 0";
    let expected = json!({"name": "Ines Varga", "duty": "pilot", "skills": skills, "str": 7, "dex": 10, "end": 8, "int": 11, "edu": 9, "soc": 6});
    for text in [
        "Ines Varga 7A8B96 Age 34, Pilot (spacecraft)-2, Gunner (turret)-1, Vacc Suit-0",
        "Ines Varga, UPP: 7a8b96. Skills: Pilot (spacecraft) 2 Gunner (turret) 1 Vacc Suit 0",
        "Ines Varga\nSTR 7 (+0), DEX 10 (+1), END 8, INT 11 (+1), EDU 9, SOC 6\nSkills: Pilot (spacecraft) 2, Gunner\n(turret) 1, Vacc Suit 0",
        "Name: Ines Varga\nSTR\tDEX\tEND\tINT\tEDU\tSOC\n7\t10\t8\t11\t9\t6\nPilot-2 (spacecraft)\nGunner (turret) 1\nVacc Suit 0",
    ] {
        let read = pasted(text.as_bytes()).unwrap_or_else(|| panic!("{text}"));
        assert_eq!(
            (read.people.len(), read.people[0].keys(), read.notes),
            (1, expected.clone(), Vec::new()),
            "{text}"
        );
    }
    let read = pasted(b"Pilot-2, Pliot-3, Gunner-1").unwrap();
    assert_eq!(
        (
            read.lines[0].mark,
            read.notes[0].to_words().contains("\"Pliot-3\"")
        ),
        (Mark::Partly, true)
    );
}
