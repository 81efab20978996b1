//! What a form offers to add to a ship's lists.

use serde_json::{Value as Json, json};
use strum::VariantArray;

use super::fields::GUARDED;
use super::stock::STOCK_INDEX;
use crate::games::traveller::INFO;
use crate::games::traveller::catalogue::{WEAPON_TRAITS, options, weapons_for};
use crate::games::traveller::crew::{Duties, Duty};
use crate::games::traveller::fittings::{FacilityKind, Hardened};
use crate::games::traveller::location::Location;
use crate::games::traveller::traits::Trait;
use crate::games::traveller::weapon::Housing;
use crate::text::{Text, msg};

/// The largest stock ship that is offered as a carried craft.
const LARGEST_CRAFT: i64 = 200;

fn worded<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<(Text, Json)> {
    words
        .into_iter()
        .map(|word| (Text::verbatim(word), json!(word)))
        .collect()
}

fn craft() -> Vec<(Text, Json)> {
    let classes = STOCK_INDEX
        .roles
        .iter()
        .flat_map(|(_, classes)| classes.iter());
    let sized = classes.filter_map(|class| {
        let ship = INFO.stock_called(class)?;
        let tons = ship
            .get("tons")?
            .to_json()
            .as_i64()
            .filter(|&tons| tons <= LARGEST_CRAFT)?;
        let name = ship.get("name")?.as_text()?;
        Some((
            tons,
            (
                msg!("traveller-file-stock-ship", name, tons),
                json!({"class": class}),
            ),
        ))
    });
    let mut sized: Vec<_> = sized.collect();
    sized.sort_by_key(|(tons, _)| *tons);
    sized.into_iter().map(|(_, item)| item).collect()
}

/// What High Guard adds, but for its weapons.
fn fittings(key: &str) -> Vec<(Text, Json)> {
    static CRAFT: std::sync::LazyLock<Vec<(Text, Json)>> = std::sync::LazyLock::new(craft);
    let facility = |kind: &str| (Text::verbatim(kind), json!({"kind": kind, "tons": 50}));
    let own_type = |like: &str| {
        (
            Text::verbatim(like),
            json!({"like": like, "name": format!("special {like}")}),
        )
    };
    match key {
        "hardened" => worded(Hardened::KIND.words()),
        "bulkheads" => worded(GUARDED.words()),
        "facilities" => FacilityKind::KIND
            .words()
            .into_iter()
            .map(facility)
            .collect(),
        "carries" => CRAFT.clone(),
        "ammunition_types" => ["missile", "torpedo", "canister"].map(own_type).into(),
        "ammunition_types.traits" => worded(Trait::KIND.words()),
        _ if key.ends_with(".traits") => worded(WEAPON_TRAITS.members().filter_map(Trait::key)),
        _ if key.ends_with(".modifications") => worded(
            options()
                .modifications
                .iter()
                .map(|each| each.name.as_str()),
        ),
        _ => Vec::new(),
    }
}

pub fn menu(key: &str) -> Vec<(Text, Json)> {
    let housed = |housing| {
        weapons_for(housing).map(|stock| (Text::from(stock.weapon(true)), json!(stock.key())))
    };
    let stock = housed(Housing::Turret);
    let home_made = || {
        let keys = json!({"name": "home-made laser", "kind": "laser", "reach": "long", "damage": "2D", "power": 4});
        (msg!("traveller-file-menu-home-made"), keys)
    };
    let empty = || (msg!("traveller-file-menu-empty"), json!("empty"));
    let larger = |(weapon, key): (Text, Json)| {
        (
            msg!("traveller-file-menu-larger", weapon),
            json!({"like": key, "size": 2}),
        )
    };
    let person = |duties: Duties| {
        (
            duties.into(),
            json!({"duty": duties.keys()[0], "skills": ""}),
        )
    };
    let repair = |location: &str| {
        (
            Text::verbatim(location),
            json!({"location": location, "rounds": 10}),
        )
    };
    match key {
        "turrets" => stock
            .map(|(weapon, key)| (msg!("traveller-file-menu-turret", weapon), json!([key])))
            .collect(),
        "turrets." | "turrets.weapons" | "fixed." | "fixed.weapons" => {
            stock.chain([empty(), home_made()]).collect()
        }
        "fixed" => stock
            .chain([
                empty(),
                home_made(),
                (
                    msg!("traveller-file-menu-several"),
                    json!(["pulse", "pulse"]),
                ),
            ])
            .collect(),
        "barbettes" => housed(Housing::Barbette).chain([home_made()]).collect(),
        "bays" => housed(Housing::Bay).chain([home_made()]).collect(),
        "spinal" => housed(Housing::Spinal)
            .chain(housed(Housing::Spinal).map(larger))
            .chain([home_made()])
            .collect(),
        "point_defence" => housed(Housing::PointDefence).collect(),
        "screens" => housed(Housing::Screen).collect(),
        "crew" => Duty::VARIANTS
            .iter()
            .copied()
            .map(Duties::only)
            .chain([Duties::NONE])
            .map(person)
            .collect(),
        "quick_repairs" => Location::KIND.words().into_iter().map(repair).collect(),
        "mounts" => vec![(msg!("traveller-file-a-mount"), json!({"mount": 1}))],
        _ => fittings(key),
    }
}
