//! A campaign's history from the command line: resuming battles, prepared encounters, undo and revisions.
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

mod support;

use serde_json::Value as Json;
use support::server::Server;
use support::table::Bot;
use support::{Folder, assert_has};

const PATROL: &str = "rules = 'traveller'\ntitle = 'Customs patrol'
    [[ship]]\nfrom_campaign = 'Marigold'\nside = 'Traders'
    [[ship]]\nclass = 'light-fighter'\nside = 'Customs'";

/// Battle 1 is unfinished and left Marigold with Hull 60. Battle 2 has ended, and left it with 40.
fn two_lines_of_history() -> Folder {
    let home = Folder::new();
    home.write("patrol.toml", PATROL);
    home.feed(
        "play ambush --save our.campaign --seed 1",
        "no\nset marigold hull_left 60",
    )
    .ok();
    home.feed(
        "play patrol.toml --save our.campaign --seed 2",
        "set marigold hull_left 40\nend",
    )
    .ok();
    home
}

fn with_marigold() -> Folder {
    let home = Folder::new();
    home.run("campaign add our.campaign ambush").ok();
    home
}

/// Marigold's Hull in the battle that these arguments of `play` open.
fn hull_in_battle(home: &Folder, arguments: &str) -> Json {
    Bot::start(home, arguments).now["ships"][0]["card"]["gauges"][0]["value"].clone()
}

fn format_1() -> (Folder, &'static [u8]) {
    let bytes = include_bytes!("fixtures/campaigns/traveller-voyage-1.campaign");
    let home = Folder::new();
    home.write("our.campaign", bytes);
    (home, bytes)
}

#[test]
fn an_earlier_battle_goes_on_where_it_stopped_and_is_then_the_one_that_is_resumed() {
    let home = Folder::new();
    home.feed(
        "play ambush --save our.campaign --seed 1",
        "no\nsay the first",
    )
    .ok();
    let stopped = Bot::start(&home, "our.campaign").now.clone();
    home.run("play raid --save our.campaign --seed 1").ok();
    assert_eq!(Bot::start(&home, "our.campaign --battle 1").now, stopped);
    home.play(&["say once more"]);
    assert_has(
        &home.run("log our.campaign --battle 1").ok(),
        &["the first", "once more"],
    );
    assert_eq!(
        Bot::start(&home, "our.campaign --battle 2").now["rules"],
        "spacepirates"
    );
}

#[test]
fn without_a_terminal_the_question_of_which_ships_to_keep_is_a_refusal() {
    let home = two_lines_of_history();
    let before = home.read("our.campaign");
    let run = home.feed("play our.campaign --battle 1", "battle\n");
    assert_eq!((run.code, run.out.as_str()), (Some(2), ""));
    assert_has(&run.err, &["Marigold", "--keep battle", "--keep campaign"]);
    assert!(home.read("our.campaign") == before);
}

#[test]
fn either_line_of_history_can_be_kept() {
    for (keep, kept, kept_after_a_hit) in [("battle", 60, 55), ("campaign", 40, 40)] {
        let home = two_lines_of_history();
        assert_eq!(
            hull_in_battle(&home, &format!("our.campaign --battle 1 --keep {keep}")),
            60
        );
        assert_eq!(home.kept_ship()["hull_left"], kept);
        home.play(&["set marigold hull_left 55"]);
        assert_eq!(home.kept_ship()["hull_left"], kept_after_a_hit);
        assert_eq!(
            hull_in_battle(&home, "our.campaign --battle 1"),
            55,
            "the question is not asked again"
        );
    }
}

#[test]
fn a_choice_of_battle_that_cannot_be_met_is_refused_and_changes_nothing() {
    let home = two_lines_of_history();
    let before = home.read("our.campaign");
    for (arguments, cause) in [
        ("our.campaign --battle 3", "1 to 2"),
        ("our.campaign --battle 0", "1 to 2"),
        ("our.campaign --battle 1 --seed 4", "do not apply"),
        ("our.campaign --battle 1 --keep both", "battle, campaign"),
        ("our.campaign --keep battle", "--battle"),
        (
            "our.campaign --battle 1 --encounter patrol",
            "cannot be used with",
        ),
        ("our.campaign --encounter patrol", "patrol"),
        (
            "our.campaign --encounter patrol --set range=short",
            "do not apply",
        ),
        ("ambush --battle 1", "choose from a campaign"),
        ("patrol.toml --encounter patrol", "choose from a campaign"),
    ] {
        let run = home.run(&format!("play {arguments}"));
        assert_eq!((run.code, run.out.as_str()), (Some(2), ""), "{arguments}");
        assert_has(&run.err, &[cause]);
    }
    assert!(home.read("our.campaign") == before);
}

