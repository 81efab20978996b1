//! The rulings on morale and quarter, and playing on past an ending (E-MOR-8, E-QTR-1, E-QTR-5).

use std::sync::Arc;

use super::Ruled;
use crate::engine::{Fate, Morale, ShipId};
use crate::scenario::{Error, limits};
use crate::store::Storable;
use crate::table::battle::{Battle, Session};
use crate::text::{self, Text, id, msg};

impl<G: Storable> Session<G> {
    /// Forgets that a captain has broken off, or has been overruled.
    pub(super) fn decide_afresh(&mut self, ship: ShipId) {
        let nerves = &mut G::progress_mut(&mut self.snapshot.state).nerves;
        if let Some(resolve) = nerves.0.get_mut(ship.index()) {
            resolve.is_overruled = false;
            resolve.has_broken_off = false;
            resolve.is_retreating = false;
        }
    }

    pub(super) fn set_morale(&mut self, ship: ShipId, morale: Morale) -> Text {
        Arc::make_mut(&mut self.setup).ships[ship].morale = Some(morale);
        self.decide_afresh(ship);
        self.now.clone_from(&self.snapshot.state);
        msg!(
            "battle-ruling-morale",
            ship = self.setup.name(ship),
            morale = msg!("battle-morale", morale = <&str>::from(morale))
        )
    }

    pub(super) fn set_quarter(&mut self, ship: ShipId, is_given: bool) -> Text {
        let setup = Arc::make_mut(&mut self.setup);
        let side = setup.ships[ship].side;
        if let Some(first) = setup.ships.iter_mut().find(|entrant| entrant.side == side) {
            first.quarter = is_given;
        }
        msg!(
            "battle-ruling-quarter",
            side = text::side(&setup.sides[side]),
            given = is_given
        )
    }

    /// Sets a captain's morale aside, and puts the ship back if it has struck or been taken.
    pub(super) fn fight_on(&mut self, ship: ShipId) -> Result<Ruled, Error> {
        let progress = self.view().progress();
        let fate = progress.fates[ship];
        let name = Text::verbatim(self.setup.name(ship));
        let is_back = matches!(fate, Fate::Surrendered | Fate::Captured);
        if is_back {
            if self.is_over() {
                self.play_past_the_end()?;
            }
            self.declare(ship, Fate::Fighting)?;
        } else if fate != Fate::Fighting {
            return Err(Error::refused(msg!(
                "battle-cannot-fight-on",
                ship = name,
                fate = fate.label()
            )));
        } else if progress.nerves.of(ship).is_overruled {
            return Err(Error::refused(msg!(
                "battle-fights-on-already",
                ship = name
            )));
        }
        G::progress_mut(&mut self.snapshot.state)
            .nerves
            .overrule(ship);
        self.now.clone_from(&self.snapshot.state);
        Ok(Ruled {
            text: msg!("battle-ruling-fight-on", ship = name, back = is_back),
            ship: (!is_back).then_some(ship),
            about: Vec::new(),
            secret: !is_back,
        })
    }

    /// The table then waits for the referee, who may want to bring a ship in first.
    pub(super) fn play_past_the_end(&mut self) -> Result<Text, Error> {
        let round = self.view().round();
        if !self.is_over() {
            return Err(Error::refused(id!("battle-not-over")));
        }
        if i64::from(round) >= limits::ROUNDS {
            return Err(Error::refused(msg!("battle-too-long", limit = round)));
        }
        if round + 1 >= self.setup.round_limit {
            Arc::make_mut(&mut self.setup).round_limit =
                (round + G::INFO.round_limit).min(limits::ROUNDS as u16);
        }
        G::progress_mut(&mut self.snapshot.state).outcome = None;
        self.now.clone_from(&self.snapshot.state);
        self.snapshot.pauses.is_prolonged = self.is_unopposed();
        self.snapshot.pauses.runs_through = None;
        Ok(msg!("battle-ruling-play-on"))
    }
}
