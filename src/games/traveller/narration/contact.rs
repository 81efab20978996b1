//! Emissions and searches, as posts, orders and notes.

use super::phrases::those_present;
use crate::engine::{Label, ShipId, Station, Sum};
use crate::games::traveller::View;
use crate::games::traveller::contact::Emissions;
use crate::games::traveller::crew::Skill;
use crate::text::{Joiner, Text, id, msg, signed};

/// A ship's name, unless `viewer`'s side has not detected it.
pub fn name_known_to(view: View, viewer: ShipId, ship: ShipId) -> Text {
    if view.knows(viewer, ship) {
        view.name_in_play(ship)
    } else {
        msg!("common-unseen-ship")
    }
}

pub fn station(view: View, ship: ShipId) -> Station {
    Station {
        ship,
        person: view
            .best_operator(ship, Skill::Sensors)
            .or_else(|| view.in_command(ship)),
        key: "emissions".into(),
        title: msg!("traveller-contact-post"),
        notes: notes(view, ship),
        optional: true,
        ..Station::default()
    }
}

pub fn label(view: View, emissions: Emissions) -> Label {
    let (key, text) = match (emissions.transponder, emissions.active_sensors) {
        (false, false) => ("go-quiet", id!("traveller-contact-order-quiet")),
        (false, true) => ("go-active", id!("traveller-contact-order-active")),
        (true, false) => ("transponder-only", id!("traveller-contact-order-beacon")),
        (true, true) => ("go-loud", id!("traveller-contact-order-loud")),
    };
    let dm = view.beacon_dm() * i32::from(emissions.transponder)
        + 2 * i32::from(emissions.active_sensors);
    let costs = [
        (dm > 0).then(|| easier_to_find(dm)),
        (!emissions.active_sensors).then(|| msg!("traveller-contact-note-passive")),
    ];
    Label::new(key, text).noting(those_present(Joiner::Semicolon, costs))
}

pub fn easier_to_find(dm: i32) -> Text {
    msg!("traveller-contact-note-easier", dm = signed(dm))
}

/// What a ship that can hide knows of how well it is doing.
pub fn notes(view: View, ship: ShipId) -> Vec<Text> {
    if !view.can_hide(ship) {
        return Vec::new();
    }
    let mut notes = vec![Text::from(view.emissions(ship)).capitalised()];
    if view.is_stalking(ship) {
        let mut signature = Sum::default();
        view.add_signature(&mut signature, ship);
        notes.push(msg!(
            "traveller-contact-card-signature",
            dm = signed(signature.0)
        ));
    }
    notes
}

pub fn helm_note(view: View, ship: ShipId) -> Option<Text> {
    if view.known_enemies(ship).next().is_none() {
        return Some(msg!(
            "traveller-contact-helm-alone",
            thrust = view.cruising_thrust(ship)
        ));
    }
    (view.is_stalking(ship) && view.setup.options.has_high_guard_2022())
        .then(|| msg!("traveller-contact-helm-stalking"))
}
