//! Mongoose Traveller, second edition: space combat. `docs/rules/traveller.md` holds the rules that the ids refer to.

mod band;
mod crew;
mod deeds;
mod design;
mod event;
mod files;
mod import;
mod location;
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
mod weapon;

use self::design::Design;
use self::event::Event;
use self::options::Options;
use self::order::{Order, Post};
use self::rules::Fight;
use self::state::{Phase, State};
use crate::engine::{Dial, Fate, GameInfo, Host, Progress, Reaction, Rules, Setup, ShipId, Step, Toll, Verdict, View};

#[derive(Clone, Copy, Debug)]
pub struct Traveller;

/// A Traveller battle at one moment.
type Seen<'a> = View<'a, Traveller>;

const INFO: GameInfo = GameInfo {
    key: "traveller",
    aliases: &["traveler", "mgt2", "mgt2e", "traveller2e", "mongoosetraveller", "mongoosetraveller2e"],
    title: "Traveller",
    rule_text: include_str!("../../docs/rules/traveller.md"),
    stock: include_str!("../../data/traveller/ships.toml"),
    examples: &[
        ("ambush", include_str!("../../data/traveller/ambush.toml")),
        ("corvettes", include_str!("../../data/traveller/corvettes.toml")),
        ("duel", include_str!("../../data/traveller/duel.toml")),
        ("fleets", include_str!("../../data/traveller/fleets.toml")),
    ],
    top_fields: options::FIELDS,
    campaign_keys: &["edition", "house_rules"],
    placing_keys: &["range", "surprised", "commander", "answers_call"],
    wear_keys: &["hull_left", "armour_left", "fuel_left", "cargo_left", "stores_left", "criticals"],
    starter: r#"{"class": "free-trader", "turrets": [["pulse", "pulse"], ["missile", "sand"]], "crew_skill": 1}"#,
    ship_fields: files::SHIP_FIELDS,
    round_limit: 100,
    health: "Hull",
    toll: &["criticals", "missiles", "sand"],
    checks: purpose::CHECKS,
    reactions: &[
        Reaction { key: "dodge", label: "Evasive action", role: "pilot" },
        Reaction { key: "resist", label: "Resist docking", role: "pilot" },
        Reaction { key: "point-defence", label: "Point defence", role: "gunner" },
        Reaction { key: "sand", label: "Sand against lasers", role: "gunner" },
        Reaction { key: "sand-boarders", label: "Sand against boarders", role: "gunner" },
        Reaction { key: "tactics", label: "Tactics check", role: "captain" },
        Reaction { key: "software", label: "Choice of software", role: "" },
        Reaction { key: "routing", label: "Free routing of Power", role: "" },
    ],
    menu: files::menu,
    importer: Some(import::ships_in),
    odds: odds::VERBS,
    rulings: deeds::RULINGS,
    chores: deeds::CHORES,
};

impl Rules for Traveller {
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
        Step { number: seen.state.phase as usize, name: seen.state.phase.name().into() }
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
        (seen.ship(ship).condition.hull, seen.design(ship).hull)
    }

    #[inline]
    fn toll(seen: Seen, ship: ShipId) -> Toll {
        // A ship that is taken, or outlasts its enemies, between engaging the drive and the end of the round never jumps.
        let has_left = seen.progress().fates[ship] == Fate::Escaped;
        let ship = seen.ship(ship);
        let counts = [ship.criticals_taken, ship.spent.missiles as u32, ship.spent.sand as u32];
        Toll { counts, crew_killed: ship.crew_killed, misjumped: ship.misjumped && has_left }
    }

    #[cfg(any(test, feature = "internals"))]
    fn audit(seen: Seen) -> Result<(), String> {
        for (id, ship) in seen.state.ships.iter().enumerate() {
            let (design, kept) = (seen.design(id), ship.condition);
            let magazines = ship.mounts.iter().flat_map(|gun| [gun.magazine.missiles, gun.magazine.sand]);
            let amounts = [
                kept.hull,
                kept.armour,
                kept.fuel,
                kept.cargo,
                kept.stores.missiles,
                kept.stores.sand,
                ship.feed.spare,
                ship.feed.thrust,
            ];
            let flying: i32 =
                seen.state.salvos.iter().filter(|salvo| salvo.target == id).map(|salvo| salvo.missiles).sum();
            let mut afresh = ship.clone();
            afresh.work_out(design, seen.house());
            let invariants = [
                (amounts.into_iter().chain(magazines).all(|amount| amount >= 0), "an amount is negative"),
                (
                    location::Location::all().all(|at| kept.felt[at] <= kept.severity[at] && kept.severity[at] <= 6),
                    "a Severity is out of range",
                ),
                (kept.hull > 0 || !seen.progress().is_fighting(id), "a wreck is still fighting"),
                (
                    flying == ship.inbound && (flying == 0 || seen.progress().is_fighting(id)),
                    "the salvos do not add up",
                ),
                (afresh == *ship, "a derived number is stale"),
            ];
            if let Some((_, broken)) = invariants.iter().find(|(holds, _)| !holds) {
                return Err(format!("{}: {broken}", seen.name(id)));
            }
        }
        Ok(())
    }
}

impl Phase {
    fn name(self) -> &'static str {
        match self {
            Self::Opening => "Initiative",
            Self::Upkeep => "Upkeep",
            Self::Manoeuvre | Self::Ranges => "Manoeuvre Step",
            Self::Attack => "Attack Step",
            Self::Actions => "Actions Step",
            Self::End => "End of the round",
        }
    }
}
