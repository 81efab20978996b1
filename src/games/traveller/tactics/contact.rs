//! Stalking, hunting and slipping away (H-DET-1 to H-DET-7).

use super::Captain;
use crate::engine::{ShipId, Sum, Tactic};
use crate::games::traveller::band::Band;
use crate::games::traveller::contact::Emissions;
use crate::games::traveller::order::{Helm, Order};

/// A stalker strikes from where it has this share of the fire that it would have at Short.
const NEAR_ENOUGH: f32 = 0.8;
/// If it is likely to be found in this round, this share will do.
const BETTER_THAN_NOTHING: f32 = 0.3;

impl Captain<'_> {
    /// Whether it is undetected by its foe, and means to stay so for now.
    #[inline(always)]
    pub fn is_lying_low(&self) -> bool {
        self.view.state.tracks_contact() && self.means_to_stay_unseen()
    }

    #[inline(never)]
    fn means_to_stay_unseen(&self) -> bool {
        let Self { view, ship, .. } = *self;
        view.is_unseen(ship)
            && self.foe().is_some_and(|foe| {
                !view.knows(foe, ship) && (self.wants_out() || !self.is_time_to_strike(foe))
            })
    }

    /// The rounds until a foe that only wants to leave can do so.
    fn rounds_until_it_jumps(&self, foe: ShipId) -> Option<u16> {
        (self.view.tactic(foe) == Tactic::Flee && self.of(foe).could_jump())
            .then(|| self.rounds_until_safe_jump())
    }

    fn is_time_to_strike(&self, foe: ShipId) -> bool {
        let Self {
            view, ship, tactic, ..
        } = *self;
        let band = view.band(ship, foe);
        if band <= Band::Short
            || view.is_alerted(view.side(foe))
            || self.ours.power.thrust <= view.cruising_thrust(foe)
            || self
                .rounds_until_it_jumps(foe)
                .is_some_and(|rounds| rounds <= 1)
        {
            return true;
        }
        let enough = if self.chance_of_being_found(0) > 0.5 {
            BETTER_THAN_NOTHING
        } else if tactic == Tactic::Board {
            return false;
        } else {
            NEAR_ENOUGH
        };
        view.firepower(ship, foe, band) >= enough * view.firepower(ship, foe, Band::Short)
    }

    /// At the end of this round, if it spends this much more Thrust.
    fn chance_of_being_found(&self, thrust: i32) -> f32 {
        let Self { view, ship, .. } = *self;
        let louder = if view.setup.options.has_high_guard_2022() {
            thrust
        } else {
            0
        };
        let searchers = self
            .contacts()
            .filter(|&enemy| view.can_search(enemy, ship));
        let missed = searchers.map(|enemy| {
            view.search_check::<Sum>(enemy, ship)
                .chance_that(|effect| effect + louder < 0)
        });
        1.0 - missed.product::<f32>()
    }

    /// The Thrust that risks the least for the distance that it makes good, and still gets there in time.
    pub fn creep(&self, foe: ShipId) -> Option<Helm> {
        let Self { view, ship, .. } = *self;
        let most = view.reserve(ship);
        let direction = if self.wants_out() { -1 } else { 1 };
        let gain = |thrust: i32| thrust - direction * view.cruising_thrust(foe);
        let deadline = self.rounds_until_it_jumps(foe).filter(|_| direction > 0);
        let will_do = |&thrust: &i32| {
            gain(thrust) > 0
                && deadline.is_none_or(|rounds| self.rounds_to_adjacent(foe, gain(thrust)) < rounds)
        };
        let risk =
            |&thrust: &i32| -(1.0 - self.chance_of_being_found(thrust)).ln() / gain(thrust) as f32;
        let quietest = (1..=most)
            .rev()
            .filter(will_do)
            .min_by(|one, other| risk(one).total_cmp(&risk(other)));
        let thrust = quietest.unwrap_or(most);
        // Coming to Close would give it away before it has struck.
        let movement = if direction > 0 {
            thrust.min(self.thrust_to_reach(foe, Band::Short))
        } else {
            -thrust
        };
        (movement != 0 && !view.is_docked(ship)).then_some(Helm {
            movement,
            against: view.side(foe),
            ..Helm::default()
        })
    }

    /// H-DET-2.
    pub fn order_for_emissions(&self) -> Option<Order> {
        let Self {
            view, ship, tactic, ..
        } = *self;
        let now = view.emissions(ship);
        let emit = |wanted: Emissions| (wanted != now).then_some(Order::Emit(wanted));
        let active = Emissions {
            active_sensors: true,
            ..now
        };
        let Some(foe) = self.foe() else {
            let approach = self.design.approach;
            let is_hunting = tactic != Tactic::Flee && approach.active_sensors.is_none();
            return emit(active).filter(|_| is_hunting || view.is_alerted(view.side(ship)));
        };
        if view.knows(foe, ship) {
            let can_slip_away = self.design.is_stealthed()
                && self.wants_out()
                && self.ours.power.thrust > self.their_closing(foe).max(self.fastest_pursuer());
            return emit(if can_slip_away {
                Emissions::QUIET
            } else {
                active
            });
        }
        if self.wants_out() {
            return emit(Emissions::QUIET);
        }
        if self.is_lying_low() {
            return None;
        }
        // Nobody can surrender to a ship that they cannot see.
        let is_prize_ready = self.prize() == Some(foe)
            && view.setup.gives_quarter(view.side(ship))
            && (view.is_down_to(foe, 50) || !self.wants_to_hurt(foe));
        if is_prize_ready {
            return Some(Order::Announce);
        }
        (view.awaits_call(view.side(ship)) && view.may_call(ship).is_ok())
            .then_some(Order::CallForHelp)
    }

    /// Whether it has had to do with an enemy that it cannot see, and sees no other.
    pub fn is_hunted(&self) -> bool {
        let Self { view, ship, .. } = *self;
        view.is_alerted(view.side(ship)) && view.known_enemies(ship).next().is_none()
    }
}
