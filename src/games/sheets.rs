//! A scenario's ships as they start, for a front end to list.

use serde_json::Value as Json;

use super::{Scenario, with_game};
use crate::engine::{Card, Member, Setup, Tactic, View};
use crate::scenario::{CARRIES, Document, Error, Game, Node};
use crate::text::slug;

pub struct ShipSheet {
    pub name: String,
    pub side: String,
    pub tactic: Tactic,
    pub players: bool,
    pub card: Card,
    pub crew: Vec<Member>,
}

fn sheets<G: Game>(setup: &Setup<G>) -> Vec<ShipSheet> {
    let view = View {
        setup,
        state: &G::start(setup),
    };
    let sheets = setup
        .ships
        .iter_enumerated()
        .map(|(ship, entrant)| ShipSheet {
            name: entrant.name.clone(),
            side: setup.sides[entrant.side].clone(),
            tactic: entrant.tactic,
            players: entrant.players,
            card: G::card(view, ship),
            crew: G::crew(view, ship),
        });
    sheets.collect()
}

impl Scenario {
    pub fn sheets(&self) -> Result<Vec<ShipSheet>, Error> {
        with_game!(self.document.info, G => Ok(sheets(&self.document.setup::<G>()?)))
    }

    /// With every ship the players', whose people are tougher in a scene unless a file says otherwise (S-V6-13).
    pub(crate) fn as_players(&self) -> Result<Self, Error> {
        self.changed(|document| {
            let (info, flag) = (document.info, Node::from(&Json::Bool(true)));
            let mut ships = document.ships.iter_mut();
            ships.try_for_each(|ship| Document::set_in_ship(info, ship, "players", &flag))
        })
    }

    /// Stock ships under their scenario keys, each with the `class` and the `rules` that bring it into a scenario.
    pub fn stock_json(&self) -> Vec<Json> {
        let mut ships = self.to_json()["ships"]
            .as_array()
            .cloned()
            .unwrap_or_default();
        ships.truncate(self.document.ships.len());
        for (ship, table) in ships.iter_mut().zip(&self.document.ships) {
            if let Some(craft) = table.get(CARRIES) {
                ship[CARRIES] = craft.to_json();
            }
            ship["class"] = slug(ship["name"].as_str().unwrap_or_default()).into();
            ship["rules"] = self.document.info.key.into();
        }
        ships
    }
}
