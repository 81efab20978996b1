//! Past each limit input is refused by name, and at each limit a scenario loads and fights.
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

mod support;

use hardpoint::Scenario;
use support::{Folder, assert_has};

const MIB: usize = 1 << 20;

/// Two ships that outlast three rounds. `keys` go to the first, and whatever is appended to the second.
fn traveller(keys: &str) -> String {
    let lasting = if keys.contains("hull") {
        ""
    } else {
        "hull = 10000000"
    };
    format!(
        "rules = \"traveller\"\nround_limit = 3\nsafe_jump_round = 1000\nrange = \"medium\"\n\
         [[ship]]\nname = \"Red\"\nclass = \"patrol-corvette\"\n{lasting}\n{keys}\n\
         [[ship]]\nname = \"Blue\"\nclass = \"patrol-corvette\"\ntactic = \"stand\"\narmour = 1000\nhull = 10000000\n"
    )
}

fn pirates(keys: &str) -> String {
    format!(
        "rules = \"spacepirates\"\nround_limit = 3\ndistance = 3\n\
         [[ship]]\nname = \"Red\"\nclass = \"corsair\"\nstructure = 10000000\n{keys}\n\
         [[ship]]\nname = \"Blue\"\nclass = \"corsair\"\nstructure = 10000000\nshield = 10000000\nmorale = \"fanatic\"\n"
    )
}

fn list(item: &str, count: usize) -> String {
    format!("[{}]", vec![item; count].join(","))
}

/// For each limit: a scenario that is `over` beyond it, and the limit's number.
fn scenarios(over: usize) -> Vec<(String, &'static str)> {
    let size = 10_000_000 + over;
    let level = 100 + over;
    let mounts = 200 + over;
    let fighter = |ship: usize| {
        format!(
            "[[ship]]\nname = \"{ship}\"\nside = {}\nclass = \"light-fighter\"\n",
            ship % 2
        )
    };
    let padded = |text: String| format!("{text}{}", "#".repeat(MIB + over - text.len()));
    let gun = |dm: String| {
        traveller(&format!(
            "turrets = [{{ damage = 1, reach = \"long\", dm = {dm} }}]"
        ))
    };
    let mut scenarios = vec![
        (padded(traveller("")), "1 MiB"),
        (
            traveller("count = 100") + &format!("count = {}", 100 + over),
            "200",
        ),
        (
            traveller("") + &(2..200 + over).map(fighter).collect::<String>(),
            "200",
        ),
        (
            traveller(&format!(
                "crew_skill = 1\nturrets = {}",
                list("\"triple pulse\"", mounts)
            )),
            "200",
        ),
        (
            traveller(&format!(
                "crew_skill = 1\nturrets = \"199x triple missile\"\nfixed = {}",
                list("\"beam\"", 1 + over)
            )),
            "200",
        ),
        (
            traveller(&format!(
                "crew = [{{ duty = \"pilot\" }}]\nmarines = {}",
                999 + over
            )),
            "1000",
        ),
        (
            traveller(&format!(
                "marines = 0\ncrew = {}",
                list("{ duty = \"marine\" }", 1000 + over)
            )),
            "1000",
        ),
        (
            traveller(&format!(
                "crew = [{{ duty = \"pilot\", skills = {{ pilot = -{level} }} }}]"
            )),
            "-100",
        ),
        (gun(level.to_string()), "100"),
        (gun(format!("-{level}")), "-100"),
        (
            pirates("count = 100") + &format!("count = {}", 100 + over),
            "200",
        ),
        (
            pirates(&format!(
                "weapons = {}\ngunners = {}",
                list("\"laser\"", mounts),
                list("3", 200)
            )),
            "200",
        ),
        (
            pirates(&format!(
                "gunners = 3\nengineers = {}",
                list("3", 998 + over)
            )),
            "1000",
        ),
        (pirates(&format!("agility = -{level}")), "-100"),
        (pirates(&format!("shield = {size}")), "10000000"),
        (pirates(&format!("at = [{size}, -{size}]")), "10000000"),
    ];
    let sizes = [
        "tons", "hull", "armour", "power", "fuel", "cargo", "computer",
    ];
    scenarios.extend(sizes.map(|key| (traveller(&format!("{key} = {size}")), "10000000")));
    let levels = ["crew_skill", "thrust", "jump", "tl", "countermeasures"];
    scenarios.extend(levels.map(|key| (traveller(&format!("{key} = {level}")), "100")));
    let profiles = [
        "pilot",
        "gunners",
        "engineers",
        "speed",
        "agility",
        "reliability",
        "ftl",
    ];
    scenarios.extend(profiles.map(|key| (pirates(&format!("{key} = {level}")), "100")));
    scenarios
}

