//! Carried craft: where they are, and whether they may be launched or recovered (H-CRAFT-1 to H-CRAFT-5).

use strum::VariantArray;

use super::{Carried, Craft, Hitch, Transfer};
use crate::engine::MountId;
use crate::engine::{
    Fate, IdSet, Refusal, Setup, ShipId, Tally, Verdict, barred_unless, possible_if,
};
use crate::games::traveller::fittings::{Facility, FacilityKind};
use crate::games::traveller::ordnance::Load;
use crate::games::traveller::rules::Check;
use crate::games::traveller::state::State;
use crate::games::traveller::{Traveller, View, purpose};
use crate::text::id;

/// What one tube or deck deals with in a round (H-CRAFT-3).
pub const CRAFT_A_ROUND: i32 = 10;
/// H-CRAFT-2.
const LARGE_CRAFT: i32 = 2000;

impl FacilityKind {
    /// The quickest first.
    pub const FOR_LAUNCH: [Self; 3] = [Self::LaunchTube, Self::Hangar, Self::Clamp];
    pub const FOR_RECOVERY: [Self; 3] = [Self::RecoveryDeck, Self::Hangar, Self::Clamp];

    /// Whether both ships must lie still while it is used (H-CRAFT-2).
    pub fn holds_still(self) -> bool {
        matches!(self, Self::Hangar | Self::Clamp)
    }

    /// The rounds that a hangar or a clamp takes, from the roll of 1D (H-CRAFT-2).
    pub fn rounds(self, tons: i32, die: i32) -> i32 {
        let d3 = (die + 1) / 2;
        match (self == Self::Clamp, tons >= LARGE_CRAFT) {
            (false, false) => d3,
            (false, true) => die,
            (true, false) => 3,
            (true, true) => d3 + 3,
        }
    }
}

impl Setup<Traveller> {
    /// The ship that a craft's `aboard` names, if there is one.
    pub fn named_carrier(&self, craft: ShipId) -> Option<ShipId> {
        let name = self.ships[craft].design.fittings.aboard.as_ref()?;
        self.ships.position(|ship| ship.name == *name)
    }

    /// H-HP-33.
    pub fn could_carry(&self, carrier: ShipId, craft: ShipId) -> bool {
        !self.are_enemies(carrier, craft)
            && self.ships[carrier].design.tons > self.ships[craft].design.tons
    }

    /// Whether a craft's `aboard` names this ship.
    pub fn is_home_of(&self, carrier: ShipId, craft: ShipId) -> bool {
        self.ships[craft].design.fittings.aboard.as_deref() == Some(self.name(carrier))
    }

    /// Whether a carrier has a facility of this kind for a craft. One that began aboard has a docking space if nothing else holds it (H-HP-33).
    fn has_way(&self, carrier: ShipId, craft: ShipId, by: FacilityKind) -> bool {
        let tons = self.ships[craft].design.tons;
        let facilities = &self.ships[carrier].design.fittings.facilities;
        let has = |kind| {
            facilities
                .iter()
                .any(|facility| facility.kind == kind && facility.tons >= tons)
        };
        self.could_carry(carrier, craft)
            && (has(by)
                || (by == FacilityKind::Hangar
                    && !has(FacilityKind::Clamp)
                    && self.is_home_of(carrier, craft)))
    }

    /// The ships that have a way to take another aboard, and those that one has a way for.
    pub fn carriers_and_craft(&self) -> (IdSet<ShipId>, IdSet<ShipId>) {
        let has_facilities =
            |&ship: &ShipId| !self.ships[ship].design.fittings.facilities.is_empty();
        let equipped: Vec<ShipId> = self.ships.indices().filter(has_facilities).collect();
        let (mut carriers, mut all_craft) = (IdSet::default(), IdSet::default());
        for craft in self.ships.indices() {
            for carrier in equipped.iter().copied().chain(self.named_carrier(craft)) {
                if FacilityKind::VARIANTS
                    .iter()
                    .any(|&by| self.has_way(carrier, craft, by))
                {
                    carriers.set(carrier, true);
                    all_craft.set(craft, true);
                }
            }
        }
        (carriers, all_craft)
    }
}

