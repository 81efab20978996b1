//! The Actions Step, less the engineer's part (sections 9 and 11).

use super::*;
use crate::games::traveller::crew::{Duties, Duty};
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
fn t_lock_1_a_sensors_check_locks_an_enemy() {
    let red = "crew = [{ duty = 'sensors', skills = 'Electronics (sensors)-2' }]";
    for (dice, locked) in [(5, false), (6, true)] {
        let mut battle = at("Actions", "", red, "");
        assert_eq!(
            battle
                .order("Red", OPERATOR, "lock-blue", &two_dice(dice))
                .red()
                .locks
                .has(BLUE),
            locked
        );
    }
}

#[test]
fn t_lock_2_t_lock_3_a_lock_gives_a_lasting_boon_to_that_ship_on_that_target() {
    let mut battle = battle_of("", &["turrets = ['2x single pulse']", "", ""]).opened("Actions");
    battle
        .order("Red", OPERATOR, "lock-blue", &[4, 4])
        .to(4, "Attack", &[]);
    assert_eq!(battle.fire(&[1, 2, 2]).roll("attack").throw.result, 4);
    assert_eq!(
        battle
            .order("Red", "turret-2", "fire-green", MISS)
            .roll("attack")
            .dice
            .count,
        2
    );
    assert_eq!(
        battle
            .order("Blue", "turret-1", "fire-red", MISS)
            .roll("attack")
            .dice
            .count,
        2
    );
    battle.to(4, "Actions", &[]);
    assert_eq!(
        battle.barred("Red", OPERATOR, "lock-blue"),
        Some("impossible")
    );
    battle.order("Red", OPERATOR, "lock-green", &[4, 4]);
    assert!(battle.red().locks.has(BLUE) && battle.red().locks.has(GREEN));
}

#[test]
fn t_lock_3_allies_gain_nothing() {
    let mut battle = battle_of("", &["", "", "side = 'Red'"]).opened("Attack");
    battle
        .ruling("lock Red Blue", &[])
        .order("Green", "turret-1", "fire-blue", MISS);
    assert_eq!(
        (battle.roll("attack").dice.count, battle.dms("attack")),
        (2, 3)
    );
}

#[test]
fn t_lock_3_a_lock_ends_when_the_sensors_lose_power_or_reach() {
    for (ruling, kept) in [
        ("sensors 2", true),
        ("sensors 3", false),
        ("power 4", false),
    ] {
        let mut battle = at("Attack", "", "", "");
        battle
            .ruling("lock Red Blue", &[])
            .ruling(&format!("critical Red {ruling}"), &[]);
        assert_eq!(battle.red().locks.has(BLUE), kept, "{ruling}");
    }
    let mut battle = at("Manoeuvre", "", "criticals = { sensors = 2 }", "thrust = 5");
    battle
        .ruling("lock Red Blue", &[])
        .order("Blue", "helm", "open-5", &[])
        .to(1, "Attack", &[]);
    assert!(!battle.red().locks.has(BLUE));
}

#[test]
fn t_ed_1_lock_plus_two_replaces_the_boon() {
    for (on, faces, dms) in [(false, &[1, 1, 1][..], 3), (true, MISS, 5)] {
        let mut battle = at("Attack", &house("lock_plus_two", on), "", "");
        assert_eq!(
            battle
                .ruling("lock Red Blue", &[])
                .fire(faces)
                .dms("attack"),
            dms
        );
    }
}

const SPECIALIST: &str =
    "crew = [{ duty = 'sensors', skills = 'Electronics (comms)-3, Electronics (sensors)-2' }]";

#[test]
fn t_ew_1_jamming_must_win_a_contest_of_comms() {
    for (dice, jammed) in [(5, false), (6, false), (7, true)] {
        let mut battle = at("Actions", "", SPECIALIST, SPECIALIST);
        battle.order(
            "Red",
            OPERATOR,
            "jam-blue",
            &[two_dice(dice), [3, 3]].concat(),
        );
        assert_eq!(
            battle.totals("electronic warfare"),
            [i32::from(dice) + 3, 9]
        );
        assert_eq!(
            (battle.blue().jammed_until > 0, battle.red().jammed_until),
            (jammed, 0)
        );
    }
}

