//! A ship's systems and its craft, on its card and before a battle.

use super::posts::covering;
use super::posts_named;
use crate::engine::ShipId;
use crate::games::traveller::View;
use crate::games::traveller::systems::{Posts, Transfer};
use crate::text::{Joiner, Text, msg};

/// Lines for a ship's card.
pub fn notes(view: View, ship: ShipId) -> Vec<Text> {
    let (design, ours) = (view.design(ship), view.ship(ship));
    let processing = design.fittings.signal_processing;
    let crew = view.virtual_crew(ship);
    let facilities = view.facilities(ship).map(|(facility, is_fed)| {
        msg!(
            "traveller-fittings-card-facility",
            kind = facility.kind,
            tons = facility.tons,
            power = facility.draw(),
            is_fed
        )
    });
    let facilities = Text::list(Joiner::Semicolon, facilities);
    let craft = Text::list(
        Joiner::And,
        view.craft_aboard(ship).map(|craft| view.name(craft)),
    );
    let lines = [
        processing.map(|kind| {
            msg!(
                "traveller-fittings-card-processing",
                kind = kind.key(),
                dm = kind.figures().dm
            )
        }),
        design.fittings.thruster.map(|thruster| {
            msg!(
                "traveller-fittings-card-thruster",
                rating = thruster.rating,
                left = ours.condition.burn,
                whole = thruster.burn,
                lit = ours.in_use().burning,
                works = ours.can_burn()
            )
        }),
        (crew != Posts::default()).then(|| {
            msg!(
                "traveller-fittings-card-virtual",
                posts = posts_named(design, crew)
            )
        }),
        covering(view, ship),
        (!facilities.is_empty()).then(|| facilities.capitalised()),
        (!craft.is_empty()).then(|| msg!("traveller-fittings-card-carries", craft)),
        view.carrier_of(ship).map(|carrier| {
            msg!(
                "traveller-fittings-card-aboard",
                carrier = view.name_in_play(carrier)
            )
        }),
        view.is_held(ship)
            .then(|| msg!("traveller-fittings-card-held")),
    ];
    let transfers = view
        .state
        .transfers()
        .iter()
        .filter(|transfer| transfer.craft == ship || transfer.carrier == ship);
    let transfers = transfers.map(
        |&Transfer {
             craft,
             by,
             is_launch,
             until,
             ..
         }| {
            msg!(
                "traveller-fittings-card-transfer",
                craft = view.name_in_play(craft),
                by,
                is_launch,
                until
            )
        },
    );
    lines.into_iter().flatten().chain(transfers).collect()
}

/// Why a ship that is to start aboard another does not (H-HP-33).
pub fn cautions(view: View, ship: ShipId) -> Option<Text> {
    let carrier = view.design(ship).fittings.aboard.as_deref()?;
    let why = match view.setup.named_carrier(ship) {
        // A campaign's ship is looked at alone.
        None if view.setup.ships.len() == 1 => return None,
        None => "missing",
        Some(named) if view.setup.could_carry(named, ship) => return None,
        Some(named) if view.setup.are_enemies(named, ship) => "enemy",
        Some(_) => "small",
    };
    Some(msg!("traveller-fittings-caution-aboard", carrier, why))
}
