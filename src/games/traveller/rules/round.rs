//! The order of a round (T-ROUND-5): arrivals, initiative, upkeep and the end of a round.

use std::cmp::Reverse;

use super::{Done, Fight, Hand};
use crate::engine::{
    Fate, Host, Outcome, PerShip, PerSide, Progress, Roller, Setup, ShipId, phases,
};
use crate::games::traveller::band::Band;
use crate::games::traveller::crew::{Duty, Skill};
use crate::games::traveller::event::Event;
use crate::games::traveller::location::{ByLocation, Location};
use crate::games::traveller::order::{Job, Order};
use crate::games::traveller::state::{AIR_GONE, Pair, Phase, Side, State, ThisRound};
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
    };
    setup
        .ships
        .indices()
        .for_each(|ship| state.add(setup, ship));
    state
}

impl State {
    /// Brings in the ships that are there at the Opening, or counts the round at its Upkeep. It is an action
    /// of its own, since a ruling made at one of the questions that follow applies to the state after it.
    #[inline]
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

    fn place_ships(&mut self, setup: &Setup<Traveller>) {
        for ship in setup.ships.indices() {
            if (View { setup, state: self }).is_due(ship) {
                self.progress.fates[ship] = Fate::Fighting;
            }
        }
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

/// Most of a simulation's time goes here. As a function of plain references it compiles to tighter code.
#[inline(never)]
fn attack_step<H: Host<Traveller>>(
    setup: &Setup<Traveller>,
    state: &mut State,
    host: &mut H,
) -> Done<H> {
    Fight { setup, state, host }.take_turns(Phase::Actions, Fight::carry_out_attack)
}

/// The same where every ship stands.
#[inline(never)]
fn attack_step_at_will<H: Host<Traveller>>(
    setup: &Setup<Traveller>,
    state: &mut State,
    host: &mut H,
) -> Done<H> {
    Fight { setup, state, host }.fire_at_will()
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
            Phase::Manoeuvre => self.take_turns_unless_all_stand(Phase::Ranges),
            Phase::Ranges => self.settle_ranges(),
            Phase::Attack => self.play_attacks(),
            Phase::Actions => self.take_turns_unless_all_stand(Phase::End),
            Phase::End => self.end_round(),
        }
    }

    #[inline(always)]
    fn play_attacks(&mut self) -> Done<H> {
        if self.state.is_high_guard {
            self.reborrow().attack_by_traits()
        } else if self.host.lets_all_stand()
            && self.view().follows_plans()
            && self.state.contact.is_none()
        {
            attack_step_at_will(self.setup, self.state, self.host)
        } else {
            attack_step(self.setup, self.state, self.host)
        }
    }

    /// The Attack Step, where High Guard is in play.
    #[inline(never)]
    fn attack_by_traits(&mut self) -> Done<H> {
        self.take_turns(Phase::Actions, Self::carry_out)
    }

    /// The same for the upkeep, with H-ION-2 and H-MSL-4.
    #[inline(never)]
    fn upkeep_by_traits(&mut self) -> Done<H> {
        self.setup
            .ships
            .indices()
            .for_each(|ship| self.lapse_drains(ship));
        self.fade_salvos();
        if self.state.progress.is_over() {
            return Ok(());
        }
        self.upkeep_of_all()?;
        self.upkeep_of_systems()?;
        self.sort_order();
        self.begin(Phase::Manoeuvre);
        Ok(())
    }

