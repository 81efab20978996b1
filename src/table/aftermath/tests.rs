//! A battle's story, and the spoils that are taken from it.

use serde_json::json;

use super::{AfterAction, take_spoils};
use crate::engine::{LogLine, Tone};
use crate::games::Scenario;
use crate::scenario::Node;
use crate::store::Campaign;
use crate::table::tests::table_in;
use crate::table::{Table, Viewer, upkeep};

#[test]
fn a_prize_closes_its_battle_whether_or_not_the_campaign_has_a_ship_in_it() {
    for (example, prize) in [("duel", "Blue"), ("ambush", "Gannet")] {
        let scenario = Scenario::example(example).unwrap();
        let mut table = table_in(Campaign::in_memory().unwrap(), &scenario, 1);
        let keys = json!({"ship": prize, "fate": "surrendered"});
        table.must(json!({"do": "ruling", "verb": "fate", "keys": keys}));
        if table.now().outcome.is_none() {
            table.must(json!({"do": "ruling", "verb": "end"}));
        }
        let keys = Node::from(&json!({"ship": prize}));
        table
            .with_campaign(|campaign| take_spoils(campaign, "prize", &keys))
            .unwrap();
        for command in [
            json!({"do": "undo"}),
            json!({"do": "ruling", "verb": "play-on"}),
        ] {
            let refusal = table.attempt(command).unwrap_err().to_string();
            assert!(refusal.contains("closed"), "{example}: {refusal}");
        }
        table
            .with_campaign(|campaign| upkeep::undo(campaign, None))
            .unwrap();
        table.must(json!({"do": "undo"}));
    }
}

fn fought_by_tactics(scenario: &Scenario, seed: u64) -> Table {
    let mut table = table_in(Campaign::in_memory().unwrap(), scenario, seed);
    table.must(json!({"do": "table", "pace": "auto"}));
    for ship in ["Red", "Blue"] {
        if table.now().outcome.is_none() {
            table.must(json!({"do": "control", "ship": ship, "tactic": true}));
        }
    }
    table
}

/// Each with its seed, and the referee's report and log.
fn corvette_battles() -> impl Iterator<Item = (u64, AfterAction, Vec<LogLine>)> {
    let scenario = Scenario::example("corvettes").unwrap();
    (1..=4).map(move |seed| {
        let table = fought_by_tactics(&scenario, seed);
        let report = table.after_action(&Viewer::Referee).unwrap();
        (seed, report, table.story(&Viewer::Referee).lines)
    })
}

#[test]
fn a_stage_in_which_our_ship_was_hit_tells_of_such_a_hit() {
    let mut stages_with_hits = 0;
    for (seed, report, log) in corvette_battles() {
        let ours = report.ours().next().unwrap().id;
        for stage in &report.course {
            let hits: Vec<_> = log
                .iter()
                .filter(|line| (stage.first_round..=stage.last_round).contains(&line.round))
                .filter(|line| {
                    line.cue
                        .is_some_and(|cue| cue.to == Some(ours) && cue.damage > Some(0))
                })
                .map(|line| &line.text)
                .collect();
            let is_told = stage.lines.iter().any(|line| hits.contains(&&line.in_full));
            assert_eq!(
                is_told,
                !hits.is_empty(),
                "seed {seed}: {:?}",
                stage.story()
            );
            stages_with_hits += usize::from(is_told);
        }
    }
    assert!(stages_with_hits > 4);
}

#[test]
fn a_hit_on_us_does_not_crowd_ours_on_them_out_of_a_stage() {
    let mut exchanges = 0;
    for (seed, report, log) in corvette_battles() {
        let ours = report.ours().next().unwrap().id;
        for stage in &report.course {
            let rounds = stage.first_round..=stage.last_round;
            let lines: Vec<_> = log
                .iter()
                .filter(|line| rounds.contains(&line.round))
                .collect();
            let hits = lines.iter().filter(|line| {
                line.cue
                    .is_some_and(|cue| cue.from == Some(ours) && cue.damage > Some(0))
            });
            let hits: Vec<_> = hits.map(|line| &line.text).collect();
            if !hits.is_empty() && lines.iter().all(|line| line.tone != Tone::Fate) {
                let is_told = stage.lines.iter().any(|line| hits.contains(&&line.in_full));
                assert!(is_told, "seed {seed}: {:?}", stage.story());
                exchanges += 1;
            }
        }
    }
    assert!(exchanges > 4);
}

#[test]
fn a_stage_that_cost_us_hull_tells_the_figure_that_its_bar_shows() {
    let mut losses = 0;
    for (seed, report, _) in corvette_battles() {
        for stage in report.course.iter().filter(|stage| stage.lost > Some(0)) {
            let figure = format!("Hull {} of", stage.health.unwrap());
            let mut told = stage.lines.iter().map(|line| line.in_full.to_words());
            assert!(
                told.any(|words| words.contains(&figure)),
                "seed {seed}: {figure}"
            );
            losses += 1;
        }
    }
    assert!(losses > 4);
}
