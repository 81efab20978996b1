//! What the card, the schematic and the lists say of a ship is true as it stands.

use super::*;
use crate::engine::instrument::Instruments;
use crate::engine::{Narration, Refereeing};

/// Red's first turret, as its card and its schematic have it.
fn turret(battle: &Battle) -> (String, String) {
    let line = Traveller::card(battle.view(), RED).weapons[0].to_words();
    let systems = Traveller::schematic(battle.view(), RED).systems;
    let drawn = systems.iter().find(|system| system.key == "turret-1");
    (line, drawn.unwrap().trouble.to_words())
}

#[test]
fn a_turret_shows_how_many_weapons_are_harmed_and_that_they_are_patched() {
    let mut battle = at("Actions", "", "turrets = [['pulse', 'pulse']]", "");
    battle.ruling("critical Red weapon 2", &[1]);
    assert_eq!(turret(&battle).1, "Severity 2 · 1 of 2 weapons disabled");

    let mut battle = at("Actions", "", "", "");
    battle.ruling("critical Red weapon 1", &[]);
    assert_eq!(turret(&battle).1, "Severity 1 · damaged");
    battle.order("Red", "Engineer", "repair-weapon", &[6, 6, 3]);
    let (line, drawn) = turret(&battle);
    assert!(line.contains("damaged but patched"), "{line}");
    assert_eq!(drawn, "");
    let skill = &battle.roll("repair").modifiers[0];
    assert_eq!(skill.label.to_words(), "Engineer (power)");
}

#[test]
fn a_roster_lists_the_skills_that_no_battle_uses() {
    let crew = "crew = [{ duty = 'engineer', skills = 'Engineer-1, Mechanic-2' }]";
    let battle = battle_of("", &[crew, ""]);
    let skills = Traveller::crew(battle.view(), RED)[0].skills.to_words();
    assert_eq!(skills, "Engineer 1, Mechanic 2");
}

#[test]
fn maintenance_is_offered_for_a_penalty_and_falls_to_the_engineer() {
    let mut harbour = battle_of("", &["overloads = { drive = 1 }", ""]);
    let needed = ["maintain-drive", "maintain-plant", "restock"]
        .map(|chore| Traveller::is_needed(harbour.view(), RED, chore));
    assert_eq!(needed, [true, false, true]);
    harbour
        .ruling("maintain-drive Red", &[4])
        .assert_says("Engineer (Red) works on the drive");
    battle_of("", &["hull_left = 999", ""])
        .ruling("repair-hull Red", &[6, 6])
        .assert_says("Engineer mends 1 Hull");
}
