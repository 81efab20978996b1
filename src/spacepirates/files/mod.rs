//! A SpacePirates ship's scenario keys, read and written.

mod crew;
mod glitches;
mod tweaks;

use serde_json::{Value as Json, json};

use super::design::{Design, Location, STOCK_WORDS, Weapon};
use super::glitch::{CATALOGUE, SLOTS};
use super::hex::Hex;
use super::options::Options;
use super::state::{Ship, Status, Whereabouts};
use super::{INFO, Seen, SpacePirates};
use crate::engine::{Aim, Files, GameInfo, Reading, ShipId, Tactic, Tweak};
use crate::input::{Field, Keys, Kind, Node, Problems, Value, counted, limits, lowered, whole_number};

pub const COORDINATE: Kind = Kind::Number(-limits::SIZE, limits::SIZE);
const AT_LEAST_ONE: Kind = Kind::Number(1, limits::SKILL);

const WEAPON_FIELDS: &[Field] = &[
    Field::new("name", Kind::Text, "What the log calls it."),
    Field::new("bonus", Kind::MODIFIER, "Dice added to the shot."),
    Field::new("dm", AT_LEAST_ONE, "Its damage modifier; 1 unless given.").or(&[
        "damage",
        "damage_mod",
        "damage_modifier",
    ]),
    Field::new("range", Kind::Number(1, limits::SIZE), "Its Range in hexes.").required(),
];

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
    Field::new(
        "weapons",
        Kind::List(&Kind::Either(&[Kind::Choice(STOCK_WORDS), Kind::Table(WEAPON_FIELDS)])),
        "Stock names, or tables of numbers.",
    )
    .or(&["weapon"]),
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

    fn read_design(keys: &mut Keys, _: &Options, reading: &mut Reading) -> Design {
        if !keys.has("structure") {
            keys.error("structure", "a ship needs `structure`, or a `class` that gives it");
        }
        let [speed, agility, reliability, shield, ftl] =
            ["speed", "agility", "reliability", "shield", "ftl"].map(|key| reading.or(key, keys.number(key), 0));
        let weapons = read_weapons(keys);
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
        let weapon = |weapon: &Weapon| match (0..STOCK_WORDS.len()).any(|stock| Weapon::stock(stock) == *weapon) {
            true => json!(weapon.name),
            false => json!({"name": weapon.name, "bonus": weapon.bonus, "dm": weapon.dm, "range": weapon.range}),
        };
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
            "weapons": design.weapons.iter().map(weapon).collect::<Json>(),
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
        let (design, entrant) = (seen.design(ship), &seen.setup.ships[ship]);
        let (weapons, gunners) = (design.weapons.len(), design.gunners.len());
        let enemies = || (0..seen.setup.ships.len()).filter(|&other| seen.setup.are_enemies(ship, other));
        let stays = |one: ShipId| seen.design(one).speed == 0 || seen.setup.ships[one].tactic == Tactic::Stand;
        let is_too_far = |weapon: usize| {
            enemies().all(|other| stays(ship) && stays(other) && seen.distance(ship, other) > seen.range(ship, weapon))
        };
        let means_to_leave =
            entrant.tactic == Tactic::Flee || entrant.aim == Some(Aim::Escape) || entrant.withdraw_at.is_some();
        let cautions = [
            (seen.ship(ship).total_damage() >= design.structure, "it is a wreck".into()),
            (
                weapons > gunners,
                format!(
                    "it has {} but {}; spare weapons stay silent (S-CREW-5)",
                    counted(weapons, "weapon"),
                    counted(gunners, "gunner")
                ),
            ),
            (design.engineers.is_empty(), "it has no engineer, so every hit puts a location down (S-FUNC-8)".into()),
            (means_to_leave && design.ftl == 0, "it has no way to jump: it has no FTL drive".into()),
            (
                entrant.tactic == Tactic::Board && gunners == 0,
                "it means to board, but only gunners can (S-BOARD-4)".into(),
            ),
            (
                design.at.is_some_and(|at| at != seen.ship(ship).at),
                format!("its hex is taken, so it starts at {}", seen.ship(ship).at),
            ),
        ];
        let short = (0..weapons).filter(|&weapon| enemies().count() > 0 && is_too_far(weapon));
        let short = short.map(|weapon| {
            format!(
                "its {} can never reach: the distance is too great, and nobody will move",
                design.weapons[weapon].name
            )
        });
        cautions.into_iter().filter(|(applies, _)| *applies).map(|(_, caution)| caution).chain(short).collect()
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

fn read_weapons(keys: &mut Keys) -> Vec<Weapon> {
    let mut weapons = Vec::new();
    for item in keys.items("weapons", limits::MOUNTS) {
        weapons.extend(
            read_weapon(item, keys.problems).into_iter().flat_map(|(count, weapon)| std::iter::repeat_n(weapon, count)),
        );
        if weapons.len() > limits::MOUNTS {
            keys.error("weapons", format!("this makes more weapons than the limit of {} on a ship", limits::MOUNTS));
            return Vec::new();
        }
    }
    weapons
}

/// A table of numbers, or a stock name that may be counted: `2 twin lasers`, `2x laser`.
fn read_weapon(item: &Node, problems: &mut Problems) -> Option<(usize, Weapon)> {
    if item.is_table() {
        let mut keys = Keys::new(item, "a weapon", &[WEAPON_FIELDS], problems);
        let name = keys.text("name").unwrap_or_else(|| "weapon".into());
        return Some((
            1,
            Weapon {
                name,
                bonus: keys.number("bonus").unwrap_or(0),
                dm: keys.number("dm").unwrap_or(1),
                range: keys.number("range")?,
            },
        ));
    }
    let text = lowered(item.as_text().unwrap_or_default().trim());
    let name = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let count =
        whole_number(&text[..text.len() - name.len()]).ok().map(|count| count.min(limits::MOUNTS as i64 + 1) as usize);
    let named = if count.is_some() {
        item.holding(Value::Text(name.trim_start_matches([' ', 'x', '×']).into()))
    } else {
        item.clone()
    };
    Some((count.unwrap_or(1), Weapon::stock(named.choice("weapons", Kind::Choice(STOCK_WORDS), problems)?)))
}

pub fn menu(key: &str) -> Vec<(String, Json)> {
    match key {
        "weapons" => {
            let stock = Kind::Choice(STOCK_WORDS).words().into_iter().map(|name| (name.into(), json!(name)));
            stock
                .chain([("home-made weapon".into(), json!({"name": "home-made gun", "bonus": 1, "dm": 1, "range": 6}))])
                .collect()
        }
        "glitches" => {
            let listed = CATALOGUE
                .iter()
                .map(|glitch| (format!("{}: {}", glitch.name, glitch.effects.described()), json!(glitch.number)));
            [("a glitch in your own words".into(), json!({"name": "A glitch of our own", "effect": ["all"]}))]
                .into_iter()
                .chain(listed)
                .collect()
        }
        "crew" => ["gunner", "engineer"].map(|post| (post.into(), json!({"post": post}))).into(),
        _ => Vec::new(),
    }
}
