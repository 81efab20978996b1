//! Who answers a turn or a reaction that has no stored answer: the order sheet, a tactic or a person.

use super::{OrderFeeder, Waiting};
use crate::table::battle::clashes::{dropped, lapsed};
use crate::table::battle::contact::Watchers;
use crate::table::battle::decisions::intention;
use crate::table::battle::order_sheet::{AUTO, Choice, Decision, OrderSheet, PostKey};

use crate::engine::{ShipId, Station, View};
use crate::scenario::Game;
use crate::table::{Pace, Standing};

impl<G: Game> OrderFeeder<'_, G> {
    pub(super) fn decide_turn(
        &mut self,
        view: View<G>,
        ship: ShipId,
    ) -> Result<Decision, Waiting<G>> {
        let must_hold = !self.sheet.released && self.people.settings.pace != Pace::Auto;
        let watchers = Watchers::of(view, self.people.settings);
        if must_hold && watchers.are_blind() {
            return Err(Waiting::Referee);
        }
        if self.is_paused {
            let is_awaited = |post| {
                self.people
                    .are_awaited(self.sheet, view, post, &G::station(view, post))
            };
            return Err(if G::posts(view, ship).into_iter().any(is_awaited) {
                Waiting::Orders(ship)
            } else {
                Waiting::Referee
            });
        }
        let has_people = self.people.settings.has_people(ship);
        if !has_people
            && self
                .sheet
                .waiting_orders
                .0
                .iter()
                .all(|(post, _)| post.ship != ship)
        {
            let pace = self.people.settings.pace;
            let waits = || {
                intention(view, ship).is_some_and(|(_, is_decision)| {
                    must_hold || (is_decision && !self.allowed_decisions.contains(&ship))
                }) && !watchers.would_overlook(ship)
            };
            return if (must_hold && pace == Pace::Every) || (pace != Pace::Auto && waits()) {
                Err(Waiting::Referee)
            } else {
                Ok(Decision::Tactic(None))
            };
        }
        let posts: Vec<(G::Post, Station)> = G::posts(view, ship)
            .into_iter()
            .map(|post| (post, G::station(view, post)))
            .collect();
        let is_by_people =
            |station: &Station| self.people.settings.is_by_people(ship, station.person);
        let left_to_tactic = |only_leading: bool, sheet: &OrderSheet| -> Vec<&(G::Post, Station)> {
            posts
                .iter()
                .filter(|(_, station)| {
                    !is_by_people(station)
                        && (station.leads || !only_leading)
                        && sheet.waiting_orders.get(&station.into()).is_none()
                })
                .collect()
        };
        let keys = |posts: &[&(G::Post, Station)]| {
            Decision::Tactic(Some(
                posts.iter().map(|(_, station)| station.into()).collect(),
            ))
        };
        let leading = left_to_tactic(true, self.sheet);
        if has_people
            && G::command(view, ship, view.tactic(ship), |post| {
                leading.iter().any(|(free, _)| *free == post)
            })
            .is_some()
        {
            return Ok(keys(&leading));
        }
        while let Some(key) = self.sheet.waiting_orders.next_of(ship).cloned() {
            let choice = self.sheet.waiting_orders.take(&key).unwrap_or_default();
            let Some((post, station)) = posts
                .iter()
                .find(|(_, station)| PostKey::from(station) == key)
            else {
                self.run.notices.extend(dropped(view, &key, &choice));
                continue;
            };
            if let Some(notice) = lapsed(view, *post, station, &choice) {
                // Where a tactic fills the post it chooses afresh, and nobody is asked again.
                self.run
                    .notices
                    .extend(is_by_people(station).then_some(notice));
                continue;
            }
            self.sheet.last.put(key.clone(), choice.to_repeat());
            return Ok(Decision::Order(key, choice));
        }
        if posts
            .iter()
            .any(|(post, station)| self.people.are_awaited(self.sheet, view, *post, station))
        {
            Err(Waiting::Orders(ship))
        } else if must_hold && (!has_people || self.people.settings.pace == Pace::Every) {
            Err(Waiting::Referee)
        } else {
            Ok(keys(&left_to_tactic(false, self.sheet)))
        }
    }

    pub(super) fn decide_reaction(
        &mut self,
        view: View<G>,
        post: G::Post,
        station: &Station,
    ) -> Result<Decision, Waiting<G>> {
        if self.is_paused {
            return Err(Waiting::Reaction(post));
        }
        let given = if let Some(Decision::Reaction(choice)) =
            self.recall(&PostKey::from(station).to_string())
        {
            Some(choice)
        } else {
            let kept = self.sheet.round_reactions.get(&station.into());
            kept.and_then(|kept| kept.to_this_attack(view, station.ship, post))
        };
        if let Some(choice) =
            given.filter(|choice| choice.option == AUTO || choice.order(view, post).is_ok())
        {
            return Ok(Decision::Reaction(choice));
        }
        if !self
            .people
            .settings
            .is_by_people(station.ship, station.person)
        {
            return Ok(Decision::Tactic(None));
        }
        let usual = if station.routine {
            Standing::Tactic
        } else {
            Standing::Ask
        };
        let order = match self
            .people
            .settings
            .standing(&station.key, station.ship, station.person)
            .unwrap_or(usual)
        {
            Standing::Ask => return Err(Waiting::Reaction(post)),
            Standing::Tactic => return Ok(Decision::Reaction(Choice::of(AUTO))),
            Standing::Always => G::orders(view, post)
                .into_iter()
                .find(|&order| G::check(view, post, order).is_ok())
                .unwrap_or(G::PASS),
            Standing::Never => G::PASS,
        };
        Ok(Decision::Reaction(Choice::of(
            &G::label(view, post, order).key,
        )))
    }
}
