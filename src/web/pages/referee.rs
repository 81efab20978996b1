//! The referee's screen.

use maud::{Markup, html};
use serde_json::json;

use super::battle::{clock, modifiers, recap, seat_settings, waiting, without_battle};
use super::forms::{button, segments};
use super::rulings::rulings;
use super::{Context, Parts, log, picture, posts, ships};
use crate::referee::{Pace, PostView, ShipView, Situation, Viewer};

/// A larger crew's settings are changed for the whole ship.
const MOST_SEATS: usize = 12;

pub fn screen(context: &Context, focus: Option<&str>) -> Parts {
    let table = &context.room.table;
    let situation = table.situation(&Viewer::Referee, focus).or_else(|_| table.situation(&Viewer::Referee, None));
    let (Ok(situation), Some(game)) = (situation, table.game()) else {
        return without_battle(&["bar", "ships", "centre", "log"], "Start one under Prepare.");
    };
    let log = html! {
        section.panel.log aria-label="Log" {
            (log::log(&table.log(&Viewer::Referee, 70)))
            a.button.quiet href=(context.link("log.md")) { "Download the whole log" }
        }
    };
    let cards = html! { @for ship in &situation.ships { (ships::card(&situation, ship, &controls(context, ship))) } };
    let centre = html! { (picture::picture(&situation)) (now(context, &situation, focus)) (recap(context.room, &Viewer::Referee)) (rulings(game, &situation)) (settings(&situation)) };
    vec![("bar", bar(&situation)), ("ships", cards), ("centre", centre), ("log", log)]
}

fn bar(situation: &Situation) -> Markup {
    let history = |verb: &str, text: &str, what: &Option<String>| {
        html! { button id=(verb) type="button" disabled[what.is_none()] title=[what] data-send=(json!({"do": verb, "entry": situation.entry})) { (text) } }
    };
    html! {
        header.bar {
            (clock(situation))
            p.title { (situation.title) @if let Some(last) = &situation.undo { small { "Last: " (last) } } }
            div.row { (history("undo", "↶ Undo", &situation.undo)) (history("redo", "↷ Redo", &situation.redo)) (history("reroll", "Fresh roll", &situation.undo)) }
        }
    }
}

/// Whoever is awaited must have an order of last round to repeat.
fn can_skip(situation: &Situation) -> bool {
    let mut awaited = situation.posts.iter().filter(|post| post.required && post.ordered.is_none());
    situation.outcome.is_none()
        && situation.roll.is_none()
        && (situation.held || awaited.all(|post| post.last.is_some()))
}

fn now(context: &Context, situation: &Situation, focus: Option<&str>) -> Markup {
    let passes = context.app.passes();
    let has_phone =
        |post: &PostView| post.person.as_ref().is_some_and(|person| passes.holder_of(&post.ship, person).is_some());
    html! {
        section.panel.command #command {
            div.row {
                (waiting(situation))
                @if situation.can_release { button.primary #next type="button" data-send=(json!({"do": "next", "step": situation.step_id})) { "Go ahead ▸" } }
                @if can_skip(situation) { (button("quiet", "Repeat orders until something happens", &json!({"do": "skip"}))) }
                @if situation.outcome.is_some() {
                    a.button.primary href=(context.link("campaign")) { "Between battles" }
                    a.button href=(context.link("prepare")) { "Prepare the next" }
                }
            }
            @if !situation.intentions.is_empty() { ul.terms { @for intention in situation.intentions.iter().take(12) { li { (intention) } } } }
            @if let Some(ship) = focus { p.note { "Orders given here for " (ship) " overrule its tactic. " a href=(context.link("")) { "Done" } } }
            (modifiers(situation))
        }
        div #posts { (posts::all(situation, has_phone)) }
    }
}

fn controls(context: &Context, ship: &ShipView) -> Markup {
    let control = |tactic| json!({"do": "control", "ship": ship.name, "tactic": tactic});
    let dice = |real| json!({"do": "dice", "ship": ship.name, "real": real});
    let (all_real, none_real) =
        (ship.crew.iter().all(|seat| seat.real_dice), ship.crew.iter().all(|seat| !seat.real_dice));
    html! {
        div.row {
            @if ship.fate == "fighting" && !ship.by_people {
                form action=(context.link("")) { button name="ship" value=(ship.name) { "Overrule" } }
            }
            @if matches!(ship.fate, "hidden" | "absent") { (button("primary", "Reveal", &json!({"do": "ruling", "verb": "reveal", "keys": {"ship": ship.name}}))) }
            a.button.quiet href=(context.link(&format!("sheet/{}", ship.id))) { "Ship sheet" }
        }
        (segments("Orders", &[("By hand", ship.by_people, control(false)), ("By tactic", !ship.by_people, control(true))]))
        (segments("Dice", &[("The table's", none_real, dice(false)), ("Real dice", all_real, dice(true))]))
        @if ship.by_people && ship.crew.len() <= MOST_SEATS {
            @for seat in &ship.crew {
                details.more { summary { (seat.member.name) ", " (seat.member.role) " " strong { (seat.member.condition) } } p.hint { (seat.member.skills) } (seat_settings(ship, seat)) }
            }
        } @else {
            (ships::roster(&ship.crew.iter().map(|seat| seat.member.clone()).collect::<Vec<_>>()))
        }
    }
}

fn settings(situation: &Situation) -> Markup {
    let pace = |text, pace: Pace| (text, situation.pace == pace, json!({"do": "table", "pace": pace}));
    let switch = |key: &str, is_on: bool, texts: [&'static str; 2]| {
        [false, true].map(|on| (texts[usize::from(on)], is_on == on, json!({"do": "table", key: on})))
    };
    html! {
        details.panel.more #table-settings {
            summary { "How the table runs" }
            (segments("Ships on a tactic act", &[pace("At once", Pace::Auto), pace("On your go-ahead", Pace::Confirm), pace("Pause every Step", Pace::Every)]))
            (segments("Enemy numbers", &switch("conceal", situation.conceal, ["Open", "Concealed"])))
            (segments("Advice", &switch("advice", situation.advice, ["Off", "On"])))
        }
    }
}
