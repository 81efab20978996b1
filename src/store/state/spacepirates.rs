//! A SpacePirates battle as a campaign file holds it. What follows from the glitches is not stored,
//! but worked out again.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::contract::StoredProgress;
use super::{Storable, stored_enum};
use crate::engine::deck::DeckFight;
use crate::engine::{IdSet, MountId, Setup, ShipId};
use crate::games::spacepirates::SpacePirates;
use crate::games::spacepirates::glitch::{CATALOGUE, SLOTS};
use crate::games::spacepirates::hex::Hex;
use crate::games::spacepirates::state::{
    CrewState, Dodge, Party, Phase, Ship, Slot, State, Status, ThisRound, Whereabouts,
};
use crate::scenario::limits;

stored_enum!(StoredPhase for Phase {
    Arrival = "arrival",
    Opening = "opening",
    NewRound = "new_round",
    RoundStart = "round_start",
    Turn = "turn",
    DeckFights = "deck_fights",
    Engineers = "engineers",
    RoundEnd = "round_end",
});

#[derive(Serialize, Deserialize)]
pub struct StoredState {
    progress: StoredProgress,
    phase: StoredPhase,
    /// Without it, a state at `round_start` still has the number of the round before.
    #[serde(default)]
    round_counted: bool,
    turn: usize,
    order: Vec<usize>,
    ships: Vec<StoredShip>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    parties: Vec<StoredParty>,
}

