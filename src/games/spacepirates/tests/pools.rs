//! Crews, dice, and what goes into each pool (sections 1 and 2).

use super::*;
use crate::engine::NamedModifier;
use crate::scenario::Files;
use crate::testing::conformance::setup_of;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Pools {
    /// Initiative, dodge, jump, manoeuvre.
    pilot: [u8; 4],
    shot: u8,
    boarding: u8,
    bout: u8,
    /// Functionality, restart, kick, service, maintenance.
    engineer: [u8; 5],
}

const PLAIN: Pools = Pools {
    pilot: [5, 6, 6, 6],
    shot: 6,
    boarding: 6,
    bout: 6,
    engineer: [5, 5, 4, 4, 5],
};
const LESS_GEN: Pools = Pools {
    pilot: [4, 5, 5, 5],
    shot: 5,
    boarding: 5,
    bout: 6,
    engineer: [4, 4, 3, 3, 4],
};

/// Has Red make every check of S-POOL-1, with these glitches active.
#[track_caller]
fn assert_pools(glitches: &[u8], keys: &str, want: Pools) {
    let Pools {
        pilot: [_, dodge, jump, manoeuvre],
        shot,
        boarding,
        bout,
        engineer,
    } = want;
    let [functionality, restart, kick, service, maintenance] = engineer;
    let glitches =
        active(glitches).replacen('[', "[{ name = 'Hum', effect = [], active = true }, ", 1);
    let red = format!(
        "shield = 0; gunners = [4, 6]; engineers = [4, 4, 4]; damage = {{ hull = 1 }}; down = ['hull']; {glitches}; {keys}"
    );
    let mut battle = begun("distance = 1", &[&red, "shield = 0"]);
    let initiative = battle
        .rolls()
        .iter()
        .find(|roll| roll.purpose_id == "initiative")
        .unwrap()
        .dice
        .count;
    let shot = battle.fire(1, &format!("0/6 0/{shot}")).pool("shot");
    let boarding = battle
        .give("Red", "Gunner 2", "board-blue", &format!("3/{boarding}"))
        .pool("boarding");
    battle.give("Red", "fly", "stay prepare", "").go(1, "Blue");
    battle.give(
        "Blue",
        "Gunner 2",
        "shoot-red",
        &format!("0/{dodge} 1/5 1 2/{functionality}"),
    );
    let dodge = battle.pool("dodge");
    let functionality = battle.pool("functionality");
    assert!(battle.reaches_work("Red", &format!("0/{bout} 0/4")));
    let bout = battle.rolls()[0].dice.count;
    let restart = battle
        .work("Red", "restart-hull", &format!("0/{restart}"))
        .pool("restart");
    let kick = battle
        .work("Red", "kick-1", &format!("0/{kick}"))
        .pool("kick");
    let jump = battle
        .go(2, "Red")
        .give("Red", "fly", "jump", &format!("10 0/{jump}"))
        .pool("jump");
    let mut port = in_port(&red);
    let manoeuvre = port
        .ruling("manoeuvre Red orbit", &faces(&format!("0/{manoeuvre}")))
        .pool("manoeuvre");
    let service = port
        .ruling("service Red", &faces(&format!("0/{service}")))
        .pool("service");
    let maintenance = port
        .ruling("maintain Red", &faces(&format!("2/{maintenance}")))
        .pool("maintenance");
    let pilot = [initiative, dodge, jump, manoeuvre];
    let engineer = [functionality, restart, kick, service, maintenance];
    assert_eq!(
        Pools {
            pilot,
            shot,
            boarding,
            bout,
            engineer
        },
        want
    );
}

#[test]
fn s_pool_1_s_dice_2_a_pool_is_a_profile_with_its_bonuses() {
    assert_pools(&[], "", PLAIN);
}

#[test]
fn s_dodge_1_s_ship_4_agility_counts_for_flying_but_not_for_initiative() {
    assert_pools(
        &[],
        "agility = 3",
        Pools {
            pilot: [5, 8, 8, 8],
            ..PLAIN
        },
    );
    assert_pools(
        &[],
        "agility = -2",
        Pools {
            pilot: [5, 3, 3, 3],
            ..PLAIN
        },
    );
}

#[test]
fn s_fix_7_s_maint_2_reliability_counts_for_repairs_but_not_for_service_or_kick() {
    assert_pools(
        &[],
        "reliability = 3",
        Pools {
            engineer: [7, 7, 4, 4, 7],
            ..PLAIN
        },
    );
    assert_pools(
        &[],
        "reliability = -1",
        Pools {
            engineer: [3, 3, 4, 4, 3],
            ..PLAIN
        },
    );
}

#[test]
fn s_fx_1_all_takes_a_die_from_every_check_but_a_bout() {
    assert_pools(&[4], "", LESS_GEN);
}

#[test]
fn s_fx_2_helm_takes_a_die_from_pilot_checks() {
    assert_pools(
        &[40],
        "",
        Pools {
            pilot: LESS_GEN.pilot,
            ..PLAIN
        },
    );
}

