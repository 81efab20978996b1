//! The course of a scene: who rolls when, and whose turn it is (S-V6-3, S-V6-14, S-V6-31).

use std::cmp::Reverse;

use super::{Done, Fight};
use crate::engine::{Fate, Hand, Host, Progress, Setup, ShipId, nerve};
use crate::games::scene::design::Seat;
use crate::games::scene::event::Event;
use crate::games::scene::order::{Job, Order, Post};
use crate::games::scene::state::{Phase, State, Turn};
use crate::games::scene::{Scene, View};

pub fn start(setup: &Setup<Scene>) -> State {
    State {
        progress: Progress::new(setup),
        phase: Phase::Arrival,
        is_unopposed: false,
        order: Vec::new(),
        turn: Turn::default(),
        ships: setup
            .ships
            .iter()
            .map(|ship| ship.design.start.clone())
            .collect(),
    }
}

/// S-V6-14: the players from the largest pool on, each followed by one of the others.
fn order_of_turns(setup: &Setup<Scene>, rolled: &[(Seat, u8)]) -> Vec<Seat> {
    let entrant = |seat: Seat| &setup.ships[seat.ship];
    let has_players = rolled.iter().any(|&(seat, _)| entrant(seat).players);
    let first_side = rolled.first().map(|&(seat, _)| entrant(seat).side);
    let (mut first, others): (Vec<(Seat, u8)>, Vec<_>) = rolled.iter().partition(|&&(seat, _)| {
        if has_players {
            entrant(seat).players
        } else {
            Some(entrant(seat).side) == first_side
        }
    });
    let starter = (0..first.len()).min_by_key(|&place| Reverse(first[place].1));
    first.rotate_left(starter.unwrap_or(0));
    let pairs =
        (0..first.len().max(others.len())).flat_map(|place| [first.get(place), others.get(place)]);
    pairs.flatten().map(|&(seat, _)| seat).collect()
}

impl<'a> View<'a> {
    /// Whose turn it is.
    pub fn actor(self) -> Option<Seat> {
        let is_open = self.state.phase == Phase::Turn && !self.progress().is_over();
        self.state
            .turn
            .actor
            .filter(|&actor| is_open && self.is_in_scene(actor))
    }

    /// This one included.
    pub fn rounds_left(self) -> u16 {
        self.setup.round_limit.saturating_sub(self.round().max(1)) + 1
    }

    pub fn open_posts(self, ship: ShipId) -> impl Iterator<Item = Post> + use<> {
        let actor = self.actor().filter(|actor| actor.ship == ship);
        let spend = actor
            .filter(|&actor| !self.hand(actor).is_empty())
            .map(|actor| Job::Spend(actor.person));
        let surrender = actor
            .filter(|_| !self.state.turn.fights_on)
            .map(|_| Job::Surrender);
        spend
            .into_iter()
            .chain(surrender)
            .map(move |job| Post { ship, job })
    }

    /// The ships that are to enter in this round or have missed their cue.
    pub fn due(self) -> impl Iterator<Item = ShipId> + 'a {
        let round = self.round().max(1);
        self.setup.ships.indices().filter(move |&ship| {
            self.progress().fates[ship] == Fate::Absent
                && self.setup.ships[ship]
                    .arrives
                    .is_none_or(|due| due <= round)
        })
    }
}

