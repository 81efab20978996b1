//! When a ship may strike, what answers a hail, and whose prize crew fights again.

use super::*;
use crate::engine::nerve::{Call, Hail, Terms};

#[test]
fn t_round_4_a_ship_that_has_spent_thrust_has_had_its_chance_to_strike_in_that_step() {
    let mut battle = at("Manoeuvre", "", "", "");
    battle.order("Red", "helm", "close-1", &[]);
    assert_eq!(
        battle.barred("Red", "colours", "surrender"),
        Some("T-ROUND-4")
    );
}

#[test]
fn e_qtr_4_a_hail_is_answered_with_a_yes_or_a_no() {
    let battle = at("Attack", "", "", "");
    let hail = Job::Hail(Hail {
        from: RED,
        to: BLUE,
        terms: Terms::Demand,
    });
    assert_eq!(
        [Call::Accept(None), Call::Refuse(None), Call::Demand(RED)].map(|call| battle.bars(
            BLUE,
            hail,
            Order::Nerve(call)
        )),
        [None, None, Some("impossible")]
    );
}

#[test]
fn t_hp_17_a_prize_crew_rolls_next_round_if_its_own_prize_is_put_back() {
    let mut battle = battle_of(ALONGSIDE, &["marines = 2", "", "side = 'Blue'"]).opened("Actions");
    battle
        .order("Red", "Marine 1", "board-blue", &[6, 6])
        .next_round("Attack")
        .order("Blue", "colours", "surrender", &[])
        .order("Green", "colours", "surrender", &[]);
    assert_eq!(
        battle.put_back(GREEN).state.boardings[0].stage,
        BoardingStage::Held
    );
    let party = battle.put_back(BLUE).state.boardings[0];
    assert_eq!((party.stage, party.due), (BoardingStage::Undecided, 3));
}
