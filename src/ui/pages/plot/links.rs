//! Lines between ships, for locks and dockings, and the words that go with lines.

use maud::{Markup, html};

use super::geometry::{Area, Point, point, text_width, whole};
use super::label::SMALL;
use super::marker::rectangle;
use super::symbols::colour;
use super::{Pin, Plot, Size, Stage};
use crate::engine::{Bands, ShipId};
use crate::table::replay::Plotted;
use crate::text::{Text, msg};

/// Of more locks than this, only those of the ships in question get a line. Every locked ship has its brackets.
const MOST_LOCKS: usize = 4;
/// Where along a line its tag goes, best first.
const ALONG: [f64; 7] = [0.3, 0.4, 0.5, 0.2, 0.6, 0.7, 0.8];

/// Words that are put where there is room once all else has its place, unless a callout is pinned to the same thing.
pub enum Tag {
    On {
        line: (Point, Point),
        pin: Option<Pin>,
        side: String,
        words: Text,
    },
    Beside {
        anchor: Area,
        pin: Pin,
        side: String,
        above: Text,
        words: Text,
    },
}

pub fn note(area: Area, class: &str, words: &Text) -> Markup {
    html! { text.aside.(class) x=(whole(area.centre().x)) y=(whole(area.bottom - 4.0)) { (words) } }
}

/// A line from the edge of one ship to that of another, and the first one's colour.
fn line(
    stage: &mut Stage,
    class: &str,
    (one, other): (ShipId, ShipId),
    told: &Text,
) -> Option<((Point, Point), String)> {
    let (one, other) = (stage.marker(one)?, stage.marker(other)?);
    let ends = (one.edge_towards(other.at), other.edge_towards(one.at));
    let side = colour(one.first.side_number);
    let told = msg!(
        "plot-link",
        link = told,
        one = one.title(),
        other = other.title()
    );
    let drawn = html! { path.(class).(side) d={ "M" (ends.0) " " (ends.1) } role="img" aria-label=(told) {} };
    stage.under.0.push_str(&drawn.0);
    stage.board.trace(|share| ends.0.between(ends.1, share));
    Some((ends, side))
}

pub fn locks(plot: &Plot, own: &Plotted, stage: &mut Stage, bands: &Bands) -> Vec<Tag> {
    let is_few = bands.locks.len() <= MOST_LOCKS && !plot.size.is_phone();
    let matters = |ship: ShipId| ship == own.id || Some(ship) == plot.selected;
    let mut drawn: Vec<(ShipId, ShipId)> = Vec::new();
    let mut tags = Vec::new();
    for &(holder, target) in &bands.locks {
        let ends = [holder, target].map(|ship| {
            stage
                .marker(ship)
                .map(|marker| (marker.first.id, marker.at))
        });
        let [Some((one, from)), Some((other, to))] = ends else {
            continue;
        };
        stage
            .pins
            .push((Pin::Lock { holder, target }, from.between(to, 0.6)));
        let is_wanted =
            (is_few || matters(holder) || matters(target)) && !bands.are_docked(holder, target);
        if !is_wanted || drawn.contains(&(one, other)) || drawn.len() >= 2 * MOST_LOCKS {
            continue;
        }
        drawn.push((one, other));
        let words = msg!("plot-traveller-lock");
        if let Some((line, side)) = line(stage, "lock-line", (holder, target), &words)
            && tags.len() < usize::from(!plot.size.is_phone())
        {
            tags.push(Tag::On {
                line,
                pin: Some(Pin::Lock { holder, target }),
                side,
                words,
            });
        }
    }
    tags
}

pub fn dockings(
    stage: &mut Stage,
    docked: &[(ShipId, ShipId)],
    boardings: &[(ShipId, ShipId)],
) -> Vec<Tag> {
    let is_boarded = |&(one, other): &(ShipId, ShipId)| {
        boardings.contains(&(one, other)) || boardings.contains(&(other, one))
    };
    let docked = docked
        .iter()
        .filter(|pair| !is_boarded(pair))
        .map(|&pair| (pair, msg!("plot-docked")));
    let boarded = boardings.iter().map(|&pair| (pair, msg!("plot-boarding")));
    let tag = |(pair, words): ((ShipId, ShipId), Text)| {
        let (line, side) = line(stage, "dock-line", pair, &words)?;
        Some(Tag::On {
            line,
            pin: None,
            side,
            words,
        })
    };
    docked
        .chain(boarded)
        .take(2 * MOST_LOCKS)
        .filter_map(tag)
        .collect()
}

pub fn put_tags(plot: &Plot, stage: &mut Stage, tags: Vec<Tag>) {
    let is_called_out = |pin: Pin| plot.callouts.iter().any(|callout| callout.pin == pin);
    for tag in tags.into_iter().filter(|_| plot.size != Size::Strip) {
        let drawn = match tag {
            Tag::On { pin: Some(pin), .. } | Tag::Beside { pin, .. } if is_called_out(pin) => None,
            Tag::On {
                line: (from, to),
                side,
                words,
                ..
            } => {
                let size = point(text_width(&words.to_words(), SMALL) + 16.0, 22.0);
                let middle = Area::around(from.between(to, 0.5), Point::default());
                let on_line = stage
                    .board
                    .claim(ALONG.map(|share| Area::around(from.between(to, share), size)));
                let area = on_line.or_else(|| {
                    stage
                        .board
                        .claim_beside(middle, size, &[6.0, 18.0, 32.0, 52.0])
                });
                area.map(|area| {
                    html! {
                        g.line-tag.(side) aria-hidden="true" {
                            (rectangle("", area, 4.0))
                            text x=(whole(area.centre().x)) y=(whole(area.bottom - 6.0)) { (words) }
                        }
                    }
                })
            }
            Tag::Beside {
                anchor,
                side,
                above,
                words,
                ..
            } => {
                let font = if plot.size.is_phone() { SMALL } else { 15.0 };
                let width =
                    text_width(&words.to_words(), font).max(text_width(&above.to_words(), SMALL));
                let size = point(
                    width,
                    font + 5.0 + if above.is_empty() { 0.0 } else { SMALL + 3.0 },
                );
                let area = stage.board.claim_beside(anchor, size, &[1.0, 9.0]);
                area.map(|area| {
                    let x = whole(area.centre().x);
                    html! {
                        g.arrival.(side) aria-hidden="true" {
                            @if !above.is_empty() { text x=(x) y=(whole(area.top + SMALL)) { (above) } }
                            text.due x=(x) y=(whole(area.bottom - 4.0)) { (words) }
                        }
                    }
                })
            }
        };
        stage.over.0.extend(drawn.map(Markup::into_string));
    }
}
