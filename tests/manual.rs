//! Runs what the README, the pages in `docs` and `--help` show. Each page is followed from its top, in a folder of its own.
//!
//! | Shown as | Must |
//! |---|---|
//! | `sh` block, or one with no language | Succeed, line by line |
//! | `toml` block | Fight a battle. One that opens with `# NAME.toml` is saved under that name |
//! | `console` block | Open with `$ hardpoint play`, which takes each line after a `>`. After a `<` comes part of the response |
//! | `hardpoint …` in a sentence | Succeed; or, with a PLACEHOLDER or no argument, name a command and its flags |
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

mod support;

use std::path::{Path, PathBuf};

use serde_json::Value as Json;
use support::server::Server;
use support::table::Bot;
use support::{Folder, assert_has};

/// These build, test or measure the program, which is not for a test to do.
const NOT_RUN: [&str; 8] = [
    "cargo install",
    "cargo build",
    "cargo test",
    "cargo bench",
    "cargo mutants",
    "git clone",
    "node tests/",
    ".ci/",
];

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut paths = vec![root.join("README.md"), root.join("docs")];
    let mut pages = Vec::new();
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "md") {
            pages.push((path.clone(), std::fs::read_to_string(path).unwrap()));
        }
    }
    pages
}

/// What stands before a comment, which is set off by two spaces.
fn without_comment(line: &str) -> &str {
    line.split("  #").next().unwrap().trim()
}

/// Gives a command the files that the reader is taken to have: an export, and a campaign with a ship of each game.
fn provide(home: &Folder, words: &[&str]) {
    let makes_campaign =
        words.starts_with(&["campaign", "add"]) || words.contains(&"--save") || words[0] == "serve";
    for name in words.iter().filter(|name| !home.path(name).exists()) {
        if name.ends_with(".json") {
            home.write(name, include_str!("fixtures/imports/mgt2e.json"));
        } else if name.ends_with(".campaign") && !makes_campaign {
            let battle = "mark Marigold hull 50\nmark Marigold m-drive 2\nmark Marigold cargo 20\nmark Marigold fuel 10\nfate Gannet surrendered\nend";
            home.feed(&format!("play ambush --seed 1 --save {name}"), battle)
                .ok();
            home.run(&format!("campaign add {name} corsair")).ok();
            home.run(&format!("campaign add {name} hyperschiff")).ok();
            if words.contains(&"emergency-repair") {
                home.run(&format!("campaign set {name} Hyperschiff damage 24"))
                    .ok();
            }
            home.run(&format!(
                "campaign set {name} Corsair damage '{{ drive = 1 }}'"
            ))
            .ok();
            home.run(&format!(
                "campaign set {name} Marigold overloads '{{ drive = 1, plant = 1 }}'"
            ))
            .ok();
            home.run(&format!(
                "campaign set {name} Corsair glitches '[5, 8, {{ number = 13, active = true }}]'"
            ))
            .ok();
        }
    }
}

fn without_option<'a>(words: &[&'a str], option: &str) -> Vec<&'a str> {
    let at = words.iter().position(|word| *word == option);
    at.map_or(words.to_vec(), |at| {
        [&words[..at], &words[at + 2..]].concat()
    })
}

fn run_command(home: &Folder, line: &str) {
    println!("$ {line}");
    let line = without_comment(line).replace("cargo run --release --", "hardpoint");
    if line.is_empty()
        || line.starts_with('#')
        || NOT_RUN.iter().any(|start| line.starts_with(start))
    {
        return;
    }
    let (line, output) = line
        .split_once(" > ")
        .map_or((&line[..], None), |(line, file)| (line, Some(file)));
    let words = shlex::split(
        line.strip_prefix("hardpoint ")
            .expect("there is no rule for this command"),
    )
    .unwrap();
    let mut words: Vec<&str> = words.iter().map(String::as_str).collect();
    provide(home, &words);
    match words[0] {
        "serve" if !words.contains(&"--help") => {
            let mut words = without_option(&words[1..], "--port");
            words.retain(|word| !["--lan", "--no-open"].contains(word));
            if cfg!(windows) && words.iter().all(|word| !word.ends_with(".campaign")) {
                words.extend(["--save", "default.campaign"]);
            }
            let server = Server::start(home, &words);
            return assert_eq!(
                server
                    .request("GET", &format!("/t/{}/prepare", server.tokens[0]), "")
                    .0,
                200
            );
        }
        "sim" => words = [&without_option(&words, "--runs")[..], &["--runs", "10"]].concat(),
        "balance" => words = [&without_option(&words, "--runs")[..], &["--runs", "100"]].concat(),
        _ => {}
    }
    if ["run", "sim", "balance"].contains(&words[0]) && !words.contains(&"--seed") {
        words.extend(["--seed", "1"]);
    }
    let printed = home.run(&shlex::try_join(words).unwrap()).ok();
    assert!(
        !printed.is_empty() || line.contains(" history "),
        "nothing was printed"
    );
    if let Some(file) = output {
        home.write(file.rsplit('/').next().unwrap(), printed);
    }
}

