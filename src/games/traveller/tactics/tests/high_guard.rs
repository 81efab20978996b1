//! High Guard's weapons and software: each is used where it tells, and beats leaving it unused.

use super::*;
use crate::engine::{MountId, Tactic, Tactics, tactic_order};
use crate::games::traveller::band::Band;
use crate::games::traveller::design::Program;
use crate::games::traveller::order::{Job, Order, Post, Shot, Volley};
use crate::testing::script::Scripted;

type Battle = Scripted<Traveller>;

const HULL: &str =
    "tl = 14; tons = 1000; hull = 400; thrust = 4; power = 2000; fuel = 50; sensors = 'military'";
const NEAR: &str = "edition = 2022; range = 'medium'";

fn ship(keys: &str) -> String {
    format!("{HULL}; {keys}")
}

fn at(step: &str, top: &str, ships: &[&str]) -> Battle {
    let mut battle = Battle::new(&scenario(top, ships));
    battle.skip_to(1, step, |roll| if roll.roller.ship == RED { 6 } else { 1 });
    battle
}

fn first_order(battle: &Battle) -> Option<Order> {
    tactic_order(battle.view(), RED, |_| true).map(|(_, order)| order)
}

#[track_caller]
fn first_shot(battle: &Battle) -> Shot {
    match first_order(battle) {
        Some(Order::Fire(shot)) => shot,
        other => panic!("{other:?}"),
    }
}

/// The name of the type that Red launches first.
fn launches(top: &str, magazine: &str, more: &str, blue: &str) -> String {
    let red = ship(&format!(
        "turrets = [{{ weapons = 'triple missile', magazine = {magazine} }}{more}]"
    ));
    let battle = at("Attack", top, &[&red, blue]);
    let view = battle.view();
    let mount = MountId::new(0);
    let Some((_, Order::Fire(shot))) =
        tactic_order(view, RED, |post| post.job == Job::Mount(mount))
    else {
        panic!("no launch")
    };
    view.design(RED)
        .ordnance(view.load_for(RED, mount, shot).unwrap())
        .short
        .clone()
}

fn hull_lost(top: &str, ships: &[&str], ship: ShipId) -> f64 {
    Runs::of(setup(top, ships), 30)
        .mean(|view| (view.design(ship).hull - view.ship(ship).condition.hull).into())
}

#[test]
fn a_launcher_takes_the_type_that_suits_its_target() {
    let adrift = "class = 'free-trader'; thrust = 0";
    let sanded = ship("turrets = ['triple sand']; armour = 20");
    let cases = [
        (NEAR, "['6 standard', '6 nuclear']", "", CORVETTE, "nuclear"),
        (
            NEAR,
            "['6 standard', '6 ortillery']",
            "",
            CORVETTE,
            "standard",
        ),
        (
            NEAR,
            "['6 standard', '6 ortillery']",
            "",
            adrift,
            "ortillery",
        ),
        (
            "range = 'distant'",
            "['6 standard', '6 long range']",
            "",
            CORVETTE,
            "long range",
        ),
        (
            NEAR,
            "['6 standard', '6 jumpbreaker']",
            "",
            TRADER,
            "jumpbreaker",
        ),
        (
            NEAR,
            "['6 standard', '6 jumpbreaker']",
            "",
            CORVETTE,
            "standard",
        ),
        (
            NEAR,
            "['6 standard', '6 shockwave']",
            ", '3x triple pulse'",
            &sanded,
            "shockwave",
        ),
    ];
    for case @ (top, magazine, more, blue, expected) in cases {
        assert_eq!(launches(top, magazine, more, blue), expected, "{case:?}");
    }
}

#[test]
fn a_torpedo_boat_loads_plasma_against_armour() {
    let boat = |stores| ship(&format!("barbettes = ['2x torpedo']; stores = {stores}"));
    let monitor = "tons = 3000; hull = 1200; thrust = 1; armour = 15; tactic = 'stand'";
    let top = format!("{NEAR}; round_limit = 8");
    let [mixed, plain] = [
        "{ torpedoes = 12, special = ['6 plasma torpedoes'] }",
        "{ torpedoes = 18 }",
    ]
    .map(|stores| hull_lost(&top, &[&boat(stores), monitor], BLUE));
    assert!(mixed > 1.5 * plain, "{mixed} against {plain}");
}

