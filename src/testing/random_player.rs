//! A player who gives random legal orders, and checks the contract at each question.

use std::collections::BTreeSet;

use super::fault::{Fault, Shown};
use super::random_setup::pick;
use crate::dice::{Generator, Throw, approximate};
use crate::engine::{Answers, Label, Modifier, NextOrder, Roll, ShipId, SideId, Stopped, View};
use crate::scenario::Game;

/// Plays at random, never surrendering.
pub struct RandomPlayer {
    pub dice: Generator,
    /// The side that plays at random; every side if `None`.
    pub side: Option<SideId>,
    /// Whether to check the contract at every question, follow the tactic now and then, and overrule.
    pub is_thorough: bool,
    /// The first breach of the contract that was met.
    pub fault: Option<Fault>,
}

fn is_one_of_many(label: &Label) -> bool {
    !label.group.is_empty() || matches!(label.key.split('-').next(), Some("become" | "swap"))
}

/// The legal orders that one notch of one dial makes of an order.
fn dialled<G: Game>(view: View<G>, post: G::Post, order: G::Order) -> Vec<G::Order> {
    let dials = G::dials(view, post, order);
    let turned = dials.iter().map(|dial| (dial.turn)(order, 1));
    turned
        .filter(|&order| G::check(view, post, order).is_ok())
        .collect()
}

/// An order that is impossible as it is listed, and yet is the only way to a legal one.
fn needing_a_dial<G: Game>(view: View<G>, post: G::Post, orders: &[G::Order]) -> Option<G::Order> {
    let is_offered = |wanted: G::Order| {
        orders.iter().any(|&order| {
            G::check(view, post, order).is_ok()
                && (order == wanted || dialled(view, post, order).contains(&wanted))
        })
    };
    orders.iter().copied().find(|&order| {
        G::check(view, post, order).is_err_and(|refusal| refusal.rule.is_none())
            && !dialled(view, post, order).into_iter().all(is_offered)
    })
}

impl RandomPlayer {
    fn require(&mut self, holds: bool, fault: impl FnOnce() -> Fault) {
        if !holds && self.fault.is_none() {
            self.fault = Some(fault());
        }
    }

    fn follows_tactic(&mut self, side: SideId) -> bool {
        self.side.is_some_and(|random| random != side)
            || (self.is_thorough && self.dice.below(2) == 0)
    }

    fn check_tactic<G: Game>(&mut self, view: View<G>, post: G::Post, order: G::Order) {
        if let Err(refusal) = G::check(view, post, order) {
            self.require(false, || Fault::IllegalTactic {
                post: Shown::of(post),
                order: Shown::of(order),
                refusal,
            });
        }
    }

    fn choose<G: Game>(&mut self, view: View<G>, post: G::Post) -> G::Order {
        let overrules = self.is_thorough && self.dice.below(30) == 0;
        let allowed = |order| {
            G::check(view, post, order)
                .map_or_else(|refusal| overrules && refusal.rule.is_some(), |()| true)
        };
        let mut orders: Vec<G::Order> =
            G::orders(view, post).into_iter().chain([G::PASS]).collect();
        if self.is_thorough {
            self.examine(view, post, &orders);
            // Orders that are listed by the dozen would otherwise crowd out the rest.
            let keeps_all = self.dice.below(8) == 0;
            orders.retain(|&order| keeps_all || !is_one_of_many(&G::label(view, post, order)));
        }
        for _ in 0..8 {
            let listed = pick(&mut self.dice, &orders).copied().unwrap_or(G::PASS);
            let mut order = listed;
            for dial in G::dials(view, post, listed) {
                if self.dice.below(3) == 0 {
                    order =
                        (dial.turn)(order, 1 + self.dice.below(dial.kind.most() as usize) as i32);
                }
            }
            if let Some(order) = [order, listed].into_iter().find(|&order| allowed(order)) {
                return order;
            }
        }
        G::PASS
    }

    fn examine<G: Game>(&mut self, view: View<G>, post: G::Post, orders: &[G::Order]) {
        self.require(G::check(view, post, G::PASS).is_ok(), || {
            Fault::CannotPass {
                post: Shown::of(post),
            }
        });
        if self.dice.below(6) > 0 {
            return;
        }
        let keys: BTreeSet<String> = orders
            .iter()
            .map(|&order| G::label(view, post, order).key)
            .collect();
        self.require(keys.len() == orders.len(), || Fault::RepeatedKey {
            post: Shown::of(post),
            orders: Shown::of(orders),
        });
        if let Some(order) = needing_a_dial(view, post, orders) {
            self.require(false, || Fault::NeedsADial {
                post: Shown::of(post),
                order: Shown::of(order),
            });
        }
        self.require(!G::station(view, post).title.is_empty(), || {
            Fault::Untitled {
                post: Shown::of(post),
            }
        });
        if let Some(&order) =
            pick(&mut self.dice, orders).filter(|&&order| G::check(view, post, order).is_ok())
        {
            let is_a_chance = |value| (0.0..=1.0).contains(&approximate(value));
            self.require(
                G::figures(view, post, order)
                    .iter()
                    .all(|figure| !figure.is_chance || is_a_chance(&figure.value)),
                || Fault::ImpossibleOdds {
                    order: Shown::of(order),
                },
            );
        }
        // What another post is offered, and this one is not, must be refused here.
        let others = G::posts(view, G::station(view, post).ship);
        let foreign = pick(&mut self.dice, &others)
            .map(|&other| G::orders(view, other))
            .unwrap_or_default();
        for order in foreign
            .into_iter()
            .filter(|&order| G::check(view, post, order).is_ok())
        {
            self.require(keys.contains(&G::label(view, post, order).key), || {
                Fault::AcceptsUnoffered {
                    post: Shown::of(post),
                    order: Shown::of(order),
                }
            });
        }
    }
}

impl<G: Game> Answers<G> for RandomPlayer {
    fn throw(&mut self, roll: &Roll, _: &[Modifier]) -> Result<(Throw, bool), Stopped> {
        Ok((self.dice.throw(roll.dice), false))
    }

    fn command(&mut self, view: View<G>, ship: ShipId) -> Result<NextOrder<G>, Stopped> {
        if self.follows_tactic(view.side(ship)) {
            let order = G::command(view, ship, view.tactic(ship), |_| true);
            if let Some((post, order)) = order {
                self.check_tactic(view, post, order);
            }
            return Ok(order);
        }
        let posts: Vec<G::Post> = G::posts(view, ship)
            .into_iter()
            .filter(|&post| {
                G::orders(view, post)
                    .first()
                    .is_none_or(|&order| G::label(view, post, order).key != "surrender")
            })
            .collect();
        Ok(pick(&mut self.dice, &posts).map(|&post| (post, self.choose(view, post))))
    }

    fn react(&mut self, view: View<G>, ship: ShipId, post: G::Post) -> Result<G::Order, Stopped> {
        if self.follows_tactic(view.side(ship)) {
            let order = G::react(view, post, view.tactic(ship));
            self.check_tactic(view, post, order);
            return Ok(order);
        }
        Ok(self.choose(view, post))
    }
}
