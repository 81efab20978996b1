//! The keys of a Traveller ship.

use crate::input::{Field, Kind, limits};
use crate::traveller::band::Band;
use crate::traveller::crew::Duty;
use crate::traveller::design::Grade;
use crate::traveller::location::Location;

const SCORE: Kind = Kind::LEVEL;
const SEVERITY: Kind = Kind::Number(0, 6);
const MOUNT: Kind = Kind::Number(1, limits::MOUNTS as i64);
pub const HARM: Kind = Kind::Choice(&["sound|ok|none", "impaired|damaged", "disabled", "destroyed"]);
pub const NATURE: Kind = Kind::Choice(&["laser", "particle|other", "missile", "sand"]);
pub const RATINGS: [&str; 3] = ["armour", "weapons", "skill"];

pub const WEAPON_FIELDS: &[Field] = &[
    Field::new("name", Kind::Text, "What the log calls it."),
    Field::new("kind", NATURE, "Sand blunts only a laser, and only a laser shoots missiles down.").or(&["type"]),
    Field::new("reach", Band::KIND, "The farthest band it reaches.").or(&["range"]),
    Field::new("dm", Kind::MODIFIER, "Its attack DM.").or(&["attack_dm"]),
    Field::new("damage", Kind::Either(&[Kind::Number(0, 30), Kind::Text]), "Its damage dice: 3, \"3D\" or \"3D+2\".")
        .or(&["dice"])
        .required(),
    Field::new("power", Kind::Number(0, 100_000), "The Power it draws."),
    Field::new(
        "multiple",
        Kind::Number(1, 1000),
        "Multiplies the damage that passes Armour; 3 in a barbette unless given.",
    ),
    Field::new("radiation", Kind::Flag, "Whether it has the Radiation trait."),
];
const WEAPON: Kind = Kind::Either(&[Kind::Text, Kind::Table(WEAPON_FIELDS)]);

pub const CREW_FIELDS: &[Field] = &[
    Field::new("name", Kind::Text, "Their name."),
    Field::new("duty", Kind::List(&Duty::KIND), "Their duty; several need the house rule multi_duty.")
        .or(&["duties", "role", "post"]),
    Field::new("turret", MOUNT, "The turret a gunner serves, from 1; barbettes follow the turrets.").or(&["mount"]),
    Field::new(
        "skills",
        Kind::Either(&[Kind::Levels, Kind::List(&Kind::Text)]),
        "Such as \"Pilot-2, Gunner (turret) 1\".",
    )
    .or(&["skill"]),
    Field::new("upp", Kind::Text, "All six characteristics, such as \"797A86\".").or(&["characteristics"]),
    Field::new("str", SCORE, "Strength; 7 unless given.").or(&["strength"]),
    Field::new("dex", SCORE, "Dexterity; 7 unless given.").or(&["dexterity"]),
    Field::new("end", SCORE, "Endurance; 7 unless given.").or(&["endurance"]),
    Field::new("int", SCORE, "Intellect; 7 unless given.").or(&["intellect", "intelligence"]),
    Field::new("edu", SCORE, "Education; 7 unless given.").or(&["education"]),
    Field::new("soc", SCORE, "Social Standing; 7 unless given.").or(&["social_standing"]),
    Field::new("protection", Kind::LEVEL, "The protection of what they wear.").or(&["armour"]),
    Field::new("wounds", Kind::Number(0, 3 * limits::SKILL), "Damage already taken, from END, then STR, then DEX."),
    Field::new("missing", Kind::Flag, "They are a prisoner, or were left behind."),
    Field::new("station", HARM, "What a Bridge critical did to their station."),
];

const ROUNDS_FIELDS: &[Field] = &[
    Field::new("missiles", Kind::SIZE, "Missiles.").or(&["missile"]),
    Field::new("sand", Kind::SIZE, "Sand canisters.").or(&["canisters"]),
];

/// In the order of [`Location`].
pub const CRITICAL_FIELDS: &[Field] = &[
    Field::new("sensors", SEVERITY, "Severity."),
    Field::new("power_plant", SEVERITY, "Severity.").or(&["power", "plant"]),
    Field::new("fuel", SEVERITY, "Severity."),
    Field::new("weapon", SEVERITY, "Severity.").or(&["weapons"]),
    Field::new("armour", SEVERITY, "Severity."),
    Field::new("hull", SEVERITY, "Severity."),
    Field::new("m_drive", SEVERITY, "Severity.").or(&["manoeuvre_drive"]),
    Field::new("cargo", SEVERITY, "Severity."),
    Field::new("j_drive", SEVERITY, "Severity.").or(&["jump_drive"]),
    Field::new("crew", SEVERITY, "Severity."),
    Field::new("computer", SEVERITY, "Severity; the Bridge in the 2022 table.").or(&["bridge"]),
];

pub const REPAIR_FIELDS: &[Field] = &[
    Field::new("location", Location::KIND, "What was repaired.").required(),
    Field::new("rounds", Kind::ROUND, "Rounds that the repair still holds, ten to the hour.").required(),
    Field::new("severity", SEVERITY, "The Severity felt meanwhile; 0 unless given."),
];

pub const MOUNT_FIELDS: &[Field] = &[
    Field::new("mount", MOUNT, "Which mount, from 1: turrets, then barbettes, then fixed mounts.")
        .or(&["turret"])
        .required(),
    Field::new("missiles", Kind::SIZE, "Missiles in its magazine."),
    Field::new("sand", Kind::SIZE, "Canisters in its magazine."),
    Field::new("weapons", Kind::List(&HARM), "The state of each weapon."),
];

