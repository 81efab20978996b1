//! A name is only ever text: in the terminal, and in every export.
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

mod support;

use serde_json::json;
use support::{Folder, assert_has};
use unicode_width::UnicodeWidthStr;

/// A battle of each game in which a title, a ship, a side, a person and a weapon all bear the name.
fn battles(name: &str) -> [String; 2] {
    let traveller = json!({"class": "far-trader", "turrets": [{"name": name, "damage": 2, "reach": "long"}],
        "crew": [{"name": name, "duty": "gunner"}, {"name": "Ines", "duty": "pilot"}]});
    let pirates = json!({"class": "corsair", "weapons": [{"name": name, "range": 20}],
        "glitches": [{"name": name, "effect": "aim", "active": true}],
        "crew": [{"name": name, "post": "gunner"}, {"name": "Ines", "post": "pilot"}]});
    [
        ("traveller", traveller, "far-trader"),
        ("spacepirates", pirates, "cutter"),
    ]
    .map(|(rules, mut ship, foe)| {
        (ship["name"], ship["side"]) = (name.into(), name.into());
        let ships = json!([ship, {"name": "Foe", "class": foe}]);
        toml::to_string(&json!({"rules": rules, "title": name, "round_limit": 2, "ship": ships}))
            .unwrap()
    })
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let folder = Folder::new();
    let name = "Evil\u{1b}[35;7m\u{1b}]0;title\u{7}\u{9b}2J\r\u{8}\u{202E}";
    let assert_harmless = |line: &str| {
        // With colour forced, nothing strips escapes on the way out.
        let mut command = folder.command(&line.split(' ').collect::<Vec<_>>());
        let output = command
            .env_remove("NO_COLOR")
            .env("CLICOLOR_FORCE", "1")
            .output()
            .unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_has(&text, &["Evil"]);
        for harm in [
            "\u{1b}[35;7m",
            "\u{1b}]",
            "\u{7}",
            "\u{9b}",
            "\r",
            "\u{8}",
            "\u{202E}",
        ] {
            assert!(!text.contains(harm), "{line} printed {harm:?}");
        }
    };
    for battle in battles(name) {
        folder.write("a.toml", &battle);
        let lines = [
            "check a.toml",
            "check a.toml --json",
            "run a.toml --map",
            "run a.toml --markdown",
            "play a.toml",
        ];
        lines
            .into_iter()
            .chain(["sim a.toml --runs 5", "sim a.toml --runs 5 --csv"])
            .for_each(assert_harmless);
    }
    for broken in [
        format!("rules = \"traveller\"\n{name} = 1"),
        format!("rules = {}", json!(name)),
    ] {
        folder.write("a.toml", broken);
        assert_harmless("check a.toml");
    }
    folder.write(
        "a.json",
        json!({"name": name, "displacement": 100, "maneuver": 1, "weapons": []}).to_string(),
    );
    [
        "import a.json",
        "import a.json --json",
        &format!("check duel --set Red.name={name}"),
    ]
    .into_iter()
    .for_each(assert_harmless);
}

#[test]
fn markup_stays_text_in_every_export() {
    let folder = Folder::new();
    let name = "=1+1,\"<script>x</script>*b*[l](u)|`c`&amp;";
    for battle in battles(name) {
        folder.write("a.toml", battle);
        let markdown = folder.run("run a.toml --seed 1 --markdown").ok();
        assert_has(
            &markdown,
            &[r"\<script\>x\</script\>\*b\*\[l\](u)\|\`c\`\&amp;"],
        );
        assert!(
            !markdown.contains("<script>") && !markdown.contains("[l]"),
            "{markdown}"
        );

        assert_eq!(folder.json("check a.toml --json")["ships"][0]["name"], name);
        assert_eq!(
            folder.json("sim a.toml --runs 5 --json")["ships"][0]["side"],
            name
        );
        assert_has(
            folder.json("run a.toml --json")["log"][0]["text"]
                .as_str()
                .unwrap(),
            &[name],
        );

        let table = folder.run("sim a.toml --runs 5 --csv --html a.html").ok();
        let rows: Vec<_> = csv::Reader::from_reader(table.as_bytes())
            .records()
            .map(Result::unwrap)
            .collect();
        assert!(
            rows.iter().any(|row| row[3] == format!("'{name}")),
            "{table}"
        );
        assert!(
            rows.iter().flatten().all(|cell| !cell.starts_with('=')),
            "{table}"
        );

        let page = String::from_utf8(folder.read("a.html")).unwrap();
        assert_has(&page, &["&lt;script&gt;x&lt;/script&gt;", "&amp;amp;"]);
        assert!(
            !page.contains("<script") && !page.contains("1,\""),
            "{page}"
        );
    }
}

#[test]
fn names_in_any_script_line_up() {
    let folder = Folder::new();
    let names = ["宇宙船の艦長", "Zoe\u{308}", "Жанна", "한별", "Plain"];
    let crew = names.map(|name| json!({"name": name, "duty": "marine"}));
    let ships = names
        .map(|name| json!({"name": name, "side": "Fleet", "class": "far-trader", "crew": crew}));
    folder.write(
        "a.toml",
        toml::to_string(&json!({"rules": "traveller", "ship": ships})).unwrap(),
    );
    let sheet = folder.run("check a.toml").ok();
    let rows = sheet.lines().filter(|line| {
        names
            .iter()
            .any(|name| line.starts_with(&format!("  {name}")))
    });
    let columns: Vec<usize> = rows
        .map(|row| row[..row.find("marine").unwrap()].width())
        .collect();
    // The indent, six double-width characters and the gap.
    assert_eq!(columns, [2 + 12 + 2; 25]);
}
