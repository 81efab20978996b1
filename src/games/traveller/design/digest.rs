//! What is asked of a design at every turn, worked out once when it is read.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::Design;
use crate::games::traveller::location::ByLocation;
use crate::games::traveller::traits::Trait;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Digest {
    /// A hash of all that bears on the attacks that the ship makes and takes, so that ships of a class share their estimates.
    pub fingerprint: u64,
    /// Where it can take a critical.
    pub locations: ByLocation<bool>,

    pub has_ion: bool,
    pub has_casters: bool,
    /// The mounts that have racks.
    pub launchers: usize,
    /// No mount launches more in a round. It is at least 1.
    pub largest_launch: i32,
}

impl Digest {
    pub fn of(design: &Design) -> Self {
        let mounts = || design.mounts.iter();
        let weapons = || mounts().flat_map(|mount| &mount.weapons);
        let launches = mounts().map(|mount| {
            let rates = mount.weapons.iter().map(|weapon| weapon.rate);
            rates.fold(0, i32::saturating_add)
        });
        let largest_launch = launches.fold(1, i32::max);
        Self {
            fingerprint: fingerprint(design),
            locations: ByLocation::from_fn(|location| design.has(location)),

            has_ion: weapons().any(|weapon| weapon.traits.has(Trait::Ion)),
            has_casters: mounts().any(|mount| mount.casters != 0),
            launchers: mounts().filter(|mount| mount.racks != 0).count(),
            largest_launch: largest_launch.saturating_mul(design.squadron.unwrap_or(1)),
        }
    }
}

fn fingerprint(design: &Design) -> u64 {
    let mut hasher = DefaultHasher::new();
    (design.tl, design.tons, design.hull, design.full_draw()).hash(&mut hasher);
    (
        design.software,
        design.squadron,
        design.fittings.reflec,
        design.is_high_guard,
    )
        .hash(&mut hasher);
    (&design.mounts.raw, &design.own_ordnance).hash(&mut hasher);
    for person in &design.crew {
        (person.skills, person.scores).hash(&mut hasher);
    }
    hasher.finish()
}
