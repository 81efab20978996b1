//! A Traveller battle's state as a campaign file holds it. The field names are the file's, and never change.

use enum_map::{Enum, EnumMap, enum_map};
use index_vec::{Idx, IndexVec};
use serde::{Deserialize, Serialize};

use super::contract::StoredProgress;
use super::{Storable, stored_enum};
use crate::engine::{IdSet, MountId, PersonId, Setup, ShipId, SideId};
use crate::games::traveller::Traveller;
use crate::games::traveller::band::Band;
use crate::games::traveller::crew::{Duties, Duty};
use crate::games::traveller::design::{Ammunition, Design, Program, Programs};
use crate::games::traveller::state::{
    Assignment, Boarding, BoardingStage, Boost, Condition, CrewState, Docking, Harm, MountState,
    Pair, Phase, PowerUse, Salvo, Ship, Side, State, Status, Systems, ThisRound, Whereabouts,
};

impl Storable for Traveller {
    type Stored = StoredState;

    fn store(state: &State) -> StoredState {
        StoredState {
            progress: StoredProgress::of(&state.progress),
            phase: state.phase.into(),
            turn: state.turn,
            order: state.order.store(),
            ships: state.ships.store(),
            pairs: state.pairs.store(),
            any_close: state.any_close,
            salvos: state.salvos.store(),
            salvos_launched: state.salvos_launched,
            boardings: state.boardings.store(),
            sides: state.sides.store(),
        }
    }

    fn restore(setup: &Setup<Self>, stored: StoredState) -> Option<State> {
        let StoredState {
            progress,
            phase,
            turn,
            order,
            ships,
            pairs,
            any_close,
            salvos,
            salvos_launched,
            boardings,
            sides,
        } = stored;
        let state = State {
            progress: progress.restore(setup)?,
            phase: phase.into(),
            turn,
            order: StoredAs::restore(order),
            ships: StoredAs::restore(ships),
            pairs: StoredAs::restore(pairs),
            any_close,
            salvos: StoredAs::restore(salvos),
            salvos_launched,
            boardings: StoredAs::restore(boardings),
            sides: StoredAs::restore(sides),
        };
        fits(&state, setup).then_some(state)
    }
}

/// Whether every list has the setup's length, and every number that the rules index by is in range.
fn fits(state: &State, setup: &Setup<Traveller>) -> bool {
    let count = setup.ships.len();
    let is_ship = |ship: ShipId| ship.index() < count;
    let dockers = |ship| {
        state
            .ships
            .iter()
            .filter(|other| other.docked_to == Some(ship))
            .count()
    };
    state.ships.len() == count
        && state.pairs.len() == count * (count + 1) / 2
        && state.sides.len() == setup.sides.len()
        && state.turn <= state.order.len()
        && state.order.iter().copied().all(is_ship)
        && state
            .salvos
            .iter()
            .flat_map(|salvo| [salvo.launcher, salvo.target])
            .all(is_ship)
        && state
            .boardings
            .iter()
            .flat_map(|party| [party.from, party.target])
            .all(is_ship)
        && state
            .sides
            .iter()
            .flat_map(|side| [side.fired_at, side.launched_at])
            .flatten()
            .all(is_ship)
        && state.ships.iter_enumerated().all(|(id, ship)| {
            ship_fits(ship, &setup.ships[id].design)
                && ships_named_by(ship).all(is_ship)
                && ship.now.against.index() < setup.sides.len()
                && usize::from(ship.dockers) == dockers(id)
        })
}

fn ship_fits(ship: &Ship, design: &Design) -> bool {
    let gunners = ship.mounts.iter().map(|mount| mount.gunner);
    let has_mount = |duties: Duties, at: Assignment| {
        !duties.has(Duty::Gunner) || at.mount.index() < design.mounts.len()
    };
    let is_placed = |member: &CrewState| {
        has_mount(member.on_duty, member.assignment)
            && [member.assignment]
                .into_iter()
                .chain(member.assignment_next)
                .all(|at| has_mount(at.duties, at))
    };
    ship.mounts.len() == design.mounts.len()
        && ship.crew.len() == design.crew.len()
        && gunners
            .chain([ship.pilot, ship.captain])
            .flatten()
            .all(|person| person.index() < design.crew.len())
        && ship.crew.iter().all(is_placed)
        && ship
            .condition
            .severity
            .values()
            .chain(ship.condition.effective.values())
            .all(|&severity| severity <= 6)
        && ship
            .running
            .iter()
            .all(|(program, &level)| level <= design.software[program])
}

