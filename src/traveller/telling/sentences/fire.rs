//! Attacks, salvos and the reactions to them.

use super::Narrator;
use crate::engine::{Roller, RuleId, ShipId, Wording, say};
use crate::input::counted;
use crate::traveller::event::{Attack, Event};
use crate::traveller::state::Salvo;

impl Narrator<'_> {
    pub fn fire(&self, event: Event) -> Option<Wording> {
        let salvo_of =
            |salvo: Salvo| format!("{}'s salvo of {}", self.name(salvo.launcher), counted(salvo.missiles, "missile"));
        let weapon_of = |attack: Attack| {
            let mount = &self.0.ships[attack.ship].design.mounts[attack.mount];
            format!("{}'s {}", self.name(attack.ship), mount.linked_name(attack.weapon, attack.linked))
        };
        Some(match event {
            Event::Dodge { ship, dm, reserve } => {
                let name = self.name(ship);
                say!(Plain, "T-DODGE-3", "{name} takes evasive action: {dm} to the attack, {reserve} Thrust left.")
                    .veiled(ship, format!("{name} takes evasive action."))
            }
            Event::Sand { gunner, armour, left } => {
                let (who, left) = (self.who(gunner), counted(left, "canister"));
                let wording = match armour {
                    Some(armour) => {
                        say!(Plain, "T-SAND-2", "{who} casts sand: +{armour} Armour against this attack, {left} left.")
                    }
                    None => say!(Miss, "T-SAND-6", "{who} casts sand to no effect: {left} left."),
                };
                wording.veiled(gunner.ship, format!("{who} casts sand."))
            }
            Event::Miss(attack) => say!(Miss, "T-ATK-1", "{} misses {}.", weapon_of(attack), self.name(attack.target)),
            Event::Hit { attack, effect, damage, hull } => {
                let mount = &self.0.ships[attack.ship].design.mounts[attack.mount];
                let weapon = &mount.weapons[attack.weapon];
                let multiple = if weapon.multiple > 1 && mount.multiplies(&self.0.options.house) {
                    format!(", damage x{}", weapon.multiple)
                } else {
                    String::new()
                };
                let detail =
                    format!("Effect {effect}{multiple}{}", if weapon.radiation { ", with radiation" } else { "" });
                self.hit("T-DMG-1", &weapon_of(attack), attack.target, damage, hull, &detail)
            }
            Event::Launch { salvo, mount, missiles, left } => {
                let when = if salvo.due() == salvo.launched_in {
                    "at once".into()
                } else {
                    format!("in round {}", salvo.due())
                };
                let size =
                    if salvo.missiles > missiles { format!(", now {} strong,", salvo.missiles) } else { String::new() };
                let (ship, target) = (self.name(salvo.launcher), self.name(salvo.target));
                let news = format!(
                    "{ship}'s {} launches {} at {target}: salvo {}{size} lands {when}",
                    self.mount(salvo.launcher, mount),
                    counted(missiles, "missile"),
                    salvo.number
                );
                say!(News, "T-MSL-2", "{news}; {left} left in the magazine.").veiled(salvo.launcher, format!("{news}."))
            }
            Event::PointDefence { gunner, stopped, left } => {
                self.thinned("T-PD-5", gunner, "shoots down", stopped, left)
            }
            Event::Countermeasures { operator, stopped, left } => {
                self.thinned("T-MSL-9", operator, "decoys", stopped, left)
            }
            Event::SalvoMiss(salvo) => say!(Miss, "T-MSL-6", "{} misses {}.", salvo_of(salvo), self.name(salvo.target)),
            Event::SalvoHit { salvo, striking: 0, .. } => say!(
                Miss,
                "T-MSL-11",
                "{} only grazes {}, for no damage (Effect 0).",
                salvo_of(salvo),
                self.name(salvo.target)
            ),
            Event::SalvoHit { salvo, effect, striking, damage, hull } => self.hit(
                "T-MSL-8",
                &salvo_of(salvo),
                salvo.target,
                damage,
                hull,
                &format!("Effect {effect}, damage x{striking}"),
            ),
            Event::SalvoLost(salvo) => {
                say!(Plain, "T-MSL-5", "{} is lost: its target is out of the fight.", salvo_of(salvo))
            }
            _ => return None,
        })
    }

    fn hit(&self, rule: RuleId, weapon: &str, target: ShipId, damage: i32, hull: i32, detail: &str) -> Wording {
        let hits = format!("{weapon} hits {}", self.name(target));
        match damage {
            0 => say!(Miss, "T-DMG-7", "{hits}, but nothing gets through ({detail}).")
                .veiled(target, format!("{hits}, but nothing gets through.")),
            _ => say!(Hit, rule, "{hits} for {damage} damage ({detail}): {}.", self.hull(target, hull))
                .veiled(target, format!("{hits} and does damage.")),
        }
    }

    fn thinned(&self, rule: RuleId, by: Roller, how: &str, stopped: i32, left: i32) -> Wording {
        match (self.who(by), stopped, left) {
            (who, 0, _) => say!(Miss, rule, "{who} {how} none of the missiles: {left} still coming."),
            (who, _, 0) => say!(Plain, rule, "{who} {how} {}, the last of the salvo.", counted(stopped, "missile")),
            (who, ..) => say!(Plain, rule, "{who} {how} {}: {left} still coming.", counted(stopped, "missile")),
        }
    }
}
