//! One ship's turn in a Step: where its orders come from, and which rule carries each out.

use super::{Done, Fight, PlannedShot};
use crate::engine::{Host, OrderTaker, PersonId, ShipId, nerve};
use crate::games::traveller::event::Event;
use crate::games::traveller::extras::Lingering;
use crate::games::traveller::order::{Job, Order, Post};
use crate::games::traveller::state::{Phase, State};
use crate::games::traveller::tactics::give_orders;
use crate::games::traveller::{Traveller, View};

impl<H: Host<Traveller>> OrderTaker<Traveller, PlannedShot> for Fight<'_, H> {
    type Stop = H::Stop;

    #[inline(always)]
    fn state(&self) -> &State {
        self.state
    }

    #[inline(always)]
    fn take_order(&mut self, post: &Post, order: &Order) -> Done<H, bool> {
        self.carry_out(post, order)?;
        Ok(!self.state.progress.is_over()
            && self.view().takes_turns(post.ship)
            && self.host.has_time_for_more())
    }

    #[inline(always)]
    fn take_planned(&mut self, plan: PlannedShot) -> Done<H, bool> {
        if self.host.is_gunnery_only() && !self.state.tracks_contact() {
            self.fire_planned(plan, true)?;
        } else {
            std::hint::cold_path();
            self.reborrow().fire(plan.ship, plan.mount, plan.shot())?;
        }
        Ok(!self.state.progress.is_over())
    }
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

    /// A Step, which is passed over if it holds nothing for any ship. After it comes `next`.
    #[inline(always)]
    pub(super) fn play_step(&mut self, step: Phase, next: Phase) -> Done<H> {
        if step != Phase::Attack && self.host.is_gunnery_only() {
            self.begin(next);
            return Ok(());
        }
        self.take_turns(step, next)
    }

    /// One order, or the end of one ship's turn; or, for a host that plays on, all the Step's turns (T-ROUND-2, T-ACT-1).
    #[inline(always)]
    fn take_turns(&mut self, step: Phase, next: Phase) -> Done<H> {
        while let Some(&ship) = self.state.order.get(self.state.turn) {
            let view = View {
                setup: self.setup,
                state: self.state,
            };
            if view.takes_turns(ship) {
                let goes_on = if let Some(tactic) = self.host.leaves_turn_to(view, ship) {
                    give_orders(self.setup, self, step, ship, tactic)?;
                    false
                } else {
                    self.reborrow().ask_for_order(ship, Fight::carry_out)?
                };
                if self.state.progress.is_over() || (goes_on && !H::PLAYS_ON) {
                    return Ok(());
                } else if goes_on {
                    continue;
                }
            }
            if step == Phase::Attack && !self.state.salvos.is_empty() {
                self.reborrow().land_salvos_of(ship)?;
            }
            self.state.turn += 1;
            if self.state.progress.is_over()
                || (!H::PLAYS_ON && self.state.turn < self.state.order.len())
            {
                return Ok(());
            }
        }
        self.begin(next);
        Ok(())
    }

    #[inline(always)]
    fn carry_out(&mut self, post: &Post, order: &Order) -> Done<H> {
        let ship = post.ship;
        match (&post.job, order) {
            (&Job::Mount(mount), &Order::Fire(shot)) => self.reborrow().fire(ship, mount, shot),
            (Job::Helm, &Order::Helm(helm)) => self.reborrow().steer(ship, helm),
            (&Job::Action(person), _) if !matches!(order, Order::Pass) => {
                self.reborrow().act(ship, person, order)
            }
            _ => self.reborrow().carry_out_other(post, order),
        }
    }

    /// Anything but a shot, a course or someone's action.
    #[inline(never)]
    fn carry_out_other(&mut self, &Post { ship, job }: &Post, &order: &Order) -> Done<H> {
        let round = self.round();
        match (job, order) {
            (Job::Mount(mount), Order::Cast(load)) => self.cast_chaff(ship, mount, load),
            (Job::Mount(mount), _) => self.close_post(ship, mount),
            (Job::Systems(job), _) => self.order_systems(ship, job, order)?,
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
            (Job::Action(person), _) => self.ship(ship).crew[person].passed_in = round,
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

    #[inline(never)]
    fn act(&mut self, ship: ShipId, person: PersonId, order: &Order) -> Done<H> {
        self.ship(ship).crew[person].acted_in = self.round();
        if self.state.uses_high_guard()
            && matches!(
                order,
                Order::Jam(_) | Order::BreakLock(_) | Order::Countermeasures(_)
            )
        {
            self.linger(ship, Lingering::Warfare, 1);
        }
        match *order {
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
