//! The chores that cost parts or credits, as they are typed.

use super::costs::{Item, KG_A_TON, parts_a_hull_point};
use super::quotes::{hours_at_yard, hull_lost};
use super::repairs::{Job, MOST_HOURS, MOST_PARTS_KG, Task};
use super::work::tons;
use crate::engine::{Choices, PersonId, ShipId};
use crate::games::traveller::View;
use crate::games::traveller::location::Location;
use crate::scenario::Keys;
use crate::text::{Joiner, Text, find_name, id, msg, person};

pub const REPAIR_HULL: &str = "repair-hull";
pub const REPAIR_CRITICAL: &str = "repair-critical";
pub const REPAIR_AT_YARD: &str = "repair-at-yard";
pub const BUY_STORES: &str = "buy-stores";
pub const BUY_PARTS: &str = "buy-parts";
pub const PAID: &[&str] = &[
    REPAIR_HULL,
    REPAIR_CRITICAL,
    REPAIR_AT_YARD,
    BUY_STORES,
    BUY_PARTS,
];

/// Passes on whether something holds, and reports the message if it does not.
fn require(keys: &mut Keys, key: &str, holds: bool, message: impl Into<Text>) -> Option<()> {
    keys.insist(key, holds.then_some(()), message)
}

pub fn read(view: View, ship: ShipId, verb: &str, keys: &mut Keys) -> Option<Job> {
    let name = view.name(ship);
    let condition = view.ship(ship).condition;
    require(
        keys,
        "ship",
        condition.hull > 0,
        msg!("aftermath-traveller-wreck", ship = name),
    )?;
    let buys = keys.flag("parts_aboard") != Some(true);
    Some(match verb {
        REPAIR_HULL => {
            let lost = hull_lost(view, ship);
            require(
                keys,
                "ship",
                lost > 0,
                msg!("aftermath-traveller-hull-whole", ship = name),
            )?;
            let mut points = keys.number("points").unwrap_or(lost);
            require(
                keys,
                "points",
                points <= lost,
                msg!("aftermath-traveller-too-many-points", ship = name, lost),
            )?;
            if !buys {
                points =
                    points.min(condition.spare_parts / parts_a_hull_point(&view.setup.options));
                require(keys, "parts_aboard", points > 0, too_few_parts(view, ship))?;
            }
            Job::Hull {
                by: read_worker(view, ship, Task::Hull, keys)?,
                points,
                hours: keys.number("hours").unwrap_or(MOST_HOURS),
            }
        }
        REPAIR_CRITICAL => {
            let location: Location = keys.variant("location")?;
            let label = location.label(view.house());
            require(
                keys,
                "location",
                condition.severity[location] > 0,
                msg!(
                    "aftermath-traveller-no-critical",
                    ship = name,
                    location = &label
                ),
            )?;
            require(
                keys,
                "location",
                !view.is_destroyed(ship, location),
                msg!(
                    "aftermath-traveller-destroyed",
                    ship = name,
                    location = label
                ),
            )?;
            require(
                keys,
                "location",
                !view.needs_new_crew(ship, location),
                msg!("encounter-traveller-needs-new-crew", ship = name),
            )?;
            require(
                keys,
                "parts_aboard",
                buys || condition.spare_parts >= KG_A_TON,
                too_few_parts(view, ship),
            )?;
            Job::Critical {
                by: read_worker(view, ship, Task::Critical(location), keys)?,
                location,
            }
        }
        REPAIR_AT_YARD => {
            let all = view.yard_items(ship);
            require(
                keys,
                "ship",
                !all.is_empty(),
                msg!("aftermath-traveller-nothing-to-repair", ship = name),
            )?;
            let items = read_items(view, ship, all, keys)?;
            Job::Yard {
                is_whole: !keys.has("item"),
                hours: keys.number("hours").unwrap_or(hours_at_yard(&items)),
                extra: keys.number("extra").unwrap_or(0) as u64,
                items,
            }
        }
        BUY_STORES => {
            let all = view.store_items(ship);
            require(
                keys,
                "ship",
                !all.is_empty(),
                msg!("aftermath-traveller-nothing-to-buy", ship = name),
            )?;
            Job::Stores(read_items(view, ship, all, keys)?)
        }
        BUY_PARTS => {
            let kg = keys.number("tons")? * KG_A_TON;
            require(
                keys,
                "tons",
                kg <= MOST_PARTS_KG - condition.spare_parts,
                msg!(
                    "aftermath-traveller-too-many-parts",
                    most = tons(MOST_PARTS_KG)
                ),
            )?;
            Job::SpareParts { kg }
        }
        _ => return None,
    })
}

