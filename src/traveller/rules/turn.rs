//! One ship's turn in a Step: which posts are open, whether an order is legal, and which rule carries it out.

use super::{Done, Fight};
use crate::engine::{Fate, Host, PersonId, ShipId, Verdict, barred_unless, possible_if};
use crate::traveller::crew::Duty;
use crate::traveller::order::{Job, Order, Post};
use crate::traveller::state::Phase;
use crate::traveller::{Seen, Traveller};

impl Seen<'_> {
    #[inline(always)]
    fn takes_turns(self, ship: ShipId) -> bool {
        self.progress().is_fighting(ship) && !self.is_surprised(ship)
    }

    /// T-CREW-3, T-ATK-4.
    #[inline(always)]
    pub fn is_open(self, Post { ship, job }: Post) -> bool {
        let (ship, round, phase) = (self.ship(ship), self.round(), self.state.phase);
        match job {
            Job::Helm => phase == Phase::Manoeuvre && ship.pilot.is_some() && !ship.now.helm_given,
            Job::Mount(mount) => phase == Phase::Attack && ship.mounts[mount].ordered_in != round,
            Job::Action(person) => {
                let hand = &ship.crew[person];
                phase == Phase::Actions && hand.able && hand.acted_in != round && hand.passed_in != round
            }
            Job::Drones => {
                phase == Phase::Actions && !ship.now.drones_done && ship.now.auto_repair_used < ship.running.auto_repair
            }
            Job::Colours => matches!(phase, Phase::Manoeuvre | Phase::Attack | Phase::Actions) && !ship.now.fights_on,
            _ => true,
        }
    }

    pub fn open_posts(self, ship: ShipId) -> Vec<Post> {
        let yet_to_go = self.state.order.iter().skip(self.state.turn).any(|&other| other == ship);
        if !yet_to_go || !self.takes_turns(ship) || self.progress().is_over() {
            return Vec::new();
        }
        let design = self.design(ship);
        let armed = (0..design.mounts.len())
            .filter(|&mount| design.mounts[mount].casters.count_ones() < design.mounts[mount].weapons.len() as u32);
        let jobs = [Job::Helm].into_iter().chain(armed.map(Job::Mount)).chain((0..design.crew.len()).map(Job::Action));
        jobs.chain([Job::Drones, Job::Colours])
            .map(|job| Post { ship, job })
            .filter(|&post| self.is_open(post))
            .collect()
    }

    pub fn verdict(self, post: Post, order: Order) -> Verdict {
        let ship = post.ship;
        possible_if(self.is_open(post), "that post has had its turn")?;
        match (post.job, order) {
            (_, Order::Pass) => Ok(()),
            (Job::Colours, Order::Surrender) => barred_unless(
                !self.has_begun_turn(ship),
                "T-ROUND-4",
                "surrender takes the place of a turn, and this one has begun",
            ),
            (Job::Helm, Order::Helm(helm)) => self.may_steer(ship, helm),
            (Job::Mount(mount), Order::Fire(shot)) => self.may_fire(ship, mount, shot),
            (Job::Action(person), _) => self.may_act(ship, person, order),
            (Job::Drones, Order::Repair { location, points }) => self.may_repair(ship, location, points + 1),
            (Job::Software, Order::Run(programs)) => self.may_run(ship, programs),
            (Job::Routing, Order::Route(_)) => Ok(()),
            (Job::Helm | Job::Mount(_) | Job::Drones | Job::Colours | Job::Software | Job::Routing, _) => wrong_post(),
            (_, Order::React) => Ok(()),
            _ => wrong_post(),
        }
    }

    fn has_begun_turn(self, ship: ShipId) -> bool {
        let (ours, round) = (self.ship(ship), self.round());
        match self.state.phase {
            Phase::Manoeuvre => ours.now.thrust_spent > 0,
            Phase::Attack => ours.mounts.iter().any(|gun| gun.attacked_in == round),
            _ => ours.crew.iter().any(|hand| hand.acted_in == round),
        }
    }

    /// The duty that an action belongs to (T-ACT-2).
    pub fn duty_for(order: Order) -> Option<Duty> {
        match order {
            Order::ImproveInitiative => Some(Duty::Captain),
            Order::Jump { .. }
            | Order::SwitchOff(_)
            | Order::SwitchOn(_)
            | Order::Overload(_)
            | Order::Repair { .. } => Some(Duty::Engineer),
            Order::Lock(_) | Order::Jam(_) | Order::BreakLock(_) | Order::Countermeasures(_) => {
                Some(Duty::SensorOperator)
            }
            Order::Board { .. } => Some(Duty::Marine),
            _ => None,
        }
    }

    pub fn may_act(self, ship: ShipId, person: PersonId, order: Order) -> Verdict {
        match order {
            Order::ImproveInitiative => Ok(()),
            Order::Jump { plotter, parsecs } => self.may_jump(ship, plotter, parsecs),
            Order::SwitchOff(systems) => self.may_switch(ship, systems, false),
            Order::SwitchOn(systems) => self.may_switch(ship, systems, true),
            Order::Overload(machine) => barred_unless(
                !self.ship(ship).now.overload_tried[machine as usize],
                "T-OVL-1",
                "it has been tried this round",
            ),
            Order::Repair { location, points } => self.may_repair(ship, location, points),
            Order::Reload(mount) => self.may_reload(ship, person, mount),
            Order::Lock(target) => self.may_lock(ship, target),
            Order::Jam(target) => self.may_aim_sensors(ship, target),
            Order::BreakLock(holder) => self.may_break_lock(ship, holder),
            Order::Countermeasures(salvo) => self.may_counter(ship, salvo),
            Order::Board { target, marines } => self.may_board(ship, person, target, marines),
            Order::Reassign(berth) => self.may_reassign(ship, person, berth),
            Order::Swap(other) => self.may_swap(ship, person, other),
            _ => wrong_post(),
        }?;
        let holds = |duty| self.ship(ship).crew[person].on_duty.has(duty);
        barred_unless(Self::duty_for(order).is_none_or(holds), "T-ACT-2", "that action belongs to another duty")
    }

    /// Whether `other` is a hostile ship in the fight, and in contact (T-MOVE-6).
    #[inline(always)]
    pub fn may_engage(self, ship: ShipId, other: ShipId) -> Verdict {
        possible_if(
            self.progress().is_fighting(other) && self.setup.are_enemies(ship, other),
            "that is no enemy in the fight",
        )?;
        possible_if(self.state.pair(ship, other).contact, "contact with that ship is lost")
    }
}

