//! High Guard's defences, and what it changes about criticals, salvos and reloading.

use super::{Narrator, miss_unless};
use crate::engine::Tone::{self, Miss, Plain};
use crate::engine::{MountId, Roller, ShipId, Wording};
use crate::games::traveller::event::Guard;
use crate::games::traveller::ordnance::{Family, Load};
use crate::games::traveller::state::{Harm, Salvo};
use crate::text::{Joiner, Text, msg};

impl Narrator<'_> {
    pub(super) fn screens(&self, gunner: Roller, screens: i32, stopped: Option<i32>) -> Wording {
        let who = &self.who_or_program(gunner);
        let wording = match stopped {
            Some(stopped) => Wording::new(
                Plain,
                "H-SCR-2",
                msg!("traveller-arms-screens", who, screens, stopped),
            ),
            None => Wording::new(
                Miss,
                "H-SCR-2",
                msg!("traveller-arms-screens-fail", who, screens),
            ),
        };
        wording.private_to(gunner.ship)
    }

    pub(super) fn chaff(&self, caster: ShipId, mount: MountId) -> Wording {
        let ship = self.name(caster);
        Wording::new(
            Plain,
            "H-SAND-3",
            msg!(
                "traveller-arms-chaff",
                ship,
                mount = self.mount(caster, mount)
            ),
        )
        .veiled(caster, msg!("traveller-arms-chaff-veiled", ship))
    }

    pub(super) fn craft_left(&self, ship: ShipId, hull: i32) -> Text {
        msg!(
            "traveller-arms-craft-left",
            craft = (hull as u32).div_ceil(self.design(ship).craft_hull() as u32)
        )
    }

    pub(super) fn craft_lost(&self, struck: ShipId, hull: i32) -> Wording {
        let ship = self.name(struck);
        let lost = msg!(
            "traveller-arms-craft-lost",
            ship,
            hull,
            whole = self.design(struck).hull
        );
        Wording::new(
            Tone::Harm,
            "H-SQN-3",
            Text::list(Joiner::Space, [lost, self.craft_left(struck, hull)]),
        )
        .veiled(struck, msg!("traveller-arms-craft-lost-veiled", ship))
    }

    pub(super) fn guarded(&self, struck: ShipId, by: Guard) -> Wording {
        let ship = self.name(struck);
        let (rule, text) = match by {
            Guard::Size => ("H-BIG-1", msg!("traveller-arms-too-large", ship)),
            Guard::Bulkhead(location) => (
                "H-HULL-5",
                msg!(
                    "traveller-arms-bulkhead",
                    ship,
                    location = self.location(location)
                ),
            ),
            Guard::Resilience(mount, weapon) => {
                let mount = self.mount(struck, mount);
                let rule = if mount.weapons[weapon].is_resilient() {
                    "H-MOD-1"
                } else {
                    "H-HULL-5"
                };
                (rule, msg!("traveller-arms-resilient", ship, mount))
            }
        };
        Wording::new(Plain, rule, text).private_to(struck)
    }

    pub(super) fn mounts_harmed(
        &self,
        struck: ShipId,
        mount: MountId,
        count: usize,
        harm: Harm,
    ) -> Wording {
        let built = self.mount(struck, mount);
        let text = msg!(
            "traveller-arms-mounts-harmed",
            ship = self.name(struck),
            mount = built.post_name(),
            is_battery = built.battery.is_some(),
            count,
            harm
        );
        Wording::new(Tone::Harm, "H-BIG-2", text).private_to(struck)
    }

    pub(super) fn intercepted(
        &self,
        (ship, mount): (ShipId, MountId),
        (salvo, family): (u32, Family),
        [stopped, left]: [i32; 2],
        [dm, points]: [i32; 2],
    ) -> Wording {
        let who = msg!(
            "traveller-ships-weapon",
            ship = self.name(ship),
            weapon = self.mount(ship, mount)
        );
        let seen = msg!(
            "traveller-point-defence",
            who,
            salvo,
            stopped,
            missiles = family.counted(stopped),
            family,
            left
        );
        let parts = [
            Some(seen.clone()),
            (dm < 0).then(|| msg!("traveller-arms-points-dm", dm)),
            Some(msg!("traveller-arms-points-left", points)),
        ];
        let text = Text::list(Joiner::Space, parts.into_iter().flatten());
        Wording::new(miss_unless(stopped > 0, Plain), "H-PD-1", text).veiled(ship, seen)
    }

    pub(super) fn salvo_fades(&self, salvo: Salvo, lost: i32) -> Wording {
        let text = msg!(
            "traveller-arms-salvo-fades",
            number = salvo.number,
            lost = self.missiles(salvo, lost),
            left = salvo.missiles
        );
        Wording::new(Plain, "H-MSL-4", text)
    }

    pub(super) fn loaded(&self, by: Roller, mount: MountId, load: Load, count: i32) -> Wording {
        let rounds = self.design(by.ship).ordnance(load).counted(count.abs());
        let text = msg!(
            "traveller-arms-loads",
            who = self.who(by),
            mount = self.mount(by.ship, mount),
            rounds,
            is_unloaded = count < 0
        );
        Wording::new(Plain, "T-LOAD-1", text).private_to(by.ship)
    }
}
