//! A campaign's history: revisions, undoing upkeep, and resuming a battle that was left.

use super::*;
use crate::scenario::{Node, Sources, parse_value};
use crate::table::upkeep::{self, Chore};
use crate::table::{Keep, Resumed};
use crate::text::Text;

/// Marigold has lost 10 Hull in a battle that is still under way.
fn in_battle() -> Table {
    let mut table = table_in(
        Campaign::in_memory().unwrap(),
        &Scenario::example("ambush").unwrap(),
        1,
    );
    table.pass_until("helm");
    table.ruling(
        "set",
        json!({"ship": "Marigold", "key": "hull_left", "value": 70}),
    );
    table
}

fn after_battle() -> Table {
    let mut table = in_battle();
    table.ruling("end", json!({}));
    table
}

/// Battle 1 has been left for a raid, which Marigold is not in.
fn left_unfinished() -> Table {
    let mut table = in_battle();
    table
        .begin(&Scenario::example("raid").unwrap(), 2, true)
        .unwrap();
    table
}

impl Table {
    fn chore(&mut self, verb: &str, keys: Json) {
        let chore = Chore {
            verb: verb.into(),
            keys: Node::from(&keys),
            seed: 1,
            real_dice: None,
        };
        self.with_campaign(|campaign| upkeep::perform(campaign, &chore))
            .unwrap();
    }

    fn set_hull(&mut self, hull: &str) {
        self.with_campaign(|campaign| {
            upkeep::set_in_ship(campaign, "Marigold", "hull_left", &parse_value(hull))
        })
        .unwrap();
    }

    fn undo_change(&mut self, number: Option<i64>) -> Result<Text, Error> {
        self.with_campaign(|campaign| upkeep::undo(campaign, number))
    }

    fn kept_hull(&self) -> i32 {
        self.campaign()
            .ship("Marigold")
            .unwrap()
            .sheet()
            .unwrap()
            .0
            .health()
            .unwrap()
            .value
    }

    fn whole_campaign(&self) -> Json {
        let campaign = self.campaign();
        json!([
            campaign.ship_keys().unwrap(),
            campaign.hours().unwrap(),
            campaign.upkeep_log(99).unwrap()
        ])
    }

    #[track_caller]
    fn resumed(&mut self, number: i64, keep: Option<Keep>) -> Vec<Text> {
        let Resumed::Done(notices) = self.resume(number, keep).unwrap() else {
            panic!("a choice was asked for")
        };
        assert_eq!(self.battle_number(), Some(number));
        notices
    }
}

#[test]
fn every_kind_of_change_is_undone_in_turn() {
    let mut table = after_battle();
    let corsair = Scenario::stock("corsair").unwrap();
    type Change<'a> = &'a dyn Fn(&mut Table);
    let changes: [(&str, Change); 6] = [
        ("adding Corsair", &|table| {
            drop(table.with_campaign(|campaign| upkeep::add_ships(campaign, &corsair, None, None)))
        }),
        ("yard repairs for Marigold", &|table| {
            table.chore("yard", json!({"ship": "Marigold"}))
        }),
        ("waiting 6 hours", &|table| {
            table.chore("wait", json!({"hours": 6}))
        }),
        ("Marigold's Hull left is now 5", &|table| {
            table.set_hull("5")
        }),
        ("a take-off for Corsair", &|table| {
            table.chore("take-off", json!({"ship": "Corsair"}))
        }),
        ("removing Marigold", &|table| {
            drop(table.with_campaign(|campaign| upkeep::remove_ship(campaign, "marigold")))
        }),
    ];
    let mut before = Vec::new();
    for (summary, change) in changes {
        before.push((summary, table.whole_campaign()));
        change(&mut table);
    }
    for (summary, before) in before.iter().rev() {
        assert_eq!(
            table.undo_change(None).unwrap().to_words(),
            format!("Undone: {summary}.")
        );
        assert_same(&table.whole_campaign(), before, summary);
    }
    assert!(
        table
            .undo_change(None)
            .unwrap_err()
            .to_string()
            .contains("nothing has been done")
    );
}

