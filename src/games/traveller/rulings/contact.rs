//! The referee says what its enemies know of a ship.

use crate::engine::{Host, ShipId, SideId};
use crate::games::traveller::band::Band;
use crate::games::traveller::rules::Fight;
use crate::games::traveller::{Traveller, View};
use crate::scenario::{Field, Keys, Kind, SHIP, Verb};
use crate::text::{self, Text, id, msg};

pub const VERB: Verb = Verb {
    name: "contact",
    about: id!("traveller-contact-ruling"),
    example: "Gannet undetected",
    fields: &[
        SHIP,
        Field::new(
            "known",
            Kind::Choice(&["detected", "undetected", "scanned"]),
            id!("traveller-contact-ruling-state"),
        )
        .required(),
        Field::new("other", Kind::Ship, id!("traveller-contact-ruling-other")),
    ],
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Known {
    Detected,
    Undetected,
    Scanned,
}

#[derive(Clone, Copy, Debug)]
pub struct ContactRuling {
    ship: ShipId,
    known: Known,
    /// `None` is every hostile side.
    by: Option<SideId>,
}

impl ContactRuling {
    pub fn read(view: View, ship: ShipId, other: Option<ShipId>, keys: &mut Keys) -> Option<Self> {
        let ruling = Self {
            ship,
            known: keys.variant("known")?,
            by: other.map(|other| view.side(other)),
        };
        let is_near = |&side: &SideId| {
            view.band_from_side(ship, side)
                .is_some_and(|band| band <= Band::Close)
        };
        let can_hold = ruling.known != Known::Undetected || !ruling.sides(view).iter().any(is_near);
        keys.insist(
            "known",
            can_hold.then_some(ruling),
            id!("traveller-contact-ruling-too-near"),
        )
    }

    fn sides(self, view: View) -> Vec<SideId> {
        let is_meant =
            |&side: &SideId| side != view.side(self.ship) && self.by.is_none_or(|by| by == side);
        view.setup.sides.indices().filter(is_meant).collect()
    }

    pub fn word(self, view: View) -> Text {
        let ruling = msg!(
            "traveller-contact-ruled",
            ship = view.name(self.ship),
            state = <&str>::from(self.known)
        );
        match self.by {
            Some(side) => msg!(
                "traveller-contact-ruled-for",
                ruling,
                side = text::side(&view.setup.sides[side])
            ),
            None => ruling,
        }
    }

    pub fn enact<H: Host<Traveller>>(self, fight: &mut Fight<H>) {
        for side in self.sides(fight.view()) {
            if self.known == Known::Undetected {
                fight.conceal(self.ship, side);
            } else {
                fight.reveal(self.ship, side);
                fight
                    .state
                    .presence_mut(self.ship)
                    .scanned_by
                    .set(side, self.known == Known::Scanned);
            }
        }
    }
}
