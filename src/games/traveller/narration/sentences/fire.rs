//! Attacks, salvos and the reactions to them.

use super::Narrator;
use crate::engine::Tone::{Miss, News, Plain};
use crate::engine::{MountId, Roller, RuleId, ShipId, Wording};
use crate::games::traveller::event::Attack;
use crate::games::traveller::narration::phrases::several;
use crate::games::traveller::state::Salvo;
use crate::text::{Text, msg};

impl Narrator<'_> {
    pub(super) fn weapon(&self, attack: Attack) -> Text {
        let weapon = self
            .mount(attack.ship, attack.mount)
            .linked_name(attack.weapon, attack.linked);
        let weapon = several(attack.together, weapon);
        if self.unseen == Some(attack.ship) {
            return msg!("traveller-contact-unseen-weapon", weapon);
        }
        msg!(
            "traveller-ships-weapon",
            ship = self.name(attack.ship),
            weapon
        )
    }

    /// So many of a salvo's type.
    pub(super) fn missiles(&self, salvo: Salvo, count: i32) -> Text {
        self.design(salvo.launcher)
            .ordnance(salvo.load)
            .counted(count)
    }

    pub(super) fn salvo(&self, salvo: Salvo) -> Text {
        if self.unseen == Some(salvo.launcher) {
            return msg!(
                "traveller-contact-unseen-salvo",
                missiles = self.missiles(salvo, salvo.missiles)
            );
        }
        msg!(
            "traveller-ships-salvo",
            ship = self.name(salvo.launcher),
            missiles = self.missiles(salvo, salvo.missiles)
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
        let who = &self.who_or_program(gunner);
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
            missiles = self.missiles(salvo, missiles),
            target = self.name(salvo.target),
            number = salvo.number,
            joined = salvo.missiles > missiles,
            size = salvo.missiles,
            at_once = salvo.due() == salvo.launched_in,
            due = salvo.due(),
        );
        let has_types = self.design(salvo.launcher).is_high_guard;
        let mut text = msg!("traveller-launches", launch, left, has_types);
        if salvo.missiles == missiles {
            text = self.with_number_explained(salvo, text);
        }
        Wording::new(News, "T-MSL-2", text)
            .veiled(salvo.launcher, msg!("traveller-launches-veiled", launch))
    }

    pub(super) fn miss(&self, rule: RuleId, attacker: Text, target: ShipId) -> Wording {
        Wording::new(
            Miss,
            rule,
            msg!("traveller-misses", attacker, target = self.name(target)),
        )
    }
}
