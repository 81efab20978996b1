//! What `ace` sees that `fight` does not, and what it may not see.

use super::*;
use crate::dice::Generator;
use crate::engine::nerve::Call;
use crate::engine::{Auto, Tactics, fight_logged, intended_order, tactic_order};
use crate::testing::conformance::setup_of;

const HALF_GONE: &str = "shield_left = 0; damage = 7";
const NEARLY_WRECKED: &str = "shield_left = 0; damage = 13; ftl = 0";

fn first_order(battle: &Battle) -> Option<Order> {
    tactic_order(battle.view(), RED, |_| true).map(|(_, order)| order)
}

fn gives_way(red: &str, others: &[&str]) -> bool {
    let battle = begun("", &[&[red], others].concat());
    let is_call = |order| matches!(order, Some(Order::Nerve(_)));
    let intended = intended_order(battle.view(), RED, |_| true).map(|(_, order)| order);
    assert_eq!(is_call(intended), is_call(first_order(&battle)), "{red}");
    is_call(intended)
}

#[test]
fn ace_does_not_fly_into_the_enemys_first_shot() {
    let distance_after = |tactic: &str| {
        let corsair = format!("{CORSAIR}; glitches = []");
        let battle = begun(
            "distance = 9",
            &[&format!("{corsair}; tactic = '{tactic}'"), &corsair],
        );
        let Some(Order::Fly { course, .. }) = first_order(&battle) else {
            panic!("{tactic} does not fly")
        };
        let view = battle.view();
        view.destination(RED, course).distance(view.ship(BLUE).at)
    };
    // A corsair flies 4 hexes, and its plasma cannon reaches 4.
    assert_eq!(distance_after("fight"), 8);
    assert!(distance_after("ace") > 8);
}

#[test]
fn e_mor_9_ace_fights_on_only_with_a_fair_chance() {
    let ace = |keys: &str| format!("tactic = 'ace'; {keys}");
    assert!(gives_way(HALF_GONE, &[HALF_GONE]));
    assert!(!gives_way(&ace(HALF_GONE), &[HALF_GONE]));
    assert!(gives_way(&ace(NEARLY_WRECKED), &[""]));
}

#[test]
fn e_mor_9_a_timid_ace_needs_a_better_chance_than_a_steady_one() {
    let red = |morale| format!("tactic = 'ace'; morale = '{morale}'; {HALF_GONE}");
    let blue = "shield_left = 0; damage = 3; morale = 'fanatic'";
    assert!(gives_way(&red("timid"), &[blue]));
    assert!(!gives_way(&red("steady"), &[blue]));
}

#[test]
fn e_mor_9_ace_keeps_to_a_limit_that_the_scenario_sets() {
    let order = |limit: &str| {
        let red = format!("tactic = 'ace'; {HALF_GONE}; {limit}");
        first_order(&duel(&red, HALF_GONE))
    };
    assert_eq!(order(""), Some(Order::Pass));
    assert!(matches!(
        order("withdraw_at = 50"),
        Some(Order::Nerve(Call::BreakOff(_)))
    ));
    assert!(matches!(
        order("surrender_at = 50; ftl = 0"),
        Some(Order::Nerve(Call::Strike(_)))
    ));
}

#[test]
fn ace_knows_nothing_of_an_enemy_that_has_yet_to_arrive() {
    let red = format!("tactic = 'ace'; {HALF_GONE}");
    let blue = format!("{HALF_GONE}; side = 'Them'; morale = 'fanatic'");
    let hunter = "class = 'hunter'; side = 'Them'; at = [0, 5]";
    assert!(gives_way(&red, &[&blue, &format!("{hunter}; agility = 0")]));
    assert!(!gives_way(
        &red,
        &[&blue, &format!("{hunter}; arrives = 2")]
    ));
}

#[test]
fn surrender_is_demanded_only_of_a_ship_that_would_give_it() {
    let calls = |blue| {
        let post = Post {
            ship: RED,
            job: Job::Surrender,
        };
        SpacePirates::shortlist(duel("", blue).view(), post)
    };
    assert_eq!(calls(NEARLY_WRECKED), [Order::Nerve(Call::Demand(BLUE))]);
    assert_eq!(calls(""), []);
}

#[test]
fn a_battle_with_ace_repeats_for_its_seed_and_is_seen_after_every_round() {
    let text = scenario("", &["tactic = 'ace'", ""]);
    let setup = setup_of::<SpacePirates>(&text).unwrap();
    let (mut end, mut rounds) = (SpacePirates::start(&setup), Vec::new());
    Auto::new(Generator::new(15, 0))
        .finish(&setup, &mut end, |state| rounds.push(state.progress.round));
    assert_eq!(fight_logged(&setup, 15, 0, |_, _| ()).0, end);
    assert_eq!(rounds, Vec::from_iter(0..=end.progress.round));
}
