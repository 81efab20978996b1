//! The Actions Step, less the engineer's and the sensor operator's parts (section 9).

use super::*;
use crate::games::traveller::crew::{Duties, Duty, Skill};
use crate::games::traveller::extras::Lingering;
use crate::games::traveller::order::Machine;
use crate::games::traveller::state::Assignment;

#[test]
fn t_act_1_actions_follow_all_attacks_and_go_in_initiative_order() {
    let mut battle = battle_of("", &["", ""]);
    battle.to(1, "Attack", &[1, 1, 6, 6]).fire(MISS);
    assert!(!battle.is_open("Blue", "action") && !battle.is_open("Red", "action"));
    battle
        .to(1, "Actions", &[])
        .order("Blue", "Captain", "lead", &[4, 4]);
    assert!(battle.is_open("Red", "Engineer") && !battle.is_open("Red", "turret-1"));
    assert!(
        !battle
            .order("Red", "Captain", "lead", &[4, 4])
            .is_open("Blue", "Engineer")
    );
}

#[test]
fn t_act_2_a_duty_decides_the_actions() {
    let battle = at("Actions", ALONGSIDE, "marines = 1", "");
    let owners = [
        ("Captain", "lead"),
        ("Engineer", "overload-drive"),
        (OPERATOR, "lock-blue"),
        ("Marine 1", "board-blue"),
    ];
    for (owner, order) in owners {
        for person in [
            "Captain", "Pilot", "Engineer", OPERATOR, "Gunner", "Marine 1",
        ] {
            assert_eq!(
                battle.offers("Red", person, order),
                person == owner,
                "{person}: {order}"
            );
        }
    }
}

#[test]
fn t_crew_3_one_action_a_round() {
    let mut battle = at("Actions", "", "", "");
    battle.order("Red", OPERATOR, "lock-blue", MISS);
    assert!(!battle.is_open("Red", OPERATOR) && battle.is_open("Red", "Captain"));
    assert!(battle.next_round("Actions").is_open("Red", OPERATOR));
}

#[test]
fn t_lead_1_the_effect_moves_initiative_for_the_next_round_alone() {
    let cases = [
        ("Blue", 10, BLUE),
        ("Blue", 9, RED),
        ("Red", 4, BLUE),
        ("Red", 5, RED),
    ];
    for (ship, dice, first) in cases {
        let mut battle = battle_of("", &["", ""]);
        battle
            .to(1, "Actions", &[4, 4, 3, 3])
            .order(ship, "Captain", "lead", &two_dice(dice));
        assert_eq!(battle.state.order[0], RED);
        assert_eq!(
            battle.next_round("Manoeuvre").state.order[0],
            first,
            "{ship} rolls {dice}"
        );
        assert_eq!(battle.next_round("Manoeuvre").state.order[0], RED);
    }
}

#[test]
fn t_lead_1_the_effect_lapses_for_a_ship_that_is_out() {
    let mut battle = battle_of("range = 'very long'", &["", RACKS]);
    battle
        .to(1, "Attack", &[4, 4, 3, 3])
        .order("Blue", "turret-1", "launch-red", &[])
        .to(1, "Actions", &[]);
    battle
        .order("Blue", "Captain", "lead", &[6, 6])
        .next_round("Attack")
        .ruling("damage Blue 1000", &[]);
    assert_eq!(battle.next_round("Attack").state.order, [RED, BLUE]);
}

const LOW_MAGAZINES: &str =
    "turrets = [['missile', 'sand']]; mounts = [{ mount = 1, missiles = 1, sand = 0 }]";

#[test]
fn t_load_1_t_wpn_5_a_dry_turret_is_reloaded_from_the_stores() {
    let mut battle = at(
        "Attack",
        "",
        &format!("{LOW_MAGAZINES}; stores = {{ missiles = 30, sand = 7 }}"),
        "",
    );
    battle.launch().to(2, "Attack", MISS);
    assert_eq!(
        battle.barred("Red", "turret-1", "launch-blue"),
        Some("impossible")
    );
    battle
        .to(2, "Actions", &[])
        .order("Red", "Gunner", "reload-turret-1", &[]);
    let magazine = battle.red().mounts[0].magazine;
    let stores = battle.red().condition.stores;
    assert_eq!(
        [
            magazine.missiles,
            magazine.sand,
            stores.missiles,
            stores.sand
        ],
        [12, 7, 18, 0]
    );
    assert_eq!(
        battle.barred("Red", "Pilot", "reload-turret-1"),
        Some("impossible")
    );
    assert_eq!(
        battle
            .next_round("Attack")
            .barred("Red", "turret-1", "launch-blue"),
        None
    );
}

#[test]
fn t_load_1_t_load_3_reloading_takes_the_skill_and_not_the_duty() {
    let crew = "crew = [{ duty = 'passenger', skills = 'Gunner-0' }, { duty = 'gunner' }, { duty = 'pilot' }]";
    let battle = at("Actions", "", &format!("{LOW_MAGAZINES}; {crew}"), "");
    assert_eq!(battle.barred("Red", "Passenger", "reload-turret-1"), None);
    assert_eq!(
        battle.barred("Red", "Gunner", "reload-turret-1"),
        Some("T-LOAD-1")
    );
    assert!(!battle.offers("Red", "Pilot", "reload-turret-1"));
}

