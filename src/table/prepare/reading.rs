//! A draft's scenario as the game understands it, which is what the forms show and edit.

use serde_json::Value as Json;

use crate::games::{Scenario, with_game};
use crate::scenario::{Files, Node, copies_of};

/// One of a draft's ships, under its scenario keys.
pub struct ShipReading {
    /// Its own keys over those of its source.
    pub resolved: Json,
    /// Each numbered copy, with the defaults filled in.
    pub copies: Vec<Json>,
    /// The first copy, as a form shows it.
    pub form: Json,
}

/// In the order of the draft's ships.
pub fn ship_readings(scenario: &Scenario) -> Vec<ShipReading> {
    let mut understood = scenario.to_json()["ships"]
        .as_array()
        .cloned()
        .unwrap_or_default()
        .into_iter();
    let reading = |ship: &Node| {
        let copies: Vec<Json> = understood.by_ref().take(copies_of(ship) as usize).collect();
        let mut form = copies.first().cloned().unwrap_or_default();
        with_game!(scenario.document.info, G => G::fill_form(ship, &mut form));
        // A ship's keys name quarter only where it is refused.
        form["quarter"] = (form["quarter"] != false).into();
        ShipReading {
            resolved: ship.to_json(),
            copies,
            form,
        }
    };
    scenario.document.ships.iter().map(reading).collect()
}

/// The encounter's own keys, with every house rule and not only those that differ from the usual.
pub fn all_settings(scenario: &Scenario) -> Json {
    let document = &scenario.document;
    let mut settings = scenario.to_json();
    settings["house_rules"] = with_game!(document.info, G => document.setup::<G>().map(|setup| G::house_rules(&setup.options)).unwrap_or_default());
    settings
}
