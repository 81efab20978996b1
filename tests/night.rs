//! A night of SpacePirates through the real binary, from take-off to upkeep.
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

mod support;

use serde_json::json;
use support::table::Bot;
use support::{Folder, assert_has};

const RAID: &str = "rules = 'spacepirates'
    [[ship]]\nfrom_campaign = 'Rusty Lady'\nside = 'Pirates'\nplayers = true\nat = [0, 0]
    [[ship]]\nname = 'Plodder'\nclass = 'freighter'\nside = 'Merchants'\ntactic = 'stand'\nat = [6, 0]";

#[test]
fn a_whole_night_with_upkeep_and_no_traveller_terms() {
    let home = Folder::new();
    let mut screens = String::new();
    let mut shows = |screen: String, parts: &[&str]| {
        assert_has(&screen, parts);
        screens += &screen;
    };
    let campaign = |line: &str| {
        let (verb, rest) = line.split_once(' ').unwrap();
        home.run(&format!("campaign {verb} our.campaign {rest}"))
    };
    shows(
        campaign("add corsair --name 'Rusty Lady'").ok(),
        &["Added Rusty Lady"],
    );
    let glitches = r#"[{ name = "The parrot has the helm", effect = "aim" }, { name = "Rum in the vents", effect = [] }]"#;
    shows(
        campaign(&format!("set rusty-lady glitches '{glitches}'")).ok(),
        &["1 The parrot has the helm"],
    );
    shows(
        campaign("take-off rusty-lady --roll 11").refused(),
        &["a d10 cannot show 11"],
    );
    shows(
        campaign("take-off rusty-lady --roll 1").ok(),
        &["has a glitch: The parrot has the helm", "sets off"],
    );

    home.write("raid.toml", RAID);
    let opening = home.feed(
        "play raid.toml --save our.campaign --seed 1",
        "help\nstatus rusty-lady\noptions rusty-lady",
    );
    shows(
        opening.ok(),
        &[
            "· A ·",
            "A Rusty Lady (0,0)",
            "The parrot has the helm",
            "Barred: jump",
        ],
    );
    shows(
        home.play(&[
            "pace auto",
            "dice rusty-lady real",
            "pilot to:3,0",
            "status",
        ]),
        &["A Rusty Lady (3,0)"],
    );
    shows(
        home.play(&["gunner-1 shoot plodder"]),
        &["6d10 (5 MERCENARY -1 glitches", "the count of successes"],
    );
    shows(home.mistype("11"), &["the count of successes is 0 to"]);
    shows(home.mistype("pass"), &["waiting for Gunner 1's dice"]);
    shows(home.play(&["4"]), &["4 successes"]);
    let mut table = Bot::start(&home, "our.campaign");
    table.play_until("pass", |now| now["round"] == 2 && now["roll"].is_null());
    shows(table.now.to_string(), &["Plodder"]);
    drop(table);
    let rulings = [
        "damage rusty-lady 3 drive",
        "glitch rusty-lady 2",
        "check rusty-lady pilot",
        "3",
        "end Pirates",
    ];
    shows(
        home.play(&rulings),
        &[
            "Rum in the vents",
            "3 successes, needing 2",
            "Holding the field: Pirates",
        ],
    );
    assert_eq!(home.kept_ship()["damage"]["drive"], 3);

    shows(
        campaign("end-flight rusty-lady --roll 10").ok(),
        &["No glitch stirs", "ends its flight"],
    );
    shows(
        campaign("kick rusty-lady 1 --roll 3").ok(),
        &["the glitch “The parrot has the helm” stops"],
    );
    shows(
        campaign("land rusty-lady --roll 10").ok(),
        &["glitch check"],
    );
    shows(
        campaign("maintain rusty-lady --roll 8").refused(),
        &["the count of successes is 0 to"],
    );
    shows(
        home.feed(
            "campaign maintain our.campaign rusty-lady --real",
            "six\n4\n",
        )
        .ok(),
        &["4 successes"],
    );
    shows(
        campaign("service rusty-lady --roll 4").ok(),
        &["2 hours pass"],
    );
    let ship = home.kept_ship();
    assert!(
        ship["damage"].is_null() && !ship["glitches"].to_string().contains("active"),
        "{ship}"
    );
    assert_eq!(ship["glitches"][1]["name"], json!("Rum in the vents"));
    for line in [
        "campaign show our.campaign",
        "campaign history our.campaign",
        "log our.campaign --markdown",
    ] {
        shows(home.run(line).ok(), &["Rusty Lady"]);
    }

    let words: Vec<String> = screens
        .split(|gap: char| !gap.is_alphabetic())
        .map(str::to_lowercase)
        .collect();
    for term in
        "traveller thrust armour salvo sand sandcaster turret critical severity boon bane parsec band".split(' ')
    {
        assert!(!words.iter().any(|word| word == term), "`{term}` is on a screen:\n{screens}");
    }
}
