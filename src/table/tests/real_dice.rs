//! Real dice: two rolls entered at once, and rolls that a ruling interrupts.

use super::*;

fn at_a_sand_check() -> Table {
    let mut table = table_in(
        Campaign::in_memory().unwrap(),
        &Scenario::example("ambush").unwrap(),
        1,
    );
    table.pass_until("sand");
    table.must(
        json!({"do": "order", "post": table.post("sand").id, "option": "yes", "real_dice": true}),
    );
    table
}

fn enter_both(table: &mut Table, total: i32, then: i32) -> Result<Reply, Error> {
    table.attempt(json!({"do": "roll", "prompt": table.now().roll.unwrap().prompt, "total": total, "then": then}))
}

#[test]
fn sand_and_its_armour_die_are_one_input_with_the_result_of_two() {
    let mut at_once = at_a_sand_check();
    let mut in_turn = at_a_sand_check();
    let roll = at_once.now().roll.unwrap();
    let before = at_once.fingerprint();
    // Zoë has Gunner 1.
    assert_eq!(
        (
            roll.then.as_ref().map(|then| then.to_words()).as_deref(),
            roll.least_needed()
        ),
        (Some("sand's Armour"), Some(7))
    );
    let told = enter_both(&mut at_once, 9, 4).unwrap().log;
    in_turn.must(json!({"do": "roll", "prompt": roll.prompt, "total": 9}));
    assert_eq!(json!(told), json!(in_turn.enter("sand's Armour", &[4])));
    at_once.assert_undoes_to(&before, "both dice");
}

#[test]
fn both_rolls_can_be_typed_at_once() {
    let typing = |typed: &str| {
        let mut table = at_a_sand_check();
        let prompt = table.now().roll.unwrap().prompt;
        let reply = table.attempt(json!({"do": "roll", "prompt": prompt, "typed": typed}));
        reply.map(|reply| {
            (
                reply.log.into_iter().map(|line| line.text).collect(),
                table.now().roll.map(|roll| roll.purpose.to_words()),
            )
        })
    };
    let tapped = enter_both(&mut at_a_sand_check(), 9, 3).unwrap().log;
    let tapped: Vec<_> = tapped.into_iter().map(|line| line.text).collect();
    for typed in ["5 4 3", "5,4,3", "543", "9 3"] {
        let (told, _): (Vec<_>, _) = typing(typed).unwrap();
        assert_eq!(told, tapped, "{typed}");
    }
    let (_, next) = typing("5 4").unwrap();
    assert_eq!(next.as_deref(), Some("sand's Armour"));
    for typed in ["5 4 7", "5 4 3 2", "13", "13 2"] {
        assert!(typing(typed).is_err(), "{typed}");
    }
}

#[test]
fn the_second_die_is_dropped_when_the_check_fails() {
    let mut with = at_a_sand_check();
    let mut without = at_a_sand_check();
    let told = enter_both(&mut with, 6, 4).unwrap().log;
    let prompt = without.now().roll.unwrap().prompt;
    assert_eq!(
        json!(told),
        json!(without.must(json!({"do": "roll", "prompt": prompt, "total": 6})))
    );
}

#[test]
fn a_second_die_that_cannot_be_is_refused_and_costs_nothing() {
    let mut table = at_a_sand_check();
    let before = table.fingerprint();
    assert!(
        enter_both(&mut table, 9, 7)
            .unwrap_err()
            .to_string()
            .contains('7')
    );
    assert_same(&table.fingerprint(), &before, "a die of 7");
    table.enter("sand", &[4, 5]);
    assert!(
        enter_both(&mut table, 3, 3)
            .unwrap_err()
            .to_string()
            .contains("no die follows")
    );
}

/// Tam has hit Gannet with real dice, and is asked where the critical falls.
fn at_a_critical_location() -> (Table, i32) {
    let mut table = table_in(
        Campaign::in_memory().unwrap(),
        &Scenario::example("ambush").unwrap(),
        1,
    );
    table.ruling("move", json!({"ship": "Gannet", "range": "medium"}));
    table.ruling(
        "set",
        json!({"ship": "Gannet", "key": "tactic", "value": "stand"}),
    );
    table.pass_until("turret-1");
    let post = table.post("turret-1");
    let fire = post
        .options
        .iter()
        .find(|option| option.barred.is_none() && option.text.contains("Gannet"))
        .unwrap();
    table.must(json!({"do": "order", "post": post.id, "option": fire.key, "real_dice": true}));
    while table.now().roll.is_none() {
        table.must(plain_answer(&table.now(), "pass"));
    }
    table.enter("attack", &[6, 6]);
    table.enter("damage", &[2]);
    assert_eq!(table.now().roll.unwrap().purpose, "critical location");
    let hull = gannets_hull(&table);
    (table, hull)
}

