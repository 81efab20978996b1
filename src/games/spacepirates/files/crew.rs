//! The crew, with where each of them is and how they fare.

use std::cmp::Reverse;

use serde_json::{Value as Json, json};

use super::current;
use crate::games::spacepirates::both_editions::crew::{
    CAPTAIN, Crew, ENGINEER, KICKED, Listed, MERCENARY, MISSING, NAME, PILOT, PIRATE_DICE, POST,
    PROFILES, TRADER, kicked_slots,
};
use crate::games::spacepirates::design::{Design, Role};
use crate::games::spacepirates::state::{CrewState, Whereabouts};
use crate::scenario::{Field, Keys, Kind};
use crate::text::id;

pub const FIELDS: &[Field] = &[
    NAME,
    POST,
    PILOT,
    MERCENARY,
    ENGINEER,
    TRADER,
    PROFILES,
    CAPTAIN,
    PIRATE_DICE,
    MISSING,
    Field::new("wounded", Kind::Flag, id!("spacepirates-crew-wounded")),
    Field::new("dead", Kind::Flag, id!("spacepirates-crew-dead")),
    KICKED,
];

pub fn read(keys: &mut Keys, design: &mut Design) {
    let errors_before = keys.problems.count;
    let mut crew = Crew::read(keys, &[FIELDS, current::OF_PERSON], read_state);
    crew.read_posts_by_number(keys, &CrewState::default());
    match crew.at(Role::Pilot)[..] {
        [pilot] => design.pilot = pilot,
        _ if keys.problems.count > errors_before => {}
        [] => keys.error("pilot", id!("spacepirates-error-no-pilot")),
        _ => keys.error("crew", id!("spacepirates-error-pilots")),
    }
    design.captain = crew.captain(keys).unwrap_or(design.pilot);
    crew.man_weapons(design.weapons.len());
    design.gunners = crew.at(Role::Gunner);
    design.engineers = crew.at(Role::Engineer);
    design
        .engineers
        .sort_by_key(|&engineer| Reverse(crew.people[engineer].person.profiles[Role::Engineer]));
    let state = |listed: &Listed<CrewState>| CrewState {
        pirate_dice: listed.pirate_dice,
        kicked: listed.kicked,
        ..listed.own
    };
    design.start.crew = crew.people.iter().map(state).collect();
    design.crew = crew
        .people
        .into_iter()
        .map(|listed| listed.person)
        .collect();
}

fn read_state(keys: &mut Keys) -> CrewState {
    let mut member = CrewState {
        whereabouts: if keys.flag("missing") == Some(true) {
            Whereabouts::Missing
        } else {
            Whereabouts::Aboard
        },
        is_wounded: keys.flag("wounded") == Some(true),
        ..CrewState::default()
    };
    if keys.flag("dead") == Some(true) {
        member.kill();
    }
    member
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
            "kicked": kicked_slots(member.kicked),
        })
    });
    written.collect()
}
