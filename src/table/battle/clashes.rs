//! Orders that get in each other's way, or no longer hold when their turn comes. Nobody's order is
//! changed or dropped without a word.

use super::order_sheet::{AUTO, Choice, PASS, PostKey};
use super::session::Session;
use crate::engine::{LogLine, PersonId, Roller, ShipId, Station, Tone, View, Wording};
use crate::scenario::Game;
use crate::store::Storable;
use crate::text::{self, Text, msg};

/// For [`Choice::done_by`].
pub fn done_by<G: Game>(
    view: View<G>,
    post: G::Post,
    order: G::Order,
    station: &Station,
) -> Option<PersonId> {
    G::label(view, post, order).helper.or(station.person)
}

fn notice<G: Game>(view: View<G>, ship: ShipId, text: Text) -> LogLine {
    LogLine::new(
        view.round(),
        "order_lapsed",
        Wording::new(Tone::Plain, "", text).private_to(ship),
        Vec::new(),
    )
}

/// The line for an order that cannot be carried out as it was given. It promises no new question, since the post may have no choice left.
pub fn lapsed<G: Game>(
    view: View<G>,
    post: G::Post,
    station: &Station,
    choice: &Choice,
) -> Option<LogLine> {
    let why = match choice.order(view, post) {
        _ if choice.option == AUTO => return None,
        Ok(order)
            if choice.done_by.is_none()
                || choice.done_by == done_by(view, post, order, station) =>
        {
            return None;
        }
        Ok(order) => msg!(
            "battle-order-changed",
            order = G::label(view, post, order).text
        ),
        Err(why) => match choice.plain_order(view, post) {
            Some(order) => match G::check(view, post, order) {
                // The line is read aloud, so it leaves out the order's label and the rule's id.
                Err(refusal) if !choice.overrule => Text::from(refusal.reason).capitalised(),
                Ok(()) | Err(_) => why.into(),
            },
            None => msg!("battle-option-gone"),
        },
    };
    let text = msg!(
        "battle-order-lapsed",
        ship = view.name(station.ship),
        post = &station.title,
        why
    );
    Some(notice(view, station.ship, text))
}

/// The line for an order whose post has gone, unless it was to do nothing or its ship has left the fight.
pub fn dropped<G: Game>(view: View<G>, post: &PostKey, choice: &Choice) -> Option<LogLine> {
    let is_fighting =
        view.progress().fates.get(post.ship).is_some() && view.progress().is_fighting(post.ship);
    (is_fighting && choice.option != PASS && choice.option != AUTO).then(|| {
        let who = view.setup.roller_name(Roller {
            ship: post.ship,
            person: post.person,
        });
        notice(
            view,
            post.ship,
            msg!("battle-order-dropped", who = text::person(who)),
        )
    })
}

impl<G: Storable> Session<G> {
    /// The other orders of a ship that are waiting, and are not to do nothing.
    fn other_orders<'a>(
        &'a self,
        station: &'a Station,
    ) -> impl Iterator<Item = &'a (PostKey, Choice)> {
        let waiting_orders = self.snapshot.sheet.waiting_orders.0.iter();
        waiting_orders.filter(|(post, choice)| {
            post.ship == station.ship && post.person != station.person && choice.option != PASS
        })
    }

    /// Why a post's person is not free: another's waiting order uses their action.
    pub fn needed_elsewhere(&self, station: &Station) -> Option<Text> {
        let person = station.person.filter(|_| !station.is_aside)?;
        let (post, _) = self
            .other_orders(station)
            .find(|(_, choice)| choice.done_by == Some(person))?;
        let other = self.setup.roller_name(Roller {
            ship: post.ship,
            person: post.person,
        });
        Some(msg!(
            "battle-needed-elsewhere",
            who = text::person(self.setup.person(station.ship, person)),
            other = text::person(other)
        ))
    }

    /// The legal orders aboard a ship that are barred because their helper has an order waiting: that helper, and what to tell them.
    pub fn held_up(&self, ship: ShipId) -> Vec<(PersonId, Text)> {
        let view = self.view();
        let waiting_orders = &self.snapshot.sheet.waiting_orders.0;
        let is_under_way =
            |(post, choice): &(PostKey, Choice)| post.ship == ship && choice.option != PASS;
        let mut held_up: Vec<(PersonId, Text)> = Vec::new();
        if !waiting_orders.iter().any(is_under_way) {
            return held_up;
        }
        for post in G::posts(view, ship) {
            let station = G::station(view, post);
            for order in G::orders(view, post) {
                let label = G::label(view, post, order);
                if let Some(helper) = label.helper
                    && held_up.iter().all(|(told, _)| *told != helper)
                    && self.is_busy(&station, helper)
                    && G::check(view, post, order).is_ok()
                {
                    let note = msg!(
                        "battle-holding-up",
                        who = text::person(self.setup.person(ship, helper)),
                        other = self.holder(&station),
                        order = label.text
                    );
                    held_up.push((helper, note));
                }
            }
        }
        held_up
    }

    fn is_busy(&self, station: &Station, helper: PersonId) -> bool {
        self.other_orders(station)
            .any(|(post, _)| post.person == Some(helper))
    }

    /// Why an order with this helper cannot join those that are waiting.
    pub fn clash(&self, station: &Station, helper: Option<PersonId>) -> Option<Text> {
        let busy = helper.filter(|&helper| self.is_busy(station, helper));
        let busy = busy.map(|helper| {
            msg!(
                "battle-helper-busy",
                who = text::person(self.setup.person(station.ship, helper))
            )
        });
        busy.or_else(|| self.needed_elsewhere(station))
    }
}
