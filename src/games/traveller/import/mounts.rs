//! An imported ship's mounts, with their damage, their ammunition and their gunners.

use serde_json::{Value as Json, json};

use super::Import;
use crate::games::traveller::catalogue::{read_own_type, type_called};
use crate::games::traveller::files::{
    armament_of, harm_key, housing_key, one_refill, write_stores,
};
use crate::games::traveller::ordnance::{Family, Load, Ordnance, totalled};
use crate::games::traveller::state::Harm;
use crate::games::traveller::weapon::{Housing, MOST_WEAPONS};
use crate::scenario::{Node, Problems, limits};
use crate::text::msg;

#[derive(Clone)]
pub struct Mounted {
    pub housing: Housing,
    pub size: usize,
    pub weapons: Vec<Json>,
    /// Of each weapon, or empty if all are sound.
    pub harm: Vec<Harm>,
    /// The types that it is loaded with, where they are not the standard ones.
    pub magazine: Vec<String>,
    /// What is in its magazines, where the file says.
    pub loaded: Vec<(Family, i64)>,
    pub is_pop_up: bool,
    pub battery: Option<usize>,
    /// The skill of the one who serves it, or its battery.
    pub gunner: Option<i64>,
}

impl Mounted {
    pub fn new(housing: Housing, size: usize, weapons: Vec<Json>) -> Self {
        Self {
            housing,
            size,
            weapons,
            harm: Vec::new(),
            magazine: Vec::new(),
            loaded: Vec::new(),
            is_pop_up: false,
            battery: None,
            gunner: None,
        }
    }

    fn written(&self) -> Json {
        let mut places = self.weapons.clone();
        places.resize(self.size, "empty".into());
        json!({"weapons": places, "magazine": self.magazine, "pop_up": self.is_pop_up, "battery": self.battery})
    }
}

impl Import<'_> {
    pub(super) fn mount(&mut self, count: i64, mut mount: Mounted) {
        let room = if mount.housing.holds_several() {
            MOST_WEAPONS
        } else {
            1
        };
        if mount.weapons.len() > room {
            self.warn(msg!("traveller-file-import-mount-overfull", limit = room));
            mount.weapons.truncate(room);
        }
        mount.harm.truncate(mount.weapons.len());
        mount.size = mount.size.clamp(mount.weapons.len().max(1), room);
        // One more than the limit is enough for the limit to be named.
        let count =
            (count.max(0) as usize).min((limits::MOUNTS + 1).saturating_sub(self.mounts.len()));
        self.mounts.extend(std::iter::repeat_n(mount, count));
    }

    /// A stock type of ammunition, or one of the ship's own.
    pub(super) fn load_called(&self, name: &str, family: Family) -> Option<Load> {
        let mut own: Vec<Ordnance> = Vec::new();
        for keys in &self.own_types {
            let read = read_own_type(&Node::from(keys), &own, &mut Problems::default());
            own.extend(read);
        }
        type_called(name, &own, |load| load.family() == family).ok()
    }

    pub(super) fn write_mounts(&mut self) {
        self.mounts.sort_by_key(|mount| mount.housing);
        for mount in self.mounts.clone() {
            self.push(housing_key(mount.housing), mount.written());
        }
        self.put(
            "ammunition_types",
            (!self.own_types.is_empty()).then(|| self.own_types.clone()),
        );
        let armament = armament_of(&self.keys);
        let own = &armament.own_ordnance;
        let mut left = totalled(
            self.aboard
                .iter()
                .map(|&(load, count)| (load, count.clamp(0, limits::SIZE) as i32)),
        );
        let is_counted = |load| self.aboard.iter().any(|&(counted, _)| counted == load);
        let mut conditions = Vec::new();
        for (index, (mount, built)) in self.mounts.iter().zip(&armament.mounts).enumerate() {
            let mut fill = |&(load, room): &(Load, i32)| {
                let given = mount
                    .loaded
                    .iter()
                    .find(|(family, _)| *family == load.family());
                let held = match (given, left.iter_mut().find(|(stored, _)| *stored == load)) {
                    (Some(&(_, count)), _) => count.clamp(0, room.into()) as i32,
                    (None, Some((_, stored))) => {
                        let taken = room.min(*stored);
                        *stored -= taken;
                        taken
                    }
                    (None, None) if is_counted(load) => 0,
                    (None, None) => room,
                };
                (load, held)
            };
            let held = totalled(built.loadout.iter().map(&mut fill));
            if held != built.loadout || mount.harm.iter().any(|&harm| harm != Harm::None) {
                let mut condition = write_stores(&held, &built.loadout, own);
                condition["mount"] = (index + 1).into();
                condition["weapons"] = mount.harm.iter().copied().map(harm_key).collect();
                conditions.push(condition);
            }
        }
        let refill = one_refill(&armament.mounts);
        let stores = totalled(
            refill
                .iter()
                .copied()
                .filter(|&(load, _)| !is_counted(load))
                .chain(left),
        );
        self.put(
            "stores",
            (!self.aboard.is_empty()).then(|| write_stores(&stores, &refill, own)),
        );
        self.put("mounts", (!conditions.is_empty()).then_some(conditions));
    }

    /// Once the mounts are in their order.
    pub(super) fn gunners(&self) -> Vec<Json> {
        let served = self
            .mounts
            .iter()
            .enumerate()
            .filter(|(_, mount)| mount.housing.takes_gunner());
        served.filter_map(|(index, mount)| Some(json!({"duty": "gunner", "turret": index + 1, "skills": {"gunner": mount.gunner?}}))).collect()
    }
}
