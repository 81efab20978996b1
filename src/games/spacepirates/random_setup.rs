//! What random SpacePirates setups are made of.

use crate::testing::conformance::RandomSetup;

pub const RANDOM_SETUP: RandomSetup = RandomSetup {
    top: &[&[
        "distance = 1",
        "distance = 2",
        "distance = 4",
        "distance = 19",
    ]],
    ship: &[
        &[
            "glitches = [1, 3, 8, 10, 12, 26, 29, 32, 34, 18]",
            "glitches = [{ number = 1, active = true }, { name = 'Gremlins', effect = ['aim', 'fault'] }, 24, 6, 9]",
            "glitches = [{ number = 12, active = true }, { number = 37, active = true }, 13, 23]",
        ],
        &[
            "shield = 0",
            "shield = 0\ndamage = { drive = 2, hull = 5 }\ndown = ['drive']",
        ],
        &[
            "pilot = 12\ngunners = [13, 6, 7]",
            "engineers = []",
            "crew = [{ post = 'pilot', pilot = 4, pirate_dice = 3 }, { post = 'gunner', mercenary = 6, pirate_dice = 2, captain = true }, { post = 'tech' }]",
        ],
        &["ftl = 0", "speed = 0", "at = [1, 0]"],
    ],
};

#[test]
fn random_battles_keep_to_the_contract() {
    crate::testing::conformance::holds_for::<super::SpacePirates>(&RANDOM_SETUP, 400);
}
