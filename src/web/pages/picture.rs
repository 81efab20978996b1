//! The picture of a battle: lanes along a scale of ranges, or a hex map.

use maud::{Markup, html};
use serde_json::json;

use crate::engine::{Lane, Picture, ShipId, Token};
use crate::referee::{OptionView, PostView, Situation};

const ROOT_3: f64 = 1.732_050_8;
/// From a hex's centre to a corner.
const RADIUS: f64 = 20.0;
const CORNERS: [(i32, i32); 6] = [(1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)];
/// With more ships than this, only the players' weapon ranges are drawn.
const MOST_RANGED: usize = 4;

pub fn side_class(situation: &Situation, ship: ShipId) -> String {
    format!("side-{}", situation.ship(ship).map_or(0, |ship| ship.side_number % 4))
}

pub fn picture(situation: &Situation) -> Markup {
    match &situation.picture {
        Picture::Lanes { lanes, .. } if lanes.is_empty() => html! {},
        Picture::Hexes(tokens) if tokens.is_empty() => html! {},
        Picture::Lanes { scale, lanes } => html! {
            section.panel.lanes aria-label="Ranges" {
                div.scale aria-hidden="true" { @for name in scale { span { (name) } } }
                @for each in lanes { (lane(situation, each, scale.len())) }
            }
        },
        Picture::Hexes(tokens) => {
            html! { section.panel.chartroom aria-label="The hex map" { (overview(situation, tokens)) } }
        }
    }
}

fn lane(situation: &Situation, lane: &Lane, steps: usize) -> Markup {
    let at = |share: f64| format!("{:.2}%", 100.0 * share);
    let (near, far) = (0.018, (lane.step as f64 + 0.5 + 0.45 * lane.drift) / steps as f64);
    let glyph = |ship: ShipId, x: f64, shape: &str| html! { svg.glyph.(side_class(situation, ship)) x=(at(x)) y="15" { path d=(shape) {} } };
    html! {
        div.lane id={ "lane-" (lane.from) "-" (lane.to) } {
            p { b { (situation.name(lane.from)) } " to " b { (situation.name(lane.to)) } span { (lane.caption) } }
            svg height="30" width="100%" aria-hidden="true" {
                @for step in 0..steps {
                    rect.band.here[step == lane.step] x=(at(step as f64 / steps as f64)) width=(at(0.985 / steps as f64)) y="3" height="24" rx="3" {}
                }
                line.span x1=(at(near)) x2=(at(far)) y1="15" y2="15" {}
                (glyph(lane.from, near, "M-6-8 11 0-6 8-2 0Z"))
                (glyph(lane.to, far, "M6-8-11 0 6 8 2 0Z"))
                @for marker in &lane.markers {
                    @let is_inbound = marker.towards == lane.from;
                    svg.glyph.salvo x=(at(near + (far - near) * if is_inbound { 1.0 - marker.come } else { marker.come })) y=(if is_inbound { 10 } else { 20 }) {
                        path d=(if is_inbound { "M-7 0-1-4V-1.500H8V1.500H-1V4Z" } else { "M7 0 1-4V-1.500H-8V1.500H1V4Z" }) {}
                    }
                }
            }
            @if !lane.markers.is_empty() { ul.terms.salvos { @for marker in &lane.markers { li { (marker.caption) } } } }
        }
    }
}

fn centre((q, r): (i32, i32)) -> (f64, f64) {
    (RADIUS * ROOT_3 * (f64::from(q) + f64::from(r) / 2.0), RADIUS * 1.5 * f64::from(r))
}

fn points(corners: impl Iterator<Item = (f64, f64)>) -> String {
    corners.map(|(x, y)| format!("{x:.0},{y:.0} ")).collect()
}

fn hexagon((x, y): (f64, f64)) -> String {
    let corner = |turn: u8| (60.0 * f64::from(turn) + 30.0).to_radians().sin_cos();
    points((0..6).map(corner).map(|(sin, cos)| (x + (RADIUS - 1.0) * cos, y + (RADIUS - 1.0) * sin)))
}

/// Left, top, right and bottom.
type Bounds = [f64; 4];

fn bounds(hexes: impl Iterator<Item = (i32, i32)>, margin: (f64, f64)) -> Bounds {
    let grow = |[left, top, right, bottom]: Bounds, (x, y): (f64, f64)| {
        [left.min(x - margin.0), top.min(y - margin.1), right.max(x + margin.0), bottom.max(y + margin.1)]
    };
    hexes.map(centre).fold([f64::MAX, f64::MAX, f64::MIN, f64::MIN], grow)
}

/// The grid, with whatever is drawn on it. `id` tells this map's pattern from another's on the page.
fn map(id: &str, [left, top, right, bottom]: Bounds, drawn: &Markup) -> Markup {
    let (width, half) = (RADIUS * ROOT_3, RADIUS * ROOT_3 / 2.0);
    html! {
        svg.map viewBox=(format!("{left:.0} {top:.0} {:.0} {:.0}", right - left, bottom - top)) {
            pattern id=(id) width=(format!("{width:.3}")) height="60" patternUnits="userSpaceOnUse" {
                path.hexes d=(format!("M{half:.2} 0V10L0 20V40L{half:.2} 50V60M{half:.2} 10L{width:.2} 20V40L{half:.2} 50")) {}
            }
            rect x=(format!("{:.0}", left - 2000.0)) y=(format!("{:.0}", top - 2000.0)) width=(format!("{:.0}", right - left + 4000.0)) height=(format!("{:.0}", bottom - top + 4000.0)) fill={ "url(#" (id) ")" } {}
            (drawn)
        }
    }
}

