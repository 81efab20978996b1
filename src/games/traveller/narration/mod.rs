//! Traveller in words.

mod card;
mod crew;
mod orders;
mod phrases;
mod picture;
mod posts;
mod sentences;

use super::design::Design;
use super::event::Event;
use super::order::{Order, Post};
use super::{Traveller, View};
use crate::engine::{
    Card, Label, Member, Narration, PersonId, Picture, Setup, ShipId, Station, Wording,
};

impl Narration for Traveller {
    fn word(setup: &Setup<Self>, event: Event) -> Wording {
        sentences::Narrator { setup }.word(event)
    }

    fn station(view: View, post: Post) -> Station {
        posts::station(view, post)
    }

    fn label(view: View, post: Post, order: Order) -> Label {
        orders::label(view, post, order)
    }

    fn person_name(design: &Design, person: PersonId) -> Option<&str> {
        design.crew.get(person).map(|person| person.name.as_str())
    }

    fn crew(view: View, ship: ShipId) -> Vec<Member> {
        crew::members(view, ship)
    }

    fn card(view: View, ship: ShipId) -> Card {
        card::card(view, ship)
    }

    fn picture(view: View) -> Picture {
        picture::lanes(view)
    }
}