#[test]
fn s_fx_3_aim_takes_a_die_from_shots() {
    assert_pools(&[11], "", Pools { shot: 5, ..PLAIN });
}

#[test]
fn s_fx_4_eng_takes_a_die_from_engineer_checks() {
    assert_pools(
        &[20],
        "",
        Pools {
            engineer: LESS_GEN.engineer,
            ..PLAIN
        },
    );
}

#[test]
fn s_fx_5_brawl_takes_a_die_from_boarding_and_bouts() {
    assert_pools(
        &[14],
        "",
        Pools {
            boarding: 5,
            bout: 5,
            ..PLAIN
        },
    );
}

#[test]
fn s_fx_5_brawl_leaves_other_mercenary_checks_alone() {
    let mut battle = duel(&active(&[14]), "");
    assert_eq!(
        battle
            .ruling("check Red 'Gunner 1'", &faces("0/4"))
            .pool("check"),
        4
    );
}

#[test]
fn s_fx_6_s_crew_5_shame_takes_a_die_from_the_captain_alone() {
    assert_pools(
        &[6],
        "",
        Pools {
            pilot: LESS_GEN.pilot,
            ..PLAIN
        },
    );
    let crew = "crew = [{ post = 'pilot', pilot = 5 }, { post = 'gunner', mercenary = 4, captain = true }]";
    let mut battle = duel(&format!("{crew}; {}", active(&[6])), "");
    assert_eq!(
        battle
            .give("Red", "Gunner", "shoot-blue", "0/6 0/5")
            .pool("shot"),
        5
    );
    assert_eq!(
        battle
            .go(1, "Blue")
            .give("Blue", "Gunner 1", "shoot-red", "0/6 0/6")
            .pool("dodge"),
        6
    );
}

#[test]
fn s_loc_6_s_maint_6_life_support_down_takes_a_die_except_from_bouts_and_maintenance() {
    assert_pools(
        &[],
        "down = ['hull', 'life support']",
        Pools {
            engineer: [4, 4, 3, 3, 5],
            ..LESS_GEN
        },
    );
}

#[test]
fn s_glitch_9_dice_penalties_add_up() {
    let want = Pools {
        pilot: [2, 3, 3, 3],
        shot: 2,
        boarding: 4,
        bout: 6,
        engineer: [3, 3, 2, 2, 3],
    };
    assert_pools(&[4, 15, 11, 17, 40], "", want);
}

#[test]
fn colour_glitches_mechanical_and_colour_glitches_cosmetic_differ_on_r_entries_alone() {
    let red = "glitches = [{ number = 11, active = true }, { number = 4, active = true }]";
    for (setting, pool) in [("mechanical", 4), ("cosmetic", 5)] {
        let mut battle = begun(
            &format!("house_rules.colour_glitches = '{setting}'"),
            &[red, ""],
        );
        assert_eq!(battle.fire(1, &format!("0/6 0/{pool}")).pool("shot"), pool);
    }
}

fn penalty(ship: ShipId) -> NamedModifier {
    NamedModifier {
        skill: None,
        label: "smoke".into(),
        value: -2,
        ship,
        person: None,
        check: None,
        until: None,
    }
}

#[test]
fn s_pool_1_the_referees_penalty_is_part_of_gen() {
    let mut battle = duel("", "");
    battle.setup.modifiers.push(penalty(RED));
    battle.fire(1, "0/6 0/4");
    assert_eq!((battle.pool("dodge"), battle.pool("shot")), (6, 4));
}

#[test]
fn s_pool_1_a_bout_has_no_gen() {
    let mut battle = begun("distance = 1", &["", "shield = 0"]);
    battle
        .give("Red", "Gunner 1", "board-blue", "3/4")
        .setup
        .modifiers
        .push(penalty(BLUE));
    assert_eq!(battle.next_round("0/4 0/4").pool("bout"), 4);
}

#[test]
fn s_crew_1_s_ship_5_an_impossible_ship_is_refused() {
    let loads = |keys: &str| setup_of::<SpacePirates>(&scenario("", &[keys, ""])).is_ok();
    for keys in [
        "gunners = []; engineers = []",
        "gunners = [1, 1, 1, 1, 1]",
        "speed = 0; shield = 0; ftl = 0",
    ] {
        assert!(loads(keys), "{keys}");
    }
    for keys in [
        "crew = [{ post = 'gunner' }]",
        "crew = [{ post = 'pilot' }, { post = 'pilot' }]",
        "pilot = 0",
        "structure = 0",
        "speed = -1",
        "shield = -1",
        "ftl = -1",
        "weapons = [{ range = 0 }]",
        "weapons = [{ range = 1, dm = 0 }]",
        "glitches = [4, 4]",
        "glitches = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]",
    ] {
        assert!(!loads(keys), "{keys}");
    }
}

