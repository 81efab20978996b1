//! The plot of a scene without a map: the sides face each other, above the order of turns.

use maud::{Markup, html};

use super::geometry::{Area, Board, point, shortened, whole};
use super::label::SMALL;
use super::marker::{Detail, Marker, rectangle};
use super::symbols::colour;
use super::{Plot, Size, Stage, fold, links, ranks};
use crate::engine::{Hand, Lead, Standoff, Turn};
use crate::table::replay::Plotted;
use crate::text::{Joiner, Text, id, msg, person};

/// The clear space between the sides, as a share of the width.
const BETWEEN: f64 = 0.1;
/// A side's half of this width holds the longest that is said below a ship.
const WIDE_HALF: f64 = 360.0;
/// From one die to the next.
const PIP: f64 = 11.0;

/// The dice that someone has left to spend: successes filled, failures hollow.
fn dice(hand: Hand, left: f64, top: f64, width: f64) -> Markup {
    let count = u16::from(hand.successes) + u16::from(hand.failures);
    html! {
        @if f64::from(count) * PIP <= width {
            @for place in 0..count {
                use.failed[place >= u16::from(hand.successes)] href="#plot-die"
                    x=(whole(left + PIP * f64::from(place))) y=(whole(top)) {}
            }
        } @else {
            text x=(whole(left)) y=(whole(top + 9.0)) { "✓" (hand.successes) " ✕" (hand.failures) }
        }
    }
}

/// What hampers someone; or else their post, or their ship if their post is all the name that they have.
fn second_line(turn: &Turn, name: &str, ship: Option<&Plotted>) -> String {
    let what = if turn.condition.is_empty() {
        &turn.role
    } else {
        &turn.condition
    };
    let what = what.clone().capitalised().to_words();
    ship.filter(|_| name.starts_with(&what))
        .map_or(what, |ship| ship.name.clone())
}

/// As many turns as fit, from the one before that which is up.
fn order_of_turns(plot: &Plot, turns: &[Turn], area: Area) -> Markup {
    let is_phone = plot.size.is_phone();
    let count = ((area.width() / if is_phone { 90.0 } else { 104.0 }) as usize).min(turns.len());
    let pitch = (area.width() / count.max(1) as f64).min(150.0);
    let up = turns.iter().position(|turn| turn.is_up).unwrap_or(0);
    let first = up
        .saturating_sub(usize::from(!is_phone))
        .min(turns.len() - count);
    let start = area.centre().x - pitch * count as f64 / 2.0;
    let (width, font) = (pitch - 22.0, if is_phone { SMALL } else { 15.0 });
    html! {
        g.turn-order role="list" aria-label=(id!("plot-turns")) {
            @for (place, turn) in turns.iter().skip(first).take(count).enumerate() {
                @let ship = plot.ship(turn.ship);
                @let name = person(&turn.person).to_words();
                g.(colour(ship.map_or(0, |ship| ship.side_number))) role="listitem" aria-current=[turn.is_up.then_some("step")]
                    aria-label=(turn.described(ship.map_or("", |ship| ship.name.as_str())))
                    transform={ "translate(" (point(start + pitch * place as f64, area.top)) ")" } {
                    (rectangle("", Area::new(3.0, 0.0, pitch - 3.0, area.height()), if ship.is_some_and(|ship| ship.side_number == 0) { 12.0 } else { 2.0 }))
                    text.name x="11" y=(whole(font + 5.0)) { (shortened(&name, font, width)) }
                    @if !is_phone || turn.hand.is_none() {
                        text.hurt[!turn.condition.is_empty()] x="11" y=(whole(font + 21.0)) {
                            (shortened(&second_line(turn, &name, ship), 0.9 * SMALL, width))
                        }
                    }
                    @if let Some(hand) = turn.hand { (dice(hand, 11.0, area.height() - 17.0, width + 4.0)) }
                }
            }
        }
    }
}

/// The round, and who would win if it were the last.
fn score(plot: &Plot, rounds: u16, lead: Lead, area: Area) -> Markup {
    let round = msg!("plot-round-of", round = plot.round.max(1), rounds);
    let ahead = match lead {
        Lead::Untold => None,
        Lead::Level => Some((String::new(), msg!("plot-level"))),
        Lead::With(ship) => plot.ship(ship).map(|ship| {
            (
                colour(ship.side_number),
                msg!("plot-ahead", side = shortened(&ship.side, 15.0, 150.0)),
            )
        }),
    };
    let x = whole(area.centre().x);
    html! {
        g.score {
            text x=(x) y=(whole(area.top + SMALL)) { (round) }
            @if let Some((side, words)) = ahead { text.ahead.(side) x=(x) y=(whole(area.bottom - 4.0)) { (words) } }
        }
    }
}