#[test]
fn an_encounter_prepared_on_the_page_is_begun_by_its_title() {
    let home = with_marigold();
    let server = Server::start(&home, &["our.campaign"]);
    let (_, reply) = server.request(
        "POST",
        &format!("/t/{}/upload?name=patrol.toml", server.tokens[0]),
        PATROL,
    );
    assert_has(&reply, &[r#""ok":true"#]);
    drop(server);
    assert_has(
        &home.run("campaign history our.campaign").err,
        &["play our.campaign --encounter", "Customs patrol"],
    );
    assert_has(
        &home
            .run("play our.campaign --encounter 'custom patrol'")
            .refused(),
        &["did you mean Customs patrol?"],
    );

    let line = "play our.campaign --encounter customs-patrol --seed 5";
    assert_has(
        &home.feed(line, "set marigold hull_left 30").ok(),
        &["Customs patrol (Traveller)", "Seed 5."],
    );
    assert_eq!(home.kept_ship()["hull_left"], 30);
    assert_has(&home.run(line).err, &["still under way"]);
    assert_eq!(home.json("campaign show our.campaign --json")["battles"], 1);
}

#[test]
fn undo_takes_back_one_change_after_another_and_says_which() {
    let home = with_marigold();
    let mut earlier = Vec::new();
    for (change, said) in [
        ("set our.campaign Marigold hull_left 50", "Hull left"),
        ("set our.campaign Marigold armour 4", "Armour"),
        ("wait our.campaign 6", "6 hours"),
        ("yard our.campaign Marigold", "yard"),
    ] {
        let before = (
            home.json("campaign show our.campaign --json"),
            home.run("campaign history our.campaign").ok(),
        );
        earlier.push((before, said));
        home.run(&format!("campaign {change}")).ok();
    }
    for ((ships, log), said) in earlier.into_iter().rev() {
        assert_has(
            &home.run("campaign history our.campaign").err,
            &[said, "hardpoint campaign undo our.campaign"],
        );
        assert_has(&home.run("campaign undo our.campaign").ok(), &[said]);
        assert_eq!(home.json("campaign show our.campaign --json"), ships);
        assert_eq!(home.run("campaign history our.campaign").ok(), log);
    }
}

#[test]
fn undo_does_not_reach_into_a_battle() {
    let home = with_marigold();
    home.write("patrol.toml", PATROL);
    home.run("campaign set our.campaign Marigold hull_left 50")
        .ok();
    home.feed(
        "play patrol.toml --save our.campaign --seed 2",
        "set marigold hull_left 40\nend",
    )
    .ok();
    assert_eq!(home.run("campaign undo our.campaign").code, Some(2));
    assert_eq!(home.kept_ship()["hull_left"], 40);
}

#[test]
fn the_history_says_how_to_resume_each_unfinished_battle() {
    let run = two_lines_of_history().run("campaign history our.campaign");
    assert_has(
        &run.err,
        &[
            "unfinished, in round 1",
            "hardpoint play our.campaign --battle 1",
            "Customs patrol",
        ],
    );
    assert!(!run.err.contains("--battle 2"), "{}", run.err);
    assert_eq!(
        run.ok(),
        "",
        "the standard output is the log of upkeep alone"
    );
}

#[test]
fn a_ships_history_is_its_revisions_in_order() {
    let home = with_marigold();
    home.write("patrol.toml", PATROL);
    home.feed(
        "play patrol.toml --save our.campaign --seed 2",
        "set marigold hull_left 40\nend",
    )
    .ok();
    home.run("campaign yard our.campaign Marigold").ok();
    let revisions = home.run("campaign history our.campaign marigold").ok();
    assert!(
        revisions.find("Customs patrol").unwrap() < revisions.find("yard").unwrap(),
        "{revisions}"
    );
    assert_has(
        &home.run("campaign history our.campaign marygold").refused(),
        &["did you mean Marigold?"],
    );
}

#[test]
fn reading_leaves_a_format_1_file_as_it_is() {
    let (home, bytes) = format_1();
    home.write("patrol.toml", PATROL);
    for line in [
        "log our.campaign",
        "campaign show our.campaign",
        "campaign history our.campaign",
        "campaign history our.campaign Marigold",
        "check patrol.toml --campaign our.campaign",
        "run patrol.toml --campaign our.campaign --seed 1",
        "sim patrol.toml --campaign our.campaign --runs 5",
    ] {
        let run = home.run(line);
        assert!(!run.err.contains("format"), "{line}: {}", run.err);
        run.ok();
        assert!(home.read("our.campaign") == bytes, "{line}");
    }
    assert_eq!(home.path("").read_dir().unwrap().count(), 2);
}

#[test]
fn writing_to_a_format_1_file_says_once_where_its_copy_is() {
    for line in [
        "play our.campaign --json",
        "run duel --seed 1 --save our.campaign",
        "campaign add our.campaign corsair",
    ] {
        let (home, bytes) = format_1();
        let run = home.run(line);
        let names = home
            .path("")
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let copy = names
            .filter(|name| name != "our.campaign")
            .find(|name| home.read(name) == bytes)
            .unwrap();
        assert_has(&run.err, &[&copy]);
        assert!(
            !run.ok().contains(&copy) && !home.run(line).err.contains(&copy),
            "{line}"
        );
    }
}
