//! Mongoose Traveller, second edition: space combat. `docs/rules/traveller.md` and `high-guard.md` hold the rules that the ids refer to.

pub mod band;
pub mod catalogue;
pub mod contact;
pub mod crew;
pub mod design;
mod dials;
mod event;
pub mod extras;
mod files;
pub mod fittings;
mod import;
mod instruments;
pub mod location;
mod mount;
mod narration;
mod odds;
mod offers;
mod options;
pub mod order;
pub mod ordnance;
mod purpose;
#[cfg(any(test, feature = "internals"))]
pub mod random_setup;
mod rules;
pub mod rulings;
pub mod stat_block;
pub mod state;
pub mod systems;
mod tactics;
#[cfg(test)]
mod tests;
pub mod traits;
pub mod weapon;

use self::design::Design;
use self::event::Event;
use self::options::Options;
use self::order::{Order, Post};
use self::rules::Fight;
use self::state::State;
use crate::engine::nerve::Hail;
use crate::engine::{
    Dial, Fate, Host, Losses, PersonId, Progress, Rules, Setup, ShipId, SideId, Step, Verdict,
};
use crate::scenario::{GameId, GameInfo, Reaction, RuleText};
use crate::text::id;

#[derive(Clone, Copy, Debug)]
pub struct Traveller;

/// A Traveller battle at one moment.
type View<'a> = crate::engine::View<'a, Traveller>;

/// Where a list of people or mounts stands for choices that are all alike, it is cut to this many (T-HP-15).
const MOST_LISTED: usize = 12;

