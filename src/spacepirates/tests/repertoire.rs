//! The tactics use every station.

use crate::engine::repertoire::never_chosen;
use crate::spacepirates::SpacePirates;
use crate::spacepirates::variety::VARIETY;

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
        "Surrender",
    ];
    assert_eq!(never_chosen::<SpacePirates>(&VARIETY, &[], |_, order| format!("{order:?}"), &wanted), [""; 0]);
}
