//! The one function that turns a hit into damage (H-DMG-1), and the numbers that go into it.

use super::{Done, Fight, RolledBy, missiles_stopped};
use crate::dice::{Dice, Reading};
use crate::engine::{Host, Purpose, ShipId, Tally};
use crate::games::traveller::fittings::Size;
use crate::games::traveller::ordnance::Ordnance;
use crate::games::traveller::traits::{Trait, Traits};
use crate::games::traveller::weapon::{Calibre, Weapon};
use crate::games::traveller::{Traveller, View};
use crate::text::id;

/// More than any ship has of Hull, Armour or Power.
const BEYOND_ANY_SHIP: i32 = 1 << 28;

/// The numbers that turn a hit into damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DamageRoll {
    pub dice: u8,
    /// T-ATK-5.
    pub linked_bonus: i32,
    pub bonus: i32,
    pub armour: i32,
    pub multiple: i32,
    pub striking: Option<Striking>,
    /// `None` where the core rules say it all.
    pub terms: Option<Terms>,
}

/// For a salvo or a squadron, whose Effect is not added but says how many strike (T-MSL-8, H-SQN-2).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Striking {
    pub most: i32,
    pub minimum_one: bool,
}

/// What High Guard adds to a hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Terms {
    pub traits: Traits,
    pub lowest_die: u8,
    /// Added to the dice: H-BAT-2, H-BAY-4.
    pub focus: i32,
    pub large_bay: i32,
    pub times: i32,
    pub auto: i32,
    pub reflec: i32,
    pub ap: i32,
    pub armour_percent: i32,
    /// H-BIG-1.
    pub is_too_light: bool,
}

impl Terms {
    const NONE: Self = Self {
        traits: Traits::NONE,
        lowest_die: 1,
        focus: 0,
        large_bay: 0,
        times: 1,
        auto: 0,
        reflec: 0,
        ap: 0,
        armour_percent: 0,
        is_too_light: false,
    };

    /// H-TRT-1, H-ION-1, H-HULL-2, H-BIG-1.
    #[inline]
    fn against(target: Target, traits: Traits, ap: i32, calibre: Calibre) -> Self {
        Self {
            traits,
            reflec: if traits.has(Trait::Laser) {
                target.reflec
            } else {
                0
            },
            ap: if traits.has(Trait::Meson) || traits.has(Trait::Ion) {
                BEYOND_ANY_SHIP
            } else {
                ap
            },
            is_too_light: target.size.shrugs_off(calibre),
            ..Self::NONE
        }
    }
}

/// What an attack needs to know of the ship that it is made on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Target {
    /// `None` where no size DM applies.
    pub tons: Option<i32>,
    pub size: Size,
    pub armour: i32,
    pub reflec: i32,
    /// H-TRT-2.
    pub can_manoeuvre: bool,
}

impl DamageRoll {
    /// By the core rules alone (T-DMG-1).
    #[inline(always)]
    pub fn plain(weapon: &Weapon, linked: u32, armour: i32) -> Self {
        Self {
            dice: weapon.dice,
            linked_bonus: (linked as i32 - 1) * i32::from(weapon.dice),
            bonus: weapon.bonus,
            armour,
            multiple: weapon.multiple,
            striking: None,
            terms: None,
        }
    }

    /// Direct fire. `focus` is what a battery adds to each die.
    #[inline]
    pub fn direct(weapon: &Weapon, linked: u32, focus: i32, target: Target, is_2022: bool) -> Self {
        let dice = i32::from(weapon.dice);
        let terms = Terms {
            lowest_die: weapon.lowest_die(),
            focus: focus * dice,
            large_bay: dice * i32::from(weapon.calibre == Calibre::LargeBay && !is_2022),
            times: weapon.times,
            auto: weapon.auto,
            armour_percent: weapon.armour_percent,
            ..Terms::against(target, weapon.all_traits(), weapon.ap, weapon.calibre)
        };
        Self {
            terms: Some(terms),
            ..Self::plain(weapon, linked, target.armour)
        }
    }

    /// Standard missiles, by the core rules alone (T-MSL-8).
    #[inline(always)]
    pub fn plain_salvo(dice: u8, armour: i32, striking: Striking) -> Self {
        Self {
            dice,
            linked_bonus: 0,
            bonus: 0,
            armour,
            multiple: 1,
            striking: Some(striking),
            terms: None,
        }
    }

    /// The same salvo with all that its type and its target bring.
    #[inline]
    pub fn of_type(self, ordnance: &Ordnance, calibre: Calibre, target: Target) -> Self {
        Self {
            striking: self.striking.map(|striking| Striking {
                most: striking.most * ordnance.warheads,
                ..striking
            }),
            terms: Some(Terms {
                times: ordnance.times,
                ..Terms::against(target, ordnance.traits, ordnance.ap, calibre)
            }),
            ..self
        }
    }

    #[inline(always)]
    pub fn terms(self) -> Terms {
        self.terms.unwrap_or(Terms::NONE)
    }

    #[inline]
    pub fn has(self, wanted: Trait) -> bool {
        self.terms().traits.has(wanted)
    }