#[test]
fn s_crew_2_s_crew_3_each_post_rolls_its_own_profile() {
    let person = |name: &str, post: &str, [pilot, mercenary, engineer]: [u8; 3]| {
        format!(
            "{{ name = '{name}', post = '{post}', pilot = {pilot}, mercenary = {mercenary}, tech = {engineer}, trader = 9 }}"
        )
    };
    let crew = [
        person("Ann", "pilot", [3, 8, 8]),
        person("Bob", "gunner", [8, 1, 8]),
        person("Cy", "engineer", [8, 8, 6]),
    ];
    let ship = format!("shield = 0; crew = [{}]", crew.join(", "));
    let mut battle = duel(&ship, &ship);
    battle.give("Red", "Bob", "shoot-blue", "0/4 1/3 1 2/7");
    for (purpose, who, pool) in [
        ("dodge", "Ann", 4),
        ("shot", "Bob", 3),
        ("functionality", "Cy", 7),
    ] {
        assert!(
            battle.roll(purpose).roller.contains(who),
            "{}",
            battle.text()
        );
        assert_eq!(battle.pool(purpose), pool);
    }
    assert!(
        battle
            .listed("Red", "Ann")
            .iter()
            .all(|order| !order.starts_with("shoot"))
    );
    assert!(!battle.is_open("Red", "Cy"));
}

#[test]
fn s_crew_4_s_crew_5_a_spare_gunner_can_only_board() {
    let battle = begun("distance = 1", &["weapons = ['laser']", "shield = 0"]);
    assert!(battle.allows("Red", "Gunner 1", "shoot-blue"));
    assert!(!battle.allows("Red", "Gunner 2", "shoot-blue"));
    assert!(battle.allows("Red", "Gunner 2", "board-blue"));
}

#[test]
fn s_dice_1_s_dice_6_a_check_passes_when_faces_from_six_reach_the_difficulty() {
    for (need, verdict) in [(5, "succeeds"), (6, "fails")] {
        let mut battle = duel("pilot = 10", "");
        battle.chore(
            &format!("check Red Pilot pilot {need}"),
            "1 2 3 4 5 6 7 8 9 10",
        );
        assert_eq!(battle.roll("check").throw.result, 5);
        assert!(battle.text().contains(verdict), "{}", battle.text());
    }
}

#[test]
fn s_dice_3_a_pool_of_nothing_rolls_nothing() {
    let mut battle = duel("", "agility = -7");
    battle.fire(2, "1/5");
    assert_eq!((battle.pool("dodge"), battle.of("Blue").shield), (0, 3));
}

#[test]
fn s_dice_4_s_dice_5_each_full_two_of_surplus_cost_the_gunner_a_die() {
    for (dodge, shot, rolled) in [
        (11, 6, 6),
        (12, 6, 5),
        (13, 6, 5),
        (14, 11, 9),
        (14, 13, 10),
        (30, 6, 0),
        (6, 20, 10),
    ] {
        let mut battle = duel(
            &format!("gunners = [{}, 4]", shot - 2),
            &format!("pilot = {}", dodge - 1),
        );
        battle.fire(1, &format!("0/{} 0/{rolled}", dodge.min(10)));
        assert_eq!(
            (battle.pool("dodge"), battle.pool("shot")),
            (dodge.min(10), rolled)
        );
    }
}

const LUCKY: &str = "crew = [{ post = 'pilot', pilot = 5 }, { post = 'gunner', mercenary = 4, pirate_dice = 3 }, { post = 'engineer' }]";

#[test]
fn s_dice_9_s_hp_4_each_pirate_die_buys_one_die_and_the_rest_are_kept() {
    let mut battle = duel(LUCKY, "");
    battle
        .answer("pirate-dice", "spend-2")
        .give("Red", "Gunner", "shoot-blue", "0/6 0/8");
    assert_eq!(
        (battle.asked(), battle.pool("shot")),
        (vec!["pirate-dice"], 8)
    );
    assert_eq!(
        battle
            .go(2, "Red")
            .give("Red", "Gunner", "shoot-blue", "0/6 0/6")
            .asked(),
        ["pirate-dice"]
    );
    assert_eq!(
        SpacePirates::after_battle(battle.view(), RED).start.crew[PersonId::new(1)].pirate_dice,
        1
    );
    battle.go(3, "Red").answer("pirate-dice", "spend-1").give(
        "Red",
        "Gunner",
        "shoot-blue",
        "0/6 0/7",
    );
    assert!(
        battle
            .go(4, "Red")
            .give("Red", "Gunner", "shoot-blue", "0/6 0/6")
            .asked()
            .is_empty()
    );
}

#[test]
fn s_hp_4_pirate_dice_are_offered_for_every_kind_of_roll() {
    let blue = "shield = 0; crew = [{ post = 'pilot', pilot = 9, pirate_dice = 9 }, { post = 'tech', pirate_dice = 2 }]";
    let mut battle = unbegun("distance = 1", &["", blue]);
    battle
        .always("pirate-dice", "spend-2")
        .next_round("1/5 0/10");
    // The two that the pilot buys are surplus, which costs the gunner a die.
    battle
        .fire(2, "0/10 1/4 1 1/5")
        .give("Red", "Gunner 1", "board-blue", "3/4")
        .next_round("0/4 0/4");
    assert_eq!(
        [0, 1].map(|person| battle.of("Blue").crew[PersonId::new(person)].pirate_dice),
        [3, 0]
    );
}
