//! A ship in a form: what is shown, and how one change leaves the rest of the ship as it was.

use serde_json::{Value as Json, json};
use strum::VariantArray;

use super::fields::{CREW_FIELDS, harm_key, housing_key};
use super::mounts::{HOUSINGS, armament_of};
use super::roster::{UPP_DIGITS, read_duties, write_duties};
use crate::games::traveller::crew::{Characteristic, Duties, Duty};
use crate::games::traveller::state::Harm;
use crate::games::traveller::weapon::Mount;
use crate::scenario::{Field, Keys, Node, Problems, ShipEdit, rows, tables_mut};
use crate::text::{Text, msg};

/// Someone whose post is filled or gone keeps the duty that they were given, and takes it up when they can.
pub fn fill(written: &Node, form: &mut Json) {
    for key in ["transponder", "active_sensors"] {
        form[key] = form[key]
            .as_bool()
            .unwrap_or(form["undetected"] != true)
            .into();
    }
    let listed = written
        .get("crew")
        .filter(|_| written.get("crew_skill").is_none());
    let mut listed = listed.into_iter().flat_map(Node::items);
    for person in tables_mut(form, "crew") {
        person["upp"] = upp_of(person);
        // A form shows what is given, and some of the six would look as if the others were missing.
        if Characteristic::KEYS
            .iter()
            .any(|&key| !person[key].is_null())
        {
            for key in Characteristic::KEYS {
                person[key] = person[key].as_u64().unwrap_or(7).into();
            }
        }
        if let Some(given) = listed.next() {
            person["duty"] = write_duties(read(given, CREW_FIELDS, read_duties));
        }
    }
}

pub fn follow(edit: &mut ShipEdit) {
    if edit.key == "crew" {
        follow_person(edit);
    } else if HOUSINGS
        .iter()
        .any(|&housing| housing_key(housing) == edit.key)
    {
        follow_battery(edit);
        follow_mounts(edit);
        // The words that said so are not written again.
        if edit.before["firmpoints"] == true && edit.written["firmpoints"] != true {
            edit.also.push("firmpoints");
        }
    } else if ["firmpoints", "squadron"].contains(&edit.key) {
        follow_mounts(edit);
    } else if edit.key.starts_with("stores")
        && edit.before[edit.key]["special"].is_array()
        && edit.after[edit.key]
            .as_object()
            .is_some_and(|stores| !stores.contains_key("special"))
    {
        // Left out, it would be a full refill.
        edit.after[edit.key]["special"] = json!([]);
    }
    if edit.key == "crew" || edit.also.contains(&"crew") {
        for person in tables_mut(&mut edit.after, "crew") {
            if person["upp"] == upp_of(person) {
                person["upp"] = Json::Null;
            }
            if person["upp"].is_null() {
                for key in Characteristic::KEYS {
                    if person[key] == 7 {
                        person[key] = Json::Null;
                    }
                }
            }
        }
        // A form counts the stock marines, whether they were listed or counted.
        if edit.after["marines"] != *edit.written.get("marines").unwrap_or(&json!(0)) {
            edit.also.push("marines");
        }
    }
}

/// What is wrong with the keys is reported when the whole ship is read.
fn read<T>(table: &Node, fields: &'static [Field], reader: fn(&mut Keys) -> T) -> T {
    reader(&mut Keys::new(
        table,
        Text::Empty,
        &[fields],
        &mut Problems::default(),
    ))
}

fn duties_of(person: &Json) -> Duties {
    read(&Node::from(person), CREW_FIELDS, read_duties)
}

fn name_of(person: &Json) -> Text {
    Text::verbatim(person["name"].as_str().unwrap_or_default())
}

fn upp_of(person: &Json) -> Json {
    let digit = |key| {
        UPP_DIGITS
            .chars()
            .nth(person[key].as_u64().unwrap_or(7) as usize)
    };
    json!(
        Characteristic::KEYS
            .into_iter()
            .map(digit)
            .collect::<Option<String>>()
    )
}

fn follow_person(edit: &mut ShipEdit) -> Option<()> {
    let (row, key) = edit.cell().map(|(row, key)| (row, key.to_string()))?;
    let was = edit.before["crew"].get(row)?;
    let mut crew: Vec<&mut Json> = tables_mut(&mut edit.after, "crew").collect();
    let person = (row < crew.len()).then(|| crew.remove(row))?;
    match key.as_str() {
        "upp" => Characteristic::KEYS
            .into_iter()
            .for_each(|score| person[score] = Json::Null),
        "duty" => edit.notes.extend(change_duty(was, person, &mut crew)),
        "turret" if !person["turret"].is_null() => {
            let holder = crew
                .into_iter()
                .find(|other| other["turret"] == person["turret"])?;
            holder["turret"] = was["turret"].clone();
            edit.notes.push(msg!(
                "traveller-file-turret-passed",
                person = name_of(person),
                holder = name_of(holder)
            ));
        }
        "skills" => {
            edit.notes.extend(
                crate::games::traveller::stat_block::take_pasted_skills(person)
                    .into_iter()
                    .flatten(),
            );
            person["upp"] = Json::Null;
        }
        _ => person["upp"] = Json::Null,
    }
    Some(())
}

