//! A ship's equipment, weapons and stores, from all that is said of them.

use serde_json::json;

use super::fact::{Certainty, Counted, Fact, Said};
use super::ship::{Builder, plainest, quotes};
use super::term::Fitting;
use crate::games::traveller::catalogue::write_rounds;
use crate::games::traveller::design::{NO_PROGRAMS, Program, program_keys};
use crate::games::traveller::files::{GUARDED, GUARDED_LOCATIONS, armament_of, write_stores};
use crate::games::traveller::fittings::{FacilityKind, Hardened};
use crate::games::traveller::ordnance::{Load, Rounds, totalled};
use crate::games::traveller::weapon::Housing;
use crate::scenario::{CARRIES, limits, rows};
use crate::text::{id, msg};

/// H-SQN-1.
const LARGEST_SQUADRON: usize = 12;
/// Of one kind. More would crowd the other ships out of a battle.
const MOST_FIGHTERS: usize = 10 * LARGEST_SQUADRON;

impl Builder {
    pub fn hardening(&mut self, all: &[&Said]) {
        let mut is_hardened = enum_map::EnumMap::<Hardened, bool>::default();
        for said in all {
            if let Fact::Hardened(named) = said.fact {
                self.is_all_hardened |= named.is_none();
                for (system, is) in &mut is_hardened {
                    *is |= named.is_none_or(|named| named == system);
                }
                self.used(said);
            }
        }
        for (system, _) in is_hardened.into_iter().filter(|&(_, is)| is) {
            self.add("hardened", Hardened::KIND.words()[system as usize].into());
        }
    }

    /// Stock fighters, in squadrons of even size. A hangar's line may count the same ones again, so the largest count holds.
    pub fn fighters(&mut self, parts: &[Vec<&Said>]) {
        let listed = plainest(parts, |fact| matches!(fact, Fact::Fighters(..)));
        let mut kinds: Vec<(&str, usize, &Said)> = Vec::new();
        for said in listed.into_iter().filter(|_| self.tons >= 100) {
            let Fact::Fighters(class, count) = said.fact else {
                continue;
            };
            let kind = (class, count.unwrap_or(1).min(MOST_FIGHTERS), said);
            match kinds.iter_mut().find(|known| known.0 == class) {
                Some(known) if known.1 < kind.1 => *known = kind,
                Some(_) => {}
                None => kinds.push(kind),
            }
        }
        for (class, count, said) in kinds.into_iter().filter(|&(_, count, _)| count > 0) {
            let squadrons = count.div_ceil(LARGEST_SQUADRON);
            for place in 0..squadrons {
                let size = count / squadrons + usize::from(place < count % squadrons);
                self.add(
                    CARRIES,
                    json!({"class": class, "squadron": (size > 1).then_some(size)}),
                );
            }
            self.used(said);
            self.note(msg!(
                "paste-traveller-fighters",
                written = &said.written,
                count,
                class
            ));
        }
    }

    pub fn equipment(&mut self, parts: &[Vec<&Said>], all: &[&Said]) {
        let mut best_computer = 0;
        let mut programs = NO_PROGRAMS;
        let kinds: [fn(&Fact) -> bool; 6] = [
            |fact| matches!(fact, Fact::Computer(..)),
            |fact| matches!(fact, Fact::Sensors(_)),
            |fact| matches!(fact, Fact::Program(..)),
            |fact| matches!(fact, Fact::Fitting(_)),
            |fact| matches!(fact, Fact::Bulkheads(_)),
            |fact| matches!(fact, Fact::Facility(..)),
        ];
        for said in kinds
            .into_iter()
            .flat_map(|is_about| plainest(parts, is_about))
        {
            if let Fact::Computer(rating, options) = &said.fact {
                // The others are its backups.
                if *rating <= best_computer {
                    continue;
                }
                best_computer = *rating;
                let options = ["bis", "fib"]
                    .into_iter()
                    .filter(|option| options.contains(option));
                self.keys["computer"] = format!(
                    "{}{}",
                    rating.min(&limits::SIZE),
                    options.collect::<String>()
                )
                .into();
            } else if let Fact::Sensors(grade) = said.fact {
                self.keys["sensors"] = grade.key().into();
            } else if let Fact::Program(program, level) = said.fact {
                programs[program] = programs[program].max(level);
            } else if let Fact::Fitting(fitting) = said.fact {
                self.fitting(fitting, said, all);
            } else if let Fact::Bulkheads(location) = said.fact {
                let word = GUARDED_LOCATIONS
                    .iter()
                    .zip(GUARDED.words())
                    .find(|(guarded, _)| **guarded == location)
                    .map(|(_, word)| json!(word));
                word.filter(|word| !rows(&self.keys["bulkheads"]).contains(word))
                    .into_iter()
                    .for_each(|word| self.add("bulkheads", word));
            } else if let Fact::Facility(kind, tons) = said.fact
                && rows(&self.keys["facilities"]).len() < limits::SHIPS
            {
                self.add("facilities", json!({"kind": FacilityKind::KIND.words()[kind as usize], "tons": tons.clamp(1, limits::SIZE)}));
            }
            self.used(said);
        }
        if self.keys["jump"] == programs[Program::JumpControl] {
            programs[Program::JumpControl] = 0;
        }
        let software: Vec<String> = program_keys(programs)
            .iter()
            .map(|key| key.to_lowercase())
            .collect();
        self.keys["software"] = json!((!software.is_empty()).then_some(software));
    }

