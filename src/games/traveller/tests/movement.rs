//! Range bands, escape, docking and dogfights (sections 3, 4 and 15).

use super::*;

/// The gap after one round in which Red and Blue steer as told.
fn steered(range: &str, red: &str, blue: &str) -> (Band, i32) {
    let top = format!("range = '{range}'; house_rules.no_dogfights = true");
    let mut battle = at("Manoeuvre", &top, "thrust = 50", "thrust = 9");
    battle
        .order("Red", "helm", red, &[])
        .order("Blue", "helm", blue, &[])
        .to(1, "Attack", &[])
        .gap(BLUE)
}

#[test]
fn t_range_1_t_move_2_a_change_costs_the_band_being_left() {
    use Band::*;
    let bands = [Adjacent, Close, Short, Medium, Long, VeryLong, Distant];
    for (place, cost) in [1, 1, 2, 5, 10, 25, 50].into_iter().enumerate() {
        let name = bands[place].key();
        if place > 0 {
            assert_eq!(
                steered(name, &format!("close-{cost}"), "hold"),
                (bands[place - 1], 0)
            );
            assert_eq!(
                steered(name, &format!("close-{cost}"), "open-1"),
                (bands[place], cost - 1)
            );
        }
        if place < 6 {
            assert_eq!(
                steered(name, &format!("open-{cost}"), "hold"),
                (bands[place + 1], 0)
            );
        }
    }
}

#[test]
fn t_move_3_t_move_4_thrust_adds_or_cancels_and_may_cross_several_bands() {
    assert_eq!(steered("long", "close-7", "close-9"), (Band::Short, 1));
    assert_eq!(steered("close", "open-3", "open-2"), (Band::Medium, -2));
    assert_eq!(steered("medium", "close-2", "open-6"), (Band::Medium, -4));
    assert_eq!(steered("short", "close-9", "hold"), (Band::Adjacent, 0));
}

#[test]
fn t_move_1_t_man_1_the_pilot_cannot_spend_more_than_the_thrust() {
    let battle = at("Manoeuvre", ALONGSIDE, "", "");
    let barred = [
        "close-2",
        "hold aid dock=1",
        "close-2 aid",
        "close-1 aid dock=1",
    ]
    .map(|helm| battle.barred("Red", "helm", helm));
    assert_eq!(barred, [None, None, Some("T-MOVE-1"), Some("T-MOVE-1")]);
}

#[test]
fn t_move_5_movement_counts_against_the_whole_side_named_and_no_other() {
    for (green, helm, progress) in [("side = 'Blue'", "close-2", 2), ("", "close-2-blue", 0)] {
        let mut battle = battle_of("", &["", "", green]).opened("Manoeuvre");
        battle.order("Red", "helm", helm, &[]).to(1, "Attack", &[]);
        assert_eq!([battle.gap(BLUE).1, battle.gap(GREEN).1], [2, progress]);
    }
}

#[test]
fn t_hp_1_the_farther_of_two_opening_ranges_holds() {
    let battle = battle_of(
        "range = 'distant'",
        &["range = 'short'", "range = 'long'", ""],
    );
    assert_eq!(
        [battle.gap(BLUE).0, battle.gap(GREEN).0],
        [Band::Long, Band::Short]
    );
}

#[test]
fn t_move_6_fifty_thrust_from_distant_is_an_escape_for_whoever_opened() {
    let cases = [
        ("open-1", "hold", [Fate::Fighting; 2], None),
        (
            "open-2",
            "hold",
            [Fate::Escaped, Fate::Fighting],
            Some(win_for(BLUE)),
        ),
        ("open-1", "open-1", [Fate::Escaped; 2], Some(Outcome::Draw)),
    ];
    for (red, blue, fates, outcome) in cases {
        let mut battle = at("Manoeuvre", "", "", "");
        battle
            .ruling("move Red distant banked=-48", &[])
            .order("Red", "helm", red, &[])
            .order("Blue", "helm", blue, &[]);
        battle.to(1, "Attack", &[]);
        assert_eq!(
            ([battle.fate(RED), battle.fate(BLUE)], battle.outcome()),
            (fates, outcome)
        );
    }
}

#[test]
fn t_move_6_lost_contact_is_for_good_and_only_between_that_pair() {
    let mut battle = battle_of("", &[RACKS, "", ""]).opened("Manoeuvre");
    battle
        .ruling("move Red distant Blue banked=-49", &[])
        .order("Red", "helm", "open-1-blue", &[]);
    battle
        .next_round("Manoeuvre")
        .order("Red", "helm", "close-2-blue", &[])
        .to(2, "Attack", &[]);
    assert_eq!(
        ["launch-blue", "launch-green"].map(|order| battle.barred("Red", "turret-1", order)),
        [Some("impossible"), None]
    );
    assert_eq!(
        battle
            .to(2, "Actions", &[])
            .barred("Red", OPERATOR, "lock-blue"),
        Some("impossible")
    );
}

/// Red tries to dock with Blue in round 1.
fn docking(top: &str, blue: &str, answer: &str, faces: &[u16]) -> Battle {
    let mut battle = at("Manoeuvre", top, "", blue);
    battle
        .answer("resist", answer)
        .order("Red", "helm", "hold dock=1", &[])
        .to(1, "Attack", faces);
    battle
}

fn is_docked(battle: &Battle) -> bool {
    battle.red().docked_to == Some(BLUE)
}

#[test]
fn t_man_4_t_man_5_unopposed_docking_is_routine_and_needs_adjacent() {
    assert_eq!(
        [4, 5].map(|dice| is_docked(&docking(ALONGSIDE, "", "pass", &two_dice(dice)))),
        [false, true]
    );
    assert!(!is_docked(&docking("range = 'short'", "", "pass", &[])));
}

