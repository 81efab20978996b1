//! The order of a round (T-ROUND-5): arrivals, initiative and the end of a round.

use std::cmp::Reverse;

use super::{Done, Fight};
use crate::engine::{
    Fate, Host, IdSet, Outcome, PerShip, PerSide, Progress, Roller, Setup, ShipId, phases,
};
use crate::games::traveller::band::Band;
use crate::games::traveller::crew::Skill;
use crate::games::traveller::event::Event;
use crate::games::traveller::order::Job;
use crate::games::traveller::state::{LineUp, Pair, Phase, Side, State};
use crate::games::traveller::{Traveller, View, purpose};
use crate::text::id;

/// The state before anyone has entered.
pub fn start(setup: &Setup<Traveller>) -> State {
    let mut state = State {
        progress: Progress::new(setup),
        phase: Phase::Opening,
        phase_begun: false,
        turn: 0,
        order: Vec::new(),
        ships: PerShip::new(),
        pairs: Vec::new(),
        any_close: false,
        salvos: Vec::new(),
        salvos_launched: 0,
        boardings: Vec::new(),
        sides: PerSide::new(),
        contact: None,
        surprise_until: 1,
        is_high_guard: false,
        systems: None,
        carriers: IdSet::default(),
        craft: IdSet::default(),
    };
    setup
        .ships
        .indices()
        .for_each(|ship| state.add(setup, ship));
    state.survey(setup);
    state
}

impl State {
    /// Brings in the ships that are there at the Opening, or counts the round at its Upkeep. It is an action
    /// of its own, since a ruling made at one of the questions that follow applies to the state after it.
    #[inline(always)]
    pub fn begin_phase(&mut self, setup: &Setup<Traveller>) {
        match self.phase {
            Phase::Opening => self.place_ships(setup),
            Phase::Upkeep => self.progress.round = self.progress.round.saturating_add(1),
            Phase::Manoeuvre | Phase::Ranges | Phase::Attack | Phase::Actions | Phase::End => {
                return;
            }
        }
        self.phase_begun = true;
    }

    #[inline(never)]
    fn place_ships(&mut self, setup: &Setup<Traveller>) {
        for ship in setup.ships.indices() {
            if (View { setup, state: self }).is_due(ship) {
                self.progress.fates[ship] = Fate::Fighting;
            }
        }
    }

    /// Works out what follows from the setup alone.
    pub fn survey(&mut self, setup: &Setup<Traveller>) {
        for (id, side) in self.sides.iter_mut_enumerated() {
            let ships = || setup.ships.indices();
            let is_own = |&ship: &ShipId| setup.ships[ship].side == id;
            let hostile = || ships().filter(|ship| !is_own(ship));
            side.line_up = LineUp {
                own: ships().filter(is_own).collect(),
                hostile: hostile().collect(),
                has_stealth: ships()
                    .filter(is_own)
                    .any(|ship| setup.ships[ship].design.is_stealthed()),
                lone_enemy: hostile().next().filter(|_| hostile().count() == 1),
            };
        }
        (self.carriers, self.craft) = setup.carriers_and_craft();
    }

    /// Brings High Guard into play if a ship, or a house rule, needs it.
    pub fn note_high_guard(&mut self, setup: &Setup<Traveller>, ship: ShipId) {
        let house = &setup.options.house;
        self.is_high_guard |= setup.ships[ship].design.is_high_guard
            || house.sand_stops_energy
            || house.radiation_all_ships;
    }

    /// Makes room for the setup's newest ship. Where two ships each have an opening range, the farther holds.
    pub fn add(&mut self, setup: &Setup<Traveller>, ship: ShipId) {
        let design = &setup.ships[ship].design;
        self.ships.push(design.start.clone());
        self.ships[ship].recompute(design, &setup.options.house);
        self.sides.resize(setup.sides.len(), Side::default());
        self.fit_contact(setup, ship);
        self.note_high_guard(setup, ship);
        if design.is_high_guard {
            self.stow_as_given(setup, ship);
        }
        for other in (0..=ship.index()).map(ShipId::new) {
            let band = design
                .range
                .max(setup.ships[other].design.range)
                .unwrap_or(setup.options.range);
            self.pairs.push(Pair {
                band,
                progress: 0,
                contact: true,
            });
            self.any_close |= band <= Band::Close;
        }
    }
}

