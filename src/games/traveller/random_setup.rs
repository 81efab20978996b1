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
            "turrets = ['2x double beam']\nhull = 400",
            "crew_skill = 3\npower = 900",
            "power = 70",
            "hull = 400",
            "firmpoints = false\nturrets = [{ weapons = ['railgun', 'railgun', 'sand'], magazine = ['4 chaff', '4 sandcutter', '4 pebble'], bulkhead = true }, \
             { weapons = 'double pulse', modifications = ['high yield', 'resilient', 'accurate'], pop_up = true }, 'laser drill']\n\
             barbettes = ['ion', 'plasma']\nbulkheads = ['m-drive', 'power plant', 'sensors']\npower = 600\nhull = 300\ncrew_skill = 2",
            "firmpoints = false\nturrets = [{ weapons = 'triple missile', magazine = ['3 jumpbreaker', '3 shockwave', '3 ion', '3 ortillery'] }, \
             { weapons = 'triple missile', magazine = ['3 multi-warhead', '3 decoy', '3 own', '3 long range'], hardened = true }]\n\
             barbettes = [{ weapons = 'torpedo', magazine = ['1 bomb-pumped', '1 antiradiation', '1 plasma'] }]\n\
             ammunition_types = [{ like = 'advanced missile', name = 'own', damage = '3D', ap = 5 }]\n\
             stores = { torpedoes = 2, special = ['6 nuclear missiles', '2 ion torpedoes'] }\npower = 600\ncrew_skill = 1",
            "tons = 3000\nfirmpoints = false\nhull = 1200\npower = 9000\nturrets = [{ weapons = 'double fusion', count = 4, battery = 9 }]\n\
             bays = ['small meson', { weapons = 'small missile', magazine = ['nuclear'] }, 'small repulsor']\npoint_defence = ['laser I', 'gauss II']\n\
             screens = ['meson screen', '5x nuclear damper']\nhardened = ['basic', 'sensors']\ncrew_skill = 1",
            "tons = 6000\nfirmpoints = false\nhull = 2400\npower = 20000\nturrets = [{ weapons = ['beam', 'missile'], count = 5, battery = 9 }]\nspinal = ['railgun']\n\
             bays = ['medium particle', 'small torpedo', 'small ion', 'small mass driver']\nscreens = ['2x meson screen', 'nuclear damper']\n\
             radiation_shielding = true\ncrew_skill = 2",
            "tons = 40\nhull = 16\npower = 200\njump = 0\nsquadron = 6\nfirmpoints = true\nturrets = []\nbarbettes = []\n\
             bays = []\nspinal = []\nfixed = ['pulse', 'missile']\ncrew_skill = 2",
        ],
        &["marines = 3", "marines = 12\nboarding = { skill = 2 }"],
        &[
            "computer = 40\nsoftware = ['evade/2', 'fire control/3', 'auto-repair/2']",
            "computer = 15",
            "computer = 45\nsoftware = ['advanced fire control/2', 'electronic warfare/2', 'launch solution/2', 'battle system/1', 'point defence/1', 'broad spectrum ew']",
            "computer = 30\nsoftware = ['point defence/2', 'screen optimiser', 'virtual gunner/1', 'virtual crew/2']",
        ],
        &[
            "surprised = true",
            "commander = true",
            "answers_call = 1",
            "unrefined_fuel = true",
            "thrust = 30",
        ],
        &[
            "criticals = { m-drive = 6, fuel = 1, crew = 1, computer = 2 }\nquick_repairs = [{ location = 'm-drive', rounds = 2 }]",
            "radiation_damage = 2\nmeson_damage = 1",
        ],
        &[
            "undetected = true",
            "undetected = true\nstealth = 'enhanced'\nreflec = false\nrange = 'long'",
            "stealth = 'advanced'\nreflec = false\nabsorption_grid = true",
            "cruise = 2",
            "reflec = true\nstealth = 'none'",
            "transponder = false\nactive_sensors = false",
            "stealth = 'none'\nspare_parts_kg = 1500",
        ],
        &[
            "aboard = 'S0'\nthruster = 2\nburn = 7",
            "aboard = 'S1'\nsignal_processing = 'improved'",
            "facilities = [{ kind = 'clamp', tons = 400 }, { kind = 'hangar', tons = 100 }]\nsignal_processing = 'enhanced'",
            "thruster = 4\nburn = 12\nfacilities = [{ kind = 'launch tube', tons = 40 }, { kind = 'recovery deck', tons = 40 }]",
        ],
    ],
};

#[test]
fn random_battles_keep_to_the_contract() {
    crate::testing::conformance::holds_for::<super::Traveller>(&RANDOM_SETUP, 400);
}

/// Most ships are carriers or craft, which the usual setups seldom bring together.
#[test]
fn random_carrier_actions_keep_to_the_contract() {
    const CARRIERS: RandomSetup = RandomSetup {
        top: &[
            &["range = 'close'", "range = 'medium'"],
            &["edition = 2022"],
        ],
        ship: &[
            &[
                "tons = 900\nfirmpoints = false\npower = 6000\nstores = { missiles = 9 }\ncrew_skill = 1\n\
                 facilities = [{ kind = 'launch tube', tons = 60 }, { kind = 'recovery deck', tons = 60 }, { kind = 'clamp', tons = 400 }]",
                "tons = 2500\nfirmpoints = false\npower = 6000\nfacilities = [{ kind = 'recovery deck', tons = 100 }, { kind = 'hangar', tons = 1000 }]",
                "tons = 50\naboard = 'S0'\nfixed = ['missile']\ncrew_skill = 1",
                "tons = 20\nhull = 8\naboard = 'S1'\nsquadron = 12\ncrew_skill = 0",
                "tons = 10\naboard = 'S2'\nthruster = 2",
            ],
            &[
                "undetected = true",
                "computer = 35\nsoftware = ['virtual crew/1', 'point defence/1']",
                "marines = 4",
            ],
        ],
    };
    for seed in 0..100 {
        crate::testing::conformance::play_at_random::<super::Traveller>(&CARRIERS, seed).unwrap();
    }
}
