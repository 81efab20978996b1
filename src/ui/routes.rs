//! Every address of the web table, and whose links open it.

use serde::Deserialize;

use super::pages::after_action::Wanted;
use super::pages::{Opened, Screen, notice};
use super::request::{Action, Request};
use super::{Response, assets};
use crate::table::seats::{Pass, Passes, Role};
use crate::text::{id, msg};

const REFEREE: &[Role] = &[Role::Referee];
/// Those who give orders.
const PARTICIPANTS: &[Role] = &[Role::Referee, Role::Seat];
/// Those who follow the battle.
const WATCHERS: &[Role] = &[Role::Referee, Role::Seat, Role::Display];
/// Those who choose seats.
const JOINERS: &[Role] = &[Role::Join, Role::Seat];
const ANYONE: &[Role] = &[Role::Referee, Role::Seat, Role::Join, Role::Display];

enum Target {
    Table(Action),
    /// The stream of updates for the screen that the query names.
    Live,
}

#[rustfmt::skip]
const ROUTES: [(&str, &str, &[Role], Target); 21] = [
    ("GET",  "/t/{token}",               ANYONE,       Target::Table(Action::Home)),
    ("GET",  "/t/{token}/live",          ANYONE,       Target::Live),
    ("POST", "/t/{token}/do",            PARTICIPANTS, Target::Table(Action::Command)),
    ("GET",  "/t/{token}/sheet/{ship}",  PARTICIPANTS, Target::Table(Action::Sheet)),
    ("GET",  "/t/{token}/log.md",        PARTICIPANTS, Target::Table(Action::Log)),
    ("GET",  "/t/{token}/after-action",  WATCHERS,     Target::Table(Action::Show(Screen::AfterAction(Wanted { battle: None, players: false })))),
    ("GET",  "/t/{token}/after-action.html", WATCHERS, Target::Table(Action::StoryFile)),
    ("GET",  "/t/{token}/join",          JOINERS,      Target::Table(Action::Show(Screen::Join))),
    ("POST", "/t/{token}/join",          JOINERS,      Target::Table(Action::Sit)),
    ("GET",  "/t/{token}/prepare",       REFEREE,      Target::Table(Action::Show(Screen::Prepare))),
    ("POST", "/t/{token}/prepare",       REFEREE,      Target::Table(Action::Prepare)),
    ("POST", "/t/{token}/fair",          REFEREE,      Target::Table(Action::Fairness)),
    ("GET",  "/t/{token}/scenario.toml", REFEREE,      Target::Table(Action::Scenario)),
    ("POST", "/t/{token}/upload",        REFEREE,      Target::Table(Action::Upload)),
    ("GET",  "/t/{token}/campaign",      REFEREE,      Target::Table(Action::Show(Screen::Campaign))),
    ("POST", "/t/{token}/campaign",      REFEREE,      Target::Table(Action::Upkeep)),
    ("GET",  "/t/{token}/campaign-file", REFEREE,      Target::Table(Action::DownloadCampaign)),
    ("POST", "/t/{token}/campaign-file", REFEREE,      Target::Table(Action::OpenCampaign)),
    ("POST", "/t/{token}/campaigns",     REFEREE,      Target::Table(Action::ChooseCampaign)),
    ("GET",  "/t/{token}/seats",         REFEREE,      Target::Table(Action::Show(Screen::Seats))),
    ("POST", "/t/{token}/seats",         REFEREE,      Target::Table(Action::Seating)),
];

#[derive(Deserialize)]
pub(super) struct Query {
    /// These four say what the referee has open: see [`Opened`].
    open: Option<String>,
    ship: Option<String>,
    part: Option<String>,
    from: Option<String>,
    /// The screen that is followed, or that a file is uploaded from.
    pub page: Option<String>,
    /// The name of an uploaded file.
    pub name: Option<String>,
    /// An upload is not applied: the page asks first.
    #[serde(default)]
    pub preview: bool,
    /// The names and sizes of several uploaded files.
    pub files: Option<String>,
    /// The battle whose log or report the referee wants.
    pub battle: Option<i64>,
    /// The referee wants the players' copy of a report.
    #[serde(default)]
    pub players: bool,
}

