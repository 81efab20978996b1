//! What happens, and what does not, as a glitch becomes active.

use super::*;
use crate::engine::{MountId, PersonId, Rules};
use crate::games::scene::Scene;
use crate::games::spacepirates::glitch::Effect;

fn listing(number: u8) -> Battle {
    duel("", &format!("glitches = [{number}]"), "")
}

#[test]
fn s_v6_9_the_first_empty_slot_wakes_nothing() {
    for (slot, activations) in [(1, 1), (2, 0)] {
        let mut battle = listing(5);
        let red = battle.id("Red");
        let view = battle.ruling("glitch Red", &[slot]).view();
        assert_eq!(Scene::losses(view, red).counts[1], activations);
    }
}

#[test]
fn s_v6_9_the_engineer_throws_the_ships_die() {
    let mut battle = listing(5);
    battle.skip_to(1, "", |roll| {
        if roll.thrower == Some(PersonId::new(2)) {
            1
        } else {
            2
        }
    });
    assert!(battle.ship("Red").condition.slots[0].is_active());
}

#[test]
fn s_v6_16_a_glitch_hinders_only_those_whose_pool_it_would_have_cut() {
    let mut battle = listing(20);
    battle
        .open(&[&[10], &pools(&[4; 6])[..]].concat())
        .ruling("glitch Red 1", &[]);
    let crew = battle.ship("Red").crew.iter();
    assert_eq!(
        crew.map(|member| member.hindered > 0).collect::<Vec<_>>(),
        [false, false, true]
    );
}

#[test]
fn s_v6_27_long_odds_acts_as_the_other_entry_alone() {
    let mut battle = listing(26);
    let red = battle.id("Red");
    let view = battle.ruling("glitch Red 1", &[4, 10]).view();
    let effects = view.design(red).effects(0, view.slot(red, 0));
    assert!(effects.has(Effect::Helm) && !effects.has(Effect::Wild));
}

#[test]
fn s_v6_27_peeling_paint_does_nothing_more_to_a_wreck() {
    let mut battle = listing(3);
    let events = battle.ruling("damage Red 12", &[7]).events();
    assert_eq!(
        events.iter().filter(|&&event| event == "damaged").count(),
        1
    );
}

#[test]
fn s_v6_28_a_shield_flickers_only_in_the_rounds_of_a_scene() {
    let mut battle = listing(1);
    let red = battle.id("Red");
    assert!(
        battle
            .ruling("glitch Red 1", &[2])
            .view()
            .is_shield_active(red)
    );
}

#[test]
fn s_v6_28_a_fault_needs_no_die_to_find_an_only_weapon() {
    let mut battle = listing(32);
    let red = battle.id("Red");
    assert!(
        battle
            .ruling("glitch Red 1", &[])
            .view()
            .is_off(red, System::Weapon(MountId::new(0)))
    );
}
