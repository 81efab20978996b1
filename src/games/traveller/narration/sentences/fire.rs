//! Attacks, salvos and the reactions to them.

use super::Narrator;
use crate::engine::Tone::{Hit, Miss, News, Plain};
use crate::engine::{MountId, Roller, RuleId, ShipId, Wording};
use crate::games::traveller::event::Attack;
use crate::games::traveller::narration::phrases::those_present;
use crate::games::traveller::state::Salvo;
use crate::text::{Joiner, Text, msg};

impl Narrator<'_> {
    pub(super) fn weapon(&self, attack: Attack) -> Text {
        let weapon = self
            .mount(attack.ship, attack.mount)
            .linked_name(attack.weapon, attack.linked);
        if self.unseen == Some(attack.ship) {
            return msg!("traveller-contact-unseen-weapon", weapon);
        }
        msg!(
            "traveller-ships-weapon",
            ship = self.name(attack.ship),
            weapon
        )
    }

    pub(super) fn salvo(&self, salvo: Salvo) -> Text {
        if self.unseen == Some(salvo.launcher) {
            return msg!("traveller-contact-unseen-salvo", missiles = salvo.missiles);
        }
        msg!(
            "traveller-ships-salvo",
            ship = self.name(salvo.launcher),
            missiles = salvo.missiles
        )
    }

    pub(super) fn dodge(&self, dodger: ShipId, dm: i32, reserve: i32) -> Wording {
        let ship = self.name(dodger);
        Wording::new(
            Plain,
            "T-DODGE-3",
            msg!("traveller-dodges", ship, dm, reserve),
        )
        .veiled(dodger, msg!("traveller-dodges-veiled", ship))
    }

    pub(super) fn sand(&self, gunner: Roller, armour: Option<i32>, canisters: i32) -> Wording {
        let who = &self.who(gunner);
        let wording = match armour {
            Some(armour) => Wording::new(
                Plain,
                "T-SAND-2",
                msg!("traveller-sand", who, armour, canisters),
            ),
            None => Wording::new(
                Miss,
                "T-SAND-6",
                msg!("traveller-sand-fails", who, canisters),
            ),
        };
        wording.veiled(gunner.ship, msg!("traveller-sand-veiled", who))
    }

    pub(super) fn launch(&self, salvo: Salvo, mount: MountId, missiles: i32, left: i32) -> Wording {
        let launch = &msg!(
            "traveller-launch",
            ship = self.name(salvo.launcher),
            mount = self.mount(salvo.launcher, mount),
            missiles,
            target = self.name(salvo.target),
            number = salvo.number,
            joined = salvo.missiles > missiles,
            size = salvo.missiles,
            at_once = salvo.due() == salvo.launched_in,
            due = salvo.due(),
        );
        Wording::new(News, "T-MSL-2", msg!("traveller-launches", launch, left))
            .veiled(salvo.launcher, msg!("traveller-launches-veiled", launch))
    }

    pub(super) fn miss(&self, rule: RuleId, attacker: Text, target: ShipId) -> Wording {
        Wording::new(
            Miss,
            rule,
            msg!("traveller-misses", attacker, target = self.name(target)),
        )
    }

    pub(super) fn weapon_hit(
        &self,
        attack: Attack,
        effect: i32,
        damage: i32,
        hull: i32,
    ) -> Wording {
        let mount = self.mount(attack.ship, attack.mount);
        let weapon = &mount.weapons[attack.weapon];
        let is_multiplied = weapon.multiple > 1 && mount.multiplies(&self.setup.options.house);
        let details = [
            Some(msg!("traveller-hit-effect", effect)),
            is_multiplied.then(|| msg!("traveller-hit-multiple", multiple = weapon.multiple)),
            weapon.radiation.then(|| msg!("traveller-hit-radiation")),
        ];
        let details = those_present(Joiner::Comma, details);
        self.hit(
            "T-DMG-1",
            &self.weapon(attack),
            attack.target,
            damage,
            hull,
            details,
        )
    }

    pub(super) fn salvo_hit(
        &self,
        salvo: Salvo,
        effect: i32,
        striking: i32,
        damage: i32,
        hull: i32,
    ) -> Wording {
        let attacker = self.salvo(salvo);
        if striking == 0 {
            let attacker = &attacker;
            let target = self.name(salvo.target);
            let seen = msg!("traveller-hits-armour-veiled", attacker, target);
            return Wording::new(
                Miss,
                "T-MSL-11",
                msg!("traveller-salvo-grazes", attacker, target),
            )
            .veiled(salvo.target, seen);
        }
        let details = [
            msg!("traveller-hit-effect", effect),
            msg!("traveller-hit-multiple", multiple = striking),
        ];
        self.hit(
            "T-MSL-8",
            &attacker,
            salvo.target,
            damage,
            hull,
            Text::list(Joiner::Comma, details),
        )
    }

    fn hit(
        &self,
        rule: RuleId,
        attacker: &Text,
        struck: ShipId,
        damage: i32,
        hull: i32,
        details: Text,
    ) -> Wording {
        let target = self.name(struck);
        if damage == 0 {
            return Wording::new(
                Miss,
                "T-DMG-7",
                msg!("traveller-hits-armour", attacker, target, details),
            )
            .veiled(
                struck,
                msg!("traveller-hits-armour-veiled", attacker, target),
            );
        }
        let whole = self.design(struck).hull;
        Wording::new(
            Hit,
            rule,
            msg!(
                "traveller-hits",
                attacker,
                target,
                damage,
                details,
                hull,
                whole
            ),
        )
        .veiled(struck, msg!("traveller-hits-veiled", attacker, target))
    }
}
