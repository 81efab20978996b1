//! What each paid chore would cost, said beforehand.

use std::collections::BTreeMap;

use super::costs::{Item, KG_A_TON, parts_a_hull_point, price_of_parts};
use super::paid_chores::{BUY_PARTS, BUY_STORES, REPAIR_AT_YARD, REPAIR_CRITICAL, REPAIR_HULL};
use super::repairs::{Job, MOST_HOURS, Task};
use super::work::tons;
use crate::engine::aftermath::{Bill, Quote, credits};
use crate::engine::{PersonId, ShipId};
use crate::games::traveller::View;
use crate::games::traveller::location::Location;
use crate::text::{Text, msg, person};

pub(super) fn hours_at_yard(items: &[Item]) -> i32 {
    items.iter().map(|item| item.hours_at_yard() as i32).sum()
}

/// Of a squadron, the craft that are left.
pub(super) fn hull_lost(view: View, ship: ShipId) -> i32 {
    view.craft_left(ship) * view.design(ship).craft_hull() - view.ship(ship).condition.hull
}

pub fn quotes(view: View, ship: ShipId) -> Vec<Quote> {
    let condition = view.ship(ship).condition;
    if condition.hull == 0 {
        return Vec::new();
    }
    let criticals = Location::all().filter(|&at| {
        condition.severity[at] > 0 && !view.is_destroyed(ship, at) && !view.needs_new_crew(ship, at)
    });
    let tasks = (hull_lost(view, ship) > 0)
        .then_some(Task::Hull)
        .into_iter()
        .chain(criticals.map(Task::Critical));
    let a_ton = price_of_parts(KG_A_TON as u64);
    let parts = Quote {
        chore: BUY_PARTS,
        keys: [("tons", 1.to_string())].into(),
        text: msg!("aftermath-traveller-quote-parts"),
        terms: msg!(
            "aftermath-traveller-terms-parts",
            price = credits(a_ton),
            aboard = tons(condition.spare_parts)
        ),
        items: Vec::new(),
        credits: a_ton,
        rolls: false,
    };
    let yard = bought(
        view,
        ship,
        REPAIR_AT_YARD,
        msg!("aftermath-traveller-quote-yard"),
        &view.yard_items(ship),
    );
    let stores = bought(
        view,
        ship,
        BUY_STORES,
        msg!("aftermath-traveller-quote-stores"),
        &view.store_items(ship),
    );
    let by_crew = tasks.filter_map(|task| {
        let by = view.best_worker(ship, task)?;
        by_crew(view, ship, task, by, (hull_lost(view, ship), MOST_HOURS))
    });
    yard.into_iter()
        .chain(by_crew)
        .chain(stores)
        .chain([parts])
        .collect()
}

fn bought(
    view: View,
    ship: ShipId,
    chore: &'static str,
    text: Text,
    items: &[Item],
) -> Option<Quote> {
    let bill: Bill = items
        .iter()
        .map(|item| item.charge(&view.setup.options, view.design(ship)))
        .collect();
    (!items.is_empty()).then(|| Quote {
        chore,
        keys: BTreeMap::new(),
        text,
        terms: msg!(
            "aftermath-traveller-terms-bought",
            price = if bill.items.iter().all(|item| item.credits.is_some()) {
                credits(bill.total)
            } else {
                msg!(
                    "aftermath-traveller-terms-unpriced",
                    price = credits(bill.total)
                )
            },
            hours = hours_at_yard(items)
        ),
        items: bill.items,
        credits: bill.total,
        rolls: false,
    })
}

/// The terms of the crew's work, with the worker and the limits that have been entered.
pub fn as_entered(view: View, ship: ShipId, job: &Job) -> Option<Text> {
    match *job {
        Job::Hull { by, points, hours } => {
            let terms = by_crew(view, ship, Task::Hull, by, (points, hours))?.terms;
            let points = points.min(hours);
            Some(msg!("aftermath-traveller-hull-as-entered", points, terms))
        }
        Job::Critical { by, location } => {
            Some(by_crew(view, ship, Task::Critical(location), by, (0, 0))?.terms)
        }
        Job::Yard { .. } | Job::Stores(_) | Job::SpareParts { .. } => None,
    }
}

/// The limits are those of work on the Hull, which mends a point an hour at best.
fn by_crew(
    view: View,
    ship: ShipId,
    task: Task,
    by: PersonId,
    (most_points, most_hours): (i32, i32),
) -> Option<Quote> {
    let ways = Some(view.ways_to_succeed(ship, by, task)).filter(|&ways| ways > 0)?;
    let (person, chance) = (person(view.setup.person(ship, by)), (ways * 100 + 18) / 36);
    let (chore, keys, text, terms, most);
    match task {
        Task::Hull => {
            let points = most_points.min(most_hours);
            most = view.price_of_shortfall(
                ship,
                (points * parts_a_hull_point(&view.setup.options)).into(),
            );
            (chore, keys) = (REPAIR_HULL, BTreeMap::new());
            text = msg!("aftermath-traveller-quote-hull", points);
            let hours = ((points * 36 + ways / 2) / ways).min(most_hours);
            terms = msg!(
                "aftermath-traveller-terms-hull",
                price = credits(most),
                hours,
                person,
                chance
            );
        }
        Task::Critical(location) => {
            most = view.price_of_shortfall(ship, KG_A_TON.into());
            (chore, keys) = (
                REPAIR_CRITICAL,
                [("location", Location::KIND.words()[location as usize].into())].into(),
            );
            let severity = view.ship(ship).condition.severity[location];
            text = msg!(
                "aftermath-traveller-quote-critical",
                location = location.label(view.house()),
                severity
            );
            let usual = msg!(
                "aftermath-traveller-terms-critical",
                price = credits(most),
                person,
                chance
            );
            let at_yard =
                Item::Critical(location, 0, severity).price(&view.setup.options, view.design(ship));
            terms = if at_yard == Some(0) {
                msg!("aftermath-traveller-terms-far-from-yard", terms = usual)
            } else {
                usual
            };
        }
    }
    Some(Quote {
        chore,
        keys,
        text,
        terms,
        items: Vec::new(),
        credits: most,
        rolls: true,
    })
}
