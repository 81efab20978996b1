//! The glitch list: catalogue entries, and glitches in the user's own words. How an active one stands is each edition's own.

use serde_json::{Value as Json, json};
use strum::{VariantArray, VariantNames};

use crate::engine::MountId;
use crate::games::spacepirates::glitch::{self, Effect, Effects, Glitch, SLOTS, catalogued};
use crate::scenario::{Field, Keys, Kind, Node, Problems, Value, limits, same_word};
use crate::text::{Text, fold, id, lowered, msg};

pub const NUMBER: Kind = Kind::Number(1, 40);
const EFFECT: Kind = Kind::Choice(<Effect as VariantNames>::VARIANTS);
const MOST_EFFECTS: usize = 30;

pub const NAME: Field =
    Field::new("name", Kind::Text, id!("spacepirates-glitch-key-name")).or(&["text", "words"]);
pub const EFFECTS: Field = Field::new(
    "effect",
    Kind::List(&EFFECT),
    id!("spacepirates-glitch-key-effect"),
)
.or(&["effects"]);
pub const CATALOGUED: Field = Field::new("number", NUMBER, id!("spacepirates-glitch-key-number"))
    .or(&["catalogue", "catalog"]);
pub const ACTIVE: Field = Field::new("active", Kind::Flag, id!("spacepirates-glitch-key-active"));
pub const ACTS_AS: Field = Field::new("acts_as", NUMBER, id!("spacepirates-glitch-key-acts-as"));
pub const WEAPON: Field = Field::new(
    "weapon",
    Kind::Number(1, limits::MOUNTS as i64),
    id!("spacepirates-glitch-key-weapon"),
);

fn is_none(item: &Node) -> bool {
    item.as_text().is_some_and(|text| same_word(text, "none"))
}

/// Each glitch, and how its slot stands. `twice` is the error for one that is listed again.
pub fn read_list<S: Copy + Default>(
    keys: &mut Keys,
    fields: &'static [Field],
    read_table: impl Fn(&mut Keys) -> Option<(Glitch, S)>,
    twice: fn(&Glitch) -> Text,
) -> (Vec<Glitch>, [S; SLOTS]) {
    let mut glitches = Vec::<Glitch>::new();
    let mut slots = [S::default(); SLOTS];
    for item in keys
        .items("glitches", SLOTS)
        .iter()
        .filter(|item| !is_none(item))
    {
        let read = if item.is_table() {
            let what = id!("spacepirates-what-glitch");
            read_table(&mut Keys::new(item, what, &[fields], keys.problems))
        } else {
            read_glitch(item, keys.problems).map(|glitch| (glitch, S::default()))
        };
        let Some((glitch, slot)) = read else { continue };
        let is_same = |other: &Glitch| {
            other.name == glitch.name || (other.number.is_some() && other.number == glitch.number)
        };
        if glitches.iter().any(is_same) {
            keys.problems.error(&item.at, twice(&glitch));
        }
        slots[glitches.len()] = slot;
        glitches.push(glitch);
    }
    (glitches, slots)
}

/// `5`, `"05"`, `"S-G05"`, or the entry's name.
fn read_glitch(item: &Node, problems: &mut Problems) -> Option<Glitch> {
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

/// The glitch that a table names or describes. One of the user's own gets the effects that `keeps` lets through.
pub fn read_entry(keys: &mut Keys, keeps: fn(&mut Keys, Effect) -> bool) -> Option<Glitch> {
    let name = keys.text("name");
    match (keys.has("number"), keys.has("effect"), name) {
        (true, false, name) => {
            let entry = catalogued(keys.number("number")? as u8).clone();
            Some(Glitch {
                name: name.unwrap_or(entry.name),
                ..entry
            })
        }
        (false, true, Some(name)) => Some(Glitch {
            number: None,
            name,
            effects: read_effects(keys, keeps),
            colour: false,
        }),
        _ => keys.insist("name", None, id!("spacepirates-error-glitch-form")),
    }
}

fn read_effects(keys: &mut Keys, keeps: fn(&mut Keys, Effect) -> bool) -> Effects {
    let named = keys
        .items("effect", MOST_EFFECTS)
        .iter()
        .filter(|item| !is_none(item));
    named
        .filter_map(|item| {
            let place = item.choice("effect", EFFECT, keys.problems)?;
            let effect = <Effect as VariantArray>::VARIANTS[place];
            keeps(keys, effect).then_some(effect)
        })
        .collect()
}

/// The weapon that a fault stops, from the number that was given for it.
pub fn faulty_weapon(keys: &mut Keys, number: Option<i32>, weapons: usize) -> Option<MountId> {
    let number = number.unwrap_or(1) as usize;
    keys.insist(
        "weapon",
        (number <= weapons.max(1)).then(|| MountId::new(number - 1)),
        id!("spacepirates-error-glitch-weapon"),
    )
}

/// A dormant catalogue entry as its number, and any other as a table that ends with the keys of its `slot`.
pub fn written(glitch: &Glitch, is_active: bool, slot: &Json) -> Json {
    let is_renamed = glitch
        .number
        .is_none_or(|number| catalogued(number).name != glitch.name);
    if !is_renamed && !is_active {
        return json!(glitch.number);
    }
    let effects = || glitch.effects.each().map(<&str>::from).collect::<Json>();
    let mut keys = json!({
        "name": is_renamed.then_some(&glitch.name),
        "number": glitch.number,
        "effect": glitch.number.is_none().then(effects),
        "active": is_active.then_some(true),
    });
    for (key, value) in slot.as_object().into_iter().flatten() {
        keys[key] = value.clone();
    }
    keys
}
