//! One order to a whole group, which is one input and so is undone at once.

use std::sync::Arc;

use strum::{VariantArray, VariantNames};

use super::PendingRuling;
use crate::engine::{Fate, Morale, ShipId, Tactic, Tone, Wording};
use crate::scenario::Error;
use crate::store::Storable;
use crate::table::battle::order_sheet::{AUTO, Choice, PASS};
use crate::table::battle::orders::Open;
use crate::table::battle::{Battle, Session};
use crate::table::{Depth, Group, GroupOffers, GroupOrder, Viewer};
use crate::text::{Text, find_name, id, msg};

fn named<T: VariantArray + VariantNames + Copy>(what: Text, typed: &str) -> Result<T, Error> {
    let names = <T as VariantNames>::VARIANTS.iter().copied();
    Ok(<T as VariantArray>::VARIANTS[find_name(what, typed, names)?])
}

impl<G: Storable> Session<G> {
    /// The name and the ships of the group that a ship is in.
    fn group_of(&self, ship: &str) -> Result<(Text, Vec<ShipId>), Error> {
        let ship = self.setup.name(self.setup.find_ship(ship)?);
        let ships = self.situation(&Viewer::Referee, None, Depth::Ships)?.ships;
        let group = Group::all(&ships).into_iter().find(|group| group.has(ship));
        // The referee knows every ship, and by the setup's own numbers.
        let ids = |group: &Group| group.ships.iter().map(|ship| ship.id).collect();
        Ok(group
            .map(|group| (group.name(), ids(&group)))
            .unwrap_or_default())
    }

    /// A group's order takes no decision out of a player's hands.
    fn posts_of_group(&self, ships: &[ShipId]) -> Vec<Open<G>> {
        let is_seated = |open: &Open<G>| {
            let ship = open.station.ship;
            open.station.person.is_some_and(|person| {
                let seat = (self.setup.name(ship), self.setup.person(ship, person));
                self.seated
                    .iter()
                    .any(|(ship, person)| (ship.as_str(), person.as_str()) == seat)
            })
        };
        let mut posts = self.open_posts(|ship| ships.contains(&ship));
        posts.retain(|open| !open.is_reaction && !open.station.is_aside && !is_seated(open));
        posts
    }

    fn sensible_orders(&self, post: G::Post) -> impl Iterator<Item = G::Order> {
        let view = self.view();
        let orders = G::orders(view, post).into_iter();
        orders
            .chain(G::more_orders(view, post))
            .filter(move |&order| G::check(view, post, order).is_ok())
    }

    /// Nothing, unless several of its ships have orders to give in this Step.
    pub(super) fn offers_to_group(&self, ships: &[ShipId]) -> GroupOffers {
        let view = self.view();
        let posts = self.posts_of_group(ships);
        let mut offers = GroupOffers::default();
        let mut by_ship = posts.chunk_by(|one, next| one.station.ship == next.station.ship);
        let (Some(first), Some(_)) = (by_ship.next(), by_ship.next()) else {
            return offers;
        };
        for &Open { post, .. } in first {
            let listed = G::orders(view, post);
            for order in self.sensible_orders(post) {
                if let Some(target) = G::attacked(order).map(|target| view.name(target)) {
                    if offers.targets.iter().all(|known| known != target) {
                        offers.targets.push(target.into());
                    }
                } else if listed.contains(&order) {
                    let label = G::label(view, post, order);
                    let is_new = offers.options.iter().all(|(key, _)| *key != label.key);
                    if is_new && label.group.is_empty() && !label.is_futile {
                        offers.options.push((label.key, label.text));
                    }
                }
            }
        }
        offers
    }

    pub fn order_group(
        &mut self,
        ship: &str,
        order: GroupOrder,
        value: &str,
    ) -> Result<Text, Error> {
        let (group, ships) = self.group_of(ship)?;
        let (count, what) = match order {
            GroupOrder::Option => self.give_option(&ships, value),
            GroupOrder::Attack => self.give_attack(&ships, self.setup.find_ship(value)?),
            GroupOrder::ByHand | GroupOrder::ByTactic => {
                let tactic = order == GroupOrder::ByTactic;
                for &ship in &ships {
                    self.settings.by_people.set(ship, None, !tactic);
                }
                return Ok(msg!("battle-input-control", who = group, tactic));
            }
            GroupOrder::Tactic
            | GroupOrder::Morale
            | GroupOrder::BreakOff
            | GroupOrder::FightOn
            | GroupOrder::Reveal => return self.rule_on_group(group, &ships, order, value),
        };
        said_of(group, count, what)
    }

    /// Gives each post the first of its choices that it takes, and says how many ships took one.
    fn give_each(
        &mut self,
        ships: &[ShipId],
        choices: impl Fn(&Self, &Open<G>) -> Vec<String>,
    ) -> usize {
        let mut ordered = Vec::new();
        for open in self.posts_of_group(ships) {
            let mut keys = choices(self, &open).into_iter();
            if keys.any(|key| self.order(&open, Choice::of(&key), false).is_ok()) {
                ordered.push(open.station.ship);
            }
        }
        ordered.dedup();
        ordered.len()
    }

