//! The after-action report: one sheet to print, and beside it the replay and what the referee can take from the battle.

pub mod chat;
mod course;
mod file;
mod replay;
mod ships;
mod spoils;

use maud::{Markup, html};

pub use self::file::download;
use super::icons::Icon;
use super::{Context, Parts, marked_up};
use crate::engine::aftermath::credits;
use crate::scenario::Error;
use crate::table::Viewer;
use crate::table::aftermath::{AfterAction, Replay};
use crate::text::{self, Text, id, msg};

pub const ADDRESS: &str = "after-action";
const FILE_ADDRESS: &str = "after-action.html";

/// Which report is wanted. Only the referee can choose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Wanted {
    pub battle: Option<i64>,
    pub players: bool,
}

/// A link to the report of one battle, or of the current one.
pub fn link(context: &Context, wanted: Wanted) -> String {
    link_to(ADDRESS, context, wanted)
}

fn link_to(address: &str, context: &Context, Wanted { battle, players }: Wanted) -> String {
    let query = [
        battle.map(|battle| format!("battle={battle}")),
        players.then(|| "players=true".into()),
    ];
    let query: Vec<String> = query.into_iter().flatten().collect();
    context.link(format!("{address}?{}", query.join("&")).trim_end_matches('?'))
}

/// The button that a battle's screens show once it has ended.
pub fn button(context: &Context) -> Markup {
    // The referee's report stays with its battle. Anyone else's page leaves for the next one.
    let battle = context.table().battle_number();
    let wanted = Wanted {
        battle: battle.filter(|_| context.pass.viewer() == Viewer::Referee),
        players: false,
    };
    html! { a.button.primary #after-action href=(link(context, wanted)) { (id!("aftermath-title")) } }
}

fn read(context: &Context, wanted: Wanted) -> Result<(AfterAction, Replay), Error> {
    let is_referee = context.pass.viewer() == Viewer::Referee;
    let viewer = if is_referee && wanted.players {
        Viewer::Display
    } else {
        context.pass.viewer()
    };
    let battle = wanted.battle.filter(|_| is_referee);
    context.table().story_to_keep(battle, &viewer)
}

pub fn screen(context: &Context, wanted: Wanted) -> Parts {
    let parts = match read(context, wanted) {
        Ok((report, replay)) => [
            tools(context, &report),
            sheet(&report),
            html! { @if !report.for_players && report.outcome.is_some() { (spoils::panel(context, &report)) } },
            replay::panel(&replay),
            ships::beyond_the_sheet(&report),
        ],
        Err(why) => {
            let why = html! { section.panel { h1 { (id!("aftermath-title")) } p { (Text::from(why).capitalised()) } } };
            [html! {}, why, html! {}, html! {}, html! {}]
        }
    };
    ["tools", "paper", "next", "replay", "rest"]
        .into_iter()
        .zip(parts)
        .collect()
}

fn tools(context: &Context, report: &AfterAction) -> Markup {
    let is_referee = context.pass.viewer() == Viewer::Referee;
    let wanted = |players| Wanted {
        battle: Some(report.battle),
        players,
    };
    let file = Some(wanted(report.for_players)).filter(|_| is_referee);
    html! {
        div.row {
            @if is_referee {
                div.toggle {
                    @for players in [false, true] {
                        a href=(link(context, wanted(players))) aria-current=[(players == report.for_players).then_some("page")] {
                            (msg!("aftermath-copy", players).capitalised())
                        }
                    }
                }
            } @else {
                a.button.quiet #back-to-battle href=(context.link("")) data-ended=[report.outcome.as_ref().map(|_| report.battle)] {
                    (Icon::BACK) (id!("aftermath-back"))
                }
            }
            div.row {
                button type="button" data-print { (Icon::PRINT) (id!("page-sheet-print")) }
                a.button.primary #keep href=(link_to(FILE_ADDRESS, context, file.unwrap_or_default())) {
                    (Icon::DOWNLOAD) (id!("story-download"))
                }
            }
        }
        p.hint { (msg!("story-download-about", players = report.for_players)) }
    }
}

fn sheet(report: &AfterAction) -> Markup {
    html! {
        article.paper {
            header {
                div.masthead {
                    i aria-hidden="true" { (file::inlined("/icon.svg")) }
                    b { (text::title(&report.title)) }
                    span { (msg!("aftermath-masthead", number = report.battle, copy = msg!("aftermath-copy", players = report.for_players))) }
                }
                h1 { (report.headline) }
                p.lede {
                    (report.summary)
                    @if let Some(total) = report.bill.filter(|&total| total > 0) {
                        " " (marked_up([html! { b { (credits(total)) } }], |[total]| msg!("aftermath-bill-comes-to", total)))
                    }
                }
            }
            (course::rounds(report))
            (ships::on_the_sheet(report))
        }
    }
}
