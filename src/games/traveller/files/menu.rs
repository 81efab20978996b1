//! What a form offers to add to a ship's lists.

use serde_json::{Value as Json, json};
use strum::VariantArray;

use crate::games::traveller::crew::{Duties, Duty};
use crate::games::traveller::location::Location;

use crate::games::traveller::catalogue::weapons_for;
use crate::games::traveller::weapon::Housing;
use crate::text::{Text, msg};

pub fn menu(key: &str) -> Vec<(Text, Json)> {
    let housed = |housing| {
        weapons_for(housing).map(|stock| (Text::from(stock.weapon(true)), json!(stock.key())))
    };
    let stock = housed(Housing::Turret);
    let home_made = || {
        let keys = json!({"name": "home-made laser", "kind": "laser", "reach": "long", "damage": "2D", "power": 4});
        (msg!("traveller-file-menu-home-made"), keys)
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
        "turrets." | "fixed" => stock
            .chain([
                (msg!("traveller-file-menu-empty"), json!("empty")),
                home_made(),
            ])
            .collect(),
        "barbettes" => housed(Housing::Barbette).chain([home_made()]).collect(),
        "bays" => housed(Housing::Bay).collect(),
        "spinal" => housed(Housing::Spinal).collect(),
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
        _ => Vec::new(),
    }
}
