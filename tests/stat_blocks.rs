//! `hardpoint import` on a pasted stat block and a character. `games/import` tests the layouts.
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

mod support;

use serde_json::{Value as Json, json};
use support::{Folder, assert_has};

#[test]
fn a_stat_block_is_shown_line_by_line_and_its_ship_file_fights() {
    let folder = Folder::new();
    folder.write(
        "post.txt",
        include_str!("fixtures/stat-blocks/forum-post.txt"),
    );
    let run = folder.run("import post.txt");
    assert_has(
        &run.err,
        &[
            "ignored      Re: Post",
            "used         Armor: 3",
            "partly used  - 1 x plasma",
            "Hull 160, Armour 3",
            "Software: Evade/1",
        ],
    );
    folder.write("penny.toml", run.ok());
    folder.write(
        "battle.toml",
        "rules = 'traveller'\n[[ship]]\nclass = 'penny.toml'\n[[ship]]\nclass = 'far-trader'\n",
    );
    assert_has(
        &folder.run("run battle.toml --seed 1").ok(),
        &["Bad Penny's double pulse laser"],
    );

    let printed: Json = serde_json::from_str(&folder.run("import post.txt --json").ok()).unwrap();
    assert_eq!(printed["ships"][0]["barbettes"], json!(["plasma"]));
    assert_eq!(
        printed["lines"][0],
        json!({"line": 1, "mark": "ignored", "text": "Re: Post your pirate ships"})
    );
}

#[test]
fn a_character_becomes_a_table_that_a_ship_takes() {
    let folder = Folder::new();
    folder.write(
        "ines.txt",
        "Ines Varga 7A8B96 Pilot-2, Gunner (turret)-1, Vacc Suit-0",
    );
    let person = folder.run("import ines.txt").ok();
    folder.write(
        "ours.toml",
        format!("rules = 'traveller'\n[[ship]]\nclass = 'far-trader'\n{person}"),
    );
    let checked: Json = serde_json::from_str(&folder.run("check ours.toml --json").ok()).unwrap();
    let ines = &checked["ships"][0]["crew"][0];
    assert_eq!(
        [&ines["name"], &ines["duty"], &ines["dex"]],
        [&json!("Ines Varga"), &json!("pilot"), &json!(10)]
    );
}
