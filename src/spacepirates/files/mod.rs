//! A SpacePirates ship's scenario keys, read and written.

mod cautions;
mod crew;
mod glitches;
mod menu;
mod tweaks;
mod weapons;

pub use menu::menu;

use serde_json::{Value as Json, json};

use super::design::{Design, Location};
use super::glitch::SLOTS;
use super::hex::Hex;
use super::options::Options;
use super::state::{Ship, Status, Whereabouts};
use super::{INFO, Seen, SpacePirates};
use crate::engine::{Defaults, Files, GameInfo, ShipId, Tweak};
use crate::input::{Field, Keys, Kind, Node, Value, limits, lowered};

pub const COORDINATE: Kind = Kind::Number(-limits::SIZE, limits::SIZE);
const AT_LEAST_ONE: Kind = Kind::Number(1, limits::SKILL);

/// In the order of [`Location`].
const DAMAGE_FIELDS: &[Field] = &[
    Field::new("drive", Kind::SIZE, "Damage."),
    Field::new("ftl", Kind::SIZE, "Damage."),
    Field::new("life_support", Kind::SIZE, "Damage."),
    Field::new("weapons", Kind::SIZE, "Damage."),
    Field::new("hull", Kind::SIZE, "Damage."),
];

pub const SHIP_FIELDS: &[Field] = &[
    Field::new("speed", Kind::LEVEL, "Hexes that it can fly in a turn."),
    Field::new("agility", Kind::MODIFIER, "Dice added to a dodge or a jump."),
    Field::new("reliability", Kind::MODIFIER, "Dice added to functionality rolls and maintenance."),
    Field::new("shield", Kind::SIZE, "The shield at its fullest.").or(&["shields"]),
    Field::new("structure", Kind::Number(1, limits::SIZE), "The total damage that wrecks it."),
    Field::new("ftl", Kind::LEVEL, "Its FTL rating; 0 for no FTL drive."),
    Field::new("weapons", weapons::KIND, "Stock names, or tables of numbers.").or(&["weapon"]),
    Field::new("glitches", glitches::KIND, "Up to ten: catalogue numbers, or your own words with an effect.")
        .or(&["glitch"]),
    Field::new("at", Kind::List(&COORDINATE), "The hex it starts in, as [q, r].").or(&["hex", "position"]),
    Field::new("pilot", AT_LEAST_ONE, "The pilot's PILOT."),
    Field::new("gunners", Kind::List(&AT_LEAST_ONE), "Each gunner's MERCENARY, in the order of the weapons.")
        .or(&["gunner"]),
    Field::new("engineers", Kind::List(&AT_LEAST_ONE), "Each engineer's ENGINEER.").or(&["engineer", "techs", "tech"]),
    Field::new("crew", Kind::List(&Kind::Table(crew::FIELDS)), "The crew by name.").displacing(&[
        "pilot",
        "gunners",
        "engineers",
    ]),
    Field::new("shield_left", Kind::SIZE, "The shield it starts with, if not full."),
    Field::new("damage", Kind::Table(DAMAGE_FIELDS), "The damage it starts with, by location."),
    Field::new("down", Kind::List(&Location::KIND), "The locations that start down."),
];

impl Files for SpacePirates {
    const INFO: &'static GameInfo = &INFO;

    fn read_options(keys: &mut Keys) -> Options {
        Options::read(keys)
    }

    fn write_options(options: &Options) -> Json {
        options.write()
    }

    fn house_rules(options: &Options) -> Json {
        options.house.written(None)
    }

