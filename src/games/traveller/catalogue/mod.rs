//! The stock weapons, ammunition and options of `data/traveller`. They are read as a ship's own are.

mod ammunition;
mod damage;
mod weapons;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use enum_map::EnumMap;
use serde::Deserialize;
use serde_json::{Map, Value as Json};
use strum::VariantArray;

pub use self::ammunition::{
    OWN_TYPE_FIELDS, read_own_type, read_rounds, type_called, write_own_type, write_rounds,
};
pub use self::damage::Damage;
pub use self::weapons::{
    LIKE_FIELDS, WEAPON_FIELDS, WEAPON_TRAITS, read_modifications, read_weapon, write_weapon,
};
use super::ordnance::{Family, Load, Ordnance};
use super::weapon::{Housing, StockId, Weapon};
use crate::scenario::{Kind, Node, Problems};
use crate::text::{Text, lowered, suggest};

/// One weapon of `weapons.toml`.
pub struct Stock {
    pub housing: Housing,
    /// What a list of such mounts may call it. The first is the one that is written.
    pub words: Vec<String>,
    /// In 2016 and in 2022.
    printings: [Weapon; 2],
}

impl Stock {
    pub fn key(&self) -> &str {
        self.words.first().map_or("", String::as_str)
    }

    pub fn weapon(&self, is_2022: bool) -> &Weapon {
        &self.printings[usize::from(is_2022)]
    }
}

/// H-MOD-1.
#[derive(Debug, Default, PartialEq, Eq, Deserialize, Hash)]
#[serde(default, deny_unknown_fields)]
pub struct Modification {
    pub name: String,
    /// A weapon has at most one of each.
    pub group: String,
    pub dm: i32,
    pub lowest_die: u8,
    pub ap: i32,
    /// How many bands farther it reaches.
    pub bands: usize,
    pub power_percent: i32,
    pub resilient: bool,
    pub repair_dm: i32,
    /// Only lasers and particle weapons can have it.
    pub beams_only: bool,
}

/// Something fitted to the sensors.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct SensorOption {
    pub dm: i32,
    pub power: i32,
}

/// `options.toml`.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OptionFigures {
    pub reflec: i32,
    countermeasures: Vec<SensorOption>,
    pub signal_processing: BTreeMap<String, SensorOption>,
    pub bandwidth: BTreeMap<String, Vec<i32>>,
    #[serde(rename = "modification")]
    pub modifications: Vec<Modification>,
}

impl OptionFigures {
    /// The Power of a suite with this DM (H-SENS-1).
    pub fn suite_draw(&self, dm: i32) -> i32 {
        let suites = &self.countermeasures;
        let suite = suites.iter().find(|suite| suite.dm >= dm).or(suites.last());
        suite.filter(|_| dm > 0).map_or(0, |suite| suite.power)
    }
}

/// Each table of a data file, by the name of its list.
type Tables = BTreeMap<String, Vec<Map<String, Json>>>;

fn take_words(table: &mut Map<String, Json>) -> Vec<String> {
    table
        .remove("words")
        .and_then(|words| serde_json::from_value(words).ok())
        .unwrap_or_default()
}

fn read_weapons(problems: &mut Problems) -> Vec<Stock> {
    let mut tables: Tables =
        toml::from_str(include_str!("../../../../data/traveller/weapons.toml")).unwrap_or_default();
    let mut stock = Vec::new();
    for &housing in Housing::VARIANTS {
        for mut newer in tables.remove(<&str>::from(housing)).unwrap_or_default() {
            let words = take_words(&mut newer);
            let changes = newer.remove("in_2016");
            let mut older = newer.clone();
            older.extend(
                changes
                    .iter()
                    .filter_map(Json::as_object)
                    .flatten()
                    .map(|(key, value)| (key.clone(), value.clone())),
            );
            let [older, newer] = [(older, false), (newer, true)].map(|(keys, is_2022)| {
                let weapon =
                    read_weapon(&Node::from(&Json::Object(keys)), housing, is_2022, problems)?;
                Some(Weapon {
                    like: Some(StockId {
                        place: stock.len(),
                        is_2022,
                    }),
                    ..weapon
                })
            });
            stock.extend(older.zip(newer).map(|printings| Stock {
                housing,
                words,
                printings: printings.into(),
            }));
        }
    }
    stock
}

/// Each type, with its further names.
type StockOrdnance = EnumMap<Family, Vec<(Ordnance, Vec<String>)>>;

fn read_ordnance(problems: &mut Problems) -> StockOrdnance {
    let mut tables: Tables =
        toml::from_str(include_str!("../../../../data/traveller/ammunition.toml"))
            .unwrap_or_default();
    EnumMap::from_fn(|family: Family| {
        let listed = tables
            .remove(<&str>::from(family))
            .unwrap_or_default()
            .into_iter()
            .enumerate();
        let read = listed.filter_map(|(place, mut table)| {
            let words = take_words(&mut table);
            let short = table.remove("short");
            let mut ordnance = ammunition::read_stock(
                &Node::from(&Json::Object(table)),
                Load::stock(family, place),
                problems,
            )?;
            if let Some(Json::String(short)) = short {
                ordnance.short = short;
            }
            Some((ordnance, words))
        });
        read.collect()
    })
}

