//! A weapon as another tool describes it, turned into a stock one, a stock one with changes, or a home-made one.

use serde_json::{Value as Json, json};

use super::Import;
use super::values::{first_number, has_word};
use crate::games::traveller::band::Band;
use crate::games::traveller::catalogue::{Damage, Stock, all_weapons, options, weapon_in};
use crate::games::traveller::traits::Trait;
use crate::games::traveller::weapon::{Housing, Weapon, WeaponKind};
use crate::scenario::Kind;
use crate::text::{fold, msg};

/// What a file says of one weapon. Blanks are filled from the stock weapon that it seems to be.
#[derive(Default)]
pub struct Described<'a> {
    pub name: &'a str,
    /// The tool's own word for its type, which counts for more than its name.
    pub kind: &'a str,
    pub bay: Option<&'static str>,
    pub is_laser: bool,
    pub damage: &'a str,
    pub reach: &'a str,
    pub dm: Option<i64>,
    pub power: Option<i64>,
    pub ap: Option<i64>,
    pub auto: Option<i64>,
    /// What it launches in a round.
    pub rate: Option<i64>,
    pub traits: Vec<Trait>,
}

/// The stock weapons' own word for the type that a name speaks of. `Fusion Beam` is no laser.
fn family_named(name: &str) -> Option<&'static str> {
    let folded = fold(name);
    let is_strike = folded.contains("strike");
    let families = [
        ("sand", "sand"),
        ("torpedo", "torpedo"),
        (
            "missile",
            if is_strike {
                "strike missile"
            } else {
                "missile"
            },
        ),
        ("repulsor", "repulsor"),
        ("meson", "meson"),
        ("fusion", "fusion"),
        ("plasma", "plasma"),
        ("particle", "particle"),
        ("railgun", "railgun"),
        (
            "driver",
            if is_strike {
                "strike driver"
            } else {
                "mass driver"
            },
        ),
        ("drill", "laser drill"),
    ];
    let found = families
        .into_iter()
        .find(|(word, _)| folded.contains(word))
        .map(|(_, family)| family);
    let laser = ["pulse", "beam"]
        .into_iter()
        .find(|word| folded.contains(word));
    found
        .or(has_word(name, &["ion"]).then_some("ion"))
        .or(laser)
}

impl Described<'_> {
    pub fn family(&self) -> Option<&'static str> {
        family_named(self.kind).or(family_named(self.name))
    }

    pub fn stock_in(&self, housing: Housing) -> Option<&'static Stock> {
        let size = if housing == Housing::Bay {
            self.bay.unwrap_or("small")
        } else {
            ""
        };
        weapon_in(housing, format!("{size} {}", self.family()?).trim())
    }
}

