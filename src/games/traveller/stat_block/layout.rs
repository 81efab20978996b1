//! Which weapons go into which mount.

use super::fact::{Fact, Said};
use super::mounts::{Listed, ListedWeapon};
use crate::games::traveller::catalogue::weapon_in;
use crate::games::traveller::weapon::{Housing, MOST_WEAPONS};
use crate::scenario::limits;

/// Listed mounts with the weapons that other lines put into them.
pub struct Gathered<'a> {
    pub listed: Listed,
    pub from: Vec<&'a Said>,
    /// Its weapons were listed apart from it, and so are counted for all its mounts together.
    pub is_pooled: bool,
}

pub fn total(weapons: &[ListedWeapon]) -> usize {
    weapons
        .iter()
        .map(|weapon| weapon.count.unwrap_or(1))
        .fold(0, usize::saturating_add)
}

impl Gathered<'_> {
    /// How many more weapons of a kind it could take from another line.
    fn room_for(&self, weapon: &ListedWeapon) -> usize {
        let listed = &self.listed;
        let Some(housing) = listed
            .housing
            .filter(|_| !listed.is_empty && (self.is_pooled || listed.weapons.is_empty()))
        else {
            return 0;
        };
        let name = weapon.name.unwrap_or("pulse");
        let fits = weapon_in(housing, name)
            .or_else(|| weapon_in(housing, &format!("small {name}")))
            .is_some();
        let places = if housing.holds_several() {
            listed.size.unwrap_or(MOST_WEAPONS - 1)
        } else {
            1
        };
        let mounts = listed
            .count
            .unwrap_or(if listed.is_plural { limits::MOUNTS } else { 1 });
        if fits {
            mounts
                .saturating_mul(places)
                .saturating_sub(total(&listed.weapons))
        } else {
            0
        }
    }
}

/// A spreadsheet lists the weapons below their turrets, or above.
pub fn gathered<'a>(said: &[&'a Said]) -> Vec<Gathered<'a>> {
    let mut mounts = Vec::<Gathered>::new();
    let mut loose = Vec::new();
    for &said in said {
        if let Fact::Mounts(listed) = &said.fact {
            let implied = if listed.is_firmpoint {
                Some(Housing::Fixed)
            } else {
                listed.size.map(|_| Housing::Turret)
            };
            let listed = Listed {
                housing: listed.housing.or(implied),
                ..listed.clone()
            };
            if listed.housing.is_some() {
                mounts.push(Gathered {
                    listed,
                    from: vec![said],
                    is_pooled: false,
                });
            } else {
                loose.push((mounts.len(), listed, said));
            }
        } else if let (Fact::Modification(name), Some(last)) = (&said.fact, mounts.last_mut()) {
            last.listed.modifications.push(name);
            last.from.push(said);
        }
    }
    let housed = mounts.len();
    for (place, listed, said) in loose {
        for mut weapon in listed.weapons.iter().cloned() {
            weapon.modifications.extend(&listed.modifications);
            let mut left = weapon.count.unwrap_or(1);
            for near in (0..place).rev().chain(place..housed) {
                let taken = mounts[near].room_for(&weapon).min(left);
                if taken > 0 {
                    mounts[near].listed.weapons.push(ListedWeapon {
                        count: weapon.count.map(|_| taken),
                        ..weapon.clone()
                    });
                    mounts[near].from.push(said);
                    mounts[near].is_pooled = true;
                    left -= taken;
                }
            }
            if left > 0 {
                let weapons = vec![ListedWeapon {
                    count: weapon.count.map(|_| left),
                    ..weapon
                }];
                mounts.push(Gathered {
                    listed: Listed {
                        weapons,
                        modifications: Vec::new(),
                        ..listed.clone()
                    },
                    from: vec![said],
                    is_pooled: false,
                });
            }
        }
    }
    mounts
}

/// Each mount's weapons.
pub struct Layout<'a> {
    pub mounts: Vec<Vec<&'a ListedWeapon>>,
    pub size: usize,
    pub is_a_guess: bool,
}

/// `2 triple turrets (2 pulse, sand)` counts the weapons of one turret, `(6 pulse)` those of all, and
/// `4 triple turrets (3 pulse, 1 sand)` the turrets.
pub fn lay_out(listed: &Listed, is_pooled: bool) -> Layout<'_> {
    let weapons = &listed.weapons[..];
    let most = limits::MOUNTS + 1;
    let (count, total) = (
        listed.count.unwrap_or(1).min(most),
        total(weapons).min(most * MOST_WEAPONS),
    );
    let each = || {
        weapons
            .iter()
            .flat_map(|weapon| std::iter::repeat_n(weapon, weapon.count.unwrap_or(1)))
            .take(total)
    };
    let alike = |places, count, size, is_a_guess| Layout {
        mounts: vec![places; count],
        size,
        is_a_guess,
    };
    let shared = |size: usize, count: usize, is_a_guess| {
        let all: Vec<&ListedWeapon> = each().collect();
        let mut mounts: Vec<Vec<&ListedWeapon>> = all.chunks(size).map(<[_]>::to_vec).collect();
        mounts.resize(count.min(most), Vec::new());
        Layout {
            mounts,
            size,
            is_a_guess,
        }
    };
    if !listed.housing.is_some_and(Housing::holds_several) {
        return match weapons {
            [only] if only.count.is_none() => alike(vec![only], count, 1, false),
            _ => shared(1, total.max(count), listed.housing.is_none()),
        };
    }
    let is_counted = weapons.iter().all(|weapon| weapon.count.is_some());
    let counts_mounts = count > 1
        && total == count
        && is_counted
        && weapons.len() > 1
        && Some(total) != listed.size
        && !is_pooled;
    let size = listed.size.unwrap_or(
        if counts_mounts || (listed.count.is_none() && listed.is_plural) {
            1
        } else if total > MOST_WEAPONS || (is_pooled && is_counted) {
            total.div_ceil(count.max(1)).clamp(1, MOST_WEAPONS)
        } else {
            total.max(1)
        },
    );
    match weapons {
        [] => alike(Vec::new(), count, size, false),
        [only] if only.count.is_none() => alike(
            vec![only; size],
            count,
            size,
            listed.size.is_none() && only.is_plural && !listed.is_plural,
        ),
        [only]
            if only.is_count_loose
                && listed.count.is_none()
                && listed.size.is_some()
                && total != size
                && (only.is_plural || total > size) =>
        {
            alike(vec![only; size], total.min(most), size, true)
        }
        _ if counts_mounts => Layout {
            mounts: each().map(|weapon| vec![weapon; size]).collect(),
            size,
            is_a_guess: listed.size != Some(1),
        },
        _ if total <= size && !(is_pooled && count > 1 && total < size) => {
            let mut places: Vec<&ListedWeapon> = each().collect();
            let plural = weapons
                .iter()
                .position(|weapon| weapon.is_plural && weapon.count.is_none());
            if let Some(plural) = plural {
                places.splice(0..0, vec![&weapons[plural]; size - total]);
            }
            let is_a_guess = (total < size && (!is_counted || weapons[0].is_count_loose))
                || (is_pooled && count > 1);
            alike(places, count, size, is_a_guess)
        }
        _ => {
            let needed = if listed.count.is_some() {
                count
            } else {
                total.div_ceil(size)
            };
            let is_spelt_out = !is_pooled && weapons.len() == total;
            shared(
                size,
                needed,
                (weapons.len() > 1 && !is_spelt_out) || total != count * size,
            )
        }
    }
}
