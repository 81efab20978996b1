//! When a squadron may fire.

use super::*;
use crate::games::traveller::order::Operator;

fn two_midges() -> String {
    MIDGES.replace("squadron = 6", "squadron = 2")
}

fn bars_fixed_mount(
    battle: &Battle,
    ship: ShipId,
    mount: usize,
    target: ShipId,
) -> Option<&'static str> {
    let fire = Order::Fire(Shot::plain(target, 0, Operator::Pilot));
    battle.bars(ship, Job::Mount(MountId::new(mount)), fire)
}

#[test]
fn h_sqn_2_a_squadron_attacks_once_with_each_type() {
    let red = two_midges()
        .replace("tons = 15", "tons = 80")
        .replace("'pulse'", "'pulse', 'pulse', 'beam'");
    let mut battle = at("Attack", ALONGSIDE, &red, "");
    battle.order("Red", "fixed-mount-1", "fire-blue", MISS);
    assert_eq!(
        [1, 2].map(|mount| bars_fixed_mount(&battle, RED, mount, BLUE)),
        [Some("H-SQN-2"), None]
    );
}

#[test]
fn h_sqn_3_a_squadron_whose_craft_are_all_drained_neither_attacks_nor_defends() {
    let drained = |top| {
        let mut battle = at(
            "Attack",
            top,
            &format!("{RACKS}; barbettes = ['2x ion']"),
            &two_midges(),
        );
        for barbette in ["barbette-1", "barbette-2"] {
            battle.order("Red", barbette, "fire-blue", &[4, 4, 6, 6]);
        }
        battle
    };
    assert_eq!(
        bars_fixed_mount(&drained(CLOSE), BLUE, 0, RED),
        Some("H-SQN-3")
    );
    assert_eq!(
        drained("")
            .launch()
            .to(1, "Actions", MISS)
            .times_asked("point-defence"),
        0
    );
}

#[test]
fn h_sqn_4_pd_one_per_salvo_an_ally_fires_after_the_targets_own_gunner() {
    for (is_one, tries) in [(false, 2), (true, 1)] {
        let ships = [
            RACKS,
            "side = 'Home'",
            &format!("{}; side = 'Home'", two_midges()),
        ];
        let mut battle = battle_of(&house("pd_one_per_salvo", is_one), &ships).opened("Attack");
        battle
            .always("point-defence", "yes")
            .launch()
            .to(1, "Actions", &vec![1; 2 * tries + 2]);
        assert_eq!(battle.totals("point defence").len(), tries);
    }
}
