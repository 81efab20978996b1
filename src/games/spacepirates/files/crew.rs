//! The crew: `pilot`, `gunners` and `engineers`, or `[[ship.crew]]`.

use std::cmp::Reverse;

use enum_map::{EnumMap, enum_map};
use serde_json::{Value as Json, json};

use super::{AT_LEAST_ONE, current};
use crate::engine::{PerPerson, PersonId};
use crate::games::spacepirates::design::{Design, Person, Role};
use crate::games::spacepirates::glitch::SLOTS;
use crate::games::spacepirates::state::{CrewState, Whereabouts};
use crate::scenario::{Field, Keys, Kind, Node, Problems, backticked, limits, number_namesakes};
use crate::text::{id, msg};

/// A profile that is not named.
const USUAL: i32 = 2;
const PROFILE_KEYS: EnumMap<Role, &str> =
    EnumMap::from_array([PILOT.key, MERCENARY.key, ENGINEER.key]);
const SLOT: Kind = Kind::Number(1, SLOTS as i64);

const PILOT: Field = Field::new("pilot", AT_LEAST_ONE, id!("spacepirates-crew-pilot"));
const MERCENARY: Field = Field::new(
    "mercenary",
    AT_LEAST_ONE,
    id!("spacepirates-crew-mercenary"),
);
const ENGINEER: Field =
    Field::new("engineer", AT_LEAST_ONE, id!("spacepirates-crew-engineer")).or(&["tech"]);
const TRADER: Field = Field::new("trader", AT_LEAST_ONE, id!("spacepirates-crew-trader"));
const PROFILE_FIELDS: &[Field] = &[PILOT, MERCENARY, ENGINEER, TRADER];

pub const FIELDS: &[Field] = &[
    Field::new("name", Kind::Text, id!("spacepirates-crew-name")),
    Field::new("post", Role::KIND, id!("spacepirates-crew-post"))
        .or(&["duty", "role"])
        .required(),
    PILOT,
    MERCENARY,
    ENGINEER,
    TRADER,
    Field::new("profiles", Kind::Levels, id!("spacepirates-crew-profiles")).or(&["skills"]),
    Field::new("captain", Kind::Flag, id!("spacepirates-crew-captain")),
    Field::new(
        "pirate_dice",
        Kind::LEVEL,
        id!("spacepirates-crew-pirate-dice"),
    ),
    Field::new("missing", Kind::Flag, id!("spacepirates-crew-missing")),
    Field::new("wounded", Kind::Flag, id!("spacepirates-crew-wounded")),
    Field::new("dead", Kind::Flag, id!("spacepirates-crew-dead")),
    Field::new("kicked", Kind::List(&SLOT), id!("spacepirates-crew-kicked")),
];

struct Entry {
    person: Person,
    member: CrewState,
    is_captain: bool,
}

fn at_post(role: Role, level: i32) -> Entry {
    // Orders and seats name people, so these are the same in every language.
    let names = enum_map! { Role::Pilot => "Pilot", Role::Gunner => "Gunner", Role::Engineer => "Engineer" };
    let profiles = EnumMap::from_fn(|profile| if profile == role { level } else { USUAL });
    Entry {
        person: Person {
            name: names[role].into(),
            role,
            profiles,
            trader: None,
            weapon: None,
        },
        member: CrewState::default(),
        is_captain: false,
    }
}

