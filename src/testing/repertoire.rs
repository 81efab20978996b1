//! For tests: which orders the tactics of a game ever choose.

use std::collections::BTreeSet;

use super::conformance::{RandomSetup, random_scenario, setup_of};
use crate::dice::Generator;
use crate::engine::{Auto, Host, NextOrder, Roll, ShipId, Sum, View};
use crate::scenario::Game;

struct Observer<G: Game> {
    auto: Auto<'static>,
    name: fn(G::Post, G::Order) -> String,
    chosen: BTreeSet<String>,
}

impl<G: Game> Host<G> for Observer<G> {
    type Stop = std::convert::Infallible;
    type Tally = Sum;

    fn roll(&mut self, roll: Roll, sum: Sum) -> Result<i32, Self::Stop> {
        Host::<G>::roll(&mut self.auto, roll, sum)
    }

    fn command(&mut self, view: View<G>, ship: ShipId) -> Result<NextOrder<G>, Self::Stop> {
        let next = self.auto.command(view, ship)?;
        self.chosen
            .extend(next.map(|(post, order)| (self.name)(post, order)));
        Ok(next)
    }

    fn react(
        &mut self,
        view: View<G>,
        ship: ShipId,
        post: G::Post,
    ) -> Result<G::Order, Self::Stop> {
        let order = self.auto.react(view, ship, post)?;
        self.chosen.insert((self.name)(post, order));
        Ok(order)
    }

    fn report(&mut self, _: u16, _: impl FnOnce() -> G::Event) {}
}

/// Fights the game's examples, `more` scenarios and some random setups. Gives the `wanted` words that are in no name of a chosen order.
pub fn never_chosen<'a, G: Game>(
    random_setup: &RandomSetup,
    more: &[&str],
    name: fn(G::Post, G::Order) -> String,
    wanted: &[&'a str],
) -> Vec<&'a str> {
    let examples = G::INFO
        .examples
        .iter()
        .map(|(_, text)| text)
        .chain(more)
        .map(|text| (text.to_string(), 5));
    let random = (0..200).map(|seed| {
        (
            random_scenario::<G>(random_setup, &mut Generator::new(seed, 0)),
            1,
        )
    });
    let mut observer = Observer::<G> {
        auto: Auto::new(Generator::new(1, 0)),
        name,
        chosen: BTreeSet::new(),
    };
    for (text, runs) in examples.chain(random) {
        let setup = setup_of::<G>(&text).unwrap();
        for _ in 0..runs {
            let mut state = G::start(&setup);
            while !G::progress(&state).is_over() {
                let Ok(()) = G::advance(&setup, &mut state, &mut observer);
            }
        }
    }
    wanted
        .iter()
        .copied()
        .filter(|word| !observer.chosen.iter().any(|name| name.contains(word)))
        .collect()
}
