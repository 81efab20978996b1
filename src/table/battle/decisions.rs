//! A scripted captain's decision to break off or give up, which the referee sees before it is carried out (E-MOR-8).

use super::session::Session;
use crate::engine::{ShipId, View, intended_order};
use crate::scenario::Game;
use crate::store::Storable;
use crate::table::{DecisionView, is_surrender};
use crate::text::{Text, msg};

const BREAK_OFF: &str = "break-off";

/// The first orders that a ship's tactic would give in this Step. A pass is told only where nobody aboard would act.
pub fn intended_orders<G: Game>(
    view: View<G>,
    ship: ShipId,
    most: usize,
) -> Vec<(G::Post, G::Order)> {
    let mut asked: Vec<G::Post> = Vec::new();
    let (mut deeds, mut pass) = (Vec::new(), None);
    while deeds.len() < most {
        let next = intended_order(view, ship, |post| !asked.contains(&post));
        let Some((post, order)) = next.filter(|(post, _)| !asked.contains(post)) else {
            break;
        };
        asked.push(post);
        if order == G::PASS {
            pass = pass.or(Some((post, order)));
        } else {
            deeds.push((post, order));
        }
    }
    if deeds.is_empty() {
        deeds.extend(pass);
    }
    deeds
}

/// What a ship's tactic would do first, and whether that is such a decision.
pub fn intention<G: Game>(view: View<G>, ship: ShipId) -> Option<(Text, bool)> {
    let (post, order) = intended_orders(view, ship, 1).pop()?;
    let label = G::label(view, post, order);
    let is_decision = label.key == BREAK_OFF || is_surrender(&label.key);
    Some((
        msg!("battle-order", who = view.name(ship), order = label.text),
        is_decision,
    ))
}

impl<G: Storable> Session<G> {
    /// [`intention`] for each ship that a tactic has yet to play in this Step.
    pub fn intentions(&self) -> impl Iterator<Item = (ShipId, Text, bool)> {
        let view = self.view();
        let scripted = self.setup.ships.indices().filter(move |&ship| {
            !self.settings.has_people(ship) && !G::posts(view, ship).is_empty()
        });
        scripted.filter_map(move |ship| {
            intention(view, ship).map(|(text, is_decision)| (ship, text, is_decision))
        })
    }

    /// The intentions that wait for the referee's go-ahead, and those of them that can be overruled with `fight-on`.
    pub fn intentions_shown(&self) -> (Vec<Text>, Vec<DecisionView>) {
        let mut shown = (Vec::new(), Vec::new());
        for (ship, text, is_decision) in self.intentions() {
            let is_new = is_decision && !self.snapshot.allowed_decisions.contains(&ship);
            if is_new {
                shown.1.push(DecisionView {
                    ship: self.setup.name(ship).into(),
                    text: text.clone(),
                });
            }
            if is_new || !self.snapshot.sheet.released {
                shown.0.push(text);
            }
        }
        shown
    }

    /// The referee's go-ahead, which covers the decisions that have been shown.
    pub fn go_ahead(&mut self) {
        let decided = self.intentions().filter(|(.., is_decision)| *is_decision);
        self.snapshot.allowed_decisions = decided.map(|(ship, ..)| ship).collect();
        let sheet = &mut self.snapshot.sheet;
        // Every go-ahead after a Step's first answers a question of its own.
        sheet.answered += u32::from(sheet.released);
        sheet.released = true;
        self.run_through(self.view().round());
    }
}