fn run_mention(home: &Folder, mention: &str) {
    let words: Vec<&str> = mention.split(' ').skip(1).collect();
    let is_placeholder = |word: &&str| {
        word.chars()
            .all(|letter| letter.is_ascii_uppercase() || "[]…=".contains(letter))
    };
    let is_bare =
        words.len() == 1 || (words.len() == 2 && ["campaign", "odds"].contains(&words[0]));
    if !is_bare && !words.iter().any(is_placeholder) {
        return run_command(home, mention);
    }
    println!("$ {mention}");
    let command = words
        .iter()
        .take_while(|word| !is_placeholder(word) && !word.starts_with('-'));
    let flags: Vec<&str> = words
        .iter()
        .copied()
        .filter(|word| word.starts_with("--"))
        .collect();
    assert_has(
        &home
            .run(&format!(
                "{} --help",
                command.copied().collect::<Vec<_>>().join(" ")
            ))
            .ok(),
        &flags,
    );
}

fn file_name(scenario: &str) -> Option<&str> {
    scenario
        .lines()
        .next()?
        .strip_prefix("# ")
        .filter(|name| name.ends_with(".toml"))
}

fn run_scenario(home: &Folder, scenario: &str) {
    let name = file_name(scenario).unwrap_or("block.toml");
    home.write(name, scenario);
    let campaign = if scenario.contains("from_campaign") {
        "--campaign our.campaign"
    } else {
        ""
    };
    run_command(home, &format!("hardpoint run {name} {campaign}"));
}

/// Whether a response holds what the page shows of it. Sentences are not compared.
fn holds(response: &Json, shown: &Json) -> bool {
    match shown {
        Json::Object(keys) => keys
            .iter()
            .all(|(key, part)| response.get(key).is_some_and(|whole| holds(whole, part))),
        Json::Array(items) => {
            response.is_array()
                && (0..)
                    .zip(items)
                    .all(|(at, item)| holds(&response[at], item))
        }
        Json::String(text) if text.contains(' ') => response.is_string(),
        Json::Null | Json::Bool(_) | Json::Number(_) | Json::String(_) => response == shown,
    }
}

