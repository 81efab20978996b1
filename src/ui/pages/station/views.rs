//! The plot at the head of a station, in the size and with the marks that the post at hand wants.

use maud::{Markup, html};

use super::Seats;
use crate::engine::instrument::{Instrument, Prominence, Subject};
use crate::engine::{LogLine, ShipId};
use crate::table::Situation;
use crate::ui::pages::plot::{Callout, Pin, Plot, Size};
use crate::ui::pages::posts::{Orders, Panel};

/// Any further post has the plain plot.
const MOST_VIEWS: usize = 3;

/// The ships that a mount can attack.
fn targets(panel: &Panel) -> Option<Vec<ShipId>> {
    let legal = panel
        .view
        .choices
        .iter()
        .filter(|choice| choice.is_legal() && choice.listing.prominence != Prominence::Seldom);
    let ships = legal.filter_map(|choice| match choice.listing.subject {
        Some(Subject::Ship(ship)) => Some(ship),
        Some(Subject::Salvo(_) | Subject::Lock(_) | Subject::System(_)) | None => None,
    });
    let is_aiming =
        matches!(panel.view.instrument, Instrument::Guns { .. }) && !panel.post.reaction;
    is_aiming.then(|| ships.collect())
}

/// One for each contact, salvo and lock.
fn callouts(panel: &Panel, ship: ShipId) -> Vec<Callout> {
    let mut featured: Vec<_> = panel.featured().collect();
    featured.sort_by_key(|(_, is_chosen)| !is_chosen);
    let mut pinned = Vec::new();
    let mut callouts = Vec::new();
    for (choice, is_chosen) in featured {
        let subject = choice
            .listing
            .subject
            .as_ref()
            .filter(|subject| !pinned.contains(subject));
        let pin = match subject {
            Some(&Subject::Ship(ship)) => Pin::Ship(ship),
            Some(&Subject::Salvo(number)) => Pin::Salvo(number),
            Some(&Subject::Lock(holder)) => Pin::Lock {
                holder,
                target: ship,
            },
            Some(Subject::System(_)) | None => continue,
        };
        pinned.extend(subject);
        let body = panel.callout(choice, is_chosen);
        callouts.push(Callout { pin, body });
    }
    callouts
}

pub fn all(
    situation: &Situation,
    seats: &Seats,
    orders: &Orders,
    lines: &[(usize, LogLine)],
) -> Markup {
    let plot = |size, ship: Option<ShipId>| {
        let plot = Plot::new(situation, size).playing(lines);
        match ship {
            Some(ship) => plot.seen_from(ship),
            None => plot,
        }
    };
    let own_view = |panel: &Panel| {
        let ship = panel.ship();
        match panel.view.instrument {
            // A lone gunner's reach is on the plain plots.
            Instrument::Guns { .. } if orders.panels.len() == 1 => None,
            Instrument::Guns { .. } => {
                Some(("head", plot(Size::Head, ship).within_reach(targets(panel)?)))
            }
            Instrument::Sensors => {
                let callouts =
                    Some(callouts(panel, ship?)).filter(|callouts| !callouts.is_empty())?;
                Some(("tall", plot(Size::Tall, ship).callouts(callouts)))
            }
            Instrument::List
            | Instrument::Engineering(_)
            | Instrument::Helm(_)
            | Instrument::Map
            | Instrument::Command(_)
            | Instrument::Boarding(_)
            | Instrument::Hand => None,
        }
    };
    let mut panels: Vec<&Panel> = orders.panels.iter().collect();
    panels.sort_by_key(|panel| orders.asked != Some(panel.id()));
    let views: Vec<_> = panels
        .iter()
        .filter_map(|panel| Some((panel.id(), own_view(panel)?)))
        .take(MOST_VIEWS)
        .collect();
    let asked = panels
        .first()
        .filter(|panel| orders.asked == Some(panel.id()));
    let ship = asked
        .and_then(|panel| panel.ship())
        .or(seats.0.first().map(|(ship, _)| ship.id));
    let plain = |size| match asked
        .filter(|_| panels.len() == 1)
        .and_then(|panel| targets(panel))
    {
        Some(targets) => plot(size, ship).within_reach(targets),
        None => plot(size, ship),
    };
    html! {
        div.view data-key="head" data-size="head" { (plain(Size::Head)) }
        div.view data-key="strip" data-size="strip" hidden { (plot(Size::Strip, ship)) }
        div.view.wide-view data-key="wide" { (plain(Size::Narrow)) }
        @for (id, (size, plot)) in &views {
            div.view data-key={ "own-" (size) } data-size=(size) data-for=(id) hidden { (plot) }
        }
    }
}
