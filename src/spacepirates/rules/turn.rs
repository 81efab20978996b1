//! One ship's turn: which posts are open, whether an order is legal, and which rule carries it out.

use super::{Done, Fight};
use crate::engine::{Fate, Host, ShipId, Verdict, possible_if};
use crate::spacepirates::event::Event;
use crate::spacepirates::order::{Course, Job, Order, Post};
use crate::spacepirates::state::Phase;
use crate::spacepirates::{Seen, SpacePirates};

impl Seen<'_> {
    /// S-TURN-6, S-FIRE-1, S-FUNC-3.
    #[inline(always)]
    pub fn is_open(self, Post { ship, job }: Post) -> bool {
        let (ours, phase) = (self.ship(ship), self.state.phase);
        match job {
            Job::Pilot => phase == Phase::Turn && !ours.now.flown && self.is_aboard(ship, self.design(ship).pilot),
            Job::Gunner(person) => phase == Phase::Turn && self.is_ready(ship, person),
            Job::Engineer(person) => phase == Phase::Engineers && self.is_ready(ship, person),
            Job::Colours => phase == Phase::Turn && !ours.now.fights_on,
            Job::Functionality { .. } | Job::PirateDice { .. } => true,
        }
    }

    #[inline(always)]
    pub fn is_ready(self, ship: ShipId, person: usize) -> bool {
        self.is_aboard(ship, person) && self.ship(ship).crew[person].acted_in != self.round().max(1)
    }

    /// S-CREW-2.
    pub fn open_posts(self, ship: ShipId) -> Vec<Post> {
        let mut to_go = self.state.order.iter().skip(self.state.turn).take(if self.state.phase == Phase::Turn {
            1
        } else {
            usize::MAX
        });
        if !to_go.any(|&other| other == ship) || !self.progress().is_fighting(ship) || self.progress().is_over() {
            return Vec::new();
        }
        let design = self.design(ship);
        let crew = design
            .gunners
            .iter()
            .map(|&gunner| Job::Gunner(gunner))
            .chain(design.engineers.iter().map(|&engineer| Job::Engineer(engineer)));
        [Job::Pilot]
            .into_iter()
            .chain(crew)
            .chain([Job::Colours])
            .map(|job| Post { ship, job })
            .filter(|&post| self.is_open(post))
            .collect()
    }

    pub fn verdict(self, post: Post, order: Order) -> Verdict {
        let ship = post.ship;
        possible_if(self.is_open(post), "that post has had its turn")?;
        match (post.job, order) {
            (_, Order::Pass) | (Job::Colours, Order::Surrender) => Ok(()),
            (Job::Pilot, Order::Fly { course, prepare, .. }) => self.may_fly(ship, course, prepare),
            (Job::Pilot, Order::Jump { .. }) => self.may_jump(ship),
            (Job::Gunner(gunner), Order::Shoot(target)) => self.may_shoot(ship, gunner, target),
            (Job::Gunner(_), Order::Board(target)) => self.may_board(ship, target),
            (Job::Engineer(_), Order::Restart(location)) => {
                possible_if(self.ship(ship).is_down(location), "that location is working")
            }
            (Job::Engineer(engineer), Order::Kick(slot)) => self.may_kick(ship, engineer, slot),
            (Job::Functionality { .. }, Order::Roll(engineer)) => {
                possible_if(self.ready_engineers(ship).any(|ready| ready == engineer), "that engineer is not ready")
            }
            (Job::PirateDice { person, .. }, Order::Spend(dice)) => {
                possible_if(dice <= self.ship(ship).crew[person].pirate_dice, "they have not that many pirate dice")
            }
            _ => possible_if(false, "that order belongs to another post"),
        }
    }

    #[inline(always)]
    pub fn may_engage(self, ship: ShipId, other: ShipId) -> Verdict {
        possible_if(
            self.progress().is_fighting(other) && self.setup.are_enemies(ship, other),
            "that is no enemy in the fight",
        )
    }
}

impl<H: Host<SpacePirates>> Fight<'_, H> {
    #[inline(always)]
    pub fn ask(&mut self, ship: ShipId, job: Job) -> Done<H, Order> {
        self.host.react(Seen { setup: self.setup, state: self.state }, ship, Post { ship, job })
    }

    /// Moves on to the first ship in the fight from a place in the order, or else to the next phase.
    #[inline(always)]
    pub fn pass_turn_to(&mut self, place: usize) {
        let state = &mut *self.state;
        state.turn = place;
        while state.order.get(state.turn).is_some_and(|&ship| !state.progress.is_fighting(ship)) {
            state.turn += 1;
        }
        match (state.order.get(state.turn), state.phase) {
            (Some(&ship), Phase::Turn) => self.report(Event::Turn(ship)),
            (None, Phase::Turn) => state.phase = Phase::DeckFights,
            (None, _) => state.phase = Phase::RoundEnd,
            _ => {}
        }
    }

    /// One order, or the end of one ship's turn (S-TURN-1, S-TURN-6).
    #[inline(always)]
    pub fn take_turns(&mut self, phase: Phase) -> Done<H> {
        loop {
            let ship = self.state.order[self.state.turn];
            let seen = Seen { setup: self.setup, state: self.state };
            match if seen.progress().is_fighting(ship) { self.host.command(seen, ship)? } else { None } {
                Some((Post { job: Job::Gunner(gunner), .. }, Order::Shoot(target))) => {
                    self.shoot(ship, gunner, target)?
                }
                Some((post, order)) => self.aside().obey(post, order)?,
                None => self.pass_turn_to(self.state.turn + 1),
            }
            if !H::PLAYS_ON || self.state.phase != phase {
                return Ok(());
            }
        }
    }

    /// Every order but a shot.
    #[inline(never)]
    fn obey(&mut self, Post { ship, job }: Post, order: Order) -> Done<H> {
        let person = match job {
            Job::Gunner(person) | Job::Engineer(person) => person,
            _ => self.design(ship).pilot,
        };
        match job {
            Job::Pilot => self.ship(ship).now.flown = true,
            Job::Colours => self.ship(ship).now.fights_on = true,
            _ => self.ship(ship).crew[person].acted_in = self.state.progress.round,
        }
        match order {
            Order::Fly { course, prepare, flight } => self.fly(ship, course, prepare, flight),
            Order::Jump { flight } => self.fly(ship, Course::Stay, false, flight).and_then(|()| self.jump(ship)),
            Order::Board(target) => self.board(ship, person, target),
            Order::Restart(location) => self.restart(ship, person, location),
            Order::Kick(slot) => self.kick(ship, person, slot),
            Order::Surrender => {
                // S-OUT-3.
                self.put_out(ship, Fate::Surrendered);
                self.skip_to_end_if_decided();
                Ok(())
            }
            Order::Pass | Order::Shoot(_) | Order::Roll(_) | Order::Spend(_) => Ok(()),
        }
    }
}
