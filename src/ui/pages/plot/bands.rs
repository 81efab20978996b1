//! The plot of range bands, from one ship's point of view. The rules keep a range for each pair of enemies and no
//! positions, so each enemy is in its true band, friends stand beside that ship, and bearings mean nothing.

mod layout;
mod salvos;
mod slots;

use maud::{Markup, html};

use self::layout::Layout;
use super::geometry::{Area, point, steps, text_width, whole};
use super::label::SMALL;
use super::marker::{Banked, Marker};
use super::{Plot, Size, Stage, callouts, fold, links};
use crate::engine::{Bands, Fate, Range, ShipId};
use crate::table::replay::Plotted;
use crate::text::{Text, msg};

/// A longer wait for a safe jump is only told in words.
const MOST_PIPS: u16 = 12;

/// Where an enemy is drawn. One that is out of contact is at the far edge.
fn range_to(bands: &Bands, own: &Plotted, ship: &Plotted) -> Option<Range> {
    let lost = Range {
        band: bands.steps.len().saturating_sub(1),
        banked: 0,
    };
    (ship.side_number != own.side_number).then(|| bands.range(own.id, ship.id).unwrap_or(lost))
}

/// Gives a marker what the bands know of its ships.
fn describe(marker: &mut Marker, own: &Plotted, bands: &Bands) {
    let ship = marker.first;
    let underway = bands.ship(ship.id);
    marker.burn = underway.map_or(0, |underway| underway.thrust);
    if bands
        .docked
        .iter()
        .any(|&(one, other)| one == ship.id || other == ship.id)
    {
        marker.burn = 0;
    }
    marker.is_locked = bands.locks.iter().any(|(_, target)| marker.has(*target));
    if marker.is_fighting() && underway.is_some_and(|underway| underway.is_jumping) {
        marker.remark = msg!("plot-traveller-jumping");
    } else if ship.is_undetected {
        marker.remark = msg!("plot-traveller-undetected");
    }
    let name = |band: usize| Some(bands.steps.get(band)?.name.clone());
    if let Some(Range { band, banked }) = range_to(bands, own, ship) {
        marker.can_bank = true;
        if bands.range(own.id, ship.id).is_some() {
            marker.whereabouts = msg!(
                "plot-traveller-range",
                band = name(band).unwrap_or_default()
            );
        } else if marker.is_fighting() {
            marker.remark = msg!("plot-traveller-lost");
        }
        let (thrust, cost) = (banked.abs(), bands.cost(band));
        let is_shared = marker.ships.iter().all(|ship| {
            bands
                .range(own.id, ship.id)
                .is_some_and(|range| range.banked == banked)
        });
        marker.banked = (banked != 0 && is_shared && marker.is_fighting()).then(|| Banked {
            thrust: banked,
            cost,
            caption: match band
                .checked_add_signed(-banked.signum() as isize)
                .and_then(name)
            {
                Some(band) => msg!("plot-traveller-banked", thrust, cost, band),
                None => msg!("plot-traveller-banked-away", thrust, cost),
            },
        });
    }
    marker.put_label();
}

pub fn laid_out<'a>(plot: &'a Plot, own: &'a Plotted, bands: &Bands) -> Layout<'a> {
    let place = |ship: &Plotted| {
        bands.ship(ship.id)?;
        Some(range_to(bands, own, ship).map(|range| range.band))
    };
    fold::fitted(plot, own, place, |mut markers, is_last| {
        markers
            .iter_mut()
            .for_each(|marker| describe(marker, own, bands));
        layout::arrange(plot, own, bands, markers, is_last)
    })
}

