//! The manners of the command line.
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

mod support;

use support::{Folder, assert_has};

const PRINTING: [&str; 10] = [
    "run ambush --seed 1",
    "run raid --seed 1 --json",
    "sim duel --runs 20",
    "check ambush",
    "play raid",
    "ships",
    "rules traveller",
    "odds check --dm 1",
    "completions bash",
    "--help",
];

#[test]
fn a_closed_pipe_is_no_error() {
    let folder = Folder::new();
    for line in PRINTING {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = folder
            .command(&line.split(' ').collect::<Vec<_>>())
            .stdout(writer)
            .output()
            .unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.success() && !complaint.contains("error"),
            "{line}: {complaint}"
        );
    }
}

#[test]
fn a_pipe_gets_no_colour() {
    let folder = Folder::new();
    for line in PRINTING
        .into_iter()
        .chain(["check nothing", "check duel --set Red.power=1"])
    {
        let mut command = folder.command(&line.split(' ').collect::<Vec<_>>());
        command
            .env_remove("NO_COLOR")
            .env_remove("CLICOLOR_FORCE")
            .env("TERM", "xterm-256color");
        let output = command.output().unwrap();
        let printed = [output.stdout, output.stderr].concat();
        assert!(!printed.is_empty() && !printed.contains(&0x1b), "{line}");
    }
}

#[test]
fn a_wrong_call_exits_2_and_prints_no_result() {
    let folder = Folder::new();
    for (line, cause) in [
        ("chekc ambush", "check"),
        ("run ambsh", "did you mean ambush?"),
        ("run missing.toml", "cannot read missing.toml"),
        ("sim duel --runs many", "--runs"),
        ("rules T-SAND-99", "there is no rule"),
    ] {
        let run = folder.run(line);
        assert_eq!((run.code, run.out.as_str()), (Some(2), ""), "{line}");
        assert_has(&run.err, &[cause]);
    }
}

#[test]
fn a_rule_is_printed_with_its_standing() {
    let folder = Folder::new();
    let rule = folder.run("rules T-SAND-2").ok();
    assert!(
        rule.starts_with("T-SAND-2 ") && rule.matches("\nStanding: ").count() == 1,
        "{rule}"
    );
    assert_eq!(folder.run("rules t-sand-2").ok(), rule);
}

#[test]
fn a_page_of_charts_never_replaces_the_scenario_or_a_campaign() {
    let folder = Folder::new();
    folder.write("ours.toml", folder.run("examples duel").ok());
    folder.run("campaign add our.campaign corsair").ok();
    for name in ["ours.toml", "our.campaign"] {
        let before = folder.read(name);
        let run = folder.run(&format!("sim ours.toml --runs 5 --html {name}"));
        assert_eq!((run.code, run.out.as_str()), (Some(2), ""), "{name}");
        assert!(folder.read(name) == before);
    }
}

#[test]
fn one_stock_ship_has_the_json_that_it_has_in_the_list() {
    let folder = Folder::new();
    let listed = folder.json("ships --json");
    let alone = folder.json("ships corsair --json");
    assert!(
        listed["ships"]
            .as_array()
            .unwrap()
            .contains(&alone["ships"][0]),
        "{alone}"
    );
}

#[test]
fn lines_may_end_as_on_windows() {
    let folder = Folder::new();
    let run = folder.feed(
        "play raid --seed 1",
        "\u{FEFF}say ahoy\r\nstatus plodder\r\nsave our.campaign\r\n",
    );
    assert!(
        !run.err.contains("error") && folder.path("our.campaign").is_file(),
        "{run:?}"
    );
}

#[test]
fn csv_has_a_byte_order_mark_only_when_asked() {
    let home = Folder::new();
    let line = "sim duel --runs 5 --seed 1 --set Red.name=Zoë --csv";
    let plain = home.run(line).ok();
    assert!(plain.starts_with("variant,") && plain.contains(",Zoë,"));
    assert_eq!(
        home.run(&format!("{line} --bom")).ok(),
        format!("\u{FEFF}{plain}")
    );
}

/// Windows takes no home from the environment.
#[cfg(unix)]
#[test]
fn a_tilde_that_the_shell_left_alone_is_the_home_folder() {
    let home = Folder::new();
    home.run("run ambush --seed 1 --save=~/our.campaign").ok();
    home.run("campaign wait ~/our.campaign 1").ok();
    home.run("sim duel --runs 5 --html=~/duel.html").ok();
    home.feed("play raid", "save ~/raid.campaign").ok();
    for file in ["our.campaign", "duel.html", "raid.campaign"] {
        assert!(home.path(file).is_file(), "{file}");
    }
}

#[test]
fn balance_offers_no_change_that_does_nothing() {
    let found =
        Folder::new().json("balance ambush --side Traders --chance 35 --seed 1 --runs 500 --json");
    let offers = found["suggestions"].as_array().unwrap().iter();
    for offer in offers
        .chain([&found["nearest"]])
        .filter(|offer| !offer.is_null())
    {
        let gain = found["as_written"].as_f64().unwrap() - offer["reached"].as_f64().unwrap();
        assert!(gain.abs() > 0.02, "{}", offer["changes"]);
    }
}

#[test]
fn the_terminal_says_how_to_roll_the_opening_with_real_dice() {
    let out = Folder::new()
        .feed("play raid --seed 1", "dice rusty-lady real\nreroll")
        .ok();
    assert_has(
        &out,
        &["`reroll` makes them again", "rolls for glitch check"],
    );
}
