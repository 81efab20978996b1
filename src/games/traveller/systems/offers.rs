//! The orders that are listed for these posts, with their dials and their odds.

use super::{Craft, Job, Order as Own, Transfer};
use crate::dice::{Dice, Distribution};
use crate::engine::{Dial, DialKind, Figure, IdSet, ShipId, Sum};
use crate::games::traveller::design::{NO_PROGRAMS, Program, Programs};
use crate::games::traveller::fittings::FacilityKind;
use crate::games::traveller::order::Order;
use crate::games::traveller::{MOST_LISTED, View};
use crate::text::{id, msg};

/// With more ways than this to set its programs, a ship's are not all tried.
const MOST_SETTINGS: usize = 1024;

/// A virtual sensor operator's are those of any other, which the game's own offers list.
pub fn orders(view: View, ship: ShipId, job: Job) -> Vec<Order> {
    let orders: Vec<Own> = match job {
        Job::Burn => (1..=view.most_burn(ship)).rev().map(Own::Burn).collect(),
        Job::Launch => transfers(view, ship, true, Own::Launch),
        Job::Recover => transfers(view, ship, false, Own::Recover),
        Job::Land => view.decks_for(ship).map(Own::Land).collect(),
        Job::Cover => view
            .allies_to_cover(ship)
            .filter(|&ally| !view.covers(ship, ally))
            .map(Own::Cover)
            .collect(),
        Job::Operator => Vec::new(),
    };
    orders.into_iter().map(Order::Systems).collect()
}

/// The quickest first.
pub(super) fn ways(is_launch: bool) -> [FacilityKind; 3] {
    if is_launch {
        FacilityKind::FOR_LAUNCH
    } else {
        FacilityKind::FOR_RECOVERY
    }
}

/// Every craft that has this way to go.
pub(super) fn candidates(
    view: View,
    carrier: ShipId,
    by: FacilityKind,
    is_launch: bool,
) -> Vec<ShipId> {
    view.named_craft(carrier, Craft::AllBut(IdSet::default()), by, is_launch)
}

/// For each way, all the craft together and then each alone.
fn transfers(
    view: View,
    carrier: ShipId,
    is_launch: bool,
    order: fn(Craft, FacilityKind) -> Own,
) -> Vec<Own> {
    let by_way = |by| {
        let craft = candidates(view, carrier, by, is_launch);
        let all = (craft.len() > 1).then(|| Craft::AllBut(IdSet::default()));
        all.into_iter()
            .chain(craft.into_iter().map(Craft::One))
            .map(move |craft| order(craft, by))
    };
    ways(is_launch).into_iter().flat_map(by_way).collect()
}

pub fn dials(view: View, ship: ShipId, order: Own) -> Vec<Dial<Order>> {
    let craft = match order {
        Own::Launch(Craft::AllBut(_), by) => candidates(view, ship, by, true),
        Own::Recover(Craft::AllBut(_), by) => candidates(view, ship, by, false),
        Own::Launch(Craft::One(_), _)
        | Own::Recover(Craft::One(_), _)
        | Own::Burn(_)
        | Own::Land(_)
        | Own::Cover(_) => Vec::new(),
    };
    // Of two, either is an order of its own.
    let has_choice = craft.len() > 2;
    let leaving = |craft: ShipId| {
        Dial::new(
            &format!("except-{}", view.setup.ship_key(craft)),
            msg!("traveller-fittings-dial-except", craft = view.name(craft)),
            DialKind::Switch,
            move |order, _| {
                if let Order::Systems(
                    Own::Launch(Craft::AllBut(kept), _) | Own::Recover(Craft::AllBut(kept), _),
                ) = order
                {
                    kept.set(craft, true);
                }
            },
        )
    };
    craft
        .into_iter()
        .filter(|_| has_choice)
        .map(leaving)
        .collect()
}

