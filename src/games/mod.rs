//! The games, and the one place that selects one.

mod import;
#[cfg(any(test, feature = "internals"))]
pub mod properties;
mod rule_search;
mod rulebook;
mod scenario;
pub mod scene;
mod schema;
mod sheets;
pub mod spacepirates;
pub mod traveller;

#[cfg(feature = "internals")]
pub use import::properties::{sheet, stat_block};
pub use import::{MarkedLine, Pasted, import, pasted};
pub use rule_search::{find_rules, rule_called};
pub use rulebook::Rule;
#[cfg(test)]
pub use rulebook::rules_in;
pub use scenario::Scenario;
pub use schema::scenario_schema;
pub use sheets::ShipSheet;
pub use traveller::stat_block::{Character, Mark};

use crate::scenario::{Error, Field, Files, GameInfo, Node, TOP_FIELDS};
use crate::text::{Joiner, Text, id, lowered, msg, suggest};

pub const GAMES: [&GameInfo; 3] = [
    traveller::Traveller::INFO,
    spacepirates::SpacePirates::INFO,
    scene::Scene::INFO,
];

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
            $crate::scenario::GameId::Scene => {
                type $G = $crate::games::scene::Scene;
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

/// The editions that a scenario's `edition` key chooses among, this one included. Most games have none.
pub fn editions_of(
    game: &GameInfo,
) -> impl Iterator<Item = (&'static str, &'static GameInfo)> + Clone + use<> {
    let family = game.family();
    GAMES.into_iter().filter_map(move |other| {
        let edition = other
            .edition
            .as_ref()
            .filter(|edition| edition.of == family)?;
        Some((edition.number, other))
    })
}

/// What a scenario gives for one of these fields, under any of its spellings.
fn given<'a>(tree: &'a Node, fields: &'static [Field]) -> Option<&'a Node> {
    let mut entries = tree.entries().iter();
    entries
        .find(|entry| Field::find(fields, &entry.key).is_some())
        .map(|entry| &entry.node)
}

/// The game that a scenario's `rules` and `edition` select.
pub fn game_of(tree: &Node) -> Result<&'static GameInfo, Error> {
    let rules = given(tree, &TOP_FIELDS[..1]).ok_or(id!("scenario-game-missing"))?;
    let game = game_called(rules.as_text().ok_or(id!("scenario-game-not-text"))?)?;
    let Some(edition) = given(tree, game.edition_fields()) else {
        return Ok(game);
    };
    let typed = lowered(edition.as_typed().unwrap_or_default().trim());
    let possible =
        editions_of(game).filter(|(_, other)| game.key == game.family() || *other == game);
    let found = possible
        .clone()
        .find(|(number, _)| *number == typed.trim_start_matches('v'));
    found.map(|(_, game)| game).ok_or_else(|| {
        let editions = Text::list(Joiner::Or, possible.map(|(number, _)| number));
        msg!(
            "scene-error-edition",
            game = game.title,
            edition = edition.described(),
            editions
        )
        .into()
    })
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
