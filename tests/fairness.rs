//! `sim`, `odds` and `balance`, through the real binary.
#![allow(clippy::unwrap_used, clippy::panic)]

mod support;

use serde_json::Value as Json;
use support::{Folder, assert_has};

fn json(line: &str) -> Json {
    Folder::new().json(&format!("{line} --json"))
}

fn number(json: &Json) -> f64 {
    json.as_f64().unwrap()
}

#[test]
fn any_number_of_threads_prints_the_same_bytes() {
    for scenario in ["ambush", "raid"] {
        let on = |threads| {
            Folder::new()
                .run(&format!(
                    "sim {scenario} --runs 150 --seed 4 --threads {threads} --json"
                ))
                .ok()
        };
        assert_eq!(on(1), on(3));
    }
}

#[test]
fn the_prey_both_escapes_and_is_captured() {
    for (scenario, prey) in [("ambush", 0), ("raid", 1)] {
        let fates = &json(&format!("sim {scenario} --runs 400 --seed 1"))["ships"][prey]["fates"];
        assert!(
            number(&fates["escaped"]) > 0.0 && number(&fates["captured"]) > 0.0,
            "{fates}"
        );
    }
}

#[test]
fn run_replays_the_battles_that_sim_counted() {
    for scenario in ["ambush", "raid"] {
        let report = json(&format!("sim {scenario} --runs 12 --seed 7"));
        let rounds = |run| {
            let story = json(&format!("run {scenario} --seed 7 --run {run}"));
            number(&story["log"].as_array().unwrap().last().unwrap()["round"])
        };
        assert!(
            ((0..12).map(rounds).sum::<f64>() / 12.0 - number(&report["rounds"]["mean"])).abs()
                < 1e-9
        );
    }
}

#[test]
fn the_best_run_is_won_and_the_worst_is_lost() {
    let named = &json("sim duel --runs 100 --seed 2")["named_runs"];
    let ending = |which: &str| {
        json(&format!("run duel --seed 2 --run {}", named[which]))["log"]
            .as_array()
            .unwrap()
            .last()
            .unwrap()["text"]
            .to_string()
    };
    assert_has(&ending("best"), &["Blue: wrecked"]);
    assert_has(&ending("worst"), &["Blue: still flying"]);
}

#[test]
fn a_sweep_has_a_column_for_each_value_on_common_seeds() {
    let csv = Folder::new()
        .run("sim duel --runs 200 --seed 3 --sweep Red.armour=0..8:4 --csv")
        .ok();
    let wins = csv.lines().filter(|line| line.contains(",Red,,wins,"));
    let wins: Vec<f64> = wins
        .map(|line| line.split(',').nth(5).unwrap().parse().unwrap())
        .collect();
    assert!(
        wins.len() == 3 && wins[0] < wins[1] && wins[1] < wins[2],
        "{wins:?}"
    );
    assert_eq!(
        wins[1],
        number(&json("sim duel --runs 200 --seed 3 --set Red.armour=4")["wins"]["Red"])
    );
}

#[test]
fn a_sweeps_chart_never_joins_different_figures_in_one_line() {
    let folder = Folder::new();
    folder
        .run("sim duel --runs 5 --seed 1 --sweep Red.aim=win,escape --html sweep.html")
        .ok();
    let page = String::from_utf8(folder.read("sweep.html")).unwrap();
    assert_has(&page, &["A win for Blue, escape:"]);
    assert!(!page.contains("A win for Red, escape:"));
}

#[test]
fn wrong_requests_name_their_cause() {
    let wrong = [
        ("sim duel --runs 0", "runs"),
        ("sim duel --tactic Gren=flee", "Gren"),
        ("sim duel --set Red.thurst=2", "thrust"),
        ("sim duel --sweep Red.armour=9..1", "lower number"),
        ("balance duel --side Nobody", "Nobody"),
    ];
    for (line, cause) in wrong {
        assert_has(&Folder::new().run(line).refused(), &[cause]);
    }
}

#[test]
fn a_huge_salvo_has_exact_odds() {
    let salvo = |turrets| {
        Folder::new()
            .run(&format!(
                "odds salvo --missiles 600 --dm 0 --armour 4 --json {}",
                "--point-defence 3 ".repeat(turrets)
            ))
            .ok()
    };
    let bare = salvo(0);
    let defended = salvo(20);
    assert!(bare != defended && defended.contains('/') && !defended.contains("null"));
}