const INFO: GameInfo = GameInfo {
    id: GameId::Traveller,
    key: "traveller",
    aliases: &[
        "traveler",
        "mgt2",
        "mgt2e",
        "traveller2e",
        "mongoosetraveller",
        "mongoosetraveller2e",
    ],
    title: "Traveller",
    edition: None,
    rule_texts: &[
        RuleText {
            english: include_str!("../../../docs/rules/traveller.md"),
            german: None,
        },
        RuleText {
            english: include_str!("../../../docs/rules/high-guard.md"),
            german: None,
        },
    ],
    stock: include_str!("../../../data/traveller/ships.toml"),
    examples: &[
        (
            "ambush",
            include_str!("../../../data/traveller/ambush.toml"),
        ),
        (
            "corvettes",
            include_str!("../../../data/traveller/corvettes.toml"),
        ),
        ("duel", include_str!("../../../data/traveller/duel.toml")),
        (
            "fleets",
            include_str!("../../../data/traveller/fleets.toml"),
        ),
        ("stalk", include_str!("../../../data/traveller/stalk.toml")),
        (
            "customs",
            include_str!("../../../data/traveller/customs.toml"),
        ),
        (
            "convoy",
            include_str!("../../../data/traveller/convoy.toml"),
        ),
        (
            "picket",
            include_str!("../../../data/traveller/picket.toml"),
        ),
    ],
    top_fields: options::FIELDS,
    campaign_keys: &["edition", "high_guard", "house_rules"],
    placing_keys: &[
        "range",
        "surprised",
        "commander",
        "answers_call",
        "undetected",
        "transponder",
        "active_sensors",
        "cruise",
    ],
    wear_keys: &[
        "hull_left",
        "armour_left",
        "fuel_left",
        "cargo_left",
        "stores_left",
        "burn_left",
        "criticals",
    ],
    contact_keys: &[
        "undetected",
        "stealth",
        "absorption_grid",
        "transponder",
        "active_sensors",
        "cruise",
    ],
    supplement_keys: &[
        "bays",
        "spinal",
        "point_defence",
        "screens",
        "firmpoints",
        "ammunition_types",
        "reflec",
        "radiation_shielding",
        "hardened",
        "bulkheads",
        "signal_processing",
        "thruster",
        "burn",
        "facilities",
        "carries",
        "aboard",
        "squadron",
        "radiation_damage",
        "meson_damage",
        "torpedoes",
        "special",
    ],
    starter: r#"{"class": "free-trader", "turrets": [["pulse", "pulse"], ["missile", "sand"]], "crew_skill": 1}"#,
    ship_fields: files::SHIP_FIELDS,
    round_limit: 100,
    health: id!("traveller-rule-health"),
    losses: &[
        ("criticals", id!("traveller-rule-loss-criticals")),
        ("missiles", id!("traveller-rule-loss-missiles")),
        ("sand", id!("traveller-rule-loss-sand")),
    ],
    checks: purpose::CHECKS,
    reactions: &[
        Reaction {
            key: "dodge",
            label: id!("traveller-rule-reaction-dodge"),
            duty: Some("pilot"),
        },
        Reaction {
            key: "resist",
            label: id!("traveller-rule-reaction-resist"),
            duty: Some("pilot"),
        },
        Reaction {
            key: "point-defence",
            label: id!("traveller-rule-reaction-point-defence"),
            duty: Some("gunner"),
        },
        Reaction {
            key: "sand",
            label: id!("traveller-rule-reaction-sand"),
            duty: Some("gunner"),
        },
        Reaction {
            key: "sand-boarders",
            label: id!("traveller-rule-reaction-sand-boarders"),
            duty: Some("gunner"),
        },
        Reaction {
            key: "screens",
            label: id!("traveller-arms-reaction-screens"),
            duty: Some("screen gunner"),
        },
        Reaction {
            key: Hail::KEY,
            label: id!("encounter-reaction-hail"),
            duty: None,
        },
        Reaction {
            key: "tactics",
            label: id!("traveller-rule-reaction-tactics"),
            duty: Some("captain"),
        },
        Reaction {
            key: "software",
            label: id!("traveller-rule-reaction-software"),
            duty: None,
        },
        Reaction {
            key: "routing",
            label: id!("traveller-rule-reaction-routing"),
            duty: None,
        },
        Reaction {
            key: "burn",
            label: id!("traveller-fittings-reaction-burn"),
            duty: Some("pilot"),
        },
    ],
    menu: files::menu,
    stock_index: files::STOCK_INDEX,
    importer: Some(import::ships_in),
    odds: odds::VERBS,
    rulings: rulings::RULINGS,
    chores: rulings::CHORES,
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
        Step {
            number: view.state.phase as usize,
            name: view.state.phase.into(),
        }
    }

    fn posts(view: View, ship: ShipId) -> Vec<Post> {
        view.open_posts(ship)
    }

    fn orders(view: View, post: Post) -> Vec<Order> {
        offers::orders(view, post)
    }

    fn more_orders(view: View, post: Post) -> Vec<Order> {
        offers::more_orders(view, post)
    }

    fn dials(view: View, post: Post, order: Order) -> Vec<Dial<Order>> {
        dials::dials(view, post, order)
    }

    fn check(view: View, post: Post, order: Order) -> Verdict {
        view.verdict(post, order)
    }

    fn is_able(view: View, ship: ShipId, person: PersonId) -> bool {
        view.ship(ship)
            .crew
            .get(person)
            .is_some_and(|member| member.able)
    }

    #[inline(always)]
    fn ships_of<'a>(view: View<'a>, side: SideId) -> impl Iterator<Item = ShipId> + Clone + 'a {
        view.state.sides[side]
            .line_up
            .own
            .members_below(view.state.ships.len())
    }

    #[inline(always)]
    fn ships_against<'a>(
        view: View<'a>,
        side: SideId,
    ) -> impl Iterator<Item = ShipId> + Clone + 'a {
        view.state.sides[side]
            .line_up
            .hostile
            .members_below(view.state.ships.len())
    }

    #[inline]
    fn is_detected_by(view: View, ship: ShipId, side: SideId) -> bool {
        view.has_detected(side, ship)
    }

    fn carrier_of(view: View, ship: ShipId) -> Option<ShipId> {
        view.state.carrier_of(ship)
    }

    fn health(view: View, ship: ShipId) -> (i32, i32) {
        (view.ship(ship).condition.hull, view.design(ship).hull)
    }

    fn bill(view: View, ship: ShipId) -> Option<u64> {
        Some(rulings::costs::bill(view, ship))
    }

    #[inline]
    fn losses(view: View, ship: ShipId) -> Losses {
        // A ship that is taken, or outlasts its enemies, between engaging the drive and the end of the round never jumps.
        let has_left = view.progress().fates[ship] == Fate::Escaped;
        let ship = view.ship(ship);
        let counts = [
            ship.criticals_taken,
            ship.spent.missiles as u32,
            ship.spent.sand as u32,
        ];
        Losses {
            counts,
            crew_killed: ship.crew_killed,
            misjumped: ship.misjumped && has_left,
        }
    }

    #[cfg(any(test, feature = "internals"))]
    fn audit(view: View) -> Result<(), crate::engine::BrokenInvariant> {
        for (id, ship) in view.state.ships.iter_enumerated() {
            let design = view.design(id);
            let condition = ship.condition;
            let magazines = ship
                .mounts
                .iter()
                .flat_map(|mount_state| [mount_state.magazine.missiles, mount_state.magazine.sand]);
            let amounts = [
                condition.hull,
                condition.armour,
                condition.fuel,
                condition.cargo,
                condition.stores.missiles,
                condition.stores.sand,
                ship.power.spare,
                ship.power.thrust,
            ];
            let flying: i32 = view
                .state
                .salvos
                .iter()
                .filter(|salvo| salvo.target == id)
                .map(|salvo| salvo.missiles)
                .sum();
            let mut afresh = ship.clone();
            afresh.recompute(design, view.house());
            let invariants = [
                (
                    amounts
                        .into_iter()
                        .chain(magazines)
                        .all(|amount| amount >= 0),
                    "an amount is negative",
                ),
                (
                    location::Location::all().all(|at| {
                        condition.effective[at] <= condition.severity[at]
                            && condition.severity[at] <= 6
                    }),
                    "a Severity is out of range",
                ),
                (
                    condition.hull > 0 || !view.progress().is_fighting(id),
                    "a wreck is still fighting",
                ),
                (
                    flying == ship.inbound && (flying == 0 || view.progress().is_fighting(id)),
                    "the salvos do not add up",
                ),
                (afresh == *ship, "a derived number is stale"),
                (
                    ship.extras
                        .iter()
                        .flat_map(|extras| extras.stowed.values())
                        .all(|&count| count > 0),
                    "an empty stock is listed",
                ),
                (
                    design.mounts.iter_enumerated().all(|(mount, built)| {
                        ship.holdings(Some(mount))
                            .all(|(load, count)| count <= ship.room_for(mount, built, load))
                    }),
                    "a magazine is overfull",
                ),
            ];
            if let Some(&(_, what)) = invariants.iter().find(|(holds, _)| !holds) {
                return Err(crate::engine::BrokenInvariant { ship: id, what });
            }
        }
        Ok(())
    }
}
