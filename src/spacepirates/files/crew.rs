//! The crew: `pilot`, `gunners` and `engineers`, or `[[ship.crew]]`.

use std::cmp::Reverse;

use serde_json::{Value as Json, json};
use strum::VariantArray;

use super::AT_LEAST_ONE;
use crate::engine::number_namesakes;
use crate::input::{Field, Keys, Kind, Node, Problems, capitalise, limits};
use crate::spacepirates::design::{Design, Person, Role};
use crate::spacepirates::glitch::SLOTS;
use crate::spacepirates::state::{Hand, Whereabouts};

/// A profile that is not named.
const USUAL: i32 = 2;
const PROFILES: [&str; 3] = ["pilot", "mercenary", "engineer"];
const SLOT: Kind = Kind::Number(1, SLOTS as i64);

const PILOT: Field = Field::new("pilot", AT_LEAST_ONE, "PILOT; 2 unless given.");
const MERCENARY: Field = Field::new("mercenary", AT_LEAST_ONE, "MERCENARY; 2 unless given.");
const ENGINEER: Field = Field::new("engineer", AT_LEAST_ONE, "ENGINEER; 2 unless given.").or(&["tech"]);
const TRADER: Field = Field::new("trader", AT_LEAST_ONE, "TRADER, which a battle does not use.");
const PROFILE_FIELDS: &[Field] = &[PILOT, MERCENARY, ENGINEER, TRADER];

pub const FIELDS: &[Field] = &[
    Field::new("name", Kind::Text, "Their name."),
    Field::new("post", Role::KIND, "Their post in battle.").or(&["duty", "role"]).required(),
    PILOT,
    MERCENARY,
    ENGINEER,
    TRADER,
    Field::new("profiles", Kind::Levels, "The profiles as one table, in place of their own keys.").or(&["skills"]),
    Field::new("captain", Kind::Flag, "They are the captain; otherwise the pilot is."),
    Field::new("pirate_dice", Kind::LEVEL, "Pirate dice that they can spend."),
    Field::new("missing", Kind::Flag, "They are a prisoner, or were lost with a wreck."),
    Field::new("kicked", Kind::List(&SLOT), "The slots of the glitches they have kicked."),
];

struct Listed {
    person: Person,
    hand: Hand,
    is_captain: bool,
}

fn at_post(role: Role, level: i32) -> Listed {
    let profiles = std::array::from_fn(|profile| if profile == role as usize { level } else { USUAL });
    Listed {
        person: Person { name: capitalise(role.name()), role, profiles, weapon: None },
        hand: Hand::default(),
        is_captain: false,
    }
}

/// A post given by numbers replaces the people listed for it.
pub fn read(keys: &mut Keys, design: &mut Design) {
    let errors_before = keys.problems.count;
    let mut crew: Vec<Listed> =
        keys.items("crew", limits::PEOPLE).iter().map(|item| read_person(item, keys.problems)).collect();
    for (key, role) in [("pilot", Role::Pilot), ("gunners", Role::Gunner), ("engineers", Role::Engineer)] {
        if keys.has(key) {
            crew.retain(|listed| listed.person.role != role);
            let items = keys.items(key, limits::PEOPLE);
            crew.extend(
                items
                    .iter()
                    .map(|level| at_post(role, level.number(key, AT_LEAST_ONE, keys.problems).unwrap_or(USUAL))),
            );
        }
    }
    if crew.len() > limits::PEOPLE {
        keys.error(
            "gunners",
            format!("this makes {} people, and the limit on a ship is {}", crew.len(), limits::PEOPLE),
        );
    }
    let at = |role| (0..crew.len()).filter(|&person| crew[person].person.role == role).collect::<Vec<_>>();
    let captains: Vec<usize> = (0..crew.len()).filter(|&person| crew[person].is_captain).collect();
    match at(Role::Pilot)[..] {
        [pilot] => (design.pilot, design.captain) = (pilot, captains.first().copied().unwrap_or(pilot)),
        _ if keys.problems.count > errors_before => {}
        [] => keys.error(
            "pilot",
            "a ship needs a pilot: `pilot = 4`, a [[ship.crew]] with post = \"pilot\", or a `class` (S-CREW-1)",
        ),
        _ => keys.error("crew", "a ship has exactly one pilot; give the others another post (S-CREW-1)"),
    }
    if captains.len() > 1 {
        keys.error("crew", "only one of the crew can be the captain");
    }
    (design.gunners, design.engineers) = (at(Role::Gunner), at(Role::Engineer));
    design.engineers.sort_by_key(|&engineer| Reverse(crew[engineer].person.profiles[Role::Engineer as usize]));
    // S-CREW-5.
    for (weapon, &gunner) in design.gunners.iter().enumerate().take(design.weapons.len()) {
        crew[gunner].person.weapon = Some(weapon);
    }
    number_namesakes(crew.iter_mut().map(|listed| &mut listed.person.name).collect());
    (design.crew, design.start.crew) = crew.into_iter().map(|listed| (listed.person, listed.hand)).unzip();
}

fn read_person(node: &Node, problems: &mut Problems) -> Listed {
    let mut keys = Keys::new(node, "a crew member", &[FIELDS], problems);
    let mut listed = at_post(keys.choice("post").map_or(Role::Gunner, |position| Role::VARIANTS[position]), USUAL);
    listed.person.name = keys.text("name").unwrap_or(listed.person.name);
    let tabled = keys.node("profiles").map(|table| {
        let mut table = Keys::new(table, "`profiles`", &[PROFILE_FIELDS], keys.problems);
        PROFILES.map(|key| table.number(key))
    });
    listed.person.profiles = std::array::from_fn(|profile| {
        keys.number(PROFILES[profile]).or(tabled.and_then(|levels| levels[profile])).unwrap_or(USUAL)
    });
    listed.is_captain = keys.flag("captain") == Some(true);
    listed.hand.pirate_dice = keys.number("pirate_dice").unwrap_or(0) as u8;
    listed.hand.whereabouts =
        if keys.flag("missing") == Some(true) { Whereabouts::Missing } else { Whereabouts::Aboard };
    for item in keys.items("kicked", SLOTS) {
        listed.hand.kicked |= item.number("kicked", SLOT, keys.problems).map_or(0, |slot| 1 << (slot - 1));
    }
    listed
}

pub fn write(design: &Design) -> Json {
    let written = design.crew.iter().zip(&design.start.crew).enumerate().map(|(index, (person, hand))| {
        let [pilot, mercenary, engineer] = person.profiles;
        json!({
            "name": person.name, "post": person.role.name(), "pilot": pilot, "mercenary": mercenary, "engineer": engineer,
            "captain": (index == design.captain && index != design.pilot).then_some(true),
            "pirate_dice": (hand.pirate_dice > 0).then_some(hand.pirate_dice),
            "missing": (hand.whereabouts == Whereabouts::Missing).then_some(true),
            "kicked": (hand.kicked != 0).then(|| (1..=SLOTS).filter(|slot| hand.kicked >> (slot - 1) & 1 == 1).collect::<Json>()),
        })
    });
    written.collect()
}
