//! The roster: `[[ship.crew]]`, `crew_skill` and `marines`.

use std::collections::HashSet;

use enum_map::EnumMap;
use serde_json::{Value as Json, json};
use strum::VariantArray;

use super::fields::{CREW_FIELDS, harm_key};
use super::skills;
use crate::engine::{MountId, PerMount, PerPerson};
use crate::games::traveller::crew::{Duties, Duty, Person, Skill};
use crate::games::traveller::design::Design;
use crate::games::traveller::options::HouseRules;
use crate::games::traveller::state::{Assignment, CrewState, Harm, Whereabouts};
use crate::games::traveller::weapon::{Housing, Mount};
use crate::scenario::{Keys, Node, Problems, Value, limits, number_namesakes};
use crate::text::{id, lowered, msg};

/// One person as read, before gunners without a mount are given one.
struct Listed {
    person: Person,
    member: CrewState,
    mount: Option<MountId>,
    node: Node,
}

fn at_post(person: Person, duty: Duty) -> Listed {
    let member = CrewState {
        assignment: Assignment {
            duties: Duties::only(duty),
            mount: MountId::default(),
        },
        ..CrewState::default()
    };
    Listed {
        person,
        member,
        mount: None,
        node: Node::text(""),
    }
}

pub fn read(
    keys: &mut Keys,
    tons: i32,
    mounts: &PerMount<Mount>,
    house: &HouseRules,
) -> (PerPerson<Person>, PerPerson<CrewState>) {
    let served = mounts.iter().filter(|mount| mount.takes_gunner()).count();
    let has_screens = mounts.iter().any(|mount| mount.housing == Housing::Screen);
    let items = keys.items("crew", limits::PEOPLE);
    let mut crew: Vec<Listed> = items
        .iter()
        .map(|item| read_person(item, keys.problems))
        .collect();
    if let Some(level) = keys.number("crew_skill") {
        crew.retain(|listed| listed.member.assignment.duties == Duties::only(Duty::Marine));
        crew.splice(0..0, standard_crew(level, tons, served, has_screens));
    }
    let taken: HashSet<String> = crew
        .iter()
        .map(|listed| listed.person.name.clone())
        .collect();
    let free = (1..)
        .map(Person::marine)
        .filter(|marine| !taken.contains(&marine.name));
    let marines = keys.number("marines").unwrap_or(0) as usize;
    crew.extend(
        free.take(marines)
            .map(|marine| at_post(marine, Duty::Marine)),
    );
    if crew.len() > limits::PEOPLE {
        keys.error(
            "marines",
            msg!(
                "traveller-file-too-many-people",
                count = crew.len(),
                limit = limits::PEOPLE
            ),
        );
    }
    if crew.is_empty()
        && !keys.has("crew_skill")
        && keys.node("crew").is_none_or(|crew| crew.items().is_empty())
    {
        keys.error("crew", id!("traveller-file-needs-crew"));
    }
    number_namesakes(
        crew.iter_mut()
            .map(|listed| &mut listed.person.name)
            .collect(),
    );
    let ship = keys
        .node("name")
        .and_then(Node::as_typed)
        .unwrap_or_default();
    assign_posts(&mut crew, &ship, mounts, house, keys.problems);
    crew.into_iter()
        .map(|listed| (listed.person, listed.member))
        .unzip()
}

/// Someone without a name is called by their duty's key. A name is written to files, so it is the same in every language.
fn name_for(duty: &str) -> String {
    let (initial, rest) = duty.split_at(1);
    initial.to_uppercase() + rest
}

impl Duty {
    /// The posts of a crew that is given by its skill alone (T-SHIP-3).
    pub fn standard_posts(
        is_small_craft: bool,
        gunners: usize,
        has_screens: bool,
    ) -> impl Iterator<Item = Self> {
        [
            Self::Captain,
            Self::Pilot,
            Self::Engineer,
            Self::SensorOperator,
        ]
        .into_iter()
        .filter(move |&duty| !is_small_craft || duty == Self::Pilot)
        .chain(std::iter::repeat_n(Self::Gunner, gunners))
        .chain(has_screens.then_some(Self::ScreenGunner))
    }
}

