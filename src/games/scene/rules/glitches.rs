//! Glitch checks, and what an active glitch does (S-V6-9, S-V6-22 to S-V6-24, S-V6-27, S-V6-28).

use super::{Done, Fight};
use crate::engine::{Host, MountId, ShipId, Verdict, barred_unless, possible_if};
use crate::games::scene::design::{Design, Seat, System};
use crate::games::scene::event::{Event, ListedGlitch};
use crate::games::scene::glitch::{effects_of, effects_of_entry};
use crate::games::scene::state::Slot;
use crate::games::scene::{Scene, View, purpose};
use crate::games::spacepirates::glitch::{Effect, Effects, Glitch, SLOTS, catalogued};
use crate::games::spacepirates::{Profile, Role};
use crate::text::id;

/// S-V6-27.
pub const FLAKE_DAMAGE: i32 = 2;

impl Design {
    /// The glitch in a slot, from the design's list or gained since.
    pub fn glitch(&self, place: usize, slot: Slot) -> Option<&Glitch> {
        self.glitches
            .get(place)
            .or_else(|| (slot.gained > 0).then(|| catalogued(slot.gained)))
    }

    /// What it does while it is active.
    pub fn effects(&self, place: usize, slot: Slot) -> Effects {
        let own = self.glitch(place, slot).map(effects_of).unwrap_or_default();
        if slot.acts_as == 0 {
            return own;
        }
        own.each()
            .filter(|&effect| effect != Effect::Wild)
            .collect::<Effects>()
            .and(effects_of_entry(slot.acts_as))
    }
}

impl<'a> View<'a> {
    pub fn slot(self, ship: ShipId, place: usize) -> Slot {
        self.ship(ship).condition.slots[place]
    }

    pub fn listed(self, ship: ShipId, place: usize) -> ListedGlitch {
        ListedGlitch {
            ship,
            place,
            slot: self.slot(ship, place),
        }
    }

    /// By slot.
    pub fn glitches(self, ship: ShipId) -> impl Iterator<Item = &'a Glitch> + Clone + 'a {
        (0..SLOTS).map_while(move |place| self.design(ship).glitch(place, self.slot(ship, place)))
    }

    fn active(self, ship: ShipId) -> impl Iterator<Item = (Slot, Effects)> + 'a {
        let slots = self.ship(ship).condition.slots.iter().enumerate();
        slots
            .filter(|(_, slot)| slot.is_active())
            .map(move |(place, &slot)| (slot, self.design(ship).effects(place, slot)))
    }

    /// How many of a glitch's effects take dice from a person's checks of a profile.
    fn penalties(self, effects: Effects, by: Seat, profile: Profile) -> i32 {
        let own = match profile {
            Profile::Of(Role::Pilot) => effects.has(Effect::Helm),
            Profile::Of(Role::Gunner) => effects.has(Effect::Aim),
            Profile::Of(Role::Engineer) => effects.has(Effect::Eng),
            Profile::Trader => false,
        };
        let shame = effects.has(Effect::Shame) && by.person == self.design(by.ship).captain;
        i32::from(effects.has(Effect::All)) + i32::from(own) + i32::from(shame)
    }

    pub fn glitch_penalty(self, by: Seat, profile: Profile) -> i32 {
        self.active(by.ship)
            .map(|(slot, effects)| i32::from(slot.penalty) * self.penalties(effects, by, profile))
            .sum()
    }

    pub fn agility(self, ship: ShipId) -> i32 {
        self.design(ship).agility
            + i32::from(
                self.active(ship)
                    .any(|(_, effects)| effects.has(Effect::Flake)),
            )
    }

    pub fn is_held_off(self, ship: ShipId, system: System) -> bool {
        self.holding_off(ship, system).is_some()
    }

    /// The slot of the first glitch that holds a system off.
    pub fn holding_off(self, ship: ShipId, system: System) -> Option<usize> {
        let holds = |slot: Slot, effects: Effects| match system {
            System::Shield => false,
            System::Weapon(mount) => {
                effects.has(Effect::Jam) || (effects.has(Effect::Fault) && slot.weapon == mount)
            }
            System::Drive => effects.has(Effect::Stall),
            System::Ftl => effects.has(Effect::NoJump) || effects.has(Effect::Jam),
        };
        (0..SLOTS).find(|&place| {
            let slot = self.slot(ship, place);
            slot.is_active() && holds(slot, self.design(ship).effects(place, slot))
        })
    }

    pub fn is_flickering(self, ship: ShipId) -> bool {
        self.round() > 0
            && self
                .active(ship)
                .any(|(slot, _)| slot.period > 0 && self.round().is_multiple_of(slot.period.into()))
    }

    /// S-V6-10, S-V6-24.
    pub fn may_kick(self, by: Seat, place: usize) -> Verdict {
        let slot = self.slot(by.ship, place);
        possible_if(slot.is_active(), id!("spacepirates-refused-dormant"))?;
        barred_unless(!slot.is_for_good, "S-V6-6", id!("scene-refused-for-good"))?;
        barred_unless(
            self.member(by).kicked >> place & 1 == 0,
            "S-V6-10",
            id!("spacepirates-refused-kicked"),
        )
    }
}

