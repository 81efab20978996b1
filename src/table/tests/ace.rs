//! `ace` at the table.

use super::*;
use crate::engine::Fate;

/// The players have Red, and Blue follows a tactic. Keys are parted by semicolons.
fn duel(top: &str, both: &str, blue: &str) -> Table {
    let text = format!(
        "{top};[[ship]];name = 'Red';players = true;{both};[[ship]];name = 'Blue';{both};{blue}"
    );
    let scenario = Scenario::parse(&text.replace(';', "\n")).unwrap();
    table_in(Campaign::in_memory().unwrap(), &scenario, 1)
}

#[test]
fn e_mor_9_the_referee_is_shown_no_decision_that_ace_will_not_carry_out() {
    let decides_in_round_1 = |tactic: &str| {
        let mut table = duel(
            "rules = 'spacepirates'; distance = 2",
            "class = 'cutter'; shield_left = 0; damage = 7",
            &format!("tactic = '{tactic}'"),
        );
        let goes_on =
            |now: Situation| now.round < 2 && now.outcome.is_none() && now.decisions.is_empty();
        while goes_on(table.now()) {
            table.must(plain_answer(&table.now(), "pass"));
        }
        assert_eq!(table.now().ships[1].fate, Fate::Fighting);
        table.now().round == 1 && !table.now().decisions.is_empty()
    };
    assert_eq!(["fight", "ace"].map(decides_in_round_1), [true, false]);
}

#[test]
fn ace_weighs_a_reaction_at_the_table_too() {
    let burns = |tactic: &str| {
        let mut table = duel(
            "rules = 'traveller'; edition = 2022; range = 'medium'; round_limit = 1",
            "tons = 200; hull = 60; thrust = 0; turrets = ['2x triple pulse']; crew_skill = 3",
            &format!("thruster = 4; burn = 4; tactic = '{tactic}'"),
        );
        while table.now().outcome.is_none() {
            table.must(plain_answer(&table.now(), "pass"));
        }
        let log = table.log(&Viewer::Referee, 1000);
        log.iter()
            .any(|(_, line)| line.text.to_english().starts_with("Blue burns"))
    };
    assert_eq!(["fight", "ace"].map(burns), [false, true]);
}
