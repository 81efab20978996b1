//! One ship's turn: which posts are open, whether an order is legal, and which rule carries it out.

use super::{Done, Fight, PlannedShot};
use crate::engine::{Host, OrderTaker, PersonId, ShipId, Verdict, nerve, possible_if};
use crate::games::spacepirates::event::Event;
use crate::games::spacepirates::order::{Course, Job, Order, Post};
use crate::games::spacepirates::state::{Phase, State};
use crate::games::spacepirates::tactics::give_orders;
use crate::games::spacepirates::{SpacePirates, View};
use crate::text::id;

impl View<'_> {
    /// S-TURN-6, S-FIRE-1, S-FUNC-3.
    #[inline(always)]
    pub fn is_open(self, Post { ship, job }: Post) -> bool {
        let ours = self.ship(ship);
        let phase = self.state.phase;
        match job {
            Job::Pilot => {
                phase == Phase::Turn
                    && !ours.now.flown
                    && self.is_aboard(ship, self.design(ship).pilot)
            }
            Job::Gunner(person) => phase == Phase::Turn && self.is_ready(ship, person),
            Job::Engineer(person) => phase == Phase::Engineers && self.is_ready(ship, person),
            Job::Surrender => phase == Phase::Turn && !ours.now.fights_on,
            Job::Hail(_) | Job::Functionality { .. } | Job::PirateDice { .. } => true,
        }
    }

    #[inline(always)]
    pub fn is_ready(self, ship: ShipId, person: PersonId) -> bool {
        self.is_aboard(ship, person) && self.ship(ship).crew[person].acted_in != self.round().max(1)
    }

    /// S-CREW-2.
    pub fn open_posts(self, ship: ShipId) -> Vec<Post> {
        let mut to_go = self.state.order.iter().skip(self.state.turn).take(
            if self.state.phase == Phase::Turn {
                1
            } else {
                usize::MAX
            },
        );
        if !to_go.any(|&other| other == ship)
            || !self.progress().is_fighting(ship)
            || self.progress().is_over()
        {
            return Vec::new();
        }
        let design = self.design(ship);
        let crew = design
            .gunners
            .iter()
            .map(|&gunner| Job::Gunner(gunner))
            .chain(
                design
                    .engineers
                    .iter()
                    .map(|&engineer| Job::Engineer(engineer)),
            );
        [Job::Pilot]
            .into_iter()
            .chain(crew)
            .chain([Job::Surrender])
            .map(|job| Post { ship, job })
            .filter(|&post| self.is_open(post))
            .collect()
    }

    pub fn verdict(self, post: Post, order: Order) -> Verdict {
        let Post { ship, job } = post;
        possible_if(self.is_open(post), id!("spacepirates-refused-turn-taken"))?;
        match order {
            Order::Pass => Ok(()),
            Order::Nerve(call) if job == Job::Surrender => nerve::check(self, ship, call),
            Order::Nerve(call) if let Job::Hail(_) = job => nerve::check_answer(call),
            Order::Fly {
                course, prepare, ..
            } if job == Job::Pilot => self.may_fly(ship, course, prepare),
            Order::Jump { .. } if job == Job::Pilot => self.may_jump(ship),
            Order::Shoot(target) if let Job::Gunner(gunner) = job => {
                self.may_shoot(ship, gunner, target)
            }
            Order::Board(target) if let Job::Gunner(_) = job => self.may_board(ship, target),
            Order::Restart(location) if let Job::Engineer(_) = job => possible_if(
                self.ship(ship).is_down(location),
                id!("spacepirates-refused-working"),
            ),
            Order::Kick(slot) if let Job::Engineer(engineer) = job => {
                self.may_kick(ship, engineer, slot)
            }
            Order::Roll(engineer) if let Job::Functionality { .. } = job => possible_if(
                self.ready_engineers(ship).any(|ready| ready == engineer),
                id!("spacepirates-refused-not-ready"),
            ),
            Order::Spend(dice) if let Job::PirateDice { person, .. } = job => possible_if(
                dice <= self.ship(ship).crew[person].pirate_dice,
                id!("spacepirates-refused-pirate-dice"),
            ),
            Order::Nerve(_)
            | Order::Fly { .. }
            | Order::Jump { .. }
            | Order::Shoot(_)
            | Order::Board(_)
            | Order::Restart(_)
            | Order::Kick(_)
            | Order::Roll(_)
            | Order::Spend(_) => possible_if(false, id!("spacepirates-refused-other-post")),
        }
    }

    pub fn may_engage(self, ship: ShipId, other: ShipId) -> Verdict {
        possible_if(
            self.progress().is_fighting(other) && self.setup.are_enemies(ship, other),
            id!("spacepirates-refused-no-enemy"),
        )
    }
}