fn standard_crew(level: i32, tons: i32, gunners: usize, has_screens: bool) -> Vec<Listed> {
    let duties = Duty::standard_posts(tons < 100, gunners, has_screens);
    let skills = EnumMap::from_fn(|skill| (skill != Skill::JackOfAllTrades).then_some(level as i8));
    duties
        .map(|duty| {
            at_post(
                Person {
                    skills,
                    ..Person::ordinary(name_for(duty.key()))
                },
                duty,
            )
        })
        .collect()
}

pub fn read_duties(keys: &mut Keys) -> Duties {
    let mut duties = Duties::NONE;
    for item in keys.items("duty", 10) {
        let Some(text) = item.name("duty", keys.problems) else {
            continue;
        };
        for word in lowered(&text)
            .replace(" and ", ",")
            .split([',', '/', '+', '&'])
        {
            let word = item.holding(Value::Text(word.into()));
            let duty = word
                .choice("duty", Duty::KIND, keys.problems)
                .and_then(|position| Duty::VARIANTS.get(position));
            duties = duty.map_or(duties, |&duty| duties.with(duty));
        }
    }
    duties
}

pub fn write_duties(duties: Duties) -> Json {
    match duties.keys()[..] {
        [only] => json!(only),
        ref several => json!(several),
    }
}

fn read_person(node: &Node, problems: &mut Problems) -> Listed {
    let mut keys = Keys::new(
        node,
        id!("traveller-file-a-person"),
        &[CREW_FIELDS],
        problems,
    );
    let duties = read_duties(&mut keys);
    let mut person = Person::ordinary(
        keys.text("name")
            .unwrap_or_else(|| name_for(duties.keys()[0])),
    );
    if !keys.has("duty") && node.is_table() {
        keys.warn(
            "duty",
            msg!("traveller-file-no-duty", person = &person.name),
        );
    }
    if let Some(upp) = keys.text("upp") {
        let scores = keys.insist("upp", read_upp(&upp), id!("traveller-file-not-a-upp"));
        person.scores = scores.map_or(person.scores, EnumMap::from_array);
    }
    for (characteristic, score) in &mut person.scores {
        *score = keys
            .number(characteristic.key())
            .map_or(*score, |given| given as u8);
    }
    if let Some(node) = keys.node("skills") {
        (person.skills, person.other_skills) = skills::read(node, keys.problems);
    }
    person.protection = keys.number("protection").unwrap_or(0);
    let is_prisoner = keys.flag("prisoner").unwrap_or(false);
    let is_missing = keys.flag("missing").unwrap_or(is_prisoner);
    let member = CrewState {
        assignment: Assignment {
            duties,
            mount: MountId::default(),
        },
        wounds: keys
            .number("wounds")
            .unwrap_or(0)
            .min(person.fatal_wounds()),
        whereabouts: if is_missing {
            Whereabouts::Missing
        } else {
            Whereabouts::Aboard
        },
        is_prisoner: is_prisoner && is_missing,
        station: keys.variant("station").unwrap_or(Harm::None),
        ..CrewState::default()
    };
    let mount = keys
        .number("turret")
        .map(|turret| MountId::new(turret as usize - 1));
    Listed {
        person,
        member,
        mount,
        node: node.holding(Value::Flag(true)),
    }
}

/// Extended hexadecimal, which skips I and O.
pub const UPP_DIGITS: &str = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ";

fn read_upp(upp: &str) -> Option<[u8; 6]> {
    let digit = |letter: char| {
        UPP_DIGITS
            .find(letter.to_ascii_uppercase())
            .map(|score| score as u8)
    };
    lowered(upp)
        .chars()
        .filter(|letter| !letter.is_whitespace())
        .map(digit)
        .collect::<Option<Vec<u8>>>()?
        .try_into()
        .ok()
}

