//! The one place that decides what someone may see. Everything sent to a player passes through it.

use super::battle::Settings;
use crate::engine::{Fate, Figure, LogLine, Modifier, PerShip, PersonId, ShipId, View};
use crate::scenario::Game;

/// Who is looking, or giving an order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Viewer {
    Referee,
    /// A player, who holds these seats: a ship's name and a person's.
    Seats(Vec<(String, String)>),
    /// The shared display, which sees what the players' side sees and gives no orders.
    Display,
}

#[derive(Clone, Debug)]
pub struct Visibility {
    pub is_referee: bool,
    seats: Vec<(ShipId, PersonId)>,
    /// Whether its existence is known.
    known: PerShip<bool>,
    /// Whether it is on the viewer's side.
    friendly: PerShip<bool>,
    pub conceal: bool,
}

impl Visibility {
    pub fn of<G: Game>(viewer: &Viewer, view: View<G>, settings: &Settings) -> Self {
        let setup = view.setup;
        let is_referee = *viewer == Viewer::Referee;
        let is_known = |(ship, &fate): (ShipId, &Fate)| {
            // The players know of their own ship before it has entered.
            is_referee || !fate.is_unseen() || (fate == Fate::Absent && settings.has_people(ship))
        };
        let known: PerShip<bool> = view
            .progress()
            .fates
            .iter_enumerated()
            .map(is_known)
            .collect();
        let seat = |(ship, person): &(String, String)| {
            let ship = setup
                .ships
                .position(|known| known.name == *ship)
                .filter(|&ship| known[ship])?;
            Some((
                ship,
                PersonId::new(setup.roster(ship).position(|known| known == person)?),
            ))
        };
        let seats: Vec<_> = if let Viewer::Seats(seats) = viewer {
            seats.iter().filter_map(seat).collect()
        } else {
            Vec::new()
        };
        let ours: Vec<ShipId> = match viewer {
            Viewer::Display => setup
                .ships
                .indices()
                .filter(|&ship| setup.ships[ship].players)
                .collect(),
            Viewer::Referee | Viewer::Seats(_) => seats.iter().map(|(ship, _)| *ship).collect(),
        };
        let is_friendly =
            |ship| is_referee || ours.iter().any(|&our| !setup.are_enemies(our, ship));
        let friendly = setup.ships.indices().map(is_friendly).collect();
        Self {
            is_referee,
            seats,
            known,
            friendly,
            conceal: settings.conceal && !is_referee,
        }
    }

    pub fn knows_of(&self, ship: ShipId) -> bool {
        self.known.get(ship) == Some(&true)
    }

    pub fn is_friendly(&self, ship: ShipId) -> bool {
        self.friendly.get(ship) == Some(&true)
    }

    pub fn sees_numbers_of(&self, ship: ShipId) -> bool {
        !self.conceal || self.is_friendly(ship)
    }

    /// Whether they may act for a person, or for a post that belongs to the whole ship.
    pub fn holds(&self, ship: ShipId, person: Option<PersonId>) -> bool {
        self.is_referee
            || self
                .seats
                .iter()
                .any(|seat| seat.0 == ship && person.is_none_or(|person| person == seat.1))
    }

    pub fn shows(&self, figure: &Figure) -> bool {
        !(self.conceal && figure.enemy)
    }

    /// Drops the modifiers that are the enemy's numbers, and says whether the rest must be shown as incomplete.
    /// It is said of every roll, since saying it only of some would tell which have a modifier to hide.
    pub fn filter_modifiers(&self, modifiers: &mut Vec<Modifier>) -> bool {
        modifiers.retain(|modifier| !(self.conceal && modifier.enemy));
        self.conceal
    }

    pub fn line(&self, line: &LogLine) -> Option<LogLine> {
        if line.secret && !self.is_referee {
            return None;
        }
        let mut line = line.clone();
        if let Some((_, text)) = line
            .veiled
            .take()
            .filter(|(ship, _)| !self.sees_numbers_of(*ship))
        {
            line.text = Some(text).filter(|text| !text.is_empty())?;
        }
        line.rolls.retain(|roll| self.sees_numbers_of(roll.ship));
        for roll in &mut line.rolls {
            roll.concealed = self.filter_modifiers(&mut roll.modifiers);
        }
        Some(line)
    }
}
