//! The roster: `[[ship.crew]]`, `crew_skill` and `marines`.

use serde_json::{Value as Json, json};
use strum::VariantArray;

use super::fields::{CREW_FIELDS, HARM};
use super::skills;
use crate::engine::number_namesakes;
use crate::input::{Keys, Node, Problems, Value, capitalise, limits, lowered};
use crate::traveller::crew::{Characteristic, Duties, Duty, Person, Skill};
use crate::traveller::design::Design;
use crate::traveller::options::HouseRules;
use crate::traveller::state::{Berth, Hand, Harm, Whereabouts};
use crate::traveller::weapon::{Housing, Mount};

/// One person as read, before gunners without a mount are given one.
struct Listed {
    person: Person,
    hand: Hand,
    mount: Option<usize>,
    node: Node,
}

fn at_post(person: Person, duty: Duty) -> Listed {
    let hand = Hand { berth: Berth { duties: Duties::only(duty), mount: 0 }, ..Hand::default() };
    Listed { person, hand, mount: None, node: Node::text("") }
}

pub fn read(keys: &mut Keys, tons: i32, mounts: &[Mount], house: &HouseRules) -> (Vec<Person>, Vec<Hand>) {
    let served = mounts.iter().filter(|mount| mount.housing != Housing::Fixed).count();
    let items = keys.items("crew", limits::PEOPLE);
    let mut crew: Vec<Listed> = items.iter().map(|item| read_person(item, keys.problems)).collect();
    if let Some(level) = keys.number("crew_skill") {
        crew.retain(|listed| listed.hand.berth.duties == Duties::only(Duty::Marine));
        crew.splice(0..0, standard_crew(level, tons, served));
    }
    let first_marine = crew.iter().filter(|listed| listed.person.name.starts_with("Marine ")).count() + 1;
    let marines = keys.number("marines").unwrap_or(0) as usize;
    crew.extend((0..marines).map(|marine| at_post(Person::marine(first_marine + marine), Duty::Marine)));
    if crew.len() > limits::PEOPLE {
        keys.error(
            "marines",
            format!("this makes {} people, and the limit on a ship is {}", crew.len(), limits::PEOPLE),
        );
    }
    if crew.is_empty() && !keys.has("crew_skill") && keys.node("crew").is_none_or(|crew| crew.items().is_empty()) {
        keys.error("crew", "a ship needs a crew: `crew_skill = 1`, a [[ship.crew]] for each person, or a `class`");
    }
    number_namesakes(crew.iter_mut().map(|listed| &mut listed.person.name).collect());
    assign_posts(&mut crew, served, house, keys.problems);
    crew.into_iter().map(|listed| (listed.person, listed.hand)).unzip()
}

fn standard_crew(level: i32, tons: i32, gunners: usize) -> Vec<Listed> {
    let officers = [Duty::Captain, Duty::Pilot, Duty::Engineer, Duty::SensorOperator].into_iter();
    let duties =
        officers.filter(|&duty| tons >= 100 || duty == Duty::Pilot).chain(std::iter::repeat_n(Duty::Gunner, gunners));
    let skills = std::array::from_fn(|skill| (skill != Skill::JackOfAllTrades as usize).then_some(level as i8));
    duties.map(|duty| at_post(Person { skills, ..Person::ordinary(capitalise(duty.name())) }, duty)).collect()
}

fn read_person(node: &Node, problems: &mut Problems) -> Listed {
    let mut keys = Keys::new(node, "a crew member", &[CREW_FIELDS], problems);
    let mut duties = Duties::NONE;
    for item in keys.items("duty", 10) {
        let Some(text) = item.name("duty", keys.problems) else { continue };
        for word in lowered(&text).replace(" and ", ",").split([',', '/', '+', '&']) {
            let word = item.holding(Value::Text(word.into()));
            let duty = word.choice("duty", Duty::KIND, keys.problems).and_then(|position| Duty::VARIANTS.get(position));
            duties = duty.map_or(duties, |&duty| duties.with(duty));
        }
    }
    let mut person = Person::ordinary(keys.text("name").unwrap_or_else(|| capitalise(duties.names()[0])));
    if !keys.has("duty") && node.is_table() {
        keys.warn("duty", format!("{} has no `duty`, and so is a passenger", person.name));
    }
    if let Some(upp) = keys.text("upp") {
        let scores = keys.insist(
            "upp",
            read_upp(&upp),
            "a UPP is six digits or letters in quotes, for STR, DEX, END, INT, EDU and SOC: \"797A86\"",
        );
        person.scores = scores.unwrap_or(person.scores);
    }
    for (score, key) in person.scores.iter_mut().zip(Characteristic::KEYS) {
        *score = keys.number(key).map_or(*score, |given| given as u8);
    }
    person.skills = keys.node("skills").map_or(person.skills, |node| skills::read(node, keys.problems));
    person.protection = keys.number("protection").unwrap_or(0);
    let hand = Hand {
        berth: Berth { duties, mount: 0 },
        wounds: keys.number("wounds").unwrap_or(0).min(person.fatal_wounds()),
        whereabouts: if keys.flag("missing") == Some(true) { Whereabouts::Missing } else { Whereabouts::Aboard },
        station: keys.choice("station").map_or(Harm::None, |position| Harm::VARIANTS[position]),
        ..Hand::default()
    };
    let mount = keys.number("turret").map(|turret| turret as usize - 1);
    Listed { person, hand, mount, node: node.holding(Value::Flag(true)) }
}

