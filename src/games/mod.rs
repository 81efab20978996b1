//! The games, and the one place that selects one.

mod import;
mod rule_search;
mod rulebook;
mod scenario;
mod schema;
mod sheets;
pub mod spacepirates;
pub mod traveller;

pub use import::import;
pub use rule_search::find_rules;
pub use rulebook::{Rule, rules_in};
pub use scenario::Scenario;
pub use schema::scenario_schema;
pub use sheets::ShipSheet;

use crate::scenario::{Error, Files, GameInfo};
use crate::text::{msg, suggest};

pub const GAMES: [&GameInfo; 2] = [traveller::Traveller::INFO, spacepirates::SpacePirates::INFO];

/// Evaluates an expression with `$G` as the game that a [`GameInfo`] describes.
macro_rules! with_game {
    ($info:expr, $G:ident => $body:expr) => {
        match $info.id {
            $crate::scenario::GameId::Traveller => {
                type $G = $crate::games::traveller::Traveller;
                $body
            }
            $crate::scenario::GameId::SpacePirates => {
                type $G = $crate::games::spacepirates::SpacePirates;
                $body
            }
        }
    };
}
pub(crate) use with_game;

pub fn game_called(typed: &str) -> Result<&'static GameInfo, Error> {
    let unknown = || {
        msg!(
            "scenario-game-unknown",
            typed,
            hint = suggest(typed, GAMES.map(|game| game.key))
        )
        .into()
    };
    GAMES
        .into_iter()
        .find(|game| game.is_called(typed))
        .ok_or_else(unknown)
}

/// Every built-in scenario: its name and its text.
pub fn examples() -> impl Iterator<Item = (&'static str, &'static str)> + Clone {
    GAMES.into_iter().flat_map(|game| game.examples).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_games_facts_select_that_game() {
        for game in GAMES {
            assert_eq!(with_game!(game, G => G::INFO.key), game.key);
            assert_eq!(game_called(game.title), Ok(game));
        }
    }
}
