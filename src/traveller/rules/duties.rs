//! Who holds which duty (T-CREW, T-DUTY), and the captain's action.

use super::{Check, Done, Fight};
use crate::engine::{Host, PersonId, Roller, ShipId, Tally, Verdict, barred_unless, possible_if};
use crate::traveller::crew::{Characteristic, Duties, Duty, Skill};
use crate::traveller::design::Design;
use crate::traveller::event::Event;
use crate::traveller::location::Location;
use crate::traveller::state::{Berth, Hand, Harm, Ship, Whereabouts};
use crate::traveller::weapon::Housing;
use crate::traveller::{Seen, Traveller, purpose};

impl Berth {
    /// The duty that two people cannot both hold (T-CREW-2).
    pub fn clash_with(self, other: Self) -> Option<Duty> {
        let both = |duty| self.duties.has(duty) && other.duties.has(duty);
        [Duty::Pilot, Duty::Captain, Duty::Gunner]
            .into_iter()
            .find(|&duty| both(duty) && (duty != Duty::Gunner || self.mount == other.mount))
    }
}

impl Hand {
    /// What they will hold next round, as things stand.
    pub fn coming_berth(&self) -> Berth {
        self.berth_next.unwrap_or(Berth { duties: self.on_duty, mount: self.berth.mount })
    }
}

impl Ship {
    /// Finds who is at each post. The unconscious, the absent and the unseated vacate theirs (T-DMG-6, T-ED-8).
    pub fn muster(&mut self, design: &Design) {
        let Self { status, mounts, crew } = self;
        let bridge_repaired =
            status.condition.fixed_until[Location::Computer] != 0 && status.condition.felt[Location::Computer] == 0;
        (status.pilot, status.captain) = (None, None);
        mounts.iter_mut().for_each(|gun| gun.gunner = None);
        for (index, (hand, person)) in crew.iter_mut().zip(&design.crew).enumerate() {
            hand.able = hand.whereabouts == Whereabouts::Aboard && person.is_conscious_with(hand.wounds);
            let seated = hand.station == Harm::None || (hand.station == Harm::Disabled && bridge_repaired);
            hand.on_duty = if hand.able && seated { hand.berth.duties } else { Duties::NONE };
            if hand.on_duty.has(Duty::Pilot) {
                status.pilot = Some(index);
            }
            if hand.on_duty.has(Duty::Captain) {
                status.captain = Some(index);
            }
            if hand.on_duty.has(Duty::Gunner) {
                mounts[usize::from(hand.berth.mount)].gunner = Some(index as u16);
            }
        }
    }

    /// T-DUTY-2. Whoever held the post before loses it, so that waking up cannot make two pilots.
    pub fn take_up_new_duties(&mut self) {
        for person in 0..self.crew.len() {
            let Some(berth) = self.crew[person].berth_next.take() else { continue };
            for other in &mut self.crew {
                while let Some(duty) = other.berth.clash_with(berth) {
                    other.berth.duties = other.berth.duties.without(duty);
                }
            }
            (self.crew[person].berth, self.crew[person].station) = (berth, Harm::None);
        }
    }
}

impl Seen<'_> {
    /// T-DUTY-1, T-DUTY-3.
    pub fn may_reassign(self, ship: ShipId, person: PersonId, berth: Berth) -> Verdict {
        let crew = &self.ship(ship).crew;
        let mount = self.design(ship).mounts.get(usize::from(berth.mount));
        let can_be_served = mount.is_some_and(|mount| mount.housing != Housing::Fixed);
        possible_if(!berth.duties.has(Duty::Gunner) || can_be_served, "a gunner needs a turret or barbette")?;
        let is_same = crew[person].on_duty == berth.duties
            && (!berth.duties.has(Duty::Gunner) || crew[person].berth.mount == berth.mount);
        possible_if(!is_same, "that is their duty already")?;
        barred_unless(berth.duties.count() <= 1 || self.house().multi_duty, "T-CREW-1", "everyone holds one duty")?;
        self.may_leave_post(ship, person)?;
        let taken = crew
            .iter()
            .enumerate()
            .any(|(other, hand)| other != person && hand.coming_berth().clash_with(berth).is_some());
        barred_unless(!taken, "T-CREW-2", "someone else holds that post")
    }

    fn may_leave_post(self, ship: ShipId, person: PersonId) -> Verdict {
        let is_free = self.house().reassign_after_acting || self.ship(ship).crew[person].busy_in != self.round();
        barred_unless(is_free, "T-DUTY-3", "they have piloted, attacked or reacted this round")
    }

    /// T-HP-6.
    pub fn may_swap(self, ship: ShipId, person: PersonId, other: PersonId) -> Verdict {
        possible_if(other != person && self.has_action(ship, other), "the other has no action left")?;
        self.may_leave_post(ship, person)?;
        self.may_leave_post(ship, other)
    }

    /// T-CREW-3.
    #[inline(always)]
    pub fn has_action(self, ship: ShipId, person: PersonId) -> bool {
        let hand = &self.ship(ship).crew[person];
        hand.able && hand.acted_in != self.round()
    }

    pub fn leadership_check<T: Tally>(self, ship: ShipId, captain: PersonId) -> Check<T> {
        self.skill_check(purpose::LEADERSHIP, (ship, captain), Skill::Leadership, Characteristic::Soc)
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    pub fn reassign(&mut self, ship: ShipId, person: PersonId, berth: Berth) {
        self.ship(ship).crew[person].berth_next = Some(berth);
        self.ship(ship).changes_pending = true;
        self.report(Event::Reassigned { person: Roller::person(ship, person), berth });
    }

    pub fn swap(&mut self, ship: ShipId, person: PersonId, other: PersonId) {
        let [ours, theirs] = [person, other].map(|who| self.state.ships[ship].crew[who].coming_berth());
        self.ship(ship).crew[other].acted_in = self.round();
        self.reassign(ship, person, theirs);
        self.reassign(ship, other, ours);
    }

    /// T-LEAD-1.
    pub fn improve_initiative(&mut self, ship: ShipId, captain: PersonId) -> Done<H> {
        let effect = self.attempt(self.seen().leadership_check(ship, captain))?;
        self.ship(ship).boost_next.initiative += effect;
        self.report(Event::ImprovedInitiative { captain: Roller::person(ship, captain), effect });
        Ok(())
    }
}