impl<H: Host<SpacePirates>> Fight<'_, H> {
    #[inline(always)]
    pub fn ask(&mut self, ship: ShipId, job: Job) -> Done<H, Order> {
        self.host.react(
            View {
                setup: self.setup,
                state: self.state,
            },
            ship,
            Post { ship, job },
        )
    }

    /// Moves on to the first ship in the fight from a place in the order, or else to the next phase.
    #[inline(always)]
    pub fn pass_turn_to(&mut self, place: usize) {
        let state = &mut *self.state;
        state.turn = place;
        while state
            .order
            .get(state.turn)
            .is_some_and(|&ship| !state.progress.is_fighting(ship))
        {
            state.turn += 1;
        }
        match (state.order.get(state.turn), state.phase == Phase::Turn) {
            (Some(&ship), true) => self.report(Event::Turn(ship)),
            (Some(_), false) => {}
            (None, true) => state.phase = Phase::DeckFights,
            (None, false) => state.phase = Phase::RoundEnd,
        }
    }

    /// One order, or the end of one ship's turn; or, for a host that plays on, all the phase's turns (S-TURN-1, S-TURN-6).
    #[inline(always)]
    pub fn take_turns(&mut self, phase: Phase) -> Done<H> {
        loop {
            let ship = self.state.order[self.state.turn];
            let view = View {
                setup: self.setup,
                state: self.state,
            };
            let has_ended = if !view.progress().is_fighting(ship) {
                true
            } else if let Some(tactic) = self.host.leaves_turn_to(view, ship) {
                give_orders(self.setup, self, phase, ship, tactic)?;
                self.state.phase == phase
            } else {
                !self.reborrow().ask_for_order(ship, Fight::carry_out)?
            };
            if has_ended {
                self.pass_turn_to(self.state.turn + 1);
            }
            if !H::PLAYS_ON || self.state.phase != phase {
                return Ok(());
            }
        }
    }

    /// Notes that a post has given its order, and says who holds it.
    fn close_post(&mut self, Post { ship, job }: Post) -> PersonId {
        match job {
            Job::Gunner(person) | Job::Engineer(person) => {
                self.ship(ship).crew[person].acted_in = self.state.progress.round;
                return person;
            }
            Job::Pilot => self.ship(ship).now.flown = true,
            Job::Surrender => self.ship(ship).now.fights_on = true,
            Job::Hail(_) | Job::Functionality { .. } | Job::PirateDice { .. } => {}
        }
        self.design(ship).pilot
    }

    #[inline(never)]
    fn carry_out(&mut self, &post: &Post, &order: &Order) -> Done<H> {
        let ship = post.ship;
        // A call is free (E-QTR-4), so its post stays open.
        if let Order::Nerve(call) = order {
            return nerve::carry_out(self, ship, call);
        }
        if let (Job::Gunner(gunner), Order::Shoot(target)) = (post.job, order) {
            return self.shoot(ship, gunner, target);
        }
        let person = self.close_post(post);
        match order {
            Order::Fly {
                course,
                prepare,
                flight,
            } => self.fly(ship, course, prepare, flight),
            Order::Jump { flight } => self
                .fly(ship, Course::Stay, false, flight)
                .and_then(|()| self.jump(ship)),
            Order::Board(target) => self.board(ship, person, target),
            Order::Restart(location) => self.restart(ship, person, location),
            Order::Kick(slot) => self.kick(ship, person, slot),

            Order::Pass | Order::Nerve(_) | Order::Shoot(_) | Order::Roll(_) | Order::Spend(_) => {
                Ok(())
            }
        }
    }
}

impl<H: Host<SpacePirates>> OrderTaker<SpacePirates, PlannedShot> for Fight<'_, H> {
    type Stop = H::Stop;

    #[inline(always)]
    fn state(&self) -> &State {
        self.state
    }

    #[inline(always)]
    fn take_order(&mut self, post: &Post, order: &Order) -> Done<H, bool> {
        let phase = self.state.phase;
        self.reborrow().carry_out(post, order)?;
        Ok(self.state.phase == phase
            && self.state.progress.is_fighting(post.ship)
            && self.host.has_time_for_more())
    }

    #[inline(always)]
    fn take_planned(&mut self, plan: PlannedShot) -> Done<H, bool> {
        self.shoot_as_planned(plan)?;
        Ok(self.state.phase == Phase::Turn)
    }
}
