//! A page's own controls, pinned to things on the plot.

use maud::{Markup, html};

use super::geometry::{point, whole};
use super::{Plot, Stage};
use crate::engine::ShipId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pin {
    Ship(ShipId),
    /// By its number.
    Salvo(u32),
    Lock {
        holder: ShipId,
        target: ShipId,
    },
}

pub struct Callout {
    pub pin: Pin,
    /// HTML that fits 184 by 56 pixels.
    pub body: Markup,
}

pub fn pin(plot: &Plot, stage: &mut Stage) {
    for Callout { pin, body } in &plot.callouts {
        let pinned = match *pin {
            Pin::Ship(ship) => stage
                .marker(ship)
                .map(|marker| (marker.at, 44.0 * marker.scale)),
            Pin::Salvo(_) | Pin::Lock { .. } => stage
                .pins
                .iter()
                .find(|(known, _)| known == pin)
                .map(|(_, at)| (*at, 0.0)),
        };
        let Some((at, clearance)) = pinned else {
            continue;
        };
        let Some(area) = stage
            .board
            .claim_nearest(at, point(188.0, 60.0), clearance + 14.0)
        else {
            continue;
        };
        let area = area.grown(-2.0);
        let joint = area.grown(-8.0).nearest(at);
        let end = at.towards(joint, clearance);
        let drawn = html! {
            path.leader d={ "M" (end) " " (area.nearest(at.towards(joint, (area.nearest(at) - at).length()))) } {}
            circle.pin cx=(whole(end.x)) cy=(whole(end.y)) r="3" {}
            foreignObject x=(whole(area.left)) y=(whole(area.top)) width=(whole(area.width())) height=(whole(area.height())) {
                (body)
            }
        };
        stage.over.0.push_str(&drawn.0);
    }
}