fn gannets_hull(table: &Table) -> i32 {
    table.now().ships[1].card.as_ref().unwrap().gauges[0].value
}

#[test]
fn a_ruling_about_something_else_leaves_a_half_done_action_as_it_was() {
    let (mut table, hull) = at_a_critical_location();
    let before = table.fingerprint();
    let told = table.ruling(
        "modifier",
        json!({"ship": "Dart 1", "value": -2, "label": "glare"}),
    );
    assert_eq!(
        told.iter()
            .map(|line| line.event.as_str())
            .collect::<Vec<_>>(),
        ["ruling"]
    );
    assert_eq!(
        (
            table.now().roll.unwrap().purpose.to_words().as_str(),
            gannets_hull(&table)
        ),
        ("critical location", hull)
    );
    table.assert_undoes_to(&before, "the ruling");
}

#[test]
fn a_ruling_that_bears_on_a_half_done_action_plays_it_again_with_the_same_dice() {
    let (mut table, hull) = at_a_critical_location();
    let told = table.ruling(
        "modifier",
        json!({"ship": "Marigold", "value": 2, "label": "a daring shot"}),
    );
    assert!(told.iter().any(|line| line.event == "restart"));
    // The Effect is added to the damage (T-DMG-1).
    assert_eq!(
        (
            table.now().roll.unwrap().purpose.to_words().as_str(),
            gannets_hull(&table)
        ),
        ("critical location", hull - 2)
    );
}

#[test]
fn a_ruling_with_real_dice_of_its_own_does_not_take_the_interrupted_ones() {
    let (mut table, hull) = at_a_critical_location();
    table.must(json!({"do": "dice", "ship": "Marigold", "real": true}));
    table.ruling("check", json!({"ship": "Marigold", "person": "Tam"}));
    table.enter("check", &[1, 1]);
    assert_eq!(
        (
            table.now().roll.unwrap().purpose.to_words().as_str(),
            gannets_hull(&table)
        ),
        ("critical location", hull)
    );
}

#[test]
fn an_action_that_the_end_cuts_off_is_declared_void() {
    let (mut table, hull) = at_a_critical_location();
    assert!(
        table
            .ruling("end", json!({}))
            .iter()
            .any(|line| line.text.contains("does not count"))
    );
    assert!(gannets_hull(&table) > hull);
}

#[test]
fn a_ruling_that_changes_one_roll_asks_again_for_that_one_alone() {
    let (mut table, hull) = at_a_critical_location();
    table.ruling(
        "set",
        json!({"ship": "Marigold", "key": "mounts", "value": [{"mount": 1, "weapons": ["damaged", "damaged"]}]}),
    );
    // The Bane makes the attack three dice (T-CRIT-12).
    table.enter("attack", &[6, 6, 6]);
    assert_eq!(
        (
            table.now().roll.unwrap().purpose.to_words().as_str(),
            gannets_hull(&table)
        ),
        ("critical location", hull)
    );
}

#[test]
fn a_fresh_roll_of_a_ruling_leaves_the_interrupted_actions_dice_alone() {
    let (mut table, _) = at_a_critical_location();
    table.must(json!({"do": "undo"}));
    table.must(json!({"do": "roll", "prompt": table.now().roll.unwrap().prompt}));
    let hull = gannets_hull(&table);
    table.ruling("check", json!({"ship": "Gannet", "person": "Pilot"}));
    for _ in 0..5 {
        table.must(json!({"do": "reroll"}));
        assert_eq!(gannets_hull(&table), hull);
    }
}

#[test]
fn a_fresh_roll_repeats_one_players_input_and_not_anothers() {
    let (mut table, _) = at_a_critical_location();
    table.enter("critical location", &[1, 1]);
    table.must(json!({"do": "table", "pace": "auto"}));
    table.pass_until("helm");
    table.ruling("initiative", json!({"ship": "Marigold", "value": 30}));
    let round = table.now().round;
    while table.now().round == round
        || table.now().turn.is_none()
        || table.now().step != "Attack Step"
    {
        let now = table.now();
        table.must(plain_answer(&now, "auto"));
    }
    let tam = Viewer::Seats(vec![("Marigold".into(), "Tam".into())]);
    assert!(table.post("turret-2").last.is_some());
    assert_eq!(
        table
            .submit(
                &tam,
                &Command::Same {
                    ship: None,
                    step: None
                }
            )
            .unwrap()
            .done,
        "1 order repeated"
    );
    assert_eq!(
        table.attempt(json!({"do": "reroll"})).unwrap().done,
        "1 order repeated"
    );
}

