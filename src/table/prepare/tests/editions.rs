//! SpacePirates' two editions.

use super::*;

const SHEET: &str = "Name\tElster\nFTL\t2\nWendigkeit\t2\nZuverlässigkeit\t1\nSchadenspunkte\t17\nSchilde\t4\nBewaffnung\tLaserkanone: Bonus 1, SM 1\n";

impl Referee {
    /// Gives what the question says would be left out.
    fn choose_edition(&mut self, edition: &str) -> Text {
        self.must(json!({"do": "edition", "edition": edition}));
        Text::list(Joiner::Lines, &self.preparation.question().unwrap().notes)
    }
}

#[test]
fn an_encounter_changes_its_edition_once_the_referee_has_seen_what_is_left_out() {
    let mut referee = Referee::new();
    referee.add_example("raid");
    let (first, plodder) = (referee.download(), referee.ship(1));
    let notes = referee.choose_edition("6");
    assert!(
        notes.contains("Plodder leaves out: Speed and Hex"),
        "{notes:?}"
    );
    assert_eq!(referee.download(), first);
    referee.answer(Some(0));
    assert!(
        referee
            .download()
            .starts_with("rules = \"spacepirates\"\nedition = \"6\"\n")
    );
    for key in ["name", "side", "structure", "shield", "withdraw_at"] {
        assert_eq!(referee.ship(1)[key], plodder[key]);
    }
    assert_eq!(referee.ship(1)["crew"].as_array().unwrap().len(), 4);
    referee.must(json!({"do": "undo"}));
    assert_eq!(referee.download(), first);
    referee.refusal(json!({"do": "edition", "edition": "2"}));
}

#[test]
fn every_example_can_be_played_in_the_other_edition_beside_itself() {
    for (example, edition) in [
        ("raid", "6"),
        ("broadside", "6"),
        ("corsairs", "6"),
        ("scene", "1"),
    ] {
        let mut referee = Referee::new();
        referee.add_example(example);
        referee.set(0, json!(["players"]), true);
        referee.keep_ship();
        let notes = referee.choose_edition(edition);
        assert!(
            notes.contains("a copy of it") && !notes.contains("`"),
            "{notes:?}"
        );
        referee.answer(Some(1));
        referee.restart();
        assert_eq!(referee.titles().len(), 2);
        assert_eq!(
            referee
                .preparation
                .draft()
                .game
                .edition
                .as_ref()
                .unwrap()
                .number,
            edition
        );
        referee
            .preparation
            .begin(&mut referee.table, 1, false)
            .unwrap();
    }
}

#[test]
fn a_sheet_joins_an_encounter_of_either_edition() {
    for example in ["raid", "scene"] {
        let mut referee = Referee::new();
        referee.add_example(example);
        let game = referee.preparation.draft().game;
        referee.upload(SHEET);
        assert_eq!(referee.preparation.draft().game, game);
        assert_eq!(
            (&referee.ship(2)["name"], &referee.ship(2)["structure"]),
            (&json!("Elster"), &json!(17))
        );
    }
}

#[test]
fn a_sheet_joins_the_campaign_in_the_edition_that_is_chosen() {
    for (choice, rules) in [(0, "spacepirates-6"), (1, "spacepirates")] {
        let mut referee = Referee::new();
        let upload = referee.read(&[("sheet", SHEET)]).unwrap();
        referee
            .preparation
            .offer_to_campaign(upload, referee.table.campaign());
        referee.answer(Some(choice));
        assert_eq!(
            referee.table.campaign().ship("Elster").unwrap().keys["rules"],
            rules
        );
    }
}

#[test]
fn two_sheets_can_face_each_other_and_toughness_follows_whose_they_are() {
    let mut referee = Referee::new();
    referee.must(json!({"do": "blank", "rules": "spacepirates-6"}));
    let both = format!("{SHEET}\n{}", SHEET.replace("Elster", "Zoll"));
    let upload = referee.read(&[("sheet", both.as_str())]).unwrap();
    referee
        .preparation
        .offer_to_encounter(upload, referee.table.campaign());
    let about = Text::list(
        Joiner::Lines,
        &referee.preparation.question().unwrap().about,
    );
    assert!(
        about.contains("PILOT 2") && !about.contains("Toughness"),
        "{about:?}"
    );
    referee.answer(Some(0));
    for (place, name, toughness) in [(0, "Elster", 8), (1, "Zoll", 1)] {
        let ship = referee.ship(place);
        assert_eq!(
            (&ship["name"], &ship["toughness"]),
            (&json!(name), &json!(toughness))
        );
    }

    let upload = referee.read(&[("sheet", SHEET)]).unwrap();
    referee
        .preparation
        .offer_to_campaign(upload, referee.table.campaign());
    referee.answer(Some(0));
    assert_eq!(
        referee.table.campaign().ship("Elster").unwrap().keys["toughness"],
        8
    );
}
