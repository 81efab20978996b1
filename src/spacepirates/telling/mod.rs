//! SpacePirates in words.

mod card;
mod labels;
mod sentences;

use super::design::Design;
use super::event::Event;
use super::order::{Order, Post};
use super::{Seen, SpacePirates};
use crate::engine::{Card, Label, Member, Picture, Setup, ShipId, Station, Telling, Wording};

impl Telling for SpacePirates {
    fn word(setup: &Setup<Self>, event: Event) -> Wording {
        sentences::word(setup, event)
    }

    fn station(seen: Seen, post: Post) -> Station {
        labels::station(seen, post)
    }

    fn label(seen: Seen, post: Post, order: Order) -> Label {
        labels::label(seen, post, order)
    }

    fn person_name(design: &Design, person: usize) -> Option<&str> {
        design.crew.get(person).map(|person| person.name.as_str())
    }

    fn crew(seen: Seen, ship: ShipId) -> Vec<Member> {
        card::crew(seen, ship)
    }

    fn card(seen: Seen, ship: ShipId) -> Card {
        card::card(seen, ship)
    }

    fn picture(seen: Seen) -> Picture {
        card::picture(seen)
    }
}