/// Each side in its own half, and whether both fitted. Ships that are few are drawn larger, having the room.
fn face_off<'a>(
    markers: Vec<Marker<'a>>,
    own: &Plotted,
    standoff: &Standoff,
    field: Area,
    mut board: Board,
) -> ((Vec<Marker<'a>>, Board), bool) {
    let (mut ours, mut theirs): (Vec<_>, Vec<_>) = markers
        .into_iter()
        .partition(|marker| marker.first.side_number == own.side_number);
    theirs.sort_by_key(|marker| marker.first.side_number);
    let half = field.width() * (1.0 - BETWEEN) / 2.0;
    let halves = [
        (
            &mut ours,
            0.0,
            Area {
                right: field.left + half,
                ..field
            },
        ),
        (
            &mut theirs,
            180.0,
            Area {
                left: field.right - half,
                ..field
            },
        ),
    ];
    let mut fits = true;
    for (side, heading, area) in halves {
        let is_alone = side.len() == 1;
        for marker in side.iter_mut() {
            marker.heading = heading;
            marker.is_shielded = standoff.shielded.contains(&marker.first.id);
            let remark = standoff
                .remarks
                .iter()
                .find(|(ship, _)| *ship == marker.first.id);
            if let Some((_, remark)) = remark
                && marker.detail <= Detail::Brief
                && !marker.is_group()
            {
                let readied = (standoff.readied.iter())
                    .filter(|(ship, _)| *ship == marker.first.id && is_alone && half >= WIDE_HALF)
                    .map(|(_, readied)| readied);
                let said = std::iter::once(remark).chain(readied);
                marker.remark = Text::list(Joiner::Dot, said);
                marker.put_label();
            }
            if is_alone {
                let spare =
                    (area.height() - marker.bounds().height() - 8.0) / marker.hull().height();
                marker.scale *= 1.0 + spare.clamp(0.0, 0.7);
                marker.put_label();
            }
        }
        fits &= ranks::width(side, area.height()) <= half;
        fits &= ranks::draw_up(side, area, &mut board);
    }
    ours.append(&mut theirs);
    ((ours, board), fits)
}

pub fn stage<'a>(
    plot: &'a Plot,
    own: &'a Plotted,
    turns: &[Turn],
    rounds: u16,
    standoff: &Standoff,
) -> Stage<'a> {
    let (size, room) = (plot.size, plot.size.room());
    let is_strip = size == Size::Strip;
    let (margin, ribbon) = if size.is_phone() {
        (6.0, 42.0)
    } else {
        (18.0, 60.0)
    };
    let ribbon = Area::new(
        margin,
        room.bottom - margin - ribbon,
        room.right - margin,
        room.bottom - margin,
    );
    let has_ribbon = !is_strip && !turns.is_empty();
    let heading = Area::around(
        point(
            room.centre().x,
            margin + if size.is_phone() { 17.0 } else { 21.0 },
        ),
        point(220.0, if size.is_phone() { 34.0 } else { 42.0 }),
    );
    let field = Area {
        top: if is_strip {
            4.0
        } else {
            heading.bottom.max(size.top()) + 1.0
        },
        bottom: if has_ribbon {
            ribbon.top - 4.0
        } else {
            room.bottom - margin
        },
        ..room.grown(-margin)
    };
    let mut board = size.board(plot.ships.len());
    for (area, is_drawn) in [(heading, !is_strip), (ribbon, has_ribbon)] {
        if is_drawn {
            board.take(area);
        }
    }
    let (markers, board) = fold::fitted(
        plot,
        own,
        |_| Some(()),
        |markers, _| face_off(markers, own, standoff, field, board.clone()),
    );
    let under = html! {
        g aria-hidden="true" {
            @for x in [room.left, room.right] {
                @for share in [0.47, 0.33, 0.19] {
                    circle.ring cx=(whole(x)) cy=(whole(field.centre().y)) r=(whole(room.right * share)) {}
                }
            }
        }
        @if !is_strip { (score(plot, rounds, standoff.lead, heading)) }
        @if has_ribbon { (order_of_turns(plot, turns, ribbon)) }
    };
    let mut stage = Stage::new(markers, board, under);
    let tags = links::dockings(&mut stage, &standoff.docked, &[]);
    links::put_tags(plot, &mut stage, tags);
    stage
}
