//! The worked examples of section 21, with their own dice.

use super::*;

#[test]
fn t_ex_1_a_check_with_and_without_the_skill() {
    let mut battle = at(
        "Actions",
        "",
        "crew = [{ duty = 'pilot', skills = 'Pilot-1', dex = 9 }]",
        "",
    );
    battle.ruling("check Red Pilot pilot dex target=10", &[4, 5]);
    assert_eq!(battle.total("check"), 11);
    battle.assert_says("succeeds: Effect 1");
    battle.ruling("check Red Pilot gunner dex target=10", &[4, 5]);
    assert_eq!(battle.total("check"), 7);
    battle.assert_says("fails: Effect -3");
}

#[test]
fn t_ex_2_t_check_9_boon_bane_and_both() {
    let mut battle = at(
        "Attack",
        "",
        "mounts = [{ mount = 1, weapons = ['impaired'] }]",
        "",
    );
    assert_eq!(
        battle
            .ruling("check Red Pilot luck=boon", &[2, 5, 6])
            .total("check"),
        11
    );
    assert_eq!(
        battle
            .ruling("check Red Pilot luck=bane", &[2, 5, 6])
            .total("check"),
        7
    );
    battle.ruling("lock Red Blue", &[]).fire(&[2, 5, 6, 1]);
    assert_eq!(battle.roll("attack").throw.result, 7);
    assert_eq!(battle.roll("damage").throw.faces, [6, 1]);
}

#[test]
fn t_ex_3_tactics_initiative_and_leadership() {
    let red = "thrust = 4; crew = [{ duty = 'captain', skills = 'Tactics-1, Leadership-1' }, \
        { duty = 'pilot', skills = 'Pilot-2' }]";
    let standing = |battle: &Battle| {
        (
            battle.red().initiative + battle.red().boost.initiative,
            battle.state.order[0],
        )
    };
    let mut battle = battle_of("", &[red, ""]);
    battle
        .answer("Red tactics", "yes")
        .to(1, "Actions", &[2, 3, 4, 4, 4, 4]);
    assert_eq!(
        (battle.effect("tactics"), standing(&battle)),
        (-2, (12, RED))
    );
    assert_eq!(
        battle
            .order("Red", "Captain", "lead", &[1, 3])
            .effect("leadership"),
        -3
    );
    assert_eq!(standing(battle.next_round("Manoeuvre")), (9, BLUE));
    assert_eq!(standing(battle.next_round("Manoeuvre")), (12, RED));
}

#[test]
fn t_ex_4_a_chase() {
    let mut battle = at("Manoeuvre", "range = 'long'", "thrust = 4", "");
    let gaps = [
        (Band::Long, 3),
        (Band::Long, 6),
        (Band::Long, 9),
        (Band::Medium, 2),
        (Band::Short, 0),
    ];
    for gap in gaps {
        battle
            .order("Red", "helm", "close-4", &[])
            .order("Blue", "helm", "open-1", &[])
            .next_round("Manoeuvre");
        assert_eq!(battle.gap(BLUE), gap);
    }
}

#[test]
fn t_ex_5_an_aided_shot_at_a_dodging_corvette() {
    let red = "turrets = ['triple pulse']; \
        crew = [{ duty = 'pilot', skills = 'Pilot-1' }, { duty = 'gunner', skills = 'Gunner-2', dex = 9 }]";
    let mut battle = at("Manoeuvre", "range = 'long'", red, CORVETTE);
    battle
        .order("Red", "helm", "hold aid", &[4, 4])
        .to(1, "Attack", &[])
        .answer("dodge", "yes")
        .fire(&[3, 4, 2, 3]);
    assert_eq!(
        (battle.dm("attack", "T-MAN-3"), battle.total("attack")),
        (2, 11)
    );
    assert_eq!(
        (
            battle.blue().condition.hull,
            battle.times_logged("critical")
        ),
        (152, 0)
    );
}

