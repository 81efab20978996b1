//! A page's own controls, pinned to things on the plot.

use maud::{Markup, html};

use super::geometry::{Area, point, whole};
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
    let place = |pin: Pin| match pin {
        Pin::Ship(ship) => stage
            .marker(ship)
            .map(|marker| (marker.at, 44.0 * marker.scale)),
        Pin::Salvo(_) | Pin::Lock { .. } => stage
            .pins
            .iter()
            .find(|(known, _)| *known == pin)
            .map(|(_, at)| (*at, 0.0)),
    };
    let pinned: Vec<_> = plot
        .callouts
        .iter()
        .filter_map(|callout| Some((place(callout.pin)?, &callout.body)))
        .collect();
    for ((at, _), _) in &pinned {
        stage.board.take(Area::around(*at, point(16.0, 16.0)));
    }
    for ((at, clearance), body) in pinned {
        let Some(area) = stage
            .board
            .claim_nearest(at, point(192.0, 64.0), clearance + 12.0)
        else {
            continue;
        };
        let area = area.grown(-4.0);
        // Within the box's rounded corners.
        let joint = area.grown(-5.0).nearest(at);
        let end = at.towards(joint, clearance);
        let leader = html! {
            path.leader d={ "M" (end) " " (joint) } {}
            circle.pin cx=(whole(end.x)) cy=(whole(end.y)) r="3" {}
        };
        let callout = html! {
            foreignObject x=(whole(area.left)) y=(whole(area.top)) width=(whole(area.width())) height=(whole(area.height())) {
                (body)
            }
        };
        // No callout is crossed by another's line.
        stage.over.0.insert_str(0, &leader.0);
        stage.over.0.push_str(&callout.0);
    }
}
