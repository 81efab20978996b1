//! The terminal in German, and what must not change with the language.
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

mod support;

use serde_json::Value as Json;
use support::{Folder, assert_has};

const EXAMPLES: [&str; 2] = ["kaperfahrt", "rumschmuggel"];

/// The output of a command on a machine that is set to German.
#[cfg(target_os = "linux")]
fn under_german_locale(home: &Folder, line: &str) -> String {
    let mut command = home.command(&line.split(' ').collect::<Vec<_>>());
    let output = command
        .env_remove("LANGUAGE")
        .env("LC_ALL", "de_AT.UTF-8")
        .output()
        .unwrap();
    assert!(output.status.success(), "{line}");
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn assert_no_english(text: &str) {
    let giveaways = [
        "the", "and", "of", "with", "is", "for", "to", "has", "ship", "dice", "gunner", "engineer",
    ];
    for line in text.lines() {
        // What stands in backticks is typed.
        let prose = line
            .split('`')
            .step_by(2)
            .collect::<String>()
            .to_lowercase();
        let mut words = prose.split([' ', ',', '.', ':', ';', '(', ')']);
        assert!(!words.any(|word| giveaways.contains(&word)), "{line}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_locale_chooses_what_people_read_and_never_what_programs_read() {
    let home = Folder::new();
    assert_has(
        &under_german_locale(&home, "run raid --seed 8"),
        &["Runde 1", "5W10", "Schütze 1"],
    );
    let english = home.run("run raid --seed 8").ok();
    assert_eq!(
        under_german_locale(&home, "run raid --seed 8 --lang en"),
        english
    );
    for line in [
        "play raid --seed 8 --json",
        "run scene --seed 8 --json",
        "check raid --json",
        "sim raid --seed 8 --runs 20 --csv",
        "rules S-FUNC --json",
        "schema",
    ] {
        assert_eq!(
            under_german_locale(&home, line),
            home.run(line).ok(),
            "{line}"
        );
    }
}

#[test]
fn json_in_german_has_the_same_keys_names_and_numbers() {
    fn assert_alike(key: &str, english: &Json, german: &Json) {
        const DATA: [&str; 9] = [
            "id", "key", "event", "rule", "person", "ship", "roller", "fate", "tactic",
        ];
        if let (Some(english), Some(german)) = (english.as_object(), german.as_object()) {
            assert!(english.keys().eq(german.keys()), "{key}");
            english
                .iter()
                .for_each(|(key, value)| assert_alike(key, value, &german[key]));
        } else if let (Some(english), Some(german)) = (english.as_array(), german.as_array()) {
            assert_eq!(english.len(), german.len(), "{key}");
            english
                .iter()
                .zip(german)
                .for_each(|(english, german)| assert_alike(key, english, german));
        } else if !english.is_string() || DATA.contains(&key) {
            assert_eq!(english, german, "{key}");
        }
    }
    let home = Folder::new();
    for example in ["raid", "scene"] {
        let [english, german] = ["en", "de"]
            .map(|tag| home.json(&format!("play {example} --seed 8 --json --lang {tag}")));
        assert_ne!(english, german);
        assert_alike("", &english, &german);
    }
}

#[test]
fn a_stored_battle_reads_in_either_language_whoever_stored_it() {
    let home = Folder::new();
    for example in EXAMPLES {
        for tag in ["en", "de"] {
            home.run(&format!(
                "run {example} --seed 8 --save {example}-{tag}.campaign --lang {tag}"
            ))
            .ok();
        }
        let [english, german] = ["en", "de"].map(|reader| {
            let [one, other] = ["en", "de"].map(|tag| {
                home.run(&format!("log {example}-{tag}.campaign --lang {reader}"))
                    .ok()
            });
            assert_eq!(one, other);
            one
        });
        assert_has(&english, &["Round 1", "Gunner"]);
        assert_has(&german, &["Runde 1", "Schütze"]);
    }
}

#[test]
fn battles_reports_and_rules_have_no_english() {
    let home = Folder::new();
    let german = |line: String| assert_no_english(&home.run(&format!("{line} --lang de")).ok());
    for example in EXAMPLES {
        for seed in 1..=6 {
            german(format!(
                "run {example} --seed {seed} --save {example}{seed}.campaign"
            ));
            german(format!("log {example}{seed}.campaign --summary"));
        }
        german(format!("campaign show {example}1.campaign"));
        german(format!("sim {example} --seed 1 --runs 20"));
    }
    german("rules S".into());
    german("rules E".into());
}

#[test]
fn the_german_rule_texts_define_the_same_rules() {
    let home = Folder::new();
    let [english, german] = ["en", "de"].map(|tag| {
        let listed = home.json(&format!("rules --json --lang {tag}"));
        let ids = listed["rules"]
            .as_array()
            .unwrap()
            .iter()
            .map(|rule| rule["id"].to_string());
        ids.collect::<std::collections::BTreeSet<_>>()
    });
    assert!(english.len() > 100);
    assert_eq!(&english ^ &german, [].into());
}

#[test]
fn figures_are_written_as_germans_write_them() {
    let odds = Folder::new()
        .run("odds shot --pool 7 --dodge 6 --damage-mod 2 --lang de")
        .ok();
    assert_has(&odds, &["70,94\u{A0}%", "2,18"]);
}

#[test]
fn help_and_wrong_calls_are_german() {
    let home = Folder::new();
    for (command, _) in home.helps() {
        let help = home.run(&format!("{command} --help --lang de")).ok();
        assert_has(
            &help,
            &["Aufruf: hardpoint", "Optionen:", "Die Hilfe ausgeben"],
        );
        assert!(
            !help.contains("[default") && !help.contains("[possible"),
            "{help}"
        );
    }
    for (line, complaint) in [
        ("fliegen", "ein Kommando „fliegen“ gibt es nicht"),
        ("run", "es fehlt: <SCENARIO>"),
        ("run raid --sed 1", "meinst du --seed?"),
        (
            "run raid --seed x",
            "kann nicht „x“ sein; schreib nur Ziffern",
        ),
        ("run raid --seed 1 --seed 2", "darf nur einmal vorkommen"),
        ("sim raid --json --csv", "geht nicht zusammen mit"),
    ] {
        let run = home.run(&format!("--lang de {line}"));
        assert_eq!(run.code, Some(2));
        assert_has(&run.err, &[complaint]);
    }
}
