//! The tactics use every station.

use crate::games::traveller::Traveller;
use crate::games::traveller::order::{Order, Post};
use crate::games::traveller::random_setup::RANDOM_SETUP;
use crate::testing::repertoire::never_chosen;

/// Load is shed to feed the turret, and taken up again once the plant is mended.
const LIMPING: &str = "rules = 'traveller'
round_limit = 20
ship = [
    { name = 'Limping', tons = 200, hull = 400, thrust = 9, power = 235, turrets = ['triple beam'], crew_skill = 0, criticals = { power_plant = 3 } },
    { name = 'Hulk', tons = 200, hull = 4000, thrust = 1, turrets = ['beam'], crew_skill = 0, tactic = 'stand' },
]";

/// The prize is half wrecked and cannot search, so the raider has to show itself before it can demand a surrender.
const UNSEEN_RAIDER: &str = "rules = 'traveller'
range = 'short'
round_limit = 10
ship = [
    { name = 'Raider', class = 'nightjar-stalker', tactic = 'board', undetected = true },
    { name = 'Prize', class = 'free-trader', tactic = 'stand', hull_left = 30, active_sensors = false },
]";

#[test]
fn every_reaction_and_action_is_chosen_by_some_tactic() {
    let name = |post: Post, order| {
        if order == Order::React {
            format!("{:?}", post.job)
        } else {
            format!("{order:?}")
        }
    };
    let reactions = [
        "Dodge(Shot",
        "Dodge(Salvo",
        "PointDefence",
        "Sand {",
        "SandBoarders",
        "ResistDocking",
        "Tactics",
    ];
    let actions = [
        "ImproveInitiative",
        "Jump {",
        "SwitchOff",
        "SwitchOn",
        "Overload(Drive)",
        "Overload(Plant)",
        "Repair {",
        "Reload(",
        "Lock(",
        "Jam(",
        "BreakLock(",
        "Countermeasures(",
        "Board {",
        "Reassign(",
        "Nerve(Strike",
        "Nerve(BreakOff",
        "Nerve(Demand",
        "Emit(",
        "Announce",
        "Search",
        "aid_gunners: true",
        "docking: With",
        "docking: BreakFree",
        "Run(",
    ];
    assert_eq!(
        never_chosen::<Traveller>(
            &RANDOM_SETUP,
            &[LIMPING, UNSEEN_RAIDER],
            name,
            &[&reactions[..], &actions].concat()
        ),
        [""; 0]
    );
}
