//! How the table runs lies outside the undo history.

use super::*;
use crate::store::Access;

fn after_an_order(campaign: Campaign) -> Table {
    let mut table = table_in(campaign, &Scenario::example("ambush").unwrap(), 1);
    table.pass_until("helm");
    table.give("helm", "pass");
    table
}

fn settings(table: &Table) -> Json {
    let now = table.now();
    json!([now.pace, now.conceal, now.advice, now.ships[0].crew])
}

fn every_setting() -> [Json; 5] {
    [
        json!({"do": "table", "conceal": true, "advice": false}),
        json!({"do": "table", "pace": "every"}),
        json!({"do": "dice", "ship": "Marigold", "person": "Tam", "real": true}),
        json!({"do": "standing", "ship": "Marigold", "person": "Zoë", "reaction": "sand", "order": "never"}),
        json!({"do": "control", "ship": "Marigold", "person": "Okoro", "tactic": true}),
    ]
}

#[test]
fn undo_takes_back_the_order_and_leaves_every_setting() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("our.campaign");
    let mut table = after_an_order(Campaign::open(&path, Access::Create).unwrap());
    let order = table.now().undo;
    every_setting()
        .into_iter()
        .for_each(|setting| drop(table.must(setting)));
    let chosen = settings(&table);
    assert_eq!(table.now().undo, order);
    while table.attempt(json!({"do": "undo"})).is_ok() {}
    assert_same(&settings(&table), &chosen, "after undoing everything");
    drop(table);
    let table = Table::new(Campaign::open(&path, Access::Write).unwrap(), &TestPlatform).unwrap();
    assert_same(&settings(&table), &chosen, "after reopening");
}

#[test]
fn a_setting_leaves_what_was_undone_to_be_redone() {
    let mut table = after_an_order(Campaign::in_memory().unwrap());
    let ordered = table.fingerprint();
    table.must(json!({"do": "undo"}));
    every_setting()
        .into_iter()
        .for_each(|setting| drop(table.must(setting)));
    table.must(json!({"do": "redo"}));
    assert_same(&table.fingerprint(), &ordered, "the order");
}

#[test]
fn play_that_a_setting_set_going_is_undone_and_waits_for_the_referee() {
    let mut table = after_an_order(Campaign::in_memory().unwrap());
    table.must(json!({"do": "control", "ship": "Marigold", "tactic": true}));
    table.must(json!({"do": "table", "pace": "auto"}));
    let ended = table.fingerprint();
    assert!(table.now().outcome.is_some());
    table.must(json!({"do": "undo"}));
    let now = table.now();
    assert!(now.held && now.outcome.is_none() && now.redo.is_some());
    table.must(json!({"do": "next"}));
    assert_same(&table.fingerprint(), &ended, "the same dice");
    while table.attempt(json!({"do": "undo"})).is_ok() {}
    assert_eq!(table.now().entry, 0);
}

#[test]
fn a_ship_added_after_an_undo_takes_over_no_settings() {
    let mut table = after_an_order(Campaign::in_memory().unwrap());
    let add = |name: &str| json!({"class": "light-fighter", "name": name, "side": "Pirates"});
    table.ruling("add", add("Wasp"));
    table.must(json!({"do": "dice", "ship": "Wasp", "real": true}));
    table.must(json!({"do": "undo"}));
    table.ruling("add", add("Hornet"));
    assert!(
        table
            .now()
            .ships
            .last()
            .unwrap()
            .crew
            .iter()
            .all(|seat| !seat.real_dice)
    );
}

#[test]
fn dice_chosen_between_battles_hold_in_the_next() {
    let mut table = after_an_order(Campaign::in_memory().unwrap());
    table.ruling("end", json!({}));
    let five = crate::scenario::parse_value("5");
    table
        .with_campaign(|campaign| {
            crate::table::upkeep::set_in_ship(campaign, "Marigold", "hull_left", &five)
        })
        .unwrap();
    let kept = table.campaign().ship_keys().unwrap();
    table.must(json!({"do": "dice", "ship": "Marigold", "person": "Tam", "real": true}));
    assert_eq!(table.campaign().ship_keys().unwrap(), kept);
    table
        .begin(&Scenario::example("ambush").unwrap(), 2, true)
        .unwrap();
    assert!(
        table.now().ships[0]
            .crew
            .iter()
            .any(|seat| seat.member.name == "Tam" && seat.real_dice)
    );
}