    /// The dice to roll, with any yield (H-MOD-1).
    #[inline(always)]
    pub fn handful(self) -> Dice {
        let reading = match self.terms().lowest_die {
            ..=1 => Reading::Sum,
            2 => Reading::AtLeastTwo,
            3.. => Reading::AtLeastThree,
        };
        Dice {
            reading,
            ..Dice::d6(self.dice)
        }
    }

    /// How many missiles or craft strike; 1 for any other hit.
    #[inline(always)]
    pub fn strikes(self, effect: i32) -> i32 {
        self.striking.map_or(1, |Striking { most, minimum_one }| {
            missiles_stopped(effect, most, minimum_one)
        })
    }

    /// Step 3.
    #[inline(always)]
    pub fn protection(self, sand: i32) -> i32 {
        match self.terms {
            None => self.armour + sand,
            Some(terms) => (self.armour + sand + terms.reflec - terms.ap).max(0),
        }
    }

    /// The per cent of the damage that protection takes, where it takes a share and no points (H-SPN-2).
    #[inline(always)]
    pub fn share_stopped(self, sand: i32) -> Option<i32> {
        let percent = self.terms().armour_percent;
        (percent > 0).then(|| percent.saturating_mul(self.protection(sand)).min(100))
    }

    /// Steps 1 to 4, from the result of the dice.
    #[inline(always)]
    pub fn damage(self, dice: i32, effect: i32, sand: i32) -> i32 {
        let terms = self.terms();
        let rolled =
            (dice + self.bonus + self.linked_bonus + terms.focus + terms.large_bay) * terms.times;
        let added = terms.auto + if self.striking.is_none() { effect } else { 0 };
        let share = self.share_stopped(sand);
        let passed = (rolled + added
            - if share.is_none() {
                self.protection(sand)
            } else {
                0
            })
        .max(0);
        let multiple = self.multiple * self.strikes(effect);
        if self.terms.is_none() {
            return passed * multiple;
        }
        // Only High Guard's figures can overflow.
        let scaled =
            i64::from(passed) * i64::from(multiple) * i64::from(100 - share.unwrap_or(0)) / 100;
        scaled.min(BEYOND_ANY_SHIP.into()) as i32
    }

    /// T-CRIT-1, H-ION-2, H-BIG-1.
    pub fn causes_critical(self, effect: i32, damage: i32) -> bool {
        is_critical(effect, damage) && !self.has(Trait::Ion) && !self.terms().is_too_light
    }

    /// What is shown beside the dice. Where they are multiplied first, the rest is told in the hit's own line.
    #[inline(always)]
    fn shown<T: Tally>(self, effect: i32, sand: i32) -> T {
        let terms = self.terms();
        let mut shown = T::default();
        shown.add(self.bonus, id!("traveller-rule-dm-weapon"), "T-WPN-1");
        shown.add(
            self.linked_bonus,
            id!("traveller-rule-dm-linked"),
            "T-ATK-5",
        );
        shown.add(terms.focus, id!("traveller-arms-dm-focused"), "H-BAT-2");
        shown.add(
            terms.large_bay,
            id!("traveller-arms-dm-large-bay"),
            "H-BAY-4",
        );
        if terms.times != 1 {
            return shown;
        }
        shown.add(terms.auto, id!("traveller-arms-dm-auto"), "H-TRT-3");
        let rule = if self.striking.is_some() {
            "T-MSL-8"
        } else {
            "T-DMG-1"
        };
        shown.add_enemy(
            effect * i32::from(self.striking.is_none()),
            id!("traveller-rule-dm-effect"),
            rule,
        );
        if terms.armour_percent == 0 && terms.ap < BEYOND_ANY_SHIP {
            shown.add_enemy(-self.armour, id!("traveller-rule-dm-armour"), rule);
            shown.add_enemy(-terms.reflec, id!("traveller-arms-dm-reflec"), "H-HULL-2");
            shown.add_enemy(-sand, id!("traveller-rule-dm-sand"), "T-SAND-2");
            shown.add_enemy(
                self.armour + terms.reflec + sand - self.protection(sand),
                id!("traveller-arms-dm-ap"),
                "H-TRT-1",
            );
        }
        shown
    }
}

/// T-CRIT-1, T-DMG-7.
pub fn is_critical(effect: i32, damage: i32) -> bool {
    effect >= 6 && damage > 0
}

impl View<'_> {
    #[inline]
    pub fn as_target(self, ship: ShipId) -> Target {
        let design = self.design(ship);
        Target {
            tons: Some(design.tons),
            size: design.size,
            armour: self.ship(ship).condition.armour,
            reflec: design.fittings.reflec,
            can_manoeuvre: self.ship(ship).power.thrust >= 1,
        }
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    /// No dice are rolled where nothing strikes.
    #[inline(always)]
    pub(super) fn roll_damage(
        &mut self,
        purpose: &'static Purpose,
        by: RolledBy,
        roll: DamageRoll,
        effect: i32,
        sand: i32,
    ) -> Done<H, i32> {
        if roll.strikes(effect) == 0 {
            return Ok(0);
        }
        let shown: H::Tally = roll.shown(effect, sand);
        let added = shown.total();
        let dice = self.roll_with(purpose, by, roll.handful(), shown)? - added;
        Ok(roll.damage(dice, effect, sand))
    }
}
