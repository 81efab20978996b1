//! The order of turns, how the ships stand, and what can be seen of each event.

use super::card::hampered;
use crate::engine::{Cue, CueKind, Fate, Lead, Outcome, Picture, ShipId, Standoff, Turn};
use crate::games::scene::View;
use crate::games::scene::design::{Seat, System};
use crate::games::scene::event::Event;
use crate::games::scene::order::Spend;
use crate::text::{Joiner, Text, msg};

pub fn picture(view: View) -> Picture {
    let seats = view
        .state
        .order
        .iter()
        .copied()
        .filter(|seat| view.progress().is_fighting(seat.ship) && !view.progress().is_over());
    let turn = |seat: Seat| Turn {
        ship: seat.ship,
        person: view.person(seat).name.clone(),
        role: view.person(seat).role.label(),
        hand: Some(view.hand(seat)),
        is_up: view.actor() == Some(seat),
        condition: if view.is_standing(seat) {
            Text::list(Joiner::Comma, hampered(view, seat))
        } else {
            msg!("scene-card-out")
        },
    };
    Picture::Turns {
        turns: seats.map(turn).collect(),
        rounds: view.setup.round_limit.max(view.round()),
        standoff: standoff(view),
    }
}

fn standoff(view: View) -> Standoff {
    let fighting = view.progress().fighting();
    let is_shielded = |&ship: &ShipId| view.is_shield_active(ship);
    let docking = |ship: ShipId| {
        let other = view.ship(ship).now.docked_with?;
        (ship < other && view.progress().is_fighting(other)).then_some((ship, other))
    };
    let lead = match view.progress().outcome.unwrap_or_else(|| view.ahead().0) {
        // While the pools are being rolled, whoever rolled first would be ahead.
        Outcome::Win(_) | Outcome::Draw if view.state.order.is_empty() => Lead::Untold,
        Outcome::Win(side) => fighting
            .clone()
            .find(|&ship| view.side(ship) == side)
            .map_or(Lead::Untold, Lead::With),
        Outcome::Draw => Lead::Level,
    };
    Standoff {
        lead,
        shielded: fighting.clone().filter(is_shielded).collect(),
        remarks: fighting
            .clone()
            .map(|ship| (ship, remark(view, ship)))
            .collect(),
        readied: fighting
            .clone()
            .filter(|_| !view.progress().is_over())
            .map(|ship| (ship, readied(view, ship)))
            .collect(),
        docked: fighting.filter_map(docking).collect(),
    }
}

/// Its shield, on which docking, piercing and disabling all turn, and its active glitches.
fn remark(view: View, ship: ShipId) -> Text {
    let condition = &view.ship(ship).condition;
    let count = condition
        .slots
        .iter()
        .filter(|slot| slot.is_active())
        .count();
    let shield = if view.is_off(ship, System::Shield) {
        msg!("scene-plot-shield-off")
    } else {
        let has_figure = view.is_shield_active(ship) || condition.shield == 0;
        msg!("scene-plot-shield", has_figure, points = condition.shield)
    };
    let parts = [
        (view.design(ship).shield > 0).then_some(shield),
        (count > 0).then(|| msg!("scene-plot-glitches", count)),
    ];
    Text::list(Joiner::Dot, parts.into_iter().flatten())
}

/// What waits for the next hit.
fn readied(view: View, ship: ShipId) -> Text {
    let now = view.ship(ship).now;
    let parts = [
        (now.evades > 0).then(|| msg!("scene-plot-evades", count = now.evades)),
        (now.boost > 0).then(|| msg!("scene-plot-boost", damage = now.boost)),
    ];
    Text::list(Joiner::Dot, parts.into_iter().flatten())
}

#[expect(
    clippy::wildcard_enum_match_arm,
    reason = "most events happen within a ship, and an event without a cue gives nothing away"
)]
pub fn cue(event: Event) -> Option<Cue> {
    Some(match event {
        Event::Spent { by, spend, .. } => match spend {
            Spend::Fire(target, _) | Spend::Pierce(target) | Spend::Disable(target, _) => {
                Cue::between(CueKind::Hit, by.ship, target)
            }
            Spend::Dock(target) | Spend::Board(target, _) => {
                Cue::between(CueKind::Board, by.ship, target)
            }
            Spend::Evade(_) | Spend::Withdraw(_) => Cue::at(CueKind::Dodge, by.ship),
            _ => return None,
        },
        Event::Hit { ship, blow, .. } if blow.on_hull > 0 => {
            Cue::at(CueKind::Critical, ship).doing(blow.on_hull)
        }
        Event::Hit { ship, blow, .. } if blow.on_shield > 0 => Cue::at(CueKind::Shield, ship),
        Event::Damaged { ship, damage, .. } => Cue::at(CueKind::Critical, ship).doing(damage),
        Event::Out {
            ship,
            fate: Fate::Wrecked,
        } => Cue::at(CueKind::Wreck, ship),
        Event::Out {
            ship,
            fate: Fate::Escaped,
        } => Cue::at(CueKind::Jump, ship),
        _ => return None,
    })
}