pub fn stage<'a>(plot: &'a Plot, own: &'a Plotted, bands: &Bands) -> Stage<'a> {
    let Layout {
        markers,
        mut board,
        rings,
        names,
        clock,
    } = laid_out(plot, own, bands);
    let fighting = markers.iter().filter(|marker| marker.is_fighting());
    let farthest = fighting
        .filter_map(|marker| Some(range_to(bands, own, marker.first)?.band))
        .max();
    let reach = plot.within_reach.as_ref().and_then(|ships| {
        let band = ships
            .iter()
            .filter_map(|&ship| Some(bands.range(own.id, ship)?.band))
            .max()?;
        (Some(band) < farthest).then(|| rings.span(band).1)
    });
    let room = plot.size.room();
    let out_of_reach = reach.and_then(|_| {
        let words = msg!("plot-traveller-out-of-reach");
        let size = point(0.9 * text_width(&words.to_words(), SMALL), 16.0);
        let spots = steps(14.0, room.bottom, 8.0)
            .map(|y| Area::around(point(room.right - size.x / 2.0 - 4.0, y), size));
        Some(links::note(board.claim(spots)?, "", &words))
    });
    let is_alone = markers
        .iter()
        .all(|marker| marker.first.side_number == own.side_number);
    let nobody = is_alone.then(|| {
        let area = Area::around(
            point(room.right * 0.62, room.bottom * 0.33),
            point(140.0, 24.0),
        );
        board.take(area);
        links::note(area, "nobody", &msg!("plot-traveller-no-contacts"))
    });
    let under = html! {
        g aria-hidden="true" {
            (rings.arcs()) (names)
            @if let Some(radius) = reach { (rings.circle("reach-ends", radius)) }
        }
        @for note in [out_of_reach, nobody, clock.map(|area| jump_clock(plot, own, bands, area))].into_iter().flatten() { (note) }
    };
    let mut stage = Stage::new(markers, board, under);
    let mut tags = salvos::draw(plot, own, bands, &mut stage);
    tags.extend(links::dockings(&mut stage, &bands.docked, &bands.boardings));
    tags.extend(links::locks(plot, own, &mut stage, bands));
    callouts::pin(plot, &mut stage);
    links::put_tags(plot, &mut stage, tags);
    stage
}

pub fn countdown(bands: &Bands, ship: ShipId, round: u16) -> Option<Text> {
    let underway = bands.ship(ship).filter(|underway| underway.can_jump)?;
    if underway.is_jumping {
        return Some(msg!("plot-traveller-jumping"));
    }
    let rounds = bands.safe_jump.saturating_sub(round.max(1));
    (bands.safe_jump > 1).then(|| msg!("plot-traveller-countdown", rounds))
}

/// Where the countdown goes. A phone has it in its status row.
fn clock_area(plot: &Plot, own: &Plotted, bands: &Bands, is_round: bool) -> Option<Area> {
    countdown(bands, own.id, plot.round)
        .filter(|_| own.fate == Fate::Fighting && !plot.size.is_phone())?;
    let corner = match (plot.size == Size::Display, is_round) {
        (true, true) => point(36.0, plot.size.room().bottom - 62.0),
        (true, false) => plot.size.room().centre() + point(310.0, 140.0),
        (false, _) => point(24.0, 16.0),
    };
    Some(Area::new(0.0, 0.0, 156.0, 48.0).moved(corner))
}

/// A pip for each round up to the first in which a jump is safe.
fn jump_clock(plot: &Plot, own: &Plotted, bands: &Bands, area: Area) -> Markup {
    let pitch = ((area.width() - 6.0) / f64::from(bands.safe_jump)).min(22.0);
    html! {
        g.jump-clock transform={ "translate(" (point(area.left, area.top)) ")" } {
            text y="18" { (countdown(bands, own.id, plot.round).unwrap_or_default()) }
            @for round in (1..=bands.safe_jump).filter(|_| bands.safe_jump <= MOST_PIPS) {
                @let is_last = round == bands.safe_jump;
                @let x = whole(pitch * (f64::from(round) - 1.0) + if is_last { 10.0 } else { 6.0 });
                circle.gone[round <= plot.round] cx=(x) cy="37" r=(if is_last || pitch < 16.0 { 4 } else { 5 }) {}
                @if is_last { circle cx=(x) cy="37" r="8" {} }
            }
        }
    }
}
