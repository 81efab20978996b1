//! Who is asked, who throws, and what the enemy is told.

use super::*;
use crate::engine::{Narration, fight_logged};

const CREW: &str = "crew = [{ name = 'Ada', post = 'pilot', missing = true, pirate_dice = 2 }, { name = 'Bo', post = 'gunner' }, { name = 'Cy', post = 'engineer' }]";

#[test]
fn s_hp_7_an_engineer_throws_the_glitch_check() {
    let mut battle = in_port(&format!("glitches = [2]; {CREW}"));
    assert_eq!(
        battle.ruling("land Red", &[10]).roll("glitch check").roller,
        "Cy"
    );
    let mut battle = in_port("glitches = [2]; engineers = []");
    assert_eq!(
        battle.ruling("land Red", &[10]).roll("glitch check").roller,
        "Pilot"
    );
}

#[test]
fn s_hp_7_someone_missing_is_asked_nothing() {
    let mut battle = begun("", &["", CREW]);
    battle.fire(2, "0/5");
    assert!(!battle.asked().contains(&"pirate-dice"));
    let view = battle.go(1, "Blue").view();
    let holder = |post| SpacePirates::station(view, post).person.unwrap();
    let holders: Vec<_> = SpacePirates::posts(view, BLUE)
        .into_iter()
        .map(holder)
        .collect();
    assert_eq!(holders, [PersonId::new(1); 2]);
    assert!(!SpacePirates::is_able(view, BLUE, PersonId::new(0)));
}

#[test]
fn the_ships_are_placed_and_the_round_is_counted_before_any_die_is_asked_for() {
    let mut battle = unbegun("house_rules.initiative = 'each_round'", &["", ""]);
    battle.until(&[], |view| view.state.phase == Phase::Opening);
    assert_eq!(battle.turns(), ["Red", "Blue"]);
    battle.go(1, "Blue").until(&[], |view| view.round() == 2);
    assert_eq!(battle.state.phase, Phase::RoundStart);
}

#[test]
fn a_gunner_facing_a_fleet_is_offered_the_nearest_and_those_in_reach() {
    let far = "class = 'cutter'; count = 30; side = 'Fleet'; at = [30, 0]";
    let near = "side = 'Fleet'; at = [3, 0]";
    let mut battle = unbegun("", &["at = [0, 0]", near, far]);
    let state = &mut battle.state;
    state
        .progress
        .fates
        .iter_mut()
        .for_each(|fate| *fate = Fate::Fighting);
    state.order = vec![RED];
    state.phase = Phase::Turn;
    assert_eq!(
        battle.listed("Red", "Gunner 1"),
        ["shoot-blue", "board-blue"]
    );
}

/// Hexes are on the map or in the rules, and the damage of a hit follows from the players' own roll or is their own loss.
#[test]
fn no_line_about_a_concealed_ship_holds_its_numbers() {
    let top = "house_rules = { deck_fight = 'health', shield_hits = 'roll' }";
    let blue = "tactic = 'board'; glitches = [1, 3, 8, 10, 12, 26, 29, 32, 34, 18]";
    let setup = Battle::new(&scenario(top, &["tactic = 'board'", blue])).setup;
    for index in 0..60 {
        for line in fight_logged(&setup, 1, index, |_, _| {}).1 {
            let seen = match line.veiled {
                Some((BLUE, veiled)) => veiled.to_words(),
                Some(_) => continue,
                None => line.text.to_words(),
            };
            let seen = seen
                .split(" to (")
                .next()
                .unwrap()
                .replace("Gunner 1", "")
                .replace("Gunner 2", "")
                .replace("every enemy 20 hexes away", "");
            let is_open = ["round", "hit", "shield_hit"].contains(&line.event.as_str());
            assert!(
                is_open || !seen.contains(|letter: char| letter.is_ascii_digit()),
                "{seen}"
            );
        }
    }
}