#[derive(Serialize, Deserialize)]
struct StoredParty {
    from: usize,
    target: usize,
    played: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredShip {
    status: StoredStatus,
    crew: Vec<StoredPerson>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredStatus {
    at: (i32, i32),
    shield: i32,
    /// Drive, FTL, Life support, Weapons and Hull, as in `down`.
    damage: [i32; 5],
    down: [bool; 5],
    slots: [StoredSlot; SLOTS],
    initiative: i32,
    rank: u16,
    prepared: u8,
    boarders: u16,
    now: StoredRound,
    breakdowns: u32,
    activations: u32,
    crew_lost: bool,
    has_prisoners: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredSlot {
    active: bool,
    gained: u8,
    acts_as: u8,
    weapon: usize,
}

#[derive(Default, Serialize, Deserialize)]
struct StoredRound {
    dodge: Option<StoredDodge>,
    functionality: Option<u8>,
    flown: bool,
    fights_on: bool,
    flickering: bool,
    in_flight: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredDodge {
    successes: i32,
    surplus: i32,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredWhereabouts {
    #[default]
    Aboard,
    Defending,
    Boarding(usize),
    Prize(usize),
    Missing,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredPerson {
    whereabouts: StoredWhereabouts,
    acted_in: u16,
    pirate_dice: u8,
    kicked: u16,
    wounded: bool,
    dead: bool,
    held_by: Option<u8>,
}

impl Storable for SpacePirates {
    type Stored = StoredState;

    fn store(state: &State) -> StoredState {
        let ship = |ship: &Ship| StoredShip {
            status: StoredStatus::of(&ship.status),
            crew: ship.crew.iter().map(StoredPerson::of).collect(),
        };
        StoredState {
            progress: StoredProgress::of(&state.progress),
            phase: state.phase.into(),
            round_counted: true,
            turn: state.turn,
            order: state.order.iter().map(|ship| ship.index()).collect(),
            ships: state.ships.iter().map(ship).collect(),
            parties: state.parties.iter().map(StoredParty::of).collect(),
        }
    }

    fn restore(setup: &Setup<Self>, stored: StoredState) -> Option<State> {
        let phase = Phase::from(stored.phase);
        let order = stored.order.into_iter().map(|place| ship_at(setup, place));
        let order: Vec<ShipId> = order.collect::<Option<_>>()?;
        let is_in_turn = matches!(phase, Phase::Turn | Phase::Engineers);
        let fits = stored.ships.len() == setup.ships.len()
            && IdSet::from_iter(order.iter().copied()).members().count() == order.len()
            && if is_in_turn {
                stored.turn < order.len()
            } else {
                stored.turn <= order.len()
            };
        if !fits {
            return None;
        }
        let ships = stored.ships.into_iter().zip(setup.ships.indices());
        let mut state = State {
            progress: stored.progress.restore(setup)?,
            phase,
            turn: stored.turn,
            order,
            parties: stored
                .parties
                .iter()
                .map(|party| party.restore(setup))
                .collect::<Option<_>>()?,
            ships: ships
                .map(|(stored, ship)| stored.restore(setup, ship))
                .collect::<Option<_>>()?,
        };
        if phase == Phase::RoundStart && !stored.round_counted && !state.progress.is_over() {
            state.count_round();
        }
        Some(state)
    }
}

fn ship_at(setup: &Setup<SpacePirates>, place: usize) -> Option<ShipId> {
    (place < setup.ships.len()).then(|| ShipId::new(place))
}

impl StoredParty {
    fn of(party: &Party) -> Self {
        Self {
            from: party.fight.from.index(),
            target: party.fight.target.index(),
            played: party.is_played,
        }
    }

    fn restore(&self, setup: &Setup<SpacePirates>) -> Option<Party> {
        let fight = DeckFight {
            from: ship_at(setup, self.from)?,
            target: ship_at(setup, self.target)?,
        };
        Some(Party {
            fight,
            is_played: self.played,
        })
    }
}

impl StoredShip {
    fn restore(self, setup: &Setup<SpacePirates>, ship: ShipId) -> Option<Ship> {
        let design = &setup.ships[ship].design;
        if self.crew.len() != design.crew.len() {
            return None;
        }
        let mut ship = Ship {
            status: self.status.restore(design.weapons.len())?,
            crew: self
                .crew
                .into_iter()
                .map(|person| person.restore(setup))
                .collect::<Option<_>>()?,
        };
        ship.recompute(design, &setup.options.house);
        Some(ship)
    }
}

impl StoredStatus {
    fn of(status: &Status) -> Self {
        let now = status.now;
        Self {
            at: (status.at.0, status.at.1),
            shield: status.shield,
            damage: status.damage.into_array(),
            down: status.down.into_array(),
            slots: status.slots.map(
                |Slot {
                     active,
                     gained,
                     acts_as,
                     weapon,
                 }| StoredSlot {
                    active,
                    gained,
                    acts_as,
                    weapon: weapon.index(),
                },
            ),
            initiative: status.initiative,
            rank: status.rank,
            prepared: status.prepared,
            boarders: status.boarders,
            now: StoredRound {
                dodge: now
                    .dodge
                    .map(|Dodge { successes, surplus }| StoredDodge { successes, surplus }),
                functionality: now.functionality,
                flown: now.flown,
                fights_on: now.fights_on,
                flickering: now.flickering,
                in_flight: now.in_flight,
            },
            breakdowns: status.breakdowns,
            activations: status.activations,
            crew_lost: status.crew_lost,
            has_prisoners: status.has_prisoners,
        }
    }

    fn restore(self, weapons: usize) -> Option<Status> {
        let is_amount = |&amount: &i32| (0..=limits::SIZE).contains(&amount.into());
        let fits = |slot: &StoredSlot| {
            usize::from(slot.gained.max(slot.acts_as)) <= CATALOGUE.len()
                && slot.weapon < weapons.max(1)
        };
        if !(is_amount(&self.shield)
            && self.damage.iter().all(is_amount)
            && self.slots.iter().all(fits))
        {
            return None;
        }
        let now = self.now;
        Some(Status {
            at: Hex(self.at.0, self.at.1),
            shield: self.shield,
            damage: EnumMap::from_array(self.damage),
            down: EnumMap::from_array(self.down),
            slots: self.slots.map(
                |StoredSlot {
                     active,
                     gained,
                     acts_as,
                     weapon,
                 }| Slot {
                    active,
                    gained,
                    acts_as,
                    weapon: MountId::new(weapon),
                },
            ),
            initiative: self.initiative,
            rank: self.rank,
            prepared: self.prepared,
            boarders: self.boarders,
            now: ThisRound {
                dodge: now
                    .dodge
                    .map(|StoredDodge { successes, surplus }| Dodge { successes, surplus }),
                functionality: now.functionality,
                flown: now.flown,
                fights_on: now.fights_on,
                flickering: now.flickering,
                in_flight: now.in_flight,
            },
            breakdowns: self.breakdowns,
            activations: self.activations,
            crew_lost: self.crew_lost,
            has_prisoners: self.has_prisoners,
            ..Status::default()
        })
    }
}

impl StoredPerson {
    fn of(member: &CrewState) -> Self {
        let whereabouts = match member.whereabouts {
            Whereabouts::Aboard => StoredWhereabouts::Aboard,
            Whereabouts::Boarding(ship) => StoredWhereabouts::Boarding(ship.index()),
            Whereabouts::Prize(ship) => StoredWhereabouts::Prize(ship.index()),
            Whereabouts::Missing => StoredWhereabouts::Missing,
            Whereabouts::Defending => StoredWhereabouts::Defending,
        };
        Self {
            whereabouts,
            acted_in: member.acted_in,
            pirate_dice: member.pirate_dice,
            kicked: member.kicked,
            wounded: member.is_wounded,
            dead: member.is_dead,
            held_by: member.held_by,
        }
    }

    fn restore(self, setup: &Setup<SpacePirates>) -> Option<CrewState> {
        let whereabouts = match self.whereabouts {
            StoredWhereabouts::Aboard => Whereabouts::Aboard,
            StoredWhereabouts::Boarding(place) => Whereabouts::Boarding(ship_at(setup, place)?),
            StoredWhereabouts::Prize(place) => Whereabouts::Prize(ship_at(setup, place)?),
            StoredWhereabouts::Missing => Whereabouts::Missing,
            StoredWhereabouts::Defending => Whereabouts::Defending,
        };
        if let Some(captor) = self.held_by {
            ship_at(setup, captor.into())?;
        }
        Some(CrewState {
            whereabouts,
            acted_in: self.acted_in,
            pirate_dice: self.pirate_dice,
            kicked: self.kicked,
            is_wounded: self.wounded,
            is_dead: self.dead,
            held_by: self.held_by,
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value as Json, json};

    use super::*;
    use crate::engine::Rules;
    use crate::games::spacepirates::random_setup::RANDOM_SETUP;
    use crate::testing::conformance::{play_at_random, setup_of};

    fn read(setup: &Setup<SpacePirates>, json: Json) -> Option<State> {
        SpacePirates::restore(setup, serde_json::from_value(json).unwrap())
    }

    #[test]
    fn a_state_reads_back() {
        for seed in 0..200 {
            let battle = play_at_random::<SpacePirates>(&RANDOM_SETUP, seed).unwrap();
            let json = json!(SpacePirates::store(&battle.state));
            assert_eq!(read(&battle.setup, json), Some(battle.state), "seed {seed}");
        }
    }

    #[test]
    fn a_round_that_was_stored_before_it_was_counted_is_counted() {
        let text = "rules = 'spacepirates'\nship = [{ name = 'A', class = 'cutter' }, { name = 'B', class = 'cutter' }]";
        let setup = setup_of::<SpacePirates>(text).unwrap();
        let mut stored = json!(SpacePirates::store(&SpacePirates::start(&setup)));
        stored["phase"] = json!("round_start");
        assert_eq!(read(&setup, stored.clone()).unwrap().progress.round, 0);
        stored.as_object_mut().unwrap().remove("round_counted");
        assert_eq!(read(&setup, stored).unwrap().progress.round, 1);
    }

    #[test]
    fn a_state_that_does_not_fit_its_setup_is_refused() {
        let text = "rules = 'spacepirates'\nship = [{ name = 'A', class = 'cutter' }, { name = 'B', class = 'cutter' }]";
        let setup = setup_of::<SpacePirates>(text).unwrap();
        let sound = json!(SpacePirates::store(&SpacePirates::start(&setup)));
        assert!(read(&setup, sound.clone()).is_some());
        for (path, value) in [
            ("/order", json!([2])),
            ("/order", json!([1, 1])),
            ("/turn", json!(1)),
            ("/phase", json!("turn")),
            ("/ships", json!([])),
            ("/ships/0/crew", json!([])),
            ("/ships/0/crew/1/whereabouts", json!({"boarding": 2})),
            ("/ships/0/crew/1/whereabouts", json!({"prize": 65536})),
            ("/ships/0/crew/1/held_by", json!(2)),
            ("/ships/0/status/damage/0", json!(i32::MAX)),
            ("/ships/0/status/slots/0/gained", json!(41)),
            ("/ships/0/status/slots/0/acts_as", json!(41)),
            ("/ships/0/status/slots/0/weapon", json!(2)),
        ] {
            let mut damaged = sound.clone();
            *damaged.pointer_mut(path).unwrap() = value;
            assert_eq!(read(&setup, damaged), None, "{path}");
        }
    }
}
