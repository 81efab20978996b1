//! Downloads and uploads.

use super::*;

const CUSTOMS: &str = "rules = 'traveller'\ntitle = 'Customs stop'\nship = [{ name = 'Marigold', class = 'far-trader', players = true }, { class = 'patrol-corvette' }]";
const GANNET: &str = "rules = 'traveller'\nname = 'Kite'\ntons = 300\nthrust = 4\ncrew_skill = 1";
const NAMING: &str = "rules = 'traveller'\nship = [{ class = 'ships/Kite.toml', armour = 4 }, { class = 'free-trader' }]";

impl Referee {
    /// Gives the choices that the page offers.
    fn offer(&mut self, files: &[(&str, &str)]) -> Vec<String> {
        let upload = self.read(files).unwrap();
        self.preparation
            .offer_to_encounter(upload, self.table.campaign());
        let choices = &self.preparation.question().unwrap().choices;
        choices
            .iter()
            .map(|choice| choice.label.to_words())
            .collect()
    }
}

#[test]
fn a_titled_scenario_without_sides_becomes_the_encounter() {
    let mut referee = Referee::new();
    referee.upload(CUSTOMS);
    assert_eq!(
        referee.scenario().to_json(),
        Scenario::parse(CUSTOMS).unwrap().to_json()
    );
}

#[test]
fn every_download_uploads_as_the_same_encounter_on_this_table_and_on_another() {
    for (name, _) in crate::games::examples() {
        let mut referee = Referee::new();
        referee.add_example(name);
        referee.set(0, json!(["players"]), true);
        referee.keep_ship();
        let file = referee.download();
        let mut fought = referee.scenario().to_json();
        referee.upload(&file);
        assert_eq!(referee.scenario().to_json(), fought, "{name}");
        assert!(
            referee.preparation.draft().ships[0].keys.len() <= 1,
            "{name}"
        );

        for ship in fought["ships"].as_array_mut().unwrap() {
            ship.as_object_mut().unwrap().shift_remove("from_campaign");
        }
        let mut stranger = Referee::new();
        stranger.upload(&file);
        assert_eq!(stranger.scenario().to_json(), fought, "{name}");
        assert_eq!(
            Scenario::parse(&file).unwrap().to_json()["ships"],
            fought["ships"],
            "{name}"
        );
    }
}

#[test]
fn a_scenario_can_name_a_ship_file_that_comes_with_it_or_came_before() {
    for is_together in [true, false] {
        let mut referee = Referee::new();
        let mut files = vec![("stop.toml", NAMING)];
        assert!(
            Question::of_refusal(&referee.read(&files).err().unwrap()).errors[0]
                .contains("both files")
        );
        if is_together {
            files.insert(0, ("kite.toml", GANNET));
        } else {
            referee.offer(&[("kite.toml", GANNET)]);
        }
        assert_eq!(referee.offer(&files)[1], "Open it as a new encounter");
        referee.answer(Some(1));
        referee.restart();
        assert_eq!(
            (&referee.ship(0)["tons"], &referee.ship(0)["armour"]),
            (&json!(300), &json!(4))
        );
    }
}

#[test]
fn several_ship_files_join_at_once_and_two_scenarios_are_refused() {
    let mut referee = Referee::new();
    let other = GANNET.replace("Kite", "Tern");
    assert!(
        referee.offer(&[("a", GANNET), ("b", &other)])[0]
            .starts_with("Add Kite and Tern to Pirates")
    );
    assert!(referee.read(&[("a", CUSTOMS), ("b", CUSTOMS)]).is_err());
    assert!(
        referee
            .read(&[(
                "a.toml",
                "rules = 'traveller'\nname = 'A'\nclass = 'a.toml'"
            )])
            .is_err()
    );
}