fn wrong_post() -> Verdict {
    possible_if(false, "that order belongs to another post")
}

impl<H: Host<Traveller>> Fight<'_, H> {
    #[inline(always)]
    pub fn ask(&mut self, ship: ShipId, job: Job) -> Done<H, Order> {
        self.host.react(Seen { setup: self.setup, state: self.state }, ship, Post { ship, job })
    }

    /// One order, or the end of one ship's turn (T-ROUND-2, T-ACT-1). After the last turn comes `next`.
    #[inline(always)]
    pub fn take_turns(&mut self, next: Phase, obey: impl Fn(&mut Self, Post, Order) -> Done<H>) -> Done<H> {
        while let Some(&ship) = self.state.order.get(self.state.turn) {
            while self.seen().takes_turns(ship)
                && let Some((post, order)) = self.host.command(Seen { setup: self.setup, state: self.state }, ship)?
            {
                obey(self, post, order)?;
                if !H::PLAYS_ON || self.state.progress.is_over() {
                    return Ok(());
                }
            }
            if next == Phase::Actions && !self.state.salvos.is_empty() {
                self.aside().land_salvos_of(ship)?;
            }
            self.state.turn += 1;
            if self.state.progress.is_over() || (!H::PLAYS_ON && self.state.turn < self.state.order.len()) {
                return Ok(());
            }
        }
        self.begin(next);
        Ok(())
    }

    #[inline(always)]
    pub fn obey_attack(&mut self, post: Post, order: Order) -> Done<H> {
        match (post.job, order) {
            (Job::Mount(mount), Order::Fire(shot)) => self.fire(post.ship, mount, shot),
            _ => self.aside().obey(post, order),
        }
    }

    /// Every order but an attack.
    #[inline(never)]
    pub fn obey(&mut self, Post { ship, job }: Post, order: Order) -> Done<H> {
        let round = self.round();
        match (job, order) {
            (Job::Mount(mount), _) => self.ship(ship).mounts[mount].ordered_in = round,
            (Job::Helm, Order::Helm(helm)) => self.steer(ship, helm)?,
            (Job::Helm, _) => self.ship(ship).now.helm_given = true,
            (Job::Action(person), Order::Pass) => self.ship(ship).crew[person].passed_in = round,
            (Job::Action(person), _) => self.act(ship, person, order)?,
            (Job::Drones, Order::Repair { location, points }) => self.repair(ship, None, location, points)?,
            (Job::Drones, _) => self.ship(ship).now.drones_done = true,
            (_, Order::Surrender) => {
                self.put_out(ship, Fate::Surrendered);
                self.test_end();
            }
            _ => self.ship(ship).now.fights_on = true,
        }
        Ok(())
    }

    fn act(&mut self, ship: ShipId, person: PersonId, order: Order) -> Done<H> {
        self.ship(ship).crew[person].acted_in = self.round();
        match order {
            Order::ImproveInitiative => self.improve_initiative(ship, person)?,
            Order::Jump { plotter, parsecs } => self.jump(ship, person, plotter, parsecs)?,
            Order::SwitchOff(systems) => self.switch_off(ship, person, systems)?,
            Order::SwitchOn(systems) => self.switch_on(ship, person, systems),
            Order::Overload(machine) => self.overload(ship, person, machine)?,
            Order::Repair { location, points } => self.repair(ship, Some(person), location, points)?,
            Order::Reload(mount) => self.reload(ship, person, mount),
            Order::Lock(target) => self.lock(ship, person, target)?,
            Order::Jam(target) => self.jam(ship, person, target)?,
            Order::BreakLock(holder) => self.break_lock(ship, person, holder)?,
            Order::Countermeasures(salvo) => self.counter(ship, person, salvo)?,
            Order::Board { target, marines } => self.board(ship, person, target, marines)?,
            Order::Reassign(berth) => self.reassign(ship, person, berth),
            Order::Swap(other) => self.swap(ship, person, other),
            _ => {}
        }
        Ok(())
    }
}
