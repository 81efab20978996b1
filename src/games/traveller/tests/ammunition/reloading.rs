//! Who may load what, and what cannot be fired.

use super::*;
use crate::games::traveller::ordnance::Load;
use crate::games::traveller::traits::Trait;

const FAR: &str = "range = 'very long'";
const TWO_DECOYS: &str = "stores = { missiles = 0, special = ['2 decoy missiles'] }";

#[test]
fn h_wpn_3_a_railgun_needs_reloading_once_its_last_shot_is_gone() {
    let red = "turrets = ['railgun']; stores = { special = ['5 railgun shots'] }; mounts = [{ mount = 1, special = ['1 railgun shot'] }]";
    let loaded_and_needy = |battle: &Battle| {
        let view = battle.view();
        let railgun = &view.design(RED).mounts[FIRST_MOUNT].weapons[0];
        (
            view.is_loaded(RED, FIRST_MOUNT, railgun),
            view.needs_reload(RED, FIRST_MOUNT),
        )
    };
    let mut battle = at("Attack", "range = 'short'", red, "");
    assert_eq!(loaded_and_needy(&battle), (true, false));
    assert_eq!(loaded_and_needy(battle.fire(MISS)), (false, true));
}

#[test]
fn h_hp_12_a_named_type_takes_nothing_out_while_there_is_room() {
    let stores = "stores = { missiles = 0, special = ['3 nuclear missiles', '2 decoy missiles'] }";
    let mut battle = at("Attack", FAR, &format!("{MIXED}; {stores}"), "");
    battle
        .order("Red", "turret-1", "launch-nuclear-blue", &[])
        .to(2, "Actions", &[])
        .order("Red", "Gunner 1", "reload-turret-1-decoy-missile", &[]);
    assert_eq!(battle.loaded(RED, 0), [6, 4, 2]);
}

#[test]
fn h_hp_12_a_named_type_must_be_in_the_stores_and_a_full_magazine_is_its_own_gunners() {
    let mut battle = at("Actions", FAR, &format!("{MIXED}; {TWO_DECOYS}"), "");
    let (decoy, _) = battle.red().special_holdings(None).next().unwrap();
    let gunners = |battle: &Battle, load| {
        [4, 5].map(|gunner| battle.bars_action(gunner, Order::ReloadWith(FIRST_MOUNT, load)))
    };
    assert_eq!(gunners(&battle, decoy), [None, Some("impossible")]);
    battle.next_round("Attack").launch().to(3, "Actions", &[]);
    assert_eq!(gunners(&battle, decoy), [None; 2]);
    assert_eq!(gunners(&battle, Load::MISSILE), [Some("impossible"); 2]);
}

#[test]
fn h_msl_2_a_reload_names_the_type_only_where_a_magazine_is_mixed() {
    let mut battle = at(
        "Attack",
        FAR,
        &format!("{MIXED}; stores = {{ missiles = 20 }}"),
        "",
    );
    battle
        .launch()
        .order("Red", "turret-2", "launch-blue", &[])
        .to(2, "Actions", &[]);
    assert_eq!(
        battle
            .order("Red", "Gunner 1", "reload-turret-1", &[])
            .events(),
        ["loaded"]
    );
    assert_eq!(
        battle
            .order("Red", "Gunner 2", "reload-turret-2", &[])
            .events(),
        ["reload"]
    );
}

#[test]
fn h_msl_5_torpedoes_are_counted_with_the_missiles_spent() {
    let mut battle = at(
        "Attack",
        FAR,
        &format!("{RACKS}; barbettes = ['torpedo']"),
        "",
    );
    battle.launch().order("Red", "barbette-1", "first", &[]);
    assert_eq!(battle.losses(RED).counts, [0, 3 + 1, 0]);
}

#[test]
fn h_sand_2_h_sand_3_chaff_needs_a_working_caster_and_does_nothing_to_boarders() {
    for (harm, barred) in [("impaired", None), ("disabled", Some("T-CRIT-12"))] {
        let red = format!(
            "{}; mounts = [{{ mount = 1, weapons = ['{harm}'] }}]",
            canisters("chaff")
        );
        let battle = at("Attack", "", &red, "");
        let view = battle.view();
        let chaff = view
            .canisters_with(RED, FIRST_MOUNT, Trait::Chaff)
            .next()
            .unwrap();
        assert_eq!(
            battle.bars(RED, Job::Mount(FIRST_MOUNT), Order::Cast(chaff)),
            barred
        );
        assert_eq!(view.canisters_for_boarders(RED, FIRST_MOUNT).count(), 0);
    }
}
