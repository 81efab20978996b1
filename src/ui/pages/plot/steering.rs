//! The hexes that a pilot can fly to, each a button. A ship beyond them stands in a corner, with its direction and distance.

use maud::html;

use super::geometry::{Area, point};
use super::hexes::{Grid, ROOT_3, put_labels, token_of};
use super::marker::{Detail, Marker};
use super::{Plot, Stage};
use crate::engine::Token;
use crate::table::PostView;
use crate::table::replay::Plotted;
use crate::text::{Joiner, Text, msg};

/// Only the nearest of the ships beyond the edge are pointed out.
const MOST_BEYOND: usize = 4;
/// Clockwise from the right.
const ARROWS: [char; 8] = ['→', '↘', '↓', '↙', '←', '↖', '↑', '↗'];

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

    let mut board = plot.size.board(plot.ships.len());
    // A label may cover the rim of a hex, but not its number.
    for (_, hex) in &options {
        board.take(Area::around(grid.at(*hex), point(0.7, 0.55) * grid.radius));
    }
    let mut nearest: Vec<(&Token, &Plotted)> = tokens
        .iter()
        .filter_map(|token| Some((token, plot.ship(token.ship)?)))
        .collect();
    nearest.sort_by_key(|(token, _)| token.distance_to(ours.at));
    let in_sight = |token: &Token| room.grown(-grid.radius * 0.8).nearest(grid.at(token.at));
    let (within, beyond): (Vec<_>, Vec<_>) = nearest
        .into_iter()
        .partition(|(token, _)| in_sight(token) == grid.at(token.at));
    let marker = |(token, ship): (&Token, &'a Plotted)| {
        let mut marker = Marker::new(ship).drawn_in(if ship.id == own.id {
            Detail::Bare
        } else {
            Detail::Small
        });
        grid.put(&mut marker, token, tokens, plot);
        marker
    };
    let mut markers: Vec<Marker> = within.into_iter().map(marker).collect();
    put_labels(&mut markers, &mut board);
    for (token, ship) in beyond
        .into_iter()
        .filter(|(token, _)| token.is_fighting)
        .take(MOST_BEYOND)
    {
        let mut marker = marker((token, ship));
        let turn = ((marker.at - grid.at(ours.at)).degrees() / 45.0)
            .round()
            .rem_euclid(8.0) as usize;
        marker.remark = msg!(
            "plot-hexes-away",
            arrow = ARROWS[turn],
            hexes = token.distance_to(ours.at)
        );
        marker.scale = 0.24;
        marker.put_label();
        let bounds = marker.bounds();
        if let Some(area) =
            board.claim_nearest(in_sight(token), point(bounds.width(), bounds.height()), 0.0)
        {
            marker.at = area.centre() - bounds.centre();
            markers.push(marker);
        }
    }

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
