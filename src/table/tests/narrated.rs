//! A narrated scene at the table.

use serde_json::json;

use super::{plain_answer, table_in};
use crate::engine::{Lead, LogLine, Picture, ShipId};
use crate::games::Scenario;
use crate::scenario::Sources;
use crate::store::Campaign;
use crate::table::{Table, Viewer};
use crate::text::{Language, Text, msg};

/// Xenur starts, with 4 successes and 1 failure.
fn xenurs_turn() -> Table {
    let mut table = table_in(
        Campaign::in_memory().unwrap(),
        &Scenario::example("scene").unwrap(),
        1,
    );
    table.ruling(
        "mark",
        json!({"ship": "Darker Star", "part": "Xenur.successes", "state": "10"}),
    );
    table.ruling(
        "mark",
        json!({"ship": "Darker Star", "part": "Xenur.successes", "state": "4"}),
    );
    table
}

fn told(lines: &[LogLine]) -> Vec<String> {
    lines
        .iter()
        .filter(|line| line.event == LogLine::TOLD)
        .map(|line| line.text.to_words())
        .collect()
}

#[test]
fn a_players_words_are_logged_as_typed_and_never_repeated() {
    let mut table = xenurs_turn();
    let before = table.fingerprint();
    let post = table.post("spend").id;
    let order = json!({"do": "order", "post": post, "option": "narrate-1-0", "with": {"words": " fire 2 <b>{ $ship }</b>\n "}});
    assert_eq!(
        told(&table.must(order.clone())),
        ["Xenur: “fire 2 <b>{ $ship }</b>”"]
    );
    table.assert_undoes_to(&before, "a free spend");
    assert!(table.attempt(order).is_err(), "a second tap paid again");

    while table.now().round == 1 {
        table.must(plain_answer(&table.now(), "pass"));
    }
    let again = table.must(json!({"do": "same"}));
    assert_eq!(
        again
            .iter()
            .map(|line| line.event.as_str())
            .collect::<Vec<_>>(),
        ["spent"]
    );
}

#[test]
fn words_beyond_the_limit_are_refused_and_cost_nothing() {
    let mut table = xenurs_turn();
    let before = table.fingerprint();
    let order = json!({"do": "order", "post": table.post("spend").id, "option": "narrate-1-0", "with": {"words": "a".repeat(2001)}});
    assert!(
        table
            .attempt(order)
            .unwrap_err()
            .to_string()
            .contains("2000")
    );
    assert_eq!(table.fingerprint(), before);
}

#[test]
fn concealed_numbers_include_the_enemys_dice() {
    let mut table = xenurs_turn();
    table.must(json!({"do": "table", "conceal": true}));
    let Picture::Turns { turns, .. } = table.situation(&Viewer::Display, None).unwrap().picture
    else {
        panic!("a scene has no map");
    };
    assert!(
        turns
            .iter()
            .all(|turn| turn.hand.is_some() == (turn.ship.index() == 0))
    );
    let log = table.log(&Viewer::Display, 50);
    let rolled: Vec<_> = log
        .iter()
        .filter(|(_, line)| line.event == "rolled")
        .collect();
    assert_eq!(rolled.len(), 4);
}

#[test]
fn the_tactic_finishes_a_scene_and_the_campaign_keeps_the_edition() {
    let mut table = xenurs_turn();
    table.ruling("damage", json!({"ship": "Darker Star", "amount": 3}));
    while table.now().outcome.is_none() {
        table.must(plain_answer(&table.now(), "auto"));
    }
    let kept = table.campaign.ship("Darker Star").unwrap();
    assert_eq!(kept.game().unwrap().title, "SpacePirates 6");
    assert!(kept.keys["damage"].as_i64() >= Some(3));
}

fn remarks(table: &Table, viewer: &Viewer) -> Vec<String> {
    let Picture::Turns { standoff, .. } = table.situation(viewer, None).unwrap().picture else {
        panic!("a scene has no map");
    };
    let words = |(ship, remark): &(ShipId, Text)| {
        let bubble = if standoff.shielded.contains(ship) {
            "(O) "
        } else {
            ""
        };
        format!("{bubble}{}", remark.to_words())
    };
    standoff.remarks.iter().map(words).collect()
}

/// With a glitch that silences every weapon.
fn jammed() -> Table {
    let scenario = r#"
rules = "spacepirates"
edition = "6"
ship = [
  { name = "Tub", class = "darker-star", players = true, glitches = [{ number = 24, active = true }] },
  { class = "freighter" },
]"#;
    let scenario =
        Scenario::from_bytes("tub.toml", scenario.as_bytes(), &Sources::default()).unwrap();
    let mut table = table_in(Campaign::in_memory().unwrap(), &scenario, 1);
    table.ruling(
        "mark",
        json!({"ship": "Tub", "part": "Xenur.successes", "state": "10"}),
    );
    table
}

#[test]
fn a_gunner_is_told_which_glitch_has_the_weapon_and_the_referee_can_end_it() {
    let mut table = jammed();
    let notes = table.post("spend").notes;
    assert!(
        notes[0].contains("Plasma cannon is off, held by the glitch"),
        "{notes:?}"
    );

    table.ruling(
        "system",
        json!({"ship": "Tub", "system": "weapon-1", "state": "on"}),
    );
    let post = table.post("spend");
    assert!(post.notes.is_empty());
    table.must(json!({"do": "order", "post": post.id, "option": "fire-1-freighter"}));

    table.ruling("system", json!({"ship": "Tub", "system": "weapon-1"}));
    assert_eq!(
        table.post("spend-2").notes[0],
        "Plasma cannon is off. An engineer can restore it."
    );
}

