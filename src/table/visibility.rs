//! The one place that decides what someone may see. Everything sent to a player passes through it.

use super::battle::{Session, players_sides};
use crate::engine::{
    Figure, LogLine, Modifier, PerShip, PersonId, Picture, Purpose, Rules, ShipId, SideId, Station,
    View,
};
use crate::store::Storable;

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
    /// The ships by the numbers that the viewer knows them by.
    numbered: Vec<ShipId>,
    /// Likewise the sides, the players' own first.
    sides: Vec<SideId>,
    /// The sides whose knowledge the viewer has. Of several, they have only what all know. The referee has none.
    pub own_sides: Vec<SideId>,
    players_sides: Vec<SideId>,
    opposed: &'static [&'static Purpose],
    pub conceal: bool,
}

impl Visibility {
    pub fn of<G: Storable>(viewer: &Viewer, session: &Session<G>) -> Self {
        let setup = &session.setup;
        let is_referee = *viewer == Viewer::Referee;
        let mut known: PerShip<bool> = setup
            .ships
            .indices()
            .map(|ship| is_referee || session.is_known_to_players(ship))
            .collect();
        let met = session.met();
        // Every viewer has the same colours, so the sides that players have met come first.
        let mut sides = Vec::new();
        let players = setup
            .ships
            .indices()
            .filter(|&ship| setup.ships[ship].players);
        for ship in players
            .chain(met.iter().copied())
            .chain(setup.ships.indices())
        {
            if !sides.contains(&setup.ships[ship].side) {
                sides.push(setup.ships[ship].side);
            }
        }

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
        let friendly: PerShip<bool> = setup.ships.indices().map(is_friendly).collect();
        let own_sides = match viewer {
            Viewer::Referee => Vec::new(),
            Viewer::Seats(_) if !ours.is_empty() => {
                ours.iter().map(|&ship| setup.ships[ship].side).collect()
            }
            Viewer::Seats(_) | Viewer::Display => players_sides(setup, &session.settings),
        };
        let is_undetected = |ship: ShipId| {
            (seats.is_empty() || !friendly[ship])
                && session
                    .view()
                    .unaware_of(ship)
                    .any(|side| own_sides.contains(&side))
        };
        for (ship, is_known) in known.iter_mut_enumerated() {
            let view = session.view();
            let is_stowed =
                view.progress().fates[ship].is_unseen() && G::carrier_of(view, ship).is_some();
            *is_known &= !is_undetected(ship) && (friendly[ship] || !is_stowed);
        }
        let numbered = if is_referee {
            setup.ships.indices().collect()
        } else {
            // Other players may have met a ship that these have not.
            met.into_iter()
                .filter(|&ship| !(setup.ships[ship].players && is_undetected(ship)))
                .collect()
        };
        Self {
            is_referee,
            seats,
            known,
            friendly,
            numbered,
            sides,
            own_sides,
            players_sides: players_sides(setup, &session.settings),
            opposed: G::OPPOSED,
            conceal: session.settings.conceal && !is_referee,
        }
    }

    pub fn knows_of(&self, ship: ShipId) -> bool {
        self.known.get(ship) == Some(&true)
    }

    /// The number that the viewer knows a ship by.
    pub fn number_of(&self, ship: ShipId) -> ShipId {
        ShipId::new(
            self.numbered
                .iter()
                .position(|&known| known == ship)
                .unwrap_or(self.numbered.len()),
        )
    }

    pub fn number_of_side(&self, side: SideId) -> usize {
        self.sides
            .iter()
            .position(|&known| known == side)
            .unwrap_or_default()
    }

    pub fn picture(&self, mut picture: Picture) -> Picture {
        match &mut picture {
            Picture::Lanes { lanes, .. } => {
                for lane in lanes {
                    lane.from = self.number_of(lane.from);
                    lane.to = self.number_of(lane.to);
                    lane.markers
                        .iter_mut()
                        .for_each(|marker| marker.towards = self.number_of(marker.towards));
                }
            }
            Picture::Turns { turns, .. } => {
                for turn in turns {
                    if !self.sees_numbers_of(turn.ship) {
                        turn.hand = None;
                    }
                    turn.ship = self.number_of(turn.ship);
                }
            }
            Picture::Hexes(tokens) => {
                for token in tokens {
                    if !self.sees_numbers_of(token.ship) {
                        token.ranges.clear();
                    }
                    token.ship = self.number_of(token.ship);
                }
            }
        }
        picture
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

    /// A post that belongs to the ship falls to anyone aboard who is able to act.
    pub fn holds_post<G: Rules>(&self, view: View<G>, station: &Station) -> bool {
        let is_able = |&(ship, person): &(ShipId, PersonId)| {
            ship == station.ship && G::is_able(view, ship, person)
        };
        self.holds(station.ship, station.person)
            && (self.is_referee || station.person.is_some() || self.seats.iter().any(is_able))
    }

    pub fn shows(&self, figure: &Figure) -> bool {
        !(self.conceal && figure.enemy)
    }

    /// What a roll must reach, unless that is one of the enemy's numbers.
    pub fn target(&self, purpose_id: &str, target: Option<i32>) -> Option<i32> {
        target.filter(|_| {
            !self.conceal || self.opposed.iter().all(|opposed| opposed.id != purpose_id)
        })
    }

    /// Drops the modifiers that are the enemy's numbers, and says whether the rest must be shown as incomplete.
    /// It is said of every roll, since saying it only of some would tell which have a modifier to hide.
    pub fn filter_modifiers(&self, modifiers: &mut Vec<Modifier>) -> bool {
        modifiers.retain(|modifier| !(self.conceal && modifier.enemy));
        self.conceal
    }

    /// Whether the viewer is told anything of a line.
    pub fn shows_line(&self, line: &LogLine) -> bool {
        self.version_of(line).is_some()
    }

    fn version_of<'a>(&self, line: &'a LogLine) -> Option<&'a LogLine> {
        let told = line
            .told_to(&self.own_sides)
            .filter(|_| self.is_referee || !line.secret)?;
        let is_withheld = told
            .veiled
            .as_ref()
            .is_some_and(|(ship, text)| text.is_empty() && !self.sees_numbers_of(*ship));
        (!is_withheld).then_some(told)
    }

    pub fn line(&self, line: &LogLine) -> Option<LogLine> {
        let mut line = self.version_of(line)?.clone();
        // The referee is left what the players were told instead.
        line.retold
            .retain(|(side, _)| self.is_referee && self.players_sides.contains(side));
        line.secret |= !line.retold.is_empty()
            && line
                .retold
                .iter()
                .filter(|(_, told)| told.is_none())
                .count()
                == self.players_sides.len();
        if let Some((_, text)) = line
            .veiled
            .take()
            .filter(|(ship, _)| !self.sees_numbers_of(*ship))
        {
            line.text = text;
        }
        line.rolls.retain(|roll| self.sees_numbers_of(roll.ship));
        for roll in &mut line.rolls {
            roll.ship = self.number_of(roll.ship);
            roll.target = self.target(&roll.purpose_id, roll.target);
            roll.concealed = self.filter_modifiers(&mut roll.modifiers);
        }
        Some(line)
    }
}
