//! Support for tests, benchmarks and fuzz targets, which serves any game.

pub mod asserts;
pub mod conformance;
mod fault;
mod random_player;
mod random_setup;
#[cfg(test)]
pub mod repertoire;
#[cfg(test)]
pub mod script;
#[cfg(test)]
pub mod slips;
