//! What random scenes are made of.

use crate::testing::conformance::RandomSetup;

pub const RANDOM_SETUP: RandomSetup = RandomSetup {
    top: &[],
    ship: &[
        &[
            "glitches = [1, 3, 2, 10, 13, 26, 6, 32, 35, 40]",
            "glitches = [{ number = 1, active = true, period = 2 }, { name = 'Gremlins', effect = ['aim', 'fault', 'wild'] }, 24, 20, 23]",
            "glitches = [{ number = 4, penalty = 2 }, { number = 37, for_good = true }, 13, 23, 10, 24]",
        ],
        &[
            "shield = 0",
            "shield = 'medium'\nshield_left = 1\ndamage = 3",
            "shield = 2\nstructure = 3",
        ],
        &[
            "weapons = ['gravity cannon', 'unobtanium launcher']",
            "weapons = ['2 lasers', { name = 'Harpoon', bonus = -1, dm = 3 }]",
            "weapons = ['plasma cannon']",
        ],
        &[
            "pilot = 12\ngunners = [13, 6, 7]\nengineers = [9]",
            "pilot = 8\ngunners = [4]\nengineers = [30, 2]\nlevel = 0",
            "crew = [{ post = 'pilot', pilot = 9, pirate_dice = 3 }, { post = 'gunner', mercenary = 6, pirate_dice = 2, captain = true, gear = 3 }, { post = 'tech', engineer = 7, toughness = 2 }]",
        ],
        &["ftl = 0", "players = true", "morale = 'timid'"],
    ],
};

#[test]
fn random_scenes_keep_to_the_contract() {
    crate::testing::conformance::holds_for::<super::Scene>(&RANDOM_SETUP, 400);
}
