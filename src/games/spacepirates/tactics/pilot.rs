//! Where a scripted pilot flies, and whether the gunners shoot before the move or after it.

use std::cell::LazyCell;

use super::Captain;
use super::volley::Volley;
use crate::engine::{ShipId, Tactic};
use crate::games::spacepirates::View;
use crate::games::spacepirates::glitch::Effect;
use crate::games::spacepirates::hex::Hex;
use crate::games::spacepirates::order::{Course, Order};

#[derive(Clone, Copy)]
pub struct Plan {
    pub order: Order,
    pub shoots_first: bool,
}

impl View<'_> {
    /// The hex in reach that is nearest to a distance from another ship.
    pub fn hex_at(self, ship: ShipId, other: ShipId, distance: i32) -> Hex {
        self.best_hex(ship, Some(0), |hex| {
            -(hex.distance(self.ship(other).at) - distance).abs()
        })
    }
}

impl Captain<'_> {
    pub fn plan(self) -> Option<Plan> {
        let Self { view, ship, tactic } = self;
        let foe = self.foe()?;
        let speed = view.speed(ship);
        let now = view.distance(ship, foe);
        let is_blind = view.ship(ship).effects.has(Effect::Blind);
        if tactic == Tactic::Flee {
            let course = if speed == 0 {
                Course::Stay
            } else if is_blind {
                Course::Blind(speed)
            } else {
                Course::Away
            };
            let prepare = !view.is_prepared(ship) && view.may_take_ftl_step(ship).is_ok();
            let order = if view.may_jump(ship).is_ok() {
                Order::Jump { flight: true }
            } else {
                Order::Fly {
                    course,
                    prepare,
                    flight: true,
                }
            };
            return Some(Plan {
                order,
                shoots_first: true,
            });
        }
        if speed == 0 {
            return None;
        }
        if is_blind {
            // Any direction is as good as none, unless nothing is in range.
            return (view.firepower(ship, foe, now) == 0.0).then_some(Plan {
                order: Order::fly(Course::Blind(speed)),
                shoots_first: true,
            });
        }
        // E-BRD-1: a ship that is as fast would be shot at all the way, so it is fought until it is open to boarders and in reach.
        let is_easily_caught = || {
            view.speed(foe) < speed
                || matches!(view.tactic(foe), Tactic::Flee | Tactic::Stand)
                || (!view.is_shielded(foe) && now <= speed + 1)
        };
        let closes = tactic == Tactic::Board && is_easily_caught() && self.hopes_to_board(foe);
        let wanted = if closes { 1 } else { self.best_distance(foe) };
        let to = Some(view.hex_at(ship, foe, wanted)).filter(|&hex| hex != view.ship(ship).at)?;
        let then = to.distance(view.ship(foe).at);
        Some(Plan {
            order: Order::fly(Course::To(to)),
            shoots_first: !closes
                && then > now
                && self.attack_worth(foe, now) >= self.attack_worth(foe, then),
        })
    }

    fn is_open_to_boarders(self, foe: ShipId) -> bool {
        !self.view.is_shielded(foe) && !self.view.ship(self.ship).effects.has(Effect::Lock)
    }

    /// What the gunners could do from a distance, by shooting or by boarding.
    fn attack_worth(self, foe: ShipId, distance: i32) -> f32 {
        let Self { view, ship, .. } = self;
        let gunners = view
            .design(ship)
            .gunners
            .iter()
            .filter(|&&gunner| view.is_aboard(ship, gunner));
        let defence = view.fresh_defence(foe);
        let can_board = distance == 1 && self.is_open_to_boarders(foe);
        gunners
            .map(|&gunner| {
                view.shot_worth(ship, gunner, foe, distance, defence)
                    .max(if can_board {
                        self.boarding_worth(gunner, foe)
                    } else {
                        0.0
                    })
            })
            .sum()
    }

    /// Our shots, from here or from there, against the best reply that the foe can fly to.
    fn best_distance(self, foe: ShipId) -> i32 {
        let Self { view, ship, .. } = self;
        let now = view.distance(ship, foe);
        let speed = view.speed(ship);
        let their_speed = if view.tactic(foe) == Tactic::Stand {
            0
        } else {
            view.speed(foe)
        };
        let nearest = (now - speed).max(1);
        if view.tactic(foe) == Tactic::Flee {
            return nearest;
        }
        let longest = view
            .design(ship)
            .weapons
            .indices()
            .map(|weapon| view.range(ship, weapon))
            .max()
            .unwrap_or(1);
        let our_shots = Volley::of(view, ship, foe);
        // Many moves end next to the foe, and boarding makes that distance the slowest to weigh.
        let with_boarding = LazyCell::new(|| self.attack_worth(foe, 1));
        let can_board = self.is_open_to_boarders(foe);
        let ours = |distance: i32| {
            if distance <= 1 && can_board {
                *with_boarding
            } else {
                our_shots.worth_from(distance.max(1))
            }
        };
        let from_here = ours(now);
        // A ship that has no shot where it is must close, or two wary ships would circle to the round limit.
        let is_armed = ours(2) > 0.0;
        let farthest = if is_armed && from_here == 0.0 {
            now - 1
        } else {
            now + speed
        };
        if is_armed && nearest > longest + their_speed + speed {
            return nearest;
        }
        // An even exchange must be taken in the end, or the ship would wait for a better one to the round limit.
        let caution = (0.7 - 0.03 * f32::from(view.round())).max(0.2);
        let their_shots = Volley::of(view, foe, ship);
        let worth = |distance: i32| {
            let reply = their_shots.worth_from((distance - their_speed).max(1));
            let next_turn = ours(distance - speed);
            from_here.max(ours(distance)) - caution * reply + 0.2 * next_turn
                - 0.001 * (distance - now).abs() as f32
        };
        let distances = (nearest..=farthest.max(nearest)).step_by(1 + speed as usize / 8);
        distances
            .map(|distance| (worth(distance), distance))
            .max_by(|one, other| one.0.total_cmp(&other.0))
            .map_or(now, |(_, distance)| distance)
    }
}
