//! The referee's screen.

use maud::{Markup, html};
use serde_json::{Value as Json, json};
use strum::VariantNames;

use super::battle::{
    clock, control_setting, dice_setting, modifiers, recap, seat_settings, some_of, waiting,
    without_battle,
};
use super::forms::{button, segments};
use super::{Context, Parts, deck, log, picture, posts, rulings, ships};
use crate::engine::{Fate, Morale};
use crate::table::{Pace, PostView, ShipView, Situation, Viewer};
use crate::text::{MessageId, Text, id, msg, person};

/// A larger crew's settings are changed for the whole ship.
const MOST_SEATS: usize = 12;

pub fn screen(context: &Context, focus: Option<&str>) -> Parts {
    let table = context.table();
    let situation = table
        .situation(&Viewer::Referee, focus)
        .or_else(|_| table.situation(&Viewer::Referee, None));
    let (Ok(situation), Some(game)) = (situation, table.game()) else {
        return without_battle(
            &["bar", "ships", "centre", "log"],
            id!("page-referee-waits"),
        );
    };
    let download =
        html! { a.button.quiet href=(context.link("log.md")) { (id!("page-referee-log")) } };
    let log = log::panel(&table.log(&Viewer::Referee, 70), &download);
    let cards = ships::referee_cards(context, &situation, focus, |ship| controls(context, ship));
    let centre = html! {
        (picture::picture(&situation)) (command_panel(context, &situation, focus))
        (recap(context, &Viewer::Referee)) (rulings::panel(context, game, &situation))
        (settings(&situation))
    };
    vec![
        ("bar", bar(context, &situation)),
        ("ships", cards),
        ("centre", centre),
        ("log", log),
    ]
}

fn bar(context: &Context, situation: &Situation) -> Markup {
    let afresh = Some(msg!("page-reroll-hint"));
    let history = |verb: &str, text: MessageId, is_possible: bool, what: &Option<Text>| {
        html! {
            button id=(verb) type="button" disabled[!is_possible] title=[what]
                data-done=[(verb == "reroll").then_some(id!("page-rerolled"))]
                data-send=(json!({"do": verb, "entry": situation.entry})) {
                (text)
            }
        }
    };
    html! {
        header.bar {
            (clock(context, situation))
            p.title {
                (situation.title) @if let Some(last) = &situation.undo {
                    small { (msg!("page-referee-last", last)) }
                }
            }
            div.row {
                (history("undo", id!("page-undo"), situation.undo.is_some(), &situation.undo))
                (history("redo", id!("page-redo"), situation.redo.is_some(), &situation.redo))
                (history("reroll", id!("page-reroll"), situation.can_reroll, &afresh))
            }
        }
    }
}

/// Whoever is awaited must have an order of last round to repeat.
fn can_skip(situation: &Situation) -> bool {
    let mut awaited = situation
        .posts
        .iter()
        .filter(|post| post.required && post.ordered.is_none());
    situation.outcome.is_none()
        && !situation.waits_for_deck()
        && situation.roll.is_none()
        && (situation.held || awaited.all(|post| post.last.is_some()))
}

/// It names the players whose optional orders it would pass over.
fn go_ahead(situation: &Situation) -> Text {
    let is_owed = |post: &PostView| {
        post.required && post.ordered.is_none() && Some(&post.ship) == situation.turn.as_ref()
    };
    if situation.turn.is_none() || situation.posts.iter().any(is_owed) {
        msg!("page-referee-next")
    } else {
        msg!(
            "page-referee-next-without",
            names = some_of(&situation.waiting_for)
        )
    }
}

fn fight_on(ship: &str) -> Json {
    json!({"do": "ruling", "verb": "fight-on", "keys": {"ship": ship}})
}

fn has_struck(ship: &ShipView) -> bool {
    matches!(ship.fate, Fate::Surrendered | Fate::Captured)
}

fn back_button(ship: &ShipView) -> Markup {
    button(
        "quiet",
        msg!("battle-page-back", ship = &ship.name),
        &fight_on(&ship.name),
    )
}

/// What the ships on a tactic mean to do, with a captain's decision first.
fn intentions(situation: &Situation) -> Markup {
    let is_plain = |text: &&Text| {
        situation
            .decisions
            .iter()
            .all(|decision| decision.text != **text)
    };
    html! {
        @for decision in &situation.decisions {
            div.row.decision data-key=(decision.ship) {
                p.note { (decision.text) }
                (button("", id!("battle-page-fight-on"), &fight_on(&decision.ship)))
            }
        }
        @if !situation.intentions.is_empty() {
            ul.terms {
                @for intention in situation.intentions.iter().filter(is_plain).take(12) { li { (intention) } }
            }
        }
    }
}