    /// For a craft that is launched after the others have had theirs.
    #[inline(never)]
    pub fn upkeep_alone(&mut self, ship: ShipId) -> Done<H> {
        self.upkeep_of(ship)
    }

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
    fn admit_arrivals(&mut self) -> Done<H> {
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
        if self.state.systems.is_some() {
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

    /// T-INIT-3, T-INIT-4, T-LEAD-1.
    #[inline(always)]
    fn sort_order(&mut self) {
        let State { order, ships, .. } = &mut *self.state;
        let rank = |&ship: &ShipId| {
            (
                Reverse((
                    ships[ship].initiative + ships[ship].boost.initiative,
                    ships[ship].opening_thrust,
                )),
                ship,
            )
        };
        if order.windows(2).any(|pair| rank(&pair[0]) > rank(&pair[1])) {
            order.sort_unstable_by_key(rank);
        }
    }

    #[inline(always)]
    fn upkeep(&mut self) -> Done<H> {
        if !self.state.phase_begun {
            self.state.begin_phase(self.setup);
            self.report(Event::Round(self.round()));
            if !H::PLAYS_ON {
                return Ok(());
            }
        }
        self.state.phase_begun = false;
        if self.state.order.len() < self.setup.ships.len() {
            self.reborrow().admit_arrivals()?;
        }
        if self.state.is_high_guard {
            return self.reborrow().upkeep_by_traits();
        }
        self.upkeep_of_all()?;
        self.sort_order();
        self.begin(Phase::Manoeuvre);
        Ok(())
    }

    #[inline(always)]
    fn upkeep_of_all(&mut self) -> Done<H> {
        for ship in self.setup.ships.indices() {
            self.ship(ship).now = ThisRound::default();
            if self.state.progress.is_fighting(ship) {
                self.upkeep_of(ship)?;
            } else {
                self.ship(ship).boost.initiative = 0;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn upkeep_of(&mut self, id: ShipId) -> Done<H> {
        let round = self.round();
        let ship = &mut self.state.ships[id];
        let was = (ship.boost.overloaded, ship.out_of_fuel);
        ship.boost = std::mem::take(&mut ship.boost_next);
        ship.out_of_fuel = ship.condition.fuel == 0;
        let mut changed = was != (ship.boost.overloaded, ship.out_of_fuel);
        if std::mem::take(&mut ship.changes_pending) {
            ship.off = ship.off_next;
            ship.take_up_new_duties();
            changed = true;
        }
        if ship.condition.fixed_until != ByLocation::default() {
            changed |= self.reborrow().lapse_repairs(id, round - 1);
        }
        self.run_timers(id)?;
        if self.house().free_power_routing
            && let Order::Route(off) = self.ask(id, Job::Routing)?
        {
            self.ship(id).off = off;
            self.ship(id).off_next = off;
            changed = true;
        }
        if changed {
            self.reborrow().recompute(id);
        }
        self.choose_software(id)
    }

    /// Leaks (T-CRIT-18) and life support (T-CRIT-19).
    #[inline(always)]
    fn run_timers(&mut self, ship: ShipId) -> Done<H> {
        let round = self.round();
        let status = &self.state.ships[ship].status;
        let fuel = status.condition.fuel;
        let effective = status.condition.effective;
        if status.air_until.is_some_and(|until| until <= round) && effective[Location::Crew] >= 2 {
            self.ship(ship).air_until = Some(AIR_GONE);
            self.report(Event::LifeSupport { ship, rounds: 0 });
        }
        if fuel > 0
            && (effective[Location::Fuel] >= 2
                || (effective[Location::Fuel] == 1 && round.is_multiple_of(10)))
        {
            let engineer = Hand::for_ship(ship, self.view().first_on_duty(ship, Duty::Engineer));
            let lost = self.roll(purpose::LEAK, engineer, 1)?.min(fuel);
            self.ship(ship).condition.fuel -= lost;
            self.report(Event::Leak {
                ship,
                lost,
                left: fuel - lost,
            });
        }
        Ok(())
    }

    #[inline(always)]
    fn end_round(&mut self) -> Done<H> {
        if !self.state.boardings.is_empty() {
            self.reborrow().resolve_boardings()?;
        }
        if self.state.systems.is_some() {
            self.reborrow().end_round_for_craft()?;
        }
        let mut any_jumped = false;
        for turn in 0..self.state.order.len() {
            let ship = self.state.order[turn];
            if self.state.progress.is_fighting(ship) && !self.state.progress.is_over() {
                if self.state.sides[self.setup.ships[ship].side]
                    .called_in
                    .is_none()
                {
                    self.reborrow().call_for_help(ship);
                }
                if self.state.ships[ship].now.jumping {
                    self.reborrow().leave_by_jump(ship)?;
                    any_jumped = true;
                }
            }
        }
        if any_jumped {
            self.reborrow().end_if_decided();
        }
        if self.state.contact.is_some() {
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
}