#[test]
fn upkeep_closes_a_battle_and_undoing_it_opens_the_battle_again() {
    let mut table = after_battle();
    table.chore("yard", json!({"ship": "Marigold"}));
    assert!(
        table
            .attempt(json!({"do": "undo"}))
            .unwrap_err()
            .to_string()
            .contains("closed")
    );
    table.undo_change(None).unwrap();
    table.must(json!({"do": "undo"}));
    assert_eq!((table.is_under_way(), table.kept_hull()), (true, 70));
}

#[test]
fn a_second_tap_on_undo_takes_back_no_second_change() {
    let mut table = after_battle();
    table.set_hull("60");
    table.set_hull("50");
    let (number, _) = table.campaign().next_undo().unwrap().unwrap();
    table.undo_change(Some(number)).unwrap();
    table.set_hull("40");
    assert!(table.undo_change(Some(number)).is_err());
    assert_eq!(table.kept_hull(), 40);
}

#[test]
fn a_change_stands_once_its_ship_has_fought_again() {
    let mut table = after_battle();
    table.set_hull("60");
    let next = "rules = 'traveller'\ntitle = 'Customs'\nship = [{from_campaign = 'Marigold'}, {class = 'light-fighter'}]";
    let sources = Sources {
        campaign: Some(table.campaign().ship_keys().unwrap()),
        ..Sources::default()
    };
    table
        .begin(
            &Scenario::from_any("next.toml", next.as_bytes(), &sources)
                .unwrap()
                .0,
            2,
            true,
        )
        .unwrap();
    assert_eq!(table.campaign().next_undo().unwrap(), None);
    assert!(
        table
            .undo_change(None)
            .unwrap_err()
            .to_string()
            .contains("Marigold has been in a battle after it")
    );
    let revisions = table.campaign().revisions("marigold").unwrap();
    assert!(revisions[0].contains("Battle 1: "));
    assert_eq!(
        revisions[1..],
        [
            "Hour 0: Marigold's Hull left is now 60, from 70",
            "Battle 2: Customs"
        ]
    );
}

#[test]
fn a_battle_that_was_left_is_resumed_where_it_stood_and_so_is_the_later_one() {
    let mut table = left_unfinished();
    let raid = table.fingerprint();
    assert!(table.resumed(1, None)[0].contains("battle 2 of this campaign had not ended"));
    assert_same(&table.fingerprint(), &in_battle().fingerprint(), "battle 1");
    table.must(json!({"do": "undo"}));
    assert_eq!(table.kept_hull(), 80);
    table.resumed(2, None);
    assert_same(&table.fingerprint(), &raid, "battle 2");
}

#[test]
fn a_ship_that_has_changed_since_is_asked_about_before_anything_changes() {
    let mut table = left_unfinished();
    table.set_hull("30");
    let Resumed::MustChoose(question) = table.resume(1, None).unwrap() else {
        panic!("nothing was asked")
    };
    assert!(question.contains("Marigold has changed"));
    assert_eq!((table.battle_number(), table.kept_hull()), (Some(2), 30));
}

#[test]
fn time_that_changed_nothing_in_a_ship_is_not_asked_about() {
    let mut table = left_unfinished();
    table.ruling("end", json!({}));
    table.chore("wait", json!({"hours": 6}));
    table.resumed(1, None);
    table.must(json!({"do": "undo"}));
    assert_eq!(table.kept_hull(), 80);
}

#[test]
fn the_ship_that_is_kept_is_the_one_that_was_chosen() {
    for (keep, resumed, after_undo) in [(Keep::Battle, 70, 80), (Keep::Campaign, 30, 30)] {
        let mut table = left_unfinished();
        table.set_hull("30");
        table.resumed(1, Some(keep));
        assert_eq!(table.kept_hull(), resumed);
        table.must(json!({"do": "undo"}));
        assert_eq!(table.kept_hull(), after_undo);
        table.resumed(2, None);
        table.resumed(1, None);
        assert_eq!(table.kept_hull(), after_undo);
    }
}

#[test]
fn a_battle_that_has_ended_or_never_was_is_not_resumed() {
    let mut table = after_battle();
    table
        .begin(&Scenario::example("raid").unwrap(), 2, true)
        .unwrap();
    assert!(
        table
            .resume(1, None)
            .unwrap_err()
            .to_string()
            .contains("battle 1 has ended")
    );
    assert!(
        table
            .resume(3, None)
            .unwrap_err()
            .to_string()
            .contains("battles 1 to 2")
    );
    assert_eq!(table.battle_number(), Some(2));
}