/// T-CREW-1, T-CREW-2, T-SHIP-3: gunners without a mount take the vacant ones, and spare people are passengers.
fn assign_posts(
    crew: &mut [Listed],
    ship: &str,
    mounts: &PerMount<Mount>,
    house: &HouseRules,
    problems: &mut Problems,
) {
    let served = mounts
        .iter()
        .filter(|mount| mount.housing.takes_gunner())
        .count();
    // A gunner at any mount of a battery serves it all (H-BAT-1).
    for mount in crew.iter_mut().filter_map(|listed| listed.mount.as_mut()) {
        *mount = mounts
            .get(*mount)
            .and_then(|built| built.battery)
            .map_or(*mount, |battery| battery.first);
    }
    let mut vacant: Vec<MountId> = mounts
        .indices()
        .rev()
        .filter(|&mount| {
            mounts[mount].takes_gunner() && crew.iter().all(|listed| listed.mount != Some(mount))
        })
        .collect();
    let mut filled: Vec<Assignment> = Vec::new();
    for Listed {
        person,
        member,
        mount,
        node,
    } in crew
    {
        let assignment = &mut member.assignment;
        let person = &person.name;
        if assignment.duties.count() > 1 && !house.multi_duty {
            problems.error(&node.at, msg!("traveller-file-several-duties", person));
        }
        match (*mount, assignment.duties.has(Duty::Gunner)) {
            (Some(_), false) => {
                problems.error(&node.at, msg!("traveller-file-not-a-gunner", person))
            }
            (Some(mount), true) if mount.index() >= served => {
                problems.error(
                    &node.at,
                    msg!(
                        "traveller-file-no-such-turret",
                        person,
                        turret = mount.index() + 1,
                        count = served
                    ),
                );
            }
            (named, true) => match named.or_else(|| vacant.pop()) {
                Some(mount) => assignment.mount = mount,
                None => {
                    problems.warn(
                        &node.at,
                        msg!(
                            "traveller-file-spare-gunner",
                            person,
                            ship,
                            is_named = !ship.is_empty()
                        ),
                    );
                    assignment.duties = assignment.duties.without(Duty::Gunner);
                }
            },
            (None, false) => {}
        }
        while let Some(duty) = filled
            .iter()
            .find_map(|other| other.clash_with(*assignment))
        {
            problems.warn(&node.at, msg!("traveller-file-post-filled", person, duty));
            assignment.duties = assignment.duties.without(duty);
        }
        filled.extend(assignment.clash_with(*assignment).map(|_| *assignment));
    }
}

pub fn write(design: &Design, keys: &mut Json) {
    let mut crew: Vec<Json> = design
        .crew
        .iter()
        .zip(&design.start.crew)
        .map(|(person, member)| write_person(person, member))
        .collect();
    let first_marine = Person::marine(1).name;
    let marines = design
        .crew
        .iter()
        .skip_while(|person| person.name != first_marine)
        .count();
    let stock = (1..=marines).map(|number| at_post(Person::marine(number), Duty::Marine));
    let stock: Vec<Json> = stock
        .map(|marine| write_person(&marine.person, &marine.member))
        .collect();
    let counted = if crew.ends_with(&stock) { marines } else { 0 };
    crew.truncate(crew.len() - counted);
    keys["marines"] = counted.into();
    keys["crew"] = crew.into();
}

fn write_person(person: &Person, member: &CrewState) -> Json {
    let mut keys = json!({
        "name": person.name,
        "duty": write_duties(member.assignment.duties),
        "turret": member.assignment.duties.has(Duty::Gunner).then_some(member.assignment.mount.index() + 1),
        "skills": skills::write(person),
        "protection": (person.protection > 0).then_some(person.protection),
        "wounds": (member.wounds > 0).then_some(member.wounds),
        "missing": (member.whereabouts == Whereabouts::Missing).then_some(true),
        "prisoner": member.is_prisoner.then_some(true),
        "station": (member.station != Harm::None).then(|| harm_key(member.station)),
    });
    for (characteristic, score) in person.scores.into_iter().filter(|(_, score)| *score != 7) {
        keys[characteristic.key()] = score.into();
    }
    keys
}
