//! What follows from a hit, by its traits (H-DMG-1).

use super::{DamageRoll, Done, Fight, RolledBy, is_critical};
use crate::engine::{Host, Purpose, ShipId};
use crate::games::traveller::event::{Blow, Event, Guard, Source};
use crate::games::traveller::extras::Lingering;
use crate::games::traveller::location::Location;
use crate::games::traveller::traits::Trait;
use crate::games::traveller::{Traveller, View, purpose};

/// The traits that leave something behind, and for how many rounds after this one (H-MSL-1, H-SAND-4).
const AFFLICTIONS: [(Trait, Lingering, u16); 3] = [
    (Trait::Jumpbreaker, Lingering::Jumpbreaker, 1),
    (Trait::Shockwave, Lingering::Shockwave, 1),
    (Trait::Sandcutter, Lingering::Sandcutter, 0),
];

/// An attack that has hit, before its damage is rolled.
#[derive(Clone, Copy)]
pub struct Hit {
    pub source: Source,
    pub by: RolledBy,
    pub roll: DamageRoll,
    pub effect: i32,
    pub sand: i32,
    pub called: Option<Location>,
}

impl Hit {
    #[inline(always)]
    fn purpose(self) -> &'static Purpose {
        match self.source {
            Source::Shot(_) => purpose::DAMAGE,
            Source::Salvo(_) => purpose::SALVO_DAMAGE,
        }
    }
}

impl View<'_> {
    #[inline]
    pub fn lingers(self, ship: ShipId, what: Lingering) -> bool {
        self.ship(ship)
            .extras()
            .is_some_and(|extras| extras.until[what] >= self.round().max(1))
    }

    /// T-SAND-7, H-SAND-1.
    pub fn sand_works_on(self, roll: DamageRoll) -> bool {
        roll.has(Trait::Laser) || (self.house().sand_stops_energy && roll.has(Trait::Energy))
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// Makes something hold of a ship for this round and so many more.
    pub fn linger(&mut self, ship: ShipId, what: Lingering, rounds: u16) {
        let until = self.round() + rounds;
        self.ship(ship).extras_mut().until[what] = until;
    }

    #[inline(always)]
    pub(super) fn strike(&mut self, hit: Hit) -> Done<H> {
        if hit.roll.terms.is_some() {
            return self.reborrow().strike_by_traits(hit);
        }
        let blow = self.roll_blow(hit)?;
        self.land_blow(blow);
        self.after_hit(
            hit.source.target(),
            hit.by,
            hit.effect,
            blow.damage,
            hit.called,
        )
    }

    #[inline(always)]
    fn roll_blow(&mut self, hit: Hit) -> Done<H, Blow> {
        let Hit {
            source,
            by,
            roll,
            effect,
            sand,
            ..
        } = hit;
        let damage = self.roll_damage(hit.purpose(), by, roll, effect, sand)?;
        Ok(Blow {
            source,
            effect,
            roll,
            sand,
            screened: None,
            damage,
        })
    }

    #[inline(always)]
    fn land_blow(&mut self, blow: Blow) {
        let hull = self.take_hull(blow.source.target(), blow.damage, true);
        self.report(match blow.source {
            Source::Shot(_) => Event::Hit { blow, hull },
            Source::Salvo(_) => Event::SalvoHit { blow, hull },
        });
    }

    #[inline(never)]
    fn strike_by_traits(&mut self, hit: Hit) -> Done<H> {
        let Hit {
            source,
            by,
            roll,
            effect,
            ..
        } = hit;
        let target = source.target();
        let mut has_afflicted = false;
        for (_, with, rounds) in AFFLICTIONS
            .into_iter()
            .filter(|&(each, ..)| roll.has(each) && roll.strikes(effect) > 0)
        {
            self.linger(target, with, rounds);
            self.report(Event::Afflicted { source, with });
            has_afflicted = true;
        }
        if has_afflicted && roll.dice == 0 {
            return Ok(());
        }
        let rolled = self.roll_blow(hit)?;
        let blow = self.offer_screens(rolled)?;
        if roll.has(Trait::Ion) && blow.damage > 0 {
            return self.drain(blow, by);
        }
        let lost = blow.damage.min(self.state.ships[target].condition.hull);
        self.land_blow(blow);
        if roll.has(Trait::Radiation) && blow.screened.is_none() {
            self.irradiate(target, lost, roll.has(Trait::Meson));
        }
        let is_owed_critical =
            is_critical(effect, blow.damage) && self.state.ships[target].condition.hull > 0;
        if is_owed_critical && self.design(target).squadron.is_some() {
            self.lose_craft(target);
        } else if is_owed_critical && roll.terms().is_too_light {
            self.report(Event::Guarded {
                ship: target,
                by: Guard::Size,
            });
        } else {
            return self.after_hit(target, by, effect, blow.damage, hit.called);
        }
        self.resolve_sustained(target, by)
    }
}