impl Import<'_> {
    /// `3D6k2` keeps two dice, so it is taken as those.
    fn damage(&mut self, typed: &str, weapon: &str) -> Option<Damage> {
        Damage::parse(typed).or_else(|| {
            let kept = typed
                .split_once(['k', 'K'])
                .and_then(|(_, kept)| first_number(kept).or(Some(1)));
            let dice = first_number(typed).map(|dice| dice.min(kept.unwrap_or(dice)))?;
            let damage = Damage::parse(&dice.to_string())?;
            self.warn(msg!(
                "traveller-file-import-damage-taken-as",
                weapon,
                typed,
                dice
            ));
            Some(damage)
        })
    }

    /// Its name or its table, as a ship's file would give it.
    pub(super) fn weapon(&mut self, found: &Described, housing: Housing) -> Option<Json> {
        let name: String = found.name.chars().take(60).collect();
        let damage = self.damage(found.damage, &name);
        let is_laser = found.is_laser || fold(&format!("{}{name}", found.kind)).contains("laser");
        // Many a weapon is called a beam, so one with other dice must be said to be a laser.
        let fits = |stock: &&Stock| {
            let usual = stock.weapon(true);
            is_laser
                || usual.kind != WeaponKind::Laser
                || damage.is_none_or(|damage| damage == Damage::from(usual))
        };
        let keys = match found.stock_in(housing).filter(fits) {
            Some(stock) => self.changed_stock(found, stock, damage, &name),
            None => self.home_made(found, housing, damage, is_laser, &name)?,
        };
        if !housing.accepts(&keys) {
            self.warn(msg!(
                "traveller-file-import-weapon-unplayable",
                weapon = &name
            ));
            return None;
        }
        Some(keys)
    }

    /// A stock weapon whose figures are those of one printing follows the scenario's. Otherwise the file's hold in both.
    fn changed_stock(
        &mut self,
        found: &Described,
        stock: &Stock,
        damage: Option<Damage>,
        name: &str,
    ) -> Json {
        let newer = stock.weapon(true);
        let is_rack = newer.kind == WeaponKind::Missile;
        let is_plain = |damage: &Damage| (damage.bonus, damage.times) == (0, 1);
        if is_rack && damage.is_some_and(|damage| !is_plain(&damage)) {
            self.warn(msg!(
                "traveller-file-import-salvo-damage",
                weapon = name,
                typed = found.damage
            ));
        }
        let damage = damage.filter(|damage| {
            newer.kind.is_direct() || (is_rack && damage.dice > 0 && is_plain(damage))
        });
        let size_of = |usual: &Weapon| {
            let dice = damage
                .filter(|damage| usual.largest > 1 && damage.times == usual.times)?
                .dice;
            (dice > usual.dice && dice % usual.dice == 0).then(|| dice / usual.dice)
        };
        let size = size_of(newer).unwrap_or(1);
        let changes = |usual: &Weapon| {
            let mut changes = serde_json::Map::new();
            let mut put = |key: &str, value: Option<Json>| {
                changes.extend(value.map(|value| (key.to_string(), value)))
            };
            let other = |given: Option<i64>, usual: i32| {
                given
                    .filter(|&given| given != i64::from(usual))
                    .map(Json::from)
            };
            put(
                "damage",
                damage
                    .filter(|&damage| size == 1 && damage != Damage::from(usual))
                    .map(|damage| damage.to_string().into()),
            );
            put(
                "power",
                other(found.power.filter(|_| size == 1), usual.power),
            );
            if usual.kind.is_direct() {
                put(
                    "reach",
                    band(found.reach)
                        .filter(|&reach| reach != usual.reach)
                        .map(|reach| reach.key().into()),
                );
                put("dm", other(found.dm, usual.dm));
                put(
                    "ap",
                    other(
                        found.ap.filter(|_| !usual.traits.has(Trait::Meson)),
                        usual.ap,
                    ),
                );
                put("auto", other(found.auto, usual.auto));
                let traits = found.traits.iter().fold(
                    usual.traits.with(Trait::Radiation, usual.radiation),
                    |all, &more| all.with(more, true),
                );
                let is_same = traits == usual.traits.with(Trait::Radiation, usual.radiation);
                put(
                    "traits",
                    (!is_same).then(|| traits.members().filter_map(Trait::key).collect()),
                );
            } else if is_rack {
                put("rate", other(found.rate, usual.rate));
                put(
                    "holds",
                    found
                        .rate
                        .filter(|&rate| rate > usual.holds.into())
                        .map(Json::from),
                );
            }
            changes
        };
        let [in_2016, in_2022] = [false, true].map(|is_2022| changes(stock.weapon(is_2022)));
        let is_stock = in_2016.is_empty() || in_2022.is_empty();
        if is_stock && size == 1 {
            return stock.key().into();
        }
        let mut keys = json!({"like": stock.key(), "size": (size > 1).then_some(size)});
        if !is_stock {
            keys["name"] = json!((!name.is_empty()).then_some(name));
            in_2016
                .into_iter()
                .chain(in_2022)
                .for_each(|(key, value)| keys[&key] = value);
        }
        keys
    }

    /// One that is named as a stock weapon of another housing takes that one's traits, and its figures where it has none.
    fn home_made(
        &mut self,
        found: &Described,
        housing: Housing,
        damage: Option<Damage>,
        is_laser: bool,
        name: &str,
    ) -> Option<Json> {
        let mut housings = all_weapons()
            .iter()
            .map(|stock| stock.housing)
            .filter(|&other| other != housing && !other.is_defence());
        let kin = housings
            .find_map(|other| found.stock_in(other))
            .map(|stock| stock.weapon(true));
        let kin = kin.filter(|kin| is_laser || kin.kind != WeaponKind::Laser);
        let Some(damage) = damage.or(kin.map(Damage::from)) else {
            self.warn(msg!("traveller-file-import-no-damage", weapon = name));
            return None;
        };
        if let Some(kin) = kin {
            self.warn(msg!(
                "traveller-file-import-other-housing",
                weapon = name,
                like = kin
            ));
        }
        let mut keys = json!({
            "name": (!name.is_empty()).then_some(name), "damage": damage.to_string(),
            "power": found.power.or(kin.map(|kin| kin.power.into())),
            "bay": found.bay.filter(|_| housing == Housing::Bay),
        });
        let own = match found.family() {
            Some("sand") => json!({"kind": "sand", "reach": "adjacent"}),
            Some(fires @ ("missile" | "torpedo")) => {
                let rate = found.rate.unwrap_or(1);
                json!({"kind": "missile", "ammunition": fires, "rate": rate, "holds": rate.max(kin.map_or(1, |kin| kin.holds.into()))})
            }
            Some(_) | None => {
                let reach = band(found.reach).or(kin.map(|kin| kin.reach));
                if reach.is_none() {
                    self.warn(msg!("traveller-file-import-no-reach", weapon = name));
                }
                let inherited = kin
                    .into_iter()
                    .flat_map(|kin| kin.traits.with(Trait::Radiation, kin.radiation).members());
                let traits: Vec<&str> = inherited
                    .chain(found.traits.iter().copied())
                    .filter_map(Trait::key)
                    .collect();
                json!({
                    "kind": if is_laser { "laser" } else { "particle" }, "reach": reach.unwrap_or(Band::Medium).key(),
                    "dm": found.dm, "ap": found.ap, "auto": found.auto, "traits": traits,
                })
            }
        };
        own.as_object()
            .into_iter()
            .flatten()
            .for_each(|(key, value)| keys[key] = value.clone());
        Some(keys)
    }

    /// With each modification that it can have (H-MOD-1). Two change only a weapon's tonnage.
    pub(super) fn modified<'n>(
        &mut self,
        mut weapon: Json,
        housing: Housing,
        name: &str,
        names: impl Iterator<Item = &'n str>,
    ) -> Json {
        let mut given = Vec::new();
        for typed in names
            .filter(|typed| !["", "sizereduction", "increasedsize"].contains(&fold(typed).as_str()))
            .take(20)
        {
            let known = options()
                .modifications
                .iter()
                .find(|each| fold(&each.name) == fold(typed));
            let mut tried = if weapon.is_string() {
                json!({"like": weapon})
            } else {
                weapon.clone()
            };
            tried["modifications"] = given
                .iter()
                .copied()
                .chain(known.map(|each| each.name.as_str()))
                .collect();
            match known.filter(|_| housing.accepts(&tried)) {
                Some(known) => {
                    given.push(known.name.as_str());
                    weapon = tried;
                }
                None => self.warn(msg!(
                    "traveller-file-import-modification",
                    modification = typed,
                    weapon = name
                )),
            }
        }
        weapon
    }
}

fn band(typed: &str) -> Option<Band> {
    let Kind::Choice(bands) = Band::KIND else {
        return None;
    };
    Kind::position(bands, typed).map(Band::at)
}