fn morale_setting(ship: &ShipView) -> Markup {
    let Some(now) = ship.morale.as_ref().filter(|_| !ship.by_people) else {
        return html! {};
    };
    let choice = |&morale: &&str| {
        let ruling = json!({"do": "ruling", "verb": "morale", "keys": {"ship": ship.name, "morale": morale}});
        (
            msg!("battle-morale", morale).capitalised(),
            morale == now.level && !now.overruled,
            ruling,
        )
    };
    segments(
        id!("battle-page-morale"),
        &Morale::VARIANTS.iter().map(choice).collect::<Vec<_>>(),
    )
}

fn command_panel(context: &Context, situation: &Situation, focus: Option<&str>) -> Markup {
    let passes = context.hosted.passes();
    let has_phone = |post: &PostView| {
        post.person
            .as_ref()
            .is_some_and(|person| passes.holder_of(&post.ship, person).is_some())
    };
    html! {
        section.panel.command #command {
            div.row {
                (waiting(situation))
                @if situation.can_release && !situation.waits_for_deck() {
                    button.primary #next type="button"
                        data-send=(json!({"do": "next", "step": situation.step_id})) {
                        (go_ahead(situation))
                    }
                }
                @if can_skip(situation) {
                    (button("quiet", id!("page-referee-skip"),
                        &json!({"do": "skip", "shown": {"entry": situation.entry}})))
                }
                @if situation.outcome.is_some() {
                    (super::after_action::button(context))
                    a.button href=(context.link("campaign")) {
                        (id!("page-referee-to-campaign"))
                    }
                    a.button href=(context.link("prepare")) { (id!("page-referee-to-prepare")) }
                    (button("quiet", id!("battle-page-play-on"), &json!({"do": "ruling", "verb": "play-on"})))
                }
            }
            (intentions(situation))
            @for ship in situation.ships.iter().filter(|ship| situation.outcome.is_some() && has_struck(ship)) {
                (back_button(ship))
            }
            @if let Some(ship) = focus {
                p.note {
                    (msg!("page-referee-overruling", ship)) " " a href=(context.link("")) {
                        (id!("page-referee-done"))
                    }
                }
            }
            (modifiers(situation))
        }
        div #posts { (deck::with_orders(situation, true, &posts::all(context, situation, has_phone))) }
    }
}

fn controls(context: &Context, ship: &ShipView) -> Markup {
    let control = |tactic| json!({"do": "control", "ship": ship.name, "tactic": tactic});
    let dice = |real| json!({"do": "dice", "ship": ship.name, "real": real});
    let all_real = ship.crew.iter().all(|seat| seat.real_dice);
    let none_real = ship.crew.iter().all(|seat| !seat.real_dice);
    html! {
        div.row {
            @if ship.fate == Fate::Fighting && !ship.by_people {
                form action=(context.link("")) {
                    button name="ship" value=(ship.name) { (id!("page-overrule")) }
                }
            }
            @if ship.fate.is_unseen() {
                (button(if ship.aboard.is_some() { "" } else { "primary" }, if ship.aboard.is_some() { id!("battle-launch-now") } else { id!("page-referee-reveal") },
                    &json!({"do": "ruling", "verb": "reveal", "keys": {"ship": ship.name}})))
            }
            @if has_struck(ship) { (back_button(ship)) }
            (ships::sheet_link(context, ship.id.index()))
        }
        (morale_setting(ship))
        (control_setting(ship.by_people, control))
        (dice_setting(none_real, all_real, dice))
        @if ship.by_people && ship.crew.len() <= MOST_SEATS {
            @for seat in &ship.crew {
                details.more {
                    summary {
                        (person(&seat.member.name)) ", " (seat.member.role) " " strong {
                            (seat.member.condition)
                        }
                    }
                    p.hint { (seat.member.skills) } (seat_settings(ship, seat))
                }
            }
        } @else {
            (ships::roster(ships::members(ship)))
        }
    }
}

fn settings(situation: &Situation) -> Markup {
    let pace = |text, pace: Pace| {
        (
            text,
            situation.pace == pace,
            json!({"do": "table", "pace": pace}),
        )
    };
    let switch = |key: &str, is_on: bool, texts: [MessageId; 2]| {
        [false, true].map(|on| {
            (
                texts[usize::from(on)],
                is_on == on,
                json!({"do": "table", key: on}),
            )
        })
    };
    html! {
        details.panel.more #table-settings {
            summary { (id!("page-settings")) }
            (segments(id!("page-pace"), &[pace(id!("page-pace-auto"), Pace::Auto), pace(id!("page-pace-confirm"), Pace::Confirm), pace(id!("page-pace-every"), Pace::Every)]))
            (segments(id!("page-conceal"), &switch("conceal", situation.conceal,
                [id!("page-conceal-off"), id!("page-conceal-on")])))
            (segments(id!("page-advice"), &switch("advice", situation.advice,
                [id!("page-advice-off"), id!("page-advice-on")])))
        }
    }
}
