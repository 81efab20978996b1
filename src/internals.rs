//! What the benchmarks need from inside the engine. None of it is promised.

use crate::dice::Generator;
use crate::engine::conformance::{RandomPlayer, play_at_random};
use crate::engine::{Attended, Game, Outcome, Setup};
use crate::games::with_game;
use crate::{Error, Scenario, spacepirates, traveller};

/// Fights one battle in which a side gives random legal orders, and gives the winning side.
pub fn against_random(scenario: &Scenario, side: usize, seed: u64, run: u64) -> Result<Option<usize>, Error> {
    fn fight<G: Game>(setup: &Setup<G>, mut player: RandomPlayer) -> Option<usize> {
        let mut state = G::start(setup);
        while !G::progress(&state).is_over() {
            G::advance(setup, &mut state, &mut Attended::new(setup, &mut player)).ok()?;
        }
        match G::progress(&state).outcome? {
            Outcome::Win(side) => Some(side),
            Outcome::Draw => None,
        }
    }
    let player = RandomPlayer { dice: Generator::new(seed, run), side: Some(side), is_thorough: false, fault: None };
    with_game!(scenario.document.info, G => Ok(fight(&scenario.document.setup::<G>()?, player)))
}

/// Plays a random battle of a random setup, checking every invariant on the way.
pub type Soak = fn(seed: u64) -> Result<(), String>;

/// Each game's name and its soak.
pub const SOAKS: [(&str, Soak); 2] = [
    ("traveller", |seed| play_at_random::<traveller::Traveller>(&traveller::variety::VARIETY, seed).map(drop)),
    ("spacepirates", |seed| {
        play_at_random::<spacepirates::SpacePirates>(&spacepirates::variety::VARIETY, seed).map(drop)
    }),
];
