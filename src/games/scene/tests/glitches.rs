//! What glitches do in a scene.

mod waking;

use super::{Battle, duel, pools};
use crate::engine::Fate;
use crate::games::scene::design::System;

/// Red's only glitch wakes at the opening, with these further dice.
fn with_glitch(number: u8, faces: &[u16], dice: usize) -> Battle {
    let mut battle = duel(
        "",
        &format!("glitches = [{number}]\nweapons = ['plasma cannon', 'laser']"),
        "",
    );
    battle.open(&[&[1], faces, &vec![2; dice + 18]].concat());
    battle
}

#[test]
fn s_v6_9_s_v6_27_s_v6_28_each_entry_takes_its_dice_and_holds_its_systems_off() {
    for number in (2..=40).filter(|number| ![26, 32].contains(number)) {
        let pools = match number {
            4 | 15 | 16 | 19 | 21 | 22 | 25 | 30 | 31 | 35 | 36 | 39 => [5, 5, 5],
            6 | 40 => [5, 6, 6],
            20 => [6, 6, 5],
            3 => [7, 6, 6],
            _ => [6, 6, 6],
        };
        let off: &[&str] = match number {
            2 => &["drive"],
            13 => &["ftl"],
            23 => &["drive", "ftl"],
            10 | 24 => &["weapon-1", "weapon-2", "ftl"],
            _ => &[],
        };
        let battle = with_glitch(number, &[], pools.iter().sum::<u8>().into());
        let (view, red) = (battle.view(), battle.id("Red"));
        assert_eq!(
            ["Red Pilot", "Red Gunner", "Red Engineer"].map(|who| battle.hand(who).0),
            pools,
            "{number}"
        );
        assert_eq!(
            view.design(red)
                .systems()
                .filter(|&system| view.is_off(red, system))
                .map(System::key)
                .collect::<Vec<_>>(),
            off,
            "{number}"
        );
        assert_eq!(
            battle.shield_and_damage("Red"),
            (4, if number == 3 { 2 } else { 0 }),
            "{number}"
        );
    }
}

#[test]
fn s_v6_28_a_flickering_shield_is_out_in_the_multiples_of_its_die() {
    let mut battle = with_glitch(1, &[2], 18);
    let red = battle.id("Red");
    assert_eq!(
        [1, 2, 3, 4].map(|round| battle.until_round(round).view().is_shield_active(red)),
        [true, false, true, false]
    );
}

#[test]
fn s_v6_28_long_odds_rerolls_itself_and_a_fault_draws_its_weapon() {
    let mut battle = with_glitch(26, &[3, 6, 4, 2, 1], 18);
    assert_eq!(battle.ship("Red").condition.slots[0].acts_as, 32);
    assert_eq!(
        battle.why_not("Red Gunner", "fire-1-blue"),
        "the weapon is off"
    );
    assert_eq!(
        battle.why_not("Red Engineer", "restore-weapon-1"),
        "a glitch holds that system off"
    );
    assert_eq!(
        battle.spend("Red Engineer", "kick-1").hand("Red Engineer"),
        (3, 0)
    );
    assert_eq!(battle.why_not("Red Gunner", "fire-1-blue"), "");
}

#[test]
fn s_v6_23_only_dice_penalties_double() {
    let mut battle = duel("", "glitches = [3, 20]", "");
    for slot in [1, 1, 2, 2, 2] {
        battle.ruling("glitch Red", &[slot]);
    }
    assert_eq!(
        (
            battle.shield_and_damage("Red"),
            battle.view().agility(battle.id("Red"))
        ),
        ((4, 2), 1)
    );
    assert_eq!(
        battle
            .ruling("service Red", &[1, 1])
            .dm("service", "S-V6-27"),
        -4
    );
}

#[test]
fn s_v6_4_s_v6_15_the_check_before_a_jump_can_stop_it_or_hinder() {
    let jump = |slot| {
        let mut battle = duel("", "glitches = [13, 4]", "");
        battle
            .open(&[&[10], &pools(&[4; 6])[..]].concat())
            .spend("Red Pilot", "prepare")
            .until_round(2)
            .spend_rolling("Red Pilot", "jump", &[slot]);
        battle
    };
    let stopped = jump(1);
    assert_eq!(
        (
            stopped.fate("Red"),
            stopped.hand("Red Pilot"),
            stopped.ship("Red").now.prepared_in
        ),
        (Fate::Fighting, (1, 1), None)
    );
    let gone = jump(2);
    assert_eq!(gone.fate("Red"), Fate::Escaped);
    assert!(
        gone.ship("Red")
            .crew
            .iter()
            .all(|member| member.hindered > 0)
    );
}
