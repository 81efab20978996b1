//! Which posts are open, and whether an order is legal.

use std::collections::HashMap;

use crate::engine::{PersonId, ShipId, Verdict, barred_unless, nerve, possible_if};
use crate::games::traveller::crew::Duty;
use crate::games::traveller::design::Program;
use crate::games::traveller::order::{Job, Order, Post};
use crate::games::traveller::state::Phase;
use crate::games::traveller::traits::Trait;
use crate::games::traveller::{MOST_LISTED, View};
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
                    && (!self.state.uses_high_guard() || self.leads_its_battery(id, mount))
            }
            Job::Systems(job) => self.is_systems_post_open(id, job),
            Job::Action(person) => phase == Phase::Actions && ship.crew[person].awaits_order(round),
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
            self.progress().is_fighting(other) && self.setup.are_enemies(ship, other),
            id!("traveller-rule-barred-no-enemy-in-fight"),
        )?;
        self.may_engage_enemy(ship, other)
    }

    /// The same for one of [`Self::enemies`].
    #[inline(always)]
    pub fn may_engage_enemy(self, ship: ShipId, other: ShipId) -> Verdict {
        possible_if(
            self.knows(ship, other),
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
