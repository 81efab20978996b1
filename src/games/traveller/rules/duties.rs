//! Who holds which duty (T-CREW, T-DUTY), and the captain's action.

use super::{Check, Done, Fight};
use crate::engine::{Host, PersonId, Roller, ShipId, Tally, Verdict, barred_unless, possible_if};
use crate::games::traveller::crew::{Characteristic, Duties, Duty, Skill};
use crate::games::traveller::design::Design;
use crate::games::traveller::event::Event;
use crate::games::traveller::location::Location;
use crate::games::traveller::state::{Assignment, CrewState, Harm, Ship, Whereabouts};
use crate::games::traveller::weapon::Mount;
use crate::games::traveller::{Traveller, View, purpose};
use crate::text::id;

impl Assignment {
    /// The duty that two people cannot both hold (T-CREW-2).
    pub fn clash_with(self, other: Self) -> Option<Duty> {
        let both = |duty| self.duties.has(duty) && other.duties.has(duty);
        [Duty::Pilot, Duty::Captain, Duty::Gunner]
            .into_iter()
            .find(|&duty| both(duty) && (duty != Duty::Gunner || self.mount == other.mount))
    }
}

impl CrewState {
    /// Whether they have yet to act or pass in a round (T-CREW-3).
    #[inline(always)]
    pub fn awaits_order(&self, round: u16) -> bool {
        self.able && self.acted_in != round && self.passed_in != round
    }

    /// What they will hold next round, as things stand.
    pub fn coming_assignment(&self) -> Assignment {
        self.assignment_next.unwrap_or(Assignment {
            duties: self.on_duty,
            mount: self.assignment.mount,
        })
    }
}

impl Ship {
    pub fn update_posts(&mut self, design: &Design) {
        self.fill_posts(design);
        self.update_plans(design);
    }

    /// Finds who is at each post. The unconscious, the absent and the unseated vacate theirs (T-DMG-6, T-ED-8).
    pub(super) fn fill_posts(&mut self, design: &Design) {
        let Self {
            status,
            mounts,
            crew,
            ..
        } = self;
        let bridge_repaired = status.condition.fixed_until[Location::Computer] != 0
            && status.condition.effective[Location::Computer] == 0;
        status.pilot = None;
        status.captain = None;
        mounts
            .iter_mut()
            .for_each(|mount_state| mount_state.gunner = None);
        for ((index, member), person) in crew.iter_mut_enumerated().zip(&design.crew) {
            member.able = member.whereabouts == Whereabouts::Aboard
                && !member.is_defending
                && person.is_conscious_with(member.wounds);
            let seated = member.station == Harm::None
                || (member.station == Harm::Disabled && bridge_repaired);
            member.on_duty = if member.able && seated {
                member.assignment.duties
            } else {
                Duties::NONE
            };
            if member.on_duty.has(Duty::Pilot) {
                status.pilot = Some(index);
            }
            if member.on_duty.has(Duty::Captain) {
                status.captain = Some(index);
            }
            if member.on_duty.has(Duty::Gunner) {
                mounts[member.assignment.mount].gunner = Some(index);
            }
        }
        // H-BAT-1.
        if design.uses_high_guard() {
            for (mount, built) in design.mounts.iter_enumerated() {
                if let Some(battery) = built.battery {
                    mounts[mount].gunner = mounts[battery.first].gunner;
                }
            }
        }
        self.update_manning();
    }

    /// T-DUTY-2. Whoever held the post before loses it, so that waking up cannot make two pilots.
    /// Says whether anyone had new ones.
    pub fn take_up_new_duties(&mut self) -> bool {
        let mut has_any = false;
        for person in self.crew.indices() {
            let Some(assignment) = self.crew[person].assignment_next.take() else {
                continue;
            };
            for other in &mut self.crew {
                while let Some(duty) = other.assignment.clash_with(assignment) {
                    other.assignment.duties = other.assignment.duties.without(duty);
                }
            }
            self.crew[person].assignment = assignment;
            self.crew[person].station = Harm::None;
            has_any = true;
        }
        has_any
    }
}