fn ships_named_by(ship: &Ship) -> impl Iterator<Item = ShipId> {
    let docking = if let Docking::With(other) = ship.now.docking {
        Some(other)
    } else {
        None
    };
    let boarded = ship.crew.iter().map(|member| {
        if let Whereabouts::Boarding(other) = member.whereabouts {
            Some(other)
        } else {
            None
        }
    });
    boarded
        .chain([docking, ship.docked_to, ship.may_board_back])
        .flatten()
        .chain(ship.locks.members())
}

#[derive(Serialize, Deserialize)]
pub struct StoredState {
    progress: StoredProgress,
    phase: StoredPhase,
    turn: usize,
    order: Vec<u16>,
    ships: Vec<StoredShip>,
    pairs: Vec<StoredPair>,
    any_close: bool,
    salvos: Vec<StoredSalvo>,
    salvos_launched: u32,
    boardings: Vec<StoredBoarding>,
    sides: Vec<StoredSide>,
}

/// Declares the stored form of each struct. A field has the same name in the file unless `as` gives another.
macro_rules! stored_structs {
    ($($(#[$attribute:meta])* $stored:ident for $live:ident { $($field:ident $(as $key:literal)?: $type:ty,)* })*) => {$(
        #[derive(Serialize, Deserialize)]
        $(#[$attribute])*
        struct $stored {
            $($(#[serde(rename = $key)])? $field: $type,)*
        }

        impl StoredAs<$stored> for $live {
            fn store(&self) -> $stored {
                $stored { $($field: self.$field.store(),)* }
            }

            fn restore(stored: $stored) -> Self {
                Self { $($field: StoredAs::restore(stored.$field),)* }
            }
        }
    )*};
}

stored_structs! {
    StoredPair for Pair {
        band: StoredBand,
        progress: i16,
        contact: bool,
    }

    StoredSide for Side {
        called_in: Option<u16>,
        tactics: Option<i32>,
        fired_at: Option<u16>,
        launched_at: Option<u16>,
    }

    StoredSalvo for Salvo {
        number: u32,
        launcher: u16,
        target: u16,
        missiles: i32,
        dice: u8,
        from: StoredBand,
        launched_in: u16,
        jammed_in: u16,
    }

    StoredBoarding for Boarding {
        from: u16,
        target: u16,
        due: u16,
        advantage: i32,
        stage: StoredBoardingStage,
    }

    StoredShip for Ship {
        status: StoredStatus,
        mounts: Vec<StoredMountState>,
        crew: Vec<StoredCrewState>,
    }

    #[serde(default)]
    StoredStatus for Status {
        condition: StoredCondition,
        counted_loss: i32,
        sustained: i32,
        out_of_fuel as "dry": bool,
        air_until: Option<u16>,
        computer_down_until: u16,
        initiative: i32,
        opening_thrust: i32,
        boost: StoredBoost,
        boost_next: StoredBoost,
        off: StoredSystems,
        off_next: StoredSystems,
        changes_pending: bool,
        running: StoredPrograms,
        locks: Vec<u8>,
        jammed_until: u16,
        docked_to: Option<u16>,
        dockers: u8,
        dogfight_margin: i32,
        may_board_back: Option<u16>,
        inbound: i32,
        now: StoredThisRound,
        criticals_taken: u32,
        spent: StoredAmmunition,
        misjumped: bool,
        crew_killed: bool,
        power as "feed": StoredPowerUse,
        has_sandcasters: bool,
        pilot: Option<u16>,
        captain: Option<u16>,
    }

    StoredCondition for Condition {
        hull: i32,
        armour: i32,
        fuel: i32,
        cargo: i32,
        stores: StoredAmmunition,
        severity: [u8; 11],
        effective as "felt": [u8; 11],
        fixed_until: [u16; 11],
        overloads: [i32; 2],
    }

    StoredAmmunition for Ammunition {
        missiles: i32,
        sand: i32,
    }

    StoredBoost for Boost {
        initiative: i32,
        overloaded: [bool; 2],
    }

    StoredSystems for Systems {
        mounts: Vec<u8>,
        sensors: bool,
        half_basic: bool,
        thrust: u8,
    }

    StoredPowerUse for PowerUse {
        supply: i32,
        spare: i32,
        has_basic as "alive": bool,
        sensors: bool,
        thrust: i32,
        short: bool,
    }

    StoredThisRound for ThisRound {
        helm_given: bool,
        drones_done: bool,
        fights_on: bool,
        pilot_fired_turret: bool,
        jumping: bool,
        overload_tried: [bool; 2],
        fire_control_used: u8,
        auto_repair_used: u8,
        thrust_spent: i32,
        movement: i32,
        against: u16,
        aid: i32,
        dogfight_thrust: i32,
        dogfight_total: Option<i32>,
        docking: StoredDocking,
    }

    #[serde(default)]
    StoredMountState for MountState {
        magazine: StoredAmmunition,
        harm: [StoredHarm; 4],
        ordered_in: u16,
        attacked_in: u16,
        attacked_with: u8,
        defended_in: u16,
        defended_with: u8,
        sanded_in: u16,
        powered: bool,
        working: u8,
        impaired: u8,
        gunner: Option<u16>,
    }

    StoredAssignment for Assignment {
        duties: u8,
        mount: u16,
    }

    #[serde(default)]
    StoredCrewState for CrewState {
        wounds: i32,
        assignment as "berth": StoredAssignment,
        assignment_next as "berth_next": Option<StoredAssignment>,
        whereabouts: StoredWhereabouts,
        station: StoredHarm,
        acted_in: u16,
        passed_in: u16,
        busy_in: u16,
        repair_rounds: [u8; 11],
        able: bool,
        on_duty: u8,
    }
}

stored_enum!(StoredPhase for Phase {
    Opening = "opening",
    Upkeep = "upkeep",
    Manoeuvre = "manoeuvre",
    Ranges = "ranges",
    Attack = "attack",
    Actions = "actions",
    End = "end",
});

stored_enum!(StoredBand for Band {
    Adjacent = "adjacent",
    Close = "close",
    Short = "short",
    Medium = "medium",
    Long = "long",
    VeryLong = "very_long",
    Distant = "distant",
});

stored_enum!(StoredBoardingStage for BoardingStage {
    Undecided = "undecided",
    Securing = "securing",
    Held = "held",
});

stored_enum!(StoredHarm for Harm {
    None = "none",
    Impaired = "impaired",
    Disabled = "disabled",
    Destroyed = "destroyed",
});

#[derive(Serialize, Deserialize)]
struct StoredPrograms {
    evade: u8,
    fire_control: u8,
    auto_repair: u8,
    jump_control: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredDocking {
    None,
    With(u16),
    LetGo,
    BreakFree,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredWhereabouts {
    Aboard,
    Boarding(u16),
    Missing,
}

/// Converts a part of the state to its stored form, and back.
trait StoredAs<Stored> {
    fn store(&self) -> Stored;
    fn restore(stored: Stored) -> Self;
}

/// A field that a file lacks is as it is on a fresh ship.
macro_rules! stored_defaults {
    ($($stored:ty = $live:ty),*) => {$(
        impl Default for $stored {
            fn default() -> Self {
                <$live>::default().store()
            }
        }
    )*};
}
stored_defaults!(
    StoredStatus = Status,
    StoredMountState = MountState,
    StoredCrewState = CrewState
);

macro_rules! stored_by_into {
    ($($live:ty => $stored:ty),*) => {$(
        impl StoredAs<$stored> for $live {
            fn store(&self) -> $stored {
                <$stored>::from(*self)
            }

            fn restore(stored: $stored) -> Self {
                Self::from(stored)
            }
        }
    )*};
}
stored_by_into!(bool => bool, u8 => u8, u16 => u16, u32 => u32, i16 => i16, i32 => i32);
stored_by_into!(Band => StoredBand, BoardingStage => StoredBoardingStage, Harm => StoredHarm);

macro_rules! stored_ids {
    ($($id:ty),*) => {$(
        impl StoredAs<u16> for $id {
            fn store(&self) -> u16 {
                self.index() as u16
            }

            fn restore(stored: u16) -> Self {
                Self::new(stored.into())
            }
        }
    )*};
}
stored_ids!(ShipId, SideId, PersonId, MountId);

impl<Id: Idx + Default> StoredAs<Vec<u8>> for IdSet<Id> {
    fn store(&self) -> Vec<u8> {
        self.members().map(|member| member.index() as u8).collect()
    }

    fn restore(stored: Vec<u8>) -> Self {
        stored
            .into_iter()
            .map(|member| Id::from_usize(member.into()))
            .collect()
    }
}

impl<S, T: StoredAs<S>> StoredAs<Option<S>> for Option<T> {
    fn store(&self) -> Option<S> {
        self.as_ref().map(T::store)
    }

    fn restore(stored: Option<S>) -> Self {
        stored.map(T::restore)
    }
}

impl<S, T: StoredAs<S>> StoredAs<Vec<S>> for Vec<T> {
    fn store(&self) -> Vec<S> {
        self.iter().map(T::store).collect()
    }

    fn restore(stored: Vec<S>) -> Self {
        stored.into_iter().map(T::restore).collect()
    }
}

impl<Id: Idx, S, T: StoredAs<S>> StoredAs<Vec<S>> for IndexVec<Id, T> {
    fn store(&self) -> Vec<S> {
        self.raw.store()
    }

    fn restore(stored: Vec<S>) -> Self {
        Vec::restore(stored).into()
    }
}

impl<S, T: StoredAs<S>, const N: usize> StoredAs<[S; N]> for [T; N] {
    fn store(&self) -> [S; N] {
        self.each_ref().map(T::store)
    }

    fn restore(stored: [S; N]) -> Self {
        stored.map(T::restore)
    }
}

/// In the order of the variants, which for a location is that of the critical table.
impl<K: Enum<Array<V> = [V; N]>, V: Copy, const N: usize> StoredAs<[V; N]> for EnumMap<K, V> {
    fn store(&self) -> [V; N] {
        *self.as_array()
    }

    fn restore(stored: [V; N]) -> Self {
        Self::from_array(stored)
    }
}

/// From the lowest bit.
const DUTY_BITS: [Duty; 6] = [
    Duty::Pilot,
    Duty::Captain,
    Duty::Engineer,
    Duty::SensorOperator,
    Duty::Gunner,
    Duty::Marine,
];

impl StoredAs<u8> for Duties {
    fn store(&self) -> u8 {
        (0..)
            .zip(DUTY_BITS)
            .map(|(bit, duty)| u8::from(self.has(duty)) << bit)
            .sum()
    }

    fn restore(stored: u8) -> Self {
        let held = (0..)
            .zip(DUTY_BITS)
            .filter(|(bit, _)| stored >> bit & 1 == 1);
        held.fold(Self::NONE, |duties, (_, duty)| duties.with(duty))
    }
}

impl StoredAs<StoredPrograms> for Programs {
    fn store(&self) -> StoredPrograms {
        StoredPrograms {
            evade: self[Program::Evade],
            fire_control: self[Program::FireControl],
            auto_repair: self[Program::AutoRepair],
            jump_control: self[Program::JumpControl],
        }
    }

    fn restore(stored: StoredPrograms) -> Self {
        enum_map! {
            Program::Evade => stored.evade,
            Program::FireControl => stored.fire_control,
            Program::AutoRepair => stored.auto_repair,
            Program::JumpControl => stored.jump_control,
        }
    }
}

impl StoredAs<StoredDocking> for Docking {
    fn store(&self) -> StoredDocking {
        match self {
            Self::None => StoredDocking::None,
            Self::With(other) => StoredDocking::With(other.store()),
            Self::LetGo => StoredDocking::LetGo,
            Self::BreakFree => StoredDocking::BreakFree,
        }
    }

    fn restore(stored: StoredDocking) -> Self {
        match stored {
            StoredDocking::None => Self::None,
            StoredDocking::With(other) => Self::With(ShipId::restore(other)),
            StoredDocking::LetGo => Self::LetGo,
            StoredDocking::BreakFree => Self::BreakFree,
        }
    }
}

impl StoredAs<StoredWhereabouts> for Whereabouts {
    fn store(&self) -> StoredWhereabouts {
        match self {
            Self::Aboard => StoredWhereabouts::Aboard,
            Self::Boarding(target) => StoredWhereabouts::Boarding(target.store()),
            Self::Missing => StoredWhereabouts::Missing,
        }
    }

    fn restore(stored: StoredWhereabouts) -> Self {
        match stored {
            StoredWhereabouts::Aboard => Self::Aboard,
            StoredWhereabouts::Boarding(target) => Self::Boarding(ShipId::restore(target)),
            StoredWhereabouts::Missing => Self::Missing,
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value as Json, json};

    use super::*;
    use crate::dice::Generator;
    use crate::engine::{Attended, Auto, Refereeing, Rules};
    use crate::games::traveller::location::Location;
    use crate::games::traveller::random_setup::RANDOM_SETUP;
    use crate::games::traveller::rulings::Ruling;
    use crate::testing::conformance::play_at_random;
    use crate::testing::script::Scripted;

    fn reopened(setup: &Setup<Traveller>, stored: Json) -> Option<State> {
        <Traveller as Storable>::restore(setup, serde_json::from_value(stored).ok()?)
    }

    #[track_caller]
    fn assert_survives_saving(setup: &Setup<Traveller>, state: &State) {
        assert_eq!(
            reopened(setup, json!(<Traveller as Storable>::store(state))).as_ref(),
            Some(state)
        );
    }

    fn duel(edition: u16) -> Scripted<Traveller> {
        let ship = "[[ship]]\nclass = 'patrol-corvette'";
        let mut battle = Scripted::new(&format!(
            "rules = 'traveller'\nedition = {edition}\n{ship}\nname = 'Red'\n{ship}\nname = 'Blue'"
        ));
        battle.skip_to(1, "Manoeuvre", |_| 3);
        battle
    }

    #[test]
    fn random_battles_survive_saving() {
        for seed in 0..200 {
            let battle = play_at_random::<Traveller>(&RANDOM_SETUP, seed).unwrap();
            assert_survives_saving(&battle.setup, &battle.state);
            let mut state = Traveller::start(&battle.setup);
            let mut dice = Generator::new(seed, 0);
            let mut host = Attended::new(&battle.setup, &mut dice);
            while seed < 20 && state.progress.round < 5 && !state.progress.is_over() {
                Traveller::advance(&battle.setup, &mut state, &mut host).unwrap();
                assert_survives_saving(&battle.setup, &state);
            }
        }
    }

    #[test]
    fn every_cell_of_both_critical_tables_survives_saving() {
        for edition in [2016, 2022] {
            let battle = duel(edition);
            for location in Location::all() {
                for severity in 1..=6 {
                    let mut state = battle.state.clone();
                    let ruling = Ruling::Critical(ShipId::new(0), Some(location), severity);
                    let Ok(_) = Traveller::enact(
                        &battle.setup,
                        &mut state,
                        &ruling,
                        &mut Auto::new(Generator::new(1, 0)),
                    );
                    assert_survives_saving(&battle.setup, &state);
                }
            }
        }
    }

    #[test]
    fn a_state_that_does_not_fit_its_setup_is_refused() {
        let battle = duel(2016);
        let damage = [
            ("/order/0", json!(2)),
            ("/turn", json!(3)),
            ("/pairs", json!([])),
            ("/sides", json!([])),
            ("/sides/0/fired_at", json!(2)),
            (
                "/boardings",
                json!([{"from": 0, "target": 2, "due": 3, "advantage": 0, "stage": "held"}]),
            ),
            ("/ships/0/crew", json!([])),
            ("/ships/0/mounts", json!([])),
            ("/ships/0/mounts/0/gunner", json!(99)),
            ("/ships/0/crew/0/berth", json!({"duties": 16, "mount": 9})),
            ("/ships/0/crew/0/whereabouts", json!({"boarding": 2})),
            ("/ships/0/status/pilot", json!(99)),
            ("/ships/0/status/locks", json!([2])),
            ("/ships/0/status/docked_to", json!(1)),
            ("/ships/0/status/condition/felt/1", json!(7)),
            ("/ships/0/status/running/evade", json!(4)),
        ];
        for (place, value) in damage {
            let mut stored = json!(<Traveller as Storable>::store(&battle.state));
            *stored.pointer_mut(place).unwrap() = value;
            assert_eq!(reopened(&battle.setup, stored), None, "{place}");
        }
    }
}
