//! Posts and orders that a ship's systems do not have.

use super::*;
use crate::games::traveller::systems::{Job as SystemsJob, Order as SystemsOrder};

#[test]
fn h_hp_31_point_defence_can_be_moved_only_to_another_ally() {
    let escort = format!("side = 'Blue'; {}", with("point defence/1"));
    let with_allies = |count| {
        battle_of(
            "",
            &["", &format!("side = 'Blue'; count = {count}"), &escort],
        )
        .running("Green", "first")
        .opened("Manoeuvre")
    };
    assert!(!with_allies(1).is_open("Green", "cover"));
    let battle = with_allies(2);
    let bars = |ally| {
        let cover = Order::Systems(SystemsOrder::Cover(battle.id(ally)));
        battle.bars(battle.id("Green"), Job::Systems(SystemsJob::Cover), cover)
    };
    assert_eq!(
        ["Blue 2", "Blue 1", "Green", "Red"].map(bars),
        [
            None,
            Some("impossible"),
            Some("impossible"),
            Some("impossible")
        ]
    );
}

#[test]
fn h_burn_2_h_hp_39_a_thruster_needs_a_tank_and_a_pilot_who_is_not_surprised() {
    let most = |keys| {
        at("Manoeuvre", "", &format!("{THRUSTER}; {keys}"), "")
            .view()
            .most_burn(RED)
    };
    assert_eq!(
        [
            "",
            ONLY_AN_ENGINEER,
            "surprised = true",
            "criticals = { fuel = 4 }"
        ]
        .map(most),
        [3, 0, 0, 0]
    );
}

#[test]
fn h_soft_4_virtual_crew_fill_only_vacant_posts_with_a_weapon_and_only_at_upkeep() {
    let red = format!(
        "{THREE_TURRETS}; mounts = [{{ mount = 3, weapons = ['destroyed'] }}]; \
        crew = [{{ duty = 'pilot' }}, {{ name = 'Ade', duty = 'gunner' }}]; {}",
        with("virtual gunner/1")
    );
    let worked = |battle: &Battle| -> Vec<usize> {
        let mounts = battle.view().virtual_crew(RED).mounts;
        mounts.members().map(|mount| mount.index()).collect()
    };
    let mut battle = running("Attack", &red, "");
    let view = battle.view();
    assert_eq!(
        view.virtual_posts(RED, battle.red().running),
        view.virtual_crew(RED)
    );
    assert_eq!(worked(&battle), [1]);
    battle
        .ruling("hurt Red Ade 14", &[])
        .ruling("critical Red computer 2", &[]);
    assert_eq!(worked(&battle), [1]);
    assert_eq!(worked(battle.next_round("Attack")), [0, 1]);
}
