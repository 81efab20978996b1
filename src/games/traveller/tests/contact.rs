//! Stealth and detection. Expected values come from `docs/rules/high-guard.md`. Red stalks, and Blue searches.

mod changes;
mod knowledge;
mod pursuit;
mod salvos;
mod scans;

use super::*;
use crate::dice::Chance;
use crate::engine::{Narration, Refereeing, Sum};

const NIGHTJAR: &str = "class = 'nightjar-stalker'; undetected = true";
const TRADER: &str = "class = 'free-trader'";
const UNSEEN: &str = "undetected = true";
const YEAR_2022: &str = "high_guard = 2022";

impl Battle {
    fn is_red_known(&self) -> bool {
        Traveller::is_detected_by(self.view(), RED, side_of(BLUE))
    }

    fn search_dm(&self) -> i32 {
        self.view().search_check::<Sum>(BLUE, RED).dms.0
    }
}

#[test]
fn h_ex_11_a_nightjar_stalks_a_free_trader() {
    let mut battle = at(
        "Manoeuvre",
        "edition = 2022; range = 'long'",
        NIGHTJAR,
        TRADER,
    );
    battle
        .order("Red", "helm", "close-5", &[])
        .to(2, "Manoeuvre", &[4, 4]);
    assert_eq!(
        (
            battle.dms("search"),
            battle.total("search"),
            battle.is_red_known()
        ),
        (-1, 7, false)
    );
    battle
        .order("Red", "helm", "close-5", &[])
        .to(2, "Attack", &[]);
    assert!(!battle.view().is_surprised(BLUE));
    battle.fire(MISS);
    assert!(battle.view().is_surprised(BLUE) && !battle.view().is_surprised(RED));
    battle.to(3, "Manoeuvre", &[3, 4]);
    assert_eq!(
        (
            battle.dms("search"),
            battle.total("search"),
            battle.is_red_known()
        ),
        (1, 8, true)
    );
    assert!(!battle.view().is_surprised(BLUE));

    let mut battle = at("Manoeuvre", "range = 'long'", NIGHTJAR, TRADER);
    battle
        .order("Red", "helm", "close-5", &[])
        .to(2, "Manoeuvre", &[4, 4]);
    assert_eq!(battle.dms("search"), -7);
}

#[test]
fn h_prob_5_one_searcher_at_minus_one_within_three_rounds() {
    let stalker = || {
        at(
            "Manoeuvre",
            YEAR_2022,
            "undetected = true; stealth = 'improved'",
            "sensors = 'military'; crew_skill = 0",
        )
    };
    let check = stalker().view().search_check::<Sum>(BLUE, RED);
    assert_eq!(check.dms.0, -1);
    let misses = check.effects().chance(|&effect| effect < 0);
    let within_three = Chance::from_integer(1.into()) - &misses * &misses * &misses;
    assert_eq!(within_three.to_string(), "3635/5832");

    // Play gives those three tries and no more, each of which succeeds on 9.
    for found_in in 1..=3 {
        let mut battle = stalker();
        for round in 1..=3 {
            let faces = [&[4, 4][..], &[4, 5], &[]][(round.cmp(&found_in) as i32 + 1) as usize];
            assert_eq!(
                battle.to(round + 1, "Manoeuvre", faces).is_red_known(),
                round >= found_in
            );
        }
    }
}

#[test]
fn h_ed_1_h_hull_3_h_hull_4_stealth_by_year_and_tech_level() {
    for (stealth, in_2016, in_2022) in [
        ("stealth = 'none'", 0, 0),
        ("stealth = 'basic'", -2, -4),
        ("absorption_grid = true", -2, -4),
        ("stealth = 'improved'", -6, -4),
        ("stealth = 'enhanced'", -6, -6),
        ("stealth = 'advanced'", -8, -8),
        ("stealth = 'advanced'; absorption_grid = true", -10, -8),
    ] {
        for (top, dm) in [
            ("", in_2016),
            ("edition = 2022; high_guard = 2016", in_2016),
            ("edition = 2022", in_2022),
            (YEAR_2022, in_2022),
        ] {
            let mut battle = at("Actions", top, &format!("tl = 14; {stealth}"), "");
            assert_eq!(
                battle
                    .order("Blue", OPERATOR, "lock-red", MISS)
                    .dms("sensor lock"),
                1 + dm,
                "{stealth} {top}"
            );
        }
    }
    assert_eq!(
        at("Actions", YEAR_2022, "tl = 9; stealth = 'enhanced'", "")
            .view()
            .stealth_dm(RED, BLUE),
        -4
    );
}

