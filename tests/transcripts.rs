//! Whole battles, word for word and die for die. Moving or renaming code must never change them.
//!
//! `stand-*` and `table-*` depend on the rules alone, `tactics-*` on the tactics too, and `settings-*` on which commands
//! can be undone. To accept a change that is meant, run `INSTA_UPDATE=always cargo test --test transcripts` and read the diff.
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

mod support;

use support::script::{Script, folder_with_scenarios};

fn assert_transcript(name: &str, transcript: &str) {
    insta::with_settings!({snapshot_path => "transcripts", prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(name, transcript);
    });
}

fn fought(name: &str, arguments: &str) {
    let line = format!("run {arguments} --verbose");
    let log = folder_with_scenarios().run(&line).ok();
    assert_transcript(name, &format!("$ hardpoint {line}\n{log}"));
}

fn played(name: &str) {
    assert_transcript(
        name,
        &Script::play_file(&format!("transcripts/{name}.script")).transcript,
    );
}

#[test]
fn a_duel_on_stand() {
    fought("stand-duel", "duel --seed 1");
}

#[test]
fn a_duel_of_the_2022_edition_on_stand() {
    fought("stand-duel-2022", "duel --seed 2 --set edition=2022");
}

#[test]
fn broadsides_on_stand() {
    fought("stand-broadside-1", "broadside --seed 1");
    fought("stand-broadside-3", "broadside --seed 3");
}

#[test]
fn an_ambush_with_missiles_and_a_jump() {
    fought("tactics-ambush-jump", "ambush --seed 1");
}

#[test]
fn an_ambush_that_ends_in_boarding() {
    fought(
        "tactics-ambush-boarding",
        "ambush --seed 10 --set range=short --set Marigold.jump=0",
    );
}

#[test]
fn corvettes() {
    fought("tactics-corvettes", "corvettes --seed 4");
}

#[test]
fn close_quarters_in_the_2022_edition() {
    fought(
        "tactics-close-2022",
        "traveller-close.toml --seed 1 --tactic Navy=fight --tactic Rebels=board",
    );
}

#[test]
fn raids() {
    fought("tactics-raid-1", "raid --seed 1 --map");
    fought("tactics-raid-8", "raid --seed 8");
}

#[test]
fn corsairs() {
    fought("tactics-corsairs-1", "corsairs --seed 1");
    fought("tactics-corsairs-4", "corsairs --seed 4");
}

#[test]
fn traveller_at_a_table() {
    played("table-traveller");
}

#[test]
fn traveller_at_close_quarters_at_a_table() {
    played("table-traveller-close");
}

#[test]
fn spacepirates_at_a_table() {
    played("table-spacepirates");
}

#[test]
fn undo_after_a_setting() {
    played("settings-undo");
}
