//! The hex map: the whole battle, and the hexes that a pilot can fly to.

use maud::{Markup, html};
use serde_json::json;

use super::captions::{Caption, captions};
use super::marked_up;
use super::picture::side_class;
use crate::engine::{Picture, ShipId, Token};
use crate::table::{OptionView, PostView, Situation};
use crate::text::{id, msg};

const ROOT_3: f64 = 1.732_050_8;
/// From a hex's centre to a corner.
const RADIUS: f64 = 20.0;
const CORNERS: [(i32, i32); 6] = [(1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)];
/// With more ships than this, only the players' weapon ranges are drawn.
const MOST_RANGED: usize = 4;
/// A pilot's map is drawn so much larger than its own units, which makes a hex a finger wide: nine fit a phone.
const FINGER: f64 = 1.25;

fn centre((q, r): (i32, i32)) -> (f64, f64) {
    (
        RADIUS * ROOT_3 * (f64::from(q) + f64::from(r) / 2.0),
        RADIUS * 1.5 * f64::from(r),
    )
}

fn points(corners: impl Iterator<Item = (f64, f64)>) -> String {
    corners.map(|(x, y)| format!("{x:.1},{y:.1} ")).collect()
}

fn hexagon((x, y): (f64, f64)) -> String {
    let corner = |turn: u8| (60.0 * f64::from(turn) + 30.0).to_radians().sin_cos();
    points(
        (0..6)
            .map(corner)
            .map(|(sin, cos)| (x + RADIUS * cos, y + RADIUS * sin)),
    )
}

/// Left, top, right and bottom.
type Bounds = [f64; 4];

fn bounds(hexes: impl Iterator<Item = (i32, i32)>, margin: (f64, f64)) -> Bounds {
    let grow = |[left, top, right, bottom]: Bounds, (x, y): (f64, f64)| {
        [
            left.min(x - margin.0),
            top.min(y - margin.1),
            right.max(x + margin.0),
            bottom.max(y + margin.1),
        ]
    };
    hexes
        .map(centre)
        .fold([f64::MAX, f64::MAX, f64::MIN, f64::MIN], grow)
}

/// The grid, with whatever is drawn on it. `id` tells this map's pattern from another's on the page.
fn map(id: &str, [left, top, right, bottom]: Bounds, drawn: &Markup) -> Markup {
    let width = RADIUS * ROOT_3;
    let half = RADIUS * ROOT_3 / 2.0;
    html! {
        svg.map width=(format!("{:.0}", FINGER * (right - left)))
            viewBox=(format!("{left:.1} {top:.1} {:.1} {:.1}", right - left, bottom - top)) {
            pattern id=(id) width=(format!("{width:.3}")) height="60"
                patternUnits="userSpaceOnUse" {
                path.hexes
                    d=(format!("M{half:.2} 0V10L0 20V40L{half:.2} 50V60M{half:.2} 10L{width:.2} 20V40L{half:.2} 50")) {}
            }
            rect x=(format!("{:.0}", left - 2000.0)) y=(format!("{:.0}", top - 2000.0))
                width=(format!("{:.0}", right - left + 4000.0))
                height=(format!("{:.0}", bottom - top + 4000.0)) fill={ "url(#" (id) ")" }
            {}
            (drawn)
        }
    }
}

fn ranges(situation: &Situation, token: &Token) -> Markup {
    let (x, y) = centre(token.at);
    html! {
        @for (name, range) in &token.ranges {
            @let edge = f64::from(*range) + 0.5;
            polygon.range.(side_class(situation, token.ship))
                points=(points(CORNERS.into_iter().map(centre).map(|(dx, dy)| (x + dx * edge, y + dy * edge)))) {
                title {
                    (msg!("page-map-range", ship = situation.name(token.ship), weapon = name,
                        range = *range))
                }
            }
        }
    }
}

fn ship(
    situation: &Situation,
    ship: ShipId,
    (x, y): (f64, f64),
    scale: f64,
    caption: Option<Caption>,
) -> Markup {
    let shape = if situation.ship(ship).is_some_and(|ship| ship.players) {
        "M-10-11 14 0-10 11-4 0Z"
    } else {
        "M10-11-14 0 10 11 4 0Z"
    };
    html! {
        g.token.(side_class(situation, ship))
            transform=(format!("translate({x:.0} {y:.0}) scale({scale:.2})")) {
            @if let Some(Caption { centre, joint }) = caption {
                line x2=(format!("{:.0}", joint.0)) y2=(format!("{:.0}", joint.1)) {}
                text x=(format!("{:.0}", centre.0)) y=(format!("{:.0}", centre.1 + 5.0))
                    text-anchor="middle" {
                    (situation.name(ship))
                }
            }
            path d=(shape) {}
        }
    }
}

