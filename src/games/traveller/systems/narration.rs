//! A ship's systems and its craft in words.

use super::{Event, Job, Order};
use crate::engine::{Heard, Label, Setup, ShipId, SideId, Station, Wording};
use crate::games::traveller::{Traveller, View};
use crate::text::Text;

pub fn word(_setup: &Setup<Traveller>, event: Event) -> Wording {
    match event {}
}

pub fn heard_by(_view: View, event: Event, _side: SideId) -> Heard {
    match event {}
}

pub fn station(_view: View, _ship: ShipId, job: Job) -> Station {
    match job {}
}

pub fn label(_view: View, _ship: ShipId, order: Order) -> Label {
    match order {}
}

/// What passing at a post is called.
pub fn pass(job: Job) -> Text {
    match job {}
}

/// What saying yes to a reaction is called.
pub fn reaction(_view: View, _ship: ShipId, job: Job) -> Label {
    match job {}
}

/// Lines for a ship's card.
pub fn notes(_view: View, _ship: ShipId) -> Vec<Text> {
    Vec::new()
}
