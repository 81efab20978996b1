//! Sand (section 7).

use super::*;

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

#[test]
fn sand_unlinked_further_casters_add_nothing() {
    for (on, armour) in [(false, "+9 Armour"), (true, "+7 Armour")] {
        at(
            "Attack",
            &house("sand_unlinked", on),
            "",
            "turrets = ['triple sand']",
        )
        .answer("sand", "yes")
        .fire(&[5, 5, 4, 1, 1])
        .assert_says(armour);
    }
}

#[test]
fn sand_at_docked_boarders_lets_a_gunner_fire_on_them() {
    let top = format!("{ALONGSIDE}; {}", house("sand_at_docked_boarders", true));
    at("Manoeuvre", &top, "marines = 2", SANDCASTER)
        .order("Red", "helm", "hold dock=1", &[])
        .to(1, "Actions", &[6, 6])
        .answer("sand-boarders", "yes")
        .order("Red", "Marine 1", "board-blue", &[1, 1, 1, 1])
        .assert_says("misses the boarders");
}

#[test]
fn t_sand_5_t_react_1_casters_are_linked_and_need_a_gunner_in_high_guard_too() {
    let blue = "turrets = ['triple sand']; hardened = ['sensors']";
    let manned = at("Attack", IN_2022, "", blue);
    assert_eq!(manned.view().linked_casters(BLUE, FIRST_MOUNT), 3);
    let mut unmanned = at(
        "Attack",
        IN_2022,
        "",
        &format!("{blue}; crew = [{{ duty = 'pilot' }}]"),
    );
    assert_eq!(unmanned.fire(MISS).times_asked("sand"), 0);
}