#[test]
fn an_upload_changes_nothing_until_its_question_is_answered_once() {
    let mut referee = Referee::new();
    let before = referee.download();
    let choices = referee.offer(&[(
        "corsair.toml",
        "rules = 'spacepirates'\nname = 'Wasp'\nclass = 'corsair'",
    )]);
    assert_eq!(choices, ["Open it as a new encounter"]);
    assert!(referee.preparation.question().unwrap().about[1].contains("is a Traveller encounter"));
    let first = referee.preparation.question().unwrap().number;
    assert!(referee.offer(&[("ours.toml", &before)])[0].starts_with("Replace \"Ambush"));
    referee.refusal(json!({"do": "answer", "question": first, "choice": 0}));
    referee.answer(None);
    assert_eq!(referee.download(), before);
}

#[test]
fn the_notes_on_an_export_name_no_key() {
    let mut referee = Referee::new();
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/fixtures/imports/mgt2e.json"
    );
    referee.offer(&[("ship.json", &std::fs::read_to_string(path).unwrap())]);
    let notes = Text::list(
        Joiner::Lines,
        &referee.preparation.question().unwrap().notes,
    );
    assert!(
        notes.contains("keep their Severity") && !notes.contains("`") && !notes.contains("[["),
        "{notes:?}"
    );
}

impl Referee {
    fn told_of(&self, name: &str, text: &str) -> String {
        let question = Question::of_refusal(&self.read(&[(name, text)]).err().unwrap());
        Text::list(Joiner::Lines, question.errors).to_words()
    }
}

#[test]
fn an_uploads_errors_name_the_cause_in_the_forms_words_with_the_files_line() {
    let referee = Referee::new();
    let ship = |more: &str| format!("{GANNET}\n{more}");
    assert_eq!(
        referee.told_of("kite.toml", &ship("hull_left = 'most'")),
        "Line 6 of kite.toml: Hull left must be a whole number, not \"most\"; write digits alone\nThe line reads: hull_left = 'most'"
    );
    for (text, cause) in [
        (
            ship("armour = 'four"),
            "Line 6 of kite.toml: this line cannot be read",
        ),
        (ship("```"), "only marks where an example"),
        (
            ship("hul_left = 3"),
            "a ship has nothing called \"hul_left\"; did you mean hull left?",
        ),
        (ship("zebra = 3"), "a ship has nothing called \"zebra\""),
        (
            ship("stores_left = { bolts = 3 }"),
            "Stores left has nothing called \"bolts\"",
        ),
        (ship("stores_left = 3"), "Stores left must be a group"),
        (ship("armor = 1\narmour = 2"), "Armour is given twice"),
        (
            ship("unrefined_fuel = 'some'"),
            "Unrefined fuel must be true or false",
        ),
        (ship("side = [1]"), "Side must be text"),
        (
            GANNET.replace("tons = 300", ""),
            "Tonnage is not given, and a ship needs it",
        ),
        ("name = 'Kite'".into(), "which game it is for"),
        ("rules = 'traveller'".into(), "at least one ship"),
        (
            "rules = 'spacepirates'\n[house_rules]\ninitiative = 'x'".into(),
            "once or each round",
        ),
        ("SQLite format 3\0".into(), "is a campaign"),
        ("{\"name\": ".into(), "cut short or damaged"),
        ("{\"name\": 1}".into(), "holds no ship"),
    ] {
        let told = referee.told_of("kite.toml", &text);
        assert!(told.contains(cause), "{cause}: {told}");
        for line in told
            .lines()
            .filter(|line| !line.starts_with("The line reads"))
        {
            let ours = line.replace("\"hul_left\"", "");
            assert!(
                !["`", "_", "TOML", "JSON", "[[", "hardpoint ", " = "]
                    .iter()
                    .any(|mark| ours.contains(mark)),
                "{line}"
            );
        }
    }
    assert_eq!(
        referee.told_of("letter.txt", "Dear Sir,\nI write to complain."),
        "letter.txt holds no ship or encounter that Hardpoint can read"
    );
}

#[test]
fn an_uploaded_ship_is_shown_as_it_was_understood() {
    let mut referee = Referee::new();
    referee.offer(&[(
        "kite.toml",
        &format!("{GANNET}\nhull_left = 90\nturrets = ['double pulse']"),
    )]);
    let shown = referee
        .preparation
        .question()
        .unwrap()
        .about
        .last()
        .unwrap();
    for words in [
        "Kite: 300 tons",
        "Hull 90 of 120",
        "Thrust 4",
        "pulse laser",
        "Captain; Pilot; Engineer",
    ] {
        assert!(shown.contains(words), "{shown:?}");
    }
}

