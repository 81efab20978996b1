//! What a ship's gunners could do to one target from any distance, for a pilot who weighs many.

use crate::engine::{PersonId, ShipId};
use crate::games::spacepirates::View;

/// A gunner's shot depends on the distance only through its Range, and whether it is long (S-FIRE-4).
struct Shot {
    range: i32,
    near: f32,
    far: f32,
}

pub struct Volley<'a> {
    view: View<'a>,
    shots: Vec<Shot>,
}

impl<'a> Volley<'a> {
    pub fn of(view: View<'a>, ship: ShipId, target: ShipId) -> Self {
        let defence = view.fresh_defence(target);
        let shot = |&gunner: &PersonId| {
            let weapon = view.ready_weapon(ship, gunner).ok();
            let range = weapon.map_or(0, |weapon| view.range(ship, weapon));
            let worth = |distance| view.shot_worth(ship, gunner, target, distance, defence);
            Shot {
                range,
                near: worth(range.min(1)),
                far: worth(range),
            }
        };
        let gunners = view.design(ship).gunners.iter();
        let aboard = gunners.filter(|&&gunner| view.is_aboard(ship, gunner));
        Self {
            view,
            shots: aboard.map(shot).collect(),
        }
    }

    /// As [`View::firepower`].
    pub fn worth_from(&self, distance: i32) -> f32 {
        let worth = |shot: &Shot| {
            if distance > shot.range {
                0.0
            } else if self.view.is_long_for(shot.range, distance) {
                shot.far
            } else {
                shot.near
            }
        };
        self.shots.iter().map(worth).sum()
    }
}
