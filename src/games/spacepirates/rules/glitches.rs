//! Glitch checks, what happens on activation, and the kick (S-GLITCH, S-FX, S-FIX-3).

use enum_map::EnumMap;

use super::{Done, Fight};
use crate::engine::{Host, MountId, PersonId, Roller, ShipId, Verdict, barred_unless, possible_if};
use crate::games::spacepirates::design::{Design, Location};
use crate::games::spacepirates::event::{Event, ListedGlitch};
use crate::games::spacepirates::glitch::{Effect, Effects, Glitch, SLOTS, catalogued};
use crate::games::spacepirates::options::HouseRules;
use crate::games::spacepirates::state::{Ship, Slot};
use crate::games::spacepirates::{SpacePirates, View, purpose};
use crate::text::id;

/// S-FIX-3.
pub const KICK_NEEDS: i32 = 3;
/// S-G26, which a `WILD` glitch cannot act as.
const WILD_ENTRY: u8 = 26;

impl Design {
    /// The glitch in a slot, from the design's list or gained since.
    #[inline]
    pub fn glitch(&self, slot: usize, gained: u8) -> Option<&Glitch> {
        self.glitches
            .get(slot)
            .or_else(|| (gained > 0).then(|| catalogued(gained)))
    }
}

impl Ship {
    /// What the glitch in a slot does while it is active (S-FX-21, and `colour_glitches`).
    pub fn effects_of(&self, design: &Design, house: &HouseRules, slot: usize) -> Effects {
        let Slot {
            gained, acts_as, ..
        } = self.slots[slot];
        let in_play = |glitch: &Glitch| {
            if glitch.colour && house.colour_is_cosmetic {
                Effects::default()
            } else {
                glitch.effects
            }
        };
        let own = design.glitch(slot, gained).map(in_play).unwrap_or_default();
        if acts_as > 0 {
            own.each()
                .filter(|&effect| effect != Effect::Wild)
                .collect::<Effects>()
                .and(in_play(catalogued(acts_as)))
        } else {
            own
        }
    }

    /// S-GLITCH-3, S-GLITCH-9: dice penalties add up, and other effects apply once.
    pub fn recompute(&mut self, design: &Design, house: &HouseRules) {
        self.effects = Effects::default();
        self.penalties = EnumMap::default();
        self.faulty_weapon = None;
        for slot in (0..SLOTS).rev() {
            if self.slots[slot].active {
                let effects = self.effects_of(design, house, slot);
                self.effects = self.effects.and(effects);
                effects
                    .each()
                    .for_each(|effect| self.penalties[effect] += 1);
                self.faulty_weapon = effects
                    .has(Effect::Fault)
                    .then_some(self.slots[slot].weapon)
                    .or(self.faulty_weapon);
            }
        }
    }
}

impl<'a> View<'a> {
    #[inline]
    pub fn glitch(self, ship: ShipId, slot: usize) -> Option<&'a Glitch> {
        self.design(ship)
            .glitch(slot, self.ship(ship).slots[slot].gained)
    }

    pub fn listed(self, ship: ShipId, slot: usize) -> ListedGlitch {
        ListedGlitch {
            ship,
            slot,
            gained: self.ship(ship).slots[slot].gained,
        }
    }

    /// S-FIX-4.
    pub fn may_kick(self, ship: ShipId, engineer: PersonId, slot: usize) -> Verdict {
        possible_if(
            self.ship(ship).slots[slot].active,
            id!("spacepirates-refused-dormant"),
        )?;
        barred_unless(
            self.ship(ship).crew[engineer].kicked >> slot & 1 == 0,
            "S-FIX-4",
            id!("spacepirates-refused-kicked"),
        )
    }
}

