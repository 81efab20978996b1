//! The keys and rulings that the first edition and the current one have in common. Each edition adds its own.

pub mod crew;
pub mod glitches;
pub mod rulings;
pub mod ship;
pub mod weapons;

use crate::scenario::{Kind, limits};

pub const AT_LEAST_ONE: Kind = Kind::Number(1, limits::SKILL);
