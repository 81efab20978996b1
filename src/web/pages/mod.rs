//! The screens. Each is a list of keyed regions, which are sent whole at first and afterwards only when they change.

mod battle;
mod campaign;
mod display;
mod editor;
mod fair;
mod forms;
mod hex_map;
mod join;
mod keypad;
mod log;
mod picture;
mod posts;
mod prepare;
mod referee;
mod rulings;
mod seats;
mod sheet;
mod ship_form;
mod ships;
mod station;

use axum::response::Html;
use maud::{DOCTYPE, Markup, PreEscaped, html};

pub use self::posts::advice;
pub use self::sheet::sheet;
use super::app::{App, Room};
use super::passes::Role;
use crate::campaign::Pass;

/// Each region's id and its HTML.
pub type Regions = Vec<(&'static str, String)>;

type Parts = Vec<(&'static str, Markup)>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    /// With a ship whose tactic the referee means to overrule.
    Referee(Option<String>),
    Prepare,
    Campaign,
    Seats,
    Join,
    Station,
    Display,
}

/// What a screen is made from.
pub struct Context<'a> {
    pub app: &'a App,
    pub room: &'a Room,
    pub pass: &'a Pass,
}

impl Context<'_> {
    pub fn link(&self, to: &str) -> String {
        format!("/t/{}/{to}", self.pass.token).trim_end_matches('/').into()
    }
}

impl Screen {
    pub fn home(pass: &Pass, focus: Option<String>) -> Self {
        match pass.role() {
            Some(Role::Referee) => Self::Referee(focus),
            Some(Role::Seat) => Self::Station,
            Some(Role::Join) => Self::Join,
            _ => Self::Display,
        }
    }

    /// Its class, its title, and what it is called in addresses.
    fn names(&self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Referee(_) => ("referee", "Battle", ""),
            Self::Prepare => ("prepare", "Prepare", "prepare"),
            Self::Campaign => ("campaign", "Campaign", "campaign"),
            Self::Seats => ("seats", "Seats", "seats"),
            Self::Join => ("join", "Choose a seat", "join"),
            Self::Station => ("station", "Station", ""),
            Self::Display => ("display", "Display", ""),
        }
    }

    pub fn regions(&self, app: &App, room: &Room, pass: &Pass) -> Regions {
        let context = &Context { app, room, pass };
        let regions = match self {
            Self::Referee(focus) => referee::screen(context, focus.as_deref()),
            Self::Prepare => prepare::screen(context),
            Self::Campaign => campaign::screen(context),
            Self::Seats => seats::screen(context),
            Self::Join => join::screen(context),
            Self::Station => station::screen(context),
            Self::Display => display::screen(context),
        };
        regions.into_iter().map(|(id, markup)| (id, markup.into_string())).collect()
    }

    pub fn page(&self, pass: &Pass, regions: &Regions) -> Html<String> {
        let (class, title, address) = self.names();
        let tabs = [Self::Referee(None), Self::Prepare, Self::Campaign, Self::Seats].map(|tab| tab.names());
        let body = html! {
            body class=(class) data-base={ "/t/" (pass.token) } data-page=(address) {
                @if pass.role() == Some(Role::Referee) {
                    header.top {
                        span.brand { img src="/icon.svg" alt="" width="26" height="26"; "Hardpoint" }
                        nav aria-label="Screens" {
                            @for (tab, name, to) in tabs {
                                a href={ "/t/" (pass.token) @if !to.is_empty() { "/" (to) } } aria-current=[(tab == class).then_some("page")] { (name) }
                            }
                        }
                        (theme_button())
                    }
                }
                main { @for (id, html) in regions { div id=(id) { (PreEscaped(html)) } } }
                p #offline role="status" hidden { "Reconnecting… nothing is lost." }
                div #toast role="alert" {}
            }
        };
        document(title, &body)
    }
}

pub fn theme_button() -> Markup {
    html! { button.quiet type="button" data-theme-switch aria-label="Switch between the dark and the light theme" { "◐" } }
}

fn document(title: &str, body: &Markup) -> Html<String> {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · Hardpoint" }
                link rel="icon" href="/icon.svg";
                @for sheet in ["/table.css", "/parts.css", "/chart.css"] { link rel="stylesheet" href=(sheet); }
                script type="module" src="/table.js" {}
            }
            (body)
        }
    };
    Html(page.into_string())
}

pub fn notice(heading: &str, text: &str) -> Html<String> {
    document(heading, &html! { body.join { main { section.panel { h1 { (heading) } p { (text) } } } } })
}
