//! A battle's picture in plain text: the ranges, or the hex map.

use crate::engine::{Picture, Token};
use crate::input::{pad, width};

pub fn picture_text(picture: &Picture, name: impl Fn(usize) -> String) -> String {
    match picture {
        Picture::Lanes { lanes, .. } => {
            let pairs: Vec<String> =
                lanes.iter().map(|lane| format!("{} to {}", name(lane.from), name(lane.to))).collect();
            let widest = pairs.iter().map(|pair| width(pair)).max().unwrap_or(0);
            let rows = lanes.iter().zip(&pairs).map(|(lane, pair)| {
                format!(
                    "{}  {}{}",
                    pad(pair, widest),
                    lane.caption,
                    lane.markers.iter().map(|marker| format!("; {}", marker.caption)).collect::<String>()
                )
            });
            rows.collect::<Vec<_>>().join("\n")
        }
        Picture::Hexes(tokens) => hex_map(tokens, name),
    }
}

/// Rows of hexes, each half a hex further right than the one above. Ships too far apart for that are only listed.
fn hex_map(tokens: &[Token], name: impl Fn(usize) -> String) -> String {
    let mark = |index: usize| ('A'..='Z').chain('a'..='z').nth(index).unwrap_or('*');
    let column = |(q, r): (i32, i32)| 2 * q + r;
    let span = |of: &dyn Fn(&Token) -> i32, margin: i32| {
        tokens.iter().map(of).min().unwrap_or(0) - margin..=tokens.iter().map(of).max().unwrap_or(0) + margin
    };
    let (columns, rows) = (span(&|token| column(token.at), 2), span(&|token| token.at.1, 1));
    let mut lines = Vec::new();
    if columns.end() - columns.start() <= 70 && rows.end() - rows.start() <= 24 {
        for r in rows {
            let cell = |x: i32| {
                tokens
                    .iter()
                    .position(|token| (column(token.at), token.at.1) == (x, r))
                    .map_or(if (x - r) % 2 == 0 { '·' } else { ' ' }, mark)
            };
            lines.push(columns.clone().map(cell).collect::<String>().trim_end().to_string());
        }
    }
    lines.extend(
        tokens
            .iter()
            .enumerate()
            .map(|(index, token)| format!("{} {} ({},{})", mark(index), name(token.ship), token.at.0, token.at.1)),
    );
    lines.join("\n")
}