fn too_few_parts(view: View, ship: ShipId) -> Text {
    msg!(
        "aftermath-traveller-too-few-parts",
        ship = view.name(ship),
        aboard = tons(view.ship(ship).condition.spare_parts)
    )
}

fn read_worker(view: View, ship: ShipId, task: Task, keys: &mut Keys) -> Option<PersonId> {
    let by = if keys.has("person") {
        view.setup.read_person(ship, keys, "person")?
    } else {
        keys.insist(
            "ship",
            view.best_worker(ship, task),
            msg!("aftermath-traveller-nobody-to-work", ship = view.name(ship)),
        )?
    };
    let person = person(view.setup.person(ship, by));
    require(
        keys,
        "person",
        view.ship(ship).crew[by].able,
        msg!("aftermath-traveller-unable", person = &person),
    )?;
    require(
        keys,
        "person",
        view.ways_to_succeed(ship, by, task) > 0,
        msg!("aftermath-traveller-hopeless", person),
    )?;
    Some(by)
}

/// All of them, or the one that `item` names, or an `amount` of that one.
fn read_items(view: View, ship: ShipId, all: Vec<Item>, keys: &mut Keys) -> Option<Vec<Item>> {
    let (options, design) = (&view.setup.options, view.design(ship));
    if !keys.has("item") {
        return require(
            keys,
            "amount",
            !keys.has("amount"),
            id!("aftermath-traveller-amount-of-what"),
        )
        .map(|()| all);
    }
    let names: Vec<String> = all.iter().map(|item| item.key(options, design)).collect();
    let found = find_name(
        id!("aftermath-traveller-what-item"),
        &keys.text("item")?,
        names.iter().map(String::as_str),
    );
    let whole = all[found.map_err(|why| keys.error("item", why)).ok()?];
    let Some(amount) = keys.number("amount").map(i32::unsigned_abs) else {
        return Some(vec![whole]);
    };
    let part = match whole {
        Item::Hull(most) => (amount <= most).then_some(Item::Hull(amount)),
        Item::Craft(most) => (amount <= most).then_some(Item::Craft(amount)),
        Item::Armour(most) => (amount <= most).then_some(Item::Armour(amount)),
        Item::Stores(store, most) => (amount <= most).then_some(Item::Stores(store, amount)),
        Item::Critical(..) | Item::Weapon(..) => None,
    };
    let item = whole.text(options, design);
    keys.insist(
        "amount",
        part,
        msg!("aftermath-traveller-no-such-amount", amount, item),
    )
    .map(|part| vec![part])
}

pub fn choices(view: View, ship: ShipId, verb: &str, field: &str) -> Option<Choices> {
    let (options, design) = (&view.setup.options, view.design(ship));
    let items = match (verb, field) {
        (REPAIR_AT_YARD, "item") => view.yard_items(ship),
        (BUY_STORES, "item") => view.store_items(ship),
        (REPAIR_HULL | REPAIR_CRITICAL, "person") => {
            let able = design
                .crew
                .iter()
                .zip(&view.ship(ship).crew)
                .filter(|(_, member)| member.able);
            return Some(
                able.map(|(who, _)| (who.name.clone(), person(&who.name)))
                    .collect(),
            );
        }
        _ => return None,
    };
    let charges = items.into_iter().map(|item| item.charge(options, design));
    Some(
        charges
            .map(|charge| {
                (
                    charge.key.clone(),
                    Text::list(Joiner::Dot, [charge.text.clone(), charge.price()]),
                )
            })
            .collect(),
    )
}
