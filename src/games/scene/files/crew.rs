//! The crew: `pilot`, `gunners` and `engineers`, or `[[ship.crew]]`.

use enum_map::{EnumMap, enum_map};
use serde_json::{Value as Json, json};

use super::AT_LEAST_ONE;
use crate::engine::{PerPerson, PersonId};
use crate::games::scene::design::{Design, Person};
use crate::games::scene::state::CrewState;
use crate::games::spacepirates::Role;
use crate::games::spacepirates::glitch::SLOTS;
use crate::scenario::{
    Defaults, Field, Keys, Kind, Node, Problems, backticked, limits, number_namesakes,
};
use crate::text::{id, msg};

/// A profile that is not named (S-V6-13).
pub const USUAL: i32 = 2;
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
const PROFILES: &[Field] = &[PILOT, MERCENARY, ENGINEER, TRADER];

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
    Field::new("gear", Kind::LEVEL, id!("scene-crew-gear")),
    Field::new("level", Kind::LEVEL, id!("scene-crew-level")),
    Field::new("toughness", AT_LEAST_ONE, id!("scene-crew-toughness")),
    Field::new(
        "toughness_left",
        Kind::LEVEL,
        id!("scene-crew-toughness-left"),
    ),
    Field::new(
        "pirate_dice",
        Kind::LEVEL,
        id!("spacepirates-crew-pirate-dice"),
    ),
    Field::new("human", Kind::Flag, id!("scene-crew-human")),
    Field::new("captain", Kind::Flag, id!("spacepirates-crew-captain")),
    Field::new("kicked", Kind::List(&SLOT), id!("spacepirates-crew-kicked")),
];

/// The first edition's word for someone who is out.
const MISSING: &[Field] = &[Field::new(
    "missing",
    Kind::Flag,
    id!("spacepirates-crew-missing"),
)];

struct Entry {
    person: Person,
    member: CrewState,
    is_captain: bool,
}

fn at_post(design: &Design, role: Role, profile: i32) -> Entry {
    // Orders and seats name people, so these are the same in every language.
    let names = enum_map! { Role::Pilot => "Pilot", Role::Gunner => "Gunner", Role::Engineer => "Engineer" };
    Entry {
        person: Person {
            name: names[role].into(),
            role,
            profiles: EnumMap::from_fn(|each| if each == role { profile } else { USUAL }),
            trader: None,
            gear: 0,
            level: design.level,
            toughness: design.toughness,
            is_human: false,
            weapon: None,
        },
        member: CrewState {
            toughness: design.toughness,
            ..CrewState::default()
        },
        is_captain: false,
    }
}

/// A post given by numbers replaces the people listed for it. A hull that names nobody gets a pilot.
pub fn read(keys: &mut Keys, design: &mut Design, defaults: &mut Defaults) {
    let errors_before = keys.problems.count;
    let listed = keys.items("crew", limits::PEOPLE).iter();
    let mut crew: PerPerson<Entry> = listed
        .map(|item| read_person(design, item, keys.problems))
        .collect();
    if crew.is_empty() && !keys.has("pilot") {
        crew.push(at_post(
            design,
            Role::Pilot,
            defaults.or("pilot", None, USUAL),
        ));
    }
    for (key, role) in [
        ("pilot", Role::Pilot),
        ("gunners", Role::Gunner),
        ("engineers", Role::Engineer),
    ] {
        if keys.has(key) {
            crew.retain(|entry| entry.person.role != role);
            let profiles = keys.items(key, limits::PEOPLE).iter();
            crew.extend(profiles.map(|profile| {
                at_post(
                    design,
                    role,
                    profile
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
    let those = |test: &dyn Fn(&Entry) -> bool| {
        crew.indices()
            .filter(|&person| test(&crew[person]))
            .collect::<Vec<PersonId>>()
    };
    let captains = those(&|entry| entry.is_captain);
    let gunners = those(&|entry| entry.person.role == Role::Gunner);
    match those(&|entry| entry.person.role == Role::Pilot)[..] {
        [pilot] => {
            design.pilot = pilot;
            design.captain = captains.first().copied().unwrap_or(pilot);
        }
        _ if keys.problems.count > errors_before => {}
        _ => keys.error("crew", id!("scene-error-pilots")),
    }
    if captains.len() > 1 {
        keys.error("crew", id!("spacepirates-error-captains"));
    }
    for (weapon, gunner) in design.weapons.indices().zip(gunners) {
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

fn read_person(design: &Design, node: &Node, problems: &mut Problems) -> Entry {
    let mut keys = Keys::new(
        node,
        id!("spacepirates-what-crew-member"),
        &[FIELDS, MISSING],
        problems,
    );
    let Entry {
        mut person,
        mut member,
        ..
    } = at_post(design, keys.variant("post").unwrap_or(Role::Gunner), USUAL);
    let tabled = keys.node("profiles").map(|table| {
        let mut table = Keys::new(table, backticked("profiles"), &[PROFILES], keys.problems);
        [0, 1, 2, 3].map(|place| table.number(PROFILES[place].key))
    });
    let [pilot, mercenary, engineer, trader] = [0, 1, 2, 3].map(|place| {
        keys.number(PROFILES[place].key)
            .or(tabled.and_then(|table| table[place]))
    });
    person.name = keys.text("name").unwrap_or(person.name);
    person.profiles =
        EnumMap::from_array([pilot, mercenary, engineer].map(|profile| profile.unwrap_or(USUAL)));
    person.trader = trader;
    person.gear = keys.number("gear").unwrap_or(0);
    person.level = keys.number("level").unwrap_or(person.level);
    person.toughness = keys.number("toughness").unwrap_or(person.toughness);
    person.is_human = keys.flag("human") == Some(true);
    let left = keys
        .number("toughness_left")
        .or((keys.flag("missing") == Some(true)).then_some(0));
    member.toughness = left.unwrap_or(person.toughness);
    if member.toughness > person.toughness {
        keys.error(
            "toughness_left",
            msg!(
                "scene-error-toughness-left",
                left = member.toughness,
                toughness = person.toughness
            ),
        );
    }
    member.pirate_dice = keys.number("pirate_dice").unwrap_or(0) as u8;
    for item in keys.items("kicked", SLOTS) {
        member.kicked |= item
            .number("kicked", SLOT, keys.problems)
            .map_or(0, |slot| 1 << (slot - 1));
    }
    Entry {
        person,
        member,
        is_captain: keys.flag("captain") == Some(true),
    }
}

pub fn write(design: &Design) -> Json {
    let unless = |usual: i32, value: i32| (value != usual).then_some(value);
    let written = design.crew.iter_enumerated().zip(&design.start.crew).map(|((index, person), member)| {
        let [pilot, mercenary, engineer] = person.profiles.into_array();
        let kicked: Vec<usize> = (1..=SLOTS).filter(|slot| member.kicked >> (slot - 1) & 1 == 1).collect();
        json!({
            "name": person.name, "post": person.role.key(),
            "pilot": pilot, "mercenary": mercenary, "engineer": engineer, "trader": person.trader,
            "gear": unless(0, person.gear),
            "level": unless(design.level, person.level),
            "toughness": unless(design.toughness, person.toughness),
            "toughness_left": unless(person.toughness, member.toughness),
            "pirate_dice": unless(0, member.pirate_dice.into()),
            "human": person.is_human.then_some(true),
            "captain": (index == design.captain && index != design.pilot).then_some(true),
            "kicked": (!kicked.is_empty()).then_some(kicked),
        })
    });
    written.collect()
}
