//! The glitch list, and how an active glitch stands.

use serde_json::{Value as Json, json};

use crate::games::spacepirates::both_editions::glitches::{
    ACTIVE, ACTS_AS, CATALOGUED, EFFECTS, NAME, NUMBER, WEAPON, faulty_weapon, read_entry,
    read_list, written,
};
use crate::games::spacepirates::design::Design;
use crate::games::spacepirates::glitch::{Effect, Glitch, SLOTS, catalogued};
use crate::games::spacepirates::state::Slot;
use crate::scenario::{Field, Keys, Kind};
use crate::text::{id, msg};

const FIELDS: &[Field] = &[NAME, EFFECTS, CATALOGUED, ACTIVE, ACTS_AS, WEAPON];

pub const KIND: Kind = Kind::List(&Kind::Either(&[NUMBER, Kind::Text, Kind::Table(FIELDS)]));

/// S-SHIP-5.
pub fn read(keys: &mut Keys, weapons: usize) -> (Vec<Glitch>, [Slot; SLOTS]) {
    read_list(
        keys,
        FIELDS,
        |given| read_table(given, weapons),
        |glitch| msg!("spacepirates-error-glitch-twice", glitch),
    )
}

fn read_table(keys: &mut Keys, weapons: usize) -> Option<(Glitch, Slot)> {
    let glitch = read_entry(keys, |_, _| true)?;
    let weapon = keys.number("weapon");
    let weapon = faulty_weapon(keys, weapon, weapons)?;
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
        weapon,
    };
    Some((glitch, if is_active { slot } else { Slot::default() }))
}

pub fn write(design: &Design) -> Json {
    let entry = |(glitch, slot): (&Glitch, Slot)| {
        let keys = json!({
            "acts_as": (slot.acts_as > 0).then_some(slot.acts_as),
            "weapon": (slot.weapon.index() > 0).then_some(slot.weapon.index() + 1),
        });
        written(glitch, slot.active, &keys)
    };
    design
        .glitches
        .iter()
        .zip(design.start.slots)
        .map(entry)
        .collect()
}
