//! The crew, with their gear, their level and their Toughness.

use serde_json::{Value as Json, json};

use crate::games::scene::design::{Design, Person};
use crate::games::scene::state::CrewState;
use crate::games::spacepirates::both_editions::AT_LEAST_ONE;
use crate::games::spacepirates::both_editions::crew::{
    CAPTAIN, Crew, ENGINEER, KICKED, Listed, MERCENARY, MISSING, NAME, PILOT, PIRATE_DICE, POST,
    PROFILES, TRADER, kicked_slots,
};
use crate::games::spacepirates::{Profile, Role};
use crate::scenario::{Defaults, Field, Keys, Kind};
use crate::text::{id, msg};

pub const FIELDS: &[Field] = &[
    NAME,
    POST,
    PILOT,
    MERCENARY,
    ENGINEER,
    TRADER,
    PROFILES,
    Field::new("gear", Kind::LEVEL, id!("scene-crew-gear")),
    Field::new("level", Kind::LEVEL, id!("scene-crew-level")),
    Field::new("toughness", AT_LEAST_ONE, id!("scene-crew-toughness")),
    Field::new(
        "toughness_left",
        Kind::LEVEL,
        id!("scene-crew-toughness-left"),
    ),
    PIRATE_DICE,
    Field::new("human", Kind::Flag, id!("scene-crew-human")),
    CAPTAIN,
    KICKED,
];

/// The first edition's word for someone who is out. It is read and never offered.
const FIRST_EDITION: &[Field] = &[MISSING];

/// What only this edition knows of a person.
#[derive(Clone, Copy)]
struct Figures {
    gear: i32,
    level: i32,
    toughness: i32,
    toughness_left: i32,
    is_human: bool,
}

/// A hull that names nobody gets a pilot.
pub fn read(keys: &mut Keys, design: &mut Design, defaults: &mut Defaults) {
    let errors_before = keys.problems.count;
    let usual = Figures {
        gear: 0,
        level: design.level,
        toughness: design.toughness,
        toughness_left: design.toughness,
        is_human: false,
    };
    let mut crew = Crew::read(keys, &[FIELDS, FIRST_EDITION], |given| {
        read_figures(given, usual)
    });
    if crew.people.is_empty() && !keys.has("pilot") {
        let level = defaults.or("pilot", None, Profile::USUAL);
        crew.people.push(Listed::at_post(Role::Pilot, level, usual));
    }
    crew.read_posts_by_number(keys, &usual);
    match crew.at(Role::Pilot)[..] {
        [pilot] => design.pilot = pilot,
        _ if keys.problems.count > errors_before => {}
        _ => keys.error("crew", id!("scene-error-pilots")),
    }
    design.captain = crew.captain(keys).unwrap_or(design.pilot);
    crew.man_weapons(design.weapons.len());
    design.start.crew = crew.people.iter().map(state_of).collect();
    design.crew = crew.people.into_iter().map(person_of).collect();
}

fn read_figures(keys: &mut Keys, usual: Figures) -> Figures {
    let gear = keys.number("gear").unwrap_or(usual.gear);
    let level = keys.number("level").unwrap_or(usual.level);
    let toughness = keys.number("toughness").unwrap_or(usual.toughness);
    let is_out = keys.flag("missing") == Some(true);
    let left = keys
        .number("toughness_left")
        .unwrap_or(if is_out { 0 } else { toughness });
    if left > toughness {
        keys.error(
            "toughness_left",
            msg!("scene-error-toughness-left", left, toughness),
        );
    }
    Figures {
        gear,
        level,
        toughness,
        toughness_left: left,
        is_human: keys.flag("human") == Some(true),
    }
}

fn state_of(listed: &Listed<Figures>) -> CrewState {
    CrewState {
        toughness: listed.own.toughness_left,
        pirate_dice: listed.pirate_dice,
        kicked: listed.kicked,
        ..CrewState::default()
    }
}

fn person_of(Listed { person, own, .. }: Listed<Figures>) -> Person {
    Person {
        name: person.name,
        role: person.role,
        profiles: person.profiles,
        trader: person.trader,
        gear: own.gear,
        level: own.level,
        toughness: own.toughness,
        is_human: own.is_human,
        weapon: person.weapon,
    }
}

pub fn write(design: &Design) -> Json {
    let unless = |usual: i32, value: i32| (value != usual).then_some(value);
    let written = design.crew.iter_enumerated().zip(&design.start.crew).map(|((index, person), member)| {
        let [pilot, mercenary, engineer] = person.profiles.into_array();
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
            "kicked": kicked_slots(member.kicked),
        })
    });
    written.collect()
}
