//! Boarding (section 16).

use super::*;

/// Five against five with no edge on either side.
const EVEN: (&str, &str) = ("marines = 5", "turrets = []; marines = 1");

/// Red's marines have boarded Blue, and the first roll is about to be made at the end of round 3.
fn boarded((red, blue): (&str, &str)) -> Battle {
    let mut battle = battle_of(ALONGSIDE, &[red, blue])
        .running("Blue", "first")
        .opened("Actions");
    battle
        .order("Red", "Marine 1", "board-blue", &[1, 1])
        .to(3, "End", &[]);
    battle
}

/// The dice of both sides for a score, followed by `more`.
fn scoring(score: i16, more: &[u16]) -> Vec<u16> {
    let ours = 2 + score.max(0) as u16;
    let theirs = 2 + (-score).max(0) as u16;
    [&two_dice(ours), &two_dice(theirs), more].concat()
}

impl Battle {
    fn end_round(&mut self, faces: &[u16]) -> &mut Self {
        let round = self.state.progress.round;
        self.until(faces, |view| {
            view.round() > round || view.progress().is_over()
        })
    }

    fn marine_is_home(&mut self) -> bool {
        self.to(self.state.progress.round, "Actions", &[])
            .is_open("Red", "Marine 1")
    }
}

#[test]
fn t_board_1_marines_board_only_at_adjacent() {
    let mut battle = at(
        "Actions",
        "range = 'close'; house_rules.no_dogfights = true",
        "marines = 3",
        "",
    );
    assert_eq!(
        battle.barred("Red", "Marine 1", "board-blue"),
        Some("T-BOARD-1")
    );
    battle
        .ruling("move Red adjacent", &[])
        .order("Red", "Marine 1", "board-blue keep=1", &[3, 4]);
    assert_eq!(
        battle
            .state
            .boardings
            .iter()
            .map(|party| party.due)
            .collect::<Vec<_>>(),
        [8]
    );
    battle.next_round("Actions");
    assert_eq!(
        ["Marine 1", "Marine 2", "Marine 3"].map(|marine| battle.is_open("Red", marine)),
        [false, false, true]
    );
}

/// The dice make up for the expected edge, so the totals must tie.
#[test]
fn t_board_3_t_board_4_t_board_6_the_edges() {
    let cases = [
        ("marines = 9", EVEN.1, [0, 0]),
        ("marines = 10", EVEN.1, [1, 0]),
        ("marines = 19", EVEN.1, [1, 0]),
        ("marines = 20", EVEN.1, [3, 0]),
        ("marines = 2", EVEN.1, [0, 1]),
        ("marines = 1", EVEN.1, [0, 3]),
        ("marines = 5; boarding = { armour = 2 }", EVEN.1, [1, 0]),
        (
            "marines = 5; boarding = { weapons = 0, skill = 2 }",
            EVEN.1,
            [2, 1],
        ),
        ("marines = 5", "", [4, -2]),
        (
            "marines = 2",
            "crew = [{ duty = 'pilot' }, { duty = 'marine', wounds = 14 }]",
            [5, -2],
        ),
    ];
    for (red, blue, [ours, theirs]) in cases {
        let mut battle = boarded((red, blue));
        battle.end_round(&scoring(theirs - ours, &[6]));
        assert_eq!(
            battle.totals("boarding"),
            [2 + i32::from(ours.max(theirs)); 2],
            "{red}"
        );
    }
}

#[test]
fn t_board_5_minus_seven_destroys_the_party_and_minus_six_to_four_send_it_home() {
    for (score, wounds, is_home) in [(-7, 21, false), (-6, 0, true), (-4, 0, true)] {
        let mut battle = boarded(EVEN);
        assert!(
            battle
                .end_round(&scoring(score, &[]))
                .state
                .boardings
                .is_empty()
        );
        assert_eq!(
            (
                battle.wounds(RED)[5],
                battle.marine_is_home(),
                battle.hull_lost(BLUE)
            ),
            (wounds, is_home, 0)
        );
    }
}

