//! Evasive action and point defence (section 7).

use super::*;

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