fn run_session(home: &Folder, block: &str) {
    println!("{block}");
    let mut lines = block.lines().map(without_comment);
    let arguments = lines
        .next()
        .unwrap()
        .strip_prefix("$ hardpoint play ")
        .expect("a session opens with its command");
    if !arguments.contains("--json") {
        let prompts = lines.filter_map(|line| line.split_once('>'));
        let typed: Vec<&str> = prompts.map(|(_, typed)| typed.trim()).collect();
        let run = home.feed(&format!("play {arguments}"), typed.join("\n"));
        return assert!(
            !typed.is_empty() && run.code == Some(0) && !run.err.contains("error"),
            "{}",
            run.err
        );
    }
    let mut table = Bot::start(home, &arguments.replace(" --json", ""));
    let mut lines = lines.peekable();
    while let Some(line) = lines.next() {
        let response = match line.strip_prefix("> ") {
            Some(command) => table.ask(command),
            None => panic!("a response must follow a command: {line}"),
        };
        let shown = lines
            .next_if(|line| line.starts_with("< "))
            .map_or(r#"{"ok": true}"#, |line| &line[2..]);
        assert!(
            holds(
                &response,
                &serde_json::from_str(&shown.replace('…', "")).unwrap()
            ),
            "{line}\n{response}"
        );
    }
}

#[test]
fn everything_that_the_pages_show_runs() {
    let mut blocks_run = 0;
    for (path, page) in pages() {
        println!("{}", path.display());
        let home = Folder::new();
        let parts = page.split("```").collect::<Vec<_>>();
        let blocks = parts
            .iter()
            .skip(1)
            .step_by(2)
            .map(|block| block.split_once('\n').unwrap().1);
        blocks.for_each(|block| {
            file_name(block)
                .into_iter()
                .for_each(|name| home.write(name, block))
        });
        for (index, part) in parts.iter().enumerate() {
            if index % 2 == 0 {
                let spans = part
                    .split('`')
                    .skip(1)
                    .step_by(2)
                    .map(|span| span.replace('\n', " "));
                spans
                    .filter(|span| span.starts_with("hardpoint "))
                    .for_each(|span| run_mention(&home, &span));
                continue;
            }
            match part.split_once('\n').unwrap() {
                ("sh" | "", block) => block.lines().for_each(|line| run_command(&home, line)),
                ("toml", block) => run_scenario(&home, block),
                ("console", block) => run_session(&home, block),
                ("text", _) => continue,
                (language, _) => {
                    panic!("there is no rule for a block of {language}; output alone is `text`")
                }
            }
            blocks_run += 1;
        }
    }
    assert!(blocks_run > 20, "only {blocks_run} blocks were found");
}

#[test]
fn every_commands_help_has_examples_that_run() {
    let helps = Folder::new().helps();
    assert!(helps.len() > 30, "only {} commands were found", helps.len());
    for (command, help) in helps {
        let examples = help
            .split_once("\nExample")
            .unwrap_or_else(|| panic!("{command} has no example"))
            .1;
        assert_has(examples, &[&format!("hardpoint{command} ")]);
        let home = Folder::new();
        examples
            .lines()
            .skip(1)
            .for_each(|line| run_command(&home, line.trim().split("  ").next().unwrap()));
    }
}

#[test]
fn the_rules_command_prints_the_text_of_the_rule_pages() {
    let home = Folder::new();
    let pages = pages();
    for game in ["traveller", "spacepirates"] {
        let is_rule_page = |path: &std::path::Path| path.parent().unwrap().ends_with("docs/rules");
        let page: String = pages
            .iter()
            .filter(|(path, _)| is_rule_page(path))
            .map(|(_, text)| text.replace("**", ""))
            .collect();
        let rules = home.json(&format!("rules {game} --json"))["rules"]
            .as_array()
            .unwrap()
            .clone();
        assert!(rules.len() > 50);
        for rule in rules {
            // A table's cell is printed after its column's heading.
            for line in rule["text"]
                .as_str()
                .unwrap()
                .lines()
                .map(|line| line.replace("**", ""))
            {
                assert!(
                    page.contains(line.split_once(": ").map_or(&line[..], |(_, cell)| cell)),
                    "{}: {line}",
                    rule["id"]
                );
            }
        }
    }
}

#[test]
fn the_scenario_page_names_every_key() {
    fn assert_named(schema: &Json) {
        for key in schema["properties"]
            .as_object()
            .into_iter()
            .flat_map(|keys| keys.keys())
        {
            assert!(
                [
                    include_str!("../docs/scenarios.md"),
                    include_str!("../docs/scenes.md")
                ]
                .iter()
                .any(|page| page.contains(&format!("`{key}`"))),
                "docs/scenarios.md and docs/scenes.md lack `{key}`"
            );
        }
        schema
            .as_object()
            .into_iter()
            .flat_map(|keys| keys.values())
            .for_each(assert_named);
        schema
            .as_array()
            .into_iter()
            .flatten()
            .for_each(assert_named);
    }
    assert_named(&Folder::new().json("schema"));
}

#[test]
fn the_protocol_page_names_every_command() {
    let schema = Folder::new().json("schema protocol");
    let commands = schema["$defs"]["Command"]["oneOf"].as_array().unwrap();
    assert!(commands.len() > 10);
    for command in commands {
        let row = format!(
            "| `{}` |",
            command["properties"]["do"]["const"].as_str().unwrap()
        );
        assert_has(include_str!("../docs/protocol.md"), &[&row]);
    }
}
