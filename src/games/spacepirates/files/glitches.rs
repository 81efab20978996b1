//! The glitch list: catalogue entries, and glitches in the user's own words.

use serde_json::{Value as Json, json};
use strum::{VariantArray, VariantNames};

use crate::engine::MountId;
use crate::games::spacepirates::design::Design;
use crate::games::spacepirates::glitch::{self, Effect, Effects, Glitch, SLOTS, catalogued};
use crate::games::spacepirates::state::Slot;
use crate::scenario::{Field, Keys, Kind, Node, Problems, Value, limits, same_word};
use crate::text::{fold, id, lowered, msg};

const NUMBER: Kind = Kind::Number(1, 40);
const EFFECT: Kind = Kind::Choice(<Effect as VariantNames>::VARIANTS);

const FIELDS: &[Field] = &[
    Field::new("name", Kind::Text, id!("spacepirates-glitch-key-name")).or(&["text", "words"]),
    Field::new(
        "effect",
        Kind::List(&EFFECT),
        id!("spacepirates-glitch-key-effect"),
    )
    .or(&["effects"]),
    Field::new("number", NUMBER, id!("spacepirates-glitch-key-number"))
        .or(&["catalogue", "catalog"]),
    Field::new("active", Kind::Flag, id!("spacepirates-glitch-key-active")),
    Field::new("acts_as", NUMBER, id!("spacepirates-glitch-key-acts-as")),
    Field::new(
        "weapon",
        Kind::Number(1, limits::MOUNTS as i64),
        id!("spacepirates-glitch-key-weapon"),
    ),
];

pub const KIND: Kind = Kind::List(&Kind::Either(&[NUMBER, Kind::Text, Kind::Table(FIELDS)]));

/// S-SHIP-5.
pub fn read(keys: &mut Keys, weapons: usize) -> (Vec<Glitch>, [Slot; SLOTS]) {
    let mut glitches = Vec::<Glitch>::new();
    let mut slots = [Slot::default(); SLOTS];
    for item in keys.items("glitches", SLOTS) {
        if item.as_text().is_some_and(|text| same_word(text, "none")) {
            continue;
        }
        let read = if item.is_table() {
            read_table(item, weapons, keys.problems)
        } else {
            read_glitch(item, keys.problems).map(|glitch| (glitch, Slot::default()))
        };
        let Some((glitch, slot)) = read else { continue };
        if glitches.iter().any(|other| {
            other.name == glitch.name || (other.number.is_some() && other.number == glitch.number)
        }) {
            keys.problems.error(
                &item.at,
                msg!("spacepirates-error-glitch-twice", glitch = &glitch),
            );
        }
        slots[glitches.len()] = slot;
        glitches.push(glitch);
    }
    (glitches, slots)
}

/// `5`, `"05"`, `"S-G05"`, or the entry's name.
pub fn read_glitch(item: &Node, problems: &mut Problems) -> Option<Glitch> {
    let Some(text) = item.as_text().map(lowered) else {
        return Some(catalogued(item.number("glitches", NUMBER, problems)? as u8).clone());
    };
    let folded = fold(&text);
    let digits = folded.trim_start_matches("sg");
    if !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit()) {
        // Folding would make one number of "1, 2", and drop a minus sign.
        if !text.contains(digits) || text.trim_start().starts_with(['-', '−']) {
            problems.error(
                &item.at,
                msg!(
                    "spacepirates-error-glitch-numbers",
                    given = item.described()
                ),
            );
            return None;
        }
        return Some(
            catalogued(
                item.holding(Value::Text(digits.into()))
                    .number("glitches", NUMBER, problems)? as u8,
            )
            .clone(),
        );
    }
    let named = glitch::named(&text).cloned();
    if named.is_none() {
        problems.error(
            &item.at,
            msg!(
                "spacepirates-error-glitch-unknown",
                given = item.described()
            ),
        );
    }
    named
}

fn read_table(item: &Node, weapons: usize, problems: &mut Problems) -> Option<(Glitch, Slot)> {
    let mut keys = Keys::new(item, id!("spacepirates-what-glitch"), &[FIELDS], problems);
    let name = keys.text("name");
    let items = keys.items("effect", 30);
    let named = items
        .iter()
        .filter(|item| item.as_text().is_none_or(|text| !same_word(text, "none")));
    let effects: Effects = named
        .filter_map(|item| item.choice("effect", EFFECT, keys.problems))
        .map(|position| <Effect as VariantArray>::VARIANTS[position])
        .collect();
    let glitch = match (keys.has("number"), keys.has("effect"), name) {
        (true, false, name) => {
            let entry = catalogued(keys.number("number")? as u8).clone();
            Glitch {
                name: name.unwrap_or(entry.name),
                ..entry
            }
        }
        (false, true, Some(name)) => Glitch {
            number: None,
            name,
            effects,
            colour: false,
        },
        _ => keys.insist("name", None, id!("spacepirates-error-glitch-form"))?,
    };
    let weapon = keys.number("weapon").unwrap_or(1) as usize;
    keys.insist(
        "weapon",
        (weapon <= weapons.max(1)).then_some(()),
        id!("spacepirates-error-glitch-weapon"),
    )?;
    let acts_as = keys.number("acts_as").unwrap_or(0) as u8;
    let is_active = keys.flag("active") == Some(true);
    let is_wild = |glitch: &Glitch| glitch.effects.has(Effect::Wild);
    let is_sound = if is_active && is_wild(&glitch) {
        acts_as > 0 && !is_wild(catalogued(acts_as))
    } else {
        acts_as == 0
    };
    keys.insist(
        "acts_as",
        is_sound.then_some(()),
        id!("spacepirates-error-glitch-wild"),
    )?;
    let slot = Slot {
        active: true,
        gained: 0,
        acts_as,
        weapon: MountId::new(weapon - 1),
    };
    Some((glitch, if is_active { slot } else { Slot::default() }))
}

pub fn write(design: &Design) -> Json {
    let written = design.glitches.iter().zip(design.start.slots).map(|(glitch, slot)| {
        let is_renamed = glitch.number.is_none_or(|number| catalogued(number).name != glitch.name);
        if !is_renamed && !slot.active {
            return json!(glitch.number);
        }
        json!({
            "name": is_renamed.then_some(&glitch.name),
            "number": glitch.number,
            "effect": glitch.number.is_none().then(|| glitch.effects.each().map(<&str>::from).collect::<Json>()),
            "active": slot.active.then_some(true),
            "acts_as": (slot.acts_as > 0).then_some(slot.acts_as),
            "weapon": (slot.weapon.index() > 0).then_some(slot.weapon.index() + 1),
        })
    });
    written.collect()
}
