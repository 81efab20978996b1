//! The keys of a Traveller ship.

use crate::games::traveller::band::Band;
use crate::games::traveller::catalogue::{LIKE_FIELDS, OWN_TYPE_FIELDS, WEAPON_FIELDS};
use crate::games::traveller::contact::Stealth;
use crate::games::traveller::crew::Duty;
use crate::games::traveller::design::SensorGrade;
use crate::games::traveller::fittings::{FacilityKind, Hardened, SignalProcessing};
use crate::games::traveller::location::Location;
use crate::games::traveller::state::Harm;
use crate::games::traveller::weapon::Housing;
use crate::scenario::{Field, Kind, limits};
use crate::text::id;

const SCORE: Kind = Kind::LEVEL;
const SEVERITY: Kind = Kind::Number(0, 6);
const MOUNT: Kind = Kind::Number(1, limits::MOUNTS as i64);
pub const HARM: Kind =
    Kind::Choice(&["sound|ok|none", "impaired|damaged", "disabled", "destroyed"]);

pub fn harm_key(harm: Harm) -> &'static str {
    HARM.words()[harm as usize]
}

/// Its key under `criticals`.
pub fn critical_key(location: Location) -> &'static str {
    CRITICAL_FIELDS[location as usize].key
}

/// The ship's key that lists such mounts.
pub fn housing_key(housing: Housing) -> &'static str {
    match housing {
        Housing::Turret => "turrets",
        Housing::Barbette => "barbettes",
        Housing::Bay => "bays",
        Housing::Spinal => "spinal",
        Housing::Fixed => "fixed",
        Housing::PointDefence => "point_defence",
        Housing::Screen => "screens",
    }
}

const WEAPON: Kind = Kind::Either(&[
    Kind::Text,
    Kind::Table(WEAPON_FIELDS),
    Kind::Table(LIKE_FIELDS),
]);
const ROUNDS: Kind = Kind::List(&Kind::Text);

/// A mount that has more to it than its weapons.
pub const FITTED_MOUNT_FIELDS: &[Field] = &[
    Field::new(
        "weapons",
        Kind::List(&WEAPON),
        id!("traveller-file-fitted-key-weapons"),
    )
    .or(&["weapon"])
    .required(),
    Field::new("count", MOUNT, id!("traveller-file-fitted-key-count")),
    Field::new(
        "modifications",
        Kind::List(&Kind::Text),
        id!("traveller-file-fitted-key-modifications"),
    )
    .or(&["mods"]),
    Field::new(
        "magazine",
        ROUNDS,
        id!("traveller-file-fitted-key-magazine"),
    ),
    Field::new("battery", MOUNT, id!("traveller-file-fitted-key-battery")),
    Field::new(
        "pop_up",
        Kind::Flag,
        id!("traveller-file-fitted-key-pop-up"),
    ),
    Field::new(
        "hardened",
        Kind::Flag,
        id!("traveller-file-fitted-key-hardened"),
    ),
    Field::new(
        "bulkhead",
        Kind::Flag,
        id!("traveller-file-fitted-key-bulkhead"),
    ),
];
const TURRET: Kind = Kind::Either(&[Kind::Table(FITTED_MOUNT_FIELDS), Kind::List(&WEAPON)]);
const OTHER_MOUNT: Kind = Kind::Either(&[
    Kind::Text,
    Kind::Table(WEAPON_FIELDS),
    Kind::Table(LIKE_FIELDS),
    Kind::Table(FITTED_MOUNT_FIELDS),
]);

pub const FACILITY_FIELDS: &[Field] = &[
    Field::new(
        "kind",
        FacilityKind::KIND,
        id!("traveller-file-facility-key-kind"),
    )
    .required(),
    Field::new(
        "tons",
        Kind::Number(1, limits::SIZE),
        id!("traveller-file-facility-key-tons"),
    )
    .required(),
];

/// H-HULL-5.
pub const GUARDED: Kind = Kind::Choice(&[
    "sensors",
    "power plant|power|plant",
    "fuel",
    "m-drive|manoeuvre drive",
    "cargo",
    "j-drive|jump drive",
    "computer|bridge",
]);
/// In the order of [`GUARDED`].
pub const GUARDED_LOCATIONS: [Location; 7] = [
    Location::Sensors,
    Location::PowerPlant,
    Location::Fuel,
    Location::MDrive,
    Location::Cargo,
    Location::JDrive,
    Location::Computer,
];

