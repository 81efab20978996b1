//! Evasive action, point defence and sand (section 7).

use super::*;

const THREE_TURRETS: &str = "turrets = ['3x single pulse']";

#[test]
fn t_react_1_each_reaction_belongs_to_its_own_duty() {
    let cases = [
        (
            "Captain",
            &["dodge", "sand"][..],
            &["point-defence", "dodge"][..],
        ),
        ("Pilot", &["sand"], &["point-defence"]),
        ("Gunner", &["dodge"], &["dodge"]),
    ];
    for (fallen, against_laser, against_salvo) in cases {
        let mut battle = at(
            "Attack",
            "",
            "turrets = [['pulse'], ['missile']]",
            "turrets = [['beam', 'sand']]",
        );
        assert_eq!(
            battle
                .ruling(&format!("hurt Blue {fallen} 14"), &[])
                .fire(MISS)
                .asked(),
            against_laser
        );
        battle.order("Red", "turret-2", "launch-blue", &[]);
        assert_eq!(battle.to(1, "Actions", MISS).asked(), against_salvo);
    }
}

#[test]
fn t_react_2_reacting_leaves_the_action() {
    let mut battle = at("Attack", "", "", SANDCASTER);
    battle
        .answer("dodge", "yes")
        .answer("sand", "yes")
        .fire(&[1, 1, 1, 1])
        .to(1, "Actions", &[]);
    assert!(battle.is_open("Blue", "Pilot"));
    assert_eq!(battle.barred("Blue", "Gunner", "reload-turret-1"), None);
}

#[test]
fn t_dodge_1_only_unspent_thrust_dodges() {
    for (helm, faces, asked) in [
        ("open-1", &[][..], 1),
        ("open-2", &[], 0),
        ("close-2", &[], 0),
        ("open-1 aid", MISS, 0),
    ] {
        let mut battle = at("Manoeuvre", "", "", "");
        battle
            .order("Blue", "helm", helm, faces)
            .to(1, "Attack", &[]);
        assert_eq!(battle.fire(MISS).times_asked("dodge"), asked, "{helm}");
    }
}

#[test]
fn t_dodge_2_each_point_dodges_one_attack_and_comes_back_next_round() {
    let mut battle = at("Attack", "", THREE_TURRETS, "");
    battle.always("dodge", "yes");
    let dms = ["turret-1", "turret-2", "turret-3"]
        .map(|turret| battle.order("Red", turret, "fire-blue", MISS).dms("attack"));
    assert_eq!(dms, [2, 2, 3]);
    assert_eq!(battle.next_round("Attack").fire(MISS).dms("attack"), 2);
}

#[test]
fn t_dodge_2_a_dodge_declined_costs_nothing() {
    let mut battle = at("Attack", "", THREE_TURRETS, "thrust = 1");
    assert_eq!(battle.fire(MISS).dms("attack"), 3);
    assert_eq!(
        battle
            .answer("dodge", "yes")
            .order("Red", "turret-2", "fire-blue", MISS)
            .dms("attack"),
        2
    );
}

#[test]
fn t_dodge_3_t_dodge_4_the_dm_is_minus_the_skill_with_no_dex_and_never_a_bonus() {
    for (skills, dm) in [("Pilot-3", -3), ("Pilot-0", 0), ("Gunner-1", 0)] {
        let mut battle = at(
            "Attack",
            "",
            "",
            &format!("crew = [{{ duty = 'pilot', skills = '{skills}', dex = 15 }}]"),
        );
        assert_eq!(
            battle.answer("dodge", "yes").fire(MISS).dms("attack"),
            3 + dm
        );
    }
}

#[test]
fn t_pwr_5_a_critical_shrinks_the_dodge_reserve_at_once() {
    let mut battle = at("Manoeuvre", "", "", "");
    battle
        .order("Blue", "helm", "open-1", &[])
        .to(1, "Attack", &[])
        .ruling("critical Blue m-drive 2", &[]);
    assert_eq!(battle.fire(MISS).times_asked("dodge"), 0);
}

