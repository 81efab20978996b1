//! The hexes that a pilot can fly to, each a button. A ship beyond them stands at the edge, with its distance.

use maud::html;

use super::geometry::{Area, point};
use super::hexes::{Grid, ROOT_3, put_labels, token_of};
use super::marker::{Detail, Marker};
use super::{Plot, Stage};
use crate::engine::Token;
use crate::table::PostView;
use crate::text::{Joiner, Text, msg};

/// Only the nearest of the ships beyond the edge are pointed out.
const MOST_BEYOND: usize = 4;

/// `None` for a post that flies nowhere.
pub fn stage<'a>(plot: &'a Plot, tokens: &[Token], post: &PostView) -> Option<Stage<'a>> {
    let own = plot.ships.iter().find(|ship| ship.name == post.ship)?;
    let ours = token_of(tokens, own.id)?;
    let legal = post.options.iter().filter(|option| option.barred.is_none());
    let options: Vec<_> = legal
        .filter_map(|option| Some((option, option.hex?)))
        .collect();
    options.first()?;
    let room = plot.size.room();
    let hexes = options.iter().map(|(_, hex)| *hex).chain([ours.at]);
    let grid = Grid::fitting(hexes, point(ROOT_3 / 2.0, 1.0), room, 40.0);

    let mut board = plot.size.board();
    // A label may cover the rim of a hex, but not its number.
    options.iter().for_each(|(_, hex)| {
        board.take(Area::around(grid.at(*hex), point(0.8, 0.7) * grid.radius))
    });
    let mut nearest: Vec<&Token> = tokens.iter().collect();
    nearest.sort_by_key(|token| token.distance_to(ours.at));
    let (mut markers, mut beyond) = (Vec::new(), 0);
    for token in nearest {
        let Some(ship) = plot.ship(token.ship) else {
            continue;
        };
        let at = grid.at(token.at);
        let edge = room.grown(-grid.radius * 0.8).nearest(at);
        let is_beyond = edge != at;
        if is_beyond && (!token.is_fighting || beyond == MOST_BEYOND) {
            continue;
        }
        beyond += usize::from(is_beyond);
        let mut marker = Marker::new(ship).drawn_in(if ship.id == own.id {
            Detail::Bare
        } else {
            Detail::Small
        });
        grid.put(&mut marker, token, tokens, plot);
        if is_beyond {
            marker.at = edge;
            marker.remark = msg!("plot-hexes-away", hexes = token.distance_to(ours.at));
        }
        markers.push(marker);
    }
    put_labels(&mut markers, &mut board);

    let is_enemy = |token: &&Token| {
        token.is_fighting
            && plot
                .ship(token.ship)
                .is_some_and(|ship| ship.side_number != own.side_number)
    };
    let enemies: Vec<&Token> = tokens.iter().filter(is_enemy).collect();
    let reach = ours.ranges.last().map_or(0, |(_, range)| *range);
    let scale = format!("scale({:.2})", grid.radius / 10.0);
    let under = html! {
        (grid.lines(room))
        @for (option, hex) in &options {
            @let to_enemy = enemies.iter().map(|enemy| enemy.distance_to(*hex)).min();
            g.reach.shot[to_enemy.is_some_and(|distance| distance <= reach)] role="button" tabindex="0"
                aria-label=(Text::list(Joiner::Comma, [&option.text, &option.note])) data-option=(option.key)
                data-dials=(option.dials.join(" ")) transform={ "translate(" (grid.at(*hex)) ")" } {
                use href="#plot-hex" transform=(scale) {}
                @if let Some(distance) = to_enemy { text y="5" { (distance) } }
            }
        }
    };
    Some(Stage::new(markers, board, under))
}
