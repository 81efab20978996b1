//! Ships as their files give them.

mod craft;
mod stock;
mod words;

use serde_json::Value as Json;

use crate::engine::{Rules, Setup, ShipId};
use crate::games::traveller::design::Design;
use crate::games::traveller::{Traveller, View};
use crate::scenario::{
    Document, Files, Problems, Sources, parse_toml, read_setup, to_toml, write_setup,
};
use crate::text::Text;

/// A scenario's ships, or else its errors; and its warnings.
fn read_scenario(text: &str) -> Result<(Setup<Traveller>, String), String> {
    let mut problems = Problems::default();
    let tree = parse_toml(
        "test",
        &format!("rules = 'traveller'\n{text}"),
        &mut problems,
    )
    .ok_or_else(|| problems.to_string())?;
    let document = Document::resolve(Traveller::INFO, &tree, &Sources::default(), &mut problems);
    let (setup, _) = read_setup(&document.tree(), Default::default(), &mut problems);
    let warnings = problems
        .warnings
        .iter()
        .map(|warning| warning.message().to_words() + "\n")
        .collect();
    problems
        .or(Some((setup, warnings)))
        .map_err(|errors| errors.to_string())
}

/// One ship, from keys parted by semicolons.
#[track_caller]
fn design(keys: &str) -> Design {
    let (mut setup, _) = read_scenario(&format!("[[ship]]\n{}", keys.replace(';', "\n"))).unwrap();
    setup.ships.remove(ShipId::new(0)).design
}

/// Every warning and caution.
#[track_caller]
fn warnings(text: &str) -> String {
    let (setup, warnings) = read_scenario(text).unwrap();
    let view = View {
        setup: &setup,
        state: &Traveller::start(&setup),
    };
    let cautions = setup
        .ships
        .indices()
        .flat_map(|ship| Traveller::cautions(view, ship));
    cautions.fold(warnings, |all, caution: Text| {
        all + &caution.to_words() + "\n"
    })
}

/// The scenario as it is written, which must read back as the same.
#[track_caller]
fn written(text: &str) -> Json {
    let written = write_setup(&read_scenario(text).unwrap().0);
    let saved = to_toml(&written);
    let again = read_scenario(saved.split_once('\n').unwrap().1).unwrap().0;
    assert_eq!(write_setup(&again), written);
    written
}