#[test]
fn h_bat_2_a_battery_focuses_only_on_armour_that_its_mounts_cannot_beat_alone() {
    let red = ship("turrets = [{ weapons = 'triple pulse', count = 8, battery = 1 }]");
    let volley = |armour| {
        first_shot(&at(
            "Attack",
            NEAR,
            &[&red, &ship(&format!("armour = {armour}"))],
        ))
        .volley
    };
    assert_eq!([volley(4), volley(21)], [Volley::Separate, Volley::Focused]);
}

#[test]
fn a_heavy_weapon_is_not_wasted_on_a_small_ship() {
    let large = "tons = 12000; hull = 4800; thrust = 2; power = 8000; fuel = 50; turrets = ['8x triple pulse']";
    for arms in ["spinal = ['particle']", "bays = ['large fusion']"] {
        let red = format!("tons = 12000; hull = 4800; thrust = 2; power = 8000; fuel = 50; {arms}");
        let battle = at(
            "Attack",
            NEAR,
            &[
                &red,
                "class = 'light-fighter'; side = 'Them'",
                &format!("{large}; side = 'Them'"),
            ],
        );
        assert_eq!(first_shot(&battle).target, GREEN, "{arms}");
    }
}

#[test]
fn the_estimates_count_screens_and_batteries_and_no_hull_for_a_drain() {
    let firepower = |red: &str, blue: &str| {
        let battle = at(
            "Attack",
            NEAR,
            &[&ship(red), &ship(&format!("crew_skill = 3; {blue}"))],
        );
        battle.view().firepower(RED, BLUE, Band::Medium)
    };
    for (arms, defence) in [
        ("bays = ['small meson']", "screens = ['meson screen']"),
        ("bays = ['small missile']", "point_defence = ['laser I']"),
    ] {
        assert!(
            firepower(arms, defence) < 0.6 * firepower(arms, ""),
            "{arms}"
        );
    }
    assert_eq!(firepower("barbettes = ['ion']", ""), 0.0);
}

#[test]
fn e_brd_2_a_boarder_with_an_ion_gun_takes_its_prize_in_better_repair() {
    let top = format!("{NEAR}; {FAR_FROM_JUMP}");
    let ion = format!("{BOARDER}; turrets = ['2x triple pulse']; barbettes = ['ion']");
    let plain = format!("{BOARDER}; turrets = ['2x triple pulse']");
    let [with, without] =
        [&ion, &plain].map(|boarder| hull_lost(&top, &[boarder, ARMED_TRADER], BLUE));
    assert!(with < without, "{with} against {without}");
    assert_within(
        Runs::of(setup(&top, &[&ion, ARMED_TRADER]), 30).taken(BLUE),
        0.7..,
        "taken",
    );
}

#[test]
fn e_brd_2_a_boarder_launches_only_as_many_missiles_as_its_prize_will_bear() {
    let red = ship("bays = ['small missile']; tactic = 'board'; marines = 8");
    let shot = first_shot(&at(
        "Attack",
        &format!("{NEAR}; {FAR_FROM_JUMP}"),
        &[&red, ARMED_TRADER],
    ));
    assert!((8..12).contains(&shot.kept), "{shot:?}");
}

#[test]
fn h_sand_3_chaff_is_cast_when_a_salvo_is_coming_and_not_before() {
    let red = ship("turrets = [{ weapons = 'single sand', magazine = ['10 sand', '4 chaff'] }]");
    let casts = |blue| {
        matches!(
            first_order(&at("Attack", NEAR, &[&red, blue])),
            Some(Order::Cast(_))
        )
    };
    assert_eq!([casts(CORVETTE), casts(ARMED_TRADER)], [true, false]);
}

