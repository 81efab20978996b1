//! Finds the best of a few orders in as few play-outs as it can: each look doubles them, and drops the weakest.

use super::PlayOuts;
use crate::engine::{Fate, NextOrder, Outcome, Rules, SideId, Tactics, View};

/// Each order's first look is this part of a decision's play-outs.
const FIRST_LOOK: usize = 24;
/// A smaller gain in worth is not looked for.
const LEAST_GAIN: f64 = 0.01;
/// Standard errors of doubt that are allowed to an order that is behind.
const DOUBT: f64 = 1.0;
/// Standard errors by which an order must beat `fight`'s.
const CLEAR_LEAD: f64 = 1.0;
/// With this many, the last rival needs no further look.
const SURE_LEAD: f64 = 3.0;

/// How far one order is ahead of another over paired play-outs.
#[derive(Clone, Copy, Default)]
pub struct Lead {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Lead {
    pub fn add(&mut self, gain: f64) {
        self.count += 1.0;
        self.sum += gain;
        self.squares += gain * gain;
    }

    pub fn mean(self) -> f64 {
        self.sum / self.count
    }

    pub fn error(self) -> f64 {
        let variance = self.squares / self.count - self.mean() * self.mean();
        (variance.max(0.0) / self.count).sqrt()
    }
}

/// From 0 to 1: mostly whether the side reached its aim, and partly by how much, which settles close calls sooner.
fn worth<G: Rules>(view: View<G>, side: SideId) -> f64 {
    let progress = view.progress();
    let result = if view.setup.has_reached_aim(side, view.state) {
        1.0
    } else {
        0.4 * f64::from(progress.outcome == Some(Outcome::Draw))
    };
    let left = |ours: bool| {
        let ships = view
            .setup
            .ships
            .indices()
            .filter(|&ship| (view.side(ship) == side) == ours);
        let (left, whole) = ships.fold((0, 1), |(left, whole), ship| {
            let health = G::health(view, ship);
            (
                left + i64::from(health.0) * i64::from(progress.fates[ship] == Fate::Fighting),
                whole + i64::from(health.1),
            )
        });
        left as f64 / whole as f64
    };
    0.6 * result + 0.2 * (1.0 + left(true) - left(false))
}

/// The rival that clearly beats the usual order, if one does before the alarm rings.
pub fn winner<G: Tactics>(
    play_outs: &mut PlayOuts<G>,
    usual: NextOrder<G>,
    rivals: Vec<(G::Post, G::Order)>,
) -> Option<(G::Post, G::Order)> {
    let side = play_outs.side();
    let mut judge = |order, number| Some(worth(play_outs.after(order, number)?, side));
    let mut rivals: Vec<_> = rivals
        .into_iter()
        .map(|order| (order, Lead::default()))
        .collect();
    let first_look = G::PLAY_OUTS / FIRST_LOOK;
    let mut left = G::PLAY_OUTS;
    let mut numbers = 0..first_look;
    let mut best = None;
    while !rivals.is_empty() && numbers.len() >= first_look {
        for number in numbers.clone() {
            let Some(baseline) = judge(usual, number) else {
                return best;
            };
            for (order, lead) in &mut rivals {
                let Some(worth) = judge(Some(*order), number) else {
                    return best;
                };
                lead.add(worth - baseline);
            }
        }
        left = left.saturating_sub(numbers.len() * (rivals.len() + 1));
        rivals.sort_by(|(_, one), (_, other)| other.mean().total_cmp(&one.mean()));
        rivals.truncate((rivals.len() * 3).div_ceil(5));
        rivals.retain(|(_, lead)| lead.mean() + DOUBT * lead.error() > LEAST_GAIN);
        let leads_by = |errors: f64| {
            let mut leading = rivals
                .iter()
                .filter(|(_, lead)| lead.mean() > errors * lead.error());
            leading.next().map(|(order, _)| *order)
        };
        // One look alone would often be won by luck.
        let is_first = numbers.start == 0;
        best = leads_by(CLEAR_LEAD).filter(|_| !is_first);
        if !is_first && rivals.len() == 1 && leads_by(SURE_LEAD).is_some() {
            break;
        }
        let affordable = if is_first {
            first_look
        } else {
            left / (rivals.len() + 1)
        };
        numbers = numbers.end..numbers.end + affordable.min(numbers.end);
    }
    best
}