pub const SHIP_FIELDS: &[Field] = &[
    Field::new("tl", Kind::LEVEL, "Tech level; 12 unless given.").or(&["tech_level"]),
    Field::new("tons", Kind::Number(1, limits::SIZE), "Displacement.").or(&["tonnage", "dtons", "displacement"]),
    Field::new("hull", Kind::Number(1, limits::SIZE), "Hull points; two fifths of the tons unless given.")
        .or(&["hull_points"]),
    Field::new("armour", Kind::SIZE, "Armour."),
    Field::new("thrust", Kind::LEVEL, "The M-Drive's rating.").or(&["m_drive", "manoeuvre", "manoeuvre_drive"]),
    Field::new("jump", Kind::LEVEL, "The J-Drive's rating.").or(&["j_drive", "jump_drive"]),
    Field::new("power", Kind::SIZE, "The plant's Power; enough for everything unless given.").or(&["power_plant"]),
    Field::new("fuel", Kind::SIZE, "Tons of fuel; enough for everything unless given.").or(&["fuel_tanks"]),
    Field::new("cargo", Kind::SIZE, "Tons of cargo."),
    Field::new("sensors", Grade::KIND, "The grade of sensors; civilian unless given."),
    Field::new("countermeasures", Kind::LEVEL, "A countermeasures suite's DM: 4, or 6 for the military kind."),
    Field::new(
        "computer",
        Kind::Either(&[Kind::SIZE, Kind::Text]),
        "Processing, such as 15 or \"5bis\"; 5 unless given.",
    ),
    Field::new("software", Kind::List(&Kind::Text), "Such as \"evade/1\", \"fire control/2\" and \"auto-repair/1\"."),
    Field::new(
        "turrets",
        Kind::List(&Kind::List(&WEAPON)),
        "Each turret's weapons, or words such as \"triple pulse laser\".",
    )
    .or(&["turret"])
    .displacing(&["mounts"]),
    Field::new("barbettes", Kind::List(&WEAPON), "One weapon each, such as \"particle\".")
        .or(&["barbette"])
        .displacing(&["mounts"]),
    Field::new("fixed", Kind::List(&WEAPON), "Fixed mounts, one weapon each.")
        .or(&["fixed_mounts"])
        .displacing(&["mounts"]),
    Field::new("stores", Kind::Table(ROUNDS_FIELDS), "Ammunition beyond the magazines; one refill unless given."),
    Field::new("crew_skill", Kind::LEVEL, "Replaces the roster with a full crew who have every skill at this level."),
    Field::new("marines", Kind::Number(0, limits::PEOPLE as i64), "Marines, besides any in the roster."),
    Field::new("crew", Kind::List(&Kind::Table(CREW_FIELDS)), "The roster.").displacing(&["crew_skill"]),
    Field::new(
        "boarding",
        Kind::Table(&[
            Field::new("armour", Kind::MODIFIER, "How well they are armoured."),
            Field::new("weapons", Kind::MODIFIER, "How well they are armed."),
            Field::new("skill", Kind::MODIFIER, "Their skills and tactics.").or(&["skills"]),
        ]),
        "Ratings in a boarding action; the higher has the edge. 1 with marines, else 0.",
    ),
    Field::new(
        "answers_call",
        Kind::Number(0, limits::ROUNDS),
        "It enters this many rounds after its side's call for help gets out.",
    ),
    Field::new("surprised", Kind::Flag, "It does nothing in round 1."),
    Field::new("commander", Kind::Flag, "Its captain checks Tactics for the whole side."),
    Field::new("range", Band::KIND, "Its own opening range from its enemies."),
    Field::new("jump_distance", Kind::Number(1, limits::SKILL), "Parsecs it means to jump; 1 unless given."),
    Field::new("unrefined_fuel", Kind::Flag, "It jumps on unrefined fuel, at -2."),
    Field::new("months_overdue", Kind::LEVEL, "Months of overdue maintenance, each -1 to a jump."),
    Field::new("hull_left", Kind::SIZE, "Hull that it starts with, if damaged.").or(&["hull_current", "current_hull"]),
    Field::new("armour_left", Kind::SIZE, "Armour that it starts with, if damaged."),
    Field::new("fuel_left", Kind::SIZE, "Fuel that it starts with, if not full."),
    Field::new("cargo_left", Kind::SIZE, "Cargo that it starts with, if some is lost."),
    Field::new("stores_left", Kind::Table(ROUNDS_FIELDS), "Stores that it starts with, if some are spent."),
    Field::new("criticals", Kind::Table(CRITICAL_FIELDS), "The Severity of each critical that it starts with."),
    Field::new("quick_repairs", Kind::List(&Kind::Table(REPAIR_FIELDS)), "Quick repairs that still hold."),
    Field::new(
        "overloads",
        Kind::Table(&[
            Field::new("drive", Kind::SIZE, "Attempts on the drive."),
            Field::new("plant", Kind::SIZE, "Attempts on the plant."),
        ]),
        "Overloads tried since the last maintenance.",
    ),
    Field::new(
        "mounts",
        Kind::List(&Kind::Table(MOUNT_FIELDS)),
        "Magazines that are not full, and weapons that are harmed.",
    ),
];
