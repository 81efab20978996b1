//! Between battles: the campaign's ships, time passing, upkeep, and the battles that were left unfinished.

use maud::{Markup, html};
use serde_json::json;

use super::after_action::{self, Wanted};
use super::forms::{button, field, stock_groups};
use super::icons::Icon;
use super::keypad::{keypad, question_of};
use super::prepare::paste::sheet_box;
use super::{Context, Parts, campaign_ship, log, question};
use crate::games::GAMES;
use crate::scenario::WAIT;
use crate::store::{BattleSummary, Campaign, CampaignShip};

use crate::table::hosted::{WaitingChore, WaitingResume};
use crate::text::{self, id, msg};

/// `campaign accounts` lists the older ones.
const MOST_PAYMENTS: usize = 12;
const MOST_BATTLES: usize = 100;
const BATTLES_IN_SIGHT: usize = 3;

pub fn screen(context: &Context) -> Parts {
    let campaign = context.table().campaign();
    let ships = campaign.ships().unwrap_or_default();
    let battles = campaign.battles().unwrap_or_default();
    let current = battles
        .iter()
        .find(|battle| battle.is_current)
        .map(|battle| battle.number);
    let taken = context.table().ships_taken();
    let fate_of = |ship: &CampaignShip| {
        let found = taken.iter().find(|(name, _)| *name == ship.name);
        found.map(|&(_, fate)| fate)
    };
    let fleet = html! {
        (question::dialog(context))
        @if let Some(waiting) = context.hosted.waiting_resume() { (resume_question(waiting)) }
        @if let Some(waiting) = context.hosted.waiting_chore() { (chore_dice(waiting)) }
        @if ships.is_empty() {
            section.nothing-yet {
                h1 { (id!("page-no-ships")) }
                p { (id!("page-no-ships-text")) }
            }
        }
        @for (number, ship) in ships.iter().enumerate() {
            (campaign_ship::panel(context, number, ship, current, fate_of(ship)))
        }
        (add_ship(context, &ships))
    };
    let upkeep: Vec<_> = campaign
        .upkeep_log(30)
        .unwrap_or_default()
        .into_iter()
        .enumerate()
        .collect();
    let side = html! {
        (time(campaign))
        (undo(campaign))
        (unfinished(&battles))
        (fought(context, &battles))
        (accounts(campaign))
        (super::campaign_files::panel(context))
        @if !upkeep.is_empty() {
            details.panel.more.log { summary { (id!("page-upkeep-log")) } (log::log(&upkeep)) }
        }
    };
    vec![("fleet", fleet), ("side", side)]
}

fn cancel() -> Markup {
    button("quiet", id!("page-cancel"), &json!({"do": "cancel"}))
}

fn chore_dice(waiting: &WaitingChore) -> Markup {
    let rolled = waiting.rolled();
    let command = |result: Option<i32>| {
        let typed = result.map(|result| result.to_string()).unwrap_or_default();
        json!({"do": "roll", "typed": typed, "rolled": rolled})
    };
    html! {
        section.post.urgent id={ "chore-" (rolled) } {
            (question_of(&waiting.roll))
            (keypad(waiting.roll.dice, command, &command(None)))
            (cancel())
        }
    }
}

fn resume_question(WaitingResume { battle, question }: &WaitingResume) -> Markup {
    let command = |keep: &str| json!({"do": "resume", "battle": battle, "keep": keep});
    html! {
        section.post.urgent id={ "resume-" (battle) } {
            h2 { (msg!("page-resume-battle", number = *battle)) }
            p { (question) }
            div.row {
                (button("", id!("page-keep-battle"), &command("battle")))
                (button("", id!("page-keep-campaign"), &command("campaign")))
                (cancel())
            }
        }
    }
}

fn time(campaign: &Campaign) -> Markup {
    let hours = campaign.hours().unwrap_or(0);
    let holding = campaign
        .ships_in_battle()
        .ok()
        .flatten()
        .filter(|(_, ships)| !ships.is_empty());
    html! {
        section.panel #time {
            p { span.eyebrow { (id!("page-hour")) } b #hour { (hours) } }
            @if let Some((battle, _)) = holding {
                p.hint { (msg!("aftermath-time-stands", battle)) }
            } @else {
                form.row data-send=(json!({"do": "chore", "verb": WAIT.name, "keys": {}})) {
                    (field(&WAIT.fields[1], &[]))
                    button { (Icon::CLOCK) (id!("page-wait")) }
                }
            }
        }
    }
}

