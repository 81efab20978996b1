//! Damage as files give it: `3D+2`, `2DD`, `2Dx5`.

use std::fmt;

use crate::games::traveller::ordnance::Ordnance;
use crate::games::traveller::traits::{Trait, Traits};
use crate::games::traveller::weapon::Weapon;
use crate::scenario::{Keys, limits};
use crate::text::{id, lowered, msg, whole_number};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damage {
    pub dice: u8,
    pub bonus: i32,
    pub times: i32,
    pub is_destructive: bool,
}

/// `3`, `3D`, `3d6+2`.
fn read_dice(typed: &str) -> Option<(u8, i32)> {
    let text = lowered(typed).replace(char::is_whitespace, "");
    let (count, rest) = text.split_once('d').unwrap_or((&text, ""));
    let rest = rest.strip_prefix('6').unwrap_or(rest);
    let bonus = if rest.is_empty() {
        0
    } else {
        whole_number(rest)
            .ok()
            .filter(|bonus| rest.starts_with(['+', '-']) && bonus.abs() <= limits::SKILL)?
    };
    Some((
        count.parse().ok().filter(|&count| count <= 30)?,
        bonus as i32,
    ))
}

impl Damage {
    pub fn parse(typed: &str) -> Option<Self> {
        let text = lowered(typed).replace(char::is_whitespace, "");
        let is_destructive = text.contains("dd");
        let (dice, times) = match text.split_once(['x', '×', '*']) {
            Some(_) if is_destructive => return None,
            Some((dice, times)) => (
                dice.into(),
                times
                    .parse()
                    .ok()
                    .filter(|times| (1..=1000).contains(times))?,
            ),
            None => (
                text.replacen("dd", "d", 1),
                if is_destructive { 10 } else { 1 },
            ),
        };
        let (dice, bonus) = read_dice(&dice)?;
        Some(Self {
            dice,
            bonus,
            times,
            is_destructive,
        })
    }

    /// The key `damage`, if it is given and right.
    pub(super) fn read(keys: &mut Keys) -> Option<Self> {
        let damage = keys
            .node("damage")?
            .as_typed()
            .and_then(|typed| Self::parse(&typed));
        keys.insist("damage", damage, id!("traveller-file-not-damage"))
    }
}

impl From<&Weapon> for Damage {
    fn from(weapon: &Weapon) -> Self {
        Self {
            dice: weapon.dice,
            bonus: weapon.bonus,
            times: weapon.times,
            is_destructive: weapon.traits.has(Trait::Destructive),
        }
    }
}

impl From<&Ordnance> for Damage {
    fn from(ordnance: &Ordnance) -> Self {
        Self {
            dice: ordnance.dice,
            bonus: 0,
            times: ordnance.times,
            is_destructive: ordnance.traits.has(Trait::Destructive),
        }
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "{}{}",
            self.dice,
            if self.is_destructive { "DD" } else { "D" }
        )?;
        if self.bonus != 0 {
            write!(out, "{:+}", self.bonus)?;
        }
        if self.times != 1 && !self.is_destructive {
            write!(out, "x{}", self.times)?;
        }
        Ok(())
    }
}

/// The key `traits`, if it is given. One that would do nothing here is an error.
pub(super) fn read_traits(keys: &mut Keys, allowed: Traits) -> Option<Traits> {
    keys.node("traits")?;
    let mut traits = Traits::NONE;
    for item in keys.items("traits", Trait::VARIANTS.len()) {
        if let Some(place) = item.choice("traits", Trait::KIND, keys.problems) {
            let given = Trait::VARIANTS[place];
            if !allowed.has(given) {
                keys.problems.error(
                    &item.at,
                    msg!("traveller-arms-trait-misplaced", name = given),
                );
            }
            traits = traits.with(given, true);
        }
    }
    Some(traits)
}

pub(super) fn write_traits(traits: Traits) -> Vec<&'static str> {
    traits.members().filter_map(Trait::key).collect()
}
