//! Demands, offers, a captain's decisions and playing on (E-MOR-8, E-QTR-1, E-QTR-4, E-QTR-5).

use super::*;
use crate::engine::Fate;

/// A corvette has caught an unarmed trader. The players have the one that is named.
fn stop(players: &str) -> Table {
    let text = r#"rules = "traveller"
range = "long"
safe_jump_round = 25
[[ship]]
name = "Cutter"
side = "Customs"
class = "patrol-corvette"
tactic = "board"
[[ship]]
name = "Mule"
side = "Smugglers"
class = "free-trader"
tactic = "flee"
"#;
    let mut scenario = Scenario::parse(text).unwrap();
    scenario.set(&format!("{players}.players"), "true").unwrap();
    table_in(Campaign::in_memory().unwrap(), &scenario, 1)
}

fn at_the_decision() -> Table {
    let mut table = stop("Cutter");
    while table.now().decisions.is_empty() {
        table.must(plain_answer(&table.now(), "pass"));
    }
    table
}

fn play_to_round(table: &mut Table, round: u16) {
    while table.now().round < round {
        table.must(plain_answer(&table.now(), "pass"));
    }
}

#[test]
fn e_mor_8_a_decision_is_shown_to_the_referee_alone_and_overruled_in_one_input() {
    let mut table = at_the_decision();
    let now = table.now();
    assert!(now.decisions[0].ship == "Mule" && now.intentions.contains(&now.decisions[0].text));
    assert!(
        table
            .situation(&Viewer::Display, None)
            .unwrap()
            .decisions
            .is_empty()
    );
    let before = table.fingerprint();
    let lines = table.ruling("fight-on", json!({"ship": "Mule"}));
    assert!(lines[0].secret && table.now().decisions.is_empty());
    table.assert_undoes_to(&before, "fight-on");
    play_to_round(&mut table, now.round + 1);
    assert_eq!(table.now().ships[1].fate, Fate::Fighting);

    table.pass_until("helm");
    table.ruling("morale", json!({"ship": "Mule", "morale": "timid"}));
    assert_eq!(table.now().decisions.len(), 1);
}

#[test]
fn e_mor_8_a_decision_that_comes_after_the_go_ahead_waits_for_another() {
    let mut table = stop("Cutter");
    table.ruling("morale", json!({"ship": "Mule", "morale": "fanatic"}));
    table.pass_until("helm");
    table.ruling("initiative", json!({"ship": "Cutter", "value": 30}));
    table.must(json!({"do": "table", "pace": "every"}));
    let next = json!({"do": "next", "step": table.now().step_id});
    table.must(next.clone());
    table.ruling("morale", json!({"ship": "Mule", "morale": "timid"}));
    table.give("helm", "hold");
    assert!(table.now().held && table.now().decisions.len() == 1);
    assert!(table.attempt(next).is_err());
}

#[test]
fn e_qtr_4_players_accept_or_refuse_an_offer() {
    for (answer, fate) in [("accept", Fate::Surrendered), ("refuse", Fate::Fighting)] {
        let mut table = at_the_decision();
        table.pass_until("hail");
        table.give("hail", answer);
        assert_eq!(table.now().ships[1].fate, fate);
    }
}

#[test]
fn e_qtr_4_players_demand_and_offer() {
    for (players, call) in [("Cutter", "demand-mule"), ("Mule", "offer-cutter")] {
        let mut table = stop(players);
        table.pass_until("helm");
        table.ruling("initiative", json!({"ship": players, "value": 30}));
        table.give("colours", call);
        while table.now().outcome.is_none() {
            table.must(plain_answer(&table.now(), "pass"));
        }
        assert_eq!(
            (table.now().round, table.now().ships[1].fate),
            (1, Fate::Surrendered)
        );
    }
}

#[test]
fn t_round_4_a_surrender_goes_before_the_orders_that_were_given_earlier() {
    for call in ["offer-gannet", "surrender"] {
        let ambush = Scenario::example("ambush").unwrap();
        let mut table = table_in(Campaign::in_memory().unwrap(), &ambush, 1);
        table.must(json!({"do": "table", "pace": "every"}));
        table.pass_until("helm");
        table.ruling("initiative", json!({"ship": "Marigold", "value": -10}));
        while table.now().step != "Attack Step" {
            table.must(plain_answer(&table.now(), "pass"));
        }
        let posts = table.now().posts;
        let (post, attack) = posts
            .iter()
            .filter(|post| post.required)
            .flat_map(|post| post.options.iter().map(move |option| (post, option)))
            .find(|(_, option)| option.key.starts_with("launch"))
            .unwrap();
        table.must(json!({"do": "order", "post": post.id, "option": attack.key}));
        table.give("colours", call);
        while table.now().outcome.is_none() && table.now().step == "Attack Step" {
            table.must(plain_answer(&table.now(), "pass"));
        }
        assert_eq!(table.now().ships[0].fate, Fate::Surrendered, "{call}");
    }
}

#[test]
fn e_qtr_1_everyone_is_shown_who_gives_no_quarter() {
    let mut table = stop("Mule");
    table.pass_until("helm");
    table.ruling("quarter", json!({"ship": "Cutter", "quarter": "none"}));
    table.must(json!({"do": "table", "conceal": true}));
    assert_eq!(
        table.situation(&Viewer::Display, None).unwrap().ships[0].remarks(),
        ["gives no quarter"]
    );
    assert!(
        table
            .attempt(
                json!({"do": "order", "post": table.post("colours").id, "option": "offer-cutter"})
            )
            .is_err()
    );
}

#[test]
fn e_qtr_5_a_ship_that_has_struck_is_put_back_and_the_round_count_goes_on() {
    for (verb, keys) in [
        ("fight-on", json!({"ship": "Mule"})),
        ("fate", json!({"ship": "Mule", "fate": "fighting"})),
    ] {
        let mut table = at_the_decision();
        table.pass_until("hail");
        table.give("hail", "accept");
        let ended = table.now();
        assert!(ended.outcome.is_some() && !table.is_under_way());
        let before = table.fingerprint();
        table.ruling(verb, keys);
        table.assert_undoes_to(&before, verb);
        assert!(table.is_under_way() && table.now().round == ended.round);
        play_to_round(&mut table, ended.round + 1);
        assert_eq!(table.now().ships[1].fate, Fate::Fighting);
    }
}

#[test]
fn e_qtr_5_play_goes_on_past_any_ending_a_round_at_a_time() {
    for (example, enemy) in [("raid", "Plodder"), ("stalk", "Nightjar")] {
        for ending in [
            ("fate", json!({"ship": enemy, "fate": "escaped"})),
            ("end", json!({})),
            ("setting", json!({"key": "round_limit", "value": 1})),
        ] {
            let mut table = table_in(
                Campaign::in_memory().unwrap(),
                &Scenario::example(example).unwrap(),
                1,
            );
            assert!(
                table
                    .attempt(json!({"do": "ruling", "verb": "play-on"}))
                    .is_err()
            );
            play_to_round(&mut table, 1);
            table.ruling(ending.0, ending.1);
            while table.now().outcome.is_none() {
                table.must(plain_answer(&table.now(), "pass"));
            }
            let before = table.fingerprint();
            table.ruling("play-on", json!({}));
            table.assert_undoes_to(&before, ending.0);
            play_to_round(&mut table, 3);
            assert!(
                table.now().outcome.is_none() && table.now().round == 3,
                "{example} {}",
                ending.0
            );
            table.ruling("end", json!({}));
            assert!(table.now().outcome.is_some());
        }
    }
}
