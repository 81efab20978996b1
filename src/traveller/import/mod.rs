//! Ships from other tools. Whatever is dropped or guessed is said in a warning.

mod callisto;
mod mgt2e;
mod twodsix;

use serde_json::{Value as Json, json};

use super::band::Band;
use super::files::{read_dice, standard_hull, write_mount};
use super::weapon::{Housing, MOST_BARRELS, Nature, Weapon};
use crate::input::{Kind, Place, Problems, fold, join_with, limits, whole_number};

pub fn ships_in(document: &Json, problems: &mut Problems) -> Option<Vec<Json>> {
    let system = system(document);
    let read: fn(&Json, &mut Import) = match document["type"].as_str() {
        Some("spacecraft") if system["spacecraft"].is_object() => mgt2e::read,
        Some("ship") if system["shipStats"].is_object() => twodsix::read,
        Some(kind) if document["name"].is_string() && system.is_object() => {
            let name = text(&document["name"]);
            let cause = match kind {
                "spacecraft" => {
                    "is laid out as the unofficial mgt2 system does it; only the official mgt2e system can be imported"
                        .into()
                }
                _ => format!("is a Foundry \"{kind}\", and no ship"),
            };
            problems.warn(&Place::default(), format!("{name} {cause}"));
            return Some(Vec::new());
        }
        _ if ["displacement", "hull", "weapons"].iter().filter(|&key| document.get(key).is_some()).count() >= 2 => {
            callisto::read
        }
        _ if ["ships", "planets", "metadata"].iter().any(|key| document.get(key).is_some()) => {
            problems.error(&Place::default(), callisto::about_scenario(document));
            return Some(Vec::new());
        }
        _ => return None,
    };
    let name: String = Some(text(&document["name"]))
        .filter(|name| !name.is_empty())
        .unwrap_or("Imported ship")
        .chars()
        .take(limits::NAME)
        .collect();
    let mut import = Import { keys: json!({"name": name}), name, mounts: Vec::new(), problems };
    if text(&document["name"]).is_empty() {
        import.warn("the file gives no name");
    }
    read(document, &mut import);
    Some(import.finish().into_iter().collect())
}

/// Older Foundry files have `data` where newer ones have `system`.
fn system(record: &Json) -> &Json {
    record.get("system").unwrap_or(&record["data"])
}

fn text(value: &Json) -> &str {
    value.as_str().unwrap_or_default().trim()
}

fn list(value: &Json) -> &[Json] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A number, or a number in quotes. A blank is none.
fn decimal(value: &Json) -> Option<f64> {
    let typed = || whole_number(text(value)).ok().map(|number| number as f64).or_else(|| text(value).parse().ok());
    value.as_f64().or_else(typed).filter(|number| number.is_finite())
}

/// Held within a range in which sums cannot overflow; whatever is beyond a limit is refused later, by name.
fn number(value: &Json) -> Option<i64> {
    // "1.000" is a thousand in much of Europe.
    let is_ambiguous = text(value).split_once('.').is_some_and(|(whole, rest)| whole != "0" && rest.len() == 3);
    decimal(value).filter(|_| !is_ambiguous).map(|number| number.round().clamp(-1e9, 1e9) as i64)
}

fn positive(value: &Json) -> Option<i64> {
    number(value).filter(|&number| number > 0)
}