impl View<'_> {
    /// Whether a ship that has not entered does so in this round (T-EW-4).
    #[inline(always)]
    fn is_due(self, ship: ShipId) -> bool {
        let arrives = self.setup.ships[ship].arrives;
        let answers = self.design(ship).answers_call;
        let called_for = self.state.sides[self.side(ship)]
            .called_in
            .zip(answers)
            .map(|(call, delay)| call + delay);
        self.progress().fates[ship] == Fate::Absent
            && ((arrives, answers) == (None, None)
                || [arrives, called_for]
                    .into_iter()
                    .flatten()
                    .any(|due| due <= self.round().max(1)))
            && self.carrier_of(ship).is_none()
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// One action; or, for a host that plays on, the rest of the round.
    #[inline(always)]
    pub fn advance(&mut self) -> Done<H> {
        if self.state.phase == Phase::Opening {
            return self.reborrow().open_battle();
        }

        phases! {
            self:
            Phase::Upkeep => self.upkeep(),
            Phase::Manoeuvre => self.play_step(Phase::Manoeuvre, Phase::Ranges),
            Phase::Ranges => self.settle_ranges(),
            Phase::Attack => self.play_step(Phase::Attack, Phase::Actions),
            Phase::Actions => self.play_step(Phase::Actions, Phase::End),
            Phase::End => self.end_round(),
        }
    }

    #[inline(always)]
    pub fn begin(&mut self, phase: Phase) {
        self.state.phase = phase;
        self.state.turn = 0;
        if !matches!(phase, Phase::Upkeep | Phase::Ranges) && !self.state.progress.is_over() {
            self.report(Event::Step(phase));
        }
    }

    #[inline(never)]
    fn open_battle(&mut self) -> Done<H> {
        let has_begun = self.state.phase_begun;
        self.state.begin_phase(self.setup);
        if !has_begun && !H::PLAYS_ON {
            return Ok(());
        }
        self.state.phase_begun = false;
        let ships = self.setup.ships.indices();
        // A commander's check comes first, because it counts for the whole side (T-INIT-2).
        for ship in ships.clone() {
            let side = self.setup.ships[ship].side;
            if self.design(ship).commander
                && self.state.progress.is_fighting(ship)
                && self.state.sides[side].tactics.is_none()
            {
                self.state.sides[side].tactics = self.check_tactics(ship)?;
            }
        }
        for ship in ships {
            if self.state.progress.is_fighting(ship) {
                self.enter(ship)?;
            }
        }
        self.reveal_the_near();
        self.sort_order();
        self.begin(Phase::Upkeep);
        self.end_if_decided();
        Ok(())
    }

    #[inline(never)]
    pub(super) fn admit_arrivals(&mut self) -> Done<H> {
        for ship in self.setup.ships.indices() {
            if self.view().is_due(ship) {
                self.enter(ship)?;
            }
        }
        Ok(())
    }

    /// Brings a ship into the fight. One that enters in mid-Step goes last until the next round.
    pub fn enter(&mut self, ship: ShipId) -> Done<H> {
        let was = std::mem::replace(&mut self.state.progress.fates[ship], Fate::Fighting);
        if self.state.tracks_craft() {
            self.reborrow().settle_craft_of(ship);
        }
        if self.round() > 0 {
            self.report(Event::Arrived(ship));
        }
        if was != Fate::Fighting {
            self.rejoin(ship, was)?;
        }
        if !self.state.order.contains(&ship) {
            self.roll_initiative(ship)?;
            self.state.order.push(ship);
        }
        if self.state.ships[ship].condition.hull == 0 {
            self.put_out(ship, Fate::Wrecked);
        }
        if self.round() > 0 {
            self.reveal_the_near();
        }
        Ok(())
    }

    #[inline(always)]
    fn check_tactics(&mut self, ship: ShipId) -> Done<H, Option<i32>> {
        let Some(captain) = self.state.ships[ship].captain else {
            return Ok(None);
        };
        if !self.reacts(ship, Job::Tactics)? {
            return Ok(None);
        }
        let effect = self.attempt(self.view().tactics_check(ship, captain))?;
        self.report(Event::Tactics { ship, effect });
        Ok(Some(effect))
    }

    /// T-INIT-1, T-INIT-2, T-INIT-4.
    pub fn roll_initiative(&mut self, ship: ShipId) -> Done<H> {
        let side = self.setup.ships[ship].side;
        let commands = self.design(ship).commander;
        let mut tactics = self.state.sides[side].tactics;
        // A commander who was there at the opening has had the chance already.
        if tactics.is_none() && !(commands && self.round() == 0) {
            tactics = self.check_tactics(ship)?;
            self.state.sides[side].tactics = tactics.filter(|_| commands);
        }
        let design = self.design(ship);
        let pilot = self.state.ships[ship].pilot;
        let thrust = self.state.ships[ship].power.thrust;
        let skill = Skill::to_pilot(design.tons);
        let level = pilot.map_or_else(
            || self.view().unmanned_initiative_level(ship),
            |pilot| design.crew[pilot].level(skill),
        );
        let roller = Roller {
            ship,
            person: pilot,
        };
        let check = self
            .view()
            .check_of(purpose::INITIATIVE, roller, skill)
            .thrown_by(pilot.or_else(|| self.view().in_command(ship)))
            .opposed();
        let check = check
            .plus(level, id!("traveller-rule-dm-pilot"), "T-INIT-1")
            .plus(thrust, id!("traveller-rule-dm-thrust"), "T-INIT-1");
        let total = self.attempt(check.plus(
            tactics.unwrap_or(0),
            id!("traveller-rule-dm-tactics"),
            "T-INIT-2",
        ))?;
        self.ship(ship).initiative = total;
        self.ship(ship).opening_thrust = thrust;
        self.report(Event::Initiative {
            ship,
            total,
            surprised: self.view().is_surprised(ship),
        });
        Ok(())
    }

    /// T-INIT-3, T-INIT-4, T-LEAD-1. The order seldom changes, and `is_sorted` would not be inlined.
    #[inline(always)]
    pub(super) fn sort_order(&mut self) {
        let State { order, ships, .. } = &mut *self.state;
        let rank = |&ship: &ShipId| {
            let ours = &ships[ship];
            let initiative = i64::from(ours.initiative + ours.boost.initiative);
            (
                Reverse((initiative << 32) + i64::from(ours.opening_thrust)),
                ship,
            )
        };
        for place in 1..order.len() {
            if rank(&order[place]) < rank(&order[place - 1]) {
                return order.sort_unstable_by_key(rank);
            }
        }
    }

    #[inline(always)]
    fn end_round(&mut self) -> Done<H> {
        if !self.state.boardings.is_empty() {
            self.reborrow().resolve_boardings()?;
        }
        if self.state.tracks_craft() {
            self.reborrow().end_round_for_craft()?;
        }
        if self.state.sides.iter().any(|side| side.called_in.is_none())
            || self.state.ships.iter().any(|ship| ship.now.jumping)
        {
            self.reborrow().call_and_jump()?;
        }
        if self.state.tracks_contact() {
            self.reborrow().search()?;
        }
        if self.round() >= self.setup.round_limit
            && !self.state.progress.is_over()
            && !self.state.has_deck_fight()
        {
            self.reborrow().end(Outcome::Draw, true);
        }
        self.begin(Phase::Upkeep);
        Ok(())
    }

    /// Calls for help get out, and ships that have engaged their drives leave (T-EW-4, T-JUMP-8).
    #[inline(never)]
    fn call_and_jump(&mut self) -> Done<H> {
        let mut any_jumped = false;
        for turn in 0..self.state.order.len() {
            let ship = self.state.order[turn];
            if self.state.progress.is_fighting(ship) && !self.state.progress.is_over() {
                if self.state.sides[self.setup.ships[ship].side]
                    .called_in
                    .is_none()
                {
                    self.call_for_help(ship);
                }
                if self.state.ships[ship].now.jumping {
                    self.leave_by_jump(ship)?;
                    any_jumped = true;
                }
            }
        }
        if any_jumped {
            self.end_if_decided();
        }
        Ok(())
    }
}
