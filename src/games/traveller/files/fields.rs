//! The keys of the tables within a Traveller ship: its mounts, its people, its stores and its damage.

use crate::games::traveller::catalogue::{LIKE_FIELDS, WEAPON_FIELDS};
use crate::games::traveller::crew::Duty;
use crate::games::traveller::fittings::FacilityKind;
use crate::games::traveller::location::Location;
use crate::games::traveller::state::Harm;
use crate::games::traveller::weapon::Housing;
use crate::scenario::{COUNT, Field, Kind, limits};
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

pub const MODIFICATIONS: Field = Field::new(
    "modifications",
    Kind::List(&Kind::Text),
    id!("traveller-file-fitted-key-modifications"),
)
.or(&["mods"]);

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
    MODIFICATIONS,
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
pub const TURRET: Kind = Kind::Either(&[Kind::Table(FITTED_MOUNT_FIELDS), Kind::List(&WEAPON)]);
pub const OTHER_MOUNT: Kind = Kind::Either(&[
    Kind::Text,
    Kind::Table(WEAPON_FIELDS),
    Kind::Table(LIKE_FIELDS),
    Kind::Table(FITTED_MOUNT_FIELDS),
]);

pub const FIXED_MOUNT: Kind = Kind::Either(&[
    Kind::Text,
    Kind::Table(WEAPON_FIELDS),
    Kind::Table(LIKE_FIELDS),
    Kind::Table(FITTED_MOUNT_FIELDS),
    Kind::List(&WEAPON),
]);

pub const SQUADRON: Field = Field::new(
    "squadron",
    Kind::Number(1, 12),
    id!("traveller-file-ship-key-squadron"),
);
pub const CREW_SKILL: Field = Field::new(
    "crew_skill",
    Kind::LEVEL,
    id!("traveller-file-ship-key-crew-skill"),
);

/// The keys that a form offers for a carried craft. A file may give it any of a ship's.
pub const CRAFT_FIELDS: &[Field] = &[
    Field::new("name", Kind::Text, id!("traveller-file-craft-key-name")),
    Field::new("count", COUNT, id!("scenario-field-count")),
    SQUADRON,
    CREW_SKILL,
];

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
    Field::new(
        "prisoner",
        Kind::Flag,
        id!("traveller-file-person-key-prisoner"),
    ),
    Field::new("station", HARM, id!("traveller-file-person-key-station")),
];

pub const AMMUNITION_FIELDS: &[Field] = &[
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
pub const CRITICAL_FIELDS: &[Field] = &[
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
