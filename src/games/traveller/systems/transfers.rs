//! Launching, recovering and landing craft, and what befalls those aboard (H-CRAFT-1 to H-CRAFT-5).

use super::craft::CRAFT_A_ROUND;
use super::{Carried, Event, Transfer};
use crate::engine::{Fate, Host, IdSet, ShipId};
use crate::games::traveller::Traveller;
use crate::games::traveller::fittings::FacilityKind;
use crate::games::traveller::ordnance::totalled;
use crate::games::traveller::purpose;
use crate::games::traveller::rules::{Check, Done, Fight, RolledBy};
use crate::games::traveller::state::Phase;

impl<H: Host<Traveller>> Fight<'_, H> {
    pub(super) fn order_transfers(
        &mut self,
        carrier: ShipId,
        craft: &[ShipId],
        by: FacilityKind,
        is_launch: bool,
    ) -> Done<H> {
        let view = self.view();
        let is_rolled = view.schedule(carrier, craft, by, is_launch, 1)
            != view.schedule(carrier, craft, by, is_launch, 6);
        let hand = RolledBy::for_ship(carrier, view.in_command(carrier));
        let die = if is_rolled {
            self.roll(purpose::TRANSFER, hand, 1)?
        } else {
            1
        };
        let round = self.round();
        for transfer in self.view().schedule(carrier, craft, by, is_launch, die) {
            let count = self.view().craft_left(transfer.craft);
            let in_use = self.ship(carrier).in_use_mut();
            in_use.tube_queue += count * i32::from(by == FacilityKind::LaunchTube);
            in_use.deck_queue += count * i32::from(by == FacilityKind::RecoveryDeck);
            self.state.systems_mut().transfers.push(transfer);
            if by == FacilityKind::LaunchTube && transfer.until == round {
                self.empty_tubes()?;
            } else {
                self.tell(Event::Ordered(transfer));
            }
            if by.holds_still() && !is_launch && transfer.from == round {
                self.come_alongside(transfer.craft, carrier);
            }
        }
        self.update_holds();
        Ok(())
    }

    fn due(&self, is_due: impl Fn(&Transfer) -> bool) -> Vec<Transfer> {
        self.state
            .transfers()
            .iter()
            .copied()
            .filter(is_due)
            .collect()
    }

    /// Takes a transfer off the list, and says whether it was still there.
    fn strike_off(&mut self, transfer: Transfer) -> bool {
        let transfers = &mut self.state.systems_mut().transfers;
        let place = transfers.iter().position(|&each| each == transfer);
        let was_there = place.map(|place| transfers.remove(place)).is_some();
        self.update_holds();
        was_there
    }

    /// Calls a transfer off if something has come to stop it.
    fn check_transfer(&mut self, transfer: Transfer) {
        let Transfer {
            craft,
            carrier,
            by,
            is_launch,
            ..
        } = transfer;
        if let Some(hitch) = self.view().hitch(carrier, craft, by, is_launch) {
            self.strike_off(transfer);
            self.tell(Event::CalledOff(transfer, hitch));
        }
    }

    /// H-CRAFT-2.
    fn update_holds(&mut self) {
        let round = self.round();
        let under_way = self.due(|transfer| transfer.by.holds_still() && transfer.from <= round);
        let held: IdSet<ShipId> = under_way
            .iter()
            .flat_map(|transfer| {
                [
                    Some(transfer.carrier),
                    (!transfer.is_launch).then_some(transfer.craft),
                ]
            })
            .flatten()
            .collect();
        for ship in self.setup.ships.indices() {
            if self.view().is_held(ship) != held.has(ship) {
                let (design, house) = (self.design(ship), self.house());
                self.ship(ship).in_use_mut().is_held = held.has(ship);
                self.ship(ship).route_power(design, house);
            }
        }
    }

    /// At upkeep: queues move up, and what was ordered too late for the last round begins (H-HP-34, H-HP-35).
    pub(super) fn begin_transfers(&mut self) {
        for ship in self.setup.ships.indices() {
            let facilities = &self.design(ship).fittings.facilities;
            let rate = |kind| {
                CRAFT_A_ROUND
                    * facilities
                        .iter()
                        .filter(|facility| facility.kind == kind)
                        .count() as i32
            };
            if let Some(extras) = &mut self.ship(ship).extras {
                let in_use = &mut extras.in_use;
                in_use.tube_queue = (in_use.tube_queue - rate(FacilityKind::LaunchTube)).max(0);
                in_use.deck_queue = (in_use.deck_queue - rate(FacilityKind::RecoveryDeck)).max(0);
            }
        }
        let round = self.round();
        for transfer in self.due(|transfer| !transfer.is_launch && transfer.from == round) {
            self.check_transfer(transfer);
            if self.view().transfer_of(transfer.craft).is_some() {
                self.come_alongside(transfer.craft, transfer.carrier);
            }
        }
        self.update_holds();
    }

    /// H-CRAFT-3.
    pub(super) fn empty_tubes(&mut self) -> Done<H> {
        let round = self.round();
        for transfer in
            self.due(|transfer| transfer.by == FacilityKind::LaunchTube && transfer.until <= round)
        {
            self.check_transfer(transfer);
            if self.strike_off(transfer) {
                self.release(transfer)?;
            }
        }
        Ok(())
    }

    /// H-CRAFT-1: a craft takes its carrier's bands and progress.
    fn come_alongside(&mut self, craft: ShipId, carrier: ShipId) {
        for other in self
            .setup
            .ships
            .indices()
            .filter(|&other| self.setup.are_enemies(craft, other))
        {
            *self.state.pair_mut(craft, other) = self.state.pair(carrier, other);
        }
    }

    /// A craft is where its carrier is, and as hard to see (H-HP-37).
    fn leave_carrier(&mut self, craft: ShipId) {
        let Some(carrier) = self.state.carrier_of(craft) else {
            return;
        };
        self.state
            .systems_mut()
            .aboard
            .retain(|carried| carried.craft != craft);
        self.come_alongside(craft, carrier);
        if self.state.contact.is_some() {
            let theirs = self.view().presence(carrier);
            let ours = self.state.presence_mut(craft);
            (ours.unseen_by, ours.emissions) = (theirs.unseen_by, theirs.emissions);
        }
    }

    fn release(&mut self, transfer: Transfer) -> Done<H> {
        let craft = transfer.craft;
        // A ruling may have wrecked it where it lay.
        if self.state.ships[craft].condition.hull == 0 {
            return Ok(());
        }
        self.leave_carrier(craft);
        self.state.progress.fates[craft] = Fate::Fighting;
        self.tell(Event::Done(transfer));
        // One that has flown before has kept its place, for its salvos to land in.
        if let Some(place) = self.state.order.iter().position(|&ship| ship == craft) {
            self.state.order.remove(place);
            self.state.turn -= usize::from(place < self.state.turn);
        }
        self.roll_initiative(craft)?;
        self.state.order.push(craft);
        if self.state.phase != Phase::End {
            self.upkeep_of(craft)?;
            self.set_systems(craft)?;
        }
        Ok(())
    }

    fn take_in(&mut self, transfer: Transfer) {
        let Transfer { craft, carrier, .. } = transfer;
        self.tell(Event::Done(transfer));
        self.state.progress.fates[craft] = Fate::Absent;
        self.state.systems_mut().aboard.push(Carried {
            craft,
            carrier,
            has_flown: true,
        });
        self.drop_transfers_of(craft);
        self.light(craft, 0);
        self.ship(craft).dogfight_margin = 0;
        self.lose_salvos_at(craft);
        self.end_locks(craft);
        self.end_if_decided();
    }

    /// The end of a round: those that have been aboard all of it are rearmed, and then launches and recoveries are done.
    #[inline(never)]
    pub fn end_round_for_craft(&mut self) -> Done<H> {
        if self.state.progress.is_over() {
            return Ok(());
        }
        for place in 0..self.state.carried().len() {
            let Carried { craft, carrier, .. } = self.state.carried()[place];
            if self.state.progress.is_fighting(carrier)
                && self.state.progress.fates[craft] == Fate::Absent
            {
                self.rearm(craft, carrier);
            }
        }
        let round = self.round();
        let is_due = |transfer: &Transfer| {
            transfer.by != FacilityKind::LaunchTube && transfer.until <= round
        };
        self.due(is_due)
            .into_iter()
            .for_each(|transfer| self.check_transfer(transfer));
        // Every landing counts the others, however they go.
        let with_check = |transfer: Transfer| {
            (
                transfer,
                (!transfer.by.holds_still()).then(|| self.view().landing_check(transfer, &[])),
            )
        };
        let due: Vec<_> = self.due(is_due).into_iter().map(with_check).collect();
        for (transfer, check) in due {
            if self.state.progress.is_over() || !self.strike_off(transfer) {
                continue;
            }
            match check {
                Some(check) => self.land_on_deck(transfer, check)?,
                None if transfer.is_launch => self.release(transfer)?,
                None => self.take_in(transfer),
            }
        }
        Ok(())
    }

    /// H-CRAFT-4.
    fn land_on_deck(&mut self, landing: Transfer, check: Check<H::Tally>) -> Done<H> {
        let Transfer { craft, carrier, .. } = landing;
        let (pilot, by) = (check.roller, check.rolled_by());
        if self.attempt(check)? >= 0 {
            self.take_in(landing);
            return Ok(());
        }
        self.tell(Event::MissedDeck { pilot, carrier });
        let thrust = self.view().landing_thrust(landing);
        if thrust == 0 {
            return Ok(());
        }
        let damage = self.roll(purpose::COLLISION, by, 1)? * thrust;
        for ship in [craft, carrier] {
            let hull = self.take_hull(ship, damage, true);
            self.tell(Event::Collision { ship, damage, hull });
        }
        for ship in [craft, carrier] {
            if !self.state.progress.is_over() || self.state.ships[ship].condition.hull == 0 {
                self.resolve_sustained(ship, by)?;
            }
        }
        Ok(())
    }

    /// H-CRAFT-5.
    fn rearm(&mut self, craft: ShipId, carrier: ShipId) {
        let loaded = self.view().rearming(craft, carrier);
        for &(mount, load, count) in &loaded {
            self.ship(carrier).add_held(None, load, -count);
            self.ship(craft).add_held(Some(mount), load, count);
        }
        for (load, count) in totalled(loaded.into_iter().map(|(_, load, count)| (load, count))) {
            self.tell(Event::Rearmed {
                craft,
                carrier,
                load,
                count,
            });
        }
    }

    fn drop_transfers_of(&mut self, ship: ShipId) {
        let transfers = &mut self.state.systems_mut().transfers;
        transfers.retain(|transfer| transfer.craft != ship && transfer.carrier != ship);
        self.update_holds();
    }

    /// A ship has been brought in or put out, whatever it was doing and wherever it was.
    #[inline(never)]
    pub fn settle_craft_of(&mut self, ship: ShipId) {
        self.leave_carrier(ship);
        self.drop_transfers_of(ship);
        self.share_fates();
    }

    /// H-CRAFT-1, H-HP-37.
    #[inline(never)]
    pub fn share_fates(&mut self) {
        let progress = &self.state.progress;
        let waits = |carried: &Carried| {
            progress.fates[carried.craft] == Fate::Absent
                && matches!(
                    progress.fates[carried.carrier],
                    Fate::Fighting | Fate::Absent
                )
        };
        if !progress.is_over() && self.state.carried().iter().all(waits) {
            return;
        }
        let aboard = self.state.carried().to_vec();
        let outermost = |carrier| {
            let carriers =
                std::iter::successors(Some(carrier), |&ship| self.state.carrier_of(ship));
            carriers.take(aboard.len()).last().unwrap_or(carrier)
        };
        let carriers: Vec<ShipId> = aboard
            .iter()
            .map(|carried| outermost(carried.carrier))
            .collect();
        for (
            Carried {
                craft, has_flown, ..
            },
            carrier,
        ) in aboard.into_iter().zip(carriers)
        {
            let progress = &self.state.progress;
            let theirs = progress.fates[carrier];
            let fate = if theirs.is_unseen() || (theirs == Fate::Fighting && !progress.is_over()) {
                Fate::Absent
            } else if self.state.ships[craft].condition.hull == 0 {
                Fate::Wrecked
            } else {
                theirs
            };
            if ![fate, Fate::Hidden].contains(&progress.fates[craft]) {
                self.share_fate(craft, carrier, fate, has_flown);
            }
        }
    }

    fn share_fate(&mut self, craft: ShipId, carrier: ShipId, fate: Fate, has_flown: bool) {
        self.state.progress.fates[craft] = fate;
        if fate == Fate::Absent {
            return;
        }
        if !has_flown && !matches!(fate, Fate::Captured | Fate::Surrendered) {
            let side = self.setup.ships[craft].side;
            self.state.presence_mut(craft).unseen_by = self
                .setup
                .sides
                .indices()
                .filter(|&other| other != side)
                .collect();
        } else if self.state.contact.is_some() {
            self.state.presence_mut(craft).unseen_by = self.view().presence(carrier).unseen_by;
        }
        if fate == Fate::Wrecked {
            self.ship(craft).condition.hull = 0;
            self.state
                .systems_mut()
                .aboard
                .retain(|carried| carried.craft != craft);
        }
        if fate != Fate::Fighting {
            self.tell(Event::SharesFate {
                craft,
                carrier,
                fate,
            });
        }
    }
}
