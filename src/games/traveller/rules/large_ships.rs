//! Radiation and criticals on large ships (H-RAD-2, H-BIG-2, H-BIG-3).

use super::{Check, Done, Fight, RolledBy};
use crate::engine::{Host, MountId, ShipId, Tally};
use crate::games::traveller::design::Design;
use crate::games::traveller::event::{Event, Guard};
use crate::games::traveller::location::Location;
use crate::games::traveller::state::Harm;
use crate::games::traveller::{Traveller, View, purpose};
use crate::text::id;

impl Design {
    /// What a Crew critical of this Severity takes off the crew's checks (H-BIG-3).
    pub fn casualties_dm(&self, severity: u8) -> i32 {
        [0, 0, 0, -1, -1, -2, -4][usize::from(severity)] * i32::from(self.size.is_capital())
    }
}

impl View<'_> {
    fn minds_radiation(self, ship: ShipId) -> bool {
        self.design(ship).size.is_capital() || self.house().radiation_all_ships
    }

    /// H-RAD-2.
    #[inline]
    pub fn radiation_dm(self, ship: ShipId) -> i32 {
        if !self.minds_radiation(ship) {
            return 0;
        }
        let design = self.design(ship);
        let dose = self.ship(ship).dose();
        let tenths = |lost: i32| lost * 10 / design.hull;
        let shielding = if design.fittings.radiation_shielding {
            4
        } else {
            1
        };
        -(tenths(dose.radiation) / shielding + tenths(dose.meson))
    }

    /// H-BIG-3.
    pub fn casualties_dm(self, ship: ShipId) -> i32 {
        let severity = self.ship(ship).condition.severity[Location::Crew];
        self.design(ship).casualties_dm(severity)
    }

    /// What bears on every check that someone aboard makes.
    #[inline(always)]
    pub(super) fn with_crew_dms<T: Tally>(self, check: Check<T>) -> Check<T> {
        let ship = check.roller.ship;
        check
            .plus(
                self.radiation_dm(ship),
                id!("traveller-arms-dm-radiation"),
                "H-RAD-2",
            )
            .plus(
                self.casualties_dm(ship),
                id!("traveller-arms-dm-casualties"),
                "H-BIG-3",
            )
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    pub(super) fn irradiate(&mut self, ship: ShipId, lost: i32, is_meson: bool) {
        if lost == 0 || !self.view().minds_radiation(ship) {
            return;
        }
        let before = self.view().radiation_dm(ship);
        let whole = self.design(ship).craft_hull();
        let dose = &mut self.ship(ship).extras_mut().dose;
        let counted = if is_meson {
            &mut dose.meson
        } else {
            &mut dose.radiation
        };
        *counted = (*counted + lost).min(whole).max(*counted);
        let dm = self.view().radiation_dm(ship);
        if dm != before && self.state.ships[ship].condition.hull > 0 {
            self.report(Event::Irradiated { ship, dm });
        }
    }

    /// The cell that a Weapon critical applies to the weapon that it picks (H-MOD-1, H-HULL-5).
    pub(super) fn cell_for(
        &mut self,
        ship: ShipId,
        mount: MountId,
        weapon: usize,
        severity: u8,
    ) -> u8 {
        let built = &self.design(ship).mounts[mount];
        if built.weapons[weapon].is_resilient() || (built.is_guarded && severity >= 2) {
            self.report(Event::Guarded {
                ship,
                by: Guard::Resilience(mount, weapon),
            });
            severity - 1
        } else {
            severity
        }
    }

    /// H-BIG-2. Says whether the damage spreads to the Hull.
    #[inline(never)]
    pub(super) fn harm_battery(
        &mut self,
        ship: ShipId,
        by: RolledBy,
        severity: u8,
    ) -> Done<H, bool> {
        let design = self.design(ship);
        let view = self.view();
        let is_short_of = |mount: MountId, harm: Harm| {
            view.ship(ship).mounts[mount].harm[..design.mounts[mount].weapons.len()]
                .iter()
                .any(|&suffered| suffered < harm)
        };
        let firsts = design.mounts.indices().filter(|&mount| {
            design.mounts[mount]
                .battery
                .is_none_or(|battery| battery.is_first)
        });
        let whole: Vec<MountId> = firsts
            .filter(|&first| {
                view.battery_of(ship, first)
                    .any(|mount| is_short_of(mount, Harm::Destroyed))
            })
            .collect();
        let Some(&first) = whole.get(self.pick(by, whole.len())?) else {
            return Ok(severity >= 5);
        };
        let cell = self.cell_for(ship, first, 0, severity);
        let mut mounts: Vec<MountId> = self.view().battery_of(ship, first).collect();
        let tenths = match cell {
            _ if mounts.len() == 1 || cell >= 4 => 10,
            ..=1 => 0,
            2 => self.roll_d3(purpose::BATTERY_HIT_D3, by)?,
            _ => self.roll(purpose::BATTERY_HIT, by, 1)?,
        };
        let count = (mounts.len() * tenths as usize).div_ceil(10).max(1);
        let harm = Harm::of_cell(cell);
        let ours = self.ship(ship);
        mounts.retain(|&mount| {
            ours.mounts[mount].harm[..design.mounts[mount].weapons.len()]
                .iter()
                .any(|&suffered| suffered < harm)
        });
        mounts.truncate(count);
        for &mount in &mounts {
            let weapons = &mut ours.mounts[mount].harm[..design.mounts[mount].weapons.len()];
            weapons
                .iter_mut()
                .for_each(|suffered| *suffered = harm.max(*suffered));
        }
        ours.update_weapons(design);
        self.report(Event::MountsHarmed {
            ship,
            mount: first,
            count: mounts.len(),
            harm,
        });
        Ok(cell >= 5)
    }
}
