//! Firepower is kept by band for as long as the two ships are as they were, and ships of a class share it.
//!
//! It is kept under a hash of all that it depends on, so nothing has to say when it is out of date. A debug build
//! works each answer out again, which shows if a rule has come to depend on something that the hash lacks.

use super::firepower::Fire;
use super::heavy_worth::Overkill;
use crate::engine::{ShipId, Sum};
use crate::games::traveller::View;
use crate::games::traveller::band::Band;
use crate::games::traveller::design::Program;
use crate::games::traveller::extras::Lingering;
use crate::games::traveller::location::Location;
use crate::games::traveller::odds::{Key, Recent};
use crate::games::traveller::rules::Position;

thread_local! {
    /// With each, the largest hit that went into it.
    static KEPT: Recent<(Fire, f32), 8192> = const { Recent::filled_with((Fire::NONE, 0.0)) };
}

/// A hash that is built up a word at a time.
#[derive(Clone, Copy)]
struct Hashed(u64);

impl Hashed {
    #[inline(always)]
    fn add(&mut self, word: u64) {
        self.0 = (self.0.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    }

    #[inline(always)]
    fn add_pair(&mut self, low: i32, high: i32) {
        self.add(u64::from(low as u32) | u64::from(high as u32) << 32);
    }
}

#[inline(always)]
fn bits<const COUNT: usize>(flags: [bool; COUNT]) -> u64 {
    flags
        .into_iter()
        .fold(0, |bits, flag| bits * 2 + u64::from(flag))
}

#[inline(always)]
fn kept(key: Key, work_out: impl Fn() -> (Fire, f32)) -> (Fire, f32) {
    if let Some(kept) = KEPT.with(
        #[inline(always)]
        |kept| kept.get(key),
    ) {
        debug_assert_eq!(kept, work_out());
        return kept;
    }
    let new = work_out();
    KEPT.with(
        #[inline(always)]
        |kept| kept.keep(key, new),
    );
    new
}

impl View<'_> {
    /// What one ship could do to another in a round from a band, with each mount at its best.
    #[inline(never)]
    pub fn fire(self, ship: ShipId, target: ShipId, band: Band) -> Fire {
        let position = self.supposed_position(ship, target, band);
        if !self.follows_plans() {
            return self.fire_by_traits(ship, target, position);
        }
        let ours = self.ship(ship);
        let mut hash = Hashed(self.design(ship).digest.fingerprint);
        for mount in &ours.mounts {
            let has_missiles = mount.magazine.missiles + ours.condition.stores.missiles > 0;
            hash.add(mount.plan.stamp * 4 + bits([mount.powered, has_missiles]));
        }
        let key = self.key_of_fire(hash, ship, target, position);
        kept(key, || (self.core_fire(ship, target, position), 0.0)).0
    }

    /// Adds what the core rules' fire depends on besides the mounts.
    #[inline(always)]
    fn key_of_fire(
        self,
        mut hash: Hashed,
        ship: ShipId,
        target: ShipId,
        position: Position,
    ) -> Key {
        let (ours, house) = (self.ship(ship), self.house());
        let flags = bits([
            ours.locks.has(target),
            self.sensor_reach(ship) >= Some(position.band),
            ours.condition.effective[Location::Computer] > 0,
            house.lock_plus_two,
            house.target_size_dm,
            house.crit_table_2022,
            house.missile_minimum_one,
        ]);
        let small = [
            flags as u8,
            position.band as u8,
            position.dogfight_margin.unwrap_or(0) as u8,
            self.evade(target) as u8,
        ];
        hash.add(self.design(target).digest.fingerprint);
        hash.add(ours.pilot.map_or(0, |pilot| pilot.index() as u64 + 1));
        let armour = self.ship(target).condition.armour;
        [
            hash.0,
            u64::from(u32::from_le_bytes(small)) | u64::from(armour as u32) << 32,
        ]
    }

