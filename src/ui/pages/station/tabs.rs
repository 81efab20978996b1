//! What a station keeps one tap away: the ships, the log and the settings.

use maud::{Markup, html};

use super::Seats;
use super::between::KeptShips;
use crate::engine::{Fate, LogLine};
use crate::table::{ShipView, Situation};
use crate::text::id;
use crate::ui::pages::battle::{modifiers, recap, seat_settings};
use crate::ui::pages::frame::theme_button;
use crate::ui::pages::{Context, log, posts, schematic, ships};

/// Any further ship is a line that leads to its sheet.
const MOST_CARDS: usize = crate::table::Depth::STATION_CARDS;
/// A larger crew is listed on the ship's sheet.
const MOST_IN_ROSTER: usize = 24;

pub fn buttons() -> Markup {
    let tabs = [
        ("now", id!("page-title-station")),
        ("ships", id!("station-tab-ship")),
        ("log", id!("page-log")),
        ("settings", id!("station-tab-settings")),
    ];
    html! {
        nav.tabs aria-label=(id!("page-tabs")) {
            @for (region, label) in tabs {
                button type="button" data-tab=(region) aria-pressed=(region == "now") { (label) }
            }
        }
    }
}

pub fn ships(context: &Context, situation: &Situation, seats: &Seats, kept: &KeptShips) -> Markup {
    let ours = seats.ships();
    let is_ours = |ship: &ShipView| ours.iter().any(|own| own.id == ship.id);
    let mut all: Vec<&ShipView> = situation.ships.iter().collect();
    all.sort_by_key(|ship| !is_ours(ship));
    // In a fleet action, any other ship is a line that leads to its sheet.
    let cards = if situation.is_fleet_action() {
        ours.len()
    } else {
        all.len().min(MOST_CARDS)
    };
    let (carded, listed) = all.split_at(cards);
    let drawn = ours.first().and_then(|ship| match kept.get(ship) {
        Some(kept) => Some(kept.schematic.clone()),
        None => context
            .table()
            .schematic(&context.pass.viewer(), &ship.name),
    });
    html! {
        @if let Some(drawn) = &drawn {
            div.own-ship {
                (schematic::draw(drawn, |_| false, None))
                @if let Some(budget) = &drawn.power { (schematic::power(budget)) }
            }
        }
        (modifiers(situation))
        @for ship in carded {
            @let sheet_link = ships::sheet_link(context, ship.id.index());
            @if let Some(kept) = kept.get(ship) {
                (kept.panel(MOST_IN_ROSTER, &sheet_link))
            } @else {
                @let more = html! { (ships::roster(ships::members(ship).take(MOST_IN_ROSTER))) (sheet_link) };
                (ships::card(situation, ship, &more))
            }
        }
        @if !listed.is_empty() {
            ul.more-ships {
                @for ship in listed {
                    li {
                        @if ship.card.is_some() {
                            a href=(context.link(&format!("sheet/{}", ship.id.index()))) { (ship.name) }
                        } @else {
                            b { (ship.name) }
                        }
                        small {
                            @if ship.fate == Fate::Fighting { (ship.condition.label()) } @else { (ship.whereabouts()) }
                            @for line in &ship.scanned { br; (line) }
                        }
                    }
                }
            }
        }
    }
}

pub fn log(context: &Context, lines: &[(usize, LogLine)]) -> Markup {
    let download =
        html! { a.button.quiet href=(context.link("log.md")) { (id!("page-station-log")) } };
    html! { (recap(context, &context.pass.viewer())) (log::panel(lines, &download)) }
}

pub fn settings(context: &Context, situation: &Situation, seats: &Seats) -> Markup {
    html! {
        @for (ship, seat) in &seats.0 {
            section.panel data-key={ (ship.id.index()) " " (seat.member.name) } {
                h2 { (posts::holder(situation, &ship.name, &seat.member.name)) }
                p.hint { (seat.member.role.clone().capitalised()) ". " (seat.member.skills) }
                (seat_settings(ship, seat))
            }
        }
        section.panel {
            h2 { (id!("station-this-phone")) }
            div.setting role="group" aria-label=(id!("station-when-asked")) {
                span { (id!("station-when-asked")) }
                div.segments {
                    button type="button" data-sound aria-pressed="false" { (id!("station-chime")) }
                    button type="button" data-buzz aria-pressed="false" { (id!("station-buzz")) }
                }
            }
            div.setting { span { (id!("station-language-and-theme")) } (theme_button()) }
            a.button href=(context.link("join")) { (id!("page-station-change")) }
        }
    }
}
