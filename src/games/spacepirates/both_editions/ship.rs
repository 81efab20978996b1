//! A ship's own keys.

use super::AT_LEAST_ONE;
use crate::scenario::{Field, Keys, Kind, Node};
use crate::text::{id, msg};

/// S-V6-12.
const SHIELD_SIZES: [&str; 4] = ["small", "medium", "large", "military"];
const SHIELD_POINTS: [i32; 4] = [4, 6, 8, 16];

pub const FTL: Field = Field::new("ftl", Kind::LEVEL, id!("spacepirates-ship-ftl"));
pub const PILOT: Field = Field::new("pilot", AT_LEAST_ONE, id!("spacepirates-ship-pilot"));
pub const GUNNERS: Field = Field::new(
    "gunners",
    Kind::List(&AT_LEAST_ONE),
    id!("spacepirates-ship-gunners"),
)
.or(&["gunner"]);
pub const ENGINEERS: Field = Field::new(
    "engineers",
    Kind::List(&AT_LEAST_ONE),
    id!("spacepirates-ship-engineers"),
)
.or(&["engineer", "techs", "tech"]);
pub const SHIELD_LEFT: Field = Field::new(
    "shield_left",
    Kind::SIZE,
    id!("spacepirates-ship-shield-left"),
);

pub const fn weapons_field(kind: Kind) -> Field {
    Field::new("weapons", kind, id!("spacepirates-ship-weapons")).or(&["weapon"])
}

pub const fn glitches_field(kind: Kind) -> Field {
    Field::new("glitches", kind, id!("spacepirates-ship-glitches")).or(&["glitch"])
}

pub const fn crew_field(kind: Kind) -> Field {
    Field::new("crew", kind, id!("spacepirates-ship-crew")).displacing(&[
        "pilot",
        "gunners",
        "engineers",
    ])
}

pub fn read_structure(keys: &mut Keys) -> i32 {
    if !keys.has("structure") {
        keys.error("structure", id!("spacepirates-error-no-structure"));
    }
    keys.number("structure").unwrap_or(1)
}

/// The points of a shield that is named by its size.
pub fn sized_shield(typed: &str) -> Option<i32> {
    Kind::position(&SHIELD_SIZES, typed).map(|size| SHIELD_POINTS[size])
}

/// By its size or by its points.
pub fn read_shield(keys: &mut Keys) -> Option<i32> {
    let sized = keys
        .node("shield")
        .and_then(Node::as_text)
        .and_then(sized_shield);
    sized.or_else(|| keys.number("shield"))
}

pub fn read_shield_left(keys: &mut Keys, shield: i32) -> i32 {
    let left = keys.number("shield_left").unwrap_or(shield);
    if left > shield {
        keys.error(
            "shield_left",
            msg!("spacepirates-error-shield-left", left, shield),
        );
    }
    left
}