impl View<'_> {
    #[inline]
    pub fn first_on_duty(self, ship: ShipId, duty: Duty) -> Option<PersonId> {
        self.ship(ship)
            .on_duty(duty)
            .next()
            .map(|(person, _)| person)
    }

    /// Who speaks for the ship (T-HP-13).
    pub fn in_command(self, ship: ShipId) -> Option<PersonId> {
        let ours = self.ship(ship);
        ours.captain
            .or(ours.pilot)
            .or_else(|| ours.crew.position(|member| member.on_duty != Duties::NONE))
            .or_else(|| ours.crew.position(|member| member.able))
    }

    /// T-DUTY-1, T-DUTY-3.
    pub fn may_reassign(self, ship: ShipId, person: PersonId, assignment: Assignment) -> Verdict {
        let crew = &self.ship(ship).crew;
        let mount = self.design(ship).mounts.get(assignment.mount);
        let can_be_served = mount.is_some_and(Mount::takes_gunner);
        possible_if(
            !assignment.duties.has(Duty::ScreenGunner) || self.design(ship).has_screens(),
            id!("traveller-arms-barred-no-screens"),
        )?;
        possible_if(
            !assignment.duties.has(Duty::Gunner) || can_be_served,
            id!("traveller-rule-barred-gunner-needs-turret-or-barbette"),
        )?;
        let is_same = crew[person].on_duty == assignment.duties
            && (!assignment.duties.has(Duty::Gunner)
                || crew[person].assignment.mount == assignment.mount);
        possible_if(!is_same, id!("traveller-rule-barred-same-duty"))?;
        barred_unless(
            assignment.duties.count() <= 1 || self.house().multi_duty,
            "T-CREW-1",
            id!("traveller-rule-barred-everyone-holds-one-duty"),
        )?;
        self.may_leave_post(ship, person)?;
        let taken = crew.iter_enumerated().any(|(other, member)| {
            other != person && member.coming_assignment().clash_with(assignment).is_some()
        });
        barred_unless(
            !taken,
            "T-CREW-2",
            id!("traveller-rule-barred-someone-else-holds-post"),
        )
    }

    fn may_leave_post(self, ship: ShipId, person: PersonId) -> Verdict {
        let is_free = self.house().reassign_after_acting
            || self.ship(ship).crew[person].busy_in != self.round();
        barred_unless(
            is_free,
            "T-DUTY-3",
            id!("traveller-rule-barred-piloted-attacked-or-reacted"),
        )
    }

    /// T-HP-6.
    pub fn may_swap(self, ship: ShipId, person: PersonId, other: PersonId) -> Verdict {
        possible_if(
            other != person && self.has_action(ship, other),
            id!("traveller-rule-barred-other-no-action-left"),
        )?;
        self.may_leave_post(ship, person)?;
        self.may_leave_post(ship, other)
    }

    /// T-CREW-3.
    pub fn has_action(self, ship: ShipId, person: PersonId) -> bool {
        let member = &self.ship(ship).crew[person];
        member.able && member.acted_in != self.round()
    }

    #[inline(always)]
    pub fn leadership_check<T: Tally>(self, ship: ShipId, captain: PersonId) -> Check<T> {
        self.skill_check(
            purpose::LEADERSHIP,
            (ship, captain),
            Skill::Leadership,
            Characteristic::Soc,
        )
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    pub fn reassign(&mut self, ship: ShipId, person: PersonId, assignment: Assignment) {
        self.ship(ship).crew[person].assignment_next = Some(assignment);
        self.ship(ship).changes_pending = true;
        self.report(Event::Reassigned {
            person: Roller::person(ship, person),
            assignment,
        });
    }

    pub fn swap(&mut self, ship: ShipId, person: PersonId, other: PersonId) {
        let [ours, theirs] =
            [person, other].map(|who| self.state.ships[ship].crew[who].coming_assignment());
        self.ship(ship).crew[other].acted_in = self.round();
        self.reassign(ship, person, theirs);
        self.reassign(ship, other, ours);
    }

    /// T-LEAD-1.
    pub fn improve_initiative(&mut self, ship: ShipId, captain: PersonId) -> Done<H> {
        let effect = self.attempt(self.view().leadership_check(ship, captain))?;
        self.ship(ship).boost_next.initiative += effect;
        self.report(Event::ImprovedInitiative {
            captain: Roller::person(ship, captain),
            effect,
        });
        Ok(())
    }
}
