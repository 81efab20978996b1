//! A simulation fires by plans that are worked out beforehand. They must come to what the rules say.

use super::*;
use crate::dice::Generator;
use crate::engine::{Auto, Fight, OrderTaker, Refereeing, Sum, fight_logged};
use crate::games::traveller::order::Operator;
use crate::games::traveller::rules::Check;

const DOUBLE: &str = "turrets = ['double pulse']";

#[track_caller]
fn assert_plan_holds(battle: &Battle) {
    let view = battle.view();
    let shot = Shot {
        points: 2,
        ..Shot::plain(BLUE, 0, Operator::Gunner)
    };
    let (gun, aim) = (
        view.planned_gun(RED, FIRST_MOUNT, shot).unwrap(),
        view.aim_at(RED, BLUE),
    );
    let gunner = view.operator(RED, FIRST_MOUNT, shot.by);
    let figures = |check: Check<Sum>| (check.dms.0, check.luck.boon, check.luck.bane);
    assert_eq!(
        figures(view.planned_check(gunner, &aim, gun, shot.points)),
        figures(view.attack_check(RED, FIRST_MOUNT, shot, 0))
    );
    assert_eq!(
        aim.damage_roll(gun).damage(9, 1, 0),
        view.damage_roll(RED, FIRST_MOUNT, shot).damage(9, 1, 0)
    );
}

#[test]
fn t_atk_1_t_atk_5_a_plan_follows_locks_criticals_and_a_refit() {
    let mut battle = at("Attack", "range = 'short'", DOUBLE, "");
    assert_plan_holds(&battle);
    battle.setup = battle_of(
        "range = 'short'",
        &[&format!("{DOUBLE}; crew_skill = 3"), ""],
    )
    .setup;
    Traveller::refit(&battle.setup, &mut battle.state, RED);
    assert_plan_holds(&battle);
    assert_plan_holds(battle.ruling("lock Red Blue", &[]));
    assert_plan_holds(battle.ruling("critical Red weapon 1", &[1]));
    assert_plan_holds(battle.ruling("critical Red weapon 2", &[2]));
}

#[test]
fn t_duty_3_a_plan_follows_its_gunner() {
    let crew = "crew = [{ duty = 'pilot' }, { name = 'Ade', duty = 'gunner', skills = 'Gunner-1' }, { name = 'Kit', duty = 'gunner', skills = 'Gunner-3' }]";
    let mut battle = at(
        "Actions",
        "",
        &format!("turrets = ['2x single pulse']; {crew}"),
        "",
    );
    assert_plan_holds(&battle);
    let crew = &mut battle.state.ships[RED].crew;
    let (first, second) = (crew[1].assignment, crew[2].assignment);
    crew[1].assignment = second;
    crew[2].assignment = first;
    battle.state.ships[RED].update_posts(&battle.setup.ships[RED].design);
    assert_plan_holds(&battle);
}

#[test]
fn no_plan_is_kept_for_a_shot_that_it_does_not_cover() {
    let plain = Shot::plain(BLUE, 0, Operator::Gunner);
    let is_planned =
        |battle: &Battle, shot| battle.view().planned_gun(RED, FIRST_MOUNT, shot).is_some();
    let mut battle = at("Attack", "", DOUBLE, "");
    assert!(is_planned(&battle, plain));
    for shot in [
        Shot {
            called: Some(Location::MDrive),
            ..plain
        },
        Shot {
            spare_impaired: true,
            ..plain
        },
        Shot {
            by: Operator::FireControl,
            ..plain
        },
    ] {
        assert!(!is_planned(&battle, shot), "{shot:?}");
    }
    battle.state.ships[RED].mounts[FIRST_MOUNT].defended_in = 1;
    assert!(!is_planned(&battle, plain));
    assert!(!is_planned(
        &at("Attack", "", DOUBLE, "reflec = true"),
        plain
    ));
    assert!(!is_planned(
        &at("Attack", "", &format!("{DOUBLE}; power = 40"), ""),
        plain
    ));
}

