//! Undo, redo and reopening.

use super::*;
use crate::store::Access;

/// Plays random battles of one game, each for up to 60 inputs, until enough points have been tried.
fn survives_at_every_point(first_seed: u64) {
    let folder = tempfile::tempdir().unwrap();
    let mut accepted = 0;
    let mut half_answered = 0;
    for seed in (first_seed..40).step_by(2) {
        let path = folder.path().join(seed.to_string());
        let dice = &mut Generator::new(seed, 1);
        let mut table = table_in(
            Campaign::open(&path, Access::Create).unwrap(),
            &random_battle(seed),
            seed,
        );
        let mut now = table.now();
        for input in 0..60 {
            let before = table.fingerprint();
            let command = random_command(&now, dice);
            let context = format!("seed {seed}, input {input}, {command}");
            let entry = now.entry;
            if table.attempt(command).is_err() {
                assert_same(&table.fingerprint(), &before, &context);
                continue;
            }
            let whole = |table: &Table| {
                json!([
                    table.now(),
                    table.fingerprint(),
                    table.campaign().ship_keys().unwrap()
                ])
            };
            let after = whole(&table);
            if table.now().entry > entry {
                table.assert_undoes_to(&before, &context);
            }
            drop(table);
            table =
                Table::new(Campaign::open(&path, Access::Write).unwrap(), &TestPlatform).unwrap();
            assert_same(&whole(&table), &after, &format!("reopening, {context}"));
            now = table.now();
            accepted += 1;
            half_answered +=
                usize::from(now.roll.is_some() || now.posts.iter().any(|post| post.reaction));
            if now.outcome.is_some() {
                break;
            }
        }
        if accepted > 70 && half_answered > 5 {
            return;
        }
    }
    panic!(
        "too little was tried: {accepted} inputs, {half_answered} of them in the middle of an action"
    );
}

#[test]
fn undo_with_redo_and_reopening_change_nothing_at_any_point_of_a_traveller_battle() {
    survives_at_every_point(0);
}

#[test]
fn undo_with_redo_and_reopening_change_nothing_at_any_point_of_a_spacepirates_battle() {
    survives_at_every_point(1);
}

#[test]
fn a_whole_battle_can_be_undone_to_its_start_and_redone_to_its_end() {
    for example in ["ambush", "raid"] {
        let mut table = table_in(
            Campaign::in_memory().unwrap(),
            &Scenario::example(example).unwrap(),
            3,
        );
        let whole =
            |table: &Table| json!([table.fingerprint(), table.campaign().ship_keys().unwrap()]);
        let start = whole(&table);
        let mut now = table.now();
        while now.outcome.is_none() {
            table.must(plain_answer(&now, "auto"));
            now = table.now();
        }
        let end = whole(&table);
        assert!(now.round > 1);
        for (way, reached) in [("undo", start), ("redo", end)] {
            (0..now.entry).for_each(|_| drop(table.must(json!({"do": way}))));
            assert_same(&whole(&table), &reached, way);
            assert_eq!(
                table.attempt(json!({"do": way})).unwrap_err().to_string(),
                format!("there is nothing to {way}")
            );
        }
    }
}

fn two_gunners() -> Table {
    let text = "rules = 'traveller'\nrange = 'short'
        [[ship]]\nname = 'Us'\nside = 'A'\nclass = 'far-trader'\nturrets = ['pulse', 'beam']\ncrew_skill = 4
        [[ship]]\nname = 'Hulk'\nside = 'B'\nclass = 'far-trader'\nhull = 900\ntactic = 'stand'\ncount = 2";
    let mut table = table_in(
        Campaign::in_memory().unwrap(),
        &Scenario::parse(text).unwrap(),
        5,
    );
    table.pass_until("turret-1");
    table
}

fn attack_dice(lines: &[LogLine]) -> Vec<Vec<u16>> {
    let rolls = lines
        .iter()
        .flat_map(|line| &line.rolls)
        .filter(|roll| ["attack", "damage"].contains(&&*roll.purpose_id));
    let faces: Vec<_> = rolls.map(|roll| roll.throw.faces.clone()).collect();
    assert_eq!(faces.len(), 2, "{lines:#?}");
    faces
}

#[test]
fn an_undone_attack_gets_the_same_dice_in_another_order_and_at_another_target() {
    let mut table = two_gunners();
    let first = attack_dice(&table.give("turret-1", "fire-hulk-1"));
    let second = attack_dice(&table.give("turret-2", "fire-hulk-1"));
    assert_ne!(first, second);
    table.must(json!({"do": "undo"}));
    table.must(json!({"do": "undo"}));
    table.ruling(
        "modifier",
        json!({"ship": "Us", "value": 1, "label": "second thoughts"}),
    );
    assert_eq!(attack_dice(&table.give("turret-2", "fire-hulk-2")), second);
    assert_eq!(attack_dice(&table.give("turret-1", "fire-hulk-2")), first);
    assert_eq!(table.now().redo, None);
}

#[test]
fn a_fresh_roll_is_logged_and_then_stands_through_undo() {
    let mut table = two_gunners();
    let first = attack_dice(&table.give("turret-1", "fire-hulk-1"));
    let lines = table.must(json!({"do": "reroll"}));
    assert_eq!(lines[0].text, "Ruling: these dice are rolled afresh.");
    assert_ne!(attack_dice(&lines), first);
    table.must(json!({"do": "undo"}));
    assert_eq!(
        attack_dice(&table.give("turret-1", "fire-hulk-1")),
        attack_dice(&lines)
    );
}

#[test]
fn a_second_tap_on_undo_takes_back_nothing_more() {
    let mut table = two_gunners();
    table.give("turret-1", "fire-hulk-1");
    let entry = table.now().entry;
    table.must(json!({"do": "undo", "entry": entry}));
    assert!(
        table
            .attempt(json!({"do": "undo", "entry": entry}))
            .is_err()
    );
    assert_eq!(table.now().entry, entry - 1);
}

#[test]
fn undo_gets_past_an_action_that_newer_rules_start_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("our.campaign");
    let mut table = table_in(
        Campaign::open(&path, Access::Create).unwrap(),
        &Scenario::example("ambush").unwrap(),
        1,
    );
    table.pass_until("helm");
    table.must(json!({"do": "dice", "ship": "Marigold", "real": true}));
    while table.now().roll.is_none() {
        table.must(plain_answer(&table.now(), "auto"));
    }
    let entry = table.now().entry;
    let stored = table.campaign().battle(None).unwrap();
    let settings = table.campaign().battle_settings(&stored).unwrap();
    let (_, mut snapshot) = table.campaign().snapshot(&stored).unwrap();
    snapshot.pending.answers[0].question = "one that is no longer asked".into();
    table
        .with_campaign(|campaign| campaign.put_settings(&stored, &settings, &snapshot))
        .unwrap();
    drop(table);

    let mut table =
        Table::new(Campaign::open(&path, Access::Write).unwrap(), &TestPlatform).unwrap();
    assert_eq!(table.now().undo.unwrap(), "the action starts again");
    for left in [entry, entry - 1] {
        table.must(json!({"do": "undo"}));
        assert_eq!(table.now().entry, left);
    }
    table.must(json!({"do": "redo"}));
    assert_eq!(
        table.must(plain_answer(&table.now(), "auto"))[0].event,
        "restart"
    );
}
