//! High Guard's options for a hull, its sensors and its craft.

use serde_json::{Value as Json, json};
use strum::VariantArray;

use super::fields::{FACILITY_FIELDS, GUARDED, GUARDED_LOCATIONS};
use crate::games::traveller::catalogue;
use crate::games::traveller::fittings::{
    Facility, FacilityKind, Fittings, Hardened, SignalProcessing, Thruster,
};
use crate::scenario::{Keys, Kind, limits};
use crate::text::id;

/// A thruster's burn for each point of its rating, unless it is given: an hour's (H-BURN-2).
const USUAL_BURN: i32 = 10;

/// The place among the choices of each word that a key lists.
fn chosen(keys: &mut Keys, key: &str, kind: Kind) -> Vec<usize> {
    let items = keys.items(key, kind.words().len());
    items
        .iter()
        .filter_map(|item| item.choice(key, kind, keys.problems))
        .collect()
}

pub fn read(keys: &mut Keys) -> Fittings {
    let rating = keys.number("thruster").filter(|&rating| rating > 0);
    let burn = keys.number("burn");
    if rating.is_none() && burn.is_some_and(|burn| burn > 0) && !keys.has("thruster") {
        keys.error("burn", id!("traveller-file-burn-without-thruster"));
    }
    let mut fittings = Fittings {
        reflec: if keys.flag("reflec") == Some(true) {
            catalogue::options().reflec
        } else {
            0
        },
        radiation_shielding: keys.flag("radiation_shielding").unwrap_or(false),
        signal_processing: keys.variant("signal_processing"),
        thruster: rating.map(|rating| Thruster {
            rating,
            burn: burn.unwrap_or(USUAL_BURN * rating),
        }),
        aboard: keys.text("aboard"),
        ..Fittings::default()
    };
    for place in chosen(keys, "hardened", Hardened::KIND) {
        fittings.hardened[Hardened::VARIANTS[place]] = true;
    }
    for place in chosen(keys, "bulkheads", GUARDED) {
        fittings.bulkheads[GUARDED_LOCATIONS[place]] = true;
    }
    for item in keys.items("facilities", limits::SHIPS) {
        let mut given = Keys::new(
            item,
            id!("traveller-file-a-facility"),
            &[FACILITY_FIELDS],
            keys.problems,
        );
        let read = given.variant("kind").zip(given.number("tons"));
        fittings
            .facilities
            .extend(read.map(|(kind, tons)| Facility { kind, tons }));
    }
    fittings
}

/// Only what the ship has.
pub fn write(fittings: &Fittings, keys: &mut Json) {
    let listed = |items: Vec<Json>| json!((!items.is_empty()).then_some(items));
    let hardened = fittings
        .hardened
        .iter()
        .filter(|(_, is)| **is)
        .map(|(system, _)| Hardened::KIND.words()[system as usize].into());
    let guarded = GUARDED_LOCATIONS
        .into_iter()
        .zip(GUARDED.words())
        .filter(|(at, _)| fittings.bulkheads[*at]);
    let facilities = fittings.facilities.iter().map(
        |each| json!({"kind": FacilityKind::KIND.words()[each.kind as usize], "tons": each.tons}),
    );
    keys["reflec"] = json!((fittings.reflec > 0).then_some(true));
    keys["radiation_shielding"] = json!(fittings.radiation_shielding.then_some(true));
    keys["hardened"] = listed(hardened.collect());
    keys["bulkheads"] = listed(guarded.map(|(_, word)| word.into()).collect());
    keys["signal_processing"] = json!(fittings.signal_processing.map(SignalProcessing::key));
    keys["thruster"] = json!(fittings.thruster.map(|thruster| thruster.rating));
    keys["burn"] = json!(fittings.thruster.map(|thruster| thruster.burn));
    keys["facilities"] = listed(facilities.collect());
    keys["aboard"] = json!(fittings.aboard);
}
