//! The after-action report: one sheet to print, and beside it what the referee can take from the battle.

mod course;
mod ships;
mod spoils;

use maud::{Markup, html};

use super::{Context, Parts, marked_up};
use crate::engine::aftermath::credits;
use crate::table::aftermath::AfterAction;
use crate::table::{Table, Viewer};
use crate::text::{Text, id, msg};

pub const ADDRESS: &str = "after-action";

/// Which report is wanted. Only the referee can choose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Wanted {
    pub battle: Option<i64>,
    pub players: bool,
}

/// A link to the report of one battle, or of the current one.
pub fn link(context: &Context, Wanted { battle, players }: Wanted) -> String {
    let query = [
        battle.map(|battle| format!("battle={battle}")),
        players.then(|| "players=true".into()),
    ];
    let query: Vec<String> = query.into_iter().flatten().collect();
    context.link(format!("{ADDRESS}?{}", query.join("&")).trim_end_matches('?'))
}

/// The button that a battle's screens show once it has ended.
pub fn button(context: &Context) -> Markup {
    html! { a.button.primary #after-action href=(link(context, Wanted::default())) { (id!("aftermath-title")) } }
}

pub fn screen(context: &Context, wanted: Wanted) -> Parts {
    let table = context.table();
    let is_referee = context.pass.viewer() == Viewer::Referee;
    let viewer = if is_referee && wanted.players {
        Viewer::Display
    } else {
        context.pass.viewer()
    };
    let report = match wanted.battle.filter(|_| is_referee) {
        Some(number) => Table::after_action_of(table.campaign(), Some(number), &viewer),
        None => table.after_action(&viewer),
    };
    let (tools, sheet, rest) = match &report {
        Ok(report) => (
            tools(context, report, is_referee),
            sheet(report),
            ships::beyond_the_sheet(report),
        ),
        Err(why) => {
            let why = html! { section.panel { h1 { (id!("aftermath-title")) } p { (Text::from(why.clone()).capitalised()) } } };
            (html! {}, why, html! {})
        }
    };
    vec![
        (
            "tools",
            html! { link rel="stylesheet" href="/after-action.css"; (tools) },
        ),
        ("paper", sheet),
        ("rest", rest),
    ]
}

fn tools(context: &Context, report: &AfterAction, is_referee: bool) -> Markup {
    let copy = |players: bool| {
        html! {
            a.button href=(link(context, Wanted { battle: Some(report.battle), players }))
                aria-current=[(players == report.for_players).then_some("page")] { (msg!("aftermath-copy", players).capitalised()) }
        }
    };
    html! {
        section.panel.row {
            @if is_referee { (copy(false)) (copy(true)) } @else { a.button href=(context.link("")) { (id!("aftermath-back")) } }
            button type="button" data-print { (id!("page-sheet-print")) }
        }
        @if !report.for_players && report.outcome.is_some() { (spoils::panel(context, report)) }
    }
}

fn sheet(report: &AfterAction) -> Markup {
    // The fuller the sheet, the smaller it is printed.
    let rows = ships::rows(report);
    html! {
        article.paper data-fill=(rows.saturating_sub(25).div_ceil(6).min(5)) {
            header {
                div.masthead {
                    img src="/icon.svg" alt="" width="28" height="28";
                    b { (report.title) }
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
