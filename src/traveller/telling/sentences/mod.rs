//! One plain sentence for each event.

mod actions;
mod course;
mod damage;
mod fire;
mod movement;

use crate::engine::{Roller, Setup, ShipId, Wording};
use crate::traveller::Traveller;
use crate::traveller::event::Event;

struct Narrator<'a>(&'a Setup<Traveller>);

pub fn word(setup: &Setup<Traveller>, event: Event) -> Wording {
    let narrator = Narrator(setup);
    narrator
        .movement(event)
        .or_else(|| narrator.fire(event))
        .or_else(|| narrator.damage(event))
        .or_else(|| narrator.action(event))
        .unwrap_or_else(|| narrator.course(event))
}

impl Narrator<'_> {
    fn name(&self, ship: ShipId) -> &str {
        self.0.name(ship)
    }

    fn who(&self, roller: Roller) -> String {
        self.0.who(roller, "Auto-Repair")
    }

    fn mount(&self, ship: ShipId, mount: usize) -> &str {
        &self.0.ships[ship].design.mounts[mount].name
    }

    fn hull(&self, ship: ShipId, hull: i32) -> String {
        format!("Hull {hull} of {}", self.0.ships[ship].design.hull)
    }
}
