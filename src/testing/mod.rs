//! Support for tests and benchmarks, which serves any game.

pub mod conformance;
mod fault;
mod random_player;
mod random_setup;
#[cfg(test)]
pub mod repertoire;
#[cfg(test)]
pub mod script;
