//! A sentence fits what happened, and under concealment keeps the enemy's numbers back.

use super::*;
use crate::dice::Generator;
use crate::engine::fight_logged;
use crate::games::traveller::random_setup::RANDOM_SETUP;
use crate::testing::conformance::{random_scenario, setup_of};

#[test]
fn a_failed_check_is_told_as_a_failure() {
    for (faces, lead, aid) in [
        ([1, 1], "fails to rally", "spoils the gunners' aim"),
        ([6, 6], "rallies", "lines up the guns"),
    ] {
        let mut battle = at("Manoeuvre", "", "", "");
        battle
            .order("Red", "helm", "hold aid", &faces)
            .assert_says(aid);
        battle
            .to(1, "Actions", &[])
            .order("Red", "Captain", "lead", &faces)
            .assert_says(lead);
    }
    battle_of("", &["", ""])
        .answer("tactics", "yes")
        .to(1, "Manoeuvre", &[1; 6])
        .assert_says("misreads");
}

/// The events whose numbers anyone can observe, or that are the rules' own.
const OBSERVED: &[&str] = &[
    "round",
    "range",
    "dogfight",
    "launch",
    "point_defence",
    "intercepted",
    "salvo_fades",
    "countermeasures",
    "salvo_miss",
    "salvo_hit",
    "salvo_lost",
    "salvo_destroyed",
    "salvo_astray",
    "salvo_search",
    "boarders_aboard",
    "boarding_roll",
];

/// The same among the events of a ship's systems, which share a name.
const OBSERVED_RULES: &[&str] = &["H-SOFT-3", "H-CRAFT-2", "H-CRAFT-3", "H-CRAFT-4"];

#[test]
fn t_hp_16_what_the_enemy_is_told_holds_no_number() {
    for seed in 0..60 {
        let scenario = random_scenario::<Traveller>(&RANDOM_SETUP, &mut Generator::new(seed, 0));
        let setup = setup_of::<Traveller>(&scenario).unwrap();
        let crews = setup.ships.indices().flat_map(|ship| setup.roster(ship));
        let ships = setup.ships.iter().map(|ship| ship.name.as_str());
        let mut names: Vec<&str> = crews
            .chain(ships)
            .chain(setup.sides.iter().map(String::as_str))
            .collect();
        names.sort_by_key(|name| std::cmp::Reverse(name.len()));
        for line in fight_logged(&setup, seed, 0, |_, _| ()).1 {
            let told = line.veiled.map_or(line.text, |(_, text)| text).to_words();
            let unnamed = names
                .iter()
                .fold(told.clone(), |words, name| words.replace(name, ""));
            // Anyone can count the mounts that fire as one, and the missiles in a salvo.
            let unnamed: String = unnamed
                .split(" × ")
                .map(|part| part.trim_end_matches(char::is_numeric))
                .flat_map(|part| part.split("salvo of "))
                .map(|part| part.trim_start_matches(char::is_numeric))
                .collect();
            assert!(
                OBSERVED.contains(&line.event.as_str())
                    || OBSERVED_RULES.contains(&line.rule.as_str())
                    || !unnamed.contains(char::is_numeric),
                "seed {seed}: {told}"
            );
        }
    }
}

#[test]
fn a_change_of_power_at_upkeep_names_its_cause() {
    let mut battle = at("Actions", "", "", "");
    battle.order("Red", "Engineer", "overload-drive", &[6, 6]);
    battle
        .to(2, "Manoeuvre", &[])
        .assert_says("With the overload, Red has Power");
    battle
        .to(3, "Manoeuvre", &[])
        .assert_says("With the overload over, Red has Power");
}

/// Whole battles between random ships, for the forms that are wrong whatever the figures.
#[test]
fn no_sentence_reports_nothing_as_something() {
    for seed in 0..30 {
        let scenario = random_scenario::<Traveller>(&RANDOM_SETUP, &mut Generator::new(seed, 0));
        let setup = setup_of::<Traveller>(&scenario).unwrap();
        for line in fight_logged(&setup, seed, 0, |_, _| ()).1 {
            let told = line.text.to_words();
            let is_launcher = told.contains("missile rack") && told.contains("is damaged");
            let is_stopped = told.contains("nothing gets through") && !told.contains("screens");
            let untruths = [
                told.contains("loses 0 "),
                told.contains("damage x1)"),
                told.contains("initiative +0") || told.contains("+0 to initiative"),
                told.contains(": 0 to the attack"),
                told.contains("Auto-Repair catches") || told.contains("Auto-Repair misses"),
                is_launcher && !told.contains("launches as before"),
                is_stopped && (told.contains("damage x") || told.contains("radiation")),
            ];
            assert!(!untruths.contains(&true), "seed {seed}: {told}");
        }
    }
}