#[test]
fn what_is_typed_is_a_total_or_faces_and_never_a_guess() {
    let typed = |typed: &str| {
        let mut table = at_a_sand_check();
        let reply = table.attempt(
            json!({"do": "roll", "prompt": table.now().roll.unwrap().prompt, "typed": typed}),
        );
        reply.map_or_else(|error| error.to_string(), |reply| reply.done.to_words())
    };
    for (text, result) in [
        ("11", 11),
        ("12", 12),
        ("3 5", 8),
        ("35", 8),
        ("3,5", 8),
        ("1.1", 2),
    ] {
        assert_eq!(typed(text), format!("sand: rolled {result}"));
    }
    assert!(typed("13").contains("the total is 2 to 12"));
    assert!(typed("abc").contains("\"abc\" is no number"));
}

#[test]
fn real_dice_chosen_before_the_first_input_reach_the_opening_rolls() {
    let mut table = table_in(
        Campaign::in_memory().unwrap(),
        &Scenario::example("raid").unwrap(),
        1,
    );
    table.must(json!({"do": "dice", "ship": "Rusty Lady", "real": true}));
    assert!(table.now().can_reroll);
    table.must(json!({"do": "reroll"}));
    let mut asked = Vec::new();
    while let Some(roll) = table.now().roll {
        asked.push(roll.purpose.to_words());
        table.must(
            json!({"do": "roll", "prompt": roll.prompt, "faces": vec![5; roll.dice.count.into()]}),
        );
    }
    assert!(
        asked.iter().any(|purpose| purpose == "initiative"),
        "{asked:?}"
    );
    let log = table.story(&Viewer::Referee).lines;
    let events: Vec<_> = log.iter().take(3).map(|line| line.event.as_str()).collect();
    assert_eq!(events, ["title", "seed", "ruling"]);
    assert_eq!(log.iter().filter(|line| line.text == "Round 1").count(), 1);
}

#[test]
fn a_salvo_is_rolled_by_whoever_launched_it_with_real_dice() {
    for by_order in [false, true] {
        let mut table = table_in(
            Campaign::in_memory().unwrap(),
            &Scenario::example("ambush").unwrap(),
            1,
        );
        table.must(json!({"do": "dice", "ship": "Marigold", "person": "Zoë", "real": !by_order}));
        table.ruling(
            "set",
            json!({"ship": "Dart 1", "key": "tactic", "value": "stand"}),
        );
        while table.now().roll.is_some()
            || table.now().posts.iter().all(|post| post.key != "turret-2")
        {
            table.must(plain_answer(&table.now(), "pass"));
        }
        let post = table.post("turret-2");
        let launch = post
            .options
            .iter()
            .find(|option| option.key.ends_with("dart-1") && option.barred.is_none())
            .unwrap();
        table.must(
            json!({"do": "order", "post": post.id, "option": launch.key, "real_dice": by_order}),
        );
        while table
            .now()
            .roll
            .is_none_or(|roll| !roll.purpose.contains("attack"))
        {
            assert!(table.now().round < 4, "nobody was asked");
            table.must(plain_answer(&table.now(), "pass"));
        }
        assert_eq!(table.now().roll.unwrap().roller, "Zoë");
    }
}

#[test]
fn nobody_is_asked_for_a_die_that_does_not_exist() {
    for location in ["weapon", "crew"] {
        let mut table = table_in(
            Campaign::in_memory().unwrap(),
            &Scenario::example("ambush").unwrap(),
            1,
        );
        table.pass_until("helm");
        table.must(json!({"do": "dice", "ship": "Gannet", "real": true}));
        table.ruling("critical", json!({"ship": "Gannet", "location": location}));
        while let Some(roll) = table.now().roll {
            assert_eq!(roll.dice.sides, 6);
            table.must(json!({"do": "roll", "prompt": roll.prompt}));
        }
        assert!(
            !table.now().ships[1]
                .card
                .as_ref()
                .unwrap()
                .troubles
                .is_empty()
        );
    }
}

#[test]
fn whoever_rolls_for_a_critical_is_told_what_each_die_decides() {
    let mut table = table_in(
        Campaign::in_memory().unwrap(),
        &Scenario::example("ambush").unwrap(),
        1,
    );
    let asked = |table: &Table| {
        let roll = table.now().roll.unwrap();
        (roll.asked_for.to_words(), roll.follows_a_line)
    };
    table.must(json!({"do": "dice", "ship": "Marigold", "real": true}));
    table.ruling(
        "set",
        json!({"ship": "Marigold", "key": "cargo", "value": 0}),
    );
    table.ruling("critical", json!({"ship": "Marigold", "severity": 2}));
    assert_eq!(asked(&table).0, "critical location");
    table.enter("critical location", &[4, 5]);
    assert_eq!(
        asked(&table).0,
        "another location, as the ship has no such part"
    );
    // Programs know a roll by its name, whatever people are asked.
    table.enter("critical location", &[5, 6]);
    assert_eq!(
        asked(&table),
        ("hours until life support fails".into(), true)
    );
    table.enter("critical effect", &[3]);
}
