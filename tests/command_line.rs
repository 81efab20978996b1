//! The manners of the command line, and the examples in its reference.
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

mod support;

use serde_json::Value as Json;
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
const REFERENCE: &str = include_str!("../docs/scenarios.md");

#[test]
fn a_closed_pipe_is_no_error() {
    let folder = Folder::new();
    for line in PRINTING {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = folder.command(&line.split(' ').collect::<Vec<_>>()).stdout(writer).output().unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && !complaint.contains("error"), "{line}: {complaint}");
    }
}

#[test]
fn a_pipe_gets_no_colour() {
    let folder = Folder::new();
    for line in PRINTING.into_iter().chain(["check nothing", "check duel --set Red.power=1"]) {
        let mut command = folder.command(&line.split(' ').collect::<Vec<_>>());
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE").env("TERM", "xterm-256color");
        let output = command.output().unwrap();
        let printed = [output.stdout, output.stderr].concat();
        assert!(!printed.is_empty() && !printed.contains(&0x1b), "{line}");
    }
}

#[test]
fn every_commands_help_has_an_example() {
    let (folder, mut commands, mut seen) = (Folder::new(), vec![String::new()], 0);
    while let Some(command) = commands.pop() {
        let help = folder.run(&format!("{command} --help")).ok();
        let examples = help.split_once("\nExample").unwrap_or_else(|| panic!("{command} has no example")).1;
        assert_has(examples, &[&format!("hardpoint{command} ")]);
        let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
        let names = listed.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next());
        commands.extend(names.filter(|name| *name != "help").map(|name| format!("{command} {name}")));
        seen += 1;
    }
    assert!(seen > 20, "only {seen} commands were found");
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
    assert!(rule.starts_with("T-SAND-2 ") && rule.matches("\nStanding: ").count() == 1, "{rule}");
    assert_eq!(folder.run("rules t-sand-2").ok(), rule);
}

/// A block that opens with `# NAME.toml` is saved under that name, for later blocks to use as a class.
#[test]
fn every_scenario_in_the_reference_loads() {
    let folder = Folder::new();
    let blocks: Vec<&str> = REFERENCE.split("```toml\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(blocks.len() >= 4);
    for block in blocks {
        let name = block.lines().next().and_then(|line| line.strip_prefix("# ")).filter(|name| name.ends_with(".toml"));
        let name = name.unwrap_or("block.toml");
        folder.write(name, block);
        assert_has(&folder.run(&format!("run {name} --seed 1")).ok(), &["Seed 1"]);
    }
}

#[test]
fn the_reference_names_every_key() {
    fn assert_named(schema: &Json) {
        for key in schema["properties"].as_object().into_iter().flat_map(|keys| keys.keys()) {
            assert!(REFERENCE.contains(&format!("`{key}`")), "docs/scenarios.md lacks `{key}`");
        }
        schema.as_object().into_iter().flat_map(|keys| keys.values()).for_each(assert_named);
        schema.as_array().into_iter().flatten().for_each(assert_named);
    }
    assert_named(&serde_json::from_str(&Folder::new().run("schema").ok()).unwrap());
}
