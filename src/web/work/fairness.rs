//! Answering "is it fair?".

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::{Value, json};

use crate::Error;
use crate::analysis::{Goal, Plan, Watch, balance};
use crate::dice::fresh_seed;
use crate::games::with_game;
use crate::input::Node;
use crate::scenario::report_on;
use crate::web::app::App;
use crate::web::draft::Judged;

const SIMULATION_TIME: Duration = Duration::from_secs(4);
const BALANCE_TIME: Duration = Duration::from_secs(25);

#[derive(Deserialize)]
pub struct Question {
    /// With a chance in per cent, changes are sought that give it.
    chance: Option<String>,
}

/// The work is done on a copy, with one core left free and a deadline, so a running battle never waits for it.
pub fn judge(app: &App, question: &Question) -> Result<Value, Error> {
    let _turn = app
        .simulations
        .try_acquire()
        .map_err(|_| Error::refused("a simulation is running already; its answer will appear here"))?;
    let (scenario, revision, seed) =
        app.look(|room| Ok::<_, Error>((room.draft.scenario(room.table.campaign())?, room.draft.revision, room.seed)))?;
    let threads = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
    let (document, plan) = (&scenario.document, Plan { runs: 10_000, seed: seed.unwrap_or_else(fresh_seed), threads });
    let within = |time| Watch { deadline: Some(Instant::now() + time), ..Watch::default() };
    let report = report_on(document, plan, true, &within(SIMULATION_TIME))?;
    let balanced = question.chance.as_ref().map(|typed| {
        let chance = typed
            .trim()
            .parse::<f64>()
            .ok()
            .filter(|chance| (0.0..=100.0).contains(chance))
            .ok_or_else(|| Error::refused("the chance is from 0 to 100 per cent"))?;
        // Slow battles get fewer runs, so that the search still gets through its list.
        let (goal, plan) = (
            Goal { side: None, chance: chance / 100.0, tolerance: 0.05 },
            Plan { runs: (report.runs / 4).max(100), ..plan },
        );
        Ok::<_, Error>(with_game!(document.info, G => balance::<G>(document, &goal, plan, &within(BALANCE_TIME)))?)
    });
    let judged = Judged {
        revision,
        ships: document.ships.iter().map(Node::to_json).collect(),
        report,
        balanced: balanced.transpose()?,
    };
    app.change(|room| {
        room.draft.judged = Some(Arc::new(judged));
        Ok(json!({}))
    })
}
