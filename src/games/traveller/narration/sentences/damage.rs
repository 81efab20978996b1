//! Critical hits and what follows from them.

use super::Narrator;
use crate::engine::{MountId, Roller, ShipId, Tone, Wording};
use crate::games::traveller::event::{Cause, Stock, Victims};
use crate::games::traveller::location::Location;
use crate::games::traveller::narration::phrases::{health, lasting_effect};
use crate::games::traveller::state::Harm;
use crate::games::traveller::weapon::WeaponKind;
use crate::text::msg;

impl Narrator<'_> {
    pub(super) fn critical(
        &self,
        struck: ShipId,
        location: Location,
        severity: u8,
        cause: Cause,
    ) -> Wording {
        let dm = self.design(struck).casualties_dm(severity);
        let effect = if location == Location::Crew && dm < 0 {
            Some(msg!("traveller-effect-casualties", dm))
        } else {
            lasting_effect(&self.setup.options.house, location, severity)
        };
        let ship = self.name(struck);
        let location = self.location(location);
        let (rule, critical) = &match cause {
            Cause::Attack | Cause::Referee => {
                ("T-CRIT-1", msg!("traveller-critical-hit", ship, location))
            }
            Cause::Sustained => (
                "T-CRIT-8",
                msg!("traveller-critical-sustained", ship, location),
            ),
            Cause::Overload => (
                "T-OVL-1",
                msg!("traveller-critical-overload", ship, location),
            ),
            Cause::Spread => (
                "T-CRIT-14",
                msg!("traveller-critical-spread", ship, location),
            ),
        };
        let text = match effect {
            Some(effect) => msg!("traveller-critical-lasting", critical, severity, effect),
            None => msg!("traveller-critical", critical, severity),
        };
        Wording::new(Tone::Harm, rule, text)
            .veiled(struck, msg!("traveller-critical-veiled", critical))
    }

    pub(super) fn critical_beyond_six(&self, struck: ShipId, location: Location) -> Wording {
        let ship = self.name(struck);
        let location = &self.location(location);
        let critical = msg!("traveller-critical-hit", ship, location);
        let text = msg!("traveller-critical-beyond-six", ship, location);
        Wording::new(Tone::Harm, "T-CRIT-6", text)
            .veiled(struck, msg!("traveller-critical-veiled", critical))
    }

    pub(super) fn hull_lost(&self, ship: ShipId, damage: i32, hull: i32) -> Wording {
        let whole = self.design(ship).hull;
        let text = msg!(
            "traveller-loses-hull",
            ship = self.name(ship),
            damage,
            hull,
            whole
        );
        Wording::new(Tone::Harm, "T-CRIT-7", text).private_to(ship)
    }

    pub(super) fn stock_lost(&self, struck: ShipId, stock: Stock, lost: i32, left: i32) -> Wording {
        let ship = self.name(struck);
        let (rule, text) = match stock {
            Stock::Armour => (
                "T-CRIT-12",
                msg!("traveller-loses-armour", ship, lost, left),
            ),
            Stock::Fuel => (
                "T-CRIT-17",
                msg!("traveller-loses-fuel", ship, tons = lost, left),
            ),
            Stock::Cargo => (
                "T-CRIT-17",
                msg!("traveller-loses-cargo", ship, tons = lost, left),
            ),
        };
        let tone = if lost > 0 { Tone::Harm } else { Tone::Plain };
        Wording::new(tone, rule, text).private_to(struck)
    }

    pub(super) fn weapon_harmed(
        &self,
        struck: ShipId,
        mount: MountId,
        slot: usize,
        harm: Harm,
    ) -> Wording {
        let ship = self.name(struck);
        let mount = self.mount(struck, mount);
        let weapon = &mount.weapons[slot];
        let named = msg!(
            "traveller-weapon-struck",
            is_alone = mount.weapons.len() == 1,
            weapon,
            ship,
            mount
        );
        let text = if harm != Harm::Impaired {
            msg!("traveller-weapon-harmed", named, harm)
        } else if weapon.kind == WeaponKind::Missile {
            // T-MSL-12.
            msg!("traveller-weapon-impaired-launcher", named)
        } else if self.setup.options.house.crit_table_2022
            || weapon.kind == WeaponKind::PointDefence
        {
            // H-PD-3: a battery makes no check that a Bane could spoil.
            msg!("traveller-weapon-impaired-minus-one", named)
        } else {
            msg!("traveller-weapon-impaired", named)
        };
        Wording::new(Tone::Harm, "T-CRIT-16", text).private_to(struck)
    }

    pub(super) fn wounded(&self, victim: Roller, damage: i32, wounds: i32) -> Wording {
        let Some(person) = victim.person else {
            return Wording::default();
        };
        let who = self.who(victim);
        let wording = if damage == 0 {
            Wording::new(Tone::Plain, "T-DMG-5", msg!("traveller-unhurt", who))
        } else if self.setup.options.house.crew_unharmed {
            Wording::new(
                Tone::Harm,
                "T-DMG-6",
                msg!("traveller-wounded-carries-on", who, damage),
            )
        } else {
            let health = health(&self.design(victim.ship).crew[person], wounds);
            Wording::new(
                Tone::Harm,
                "T-DMG-5",
                msg!("traveller-wounded", who, damage, health),
            )
        };
        wording.private_to(victim.ship)
    }
}

pub fn caught(ship: ShipId, count: i32, victims: Victims) -> Wording {
    let (rule, text) = match victims {
        Victims::Weapons => ("T-ED-4", msg!("traveller-catches-weapons", count)),
        Victims::Occupants => ("T-CRIT-12", msg!("traveller-catches-occupants", count)),
    };
    Wording::new(Tone::Harm, rule, text).private_to(ship)
}
