//! Ships from other tools. Whatever is dropped or guessed is said in a warning.

mod callisto;
mod mgt2e;
mod twodsix;
mod values;

use serde_json::{Value as Json, json};

use self::values::{first_number, number, system, text};
use super::band::Band;
use super::design::Program;
use super::files::{highest_level, housing_key, read_dice, standard_hull, write_mount};
use super::weapon::{Housing, MOST_WEAPONS, StockWeapon, Weapon, WeaponKind};
use crate::scenario::{Kind, Place, Problems, limits};
use crate::text::{Joiner, Text, fold, id, msg};

pub fn ships_in(document: &Json, problems: &mut Problems) -> Option<Vec<Json>> {
    let system = system(document);
    let read: fn(&Json, &mut Import) = match document["type"].as_str() {
        Some("spacecraft") if system["spacecraft"].is_object() => mgt2e::read,
        Some("ship") if system["shipStats"].is_object() => twodsix::read,
        Some(kind) if document["name"].is_string() && system.is_object() => {
            let name = text(&document["name"]);
            let warning = match kind {
                "spacecraft" => msg!("traveller-file-import-unofficial", name),
                _ => msg!("traveller-file-import-not-a-ship", name, kind),
            };
            problems.warn(&Place::default(), warning);
            return Some(Vec::new());
        }
        _ if ["displacement", "hull", "weapons"]
            .iter()
            .filter(|&key| document.get(key).is_some())
            .count()
            >= 2 =>
        {
            callisto::read
        }
        _ if ["ships", "planets", "metadata"]
            .iter()
            .any(|key| document.get(key).is_some()) =>
        {
            problems.error(&Place::default(), callisto::about_scenario(document));
            return Some(Vec::new());
        }
        _ => return None,
    };
    let given = text(&document["name"]);
    let name = if given.is_empty() {
        id!("traveller-file-import-default-name").to_words()
    } else {
        given.chars().take(limits::NAME).collect()
    };
    let mut import = Import {
        keys: json!({"name": name}),
        name,
        mounts: Vec::new(),
        problems,
    };
    if given.is_empty() {
        import.warn(id!("traveller-file-import-no-name"));
    }
    read(document, &mut import);
    Some(import.finish().into_iter().collect())
}

/// The stock weapon that a name seems to mean.
fn stock_named(name: &str) -> Option<StockWeapon> {
    let words = [
        ("sand", StockWeapon::Sand),
        ("missile", StockWeapon::Missile),
        ("particle", StockWeapon::Particle),
        ("pulse", StockWeapon::Pulse),
        ("beam", StockWeapon::Beam),
    ];
    words
        .into_iter()
        .find(|(word, _)| fold(name).contains(word))
        .map(|(_, stock)| stock)
}

/// What a file says of one weapon. Blanks are filled from the stock weapon that it seems to be.
struct Described<'a> {
    name: &'a str,
    stock: Option<StockWeapon>,
    is_laser: bool,
    damage: &'a str,
    reach: &'a str,
    dm: Option<i64>,
    power: Option<i64>,
}

struct Mounted {
    housing: Housing,
    size: usize,
    weapons: Vec<Weapon>,
    /// Its entry under `mounts`, if it is not fresh.
    condition: Json,
}

/// One ship being imported.
struct Import<'a> {
    name: String,
    keys: Json,
    mounts: Vec<Mounted>,
    problems: &'a mut Problems,
}