fn ranges(situation: &Situation, token: &Token) -> Markup {
    let (x, y) = centre(token.at);
    html! {
        @for (name, range) in &token.ranges {
            @let edge = f64::from(*range) + 0.5;
            polygon.range.(side_class(situation, token.ship)) points=(points(CORNERS.into_iter().map(centre).map(|(dx, dy)| (x + dx * edge, y + dy * edge)))) {
                title { (situation.name(token.ship)) ": " (name) ", Range " (range) }
            }
        }
    }
}

fn ship(situation: &Situation, ship: ShipId, (x, y): (f64, f64), scale: f64, caption: &str) -> Markup {
    let shape = if situation.ship(ship).is_some_and(|ship| ship.players) {
        "M-10-11 14 0-10 11-4 0Z"
    } else {
        "M10-11-14 0 10 11 4 0Z"
    };
    html! {
        g.token.(side_class(situation, ship)) transform=(format!("translate({x:.0} {y:.0}) scale({scale:.2})")) {
            path d=(shape) {}
            text y="28" text-anchor="middle" { (caption) }
        }
    }
}

fn overview(situation: &Situation, tokens: &[Token]) -> Markup {
    let area = bounds(tokens.iter().map(|token| token.at), (130.0, 95.0));
    let scale = ((area[2] - area[0]) / 440.0).max((area[3] - area[1]) / 300.0).max(1.0);
    let is_ranged = |token: &&Token| {
        situation
            .ship(token.ship)
            .is_some_and(|ship| ship.card.is_some() && (ship.players || tokens.len() <= MOST_RANGED))
    };
    let drawn = html! {
        @for token in tokens.iter().filter(is_ranged) { (ranges(situation, token)) }
        @for token in tokens { (ship(situation, token.ship, centre(token.at), scale, &situation.name(token.ship))) }
    };
    html! {
        (map("grid", area, &drawn))
        ul.terms {
            @for token in tokens.iter().take(12) {
                li { b { (situation.name(token.ship)) } " (" (token.at.0) "," (token.at.1) ")" @for (name, range) in token.ranges.iter().filter(|_| is_ranged(&token)) { " · " (name) " " (range) } }
            }
        }
    }
}

/// The hexes that a pilot can fly to, each a button. Ships beyond the edge are shown at it, in their direction.
pub fn reach_map(situation: &Situation, post: &PostView, options: &[&OptionView]) -> Markup {
    let Picture::Hexes(tokens) = &situation.picture else { return html! {} };
    let area = bounds(options.iter().filter_map(|option| option.hex), (RADIUS, 1.6 * RADIUS));
    let ours = tokens.iter().find(|token| situation.name(token.ship) == post.ship);
    let distance = |from: (i32, i32), to: (i32, i32)| {
        ((from.0 - to.0).abs() + (from.1 - to.1).abs() + (from.0 + from.1 - to.0 - to.1).abs()) / 2
    };
    let side = |token: &Token| situation.ship(token.ship).map(|ship| ship.side_number);
    let to_enemy = |hex| {
        tokens
            .iter()
            .filter(|token| ours.is_some_and(|ours| side(ours) != side(token)))
            .map(|token| distance(hex, token.at))
            .min()
    };
    let reach = ours.and_then(|ours| ours.ranges.last()).map_or(0, |(_, range)| *range);
    let drawn = html! {
        @for (option, hex) in options.iter().filter_map(|option| Some((option, option.hex?))) {
            @let (x, y) = centre(hex);
            g.reach.shot[to_enemy(hex).is_some_and(|distance| distance <= reach)] role="button" tabindex="0" aria-label={ (option.text) ", " (option.note) } data-option=(option.key)
                data-dials=(option.dials.join(" ")) data-send=(json!({"do": "order", "post": post.id, "option": option.key})) {
                polygon points=(hexagon((x, y))) {}
                text x=(format!("{x:.0}")) y=(format!("{:.0}", y + 4.0)) text-anchor="middle" { @if let Some(distance) = to_enemy(hex) { (distance) } }
            }
        }
        @for token in tokens {
            @let (x, y) = centre(token.at);
            @let shown = (x.clamp(area[0] + 16.0, (area[2] - 16.0).max(area[0] + 16.0)), y.clamp(area[1] + 14.0, (area[3] - 14.0).max(area[1] + 14.0)));
            g.beyond[shown != (x, y)] { (ship(situation, token.ship, shown, 1.0, "")) }
        }
    };
    html! {
        div.chartroom.steer { (map(&format!("grid-{}", post.id), area, &drawn)) }
        p.hint { "Tap a hex to fly there. Its number is the distance to the nearest enemy; bold ones are within your longest Range." }
    }
}
