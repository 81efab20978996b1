//! What stations are drawn from: the order that is chosen beforehand, forecasts, schematics and a player's own rolls.

use super::*;
use crate::engine::instrument::{Instrument, Subject};
use crate::engine::schematic::Supply;
use crate::engine::{ShipId, Tone};
use crate::table::instruments::InstrumentView;

fn duel(top: &str, ours: &str, theirs: &str) -> Table {
    let text = format!(
        "rules = 'traveller'\n{top}\n\
         [[ship]]\nname = 'Ours'\nclass = 'far-trader'\nplayers = true\nturrets = [['beam'], ['missile']]\ncrew_skill = 2\n{ours}\n\
         [[ship]]\nname = 'Theirs'\nclass = 'far-trader'\ntactic = 'stand'\nturrets = []\n{theirs}\n"
    );
    table_in(
        Campaign::in_memory().unwrap(),
        &Scenario::parse(&text).unwrap(),
        1,
    )
}

fn seat(person: &str) -> Viewer {
    Viewer::Seats(vec![("Ours".into(), person.into())])
}

fn instrument(table: &Table, viewer: &Viewer, key: &str) -> InstrumentView {
    let posts = table.situation(viewer, None).unwrap().posts;
    let post = posts.iter().find(|post| post.key == key).unwrap();
    table.instruments(viewer, &[post]).remove(0)
}

fn order(post: &PostView, view: &InstrumentView, place: usize) -> Json {
    let choice = &view.choices[place];
    let mut with = choice.with.clone();
    with.extend(
        view.dials
            .clone()
            .into_iter()
            .filter(|_| place == view.chosen),
    );
    json!({"do": "order", "post": post.id, "option": choice.option.key, "with": with})
}

#[test]
fn pressing_the_button_does_what_the_tactic_would_and_every_ready_made_order_is_taken() {
    let (mut compared, mut ready_made) = (0, 0);
    for seed in 0..24 {
        let mut table = table_in(Campaign::in_memory().unwrap(), &random_battle(seed), seed);
        let ship = table.now().ships[0].name.clone();
        table.must(json!({"do": "control", "ship": ship, "tactic": false}));
        for _ in 0..25 {
            let now = table.now();
            let is_asked = |post: &&PostView| post.awaited && post.ordered.is_none();
            let Some(post) = now
                .posts
                .iter()
                .find(is_asked)
                .filter(|_| !now.waits_for_deck())
            else {
                if table.attempt(json!({"do": "next"})).is_err() {
                    break;
                }
                continue;
            };
            let view = table.instruments(&Viewer::Referee, &[post]).remove(0);
            for place in post.options.len()..view.choices.len() {
                table.must(order(post, &view, place));
                table.must(json!({"do": "undo"}));
                ready_made += 1;
            }
            let by_tactic = table.must(json!({"do": "order", "post": post.id, "option": "auto"}));
            table.must(json!({"do": "undo"}));
            let by_button = table.must(order(post, &view, view.chosen));
            if post.key != "hail" {
                assert_eq!(by_button, by_tactic, "seed {seed}, {}", post.id);
                compared += usize::from(!by_tactic.is_empty());
            }
        }
    }
    assert!(
        compared > 100 && ready_made > 20,
        "{compared} and {ready_made}"
    );
}

#[test]
fn every_system_that_an_order_is_about_is_drawn_and_can_be_marked() {
    for seed in 0..24 {
        let mut table = table_in(Campaign::in_memory().unwrap(), &random_battle(seed), seed);
        let dice = &mut Generator::new(seed, 1);
        for _ in 0..30 {
            let now = table.now();
            let posts: Vec<&PostView> = now.posts.iter().take(6).collect();
            for (post, view) in posts
                .iter()
                .zip(table.instruments(&Viewer::Referee, &posts))
            {
                let systems = table
                    .schematic(&Viewer::Referee, &post.ship)
                    .unwrap()
                    .systems;
                for choice in view.choices.iter().filter(|choice| choice.is_legal()) {
                    if let Some(Subject::System(key)) = &choice.listing.subject {
                        assert!(
                            systems.iter().any(|system| system.key == *key),
                            "seed {seed}: {key}"
                        );
                    }
                }
                let parts = table.ruling_controls().unwrap().parts(&post.ship);
                for key in systems.iter().filter_map(|system| system.part.as_ref()) {
                    let is_there = parts.iter().any(|part| part.markings[0].key == *key);
                    assert!(is_there || now.round == 0, "seed {seed}: {key}");
                }
            }
            table.attempt(random_command(&now, dice)).ok();
        }
    }
}