    /// `pass` and `auto` are for the posts that have no order yet.
    fn give_option(&mut self, ships: &[ShipId], option: &str) -> (usize, Text) {
        let view = self.view();
        let what = match option {
            AUTO => msg!("battle-as-tactic"),
            PASS => msg!("referee-group-pass").uncapitalised(),
            _ => {
                let mut posts = self.posts_of_group(ships).into_iter();
                let label = posts.find_map(|Open { post, .. }| {
                    let order = Choice::of(option).order(view, post).ok()?;
                    Some(G::label(view, post, order).text)
                });
                label.unwrap_or_default()
            }
        };
        let count = self.give_each(ships, |session, open| {
            let waiting = &session.snapshot.sheet.waiting_orders;
            let is_kept =
                [AUTO, PASS].contains(&option) && waiting.get(&(&open.station).into()).is_some();
            (!is_kept).then(|| option.into()).into_iter().collect()
        });
        (count, what)
    }

    fn give_attack(&mut self, ships: &[ShipId], target: ShipId) -> (usize, Text) {
        let count = self.give_each(ships, |session, &Open { post, .. }| {
            let view = session.view();
            session
                .sensible_orders(post)
                .filter(|&order| G::attacked(order) == Some(target))
                .map(|order| G::label(view, post, order))
                .filter(|label| !label.is_futile)
                .map(|label| label.key)
                .collect()
        });
        let target = self.setup.name(target);
        (count, msg!("referee-group-attacks", target))
    }

    /// It is logged in one line, for the referee alone: some of the ships may be secrets.
    fn rule_on_group(
        &mut self,
        group: Text,
        ships: &[ShipId],
        order: GroupOrder,
        value: &str,
    ) -> Result<Text, Error> {
        self.interrupt()?;
        let view = self.view();
        let is_meant = |&ship: &ShipId| {
            let fate = view.progress().fates[ship];
            match order {
                GroupOrder::Reveal => fate.is_unseen() && G::health(view, ship).0 > 0,
                GroupOrder::BreakOff => {
                    fate == Fate::Fighting
                        && ![Tactic::Stand, Tactic::Flee].contains(&view.tactic(ship))
                }
                GroupOrder::FightOn => {
                    fate == Fate::Fighting && !view.progress().nerves.of(ship).is_overruled
                }
                GroupOrder::Tactic
                | GroupOrder::Morale
                | GroupOrder::Option
                | GroupOrder::Attack
                | GroupOrder::ByHand
                | GroupOrder::ByTactic => fate == Fate::Fighting || fate.is_unseen(),
            }
        };
        let ships: Vec<ShipId> = ships.iter().copied().filter(is_meant).collect();
        let what = self.change_ships(&ships, order, value)?;
        self.now.clone_from(&self.snapshot.state);
        let text = said_of(group, ships.len(), what)?;
        let line = msg!("battle-ruling", ruling = &text);
        self.say("ruling", Wording::new(Tone::Ruling, "", line), true);
        Ok(text)
    }

    fn change_ships(
        &mut self,
        ships: &[ShipId],
        order: GroupOrder,
        value: &str,
    ) -> Result<Text, Error> {
        Ok(if order == GroupOrder::Tactic {
            let tactic: Tactic = named(msg!("referee-tactic").uncapitalised(), value)?;
            for &ship in ships {
                Arc::make_mut(&mut self.setup).ships[ship].tactic = tactic;
                self.decide_afresh(ship);
                self.refit(ship);
            }
            msg!("referee-group-tactic", tactic = tactic.label())
        } else if order == GroupOrder::Morale {
            let morale: Morale = named(msg!("battle-page-morale").uncapitalised(), value)?;
            for &ship in ships {
                self.set_morale(ship, morale);
            }
            let morale = msg!("battle-morale", morale = <&str>::from(morale));
            msg!("referee-group-morale", morale)
        } else if order == GroupOrder::Reveal {
            for &ship in ships {
                self.declare(ship, Fate::Fighting)?;
            }
            self.snapshot.pending.ruling = Some(PendingRuling::Fate {
                ships: ships.into(),
                fate: Fate::Fighting,
            });
            msg!("referee-group-revealed")
        } else {
            let nerves = &mut G::progress_mut(&mut self.snapshot.state).nerves;
            if order == GroupOrder::BreakOff {
                ships.iter().for_each(|&ship| nerves.break_off(ship));
                msg!("referee-group-breaks-off")
            } else {
                ships.iter().for_each(|&ship| nerves.overrule(ship));
                msg!("referee-group-fights-on")
            }
        })
    }
}

fn said_of(group: Text, count: usize, what: Text) -> Result<Text, Error> {
    if count == 0 {
        return Err(Error::refused(id!("referee-group-none")));
    }
    Ok(msg!("referee-group-input", group, count, what))
}
