//! Looking for undetected ships and their salvos, slipping away, and scans (H-DET-1, H-DET-3, H-DET-6, H-DET-7).

use super::{Check, Done, Fight};
use crate::engine::{
    Host, PersonId, Purpose, Roller, ShipId, SideId, Sum, Tally, Verdict, possible_if,
};
use crate::games::traveller::band::Band;
use crate::games::traveller::contact::Stealth;
use crate::games::traveller::crew::Skill;
use crate::games::traveller::event::Event;
use crate::games::traveller::state::Salvo;
use crate::games::traveller::{Traveller, View, purpose};
use crate::text::id;

/// H-DET-1, H-DET-7.
const TO_DETECT: i32 = 8;

/// A stealthed ship, a side that sees it, and the band from that side's nearest ship.
pub type Gap = (ShipId, SideId, Band);

/// H-DET-7.
fn size_dm(salvo: &Salvo) -> i32 {
    (salvo.missiles / 10).min(6)
}

impl View<'_> {
    /// H-HULL-3, H-HULL-4.
    pub fn stealth_dm(self, ship: ShipId, searcher: ShipId) -> i32 {
        let design = self.design(ship);
        if !design.is_stealthed() {
            return 0;
        }
        let lead = (design.tl - self.design(searcher).tl).max(0);
        if self.setup.options.has_high_guard_2022() {
            -lead
                - match design.stealth {
                    None | Some(Stealth::Basic | Stealth::Improved) => 2,
                    Some(Stealth::Enhanced) => 4,
                    Some(Stealth::Advanced) => 6,
                }
        } else {
            let grid =
                2 * i32::from(design.absorption_grid || design.stealth == Some(Stealth::Basic));
            -grid
                - match design.stealth {
                    None | Some(Stealth::Basic) => 0,
                    Some(Stealth::Improved | Stealth::Enhanced) => 4 + lead,
                    Some(Stealth::Advanced) => 6 + lead,
                }
        }
    }

    fn add_stealth(self, dms: &mut impl Tally, ship: ShipId, searcher: ShipId) {
        let rule = if self.setup.options.has_high_guard_2022() {
            "H-HULL-3"
        } else {
            "H-HULL-4"
        };
        dms.add_enemy(
            self.stealth_dm(ship, searcher),
            id!("traveller-contact-dm-stealth"),
            rule,
        );
        self.add_chaff(dms, ship);
    }

    /// What a transponder, or a call for help, adds to a search (H-DET-1).
    pub fn beacon_dm(self) -> i32 {
        if self.setup.options.has_high_guard_2022() {
            6
        } else {
            4
        }
    }

    /// H-DET-1: what a ship has given off in this round, whoever is looking.
    pub fn add_signature(self, dms: &mut impl Tally, ship: ShipId) {
        let is_2022 = self.setup.options.has_high_guard_2022();
        let ours = self.ship(ship);
        let presence = self.presence(ship);
        let round = self.round().max(1);
        let mut add = |value, label| dms.add_enemy(value, label, "H-DET-1");
        let beacon = self.beacon_dm();
        if presence.emissions.transponder {
            add(beacon, id!("traveller-contact-dm-transponder"));
        } else if presence.called_in == round {
            add(beacon, id!("traveller-contact-dm-call"));
        }
        add(
            2 * i32::from(self.may_use_sensors(ship).is_ok()),
            id!("traveller-contact-dm-active-sensors"),
        );
        add(
            2 * i32::from(ours.mounts.iter().any(|mount| mount.attacked_in == round)),
            id!("traveller-contact-dm-attacked"),
        );
        if is_2022 {
            add(ours.now.thrust_spent, id!("traveller-contact-dm-thrust"));
            add(
                (ours.power.supply > 0).into(),
                id!("traveller-contact-dm-power"),
            );
            let worst = ours.condition.severity.values().max();
            add(
                worst.map_or(0, |&severity| severity.into()),
                id!("traveller-contact-dm-damage"),
            );
        }
    }

    /// All the DMs of a search that come from its target.
    fn add_detection_dms(self, dms: &mut impl Tally, searcher: ShipId, target: ShipId) {
        self.add_stealth(dms, target, searcher);
        self.add_signature(dms, target);
        if self.setup.options.has_high_guard_2022() {
            let lead = self.design(searcher).tl - self.design(target).tl;
            dms.add_enemy(lead.max(0), id!("traveller-contact-dm-lower-tl"), "H-DET-1");
        }
    }

    fn free_search_check<T: Tally>(self, purpose: &'static Purpose, ship: ShipId) -> Check<T> {
        self.sensor_check(
            purpose,
            ship,
            self.best_operator(ship, Skill::Sensors),
            Skill::Sensors,
        )
        .against(TO_DETECT)
    }

    /// H-DET-1, H-DET-3: the search at the end of this round, if the target does no more than it has.
    pub fn search_check<T: Tally>(self, searcher: ShipId, target: ShipId) -> Check<T> {
        let mut check = self.free_search_check(purpose::SEARCH, searcher);
        self.add_detection_dms(&mut check.dms, searcher, target);
        check
    }

    /// H-DET-3.
    pub fn can_search(self, searcher: ShipId, target: ShipId) -> bool {
        self.progress().is_fighting(searcher)
            && self.may_use_sensors(searcher).is_ok()
            && self.senses(searcher, target)
    }

    fn check_against_stealth<T: Tally>(
        self,
        purpose: &'static Purpose,
        ship: ShipId,
        operator: impl Into<Option<PersonId>>,
        target: ShipId,
    ) -> Check<T> {
        let mut check = self.sensor_check(purpose, ship, operator.into(), Skill::Sensors);
        self.add_stealth(&mut check.dms, target, ship);
        check
    }

    /// T-LOCK-1, H-HULL-3.
    pub fn lock_check<T: Tally>(
        self,
        ship: ShipId,
        operator: impl Into<Option<PersonId>>,
        target: ShipId,
    ) -> Check<T> {
        self.check_against_stealth(purpose::LOCK, ship, operator, target)
    }

    /// H-HP-4.
    pub fn scan_check<T: Tally>(
        self,
        ship: ShipId,
        operator: impl Into<Option<PersonId>>,
        target: ShipId,
    ) -> Check<T> {
        self.check_against_stealth(purpose::SCAN, ship, operator, target)
    }

    /// H-HP-2. It has no target's DMs, since it is rolled whether or not anything is there.
    pub fn sweep_check<T: Tally>(
        self,
        ship: ShipId,
        operator: impl Into<Option<PersonId>>,
    ) -> Check<T> {
        self.sensor_check(purpose::SWEEP, ship, operator.into(), Skill::Sensors)
            .opposed()
    }

    /// H-HP-4.
    pub fn may_scan(self, ship: ShipId, target: ShipId) -> Verdict {
        self.may_engage(ship, target)?;
        possible_if(
            !self.presence(target).scanned_by.has(self.side(ship)),
            id!("traveller-contact-barred-scanned-already"),
        )?;
        self.may_aim_sensors(ship, target)
    }

    /// The band from a side's nearest ship that is still in contact.
    pub fn band_from_side(self, ship: ShipId, side: SideId) -> Option<Band> {
        let theirs = self
            .progress()
            .fighting()
            .filter(|&other| self.side(other) == side);
        theirs
            .map(|other| self.state.pair(ship, other))
            .filter(|pair| pair.contact)
            .map(|pair| pair.band)
            .min()
    }

    /// What H-DET-6 compares before and after ranges change.
    pub(super) fn gaps_of_the_stealthed(self) -> Vec<Gap> {
        let mut gaps = Vec::new();
        if !self.state.sides.iter().any(|side| side.line_up.has_stealth) {
            return gaps;
        }
        for ship in self
            .progress()
            .fighting()
            .filter(|&ship| self.design(ship).is_stealthed())
        {
            let seeing = self
                .setup
                .sides
                .indices()
                .filter(|&side| side != self.side(ship) && self.has_detected(side, ship));
            gaps.extend(
                seeing.filter_map(|side| Some((ship, side, self.band_from_side(ship, side)?))),
            );
        }
        gaps
    }

    /// H-HP-5: a ship cannot be lost from Close, or with a boarding between it and the side.
    fn can_slip_from(self, ship: ShipId, side: SideId) -> bool {
        let is_between = |one, other| one == ship && self.side(other) == side;
        self.band_from_side(ship, side) > Some(Band::Close)
            && !self.state.boardings.iter().any(|party| {
                is_between(party.from, party.target) || is_between(party.target, party.from)
            })
    }

    fn is_unnoticed(self, salvo: &Salvo) -> bool {
        !self.knows_salvo(self.side(salvo.target), salvo)
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// H-DET-6.
    pub(super) fn note_who_drew_away(&mut self, before: &[Gap]) {
        for &(ship, side, band) in before {
            if self.view().band_from_side(ship, side) > Some(band) {
                self.state.presence_mut(ship).drew_away_from.set(side, true);
            }
        }
    }

    /// The end of a round, for contact: surprise lapses, and then H-DET-3, H-DET-6 and H-DET-7.
    #[inline(never)]
    pub(super) fn search(&mut self) -> Done<H> {
        self.state.contact_mut().surprised = Default::default();
        if self.state.progress.is_over() {
            return Ok(());
        }
        self.reveal_the_near();
        for ship in self.setup.ships.indices() {
            let drew_away_from = std::mem::take(&mut self.state.presence_mut(ship).drew_away_from);
            if !self.state.progress.is_fighting(ship) {
                continue;
            }
            for side in self.view().presence(ship).unseen_by.members() {
                if self.side_finds(side, ship)? {
                    self.reveal(ship, side);
                }
            }
            for side in drew_away_from.members() {
                let view = self.view();
                if view.has_detected(side, ship)
                    && view.can_slip_from(ship, side)
                    && !self.side_finds(side, ship)?
                {
                    self.conceal(ship, side);
                }
            }
        }
        self.look_for_salvos(|_| true)?;
        let flying: Vec<u32> = self.state.salvos.iter().map(|salvo| salvo.number).collect();
        let contact = self.state.contact_mut();
        contact.unnoticed.retain(|number| flying.contains(number));
        Ok(())
    }

    /// Each of a side's ships searches, until one succeeds.
    fn side_finds(&mut self, side: SideId, target: ShipId) -> Done<H, bool> {
        for searcher in self.setup.ships.indices() {
            let view = self.view();
            if view.side(searcher) == side && view.can_search(searcher, target) {
                let was_known = view.has_detected(side, target);
                let check = view.search_check(searcher, target);
                let operator = check.roller;
                let found = self.attempt(check)? >= 0;
                self.report(Event::Search {
                    operator,
                    target,
                    found,
                    was_known,
                });
                if found {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// H-DET-7, H-HP-6: a free try at each of these salvos that is still unnoticed.
    #[inline(never)]
    pub(super) fn look_for_salvos(&mut self, is_due_a_try: impl Fn(&Salvo) -> bool) -> Done<H> {
        for place in 0..self.state.salvos.len() {
            let view = self.view();
            let salvo = self.state.salvos[place];
            if is_due_a_try(&salvo)
                && view.is_unnoticed(&salvo)
                && view.sensor_reach(salvo.target).is_some()
            {
                let mut check: Check<H::Tally> =
                    view.free_search_check(purpose::SALVO_SEARCH, salvo.target);
                check.dms.add(
                    size_dm(&salvo),
                    id!("traveller-rule-dm-missiles"),
                    "H-DET-7",
                );
                let operator = check.roller;
                let found = self.attempt(check)? >= 0;
                self.note_salvo_search(operator, salvo, found);
            }
        }
        Ok(())
    }

    fn note_salvo_search(&mut self, operator: Roller, salvo: Salvo, found: bool) {
        if found {
            self.notice(salvo);
        }
        self.report(Event::SalvoSearch {
            operator,
            salvo,
            found,
        });
    }

    pub(super) fn notice(&mut self, salvo: Salvo) {
        if self.view().is_unnoticed(&salvo) {
            let contact = self.state.contact_mut();
            contact.unnoticed.retain(|&number| number != salvo.number);
            contact
                .alerted
                .set(self.setup.ships[salvo.target].side, true);
        }
    }

    /// H-HP-2: one roll, held against everything that the ship has not found.
    pub fn sweep(&mut self, ship: ShipId, operator: Option<PersonId>) -> Done<H> {
        let total = self.attempt(self.view().sweep_check(ship, operator))?;
        let view = self.view();
        let is_found = |&target: &ShipId| {
            let mut dms = Sum::default();
            view.add_detection_dms(&mut dms, ship, target);
            !view.knows(ship, target)
                && view.senses(ship, target)
                && total + dms.total() >= TO_DETECT
        };
        let ships: Vec<ShipId> = view.enemies(ship).filter(is_found).collect();
        let is_noticed = |salvo: &&Salvo| {
            salvo.target == ship && view.is_unnoticed(salvo) && total + size_dm(salvo) >= TO_DETECT
        };
        let salvos: Vec<Salvo> = view
            .state
            .salvos
            .iter()
            .filter(is_noticed)
            .copied()
            .collect();
        let operator = Roller {
            ship,
            person: operator,
        };
        self.report(Event::Sweep {
            operator,
            found: !(ships.is_empty() && salvos.is_empty()),
        });
        for salvo in salvos {
            self.note_salvo_search(operator, salvo, true);
        }
        for target in ships {
            self.reveal(target, self.setup.ships[ship].side);
        }
        Ok(())
    }

    /// H-HP-4.
    pub fn scan(&mut self, ship: ShipId, operator: Option<PersonId>, target: ShipId) -> Done<H> {
        let done = self.attempt(self.view().scan_check(ship, operator, target))? >= 0;
        if done {
            self.state
                .presence_mut(target)
                .scanned_by
                .set(self.setup.ships[ship].side, true);
        }
        self.report(Event::Scan {
            operator: Roller {
                ship,
                person: operator,
            },
            target,
            done,
        });
        Ok(())
    }
}
