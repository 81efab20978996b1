//! Faults that referees have met in other tools, as far as they concern the table.

use super::*;
use crate::store::Access;
use crate::text::{Joiner, Text};

/// One pulse laser with a gunner's DM of +2, at Medium range from a ship with Hull 80 and Armour 4.
const SHOT: &str = "rules = 'traveller'\nrange = 'medium'
    [[ship]]\nname = 'Us'\nside = 'A'\nplayers = true\nclass = 'far-trader'\nturrets = ['pulse']\ntactic = 'stand'
    crew = [{ name = 'Ines', duty = 'pilot', skills = { pilot = 1 } }, { name = 'Tam', duty = 'gunner', turret = 1, skills = { gunner = 2 } }]
    [[ship]]\nname = 'Them'\nside = 'B'\nclass = 'far-trader'\nhull = 80\narmour = 4\ntactic = 'stand'
    turrets = ['sand']\ncrew_skill = 0";

fn the_shot() -> Table {
    let mut table = table_in(
        Campaign::in_memory().unwrap(),
        &Scenario::parse(SHOT).unwrap(),
        1,
    );
    table.pass_until("turret-1");
    table.must(json!({"do": "dice", "ship": "Us", "real": true}));
    table
}

fn text(lines: &[LogLine]) -> String {
    let rolls = |line: &LogLine| {
        line.rolls
            .iter()
            .map(|roll| roll.explained(false))
            .collect()
    };
    Text::list(
        Joiner::Lines,
        lines
            .iter()
            .flat_map(|line| [vec![line.text.clone()], rolls(line)].concat()),
    )
    .to_words()
}

#[track_caller]
fn assert_says(lines: &[LogLine], part: &str) {
    assert!(
        text(lines).contains(part),
        "`{part}` is not in:\n{}",
        text(lines)
    );
}

#[test]
fn entered_dice_give_the_books_results() {
    let mut table = the_shot();
    table.give("turret-1", "fire-them");
    table.enter("attack", &[4, 4]);
    assert_says(&table.enter("damage", &[3, 3]), "(Effect 4): Hull 74 of 80");

    let mut table = the_shot();
    table.give("turret-1", "fire-them");
    let miss = table.enter("attack", &[1, 2]);
    assert_says(&miss, "+2 Gunner (turret) +2 pulse laser = 7");
    assert!(table.now().roll.is_none_or(|roll| roll.purpose != "damage"));

    let mut table = the_shot();
    table.give("turret-1", "fire-them");
    table.enter("attack", &[6, 6]);
    assert_says(&table.enter("damage", &[1, 1]), "(Effect 8)");
}

#[test]
fn every_roll_of_an_attack_takes_real_dice_and_a_seven_costs_nothing() {
    let mut table = the_shot();
    table.ruling("lock", json!({"ship": "Us", "other": "Them"}));
    table.must(json!({"do": "dice", "ship": "Them", "real": true}));
    table.must(json!({"do": "control", "ship": "Them", "tactic": false}));
    table.must(json!({"do": "standing", "ship": "Them", "reaction": "dodge", "order": "never"}));
    table.must(json!({"do": "standing", "ship": "Them", "reaction": "sand", "order": "always"}));
    let mut lines = table.give("turret-1", "fire-them");
    let mut asked = Vec::new();
    while let Some(roll) = table
        .now()
        .roll
        .filter(|_| !asked.iter().any(|purpose| purpose == "critical location"))
    {
        let before = table.fingerprint();
        let count = usize::from(roll.dice.count);
        for wrong in [
            json!({"faces": vec![7; count]}),
            json!({"faces": vec![1; count + 1]}),
            json!({"total": 0}),
        ] {
            let mut command = wrong;
            command["do"] = json!("roll");
            command["prompt"] = json!(roll.prompt);
            assert!(table.attempt(command).is_err());
            assert_same(&table.fingerprint(), &before, "an impossible entry");
        }
        lines.extend(table.enter(
            &roll.purpose.to_words(),
            &vec![
                if roll.purpose == "sand's Armour" {
                    1
                } else {
                    5
                };
                count
            ],
        ));
        asked.push(roll.purpose.to_words());
    }
    asked.sort();
    assert_eq!(
        asked,
        [
            "attack",
            "critical location",
            "damage",
            "sand",
            "sand's Armour"
        ]
    );
    assert_says(&lines, "3D (best two)");
    assert!(
        lines
            .iter()
            .flat_map(|line| &line.rolls)
            .all(|roll| roll.real)
    );
}

#[test]
fn real_dice_can_be_chosen_for_one_seat_or_for_one_order() {
    let mut table = the_shot();
    table.must(json!({"do": "dice", "ship": "Us", "real": false}));
    table.must(json!({"do": "dice", "ship": "Us", "person": "Ines", "real": true}));
    assert!(!table.give("turret-1", "fire-them")[0].rolls[0].real);
    table.must(json!({"do": "undo"}));
    table.must(json!({"do": "order", "post": table.post("turret-1").id, "option": "fire-them", "real_dice": true}));
    assert_eq!(table.now().roll.unwrap().roller, "Tam");
}

#[test]
fn one_seat_in_two_tabs_fires_once() {
    let mut table = the_shot();
    let tam = Viewer::Seats(vec![("Us".into(), "Tam".into())]);
    table.must(json!({"do": "dice", "ship": "Us", "real": false}));
    let fire = json!({"do": "order", "post": table.post("turret-1").id, "option": "fire-them"});
    let fire: Command = serde_json::from_value(fire).unwrap();
    assert!(
        table
            .submit(&Viewer::Seats(vec![("Us".into(), "Ines".into())]), &fire)
            .is_err()
    );
    table.submit(&tam, &fire).unwrap();
    let once = table.fingerprint();
    assert!(table.submit(&tam, &fire).is_err());
    assert_same(&table.fingerprint(), &once, "the second tab");
}

