//! The battle's sequence (section 3), and how ships leave it (section 10).

use std::cmp::Reverse;

use super::{Done, Fight};
use crate::engine::{Fate, Host, Outcome, PerShip, Progress, Setup, ShipId, phases};
use crate::games::spacepirates::event::Event;
use crate::games::spacepirates::glitch::Effect;
use crate::games::spacepirates::hex::Hex;
use crate::games::spacepirates::state::{Phase, Ship, State, ThisRound};
use crate::games::spacepirates::{SpacePirates, View, purpose};
use crate::scenario::limits;

/// The locations down that cripple a ship (S-OUT-2).
const CRIPPLING: usize = 3;
/// S-ESC-5.
const ESCAPE_DISTANCE: i32 = 20;

/// The state before anyone has entered.
pub fn start(setup: &Setup<SpacePirates>) -> State {
    let mut state = State {
        progress: Progress::new(setup),
        phase: Phase::Arrival,
        turn: 0,
        order: Vec::new(),
        ships: PerShip::new(),
        parties: Vec::new(),
    };
    setup
        .ships
        .indices()
        .for_each(|ship| state.add(setup, ship));
    state
}

impl State {
    /// Makes room for the setup's newest ship, and places it (S-TURN-2).
    pub fn add(&mut self, setup: &Setup<SpacePirates>, ship: ShipId) {
        let entrant = &setup.ships[ship];
        let mut new = setup.ships[ship].design.start.clone();
        new.at = entrant
            .design
            .at
            .unwrap_or(Hex(entrant.side.index() as i32 * setup.options.distance, 0));
        let is_claimed = |hex| {
            entrant.design.at.is_none()
                && setup.ships.iter().any(|other| other.design.at == Some(hex))
        };
        // One that comes later finds its hex then (S-HP-1).
        let is_there = |ship: ShipId| {
            !setup.ships[ship].hidden && setup.ships[ship].arrives.is_none_or(|round| round == 1)
        };
        let is_taken = |hex| {
            self.ships
                .iter_enumerated()
                .any(|(other, theirs)| is_there(other) && theirs.at == hex)
        };
        while is_there(ship) && (is_taken(new.at) || is_claimed(new.at)) {
            new.at = new.at.towards(6, 1);
        }
        new.recompute(&entrant.design, &setup.options.house);
        self.ships.push(new);
    }

    #[inline(always)]
    pub fn count_round(&mut self) {
        self.progress.round += 1;
        // Only a ship that has entered has anything to forget.
        for &ship in &self.order {
            self.ships[ship].now = ThisRound::default();
        }
        self.phase = Phase::RoundStart;
    }

    /// Whether every ship has entered, none has a glitch, and they are in the order of their ranks.
    #[inline(always)]
    fn starts_round_as_it_is(&self) -> bool {
        let is_plain = |(place, &ship): (usize, &ShipId)| {
            self.ships[ship].effects.is_empty() && usize::from(self.ships[ship].rank) == place
        };
        self.order.len() == self.ships.len() && self.order.iter().enumerate().all(is_plain)
    }

    #[inline]
    fn is_before_first_round(&self) -> bool {
        matches!(self.phase, Phase::Arrival | Phase::Opening)
    }
}

impl View<'_> {
    #[inline]
    fn is_due(self, ship: ShipId) -> bool {
        self.progress().fates[ship] == Fate::Absent
            && self.setup.ships[ship]
                .arrives
                .is_none_or(|round| round <= self.round().max(1))
    }

    /// S-TURN-4, as one number: being in the fight, then the successes, then Agility.
    #[inline(always)]
    fn precedence(self, ship: ShipId) -> i64 {
        (i64::from(self.progress().is_fighting(ship)) << 48)
            + (i64::from(self.ship(ship).initiative) << 32)
            + i64::from(self.agility(ship))
    }

    /// S-OUT-4, S-HP-10.
    #[inline(always)]
    pub fn outcome_now(self) -> Option<Outcome> {
        // Most often the first and the last listed are still at each other.
        if let ([Fate::Fighting, .., Fate::Fighting], [first, .., last]) =
            (&self.progress().fates.raw[..], &self.setup.ships.raw[..])
            && first.side != last.side
        {
            return None;
        }
        let ships = self.setup.ships.iter().zip(&self.progress().fates);
        Outcome::among(
            ships.filter_map(|(ship, &fate)| (fate == Fate::Fighting).then_some(ship.side)),
        )
        .filter(|_| self.state.parties.is_empty())
    }
}

