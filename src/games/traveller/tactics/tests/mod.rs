//! Whole battles between scripted captains, on fixed seeds.

mod ace;
mod contact;
mod figures;
mod high_guard;
mod nerve;
mod stubborn_prize;

use crate::dice::Generator;
use crate::engine::{Auto, Fate, Rules, Setup, ShipId, fight_logged};
use crate::games::traveller::state::State;
use crate::games::traveller::{Traveller, View};
use crate::testing::conformance::setup_of;

const SEED: u64 = 15;
const RED: ShipId = ShipId::new(0);
const BLUE: ShipId = ShipId::new(1);
const GREEN: ShipId = ShipId::new(2);

const TRADER: &str = "class = 'free-trader'; tactic = 'flee'";
const ARMED_TRADER: &str =
    "class = 'far-trader'; tactic = 'flee'; turrets = ['double pulse', 'double beam']";
const CORVETTE: &str = "class = 'patrol-corvette'";
const BOARDER: &str = "class = 'patrol-corvette'; tactic = 'board'";
const FAR_FROM_JUMP: &str = "safe_jump_round = 21";

/// Red, Blue and Green, each with keys that are parted by semicolons. Crews have skill 1 unless they say otherwise.
fn scenario(top: &str, ships: &[&str]) -> String {
    let mut text = format!("rules = 'traveller';{top}");
    for (keys, name) in ships.iter().zip(["Red", "Blue", "Green"]) {
        let skill = if keys.contains("crew_skill") {
            ""
        } else {
            "crew_skill = 1"
        };
        text += &format!(";[[ship]];name = '{name}';{skill};{keys}");
    }
    text.replace(';', "\n")
}

fn setup(top: &str, ships: &[&str]) -> Setup<Traveller> {
    setup_of(&scenario(top, ships)).unwrap_or_else(|problems| panic!("{problems}"))
}

/// How some runs of an encounter ended.
struct Runs {
    setup: Setup<Traveller>,
    ends: Vec<State>,
}

impl Runs {
    fn of(setup: Setup<Traveller>, runs: u64) -> Self {
        let end = |run| {
            let mut state = Traveller::start(&setup);
            Auto::new(Generator::new(SEED, run)).finish(&setup, &mut state, |_| ());
            state
        };
        Self {
            ends: (0..runs).map(end).collect(),
            setup,
        }
    }

    fn mean(&self, value: impl Fn(View) -> f64) -> f64 {
        let views = self.ends.iter().map(|state| View {
            setup: &self.setup,
            state,
        });
        views.map(value).sum::<f64>() / self.ends.len() as f64
    }

    fn share(&self, ship: ShipId, fates: &[Fate]) -> f64 {
        self.mean(|view| fates.contains(&view.progress().fates[ship]).into())
    }

    fn taken(&self, ship: ShipId) -> f64 {
        self.share(ship, &[Fate::Surrendered, Fate::Captured])
    }

    fn wrecked(&self, ship: ShipId) -> f64 {
        self.share(ship, &[Fate::Wrecked])
    }
}

/// The log of one run, a line for each event.
fn log(setup: &Setup<Traveller>, run: u64) -> String {
    let (_, lines) = fight_logged(setup, SEED, run, |_, _| ());
    lines
        .iter()
        .map(|line| line.text.to_english() + "\n")
        .collect()
}

#[track_caller]
fn assert_within(
    share: f64,
    wanted: impl std::ops::RangeBounds<f64> + std::fmt::Debug,
    case: impl std::fmt::Debug,
) {
    assert!(
        wanted.contains(&share),
        "{share} is not in {wanted:?}: {case:?}"
    );
}
