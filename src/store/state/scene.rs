//! A narrated scene as a campaign file holds it.

use serde::{Deserialize, Serialize};

use super::contract::{Storable, StoredProgress, stored_enum};
use crate::engine::{Hand, MountId, PersonId, Setup, ShipId};
use crate::games::scene::Scene;
use crate::games::scene::design::{Design, Seat};
use crate::games::scene::state::{
    Condition, CrewState, Off, Phase, Ship, Slot, State, ThisScene, Turn,
};
use crate::games::spacepirates::glitch::{CATALOGUE, SLOTS};
use crate::scenario::limits;

stored_enum!(StoredPhase for Phase {
    Arrival = "arrival", Opening = "opening", NewRound = "new_round", RoundStart = "round_start",
    Turn = "turn", RoundEnd = "round_end", Over = "over",
});

/// A ship's place in the setup, and a person's in its crew.
type StoredSeat = (usize, usize);

#[derive(Serialize, Deserialize)]
pub struct Stored {
    progress: StoredProgress,
    phase: StoredPhase,
    #[serde(default)]
    unopposed: bool,
    order: Vec<StoredSeat>,
    turn: StoredTurn,
    ships: Vec<StoredShip>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredTurn {
    actor: Option<StoredSeat>,
    place: usize,
    number: u32,
    spends: u16,
    more_than_boarded: bool,
    spent_failures: bool,
    fights_on: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredShip {
    shield: i32,
    damage: i32,
    slots: [StoredSlot; SLOTS],
    disaster: Option<u8>,
    lost: bool,
    wear: u8,
    rolled: bool,
    damage_before: i32,
    successes: i32,
    shield_off: bool,
    weapons_off: Vec<usize>,
    drive_off: bool,
    ftl_off: bool,
    evades: i32,
    boost: i32,
    prepared_in: Option<u16>,
    docked_with: Option<usize>,
    activations: u32,
    knockouts: u32,
    crew: Vec<StoredMember>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredSlot {
    penalty: u8,
    gained: u8,
    acts_as: u8,
    period: u8,
    weapon: usize,
    for_good: bool,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredMember {
    toughness: i32,
    pirate_dice: u8,
    kicked: u16,
    successes: u8,
    failures: u8,
    acted_in: u16,
    hindered: u8,
    overheated: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    weapon: Option<u8>,
}

impl Storable for Scene {
    type Stored = Stored;

    fn store(state: &State) -> Stored {
        let seat = |seat: Seat| (seat.ship.index(), seat.person.index());
        let turn = state.turn;
        Stored {
            progress: StoredProgress::of(&state.progress),
            phase: state.phase.into(),
            unopposed: state.is_unopposed,
            order: state.order.iter().copied().map(seat).collect(),
            turn: StoredTurn {
                actor: turn.actor.map(seat),
                place: turn.place,
                number: turn.number as u32,
                spends: turn.spends,
                more_than_boarded: turn.has_done_more_than_board,
                spent_failures: turn.has_spent_failures,
                fights_on: turn.fights_on,
            },
            ships: state.ships.iter().map(StoredShip::of).collect(),
        }
    }

    fn restore(
        setup: &Setup<Self>,
        Stored {
            progress,
            phase,
            unopposed,
            order,
            turn,
            ships,
        }: Stored,
    ) -> Option<State> {
        let seat = |(ship, person): StoredSeat| {
            let design = &setup.ships.raw.get(ship)?.design;
            (person < design.crew.len()).then(|| Seat {
                ship: ShipId::new(ship),
                person: PersonId::new(person),
            })
        };
        let count = setup.ships.len();
        (ships.len() == count).then_some(())?;
        Some(State {
            progress: progress.restore(setup)?,
            phase: phase.into(),
            is_unopposed: unopposed,
            order: order.into_iter().map(seat).collect::<Option<_>>()?,
            turn: Turn {
                actor: match turn.actor {
                    Some(actor) => Some(seat(actor)?),
                    None => None,
                },
                place: turn.place,
                number: turn.number as usize,
                spends: turn.spends,
                has_done_more_than_board: turn.more_than_boarded,
                has_spent_failures: turn.spent_failures,
                fights_on: turn.fights_on,
            },
            ships: ships
                .into_iter()
                .zip(&setup.ships)
                .map(|(ship, entrant)| ship.restore(&entrant.design, count))
                .collect::<Option<_>>()?,
        })
    }
}

impl StoredShip {
    fn of(
        Ship {
            condition,
            now,
            crew,
        }: &Ship,
    ) -> Self {
        let slot = |slot: Slot| StoredSlot {
            penalty: slot.penalty,
            gained: slot.gained,
            acts_as: slot.acts_as,
            period: slot.period,
            weapon: slot.weapon.index(),
            for_good: slot.is_for_good,
        };
        let member = |member: &CrewState| StoredMember {
            toughness: member.toughness,
            pirate_dice: member.pirate_dice,
            kicked: member.kicked,
            successes: member.hand.successes,
            failures: member.hand.failures,
            acted_in: member.acted_in,
            hindered: member.hindered,
            overheated: member.overheated,
            weapon: member.weapon.map(|mount| mount.index() as u8),
        };
        Self {
            shield: condition.shield,
            damage: condition.damage,
            slots: condition.slots.map(slot),
            disaster: condition.disaster,
            lost: condition.is_lost,
            wear: condition.wear as u8,
            rolled: now.has_rolled,
            damage_before: now.damage_before,
            successes: now.successes,
            shield_off: now.off.shield,
            weapons_off: now.off.weapons.members().map(MountId::index).collect(),
            drive_off: now.off.drive,
            ftl_off: now.off.ftl,
            evades: now.evades,
            boost: now.boost,
            prepared_in: now.prepared_in,
            docked_with: now.docked_with.map(ShipId::index),
            activations: now.activations,
            knockouts: now.knockouts,
            crew: crew.iter().map(member).collect(),
        }
    }

    fn fits(&self, design: &Design, ships: usize) -> bool {
        let is_listed = |slot: &StoredSlot| {
            usize::from(slot.gained.max(slot.acts_as)) <= CATALOGUE.len()
                && slot.weapon < limits::MOUNTS
        };
        let amounts = [self.damage_before, self.successes, self.evades, self.boost];
        (0..=design.shield).contains(&self.shield)
            && (0..=design.structure).contains(&self.damage)
            && amounts
                .into_iter()
                .all(|amount| (0..=limits::SIZE).contains(&amount.into()))
            && self.slots.iter().all(is_listed)
            && self.weapons_off.iter().all(|&mount| mount < limits::MOUNTS)
            && self.docked_with.is_none_or(|other| other < ships)
            && self.crew.len() == design.crew.len()
            && self
                .crew
                .iter()
                .zip(&design.crew)
                .all(|(member, person)| (0..=person.toughness).contains(&member.toughness))
    }

    fn restore(self, design: &Design, ships: usize) -> Option<Ship> {
        let slot = |slot: StoredSlot| Slot {
            penalty: slot.penalty,
            gained: slot.gained,
            acts_as: slot.acts_as,
            period: slot.period,
            weapon: MountId::new(slot.weapon),
            is_for_good: slot.for_good,
        };
        let member = |member: &StoredMember| CrewState {
            toughness: member.toughness,
            pirate_dice: member.pirate_dice,
            kicked: member.kicked,
            hand: Hand {
                successes: member.successes,
                failures: member.failures,
            },
            acted_in: member.acted_in,
            hindered: member.hindered,
            overheated: member.overheated,
            weapon: member
                .weapon
                .map(usize::from)
                .filter(|&mount| mount < limits::MOUNTS)
                .map(MountId::new),
        };
        self.fits(design, ships).then(|| Ship {
            condition: Condition {
                shield: self.shield,
                damage: self.damage,
                slots: self.slots.map(slot),
                disaster: self.disaster,
                is_lost: self.lost,
                wear: self.wear.into(),
            },
            now: ThisScene {
                has_rolled: self.rolled,
                damage_before: self.damage_before,
                successes: self.successes,
                off: Off {
                    shield: self.shield_off,
                    weapons: self.weapons_off.iter().copied().map(MountId::new).collect(),
                    drive: self.drive_off,
                    ftl: self.ftl_off,
                },
                evades: self.evades,
                boost: self.boost,
                prepared_in: self.prepared_in,
                docked_with: self.docked_with.map(ShipId::new),
                activations: self.activations,
                knockouts: self.knockouts,
            },
            crew: self.crew.iter().map(member).collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value as Json, json};

    use super::*;
    use crate::engine::Rules;
    use crate::games::scene::random_setup::RANDOM_SETUP;
    use crate::scenario::Files;
    use crate::testing::conformance::{play_at_random, setup_of};

    fn read(setup: &Setup<Scene>, json: Json) -> Option<State> {
        Scene::restore(setup, serde_json::from_value(json).unwrap())
    }

    #[test]
    fn a_stored_scene_comes_back_as_it_was() {
        for seed in 0..30 {
            let battle = play_at_random::<Scene>(&RANDOM_SETUP, seed).unwrap();
            assert_eq!(
                read(&battle.setup, json!(Scene::store(&battle.state))),
                Some(battle.state)
            );
        }
    }

    #[test]
    fn a_state_that_does_not_fit_its_setup_is_refused() {
        let setup = setup_of::<Scene>(Scene::INFO.examples[0].1).unwrap();
        let sound = json!(Scene::store(&Scene::start(&setup)));
        assert!(read(&setup, sound.clone()).is_some());
        for (path, value) in [
            ("/order", json!([[1, 3]])),
            ("/turn/actor", json!([2, 0])),
            ("/ships/0/docked_with", json!(2)),
            ("/ships/0/damage", json!(13)),
            ("/ships/0/slots/8/gained", json!(41)),
            ("/ships/1/crew", json!([])),
        ] {
            let mut damaged = sound.clone();
            *damaged.pointer_mut(path).unwrap() = value;
            assert_eq!(read(&setup, damaged), None, "{path}");
        }
    }
}
