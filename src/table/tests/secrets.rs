//! Two battles that differ only in a secret send the players the same bytes.

use super::*;
use crate::store::Access;

/// All that the table gives a player and the display. Pages are made of nothing else.
pub fn sent_to_players(table: &Table) -> Json {
    let ours = &table.now().ships[0];
    let seats = ours
        .crew
        .iter()
        .map(|seat| (ours.name.clone(), seat.member.name.clone()));
    let sent = |viewer: Viewer| {
        let situation = table.situation(&viewer, None).unwrap();
        let colours: Vec<_> = situation
            .ships
            .iter()
            .map(|ship| ship.side_number)
            .collect();
        json!([
            situation,
            format!("{:?}", situation.picture),
            colours,
            table.log(&viewer, 40),
            table.story(&viewer).seed
        ])
    };
    json!([sent(Viewer::Seats(seats.collect())), sent(Viewer::Display)])
}

/// Something that the referee does out of the players' sight. The table may refuse it.
fn random_secret(now: &Situation, dice: &mut Generator) -> Json {
    let class = if now.rules == "traveller" {
        "light-fighter"
    } else {
        "corsair"
    };
    let name = *pick(dice, &["Wasp", "Hornet"]);
    let side = *pick(dice, &[now.ships[1].side.as_str(), "Navy"]);
    let rulings = [
        (
            "add",
            json!({"class": class, "name": name, "side": side, "hidden": true}),
        ),
        (
            "add",
            json!({"class": class, "name": name, "side": side, "keys": "arrives = 900"}),
        ),
        ("note", json!({"text": "the cargo is stolen"})),
        ("check", json!({"ship": name, "person": "Pilot"})),
        (
            "damage",
            json!({"ship": name, "amount": pick(dice, &[3, 99])}),
        ),
        (
            "fate",
            json!({"ship": name, "fate": pick(dice, &["wrecked", "escaped", "surrendered"])}),
        ),
        (
            "modifier",
            json!({"ship": name, "value": 2, "label": "lurking"}),
        ),
        (
            "set",
            json!({"ship": name, "key": "tactic", "value": "flee"}),
        ),
        ("remove", json!({"ship": name})),
    ];
    let (verb, keys) = pick(dice, &rulings);
    json!({"do": "ruling", "verb": verb, "keys": keys})
}

#[test]
fn secret_ships_and_rulings_leave_no_trace_through_undo_and_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut secrets = 0;
    for seed in 0..4 {
        let scenario = Scenario::example(["ambush", "raid"][seed as usize % 2]).unwrap();
        let path = folder.path().join(seed.to_string());
        let mut open = table_in(Campaign::in_memory().unwrap(), &scenario, seed);
        let mut secret = table_in(
            Campaign::open(&path, Access::Create).unwrap(),
            &scenario,
            seed,
        );
        let dice = &mut Generator::new(seed, 2);
        for table in [&mut open, &mut secret] {
            table.must(json!({"do": "dice", "ship": table.now().ships[0].name, "real": seed > 1}));
        }
        for input in 0..60 {
            let now = open.now();
            if now.outcome.is_some() {
                break;
            }
            let command = random_secret(&now, dice);
            let context = format!("seed {seed}, input {input}, {command}");
            if dice.below(2) == 0 && secret.attempt(command).is_ok() {
                secrets += 1;
                match dice.below(6) {
                    0 => drop(secret.attempt(json!({"do": "reroll"}))),
                    1 => drop(secret.must(json!({"do": "undo"}))),
                    2 => {
                        drop(secret);
                        secret = Table::new(
                            Campaign::open(&path, Access::Write).unwrap(),
                            &TestPlatform,
                        )
                        .unwrap();
                    }
                    _ => {}
                }
            } else {
                // The ids that are good at one table must be good at the other.
                let answer = plain_answer(&now, "auto");
                open.must(answer.clone());
                secret.must(answer);
            }
            assert_same(&sent_to_players(&secret), &sent_to_players(&open), &context);
        }
        for table in [&mut open, &mut secret] {
            drop(table.attempt(json!({"do": "ruling", "verb": "end"})));
        }
        assert_same(
            &sent_to_players(&secret),
            &sent_to_players(&open),
            "the end",
        );
    }
    assert!(secrets > 30, "{secrets}");
}

#[test]
fn a_ship_that_follows_a_hidden_one_leaves_no_gap_in_the_numbers() {
    let after = |is_secret: bool| {
        let mut table = table_in(
            Campaign::in_memory().unwrap(),
            &Scenario::example("ambush").unwrap(),
            1,
        );
        table.pass_until("helm");
        if is_secret {
            table.ruling(
                "add",
                json!({"class": "light-fighter", "name": "Wasp", "side": "Navy", "hidden": true}),
            );
        }
        table.ruling(
            "add",
            json!({"class": "light-fighter", "name": "Late", "side": "Customs"}),
        );
        let shown = table.situation(&Viewer::Display, None).unwrap();
        let ships: Vec<_> = shown
            .ships
            .iter()
            .map(|ship| (ship.id, ship.side_number))
            .collect();
        (ships, format!("{:?}", shown.picture))
    };
    assert_eq!(after(true), after(false));
}

#[test]
fn concealed_numbers_that_change_nothing_in_sight_are_not_sent() {
    let differences = [
        ("ambush", "Gannet.fuel_left", "1"),
        ("ambush", "Gannet.power", "400"),
        ("ambush", "Gannet.tech_level", "15"),
        ("raid", "Plodder.withdraw_at", "1"),
    ];
    for (example, key, value) in differences {
        let plain = Scenario::example(example).unwrap();
        let mut other = plain.clone();
        other.set(key, value).unwrap();
        let mut tables =
            [plain, other].map(|scenario| table_in(Campaign::in_memory().unwrap(), &scenario, 1));
        for table in &mut tables {
            table.must(json!({"do": "table", "conceal": true}));
        }
        while tables[0].now().round < 2 {
            assert_same(
                &sent_to_players(&tables[1]),
                &sent_to_players(&tables[0]),
                key,
            );
            let answer = plain_answer(&tables[0].now(), "pass");
            tables
                .iter_mut()
                .for_each(|table| drop(table.must(answer.clone())));
        }
    }
}

#[test]
fn a_hidden_wreck_is_shown_once_it_is_brought_in() {
    let mut table = table_in(
        Campaign::in_memory().unwrap(),
        &Scenario::example("raid").unwrap(),
        1,
    );
    let shown = |table: &Table| {
        table
            .situation(&Viewer::Display, None)
            .unwrap()
            .ships
            .iter()
            .any(|ship| ship.name == "Wasp")
    };
    table.ruling(
        "add",
        json!({"class": "corsair", "name": "Wasp", "side": "Merchants", "hidden": true}),
    );
    table.ruling("fate", json!({"ship": "Wasp", "fate": "wrecked"}));
    assert!(!shown(&table));
    table.ruling("reveal", json!({"ship": "Wasp"}));
    assert!(shown(&table));
}
