//! How one change in a ship's form leaves the rest of the ship as it was.

use serde_json::{Value as Json, json};

use crate::games::spacepirates::design::Role;
use crate::scenario::{ShipEdit, rows, tables_mut};
use crate::text::{self, Text, msg};

pub fn follow(edit: &mut ShipEdit) {
    match (edit.key, edit.removed_row()) {
        ("crew", _) => drop(follow_person(edit)),
        ("glitches", Some(row)) => follow_kicks(edit, row),
        ("weapons", Some(row)) => follow_faults(edit, row),
        _ => {}
    }
}

fn follow_person(edit: &mut ShipEdit) -> Option<()> {
    let (row, key) = edit.cell().map(|(row, key)| (row, key.to_string()))?;
    let was = edit.before["crew"].get(row)?;
    let mut crew: Vec<&mut Json> = tables_mut(&mut edit.after, "crew").collect();
    let person = (row < crew.len()).then(|| crew.remove(row))?;
    match key.as_str() {
        "post" => edit.notes.extend(change_post(was, person, crew)),
        "captain" if person["captain"] == true => {
            crew.into_iter()
                .for_each(|other| other["captain"] = Json::Null);
        }
        _ => {}
    }
    Some(())
}

/// S-CREW-1: a ship has exactly one pilot, so whoever takes or leaves the helm changes places with someone.
fn change_post(was: &Json, person: &Json, others: Vec<&mut Json>) -> Option<Text> {
    let role_of = |person: &Json| {
        [Role::Pilot, Role::Gunner, Role::Engineer]
            .into_iter()
            .find(|role| person["post"] == role.key())
    };
    let old = role_of(was)?;
    let new = role_of(person)?;
    if (old == Role::Pilot) == (new == Role::Pilot) {
        return None;
    }
    let fitness = |other: &&mut Json| (role_of(other) == Some(new), other["pilot"].as_i64());
    let other = others.into_iter().rev().max_by_key(fitness)?;
    other["post"] = old.key().into();
    let name = |person: &Json| text::person(person["name"].as_str().unwrap_or_default());
    Some(msg!(
        "prepare-posts-swapped",
        person = name(person),
        other = name(other),
        post = old.label().uncapitalised()
    ))
}

/// What a number from 1 becomes once a row has left its list.
fn renumbered(number: &Json, removed: usize) -> Option<u64> {
    let number = number.as_u64()?;
    let removed = removed as u64 + 1;
    (number != removed).then(|| number - u64::from(number > removed))
}

fn follow_kicks(edit: &mut ShipEdit, removed: usize) {
    for person in tables_mut(&mut edit.after, "crew").filter(|person| person["kicked"].is_array()) {
        let slots = rows(&person["kicked"])
            .iter()
            .filter_map(|slot| renumbered(slot, removed));
        person["kicked"] = slots.collect();
    }
    if edit.after["crew"] != edit.before["crew"] {
        edit.also.push("crew");
    }
}

/// A fault ends with the weapon that it stops.
fn follow_faults(edit: &mut ShipEdit, removed: usize) {
    for glitch in
        tables_mut(&mut edit.after, "glitches").filter(|glitch| glitch["weapon"].is_number())
    {
        glitch["weapon"] = json!(renumbered(&glitch["weapon"], removed));
        if glitch["weapon"].is_null() {
            glitch["active"] = Json::Null;
            glitch["acts_as"] = Json::Null;
        }
    }
    if edit.after["glitches"] != edit.before["glitches"] {
        edit.also.push("glitches");
    }
}