pub const CREW_FIELDS: &[Field] = &[
    Field::new("name", Kind::Text, id!("traveller-file-person-key-name")),
    Field::new(
        "duty",
        Kind::List(&Duty::KIND),
        id!("traveller-file-person-key-duty"),
    )
    .or(&["duties", "role", "post"]),
    Field::new("turret", MOUNT, id!("traveller-file-person-key-turret")).or(&["mount"]),
    Field::new(
        "skills",
        Kind::Either(&[Kind::Levels, Kind::List(&Kind::Text)]),
        id!("traveller-file-person-key-skills"),
    )
    .or(&["skill"]),
    Field::new("upp", Kind::Text, id!("traveller-file-person-key-upp")).or(&["characteristics"]),
    Field::new("str", SCORE, id!("traveller-file-person-key-str")).or(&["strength"]),
    Field::new("dex", SCORE, id!("traveller-file-person-key-dex")).or(&["dexterity"]),
    Field::new("end", SCORE, id!("traveller-file-person-key-end")).or(&["endurance"]),
    Field::new("int", SCORE, id!("traveller-file-person-key-int"))
        .or(&["intellect", "intelligence"]),
    Field::new("edu", SCORE, id!("traveller-file-person-key-edu")).or(&["education"]),
    Field::new("soc", SCORE, id!("traveller-file-person-key-soc")).or(&["social_standing"]),
    Field::new(
        "protection",
        Kind::LEVEL,
        id!("traveller-file-person-key-protection"),
    )
    .or(&["armour"]),
    Field::new(
        "wounds",
        Kind::Number(0, 3 * limits::SKILL),
        id!("traveller-file-person-key-wounds"),
    ),
    Field::new(
        "missing",
        Kind::Flag,
        id!("traveller-file-person-key-missing"),
    ),
    Field::new("station", HARM, id!("traveller-file-person-key-station")),
];

const AMMUNITION_FIELDS: &[Field] = &[
    Field::new(
        "missiles",
        Kind::SIZE,
        id!("traveller-file-ammunition-key-missiles"),
    )
    .or(&["missile"]),
    Field::new(
        "sand",
        Kind::SIZE,
        id!("traveller-file-ammunition-key-sand"),
    )
    .or(&["canisters"]),
    Field::new(
        "torpedoes",
        Kind::SIZE,
        id!("traveller-file-ammunition-key-torpedoes"),
    )
    .or(&["torpedo"]),
    Field::new(
        "special",
        ROUNDS,
        id!("traveller-file-ammunition-key-special"),
    ),
];

/// In the order of [`Location`].
const CRITICAL_FIELDS: &[Field] = &[
    Field::new(
        "sensors",
        SEVERITY,
        id!("traveller-file-critical-key-severity"),
    ),
    Field::new(
        "power_plant",
        SEVERITY,
        id!("traveller-file-critical-key-severity"),
    )
    .or(&["power", "plant"]),
    Field::new(
        "fuel",
        SEVERITY,
        id!("traveller-file-critical-key-severity"),
    ),
    Field::new(
        "weapon",
        SEVERITY,
        id!("traveller-file-critical-key-severity"),
    )
    .or(&["weapons"]),
    Field::new(
        "armour",
        SEVERITY,
        id!("traveller-file-critical-key-severity"),
    ),
    Field::new(
        "hull",
        SEVERITY,
        id!("traveller-file-critical-key-severity"),
    ),
    Field::new(
        "m_drive",
        SEVERITY,
        id!("traveller-file-critical-key-severity"),
    )
    .or(&["manoeuvre_drive"]),
    Field::new(
        "cargo",
        SEVERITY,
        id!("traveller-file-critical-key-severity"),
    ),
    Field::new(
        "j_drive",
        SEVERITY,
        id!("traveller-file-critical-key-severity"),
    )
    .or(&["jump_drive"]),
    Field::new(
        "crew",
        SEVERITY,
        id!("traveller-file-critical-key-severity"),
    ),
    Field::new(
        "computer",
        SEVERITY,
        id!("traveller-file-critical-key-computer"),
    )
    .or(&["bridge"]),
];

pub const REPAIR_FIELDS: &[Field] = &[
    Field::new(
        "location",
        Location::KIND,
        id!("traveller-file-repair-key-location"),
    )
    .required(),
    Field::new(
        "rounds",
        Kind::ROUND,
        id!("traveller-file-repair-key-rounds"),
    )
    .required(),
    Field::new(
        "severity",
        SEVERITY,
        id!("traveller-file-repair-key-severity"),
    ),
];

pub const MOUNT_FIELDS: &[Field] = &[
    Field::new("mount", MOUNT, id!("traveller-file-mount-key-mount"))
        .or(&["turret"])
        .required(),
    Field::new(
        "missiles",
        Kind::SIZE,
        id!("traveller-file-mount-key-missiles"),
    ),
    Field::new("sand", Kind::SIZE, id!("traveller-file-mount-key-sand")),
    Field::new(
        "torpedoes",
        Kind::SIZE,
        id!("traveller-file-ammunition-key-torpedoes"),
    ),
    Field::new(
        "special",
        ROUNDS,
        id!("traveller-file-ammunition-key-special"),
    ),
    Field::new(
        "weapons",
        Kind::List(&HARM),
        id!("traveller-file-mount-key-weapons"),
    ),
];

pub const SHIP_FIELDS: &[Field] = &[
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
        Kind::List(&OTHER_MOUNT),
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
    )
    .displacing(&["mounts"]),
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
    Field::new("aboard", Kind::Text, id!("traveller-file-ship-key-aboard")),
    Field::new(
        "squadron",
        Kind::Number(1, 12),
        id!("traveller-file-ship-key-squadron"),
    ),
    Field::new(
        "stores",
        Kind::Table(AMMUNITION_FIELDS),
        id!("traveller-file-ship-key-stores"),
    ),
    Field::new(
        "crew_skill",
        Kind::LEVEL,
        id!("traveller-file-ship-key-crew-skill"),
    ),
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