#[test]
fn at_each_limit_a_scenario_loads_and_fights_three_rounds() {
    let ends_early = |text: &str| {
        !Scenario::parse(text)
            .unwrap()
            .run(1, 0)
            .unwrap()
            .to_string()
            .contains("Round 3")
    };
    let early: Vec<usize> = scenarios(0)
        .iter()
        .enumerate()
        .filter(|(_, (text, _))| ends_early(text))
        .map(|(index, _)| index)
        .collect();
    assert!(early.is_empty(), "these scenarios ended early: {early:?}");
}

#[test]
fn one_past_each_limit_is_refused_and_the_limit_is_named() {
    for (index, (text, limit)) in scenarios(1).iter().enumerate() {
        let refusal = Scenario::parse(text)
            .err()
            .unwrap_or_else(|| panic!("scenario {index} was accepted"));
        assert_has(
            &refusal.to_string(),
            &[
                if limit.starts_with('-') {
                    "least"
                } else {
                    "limit"
                },
                limit,
            ],
        );
    }
}

#[test]
fn the_limits_hold_on_the_command_line() {
    let folder = Folder::new();
    assert_has(
        &folder.run("run duel --seed 1 --set round_limit=1000").ok(),
        &["Round 3"],
    );
    for (line, limit) in [
        ("run duel --set round_limit=1001", "limit is 1000"),
        ("sim duel --runs 1000000001", "limit of 1000000000"),
        ("sim duel --set Red.count=201", "limit is 200"),
        (
            "check duel --set Red.hull=99999999999999999999",
            "limit is 10000000",
        ),
        ("odds check --dm 101", "limit is 100"),
    ] {
        assert_has(&folder.run(line).refused(), &[limit]);
    }
}

