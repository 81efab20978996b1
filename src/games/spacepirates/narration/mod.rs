//! SpacePirates in words.

mod card;
mod damage_report;
mod labels;
mod picture;
mod sentences;

pub use damage_report::damage_report;
pub use picture::outline;

use super::design::Design;
use super::event::Event;
use super::order::{Order, Post};
use super::{SpacePirates, View};
use crate::engine::{
    Card, Cue, Label, Member, Narration, Outline, PersonId, Picture, Setup, ShipId, Station,
    Wording,
};
use crate::text::{Text, msg};

fn hexes(count: i32) -> Text {
    msg!("spacepirates-hexes", count)
}

impl Narration for SpacePirates {
    const OPPOSED: &'static [&'static crate::engine::Purpose] = &[super::purpose::SHOT];

    const OWN_ROLLS: &'static [&'static crate::engine::Purpose] = &[
        super::purpose::FUNCTIONALITY,
        super::purpose::RESTART,
        super::purpose::KICK,
        super::purpose::GLITCH,
        super::purpose::LOCATION,
        super::purpose::DIRECTION,
    ];

    fn word(setup: &Setup<Self>, event: Event) -> Wording {
        sentences::word(setup, event)
    }

    fn station(view: View, post: Post) -> Station {
        labels::station(view, post)
    }

    fn label(view: View, post: Post, order: Order) -> Label {
        labels::label(view, post, order)
    }

    fn person_name(design: &Design, person: PersonId) -> Option<&str> {
        design.crew.get(person).map(|person| person.name.as_str())
    }

    fn crew(view: View, ship: ShipId) -> Vec<Member> {
        card::crew(view, ship)
    }

    fn card(view: View, ship: ShipId) -> Card {
        card::card(view, ship)
    }

    fn picture(view: View) -> Picture {
        picture::picture(view)
    }

    fn outline(design: &Design) -> Outline {
        picture::outline(design.structure)
    }

    fn cue(event: Event) -> Option<Cue> {
        picture::cue(event)
    }
}