#[test]
fn a_pasted_ship_shows_its_software_its_marines_and_what_is_not_played() {
    let mut referee = Referee::new();
    let text = "Skua\nHull 400 tons\nThrust 2\nBridge Holographic Controls\nComputer/15\n\
        Countermeasures Suite\nBreaching Tube\nSoftware Fire Control/1\nMarines x8";
    referee.offer(&[("text", text)]);
    let question = referee.preparation.question().unwrap();
    let shown = question.about.last().unwrap();
    for words in ["Fire Control/1", "Countermeasures +4", "8 × marine"] {
        assert!(shown.contains(words), "{shown:?}");
    }
    for words in ["Holographic Controls", "Breaching Tube"] {
        assert!(question.notes.iter().any(|note| note.contains(words)));
    }
}

#[test]
fn a_pasted_ship_can_be_the_players_or_name_a_new_encounter() {
    let mut referee = Referee::new();
    let mut choose = |choice: usize| {
        let choices = referee.offer(&[("text", "Skua\nHull 200 tons\nThrust 2")]);
        assert_eq!(choices[2], "Add it as the players' ship");
        let question = referee.preparation.question().unwrap().number;
        referee.must(json!({"do": "answer", "question": question, "choice": choice}));
        referee.preparation.draft().clone()
    };
    let ships = choose(2).ships;
    let skua = ships.last().unwrap();
    assert_eq!(
        (skua.name.as_deref(), skua.players, &skua.side),
        (Some("Skua"), Some(true), &ships[0].side)
    );
    assert_eq!(choose(1).kept_title(), "Skua");
    assert!(choose(1).kept_title().starts_with("Skua"));
}

#[test]
fn ships_that_are_brought_to_a_new_encounter_take_the_places_of_its_untouched_ones() {
    let mut referee = Referee::new();
    let offer = |referee: &mut Referee, name: &str| {
        referee.offer(&[("text", &format!("{name}\nHull 200 tons\nThrust 2"))])
    };
    referee.must(json!({"do": "blank", "rules": "traveller"}));
    for (name, label) in [
        ("Skua", "For the players, in place of \"Our ship\""),
        ("Kite", "For the enemy, in place of \"Their ship\""),
        ("Tern", "Add Tern to the enemy in \"A new encounter\""),
    ] {
        assert_eq!(offer(&mut referee, name)[0], label);
        referee.answer(Some(0));
    }
    let ships = referee.preparation.draft().ships.iter();
    let ships: Vec<_> = ships
        .map(|ship| json!([ship.name, ship.side, ship.players]))
        .collect();
    assert_eq!(
        json!(ships),
        json!([
            ["Skua", "Players", true],
            ["Kite", "Enemy", null],
            ["Tern", "Enemy", null]
        ])
    );

    referee.must(json!({"do": "blank", "rules": "traveller"}));
    referee.set(0, json!(["armour"]), 4);
    let choices = offer(&mut referee, "Skua");
    assert_eq!(choices[0], "For the enemy, in place of \"Their ship\"");
    assert_eq!(choices[2], "Add it as the players' ship");
}

#[test]
fn a_stock_ship_takes_the_place_of_an_untouched_enemy_in_any_language() {
    for (rules, class) in [
        ("traveller", "class:patrol-corvette"),
        ("spacepirates", "class:freighter"),
    ] {
        let mut referee = Referee::new();
        crate::text::Language::German
            .scope(|| referee.must(json!({"do": "blank", "rules": rules})));
        for count in [2, 3] {
            referee.must(json!({"do": "add_ship", "from": class}));
            let ships = &referee.preparation.draft().ships;
            assert_eq!(
                (ships.len(), referee.preparation.added_ship),
                (count, Some(count - 1))
            );
            assert_eq!(ships[count - 1].side.as_deref(), Some("Gegner"));
        }
    }
}
