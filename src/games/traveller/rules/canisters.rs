//! Canisters other than sand (H-SAND-2 to H-SAND-4).

use super::Fight;
use crate::engine::{Host, MountId, ShipId, Tally, Verdict, barred_unless, possible_if};
use crate::games::traveller::event::Event;
use crate::games::traveller::extras::Lingering;
use crate::games::traveller::order::Operator;
use crate::games::traveller::ordnance::Load;
use crate::games::traveller::traits::Trait;
use crate::games::traveller::{Traveller, View};
use crate::text::id;

impl<'a> View<'a> {
    fn canisters(self, ship: ShipId, mount: MountId) -> impl Iterator<Item = Load> + 'a {
        self.ship(ship)
            .holdings(Some(mount))
            .map(|(load, _)| load)
            .filter(|&load| Load::SAND.admits(load))
    }

    /// The types in a mount that are chaff, or sandcutters.
    pub fn canisters_with(
        self,
        ship: ShipId,
        mount: MountId,
        wanted: Trait,
    ) -> impl Iterator<Item = Load> + 'a {
        self.canisters(ship, mount)
            .filter(move |&load| self.design(ship).ordnance(load).traits.has(wanted))
    }

    /// The types in a mount that hurt boarders. The first is what a plain yes fires.
    pub fn canisters_for_boarders(
        self,
        ship: ShipId,
        mount: MountId,
    ) -> impl Iterator<Item = Load> + 'a {
        self.canisters(ship, mount)
            .filter(move |&load| self.design(ship).ordnance(load).dice > 0)
    }

    /// H-MSL-1.
    pub(super) fn may_use_canisters(self, ship: ShipId) -> Verdict {
        barred_unless(
            !self.lingers(ship, Lingering::Shockwave),
            "H-MSL-1",
            id!("traveller-arms-barred-shockwave"),
        )
    }

    /// H-SAND-3.
    pub fn may_cast_chaff(self, ship: ShipId, mount: MountId, load: Load) -> Verdict {
        let state = &self.ship(ship).mounts[mount];
        possible_if(
            self.canisters_with(ship, mount, Trait::Chaff)
                .any(|held| held == load),
            id!("traveller-rule-barred-magazine-empty"),
        )?;
        possible_if(
            self.usual_operator(ship, mount).is_some(),
            id!("traveller-rule-barred-nobody-mans-mount"),
        )?;
        barred_unless(
            state.powered,
            "T-PWR-4",
            id!("traveller-rule-barred-mount-no-power"),
        )?;
        barred_unless(
            self.design(ship).mounts[mount].casters & state.working != 0,
            "T-CRIT-12",
            id!("traveller-rule-barred-weapon-disabled"),
        )?;
        self.may_use_canisters(ship)
    }

    /// H-SAND-3: one ship's chaff, on a check of its own or of another's.
    #[inline(always)]
    pub(super) fn add_chaff(self, dms: &mut impl Tally, ship: ShipId) {
        dms.add(
            -i32::from(self.lingers(ship, Lingering::Chaff)),
            id!("traveller-arms-dm-chaff"),
            "H-SAND-3",
        );
    }

    /// What a sandcutter leaves of the Armour that a ship's sand adds (H-SAND-4).
    #[inline]
    pub fn sand_after_cutters(self, ship: ShipId, armour: i32) -> i32 {
        if self.lingers(ship, Lingering::Sandcutter) {
            armour / 2
        } else {
            armour
        }
    }
}

impl<H: Host<Traveller>> Fight<'_, H> {
    pub(super) fn cast_chaff(&mut self, ship: ShipId, mount: MountId, load: Load) {
        let view = self.view();
        let operator = view.operator(
            ship,
            mount,
            view.usual_operator(ship, mount).unwrap_or(Operator::Gunner),
        );
        let casters = view.design(ship).mounts[mount].casters;
        self.keep_busy(operator);
        self.spend(ship, mount, load, 1);
        self.ship(ship).mounts[mount].attacked_in = self.round();
        self.ship(ship).mounts[mount].attacked_with = casters;
        self.close_post(ship, mount);
        self.linger(ship, Lingering::Chaff, 1);
        self.report(Event::Chaff { ship, mount });
    }
}
