//! What the benchmarks need from inside the engine. None of it is promised.

use super::{Error, Scenario};
use crate::dice::Generator;
use crate::engine::{Attended, Outcome, Setup, SideId};
use crate::games::{scene, spacepirates, traveller, with_game};
use crate::scenario::{self, Game};
use crate::testing::conformance::{RandomPlayer, RandomSetup, play_at_random};

/// Fights one battle in which a side gives random legal orders, and gives the winning side.
pub fn against_random(
    scenario: &Scenario,
    side: usize,
    seed: u64,
    run: u64,
) -> Result<Option<usize>, Error> {
    fn fight<G: Game>(setup: &Setup<G>, mut player: RandomPlayer) -> Option<usize> {
        let mut state = G::start(setup);
        while !G::progress(&state).is_over() {
            G::advance(setup, &mut state, &mut Attended::new(setup, &mut player)).ok()?;
        }
        match G::progress(&state).outcome? {
            Outcome::Win(side) => Some(side.index()),
            Outcome::Draw => None,
        }
    }
    let player = RandomPlayer {
        dice: Generator::new(seed, run),
        side: Some(SideId::new(side)),
        is_thorough: false,
        fault: None,
    };
    let document = &scenario.0.document;
    with_game!(document.info, G => Ok(fight(&document.setup::<G>().map_err(scenario::Error::from)?, player)))
}

/// Plays a random battle of a random setup, checking every invariant on the way, and describes the first fault.
pub type Soak = fn(seed: u64) -> Option<String>;

fn soak<G: Game>(random_setup: &RandomSetup, seed: u64) -> Option<String> {
    play_at_random::<G>(random_setup, seed)
        .err()
        .map(|failure| format!("{failure:?}"))
}

/// Each game's name and its soak.
pub const SOAKS: [(&str, Soak); 3] = [
    ("traveller", |seed| {
        soak::<traveller::Traveller>(&traveller::random_setup::RANDOM_SETUP, seed)
    }),
    ("spacepirates", |seed| {
        soak::<spacepirates::SpacePirates>(&spacepirates::random_setup::RANDOM_SETUP, seed)
    }),
    ("scene", |seed| {
        soak::<scene::Scene>(&scene::random_setup::RANDOM_SETUP, seed)
    }),
];