/// Three missiles reach Blue, whose gunners all say yes. The salvo misses on a natural 2.
fn defended(top: &str, blue: &str, faces: &[u16]) -> Battle {
    let mut battle = at("Attack", top, RACKS, blue);
    battle
        .always("point-defence", "yes")
        .launch()
        .to(1, "Actions", faces);
    battle
}

fn missiles_left(battle: &Battle) -> i32 {
    battle.dm("salvo attack", "T-MSL-6")
}

#[test]
fn t_pd_1_point_defence_needs_a_working_laser_in_a_turret() {
    for blue in ["turrets = [['beam']]", "turrets = [['pulse']]"] {
        assert_eq!(missiles_left(&defended("", blue, &[4, 4, 1, 1])), 2);
    }
    let unfit = [
        "turrets = [['particle', 'sand', 'missile']]",
        "turrets = []; fixed = ['pulse']",
        "turrets = []; barbettes = [{ name = 'laser', damage = '3D', reach = 'long' }]",
        "mounts = [{ mount = 1, weapons = ['disabled'] }]",
        "power = 82",
    ];
    for blue in unfit {
        assert_eq!(
            defended("", blue, MISS).times_asked("point-defence"),
            0,
            "{blue}"
        );
    }
}

#[test]
fn t_pd_2_a_laser_that_defended_cannot_attack_until_next_round() {
    let mut battle = at("Attack", "", RACKS, "turrets = [['pulse', 'missile']]");
    battle
        .answer("point-defence", "yes")
        .launch()
        .until(&[1, 1, 1, 1], |view| view.state.salvos.is_empty());
    assert_eq!(
        battle.barred("Blue", "turret-1", "fire-red"),
        Some("T-PD-2")
    );
    assert_eq!(battle.barred("Blue", "turret-1", "launch-red"), None);
    assert_eq!(
        battle
            .next_round("Attack")
            .barred("Blue", "turret-1", "fire-red"),
        None
    );
}

#[test]
fn t_pd_2_t_pd_8_a_laser_that_attacked_cannot_defend_but_its_neighbour_can() {
    for (turret, order, asked) in [
        ("'pulse', 'pulse'", "fire-blue", 0),
        ("'pulse', 'beam'", "fire-1-blue", 1),
    ] {
        let mut battle = at("Attack", "", &format!("turrets = [[{turret}]]"), RACKS);
        battle
            .order("Red", "turret-1", order, MISS)
            .order("Blue", "turret-1", "launch-red", &[]);
        assert_eq!(
            battle.to(1, "Actions", MISS).times_asked("point-defence"),
            asked
        );
        battle
            .next_round("Attack")
            .order("Blue", "turret-1", "launch-red", &[]);
        assert_eq!(
            battle.to(2, "Actions", MISS).times_asked("point-defence"),
            1
        );
    }
}

#[test]
fn t_pd_3_only_the_target_defends_and_only_as_the_salvo_arrives() {
    let mut battle =
        battle_of("range = 'very long'", &[RACKS, "", "side = 'Blue'"]).opened("Attack");
    battle.always("point-defence", "yes").launch();
    assert_eq!(battle.to(5, "Attack", &[]).times_asked("point-defence"), 0);
    battle.to(5, "Actions", &[4, 4, 1, 1]);
    assert_eq!(
        (
            battle.times_asked("point-defence"),
            battle.roll("point defence").ship
        ),
        (1, BLUE)
    );
    assert_eq!(battle.events()[..2], ["point_defence", "salvo_miss"]);
}

