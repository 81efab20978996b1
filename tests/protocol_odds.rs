//! What `docs/protocol.md` tells a bot that chooses by the odds.
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

mod support;

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::Value as Json;
use support::table::Bot;
use support::{Folder, assert_has};

fn collect_figure_keys(path: &Path, keys: &mut BTreeSet<String>) {
    if path.is_dir() {
        for entry in path.read_dir().unwrap() {
            collect_figure_keys(&entry.unwrap().path(), keys);
        }
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        let source = std::fs::read_to_string(path).unwrap();
        let code: String = source.split_whitespace().collect();
        for start in ["::chance(\"", "::mean(\"", "::certain(\"", "{key:\""] {
            let start = format!("Figure{start}");
            let made = code.split(start.as_str()).skip(1);
            keys.extend(made.map(|rest| rest.split('"').next().unwrap().to_owned()));
        }
    }
}

#[test]
fn the_page_explains_every_figure_that_an_option_can_have() {
    let mut keys = BTreeSet::new();
    let games = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/games");
    collect_figure_keys(&games, &mut keys);
    // These need a dial, which an option's odds leave out; are only for `hardpoint odds`; and are only on a station's buttons.
    for unsent in ["mean_aid", "mean_failures", "toughness"] {
        assert!(keys.remove(unsent), "{unsent}");
    }
    let page = include_str!("../docs/protocol.md");
    let (_, figures) = page.split_once("### Figures").unwrap();
    for key in keys {
        assert_has(figures, &[&format!("`{key}`")]);
    }
}

fn mean_damage(post: &Json, option: &str) -> f64 {
    let with_key = |list: &Json, key: &str| {
        let mut items = list.as_array().unwrap().iter();
        items.find(|item| item["key"] == key).unwrap().clone()
    };
    let figure = with_key(&with_key(&post["options"], option)["odds"], "mean_damage");
    let exact = figure["exact"].as_str().unwrap();
    let (above, below) = exact.split_once('/').unwrap_or((exact, "1"));
    above.parse::<f64>().unwrap() / below.parse::<f64>().unwrap()
}

#[test]
fn at_dodge_and_sand_the_damage_is_the_enemys_so_reacting_has_less() {
    let home = Folder::new();
    for reaction in ["dodge", "sand"] {
        let mut table = Bot::start(&home, "ambush --seed 1");
        table.play_until("pass", |now| now["posts"][0]["key"] == reaction);
        let post = &table.now["posts"][0];
        assert!(
            mean_damage(post, "yes") < mean_damage(post, "pass"),
            "{post}"
        );
    }
}
