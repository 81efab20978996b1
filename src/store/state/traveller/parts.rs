//! The parts of a stored state. Their field names are the file's, and never change.

use super::convert::StoredAs;
use crate::games::traveller::band::Band;
use crate::games::traveller::contact::{Approach, Contact, Emissions, Presence};
use crate::games::traveller::design::Ammunition;
use crate::games::traveller::extras::{Dose, Drain, Extras};
use crate::games::traveller::state::{
    Assignment, Boarding, BoardingStage, Boost, Condition, CrewState, Harm, MountState, Pair,
    Phase, PowerUse, Salvo, Ship, Side, Status, Systems, ThisRound,
};
use crate::games::traveller::weapon::Calibre;
use crate::store::state::stored_enum;
use serde::{Deserialize, Serialize};

/// Declares the stored form of each struct. A field has the same name in the file unless `as` gives another.
/// One that is named after `without` is left out, to be worked out again.
macro_rules! stored_structs {
    ($($(#[$attribute:meta])* $stored:ident for $live:ident { $($(#[$field_attribute:meta])* $field:ident $(as $key:literal)?: $type:ty,)* $(; without $derived:ident)? })*) => {$(
        #[derive(Serialize, Deserialize)]
        $(#[$attribute])*
        pub struct $stored {
            $($(#[$field_attribute])* $(#[serde(rename = $key)])? $field: $type,)*
        }

        impl StoredAs<$stored> for $live {
            fn store(&self) -> $stored {
                $stored { $($field: self.$field.store(),)* }
            }

            fn restore(stored: $stored) -> Self {
                Self { $($field: StoredAs::restore(stored.$field),)* $($derived: Default::default(),)? }
            }
        }
    )*};
}
pub(super) use stored_structs;

/// Most ships have none of High Guard's things, and so their files say nothing of them.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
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
        ; without line_up
    }

    StoredContact for Contact {
        ships: Vec<StoredPresence>,
        sides: u16,
        unnoticed: Vec<u32>,
        last_salvo: u32,
        alerted: Vec<u8>,
        were_surprised: Vec<u8>,
        surprised: Vec<u8>,
    }

    StoredApproach for Approach {
        undetected: bool,
        transponder: Option<bool>,
        active_sensors: Option<bool>,
        cruise: i32,
    }

    StoredPresence for Presence {
        approach: StoredApproach,
        unseen_by: Vec<u8>,
        scanned_by: Vec<u8>,
        drew_away_from: Vec<u8>,
        emissions: StoredEmissions,
        set_in: u16,
        called_in: u16,
        cruise: i32,
    }

    StoredEmissions for Emissions {
        transponder: bool,
        active_sensors: bool,
    }

    StoredSalvo for Salvo {
        number: u32,
        launcher: u16,
        #[serde(default)]
        gunner: Option<u16>,
        target: u16,
        missiles: i32,
        dice: u8,
        from: StoredBand,
        launched_in: u16,
        jammed_in: u16,
        #[serde(default)]
        load: u8,
        /// 0 in a file from before salvos had a Thrust of their own.
        #[serde(default)]
        due_in: u16,
        #[serde(default = "light")]
        calibre: StoredCalibre,
        #[serde(default)]
        solution: u8,
    }

    StoredExtras for Extras {
        stowed: Vec<(Option<u16>, u8, i32)>,
        dose: StoredDose,
        drains: Vec<StoredDrain>,
        until: [u16; 5],
        virtual_screen_gunner: Option<u8>,
        virtual_screened_in: u16,
        #[serde(default, skip_serializing_if = "is_default")]
        in_use: super::systems::StoredInUse,
    }

    StoredDose for Dose {
        radiation: i32,
        meson: i32,
    }

    StoredDrain for Drain {
        power: i32,
        until: u16,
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
        #[serde(skip_serializing_if = "Option::is_none")]
        extras: Option<StoredExtras>,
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
        #[serde(default, skip_serializing_if = "is_default")]
        drain: i32,
        has_sandcasters: bool,
        pilot: Option<u16>,
        captain: Option<u16>,
        ; without manning
    }

    StoredCondition for Condition {
        hull: i32,
        armour: i32,
        fuel: i32,
        cargo: i32,
        stores: StoredAmmunition,
        #[serde(default)]
        spare_parts: i32,
        #[serde(default, skip_serializing_if = "is_default")]
        burn: i32,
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
        attacked: u8,
        defended_in: u16,
        defended_with: u8,
        sanded_in: u16,
        #[serde(default, skip_serializing_if = "is_default")]
        points: u16,
        #[serde(default, skip_serializing_if = "is_default")]
        virtual_gunner: Option<u8>,
        powered: bool,
        working: u8,
        impaired: u8,
        gunner: Option<u16>,
        ; without plan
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
        #[serde(default, skip_serializing_if = "is_default")]
        is_prisoner: bool,
        is_defending: bool,
        station: StoredHarm,
        acted_in: u16,
        passed_in: u16,
        busy_in: u16,
        #[serde(default, skip_serializing_if = "is_default")]
        screened_in: u16,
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
    Played = "played",
});

stored_enum!(StoredCalibre for Calibre {
    Light = "light",
    SmallBay = "small_bay",
    MediumBay = "medium_bay",
    LargeBay = "large_bay",
    Spinal = "spinal",
});

fn light() -> StoredCalibre {
    StoredCalibre::Light
}

stored_enum!(StoredHarm for Harm {
    None = "none",
    Impaired = "impaired",
    Disabled = "disabled",
    Destroyed = "destroyed",
});

#[derive(Serialize, Deserialize)]
pub struct StoredPrograms {
    pub evade: u8,
    pub fire_control: u8,
    pub auto_repair: u8,
    pub jump_control: u8,
    /// In the order of H-SOFT-1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub high_guard: [u8; 9],
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredDocking {
    None,
    With(u16),
    LetGo,
    BreakFree,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredWhereabouts {
    Aboard,
    Boarding(u16),
    Missing,
}