impl State {
    pub fn carried(&self) -> &[Carried] {
        self.systems.as_ref().map_or(&[], |systems| &systems.aboard)
    }

    pub fn transfers(&self) -> &[Transfer] {
        self.systems
            .as_ref()
            .map_or(&[], |systems| &systems.transfers)
    }

    pub(super) fn systems_mut(&mut self) -> &mut super::State {
        self.systems.get_or_insert_default()
    }

    #[inline]
    pub fn carrier_of(&self, craft: ShipId) -> Option<ShipId> {
        let carried = self
            .systems
            .as_ref()?
            .aboard
            .iter()
            .find(|carried| carried.craft == craft);
        carried.map(|carried| carried.carrier)
    }

    /// Puts a new ship aboard the carrier that its keys name.
    pub fn stow_as_given(&mut self, setup: &Setup<Traveller>, craft: ShipId) {
        if let Some(carrier) = setup
            .named_carrier(craft)
            .filter(|&carrier| setup.could_carry(carrier, craft))
        {
            self.systems_mut().aboard.push(Carried {
                craft,
                carrier,
                has_flown: false,
            });
        }
    }
}

impl From<Hitch> for Refusal {
    fn from(hitch: Hitch) -> Self {
        let reason = match hitch {
            Hitch::Apart => id!("traveller-fittings-barred-apart"),
            Hitch::NoPower => id!("traveller-fittings-barred-no-power"),
            Hitch::NoPilot => id!("traveller-fittings-barred-no-pilot"),
            Hitch::Engaged => id!("traveller-fittings-barred-engaged"),
            Hitch::Retreat => id!("traveller-fittings-barred-retreat"),
        };
        Self { reason, rule: None }
    }
}

impl<'a> View<'a> {
    pub fn carrier_of(self, craft: ShipId) -> Option<ShipId> {
        self.state.carrier_of(craft)
    }