#[test]
fn h_sand_4_a_sandcutter_goes_before_the_lasers() {
    let red = ship(
        "turrets = ['2x triple pulse', { weapons = 'single sand', magazine = ['4 sandcutter'] }]",
    );
    let top = "range = 'close'; house_rules.no_dogfights = true";
    let cuts = |blue: &str| {
        first_shot(&at("Attack", top, &[&red, &ship(blue)]))
            .load
            .is_some()
    };
    assert_eq!([cuts("turrets = ['single sand']"), cuts("")], [true, false]);
}

#[test]
fn h_scr_2_a_screen_gunner_waits_for_the_heavy_hit() {
    let red = ship("screens = ['meson screen']; crew_skill = 3");
    let battle = at(
        "Attack",
        NEAR,
        &[&red, &ship("bays = ['medium meson']; crew_skill = 3")],
    );
    let traits = battle.view().design(BLUE).mounts.first().unwrap().weapons[0].all_traits();
    let answer = |damage| {
        let job = Job::Screens {
            from: BLUE,
            damage,
            traits,
        };
        Traveller::react(battle.view(), Post { ship: RED, job }, Tactic::Fight)
    };
    assert_eq!([answer(10), answer(190)], [Order::Pass, Order::React]);
}

#[test]
fn a_small_computer_runs_the_programs_that_the_weapons_can_use() {
    let runs = |arms: &str| {
        let red = ship(&format!(
            "computer = 15; software = ['advanced fire control/1', 'launch solution/3']; {arms}"
        ));
        let battle = at("Manoeuvre", NEAR, &[&red, CORVETTE]);
        let post = Post {
            ship: RED,
            job: Job::Software,
        };
        let Order::Run(programs) = Traveller::react(battle.view(), post, Tactic::Fight) else {
            panic!("no programs")
        };
        [
            programs[Program::AdvancedFireControl],
            programs[Program::LaunchSolution],
        ]
    };
    assert_eq!(
        [
            runs("bays = ['small fusion']"),
            runs("bays = ['small missile']")
        ],
        [[1, 0], [0, 3]]
    );
}

#[test]
fn h_wpn_5_a_squadron_comes_in_close_where_its_firmpoints_reach() {
    let fighters = "class = 'light-fighter'; firmpoints = true; squadron = 6; crew_skill = 2";
    assert!(
        hull_lost(
            "range = 'long'; round_limit = 12",
            &[fighters, "class = 'free-trader'; tactic = 'stand'"],
            BLUE
        ) > 60.0
    );
}

#[test]
fn a_ship_that_a_jumpbreaker_has_hit_waits_rather_than_misjump() {
    let red = ship(
        "bays = [{ weapons = 'small missile', magazine = ['144 jumpbreaker'] }]; tactic = 'board'; marines = 8",
    );
    let runs = Runs::of(setup(NEAR, &[&red, TRADER]), 20);
    assert_within(runs.taken(BLUE), 0.8.., "taken");
}

#[test]
fn h_burn_2_a_thruster_is_lit_to_get_away_and_saved_while_nobody_gives_chase() {
    let runner = format!("{TRADER}; morale = 'fanatic'; jump = 0; thruster = 4; burn = 80");
    let top = "range = 'distant'; round_limit = 60";
    let runs = |red: &str, blue: &str| Runs::of(setup(top, &[red, blue]), 3);
    let hunter = "class = 'scout-courier'; turrets = ['double pulse']";
    let escapes = |red| runs(red, hunter).share(RED, &[Fate::Escaped]);
    let dry = format!("{runner}; burn_left = 0");
    assert_eq!([escapes(&runner), escapes(&dry)], [1.0, 0.0]);
    let idle = runs(&runner, "class = 'free-trader'; tactic = 'stand'");
    assert_eq!(idle.mean(|view| view.ship(RED).condition.burn.into()), 80.0);
}

const CARRIER: &str = "tl = 13; tons = 2000; hull = 800; armour = 3; thrust = 2; power = 1800; fuel = 100; side = 'Ours'";
const WING: &str = "class = 'light-fighter'; squadron = 10; side = 'Ours'; aboard = 'Red'";

