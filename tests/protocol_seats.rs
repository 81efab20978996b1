//! Whose each question is, as `docs/protocol.md` tells a bot that speaks for seats.
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

mod support;

use serde_json::{Value as Json, json};
use support::table::Bot;
use support::{Folder, assert_has};

fn each(list: &Json) -> impl Iterator<Item = &Json> {
    list.as_array().unwrap().iter()
}

fn seats_held_by_people(now: &Json) -> Vec<Json> {
    each(&now["ships"])
        .filter(|ship| ship["by_people"] == true)
        .flat_map(|ship| {
            each(&ship["crew"]).map(|one| json!({"ship": ship["name"], "person": one["name"]}))
        })
        .collect()
}

#[test]
fn the_seats_of_by_people_are_asked_everything_where_no_ship_is_the_players() {
    let home = Folder::new();
    for example in ["duel", "broadside"] {
        let mut table = Bot::start(&home, &format!("{example} --seed 1"));
        assert!(each(&table.now["ships"]).all(|ship| ship["players"] == false));
        let seats = seats_held_by_people(&table.now);
        let mut answered = 0;
        while table.now["round"] != 2 {
            table.must(json!({"do": "status", "as": seats}));
            let mut line = table.plain_answer("auto");
            if line["do"] != "next" {
                line["as"] = json!(seats);
                answered += 1;
            }
            table.must(line);
        }
        assert!(answered > 0, "{example}");
    }
}

#[test]
fn a_post_without_a_person_is_anyones_aboard_and_the_first_answer_counts() {
    let home = Folder::new();
    let mut table = Bot::start(&home, "convoy --seed 15");
    table.play_until("auto", |now| now["posts"][0]["key"] == "software");
    let post = table.now["posts"][0].clone();
    assert_eq!(post["person"], Json::Null);
    let seats = seats_held_by_people(&table.now);
    let order =
        |seat: &Json| json!({"do": "order", "post": post["id"], "option": "auto", "as": [seat]});

    let nobody = table.ask(order(&json!({"ship": post["ship"], "person": null})));
    assert_eq!(nobody["cause"], "malformed");
    assert_has(nobody["error"].as_str().unwrap(), &["a person's"]);

    table.must(order(&seats[2]));
    assert_eq!(table.ask(order(&seats[0]))["cause"], "stale");
}

#[test]
fn a_late_or_repeated_line_is_stale_whether_its_orders_wait_or_have_been_carried_out() {
    let home = Folder::new();
    // In `raid` it is the players' turn at once; in `ambush` their orders wait for the go-ahead.
    for example in ["raid", "ambush"] {
        let mut table = Bot::start(&home, &format!("{example} --seed 1"));
        assert_eq!(table.ask(json!({"do": "same"}))["cause"], "illegal");
        table.play_until("auto", |now| {
            now["round"] == 2 && each(&now["posts"]).all(|post| post["reaction"] == false)
        });
        let same = json!({"do": "same", "step": table.now["step_id"]});
        let withdraw = json!({"do": "withdraw", "post": table.now["posts"][0]["id"]});
        table.must(same.clone());
        assert_eq!(table.ask(&same)["cause"], "stale", "{example}");
        assert_eq!(table.ask(&withdraw)["ok"], example == "ambush");
        assert_eq!(table.ask(&withdraw)["cause"], "stale", "{example}");

        table.must(json!({"do": "ruling", "verb": "end"}));
        for line in [same, withdraw, json!({"do": "skip"}), json!({"do": "next"})] {
            assert_eq!(table.ask(&line)["cause"], "stale", "{example}: {line}");
        }
    }
}
