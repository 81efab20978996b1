//! A SpacePirates ship's scenario keys, read and written.

mod cautions;
mod crew;
mod current;
mod form;
mod glitches;
mod menu;
mod tweaks;
mod weapons;

pub use menu::menu;

use enum_map::EnumMap;
use serde_json::{Value as Json, json};

use super::design::{Design, Location, default_speed};
use super::glitch::SLOTS;
use super::hex::Hex;
use super::options::Options;
use super::rulings::{self, Ruling};
use super::state::{Ship, Status, Whereabouts};
use super::{INFO, SpacePirates, View, odds};
use crate::engine::{OddsReport, PerPerson, PersonId, ShipId};
use crate::games::spacepirates::both_editions::ship::{
    ENGINEERS, FTL, GUNNERS, PILOT, SHIELD_LEFT, crew_field, glitches_field, read_shield,
    read_shield_left, read_structure, weapons_field,
};
use crate::scenario::{
    Defaults, Field, Files, GameInfo, Keys, Kind, Node, ShipEdit, Tweak, Value, limits,
};
use crate::text::{Text, id, lowered, msg};

pub const COORDINATE: Kind = Kind::Number(-limits::SIZE, limits::SIZE);

/// In the order of [`Location`].
const DAMAGE_FIELDS: &[Field] = &[
    Field::new("drive", Kind::SIZE, id!("spacepirates-key-damage")),
    Field::new("ftl", Kind::SIZE, id!("spacepirates-key-damage")),
    Field::new("life_support", Kind::SIZE, id!("spacepirates-key-damage")),
    Field::new("weapons", Kind::SIZE, id!("spacepirates-key-damage")),
    Field::new("hull", Kind::SIZE, id!("spacepirates-key-damage")),
];