#[test]
fn t_pd_4_a_gunner_tries_once_a_round_even_in_vain() {
    let mut battle = battle_of(
        "",
        &[RACKS, "", "side = 'Red'; turrets = ['triple missile']"],
    )
    .opened("Attack");
    battle.always("point-defence", "yes").launch().order(
        "Green",
        "turret-1",
        "launch-blue",
        &[1, 1, 1, 1],
    );
    assert_eq!(battle.times_asked("point-defence"), 1);
    assert_eq!(
        battle.to(1, "Actions", MISS).times_asked("point-defence"),
        0
    );
    assert_eq!(
        battle
            .next_round("Attack")
            .launch()
            .to(2, "Actions", &[1, 1, 1, 1])
            .times_asked("point-defence"),
        1
    );
}

#[test]
fn t_pd_5_t_pd_7_the_salvo_loses_the_effect_and_any_excess_is_lost() {
    for (faces, left) in [
        ([1, 1, 1, 1], 3),
        ([3, 3, 1, 1], 3),
        ([4, 4, 1, 1], 2),
        ([4, 5, 1, 1], 1),
    ] {
        assert_eq!(missiles_left(&defended("", "", &faces)), left);
    }
    let battle = defended("", "turrets = ['2x single pulse']", &[6, 6]);
    battle.assert_says("shoots down 3 missiles");
    assert_eq!(
        (battle.asked(), battle.in_flight()),
        (vec!["point-defence"], vec![])
    );
}

#[test]
fn t_pd_6_t_hp_2_a_larger_turret_helps() {
    let dms = ["single", "double", "triple", "quad"].map(|size| {
        defended("", &format!("turrets = ['{size} beam']"), &[1, 1, 1, 1]).dms("point defence")
    });
    assert_eq!(dms, [1, 2, 3, 4]);
}

#[test]
fn pd_minimum_one_makes_effect_zero_count() {
    for (on, faces, left) in [
        (false, [3, 4, 1, 1], 3),
        (true, [3, 4, 1, 1], 2),
        (true, [3, 3, 1, 1], 3),
    ] {
        assert_eq!(
            missiles_left(&defended(&house("pd_minimum_one", on), "", &faces)),
            left
        );
    }
}

#[test]
fn pd_by_laser_count_ignores_the_other_weapons() {
    for (on, dms) in [(false, 3), (true, 2)] {
        let battle = defended(
            &house("pd_by_laser_count", on),
            "turrets = [['beam', 'pulse', 'sand']]",
            &[1, 1, 1, 1],
        );
        assert_eq!(battle.dms("point defence"), dms);
    }
}

#[test]
fn t_pd_9_pd_one_per_salvo_stops_the_second_gunner() {
    for (on, faces, left) in [
        (false, &[4, 4, 4, 4, 1, 1][..], 1),
        (true, &[4, 4, 1, 1], 2),
    ] {
        assert_eq!(
            missiles_left(&defended(
                &house("pd_one_per_salvo", on),
                "turrets = ['2x single pulse']",
                faces
            )),
            left
        );
    }
}

#[test]
fn t_hp_3_a_reaction_is_impaired_only_if_all_its_weapons_are() {
    for (second, faces, dice) in [("sound", &[1; 4][..], 2), ("impaired", &[1; 5], 3)] {
        let blue = format!(
            "turrets = ['double beam']; mounts = [{{ mount = 1, weapons = ['impaired', '{second}'] }}]"
        );
        assert_eq!(
            defended("", &blue, faces).roll("point defence").dice.count,
            dice
        );
    }
}

#[test]
fn t_sand_1_t_sand_7_sand_takes_a_turret_caster_and_a_laser_attack() {
    let asked = |red: &str, blue: &str| at("Attack", "", red, blue).fire(MISS).times_asked("sand");
    assert_eq!(
        ["", "turrets = [['beam']]", "turrets = [['particle']]"].map(|red| asked(red, SANDCASTER)),
        [1, 1, 0]
    );
    assert_eq!(["", "fixed = ['sand']"].map(|blue| asked("", blue)), [0, 0]);
    assert_eq!(defended("", SANDCASTER, MISS).times_asked("sand"), 0);

    let mut battle = at(
        "Attack",
        "",
        "",
        "turrets = [['sand']]; crew = [{ duty = 'gunner', skills = 'Gunner-2', dex = 9 }]",
    );
    assert_eq!(
        battle
            .answer("sand", "yes")
            .fire(&[1, 1, 1, 1])
            .effect("sand"),
        2 + 2 + 1 - 8
    );
}