/// A post given by numbers replaces the people listed for it.
pub fn read(keys: &mut Keys, design: &mut Design) {
    let errors_before = keys.problems.count;
    let mut crew: PerPerson<Entry> = keys
        .items("crew", limits::PEOPLE)
        .iter()
        .map(|item| read_person(item, keys.problems))
        .collect();
    for (key, role) in [
        ("pilot", Role::Pilot),
        ("gunners", Role::Gunner),
        ("engineers", Role::Engineer),
    ] {
        if keys.has(key) {
            crew.retain(|entry| entry.person.role != role);
            let items = keys.items(key, limits::PEOPLE);
            crew.extend(items.iter().map(|level| {
                at_post(
                    role,
                    level
                        .number(key, AT_LEAST_ONE, keys.problems)
                        .unwrap_or(USUAL),
                )
            }));
        }
    }
    if crew.len() > limits::PEOPLE {
        keys.error(
            "gunners",
            msg!(
                "spacepirates-error-people",
                count = crew.len(),
                limit = limits::PEOPLE
            ),
        );
    }
    let at = |role| {
        crew.indices()
            .filter(|&person| crew[person].person.role == role)
            .collect::<Vec<_>>()
    };
    let captains: Vec<PersonId> = crew
        .indices()
        .filter(|&person| crew[person].is_captain)
        .collect();
    match at(Role::Pilot)[..] {
        [pilot] => {
            design.pilot = pilot;
            design.captain = captains.first().copied().unwrap_or(pilot);
        }
        _ if keys.problems.count > errors_before => {}
        [] => keys.error("pilot", id!("spacepirates-error-no-pilot")),
        _ => keys.error("crew", id!("spacepirates-error-pilots")),
    }
    if captains.len() > 1 {
        keys.error("crew", id!("spacepirates-error-captains"));
    }
    design.gunners = at(Role::Gunner);
    design.engineers = at(Role::Engineer);
    design
        .engineers
        .sort_by_key(|&engineer| Reverse(crew[engineer].person.profiles[Role::Engineer]));
    // S-CREW-5.
    for (weapon, &gunner) in design.weapons.indices().zip(&design.gunners) {
        crew[gunner].person.weapon = Some(weapon);
    }
    number_namesakes(
        crew.iter_mut()
            .map(|entry| &mut entry.person.name)
            .collect(),
    );
    design.start.crew = crew.iter().map(|entry| entry.member).collect();
    design.crew = crew.into_iter().map(|entry| entry.person).collect();
}

fn read_person(node: &Node, problems: &mut Problems) -> Entry {
    let mut keys = Keys::new(
        node,
        id!("spacepirates-what-crew-member"),
        &[FIELDS, current::OF_PERSON],
        problems,
    );
    let mut entry = at_post(keys.variant("post").unwrap_or(Role::Gunner), USUAL);
    entry.person.name = keys.text("name").unwrap_or(entry.person.name);
    let tabled = keys.node("profiles").map(|table| {
        let mut table = Keys::new(
            table,
            backticked("profiles"),
            &[PROFILE_FIELDS],
            keys.problems,
        );
        entry.person.trader = table.number(TRADER.key);
        PROFILE_KEYS.map(|_, key| table.number(key))
    });
    entry.person.profiles = EnumMap::from_fn(|profile| {
        keys.number(PROFILE_KEYS[profile])
            .or(tabled.and_then(|levels| levels[profile]))
            .unwrap_or(USUAL)
    });
    entry.person.trader = keys.number(TRADER.key).or(entry.person.trader);
    entry.is_captain = keys.flag("captain") == Some(true);
    entry.member.pirate_dice = keys.number("pirate_dice").unwrap_or(0) as u8;
    entry.member.whereabouts = if keys.flag("missing") == Some(true) {
        Whereabouts::Missing
    } else {
        Whereabouts::Aboard
    };
    entry.member.is_wounded = keys.flag("wounded") == Some(true);
    if keys.flag("dead") == Some(true) {
        entry.member.kill();
    }
    for item in keys.items("kicked", SLOTS) {
        entry.member.kicked |= item
            .number("kicked", SLOT, keys.problems)
            .map_or(0, |slot| 1 << (slot - 1));
    }
    entry
}

pub fn write(design: &Design) -> Json {
    let written = design.crew.iter_enumerated().zip(&design.start.crew).map(|((index, person), member)| {
        let [pilot, mercenary, engineer] = person.profiles.into_array();
        json!({
            "name": person.name, "post": person.role.key(), "pilot": pilot, "mercenary": mercenary, "engineer": engineer,
            "trader": person.trader,
            "captain": (index == design.captain && index != design.pilot).then_some(true),
            "pirate_dice": (member.pirate_dice > 0).then_some(member.pirate_dice),
            "missing": (member.whereabouts == Whereabouts::Missing && !member.is_dead).then_some(true),
            "wounded": member.is_wounded.then_some(true),
            "dead": member.is_dead.then_some(true),
            "kicked": (member.kicked != 0).then(|| (1..=SLOTS).filter(|slot| member.kicked >> (slot - 1) & 1 == 1).collect::<Json>()),
        })
    });
    written.collect()
}
