//! Stalking and slipping away, and that no order rests on an undetected ship.

use super::*;
use crate::engine::{NextOrder, Tactics, tactic_order};
use crate::games::traveller::band::Band;
use crate::games::traveller::order::Order;
use crate::testing::script::Scripted;

const STALKER: &str = "class = 'patrol-corvette'; undetected = true; stealth = 'advanced'";
const PREY: &str = "class = 'far-trader'; tactic = 'flee'; cruise = 1; turrets = ['double pulse']";
const DARK: &str = "edition = 2022; safe_jump_round = 40";

fn events(setup: &Setup<Traveller>, run: u64) -> Vec<String> {
    fight_logged(setup, SEED, run, |_, _| ())
        .1
        .into_iter()
        .map(|line| line.event)
        .collect()
}

#[test]
fn a_stalker_stays_dark_until_it_is_near_and_then_strikes_by_surprise() {
    let setup = setup(DARK, &[STALKER, PREY]);
    let strikes_from = |run| {
        let mut band = None;
        fight_logged(&setup, SEED, run, |view, _| {
            let has_fired = view
                .ship(RED)
                .mounts
                .iter()
                .any(|mount| mount.attacked_in > 0);
            band = band.or(has_fired.then(|| (view.band(RED, BLUE), view.knows(BLUE, RED))));
        });
        band
    };
    let unseen_and_near = (0..40)
        .filter_map(strikes_from)
        .filter(|&(band, was_found)| band <= Band::Medium && !was_found);
    assert!(unseen_and_near.count() > 20);
    assert!((0..5).any(|run| events(&setup, run).iter().any(|event| event == "surprised")));
}

#[test]
fn a_stalker_that_wants_a_prize_shows_itself_to_demand_it() {
    let runs = Runs::of(
        setup(DARK, &[&format!("{STALKER}; tactic = 'board'"), PREY]),
        40,
    );
    assert_within(runs.taken(BLUE), 0.7.., "taken");
}

#[test]
fn prey_cruises_until_it_is_attacked_and_only_then_sweeps() {
    let gentle = format!("{STALKER}; tl = 15; turrets = ['single beam']");
    let events = events(&setup(DARK, &[&gentle, PREY]), 0);
    let first = |wanted: &str| events.iter().position(|event| event == wanted).unwrap();
    assert!(
        first("cruises") < first("surprised") && first("surprised") < first("sweep"),
        "{events:?}"
    );
}

#[test]
fn h_det_6_a_stealthed_ship_that_flees_goes_quiet_and_slips_away() {
    let runaway = "class = 'scout-courier'; tactic = 'flee'; stealth = 'advanced'";
    let setup = setup(
        DARK,
        &[runaway, "class = 'far-trader'; turrets = ['double beam']"],
    );
    let slips_away = |&run: &u64| {
        events(&setup, run)
            .iter()
            .any(|event| event == "slipped_away")
    };
    assert!((0..10).filter(slips_away).count() >= 7);
}

type Orders = (NextOrder<Traveller>, Vec<Order>);

/// What Red would order in each Step of round 1, and the orders that a look-ahead would try.
fn first_round(tactic: &str, unseen: &str) -> Vec<Orders> {
    let red = format!(
        "class = 'far-trader'; turrets = ['double beam', 'single missile']; tactic = '{tactic}'; morale = 'timid'"
    );
    let blue = "class = 'far-trader'; turrets = ['double beam', 'single missile']";
    let green = format!("side = 'Blue'; undetected = true; {unseen}");
    let top = "range = 'medium'; safe_jump_round = 9; round_limit = 3";
    let mut battle = Scripted::<Traveller>::new(&scenario(top, &[&red, blue, &green]));
    let mut orders = Vec::new();
    for step in ["Manoeuvre", "Attack", "Actions"] {
        battle.skip_to(1, step, |roll| if roll.roller.ship == RED { 6 } else { 1 });
        let view = battle.view();
        assert!(!view.knows(RED, GREEN));
        let posts = Traveller::posts(view, RED).into_iter();
        orders.push((
            tactic_order(view, RED, |_| true),
            posts
                .flat_map(|post| Traveller::shortlist(view, post))
                .collect(),
        ));
    }
    orders
}

#[test]
fn battles_that_differ_only_in_an_undetected_ship_give_the_same_orders() {
    for tactic in ["fight", "flee", "board", "ace"] {
        let faint = first_round(
            tactic,
            "class = 'light-fighter'; range = 'distant'; tactic = 'flee'",
        );
        let deadly = first_round(
            tactic,
            "class = 'gazelle-close-escort'; range = 'short'; marines = 20",
        );
        assert!(faint.iter().any(|(order, _)| order.is_some()));
        assert_eq!(faint, deadly, "{tactic}");
    }
}
