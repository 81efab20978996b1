//! What the POST routes do. Each gives the keys of its reply: `done` to show, `go` to follow, `html` to put in place.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::{Value, json};

use super::app::App;
use super::draft::{Draft, Edit, Judged};
use super::pages;
use super::passes::Role;
use super::routes::blocking;
use crate::analysis::{Goal, Plan, Watch, balance};
use crate::campaign::{Chore, Chored, Pass};
use crate::dice::{fresh_seed, numbers_in};
use crate::engine::Sources;
use crate::games::with_game;
use crate::input::{Node, join_with};
use crate::referee::Viewer;
use crate::scenario::report_on;
use crate::{Error, Scenario};

const SIMULATION_TIME: Duration = Duration::from_secs(4);
const BALANCE_TIME: Duration = Duration::from_secs(25);

pub async fn advise(app: Arc<App>, viewer: Viewer, post: String) -> Result<Value, Error> {
    let turn = tokio::time::timeout(Duration::from_secs(5), app.advisers.clone().acquire_owned()).await;
    let turn = turn.map_err(|_| Error::refused("the adviser is busy; ask again in a moment"))?;
    blocking(move || {
        let advice = app.look(|room| room.table.adviser(viewer, post))?()?;
        drop(turn);
        Ok(json!({"html": pages::advice(&advice).into_string()}))
    })
    .await
}

#[derive(Deserialize)]
pub struct Sitting {
    seats: Vec<(String, String)>,
}

pub fn sit(app: &App, pass: &Pass, Sitting { mut seats }: Sitting) -> Result<Value, Error> {
    seats.sort_unstable();
    seats.dedup();
    let token = app.change_passes(|room, passes| {
        let situation = room.table.situation(&Viewer::Display, None)?;
        let is_open = |(name, person): &(String, String)| {
            situation.ships.iter().any(|ship| {
                ship.players && ship.name == *name && ship.crew.iter().any(|seat| seat.member.name == *person)
            })
        };
        if seats.is_empty() || !seats.iter().all(is_open) {
            return Err(Error::refused("choose at least one of the seats that are listed"));
        }
        passes.sit(pass, seats)
    })?;
    Ok(json!({"go": format!("/t/{token}")}))
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Seating {
    Lan { on: bool },
    Revoke { token: String },
}

pub fn seats(app: &Arc<App>, pass: &Pass, seating: Seating) -> Result<Value, Error> {
    match seating {
        Seating::Lan { on } => app.set_lan(on).map(|()| json!({})),
        Seating::Revoke { token } => app.change_passes(|_, passes| {
            passes.revoke(&token)?;
            Ok(if token == pass.token {
                json!({"go": format!("/t/{}/seats", passes.token_of(Role::Referee))})
            } else {
                json!({})
            })
        }),
    }
}

pub fn prepare(app: &App, pass: &Pass, edit: Edit) -> Result<Value, Error> {
    app.change(|room| {
        if matches!(edit, Edit::Start) {
            let scenario = room.draft.scenario(room.table.campaign())?;
            let warnings = room.table.begin(&scenario, room.seed.take().unwrap_or_else(fresh_seed), true)?;
            return Ok(json!({"go": format!("/t/{}", pass.token), "done": warnings.join(" ")}));
        }
        let draft = room.draft.edited(edit, room.table.campaign())?;
        room.table.with_campaign(|campaign| draft.remember(campaign))?;
        room.draft = draft;
        Ok(json!({}))
    })
}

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
    let (scenario, revision) =
        app.look(|room| Ok::<_, Error>((room.draft.scenario(room.table.campaign())?, room.draft.revision)))?;
    let threads = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
    let (document, plan) = (&scenario.document, Plan { runs: 10_000, seed: fresh_seed(), threads });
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
    let judged = Judged { revision, report, balanced: balanced.transpose()? };
    app.change(|room| {
        room.draft.judged = Some(Arc::new(judged));
        Ok(json!({}))
    })
}

/// An upload can name no file: it is read with no folder to look in.
pub fn upload(app: &App, name: &str, bytes: &[u8], to_campaign: bool) -> Result<Value, Error> {
    let _turn = app
        .simulations
        .try_acquire()
        .map_err(|_| Error::refused("the table is busy with a simulation or another file; try again in a moment"))?;
    let sources = Sources { folder: None, campaign: Some(app.look(|room| room.table.campaign().ship_keys())?) };
    let (scenario, warnings) = Scenario::from_any(name, bytes, &sources)?;
    let warnings: Vec<String> = warnings.iter().map(ToString::to_string).collect();
    app.change(|room| {
        if to_campaign {
            let added = room.table.with_campaign(|campaign| campaign.add_ships(&scenario, None, None))?;
            return Ok(json!({"done": format!("Added {}.\n{}", join_with(&added, "and"), warnings.join("\n"))}));
        }
        let draft = Draft { notes: warnings, ..room.draft.with_upload(&scenario, room.table.campaign())? };
        room.table.with_campaign(|campaign| draft.remember(campaign))?;
        room.draft = draft;
        Ok(json!({}))
    })
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Upkeep {
    Chore {
        verb: String,
        keys: BTreeMap<String, Value>,
        #[serde(default)]
        real_dice: bool,
    },
    /// Real dice for the chore that waits. `rolled` counts the earlier rolls, so that a double tap changes nothing.
    Roll {
        typed: String,
        rolled: usize,
    },
    Cancel,
    Add {
        class: String,
        name: Option<String>,
    },
    Set {
        ship: String,
        key: String,
        value: String,
    },
    Remove {
        ship: String,
    },
}

pub fn upkeep(app: &App, upkeep: Upkeep) -> Result<Value, Error> {
    app.change(|room| {
        let chore = match upkeep {
            Upkeep::Chore { verb, keys, real_dice } => {
                Chore { verb, keys: Node::from(&json!(keys)), seed: fresh_seed(), real_dice: real_dice.then(Vec::new) }
            }
            Upkeep::Roll { typed, rolled } => {
                let waiting =
                    room.chore.clone().filter(|(chore, ..)| chore.real_dice.as_ref().map(Vec::len) == Some(rolled));
                let (mut chore, ..) = waiting.ok_or_else(|| Error::refused("those dice have been entered already"))?;
                chore.real_dice.get_or_insert_default().push(numbers_in(&typed)?);
                chore
            }
            Upkeep::Cancel => {
                room.chore = None;
                return Ok(json!({}));
            }
            Upkeep::Add { class, name } => {
                let ship = Scenario::stock(&class)?;
                return room
                    .table
                    .with_campaign(|campaign| campaign.add_ships(&ship, None, name.as_deref()))
                    .map(|_| json!({}));
            }
            Upkeep::Set { ship, key, value } => {
                return room
                    .table
                    .with_campaign(|campaign| campaign.set_in_ship(&ship, &key, &value))
                    .map(|()| json!({}));
            }
            Upkeep::Remove { ship } => {
                return room.table.with_campaign(|campaign| campaign.remove_ship(&ship)).map(|_| json!({}));
            }
        };
        let (waiting, done) = match room.table.with_campaign(|campaign| campaign.perform(&chore))? {
            Chored::NeedsDice(wanted, dice) => (Some((chore, wanted, dice)), String::new()),
            Chored::Done(lines) => (None, lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ")),
        };
        room.chore = waiting;
        Ok(json!({"done": done}))
    })
}