#[test]
fn t_ew_2_t_check_10_a_contest_of_sensors_breaks_a_lock_even_on_a_poor_roll() {
    for (dice, held) in [(2, true), (3, true), (4, false)] {
        let mut battle = at("Actions", "", SPECIALIST, SPECIALIST);
        assert!(!battle.offers("Red", OPERATOR, "break-blue"));
        battle.ruling("lock Blue Red", &[]).order(
            "Red",
            OPERATOR,
            "break-blue",
            &[two_dice(dice), [1, 2]].concat(),
        );
        assert_eq!(
            battle.totals("electronic warfare"),
            [i32::from(dice) + 2, 5]
        );
        assert_eq!(battle.blue().locks.has(RED), held);
    }
}

#[test]
fn t_ew_3_the_best_operator_resists_at_no_cost() {
    let blue = "crew = [{ name = 'Ann', duty = 'sensors', skills = 'Electronics-1' }, \
        { name = 'Bo', duty = 'sensors', skills = 'Electronics-0', int = 12 }, \
        { name = 'Cy', duty = 'passenger', skills = 'Electronics-5' }]";
    let mut battle = at("Actions", "", "", blue);
    assert_eq!(
        battle
            .order("Red", OPERATOR, "jam-blue", &[1; 4])
            .roll("electronic warfare")
            .roller,
        "Bo"
    );
    assert!(battle.is_open("Blue", "Bo"));
}

#[test]
fn t_sens_1_t_sens_2_the_grade_modifies_sensor_checks_and_never_attacks() {
    for (grade, dm, draw) in [
        ("basic", -4, 0),
        ("civilian", -2, 1),
        ("military", 0, 2),
        ("improved", 1, 4),
        ("advanced", 2, 6),
    ] {
        let mut battle = at(
            "Attack",
            "",
            &format!("sensors = '{grade}'; power = 100"),
            "",
        );
        assert_eq!(
            (battle.fire(MISS).dms("attack"), battle.power(RED).1),
            (3, 15 - draw)
        );
        assert_eq!(
            battle
                .to(1, "Actions", &[])
                .order("Red", OPERATOR, "lock-blue", MISS)
                .dms("sensor lock"),
            1 + dm
        );
    }
}

#[test]
fn t_sens_3_t_hp_4_a_suite_and_a_critical_count_on_both_sides_of_a_contest() {
    let mut battle = at(
        "Actions",
        "",
        "countermeasures = 4",
        "countermeasures = 6; criticals = { sensors = 1 }",
    );
    assert_eq!(
        battle
            .order("Red", OPERATOR, "jam-blue", &[1; 4])
            .totals("electronic warfare"),
        [7, 7]
    );
    assert_eq!(
        battle
            .order("Blue", OPERATOR, "jam-red", &[1; 4])
            .totals("electronic warfare"),
        [7, 7]
    );
    assert_eq!(
        battle
            .next_round("Actions")
            .order("Red", OPERATOR, "lock-blue", MISS)
            .dms("sensor lock"),
        1
    );
}

#[test]
fn t_sens_6_t_hp_4_short_sensors_bar_locks_jams_and_launches_but_not_fire_or_breaking_a_lock() {
    let mut battle = at(
        "Attack",
        "",
        "",
        "criticals = { sensors = 3 }; turrets = [['pulse', 'missile']]",
    );
    assert_eq!(
        ["fire-red", "launch-red"].map(|order| battle.barred("Blue", "turret-1", order)),
        [None, Some("T-SENS-6")]
    );
    battle
        .to(1, "Actions", &[])
        .ruling("lock Red Blue", &[])
        .order("Red", OPERATOR, "jam-blue", &[1; 4]);
    assert_eq!(battle.dm("electronic warfare", "T-CREW-4"), -3);
    let barred =
        ["lock-red", "jam-red", "break-red"].map(|order| battle.barred("Blue", OPERATOR, order));
    assert_eq!(barred, [Some("T-SENS-6"), Some("T-SENS-6"), None]);
}

#[test]
fn t_sens_6_t_hp_4_disabled_sensors_break_no_lock_and_counter_no_salvo() {
    let mut battle = at(
        "Attack",
        "range = 'long'",
        RACKS,
        "criticals = { sensors = 6 }",
    );
    battle
        .launch()
        .to(1, "Actions", &[])
        .ruling("lock Red Blue", &[]);
    assert_eq!(
        ["break-red", "counter-1"].map(|order| battle.barred("Blue", OPERATOR, order)),
        [Some("T-SENS-6"); 2]
    );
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
