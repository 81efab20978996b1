//! Ships and people who go out, and who come back.

use super::*;
use crate::dice::Generator;
use crate::engine::{Auto, PersonId, Refereeing, Rules, fight_logged};
use crate::games::scene::Scene;

fn bring_in(battle: &mut Battle, ship: &str) {
    let (ship, mut host) = (battle.id(ship), Auto::new(Generator::new(1, 0)));
    let Ok(()) = Scene::set_fate(
        &battle.setup,
        &mut battle.state,
        ship,
        Fate::Fighting,
        &mut host,
    );
}

fn round_and_outcome(battle: &Battle) -> (u16, Option<Outcome>) {
    (battle.view().round(), battle.state.progress.outcome)
}

#[test]
fn s_v6_17_the_scene_ends_as_soon_as_one_side_is_left() {
    let mut battle = opened("", "");
    assert!(
        battle
            .order("Red", "colours", "surrender", &[])
            .events()
            .contains(&"out")
    );
    assert_eq!(Some(battle.view().ahead().0), BLUE);
    assert_eq!(round_and_outcome(battle.finish(&[])), (1, BLUE));
}

#[test]
fn s_v6_17_nobody_has_a_turn_once_the_referee_has_ended_the_scene() {
    let mut battle = opened("", "");
    battle.state.progress.outcome = RED;
    assert_eq!(battle.view().actor(), None);
}

#[test]
fn s_v6_31_s_v6_32_a_scene_that_is_played_on_can_end_again_once_the_enemy_is_back() {
    let mut battle = opened("", "");
    battle.order("Red", "colours", "surrender", &[]).finish(&[]);
    battle.state.progress.outcome = None;
    assert_eq!(round_and_outcome(battle.turn_of("Blue Gunner")), (1, None));
    bring_in(&mut battle, "Red");
    battle.order("Blue", "colours", "surrender", &[]);
    assert_eq!(round_and_outcome(battle.finish(&[])), (1, RED));
}

#[test]
fn s_v6_14_a_ship_that_is_brought_in_before_the_opening_rolls_with_the_rest() {
    let mut battle = duel("", "", "arrives = 3");
    bring_in(&mut battle, "Blue");
    assert!(!battle.ship("Blue").now.has_rolled);
    assert_eq!(battle.open(&pools(&[4; 6])).hand("Blue Pilot"), (4, 1));
}

#[test]
fn s_v6_31_someone_who_is_brought_back_has_the_turn_that_passed_them_over() {
    let mut battle = opened("", "");
    battle
        .ruling("toughness Red Gunner -1", &[])
        .turn_of("Red Engineer")
        .ruling("toughness Red Gunner 1", &[])
        .turn_of("Red Gunner");
    assert_eq!(
        (battle.view().round(), battle.hand("Red Gunner")),
        (1, (4, 1))
    );
}

#[test]
fn s_v6_13_the_pilot_commands_until_out_and_then_the_first_who_is_standing() {
    let mut battle = opened("toughness = 2", "");
    let red = battle.id("Red");
    for (commander, knockouts) in [(0, 0), (1, 1)] {
        let view = battle.ruling("toughness Red Pilot -1", &[]).view();
        assert_eq!(
            (view.in_command(red), Scene::losses(view, red).counts[0]),
            (Some(PersonId::new(commander)), knockouts)
        );
    }
}

#[test]
fn s_v6_3_a_simulation_plays_round_by_round_what_the_log_does() {
    let tough = "structure = 99\nmorale = 'fanatic'";
    let setup = duel("", tough, tough).setup;
    let (mut state, mut rounds) = (Scene::start(&setup), Vec::new());
    Auto::new(Generator::new(1, 0)).finish(&setup, &mut state, |state| {
        rounds.push(state.progress.round)
    });
    assert_eq!(rounds, [0, 1, 2, 3, 4]);
    assert_eq!(state, fight_logged(&setup, 1, 0, |_, _| ()).0);
}

#[test]
fn s_v6_31_a_side_counts_again_once_the_scene_is_long_enough_for_it_to_arrive() {
    let mut battle = duel("", "", "arrives = 6");
    assert_eq!(battle.finish(&pools(&[4; 3])).state.progress.outcome, RED);
    battle.state.progress.outcome = None;
    battle.turn_of("Red Pilot").setup.round_limit = 8;
    battle
        .until_round(2)
        .order("Red", "colours", "surrender", &[]);
    assert_eq!(round_and_outcome(battle.finish(&[])), (2, BLUE));
}
