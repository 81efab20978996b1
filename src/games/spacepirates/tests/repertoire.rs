//! The tactics use every station.

use crate::games::spacepirates::SpacePirates;
use crate::games::spacepirates::random_setup::RANDOM_SETUP;
use crate::testing::repertoire::never_chosen;

#[test]
fn every_reaction_and_action_is_chosen_by_some_tactic() {
    let wanted = [
        "course: To",
        "course: Away",
        "prepare: true",
        "Jump {",
        "Shoot(",
        "Board(",
        "Restart(",
        "Kick(",
        "Roll(",
        "Spend(",
        "Strike(",
        "BreakOff(",
        "Demand(",
        "Refuse(",
    ];
    assert_eq!(
        never_chosen::<SpacePirates>(&RANDOM_SETUP, &[], |_, order| format!("{order:?}"), &wanted),
        [""; 0]
    );
}
