//! The one place that decides what someone may see. Everything sent to a player passes through it.

use super::battle::{Session, players_sides};
use crate::engine::{
    Cue, Fate, Figure, Lead, LogLine, Modifier, PerShip, PersonId, Picture, Progress, Purpose,
    Rules, ShipId, SideId, Station, View,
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
    own_rolls: &'static [&'static Purpose],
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
            own_rolls: G::OWN_ROLLS,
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

    /// Hides the ships that a ruling put out of a battle which they had never entered, as far as the viewer knows.
    pub fn hide_unmet(&self, progress: &mut Progress) {
        for (ship, fate) in progress.fates.iter_mut_enumerated() {
            if !self.knows_of(ship) && !fate.is_unseen() {
                *fate = Fate::Hidden;
            }
        }
    }

    /// The picture of a state that holds only what the viewer knows, in their numbers and without what is concealed.
    pub fn picture(&self, mut picture: Picture) -> Picture {
        let numbers: PerShip<ShipId> = self
            .known
            .indices()
            .map(|ship| self.number_of(ship))
            .collect();
        let renumber = |ship: &mut ShipId| *ship = numbers[*ship];
        let renumber_pairs = |pairs: &mut Vec<(ShipId, ShipId)>| {
            for (one, other) in pairs {
                renumber(one);
                renumber(other);
            }
        };
        match &mut picture {
            Picture::Lanes { lanes, bands } => {
                for lane in lanes {
                    renumber(&mut lane.from);
                    renumber(&mut lane.to);
                }
                for underway in &mut bands.ships {
                    if !self.sees_numbers_of(underway.ship) {
                        underway.thrust = underway.thrust.signum();
                        underway.can_jump = false;
                        underway.is_jumping = false;
                    }
                    renumber(&mut underway.ship);
                    underway.against = underway
                        .against
                        .map(|side| SideId::new(self.number_of_side(side)));
                    underway.ranges.iter_mut().for_each(|(to, _)| renumber(to));
                }
                for salvo in &mut bands.salvos {
                    salvo.from.iter_mut().for_each(renumber);
                    renumber(&mut salvo.to);
                }
                renumber_pairs(&mut bands.locks);
                renumber_pairs(&mut bands.docked);
                renumber_pairs(&mut bands.boardings);
            }
            Picture::Turns {
                turns, standoff, ..
            } => {
                for turn in turns {
                    if !self.sees_numbers_of(turn.ship) {
                        turn.hand = None;
                    }
                    renumber(&mut turn.ship);
                }
                if self.conceal {
                    standoff.lead = Lead::Untold;
                } else if let Lead::With(ship) = &mut standoff.lead {
                    renumber(ship);
                }
                standoff.shielded.retain(|&ship| self.sees_numbers_of(ship));
                standoff.shielded.iter_mut().for_each(renumber);
                for said in [&mut standoff.remarks, &mut standoff.readied] {
                    said.retain(|(ship, _)| self.sees_numbers_of(*ship));
                    said.iter_mut().for_each(|(ship, _)| renumber(ship));
                }
                renumber_pairs(&mut standoff.docked);
            }
            Picture::Hexes(tokens) => {
                for token in tokens {
                    if !self.sees_numbers_of(token.ship) {
                        token.ranges.clear();
                        token.is_shielded = false;
                    }
                    renumber(&mut token.ship);
                }
            }
        }
        picture
    }

    fn cue(&self, mut cue: Cue) -> Option<Cue> {
        cue.damage = cue
            .damage
            .filter(|_| cue.to.is_some_and(|ship| self.sees_numbers_of(ship)));
        cue.naming(|ship| self.knows_of(ship).then(|| self.number_of(ship)))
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
        line.cue = line.cue.and_then(|cue| self.cue(cue));
        line.rolls.retain(|roll| self.sees_numbers_of(roll.ship));
        for roll in &mut line.rolls {
            roll.ship = self.number_of(roll.ship);
            roll.target = self.target(&roll.purpose_id, roll.target);
            roll.is_own = self.conceal
                && self.own_rolls.iter().any(|own| own.id == roll.purpose_id)
                && roll.modifiers.iter().all(|modifier| !modifier.enemy);
            roll.concealed = self.filter_modifiers(&mut roll.modifiers);
        }
        Some(line)
    }
}