#[test]
fn t_ex_6_sand_against_a_beam() {
    for (faces, damage) in [(&[4, 5, 3, 3, 3, 5][..], 1), (&[2, 3, 3, 3, 5], 6)] {
        let mut battle = at(
            "Attack",
            "",
            "turrets = [['beam']]",
            "armour = 2; turrets = [['sand']]",
        );
        battle.answer("sand", "yes").fire(faces);
        assert_eq!(battle.effect("attack"), 3);
        assert_eq!(
            (
                battle.hull_lost(BLUE),
                battle.blue().mounts[0].magazine.sand
            ),
            (damage, 19)
        );
    }
}

#[test]
fn t_ex_7_sand_at_a_boarder() {
    let mut battle = at("Actions", ALONGSIDE, "marines = 1", SANDCASTER);
    battle.answer("sand-boarders", "yes").order(
        "Red",
        "Marine 1",
        "board-blue",
        &[4, 3, 1, 2, 3, 3, 4, 4, 5, 6],
    );
    assert_eq!(battle.wounds(RED)[5], 15);
    assert_eq!(
        battle.setup.ships[RED].design.crew[5].left_after(15),
        [0, 0, 6]
    );
    battle.assert_says("unconscious");
}

#[test]
fn t_ex_8_a_salvo_through_every_defence() {
    let blue = "class = 'patrol-corvette'; crew = [{ duty = 'pilot', skills = 'Pilot-1' }, \
        { duty = 'sensor operator', skills = 'Electronics-2' }, { duty = 'gunner', skills = 'Gunner-1' }]";
    let mut battle = at(
        "Attack",
        "range = 'long'",
        "turrets = ['2x triple missile']",
        blue,
    );
    battle
        .launch()
        .order("Red", "turret-2", "launch-blue", &[])
        .to(1, "Actions", &[]);
    assert_eq!(
        battle
            .order("Blue", OPERATOR, "counter-1", &[5, 4])
            .in_flight(),
        [5]
    );
    battle
        .answer("point-defence", "yes")
        .answer("dodge", "yes")
        .to(2, "Actions", &[3, 4, 4, 5, 1, 2, 3, 3]);
    assert_eq!(
        (
            battle.dm("salvo attack", "T-MSL-6"),
            battle.total("salvo attack")
        ),
        (3, 12)
    );
    assert_eq!(
        (
            battle.blue().condition.hull,
            battle.times_logged("critical")
        ),
        (145, 0)
    );
}

#[test]
fn t_ex_9_missile_minimum_one_turns_a_graze_into_damage() {
    for (on, faces, damage) in [(false, &[3, 3][..], 0), (true, &[3, 3, 3, 3, 4, 4], 10)] {
        let mut battle = at(
            "Attack",
            &house("missile_minimum_one", on),
            "turrets = [['missile']]",
            "",
        );
        battle.launch().to(1, "Actions", faces);
        assert_eq!(
            (
                battle.total("salvo attack"),
                battle.times_logged("salvo_hit")
            ),
            (8, 1)
        );
        assert_eq!(battle.hull_lost(BLUE), damage);
    }
}

/// What criticals add to a Pilot-1 check of Blue's, tried in the next round.
fn blue_control(battle: &mut Battle) -> i32 {
    battle
        .next_round("Manoeuvre")
        .order("Blue", "helm", "hold aid", &[4, 4])
        .dms("aid gunners")
        - 1
}

#[test]
fn t_ex_10_a_critical_in_both_editions() {
    for (edition, severity, control, thrust) in [("2016", 2, -2, 3), ("2022", 1, -1, 4)] {
        let mut battle = at(
            "Attack",
            &format!("edition = '{edition}'"),
            "turrets = ['triple pulse']",
            CORVETTE,
        );
        battle.fire(&[5, 6, 3, 4, 4, 4]);
        assert_eq!(
            (battle.effect("attack"), battle.blue().condition.hull),
            (6, 147)
        );
        assert_eq!(
            (battle.severity(BLUE, Location::MDrive), battle.thrust(BLUE)),
            (severity, thrust)
        );
        assert_eq!(blue_control(&mut battle), control);
    }
}

