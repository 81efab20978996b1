//! `hardpoint play`: the referee's short cuts and slips, and the protocol's envelope.
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

mod support;

use serde_json::json;
use support::table::Bot;
use support::{Folder, assert_has};

fn ambush() -> Folder {
    let home = Folder::new();
    home.feed(
        "play ambush --save our.campaign --seed 1",
        "no\ninitiative marigold 0",
    )
    .ok();
    home
}

#[test]
fn a_wrong_command_changes_nothing_and_says_what_would_be_right() {
    let home = ambush();
    for (line, help) in [
        ("undp", "did you mean undo?"),
        ("tam pass", "Tam has no order to give now"),
        ("gannet close", "could be close-1, close-2"),
        ("9", "the options are 1 to 4"),
        ("ines", "hold, close-1, open-1, pass"),
        ("hold aim", "did you mean aid?"),
        ("status marygold", "did you mean Marigold?"),
        ("critical gannet mdrvie", "m-drive"),
        ("damage gannet", "amount"),
        ("dice tam", "dice WHO real|ours"),
        ("standing tam dogde always", "did you mean dodge?"),
        ("modifier gannet 1 \"open", "a quote is not closed"),
        ("redo", "there is nothing to redo"),
    ] {
        assert_has(&home.mistype(line), &[help]);
    }
}

#[test]
fn a_bare_number_answers_only_the_question_on_the_screen() {
    let home = ambush();
    home.play(&["pace every", "open"]);
    for line in ["1", "pass", "auto"] {
        assert_has(&home.mistype(line), &["no order is being asked for"]);
    }
}

#[test]
fn same_and_skip_are_one_command_each() {
    let home = Folder::new();
    let chase = "rules = 'traveller'\nrange = 'very long'
        [[ship]]\nname = 'Us'\nside = 'A'\nclass = 'far-trader'\nturrets = []\ncrew = [{ name = 'Ines', duty = 'pilot' }]
        [[ship]]\nname = 'Them'\nside = 'B'\nclass = 'light-fighter'\ntactic = 'stand'";
    home.write("chase.toml", chase);
    home.feed(
        "play chase.toml --save our.campaign --seed 1",
        "pace auto\nclose",
    )
    .ok();
    Bot::start(&home, "our.campaign").play_until("pass", |now| now["round"] == 2);
    assert_has(&home.play(&["same"]), &["2 of 25 banked"]);
    assert_has(&home.play(&["skip"]), &["are now at Long range"]);
    assert_has(
        &home.play(&["undo", "status"]),
        &["undone: skip", "2 of 25 banked"],
    );
}

#[test]
fn a_station_can_be_handed_to_the_tactic_and_taken_back() {
    let home = ambush();
    home.play(&["pace every", "hand ines"]);
    let helms = || {
        Bot::start(&home, "our.campaign").now["posts"]
            .to_string()
            .matches("\"helm\"")
            .count()
    };
    assert_eq!(helms(), 0);
    home.play(&["take ines"]);
    assert_eq!(helms(), 1);
    assert_has(
        &home.play(&["help Hand"]),
        &["hand WHO: hand a ship or a person to the tactic"],
    );
}

#[test]
fn every_protocol_line_gets_one_response_with_its_id() {
    let home = Folder::new();
    let mut table = Bot::start(&home, "raid --seed 1");
    let response = table.must(json!({"do": "status", "id": [7]}));
    assert_eq!(
        [&response["protocol"], &response["id"]],
        [&json!(1), &json!([7])]
    );
    for (line, error) in [
        ("status".to_string(), "the line is not JSON"),
        ("[]".into(), "command"),
        (r#"{"do": "fly"}"#.into(), "expected one of `status`"),
        (r#"{"do": "next", "stpe": "1-1"}"#.into(), "expected `step`"),
        (r#"{"do": "skip", "rounds": 3}"#.into(), "takes no keys"),
        (r#"{"do": "next", "as": []}"#.into(), "only the referee"),
        ("x".repeat(200_000), "longer than the limit"),
    ] {
        assert_has(table.ask(line)["error"].as_str().unwrap(), &[error]);
    }
    assert_eq!(
        table.must(json!({"do": "status"}))["situation"],
        response["situation"]
    );
}

#[test]
fn a_name_needs_no_accents_unless_that_makes_it_ambiguous() {
    let home = ambush();
    assert_has(
        &home.play(&["hurt marigold zoe 1", "modifier marigold 1 luck person=zoe"]),
        &["Zoë (Marigold) takes 1 damage", "Zoë's"],
    );
    home.play(&[
        "add light-fighter René Pirates",
        "add light-fighter Renè Pirates",
    ]);
    assert_has(&home.mistype("damage rene 1"), &["could be René or Renè"]);
    assert_has(&home.play(&["damage renè 1"]), &["Renè takes 1 damage"]);
}

#[test]
fn a_house_rule_can_be_changed_while_the_campaigns_ship_is_in_the_battle() {
    let home = ambush();
    assert_has(
        &home.play(&[
            "setting house_rules.no_dogfights yes",
            "set marigold hull_left 50",
        ]),
        &["is now"],
    );
    let kept = home.kept_ship();
    assert_eq!(
        [
            &kept["hull_left"],
            &kept["settings"]["house_rules"]["no_dogfights"]
        ],
        [&json!(50), &json!(true)]
    );
}

#[test]
fn a_fate_declared_before_initiative_does_not_end_the_battle() {
    let home = Folder::new();
    home.run("play ambush --save our.campaign --seed 1").ok();
    let ruled = home.play(&["fate gannet surrendered"]);
    assert_has(&ruled, &["Gannet has surrendered"]);
    assert!(!ruled.contains("The battle is over"));
    assert!(!home.play(&["no"]).contains("The battle is over"));
}

#[test]
fn the_log_tells_a_renamed_ships_old_name() {
    assert_has(
        &ambush().play(&["set gannet name Daisy"]),
        &["Gannet's name is now Daisy"],
    );
}