    fn read_design(keys: &mut Keys, _: &Options, defaults: &mut Defaults) -> Design {
        if !keys.has("structure") {
            keys.error("structure", "a ship needs `structure`, or a `class` that gives it");
        }
        let [speed, agility, reliability, shield, ftl] =
            ["speed", "agility", "reliability", "shield", "ftl"].map(|key| defaults.or(key, keys.number(key), 0));
        let weapons = weapons::read(keys);
        let (glitches, slots) = glitches::read(keys, weapons.len());
        let mut status = Status { shield: keys.number("shield_left").unwrap_or(shield), slots, ..Status::default() };
        if status.shield > shield {
            keys.error(
                "shield_left",
                format!("`shield_left` is {}, which is more than `shield`, {shield}", status.shield),
            );
        }
        if let Some(mut given) = keys.table("damage") {
            status.damage = std::array::from_fn(|location| given.number(DAMAGE_FIELDS[location].key).unwrap_or(0));
        }
        for item in keys.items("down", Location::ALL.len()) {
            item.choice("down", Location::KIND, keys.problems)
                .into_iter()
                .for_each(|location| status.down[location] = true);
        }
        let (structure, at) = (keys.number("structure").unwrap_or(1), read_hex(keys));
        let start = Ship { status, crew: Vec::new() };
        let (crew, gunners, engineers) = Default::default();
        let mut design = Design {
            speed,
            agility,
            reliability,
            shield,
            structure,
            ftl,
            weapons,
            glitches,
            at,
            crew,
            pilot: 0,
            captain: 0,
            gunners,
            engineers,
            start,
        };
        crew::read(keys, &mut design);
        design
    }

    fn write_design(design: &Design) -> Json {
        let start = &design.start;
        let damage = DAMAGE_FIELDS
            .iter()
            .zip(start.damage)
            .filter(|(_, damage)| *damage > 0)
            .map(|(field, damage)| (field.key, damage));
        let down = Location::KIND.words().into_iter().zip(start.down).filter_map(|(name, down)| down.then_some(name));
        json!({
            "speed": design.speed, "agility": design.agility, "reliability": design.reliability,
            "shield": design.shield, "structure": design.structure, "ftl": design.ftl,
            "weapons": weapons::write(&design.weapons),
            "glitches": glitches::write(design),
            "at": design.at,
            "shield_left": (start.shield != design.shield).then_some(start.shield),
            "damage": (start.total_damage() > 0).then(|| damage.collect::<Json>()),
            "down": (start.locations_down() > 0).then(|| down.collect::<Json>()),
            "crew": crew::write(design),
        })
    }

    fn as_it_stands(seen: Seen, ship: ShipId) -> Design {
        let mut start = seen.ship(ship).clone();
        start.slots.iter_mut().for_each(|slot| slot.gained = 0);
        let glitches = (0..SLOTS).map_while(|slot| seen.glitch(ship, slot)).cloned().collect();
        Design { at: Some(start.at), glitches, start, ..seen.design(ship).clone() }
    }

    fn after_battle(seen: Seen, ship: ShipId) -> Design {
        let mut design = Design { at: None, ..Self::as_it_stands(seen, ship) };
        design
            .start
            .crew
            .iter_mut()
            .filter(|hand| hand.whereabouts != Whereabouts::Missing)
            .for_each(|hand| hand.whereabouts = Whereabouts::Aboard);
        design
    }

    fn cautions(seen: Seen, ship: ShipId) -> Vec<String> {
        cautions::about(seen, ship)
    }

    fn ship_tweaks(design: &Design, written: &Node) -> Vec<Tweak> {
        tweaks::of_ship(design, written)
    }

    fn opening_tweaks(options: &Options) -> Vec<Tweak> {
        Tweak::steps("distance", options.distance, 3, 3, 1..=10_000).collect()
    }
}

/// `[9, -3]`, or `"9,-3"`.
fn read_hex(keys: &mut Keys) -> Option<Hex> {
    let node = keys.node("at")?;
    let split = |text: &str| {
        lowered(text)
            .trim_matches(['(', ')', '[', ']', ' '])
            .split(',')
            .map(|part| node.holding(Value::Text(part.into())))
            .collect()
    };
    let parts: Vec<Node> = node.as_text().map_or_else(|| node.items().to_vec(), split);
    let [q, r] = keys.insist("at", <&[Node; 2]>::try_from(&parts[..]).ok(), "`at` is two numbers, as in [9, -3]")?;
    Some(Hex(q.number("at", COORDINATE, keys.problems)?, r.number("at", COORDINATE, keys.problems)?))
}
