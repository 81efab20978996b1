//! A scene in words.

mod card;
mod damage_report;
mod labels;
mod picture;
mod sentences;

pub use damage_report::damage_report;

use super::design::{Design, Seat};
use super::event::{Event, ListedGlitch};
use super::order::{Order, Post};
use super::{Scene, View};
use crate::engine::{
    Card, Cue, Label, Member, Narration, Outline, PersonId, Picture, Setup, ShipId, Station,
    Wording,
};
use crate::text::{Text, person};

/// `Xenur (Darker Star)`.
pub fn who(setup: &Setup<Scene>, seat: Seat) -> Text {
    setup.who(seat.into(), Text::Empty)
}

fn name(setup: &Setup<Scene>, seat: Seat) -> Text {
    person(setup.person(seat.ship, seat.person))
}

pub fn glitch_name(setup: &Setup<Scene>, ListedGlitch { ship, place, slot }: ListedGlitch) -> Text {
    setup.ships[ship]
        .design
        .glitch(place, slot)
        .map(Text::from)
        .unwrap_or_default()
}

impl Narration for Scene {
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
        crate::games::spacepirates::outline(design.structure)
    }

    fn cue(event: Event) -> Option<Cue> {
        picture::cue(event)
    }
}
