//! SpacePirates: space battle and ship upkeep. `docs/rules/spacepirates.md` holds the rules that the ids refer to.

mod deeds;
mod design;
mod event;
mod files;
mod glitch;
mod hex;
mod odds;
mod offers;
mod options;
mod order;
mod purpose;
mod rules;
mod state;
mod tactics;
mod telling;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "internals"))]
pub mod variety;

use self::design::Design;
use self::event::Event;
use self::options::Options;
use self::order::{Order, Post};
use self::rules::Fight;
use self::state::{Phase, State};
use crate::engine::{Dial, GameInfo, Host, Progress, Reaction, Rules, Setup, ShipId, Step, Toll, Verdict, View};

#[derive(Clone, Copy, Debug)]
pub struct SpacePirates;

/// A SpacePirates battle at one moment.
type Seen<'a> = View<'a, SpacePirates>;

const INFO: GameInfo = GameInfo {
    key: "spacepirates",
    aliases: &["spacepirate"],
    title: "SpacePirates",
    rule_text: include_str!("../../docs/rules/spacepirates.md"),
    stock: include_str!("../../data/spacepirates/ships.toml"),
    examples: &[
        ("raid", include_str!("../../data/spacepirates/raid.toml")),
        ("broadside", include_str!("../../data/spacepirates/broadside.toml")),
        ("corsairs", include_str!("../../data/spacepirates/corsairs.toml")),
    ],
    top_fields: options::FIELDS,
    campaign_keys: &["house_rules"],
    placing_keys: &["at"],
    wear_keys: &["shield_left", "damage"],
    starter: r#"{"class": "corsair"}"#,
    ship_fields: files::SHIP_FIELDS,
    round_limit: 30,
    health: "Structure",
    toll: &["breakdowns", "glitches"],
    checks: purpose::CHECKS,
    reactions: &[
        Reaction { key: "functionality", label: "Functionality roll", role: "engineer" },
        Reaction { key: "pirate-dice", label: "Pirate dice", role: "" },
    ],
    menu: files::menu,
    importer: None,
    odds: odds::VERBS,
    rulings: deeds::RULINGS,
    chores: deeds::CHORES,
};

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
    fn advance<H: Host<Self>>(setup: &Setup<Self>, state: &mut State, host: &mut H) -> Result<(), H::Stop> {
        Fight { setup, state, host }.advance()
    }

    #[inline(always)]
    fn progress(state: &State) -> &Progress {
        &state.progress
    }

    fn step(seen: Seen) -> Step {
        let State { phase, turn, order, .. } = seen.state;
        match (phase, order.get(*turn)) {
            (Phase::Turn, Some(&ship)) => {
                Step { number: 2 + ship, name: format!("{}'s turn", seen.name_in_play(ship)) }
            }
            (Phase::Opening | Phase::RoundStart, _) => Step { number: 0, name: "Initiative".into() },
            _ => Step { number: 1, name: "End phase".into() },
        }
    }

    fn posts(seen: Seen, ship: ShipId) -> Vec<Post> {
        seen.open_posts(ship)
    }

    fn orders(seen: Seen, post: Post) -> Vec<Order> {
        offers::orders(seen, post)
    }

    fn dials(seen: Seen, post: Post, order: Order) -> Vec<Dial<Order>> {
        offers::dials(seen, post, order)
    }

    fn check(seen: Seen, post: Post, order: Order) -> Verdict {
        seen.verdict(post, order)
    }

    #[inline(always)]
    fn health(seen: Seen, ship: ShipId) -> (i32, i32) {
        let structure = seen.design(ship).structure;
        ((structure - seen.ship(ship).total_damage()).max(0), structure)
    }

    #[inline]
    fn toll(seen: Seen, ship: ShipId) -> Toll {
        let ship = seen.ship(ship);
        Toll { counts: [ship.breakdowns, ship.activations, 0], crew_killed: ship.crew_lost, misjumped: false }
    }

    #[cfg(any(test, feature = "internals"))]
    fn audit(seen: Seen) -> Result<(), String> {
        for (id, ship) in seen.state.ships.iter().enumerate() {
            let is_fighting = seen.progress().is_fighting(id);
            let mut afresh = ship.clone();
            afresh.work_out(seen.design(id), seen.house());
            let invariants = [
                (ship.shield >= 0 && ship.damage.iter().all(|&damage| damage >= 0), "an amount is negative"),
                (!is_fighting || ship.total_damage() < seen.design(id).structure, "a wreck is still fighting"),
                (!is_fighting || seen.is_free_for(id, ship.at), "two ships share a hex"),
                (afresh == *ship, "a derived number is stale"),
            ];
            if let Some((_, broken)) = invariants.iter().find(|(holds, _)| !holds) {
                return Err(format!("{}: {broken}", seen.name(id)));
            }
        }
        Ok(())
    }
}
