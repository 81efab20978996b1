//! The after-action report.

use super::*;

#[test]
fn the_report_has_the_outcome_the_time_the_casualties_and_the_bill() {
    let home = won();
    let report = home.json("log c --summary --json");
    assert_eq!(
        [&report["headline"], &report["seconds"], &report["bill"]],
        [
            &json!("Marigold forced a surrender."),
            &json!(360),
            &json!(650_000)
        ]
    );
    let ours = &report["ships"][0];
    assert_eq!(
        ours["bill"]["items"][1],
        json!({"key": "m-drive", "text": "M-Drive, Severity 2", "credits": 200_000, "rule": "H-COST-4"})
    );
    assert_eq!(
        [
            &ours["casualties"][0]["state"],
            &ours["casualties"][1]["state"],
            &ours["unhurt"][0]
        ],
        ["wounded", "missing", "Okoro"]
    );
    let told = [
        "after 6 minutes",
        "Tam is missing.",
        "Ines is wounded.",
        "Hull, 45 points",
        "Cr650,000",
    ];
    assert_has(&home.run("log c --summary").ok(), &told);
    assert_has(
        &home.run("log c --summary --markdown").ok(),
        &["# Marigold forced a surrender.", "| Total | Cr650,000 |"],
    );
    assert_has(
        &home.run("log c --summary --lang de").ok(),
        &["Sieg für „Marigold“: Ein Schiff ergibt sich.", "650.000 Cr"],
    );
}

#[test]
fn the_players_copy_keeps_the_secrets() {
    let home = won();
    let secrets = ["Lurker", "rubies", "57", "Take Gannet"];
    assert_has(
        &home.run("log c --summary --json").ok(),
        &["Lurker", "57", "Take Gannet"],
    );
    for form in ["", "--json", "--markdown"] {
        let copy = home.run(&format!("log c --summary --players {form}")).ok();
        assert_has(&copy, &["Gannet", "650"]);
        assert!(
            secrets.iter().all(|secret| !copy.contains(secret)),
            "{copy}"
        );
    }
}

#[test]
fn a_ruling_that_changes_a_ship_does_not_wipe_its_bill() {
    let home = under_way();
    play(
        &home,
        "c",
        &[ruling(
            "set",
            &json!({"ship": "Marigold", "key": "thrust", "value": "2"}),
        )],
    );
    let report = home.json("log c --summary --json");
    assert_eq!(
        [&report["bill"], &report["outcome"], &report["spoils"]],
        [&json!(650_000), &Json::Null, &json!([])]
    );
    assert_has(
        &home.run("campaign prize c Gannet").refused(),
        &["has not ended"],
    );
}

#[test]
fn an_old_battle_is_reported_as_it_ended_whatever_came_after() {
    let home = won();
    let ships = home.json("log c --summary --json")["ships"].clone();
    home.run("campaign yard c Marigold").ok();
    home.run("run raid --seed 1 --save c").ok();
    assert_eq!(
        home.json("log c --summary --json --battle 1")["ships"],
        ships
    );
    assert_eq!(home.json("log c --summary --json")["bill"], Json::Null);
    home.run("campaign prize c Gannet --battle 1").ok();
    assert_has(
        &home.run("log c --summary --battle 3").refused(),
        &["battles 1 to 2"],
    );
}

#[test]
fn every_battle_of_a_released_file_has_a_report() {
    let home = Folder::new();
    for name in [
        "traveller",
        "traveller-voyage",
        "traveller-ruling",
        "spacepirates",
        "spacepirates-voyage",
        "closed",
    ] {
        home.write(
            name,
            std::fs::read(format!(
                "{}/tests/fixtures/campaigns/{name}-1.campaign",
                env!("CARGO_MANIFEST_DIR")
            ))
            .unwrap(),
        );
        for battle in 1..=home.json(&format!("campaign show {name} --json"))["battles"]
            .as_i64()
            .unwrap()
        {
            let report = home.json(&format!("log {name} --summary --json --battle {battle}"));
            assert!(
                report["ships"][0]["health"]["of"].as_i64().unwrap() > 0,
                "{report}"
            );
        }
    }
}

