//! What random Traveller setups are made of.

use crate::testing::conformance::RandomSetup;

pub const RANDOM_SETUP: RandomSetup = RandomSetup {
    top: &[
        &[
            "range = 'adjacent'",
            "range = 'adjacent'",
            "range = 'close'",
            "range = 'short'",
            "range = 'medium'",
            "range = 'very long'",
            "range = 'distant'",
        ],
        &["edition = 2022"],
        &["safe_jump_round = 4"],
        &["high_guard = 2016", "high_guard = 2022"],
    ],
    ship: &[
        &[
            "turrets = [['beam', 'sand'], ['missile', 'missile', 'pulse']]\ncrew_skill = 2",
            "turrets = ['double sand', 'particle', 'triple missile']\nfixed = ['missile']\ncrew_skill = 0",
            "turrets = ['pulse', 'sand']\nbarbettes = ['particle']\nmounts = [{ mount = 2, sand = 1 }]\ncrew_skill = 1",
            "turrets = ['2x double beam']",
            "crew_skill = 3",
        ],
        &["marines = 3", "marines = 12\nboarding = { skill = 2 }"],
        &[
            "computer = 40\nsoftware = ['evade/2', 'fire control/3', 'auto-repair/2']",
            "computer = 15",
        ],
        &[
            "surprised = true",
            "commander = true",
            "answers_call = 1",
            "unrefined_fuel = true",
            "power = 70",
            "power = 900",
            "thrust = 30",
        ],
        &[
            "criticals = { m-drive = 6, fuel = 1, crew = 1, computer = 2 }\nquick_repairs = [{ location = 'm-drive', rounds = 2 }]",
            "hull = 400",
        ],
        &[
            "undetected = true",
            "undetected = true\nstealth = 'enhanced'\nrange = 'long'",
            "stealth = 'advanced'\nabsorption_grid = true",
            "cruise = 2",
            "transponder = false\nactive_sensors = false",
            "stealth = 'none'\nspare_parts_kg = 1500",
        ],
    ],
};

#[test]
fn random_battles_keep_to_the_contract() {
    crate::testing::conformance::holds_for::<super::Traveller>(&RANDOM_SETUP, 400);
}