#[test]
fn while_numbers_are_concealed_no_instrument_depends_on_them() {
    let shown = |theirs: &str| {
        let mut table = duel("range = 'short'", "marines = 2", theirs);
        table.must(json!({"do": "table", "conceal": true}));
        let posts = [
            ("Pilot", "helm"),
            ("Gunner 1", "turret-1"),
            ("Marine 1", "action"),
        ];
        posts.map(|(person, key)| {
            table.pass_until(key);
            assert!(table.schematic(&seat(person), "Theirs").is_none());
            assert!(table.crew_orders(&seat(person), "Theirs").is_empty());
            format!("{:?}", instrument(&table, &seat(person), key))
        })
    };
    assert_eq!(
        shown("armour = 0\nhull = 2"),
        shown("armour = 15\nmarines = 9")
    );
}

#[test]
fn while_numbers_are_concealed_a_gunner_is_told_of_unused_fire_control() {
    let is_told = |software: &str, conceal: bool, (person, key): (&str, &str)| {
        let ours = format!("computer = 20\nsoftware = [{software}]");
        let mut table = duel("range = 'medium'", &ours, "");
        table.must(json!({"do": "table", "conceal": conceal}));
        table.pass_until(key);
        let notes = instrument(&table, &seat(person), key).notes;
        notes
            .iter()
            .any(|note| note.to_english().starts_with("Fire Control can help"))
    };
    let (laser, rack) = (("Gunner 1", "turret-1"), ("Gunner 2", "turret-2"));
    assert!(is_told("'fire control/1'", true, laser));
    assert!(!is_told("'fire control/1'", true, rack));
    assert!(!is_told("'fire control/1'", false, laser));
    assert!(!is_told("", true, laser));
}

#[test]
fn while_numbers_are_concealed_a_captain_is_not_led_to_lose_initiative() {
    let chosen = |skills: &str| {
        let text = format!(
            "rules = 'traveller'\n[[ship]]\nname = 'Ours'\nclass = 'far-trader'\nplayers = true\n\
             crew = [{{ name = 'Cy', duty = 'captain', skills = '{skills}' }}]\n\
             [[ship]]\nclass = 'far-trader'\ntactic = 'stand'\nturrets = [['beam']]"
        );
        let scenario = Scenario::parse(&text).unwrap();
        let mut table = table_in(Campaign::in_memory().unwrap(), &scenario, 1);
        table.must(json!({"do": "table", "conceal": true}));
        ["tactics", "action"].map(|key| {
            table.pass_until(key);
            let view = instrument(&table, &seat("Cy"), key);
            view.choices[view.chosen].option.key != "pass"
        })
    };
    assert_eq!(chosen("Tactics-2"), [true, false]);
    assert_eq!(chosen("Tactics-0, Leadership-2"), [false, true]);
}

#[test]
fn a_forecast_names_the_round_in_which_the_band_changes() {
    let mut table = duel("range = 'medium'", "thrust = 2\npower = 200", "");
    let mut foretold = Vec::new();
    for _ in 0..4 {
        table.pass_until("helm");
        let Instrument::Helm(helm) = instrument(&table, &seat("Pilot"), "helm").instrument else {
            panic!("the pilot has no slider");
        };
        let movements: Vec<i32> = helm.courses.iter().map(|course| course.movement).collect();
        assert_eq!(movements, [-2, -1, 0, 1, 2]);
        foretold.push(helm.courses[4].forecasts[0].text.to_english());
        table.give("helm", "close-2");
        table.pass_until("action");
    }
    // Medium takes 5 Thrust, Short 2 and Close 1, and the sixth point carries over (T-MOVE-4).
    assert_eq!(
        foretold,
        [
            "Short in 3 rounds",
            "Short in 2 rounds",
            "Short this round",
            "Adjacent this round"
        ]
    );
}

#[test]
fn a_system_that_is_shut_down_goes_dark_and_a_critical_shows_its_severity() {
    let mut table = duel("range = 'long'", "", "");
    table.ruling(
        "critical",
        json!({"ship": "Ours", "location": "sensors", "severity": 1}),
    );
    table.pass_until("action");
    let view = instrument(&table, &seat("Engineer"), "action");
    let turret = Some(Subject::System("turret-1".into()));
    let place = view
        .choices
        .iter()
        .position(|choice| choice.listing.subject == turret)
        .unwrap();
    let posts = table.situation(&seat("Engineer"), None).unwrap().posts;
    let mut shut_down = order(
        posts.iter().find(|post| post.key == "action").unwrap(),
        &view,
        place,
    );
    shut_down["real_dice"] = true.into();
    table.must(shut_down);
    while table.now().roll.is_none() {
        table.must(plain_answer(&table.now(), "pass"));
    }
    table.enter("offline system", &[6, 6]);
    table.pass_until("helm");
    let systems = table.schematic(&seat("Engineer"), "Ours").unwrap().systems;
    let state = |key: &str| {
        let system = systems.iter().find(|system| system.key == key).unwrap();
        (system.supply, system.damage)
    };
    assert_eq!(
        ["turret-1", "turret-2", "sensors"].map(state),
        [(Supply::Dark, 0), (Supply::Lit, 0), (Supply::Lit, 1)]
    );
}