#[test]
fn a_planned_battle_ends_as_its_log_does() {
    let armed = "hull = 60; armour = 2; turrets = [['pulse', 'pulse', 'beam'], ['missile', 'sand'], 'particle']; \
        mounts = [{ mount = 2, missiles = 1 }]; computer = 20; software = ['fire control/2']";
    for (range, tactic) in [
        ("medium", "fight"),
        ("medium", "stand"),
        ("very long", "stand"),
    ] {
        let ship = format!("{armed}; tactic = '{tactic}'; morale = 'fanatic'");
        let setup = battle_of(
            &format!("range = '{range}'; round_limit = 6"),
            &[&ship, &ship],
        )
        .setup;
        for run in 0..3 {
            let mut planned = Traveller::start(&setup);
            Auto::new(Generator::new(1, run)).finish(&setup, &mut planned, |_| ());
            assert_eq!(
                planned,
                fight_logged(&setup, 1, run, |_, _| ()).0,
                "{tactic} at {range}, run {run}"
            );
        }
    }
}

#[test]
fn t_atk_3_t_atk_5_a_plan_has_each_type_once_with_its_reach_and_its_magazine() {
    for (missiles, is_loaded) in [(0, false), (1, true)] {
        let red = format!(
            "turrets = [['beam', 'beam', 'missile']]; mounts = [{{ mount = 1, missiles = {missiles} }}]"
        );
        let battle = at("Attack", "range = 'long'", &red, "");
        let (view, mount) = (battle.view(), &battle.red().mounts[FIRST_MOUNT]);
        let aim = view.aim_at(RED, BLUE);
        let guns = mount.plan.guns().map(|gun| {
            (
                gun.weapon,
                view.reaches(RED, &aim, gun),
                gun.is_loaded(mount),
            )
        });
        assert_eq!(
            guns.collect::<Vec<_>>(),
            [(0, false, true), (2, true, is_loaded)]
        );
    }
}

#[test]
fn t_dmg_6_a_plan_ends_when_its_gunner_is_out_cold() {
    let mut battle = at(
        "Attack",
        "",
        "crew = [{ name = 'Ade', duty = 'gunner' }]",
        "",
    );
    assert_plan_holds(&battle);
    battle.ruling("hurt Red Ade 14", &[]);
    assert_eq!(battle.red().mounts[FIRST_MOUNT].plan.operator, None);
}

#[test]
fn t_soft_2_an_aim_follows_the_armour_and_ends_with_the_target_or_its_evading() {
    let armour_after = |change: fn(&mut Ship)| {
        let mut battle = at("Attack", "", "", "");
        let aim = battle.view().aim_at(RED, BLUE);
        change(&mut battle.state.ships[BLUE]);
        battle.view().follow_up(aim).map(|aim| aim.armour)
    };
    assert_eq!(armour_after(|blue| blue.condition.armour = 1), Some(1));
    assert_eq!(armour_after(|blue| blue.condition.hull = 0), None);
    assert_eq!(armour_after(|blue| blue.running[Program::Evade] = 1), None);
}

#[test]
fn a_plan_knows_what_armour_its_first_gun_plainly_beats() {
    let beats = |red| {
        at("Attack", "", red, "").red().mounts[FIRST_MOUNT]
            .plan
            .beats_armour
    };
    assert_eq!(
        ["turrets = [[{ like = 'pulse', damage = '4D+1' }]]", RACKS].map(beats),
        [Some(11), None]
    );
}

#[test]
fn a_side_has_a_lone_enemy_only_if_there_is_no_other() {
    let lone_enemy = |ships: &[&str]| {
        battle_of("", ships).state.sides[side_of(RED)]
            .line_up
            .lone_enemy
    };
    assert_eq!(
        (lone_enemy(&["", ""]), lone_enemy(&["", "", ""])),
        (Some(BLUE), None)
    );
}

#[test]
fn a_ship_that_has_left_the_fight_gives_no_more_orders() {
    for (fate, goes_on) in [(Fate::Fighting, true), (Fate::Surrendered, false)] {
        let mut battle = battle_of("", &["", "", ""]).opened("Attack");
        battle.state.progress.fates[RED] = fate;
        let post = Post {
            ship: RED,
            job: Job::Mount(FIRST_MOUNT),
        };
        battle.act(|setup, state, host| {
            assert_eq!(
                Fight { setup, state, host }.take_order(&post, &Order::Pass)?,
                goes_on
            );
            Ok(())
        });
    }
}