impl<H: Host<Scene>> Fight<'_, H> {
    fn slot(&mut self, ship: ShipId, place: usize) -> &mut Slot {
        &mut self.ship(ship).condition.slots[place]
    }

    /// S-V6-9, S-V6-23.
    pub fn glitch_check(&mut self, ship: ShipId) -> Done<H> {
        let listed = self.view().glitches(ship).count();
        if listed == 0 {
            return Ok(());
        }
        let place = self.ships_die(purpose::GLITCH, ship, 10)? as usize - 1;
        if place < listed {
            return self.activate(ship, place);
        }
        self.report(Event::NoGlitch(ship));
        Ok(())
    }

    /// S-V6-22.
    fn roll_catalogue(
        &mut self,
        ship: ShipId,
        is_barred: impl Fn(View, u8) -> bool,
    ) -> Done<H, u8> {
        loop {
            let tens = self.ships_die(purpose::TENS, ship, 4)? - 1;
            let number = (10 * tens + self.ships_die(purpose::UNITS, ship, 10)?) as u8;
            if !is_barred(self.view(), number) {
                return Ok(number);
            }
        }
    }

    /// Makes a glitch active, or doubles its penalties.
    pub fn activate(&mut self, ship: ShipId, place: usize) -> Done<H> {
        let was_active = self.slot(ship, place).is_active();
        if was_active {
            let slot = self.slot(ship, place);
            slot.penalty = slot.penalty.saturating_mul(2);
        } else {
            self.wake(ship, place)?;
        }
        let glitch = self.view().listed(ship, place);
        self.report(Event::Glitch { glitch, was_active });
        let effects = self.design(ship).effects(place, glitch.slot);
        if self.state.ships[ship].now.has_rolled {
            // S-V6-15: rolled dice never change, so a penalty hinders instead.
            for seat in self.view().seats(ship) {
                let view = self.view();
                if view.penalties(effects, seat, Profile::Of(view.person(seat).role)) > 0 {
                    self.hinder(seat);
                }
            }
        }
        self.check_preparation(ship);
        if !was_active && effects.has(Effect::Flake) && self.view().points_left(ship) > 0 {
            self.damage(ship, FLAKE_DAMAGE)?;
        }
        Ok(())
    }

    /// S-V6-28: the rolls that say what a glitch does this time.
    fn wake(&mut self, ship: ShipId, place: usize) -> Done<H> {
        let design = self.design(ship);
        let mut slot = Slot {
            penalty: 1,
            ..*self.slot(ship, place)
        };
        if design.effects(place, slot).has(Effect::Wild) {
            slot.acts_as =
                self.roll_catalogue(ship, |_, number| effects_of_entry(number).has(Effect::Wild))?;
        }
        let effects = design.effects(place, slot);
        if effects.has(Effect::Flicker) {
            slot.period = self.ships_die(purpose::FLICKER, ship, 4)? as u8;
        }
        if effects.has(Effect::Fault) && design.weapons.len() > 1 {
            slot.weapon = MountId::new(
                self.ships_die(purpose::WEAPON, ship, design.weapons.len() as u16)? as usize - 1,
            );
        }
        *self.slot(ship, place) = slot;
        self.ship(ship).now.activations += 1;
        Ok(())
    }

    /// S-V6-6.
    pub(super) fn activate_for_good(&mut self, ship: ShipId) -> Done<H> {
        for place in 0..self.view().glitches(ship).count() {
            if !self.slot(ship, place).is_active() {
                self.activate(ship, place)?;
            }
            self.slot(ship, place).is_for_good = true;
        }
        Ok(())
    }

    /// S-V6-22.
    pub(super) fn gain_glitch(&mut self, ship: ShipId) -> Done<H> {
        let place = self.view().glitches(ship).count();
        if place == SLOTS {
            return self.glitch_check(ship);
        }
        let number = self.roll_catalogue(ship, |view, number| {
            view.glitches(ship)
                .any(|glitch| glitch.number == Some(number))
        })?;
        self.slot(ship, place).gained = number;
        self.report(Event::NewGlitch(self.view().listed(ship, place)));
        Ok(())
    }

    /// S-V6-24.
    pub fn make_dormant(&mut self, ship: ShipId, place: usize) {
        let slot = self.slot(ship, place);
        *slot = Slot {
            gained: slot.gained,
            ..Slot::default()
        };
        self.ship(ship)
            .crew
            .iter_mut()
            .for_each(|member| member.kicked &= !(1 << place));
    }
}
