//! Movement, Aid Gunners and docking (sections 3 and 4).

use super::{Check, Done, Fight, task_chain};
use crate::engine::{Fate, Host, IdSet, ShipId, Tally, Verdict, barred_unless, possible_if};
use crate::games::traveller::band::Band;
use crate::games::traveller::event::Event;
use crate::games::traveller::order::{Helm, Job};
use crate::games::traveller::state::{Docking, Pair, Phase, Status};
use crate::games::traveller::{Traveller, View, purpose};
use crate::text::id;

impl Pair {
    /// T-MOVE-2, T-MOVE-4, T-MOVE-6.
    #[inline(always)]
    pub fn after(mut self, closing: i32) -> Self {
        let mut progress = i32::from(self.progress) + closing;
        while progress.abs() >= self.band.cost() {
            let next = if progress > 0 {
                self.band.nearer()
            } else {
                self.band.farther()
            };
            let Some(next) = next else {
                self.contact = progress > 0;
                progress = 0;
                break;
            };
            progress -= progress.signum() * self.band.cost();
            self.band = next;
        }
        Self {
            progress: progress as i16,
            ..self
        }
    }
}

impl Status {
    #[inline(always)]
    pub fn is_docked(&self) -> bool {
        self.docked_to.is_some() || self.dockers > 0
    }

    /// Thrust that is not yet spent (T-MAN-1, T-PWR-5).
    #[inline(always)]
    pub fn reserve(&self) -> i32 {
        (self.power.thrust - self.now.thrust_spent).max(0)
    }
}

