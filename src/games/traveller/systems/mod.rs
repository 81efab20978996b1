//! A ship's systems and its craft: sensor options, software, thrusters, and launching and recovering.
//! The rest of the game knows each of its types by one variant.

pub(super) mod narration;
pub(super) mod offers;
mod rules;

/// What changes as they are used.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {}

#[derive(Clone, Copy, Debug)]
pub enum Event {}