/// The launches or recoveries that an order would make, given the roll for a hangar or a clamp.
pub(super) fn scheduled(view: View, ship: ShipId, order: Own, die: i32) -> Vec<Transfer> {
    let (carrier, named, by, is_launch) = match order {
        Own::Launch(craft, by) => (ship, craft, by, true),
        Own::Recover(craft, by) => (ship, craft, by, false),
        Own::Land(carrier) => (carrier, Craft::One(ship), FacilityKind::RecoveryDeck, false),
        Own::Burn(_) | Own::Cover(_) => return Vec::new(),
    };
    view.schedule(
        carrier,
        &view.ready_craft(carrier, named, by, is_launch),
        by,
        is_launch,
        die,
    )
}

pub fn figures(view: View, ship: ShipId, job: Job, order: Order) -> Vec<Figure> {
    if job == Job::Operator {
        return view.sensor_odds(ship, None, order);
    }
    let Order::Systems(order) = order else {
        return Vec::new();
    };
    let transfers = scheduled(view, ship, order, 1);
    match transfers.first().map(|transfer| transfer.by) {
        None | Some(FacilityKind::LaunchTube) => Vec::new(),
        Some(FacilityKind::Hangar | FacilityKind::Clamp) => {
            let longest = |&die: &i32| {
                let lengths = scheduled(view, ship, order, die)
                    .into_iter()
                    .map(|transfer| transfer.until - transfer.from + 1);
                lengths.max().unwrap_or(0).into()
            };
            let rounds = Distribution::of(Dice::d6(1)).mean(longest);
            vec![Figure::mean(
                "mean_rounds",
                id!("traveller-fittings-figure-rounds"),
                rounds,
            )]
        }
        Some(FacilityKind::RecoveryDeck) => {
            let mut all_land = Distribution::certain(true);
            for &landing in &transfers {
                let effects = view.landing_check::<Sum>(landing, &transfers).effects();
                all_land = all_land.with(&effects, |&so_far, &effect| so_far && effect >= 0);
            }
            let label = if transfers.len() > 1 {
                id!("traveller-fittings-figure-all-land")
            } else {
                id!("traveller-fittings-figure-lands")
            };
            vec![Figure::chance(
                "success",
                label,
                all_land.chance(|&all| all),
            )]
        }
    }
}

/// The sets of programs that fit and to which nothing can be added; or of too many, one that puts each program first (H-HP-38).
pub fn program_sets(view: View, ship: ShipId) -> Vec<Programs> {
    let owned = view.runnable(ship);
    let settings: usize = owned.values().map(|&most| usize::from(most) + 1).product();
    let is_core = owned
        .iter()
        .all(|(program, &level)| level == 0 || program.is_core());
    let all = (is_core || settings <= MOST_SETTINGS).then(|| full_sets(view, ship, owned));
    if let Some(all) = all.filter(|all| is_core || all.len() <= MOST_LISTED) {
        return all;
    }
    let mut sets = Vec::new();
    for first in Program::FIRST_TO_GO
        .into_iter()
        .rev()
        .filter(|&program| owned[program] > 0)
    {
        let mut set = NO_PROGRAMS;
        for program in std::iter::once(first).chain(Program::FIRST_TO_GO.into_iter().rev()) {
            while can_raise(view, ship, owned, set, program) {
                set[program] += 1;
            }
        }
        if set != NO_PROGRAMS && !sets.contains(&set) {
            sets.push(set);
        }
    }
    sets
}

fn can_raise(
    view: View,
    ship: ShipId,
    owned: Programs,
    mut set: Programs,
    program: Program,
) -> bool {
    set[program] += 1;
    set[program] <= owned[program] && view.fits(ship, set)
}

fn full_sets(view: View, ship: ShipId, owned: Programs) -> Vec<Programs> {
    let with = |mut set: Programs, program, level| {
        set[program] = level;
        set
    };
    let mut sets = vec![NO_PROGRAMS];
    for (program, most) in owned {
        sets = sets
            .into_iter()
            .flat_map(|set| (0..=most).rev().map(move |level| with(set, program, level)))
            .collect();
    }
    let can_grow = |set: Programs| {
        set.iter()
            .any(|(program, _)| can_raise(view, ship, owned, set, program))
    };
    sets.retain(|&set| set != NO_PROGRAMS && view.fits(ship, set) && !can_grow(set));
    sets
}
