//! Exact odds of one action, for either game.

use serde_json::{Value as Json, json};

use super::Error;
use crate::engine::OddsReport;
use crate::games::{GAMES, with_game};
use crate::scenario::{self, Files, GameInfo, Keys, Node, Problems, Verb, backticked};
use crate::text::{msg, suggest};

/// The exact odds of one action.
///
/// ```
/// let odds = hardpoint::Odds::of("check", &serde_json::json!({"dm": 0, "boon": true}))?;
/// assert_eq!(odds.fraction("success").as_deref(), Some("49/72"));
/// # Ok::<(), hardpoint::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Odds(pub(crate) OddsReport);

/// Every kind of odds, with its game.
pub fn odds_kinds() -> impl Iterator<Item = (&'static GameInfo, &'static Verb)> + Clone {
    GAMES
        .into_iter()
        .flat_map(|game| game.odds.iter().map(move |verb| (game, verb)))
}

impl Odds {
    /// `kind` and the keys of `numbers` are those of `hardpoint odds`: `check`, `attack`, `salvo`, `pool` or `shot`.
    pub fn of(kind: &str, numbers: &Json) -> Result<Self, Error> {
        Ok(Self::compute(kind, numbers)?)
    }

    pub(crate) fn compute(kind: &str, numbers: &Json) -> Result<Self, scenario::Error> {
        let Some((game, verb)) = odds_kinds().find(|(_, verb)| verb.name == kind) else {
            let hint = suggest(kind, odds_kinds().map(|(_, verb)| verb.name));
            return Err(msg!("analysis-no-such-odds", kind, hint).into());
        };
        let numbers = Node::from(numbers);
        let mut problems = Problems::default();
        let mut keys = Keys::new(
            &numbers,
            backticked(&format!("odds {kind}")),
            &[verb.fields],
            &mut problems,
        );
        let report = with_game!(game, G => G::odds(kind, &mut keys));
        Ok(Self(problems.or(report)?))
    }

    /// One figure in lowest terms, such as `5/12`: `success`, `hit`, `critical` or `mean_damage`, if this kind has it.
    pub fn fraction(&self, key: &str) -> Option<String> {
        self.0
            .figures
            .iter()
            .find(|figure| figure.key == key)
            .map(|figure| figure.value.to_string())
    }

    /// What `hardpoint odds --json` prints.
    pub fn to_json(&self) -> Json {
        let mut json: Json = self
            .0
            .figures
            .iter()
            .map(|figure| (figure.key, figure.value.to_string()))
            .collect();
        if !self.0.damage.is_empty() {
            json["damage"] = self
                .0
                .damage
                .iter()
                .map(|(amount, chance)| (amount.to_string(), json!(chance.to_string())))
                .collect();
        }
        json
    }
}
