//! The glitch list. An entry is named as in the first edition; how an active one stands is this edition's.

use serde_json::{Value as Json, json};

use crate::games::scene::design::Design;
use crate::games::scene::glitch::{IN_PLAY, effects_of, effects_of_entry};
use crate::games::scene::state::Slot;
use crate::games::spacepirates::both_editions::glitches::{
    ACTIVE, ACTS_AS, CATALOGUED, EFFECTS, NAME, NUMBER, WEAPON, faulty_weapon, read_entry,
    read_list, written,
};
use crate::games::spacepirates::glitch::{Effect, Effects, Glitch, SLOTS};
use crate::scenario::{Field, Keys, Kind};
use crate::text::{id, msg};

/// For an active `flicker` glitch that comes without its d4.
const USUAL_PERIOD: u8 = 2;

const FIELDS: &[Field] = &[
    NAME,
    EFFECTS,
    CATALOGUED,
    ACTIVE,
    Field::new(
        "penalty",
        Kind::Number(1, u8::MAX as i64),
        id!("scene-glitch-key-penalty"),
    ),
    Field::new("for_good", Kind::Flag, id!("scene-glitch-key-for-good")),
    ACTS_AS,
    Field::new("period", Kind::Number(1, 4), id!("scene-glitch-key-period")),
    WEAPON,
];

pub const KIND: Kind = Kind::List(&Kind::Either(&[NUMBER, Kind::Text, Kind::Table(FIELDS)]));

/// S-V6-9.
pub fn read(keys: &mut Keys, weapons: usize) -> (Vec<Glitch>, [Slot; SLOTS]) {
    read_list(
        keys,
        FIELDS,
        |given| read_table(given, weapons),
        |glitch| msg!("scene-error-glitch-twice", glitch),
    )
}

fn read_table(keys: &mut Keys, weapons: usize) -> Option<(Glitch, Slot)> {
    let glitch = read_entry(keys, is_in_play)?;
    let slot = read_slot(keys, effects_of(&glitch), weapons)?;
    Some((glitch, slot))
}

/// Warns of an effect that only the first edition has.
fn is_in_play(keys: &mut Keys, effect: Effect) -> bool {
    let is_in_play = IN_PLAY.contains(&effect);
    if !is_in_play {
        keys.warn(
            "effect",
            msg!("scene-warning-effect", effect = <&str>::from(effect)),
        );
    }
    is_in_play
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
    let weapon = faulty_weapon(keys, weapon, weapons)?;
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
        weapon,
        is_for_good,
    })
}

pub fn write(design: &Design) -> Json {
    let entry = |(glitch, slot): (&Glitch, Slot)| {
        let keys = json!({
            "penalty": (slot.penalty > 1).then_some(slot.penalty),
            "for_good": slot.is_for_good.then_some(true),
            "acts_as": (slot.acts_as > 0).then_some(slot.acts_as),
            "period": (slot.period > 0).then_some(slot.period),
            "weapon": (slot.weapon.index() > 0).then_some(slot.weapon.index() + 1),
        });
        written(glitch, slot.is_active(), &keys)
    };
    let slots = design.start.condition.slots;
    design.glitches.iter().zip(slots).map(entry).collect()
}