    fn fitting(&mut self, fitting: Fitting, said: &Said, all: &[&Said]) {
        match fitting {
            Fitting::Flag(key) => self.keys[key] = true.into(),
            Fitting::Countermeasures(dm) => {
                self.keys["countermeasures"] = self.keys["countermeasures"]
                    .as_i64()
                    .max(Some(dm.into()))
                    .into()
            }
            Fitting::Graded { key, grade } => self.keys[key] = grade.into(),
            Fitting::Ungraded { key, grade } => {
                let is_graded = |said: &&Said| matches!(said.fact, Fact::Fitting(Fitting::Graded { key: other, .. }) if other == key);
                if self.keys[key].is_null() && !all.iter().any(is_graded) {
                    self.keys[key] = grade.into();
                    self.note(msg!(
                        "paste-traveller-no-grade",
                        written = &said.written,
                        grade
                    ));
                }
            }
        }
    }

    /// A sentence about a ship that has a list of weapons names them a second time, or else names some that the list lacks.
    pub fn weapons(&mut self, parts: &[Vec<&Said>], all: &[&Said]) {
        let mut listed = plainest(parts, |fact| {
            matches!(fact, Fact::Mounts(_) | Fact::Modification(_))
        });
        let is_vague = |said: &Said| matches!(&said.fact, Fact::Mounts(listed) if said.certainty < Certainty::Stated && listed.housing.is_none() && listed.weapons.iter().all(|weapon| weapon.count.is_none()));
        listed
            .iter()
            .filter(|said| is_vague(said))
            .for_each(|said| self.not_understood(said));
        listed.retain(|said| !is_vague(said));
        // The time that weapons take to find their mounts grows with the square of their number.
        if listed.len() > 3 * limits::MOUNTS {
            self.mounts = listed.len();
            return;
        }
        self.arm(&listed);
        let is_none =
            |said: &&&Said| matches!(&said.fact, Fact::Mounts(listed) if listed.count == Some(0));
        listed
            .iter()
            .filter(is_none)
            .for_each(|said| self.used(said));
        let mounts = |said: &&'_ Said| {
            if let Fact::Mounts(mounts) = &said.fact {
                Some((
                    mounts
                        .housing
                        .or(mounts.is_firmpoint.then_some(Housing::Fixed)),
                    mounts.weapons.first().map(|weapon| weapon.name),
                ))
            } else {
                None
            }
        };
        let known: Vec<_> = listed.iter().filter_map(mounts).collect();
        let is_new = |said: &&&Said| {
            mounts(said).is_some_and(|(housing, weapon)| {
                housing.is_some()
                    && !known.iter().any(|known| {
                        known.0 == housing
                            && (weapon.is_none() || known.1 == weapon || known.1.is_none())
                    })
            })
        };
        let unlisted: Vec<&String> = all
            .iter()
            .filter(is_new)
            .map(|said| &said.written)
            .collect();
        if !unlisted.is_empty() {
            self.note(msg!("paste-traveller-unlisted", words = quotes(unlisted)));
        }
        if self.mounts == 0 {
            let is_said_so = listed.iter().any(|said| is_none(&said));
            self.notes
                .extend((!is_said_so).then(|| msg!("paste-traveller-unarmed")));
        } else if self.tons < 100 && self.keys["firmpoints"].is_null() {
            self.note(id!("paste-traveller-no-firmpoints"));
        }
    }

    /// Fills the magazines from all that is aboard. One that is left short starts so.
    fn left_after_loading(&mut self, mut aboard: Rounds) -> Rounds {
        if aboard.is_empty() {
            return aboard;
        }
        let armament = armament_of(&self.keys);
        let mut short = Vec::new();
        for (index, mount) in armament.mounts.iter().enumerate() {
            let fill = |&(load, room): &(Load, i32)| {
                let Some((_, left)) = aboard.iter_mut().find(|(known, _)| *known == load) else {
                    return (load, room);
                };
                let taken = room.min(*left);
                *left -= taken;
                (load, taken)
            };
            let held = totalled(mount.loadout.iter().map(fill));
            if held != mount.loadout {
                let mut condition = write_stores(&held, &mount.loadout, &armament.own_ordnance);
                condition["mount"] = (index + 1).into();
                short.push(condition);
            }
        }
        if !short.is_empty() {
            self.keys["mounts"] = short.into();
        }
        aboard
    }

    pub fn stores(&mut self, parts: &[Vec<&Said>]) {
        let listed = plainest(parts, |fact| matches!(fact, Fact::Stores(..)));
        listed.iter().for_each(|said| self.used(said));
        let counts = |wanted: Counted| {
            totalled(listed.iter().filter_map(|said| {
                let Fact::Stores(load, count, counted) = said.fact else {
                    return None;
                };
                (counted == wanted).then_some((load, (count as i32).min(limits::SIZE as i32)))
            }))
        };
        let mut aboard = counts(Counted::InAll);
        // A total leaves out what there is none of, and that empties a magazine.
        for said in &listed {
            if let Fact::Stores(load, _, Counted::InAll) = said.fact
                && aboard.iter().all(|(known, _)| *known != load)
            {
                aboard.push((load, 0));
            }
        }
        let mut stored = self.left_after_loading(aboard);
        for (load, count) in counts(Counted::InStore) {
            match stored.iter_mut().find(|(known, _)| *known == load) {
                Some((_, sum)) => *sum = sum.saturating_add(count),
                None => stored.push((load, count)),
            }
        }
        let mut special = Vec::new();
        for (load, count) in stored {
            let count = count.min(limits::SIZE as i32);
            let standard = [
                ("missiles", Load::MISSILE),
                ("sand", Load::SAND),
                ("torpedoes", Load::TORPEDO),
            ];
            match standard.into_iter().find(|(_, standard)| *standard == load) {
                Some((key, _)) => self.keys["stores"][key] = count.into(),
                None => special.extend((count > 0).then_some((load, count))),
            }
        }
        if !special.is_empty() {
            self.keys["stores"]["special"] = write_rounds(special, &[]);
        }
    }
}
