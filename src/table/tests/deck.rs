//! A boarding on a deck plan (E-DECK-1 to E-DECK-3), in both games.

use super::*;
use crate::engine::Fate;
use crate::engine::deck::Place;
use crate::store::Access;
use crate::table::{DeckFightView, DeckPersonView};

const TRAVELLER: &str = r#"rules = "traveller"
range = "adjacent"
[[ship]]
name = "Ours"
side = "Traders"
class = "free-trader"
players = true
[[ship]]
name = "Theirs"
side = "Pirates"
class = "patrol-corvette"
tactic = "board"
morale = "fanatic"
turrets = []
"#;
const SPACEPIRATES: &str = r#"rules = "spacepirates"
[[ship]]
name = "Ours"
side = "Traders"
class = "freighter"
players = true
shields = 0
at = [0, 0]
[[ship]]
name = "Theirs"
side = "Pirates"
class = "corsair"
tactic = "board"
morale = "fanatic"
at = [1, 0]
"#;
const BOTH: [&str; 2] = [TRAVELLER, SPACEPIRATES];

fn asked_in(campaign: Campaign, text: &str) -> Table {
    let mut table = table_in(campaign, &Scenario::parse(text).unwrap(), 1);
    while table.now().deck.is_none() {
        table.must(plain_answer(&table.now(), "pass"));
    }
    table
}

fn asked(text: &str) -> Table {
    asked_in(Campaign::in_memory().unwrap(), text)
}

fn paused(text: &str) -> Table {
    let mut table = asked(text);
    table.ruling("deck", json!({"choice": "play"}));
    table
}

fn fight(table: &Table) -> DeckFightView {
    table.now().deck.unwrap().fights.remove(0)
}

fn engaged(people: &[DeckPersonView]) -> Vec<String> {
    people
        .iter()
        .filter(|person| person.place == Place::InTheFight)
        .map(|person| person.member.name.clone())
        .collect()
}

fn refusal(table: &mut Table, verb: &str, keys: Json) -> String {
    table
        .attempt(json!({"do": "ruling", "verb": verb, "keys": keys}))
        .unwrap_err()
        .to_string()
}

/// The released manual's three steps.
fn finish(table: &mut Table) {
    for _ in 0..2000 {
        let now = table.now();
        if now.outcome.is_some() {
            return;
        }
        let post = now
            .posts
            .iter()
            .find(|post| post.required && post.ordered.is_none());
        let option =
            post.and_then(|post| post.options.iter().find(|option| option.barred.is_none()));
        table.must(plain_answer(&now, option.map_or("", |option| &option.key)));
    }
    panic!("the battle never ended");
}

#[test]
fn e_deck_1_the_referee_alone_is_asked_and_next_rolls_it_out() {
    for text in BOTH {
        let mut table = asked(text);
        assert!(table.now().deck.unwrap().question.is_some());
        let shown = table.situation(&Viewer::Display, None).unwrap();
        assert!(shown.deck.is_none() && shown.waiting_for == ["the referee"]);
        let before = table.fingerprint();
        let next = json!({"do": "next", "step": table.now().step_id});
        table.must(next.clone());
        assert!(table.now().deck.is_none() && table.attempt(next).is_err());
        table.assert_undoes_to(&before, "rolled out");
        finish(&mut table);
    }
}

#[test]
fn e_deck_1_nobody_is_asked_about_ships_that_tactics_hold() {
    for text in BOTH {
        let mut table = table_in(
            Campaign::in_memory().unwrap(),
            &Scenario::parse(text).unwrap(),
            1,
        );
        table.must(json!({"do": "control", "ship": "Ours", "tactic": true}));
        table.must(json!({"do": "table", "pace": "auto"}));
        assert!(table.now().outcome.is_some());
    }
}

#[test]
fn e_deck_2_the_pause_shows_everyone_who_is_where_and_outlasts_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    for (number, text) in BOTH.into_iter().enumerate() {
        let path = folder.path().join(number.to_string());
        let mut table = asked_in(Campaign::open(&path, Access::Create).unwrap(), text);
        let before = table.fingerprint();
        table.ruling("deck", json!({"choice": "play"}));
        table.assert_undoes_to(&before, "played");
        assert!(table.now().waits_for_deck() && !engaged(&fight(&table).boarders).is_empty());

        let before = table.fingerprint();
        table.ruling("send", json!({"ship": "Ours", "person": "Pilot"}));
        table.assert_undoes_to(&before, "sent");
        assert!(
            refusal(
                &mut table,
                "send",
                json!({"ship": "Ours", "person": "Pilot"})
            )
            .contains("not at a station")
        );
        table.must(json!({"do": "table", "conceal": true}));
        let shown = table
            .situation(&Viewer::Display, None)
            .unwrap()
            .deck
            .unwrap()
            .fights
            .remove(0);
        assert!(engaged(&shown.defenders).contains(&"Pilot".into()));
        assert!(
            shown
                .boarders
                .iter()
                .all(|person| person.place == Place::InTheFight && person.member.skills.is_empty())
        );

        let before = json!(table.now());
        drop(table);
        let table =
            Table::new(Campaign::open(&path, Access::Write).unwrap(), &TestPlatform).unwrap();
        assert_same(&json!(table.now()), &before, "restart");
    }
}

