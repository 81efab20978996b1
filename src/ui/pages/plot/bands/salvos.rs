//! Salvos on their way: a trail behind, dots for the way yet to fly, and the round in which they land.

use maud::html;

use crate::engine::{Bands, Flight, ShipId};
use crate::table::replay::Plotted;
use crate::text::{Joiner, Text, msg};
use crate::ui::pages::plot::geometry::{Area, Point, point};
use crate::ui::pages::plot::links::Tag;
use crate::ui::pages::plot::marker::Detail;
use crate::ui::pages::plot::symbols::colour;
use crate::ui::pages::plot::{Pin, Plot, Stage};

/// More flights than this are drawn as one for each side and round.
const MOST_FLIGHTS: usize = 4;
const MOST_DRAWN: usize = 8;
const NAMED_ON_A_PHONE: usize = 2;
/// How far a flight bows from the straight line, as shares of its length, best first.
const BOWS: [f64; 6] = [0.2, 0.32, -0.2, 0.1, -0.32, 0.45];

fn grouped<Key: PartialEq>(salvos: &[Flight], key: impl Fn(&Flight) -> Key) -> Vec<Vec<&Flight>> {
    let mut groups: Vec<(Key, Vec<&Flight>)> = Vec::new();
    for salvo in salvos {
        let key = key(salvo);
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, group)) => group.push(salvo),
            None => groups.push((key, vec![salvo])),
        }
    }
    groups.into_iter().map(|(_, group)| group).collect()
}

/// A curve, cut in two where the salvo is.
struct Course {
    behind: Point,
    at: Point,
    ahead: Point,
}

fn course(from: Point, to: Point, bow: f64, come: f64) -> Course {
    // Fire each way bows to its own side, so that the two do not meet.
    let bend = from.between(to, 0.5) + (to - from).turned() * bow;
    let (behind, ahead) = (from.between(bend, come), bend.between(to, come));
    Course {
        behind,
        at: behind.between(ahead, come),
        ahead,
    }
}

pub fn draw(plot: &Plot, own: &Plotted, bands: &Bands, stage: &mut Stage) -> Vec<Tag> {
    let marker_of = |ship: ShipId| stage.marker(ship).map(|marker| marker.first.id);
    let side_of = |ship: ShipId| plot.ship(ship).map(|ship| ship.side_number);
    let mut groups = grouped(&bands.salvos, |salvo| {
        (
            salvo.from.and_then(marker_of),
            marker_of(salvo.to),
            salvo.due,
        )
    });
    if groups.len() > MOST_FLIGHTS {
        groups = grouped(&bands.salvos, |salvo| {
            (salvo.to == own.id, side_of(salvo.to), salvo.due)
        });
    }
    groups.sort_by_key(|group| (group[0].to != own.id, group[0].due));
    let flights = groups.iter().take(MOST_DRAWN);
    let mut tags: Vec<Tag> = flights
        .filter_map(|group| flight(plot, group, stage))
        .collect();
    tags.truncate(if plot.size.is_phone() {
        NAMED_ON_A_PHONE
    } else {
        MOST_DRAWN
    });
    tags
}

fn flight(plot: &Plot, group: &[&Flight], stage: &mut Stage) -> Option<Tag> {
    let salvo = group[0];
    let target = stage.marker(salvo.to)?;
    let room = stage.board.room;
    let launcher = salvo.from.and_then(|ship| stage.marker(ship));
    let source = launcher.map_or(point(room.right, room.height() * 0.2), |launcher| {
        launcher.at
    });
    let from = launcher.map_or(source, |launcher| launcher.edge_towards(target.at));
    let to = target.at.towards(source, 70.0 * target.scale);
    let side = colour(
        launcher.map_or(usize::from(target.first.side_number == 0), |launcher| {
            launcher.first.side_number
        }),
    );
    let scale = match target.detail {
        Detail::Full => 1.4,
        Detail::Brief | Detail::Row => 1.1,
        Detail::Small | Detail::Bare => 0.9,
    };
    let is_one_target = group.iter().all(|other| other.to == salvo.to);
    let aimed_at = if is_one_target {
        plot.ship(salvo.to)?.name.clone()
    } else {
        target.first.side.clone()
    };

    let flown = f64::from(plot.round.saturating_sub(salvo.launched)) + 1.0;
    let come = (flown / (f64::from(salvo.due.saturating_sub(salvo.launched)) + 2.0)).min(0.85);
    let size = point(28.0, 18.0) * scale;
    let tries = [0.0, -0.08, 0.08, -0.16]
        .into_iter()
        .flat_map(|nudge| BOWS.map(|bow| (bow, (come + nudge).max(0.05))));
    let free = tries
        .map(|(bow, come)| course(from, to, bow, come))
        .find(|course| stage.board.is_free(Area::around(course.at, size)));
    let Course { behind, at, ahead } = free.unwrap_or_else(|| course(from, to, 0.0, come));
    stage.board.take(Area::around(at, size));
    for (start, bend, end) in [(from, behind, at), (at, ahead, to)] {
        stage.board.trace(|share| {
            start
                .between(bend, share)
                .between(bend.between(end, share), share)
        });
    }
    stage
        .pins
        .extend(group.iter().map(|salvo| (Pin::Salvo(salvo.number), at)));

    let what = if group.len() > 1 {
        msg!("plot-traveller-salvos", count = group.len())
    } else {
        salvo.what.clone()
    };
    let lands = msg!(
        "plot-traveller-lands",
        round = salvo.due,
        is_now = salvo.due <= plot.round
    );
    let told = Text::list(
        Joiner::Comma,
        [
            what.clone(),
            msg!("plot-traveller-aimed", ship = aimed_at),
            lands.clone(),
        ],
    );
    stage.under.0.push_str(
        &html! {
            g.flight.(side) role="img" aria-label=(told) {
                path.flown d={ "M" (from) "Q" (behind) " " (at) } {}
                path.to-fly d={ "M" (at) "Q" (ahead) " " (to) } {}
                use href="#plot-missile" transform=(at.placing((ahead - behind).degrees(), scale)) {}
            }
        }
        .0,
    );
    Some(Tag::Beside {
        anchor: Area::around(at, size),
        pin: Pin::Salvo(salvo.number),
        side,
        above: if plot.size.is_phone() && group.len() == 1 {
            Text::Empty
        } else {
            what
        },
        words: lands,
    })
}
