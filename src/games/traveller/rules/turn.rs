//! One ship's turn in a Step: which posts are open, whether an order is legal, and which rule carries it out.

use std::collections::HashMap;

use super::{Done, Fight};
use crate::engine::{Host, PersonId, ShipId, Verdict, barred_unless, nerve, possible_if};
use crate::games::traveller::crew::Duty;
use crate::games::traveller::design::Program;
use crate::games::traveller::event::Event;
use crate::games::traveller::extras::Lingering;
use crate::games::traveller::order::{Job, Order, Post};
use crate::games::traveller::state::Phase;
use crate::games::traveller::traits::Trait;
use crate::games::traveller::{MOST_LISTED, Traveller, View};
use crate::text::id;

impl View<'_> {
    #[inline(always)]
    pub(super) fn takes_turns(self, ship: ShipId) -> bool {
        self.progress().is_fighting(ship) && !self.is_surprised(ship)
    }

    /// T-CREW-3, T-ATK-4.
    #[inline(always)]
    pub fn is_open(self, Post { ship: id, job }: Post) -> bool {
        let ship = self.ship(id);
        let round = self.round();
        let phase = self.state.phase;
        match job {
            Job::Helm => phase == Phase::Manoeuvre && ship.has_pilot() && !ship.now.helm_given,
            Job::Emissions => {
                phase == Phase::Manoeuvre
                    && self.can_hide(id)
                    && self.presence(id).set_in != round
                    && self.in_command(id).is_some()
            }
            Job::Mount(mount) => {
                phase == Phase::Attack
                    && ship.mounts[mount].ordered_in != round
                    && (!self.state.is_high_guard || self.leads_its_battery(id, mount))
            }
            Job::Systems(job) => self.is_systems_post_open(id, job),
            Job::Action(person) => {
                let member = &ship.crew[person];
                phase == Phase::Actions
                    && member.able
                    && member.acted_in != round
                    && member.passed_in != round
            }
            Job::Drones => {
                phase == Phase::Actions
                    && !ship.now.drones_done
                    && ship.now.auto_repair_used < ship.running[Program::AutoRepair]
            }
            Job::Surrender => {
                matches!(phase, Phase::Manoeuvre | Phase::Attack | Phase::Actions)
                    && !ship.now.fights_on
            }
            Job::Software
            | Job::Routing
            | Job::Hail(_)
            | Job::Tactics
            | Job::ResistDocking(_)
            | Job::Dodge(_)
            | Job::Sand { .. }
            | Job::PointDefence { .. }
            | Job::Screens { .. }
            | Job::SandBoarders { .. } => true,
        }
    }

    pub fn open_posts(self, ship: ShipId) -> Vec<Post> {
        let yet_to_go = self
            .state
            .order
            .iter()
            .skip(self.state.turn)
            .any(|&other| other == ship);
        if !yet_to_go || !self.takes_turns(ship) || self.progress().is_over() {
            return Vec::new();
        }
        let design = self.design(ship);
        let armed = design.mounts.indices().filter(|&mount| {
            design.mounts[mount].attackers != 0
                || [Trait::Chaff, Trait::Sandcutter]
                    .into_iter()
                    .any(|fired| self.canisters_with(ship, mount, fired).next().is_some())
        });
        let jobs = self
            .systems_posts()
            .iter()
            .copied()
            .map(Job::Systems)
            .chain([Job::Helm, Job::Emissions])
            .chain(armed.map(Job::Mount))
            .chain(self.listed_people(ship).map(Job::Action));
        jobs.chain([Job::Drones])
            .chain(self.in_command(ship).map(|_| Job::Surrender))
            .map(|job| Post { ship, job })
            .filter(|&post| self.is_open(post))
            .collect()
    }

    /// Everyone who is able; but of a crowd with the same duties and abilities, the first few (T-HP-15).
    fn listed_people(self, ship: ShipId) -> impl Iterator<Item = PersonId> {
        let members = self.ship(ship).crew.iter_enumerated();
        let is_crowded = members.len() > MOST_LISTED;
        let mut alike = HashMap::new();
        let listed = members
            .zip(&self.design(ship).crew)
            .filter(move |((_, member), person)| {
                if !member.able || !is_crowded || member.on_duty.has(Duty::Gunner) {
                    return member.able;
                }
                let count = alike
                    .entry((member.on_duty, person.skills, person.scores))
                    .or_insert(0);
                *count += 1;
                *count <= MOST_LISTED
            });
        listed.map(|((id, _), _)| id)
    }

    pub fn verdict(self, post: Post, order: Order) -> Verdict {
        let ship = post.ship;
        possible_if(
            self.is_open(post),
            id!("traveller-rule-barred-post-had-turn"),
        )?;
        match (post.job, order) {
            (_, Order::Pass) => Ok(()),
            (Job::Surrender, Order::Nerve(call)) => self.may_make_call(ship, call),
            (Job::Hail(_), Order::Nerve(call)) => nerve::check_answer(call),
            (Job::Helm, Order::Helm(helm)) => self.may_steer(ship, helm),
            (Job::Emissions, Order::Emit(emissions)) => self.may_emit(ship, emissions),
            (Job::Emissions, Order::Announce) => {
                possible_if(self.is_hiding(ship), id!("traveller-contact-barred-seen"))
            }
            (Job::Emissions, Order::CallForHelp) => self.may_call(ship),
            (Job::Mount(mount), Order::Fire(shot)) => self.may_fire(ship, mount, shot),
            (Job::Mount(mount), Order::Cast(load)) => self.may_cast_chaff(ship, mount, load),
            (Job::SandBoarders { mount, .. }, Order::Cast(load)) => possible_if(
                self.canisters_for_boarders(ship, mount)
                    .any(|held| held == load),
                id!("traveller-rule-barred-magazine-empty"),
            ),
            (Job::Systems(job), _) => self.may_order_systems(ship, job, order),
            (Job::Action(person), _) => self.may_act(ship, person, order),
            (Job::Drones, Order::Repair { location, points }) => {
                self.may_repair(ship, location, points + 1)
            }
            (Job::Software, Order::Run(programs)) => self.may_run(ship, programs),
            (Job::Routing, Order::Route(_)) => Ok(()),
            (
                Job::Tactics
                | Job::ResistDocking(_)
                | Job::Dodge(_)
                | Job::Sand { .. }
                | Job::PointDefence { .. }
                | Job::Screens { .. }
                | Job::SandBoarders { .. },
                Order::React,
            ) => Ok(()),
            (
                Job::Helm
                | Job::Emissions
                | Job::Mount(_)
                | Job::Drones
                | Job::Surrender
                | Job::Software
                | Job::Routing
                | Job::Hail(_)
                | Job::Tactics
                | Job::ResistDocking(_)
                | Job::Dodge(_)
                | Job::Sand { .. }
                | Job::PointDefence { .. }
                | Job::Screens { .. }
                | Job::SandBoarders { .. },
                _,
            ) => wrong_post(),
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
            Order::Lock(_)
            | Order::Jam(_)
            | Order::BreakLock(_)
            | Order::Countermeasures(_)
            | Order::Search
            | Order::Scan(_) => Some(Duty::SensorOperator),
            Order::Board { .. } => Some(Duty::Marine),
            Order::Reload(_)
            | Order::ReloadWith(..)
            | Order::Reassign(_)
            | Order::Swap(_)
            | Order::Pass
            | Order::React
            | Order::Nerve(_)
            | Order::Announce
            | Order::Helm(_)
            | Order::Emit(_)
            | Order::CallForHelp
            | Order::Fire(_)
            | Order::Cast(_)
            | Order::Systems(_)
            | Order::Run(_)
            | Order::Route(_) => None,
        }
    }

    pub fn may_act(self, ship: ShipId, person: PersonId, order: Order) -> Verdict {
        match order {
            Order::ImproveInitiative => Ok(()),
            Order::Jump { plotter, parsecs } => self.may_jump(ship, plotter, parsecs),
            Order::SwitchOff(systems) => self.may_switch(ship, systems, false),
            Order::SwitchOn(systems) => self.may_switch(ship, systems, true),
            Order::Overload(machine) => barred_unless(
                !self.ship(ship).now.overload_tried[machine],
                "T-OVL-1",
                id!("traveller-rule-barred-overload-tried"),
            ),
            Order::Repair { location, points } => self.may_repair(ship, location, points),
            Order::Reload(mount) => self.may_reload(ship, person, mount),
            Order::ReloadWith(mount, load) => self.may_reload_with(ship, person, mount, load),
            Order::Lock(target) => self.may_lock(ship, target),
            Order::Jam(target) => self.may_aim_sensors(ship, target),
            Order::BreakLock(holder) => self.may_break_lock(ship, holder),
            Order::Search => self.may_use_sensors(ship),
            Order::Scan(target) => self.may_scan(ship, target),
            Order::Countermeasures(salvo) => self.may_counter(ship, salvo),
            Order::Board { target, marines } => self.may_board(ship, person, target, marines),
            Order::Reassign(assignment) => self.may_reassign(ship, person, assignment),
            Order::Swap(other) => self.may_swap(ship, person, other),
            Order::Pass
            | Order::React
            | Order::Nerve(_)
            | Order::Announce
            | Order::Helm(_)
            | Order::Emit(_)
            | Order::CallForHelp
            | Order::Fire(_)
            | Order::Cast(_)
            | Order::Systems(_)
            | Order::Run(_)
            | Order::Route(_) => wrong_post(),
        }?;
        let holds = |duty| self.ship(ship).crew[person].on_duty.has(duty);
        barred_unless(
            Self::duty_for(order).is_none_or(holds),
            "T-ACT-2",
            id!("traveller-rule-barred-wrong-duty"),
        )
    }

    /// Whether `other` is a hostile ship in the fight, detected and in contact (T-MOVE-6, H-DET-4).
    #[inline(always)]
    pub fn may_engage(self, ship: ShipId, other: ShipId) -> Verdict {
        possible_if(
            self.progress().is_fighting(other)
                && self.setup.are_enemies(ship, other)
                && self.knows(ship, other),
            id!("traveller-rule-barred-no-enemy-in-fight"),
        )?;
        possible_if(
            self.state.pair(ship, other).contact,
            id!("traveller-rule-barred-contact-lost"),
        )
    }
}