/// The newest first, each with its report and its log.
fn fought(context: &Context, battles: &[BattleSummary]) -> Markup {
    let row = |&BattleSummary {
                   number, ref title, ..
               }: &BattleSummary| {
        let wanted = Wanted {
            battle: Some(number),
            players: false,
        };
        html! {
            li {
                a.button.quiet.grow title=(msg!("aftermath-report-of", number)) href=(after_action::link(context, wanted)) {
                    b.muted { (number) } span.grow { (text::title(title)) small { (id!("aftermath-title")) } }
                }
                a.button.quiet href=(context.link(&format!("log.md?battle={number}"))) { (Icon::DOWNLOAD) (id!("page-log")) }
            }
        }
    };
    let newest = battles.iter().rev().take(MOST_BATTLES);
    html! {
        @if !battles.is_empty() {
            section.panel #battles {
                h2 { (msg!("page-battle-count", count = battles.len())) }
                ul.logs { @for battle in newest.clone().take(BATTLES_IN_SIGHT) { (row(battle)) } }
                @if battles.len() > BATTLES_IN_SIGHT {
                    details.more {
                        summary { (id!("page-battle-logs")) }
                        ul.logs { @for battle in newest.skip(BATTLES_IN_SIGHT) { (row(battle)) } }
                    }
                }
            }
        }
    }
}

/// The button names the change, so that a second tap or an old tab cannot undo another.
pub(super) fn undo(campaign: &Campaign) -> Markup {
    html! {
        @if let Ok(Some((step, change))) = campaign.next_undo() {
            button #undo type="button" data-to="campaign" data-send=(json!({"do": "undo", "step": step})) {
                (Icon::UNDO) span { (msg!("page-undo-change", change)) }
            }
        }
    }
}

/// The newest payments first.
fn accounts(campaign: &Campaign) -> Markup {
    let accounts = campaign.accounts().unwrap_or_default();
    html! {
        @if !accounts.payments.is_empty() {
            section.panel #accounts {
                h2 { (accounts.totals()) }
                table.roster {
                    @for payment in accounts.payments.iter().rev().take(MOST_PAYMENTS) {
                        tr {
                            td { (msg!("campaign-revision-change", hour = payment.hour, change = &payment.text)) }
                            td { (payment.amount()) }
                        }
                    }
                }
            }
        }
    }
}

fn unfinished(battles: &[BattleSummary]) -> Markup {
    let unfinished: Vec<_> = battles
        .iter()
        .rev()
        .filter(|battle| !battle.is_over)
        .collect();
    html! {
        @if !unfinished.is_empty() {
            section.panel #unfinished {
                h2 { (id!("page-unfinished")) }
                @for &BattleSummary { number, ref title, round, is_current, .. } in unfinished {
                    div.row.spread id={ "battle-" (number) } {
                        span {
                            (text::title(title))
                            small {
                                (msg!("page-battle-reached", number, round = round.max(1),
                                    is_current))
                            }
                        }
                        button type="button" aria-label=(msg!("page-resume-battle", number))
                            data-send=(json!({"do": "resume", "battle": number})) {
                                (id!("page-resume"))
                            }
                    }
                }
            }
        }
    }
}

/// Only the games that the campaign's ships and encounters are of, and its ships' own first.
/// A later edition names itself, since its stock shares names with the first's.
fn add_ship(context: &Context, ships: &[CampaignShip]) -> Markup {
    let preparation = context.hosted.preparation();
    let kept = ships.iter().filter_map(|ship| ship.game().ok());
    let prepared = preparation.encounters().map(|(_, draft)| draft.game);
    let played: Vec<_> = kept
        .chain([preparation.draft().game])
        .chain(prepared)
        .collect();
    let mut games = GAMES.to_vec();
    games.retain(|game| played.iter().any(|other| other.family() == game.family()));
    games.sort_by_key(|game| {
        played
            .iter()
            .position(|other| other == game)
            .unwrap_or(usize::MAX)
    });
    html! {
        section #add-ship {
            h2 { (id!("page-add-ship")) }
            form.row data-send=(json!({"do": "add"})) {
                label.field {
                    span { (id!("page-add-ship-class")) }
                    select name="class" {
                        @for game in games {
                            @let prefix = if game.key == game.family() { String::new() } else { format!("{}:", game.key) };
                            (stock_groups(game, &prefix, &game.name()))
                        }
                    }
                }
                label.field {
                    span { (id!("page-add-ship-name")) } input name="name" autocomplete="off";
                }
                button { (Icon::PLUS) (id!("page-add-ship-submit")) }
            }
            (question::upload_button(id!("page-add-ship-upload")))
            (sheet_box())
        }
    }
}
