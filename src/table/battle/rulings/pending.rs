//! A ruling that the rules play out. It may roll dice, and so may have to wait for a person.

use serde_json::Value as Json;

use super::deck::{DeckVerb, read_ending};
use super::rulings_of;
use crate::engine::{Attended, Fate, Progress, Setup, ShipId, Stopped, View};
use crate::scenario::{Game, Keys, Node, Problems, backticked};
use crate::table::upkeep::read_ruling;

#[derive(Clone, Debug, PartialEq)]
pub enum PendingRuling {
    Fate {
        ships: Vec<ShipId>,
        fate: Fate,
    },
    /// One of the game's own. It is kept as it was given, so that a later version can read it again.
    Own {
        verb: String,
        keys: Json,
        ship: Option<ShipId>,
    },
}

impl PendingRuling {
    pub fn enact<G: Game>(
        &self,
        setup: &Setup<G>,
        state: &mut G::State,
        host: &mut Attended<G>,
    ) -> Result<(), Stopped> {
        match self {
            Self::Fate { ships, fate } => ships
                .iter()
                .try_for_each(|&ship| G::set_fate(setup, state, ship, *fate, host)),
            Self::Own { verb, keys, .. } => {
                let fields = rulings_of(G::INFO)
                    .find(|known| known.name == verb)
                    .ok_or(Stopped)?
                    .fields;
                let table = Node::from(keys);
                let mut problems = Problems::default();
                let mut keys = Keys::new(&table, backticked(verb), &[fields], &mut problems);
                if verb.parse() == Ok(DeckVerb::DeckResult) {
                    let (fight, ending) =
                        read_ending(View { setup, state }, &mut keys).ok_or(Stopped)?;
                    return G::end_deck_fight(setup, state, fight, &ending, host);
                }
                let ruling = read_ruling(View { setup, state }, verb, &mut keys);
                G::enact(
                    setup,
                    state,
                    &problems.or(ruling).map_err(|_| Stopped)?,
                    host,
                )
                .map(drop)
            }
        }
    }

    /// Whether it befalls a ship that players have not met, and does not bring that ship in.
    pub fn is_secret(&self, before: &Progress) -> bool {
        let is_unseen = |&ship: &ShipId| before.fates[ship].is_unseen();
        match self {
            Self::Fate { ships, fate } => *fate != Fate::Fighting && ships.iter().any(is_unseen),
            Self::Own { ship, .. } => ship.iter().any(is_unseen),
        }
    }
}