impl<H: Host<Scene>> Fight<'_, H> {
    pub fn advance(&mut self) -> Done<H> {
        loop {
            self.act()?;
            if !H::PLAYS_ON || self.state.progress.is_over() || self.state.phase == Phase::NewRound
            {
                return Ok(());
            }
        }
    }

    fn act(&mut self) -> Done<H> {
        let is_under_way = matches!(
            self.state.phase,
            Phase::NewRound | Phase::Turn | Phase::RoundEnd
        );
        if is_under_way && !self.state.is_unopposed && self.view().last_side().is_some() {
            return self.close();
        }
        match self.state.phase {
            Phase::Arrival => {
                for ship in self.view().due().collect::<Vec<_>>() {
                    self.place(ship);
                }
                self.state.phase = Phase::Opening;
            }
            Phase::Opening => self.open()?,
            Phase::NewRound => {
                self.state.progress.round += 1;
                self.state.is_unopposed =
                    self.state.is_unopposed && self.view().last_side().is_some();
                self.report(Event::Round(self.round()));
                self.state.phase = Phase::RoundStart;
            }
            Phase::RoundStart => {
                for ship in self.view().due().collect::<Vec<_>>() {
                    self.enter(ship)?;
                }
                self.state.turn = Turn::default();
                self.next_turn();
            }
            Phase::Turn => self.take_turn()?,
            Phase::RoundEnd if self.round() >= self.setup.round_limit => self.close()?,
            Phase::RoundEnd => self.state.phase = Phase::NewRound,
            Phase::Over => self.play_on()?,
        }
        Ok(())
    }

    /// Puts a ship in the scene, unless it is a wreck.
    fn place(&mut self, ship: ShipId) {
        if self.view().points_left(ship) == 0 {
            self.put_out(ship, Fate::Wrecked);
        } else {
            self.state.progress.fates[ship] = Fate::Fighting;
        }
    }

    /// Every ship's glitch check, and then every pool. Gives the people who rolled.
    fn roll_for_scene(&mut self, ships: &[ShipId]) -> Done<H, Vec<(Seat, u8)>> {
        for &ship in ships {
            let ours = self.ship(ship);
            if !ours.now.has_rolled {
                ours.now.damage_before = ours.condition.damage;
            }
            self.glitch_check(ship)?;
        }
        let mut rolled = Vec::new();
        for &ship in ships {
            if self.state.progress.is_fighting(ship) {
                rolled.extend(self.roll_pools(ship)?);
                self.ship(ship).now.has_rolled = true;
            }
        }
        Ok(rolled)
    }

    fn open(&mut self) -> Done<H> {
        let ships: Vec<ShipId> = self.state.progress.fighting().collect();
        let rolled = self.roll_for_scene(&ships)?;
        self.state.order = order_of_turns(self.setup, &rolled);
        self.state.phase = Phase::NewRound;
        Ok(())
    }

    /// S-V6-31. A ship that has been in the scene before has the dice that it left with.
    pub fn enter(&mut self, ship: ShipId) -> Done<H> {
        if matches!(
            self.state.progress.fates[ship],
            Fate::Surrendered | Fate::Captured
        ) {
            self.state.progress.nerves.overrule(ship);
        }
        self.place(ship);
        self.state.is_unopposed &= self.view().last_side().is_some();
        if !self.state.progress.is_fighting(ship)
            || matches!(self.state.phase, Phase::Arrival | Phase::Opening)
        {
            return Ok(());
        }
        self.report(Event::Arrived(ship));
        if !self.ship(ship).now.has_rolled {
            let rolled = self.roll_for_scene(&[ship])?;
            self.state
                .order
                .extend(rolled.into_iter().map(|(seat, _)| seat));
        }
        self.state.turn.place = 0;
        Ok(())
    }

    /// S-V6-32: the referee has set the ending aside.
    fn play_on(&mut self) -> Done<H> {
        self.state.is_unopposed = self.view().last_side().is_some();
        let view = self.view();
        if view
            .state
            .order
            .iter()
            .any(|&seat| !view.hand(seat).is_empty())
        {
            self.next_turn();
            return Ok(());
        }
        let ships: Vec<ShipId> = self
            .state
            .progress
            .fighting()
            .filter(|&ship| view.ship(ship).now.has_rolled)
            .collect();
        self.roll_for_scene(&ships)?;
        self.state.phase = Phase::NewRound;
        Ok(())
    }

    /// Gives the turn to the first in the order who is still to act, or ends the round.
    pub fn next_turn(&mut self) {
        let view = self.view();
        let Turn { place, number, .. } = view.state.turn;
        let mut rest = view.state.order.iter().copied().enumerate().skip(place);
        match rest
            .find(|&(_, seat)| view.is_in_scene(seat) && view.member(seat).acted_in < view.round())
        {
            Some((place, actor)) => {
                self.state.turn = Turn {
                    actor: Some(actor),
                    place,
                    number: number + 1,
                    ..Turn::default()
                };
                self.state.phase = Phase::Turn;
            }
            None => {
                self.state.turn.actor = None;
                self.state.phase = Phase::RoundEnd;
            }
        }
    }

    fn take_turn(&mut self) -> Done<H> {
        let Some(actor) = self.view().actor() else {
            self.next_turn();
            return Ok(());
        };
        let view = View {
            setup: self.setup,
            state: self.state,
        };
        match self.host.command(view, actor.ship)? {
            Some((_, Order::Nerve(call))) => nerve::carry_out(self, actor.ship, call)?,
            Some((
                Post {
                    job: Job::Surrender,
                    ..
                },
                Order::Pass,
            )) => self.state.turn.fights_on = true,
            Some((_, Order::Spend(spend))) => {
                self.spend(actor, spend)?;
                if self.view().hand(actor).is_empty() {
                    self.end_turn(actor);
                }
            }
            Some((_, Order::Pass | Order::PirateDice(_) | Order::Weapon(_))) | None => {
                self.end_turn(actor)
            }
        }
        Ok(())
    }

    /// S-V6-16, S-V6-19.
    fn end_turn(&mut self, actor: Seat) {
        let round = self.round();
        let hand = self.view().hand(actor);
        if round >= self.setup.round_limit && !hand.is_empty() {
            self.member(actor).hand = Hand::default();
            self.report(Event::Leftovers { by: actor, hand });
        }
        let member = self.member(actor);
        member.acted_in = round;
        member.hindered = member.hindered.saturating_sub(1);
        member.overheated = member.overheated.saturating_sub(1);
        self.next_turn();
    }

    /// Moves someone to a place in the order, from 0. A turn in which dice have been spent is finished first.
    pub fn reorder(&mut self, seat: Seat, place: usize) {
        let order = &mut self.state.order;
        order.retain(|&other| other != seat);
        order.insert(place.min(order.len()), seat);
        self.state.turn.place = 0;
        if self.state.phase == Phase::Turn && self.state.turn.spends == 0 {
            self.next_turn();
        }
    }
}
