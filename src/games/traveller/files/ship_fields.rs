//! The keys of a Traveller ship.

use super::fields::{
    AMMUNITION_FIELDS, CRAFT_FIELDS, CREW_FIELDS, CREW_SKILL, CRITICAL_FIELDS, FACILITY_FIELDS,
    FIXED_MOUNT, GUARDED, MOUNT_FIELDS, OTHER_MOUNT, REPAIR_FIELDS, SQUADRON, TURRET,
};
use crate::games::traveller::band::Band;
use crate::games::traveller::catalogue::OWN_TYPE_FIELDS;
use crate::games::traveller::contact::Stealth;
use crate::games::traveller::design::SensorGrade;
use crate::games::traveller::fittings::{Hardened, SignalProcessing};
use crate::scenario::{CARRIES, CLASS_NAME, Field, Kind, limits};
use crate::text::id;

pub const SHIP_FIELDS: &[Field] = &[
    Field::new(
        CLASS_NAME,
        Kind::Text,
        id!("traveller-file-ship-key-class-name"),
    ),
    Field::new("tl", Kind::LEVEL, id!("traveller-file-ship-key-tl")).or(&["tech_level"]),
    Field::new(
        "tons",
        Kind::Number(1, limits::SIZE),
        id!("traveller-file-ship-key-tons"),
    )
    .or(&["tonnage", "dtons", "displacement"]),
    Field::new(
        "hull",
        Kind::Number(1, limits::SIZE),
        id!("traveller-file-ship-key-hull"),
    )
    .or(&["hull_points"]),
    Field::new("armour", Kind::SIZE, id!("traveller-file-ship-key-armour")),
    Field::new("thrust", Kind::LEVEL, id!("traveller-file-ship-key-thrust")).or(&[
        "m_drive",
        "manoeuvre",
        "manoeuvre_drive",
    ]),
    Field::new("jump", Kind::LEVEL, id!("traveller-file-ship-key-jump"))
        .or(&["j_drive", "jump_drive"]),
    Field::new("power", Kind::SIZE, id!("traveller-file-ship-key-power")).or(&["power_plant"]),
    Field::new("fuel", Kind::SIZE, id!("traveller-file-ship-key-fuel")).or(&["fuel_tanks"]),
    Field::new("cargo", Kind::SIZE, id!("traveller-file-ship-key-cargo")),
    Field::new(
        "sensors",
        SensorGrade::KIND,
        id!("traveller-file-ship-key-sensors"),
    ),
    Field::new(
        "countermeasures",
        Kind::LEVEL,
        id!("traveller-file-ship-key-countermeasures"),
    ),
    Field::new(
        "stealth",
        Stealth::KIND,
        id!("traveller-contact-key-stealth"),
    ),
    Field::new(
        "absorption_grid",
        Kind::Flag,
        id!("traveller-contact-key-absorption-grid"),
    ),
    Field::new(
        "computer",
        Kind::Either(&[Kind::SIZE, Kind::Text]),
        id!("traveller-file-ship-key-computer"),
    ),
    Field::new(
        "software",
        Kind::List(&Kind::Text),
        id!("traveller-file-ship-key-software"),
    ),
    Field::new(
        "turrets",
        Kind::List(&TURRET),
        id!("traveller-file-ship-key-turrets"),
    )
    .or(&["turret"])
    .displacing(&["mounts"]),
    Field::new(
        "barbettes",
        Kind::List(&OTHER_MOUNT),
        id!("traveller-file-ship-key-barbettes"),
    )
    .or(&["barbette"])
    .displacing(&["mounts"]),
    Field::new(
        "bays",
        Kind::List(&OTHER_MOUNT),
        id!("traveller-file-ship-key-bays"),
    )
    .or(&["bay"])
    .displacing(&["mounts"]),
    Field::new(
        "spinal",
        Kind::List(&OTHER_MOUNT),
        id!("traveller-file-ship-key-spinal"),
    )
    .or(&["spinal_mount", "spinal_mounts"])
    .displacing(&["mounts"]),
    Field::new(
        "fixed",
        Kind::List(&FIXED_MOUNT),
        id!("traveller-file-ship-key-fixed"),
    )
    .or(&["fixed_mounts"])
    .displacing(&["mounts"]),
    Field::new(
        "point_defence",
        Kind::List(&OTHER_MOUNT),
        id!("traveller-file-ship-key-point-defence"),
    )
    .or(&["point_defense"])
    .displacing(&["mounts"]),
    Field::new(
        "screens",
        Kind::List(&OTHER_MOUNT),
        id!("traveller-file-ship-key-screens"),
    )
    .displacing(&["mounts"]),
    Field::new(
        "firmpoints",
        Kind::Flag,
        id!("traveller-file-ship-key-firmpoints"),
    ),
    Field::new(
        "ammunition_types",
        Kind::List(&Kind::Table(OWN_TYPE_FIELDS)),
        id!("traveller-file-ship-key-ammunition-types"),
    ),
    Field::new("reflec", Kind::Flag, id!("traveller-file-ship-key-reflec")),
    Field::new(
        "radiation_shielding",
        Kind::Flag,
        id!("traveller-file-ship-key-radiation-shielding"),
    ),
    Field::new(
        "hardened",
        Kind::List(&Hardened::KIND),
        id!("traveller-file-ship-key-hardened"),
    ),
    Field::new(
        "bulkheads",
        Kind::List(&GUARDED),
        id!("traveller-file-ship-key-bulkheads"),
    )
    .or(&["armoured_bulkheads"]),
    Field::new(
        "signal_processing",
        SignalProcessing::KIND,
        id!("traveller-file-ship-key-signal-processing"),
    ),
    Field::new(
        "thruster",
        Kind::LEVEL,
        id!("traveller-file-ship-key-thruster"),
    )
    .or(&["high_burn_thruster"]),
    Field::new("burn", Kind::SIZE, id!("traveller-file-ship-key-burn")),
    Field::new(
        "facilities",
        Kind::List(&Kind::Table(FACILITY_FIELDS)),
        id!("traveller-file-ship-key-facilities"),
    ),
    Field::new(
        CARRIES,
        Kind::List(&Kind::Table(CRAFT_FIELDS)),
        id!("traveller-file-ship-key-carries"),
    )
    .or(&["craft", "carried_craft"]),
    Field::new("aboard", Kind::Text, id!("traveller-file-ship-key-aboard")),
    SQUADRON,
    Field::new(
        "stores",
        Kind::Table(AMMUNITION_FIELDS),
        id!("traveller-file-ship-key-stores"),
    ),
    CREW_SKILL,
    Field::new(
        "marines",
        Kind::Number(0, limits::PEOPLE as i64),
        id!("traveller-file-ship-key-marines"),
    ),
    Field::new(
        "crew",
        Kind::List(&Kind::Table(CREW_FIELDS)),
        id!("traveller-file-ship-key-crew"),
    )
    .displacing(&["crew_skill"]),
    Field::new(
        "boarding",
        Kind::Table(&[
            Field::new(
                "armour",
                Kind::MODIFIER,
                id!("traveller-file-ship-key-boarding-armour"),
            ),
            Field::new(
                "weapons",
                Kind::MODIFIER,
                id!("traveller-file-ship-key-boarding-weapons"),
            ),
            Field::new(
                "skill",
                Kind::MODIFIER,
                id!("traveller-file-ship-key-boarding-skill"),
            )
            .or(&["skills"]),
        ]),
        id!("traveller-file-ship-key-boarding"),
    ),
    Field::new(
        "answers_call",
        Kind::Number(0, limits::ROUNDS),
        id!("traveller-file-ship-key-answers-call"),
    ),
    Field::new(
        "surprised",
        Kind::Flag,
        id!("traveller-file-ship-key-surprised"),
    ),
    Field::new(
        "undetected",
        Kind::Flag,
        id!("traveller-contact-key-undetected"),
    ),
    Field::new(
        "transponder",
        Kind::Flag,
        id!("traveller-contact-key-transponder"),
    ),
    Field::new(
        "active_sensors",
        Kind::Flag,
        id!("traveller-contact-key-active-sensors"),
    ),
    Field::new("cruise", Kind::LEVEL, id!("traveller-contact-key-cruise")).or(&["cruising_thrust"]),
    Field::new(
        "commander",
        Kind::Flag,
        id!("traveller-file-ship-key-commander"),
    ),
    Field::new("range", Band::KIND, id!("traveller-file-ship-key-range")),
    Field::new(
        "jump_distance",
        Kind::Number(1, limits::SKILL),
        id!("traveller-file-ship-key-jump-distance"),
    ),
    Field::new(
        "unrefined_fuel",
        Kind::Flag,
        id!("traveller-file-ship-key-unrefined-fuel"),
    ),
    Field::new(
        "months_overdue",
        Kind::LEVEL,
        id!("traveller-file-ship-key-months-overdue"),
    ),
    Field::new(
        "hull_left",
        Kind::SIZE,
        id!("traveller-file-ship-key-hull-left"),
    )
    .or(&["hull_current", "current_hull"]),
    Field::new(
        "armour_left",
        Kind::SIZE,
        id!("traveller-file-ship-key-armour-left"),
    ),
    Field::new(
        "fuel_left",
        Kind::SIZE,
        id!("traveller-file-ship-key-fuel-left"),
    ),
    Field::new(
        "cargo_left",
        Kind::SIZE,
        id!("traveller-file-ship-key-cargo-left"),
    ),
    Field::new(
        "stores_left",
        Kind::Table(AMMUNITION_FIELDS),
        id!("traveller-file-ship-key-stores-left"),
    ),
    Field::new(
        "burn_left",
        Kind::SIZE,
        id!("traveller-file-ship-key-burn-left"),
    ),
    Field::new(
        "radiation_damage",
        Kind::SIZE,
        id!("traveller-file-ship-key-radiation-damage"),
    ),
    Field::new(
        "meson_damage",
        Kind::SIZE,
        id!("traveller-file-ship-key-meson-damage"),
    ),
    Field::new(
        "spare_parts_kg",
        Kind::Number(0, 1_000_000_000),
        id!("traveller-file-ship-key-spare-parts"),
    ),
    Field::new(
        "criticals",
        Kind::Table(CRITICAL_FIELDS),
        id!("traveller-file-ship-key-criticals"),
    ),
    Field::new(
        "quick_repairs",
        Kind::List(&Kind::Table(REPAIR_FIELDS)),
        id!("traveller-file-ship-key-quick-repairs"),
    ),
    Field::new(
        "overloads",
        Kind::Table(&[
            Field::new(
                "drive",
                Kind::SIZE,
                id!("traveller-file-ship-key-overloads-drive"),
            ),
            Field::new(
                "plant",
                Kind::SIZE,
                id!("traveller-file-ship-key-overloads-plant"),
            ),
        ]),
        id!("traveller-file-ship-key-overloads"),
    ),
    Field::new(
        "mounts",
        Kind::List(&Kind::Table(MOUNT_FIELDS)),
        id!("traveller-file-ship-key-mounts"),
    ),
];
