//! Whether craft that must come in close are sent out, and how they make their run (H-WPN-5, H-CRAFT-2).

use super::danger::GETS_THROUGH;
use super::nerve::total;
use super::{Captain, HARMLESS};
use crate::engine::nerve::Outlook;
use crate::engine::{ShipId, Tactic};
use crate::games::traveller::band::Band;
use crate::games::traveller::fittings::FacilityKind;

/// The share of a wave that must live to open fire.
const ENOUGH_ARRIVE: f32 = 0.5;
/// With this per cent of its Hull left, a carrier sends even craft that it does not expect to arrive.
const LAST_THROW_AT: i32 = 75;
/// A run that takes more rounds than this is taken never to arrive.
const LONGEST_RUN: u16 = 20;
/// Craft wait at the edge of Long only if they are within this much Thrust of it, so that a foe cannot keep them waiting.
const NEAR_THE_EDGE: i32 = 2;

impl Captain<'_> {
    /// The share of these craft that would be left to fire, if they all set out from here now.
    fn share_of_wave_arriving(&self, wave: &[ShipId], foe: ShipId) -> f32 {
        let Self { view, ship, .. } = *self;
        let Some(&craft) = wave.first() else {
            return 0.0;
        };
        let reach = view.longest_reach(craft).unwrap_or(Band::Adjacent);
        let (ours, theirs) = (view.design(craft).thrust, view.ship(foe).power.thrust);
        let gain = match view.tactic(foe) {
            Tactic::Flee => ours - theirs,
            Tactic::Fight | Tactic::Ace | Tactic::Board => ours - theirs / 2,
            Tactic::Stand => ours,
        };
        let hull: i32 = wave
            .iter()
            .map(|&each| view.ship(each).condition.hull)
            .sum();
        let mut pair = view.state.pair(ship, foe);
        let mut left = hull as f32;
        for _ in 0..LONGEST_RUN {
            pair = pair.after(gain);
            if pair.band <= reach {
                return left / hull.max(1) as f32;
            }
            left -= GETS_THROUGH
                * total(self.contacts(), |enemy| {
                    view.firepower(enemy, craft, pair.band)
                });
            if left <= 0.0 || gain <= 0 {
                break;
            }
        }
        0.0
    }

    /// Craft are not thrown away on a run that they would not survive, and a hangar must be worth the fire that it costs.
    pub fn is_worth_a_sortie(&self, wave: &[ShipId], foe: ShipId, by: FacilityKind) -> bool {
        let Self { view, ship, .. } = *self;
        let band = view.band(ship, foe);
        let are_boarders = wave
            .iter()
            .any(|&craft| view.tactic(craft) == Tactic::Board);
        let arriving = if are_boarders {
            1.0
        } else {
            self.share_of_wave_arriving(wave, foe)
        };
        let own_fire = view.firepower(ship, foe, band);
        if by.holds_still() {
            let fire = |&craft: &ShipId| {
                view.firepower(craft, foe, view.within_reach(craft, Band::Medium))
            };
            let theirs = arriving * wave.iter().map(fire).sum::<f32>();
            if self.tactic == Tactic::Flee || (own_fire > HARMLESS && theirs < own_fire) {
                return false;
            }
        }
        let can_bring_guns_to_bear = own_fire > HARMLESS
            || (view.can_hurt(ship, foe, HARMLESS)
                && self.ours.power.thrust > view.ship(foe).power.thrust);
        let is_last_throw =
            !view.can_hurt(ship, foe, HARMLESS) || view.is_down_to(ship, LAST_THROW_AT);
        let is_needed = || !can_bring_guns_to_bear || self.outlook() != Outlook::Winning;
        arriving >= ENOUGH_ARRIVE || ((arriving > 0.0 || is_last_throw) && is_needed())
    }

    /// The Thrust that brings a craft to the inner edge of Long, if one round's more would take it from there into reach.
    fn thrust_to_the_edge(&self, foe: ShipId) -> Option<i32> {
        let Self { view, ship, .. } = *self;
        let pair = view.state.pair(ship, foe);
        let reach = view.within_reach(ship, Band::Short);
        if pair.band != Band::Long || reach > Band::Close || self.tactic == Tactic::Flee {
            return None;
        }
        let edge = pair.band.cost() - 1 - i32::from(pair.progress) - self.their_closing(foe);
        let from_there = self.thrust_to_reach(foe, reach) - edge;
        ((0..=NEAR_THE_EDGE).contains(&edge) && from_there <= self.ours.power.thrust)
            .then_some(edge)
    }

    /// The most Thrust that a craft should put into closing, if it is to go in with others or at one dash.
    pub fn thrust_to_form_up(&self, foe: ShipId) -> Option<i32> {
        let Self { view, ship, .. } = *self;
        if view.band(ship, foe) < Band::Long || view.within_reach(ship, Band::Short) > Band::Close {
            return None;
        }
        let limits = [self.thrust_to_keep_level(foe), self.thrust_to_gather(foe)];
        limits.into_iter().flatten().min()
    }

    /// A squadron that left the tube a round ahead lets the next one catch up. It never stops, so one that lags for good is left behind.
    fn thrust_to_keep_level(&self, foe: ShipId) -> Option<i32> {
        let Self { view, ship, .. } = *self;
        let (ours, thrust) = (view.state.pair(ship, foe), self.ours.power.thrust);
        let wave = self.friends().filter(|&craft| {
            view.band(craft, foe) == ours.band
                && view.tactic(craft) != Tactic::Flee
                && view.ship(craft).power.thrust >= thrust
                && view.within_reach(craft, Band::Short) <= Band::Close
        });
        let lags =
            wave.map(|craft| i32::from(ours.progress - view.state.pair(craft, foe).progress));
        let lag = lags.filter(|lag| (1..=thrust).contains(lag)).max()?;
        Some((thrust - lag).max(1))
    }

    /// Medium and Short are deadly to craft that cannot answer from there, so they gather outside and cross both in one round.
    fn thrust_to_gather(&self, foe: ShipId) -> Option<i32> {
        let view = self.view;
        let edge = self.thrust_to_the_edge(foe)?;
        let is_behind = |craft: ShipId| {
            let theirs = self.of(craft);
            theirs.thrust_to_the_edge(foe).is_some()
                && theirs.thrust_to_reach(foe, view.within_reach(craft, Band::Short))
                    > view.ship(craft).power.thrust
        };
        self.friends().any(is_behind).then_some(edge)
    }
}