#[test]
fn t_ex_11_severity_mounts_and_stops_at_six() {
    let blue = "class = 'patrol-corvette'; criticals = { m_drive = 2, sensors = 6 }";
    let mut battle = at("Attack", &house("no_crit_cascade", true), "", blue);
    battle.ruling("critical Blue m-drive 1", &[]);
    assert_eq!(
        (battle.severity(BLUE, Location::MDrive), battle.thrust(BLUE)),
        (3, 2)
    );
    assert_eq!(blue_control(&mut battle), -3);
    battle.ruling("critical Blue m-drive 5", &[]);
    assert_eq!(
        (battle.severity(BLUE, Location::MDrive), battle.thrust(BLUE)),
        (5, 0)
    );
    battle.ruling("critical Blue sensors 1", &[1, 2, 3, 4, 5, 6]);
    assert_eq!(
        (
            battle.hull_lost(BLUE),
            battle.severity(BLUE, Location::Sensors)
        ),
        (21, 6)
    );
}

#[test]
fn t_ex_12_sustained_damage_cascades() {
    let mut battle = at("Attack", "", "", "class = 'scout-courier'");
    battle.fire(&[3, 4, 3, 4, 3, 4, 4, 3, 3]);
    battle.assert_says("5 damage (Effect 2): Hull 35");
    assert_eq!(
        (battle.blue().condition.hull, battle.blue().condition.armour),
        (31, 3)
    );
    assert_eq!(
        [Location::Hull, Location::Armour].map(|location| battle.severity(BLUE, location)),
        [1, 1]
    );
}

#[test]
fn t_ex_13_three_overloads() {
    let mut battle = at("Actions", "", "", "");
    assert_eq!(
        battle
            .order("Red", "Engineer", "overload-drive", &[5, 4])
            .total("overload drive"),
        10
    );
    assert_eq!(battle.next_round("Actions").thrust(RED), 3);
    assert_eq!(
        battle
            .order("Red", "Engineer", "overload-drive", &[2, 3])
            .total("overload drive"),
        4
    );
    assert_eq!(battle.severity(RED, Location::MDrive), 1);
    battle
        .next_round("Actions")
        .order("Red", "Engineer", "overload-drive", &[6, 6]);
    assert_eq!(battle.dm("overload drive", "T-OVD-3"), -4);
}

#[test]
fn t_ex_14_a_trader_short_of_power() {
    let trader = "class = 'free-trader'; turrets = ['double pulse']; crew_skill = 1";
    let standing = |battle: &Battle| {
        (
            battle.power(RED),
            battle.thrust(RED),
            battle.barred("Red", "turret-1", "fire-blue"),
        )
    };
    let mut battle = at("Attack", "", trader, "");
    assert_eq!(standing(&battle), ((75, 5), 1, None));
    assert_eq!(
        standing(battle.ruling("critical Red power 1", &[])),
        ((67, 17), 0, None)
    );

    let mut battle = at("Attack", "edition = '2022'", trader, "");
    assert_eq!(
        standing(battle.ruling("critical Red power 1", &[])),
        ((67, 6), 1, Some("T-PWR-4"))
    );
    battle
        .to(1, "Actions", &[])
        .order("Red", "Engineer", "overload-plant", &[5, 4]);
    assert_eq!(standing(battle.next_round("Attack")), ((73, 3), 1, None));
    assert_eq!(
        standing(battle.next_round("Attack")),
        ((67, 6), 1, Some("T-PWR-4"))
    );
}