impl View<'_> {
    #[inline(always)]
    pub fn band(self, ship: ShipId, other: ShipId) -> Band {
        self.state.pair(ship, other).band
    }

    #[inline]
    pub fn is_docked(self, ship: ShipId) -> bool {
        self.ship(ship).is_docked()
    }

    pub fn are_docked(self, ship: ShipId, other: ShipId) -> bool {
        self.ship(ship).docked_to == Some(other) || self.ship(other).docked_to == Some(ship)
    }

    #[inline]
    pub fn reserve(self, ship: ShipId) -> i32 {
        self.ship(ship).reserve()
    }

    pub fn may_steer(self, ship: ShipId, helm: Helm) -> Verdict {
        let status = self.ship(ship);
        let has_enemy = self
            .known_enemies(ship)
            .any(|enemy| self.side(enemy) == helm.against);
        possible_if(
            helm.movement == 0 || has_enemy,
            id!("traveller-rule-barred-side-no-enemy-ship"),
        )?;
        match helm.docking {
            Docking::With(other) => {
                self.may_engage(ship, other)?;
                possible_if(
                    !self.is_docked(ship),
                    id!("traveller-rule-barred-ship-docked-already"),
                )?;
            }
            Docking::LetGo => possible_if(
                status.docked_to.is_some(),
                id!("traveller-rule-barred-ship-docked-to-nobody"),
            )?,
            Docking::BreakFree => possible_if(
                status.dockers > 0,
                id!("traveller-rule-barred-nobody-docked-to-ship"),
            )?,
            Docking::None => {}
        }
        let held =
            status.dockers > 0 || (status.docked_to.is_some() && helm.docking != Docking::LetGo);
        possible_if(
            helm.movement == 0 || !held,
            id!("traveller-rule-barred-docked-ship-cannot-move"),
        )?;
        barred_unless(
            helm.cost() <= self.reserve(ship),
            "T-MOVE-1",
            id!("traveller-rule-barred-too-little-thrust"),
        )
    }

    /// T-MAN-4, T-MAN-5, T-ED-3.
    pub fn docking_check<T: Tally>(self, ship: ShipId, resisted: bool) -> Check<T> {
        let mut check: Check<T> = self.pilot_check(purpose::DOCKING, ship).against(6);
        if resisted && self.house().dock_minus_two {
            check = check.plus(-2, id!("traveller-rule-dm-resisted"), "T-ED-3");
        } else if resisted {
            check.luck.bane = true;
            check
                .dms
                .mention(id!("traveller-rule-bane-resisted"), "T-MAN-5");
        }
        check
    }

    /// The Thrust that one ship puts into closing on another (T-MOVE-5, H-DET-4).
    #[inline]
    pub fn closing(self, ship: ShipId, other: ShipId) -> i32 {
        let now = &self.ship(ship).now;
        if now.against == self.side(other) || now.against == self.side(ship) {
            now.movement
        } else {
            0
        }
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// Commits a ship's Thrust (T-MOVE-1).
    #[inline(never)]
    pub fn steer(&mut self, ship: ShipId, helm: Helm) -> Done<H> {
        let now = &mut self.ship(ship).now;
        now.helm_given = true;
        now.movement = helm.movement;
        now.against = helm.against;
        now.dogfight_thrust = helm.dogfight;
        now.docking = helm.docking;
        now.thrust_spent += helm.cost();
        if helm.cost() > 0 {
            self.keep_pilot_busy(ship);
        }
        // A ship that stays docked cannot dodge (T-MAN-5).
        let is_held = helm.docking == Docking::None && self.view().is_docked(ship);
        self.report(Event::Manoeuvre {
            ship,
            helm,
            reserve: self.view().reserve(ship) * i32::from(!is_held),
        });
        if let (Docking::LetGo, Some(other)) = (helm.docking, self.state.ships[ship].docked_to) {
            self.undock(ship);
            self.report(Event::Undocking {
                ship,
                other,
                freed: true,
            });
        }
        if helm.aid_gunners {
            // T-MAN-2.
            let dm = task_chain(self.attempt(self.view().pilot_check(purpose::AID_GUNNERS, ship))?);
            self.ship(ship).now.aid = dm;
            self.report(Event::AidGunners { ship, dm });
        }
        Ok(())
    }

    /// What follows once every ship has committed its Thrust.
    #[inline(always)]
    pub fn settle_ranges(&mut self) -> Done<H> {
        if self.state.tracks_contact() {
            self.reborrow().cruise();
        }
        let can_have_moved = self.state.tracks_contact() || !self.host.is_gunnery_only();
        if can_have_moved
            && self
                .state
                .ships
                .iter()
                .any(|ship| ship.now.thrust_spent > 0)
        {
            if self.state.ships.iter().any(|ship| ship.now.movement != 0) {
                self.reborrow().change_ranges()?;
            }
            for turn in 0..self.state.order.len() {
                let ship = self.state.order[turn];
                if self.state.ships[ship].now.docking != Docking::None {
                    self.reborrow().settle_docking(ship)?;
                }
            }
        }
        if self.state.any_close && !self.house().no_dogfights && !self.state.progress.is_over() {
            self.reborrow().dogfight()?;
        }
        self.begin(Phase::Attack);
        Ok(())
    }

    /// T-MOVE-3, T-MOVE-4.
    #[inline(never)]
    fn change_ranges(&mut self) -> Done<H> {
        let gaps = self.view().gaps_of_the_stealthed();
        let mut in_contact = IdSet::default();
        self.state.any_close = false;
        for ship in self.setup.ships.indices() {
            let hostile = self.state.sides[self.setup.ships[ship].side]
                .line_up
                .hostile;
            let is_fighting = self.state.progress.is_fighting(ship);
            for other in hostile
                .members_below(ship.index())
                .take_while(|&other| other < ship)
            {
                let view = self.view();
                let mut pair = self.state.pair(ship, other);
                if pair.contact && is_fighting && view.progress().is_fighting(other) {
                    let before = pair;
                    let closing = view.closing(ship, other) + view.closing(other, ship);
                    pair = pair.after(closing);
                    if pair != before {
                        *self.state.pair_mut(ship, other) = pair;
                        let changed = pair.band != before.band || !pair.contact;
                        self.report(Event::Range {
                            ship: other,
                            other: ship,
                            pair,
                            changed,
                        });
                    }
                    if pair.contact {
                        in_contact.set(ship, true);
                        in_contact.set(other, true);
                    }
                }
                self.state.any_close |= pair.band <= Band::Close;
            }
        }
        self.note_who_drew_away(&gaps);
        self.reveal_the_near();
        let mut any_escaped = false;
        for ship in self.setup.ships.indices() {
            if !self.state.any_close {
                self.ship(ship).dogfight_margin = 0;
            }
            self.drop_lost_locks(ship);
            if self.state.ships[ship].now.movement < 0
                && !in_contact.has(ship)
                && self.state.progress.is_fighting(ship)
            {
                self.get_away(ship)?;
                any_escaped = true;
            }
        }
        if any_escaped {
            self.end_if_decided();
        }
        Ok(())
    }

    /// A ship leaves by jump or by range, unless the boarders in it take it first (T-BOARD-8, T-HP-8).
    pub fn get_away(&mut self, ship: ShipId) -> Done<H> {
        self.fight_boardings_out(ship)?;
        if self.state.progress.is_fighting(ship) {
            self.put_out(ship, Fate::Escaped);
        }
        Ok(())
    }

    #[inline(never)]
    fn settle_docking(&mut self, ship: ShipId) -> Done<H> {
        if !self.state.progress.is_fighting(ship) {
            return Ok(());
        }
        match self.state.ships[ship].now.docking {
            Docking::With(other) => self.dock(ship, other),
            Docking::BreakFree => self.break_free(ship),
            Docking::None | Docking::LetGo => Ok(()),
        }
    }

    /// T-MAN-4, T-MAN-5.
    fn dock(&mut self, ship: ShipId, other: ShipId) -> Done<H> {
        let view = self.view();
        if view.are_docked(ship, other) {
            return Ok(());
        }
        if view.may_engage(ship, other).is_err() || view.band(ship, other) != Band::Adjacent {
            self.report(Event::Docking {
                ship,
                other,
                adjacent: false,
                docked: false,
            });
            return Ok(());
        }
        let can_resist = view.ship(other).has_pilot()
            && view.ship(other).power.thrust >= 1
            && !view.is_surprised(other);
        let docked = if can_resist && self.reacts(other, Job::ResistDocking(ship))? {
            self.keep_pilot_busy(other);
            self.contest(
                self.view().docking_check(ship, true),
                self.view().pilot_check(purpose::DOCKING, other),
            )?
        } else {
            self.attempt(self.view().docking_check(ship, false))? >= 0
        };
        if docked {
            self.ship(ship).docked_to = Some(other);
            self.ship(other).dockers += 1;
            self.state.pair_mut(ship, other).progress = 0;
        }
        self.report(Event::Docking {
            ship,
            other,
            adjacent: true,
            docked,
        });
        Ok(())
    }

    fn break_free(&mut self, ship: ShipId) -> Done<H> {
        for other in self.setup.ships.indices() {
            if self.state.ships[other].docked_to == Some(ship) {
                self.keep_pilot_busy(other);
                let [ours, theirs] = [ship, other]
                    .map(|pilot_of| self.view().pilot_check(purpose::DOCKING, pilot_of));
                let freed = self.contest(ours, theirs)?;
                if freed {
                    self.undock(other);
                }
                self.report(Event::Undocking { ship, other, freed });
            }
        }
        Ok(())
    }

    pub fn undock(&mut self, ship: ShipId) {
        if let Some(other) = self.ship(ship).docked_to.take() {
            self.ship(other).dockers -= 1;
        }
    }

    /// Ends every docking that a ship is part of.
    pub fn end_dockings(&mut self, ship: ShipId) {
        self.undock(ship);
        if self.state.ships[ship].dockers > 0 {
            for other in self.setup.ships.indices() {
                if self.state.ships[other].docked_to == Some(ship) {
                    self.undock(other);
                }
            }
        }
    }
}
