//! The current edition of SpacePirates, whose battle is a narrated scene. `docs/rules/spacepirates-current.md`
//! holds the rules that the ids refer to. Posts, profiles, weapons' names and the glitch list are the first edition's.

pub mod design;
mod event;
mod files;
mod glitch;
mod instruments;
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

use self::design::{Design, Seat};
use self::event::Event;
use self::options::Options;
use self::order::{Job, Order, Post};
use self::rules::{Done, Fight};
use self::state::{Phase, State};
use super::spacepirates::SpacePirates;
use crate::engine::nerve::{Call, Hail, Nerve, News};
use crate::engine::{
    Dial, Fate, Host, Losses, PersonId, Progress, Rules, Setup, ShipId, Step, Verdict,
};
use crate::scenario::{Edition, Files, GameId, GameInfo, Reaction, RuleText};
use crate::text::{self, id, msg};

#[derive(Clone, Copy, Debug)]
pub struct Scene;

/// A scene at one moment.
type View<'a> = crate::engine::View<'a, Scene>;

const INFO: GameInfo = GameInfo {
    id: GameId::Scene,
    key: "spacepirates-6",
    aliases: &[],
    title: "SpacePirates 6",
    edition: Some(Edition {
        of: SpacePirates::INFO.key,
        number: "6",
        unused_top: files::UNUSED_TOP,
        unused_ship: files::UNUSED_SHIP,
        shared_stock: SpacePirates::INFO.stock,
    }),
    rule_texts: &[RuleText {
        english: include_str!("../../../docs/rules/spacepirates-current.md"),
        german: Some(include_str!(
            "../../../docs/de/rules/spacepirates-current.md"
        )),
    }],
    stock: include_str!("../../../data/spacepirates/current-ships.toml"),
    examples: &[
        (
            "scene",
            include_str!("../../../data/spacepirates/scene.toml"),
        ),
        (
            "kaperfahrt",
            include_str!("../../../data/spacepirates/kaperfahrt.toml"),
        ),
    ],
    top_fields: options::FIELDS,
    campaign_keys: &["house_rules"],
    placing_keys: &[],
    wear_keys: &["shield_left", "damage"],
    contact_keys: &[],
    supplement_keys: &[],
    starter: r#"{"class": "hypergleiter", "shield": 4, "weapons": ["plasma cannon"], "pilot": 4, "gunners": [4], "engineers": [4]}"#,
    ship_fields: files::SHIP_FIELDS,
    round_limit: 4,
    health: id!("scene-damage-points"),
    losses: &[
        ("knockouts", id!("scene-loss-knockouts")),
        ("glitches", id!("spacepirates-loss-glitches")),
    ],
    checks: purpose::CHECKS,
    reactions: &[
        Reaction {
            key: "pirate-dice",
            label: id!("spacepirates-reaction-pirate-dice"),
            duty: None,
        },
        Reaction {
            key: "weapon",
            label: id!("scene-reaction-weapon"),
            duty: Some("gunner"),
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

impl Rules for Scene {
    type Options = Options;
    type Design = Design;
    type State = State;
    type Post = Post;
    type Order = Order;
    type Event = Event;

    const PASS: Order = Order::Pass;
    const HAS_WINS_ON_POINTS: bool = true;

    fn start(setup: &Setup<Self>) -> State {
        rules::start(setup)
    }

    fn advance<H: Host<Self>>(setup: &Setup<Self>, state: &mut State, host: &mut H) -> Done<H> {
        Fight { setup, state, host }.advance()
    }

    fn progress(state: &State) -> &Progress {
        &state.progress
    }

    fn step(view: View) -> Step {
        let turn = view.state.turn;
        match (view.state.phase, view.actor()) {
            (Phase::Turn, Some(Seat { ship, person })) => Step {
                number: 1 + turn.number,
                name: msg!(
                    "scene-step-turn",
                    person = text::person(view.setup.person(ship, person)),
                    ship = view.name(ship),
                    players = view.setup.ships[ship].players
                ),
            },
            (Phase::Arrival | Phase::Opening | Phase::NewRound | Phase::RoundStart, _) => Step {
                number: 0,
                name: msg!("scene-step-pools"),
            },
            (Phase::Turn, None) | (Phase::RoundEnd | Phase::Over, _) => Step {
                number: 1,
                name: msg!("scene-step-end"),
            },
        }
    }

    fn posts(view: View, ship: ShipId) -> Vec<Post> {
        view.open_posts(ship).collect()
    }

    fn orders(view: View, post: Post) -> Vec<Order> {
        offers::orders(view, post, offers::Amounts::Listed)
    }

    fn more_orders(view: View, post: Post) -> Vec<Order> {
        let listed = Self::orders(view, post);
        let mut all = offers::orders(view, post, offers::Amounts::All);
        all.retain(|order| !listed.contains(order));
        all
    }

    fn dials(_: View, post: Post, _: Order) -> Vec<Dial<Order>> {
        match post.job {
            Job::Spend(_) => vec![Dial::words(id!("scene-dial-words"))],
            Job::Surrender | Job::Hail(_) | Job::Weapon(_) | Job::PirateDice { .. } => Vec::new(),
        }
    }

    fn check(view: View, post: Post, order: Order) -> Verdict {
        view.verdict(post, order)
    }

    fn is_able(view: View, ship: ShipId, person: PersonId) -> bool {
        view.is_standing(Seat { ship, person })
    }

    fn health(view: View, ship: ShipId) -> (i32, i32) {
        (view.points_left(ship), view.design(ship).structure)
    }

    fn losses(view: View, ship: ShipId) -> Losses {
        let ship = view.ship(ship);
        Losses {
            counts: [ship.now.knockouts, ship.now.activations, 0],
            crew_killed: ship.condition.is_lost,
            ..Losses::default()
        }
    }

    #[cfg(any(test, feature = "internals"))]
    fn audit(view: View) -> Result<(), crate::engine::BrokenInvariant> {
        for (id, ship) in view.state.ships.iter_enumerated() {
            let design = view.design(id);
            let is_fighting = view.progress().is_fighting(id);
            let seats = view
                .state
                .order
                .iter()
                .filter(|seat| seat.ship == id)
                .count();
            let is_mutual = |other| is_fighting && view.ship(other).now.docked_with == Some(id);
            let invariants = [
                (
                    (0..=design.shield).contains(&ship.condition.shield),
                    "the shield is out of range",
                ),
                (
                    (0..=design.structure).contains(&ship.condition.damage),
                    "the damage is out of range",
                ),
                (
                    !is_fighting || view.points_left(id) > 0,
                    "a wreck is still fighting",
                ),
                (
                    ship.now.docked_with.is_none_or(is_mutual),
                    "a ship is docked by itself",
                ),
                (
                    ship.crew.iter().all(|member| member.toughness >= 0),
                    "Toughness is negative",
                ),
                (
                    seats == 0 || seats == ship.crew.len(),
                    "someone has no place in the order, or two",
                ),
            ];
            if let Some(&(_, what)) = invariants.iter().find(|(holds, _)| !holds) {
                return Err(crate::engine::BrokenInvariant { ship: id, what });
            }
        }
        Ok(())
    }
}

impl Nerve for Scene {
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
        match order {
            Order::Nerve(call) => Some(call),
            Order::Pass | Order::Spend(_) | Order::PirateDice(_) | Order::Weapon(_) => None,
        }
    }

    fn strike<H: Host<Self>>(fight: &mut Fight<H>, ship: ShipId) -> Done<H> {
        fight.put_out(ship, Fate::Surrendered);
        Ok(())
    }
}
