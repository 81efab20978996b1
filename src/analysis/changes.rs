//! The changes that `balance` may make to a scenario, and how they are put to a referee.

use std::collections::{BTreeMap, HashSet};

use serde_json::{Value as Json, json};
use strum::VariantArray;

use super::report::morale_label;
use crate::engine::{Aim, Entrant, Morale, Rules, Setup, ShipId, SideId, Tactic};
use crate::scenario::{Document, Game, Node, Tweak, copies_of, limits, to_toml};
use crate::text::{Text, id, msg};

const MOST_CHANGES: usize = 120;

pub struct Change {
    /// The `[[ship]]` that it changes; `None` for the top-level keys.
    pub table: Option<usize>,
    pub tweak: Tweak,
}

/// The changes to a side's opposition, smallest first.
pub fn changes_against<G: Game>(
    base: &Document,
    setup: &Setup<G>,
    side: SideId,
    is_to_ease: bool,
) -> Vec<Change> {
    let mut changes: Vec<Change> = G::opening_tweaks(&setup.options)
        .into_iter()
        .map(|tweak| Change { table: None, tweak })
        .collect();
    let wants_prize = matches!(setup.aim(side), Some((Aim::Capture, _)));
    let mut first_copy = 0;
    for (table, written) in base.ships.iter().enumerate() {
        let count = copies_of(written);
        let ship = &setup.ships[ShipId::new(first_copy)];
        first_copy += count as usize;
        if ship.side != side {
            let is_alone = setup
                .ships
                .iter()
                .filter(|other| other.side == ship.side)
                .count()
                == count as usize;
            let counts = Tweak::steps(
                "count",
                id!("scenario-tweak-count"),
                count,
                1,
                3,
                i32::from(is_alone)..=limits::SHIPS as i32,
            );
            // A whole ship is a larger step than a point of anything.
            let counts = counts.map(|tweak| Tweak {
                size: tweak.size * if count == 1 { 3 } else { 1 },
                ..tweak
            });
            changes.extend(
                counts
                    .chain(morale_tweaks(ship, wants_prize))
                    .chain(G::ship_tweaks(&ship.design, written))
                    .map(|tweak| Change {
                        table: Some(table),
                        tweak,
                    }),
            );
        }
    }
    // A fiercer enemy can raise the escapes by scaring a ship into an early jump, but that is no advice for a referee.
    // With a third side, a stronger enemy may really help.
    changes.retain(|Change { tweak, .. }| {
        tweak.direction == 0 || (tweak.direction < 0) == is_to_ease || setup.sides.len() > 2
    });
    // Two like weapons give the same advice twice.
    let mut said = HashSet::new();
    changes.retain(|change| said.insert((change.table, change.tweak.text.clone())));
    changes.sort_by_key(|change| change.tweak.size);
    changes.truncate(MOST_CHANGES);
    changes
}

/// A bolder captain is a harder enemy; but for a side that `wants_prize`, one who stays can be the easier to take.
fn morale_tweaks<G: Rules>(ship: &Entrant<G>, wants_prize: bool) -> impl Iterator<Item = Tweak> {
    let now = ship.morale();
    let has_morale = ship.tactic != Tactic::Stand;
    let others = Morale::VARIANTS
        .iter()
        .filter(move |&&morale| has_morale && morale != now);
    others.map(move |&morale| {
        let steps = morale as i32 - now as i32;
        Tweak {
            subject: "morale",
            size: steps.unsigned_abs(),
            direction: if wants_prize { 0 } else { steps },
            text: msg!(
                "analysis-change-morale",
                morale = morale_label(morale),
                now = morale_label(now)
            ),
            keys: json!({"morale": <&str>::from(morale)}),
        }
    })
}

pub fn applied(base: &Document, changes: &[&Change]) -> Document {
    let mut document = base.clone();
    for change in changes {
        for entry in Node::from(&change.tweak.keys).entries() {
            match change.table {
                Some(table) => drop(Document::set_in_ship(
                    document.info,
                    &mut document.ships[table],
                    &entry.key,
                    &entry.node,
                )),
                None => document.top.set(&entry.key, entry.node.clone()),
            }
        }
    }
    document
        .ships
        .retain(|ship| ship.get("count").is_none_or(|count| count.to_json() != 0));
    document
}

