//! What the end of a fight on deck leaves behind.

use super::*;
use crate::games::traveller::state::{Boarding, BoardingStage};

#[test]
fn e_deck_2_someone_who_is_out_cold_in_the_other_ship_is_not_on_the_deck() {
    let mut battle = boarded("");
    battle.ruling("hurt Red Gunner 14", &[]);
    assert_eq!(battle.place(RED, GUNNER), Place::Elsewhere);
}

#[test]
fn e_deck_3_a_fight_ends_once_and_whatever_goes_on_in_the_other_ship() {
    let mut battle = boarded("");
    let (from, target) = (BLUE, RED);
    let back = Boarding {
        from,
        target,
        due: 8,
        advantage: 0,
        stage: BoardingStage::Played,
    };
    battle.state.boardings.insert(0, back);
    battle
        .send(BLUE, PILOT, true)
        .settle(DeckResult::Withdrawn, &[])
        .settle(DeckResult::Taken, &[]);
    assert_eq!(
        (battle.blue().pilot, Traveller::deck_fights(battle.view())),
        (Some(PILOT), vec![DeckFight { from, target }])
    );
}

#[test]
fn t_hp_18_a_party_whose_ship_is_a_wreck_cannot_go_back() {
    let mut battle = boarded("");
    battle
        .ruling("damage Red 1000", &[])
        .settle(DeckResult::Withdrawn, &[]);
    let marine = battle.red().crew[MARINE];
    assert_eq!(
        (marine.whereabouts, marine.is_prisoner),
        (Whereabouts::Missing, true)
    );
}

#[test]
fn t_hp_18_only_boarders_repelled_into_a_docked_ship_can_be_boarded_back() {
    for (result, is_docked, may_board_back) in [
        (DeckResult::Repelled, true, Some(RED)),
        (DeckResult::Repelled, false, None),
        (DeckResult::Withdrawn, true, None),
    ] {
        let mut battle = boarded("");
        battle.state.ships[RED].docked_to = is_docked.then_some(BLUE);
        battle.state.ships[BLUE].dockers = is_docked.into();
        assert_eq!(
            battle.settle(result, &[]).blue().may_board_back,
            may_board_back,
            "{result:?}"
        );
    }
}