pub const SHIP_FIELDS: &[Field] = &[
    Field::new("speed", Kind::LEVEL, id!("spacepirates-ship-speed")),
    Field::new("agility", Kind::MODIFIER, id!("spacepirates-ship-agility")),
    Field::new(
        "reliability",
        Kind::MODIFIER,
        id!("spacepirates-ship-reliability"),
    ),
    Field::new("shield", Kind::SIZE, id!("spacepirates-ship-shield")).or(&["shields"]),
    Field::new(
        "structure",
        Kind::Number(1, limits::SIZE),
        id!("spacepirates-ship-structure"),
    ),
    FTL,
    weapons_field(weapons::KIND),
    glitches_field(glitches::KIND),
    Field::new("at", Kind::List(&COORDINATE), id!("spacepirates-ship-at")).or(&["hex", "position"]),
    PILOT,
    GUNNERS,
    ENGINEERS,
    crew_field(Kind::List(&Kind::Table(crew::FIELDS))),
    SHIELD_LEFT,
    Field::new(
        "damage",
        Kind::Table(DAMAGE_FIELDS),
        id!("spacepirates-ship-damage"),
    ),
    Field::new(
        "down",
        Kind::List(&Location::KIND),
        id!("spacepirates-ship-down"),
    ),
    current::TOUGHNESS,
    current::LEVEL,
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
        let structure = read_structure(keys);
        let agility = keys.number("agility");
        let speed = defaults.or(
            "speed",
            keys.number("speed"),
            default_speed(agility.unwrap_or(0)),
        );
        if !keys.has("speed") {
            current::warn(keys, "speed", msg!("sheet-no-speed", speed));
        }
        let agility = defaults.or("agility", agility, 0);
        let reliability = defaults.or("reliability", keys.number("reliability"), 0);
        let shield = defaults.or("shield", read_shield(keys), 0);
        let ftl = defaults.or("ftl", keys.number("ftl"), 0);
        current::warn_of_unused(keys);
        let weapons = weapons::read(keys);
        let (glitches, slots) = glitches::read(keys, weapons.len());
        let mut status = Status {
            shield: read_shield_left(keys, shield),
            slots,
            ..Status::default()
        };

        if let Some(Node {
            value: Value::Number(_),
            ..
        }) = keys.node("damage")
        {
            status.damage[Location::Hull] = keys
                .node("damage")
                .and_then(|total| total.number("damage", Kind::SIZE, keys.problems))
                .unwrap_or(0);
        } else if let Some(mut given) = keys.table("damage") {
            status.damage = EnumMap::from_fn(|location| {
                given
                    .number(DAMAGE_FIELDS[location as usize].key)
                    .unwrap_or(0)
            });
        }
        for item in keys.items("down", Location::ALL.len()) {
            if let Some(position) = item.choice("down", Location::KIND, keys.problems) {
                status.down[Location::ALL[position]] = true;
            }
        }
        let at = read_hex(keys);
        let start = Ship {
            status,
            crew: PerPerson::new(),
        };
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
            crew: PerPerson::new(),
            pilot: PersonId::default(),
            captain: PersonId::default(),
            gunners: Vec::new(),
            guns: Vec::new(),
            engineers: Vec::new(),
            start,
        };
        crew::read(keys, &mut design);
        design.man_weapons();
        design
    }

    fn write_design(design: &Design) -> Json {
        let start = &design.start;
        let damage = DAMAGE_FIELDS
            .iter()
            .zip(start.damage.into_values())
            .filter(|(_, damage)| *damage > 0)
            .map(|(field, damage)| (field.key, damage));
        let down = Location::KIND
            .words()
            .into_iter()
            .zip(start.down.into_values())
            .filter_map(|(name, down)| down.then_some(name));
        json!({
            "speed": design.speed, "agility": design.agility, "reliability": design.reliability,
            "shield": design.shield, "structure": design.structure, "ftl": design.ftl,
            "weapons": weapons::write(&design.weapons),
            "glitches": glitches::write(design),
            "at": design.at.map(|Hex(q, r)| [q, r]),
            "shield_left": (start.shield != design.shield).then_some(start.shield),
            "damage": (start.total_damage() > 0).then(|| damage.collect::<Json>()),
            "down": (start.locations_down() > 0).then(|| down.collect::<Json>()),
            "crew": crew::write(design),
        })
    }

    fn fill_form(_: &Node, _: &mut Json) {}

    fn follow_edit(edit: &mut ShipEdit) {
        form::follow(edit);
    }

    fn as_it_stands(view: View, ship: ShipId) -> Design {
        let mut start = view.ship(ship).clone();
        start.slots.iter_mut().for_each(|slot| slot.gained = 0);
        let glitches = (0..SLOTS)
            .map_while(|slot| view.glitch(ship, slot))
            .cloned()
            .collect();
        Design {
            at: Some(start.at),
            glitches,
            start,
            ..view.design(ship).clone()
        }
    }

    fn after_battle(view: View, ship: ShipId) -> Design {
        let mut design = Design {
            at: None,
            ..Self::as_it_stands(view, ship)
        };
        for member in &mut design.start.crew {
            let is_missing = member.whereabouts == Whereabouts::Missing;
            member.move_to(if is_missing {
                Whereabouts::Missing
            } else {
                Whereabouts::Aboard
            });
        }
        design
    }

    fn cautions(view: View, ship: ShipId) -> Vec<Text> {
        cautions::about(view, ship)
    }

    fn ship_tweaks(design: &Design, written: &Node) -> Vec<Tweak> {
        tweaks::of_ship(design, written)
    }

    fn opening_tweaks(options: &Options) -> Vec<Tweak> {
        Tweak::steps(
            "distance",
            id!("spacepirates-tweak-distance"),
            options.distance,
            3,
            3,
            1..=10_000,
        )
        .collect()
    }

    fn read_ruling(view: View, verb: &str, keys: &mut Keys) -> Option<Ruling> {
        rulings::read(view, verb, keys)
    }

    fn odds(verb: &str, keys: &mut Keys) -> Option<OddsReport> {
        odds::answer(verb, keys)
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
    let [q, r] = keys.insist(
        "at",
        <&[Node; 2]>::try_from(&parts[..]).ok(),
        id!("spacepirates-error-hex"),
    )?;
    Some(Hex(
        q.number("at", COORDINATE, keys.problems)?,
        r.number("at", COORDINATE, keys.problems)?,
    ))
}