impl Import<'_> {
    fn warn(&mut self, note: impl Into<Text>) {
        self.problems.warn(
            &Place::default(),
            msg!(
                "traveller-file-import-about",
                ship = &self.name,
                note = note.into()
            ),
        );
    }

    /// Warns of the items that are laid out as part of a ship, but whose type is not the one that is read.
    fn warn_of_strays(&mut self, items: &[Json], read: &str, is_part: impl Fn(&Json) -> bool) {
        for item in items
            .iter()
            .filter(|item| item["type"] != read && is_part(system(item)))
        {
            self.warn(msg!(
                "traveller-file-import-stray",
                item = text(&item["name"]),
                kind = read
            ));
        }
    }

    /// A number whose absence means no damage, so that one which cannot be read must not pass for absent.
    fn damage_figure(&mut self, figure: &str, value: &Json) -> Option<i64> {
        if number(value).is_none() && !text(value).is_empty() {
            self.warn(msg!(
                "traveller-file-import-not-whole",
                figure,
                typed = text(value)
            ));
        }
        number(value)
    }

    fn refuse(&mut self, note: impl Into<Text>) {
        self.problems.error(
            &Place::default(),
            msg!(
                "traveller-file-import-about",
                ship = &self.name,
                note = note.into()
            ),
        );
    }

    fn put(&mut self, key: &str, value: Option<impl Into<Json>>) {
        if let Some(value) = value {
            self.keys[key] = value.into();
        }
    }

    /// `KEY_left`, if that is less than the whole.
    fn put_left(&mut self, key: &str, left: Option<i64>) {
        let whole = self.keys[key].as_i64();
        self.put(
            &format!("{key}_left"),
            left.map(|left| left.max(0))
                .filter(|&left| whole.is_some_and(|whole| left < whole)),
        );
    }

    /// Evade, Fire Control and Auto-Repair, from the names of a ship's programs.
    fn put_software<'n>(&mut self, names: impl Iterator<Item = &'n str>) {
        let mut programs = Vec::new();
        for name in names {
            let known = [Program::Evade, Program::FireControl, Program::AutoRepair];
            let Some(program) = known
                .into_iter()
                .find(|program| fold(name).contains(&fold(program.key())))
            else {
                continue;
            };
            let level = first_number(name)
                .filter(|level| (1..=highest_level(program).into()).contains(level));
            if level.is_none() {
                self.warn(msg!("traveller-file-import-program-level", program = name));
            }
            programs.push(format!(
                "{}/{}",
                program.key().to_lowercase(),
                level.unwrap_or(1)
            ));
        }
        programs.sort_unstable();
        programs.dedup();
        self.put("software", (!programs.is_empty()).then_some(programs));
    }

    fn weapon(&mut self, found: &Described, housing: Housing) -> Option<Weapon> {
        let is_barbette = housing == Housing::Barbette;
        let stock = found.stock.map(|stock| {
            Weapon::stock(if is_barbette && stock == StockWeapon::Particle {
                StockWeapon::ParticleBarbette
            } else {
                stock
            })
        });
        let name: String = found.name.chars().take(60).collect();
        if let Some(launcher) = stock
            .clone()
            .filter(|stock| matches!(stock.kind, WeaponKind::Missile | WeaponKind::Sand))
        {
            if is_barbette {
                self.warn(msg!(
                    "traveller-file-import-launcher-barbette",
                    weapon = &name
                ));
            }
            return (!is_barbette).then_some(launcher);
        }
        let dice = read_dice(found.damage).or_else(|| {
            let count = first_number(found.damage).filter(|&count| count <= 30)?;
            self.warn(msg!(
                "traveller-file-import-damage-taken-as",
                weapon = &name,
                typed = found.damage,
                dice = count
            ));
            Some((count as u8, 0))
        });
        let Some((dice, bonus)) = dice.or(stock.as_ref().map(|stock| (stock.dice, 0))) else {
            self.warn(msg!("traveller-file-import-no-damage", weapon = &name));
            return None;
        };
        let Kind::Choice(bands) = Band::KIND else {
            return None;
        };
        let reach = Kind::position(bands, found.reach)
            .map(Band::at)
            .or(stock.as_ref().map(|stock| stock.reach));
        if reach.is_none() {
            self.warn(msg!("traveller-file-import-no-reach", weapon = &name));
        }
        let kind = if found.is_laser || fold(found.name).contains("laser") {
            WeaponKind::Laser
        } else {
            WeaponKind::Particle
        };
        let base = stock.unwrap_or(Weapon::blank(name.clone(), kind));
        let weapon = Weapon {
            reach: reach.unwrap_or(Band::Medium),
            dice,
            bonus,
            dm: found.dm.map_or(base.dm, |dm| dm as i32),
            power: found.power.map_or(base.power, |power| power as i32),
            multiple: if is_barbette { 3 } else { 1 },
            ..base.clone()
        };
        Some(if weapon == base || name.is_empty() {
            weapon
        } else {
            Weapon {
                name,
                like: None,
                price: None,
                traits: Default::default(),
                ..weapon
            }
        })
    }

    fn mount(
        &mut self,
        count: i64,
        housing: Housing,
        size: usize,
        mut weapons: Vec<Weapon>,
        condition: &Json,
    ) {
        let room = if housing == Housing::Barbette {
            1
        } else {
            MOST_WEAPONS
        };
        if weapons.len() > room {
            self.warn(msg!("traveller-file-import-mount-overfull", limit = room));
            weapons.truncate(room);
        }
        // One more than the limit is enough for the limit to be named.
        for _ in
            0..(count.max(0) as usize).min((limits::MOUNTS + 1).saturating_sub(self.mounts.len()))
        {
            self.mounts.push(Mounted {
                housing,
                size: size.clamp(weapons.len().max(1), room),
                weapons: weapons.clone(),
                condition: condition.clone(),
            });
        }
    }

    fn finish(mut self) -> Option<Json> {
        let lacking: Vec<&str> = ["tons", "thrust"]
            .into_iter()
            .filter(|&key| self.keys.get(key).is_none())
            .collect();
        if !lacking.is_empty() {
            let others = ["hull", "armour"]
                .into_iter()
                .filter(|&key| self.keys.get(key).is_none());
            let keys = Text::list(Joiner::And, lacking.into_iter().chain(others));
            self.refuse(msg!("traveller-file-import-too-little", keys));
            return None;
        }
        let hull = standard_hull(
            self.keys["tons"]
                .as_i64()
                .unwrap_or(1)
                .clamp(1, limits::SIZE) as i32,
        );
        let guesses = [
            ("hull", msg!("traveller-file-import-no-hull", hull)),
            ("armour", msg!("traveller-file-import-no-armour")),
            ("power", msg!("traveller-file-import-no-power")),
            ("fuel", msg!("traveller-file-import-no-fuel")),
            ("sensors", msg!("traveller-file-import-no-sensors")),
            ("computer", msg!("traveller-file-import-no-computer")),
            ("tl", msg!("traveller-file-import-no-tl")),
        ];
        for (key, guess) in guesses {
            if self.keys.get(key).is_none() {
                self.warn(guess);
            }
        }
        if self.keys["thrust"] == 0 {
            self.warn(id!("traveller-file-import-no-thrust"));
        }
        self.write_mounts();
        self.warn(id!("traveller-file-import-no-crew"));
        self.keys["crew_skill"] = 1.into();
        Some(self.keys)
    }

    fn write_mounts(&mut self) {
        self.mounts.sort_by_key(|mount| mount.housing as usize);
        let mut lists = std::collections::BTreeMap::<&str, Vec<Json>>::new();
        for (
            index,
            Mounted {
                housing,
                size,
                weapons,
                condition,
            },
        ) in self.mounts.iter().enumerate()
        {
            let written = write_mount(*housing, *size, weapons);
            lists
                .entry(housing_key(*housing))
                .or_default()
                .push(written);
            if condition.is_object() {
                let mut condition = condition.clone();
                condition["mount"] = (index + 1).into();
                lists.entry("mounts").or_default().push(condition);
            }
        }
        for (key, list) in lists.into_iter().rev() {
            self.keys[key] = list.into();
        }
    }
}