impl<H: Host<SpacePirates>> Fight<'_, H> {
    /// One action; or, for a host that plays on, the rest of the round.
    #[inline(always)]
    pub fn advance(&mut self) -> Done<H> {
        if self.state.is_before_first_round() {
            return self.reborrow().open_battle();
        }
        phases! {
            self:
            Phase::NewRound => self.new_round(),
            Phase::RoundStart => self.start_round(),
            Phase::Turn => self.take_turns(Phase::Turn),
            Phase::DeckFights => self.start_end_phase(),
            Phase::Engineers => self.take_turns(Phase::Engineers),
            Phase::RoundEnd => self.end_round(),
        }
    }

    /// S-TURN-2: every glitch check, then every initiative roll.
    #[inline(never)]
    fn open_battle(&mut self) -> Done<H> {
        for ship in self.setup.ships.indices() {
            if self.view().is_due(ship) {
                self.take_place(ship);
                self.state.order.push(ship);
            }
        }
        if std::mem::replace(&mut self.state.phase, Phase::Opening) == Phase::Arrival
            && !H::PLAYS_ON
        {
            return Ok(());
        }
        for place in 0..self.state.order.len() {
            let ship = self.state.order[place];
            if self.state.progress.is_fighting(ship) {
                self.check_on_entry(ship)?;
            }
        }
        self.roll_initiative()?;
        self.state.phase = Phase::NewRound;
        self.end_if_decided();
        Ok(())
    }

    #[inline(always)]
    fn check_on_entry(&mut self, ship: ShipId) -> Done<H> {
        if self.wreck_test(ship) {
            Ok(())
        } else {
            self.glitch_check(ship)
        }
    }

    #[inline(always)]
    fn take_place(&mut self, ship: ShipId) {
        while !self.view().is_free_for(ship, self.state.ships[ship].at) {
            self.ship(ship).at = self.state.ships[ship].at.towards(6, 1);
        }
        self.state.progress.fates[ship] = Fate::Fighting;
    }

    /// Brings in a ship after the battle has begun (S-HP-1).
    pub fn enter(&mut self, ship: ShipId) -> Done<H> {
        if matches!(
            self.state.progress.fates[ship],
            Fate::Surrendered | Fate::Captured
        ) {
            self.take_back(ship);
        }
        self.take_place(ship);
        self.report(Event::Arrived(ship));
        if self.state.order.contains(&ship) {
            return Ok(());
        }
        // Before the first round it rolls with the others.
        if !self.state.is_before_first_round() {
            self.check_on_entry(ship)?;
            self.roll_own_initiative(ship)?;
            let precedence =
                |ship: ShipId| (self.state.ships[ship].initiative, self.view().agility(ship));
            let ahead = self.state.order.iter().filter(|&&other| {
                self.state.progress.is_fighting(other) && precedence(other) >= precedence(ship)
            });
            let rank = ahead
                .map(|&other| self.state.ships[other].rank + 1)
                .max()
                .unwrap_or(0);
            self.state
                .ships
                .iter_mut()
                .filter(|other| other.rank >= rank)
                .for_each(|other| other.rank += 1);
            self.ship(ship).rank = rank;
        }
        self.state.order.push(ship);
        Ok(())
    }

    #[inline(always)]
    fn roll_own_initiative(&mut self, ship: ShipId) -> Done<H> {
        if self.state.progress.is_fighting(ship) {
            let pool = self.view().pilot_pool(purpose::INITIATIVE, ship, 0);
            let successes = self.attempt(pool, None)?;
            self.ship(ship).initiative = successes;
            self.report(Event::Initiative { ship, successes });
        }
        Ok(())
    }

    /// S-TURN-3, S-TURN-4.
    fn roll_initiative(&mut self) -> Done<H> {
        let mut order = std::mem::take(&mut self.state.order);
        if !order.is_sorted() {
            order.sort_unstable();
        }
        for &ship in &order {
            self.roll_own_initiative(ship)?;
        }
        order.sort_unstable_by_key(
            #[inline(always)]
            |&ship| (Reverse(self.view().precedence(ship)), ship),
        );
        let mut first = 0;
        while let [leader, rest @ ..] = &order[first..]
            && !rest.is_empty()
        {
            let precedence = self.view().precedence(*leader);
            let level = rest
                .iter()
                .take_while(|&&ship| self.view().precedence(ship) == precedence);
            let tied = 1 + level.count();
            if tied > 1 && self.state.progress.is_fighting(*leader) {
                self.reborrow().break_tie(&mut order[first..first + tied])?;
                self.report(Event::TieBroken(order[first]));
            }
            first += tied;
        }
        for (rank, &ship) in order.iter().enumerate() {
            self.ship(ship).rank = rank as u16;
        }
        self.state.order = order;
        Ok(())
    }

    /// Each rolls a d10, and those still level roll again.
    fn break_tie(&mut self, tied: &mut [ShipId]) -> Done<H> {
        let mut faces = [0_u8; limits::SHIPS];
        for &ship in &*tied {
            faces[ship.index()] = self.pilots_die(purpose::TIE, ship, 10)? as u8;
        }
        tied.sort_unstable_by_key(|&ship| (Reverse(faces[ship.index()]), ship));
        for level in tied
            .chunk_by_mut(|&one, &other| faces[one.index()] == faces[other.index()])
            .filter(|level| level.len() > 1)
        {
            self.break_tie(level)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn new_round(&mut self) -> Done<H> {
        self.state.count_round();
        self.report(Event::Round(self.state.progress.round));
        Ok(())
    }

    /// S-TURN-5.
    #[inline(always)]
    fn start_round(&mut self) -> Done<H> {
        if self.house().initiative_each_round || !self.state.starts_round_as_it_is() {
            self.reborrow().prepare_round()?;
        }
        self.state.phase = Phase::Turn;
        self.pass_turn_to(0);
        Ok(())
    }

    #[inline(never)]
    fn prepare_round(&mut self) -> Done<H> {
        if self.house().initiative_each_round && self.state.progress.round > 1 {
            self.roll_initiative()?;
        }
        for ship in self.setup.ships.indices() {
            if self.view().is_due(ship) {
                self.enter(ship)?;
            }
            if self.state.ships[ship].effects.has(Effect::Flicker)
                && self.state.progress.is_fighting(ship)
            {
                // S-FX-15.
                let out = self.ships_die(purpose::FLICKER, ship, 4)? == 1;
                self.ship(ship).now.flickering = out;
                self.report(Event::Flicker { ship, out });
            }
        }
        let State { order, ships, .. } = &mut *self.state;
        let rank = |&ship: &ShipId| (ships[ship].effects.has(Effect::Lag), ships[ship].rank);
        if !order.is_sorted_by_key(rank) {
            order.sort_unstable_by_key(rank);
        }
        Ok(())
    }

    /// S-TURN-7 (1), S-OUT-4: deck fights are resolved even when the battle is otherwise over.
    #[inline(always)]
    fn start_end_phase(&mut self) -> Done<H> {
        self.report(Event::EndPhase);
        if self.state.ships.iter().any(|ship| ship.boarders > 0) {
            self.reborrow().fight_for_decks()?;
        }
        self.end_if_decided();

        self.state.phase = Phase::Engineers;
        // On `stand` no engineer acts.
        let is_passed_over = self.host.is_gunnery_only() && !self.state.progress.is_over();
        self.pass_turn_to(if is_passed_over {
            self.state.order.len()
        } else {
            0
        });
        Ok(())
    }

    #[cold]
    fn fight_for_decks(&mut self) -> Done<H> {
        for place in 0..self.state.order.len() {
            let ship = self.state.order[place];
            if self.state.ships[ship].boarders > 0 {
                self.fight_for_deck(ship)?;
            }
        }
        Ok(())
    }

    /// S-TURN-7 (3) to (5).
    #[inline(always)]
    fn end_round(&mut self) -> Done<H> {
        let may_leave = |ship: &Ship| ship.now.in_flight || ship.locations_down() >= CRIPPLING;
        if self.state.ships.iter().any(may_leave) {
            self.reborrow().cripple_and_escape();
        }
        if self.state.progress.round >= self.setup.round_limit
            && !self.state.progress.is_over()
            && self.state.parties.is_empty()
        {
            // S-OUT-5.
            self.end(Outcome::Draw, true);
        }
        self.state.phase = Phase::NewRound;
        Ok(())
    }

    /// S-OUT-2, then S-ESC-5. Both wait for a fight on the deck plan (S-HP-10).
    #[cold]
    fn cripple_and_escape(&mut self) {
        let mut any_left = false;
        for place in 0..self.state.order.len() {
            let ship = self.state.order[place];
            if self.state.ships[ship].locations_down() >= CRIPPLING
                && self.state.ships[ship].boarders == 0
                && self.state.progress.is_fighting(ship)
            {
                self.put_out(ship, Fate::Crippled);
                any_left = true;
            }
        }
        if self.view().outcome_now().is_none() {
            let view = self.view();
            let is_clear = |&ship: &ShipId| {
                view.progress().is_fighting(ship)
                    && view.ship(ship).now.in_flight
                    && !view.is_in_a_deck_fight(ship)
                    && view
                        .enemies(ship)
                        .all(|enemy| view.distance(ship, enemy) >= ESCAPE_DISTANCE)
            };
            for ship in view
                .state
                .order
                .iter()
                .copied()
                .filter(is_clear)
                .collect::<Vec<_>>()
            {
                self.put_out(ship, Fate::Escaped);
                any_left = true;
            }
        }
        if any_left {
            self.end_if_decided();
        }
    }

    pub fn put_out(&mut self, ship: ShipId, fate: Fate) {
        self.state.progress.fates[ship] = fate;
        self.report(Event::Out { ship, fate });
        let ours = &self.state.ships[ship];
        if ours.boarders > 0 || ours.has_prisoners || !self.state.parties.is_empty() {
            self.settle_people(ship, fate);
        }
    }

    /// S-OUT-4: when a turn leaves at most one side, only the deck fights are left to play.
    #[inline]
    pub fn skip_to_end_if_decided(&mut self) {
        if !self.state.is_before_first_round() && self.view().outcome_now().is_some() {
            self.state.phase = Phase::DeckFights;
        }
    }

    #[inline(always)]
    pub fn end_if_decided(&mut self) {
        if let Some(outcome) = self.view().outcome_now() {
            self.end(outcome, false);
        }
    }

    fn end(&mut self, outcome: Outcome, at_limit: bool) {
        self.state.progress.outcome = Some(outcome);
        self.report(Event::Ended { outcome, at_limit });
    }
}
