//! Dice as they fell.

use maud::{Markup, html};

use crate::engine::RollBreakdown;
use crate::text::{Joiner, Text, msg};

/// More dice than this are shown by their result alone.
const MOST_FACES: usize = 12;
/// The pips of a d6 on a square of 20, as strokes of no length.
const PIPS: [&str; 6] = [
    "M10 10h0",
    "M15 5h0M5 15h0",
    "M15 5h0M10 10h0M5 15h0",
    "M5 5h0M15 5h0M5 15h0M15 15h0",
    "M5 5h0M15 5h0M10 10h0M5 15h0M15 15h0",
    "M5 5h0M15 5h0M5 10h0M15 10h0M5 15h0M15 15h0",
];

fn numbered(number: i32, is_d10: bool, is_dull: bool) -> Markup {
    html! {
        svg.face.dull[is_dull] viewBox="0 0 20 20" {
            @if is_d10 {
                polygon points="10,.6 19.4,8 17,14.5 10,19.4 3,14.5 .6,8" {}
            } @else {
                rect width="20" height="20" rx="4" {}
            }
            text x="10" y="13.5" { (number) }
        }
    }
}

fn face(roll: &RollBreakdown, face: u16) -> Markup {
    let pips = usize::from(face)
        .checked_sub(1)
        .and_then(|place| PIPS.get(place));
    let is_dull = roll.dice.is_pool() && !roll.dice.is_success(face);
    match pips.filter(|_| roll.dice.sides == 6) {
        Some(pips) => html! {
            svg.face viewBox="0 0 20 20" { rect width="20" height="20" rx="4" {} path d=(pips) {} }
        },
        None => numbered(face.into(), roll.dice.sides == 10, is_dull),
    }
}

/// Each is 1em wide. In a pool, those that are no success are hollow.
pub fn faces(roll: &RollBreakdown) -> Markup {
    let faces = &roll.throw.faces;
    let has_faces = (1..=MOST_FACES).contains(&faces.len());
    let shown = match has_faces {
        true => Text::list(Joiner::And, faces.iter().copied()),
        false => Text::Number(roll.throw.result.into()),
    };
    html! {
        span.dice role="img" aria-label=(msg!("station-dice", shown)) {
            @if has_faces {
                @for &each in faces { (face(roll, each)) }
            } @else {
                (numbered(roll.throw.result, false, false))
            }
        }
    }
}