#[test]
fn h_det_1_each_row_of_the_table() {
    for (keys, in_2016, in_2022) in [
        ("", 0, 1),
        ("transponder = true", 4, 7),
        ("active_sensors = true", 2, 3),
        ("fuel_left = 0; active_sensors = true", 0, 0),
        ("criticals = { cargo = 3, armour = 1 }", 0, 4),
        ("tl = 9", 0, 4),
    ] {
        for (top, dm) in [("", in_2016), (YEAR_2022, in_2022)] {
            assert_eq!(
                at("Attack", top, &format!("{UNSEEN}; {keys}"), "").search_dm(),
                1 + dm,
                "{keys} {top}"
            );
        }
    }
    for (top, dms) in [("", [1, 5, 7, 1]), (YEAR_2022, [4, 10, 12, 2])] {
        let mut battle = at("Manoeuvre", top, UNSEEN, "crew_skill = 1");
        let moved = battle.order("Red", "helm", "close-2", &[]).search_dm();
        let called = battle
            .order("Red", "emissions", "call-for-help", &[])
            .search_dm();
        let fired = battle.to(1, "Attack", &[]).fire(MISS).search_dm();
        let later = battle
            .ruling("critical Blue sensors 2", &[])
            .ruling("move Red long", &[])
            .next_round("Attack")
            .search_dm()
            + 2;
        assert_eq!([moved, called, fired, later], dms, "{top}");
    }
}

#[test]
fn h_det_2_passive_sensors_search_lock_and_jam_nothing() {
    let mut battle = at("Manoeuvre", "", UNSEEN, "stealth = 'basic'");
    battle
        .order("Blue", "emissions", "go-quiet", &[])
        .to(2, "Actions", &[]);
    for order in ["lock-blue", "jam-blue", "scan-blue", "search"] {
        assert_eq!(
            battle.barred("Red", OPERATOR, order),
            Some("H-DET-2"),
            "{order}"
        );
    }
    battle
        .next_round("Manoeuvre")
        .order("Red", "emissions", "go-active", &[]);
    assert!(!battle.is_open("Red", "emissions"));
    battle
        .to(3, "Actions", &[])
        .order("Red", OPERATOR, "lock-blue", &[6, 6])
        .next_round("Manoeuvre");
    assert!(battle.red().locks.has(BLUE));
    assert!(
        !battle
            .order("Red", "emissions", "go-quiet", &[])
            .red()
            .locks
            .has(BLUE)
    );
}

#[test]
fn h_det_2_an_undetected_ship_calls_for_help_only_by_choice() {
    let mut battle = battle_of(
        "",
        &[
            UNSEEN,
            "active_sensors = false",
            "side = 'Red'; answers_call = 1",
        ],
    )
    .opened("Manoeuvre");
    assert_eq!(battle.to(4, "Manoeuvre", &[]).fate(GREEN), Fate::Absent);
    battle
        .order("Red", "emissions", "call-for-help", &[])
        .skip_to(5, "Manoeuvre", |_| 1);
    assert_eq!(battle.fate(GREEN), Fate::Fighting);
}

#[test]
fn h_hp_1_only_a_ship_that_can_hide_is_asked_about_its_emissions() {
    let battle = at("Manoeuvre", "", UNSEEN, "");
    assert!(battle.is_open("Red", "emissions") && !battle.is_open("Blue", "emissions"));
}

#[test]
fn h_det_3_every_ship_in_reach_searches_and_one_success_serves_its_side() {
    let mut battle = battle_of(
        "",
        &[UNSEEN, "crew = [{ duty = 'pilot' }]", "side = 'Blue'"],
    )
    .opened("Actions");
    battle.to(2, "Manoeuvre", &[5, 5, 3, 3]);
    assert_eq!(
        (battle.totals("search"), battle.is_red_known()),
        (vec![7, 7], false)
    );
    battle
        .to(3, "Manoeuvre", &[1, 1, 3, 4])
        .to(3, "Attack", &[]);
    assert!(battle.offers("Blue", "turret-1", "fire-red-pilot"));

    assert!(
        !at("Actions", "", UNSEEN, "criticals = { sensors = 3 }")
            .next_round("Attack")
            .is_red_known()
    );
}

#[test]
fn h_det_3_nothing_stays_undetected_at_close() {
    let top = "range = 'short'; house_rules.no_dogfights = true";
    let mut battle = at("Manoeuvre", top, UNSEEN, "");
    assert!(
        battle
            .order("Red", "helm", "close-2", &[])
            .to(1, "Attack", &[])
            .is_red_known()
    );
    assert!(at("Manoeuvre", ALONGSIDE, UNSEEN, "").is_red_known());
    assert!(
        at("Manoeuvre", top, UNSEEN, "")
            .ruling("move Red close", &[])
            .is_red_known()
    );
}

#[test]
fn h_det_4_an_undetected_ship_is_in_no_order() {
    let mut battle = at("Manoeuvre", "", UNSEEN, "marines = 1");
    assert_eq!(battle.listed("Blue", "helm"), ["hold"]);
    assert_eq!(
        battle.to(1, "Attack", &[]).listed("Blue", "turret-1"),
        [""; 0]
    );
    let post = Post {
        ship: BLUE,
        job: Job::Mount(MountId::new(0)),
    };
    assert!(
        <Traveller as crate::engine::Tactics>::command(
            battle.view(),
            BLUE,
            crate::engine::Tactic::Stand,
            |free| free == post
        )
        .is_none()
    );
    battle.to(1, "Actions", &[]);
    let operator = Post {
        ship: BLUE,
        job: Job::Action(PersonId::new(3)),
    };
    for order in [Order::Lock(RED), Order::Jam(RED), Order::Scan(RED)] {
        assert_eq!(
            Traveller::check(battle.view(), operator, order).map_err(|refusal| refusal.rule),
            Err(None)
        );
    }
}

