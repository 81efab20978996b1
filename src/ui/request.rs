//! Answering a request whose token has been checked.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::pages::after_action::{self, Wanted};
use super::pages::{self, Addresses, Context, Screen, link, notice};
use super::routes::Query;
use super::{Job, JobKind, Response, log_file};
use crate::scenario::{Error, limits};
use crate::table::Command;
use crate::table::hosted::{Answer, Go, Hosted, Shown, UpkeepRequest};
use crate::table::prepare::refusal_for_forms;
use crate::table::seats::{Pass, Role};
use crate::text::{id, msg, printable};

/// What a route asks of the table.
pub(super) enum Action {
    /// Whichever screen is the token's own.
    Home,
    Show(Screen),
    Sheet,
    Log,
    StoryFile,
    Scenario,
    Command,
    Sit,
    Seating,
    Prepare,
    Fairness,
    Upload,
    Upkeep,
    DownloadCampaign,
    OpenCampaign,
    ChooseCampaign,
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
enum Seating {
    Lan(Lan),
    Revoke { token: String },
}

/// Whether phones may join. Asked again, it has the shell look for networks afresh.
#[derive(Deserialize)]
pub struct Lan {
    pub on: bool,
    /// The one that the join code is to name from now on.
    pub address: Option<String>,
}

/// A command to the battle, with what the page showed when it was given.
#[derive(Deserialize)]
struct Tap {
    #[serde(default)]
    shown: Shown,
    #[serde(flatten)]
    command: Command,
}

pub struct Request {
    pub(super) action: Action,
    pub(super) pass: Pass,
    pub(super) query: Query,
    /// The ship whose sheet is wanted, as the path gives it.
    pub(super) ship: String,
}

pub enum Outcome {
    Unchanged(Response),
    /// Every open page must be brought up to date.
    Changed(Response),
    /// There is long work to do first, for which the table need not wait.
    Slow(Job),
    /// The referee lets phones join, or stops them, which only a shell can do.
    SetLan(Lan),
}

impl Request {
    /// The most bytes that a shell should read for it.
    pub fn body_limit(&self) -> usize {
        if matches!(self.action, Action::Upload) {
            limits::IMPORT_BYTES
        } else if matches!(self.action, Action::OpenCampaign) {
            limits::CAMPAIGN_BYTES
        } else {
            limits::COMMAND_BYTES
        }
    }

    /// `body` is `None` if it passed the limit.
    pub fn respond(
        self,
        body: Option<Vec<u8>>,
        hosted: &mut Hosted,
        addresses: &Addresses,
    ) -> Outcome {
        self.attempt(body, hosted, addresses)
            .unwrap_or_else(refusal)
    }