/// The name in a `[[ship]]`, or the one that it gets without.
fn ship_name(base: &Document, table: usize) -> Json {
    let unnamed = || json!(msg!("scenario-default-ship-name", number = table + 1).to_english());
    base.ships[table]
        .get("name")
        .map_or_else(unnamed, Node::to_json)
}

impl Change {
    fn leaves_out(&self) -> bool {
        self.tweak.keys["count"] == 0
    }

    /// Whether both can be made: they change different things, and neither leaves out the ship that the other changes.
    pub fn goes_with(&self, other: &Self) -> bool {
        self.table != other.table
            || (self.tweak.subject != other.tweak.subject
                && !self.leaves_out()
                && !other.leaves_out())
    }

    pub fn described(&self, base: &Document) -> Text {
        let change = self.tweak.text.clone();
        let Some(table) = self.table else {
            return change;
        };
        let ship = ship_name(base, table)
            .as_str()
            .map_or(msg!("analysis-change-a-ship"), Text::verbatim);
        if self.leaves_out() {
            msg!("analysis-change-left-out", ship)
        } else {
            msg!("analysis-change", ship, change)
        }
    }
}

/// Just the changed keys, as scenario text.
pub fn patch(base: &Document, changes: &[&Change]) -> String {
    let mut top = json!({});
    let mut ships = BTreeMap::new();
    for change in changes.iter().filter(|change| !change.leaves_out()) {
        let keys = match change.table {
            Some(table) => ships
                .entry(table)
                .or_insert_with(|| json!({"name": ship_name(base, table)})),
            None => &mut top,
        };
        for entry in Node::from(&change.tweak.keys).entries() {
            keys[&entry.key] = entry.node.to_json();
        }
    }
    if !ships.is_empty() {
        top["ship"] = ships.into_values().collect::<Json>();
    }
    to_toml(&top)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Scenario;
    use crate::games::traveller::Traveller;

    fn morale_changes(example: &str, is_to_ease: bool) -> Vec<Text> {
        let base = &Scenario::example(example).unwrap().document;
        let changes = changes_against(
            base,
            &base.setup::<Traveller>().unwrap(),
            SideId::new(0),
            is_to_ease,
        );
        let of_morale = changes
            .iter()
            .filter(|change| change.tweak.subject == "morale");
        of_morale.map(|change| change.described(base)).collect()
    }

    #[test]
    fn a_ship_that_is_left_out_is_changed_in_no_other_way() {
        let base = &Scenario::example("ambush").unwrap().document;
        let changes = changes_against(
            base,
            &base.setup::<Traveller>().unwrap(),
            SideId::new(0),
            true,
        );
        let left_out = changes.iter().find(|change| change.leaves_out()).unwrap();
        let (same, others): (Vec<_>, Vec<_>) = changes
            .iter()
            .partition(|change| change.table == left_out.table);
        assert!(same.len() > 1 && same.iter().all(|change| !change.goes_with(left_out)));
        assert!(!others.is_empty() && others.iter().all(|change| change.goes_with(left_out)));
    }

    #[test]
    fn of_two_like_turrets_only_the_first_is_changed() {
        let text = "rules = 'traveller'\n[[ship]]\nclass = 'free-trader'\nside = 'Us'\n\
            [[ship]]\nname = 'Kite'\nclass = 'free-trader'\nside = 'Them'\nturrets = ['double beam', 'double beam']";
        let scenario = Scenario::from_bytes("twins", text.as_bytes(), &Default::default());
        let base = &scenario.unwrap().document;
        let setup = base.setup::<Traveller>().unwrap();
        let changes = changes_against(base, &setup, SideId::new(0), true);
        let of_turrets = changes
            .iter()
            .filter(|change| change.tweak.subject == "turrets");
        assert_eq!(
            of_turrets
                .map(|change| change.described(base))
                .collect::<Vec<_>>(),
            [
                "Kite: beam laser in turret 1 instead of double beam laser",
                "Kite: no double beam laser in turret 1"
            ]
        );
    }

    #[test]
    fn a_fight_is_eased_by_a_meeker_enemy_and_hardened_by_a_bolder_one() {
        assert_eq!(
            morale_changes("corvettes", true),
            ["Blue: morale timid instead of steady"]
        );
        assert_eq!(
            morale_changes("corvettes", false),
            [
                "Blue: morale stubborn instead of steady",
                "Blue: morale fanatic instead of steady"
            ]
        );
        assert!(morale_changes("duel", true).is_empty());
    }
}
