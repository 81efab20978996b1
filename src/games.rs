//! The one place that knows which games there are.

use crate::engine::{Files, GameInfo};
use crate::input::suggest;
use crate::spacepirates::SpacePirates;
use crate::traveller::Traveller;

pub const GAMES: [&GameInfo; 2] = [Traveller::INFO, SpacePirates::INFO];

/// Evaluates an expression with `$G` as the game that a [`GameInfo`] describes.
macro_rules! with_game {
    ($info:expr, $G:ident => $body:expr) => {
        if $info.key == <$crate::traveller::Traveller as $crate::engine::Files>::INFO.key {
            type $G = $crate::traveller::Traveller;
            $body
        } else {
            type $G = $crate::spacepirates::SpacePirates;
            $body
        }
    };
}
pub(crate) use with_game;

pub fn game_called(typed: &str) -> Result<&'static GameInfo, String> {
    let hint = || format!("there is no game \"{typed}\"; {}", suggest(typed, GAMES.map(|game| game.key)));
    GAMES.into_iter().find(|game| game.is_called(typed)).ok_or_else(hint)
}

/// Every built-in scenario: its name and its text.
pub fn examples() -> impl Iterator<Item = (&'static str, &'static str)> + Clone {
    GAMES.into_iter().flat_map(|game| game.examples).copied()
}
