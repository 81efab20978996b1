//! The rulings that change which ships are in the battle, and what they are.

use std::sync::Arc;

use serde_json::json;

use super::{PendingRuling, Ruled};
use crate::engine::{Entrant, Fate, Setup, ShipId};
use crate::scenario::{
    Document, Error, Node, Problems, Sources, craft_aboard, read_entrant, read_setup,
    write_entrant, write_setup,
};
use crate::store::Storable;
use crate::table::battle::{Battle, Session};
use crate::table::upkeep::wording::Changed;
use crate::text::{Joiner, Text, id, msg};

impl<G: Storable> Session<G> {
    pub(super) fn refit(&mut self, ship: ShipId) {
        G::refit(&self.setup, &mut self.snapshot.state, ship);
        self.now.clone_from(&self.snapshot.state);
    }

    /// The ship is written out as it stands, changed, and read again, so that a ruling is held to just what a file is.
    pub(super) fn set_in_ship(
        &mut self,
        ship: ShipId,
        key: &str,
        value: &Node,
    ) -> Result<Text, Error> {
        let before = write_entrant(
            &self.setup,
            &self.setup.ships[ship],
            &G::as_it_stands(self.view(), ship),
        );
        let mut table = Node::from(&before);
        Document::set_in_ship(G::INFO, &mut table, key, value)?;
        if table.get(crate::scenario::CARRIES).is_some() {
            return Err(Error::refused(id!("traveller-file-craft-are-added")));
        }
        let text = Changed::at(G::INFO, &before, key, value).sentence(Some(self.setup.name(ship)));
        let setup = Arc::make_mut(&mut self.setup);
        let mut problems = Problems::default();
        let (copies, _) = read_entrant(&table, setup, Some(ship), &mut problems);
        let [entrant] =
            <[_; 1]>::try_from(problems.or(Some(copies))?).map_err(|_| msg!("ruling-set-count"))?;
        if entrant.hidden != setup.ships[ship].hidden {
            return Err(Error::refused(id!("ruling-set-hidden")));
        }
        setup.ships[ship] = entrant;
        self.refit(ship);
        if G::health(self.view(), ship).0 == 0 && self.view().progress().is_fighting(ship) {
            self.declare(ship, Fate::Wrecked)?;
        }
        Ok(text)
    }

    pub(super) fn set_in_scenario(&mut self, key: &str, value: &Node) -> Result<Text, Error> {
        let mut scenario = write_setup(&self.setup);
        let mut problems = Problems::default();
        for (ship, entrant) in self.setup.ships.iter_enumerated() {
            // The keys are all here, so the campaign is not looked in.
            let entrant = Entrant {
                from_campaign: None,
                ..entrant.clone()
            };
            scenario["ship"][ship.index()] =
                write_entrant(&self.setup, &entrant, &G::as_it_stands(self.view(), ship));
        }
        let mut document = Document::resolve(
            G::INFO,
            &Node::from(&scenario),
            &Sources::default(),
            &mut problems,
        );
        document.set_top(key, value.clone())?;
        let (mut setup, _) =
            read_setup::<G>(&document.tree(), self.setup.sides.clone(), &mut problems);
        for (read, entrant) in setup.ships.iter_mut().zip(&self.setup.ships) {
            read.from_campaign.clone_from(&entrant.from_campaign);
        }
        self.setup = Arc::new(Setup {
            modifiers: self.setup.modifiers.clone(),
            ..problems.or(Some(setup))?
        });
        self.setup.ships.indices().for_each(|ship| self.refit(ship));
        Ok(Changed::at(G::INFO, &scenario, key, value).sentence(None))
    }

    pub(super) fn add_ships(&mut self, table: &Node) -> Result<Ruled, Error> {
        let scenario = json!({"rules": G::INFO.key, "ship": [table.to_json()]});
        let mut problems = Problems::default();
        let document = Document::resolve(
            G::INFO,
            &Node::from(&scenario),
            &Sources::default(),
            &mut problems,
        );
        let setup = Arc::make_mut(&mut self.setup);
        let copies = document
            .ships
            .first()
            .map(|table| read_entrant(table, setup, None, &mut problems).0);
        let copies = problems.or(copies)?;
        let secret = copies
            .iter()
            .any(|entrant| entrant.hidden || entrant.arrives.is_some());
        let mut ships = Vec::new();
        for carrier in copies {
            let craft = craft_aboard(
                &document.ships[0],
                &carrier.name,
                &self.setup.sides[carrier.side],
            );
            ships.push(self.add_ship(carrier));
            for table in craft {
                let (copies, _) =
                    read_entrant(&table, Arc::make_mut(&mut self.setup), None, &mut problems);
                ships.extend(
                    problems
                        .or(Some(copies))?
                        .into_iter()
                        .map(|entrant| self.add_ship(entrant)),
                );
            }
        }
        let count = ships.len();
        let about = ships.clone();
        let names = Text::list(
            Joiner::Comma,
            ships.iter().map(|&ship| self.setup.name(ship)),
        );
        let is_in_flight = |&ship: &ShipId| G::carrier_of(self.view(), ship).is_none();
        let ships: Vec<ShipId> = ships.into_iter().filter(is_in_flight).collect();
        if let Some(&ship) = ships.last().filter(|_| !secret) {
            self.reopen(ship);
            self.snapshot.pending.ruling = Some(PendingRuling::Fate {
                ships,
                fate: Fate::Fighting,
            });
        }
        Ok(Ruled {
            text: msg!("ruling-add", ships = names, count),
            ship: None,
            about,
            secret,
        })
    }

    fn add_ship(&mut self, entrant: Entrant<G>) -> ShipId {
        let fate = if entrant.hidden {
            Fate::Hidden
        } else {
            Fate::Absent
        };
        let ship = G::progress_mut(&mut self.snapshot.state).fates.push(fate);
        self.settings.begin_ship(ship, entrant.players);
        Arc::make_mut(&mut self.setup).ships.push(entrant);
        self.refit(ship);
        ship
    }

    /// A battle that has ended goes on if an enemy of those who are left enters it.
    fn reopen(&mut self, entering: ShipId) {
        if self.view().enemies(entering).next().is_some()
            && self.view().round() < self.setup.round_limit
        {
            G::progress_mut(&mut self.snapshot.state).outcome = None;
        }
    }

    pub(super) fn declare(&mut self, ship: ShipId, fate: Fate) -> Result<(), Error> {
        let view = self.view();
        if view.progress().fates[ship] == fate {
            return Err(Error::refused(msg!(
                "battle-fate-already",
                ship = view.name(ship),
                fate = fate.label()
            )));
        }
        // The ships have yet to enter, so the rules would find nobody left and end the battle.
        if view.round() == 0
            && view.progress().fighting().next().is_none()
            && !self.is_over()
            && !matches!(fate, Fate::Fighting | Fate::Hidden)
        {
            return Err(Error::refused(id!("ruling-fate-too-early")));
        }
        if fate == Fate::Fighting {
            if G::health(view, ship).0 == 0 {
                return Err(Error::refused(msg!(
                    "ruling-fate-no-health",
                    ship = view.name(ship),
                    health = G::INFO.health
                )));
            }
            // Or else its captain would strike again at once (E-QTR-5).
            if matches!(
                view.progress().fates[ship],
                Fate::Surrendered | Fate::Captured
            ) {
                G::progress_mut(&mut self.snapshot.state)
                    .nerves
                    .overrule(ship);
            }
            self.reopen(ship);
        }
        self.snapshot.pending.ruling = Some(PendingRuling::Fate {
            ships: vec![ship],
            fate,
        });
        Ok(())
    }
}
