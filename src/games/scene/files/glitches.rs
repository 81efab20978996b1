//! The glitch list. An entry is named as in the first edition; how an active one stands is this edition's.

use serde_json::{Value as Json, json};
use strum::{VariantArray, VariantNames};

use crate::engine::MountId;
use crate::games::scene::design::Design;
use crate::games::scene::glitch::{IN_PLAY, effects_of, effects_of_entry};
use crate::games::scene::state::Slot;
use crate::games::spacepirates::glitch::{Effect, Effects, Glitch, SLOTS, catalogued};
use crate::games::spacepirates::read_glitch;
use crate::scenario::{Field, Keys, Kind, Node, Problems, limits, same_word};
use crate::text::{id, msg};

const NUMBER: Kind = Kind::Number(1, 40);
const ANY_EFFECT: Kind = Kind::Choice(<Effect as VariantNames>::VARIANTS);
/// For an active `flicker` glitch that comes without its d4.
const USUAL_PERIOD: u8 = 2;

const FIELDS: &[Field] = &[
    Field::new("name", Kind::Text, id!("spacepirates-glitch-key-name")).or(&["text", "words"]),
    Field::new(
        "effect",
        Kind::List(&ANY_EFFECT),
        id!("spacepirates-glitch-key-effect"),
    )
    .or(&["effects"]),
    Field::new("number", NUMBER, id!("spacepirates-glitch-key-number"))
        .or(&["catalogue", "catalog"]),
    Field::new("active", Kind::Flag, id!("spacepirates-glitch-key-active")),
    Field::new(
        "penalty",
        Kind::Number(1, u8::MAX as i64),
        id!("scene-glitch-key-penalty"),
    ),
    Field::new("for_good", Kind::Flag, id!("scene-glitch-key-for-good")),
    Field::new("acts_as", NUMBER, id!("spacepirates-glitch-key-acts-as")),
    Field::new("period", Kind::Number(1, 4), id!("scene-glitch-key-period")),
    Field::new(
        "weapon",
        Kind::Number(1, limits::MOUNTS as i64),
        id!("spacepirates-glitch-key-weapon"),
    ),
];

pub const KIND: Kind = Kind::List(&Kind::Either(&[NUMBER, Kind::Text, Kind::Table(FIELDS)]));

/// S-V6-9.
pub fn read(keys: &mut Keys, weapons: usize) -> (Vec<Glitch>, [Slot; SLOTS]) {
    let mut glitches = Vec::<Glitch>::new();
    let mut slots = [Slot::default(); SLOTS];
    for item in keys
        .items("glitches", SLOTS)
        .iter()
        .filter(|item| !is_none(item))
    {
        let read = if item.is_table() {
            read_table(item, weapons, keys.problems)
        } else {
            read_glitch(item, keys.problems).map(|glitch| (glitch, Slot::default()))
        };
        let Some((glitch, slot)) = read else { continue };
        if glitches.iter().any(|other| {
            other.name == glitch.name || (other.number.is_some() && other.number == glitch.number)
        }) {
            keys.problems
                .error(&item.at, msg!("scene-error-glitch-twice", glitch = &glitch));
        }
        slots[glitches.len()] = slot;
        glitches.push(glitch);
    }
    (glitches, slots)
}

fn is_none(item: &Node) -> bool {
    item.as_text().is_some_and(|text| same_word(text, "none"))
}

fn read_table(item: &Node, weapons: usize, problems: &mut Problems) -> Option<(Glitch, Slot)> {
    let mut keys = Keys::new(item, id!("spacepirates-what-glitch"), &[FIELDS], problems);
    let name = keys.text("name");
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
            effects: read_effects(&mut keys),
            colour: false,
        },
        _ => keys.insist("name", None, id!("spacepirates-error-glitch-form"))?,
    };
    let slot = read_slot(&mut keys, effects_of(&glitch), weapons)?;
    Some((glitch, slot))
}

fn read_effects(keys: &mut Keys) -> Effects {
    let mut effects = Vec::new();
    for item in keys
        .items("effect", 30)
        .iter()
        .filter(|item| !is_none(item))
    {
        match item
            .choice("effect", ANY_EFFECT, keys.problems)
            .map(|position| <Effect as VariantArray>::VARIANTS[position])
        {
            Some(effect) if IN_PLAY.contains(&effect) => effects.push(effect),
            Some(effect) => keys.warn(
                "effect",
                msg!("scene-warning-effect", effect = <&str>::from(effect)),
            ),
            None => {}
        }
    }
    effects.into_iter().collect()
}

/// What tells how an active glitch stands is passed over once it is dormant.
fn read_slot(keys: &mut Keys, effects: Effects, weapons: usize) -> Option<Slot> {
    let [penalty, acts_as, period, weapon] =
        ["penalty", "acts_as", "period", "weapon"].map(|key| keys.number(key));
    let is_for_good = keys.flag("for_good") == Some(true);
    if !keys
        .flag("active")
        .unwrap_or(is_for_good || penalty.is_some())
    {
        return Some(Slot::default());
    }
    let weapon = weapon.unwrap_or(1) as usize;
    keys.insist(
        "weapon",
        (weapon <= weapons.max(1)).then_some(()),
        id!("spacepirates-error-glitch-weapon"),
    )?;
    let acts_as = acts_as.unwrap_or(0) as u8;
    let other = effects_of_entry(acts_as);
    let is_sound = (acts_as > 0) == effects.has(Effect::Wild) && !other.has(Effect::Wild);
    keys.insist(
        "acts_as",
        is_sound.then_some(()),
        id!("scene-error-glitch-wild"),
    )?;
    let flickers = effects.and(other).has(Effect::Flicker);
    Some(Slot {
        penalty: penalty.unwrap_or(1) as u8,
        gained: 0,
        acts_as,
        period: if flickers {
            period.map_or(USUAL_PERIOD, |period| period as u8)
        } else {
            0
        },
        weapon: MountId::new(weapon - 1),
        is_for_good,
    })
}

pub fn write(design: &Design) -> Json {
    let written = design.glitches.iter().zip(design.start.condition.slots).map(|(glitch, slot)| {
        let is_renamed = glitch.number.is_none_or(|number| catalogued(number).name != glitch.name);
        if !is_renamed && !slot.is_active() {
            return json!(glitch.number);
        }
        json!({
            "name": is_renamed.then_some(&glitch.name),
            "number": glitch.number,
            "effect": glitch.number.is_none().then(|| glitch.effects.each().map(<&str>::from).collect::<Json>()),
            "active": slot.is_active().then_some(true),
            "penalty": (slot.penalty > 1).then_some(slot.penalty),
            "for_good": slot.is_for_good.then_some(true),
            "acts_as": (slot.acts_as > 0).then_some(slot.acts_as),
            "period": (slot.period > 0).then_some(slot.period),
            "weapon": (slot.weapon.index() > 0).then_some(slot.weapon.index() + 1),
        })
    });
    written.collect()
}