#[test]
fn t_load_2_a_turret_does_not_attack_and_reload_in_one_round() {
    let red = "turrets = [['pulse', 'missile']]; mounts = [{ mount = 1, missiles = 5 }]";
    for (order, fired, landed, barred) in [
        ("fire-blue", MISS, &[][..], Some("T-LOAD-2")),
        ("launch-blue", &[], MISS, Some("T-LOAD-2")),
        ("pass", &[], &[], None),
    ] {
        let mut battle = at("Attack", "", red, "");
        battle
            .order("Red", "turret-1", order, fired)
            .to(1, "Actions", landed);
        assert_eq!(battle.barred("Red", "Pilot", "reload-turret-1"), barred);
    }
}

#[test]
fn t_duty_1_t_duty_2_reassigning_spends_the_action_and_holds_from_next_round() {
    let mut battle = at("Actions", ALONGSIDE, "", "");
    battle.order("Red", "Captain", "become-engineer", &[]);
    assert!(!battle.is_open("Red", "Captain"));
    assert_eq!(battle.red().captain, Some(PersonId::new(0)));
    battle.next_round("Actions");
    assert_eq!(
        ["lead", "overload-drive"].map(|order| battle.offers("Red", "Captain", order)),
        [false, true]
    );
}

#[test]
fn t_duty_2_whoever_reassigns_makes_no_later_reaction() {
    let mut battle = at("Actions", ALONGSIDE, SANDCASTER, "marines = 1");
    battle.order("Red", "Gunner", "become-marine", &[]).order(
        "Blue",
        "Marine 1",
        "board-red",
        &[1, 1],
    );
    assert_eq!(battle.times_asked("sand-boarders"), 0);
}

#[test]
fn t_duty_2_whoever_reassigns_resists_no_jamming() {
    let mut battle = at("Actions", "", "", "");
    battle
        .order("Red", OPERATOR, "become-marine", &[])
        .order("Blue", OPERATOR, "jam-red", &[1; 4]);
    assert_eq!(battle.dm("electronic warfare", "T-CREW-4"), -3);
}

#[test]
fn t_duty_3_reassign_after_acting_frees_those_who_piloted_attacked_or_reacted() {
    for (on, barred) in [(false, Some("T-DUTY-3")), (true, None)] {
        let mut battle = at(
            "Manoeuvre",
            &house("reassign_after_acting", on),
            "",
            SANDCASTER,
        );
        battle
            .order("Red", "helm", "close-1", &[])
            .to(1, "Attack", &[]);
        battle
            .answer("dodge", "yes")
            .answer("sand", "yes")
            .fire(&[1; 4])
            .to(1, "Actions", &[]);
        let verdicts = |battle: &Battle| {
            [
                ("Red", "Pilot"),
                ("Red", "Gunner"),
                ("Blue", "Pilot"),
                ("Blue", "Gunner"),
            ]
            .map(|(ship, person)| battle.barred(ship, person, "become-marine"))
        };
        assert_eq!(verdicts(&battle), [barred; 4]);
        battle
            .next_round("Manoeuvre")
            .order("Red", "helm", "hold", &[])
            .to(2, "Actions", &[]);
        assert_eq!(verdicts(&battle), [None; 4]);
    }
}

#[test]
fn t_duty_3_t_crew_2_a_single_post_must_be_vacant_once_all_changes_apply() {
    let mut battle = at("Actions", "", "", "");
    for post in ["become-pilot", "become-captain", "become-turret-1"] {
        assert_eq!(battle.barred("Red", "Engineer", post), Some("T-CREW-2"));
    }
    battle.order("Red", "Pilot", "become-engineer", &[]).order(
        "Red",
        "Engineer",
        "become-pilot",
        &[],
    );
    assert_eq!(
        battle.barred("Red", "Gunner", "become-pilot"),
        Some("T-CREW-2")
    );
    assert_eq!(
        battle.next_round("Manoeuvre").red().pilot,
        Some(PersonId::new(2))
    );
}

#[test]
fn t_hp_6_a_swap_spends_both_actions() {
    let mut battle = at("Actions", "", "", "");
    assert!(
        !battle
            .order("Red", "Gunner", "swap-2", &[])
            .is_open("Red", "Pilot")
    );
    assert_eq!(
        battle.next_round("Attack").fire(MISS).roll("attack").roller,
        "Pilot"
    );
    assert_eq!(battle.red().pilot, Some(PersonId::new(4)));
}