/// T-CREW-2: a post that holds one person is taken from its holder, who gets the duty that was given up for it.
fn change_duty(was: &Json, person: &mut Json, others: &mut [&mut Json]) -> Option<Text> {
    let old = duties_of(was);
    let new = duties_of(person);
    let turret = if new.has(Duty::Gunner) {
        Json::Null
    } else {
        person["turret"].take()
    };
    let post = [Duty::Pilot, Duty::Captain]
        .into_iter()
        .find(|&post| new.has(post) && !old.has(post))?;
    let holder = others.iter_mut().find(|other| duties_of(other).has(post))?;
    let mut duties = duties_of(holder).without(post);
    let is_given_up = |&&duty: &&Duty| old.has(duty) && !new.has(duty) && !duties.has(duty);
    if let Some(&given_up) = Duty::VARIANTS.iter().find(is_given_up) {
        duties = duties.with(given_up);
        if given_up == Duty::Gunner {
            holder["turret"] = turret;
        }
    }
    holder["duty"] = write_duties(duties);
    Some(msg!(
        "traveller-file-post-passed",
        person = name_of(person),
        holder = name_of(holder),
        duties
    ))
}

/// The mounts of a battery are alike (H-BAT-1), so a change to the weapons of one is made to all.
fn follow_battery(edit: &mut ShipEdit) -> Option<()> {
    let (row, key) = edit
        .cell()
        .filter(|(_, key)| ["weapons", "modifications"].contains(key))?;
    let key = key.to_string();
    let changed = edit.after[edit.key]
        .get(row)
        .filter(|mount| !mount["battery"].is_null())?
        .clone();
    for mount in
        tables_mut(&mut edit.after, edit.key).filter(|mount| mount["battery"] == changed["battery"])
    {
        mount[&key] = changed[&key].clone();
    }
    Some(())
}

/// Gunners and damage go by a mount's number, so they must follow it when the mounts before it change.
fn follow_mounts(edit: &mut ShipEdit) {
    let old = armament_of(edit.before).mounts;
    let new = armament_of(&edit.after).mounts;
    let is_in_list = |mount: &&Mount| housing_key(mount.housing) == edit.key;
    let had = old.iter().filter(is_in_list).count();
    let has = new.iter().filter(is_in_list).count();
    let earlier = HOUSINGS
        .iter()
        .map(|&housing| housing_key(housing))
        .take_while(|&key| key != edit.key);
    let first: usize = earlier.map(|key| rows(&edit.before[key]).len()).sum();
    // A row that is given a count is followed by its copies.
    let copied = edit.cell().map(|(row, _)| row + 1).filter(|_| has > had);
    let split = first + edit.removed_row().or(copied).unwrap_or(had.min(has));
    let moved = |number: &Json| {
        let index = usize::try_from(number.as_u64()?).ok()?.checked_sub(1)?;
        let is_gone = (split..split + had.saturating_sub(has)).contains(&index);
        (!is_gone).then(|| {
            (
                index,
                if index < split {
                    index
                } else {
                    index + has - had
                },
            )
        })
    };

    let follow_condition = |condition: &Json| {
        let (from, to) = moved(&condition["mount"])?;
        let before = old.iter().nth(from)?;
        let after = new.iter().nth(to)?;
        let mut condition = condition.clone();
        condition["mount"] = json!(to + 1);
        refit(&mut condition, before, after);
        Some(condition)
    };
    if let Some(conditions) = edit.before["mounts"].as_array() {
        let kept: Vec<Json> = conditions.iter().filter_map(follow_condition).collect();
        edit.after["mounts"] = json!((!kept.is_empty()).then_some(kept));
        edit.also.push("mounts");
    }

    // A crew that is given by its skill has a gunner for every turret.
    if edit.written.get("crew_skill").is_none() {
        for person in
            tables_mut(&mut edit.after, "crew").filter(|person| !person["turret"].is_null())
        {
            person["turret"] = json!(moved(&person["turret"]).map(|(_, to)| to + 1));
        }
        if edit.after["crew"] != edit.before["crew"] {
            edit.also.push("crew");
        }
    }
}

/// The weapons that stay keep their harm, and a new one comes sound and loaded.
fn refit(condition: &mut Json, before: &Mount, after: &Mount) {
    if before.loadout != after.loadout {
        reload(condition, before, after);
    }
    let mut harms = rows(&condition["weapons"]).to_vec();
    let pairs = || before.weapons.iter().zip(&after.weapons);
    let changed = pairs()
        .position(|(old, new)| old != new)
        .unwrap_or(pairs().count());
    let is_replaced = pairs()
        .nth(changed)
        .is_some_and(|(old, new)| old.name != new.name);
    let sound = json!(harm_key(Harm::None));
    if changed < harms.len() {
        if after.weapons.len() < before.weapons.len() {
            harms.remove(changed);
        } else if is_replaced {
            harms[changed] = sound.clone();
        }
    }
    harms.resize(after.weapons.len(), sound);
    condition["weapons"] = harms.into();
}

/// A magazine of standard missiles or sand keeps what it has room for. Any other is filled with what it now takes.
fn reload(condition: &mut Json, before: &Mount, after: &Mount) {
    let is_standard = before
        .loadout
        .iter()
        .chain(&after.loadout)
        .all(|(load, _)| load.is_core());
    let rooms = [
        ("missiles", before.missile_room(), after.missile_room()),
        ("sand", before.sand_room(), after.sand_room()),
    ];
    for (key, had, has) in rooms {
        let loaded = condition[key].as_i64().unwrap_or(had.into());
        condition[key] =
            json!(is_standard.then(|| (loaded + i64::from((has - had).max(0))).min(has.into())));
    }
    for key in ["torpedoes", "special"] {
        condition[key] = Json::Null;
    }
}
