//! SpacePirates: space battle and ship upkeep. `docs/rules/spacepirates.md` holds the rules that the ids refer to.

pub mod both_editions;
pub mod design;
mod event;
mod files;
pub mod glitch;
pub mod hex;
pub mod instruments;
mod narration;
mod odds;
mod offers;
mod options;
mod order;
mod purpose;
#[cfg(any(test, feature = "internals"))]
pub mod random_setup;
mod rules;
mod rulings;
pub mod state;
mod tactics;
#[cfg(test)]
mod tests;

pub use self::design::Role;
pub use self::narration::outline;
pub use self::rulings::profile::Profile;

use self::design::Design;
use self::event::Event;
use self::options::Options;
use self::order::{Job, Order, Post};
use self::rules::Fight;
use self::state::{Phase, State};
use crate::engine::nerve::{Call, Hail, Nerve, News};
use crate::engine::{
    Dial, Fate, Host, Losses, PersonId, Progress, Rules, Setup, ShipId, Step, Verdict,
};
use crate::scenario::{Edition, GameId, GameInfo, Reaction, RuleText};
use crate::text::{id, msg};

#[derive(Clone, Copy, Debug)]
pub struct SpacePirates;

/// A SpacePirates battle at one moment.
type View<'a> = crate::engine::View<'a, SpacePirates>;

const INFO: GameInfo = GameInfo {
    id: GameId::SpacePirates,
    key: "spacepirates",
    aliases: &["spacepirate"],
    title: "SpacePirates",
    edition: Some(Edition {
        of: "spacepirates",
        number: "1",
        unused_top: &[],
        unused_ship: &[],
        shared_stock: "",
    }),
    rule_texts: &[RuleText {
        english: include_str!("../../../docs/rules/spacepirates.md"),
        german: Some(include_str!("../../../docs/de/rules/spacepirates.md")),
    }],
    stock: include_str!("../../../data/spacepirates/ships.toml"),
    examples: &[
        ("raid", include_str!("../../../data/spacepirates/raid.toml")),
        (
            "broadside",
            include_str!("../../../data/spacepirates/broadside.toml"),
        ),
        (
            "corsairs",
            include_str!("../../../data/spacepirates/corsairs.toml"),
        ),
        (
            "rumschmuggel",
            include_str!("../../../data/spacepirates/rumschmuggel.toml"),
        ),
    ],
    top_fields: options::FIELDS,
    campaign_keys: &["house_rules"],
    placing_keys: &["at"],
    wear_keys: &["shield_left", "damage"],
    contact_keys: &[],
    supplement_keys: &[],
    starter: r#"{"class": "corsair"}"#,
    ship_fields: files::SHIP_FIELDS,
    round_limit: 30,
    health: id!("spacepirates-structure"),
    losses: &[
        ("breakdowns", id!("spacepirates-loss-breakdowns")),
        ("glitches", id!("spacepirates-loss-glitches")),
    ],
    checks: purpose::CHECKS,
    reactions: &[
        Reaction {
            key: "functionality",
            label: id!("spacepirates-reaction-functionality"),
            duty: Some("engineer"),
        },
        Reaction {
            key: "pirate-dice",
            label: id!("spacepirates-reaction-pirate-dice"),
            duty: None,
        },
        Reaction {
            key: Hail::KEY,
            label: id!("encounter-reaction-hail"),
            duty: None,
        },
    ],
    menu: files::menu,
    stock_index: crate::scenario::StockIndex::NONE,
    importer: None,
    odds: odds::VERBS,
    rulings: rulings::RULINGS,
    chores: rulings::CHORES,
};

impl Nerve for SpacePirates {
    fn nerve_event(news: News) -> Event {
        Event::Nerve(news)
    }

    fn hail_post(hail: Hail) -> Post {
        Post {
            ship: hail.to,
            job: Job::Hail(hail),
        }
    }

    fn as_call(order: Order) -> Option<Call> {
        if let Order::Nerve(call) = order {
            Some(call)
        } else {
            None
        }
    }

    /// S-OUT-3.
    fn strike<H: Host<Self>>(fight: &mut Fight<H>, ship: ShipId) -> Result<(), H::Stop> {
        fight.put_out(ship, Fate::Surrendered);
        fight.skip_to_end_if_decided();
        Ok(())
    }
}

impl Rules for SpacePirates {
    type Options = Options;
    type Design = Design;
    type State = State;
    type Post = Post;
    type Order = Order;
    type Event = Event;

    const PASS: Order = Order::Pass;

    fn start(setup: &Setup<Self>) -> State {
        rules::start(setup)
    }

    #[inline]
    fn advance<H: Host<Self>>(
        setup: &Setup<Self>,
        state: &mut State,
        host: &mut H,
    ) -> Result<(), H::Stop> {
        Fight { setup, state, host }.advance()
    }

    fn progress(state: &State) -> &Progress {
        &state.progress
    }

    fn step(view: View) -> Step {
        let State {
            phase, turn, order, ..
        } = view.state;
        match (phase, order.get(*turn)) {
            (Phase::Turn, Some(&ship)) => Step {
                number: 2 + ship.index(),
                name: msg!("spacepirates-step-turn", ship = view.name_in_play(ship)),
            },
            (Phase::Arrival | Phase::Opening | Phase::NewRound | Phase::RoundStart, _) => Step {
                number: 0,
                name: msg!("spacepirates-step-initiative"),
            },
            (Phase::Turn, None) | (Phase::DeckFights | Phase::Engineers | Phase::RoundEnd, _) => {
                Step {
                    number: 1,
                    name: msg!("spacepirates-step-end"),
                }
            }
        }
    }

    fn posts(view: View, ship: ShipId) -> Vec<Post> {
        view.open_posts(ship)
    }

    fn orders(view: View, post: Post) -> Vec<Order> {
        offers::orders(view, post)
    }

    fn dials(view: View, post: Post, order: Order) -> Vec<Dial<Order>> {
        offers::dials(view, post, order)
    }

    fn check(view: View, post: Post, order: Order) -> Verdict {
        view.verdict(post, order)
    }

    fn is_able(view: View, ship: ShipId, person: PersonId) -> bool {
        view.is_aboard(ship, person)
    }

    fn health(view: View, ship: ShipId) -> (i32, i32) {
        let structure = view.design(ship).structure;
        (
            (structure - view.ship(ship).total_damage()).max(0),
            structure,
        )
    }

    #[inline]
    fn losses(view: View, ship: ShipId) -> Losses {
        let ship = view.ship(ship);
        Losses {
            counts: [ship.breakdowns, ship.activations, 0],
            crew_killed: ship.crew_lost,
            misjumped: false,
        }
    }

    #[cfg(any(test, feature = "internals"))]
    fn audit(view: View) -> Result<(), crate::engine::BrokenInvariant> {
        for (id, ship) in view.state.ships.iter_enumerated() {
            let is_fighting = view.progress().is_fighting(id);
            let mut afresh = ship.clone();
            afresh.recompute(view.design(id), view.house());
            let invariants = [
                (
                    ship.shield >= 0 && ship.damage.values().all(|&damage| damage >= 0),
                    "an amount is negative",
                ),
                (
                    !is_fighting || ship.total_damage() < view.design(id).structure,
                    "a wreck is still fighting",
                ),
                (
                    !is_fighting || view.is_free_for(id, ship.at),
                    "two ships share a hex",
                ),
                (afresh == *ship, "a derived number is stale"),
            ];
            if let Some(&(_, what)) = invariants.iter().find(|(holds, _)| !holds) {
                return Err(crate::engine::BrokenInvariant { ship: id, what });
            }
        }
        Ok(())
    }
}