/// Extended hexadecimal, which skips I and O.
fn read_upp(upp: &str) -> Option<[u8; 6]> {
    let digit =
        |letter: char| "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ".find(letter.to_ascii_uppercase()).map(|score| score as u8);
    lowered(upp)
        .chars()
        .filter(|letter| !letter.is_whitespace())
        .map(digit)
        .collect::<Option<Vec<u8>>>()?
        .try_into()
        .ok()
}

/// T-CREW-1, T-CREW-2, T-SHIP-3: gunners without a mount take the vacant ones, and spare people are passengers.
fn assign_posts(crew: &mut [Listed], served: usize, house: &HouseRules, problems: &mut Problems) {
    let mut vacant: Vec<usize> =
        (0..served).rev().filter(|&mount| crew.iter().all(|listed| listed.mount != Some(mount))).collect();
    let mut filled: Vec<Berth> = Vec::new();
    for Listed { person, hand, mount, node } in crew {
        let (berth, name) = (&mut hand.berth, &person.name);
        if berth.duties.count() > 1 && !house.multi_duty {
            problems.error(
                &node.at,
                format!("{name} holds several duties, which needs `multi_duty = true` under [house_rules] (T-CREW-4)"),
            );
        }
        match (*mount, berth.duties.has(Duty::Gunner)) {
            (Some(_), false) => problems.error(&node.at, format!("{name} has a `turret` but is no gunner")),
            (Some(mount), true) if mount >= served => {
                problems.error(
                    &node.at,
                    format!("{name} serves turret {}, but its turrets and barbettes number {served}", mount + 1),
                );
            }
            (named, true) => match named.or_else(|| vacant.pop()) {
                Some(mount) => berth.mount = mount as u8,
                None => berth.duties = berth.duties.without(Duty::Gunner),
            },
            (None, false) => {}
        }
        while let Some(duty) = filled.iter().find_map(|other| other.clash_with(*berth)) {
            problems.warn(
                &node.at,
                format!("{name} is a spare {}: that post is filled, and holds one person (T-CREW-2)", duty.name()),
            );
            berth.duties = berth.duties.without(duty);
        }
        filled.extend(berth.clash_with(*berth).map(|_| *berth));
    }
}

pub fn write(design: &Design, keys: &mut Json) {
    let mut crew: Vec<Json> =
        design.crew.iter().zip(&design.start.crew).map(|(person, hand)| write_person(person, hand)).collect();
    let marines = design.crew.iter().filter(|person| person.name.starts_with("Marine ")).count();
    let stock = (1..=marines).map(|number| at_post(Person::marine(number), Duty::Marine));
    let stock: Vec<Json> = stock.map(|marine| write_person(&marine.person, &marine.hand)).collect();
    let counted = if crew.ends_with(&stock) { marines } else { 0 };
    crew.truncate(crew.len() - counted);
    keys["marines"] = counted.into();
    keys["crew"] = crew.into();
}

fn write_person(person: &Person, hand: &Hand) -> Json {
    let duties = hand.berth.duties.names();
    let mut keys = json!({
        "name": person.name,
        "duty": if duties.len() == 1 { json!(duties[0]) } else { json!(duties) },
        "turret": hand.berth.duties.has(Duty::Gunner).then_some(usize::from(hand.berth.mount) + 1),
        "skills": skills::write(&person.skills),
        "protection": (person.protection > 0).then_some(person.protection),
        "wounds": (hand.wounds > 0).then_some(hand.wounds),
        "missing": (hand.whereabouts == Whereabouts::Missing).then_some(true),
        "station": (hand.station != Harm::None).then(|| HARM.words()[hand.station as usize]),
    });
    for (key, score) in Characteristic::KEYS.into_iter().zip(person.scores).filter(|(_, score)| *score != 7) {
        keys[key] = score.into();
    }
    keys
}