#[test]
fn the_plot_has_each_shield_as_it_acts_and_keeps_concealed_ones() {
    let mut table = jammed();
    let ours = "(O) Shield 4 · ▲ Glitch";
    assert_eq!(remarks(&table, &Viewer::Display), [ours, "(O) Shield 5"]);
    table.must(json!({"do": "table", "conceal": true}));
    assert_eq!(remarks(&table, &Viewer::Display), [ours]);
    table.ruling("force-dock", json!({"ship": "Tub", "other": "Freighter"}));
    assert_eq!(
        remarks(&table, &Viewer::Referee),
        ["Shield down · ▲ Glitch", "Shield down"]
    );
}

#[test]
fn nobody_is_ahead_in_an_encounter_that_is_only_prepared() {
    let opening = crate::table::prepare::preview(&Scenario::example("scene").unwrap()).unwrap();
    assert!(
        matches!(opening.picture, Picture::Turns { standoff, .. } if standoff.lead == Lead::Untold)
    );
}

#[test]
fn damage_that_no_die_decides_is_a_whole_number() {
    let post = xenurs_turn().post("spend");
    let pierce = post
        .options
        .iter()
        .find(|option| option.key == "pierce-freighter");
    assert_eq!(pierce.unwrap().odds_text().to_words(), "2 gets through");
}

#[test]
fn a_shot_at_an_evading_ship_promises_half() {
    let mut table = xenurs_turn();
    let promised = |table: &Table| {
        let options = table.post("spend").options;
        let shot = options
            .iter()
            .find(|option| option.key == "fire-2-freighter");
        shot.unwrap().note.to_words()
    };
    assert_eq!(promised(&table), "4 damage");
    table.ruling(
        "mark",
        json!({"ship": "Freighter", "part": "evades", "state": "1"}),
    );
    assert_eq!(promised(&table), "2 damage instead of 4");
}

#[test]
fn the_report_of_a_crowded_round_still_tells_that_a_shield_was_recharged() {
    let mut table = xenurs_turn();
    for _ in 0..6 {
        table.ruling("damage", json!({"ship": "Freighter", "amount": 1}));
    }
    while table.now().outcome.is_none() {
        table.must(plain_answer(&table.now(), "auto"));
    }
    let report = table.after_action(&Viewer::Referee).unwrap();
    let story = report.course[0].story().to_words();
    assert!(story.contains("recharges"), "{story}");
}

#[test]
fn the_plot_tells_a_spent_shield_from_a_disabled_one_and_keeps_concealed_evasions() {
    let mut table = jammed();
    table.ruling("system", json!({"ship": "Tub", "system": "shield"}));
    table.ruling("shield", json!({"ship": "Freighter", "change": -5}));
    assert_eq!(
        remarks(&table, &Viewer::Referee),
        ["Shield disabled · ▲ Glitch", "Shield 0"]
    );
    for (ship, part) in [("Tub", "boost"), ("Freighter", "evades")] {
        table.ruling("mark", json!({"ship": ship, "part": part, "state": "2"}));
    }
    table.must(json!({"do": "table", "conceal": true}));
    let readied = |viewer: &Viewer| -> Vec<String> {
        let Picture::Turns { standoff, .. } = table.situation(viewer, None).unwrap().picture else {
            panic!("a scene has no map");
        };
        let texts = standoff.readied.iter();
        texts.map(|(_, text)| text.to_words()).collect()
    };
    assert_eq!(readied(&Viewer::Referee), ["boost +2", "evading ×2"]);
    assert_eq!(readied(&Viewer::Display), ["boost +2"]);
}

#[test]
fn the_report_tells_a_boarders_run_of_blows_once() {
    let mut table = xenurs_turn();
    table.ruling(
        "force-dock",
        json!({"ship": "Darker Star", "other": "Freighter"}),
    );
    for ship in ["Darker Star", "Freighter"] {
        table.ruling("damage", json!({"ship": ship, "amount": 1}));
    }
    table.ruling(
        "mark",
        json!({"ship": "Freighter", "part": "Pilot.successes", "state": "3"}),
    );
    table.must(json!({"do": "order", "post": table.post("spend").id, "option": "pass"}));
    while table.now().round == 1 && table.now().outcome.is_none() {
        table.must(plain_answer(&table.now(), "pass"));
    }
    let report = table.after_action(&Viewer::Referee).unwrap();
    let story = report.course[0].story().to_words();
    assert_eq!(
        story.matches("Pilot (Freighter) goes for").count(),
        1,
        "{story}"
    );
    assert!(
        story.contains("3 times: Pilot (Freighter) goes for"),
        "{story}"
    );
}

#[test]
fn the_report_tells_a_damage_ruling_once_and_who_is_knocked_out() {
    let mut table = xenurs_turn();
    table.ruling("damage", json!({"ship": "Darker Star", "amount": 5}));
    for (person, change) in [("Chen", -8), ("Drake", -1)] {
        table.ruling(
            "toughness",
            json!({"ship": "Darker Star", "person": person, "change": change}),
        );
    }
    let report = table.after_action(&Viewer::Referee).unwrap();
    let story = report.course[0].story().to_words();
    assert_eq!(story.matches("5 damage").count(), 1, "{story}");
    let summary = report.summary.to_words();
    assert!(
        summary.contains("Chen is knocked out. Drake is wounded."),
        "{summary}"
    );
    let details = &report.ships[0].numbers.as_ref().unwrap().details;
    assert_eq!(details.counted(), "1 knocked out, 1 wounded");
}

#[test]
fn a_german_price_keeps_its_number_and_noun_on_one_line() {
    Language::German.scope(|| {
        assert_eq!(msg!("common-successes", count = 1), "1\u{a0}Erfolg");
        assert_eq!(msg!("scene-failures", count = 2), "2\u{a0}Misserfolge");
    });
}