#[test]
fn h_det_4_h_hp_3_prey_cruises_until_it_knows_better() {
    let mut battle = at("Manoeuvre", "", UNSEEN, "cruise = 5");
    battle.to(1, "Attack", &[]);
    assert_eq!(
        (battle.gap(BLUE), battle.view().reserve(BLUE)),
        ((Band::Medium, -2), 0)
    );
    assert_eq!(
        battle.to(2, "Attack", &[6, 6]).gap(BLUE),
        (Band::Medium, -2)
    );

    let mut battle = at(
        "Manoeuvre",
        "range = 'distant'",
        UNSEEN,
        "cruise = 50; thrust = 50",
    );
    assert_eq!(battle.finish(&[]).fate(BLUE), Fate::Escaped);
}

#[test]
fn h_det_5_a_side_is_surprised_once_and_only_if_it_knows_of_nothing() {
    let mut battle = at("Attack", "", UNSEEN, "turrets = [['pulse', 'sand']]");
    assert_eq!(battle.fire(MISS).asked(), [""; 0]);
    assert!(!battle.is_open("Blue", "turret-1"));
    assert_eq!(
        battle.to(2, "Attack", &[1, 1]).fire(MISS).asked(),
        ["dodge", "sand"]
    );

    let mut battle = battle_of("", &[UNSEEN, "", "side = 'Red'"]).opened("Attack");
    assert_eq!(battle.fire(MISS).asked(), ["dodge"]);
}

#[test]
fn h_det_6_h_hp_5_a_stealthed_ship_slips_away_as_the_range_opens() {
    for (stealth, faces, is_known) in [
        ("'enhanced'", &[4, 4][..], false),
        ("'enhanced'", &[4, 5], true),
        ("'none'", &[], true),
    ] {
        let red = format!("thrust = 9; transponder = false; stealth = {stealth}");
        let mut battle = at("Manoeuvre", "", &red, RACKS);
        battle
            .ruling("lock Blue Red", &[])
            .order("Red", "helm", "open-3", &[])
            .next_round("Manoeuvre");
        battle
            .order("Red", "helm", "open-1", &[])
            .order("Blue", "helm", "open-1", &[])
            .to(2, "Attack", &[]);
        battle
            .order("Blue", "turret-1", "launch-red", &[])
            .to(3, "Manoeuvre", faces);
        assert_eq!(
            (
                battle.is_red_known(),
                battle.blue().locks.has(RED),
                !battle.in_flight().is_empty()
            ),
            (is_known, is_known, is_known)
        );
        assert_eq!(battle.view().cruising_thrust(BLUE), i32::from(!is_known));
    }
}

#[test]
fn h_hp_5_nobody_slips_away_at_close() {
    let mut battle = at(
        "Manoeuvre",
        ALONGSIDE,
        "stealth = 'advanced'",
        "active_sensors = false",
    );
    assert!(
        battle
            .order("Red", "helm", "open-1", &[])
            .next_round("Manoeuvre")
            .is_red_known()
    );
    assert!(
        !battle
            .order("Red", "helm", "open-1", &[])
            .next_round("Manoeuvre")
            .is_red_known()
    );
}

#[test]
fn h_hp_2_an_operators_search_is_rolled_whether_or_not_anything_is_there() {
    for (red, dice, is_known) in [("", 6, true), (UNSEEN, 6, false), (UNSEEN, 7, true)] {
        let mut battle = at("Actions", "", red, "");
        battle.order("Blue", OPERATOR, "search", &two_dice(dice));
        assert_eq!((battle.dms("sweep"), battle.is_red_known()), (1, is_known));
        battle.assert_says(if dice == 7 {
            "finds something"
        } else {
            "finds nothing"
        });
    }
}

#[test]
fn h_hp_7_announcing_or_surrendering_reveals_a_ship() {
    let mut battle = at("Manoeuvre", "", UNSEEN, "");
    assert_eq!(
        battle.barred("Red", "colours", "demand-blue"),
        Some("impossible")
    );
    assert!(
        battle
            .order("Red", "emissions", "announce", &[])
            .is_red_known()
    );
    assert_eq!(battle.barred("Red", "colours", "demand-blue"), None);
    assert!(
        at("Manoeuvre", "", UNSEEN, "")
            .order("Red", "colours", "surrender", &[])
            .is_red_known()
    );
}

#[test]
fn h_det_4_a_ship_is_unseen_and_stalks_only_while_that_enemy_is_in_the_fight() {
    let mut battle = at("Manoeuvre", "", UNSEEN, "");
    for (fate, expected) in [(Fate::Fighting, true), (Fate::Escaped, false)] {
        battle.state.progress.fates[BLUE] = fate;
        let view = battle.view();
        assert_eq!([view.is_unseen(RED), view.is_stalking(RED)], [expected; 2]);
    }
}