    fn attempt(
        self,
        body: Option<Vec<u8>>,
        hosted: &mut Hosted,
        addresses: &Addresses,
    ) -> Result<Outcome, Error> {
        let Self {
            action,
            pass,
            query,
            ship,
        } = self;
        hosted.check_pass(&pass)?;
        let context = Context {
            hosted,
            pass: &pass,
            addresses,
        };
        let show = |screen: Screen| Outcome::Unchanged(Response::html(200, screen.page(&context)));
        Ok(match action {
            Action::Home if pass.role == Role::Referee && hosted.table().game().is_none() => {
                let prepare = link(&pass.token, Screen::Prepare.address());
                Outcome::Unchanged(Response::empty(303).with_header("location", prepare))
            }
            Action::Home => show(Screen::home(&pass, query.opened())),
            Action::Show(screen) => show(query.applied_to(screen)),
            Action::Sheet => {
                Outcome::Unchanged(match pages::sheet(hosted.table(), &pass.viewer(), &ship) {
                    Some(sheet) => Response::html(200, sheet),
                    None => {
                        Response::html(404, notice(id!("page-no-sheet"), id!("page-no-sheet-text")))
                    }
                })
            }
            Action::Log => Outcome::Unchanged(log_file::download(
                hosted.table(),
                &pass.viewer(),
                query.battle,
            )),
            Action::StoryFile => {
                let wanted = Wanted {
                    battle: query.battle,
                    players: query.players,
                };
                Outcome::Unchanged(after_action::download(&context, wanted))
            }
            Action::Scenario => {
                Outcome::Unchanged(Response::download("scenario.toml", hosted.download()))
            }
            Action::Command => command(hosted, &pass, read(body)?)?,
            Action::Sit => changed(&pass, hosted.sit(&pass, read(body)?)?),
            Action::Seating => match read(body)? {
                Seating::Lan(lan) => Outcome::SetLan(lan),
                Seating::Revoke { token } => changed(&pass, hosted.revoke(&pass, &token)?),
            },
            Action::Prepare => changed(&pass, hosted.prepare(read(body)?)?),
            Action::Upkeep => {
                let request: UpkeepRequest = read(body)?;
                if matches!(request, UpkeepRequest::Price { .. }) {
                    Outcome::Unchanged(reply(&pass, hosted.upkeep(request)?))
                } else {
                    changed(&pass, hosted.upkeep(request)?)
                }
            }
            Action::Fairness => {
                let job = hosted.fairness_job(&read(body)?)?;
                let keep = move |hosted: &mut Hosted, fairness| {
                    Ok(changed(&pass, hosted.keep_fairness(fairness)))
                };
                Outcome::Slow(Job::new(JobKind::Simulation, || job.run(), keep))
            }
            Action::DownloadCampaign => Outcome::Unchanged(match hosted.campaign_file() {
                Ok((name, bytes)) => Response::binary_download(&name, bytes),
                Err(error) => Response::text(500, error),
            }),
            Action::OpenCampaign => {
                let most = limits::CAMPAIGN_BYTES >> 20;
                let bytes = body.ok_or_else(|| msg!("server-files-too-large", most))?;
                let name = printable(query.name.as_deref().unwrap_or("hardpoint.campaign"));
                changed(&pass, hosted.open_campaign_file(&name, &bytes)?)
            }
            Action::ChooseCampaign => changed(&pass, hosted.choose_campaign(read(body)?)?),
            Action::Upload => Outcome::Slow(upload(hosted, pass, query, body)?),
        })
    }
}

fn read<T: DeserializeOwned>(body: Option<Vec<u8>>) -> Result<T, Error> {
    let body = body.ok_or_else(|| msg!("page-request-too-large"))?;
    serde_json::from_slice(&body)
        .map_err(|error| msg!("page-no-command", reason = printable(&error.to_string())).into())
}

pub(super) fn refusal(error: Error) -> Outcome {
    Outcome::Unchanged(Response::refused(error))
}

fn changed(sender: &Pass, answer: Answer) -> Outcome {
    Outcome::Changed(reply(sender, answer))
}

fn reply(sender: &Pass, Answer { done, go }: Answer) -> Response {
    let go = go.map(|go| match go {
        Go::Battle => link(&sender.token, ""),
        Go::Station { token } => link(&token, ""),
        Go::Seats { token } => link(&token, Screen::Seats.address()),
        Go::Campaign { token } => link(&token, Screen::Campaign.address()),
    });
    let keys = [("go", go), ("done", done.map(|done| done.to_words()))];
    Response::taken(
        keys.into_iter()
            .filter_map(|(key, value)| Some((key, value?))),
    )
}

fn command(
    hosted: &mut Hosted,
    pass: &Pass,
    Tap { shown, command }: Tap,
) -> Result<Outcome, Error> {
    hosted.check_shown(&pass.viewer(), &shown)?;
    let Command::Advice { post } = &command else {
        let played = hosted
            .play(&pass.viewer(), &command)
            .map_err(refusal_for_forms);
        return Ok(changed(pass, played?));
    };
    let adviser = hosted.table().adviser(pass.viewer(), post.clone())?;
    Ok(Outcome::Slow(Job::new(
        JobKind::Advice,
        adviser,
        |_, advice| {
            Ok(Outcome::Unchanged(Response::taken([(
                "html",
                pages::advice(&advice).into_string(),
            )])))
        },
    )))
}

fn upload(hosted: &Hosted, pass: Pass, query: Query, body: Option<Vec<u8>>) -> Result<Job, Error> {
    let unnamed = id!("page-unnamed-file");
    let bytes = body.ok_or_else(|| msg!("page-file-too-large", file = unnamed))?;
    let name = query
        .name
        .map_or_else(|| unnamed.to_words(), |name| printable(&name));
    let is_for_campaign = query.page.as_deref() == Some(Screen::Campaign.address());
    let add = if is_for_campaign {
        Hosted::upload_to_campaign
    } else {
        Hosted::upload_to_encounter
    };
    let job = hosted.upload_job()?.asking(query.preview, query.files);
    Ok(Job::new(
        JobKind::Upload,
        move || job.run(&name, &bytes),
        move |hosted, upload| {
            hosted.check_pass(&pass)?;
            Ok(changed(&pass, add(hosted, upload)?))
        },
    ))
}