#[test]
fn e_deck_2_rounds_that_go_on_never_run_away_and_those_sent_hold_no_station() {
    for text in BOTH {
        let mut table = paused(text);
        table.must(json!({"do": "table", "pace": "auto"}));
        table.ruling("send", json!({"ship": "Ours"}));
        let round = table.now().round;
        table.ruling("deck", json!({"choice": "go-on"}));
        for _ in 0..4 {
            let now = table.now();
            assert!(now.posts.iter().all(|post| post.person.is_none()));
            table.must(plain_answer(&now, "pass"));
        }
        assert!(
            (round + 1..=round + 6).contains(&table.now().round) && table.now().outcome.is_none()
        );
        table.ruling("deck", json!({"choice": "wait"}));
        assert!(table.now().waits_for_deck());
        table.ruling("recall", json!({"ship": "Ours", "person": "Pilot"}));
        assert!(!engaged(&fight(&table).defenders).contains(&"Pilot".into()));
    }
}

#[test]
fn e_deck_3_each_result_ends_the_fight_with_its_casualties_and_can_be_undone() {
    for text in BOTH {
        let mut table = paused(text);
        let boarder = engaged(&fight(&table).boarders).remove(0);
        let victim = fight(&table).defenders.pop().unwrap().member.name;
        let before = table.fingerprint();
        for result in ["taken", "repelled", "withdrawn", "party-captured"] {
            let keys = json!({"result": result, "wounded": format!("ours.pilot, Theirs.{boarder}"), "dead": [format!("Ours.{victim}")]});
            let lines = table.ruling("deck-result", keys);
            assert!(
                lines[1].text.contains("Wounded: Pilot (Ours) and")
                    && lines[2].text.contains(&format!("Dead: {victim} (Ours)."))
            );
            let now = table.now();
            assert!(now.deck.is_none_or(|deck| deck.fights.is_empty()));
            assert_eq!(now.ships[0].fate == Fate::Captured, result == "taken");
            let dead = now.ships[0]
                .crew
                .iter()
                .find(|seat| seat.member.name == victim)
                .unwrap();
            assert!(dead.member.condition.contains("dead"));
            table.assert_undoes_to(&before, result);
            table.must(json!({"do": "undo"}));
        }
    }
}

#[test]
fn a_result_that_cannot_be_is_refused_with_its_cause() {
    let mut table = paused(TRAVELLER);
    for (keys, cause) in [
        (json!({"dead": "Pilot"}), "put the ship first"),
        (json!({"dead": "Theirs.Pilot"}), "is not aboard Ours"),
        (json!({"dead": "Nobody"}), "Nobody"),
        (json!({"dead": [3]}), "takes people's names"),
        (
            json!({"dead": "Ours.Pilot", "prisoners": "Ours.Pilot"}),
            "cannot be dead and",
        ),
        (json!({"boarded": "Theirs"}), "no such fight"),
    ] {
        let mut keys = keys;
        keys["result"] = json!("taken");
        let why = refusal(&mut table, "deck-result", keys);
        assert!(why.contains(cause), "{why}");
    }
    assert!(refusal(&mut table, "deck", json!({"choice": "play"})).contains("no party"));
    assert!(refusal(&mut table, "recall", json!({"ship": "Theirs"})).contains("no boarder"));
}

#[test]
fn the_released_loop_finishes_a_battle_that_was_left_at_the_deck_plan_or_handed_back_to_the_dice() {
    for text in BOTH {
        finish(&mut paused(text));
        let mut table = paused(text);
        table.ruling("deck", json!({"choice": "roll"}));
        assert!(table.now().deck.is_none());
        finish(&mut table);
    }
}

#[test]
fn the_released_loop_finishes_battles_with_stealth_hails_and_boarding() {
    for (seed, example) in (0..6).zip(["stalk", "customs", "raid"].into_iter().cycle()) {
        finish(&mut table_in(
            Campaign::in_memory().unwrap(),
            &Scenario::example(example).unwrap(),
            seed,
        ));
    }
}

#[test]
fn any_input_during_a_fight_on_deck_can_be_undone() {
    for seed in 0..4 {
        let mut table = paused(BOTH[seed as usize % 2]);
        let dice = &mut Generator::new(seed, 5);
        for input in 0..50 {
            let now = table.now();
            let ship = &pick(dice, &now.ships).name;
            let rulings = [
                (
                    "deck",
                    json!({"choice": pick(dice, &["play", "play", "wait", "go-on", "go-on", "roll"])}),
                ),
                (
                    *pick(dice, &["send", "recall", "fight-on"]),
                    json!({"ship": ship}),
                ),
                (
                    "deck-result",
                    json!({"result": pick(dice, &["taken", "repelled", "party-captured"]), "prisoners": "Ours.Pilot"}),
                ),
                ("play-on", json!({})),
            ];
            let (verb, keys) = pick(dice, &rulings);
            let command = if dice.below(3) == 0 {
                json!({"do": "ruling", "verb": verb, "keys": keys})
            } else {
                random_command(&now, dice)
            };
            let before = table.fingerprint();
            let is_setting = serde_json::from_value::<Command>(command.clone())
                .unwrap()
                .is_setting();
            if table.attempt(command.clone()).is_ok() && !is_setting {
                table.assert_undoes_to(&before, &format!("seed {seed}, input {input}, {command}"));
            }
        }
    }
}