impl<H: Host<SpacePirates>> Fight<'_, H> {
    /// S-GLITCH-2, S-GLITCH-4.
    #[inline(always)]
    pub fn glitch_check(&mut self, ship: ShipId) -> Done<H> {
        if self.view().glitch(ship, 0).is_none() {
            return Ok(());
        }
        self.roll_for_glitch(ship)
    }

    fn roll_for_glitch(&mut self, ship: ShipId) -> Done<H> {
        let slot = self.ships_die(purpose::GLITCH, ship, 10)? as usize - 1;
        if self.view().glitch(ship, slot).is_none() {
            self.report(Event::NoGlitch(ship));
            return Ok(());
        }
        self.activate(ship, slot)
    }

    /// S-GLITCH-8.
    fn roll_catalogue(
        &mut self,
        ship: ShipId,
        is_barred: impl Fn(&Self, u8) -> bool,
    ) -> Done<H, u8> {
        loop {
            let tens = self.ships_die(purpose::TENS, ship, 4)? - 1;
            let number = (10 * tens + self.ships_die(purpose::UNITS, ship, 10)?) as u8;
            if !is_barred(self, number) {
                return Ok(number);
            }
        }
    }

    pub fn activate(&mut self, ship: ShipId, slot: usize) -> Done<H> {
        let design = self.design(ship);
        let house = self.house();
        let before = self.state.ships[ship].effects;
        let was_active = std::mem::replace(&mut self.ship(ship).slots[slot].active, true);
        if !was_active
            && self.state.ships[ship]
                .effects_of(design, house, slot)
                .has(Effect::Wild)
        {
            self.ship(ship).slots[slot].acts_as =
                self.roll_catalogue(ship, |_, number| number == WILD_ENTRY)?;
        }
        let effects = self.state.ships[ship].effects_of(design, house, slot);
        let acts_as = self.state.ships[ship].slots[slot].acts_as;
        self.report(Event::Glitch {
            glitch: self.view().listed(ship, slot),
            effects,
            acts_as,
            was_active,
        });
        // S-GLITCH-6.
        if was_active {
            return Ok(());
        }
        self.ship(ship).activations += 1;
        let is_new = |effect| effects.has(effect) && !before.has(effect);
        if effects.has(Effect::Fault) && !design.weapons.is_empty() {
            let weapon = if design.weapons.len() == 1 {
                0
            } else {
                self.die(
                    purpose::WEAPON,
                    Roller::ship(ship),
                    design.weapons.len() as u16,
                )? as usize
                    - 1
            };
            self.ship(ship).slots[slot].weapon = MountId::new(weapon);
        }
        self.ship(ship).recompute(design, house);
        if let Some(weapon) = self.state.ships[ship]
            .faulty_weapon
            .filter(|_| effects.has(Effect::Fault) && !design.weapons.is_empty())
        {
            self.report(Event::WeaponFault { ship, weapon });
        }
        if effects.has(Effect::NoJump) {
            self.lose_preparation(ship);
        }
        if is_new(Effect::Lurch) {
            self.lurch(ship)?;
        }
        if is_new(Effect::Flake) {
            self.damage(ship, Location::Hull, 2);
        }
        Ok(())
    }

    /// S-FX-18.
    fn lurch(&mut self, ship: ShipId) -> Done<H> {
        let mut to = None;
        if self.state.progress.is_fighting(ship) {
            let from = self.state.ships[ship].at;
            let pilot = self.view().first_aboard(ship, &[self.design(ship).pilot]);
            let direction = self.thrown_die(purpose::DIRECTION, ship, pilot, 6)?;
            to = (5..)
                .map(|hexes| from.towards(direction, hexes))
                .find(|&hex| self.view().is_free_for(ship, hex));
            self.ship(ship).at = to.unwrap_or(from);
        }
        self.report(Event::Lurch { ship, to });
        Ok(())
    }

    /// S-GLITCH-7, S-GLITCH-8.
    pub fn gain_glitch(&mut self, ship: ShipId) -> Done<H> {
        let Some(slot) = (0..SLOTS).find(|&slot| self.view().glitch(ship, slot).is_none()) else {
            return self.glitch_check(ship);
        };
        let is_listed = |fight: &Self, number| {
            (0..SLOTS).any(|slot| {
                fight
                    .view()
                    .glitch(ship, slot)
                    .is_some_and(|glitch| glitch.number == Some(number))
            })
        };
        self.ship(ship).slots[slot].gained = self.roll_catalogue(ship, is_listed)?;
        self.report(Event::NewGlitch(self.view().listed(ship, slot)));
        Ok(())
    }

    /// S-FIX-5.
    pub fn make_dormant(&mut self, ship: ShipId, slot: usize) {
        let design = self.design(ship);
        let house = self.house();
        let ours = self.ship(ship);
        ours.slots[slot] = Slot {
            gained: ours.slots[slot].gained,
            ..Slot::default()
        };
        if house.kicks_per_activation {
            ours.crew
                .iter_mut()
                .for_each(|member| member.kicked &= !(1 << slot));
        }
        ours.recompute(design, house);
    }

    /// S-FIX-3, S-FIX-4.
    pub fn kick(&mut self, ship: ShipId, engineer: PersonId, slot: usize) -> Done<H> {
        let passed = self.passes(
            self.view().engineer_pool(purpose::KICK, ship, engineer),
            KICK_NEEDS,
        )?;
        self.ship(ship).crew[engineer].kicked |= 1 << slot;
        if passed {
            self.make_dormant(ship, slot);
        }
        self.report(Event::Kick {
            engineer: Roller::person(ship, engineer),
            glitch: self.view().listed(ship, slot),
            passed,
        });
        Ok(())
    }
}
