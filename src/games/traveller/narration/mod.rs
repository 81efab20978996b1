//! Traveller in words.

mod armament;
mod attacks;
mod card;
mod contact;
mod courses;
mod crew;
mod cues;
mod heard;
mod orders;
pub(super) mod phrases;
mod picture;
mod posts;
mod sentences;
mod threats;

use super::design::Design;
use super::event::Event;
use super::order::{Order, Post};
use super::{Traveller, View, purpose};
use crate::engine::{
    Card, Cue, Heard, Label, Member, Narration, Outline, PersonId, Picture, Purpose, Setup, ShipId,
    SideId, Station, Wording,
};
use crate::text::Text;

impl Narration for Traveller {
    const OWN_ROLLS: &'static [&'static Purpose] = &[
        purpose::TACTICS,
        purpose::INITIATIVE,
        purpose::LEADERSHIP,
        purpose::AID_GUNNERS,
        purpose::SAND,
        purpose::SAND_ARMOUR,
        purpose::OFFLINE,
        purpose::OVERLOAD_DRIVE,
        purpose::OVERLOAD_PLANT,
        purpose::REPAIR,
        purpose::REPAIR_HOURS,
        purpose::PLOT,
        purpose::ENGAGE,
        purpose::LOCATION,
        purpose::CHECK,
    ];

    const SECRET_ROLLS: &'static [&'static Purpose] = &[purpose::SEARCH, purpose::SALVO_SEARCH];

    fn word(setup: &Setup<Self>, event: Event) -> Wording {
        sentences::Narrator {
            setup,
            unseen: None,
        }
        .word(event)
    }

    fn heard_by(view: View, event: Event, side: SideId) -> Heard {
        heard::heard_by(view, event, side)
    }

    fn outward_card(view: View, ship: ShipId) -> Card {
        card::outward_card(view, ship)
    }

    fn glance(view: View, ship: ShipId) -> Card {
        card::glance(view, ship)
    }

    fn scanned(view: View, ship: ShipId, side: SideId) -> Vec<Text> {
        card::scanned(view, ship, side)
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

    fn can_be_asked(view: View, ship: ShipId, reaction: &str) -> bool {
        reaction != "burn" || view.design(ship).fittings.thruster.is_some()
    }

    fn picture(view: View) -> Picture {
        picture::picture(view)
    }

    fn outline(design: &Design) -> Outline {
        picture::outline(design)
    }

    fn cue(event: Event) -> Option<Cue> {
        cues::cue(event)
    }
}
