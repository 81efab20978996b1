//! The combat jump (section 14).

use super::*;

fn ready(top: &str, red: &str) -> Battle {
    battle_of(top, &[red, ""])
        .running("Red", "first")
        .opened("Actions")
}

#[test]
fn t_jump_1_t_jump_3_t_jump_4_both_checks_are_easy_use_edu_and_are_rushed() {
    let red = "crew = [{ duty = 'engineer', skills = 'Astrogation-1, Engineer (j-drive)-3', edu = 9, int = 2 }]";
    let mut battle = ready("", red);
    battle.order("Red", "Engineer", "jump", &[2, 3, 3, 3, 1]);
    assert_eq!(
        (battle.dms("plot"), battle.effect("plot")),
        (1 + 1 - 1 - 2, 0)
    );
    assert_eq!(
        (battle.dms("jump"), battle.effect("jump")),
        (3 + 1 + 1 - 2, 5)
    );
}

#[test]
fn t_jump_2_t_jump_6_t_jump_8_the_ship_leaves_at_the_end_of_the_same_round() {
    let mut battle = ready("", "jump = 3; computer = 15");
    battle.order("Red", "Engineer", "jump parsecs=2", &[4; 5]);
    assert_eq!(
        (
            battle.dms("plot"),
            battle.red().condition.fuel,
            battle.fate(RED)
        ),
        (1 - 2 - 2, 60, Fate::Fighting)
    );
    battle.finish(&[1, 2, 3, 4, 5, 6]).assert_says("169 hours");
    assert_eq!(
        (
            battle.fate(RED),
            battle.state.progress.round,
            battle.red().misjumped
        ),
        (Fate::Escaped, 1, false)
    );
}

#[test]
fn t_jump_3_t_jump_9_a_failed_plot_costs_both_actions_and_no_fuel() {
    let mut battle = ready("", "");
    battle.order("Red", "Engineer", "jump plotter=4", &[2, 3]);
    assert!(!battle.is_open("Red", "Engineer") && !battle.is_open("Red", OPERATOR));
    assert_eq!(
        (
            battle.next_round("Actions").red().condition.fuel,
            battle.fate(RED)
        ),
        (100, Fate::Fighting)
    );
}

#[test]
fn t_jump_5_the_dms_to_engage() {
    let cases = [
        ("safe_jump_round = 2", "", 0),
        ("safe_jump_round = 3", "", -4),
        ("", "unrefined_fuel = true", -2),
        ("", "months_overdue = 3", -3),
    ];
    for (top, red, dm) in cases {
        let mut battle = ready(top, red);
        assert_eq!(
            battle
                .next_round("Actions")
                .order("Red", "Engineer", "jump", &[3, 3, 6, 6, 1])
                .dms("jump"),
            dm
        );
    }
}

#[test]
fn t_jump_7_misjumps_by_effect() {
    let cases = [
        (&[3, 3][..], "a clean jump"),
        (&[2, 3, 4], "4 days late"),
        (&[2, 2, 5], "500 diameters off"),
        (&[1, 2, 3, 4], "12 parsecs"),
    ];
    for (faces, words) in cases {
        let mut battle = ready("", "unrefined_fuel = true");
        battle
            .order("Red", "Engineer", "jump", &[&[3, 3], faces, &[1]].concat())
            .assert_says(words);
        battle.finish(&[1; 6]);
        assert_eq!(
            (battle.fate(RED), battle.red().condition.fuel),
            (Fate::Escaped, 80)
        );
        assert_eq!(battle.red().misjumped, faces.len() > 2);
    }
}

#[test]
fn t_jump_9_t_pwr_2_a_jump_needs_fuel_power_software_and_the_rating() {
    let cases = [
        ("fuel = 20; power = 107", None),
        ("fuel = 19", Some("impossible")),
        ("power = 106", Some("T-JUMP-9")),
        ("jump = 2; jump_distance = 2", Some("T-JUMP-9")),
        ("jump_distance = 2; computer = 10", Some("T-JUMP-6")),
    ];
    for (red, barred) in cases {
        assert_eq!(
            ready("", red).barred("Red", "Engineer", "jump"),
            barred,
            "{red}"
        );
    }
}

#[test]
fn t_jump_9_a_docked_ship_cannot_jump() {
    let mut battle = battle_of(ALONGSIDE, &["", ""])
        .running("Red", "first")
        .opened("Manoeuvre");
    battle
        .order("Blue", "helm", "hold dock=1", &[])
        .to(1, "Actions", &[6, 6]);
    assert_eq!(battle.barred("Red", "Engineer", "jump"), Some("T-JUMP-9"));
}

#[test]
fn t_jump_9_a_jump_needs_a_drive() {
    assert_eq!(
        ready("", "jump = 0").bars_action(
            2,
            Order::Jump {
                plotter: PersonId::new(2),
                parsecs: 1
            }
        ),
        Some("impossible")
    );
}

#[test]
fn t_jump_9_the_best_astrogator_with_an_action_plots_and_the_engineer_on_a_tie() {
    for (ann, has_acted, plotter) in [
        ("skills = 'Astrogation-1', edu = 12", false, "Ann"),
        ("skills = 'Astrogation-3'", false, "Ann"),
        ("skills = 'Astrogation-3'", true, "Engineer"),
        ("skills = 'Astrogation-3', edu = 5", false, "Engineer"),
    ] {
        let crew = format!(
            "crew = [{{ duty = 'pilot' }}, {{ duty = 'engineer', skills = 'Astrogation-2' }}, \
            {{ name = 'Ann', duty = 'captain', {ann} }}]"
        );
        let mut battle = ready("", &crew);
        if has_acted {
            battle.order("Red", "Ann", "lead", MISS);
        }
        assert_eq!(
            battle
                .order("Red", "Engineer", "jump", MISS)
                .roll("plot")
                .roller,
            plotter,
            "{ann}"
        );
    }
}

#[test]
fn t_jump_2_the_minutes_are_rolled_and_shown() {
    let mut battle = ready("", "");
    battle
        .order("Red", "Engineer", "jump", &[4, 4, 4, 4, 5])
        .assert_says("after 5 minutes");
    assert_eq!(battle.total("minutes to jump"), 5);
}

#[test]
fn t_hp_14_the_jump_on_offer_is_one_that_the_fuel_allows() {
    let mut battle = ready("", "jump = 2; jump_distance = 2; computer = 10; fuel = 30");
    battle
        .order("Red", "Engineer", "jump", &[4; 5])
        .assert_says("1 parsec:");
}

#[test]
fn t_jump_8_t_hp_12_the_engineer_who_jumped_throws_for_the_hours() {
    let crew = "crew = [{ duty = 'pilot', skills = 'Astrogation-1' }, { name = 'Ann', duty = 'engineer' }, \
        { name = 'Bo', duty = 'engineer', skills = 'Engineer-1' }]";
    let mut battle = ready("", crew);
    battle.order("Red", "Bo", "jump", &[6; 5]).finish(&[1; 6]);
    assert_eq!(battle.roll("hours in jump").roller, "Bo");
}
