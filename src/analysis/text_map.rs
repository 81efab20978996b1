//! A battle's picture in plain text: the ranges, or the hex map.

use crate::engine::{Lane, Picture, ShipId, Token};
use crate::text::{Joiner, Text, msg, width};

pub fn picture_text(picture: &Picture, name: impl Fn(ShipId) -> String) -> Text {
    match picture {
        Picture::Lanes { lanes, .. } => ranges(lanes, name),
        Picture::Turns { turns, .. } => Text::list(
            Joiner::Lines,
            turns.iter().map(|turn| turn.described(&name(turn.ship))),
        ),
        Picture::Hexes(tokens) => {
            let fighting: Vec<Token> = tokens
                .iter()
                .filter(|token| token.is_fighting)
                .cloned()
                .collect();
            Text::verbatim(hex_map(&fighting, name))
        }
    }
}

/// A row for each pair of ships. Only the names differ in width, so they alone set the padding.
fn ranges(lanes: &[Lane], name: impl Fn(ShipId) -> String) -> Text {
    let names_width = |lane: &Lane| width(&name(lane.from)) + width(&name(lane.to));
    let widest = lanes.iter().map(names_width).max().unwrap_or(0);
    let rows = lanes.iter().map(|lane| {
        msg!(
            "analysis-range-row",
            from = name(lane.from),
            to = name(lane.to),
            padding = " ".repeat(widest - names_width(lane) + 2),
            captions = &lane.caption,
        )
    });
    Text::list(Joiner::Lines, rows)
}

/// Rows of hexes, each half a hex further right than the one above. Ships too far apart for that are only listed.
fn hex_map(tokens: &[Token], name: impl Fn(ShipId) -> String) -> String {
    let mark = |index: usize| ('A'..='Z').chain('a'..='z').nth(index).unwrap_or('*');
    let column = |(q, r): (i32, i32)| 2 * q + r;
    let span = |of: &dyn Fn(&Token) -> i32, margin: i32| {
        tokens.iter().map(of).min().unwrap_or(0) - margin
            ..=tokens.iter().map(of).max().unwrap_or(0) + margin
    };
    let columns = span(&|token| column(token.at), 2);
    let rows = span(&|token| token.at.1, 1);
    let mut lines = Vec::new();
    if columns.end() - columns.start() <= 70 && rows.end() - rows.start() <= 24 {
        for r in rows {
            let cell = |x: i32| {
                tokens
                    .iter()
                    .position(|token| (column(token.at), token.at.1) == (x, r))
                    .map_or(if (x - r) % 2 == 0 { '·' } else { ' ' }, mark)
            };
            lines.push(
                columns
                    .clone()
                    .map(cell)
                    .collect::<String>()
                    .trim_end()
                    .to_string(),
            );
        }
    }
    lines.extend(tokens.iter().enumerate().map(|(index, token)| {
        format!(
            "{} {} ({},{})",
            mark(index),
            name(token.ship),
            token.at.0,
            token.at.1
        )
    }));
    lines.join("\n")
}
