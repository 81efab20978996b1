//! The picture of a battle: lanes along a scale of ranges, or a hex map.

use maud::{Markup, html};

use super::hex_map::overview;
use super::marked_up;
use crate::engine::{Lane, Picture, ShipId};
use crate::table::Situation;
use crate::text::{id, msg};

pub fn side_class(situation: &Situation, ship: ShipId) -> String {
    format!(
        "side-{}",
        situation.ship(ship).map_or(0, |ship| ship.side_number % 4)
    )
}

pub fn picture(situation: &Situation) -> Markup {
    match &situation.picture {
        Picture::Lanes { lanes, .. } if lanes.is_empty() => html! {},
        Picture::Hexes(tokens) if tokens.is_empty() => html! {},
        Picture::Lanes { scale, lanes } => html! {
            section.panel.lanes aria-label=(id!("page-lanes")) {
                div.scale aria-hidden="true" { @for name in scale { span { (name) } } }
                @for each in lanes { (lane(situation, each, scale.len())) }
            }
        },
        Picture::Turns { turns, rounds } => super::scene::turns(situation, turns, *rounds),
        Picture::Hexes(tokens) => {
            html! {
                section.panel.chartroom aria-label=(id!("page-map")) {
                    (overview(situation, tokens))
                }
            }
        }
    }
}

fn lane(situation: &Situation, lane: &Lane, steps: usize) -> Markup {
    let at = |share: f64| format!("{:.2}%", 100.0 * share);
    let near = 0.018;
    let far = (lane.step as f64 + 0.5 + 0.45 * lane.drift) / steps as f64;
    let glyph = |ship: ShipId, x: f64, shape: &str| {
        html! {
            svg.glyph.(side_class(situation, ship)) x=(at(x)) y="15" { path d=(shape) {} }
        }
    };
    html! {
        div.lane id={ "lane-" (lane.from.index()) "-" (lane.to.index()) } {
            @let ends = [lane.from, lane.to].map(|ship| html! { b { (situation.name(ship)) } });
            p {
                (marked_up(ends, |[from, to]| msg!("page-lane", from, to))) span { (lane.caption) }
            }
            svg height="30" width="100%" aria-hidden="true" {
                @for step in 0..steps {
                    rect.band.here[step == lane.step] x=(at(step as f64 / steps as f64))
                        width=(at(0.985 / steps as f64)) y="3" height="24" rx="3" {}
                }
                line.span x1=(at(near)) x2=(at(far)) y1="15" y2="15" {}
                (glyph(lane.from, near, "M-6-8 11 0-6 8-2 0Z"))
                (glyph(lane.to, far, "M6-8-11 0 6 8 2 0Z"))
                @for marker in &lane.markers {
                    @let is_inbound = marker.towards == lane.from;
                    svg.glyph.salvo
                        x=(at(near + (far - near) * if is_inbound { 1.0 - marker.come } else { marker.come }))
                        y=(if is_inbound { 10 } else { 20 }) {
                        path
                            d=(if is_inbound { "M-7 0-1-4V-1.500H8V1.500H-1V4Z" } else { "M7 0 1-4V-1.500H-8V1.500H1V4Z" }) {}
                    }
                }
            }
            @if !lane.markers.is_empty() {
                ul.terms.salvos { @for marker in &lane.markers { li { (marker.caption) } } }
            }
        }
    }
}