#[test]
fn h_craft_2_h_craft_3_a_carrier_with_no_guns_fights_with_its_craft() {
    for facilities in [
        "[{ kind = 'launch tube', tons = 10 }]",
        "[{ kind = 'hangar', tons = 10 }]",
    ] {
        let red = format!("{CARRIER}; facilities = {facilities}");
        let runs = Runs::of(
            setup(
                &format!("{FAR_FROM_JUMP}; range = 'long'"),
                &[&red, WING, ARMED_TRADER],
            ),
            10,
        );
        assert_within(runs.taken(GREEN) + runs.wrecked(GREEN), 0.8.., facilities);
    }
}

#[test]
fn h_craft_4_h_craft_5_a_bomber_with_empty_racks_lands_is_rearmed_and_flies_again() {
    let red = format!(
        "{CARRIER}; stores = {{ missiles = 48 }}; facilities = [{{ kind = 'launch tube', tons = 10 }}, {{ kind = 'recovery deck', tons = 10 }}]"
    );
    let bomber = "class = 'light-fighter'; fixed = ['missile']; firmpoints = true; side = 'Ours'; aboard = 'Red'; crew_skill = 2";
    let hulk = "tons = 2000; hull = 4000; thrust = 1; tactic = 'stand'";
    let runs = Runs::of(
        setup("range = 'medium'; round_limit = 25", &[&red, bomber, hulk]),
        5,
    );
    assert_within(
        runs.mean(|view| view.ship(BLUE).spent.missiles.into()),
        8.0..,
        "launched",
    );
}

#[test]
fn h_soft_4_a_virtual_crew_flies_fires_and_works_the_sensors() {
    let drone = ship("turrets = ['triple pulse']; computer = 20; software = ['virtual crew/2']");
    let text = scenario(
        "range = 'very long'; safe_jump_round = 30",
        &[&drone, ARMED_TRADER],
    )
    .replacen("crew_skill = 1", "crew = [{ duty = 'engineer' }]", 1);
    let (_, lines) = fight_logged(
        &setup_of::<Traveller>(&text).ok().unwrap(),
        SEED,
        0,
        |_, _| (),
    );
    let log: String = lines.iter().map(|line| line.text.to_english()).collect();
    for deed in [
        "Red closes",
        "locks on to Blue",
        "Red's triple pulse laser hits",
    ] {
        assert!(log.contains(deed), "{deed}: {log}");
    }
}

#[test]
fn a_carrier_keeps_its_fighters_from_a_run_that_none_would_survive() {
    let launches = |foe| {
        let battle = at(
            "Manoeuvre",
            "edition = 2022; range = 'long'",
            &["class = 'dovecote-carrier'", foe],
        );
        matches!(first_order(&battle), Some(Order::Systems(_)))
    };
    assert_eq!(
        [
            launches(ARMED_TRADER),
            launches("class = 'portcullis-escort'")
        ],
        [true, false]
    );
}

#[test]
fn squadrons_that_leave_the_tube_a_round_apart_come_into_reach_together() {
    let top = format!("edition = 2022; range = 'long'; {FAR_FROM_JUMP}");
    let told = log(
        &setup(
            &top,
            &[
                "class = 'dovecote-carrier'",
                "class = 'halcyon-yacht'; tactic = 'flee'",
            ],
        ),
        0,
    );
    let round_of = |squadron: &str| {
        let nearer = told
            .find(&format!("Blue and Red Midge {squadron} are now at"))
            .unwrap();
        told[..nearer].matches("Blue pulls away").count()
    };
    assert_eq!(round_of("1"), round_of("2"), "{told}");
}

#[test]
fn a_ship_wins_more_often_for_having_high_guards_things() {
    let plain = ship("turrets = ['3x triple pulse']");
    let wins = |ours: &str, theirs: &str| {
        let ships = [format!("{plain}; {ours}"), format!("{plain}; {theirs}")];
        let runs = Runs::of(setup(NEAR, &[&ships[0], &ships[1]]), 20);
        runs.share(RED, &[Fate::Fighting])
    };
    for case @ (thing, foe) in [
        ("barbettes = ['2x torpedo']", ""),
        ("bays = ['small fusion']", ""),
        ("point_defence = ['laser II']", "barbettes = ['missile']"),
    ] {
        assert_within(wins(thing, foe) - wins("", foe), 0.2.., case);
    }
}
