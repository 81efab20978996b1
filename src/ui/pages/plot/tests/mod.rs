//! What must hold of the plot in any battle.

mod secrets;

use serde_json::json;

use super::geometry::{Area, shortened, text_width};
use super::*;
use crate::dice::Generator;
use crate::games::Scenario;
use crate::store::Campaign;
use crate::table::tests::{random_battle, random_command, table_in};
use crate::table::{Table, Viewer};

const SIZES: [Size; 8] = [
    Size::Strip,
    Size::Head,
    Size::Map,
    Size::Tall,
    Size::Narrow,
    Size::Referee,
    Size::Display,
    Size::Replay,
];

fn table(scenario: &Scenario, seed: u64) -> Table {
    table_in(Campaign::in_memory().unwrap(), scenario, seed)
}

/// Leaves one post to the tactic, or else goes ahead.
fn play_one(table: &mut Table) {
    let now = table.now();
    let open = now
        .posts
        .iter()
        .find(|post| post.required && post.ordered.is_none());
    table.must(open.map_or(
        json!({"do": "next"}),
        |post| json!({"do": "order", "post": post.id, "option": "auto"}),
    ));
}

fn fleets(ours: usize, theirs: &[(&str, &str, usize)]) -> Scenario {
    let ship = |name: &str, side: &str, count: usize, more: &str| {
        format!(
            "[[ship]]\nname = \"{name}\"\nside = \"{side}\"\nclass = \"patrol-corvette\"\ncount = {count}\n{more}\n"
        )
    };
    let enemies = theirs.iter().map(|(side, range, count)| {
        ship(
            &format!("{side} at {range}"),
            side,
            *count,
            &format!("range = \"{range}\""),
        )
    });
    let text = format!(
        "rules = \"traveller\"\n{}{}",
        ship("Red", "Red", ours, "players = true"),
        enemies.collect::<String>()
    );
    Scenario::parse(&text).unwrap()
}

/// Every ship is in one marker, and labels lie within the plot and apart. It gives the number of markers.
#[track_caller]
fn assert_legible(situation: &Situation, size: Size, context: &str) -> usize {
    let plot = Plot::new(situation, size);
    let Some(own) = plot.own() else { return 0 };
    let stage = plot.stage(own);
    let mut drawn: Vec<ShipId> = stage
        .markers
        .iter()
        .flat_map(|marker| marker.ships.iter().map(|ship| ship.id))
        .collect();
    let mut ships: Vec<ShipId> = plot.ships.iter().map(|ship| ship.id).collect();
    drawn.sort_unstable();
    ships.sort_unstable();
    assert_eq!(drawn, ships, "{context}, {size:?}");
    let labels: Vec<Area> = stage
        .markers
        .iter()
        .filter_map(|marker| Some(marker.label?.moved(marker.at)))
        .collect();
    for (place, label) in labels.iter().enumerate() {
        assert!(
            size.room().contains(*label),
            "{context}, {size:?}: {label:?}"
        );
        let is_covered = labels[..place]
            .iter()
            .any(|other| other.overlaps(label.grown(-0.01)));
        assert!(!is_covered, "{context}, {size:?}: {label:?}");
    }
    assert!(!plot.render().0.contains("NaN"), "{context}, {size:?}");
    stage.markers.len()
}

#[test]
fn every_ship_of_a_random_battle_is_drawn_and_no_label_covers_another() {
    for seed in 0..18 {
        let mut table = table(&random_battle(seed), seed);
        let dice = &mut Generator::new(seed, 1);
        for input in 0..36 {
            drop(table.attempt(random_command(&table.now(), dice)));
            let viewer = if input % 2 == 0 {
                Viewer::Referee
            } else {
                Viewer::Display
            };
            let situation = table.situation(&viewer, None).unwrap();
            assert_legible(
                &situation,
                SIZES[input / 2 % SIZES.len()],
                &format!("seed {seed}, input {input}"),
            );
        }
    }
}

#[test]
fn forty_ships_have_a_marker_each_and_two_hundred_are_folded() {
    let forties = [
        fleets(20, &[("Blue", "long", 20)]),
        fleets(1, &[("Blue", "medium", 39)]),
        fleets(14, &[("Blue", "short", 13), ("Green", "very long", 13)]),
    ];
    for (place, scenario) in forties.iter().enumerate() {
        let now = table(scenario, 1).now();
        for size in SIZES {
            let markers = assert_legible(&now, size, &format!("forty, {place}"));
            assert!(
                markers == 40 || !matches!(size, Size::Referee | Size::Display),
                "{place}, {size:?}: {markers}"
            );
        }
    }
    let now = table(
        &fleets(100, &[("Blue", "long", 60), ("Blue", "short", 40)]),
        1,
    )
    .now();
    for size in SIZES {
        assert_eq!(assert_legible(&now, size, "two hundred"), 4);
    }
    let selected = Plot::new(&now, Size::Referee)
        .selected(Some(ShipId::new(150)))
        .render()
        .0;
    assert_eq!(selected.matches("data-plot-ship").count(), 5);
    assert!(
        selected.contains("Red ×99") && selected.contains("Blue at long ×59"),
        "{selected}"
    );
}

#[test]
fn each_enemy_is_in_its_true_band_and_keeps_its_bearing_through_a_battle() {
    for seed in 1..4 {
        let mut table = table(&Scenario::example("ambush").unwrap(), seed);
        let mut bands_held = Vec::new();
        while table.is_under_way() {
            play_one(&mut table);
            let now = table.now();
            let bands = now.picture.bands().unwrap();
            for size in [Size::Head, Size::Referee, Size::Display] {
                let plot = Plot::new(&now, size);
                let own = plot.own().unwrap();
                let layout = bands::laid_out(&plot, own, bands);
                for marker in &layout.markers {
                    let Some(range) = bands.range(own.id, marker.first.id) else {
                        continue;
                    };
                    let (inner, outer) = layout.rings.span(range.band);
                    let radius = (marker.at - layout.rings.centre).length();
                    assert!(
                        (inner..outer).contains(&radius),
                        "seed {seed}, {size:?}: {}",
                        marker.name
                    );
                    let is_above =
                        marker.bounds().moved(marker.at).centre().y < layout.rings.centre.y - 20.0;
                    assert!(
                        is_above || marker.first.name != "Gannet" || !bands.docked.is_empty(),
                        "seed {seed}, round {}, {size:?}: Gannet has changed sides",
                        now.round
                    );
                    bands_held.push(range.band);
                }
            }
        }
        assert!(bands_held.iter().min() < bands_held.iter().max());
    }
}

#[test]
fn a_name_that_is_cut_short_keeps_its_number() {
    let cut = shortened("Imperial Star Destroyer 12", 13.0, 88.0);
    assert!(
        cut.starts_with("Imperial") && cut.ends_with("…12") && text_width(&cut, 13.0) <= 88.0,
        "{cut}"
    );
}