#[test]
fn the_limits_hold_on_imports() {
    let folder = Folder::new();
    let design = include_str!("fixtures/imports/callisto.json");
    let padded = |size: usize| format!("{design}{}", " ".repeat(size - design.len()));
    folder.write("full.json", padded(16 * MIB));
    assert_has(&folder.run("import full.json").ok(), &["Pewter Heron"]);
    let turrets = list(r#"{"kind": "Beam", "mount": {"Turret": 1}}"#, 201);
    for (text, limit) in [
        (padded(16 * MIB + 1), "limit of 16 MiB"),
        (list(design, 201), "limit of 200"),
        (
            format!(r#"{{"displacement": 100, "maneuver": 1, "weapons": {turrets}}}"#),
            "limit of 200",
        ),
        (
            include_str!("fixtures/imports/mgt2e.json")
                .replace("\"quantity\": 2", "\"quantity\": 1e9"),
            "200",
        ),
        (design.replace("600", "10000001"), "limit is 10000000"),
        ("[".repeat(10_000), "limit of 127 levels"),
        (list("0", 800_001), "limit of 800000 values"),
        (
            format!("{{}}{}", " 1".repeat(10_000)),
            "limit of 10000 records",
        ),
    ] {
        folder.write("past.json", text);
        assert_has(&folder.run("import past.json").refused(), &[limit]);
    }
}

#[test]
fn deep_nesting_and_swarms_of_values_are_refused() {
    let unknown_weapons = format!("fixed = {}\n[[ship]]\n", list("'q'", 200));
    for (text, cause) in [
        (format!("a = {}", "[".repeat(50_000)), "limit of 80 levels"),
        (
            format!("a = {}", "{ a = ".repeat(50_000)),
            "limit of 80 levels",
        ),
        (
            format!("{}a = 1", "a.".repeat(50_000)),
            "limit of 80 levels",
        ),
        (
            traveller(&("\n".repeat(500_000) + &unknown_weapons.repeat(150))),
            "there are more",
        ),
        (
            format!("a = {}", list("0", 200_001)),
            "limit of 200000 values",
        ),
        (
            format!("a = {}", "\\\"a”,".repeat(100_000)),
            "not valid TOML",
        ),
        (
            traveller(&format!(
                "crew = [{{ duty = \"{}\" }}]",
                "q/".repeat(50_000)
            )),
            "limit of 200 characters",
        ),
    ] {
        assert_has(&Scenario::parse(&text).unwrap_err().to_string(), &[cause]);
    }
}

#[test]
fn class_files_cannot_circle_run_deep_or_multiply() {
    let folder = Folder::new();
    let refusal = |class: &str, copies: usize| {
        let ships = format!("[[ship]]\nclass = \"{class}\"\n").repeat(copies);
        folder.write("battle.toml", format!("rules = \"traveller\"\n{ships}"));
        folder.run("check battle.toml").refused()
    };
    folder.write("a.toml", "class = \"b.toml\"");
    folder.write("b.toml", "class = \"./a.toml\"");
    assert_has(&refusal("a.toml", 1), &["in a circle"]);
    assert_has(&refusal("battle.toml", 1), &["in a circle"]);
    (0..9).for_each(|link| {
        folder.write(
            &format!("{link}.toml"),
            format!("class = \"{}.toml\"", link + 1),
        )
    });
    assert_has(&refusal("0.toml", 1), &["deeper than the limit of 8"]);
    folder.write("long.toml", "#".repeat(MIB + 1));
    assert_has(&refusal("long.toml", 1), &["limit of 1 MiB"]);
    folder.write("fat.toml", format!("turrets = {}", list("0", 20_000)));
    assert_has(&refusal("fat.toml", 200), &["limit of 200000 values"]);

    let naming = |class: fn(usize) -> String| {
        let ships: String = (0..8)
            .map(|ship| format!("[[ship]]\nclass = \"{}\"\n", class(ship)))
            .collect();
        folder.write("battle.toml", format!("rules = \"traveller\"\n{ships}"));
        folder.run("check battle.toml").refused()
    };
    (0..8).for_each(|file| {
        folder.write(
            &format!("{file}.toml"),
            format!("name = 'Only'\n#{}", "-".repeat(MIB / 2)),
        )
    });
    assert!(
        !naming(|ship| format!("0.toml#Other {ship}")).contains("in all"),
        "one file was read many times"
    );
    assert_has(
        &naming(|ship| format!("{ship}.toml")),
        &["limit of 3 MiB in all"],
    );
}

#[test]
fn a_spacepirates_page_grows_in_step_with_the_crew() {
    let size = |gunners: usize| {
        let home = Folder::new();
        let crew = format!("players = true\ngunners = {}", list("3", gunners));
        home.write("crowd.toml", pirates(&crew));
        let arguments = ["crowd.toml", "--save", "our.campaign", "--seed", "1"];
        let server = support::server::Server::start(&home, &arguments);
        let home_page = format!("/t/{}", server.tokens[0]);
        server.request("POST", &format!("{home_page}/do"), r#"{"do": "next"}"#);
        let page = server.request("GET", &home_page, "").1;
        assert_has(&page, &["Shoot Blue"]);
        page.len()
    };
    let (some, most) = (size(99), size(990));
    assert!(most < 11 * some, "{some} bytes became {most}");
}