pub fn overview(situation: &Situation, tokens: &[Token]) -> Markup {
    let area = bounds(tokens.iter().map(|token| token.at), (130.0, 95.0));
    let scale = ((area[2] - area[0]) / 440.0)
        .max((area[3] - area[1]) / 300.0)
        .max(1.0);
    // Tokens and names keep their size as the map grows.
    let named = |token: &Token| {
        let (x, y) = centre(token.at);
        (
            (x / scale, y / scale),
            situation.name(token.ship).chars().count(),
        )
    };
    let names: Vec<_> = tokens.iter().map(named).collect();
    let captions = captions(&names, area.map(|edge| edge / scale));
    let is_ranged = |token: &&Token| {
        situation.ship(token.ship).is_some_and(|ship| {
            ship.card.is_some() && (ship.players || tokens.len() <= MOST_RANGED)
        })
    };
    let drawn = html! {
        @for token in tokens.iter().filter(is_ranged) { (ranges(situation, token)) }
        @for (token, caption) in tokens.iter().zip(captions) {
            (ship(situation, token.ship, centre(token.at), scale, caption))
        }
    };
    html! {
        (map("grid", area, &drawn))
        ul.terms {
            @for token in tokens.iter().take(12) {
                li {
                    b { (situation.name(token.ship)) }
                    " (" (token.at.0) "," (token.at.1) ")" @for
                    (name, range) in token.ranges.iter().filter(|_| is_ranged(&token)) {
                        " · " (name) " " (range)
                    }
                }
            }
        }
    }
}

/// The hexes that a pilot can fly to, each a button. Ships beyond the edge are listed, with their direction.
pub fn reach_map(situation: &Situation, post: &PostView, options: &[&OptionView]) -> Markup {
    let Picture::Hexes(tokens) = &situation.picture else {
        return html! {};
    };
    let area = bounds(
        options.iter().filter_map(|option| option.hex),
        (RADIUS * ROOT_3 / 2.0, 1.2 * RADIUS),
    );
    let ours = tokens
        .iter()
        .find(|token| situation.name(token.ship) == post.ship);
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
    let reach = ours
        .and_then(|ours| ours.ranges.last())
        .map_or(0, |(_, range)| *range);
    let is_shown = |token: &Token| {
        let (x, y) = centre(token.at);
        (area[0] + 1.0..area[2] - 1.0).contains(&x) && (area[1]..area[3]).contains(&y)
    };
    let drawn = html! {
        @for (option, hex) in options.iter().filter_map(|option| Some((option, option.hex?))) {
            @let (x, y) = centre(hex);
            g.reach.shot[to_enemy(hex).is_some_and(|distance| distance <= reach)] role="button"
                tabindex="0" aria-label={ (option.text) ", " (option.note) }
                data-option=(option.key)
                data-dials=(option.dials.join(" "))
                data-send=(json!({"do": "order", "post": post.id, "option": option.key})) {
                polygon points=(hexagon((x, y))) {}
                text x=(format!("{x:.0}")) y=(format!("{:.0}", y + 4.0)) text-anchor="middle" {
                    @if let Some(distance) = to_enemy(hex) { (distance) }
                }
            }
        }
        @for token in tokens.iter().filter(|token| is_shown(token)) {
            (ship(situation, token.ship, centre(token.at), 1.0, None))
        }
    };
    html! {
        div.chartroom.steer { (map(&format!("grid-{}", post.id), area, &drawn)) }
        ul.terms {
            @for (from, token) in tokens.iter().filter(|token| !is_shown(token)).filter_map(|token| Some((ours?.at, token))).take(8) {
                @let name = html! { b { (situation.name(token.ship)) } };
                li {
                    (marked_up([name], |[ship]| msg!("page-map-beyond", ship,
                        arrow = arrow(from, token.at), hexes = distance(from, token.at))))
                }
            }
        }
        p.hint { (id!("page-map-hint")) }
    }
}

fn arrow(from: (i32, i32), to: (i32, i32)) -> char {
    let (x, y) = centre((to.0 - from.0, to.1 - from.1));
    ['→', '↘', '↓', '↙', '←', '↖', '↑', '↗']
        [((y.atan2(x).to_degrees() / 45.0).round() as i32).rem_euclid(8) as usize]
}