#[test]
fn t_ex_15_a_repair_at_the_second_try() {
    let red = "criticals = { m_drive = 3 }; crew = [{ duty = 'engineer', skills = 'Engineer-2', edu = 9 }]";
    let mut battle = at("Actions", "", red, "");
    assert_eq!(
        battle
            .order("Red", "Engineer", "repair-m-drive", &[3, 3])
            .total("repair"),
        6
    );
    assert_eq!(battle.next_round("Actions").thrust(RED), 0);
    assert_eq!(
        battle
            .order("Red", "Engineer", "repair-m-drive", &[3, 4, 2])
            .total("repair"),
        8
    );
    assert_eq!(battle.to(22, "Actions", &[]).thrust(RED), 2);
    assert_eq!(battle.next_round("Manoeuvre").thrust(RED), 0);
}

#[test]
fn t_ex_16_t_check_11_a_lock_survives_a_tie() {
    let mut battle = at("Actions", "", "sensors = 'civilian'", "");
    assert_eq!(
        battle
            .order("Red", OPERATOR, "lock-blue", &[5, 4])
            .total("sensor lock"),
        8
    );
    assert_eq!(
        battle
            .order("Blue", OPERATOR, "break-red", &[3, 4, 4, 5])
            .totals("electronic warfare"),
        [8, 8]
    );
    assert!(battle.red().locks.has(BLUE));
}

#[test]
fn t_ex_17_a_misjump_from_inside_100_diameters() {
    let scout = "class = 'scout-courier'; power = 80; jump_distance = 2";
    let mut battle = battle_of("safe_jump_round = 5", &[scout, ""])
        .running("Red", "jump-control-2")
        .opened("Actions");
    battle.order("Red", "Engineer", "jump", &[4, 4, 2, 3, 3, 4]);
    assert_eq!(
        (
            battle.total("plot"),
            battle.dm("jump", "T-JUMP-4"),
            battle.total("jump")
        ),
        (5, 2, 2)
    );
    battle.assert_says("after 4 minutes: a misjump, arriving 300 diameters off");
    assert_eq!(battle.red().condition.fuel, 3);
}

#[test]
fn t_ex_18_a_fighter_outflies_a_trader() {
    let trader = "class = 'free-trader'; turrets = [['pulse']]; \
        crew = [{ duty = 'pilot', skills = 'Pilot-2' }, { duty = 'gunner', skills = 'Gunner-1' }]";
    let mut battle = at(
        "Manoeuvre",
        "range = 'close'",
        "class = 'light-fighter'",
        trader,
    );
    battle.order("Red", "helm", "hold dogfight=6", &[]).order(
        "Blue",
        "helm",
        "hold dogfight=1",
        &[],
    );
    assert_eq!(
        battle.to(1, "Attack", &[2, 3, 5, 5]).totals("dogfight"),
        [12, 10]
    );
    assert_eq!(
        battle
            .order("Red", "fixed-mount-1", "fire-blue", MISS)
            .dm("attack", "T-DOG-4"),
        2
    );
    assert_eq!(
        battle
            .order("Blue", "turret-1", "fire-red", MISS)
            .dm("attack", "T-DOG-4"),
        -2
    );
    assert_eq!(
        battle.to(2, "Attack", &[2, 3, 5, 5]).totals("dogfight"),
        [5 + 1 + 2, 10 + 2 - 3]
    );
}

#[test]
fn t_ex_19_a_merchant_is_boarded() {
    let red = "marines = 10; boarding = { armour = 1, weapons = 0, skill = 0 }";
    let mut battle = at("Actions", ALONGSIDE, red, "class = 'subsidised-merchant'");
    battle.order("Red", "Marine 1", "board-blue", &[1, 1]).to(
        4,
        "Manoeuvre",
        &[4, 3, 4, 4, 2, 2, 3],
    );
    assert_eq!(
        (battle.totals("boarding"), battle.blue().condition.hull),
        (vec![9, 6], 155)
    );
    battle
        .to(5, "End", &[])
        .to(6, "Manoeuvre", &[5, 3, 5, 4, 2, 3, 3]);
    assert_eq!(
        (battle.totals("boarding"), battle.blue().condition.hull),
        (vec![12, 7], 153)
    );
    battle.finish(&[]);
    assert_eq!(
        (battle.fate(BLUE), battle.state.progress.round),
        (Fate::Captured, 11)
    );
}