fn wrong_post() -> Verdict {
    possible_if(false, id!("traveller-rule-barred-wrong-post"))
}

impl<H: Host<Traveller>> Fight<'_, H> {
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

    #[inline(always)]
    pub fn reacts(&mut self, ship: ShipId, job: Job) -> Done<H, bool> {
        Ok(matches!(self.ask(ship, job)?, Order::React))
    }

    /// One order, or the end of one ship's turn (T-ROUND-2, T-ACT-1). After the last turn comes `next`.
    #[inline(always)]
    pub fn take_turns(
        &mut self,
        next: Phase,
        carry_out: impl Fn(&mut Self, Post, Order) -> Done<H>,
    ) -> Done<H> {
        while let Some(&ship) = self.state.order.get(self.state.turn) {
            while self.view().takes_turns(ship)
                && let Some((post, order)) = self.host.command(
                    View {
                        setup: self.setup,
                        state: self.state,
                    },
                    ship,
                )?
            {
                carry_out(self, post, order)?;
                if !H::PLAYS_ON || self.state.progress.is_over() {
                    return Ok(());
                }
            }
            self.end_turn(ship, next)?;
            if self.state.progress.is_over()
                || (!H::PLAYS_ON && self.state.turn < self.state.order.len())
            {
                return Ok(());
            }
        }
        self.begin(next);
        Ok(())
    }

    /// The Manoeuvre Step or the Actions Step, in which `stand` does nothing.
    #[inline(always)]
    pub fn take_turns_unless_all_stand(&mut self, next: Phase) -> Done<H> {
        if self.host.lets_all_stand() {
            self.begin(next);
            return Ok(());
        }
        self.take_turns(next, Self::carry_out)
    }

    #[inline(always)]
    pub(super) fn end_turn(&mut self, ship: ShipId, next: Phase) -> Done<H> {
        if next == Phase::Actions && !self.state.salvos.is_empty() {
            self.reborrow().land_salvos_of(ship)?;
        }
        self.state.turn += 1;
        Ok(())
    }

    #[inline(always)]
    pub fn carry_out_attack(&mut self, post: Post, order: Order) -> Done<H> {
        if let (Job::Mount(mount), Order::Fire(shot)) = (post.job, order) {
            self.fire(post.ship, mount, shot)
        } else {
            self.reborrow().carry_out(post, order)
        }
    }

    /// Every order but an attack by the core rules alone.
    #[inline(never)]
    pub fn carry_out(&mut self, Post { ship, job }: Post, order: Order) -> Done<H> {
        let round = self.round();
        match (job, order) {
            (Job::Mount(mount), Order::Fire(shot)) => self.fire_mounts(ship, mount, shot)?,
            (Job::Mount(mount), Order::Cast(load)) => self.cast_chaff(ship, mount, load),
            (Job::Mount(mount), _) => self.close_post(ship, mount),
            (Job::Systems(job), _) => self.order_systems(ship, job, order)?,
            (Job::Helm, Order::Helm(helm)) => self.steer(ship, helm)?,
            (Job::Helm, _) => self.ship(ship).now.helm_given = true,
            (Job::Emissions, _) => {
                self.state.presence_mut(ship).set_in = round;
                if let Order::Emit(emissions) = order {
                    self.emit(ship, emissions);
                } else if order == Order::CallForHelp {
                    self.break_silence(ship);
                } else if order == Order::Announce {
                    self.report(Event::Announced(ship));
                    self.reveal_to_all(ship);
                }
            }
            (Job::Action(person), Order::Pass) => self.ship(ship).crew[person].passed_in = round,
            (Job::Action(person), _) => self.act(ship, person, order)?,
            (Job::Drones, Order::Repair { location, points }) => {
                self.repair(ship, None, location, points)?
            }
            (Job::Drones, _) => self.ship(ship).now.drones_done = true,
            (Job::Surrender, Order::Nerve(call)) => nerve::carry_out(self, ship, call)?,
            (Job::Surrender, _) => self.ship(ship).now.fights_on = true,
            // A reaction is carried out by the rule that asks for it.
            (
                Job::Software
                | Job::Routing
                | Job::Hail(_)
                | Job::Tactics
                | Job::ResistDocking(_)
                | Job::Dodge(_)
                | Job::Sand { .. }
                | Job::PointDefence { .. }
                | Job::Screens { .. }
                | Job::SandBoarders { .. },
                _,
            ) => {}
        }
        Ok(())
    }

    fn act(&mut self, ship: ShipId, person: PersonId, order: Order) -> Done<H> {
        self.ship(ship).crew[person].acted_in = self.round();
        if self.state.is_high_guard
            && matches!(
                order,
                Order::Jam(_) | Order::BreakLock(_) | Order::Countermeasures(_)
            )
        {
            self.linger(ship, Lingering::Warfare, 1);
        }
        match order {
            Order::ImproveInitiative => self.improve_initiative(ship, person)?,
            Order::Jump { plotter, parsecs } => self.jump(ship, person, plotter, parsecs)?,
            Order::SwitchOff(systems) => self.switch_off(ship, person, systems)?,
            Order::SwitchOn(systems) => self.switch_on(ship, person, systems),
            Order::Overload(machine) => self.overload(ship, person, machine)?,
            Order::Repair { location, points } => {
                self.repair(ship, Some(person), location, points)?
            }
            Order::Reload(mount) => self.reload(ship, person, mount, None),
            Order::ReloadWith(mount, load) => self.reload(ship, person, mount, Some(load)),
            Order::Lock(target) => self.lock(ship, Some(person), target)?,
            Order::Jam(target) => self.jam(ship, Some(person), target)?,
            Order::BreakLock(holder) => self.break_lock(ship, Some(person), holder)?,
            Order::Search => self.sweep(ship, Some(person))?,
            Order::Scan(target) => self.scan(ship, Some(person), target)?,
            Order::Countermeasures(salvo) => self.counter(ship, Some(person), salvo)?,
            Order::Board { target, marines } => self.board(ship, person, target, marines)?,
            Order::Reassign(assignment) => self.reassign(ship, person, assignment),
            Order::Swap(other) => self.swap(ship, person, other),
            Order::Pass
            | Order::React
            | Order::Nerve(_)
            | Order::Announce
            | Order::Helm(_)
            | Order::Emit(_)
            | Order::CallForHelp
            | Order::Fire(_)
            | Order::Cast(_)
            | Order::Systems(_)
            | Order::Run(_)
            | Order::Route(_) => {}
        }
        Ok(())
    }
}