// A test holds that the files have no problems.
static WEAPONS: LazyLock<Vec<Stock>> = LazyLock::new(|| read_weapons(&mut Problems::default()));
static ORDNANCE: LazyLock<StockOrdnance> =
    LazyLock::new(|| read_ordnance(&mut Problems::default()));
static OPTIONS: LazyLock<OptionFigures> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../../data/traveller/options.toml")).unwrap_or_default()
});

pub fn options() -> &'static OptionFigures {
    &OPTIONS
}

pub fn all_weapons() -> &'static [Stock] {
    &WEAPONS
}

/// The stock weapons that go into a housing. A fixed mount takes a turret's.
pub fn weapons_for(housing: Housing) -> impl Iterator<Item = &'static Stock> + Clone {
    let listed = if housing == Housing::Fixed {
        Housing::Turret
    } else {
        housing
    };
    WEAPONS.iter().filter(move |stock| stock.housing == listed)
}

/// The words for a housing, which a weapon's name may have or lack within it.
fn words_for(housing: Housing) -> &'static [&'static str] {
    match housing {
        Housing::Turret | Housing::Fixed => &["turret", "turrets"],
        Housing::Barbette => &["barbette", "barbettes"],
        Housing::Bay => &["bay", "bays"],
        Housing::Spinal => &["spinal", "mount", "weapon"],
        Housing::PointDefence => &[
            "battery",
            "batteries",
            "point",
            "defence",
            "defense",
            "pd",
            "type",
        ],
        Housing::Screen => &["screen", "screens"],
    }
}

fn words_in(typed: &str) -> Vec<String> {
    lowered(typed)
        .split(|gap: char| !gap.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// The stock weapon that a name means within a housing: `fusion`, `fusion gun barbette`.
pub fn weapon_in(housing: Housing, typed: &str) -> Option<&'static Stock> {
    let find = |name: &str| {
        weapons_for(housing).find(|stock| {
            let words = stock.words.iter().chain([&stock.weapon(true).name]);
            Kind::position(&words.map(String::as_str).collect::<Vec<_>>(), name).is_some()
        })
    };
    find(typed).or_else(|| {
        let mut words = words_in(typed);
        words.retain(|word| !words_for(housing).contains(&word.as_str()));
        find(&words.join(" "))
    })
}

/// The stock weapon that a name means on its own. Unless it is a turret's, its housing is part of it: `small fusion bay`.
pub fn weapon_called(typed: &str) -> Option<&'static Stock> {
    let words = words_in(typed);
    let named = Housing::VARIANTS.iter().copied().filter(|&housing| {
        matches!(
            housing,
            Housing::Turret | Housing::Bay | Housing::PointDefence
        ) || words
            .iter()
            .any(|word| word.starts_with(words_for(housing)[0]) || word.starts_with("damper"))
    });
    named
        .into_iter()
        .find_map(|housing| weapon_in(housing, typed))
}

/// What may have been meant by a name that is no weapon of a housing.
pub fn weapon_hint(housing: Housing, typed: &str) -> Text {
    let mut names: Vec<&str> = weapons_for(housing).map(Stock::key).collect();
    if housing.holds_several() {
        names.extend(
            weapons_for(housing)
                .map(|stock| stock.weapon(true).name.as_str())
                .filter(|name| weapons_for(housing).all(|stock| stock.key() != *name)),
        );
    }
    suggest(typed, names)
}

pub fn all_ordnance() -> impl Iterator<Item = &'static Ordnance> + Clone {
    ORDNANCE.values().flatten().map(|(ordnance, _)| ordnance)
}

/// A type among a ship's own and the stock ones. One that a ruling has taken from the ship is its family's standard.
#[inline]
pub fn ordnance(own: &[Ordnance], load: Load) -> &Ordnance {
    let family = &ORDNANCE[load.family()];
    own.iter()
        .find(|each| each.load == load)
        .unwrap_or_else(|| &family.get(load.place()).unwrap_or(&family[0]).0)
}

#[test]
fn the_data_files_are_read_whole() {
    let mut problems = Problems::default();
    let weapons = read_weapons(&mut problems);
    let types = read_ordnance(&mut problems);
    assert_eq!(problems.to_string(), "");
    assert_eq!(
        (
            weapons.len(),
            types.values().map(Vec::len).collect::<Vec<_>>()
        ),
        (63, vec![11, 8, 5, 11])
    );
    assert_eq!(
        (options().modifications.len(), options().bandwidth.len()),
        (10, 9)
    );
    for stock in all_weapons() {
        let name = &stock.weapon(true).name;
        for found in [
            weapon_called(name),
            weapon_in(stock.housing, name),
            weapon_in(stock.housing, stock.key()),
        ] {
            assert_eq!(found.map(|found| &found.weapon(true).name), Some(name));
        }
    }
}