    /// Without any that the referee has hidden.
    pub fn craft_aboard(self, carrier: ShipId) -> impl Iterator<Item = ShipId> + Clone + 'a {
        let ours = self
            .state
            .carried()
            .iter()
            .filter(move |carried| carried.carrier == carrier);
        ours.map(|carried| carried.craft)
            .filter(move |&craft| self.progress().fates[craft] != Fate::Hidden)
    }

    pub fn transfer_of(self, craft: ShipId) -> Option<Transfer> {
        self.state
            .transfers()
            .iter()
            .copied()
            .find(|transfer| transfer.craft == craft)
    }

    /// H-CRAFT-2.
    pub fn is_held(self, ship: ShipId) -> bool {
        self.ship(ship).in_use().is_held
    }

    /// H-CRAFT-2.
    pub fn may_attack_at_all(self, ship: ShipId) -> Verdict {
        barred_unless(
            !self.is_held(ship),
            "H-CRAFT-2",
            id!("traveller-fittings-barred-held"),
        )
    }

    pub fn has_way(self, carrier: ShipId, craft: ShipId, by: FacilityKind) -> bool {
        self.setup.has_way(carrier, craft, by)
    }

    /// Each facility, and whether what is spare can feed it (H-CRAFT-3, H-HP-35).
    pub fn facilities(self, carrier: ShipId) -> impl Iterator<Item = (Facility, bool)> + 'a {
        let facilities = self.design(carrier).fittings.facilities.iter();
        facilities.scan(self.ship(carrier).power.spare, |spare, &facility| {
            let is_fed = facility.draw() <= *spare;
            *spare -= if is_fed { facility.draw() } else { 0 };
            Some((facility, is_fed))
        })
    }

    /// How many such craft a carrier's tubes, or its decks, can deal with in a round.
    fn rate(self, carrier: ShipId, craft: ShipId, by: FacilityKind) -> i32 {
        let tons = self.design(craft).tons;
        let working = self
            .facilities(carrier)
            .filter(|&(facility, is_fed)| is_fed && facility.kind == by && facility.tons >= tons);
        CRAFT_A_ROUND * working.count() as i32
    }

    /// What would stop a launch or a recovery now.
    pub(super) fn hitch(
        self,
        carrier: ShipId,
        craft: ShipId,
        by: FacilityKind,
        is_launch: bool,
    ) -> Option<Hitch> {
        let is_boarding = || {
            self.state
                .boardings
                .iter()
                .any(|party| party.from == craft || party.target == craft)
        };
        if !by.holds_still() && self.rate(carrier, craft, by) == 0 {
            Some(Hitch::NoPower)
        } else if is_launch {
            self.joins_a_retreat(carrier).then_some(Hitch::Retreat)
        } else if !self.are_together(carrier, craft) {
            Some(Hitch::Apart)
        } else if self.is_docked(craft) || is_boarding() {
            Some(Hitch::Engaged)
        } else {
            (!by.holds_still() && !self.ship(craft).has_pilot()).then_some(Hitch::NoPilot)
        }
    }

    pub fn craft_to_launch(self, carrier: ShipId) -> impl Iterator<Item = ShipId> + Clone + 'a {
        self.craft_aboard(carrier).filter(move |&craft| {
            self.ship(craft).condition.hull > 0 && self.transfer_of(craft).is_none()
        })
    }

    /// Whether a craft is out, and the carrier has some way to take it in.
    pub fn could_recover(self, carrier: ShipId, craft: ShipId) -> bool {
        self.progress().is_fighting(craft)
            && self.progress().is_fighting(carrier)
            && self.setup.could_carry(carrier, craft)
            && FacilityKind::FOR_RECOVERY
                .into_iter()
                .any(|by| self.has_way(carrier, craft, by))
            && self.transfer_of(craft).is_none()
    }

    /// The carriers with a recovery deck for a craft.
    pub fn decks_for(self, craft: ShipId) -> impl Iterator<Item = ShipId> + 'a {
        self.state.carriers.members().filter(move |&carrier| {
            self.has_way(carrier, craft, FacilityKind::RecoveryDeck)
                && self.could_recover(carrier, craft)
        })
    }

    /// The craft that an order names, and that have that way to go.
    pub(super) fn named_craft(
        self,
        carrier: ShipId,
        named: Craft,
        by: FacilityKind,
        is_launch: bool,
    ) -> Vec<ShipId> {
        let is_named = |craft: ShipId| match named {
            Craft::One(one) => craft == one,
            Craft::AllBut(kept) => !kept.has(craft),
        };
        let is_there = |craft| {
            if is_launch {
                FacilityKind::FOR_LAUNCH.contains(&by)
                    && self.craft_to_launch(carrier).any(|each| each == craft)
            } else {
                FacilityKind::FOR_RECOVERY.contains(&by) && self.could_recover(carrier, craft)
            }
        };
        let ships = self.state.craft.members();
        ships
            .filter(|&craft| is_named(craft) && self.has_way(carrier, craft, by) && is_there(craft))
            .collect()
    }

    /// Those of them that nothing stops.
    pub fn ready_craft(
        self,
        carrier: ShipId,
        named: Craft,
        by: FacilityKind,
        is_launch: bool,
    ) -> Vec<ShipId> {
        let mut ready = self.named_craft(carrier, named, by, is_launch);
        ready.retain(|&craft| self.hitch(carrier, craft, by, is_launch).is_none());
        ready
    }

    pub(super) fn may_transfer(
        self,
        carrier: ShipId,
        named: Craft,
        by: FacilityKind,
        is_launch: bool,
    ) -> Verdict {
        let named = self.named_craft(carrier, named, by, is_launch);
        possible_if(!named.is_empty(), id!("traveller-fittings-barred-no-craft"))?;
        let hitches: Option<Vec<Hitch>> = named
            .iter()
            .map(|&craft| self.hitch(carrier, craft, by, is_launch))
            .collect();
        hitches.map_or(Ok(()), |hitches| Err(hitches[0].into()))
    }

    /// What ordering these craft now would come to. `die` is the roll for a hangar or a clamp (H-CRAFT-2, H-HP-34, H-HP-35).
    pub fn schedule(
        self,
        carrier: ShipId,
        craft: &[ShipId],
        by: FacilityKind,
        is_launch: bool,
        die: i32,
    ) -> Vec<Transfer> {
        let in_flight = craft.iter().filter(|_| !is_launch);
        let has_moved = in_flight
            .chain([&carrier])
            .any(|&ship| self.ship(ship).now.thrust_spent > 0);
        let from = self.round() + u16::from(by.holds_still() && has_moved);
        let in_use = self.ship(carrier).in_use();
        let mut queue = if is_launch {
            in_use.tube_queue
        } else {
            in_use.deck_queue
        };
        let scheduled = |&craft: &ShipId| {
            let further = if by.holds_still() {
                by.rounds(self.design(craft).tons, die) - 1
            } else {
                queue += self.craft_left(craft);
                (queue - 1) / self.rate(carrier, craft, by).max(1)
            };
            Transfer {
                craft,
                carrier,
                by,
                is_launch,
                from,
                until: from.saturating_add(further as u16),
            }
        };
        craft.iter().map(scheduled).collect()
    }

    /// H-CRAFT-4, with the Thrust spent so far. `with` are landings that have yet to be ordered.
    pub fn landing_check<T: Tally>(self, landing: Transfer, with: &[Transfer]) -> Check<T> {
        let Transfer { craft, carrier, .. } = landing;
        let is_alongside = |other: &&Transfer| {
            (other.carrier, other.by, other.until) == (carrier, landing.by, landing.until)
                && other.craft != craft
        };
        let others = self
            .state
            .transfers()
            .iter()
            .chain(with)
            .filter(is_alongside);
        let crowd: i32 = others.map(|other| self.craft_left(other.craft)).sum();
        self.pilot_check(purpose::LANDING, craft)
            .against(6)
            .plus(
                -self.landing_thrust(landing),
                id!("traveller-fittings-dm-thrust"),
                "H-CRAFT-4",
            )
            .plus(-crowd, id!("traveller-fittings-dm-crowd"), "H-CRAFT-4")
    }

    pub(super) fn landing_thrust(self, landing: Transfer) -> i32 {
        self.ship(landing.craft).now.thrust_spent + self.ship(landing.carrier).now.thrust_spent
    }

    /// What a round aboard would load into a craft's magazines: its usual types first, then any that fit (H-CRAFT-5).
    pub fn rearming(self, craft: ShipId, carrier: ShipId) -> Vec<(MountId, Load, i32)> {
        let (design, ours, theirs) = (self.design(craft), self.ship(craft), self.ship(carrier));
        let mut loaded: Vec<(MountId, Load, i32)> = Vec::new();
        for (mount, built) in design.mounts.iter_enumerated() {
            for magazine in &built.magazines {
                let mut room = magazine.room - ours.held_like(Some(mount), magazine.standard);
                let usual = built
                    .loadout
                    .iter()
                    .map(|&(load, count)| (load, count - ours.held(Some(mount), load)));
                // Two ships number their own types alike.
                let suits = |&(load, _): &(Load, i32)| {
                    magazine.standard.admits(load)
                        && design.ordnance(load) == self.design(carrier).ordnance(load)
                };
                for (load, wanted) in usual.chain(theirs.holdings(None)).filter(suits) {
                    let taken: i32 = loaded
                        .iter()
                        .filter(|each| each.1 == load)
                        .map(|each| each.2)
                        .sum();
                    let count = wanted.min(room).min(theirs.held(None, load) - taken);
                    if count > 0 {
                        loaded.push((mount, load, count));
                        room -= count;
                    }
                }
            }
        }
        loaded
    }
}