    #[inline(never)]
    fn fire_by_traits(self, ship: ShipId, target: ShipId, position: Position) -> Fire {
        let limited = |overkill: Overkill| {
            let fire = if self.needs_heavy_worth(ship, target) {
                self.heavy_fire(ship, target, position, &overkill)
            } else {
                self.core_fire(ship, target, position)
            };
            (fire, overkill.largest_hit())
        };
        let overkill = self.overkill(target);
        if !self.setup.modifiers.is_empty() {
            return limited(overkill).0;
        }
        let mut hash = self.hash_of_attacker(ship);
        self.add_defences(&mut hash, target, self.design(ship).digest.has_ion);
        // The Hull that is left changes with every hit, but matters only to hits that could take it all.
        let (fire, largest_hit) = kept(self.key_of_fire(hash, ship, target, position), || {
            limited(Overkill::unlimited())
        });
        if overkill.allows(largest_hit) {
            return fire;
        }
        hash.add_pair(self.ship(target).condition.hull, 1);
        kept(self.key_of_fire(hash, ship, target, position), || {
            limited(self.overkill(target))
        })
        .0
    }

    #[inline(always)]
    fn hash_of_attacker(self, ship: ShipId) -> Hashed {
        let (design, ours) = (self.design(ship), self.ship(ship));
        let mut hash = Hashed(!design.digest.fingerprint);
        // What is more than a round's launch makes no difference.
        let counted = |count: i32| count.min(design.digest.largest_launch);
        for mount in &ours.mounts {
            let gunner = mount.gunner.map_or(0, |gunner| gunner.index() as u64 + 1);
            let stand_in = mount.virtual_gunner.map_or(0, |skill| u64::from(skill) + 1);
            let weapons = u64::from(mount.working) << 6
                | u64::from(mount.impaired) << 2
                | bits([mount.powered, mount.magazine.sand > 0]);
            hash.add(
                (counted(mount.magazine.missiles) as u64) << 32
                    | gunner << 20
                    | stand_in << 10
                    | weapons,
            );
        }
        for &(at, load, count) in ours.stowed() {
            let place = at.map_or(0, |mount| mount.index() as i32 + 1);
            hash.add_pair(place << 8 | i32::from(load.byte()), counted(count));
        }
        let stores = ours.condition.stores;
        let programs = [Program::AdvancedFireControl, Program::LaunchSolution]
            .map(|program| ours.running[program]);
        let small = [programs[0], programs[1], u8::from(stores.sand > 0), 0];
        hash.add_pair(i32::from_le_bytes(small), counted(stores.missiles));
        hash.add_pair(
            self.radiation_dm(ship) + self.casualties_dm(ship),
            self.craft_fighting(ship),
        );
        hash
    }

    #[inline(always)]
    fn add_defences(self, hash: &mut Hashed, target: ShipId, is_drained: bool) {
        let (design, theirs) = (self.design(target), self.ship(target));
        hash.add(bits([
            theirs.power.thrust > 0,
            self.lingers(target, Lingering::Chaff),
            self.lingers(target, Lingering::Warfare),
            self.house().no_salvo_attrition,
            self.setup.options.has_high_guard_2022(),
        ]));
        if is_drained {
            hash.add_pair(theirs.power.supply, theirs.power.spare);
        }
        let mounts = design.mounts.iter_enumerated().zip(&theirs.mounts).rev();
        for ((mount, built), state) in
            mounts.take_while(|((_, built), _)| built.housing.is_defence())
        {
            hash.add(bits([
                state.powered && state.working != 0,
                state.impaired != 0,
                state.defended_in == self.round(),
                built
                    .weapons
                    .iter()
                    .all(|weapon| self.is_loaded(target, mount, weapon)),
            ]));
        }
        if design.has_screens() {
            let check = self
                .screen_operator(target)
                .map(|by| self.screen_check::<Sum>(target, by, &[]));
            hash.add_pair(
                check.is_some().into(),
                check.map_or(0, |check| check.base_effect()),
            );
        }
    }
}
