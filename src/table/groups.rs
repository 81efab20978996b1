//! Like ships, folded into groups that the referee can order at once.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{ShipView, Situation};
use crate::text::{Text, msg};

/// Ships with names of their own are told apart, unless there are this many alike.
const FEWEST_NAMED: usize = 4;

/// Nobody keeps track of more ships than this one by one.
pub const MOST_IN_A_SKIRMISH: usize = 8;

impl Situation {
    pub fn is_fleet_action(&self) -> bool {
        self.ships.len() > MOST_IN_A_SKIRMISH
    }
}

/// What is done to every ship of a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum GroupOrder {
    /// The option with the key `value`, at every open post that has it.
    Option,
    /// An attack on the ship `value`, from every mount that can make one.
    Attack,
    /// The tactic `value`.
    Tactic,
    /// The morale `value`.
    Morale,
    BreakOff,
    FightOn,
    /// Its hidden ships enter the fight.
    Reveal,
    /// A setting, as `control` is.
    ByHand,
    /// Likewise.
    ByTactic,
}

impl GroupOrder {
    pub fn takes_value(self) -> bool {
        matches!(
            self,
            Self::Option | Self::Attack | Self::Tactic | Self::Morale
        )
    }

    pub fn is_setting(self) -> bool {
        matches!(self, Self::ByHand | Self::ByTactic)
    }
}

/// What a group can be ordered to do in this Step.
#[derive(Default)]
pub struct GroupOffers {
    /// Each option's key, and its words as the first ship has them.
    pub options: Vec<(String, Text)>,
    /// The ships that the first ship could attack, the likeliest first.
    pub targets: Vec<String>,
}

/// Ships of one side and one build; or one ship that is like no other.
pub struct Group<'a> {
    pub first: &'a ShipView,
    /// All of them, with the first.
    pub ships: Vec<&'a ShipView>,
}

/// `Red`, of `Red 7`.
pub fn without_number(name: &str) -> Option<&str> {
    let (stem, number) = name.rsplit_once(' ')?;
    number.parse::<u32>().ok().map(|_| stem)
}

impl<'a> Group<'a> {
    /// Damage changes no ship's group, so a group keeps its place and its name throughout a battle.
    pub fn all(ships: &'a [ShipView]) -> Vec<Self> {
        let likeness = |ship: &'a ShipView| {
            let whole = ship.card.as_ref().and_then(|card| Some(card.health()?.of));
            let build = (whole, ship.outline);
            (&ship.side, ship.players, without_number(&ship.name), build)
        };
        let mut counts = HashMap::new();
        for ship in ships {
            *counts.entry(likeness(ship)).or_insert(0) += 1;
        }
        let mut places: HashMap<_, usize> = HashMap::new();
        let mut groups: Vec<Self> = Vec::new();
        for ship in ships {
            let key = likeness(ship);
            let folds = key.2.is_some() || counts[&key] >= FEWEST_NAMED;
            match places.get(&key).filter(|_| folds) {
                Some(&place) => groups[place].ships.push(ship),
                None => {
                    places.insert(key, groups.len());
                    groups.push(Self {
                        first: ship,
                        ships: vec![ship],
                    });
                }
            }
        }
        groups
    }

    pub fn has(&self, ship: &str) -> bool {
        self.ships.iter().any(|known| known.name == ship)
    }

    pub fn is_several(&self) -> bool {
        self.ships.len() > 1
    }

    pub fn name(&self) -> Text {
        match without_number(&self.first.name) {
            _ if !self.is_several() => Text::verbatim(&self.first.name),
            Some(stem) => Text::verbatim(stem),
            None => msg!("referee-group-of", ship = &self.first.name),
        }
    }
}
