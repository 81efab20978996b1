//! A hit, and how its damage came about.

use super::Narrator;
use crate::engine::Tone::{Hit, Miss, News};
use crate::engine::{RuleId, Wording};
use crate::games::traveller::event::{Blow, Source};
use crate::games::traveller::extras::Lingering;
use crate::games::traveller::narration::phrases::those_present;
use crate::games::traveller::traits::Trait;
use crate::text::{Joiner, Text, msg};

impl Narrator<'_> {
    fn attacker(&self, source: Source) -> Text {
        match source {
            Source::Shot(attack) => self.weapon(attack),
            Source::Salvo(salvo) => self.salvo(salvo),
        }
    }

    /// What the roll of the damage dice does not show.
    fn details(&self, blow: Blow) -> Text {
        let Blow {
            source,
            effect,
            roll,
            sand,
            screened,
            ..
        } = blow;
        let terms = roll.terms();
        let share = roll.share_stopped(sand);
        let is_unshown = terms.times > 1 && share.is_none();
        let strikes = roll.strikes(effect);
        let multiple = roll.multiple * strikes;
        // What protection has stopped is neither multiplied nor radiates (T-DMG-7).
        let gets_through = blow.damage > 0 || screened.is_some();
        let is_several = roll.striking.is_some_and(|striking| striking.most > 1);
        let details = [
            (terms.times > 1).then(|| msg!("traveller-arms-hit-times", times = terms.times)),
            Some(msg!("traveller-hit-effect", effect)),
            (terms.times > 1 && terms.auto > 0)
                .then(|| msg!("traveller-arms-card-auto", auto = terms.auto)),
            (is_unshown && roll.protection(sand) > 0).then(|| {
                msg!(
                    "traveller-arms-hit-protection",
                    protection = roll.protection(sand)
                )
            }),
            (roll.armour > 0
                && (roll.has(Trait::Meson) || (is_unshown && roll.protection(sand) == 0)))
                .then(|| msg!("traveller-arms-hit-through-armour")),
            (gets_through && is_several).then(|| msg!("traveller-hit-strikes", strikes)),
            (gets_through && multiple > 1).then(|| msg!("traveller-hit-multiple", multiple)),
            share
                .filter(|&share| share > 0)
                .map(|percent| msg!("traveller-arms-hit-share", percent)),
            screened.map(|stopped| msg!("traveller-arms-hit-screened", stopped)),
            (gets_through && self.is_radiation(source, blow) && screened.is_none())
                .then(|| msg!("traveller-hit-radiation")),
        ];
        those_present(Joiner::Comma, details)
    }

    fn is_radiation(&self, source: Source, blow: Blow) -> bool {
        match source {
            Source::Shot(attack) => {
                self.mount(attack.ship, attack.mount).weapons[attack.weapon].radiation
            }
            Source::Salvo(_) => blow.roll.has(Trait::Radiation),
        }
    }

    pub(super) fn hit(&self, blow: Blow, hull: i32) -> Wording {
        let Blow {
            source,
            effect,
            roll,
            damage,
            ..
        } = blow;
        let struck = source.target();
        let (attacker, target) = (&self.attacker(source), self.name(struck));
        let is_salvo = matches!(source, Source::Salvo(_));
        let harmless = msg!("traveller-hits-armour-veiled", attacker, target);
        if roll.strikes(effect) == 0 {
            let rule = if is_salvo { "T-MSL-11" } else { "H-SQN-2" };
            return Wording::new(Miss, rule, msg!("traveller-salvo-grazes", attacker, target))
                .veiled(struck, harmless);
        }
        let details = self.details(blow);
        if damage == 0 {
            return Wording::new(
                Miss,
                "T-DMG-7",
                msg!("traveller-hits-armour", attacker, target, details),
            )
            .veiled(struck, harmless);
        }
        let design = self.design(struck);
        let whole = design.hull;
        let mut text = msg!(
            "traveller-hits",
            attacker,
            target,
            damage,
            details,
            hull,
            whole
        );
        if design.squadron.is_some() {
            text = Text::list(Joiner::Space, [text, self.craft_left(struck, hull)]);
        }
        Wording::new(Hit, self.rule_for(blow), text)
            .veiled(struck, msg!("traveller-hits-veiled", attacker, target))
    }

    fn rule_for(&self, blow: Blow) -> RuleId {
        match blow.source {
            Source::Salvo(_) => "T-MSL-8",
            Source::Shot(attack)
                if self.mount(attack.ship, attack.mount).is_core() && attack.together == 1 =>
            {
                "T-DMG-1"
            }
            Source::Shot(_) => "H-DMG-1",
        }
    }

    pub(super) fn reaches_screens(&self, blow: Blow) -> Wording {
        let struck = blow.source.target();
        let (attacker, target) = (&self.attacker(blow.source), self.name(struck));
        Wording::new(
            News,
            "H-SCR-3",
            msg!(
                "traveller-arms-reaches-screens",
                attacker,
                target,
                damage = blow.damage
            ),
        )
        .veiled(
            struck,
            msg!("traveller-arms-reaches-screens-veiled", attacker, target),
        )
    }

    pub(super) fn drained(&self, blow: Blow, until: u16) -> Wording {
        let struck = blow.source.target();
        let (attacker, target) = (&self.attacker(blow.source), self.name(struck));
        let (rule, text) = if self.design(struck).squadron.is_some() {
            (
                "H-SQN-3",
                msg!("traveller-arms-drains-craft", attacker, target, until),
            )
        } else {
            (
                "H-ION-1",
                msg!(
                    "traveller-arms-drains",
                    attacker,
                    target,
                    power = blow.damage,
                    details = self.details(blow),
                    until
                ),
            )
        };
        Wording::new(Hit, rule, text).veiled(
            struck,
            msg!("traveller-arms-drains-veiled", attacker, target),
        )
    }

    pub(super) fn afflicted(&self, source: Source, with: Lingering) -> Wording {
        let (attacker, target) = (&self.attacker(source), self.name(source.target()));
        let rule = if with == Lingering::Sandcutter {
            "H-SAND-4"
        } else {
            "H-MSL-1"
        };
        Wording::new(
            Hit,
            rule,
            msg!(
                "traveller-arms-afflicts",
                attacker,
                target,
                what = <&str>::from(with)
            ),
        )
    }
}
