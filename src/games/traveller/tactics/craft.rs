//! When a scripted captain lights a thruster, launches or recovers craft, and covers an ally.

use super::Captain;
use crate::engine::{ShipId, Sum, Tactic};
use crate::games::traveller::band::Band;
use crate::games::traveller::fittings::FacilityKind;
use crate::games::traveller::order::{Job, Order, Post};
use crate::games::traveller::systems::{self, Craft};

/// Craft are not sent out by a carrier that means to jump within so many rounds.
const ROUNDS_FOR_A_SORTIE: u16 = 5;

impl Captain<'_> {
    /// Burn is soon gone, so it is spent on changing the range and never on holding it (H-BURN-2).
    pub fn burn(&self) -> Order {
        let Self { view, ship, .. } = *self;
        let captain = self.foreseeing();
        let is_needed = |foe: ShipId| {
            let band = view.band(ship, foe);
            if captain.wants_out() {
                self.fastest_pursuer() > 0 || view.firepower(foe, ship, band) >= 1.0
            } else if self.means_to_board(foe) {
                band > Band::Adjacent || view.ship(foe).power.thrust >= self.ours.power.thrust
            } else {
                self.thrust_to_reach(foe, self.best_band(foe)).abs() > self.ours.power.thrust
            }
        };
        if !view.is_docked(ship) && !self.is_lying_low() && self.foe().is_some_and(is_needed) {
            Order::Systems(systems::Order::Burn(view.most_burn(ship)))
        } else {
            Order::Pass
        }
    }

    /// They come before the helm, since Thrust spent delays a hangar and spoils a landing.
    #[inline(never)]
    pub fn order_for_systems(&self) -> Option<(Post, Order)> {
        let view = self.view;
        let legal = |post, order| {
            let order = Order::Systems(order);
            view.verdict(post, order).is_ok().then_some((post, order))
        };
        let mut next = None;
        if view.state.carriers.has(self.ship) {
            next = self
                .open(Job::Systems(systems::Job::Launch))
                .and_then(|post| legal(post, self.launch()?));
            next = next.or_else(|| {
                legal(
                    self.open(Job::Systems(systems::Job::Recover))?,
                    self.recover()?,
                )
            });
        }
        if next.is_none()
            && let Some(carrier) = self.deck_to_land_on()
        {
            next = self
                .open(Job::Systems(systems::Job::Land))
                .and_then(|post| legal(post, systems::Order::Land(carrier)));
        }
        next.or_else(|| {
            let post = self.open(Job::Systems(systems::Job::Cover))?;
            legal(post, systems::Order::Cover(self.ally_to_cover()?))
        })
    }

    fn is_fit_to_fly(&self, craft: ShipId) -> bool {
        let view = self.view;
        let has_work = view.longest_reach(craft).is_some()
            || (view.tactic(craft) == Tactic::Board && self.has_marines(craft));
        has_work
            && view.tactic(craft) != Tactic::Flee
            && !view.is_down_to(craft, 50)
            && view
                .carrier_of(craft)
                .is_none_or(|carrier| view.rearming(craft, carrier).is_empty())
    }

    /// Whether it has craft aboard that could fight.
    pub fn has_craft_to_send(&self) -> bool {
        self.view
            .craft_aboard(self.ship)
            .any(|craft| self.is_fit_to_fly(craft))
    }

    /// Whether its own craft are out and fighting for it.
    pub fn has_craft_out(&self) -> bool {
        let view = self.view;
        view.state.tracks_craft()
            && self
                .friends()
                .any(|craft| view.setup.is_home_of(self.ship, craft) && self.is_fit_to_fly(craft))
    }

    fn is_leaving_soon(&self) -> bool {
        self.tactic == Tactic::Flee
            && self.could_jump()
            && self.rounds_until_safe_jump() < ROUNDS_FOR_A_SORTIE
    }

    /// The order's craft: these, of all that could go.
    fn only(&self, chosen: &[ShipId]) -> Option<Craft> {
        match chosen {
            [] => None,
            [one] => Some(Craft::One(*one)),
            _ => Some(Craft::AllBut(
                self.view
                    .setup
                    .ships
                    .indices()
                    .filter(|other| !chosen.contains(other))
                    .collect(),
            )),
        }
    }

    fn launch(&self) -> Option<systems::Order> {
        let Self { view, ship, .. } = *self;
        let foe = self.foe().filter(|&foe| {
            view.band(ship, foe) <= Band::VeryLong
                && !self.is_lying_low()
                && !self.is_leaving_soon()
        })?;
        FacilityKind::FOR_LAUNCH.into_iter().find_map(|by| {
            let mut craft = view.ready_craft(ship, Craft::AllBut(Default::default()), by, true);
            craft.retain(|&craft| self.is_fit_to_fly(craft) && !self.of(craft).is_harmless_to(foe));
            self.only(&craft)
                .filter(|_| self.is_worth_a_sortie(&craft, foe, by))
                .map(|craft| systems::Order::Launch(craft, by))
        })
    }

    /// The carrier that a craft wants to be aboard: its own, or else any with a deck for it.
    pub fn home(&self) -> Option<ShipId> {
        let Self { view, ship, .. } = *self;
        if view.state.systems.is_none() || !view.state.craft.has(ship) {
            return None;
        }
        let own = view
            .setup
            .named_carrier(ship)
            .filter(|&carrier| view.could_recover(carrier, ship));
        let carrier = own.or_else(|| view.decks_for(ship).next())?;
        let is_spent =
            || view.longest_reach(ship).is_none() && !view.rearming(ship, carrier).is_empty();
        (self.tactic == Tactic::Flee || is_spent() || self.of(carrier).is_leaving_soon())
            .then_some(carrier)
    }

    /// The Thrust that brings a craft to its carrier's band, or `None` if it is not going home.
    pub fn thrust_to_go_home(&self, foe: ShipId) -> Option<i32> {
        let Self { view, ship, .. } = *self;
        if view
            .transfer_of(ship)
            .is_some_and(|transfer| !transfer.is_launch)
        {
            return Some(0);
        }
        let carrier = self.home()?;
        let band = view.band(carrier, foe);
        Some(if band == view.band(ship, foe) {
            0
        } else {
            self.thrust_to_reach(foe, band)
        })
    }

    fn deck_to_land_on(&self) -> Option<ShipId> {
        let Self { view, ship, .. } = *self;
        let carrier = self.home()?;
        let landing = *view
            .schedule(carrier, &[ship], FacilityKind::RecoveryDeck, false, 1)
            .first()?;
        // A missed deck hurts both ships (H-CRAFT-4).
        let needed = if self.of(carrier).is_leaving_soon() {
            0.25
        } else {
            0.5
        };
        (view.landing_check::<Sum>(landing, &[]).likelihood() >= needed).then_some(carrier)
    }

    /// Through a hangar or a clamp, and so only where lying still is safe. Those that have a deck land by themselves.
    fn recover(&self) -> Option<systems::Order> {
        let Self { view, ship, .. } = *self;
        [FacilityKind::Hangar, FacilityKind::Clamp]
            .into_iter()
            .find_map(|by| {
                let has_no_deck = |&craft: &ShipId| {
                    view.has_way(ship, craft, by) && view.decks_for(craft).next().is_none()
                };
                view.state.craft.members().find(has_no_deck)?;
                let mut craft =
                    view.ready_craft(ship, Craft::AllBut(Default::default()), by, false);
                craft.retain(|craft| has_no_deck(craft) && self.of(*craft).home() == Some(ship));
                let is_safe =
                    || self.harm_while_running(3) < 0.25 * self.ours.condition.hull as f32;
                self.only(&craft)
                    .filter(|_| is_safe())
                    .map(|craft| systems::Order::Recover(craft, by))
            })
    }

    /// H-SOFT-2: the ally with the most missiles coming at it.
    fn ally_to_cover(&self) -> Option<ShipId> {
        let Self { view, ship, .. } = *self;
        let allies = self.friends().filter(|&ally| {
            ally != ship && view.ship(ally).inbound > 0 && view.are_together(ship, ally)
        });
        allies.min_by_key(|&ally| (-view.ship(ally).inbound, !view.covers(ship, ally)))
    }
}