#[test]
fn t_board_7_t_hp_9_beaten_boarders_out_of_reach_are_prisoners() {
    let mut battle = boarded(EVEN);
    battle
        .ruling("move Red close", &[])
        .end_round(&scoring(-4, &[]))
        .assert_says("taken prisoner");
    assert_eq!((battle.wounds(RED)[5], battle.marine_is_home()), (0, false));
}

#[test]
fn t_board_5_t_board_7_a_close_score_is_rolled_again_with_plus_two_for_one_roll() {
    for (score, tied_at) in [(-3, 4), (-1, 4), (0, 2), (1, 4), (3, 4)] {
        let mut battle = boarded(EVEN);
        let (more, lost) = if score == 0 {
            (&[3][..], 0)
        } else {
            (&[3, 1, 2][..], 3)
        };
        assert_eq!(
            battle.end_round(&scoring(score, more)).hull_lost(BLUE),
            lost
        );
        battle
            .to(6, "End", &[])
            .end_round(&scoring(-2 * score.signum(), &[1]));
        assert_eq!(battle.totals("boarding"), [tied_at; 2], "score {score}");
        assert_eq!(
            battle
                .to(7, "End", &[])
                .end_round(&scoring(0, &[1]))
                .totals("boarding"),
            [2, 2]
        );
    }
}

#[test]
fn t_board_5_four_to_six_take_the_ship_in_time_and_seven_at_once() {
    for (score, more, lost, round) in [
        (4, &[5, 1, 2][..], 5, 6),
        (6, &[5, 1, 2], 5, 6),
        (7, &[], 0, 3),
    ] {
        let mut battle = boarded(EVEN);
        battle.finish(&scoring(score, more));
        assert_eq!(
            (battle.fate(BLUE), battle.outcome()),
            (Fate::Captured, Some(win_for(RED)))
        );
        assert_eq!(
            (battle.hull_lost(BLUE), battle.state.progress.round),
            (lost, round)
        );
    }
}

#[test]
fn t_board_5_t_hp_9_docked_defenders_board_back_at_plus_four() {
    let mut battle = at("Manoeuvre", ALONGSIDE, "marines = 2", "marines = 5");
    battle
        .order("Red", "helm", "hold dock=1", &[])
        .to(1, "Actions", &[6, 6])
        .order("Red", "Marine 1", "board-blue", &[1, 1]);
    battle
        .to(4, "Actions", &scoring(-4, &[]))
        .order("Blue", "Marine 1", "board-red", &[1, 1])
        .finish(&[1; 4]);
    assert_eq!(
        (battle.totals("boarding"), battle.fate(RED)),
        (vec![2 + 4 + 4, 2 - 2], Fate::Captured)
    );
}

#[test]
fn t_hp_9_a_second_party_joins_the_first() {
    let mut battle = at("Actions", ALONGSIDE, "marines = 10", EVEN.1);
    battle
        .order("Red", "Marine 1", "board-blue keep=5", &[1, 1])
        .next_round("Actions");
    battle
        .order("Red", "Marine 6", "board-blue", &[])
        .to(4, "Attack", &scoring(-1, &[6]));
    assert_eq!(battle.totals("boarding"), [3, 3]);
}

#[test]
fn t_board_8_t_hp_8_a_party_keeps_its_side_in_the_battle() {
    for (score, winner) in [(7, RED), (-4, BLUE)] {
        let mut battle = boarded(EVEN);
        assert_eq!(battle.ruling("damage Red 1000", &[]).outcome(), None);
        assert_eq!(
            battle.finish(&scoring(score, &[])).outcome(),
            Some(win_for(winner))
        );
    }
}