#[test]
fn t_sand_2_success_adds_a_die_and_the_effect_against_one_attack() {
    for (sand, armour) in [
        (&[3, 3][..], 0),
        (&[3, 4, 2], 2),
        (&[5, 5, 2], 5),
        (&[6, 6, 6], 11),
    ] {
        let mut battle = at("Attack", "", THREE_TURRETS, SANDCASTER);
        battle
            .answer("sand", "yes")
            .fire(&[sand, &[3, 4, 6, 6]].concat());
        let first = (10 - armour).max(0);
        assert_eq!(battle.hull_lost(BLUE), first);
        assert_eq!(
            battle
                .order("Red", "turret-2", "fire-blue", &[3, 4, 6, 6])
                .hull_lost(BLUE),
            first + 10
        );
    }
}

#[test]
fn t_sand_3_t_sand_6_every_use_spends_one_canister() {
    let mut battle = at("Attack", "", THREE_TURRETS, "turrets = ['triple sand']");
    assert_eq!(battle.fire(MISS).blue().mounts[0].magazine.sand, 20);
    battle.always("sand", "yes");
    assert_eq!(
        battle
            .order("Red", "turret-2", "fire-blue", &[1, 1, 1, 1])
            .blue()
            .mounts[0]
            .magazine
            .sand,
        19
    );
    assert_eq!(
        battle
            .order("Red", "turret-3", "fire-blue", &[6, 6, 1, 1, 1])
            .blue()
            .mounts[0]
            .magazine
            .sand,
        18
    );
}

#[test]
fn t_sand_5_t_sand_6_further_casters_add_one_and_further_turrets_nothing() {
    for (turrets, armour) in [
        ("double sand", 2),
        ("triple sand", 3),
        ("2x single sand", 1),
    ] {
        let mut battle = at("Attack", "", "", &format!("turrets = ['{turrets}']"));
        assert_eq!(
            battle
                .always("sand", "yes")
                .fire(&[3, 4, 1, 3, 4, 6, 6])
                .hull_lost(BLUE),
            10 - armour
        );
    }
}

#[test]
fn sand_once_per_round_limits_a_turret() {
    for (on, asked) in [(false, 1), (true, 0)] {
        let mut battle = at(
            "Attack",
            &house("sand_once_per_round", on),
            THREE_TURRETS,
            SANDCASTER,
        );
        battle.answer("sand", "yes").fire(&[1, 1, 1, 1]);
        assert_eq!(
            battle
                .order("Red", "turret-2", "fire-blue", MISS)
                .times_asked("sand"),
            asked
        );
        assert_eq!(
            battle.next_round("Attack").fire(MISS).times_asked("sand"),
            1
        );
    }
}

#[test]
fn t_atk_8_sand_after_hit_waits_for_the_attack_roll() {
    for (on, asked_on_a_miss, faces) in [
        (false, 1, [5, 5, 2, 3, 4, 6, 6]),
        (true, 0, [3, 4, 5, 5, 2, 6, 6]),
    ] {
        let mut battle = at(
            "Attack",
            &house("sand_after_hit", on),
            THREE_TURRETS,
            SANDCASTER,
        );
        assert_eq!(battle.fire(MISS).times_asked("sand"), asked_on_a_miss);
        assert_eq!(
            battle
                .answer("sand", "yes")
                .order("Red", "turret-2", "fire-blue", &faces)
                .hull_lost(BLUE),
            5
        );
    }
}