#[test]
fn a_gunner_is_shown_their_own_kill_and_nobody_else_is() {
    let mut table = duel("range = 'short'", "", "armour = 0\nhull = 2");
    table.pass_until("turret-1");
    table.give("turret-1", "fire-theirs");
    let rolls_of = |person| table.own_rolls(&seat(person), &[(ShipId::new(0), person)]);
    let [own] = &rolls_of("Gunner 1")[..] else {
        panic!("the gunner has rolled once");
    };
    let purposes: Vec<&str> = own
        .line
        .rolls
        .iter()
        .map(|roll| roll.purpose_id.as_str())
        .collect();
    assert_eq!(purposes, ["attack", "damage"]);
    assert_eq!(own.consequences[0].tone, Tone::Fate);
    assert!(rolls_of("Gunner 2").is_empty());
}

#[test]
fn a_gunner_who_is_passed_over_is_told_why_in_every_step() {
    let mut table = duel("range = 'long'", "", "");
    let why = |table: &Table, person: &str| -> Vec<String> {
        let hindrances = table.hindrances(&seat(person), "Ours", person);
        hindrances.iter().map(|why| why.to_words()).collect()
    };
    for step in ["helm", "turret-2", "action"] {
        table.pass_until(step);
        assert_eq!(
            why(&table, "Gunner 1"),
            ["Turret 1 cannot fire: the target is out of the weapon's reach."]
        );
        assert!(why(&table, "Gunner 2").is_empty() && why(&table, "Pilot").is_empty());
    }
    table.ruling("move", json!({"ship": "Theirs", "range": "short"}));
    assert!(why(&table, "Gunner 1").is_empty());

    let table = duel("range = 'short'", "power = 20", "");
    assert_eq!(
        why(&table, "Gunner 1"),
        ["Turret 1 has no Power, so it can neither fire nor react."]
    );
}

#[test]
fn a_ready_order_that_passes_over_the_lasers_says_why() {
    let note_against = |turrets: &str| {
        let text = format!(
            "rules = 'traveller'\nrange = 'medium'\n\
             [[ship]]\nname = 'Ours'\nclass = 'far-trader'\nplayers = true\nturrets = [['missile', 'beam']]\ncrew_skill = 2\n\
             [[ship]]\nname = 'Theirs'\nclass = 'far-trader'\narmour = 8\nturrets = {turrets}\ncrew_skill = 0\n"
        );
        let scenario = Scenario::parse(&text).unwrap();
        let mut table = table_in(Campaign::in_memory().unwrap(), &scenario, 1);
        table.pass_until("helm");
        table.ruling("initiative", json!({"ship": "Ours", "value": 40}));
        table.pass_until("action");
        table.pass_until("turret-1");
        let view = instrument(&table, &Viewer::Referee, "turret-1");
        view.choices[view.chosen].option.note.to_words()
    };
    let why = "keeps the lasers free for point defence";
    let note = note_against("[['missile']]");
    assert!(note.contains(why), "{note}");
    assert!(!note_against("[['beam']]").contains(why));
}

#[test]
fn only_lasers_that_can_fire_are_said_to_give_up_point_defence() {
    let notes_with = |laser: &str| {
        let text = format!(
            "rules = 'traveller'\nrange = 'long'\n\
             [[ship]]\nname = 'Ours'\nclass = 'far-trader'\nplayers = true\nturrets = [['pulse'], ['missile', '{laser}']]\ncrew_skill = 1\n\
             [[ship]]\nname = 'Theirs'\nclass = 'far-trader'\ntactic = 'stand'\nturrets = [['missile']]\ncrew_skill = 1\n"
        );
        let scenario = Scenario::parse(&text).unwrap();
        let mut table = table_in(Campaign::in_memory().unwrap(), &scenario, 1);
        table.pass_until("helm");
        table.ruling("initiative", json!({"ship": "Ours", "value": 40}));
        for key in ["turret-2", "action", "helm", "turret-2"] {
            table.pass_until(key);
        }
        table.post("turret-2").notes[0].to_words()
    };
    assert!(notes_with("pulse").contains("gives up point defence"));
    assert!(notes_with("beam").contains("still use its lasers"));
}