#[test]
fn t_board_8_a_party_is_lost_with_the_ship_or_when_nobody_is_conscious() {
    let mut battle = boarded(EVEN);
    assert_eq!(
        battle
            .ruling("damage Blue 1000", &[])
            .times_logged("boarders_lost"),
        1
    );

    let mut battle = boarded(("marines = 1", ""));
    assert!(
        battle
            .ruling("hurt Red 'Marine 1' 14", &[])
            .end_round(&[])
            .state
            .boardings
            .is_empty()
    );
}

#[test]
fn t_board_8_a_jump_has_the_boarding_rolled_to_its_end() {
    for (score, fate) in [(7, Fate::Captured), (-7, Fate::Escaped)] {
        let mut battle = battle_of(ALONGSIDE, &[EVEN.0, EVEN.1])
            .running("Blue", "first")
            .opened("Actions");
        battle
            .order("Red", "Marine 1", "board-blue", &[6, 6])
            .order("Blue", "Engineer", "jump", &[6; 5]);
        battle.finish(&[vec![1; 6], scoring(0, &[6]), scoring(score, &[])].concat());
        assert_eq!((battle.fate(BLUE), battle.state.progress.round), (fate, 1));
    }
}

#[test]
fn t_board_7_a_party_is_at_most_the_marines_with_an_action_left() {
    let mut battle = at("Actions", ALONGSIDE, "marines = 4", "");
    battle.order("Red", "Marine 4", "become-engineer", &[]);
    let barred = [0, 1, 3, 4].map(|marines| {
        battle.bars_action(
            5,
            Order::Board {
                target: BLUE,
                marines,
            },
        )
    });
    assert_eq!(barred, [Some("impossible"), None, None, Some("impossible")]);
}

#[test]
fn t_board_5_t_hp_9_docking_alone_gives_no_advantage() {
    let mut battle = at("Manoeuvre", ALONGSIDE, EVEN.0, EVEN.1);
    battle
        .order("Red", "helm", "hold dock=1", &[])
        .to(1, "Actions", &[6, 6]);
    battle
        .order("Red", "Marine 1", "board-blue", &[1, 1])
        .to(3, "End", &[])
        .end_round(&scoring(0, &[1]));
    assert_eq!(
        (battle.totals("boarding"), battle.times_logged("hull_lost")),
        (vec![2, 2], 0)
    );
}

#[test]
fn t_board_5_t_dmg_6_only_a_destroyed_party_is_killed_and_not_under_crew_unharmed() {
    for (unharmed, score, killed) in [(false, -7, true), (false, -4, false), (true, -7, false)] {
        let mut battle = at(
            "Actions",
            &format!("{ALONGSIDE}; {}", house("crew_unharmed", unharmed)),
            EVEN.0,
            EVEN.1,
        );
        battle
            .order("Red", "Marine 1", "board-blue", &[1, 1])
            .to(3, "End", &[])
            .end_round(&scoring(score, &[]));
        assert_eq!(
            (battle.wounds(RED)[5] > 0, battle.losses(RED).crew_killed),
            (killed, killed)
        );
    }
}

#[test]
fn t_board_8_a_party_stays_as_the_prize_crew_of_a_ship_that_surrenders() {
    let mut battle = at("Actions", ALONGSIDE, EVEN.0, EVEN.1);
    battle
        .order("Red", "Marine 1", "board-blue", &[1, 1])
        .ruling("damage Red 1000", &[]);
    assert_eq!(
        battle.order("Blue", "colours", "surrender", &[]).outcome(),
        Some(win_for(RED))
    );
}

#[test]
fn t_board_8_a_boarding_is_untouched_by_the_fate_of_another_ship() {
    let mut battle = battle_of(ALONGSIDE, &[EVEN.0, EVEN.1, ""])
        .running("Green", "first")
        .opened("Actions");
    battle
        .order("Red", "Marine 1", "board-blue", &[6, 6])
        .order("Green", "Engineer", "jump", &[6; 5]);
    battle.end_round(&[1; 6]);
    assert_eq!(
        (battle.fate(GREEN), battle.view().boarders(RED, BLUE)),
        (Fate::Escaped, 5)
    );
}