#[test]
fn t_act_2_t_duty_3_an_order_that_is_not_listed_is_refused_too() {
    let battle = at("Actions", ALONGSIDE, "marines = 1; fixed = ['pulse']", "");
    let gunner_at = |mount| {
        Order::Reassign(Assignment {
            duties: Duties::only(Duty::Gunner),
            mount: MountId::new(mount),
        })
    };
    let two_duties = Assignment {
        duties: Duties::only(Duty::Marine).with(Duty::Engineer),
        mount: MountId::new(0),
    };
    let cases = [
        (Order::ImproveInitiative, "T-ACT-2"),
        (Order::Overload(Machine::Drive), "T-ACT-2"),
        (Order::Lock(BLUE), "T-ACT-2"),
        (
            Order::Board {
                target: BLUE,
                marines: 1,
            },
            "T-ACT-2",
        ),
        (Order::BreakLock(BLUE), "impossible"),
        (Order::Swap(PersonId::new(1)), "impossible"),
        (gunner_at(1), "impossible"),
        (gunner_at(2), "impossible"),
        (Order::Reassign(two_duties), "T-CREW-1"),
    ];
    for (order, rule) in cases {
        assert_eq!(battle.bars_action(1, order), Some(rule), "{order:?}");
    }
}

#[test]
fn t_duty_3_a_gunner_may_move_to_a_vacant_mount_and_nobody_to_the_duty_they_hold() {
    let crew = "crew = [{ duty = 'gunner' }, { duty = 'engineer' }]";
    let mut battle = at(
        "Actions",
        "",
        &format!("turrets = ['3x single pulse']; {crew}"),
        "",
    );
    assert_eq!(
        battle.barred("Red", "Engineer", "become-engineer"),
        Some("impossible")
    );
    assert_eq!(
        battle.barred("Red", "Gunner", "become-turret-1"),
        Some("impossible")
    );
    battle
        .order("Red", "Engineer", "become-turret-3", &[])
        .order("Red", "Gunner", "become-turret-2", &[]);
    let gunners: Vec<_> = battle
        .next_round("Attack")
        .red()
        .mounts
        .iter()
        .map(|mount_state| mount_state.gunner)
        .collect();
    assert_eq!(
        gunners,
        [None, Some(0), Some(1)].map(|gunner| gunner.map(PersonId::new))
    );
}

#[test]
fn t_duty_3_under_multi_duty_a_post_already_held_may_be_named_again() {
    let mut battle = at("Actions", &house("multi_duty", true), "", "");
    battle
        .order("Red", "Pilot", "become-pilot engineer", &[])
        .next_round("Actions");
    assert_eq!(
        (
            battle.red().pilot,
            battle.offers("Red", "Pilot", "overload-drive")
        ),
        (Some(PersonId::new(1)), true)
    );
}

#[test]
fn t_hp_6_a_swap_needs_both_people_free() {
    let mut battle = at("Attack", "", "", "");
    battle
        .fire(MISS)
        .to(1, "Actions", &[])
        .order("Red", "Captain", "lead", MISS);
    let swaps = [
        ("Engineer", "swap-1"),
        ("Gunner", "swap-2"),
        ("Engineer", "swap-2"),
    ];
    let barred = swaps.map(|(person, order)| battle.barred("Red", person, order));
    assert_eq!(barred, [Some("impossible"), Some("T-DUTY-3"), None]);
}

#[test]
fn t_load_3_a_reload_tops_up_what_is_left() {
    let red = "turrets = [['missile', 'sand']]; mounts = [{ mount = 1, missiles = 5, sand = 6 }]";
    let mut battle = at(
        "Actions",
        "",
        &format!("{red}; stores = {{ missiles = 30, sand = 30 }}"),
        "",
    );
    battle.order("Red", "Gunner", "reload-turret-1", &[]);
    let magazine = battle.red().mounts[0].magazine;
    let stores = battle.red().condition.stores;
    assert_eq!(
        [
            magazine.missiles,
            magazine.sand,
            stores.missiles,
            stores.sand
        ],
        [12, 20, 23, 16]
    );
}

#[test]
fn t_duty_2_of_equal_operators_the_first_resists() {
    let operator = "{ duty = 'sensors', skills = 'Electronics-1' }";
    let battle = at(
        "Actions",
        "",
        &format!("crew = [{operator}, {operator}]"),
        "",
    );
    assert_eq!(
        battle.view().best_operator(RED, Skill::Comms),
        Some(PersonId::new(0))
    );
}

#[test]
fn t_ew_1_jamming_is_opposed_and_counts_as_warfare_where_a_lock_does_not() {
    let red = "hardened = ['sensors']";
    let is_at_warfare = |battle: &Battle| battle.view().lingers(RED, Lingering::Warfare);
    assert!(!is_at_warfare(at("Actions", IN_2022, red, "").order(
        "Red",
        OPERATOR,
        "lock-blue",
        MISS
    )));
    let mut battle = at("Actions", IN_2022, red, "");
    assert!(is_at_warfare(
        battle.order("Red", OPERATOR, "jam-blue", &[1; 4])
    ));
    assert_eq!(battle.roll("electronic warfare").target, None);
    // Only a jammer that it cannot see alerts a side.
    assert!(!battle.view().is_alerted(side_of(BLUE)));
}