#[test]
fn t_man_5_resisting_needs_a_pilot_and_thrust() {
    for blue in [
        "thrust = 0",
        "crew = [{ duty = 'captain' }]",
        "surprised = true",
    ] {
        assert!(
            is_docked(&docking(ALONGSIDE, blue, "yes", &[2, 3])),
            "{blue}"
        );
    }
}

#[test]
fn t_man_4_t_ed_3_dock_minus_two_replaces_the_bane_of_a_resisted_docking() {
    let cases = [
        (false, &[3, 6, 4, 3, 3][..], [8, 7], true),
        (false, &[3, 6, 3, 3, 3], [7, 7], false),
        (true, &[4, 5, 3, 3], [8, 7], true),
        (true, &[4, 4, 3, 3], [7, 7], false),
    ];
    for (on, faces, totals, docked) in cases {
        let battle = docking(
            &format!("{ALONGSIDE}; {}", house("dock_minus_two", on)),
            "",
            "yes",
            faces,
        );
        assert_eq!(
            (battle.totals("docking"), is_docked(&battle)),
            (totals.to_vec(), docked)
        );
    }
}

#[test]
fn t_man_5_t_dog_10_docked_ships_neither_dodge_move_nor_dogfight_until_let_go() {
    let mut battle = docking("range = 'adjacent'", "", "pass", &[6, 6]);
    assert_eq!(battle.fire(MISS).times_asked("dodge"), 0);
    assert_eq!(
        battle
            .order("Blue", "turret-1", "fire-red", MISS)
            .times_asked("dodge"),
        0
    );
    assert_eq!(
        battle
            .next_round("Manoeuvre")
            .barred("Blue", "helm", "open-1"),
        Some("impossible")
    );
    assert_eq!(
        battle
            .order("Red", "helm", "let-go", &[])
            .barred("Blue", "helm", "open-1"),
        None
    );
}

#[test]
fn t_man_5_t_crit_13_breaking_free_takes_a_won_contest_and_control_is_never_worse_than_minus_four()
{
    for (faces, docked) in [([1, 1, 3, 3], true), ([1, 2, 3, 3], false)] {
        let mut battle = docking(ALONGSIDE, "", "pass", &[6, 6]);
        battle
            .ruling("critical Red m-drive 5", &[])
            .next_round("Manoeuvre")
            .order("Blue", "helm", "break-free", &[]);
        battle.assert_says("keeping 1 Thrust");
        assert_eq!(is_docked(battle.to(2, "Attack", &faces)), docked);
    }
}

#[test]
fn t_dog_1_t_dog_10_no_dogfights_and_who_is_left_out() {
    let rolls = |top: &str, blue: &str| at("Attack", top, "", blue).totals("dogfight").len();
    assert_eq!(
        ["adjacent", "close", "short"].map(|range| rolls(&format!("range = '{range}'"), "")),
        [2, 2, 0]
    );
    assert_eq!(
        ["thrust = 0", "crew = [{ duty = 'captain' }]"].map(|blue| rolls("range = 'close'", blue)),
        [0, 0]
    );
    assert_eq!(
        rolls("range = 'close'; house_rules.no_dogfights = true", ""),
        0
    );
}

#[test]
fn t_dog_3_size_at_every_boundary() {
    let dms = [49, 50, 99, 100, 199, 200, 450].map(|tons| {
        at("Attack", "range = 'close'", "", &format!("tons = {tons}")).dms("dogfight") - 1
    });
    assert_eq!(dms, [0, -1, -1, -2, -2, -3, -5]);
}

#[test]
fn t_dog_4_t_dog_5_only_the_winners_fixed_mounts_bear() {
    for (dice, dm, barred) in [
        (7, 2, None),
        (6, 0, Some("T-DOG-9")),
        (5, -2, Some("T-DOG-9")),
    ] {
        let mut battle = at("Manoeuvre", "range = 'close'", "fixed = ['pulse']", "");
        battle.to(1, "Attack", &[two_dice(dice), [3, 3]].concat());
        assert_eq!(battle.barred("Red", "fixed-mount-1", "fire-blue"), barred);
        assert_eq!(battle.fire(MISS).dms("attack"), 3 + dm);
    }
}

#[test]
fn t_dog_6_t_dog_9_one_roll_meets_each_enemy_and_only_the_smallest_winning_margin_carries() {
    for (green_dice, next_total) in [(7, 3 + 2), (10, 3)] {
        let mut battle =
            battle_of("range = 'close'", &["", "", "side = 'Blue'"]).opened("Manoeuvre");
        battle.to(
            1,
            "Attack",
            &[[5, 5], [2, 2], two_dice(green_dice)].concat(),
        );
        assert_eq!(
            battle.totals("dogfight"),
            [10 - 2 - 1, 4 - 2, i32::from(green_dice) - 2]
        );
        assert_eq!(
            battle.to(2, "Attack", &[3; 6]).totals("dogfight")[0],
            next_total
        );
    }
}

#[test]
fn t_dog_9_thrust_is_committed_before_the_range_changes() {
    let mut battle = at("Manoeuvre", "", "thrust = 6", "thrust = 4");
    battle
        .ruling("move Red long banked=9", &[])
        .order("Red", "helm", "close-4 dogfight=2", &[]);
    battle
        .order("Blue", "helm", "close-4", &[])
        .to(1, "Attack", &[3; 4]);
    assert_eq!(battle.totals("dogfight"), [6, 4]);
}