#[test]
fn balance_gives_scenarios_that_meet_the_aim_and_have_no_new_faults() {
    let folder = Folder::new();
    let found = json("balance duel --side Red --chance 75 --runs 400 --within 8 --seed 1");
    let suggestions = found["suggestions"].as_array().unwrap();
    assert!(!suggestions.is_empty() && found["side"] == "Red" && found["aim"] == "win");
    for suggestion in suggestions {
        folder.write("fair.toml", suggestion["scenario"].as_str().unwrap());
        let scenario = hardpoint::Scenario::load(folder.path("fair.toml")).unwrap();
        assert!(scenario.warnings().is_empty(), "{:?}", scenario.warnings());
        assert!(
            (scenario
                .simulate(1000, 99)
                .unwrap()
                .wins("Red")
                .unwrap()
                .value
                - 0.75)
                .abs()
                < 0.13
        );
    }
}

#[test]
fn balance_says_when_no_small_change_will_do() {
    let found = json("balance duel --side Red --chance 99 --set Red.hull=1 --runs 100 --seed 1");
    assert!(found["suggestions"].as_array().unwrap().is_empty() && found["met_already"] == false);
}

#[test]
fn a_fighter_does_not_idle_before_a_ship_that_stands_still() {
    assert!(number(&json("sim corsairs --tactic Blue=stand --runs 300 --seed 1")["draws"]) < 0.1);
}

#[test]
fn balance_never_eases_a_fight_with_a_stronger_enemy_nor_hardens_it_with_a_weaker() {
    // With the jump point this near, the odds can move either way.
    let ambush = "ambush --set safe_jump_round=4 --runs 300 --seed 1";
    let as_written = number(&json(&format!("sim {ambush}"))["aims"]["Traders"]["reached"]);
    for (step, backwards) in [
        (
            0.15,
            &[
                "Gannet: count 2",
                "crew skill 2",
                "crew skill 3",
                "Dart: count 3",
                "Gannet: thrust 5",
                "morale stubborn",
                "morale fanatic",
            ][..],
        ),
        (
            -0.15,
            &[
                "crew skill 0",
                ": no ",
                "Dart: count 1",
                "Dart: thrust 5",
                "Dart: thrust 4",
                "morale timid",
            ],
        ),
    ] {
        let chance = as_written + step;
        let found = json(&format!("balance {ambush} --chance {chance} --within 4"));
        let offered = format!("{}{}", found["suggestions"], found["nearest"]);
        assert!(
            offered.contains("changes") && !backwards.iter().any(|change| offered.contains(change)),
            "{offered}"
        );
    }
}

#[test]
fn e_aim_4_the_mean_bill_is_in_every_output_and_leaves_wrecks_out() {
    let folder = Folder::new();
    let line = "sim duel --runs 60 --seed 2";
    let report = json(line);
    let bill = number(&report["ships"][0]["mean_bill"]);
    let interval = &report["intervals"]["ships"][0]["mean_bill"];
    assert!(
        0.0 < number(&interval[0]) && number(&interval[0]) < bill && bill < number(&interval[1])
    );
    assert_has(
        &folder.run(&format!("{line} --csv")).ok(),
        &[&format!(",Red,Red,mean_bill,{bill},")],
    );
    let said = report["verdict"]
        .as_str()
        .unwrap()
        .rsplit_once(" is ")
        .unwrap()
        .1
        .to_string();
    let rounded: f64 = said
        .replace(|letter: char| !letter.is_ascii_digit(), "")
        .parse()
        .unwrap();
    assert!(
        said.starts_with("Cr") && (rounded / bill - 1.0).abs() < 0.01,
        "{said}"
    );
    assert_has(
        &folder.run(&format!("{line} --html report.html")).ok(),
        &[&said, "The likeliest bad ending: Red is wrecked"],
    );
    assert_has(
        &String::from_utf8(folder.read("report.html")).unwrap(),
        &[&said],
    );

    // One hit wrecks this Red, and nothing fires at this Blue, so whatever survives is untouched.
    let brittle = json(&format!(
        "{line} --set round_limit=1 --set Red.hull=1 --set Red.armour=0 --set Red.turrets=[]"
    ));
    let wrecked = number(&brittle["ships"][0]["fates"]["wrecked"]);
    assert!(0.0 < wrecked && wrecked < 1.0);
    assert_eq!(
        (
            &brittle["ships"][0]["mean_bill"],
            &brittle["ships"][1]["mean_bill"]
        ),
        (&0.0.into(), &0.0.into())
    );
    let doomed = json(&format!("{line} --set Red.hull=1 --set Red.turrets=[]"));
    assert_eq!(doomed["ships"][0].get("mean_bill"), Some(&Json::Null));
}