impl Query {
    pub fn opened(self) -> Opened {
        Opened {
            fold: self.open.and_then(|fold| fold.parse().ok()),
            ship: self.ship,
            part: self.part,
            from: self.from,
        }
    }

    /// A screen with what the query says of it.
    pub fn applied_to(&self, screen: Screen) -> Screen {
        if let Screen::AfterAction(_) = screen {
            Screen::AfterAction(Wanted {
                battle: self.battle,
                players: self.players,
            })
        } else {
            screen
        }
    }
}

pub enum Routed {
    /// An asset or a refusal, which needs neither the body nor the table.
    Answered(Response),
    /// The shell is to send this screen's regions whenever they change.
    Live(Pass, Screen),
    ToTable(Box<Request>),
}

/// Finds what a request asks for and checks its token, before any body is read.
pub fn route(method: &str, path: &str, query: &str, passes: &Passes) -> Routed {
    let method = if method == "HEAD" { "GET" } else { method };
    if let Some(response) = public(path) {
        return Routed::Answered(if method == "GET" {
            response
        } else {
            wrong_method(&["GET"])
        });
    }
    let mut methods = Vec::new();
    for (known, pattern, roles, target) in ROUTES {
        let Some(PathValues { token, ship }) = PathValues::of(pattern, path) else {
            continue;
        };
        if known != method {
            methods.push(known);
            continue;
        }
        let Some(pass) = passes
            .find(token)
            .filter(|pass| roles.contains(&pass.role))
            .cloned()
        else {
            return Routed::Answered(Response::forbidden());
        };
        return match (serde_urlencoded::from_str::<Query>(query), target) {
            (Ok(query), Target::Table(action)) => Routed::ToTable(Box::new(Request {
                action,
                pass,
                query,
                ship: ship.into(),
            })),
            (Ok(query), Target::Live) => match followed_screen(&pass, query) {
                Some(screen) => Routed::Live(pass, screen),
                None => Routed::Answered(Response::forbidden()),
            },
            (Err(error), _) => Routed::Answered(Response::text(
                400,
                msg!("page-bad-query", reason = error.to_string()),
            )),
        };
    }
    Routed::Answered(if methods.is_empty() {
        Response::empty(404)
    } else {
        wrong_method(&methods)
    })
}

/// What needs no token.
fn public(path: &str) -> Option<Response> {
    if path == "/" {
        return Some(Response::html(
            200,
            notice(id!("page-welcome"), id!("page-welcome-text")),
        ));
    }
    let (content_type, text) = assets::find(path)?;
    Some(Response::new(200, content_type, text.into()))
}

fn wrong_method(allowed: &[&str]) -> Response {
    Response::empty(405).with_header("allow", allowed.join(",").replace("GET", "GET,HEAD"))
}

/// A screen can be followed by those who may open it.
fn followed_screen(pass: &Pass, query: Query) -> Option<Screen> {
    let Some(page) = query.page.as_ref().filter(|page| !page.is_empty()) else {
        return Some(Screen::home(pass, query.opened()));
    };
    ROUTES.into_iter().find_map(|(_, _, roles, target)| {
        let Target::Table(Action::Show(screen)) = target else {
            return None;
        };
        (screen.address() == page && roles.contains(&pass.role)).then(|| query.applied_to(screen))
    })
}

/// What stands in a path where its pattern has braces.
#[derive(Default)]
struct PathValues<'a> {
    token: &'a str,
    ship: &'a str,
}

impl<'a> PathValues<'a> {
    fn of(pattern: &str, path: &'a str) -> Option<Self> {
        let mut values = Self::default();
        let mut segments = path.split('/');
        for wanted in pattern.split('/') {
            match (wanted, segments.next()?) {
                ("{token}", token) if !token.is_empty() => values.token = token,
                ("{ship}", ship) if !ship.is_empty() => values.ship = ship,
                (_, segment) if segment == wanted => {}
                _ => return None,
            }
        }
        segments.next().is_none().then_some(values)
    }
}
