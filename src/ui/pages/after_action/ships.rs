//! Each ship's damage, casualties and bill.

use maud::{Markup, html};

use crate::engine::aftermath::{Bill, CasualtyState, credits, grouped};
use crate::table::aftermath::{AfterAction, Numbers, ShipReport, some_people};
use crate::text::{Joiner, Text, id, msg, person};
use crate::ui::pages::plot::colour;
use crate::ui::pages::schematic;

/// The sheet has room for so many of the players' ships in full, if they take no more than so many rows.
const MOST_IN_FULL: usize = 2;
const MOST_ROWS_IN_FULL: usize = 30;
/// The other ships get a line each, as far as the sheet has room.
const MOST_ROWS: usize = 58;
/// More casualties than this are counted.
const MOST_CASUALTIES: usize = 6;
const SCHEMATIC_ROWS: usize = 6;

/// About how many rows of text one ship takes in full.
fn rows_in_full(ship: &ShipReport) -> usize {
    ship.numbers.as_ref().map_or(0, |Numbers { details, .. }| {
        let left = details.damage.len().max(SCHEMATIC_ROWS)
            + details.casualties.len().min(MOST_CASUALTIES)
            + 5;
        left.max(details.bill.as_ref().map_or(0, |bill| bill.items.len() + 4))
    })
}

/// Those that the sheet gives in full, and the rest.
fn parted(report: &AfterAction) -> (&[ShipReport], &[ShipReport]) {
    let mut rows = 0;
    let fits = |(place, ship): &(usize, &ShipReport)| {
        rows += rows_in_full(ship);
        ship.numbers.is_some()
            && (*place == 0 || (ship.players && ship.ours && rows <= MOST_ROWS_IN_FULL))
    };
    let count = report
        .ships
        .iter()
        .enumerate()
        .take_while(fits)
        .take(MOST_IN_FULL)
        .count();
    report.ships.split_at(count)
}

/// The rows that the sheet has before the first ship in brief.
fn rows_above_the_others(report: &AfterAction) -> usize {
    let letters_a_row = if report.is_narrated { 80 } else { 60 };
    let stages = report.course.iter().map(|stage| {
        stage
            .story()
            .to_words()
            .chars()
            .count()
            .div_ceil(letters_a_row)
            .max(3)
    });
    stages.sum::<usize>() + parted(report).0.iter().map(rows_in_full).sum::<usize>() + 2
}

pub fn on_the_sheet(report: &AfterAction) -> Markup {
    let (full, brief) = parted(report);
    let room = MOST_ROWS.saturating_sub(rows_above_the_others(report));
    html! {
        @for ship in full {
            @if full.len() > 1 { h2.named { (ship.heading()) } }
            (in_full(ship))
        }
        @if !brief.is_empty() {
            section.others {
                h2 { (msg!("aftermath-other-ships", has_first = !full.is_empty())) }
                table {
                    @for ship in brief.iter().take(room) { (in_brief(ship)) }
                    @if brief.len() > room {
                        tr { td colspan="4" { (msg!("aftermath-more-ships", count = brief.len() - room)) } }
                    }
                }
            }
        }
    }
}

/// The other ships in full, for the screen.
pub fn beyond_the_sheet(report: &AfterAction) -> Markup {
    html! {
        @for ship in parted(report).1.iter().filter(|ship| ship.numbers.is_some()) {
            details.paper.more data-ship=(ship.name) { summary { (ship.heading()) } (in_full(ship)) }
        }
    }
}

fn in_brief(ship: &ShipReport) -> Markup {
    let details = ship.numbers.as_ref().map(|numbers| &numbers.details);
    html! {
        tr data-ship=(ship.name) {
            th.(colour(ship.side_number)) scope="row" { i.mark.foe[!ship.ours] {} (ship.name) }
            td { (ship.state().capitalised()) }
            td { @if let Some(details) = details { (details.counted()) } }
            td { @if let Some(bill) = details.and_then(|details| details.bill.as_ref()).filter(|bill| bill.total > 0) { (msg!("aftermath-bill-in-brief", total = credits(bill.total))) } }
        }
    }
}

fn in_full(ship: &ShipReport) -> Markup {
    html! {
        @if let Some(numbers) = &ship.numbers {
            div.reckoning data-ship=(ship.name) {
                @match &numbers.details.bill {
                    Some(items) => { div { (damage(numbers)) (casualties(ship, numbers)) } (bill(items)) },
                    None => {
                        (damage(numbers))
                        div {
                            (casualties(ship, numbers)) (spent(&numbers.details.spent))
                            @if numbers.is_beyond_repair {
                                section.no-bill { h2 { (id!("aftermath-bill")) } p { (msg!("aftermath-no-bill", ship = &ship.name)) } }
                            }
                        }
                    },
                }
            }
        }
    }
}

fn damage(
    Numbers {
        details,
        schematic,
        health,
        ..
    }: &Numbers,
) -> Markup {
    html! {
        section.damage {
            h2 { (id!("aftermath-damage")) }
            @if !schematic.systems.is_empty() { div.small-schematic aria-hidden="true" { (schematic::draw(schematic, |_| false, None)) } }
            ul {
                li { b { (msg!("aftermath-gauge", health = &health.label, left = health.value, whole = health.of)) } }
                @for damage in &details.damage { li { b { (damage.text) } @if !damage.effect.is_empty() { " " small { (damage.effect) } } } }
            }
        }
    }
}

fn casualties(ship: &ShipReport, Numbers { details, .. }: &Numbers) -> Markup {
    let row = |names: Text, state: Text, detail: &Text| {
        html! {
            tr { th scope="row" { i.mark.harm {} b { (names) } } td { strong { (state) } @if !detail.is_empty() { ": " (detail) } } }
        }
    };
    html! {
        section.casualties {
            h2 { (id!("aftermath-casualties-heading")) }
            table {
                @if details.casualties.len() <= MOST_CASUALTIES {
                    @for casualty in &details.casualties { (row(person(&casualty.name), casualty.state.label(), &casualty.detail)) }
                } @else {
                    @for state in CasualtyState::ALL.into_iter().filter(|&state| details.count(state) > 0) {
                        (row(some_people(&details.names(state)), state.label(), &Text::Empty))
                    }
                }
                @if !details.unhurt.is_empty() {
                    tr { th.side-0 scope="row" { i.mark {} (some_people(&details.unhurt)) } td { (ship.unhurt_label()) } }
                }
            }
        }
    }
}

fn spent(stores: &[Text]) -> Markup {
    html! {
        @if !stores.is_empty() { section { h2 { (id!("aftermath-spent")) } p { (Text::list(Joiner::Semicolon, stores)) } } }
    }
}

fn bill(bill: &Bill) -> Markup {
    html! {
        section.bill {
            h2 { (id!("aftermath-bill")) }
            table {
                tbody {
                    @for item in &bill.items {
                        tr title=(item.rule) { th scope="row" { (item.text) } td { (item.credits.map_or_else(|| item.price(), grouped)) } }
                    }
                }
                tfoot { tr { th scope="row" { (id!("aftermath-total")) } td { (credits(bill.total)) } } }
            }
        }
    }
}