#[test]
fn t_sand_4_t_sand_8_sand_gives_every_boarder_eight_dice() {
    let hit = [&[3, 4][..], &[2; 8], &[3; 8], &[1, 1]].concat();
    for (faces, wounds) in [(&hit[..], [16 - 13, 24 - 13]), (&[3, 3, 1, 1], [0, 0])] {
        let mut battle = at("Actions", ALONGSIDE, "marines = 2", SANDCASTER);
        battle
            .always("sand-boarders", "yes")
            .order("Red", "Marine 1", "board-blue", faces);
        assert_eq!(
            (
                &battle.wounds(RED)[5..],
                battle.blue().mounts[0].magazine.sand
            ),
            (&wounds[..], 19)
        );
    }
}

#[test]
fn t_sand_8_a_docked_party_crosses_no_open_space() {
    let mut battle = at("Manoeuvre", ALONGSIDE, "marines = 2", SANDCASTER);
    battle
        .order("Red", "helm", "hold dock=1", &[])
        .to(1, "Actions", &[6, 6]);
    assert_eq!(
        battle
            .order("Red", "Marine 1", "board-blue", &[1, 1])
            .times_asked("sand-boarders"),
        0
    );
}

#[test]
fn t_sand_2_t_sand_5_the_roll_shows_the_armour_that_it_adds() {
    let mut battle = at("Attack", "", "", "turrets = ['triple sand']");
    battle
        .answer("sand", "yes")
        .fire(&[5, 5, 4, 1, 1])
        .assert_says("+9 Armour");
    assert_eq!(
        ["T-SAND-2", "T-SAND-5"].map(|rule| battle.dm("sand's Armour", rule)),
        [3, 2]
    );
}

#[test]
fn t_hp_3_an_impaired_sandcaster_is_left_out_unless_all_are() {
    let cases = [
        (
            "'sand', 'sand', 'sand'",
            "'impaired', 'sound', 'sound'",
            &[3, 4][..],
            2,
        ),
        (
            "'sand', 'sand', 'sand'",
            "'disabled', 'sound', 'sound'",
            &[3, 4],
            2,
        ),
        (
            "'sand', 'sand', 'beam'",
            "'impaired', 'impaired', 'sound'",
            &[3, 4, 6],
            2,
        ),
        (
            "'sand', 'beam', 'beam'",
            "'sound', 'impaired', 'sound'",
            &[3, 4],
            1,
        ),
    ];
    for (turret, harm, check, armour) in cases {
        let blue =
            format!("turrets = [[{turret}]]; mounts = [{{ mount = 1, weapons = [{harm}] }}]");
        let mut battle = at("Attack", "", "", &blue);
        battle
            .answer("sand", "yes")
            .fire(&[check, &[1, 3, 4, 6, 6]].concat());
        assert_eq!(battle.hull_lost(BLUE), 10 - armour, "{harm}");
    }
}

#[test]
fn t_sand_4_the_log_says_whether_the_boarders_were_caught() {
    for (faces, words) in [
        (&[3, 3, 1, 1][..], "misses the boarders"),
        (&[4; 2 + 8], "catches the boarders"),
    ] {
        let mut battle = at("Actions", ALONGSIDE, "marines = 1", SANDCASTER);
        battle
            .answer("sand-boarders", "yes")
            .order("Red", "Marine 1", "board-blue", faces)
            .assert_says(words);
    }
}

#[test]
fn the_losses_count_canisters_and_criticals() {
    let mut battle = at("Attack", "", THREE_TURRETS, SANDCASTER);
    battle
        .always("sand", "yes")
        .fire(&[1; 4])
        .order("Red", "turret-2", "fire-blue", &[1; 4]);
    assert_eq!(
        battle
            .ruling("critical Blue sensors 3", &[])
            .losses(BLUE)
            .counts,
        [1, 0, 2]
    );
}
