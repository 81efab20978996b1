//! The hosted table, as a worker's script calls it.

use serde_json::{Value as Json, json};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::answer::Answer;
use super::files::Files;
use super::platform::Worker;
use crate::scenario::Error;
use crate::table::Table;
use crate::table::hosted::{CampaignFiles, Fairness, Hosted};
use crate::table::seats::Role;
use crate::text::{Language, Text, msg};
use crate::ui::{self, Addresses, Context, JobKind, Outcome, Response, Routed};

/// Only its own browser can reach the page, so its addresses hold these names where the served table's hold secrets.
/// A bookmark then outlasts a change of campaign.
const NAMES: [(&str, Role); 2] = [("/t/referee", Role::Referee), ("/t/display", Role::Display)];
/// The page's own route, which takes `{"link": …}`.
const OPEN_LINK: &str = "/t/referee/link";

#[wasm_bindgen]
pub struct Engine {
    hosted: Hosted,
    files: Files,
    addresses: Addresses,
}

#[wasm_bindgen]
impl Engine {
    /// Opens the campaign of this name, or else a new one. `languages` is as in `Accept-Language`, here and below.
    #[wasm_bindgen(constructor)]
    pub fn new(
        files: &Files,
        name: Option<String>,
        page: String,
        seed: Option<String>,
        languages: &str,
    ) -> Result<Engine, JsError> {
        let seed = seed.and_then(|seed| seed.parse().ok());
        Self::open(files.clone(), name, page, seed).map_err(|error| {
            Language::negotiate(languages).scope(|| JsError::new(&Text::from(error).to_words()))
        })
    }

    pub fn request(
        &mut self,
        method: &str,
        target: &str,
        body: Vec<u8>,
        languages: &str,
    ) -> Answer {
        self.answering(target, languages, |engine| {
            match engine.outcome(method, target, body) {
                Outcome::Slow(job) if matches!(job.kind, JobKind::Simulation) => None,
                outcome @ (Outcome::Slow(_)
                | Outcome::Unchanged(_)
                | Outcome::Changed(_)
                | Outcome::SetLan(_)) => Some(engine.finish(outcome)),
            }
        })
    }

    /// For an engine that holds a copy of the campaign, and can be ended at any time. If the answer says that
    /// something has changed, its body is for [`Self::keep_simulation`]; any other is a refusal.
    pub fn simulate(&mut self, target: &str, body: Vec<u8>, languages: &str) -> Answer {
        let mut answer = self.answering(target, languages, |engine| {
            let outcome = engine.outcome("POST", target, body);
            Some(engine.finish(outcome))
        });
        if let Some(fairness) = self.hosted.preparation().fairness() {
            answer.body = fairness.to_bytes();
        }
        answer
    }

    #[wasm_bindgen(js_name = keepSimulation)]
    pub fn keep_simulation(&mut self, result: &[u8], languages: &str) -> Answer {
        self.answering("", languages, |engine| {
            let kept = Fairness::from_bytes(result).map(|found| engine.hosted.keep_fairness(found));
            Some(changed_or_refused(kept.map(|_| Response::taken([]))))
        })
    }
}

/// A response, and whether the table has changed.
type Finished = (Response, bool);

fn changed_or_refused(result: Result<Response, Error>) -> Finished {
    result.map_or_else(
        |error| (Response::refused(error), false),
        |response| (response, true),
    )
}

fn path_and_query(target: &str) -> (&str, &str) {
    target.split_once('?').unwrap_or((target, ""))
}

impl Engine {
    fn open(
        mut files: Files,
        name: Option<String>,
        page: String,
        seed: Option<u64>,
    ) -> Result<Self, Error> {
        let name = name.map_or_else(|| files.add_empty(), Ok)?;
        let mut hosted = Hosted::new(Table::new(files.open(&name)?, &Worker)?, seed)?;
        files.set_current(&name)?;
        files.write(&name, hosted.table().campaign())?;
        hosted.set_files(Box::new(files.clone()));
        let addresses = Addresses {
            page: Some(page),
            ..Addresses::default()
        };
        Ok(Self {
            hosted,
            files,
            addresses,
        })
    }

    /// `work` gives `None` for a simulation that is yet to be run.
    fn answering(
        &mut self,
        target: &str,
        languages: &str,
        work: impl FnOnce(&mut Self) -> Option<Finished>,
    ) -> Answer {
        ui::language_of(path_and_query(target).1, "", languages).scope(|| {
            let Some((mut response, is_changed)) = work(self) else {
                return Answer {
                    is_simulation: true,
                    ..Answer::default()
                };
            };
            if is_changed
                && let Err(error) = self
                    .files
                    .write(&self.files.open_name(), self.hosted.table().campaign())
            {
                response = Response::refused(error);
            }
            let named = |text: &str| {
                self.names().fold(text.to_string(), |text, (name, path)| {
                    text.replace(&path, name)
                })
            };
            Answer {
                is_changed,
                ..Answer::new(response, named)
            }
        })
    }

    /// Each name, and the path that it stands for.
    fn names(&self) -> impl Iterator<Item = (&'static str, String)> {
        NAMES.into_iter().map(|(name, role)| {
            (
                name,
                self.addresses
                    .local_link(self.hosted.passes().token_of(role)),
            )
        })
    }

    fn outcome(&mut self, method: &str, target: &str, body: Vec<u8>) -> Outcome {
        let (path, query) = path_and_query(target);
        if (method, path) == ("POST", OPEN_LINK) {
            return self.open_link(&body);
        }
        let known = self
            .names()
            .find_map(|(name, real)| Some(real + path.strip_prefix(name)?));
        match ui::route(
            method,
            known.as_deref().unwrap_or(path),
            query,
            self.hosted.passes(),
        ) {
            Routed::Answered(response) => Outcome::Unchanged(response),
            Routed::Live(pass, screen) => {
                let regions = screen.regions(&Context {
                    hosted: &self.hosted,
                    pass: &pass,
                    addresses: &self.addresses,
                });
                let body = json!({"regions": regions.into_iter().collect::<Json>()}).to_string();
                Outcome::Unchanged(Response {
                    body,
                    ..Response::empty(200)
                })
            }
            Routed::ToTable(request) => {
                let body = (body.len() <= request.body_limit()).then_some(body);
                request.respond(body, &mut self.hosted, &self.addresses)
            }
        }
    }

    fn open_link(&mut self, body: &[u8]) -> Outcome {
        let command: Json = serde_json::from_slice(body).unwrap_or_default();
        match self
            .hosted
            .open_link(command["link"].as_str().unwrap_or_default())
        {
            Ok(done) => Outcome::Changed(Response::taken([("done", done.to_words())])),
            Err(error) => Outcome::Unchanged(Response::refused(error)),
        }
    }

    fn finish(&mut self, outcome: Outcome) -> Finished {
        match outcome {
            Outcome::Unchanged(response) => (response, false),
            Outcome::Changed(response) => (response, true),
            Outcome::Slow(job) => {
                let outcome = job.run()(&mut self.hosted);
                self.finish(outcome)
            }
            Outcome::SetLan(_) => (
                Response::refused(msg!("browser-phones-heading").into()),
                false,
            ),
        }
    }
}