/// The Hull that the report gives for the end of each stage.
fn course(home: &Folder) -> Vec<Json> {
    let report = home.json("log c --summary --json");
    report["course"]
        .as_array()
        .unwrap()
        .iter()
        .map(|stage| stage["health"].clone())
        .collect()
}

#[test]
fn the_course_follows_the_rounds_through_an_undo() {
    let home = Folder::new();
    home.write("stop.toml", STOP);
    let scripted = json!({"do": "control", "ship": "Marigold", "tactic": true});
    let stand = ruling(
        "set",
        &json!({"ship": "Marigold", "key": "tactic", "value": "stand"}),
    );
    play(
        &home,
        "stop.toml --seed 1 --save c",
        &[json!({"do": "table", "pace": "every"}), stand, scripted],
    );
    let next_round = |round: i64| {
        while play(&home, "c", &[json!({"do": "next"})])["situation"]["round"] != round {}
    };
    play(&home, "c", &[mark("Marigold", "hull", "70")]);
    next_round(2);
    play(&home, "c", &[mark("Marigold", "hull", "65")]);
    assert_eq!(course(&home), [70, 65]);
    while play(&home, "c", &[json!({"do": "undo"})])["situation"]["round"] != 1 {}
    play(&home, "c", &[mark("Marigold", "hull", "50")]);
    next_round(2);
    assert_eq!(course(&home), [50, 50]);
}

#[test]
fn the_stages_of_a_fought_battle_add_up() {
    for (example, seed) in [("ambush", 3), ("duel", 1), ("raid", 2)] {
        let home = Folder::new();
        home.run(&format!("run {example} --seed {seed} --save c"))
            .ok();
        let report = home.json("log c --summary --json");
        let (stages, lead) = (report["course"].as_array().unwrap(), &report["ships"][0]);
        let lost: i64 = stages
            .iter()
            .map(|stage| stage["lost"].as_i64().unwrap())
            .sum();
        assert_eq!(
            lead["began_with"].as_i64().unwrap() - lost,
            lead["health"]["value"],
            "{example}"
        );
        assert_eq!(stages.last().unwrap()["last_round"], report["rounds"]);
    }
}

#[test]
fn the_terminal_and_the_protocol_give_the_report_when_the_battle_ends() {
    let home = under_way();
    assert_eq!(play(&home, "c", &[])["after_action"], Json::Null);
    let told = [
        "Marigold forced a surrender.",
        "Cr650,000",
        "hardpoint campaign prize c Gannet",
    ];
    assert_has(
        &home.feed("play c", "fate Gannet surrendered\n").ok(),
        &told,
    );
    assert_eq!(
        play(&home, "c", &[])["after_action"],
        home.json("log c --summary --json")
    );
    let display = play(&home, "c", &[json!({"do": "status", "as": []})]);
    assert_eq!(
        display["after_action"],
        home.json("log c --summary --json --players")
    );
}

#[test]
fn a_scenes_report_tells_who_fired_what_came_of_it_and_how_it_ended() {
    let home = Folder::new();
    let log = home.run("run scene --seed 2 --save c --lang de").ok();
    assert!(
        log.contains("Mackencheck") && !log.contains("Mackenprobe"),
        "{log}"
    );
    let report = home.json("log c --summary --json");
    assert_has(
        report["summary"].as_str().unwrap(),
        &["Left in it: Pirates."],
    );
    assert_has(
        &report["course"][2].to_string(),
        &[
            "Xenur (Darker Star) fires the plasma cannon at Freighter",
            "takes 3 and collapses",
        ],
    );
}

#[test]
fn words_that_end_a_turn_are_in_the_log_and_in_the_report() {
    for option in ["pass", "auto"] {
        let home = Folder::new();
        let now = play(&home, "scene --seed 1 --save c", &[]);
        let posts = now["situation"]["posts"].as_array().unwrap();
        let post = posts.iter().find(|post| post["key"] == "spend").unwrap();
        play(
            &home,
            "c",
            &[
                json!({"do": "order", "post": post["id"], "option": option, "with": {"words": "Avast!"}}),
            ],
        );
        for command in ["log c", "log c --summary --players"] {
            assert_has(&home.run(command).ok(), &["Avast!"]);
        }
    }
}
