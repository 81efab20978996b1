//! The one place that decides what someone may see. Everything sent to a player passes through it.

use super::sheet::Settings;
use crate::engine::{Fate, Figure, Game, Line, Modifier, PersonId, ShipId, View};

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
pub struct Sight {
    pub is_referee: bool,
    seats: Vec<(ShipId, PersonId)>,
    /// By ship: whether its existence is known.
    known: Vec<bool>,
    /// By ship: whether it is on the viewer's side.
    friendly: Vec<bool>,
    pub conceal: bool,
}

impl Sight {
    pub fn of<G: Game>(viewer: &Viewer, view: View<G>, settings: &Settings) -> Self {
        let (setup, is_referee) = (view.setup, *viewer == Viewer::Referee);
        let known: Vec<bool> = view
            .progress()
            .fates
            .iter()
            .enumerate()
            .map(|(ship, &fate)| {
                // The players know of their own ship before it has entered.
                is_referee || !Self::is_unseen(fate) || (fate == Fate::Absent && settings.has_people(ship))
            })
            .collect();
        let seat = |(ship, person): &(String, String)| {
            let ship = setup.ships.iter().position(|known| known.name == *ship).filter(|&ship| known[ship])?;
            Some((ship, setup.roster(ship).position(|known| known == person)?))
        };
        let seats: Vec<_> =
            if let Viewer::Seats(seats) = viewer { seats.iter().filter_map(seat).collect() } else { Vec::new() };
        let ours: Vec<ShipId> = match viewer {
            Viewer::Display => (0..setup.ships.len()).filter(|&ship| setup.ships[ship].players).collect(),
            _ => seats.iter().map(|(ship, _)| *ship).collect(),
        };
        let friendly = (0..setup.ships.len())
            .map(|ship| is_referee || ours.iter().any(|&our| !setup.are_enemies(our, ship)))
            .collect();
        Self { is_referee, seats, known, friendly, conceal: settings.conceal && !is_referee }
    }

    /// A ship that is hidden, or has yet to arrive, is the referee's secret.
    pub fn is_unseen(fate: Fate) -> bool {
        matches!(fate, Fate::Hidden | Fate::Absent)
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
        self.is_referee || self.seats.iter().any(|seat| seat.0 == ship && person.is_none_or(|person| person == seat.1))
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

    pub fn line(&self, line: &Line) -> Option<Line> {
        if line.secret && !self.is_referee {
            return None;
        }
        let mut line = line.clone();
        if let Some((_, text)) = line.veiled.take().filter(|(ship, _)| !self.sees_numbers_of(*ship)) {
            line.text = Some(text).filter(|text| !text.is_empty())?;
        }
        line.rolls.retain(|roll| self.sees_numbers_of(roll.ship));
        for roll in &mut line.rolls {
            roll.concealed = self.filter_modifiers(&mut roll.modifiers);
        }
        Some(line)
    }
}