#[test]
fn a_one_round_bonus_shows_once_on_that_pilots_checks_and_then_lapses() {
    let mut table = the_shot();
    table.must(json!({"do": "dice", "ship": "Us", "real": false}));
    table.ruling(
        "modifier",
        json!({"ship": "Us", "person": "Ines", "value": 3, "label": "inspired", "rounds": 1}),
    );
    let shown = |table: &mut Table, person: &str| {
        let lines = table.ruling(
            "check",
            json!({"ship": "Us", "person": person, "skill": "pilot"}),
        );
        text(&lines).matches("+3 inspired").count()
    };
    assert_eq!(
        (shown(&mut table, "Ines"), shown(&mut table, "Tam")),
        (1, 0)
    );
    assert!(!text(&table.give("turret-1", "fire-them")).contains("inspired"));
    table.pass_until("helm");
    assert_eq!(
        (
            table.now().round,
            shown(&mut table, "Ines"),
            table.now().modifiers.len()
        ),
        (2, 0, 0)
    );
}

#[test]
fn every_critical_changes_the_ship_and_stays_after_reopening() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("our.campaign");
    let mut table = table_in(
        Campaign::open(&path, Access::Create).unwrap(),
        &Scenario::parse(SHOT).unwrap(),
        1,
    );
    table.pass_until("turret-1");
    let ship = |table: &Table| {
        let now = table.now();
        json!([
            now.ships[0],
            now.posts,
            table.campaign().ship_keys().unwrap()
        ])
    };
    let fresh = ship(&table);
    for location in
        "sensors power-plant fuel weapon armour hull m-drive cargo j-drive crew computer".split(' ')
    {
        for severity in 1..=6 {
            table.ruling(
                "critical",
                json!({"ship": "Us", "location": location, "severity": severity}),
            );
            let struck = ship(&table);
            let context = format!("{location} {severity}");
            assert_ne!(struck, fresh, "{context}");
            drop(table);
            table =
                Table::new(Campaign::open(&path, Access::Write).unwrap(), &TestPlatform).unwrap();
            assert_same(&ship(&table), &struck, &context);
            table.must(json!({"do": "undo"}));
        }
    }
}

#[test]
fn two_canisters_cast_sand_twice_and_the_next_battle_starts_with_none() {
    let text = "rules = 'traveller'\nrange = 'medium'
        [[ship]]\nname = 'Us'\nside = 'A'\nplayers = true\nclass = 'far-trader'\nturrets = ['sand']\ncrew_skill = 0
        mounts = [{ mount = 1, sand = 2 }]
        [[ship]]\nname = 'Them'\nside = 'B'\nclass = 'far-trader'\nturrets = ['beam']\ncrew_skill = 0\nthrust = 0";
    let mut table = table_in(
        Campaign::in_memory().unwrap(),
        &Scenario::parse(text).unwrap(),
        1,
    );
    let canisters =
        |table: &Table| table.campaign().ship_keys().unwrap()[0]["mounts"][0]["sand"].clone();
    table.must(json!({"do": "dice", "ship": "Us", "real": true}));
    table.ruling("set", json!({"ship": "Us", "key": "hull", "value": 900}));
    for (faces, left) in [([1, 1], 1), ([6, 6], 0)] {
        table.pass_until("sand");
        table.give("sand", "yes");
        table.enter("sand", &faces);
        table.pass_until("helm");
        assert_eq!(canisters(&table), left);
    }
    let round = table.now().round;
    let mut third = Vec::new();
    while table.now().round == round {
        assert!(table.now().posts.iter().all(|post| post.key != "sand"));
        third.extend(table.must(plain_answer(&table.now(), "pass")));
    }
    assert_says(&third, "Them's beam laser");
    table.ruling("end", json!({}));
    let next = text.replace(
        "class = 'far-trader'\nturrets = ['sand']\ncrew_skill = 0",
        "from_campaign = 'Us'",
    );
    let next = next.replace("mounts = [{ mount = 1, sand = 2 }]", "");
    let sources = crate::scenario::Sources {
        campaign: Some(table.campaign().ship_keys().unwrap()),
        ..Default::default()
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
    assert_eq!(
        (table.campaign().battle_count().unwrap(), canisters(&table)),
        (2, json!(0))
    );
    assert!(
        json!(table.now().ships[0].card)
            .to_string()
            .contains("0 canisters")
    );
}

#[test]
fn a_ruling_cannot_make_one_ship_overwrite_another_in_the_campaign() {
    let mut table = the_shot();
    let kept = table.campaign().ship_keys().unwrap();
    let keys = json!({"ship": "Them", "key": "from_campaign", "value": "Us"});
    assert!(
        table
            .attempt(json!({"do": "ruling", "verb": "set", "keys": keys}))
            .is_err()
    );
    assert_eq!(table.campaign().ship_keys().unwrap(), kept);
}

#[test]
fn a_barred_order_is_refused_with_its_rule_and_can_be_overruled() {
    let mut table = the_shot();
    table.must(json!({"do": "table", "pace": "every"}));
    table.ruling("move", json!({"ship": "Them", "range": "very long"}));
    let mut fire = json!({"do": "order", "post": table.post("turret-1").id, "option": "fire-them"});
    assert!(
        table
            .attempt(fire.clone())
            .unwrap_err()
            .to_string()
            .contains("T-ATK-3")
    );
    fire["overrule"] = json!(true);
    assert_says(
        &table.must(fire),
        "The referee allows Us to fire pulse laser at Them, although",
    );
    assert_eq!(table.now().roll.unwrap().purpose, "attack");
}