/// The first run of digits: 2 in `2-G`, and in `J-2`.
fn first_number(text: &str) -> Option<i64> {
    text.split(|letter: char| !letter.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}

/// The stock weapon that a name seems to mean.
fn stock_named(name: &str) -> Option<usize> {
    let words = [
        ("sand", Weapon::SAND),
        ("missile", Weapon::MISSILE),
        ("particle", Weapon::PARTICLE),
        ("pulse", Weapon::PULSE),
        ("beam", Weapon::BEAM),
    ];
    words.into_iter().find(|(word, _)| fold(name).contains(word)).map(|(_, stock)| stock)
}

/// What a file says of one weapon. Blanks are filled from the stock weapon that it seems to be.
struct Described<'a> {
    name: &'a str,
    stock: Option<usize>,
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
    fn warn(&mut self, message: impl AsRef<str>) {
        self.problems.warn(&Place::default(), format!("{}: {}", self.name, message.as_ref()));
    }

    /// Warns of the items that are laid out as part of a ship, but whose type is not the one that is read.
    fn warn_of_strays(&mut self, items: &[Json], read: &str, is_part: impl Fn(&Json) -> bool) {
        for item in items.iter().filter(|item| item["type"] != read && is_part(system(item))) {
            self.warn(format!("left out {}, whose type is not \"{read}\"", text(&item["name"])));
        }
    }

    /// A number whose absence means no damage, so that one which cannot be read must not pass for absent.
    fn damage_figure(&mut self, what: &str, value: &Json) -> Option<i64> {
        if number(value).is_none() && !text(value).is_empty() {
            self.warn(format!("its {what}, \"{}\", is no whole number, and was left out", text(value)));
        }
        number(value)
    }

    fn refuse(&mut self, message: impl AsRef<str>) {
        self.problems.error(&Place::default(), format!("{}: {}", self.name, message.as_ref()));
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
            left.map(|left| left.max(0)).filter(|&left| whole.is_some_and(|whole| left < whole)),
        );
    }

    /// Evade, Fire Control and Auto-Repair, from the names of a ship's programs.
    fn put_software<'n>(&mut self, names: impl Iterator<Item = &'n str>) {
        let mut programs = Vec::new();
        for name in names {
            if let Some((program, most)) = [("evade", 3), ("fire control", 5), ("auto-repair", 2)]
                .into_iter()
                .find(|(program, _)| fold(name).contains(&fold(program)))
            {
                let level = first_number(name).filter(|level| (1..=most).contains(level));
                if level.is_none() {
                    self.warn(format!("the level of \"{name}\" is not clear, so it is taken as 1"));
                }
                programs.push(format!("{program}/{}", level.unwrap_or(1)));
            }
        }
        programs.sort_unstable();
        programs.dedup();
        self.put("software", (!programs.is_empty()).then_some(programs));
    }

    fn weapon(&mut self, found: &Described, housing: Housing) -> Option<Weapon> {
        let is_barbette = housing == Housing::Barbette;
        let stock = found.stock.map(|stock| {
            Weapon::stock(if is_barbette && stock == Weapon::PARTICLE { Weapon::PARTICLE_BARBETTE } else { stock })
        });
        let name: String = found.name.chars().take(60).collect();
        if let Some(launcher) = stock.clone().filter(|stock| matches!(stock.nature, Nature::Missile | Nature::Sand)) {
            if is_barbette {
                self.warn(format!("dropped the barbette with {name}: these rules have no missile or sand barbettes"));
            }
            return (!is_barbette).then_some(launcher);
        }
        let dice = read_dice(found.damage).or_else(|| {
            let count = first_number(found.damage).filter(|&count| count <= 30)?;
            self.warn(format!("the damage of {name}, \"{}\", is taken as {count}D", found.damage));
            Some((count as u8, 0))
        });
        let Some((dice, bonus)) = dice.or(stock.as_ref().map(|stock| (stock.dice, 0))) else {
            self.warn(format!(
                "dropped {name}: the file gives it no damage, and it is no weapon that these rules know"
            ));
            return None;
        };
        let Kind::Choice(bands) = Band::KIND else { return None };
        let reach = Kind::position(bands, found.reach).map(Band::at).or(stock.as_ref().map(|stock| stock.reach));
        if reach.is_none() {
            self.warn(format!("the file gives no reach for {name}, so it is taken as Medium"));
        }
        let nature =
            if found.is_laser || fold(found.name).contains("laser") { Nature::Laser } else { Nature::Particle };
        let base = stock.unwrap_or(Weapon {
            name: name.clone(),
            nature,
            dm: 0,
            power: 0,
            radiation: false,
            ..Weapon::stock(Weapon::BEAM)
        });
        let weapon = Weapon {
            reach: reach.unwrap_or(Band::Medium),
            dice,
            bonus,
            dm: found.dm.map_or(base.dm, |dm| dm as i32),
            power: found.power.map_or(base.power, |power| power as i32),
            multiple: if is_barbette { 3 } else { 1 },
            ..base.clone()
        };
        Some(if weapon == base || name.is_empty() { weapon } else { Weapon { name, ..weapon } })
    }

    fn mount(&mut self, count: i64, housing: Housing, size: usize, mut weapons: Vec<Weapon>, condition: &Json) {
        let room = if housing == Housing::Barbette { 1 } else { MOST_BARRELS };
        if weapons.len() > room {
            self.warn(format!("a mount holds more than {room} weapons, and the rest were dropped"));
            weapons.truncate(room);
        }
        // One more than the limit is enough for the limit to be named.
        for _ in 0..(count.max(0) as usize).min((limits::MOUNTS + 1).saturating_sub(self.mounts.len())) {
            self.mounts.push(Mounted {
                housing,
                size: size.clamp(weapons.len().max(1), room),
                weapons: weapons.clone(),
                condition: condition.clone(),
            });
        }
    }

    fn finish(mut self) -> Option<Json> {
        let lacking: Vec<&str> = ["tons", "thrust"].into_iter().filter(|&key| self.keys.get(key).is_none()).collect();
        if !lacking.is_empty() {
            let others = ["hull", "armour"].into_iter().filter(|&key| self.keys.get(key).is_none());
            let all: Vec<&str> = lacking.into_iter().chain(others).collect();
            self.refuse(format!("the file has too little to fight with: it lacks {}; fill them in and export it again, or start from a stock ship", join_with(&all, "and")));
            return None;
        }
        let hull = standard_hull(self.keys["tons"].as_i64().unwrap_or(1).clamp(1, limits::SIZE) as i32);
        let guesses = [
            ("hull", format!("no Hull, so it has {hull} by its tonnage")),
            ("armour", "no Armour, so it has 0".into()),
            ("power", "no Power, so it has enough for everything".into()),
            ("fuel", "no fuel, so it has enough for everything".into()),
            ("sensors", "no grade of sensors, so they are civilian".into()),
            ("computer", "no computer, so it has Computer/5".into()),
            ("tl", "no tech level, so it is TL 12".into()),
        ];
        for (key, guess) in guesses {
            if self.keys.get(key).is_none() {
                self.warn(format!("the file gives {guess}"));
            }
        }
        if self.keys["thrust"] == 0 {
            self.warn("no working manoeuvre drive was found, so it has Thrust 0");
        }
        self.write_mounts();
        self.warn("the file holds no crew skills, so it has `crew_skill = 1`; list the real crew under [[ship.crew]]");
        self.keys["crew_skill"] = 1.into();
        Some(self.keys)
    }

    fn write_mounts(&mut self) {
        self.mounts.sort_by_key(|mount| mount.housing as usize);
        let mut lists = std::collections::BTreeMap::<&str, Vec<Json>>::new();
        for (index, Mounted { housing, size, weapons, condition }) in self.mounts.iter().enumerate() {
            let written = write_mount(*housing, *size, weapons);
            lists.entry(["turrets", "barbettes", "fixed"][*housing as usize]).or_default().push(written);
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
