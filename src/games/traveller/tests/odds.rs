//! The exact probabilities of section 22, from the odds that the product shows.

use serde_json::Value as Json;

use super::*;

use crate::dice::{Chance, approximate};
use crate::engine::{Narration, Odds, OddsReport, Rules, fight_logged};
use crate::games::traveller::catalogue;
use crate::games::traveller::order::{AttackStage, Job, Operator, Order, Post, Shot, Threat};
use crate::games::traveller::traits::{Trait, Traits};
use crate::scenario::{Keys, Node, Problems, backticked};

fn report(kind: &str, numbers: &Json) -> OddsReport {
    let verb = Traveller::INFO
        .odds
        .iter()
        .find(|verb| verb.name == kind)
        .unwrap();
    let numbers = Node::from(numbers);
    let mut problems = Problems::default();
    let report = Traveller::odds(
        kind,
        &mut Keys::new(&numbers, backticked(kind), &[verb.fields], &mut problems),
    );
    problems.or(report).unwrap()
}

fn odds(kind: &str, numbers: &Json, key: &str) -> String {
    report(kind, numbers)
        .figures
        .iter()
        .find(|figure| figure.key == key)
        .unwrap()
        .value
        .to_string()
}

fn figure(battle: &Battle, post: Post, order: Order, key: &str) -> Chance {
    Traveller::figures(battle.view(), post, order)
        .into_iter()
        .find(|figure| figure.key == key)
        .unwrap()
        .value
}

/// A figure shown beside one of Red's orders.
fn shown(battle: &Battle, order_key: &str, key: &str) -> Chance {
    let view = battle.view();
    let posts = Traveller::posts(view, RED).into_iter();
    let mut orders = posts.flat_map(|post| {
        Traveller::orders(view, post)
            .into_iter()
            .map(move |order| (post, order))
    });
    let (post, order) = orders
        .find(|&(post, order)| Traveller::label(view, post, order).key == order_key)
        .unwrap();
    figure(battle, post, order, key)
}

fn certain() -> Chance {
    Chance::from_integer(1.into())
}

#[test]
fn t_prob_1_a_check_plain_with_a_boon_and_with_a_bane() {
    let checks = [
        json!({"dm": 0}),
        json!({"dm": 0, "boon": true}),
        json!({"dm": 0, "bane": true}),
    ];
    assert_eq!(
        checks.map(|numbers| odds("check", &numbers, "success")),
        ["5/12", "49/72", "7/36"]
    );
}

#[test]
fn t_prob_2_an_even_contest() {
    let win = shown(&at("Actions", "", "", ""), "jam-blue", "success");
    assert_eq!(
        [win.to_string(), (certain() - &win - &win).to_string()],
        ["575/1296", "73/648"]
    );
}

#[test]
fn t_prob_3_an_overload_backfires() {
    let battle = at(
        "Actions",
        "",
        "crew_skill = 0; overloads = { plant = 1 }",
        "",
    );
    assert_eq!(
        ["overload-drive", "overload-plant"]
            .map(|order| shown(&battle, order, "backfire").to_string()),
        ["1/6", "5/12"]
    );
}

#[test]
fn t_prob_4_point_defence() {
    let mut battle = at(
        "Attack",
        "",
        "turrets = ['3x triple missile']",
        "turrets = ['triple beam']",
    );
    battle
        .launch()
        .order("Red", "turret-2", "launch-blue", &[])
        .order("Red", "turret-3", "launch-blue", &[]);
    let gunner = Post {
        ship: BLUE,
        job: Job::PointDefence {
            mount: MountId::new(0),
            salvo: 0,
        },
    };
    assert_eq!(
        figure(&battle, gunner, Order::React, "mean_stopped").to_string(),
        "41/18"
    );
}

#[test]
fn t_prob_5_sand() {
    let threat = Threat::Shot {
        from: RED,
        mount: MountId::new(0),
        shot: Shot::plain(BLUE, 0, Operator::Gunner),
    };
    let gunner = Post {
        ship: BLUE,
        job: Job::Sand {
            mount: MountId::new(0),
            threat,
            stage: AttackStage::unrolled(0),
        },
    };
    assert_eq!(
        figure(
            &at("Attack", "", "", SANDCASTER),
            gunner,
            Order::React,
            "mean_armour"
        )
        .to_string(),
        "217/72"
    );
}

#[test]
fn t_prob_6_a_pulse_laser() {
    let numbers = json!({"weapon": "pulse", "dm": 1, "armour": 4});
    let report = report("attack", &numbers);
    let any: Chance = report
        .damage
        .into_iter()
        .filter(|(damage, _)| *damage > 0)
        .map(|(_, chance)| chance)
        .sum();
    assert_eq!(
        [any.to_string(), odds("attack", &numbers, "mean_damage")],
        ["115/144", "2071/432"]
    );
    assert_eq!(
        shown(&at("Attack", "", "", ""), "fire-blue", "mean_damage").to_string(),
        "2071/432"
    );
}

#[test]
fn t_prob_7_a_critical_from_a_beam_with_a_boon() {
    assert_eq!(
        odds(
            "attack",
            &json!({"weapon": "beam", "dm": 1, "armour": 4, "boon": true}),
            "critical"
        ),
        "113/216"
    );
    let mut battle = at("Attack", "", "turrets = [['beam']]", "");
    assert_eq!(
        shown(battle.ruling("lock Red Blue", &[]), "fire-blue", "critical").to_string(),
        "113/216"
    );
}

#[test]
fn t_prob_8_three_missiles() {
    for (on, mean) in [(false, "385/18"), (true, "200/9")] {
        let numbers = json!({"missiles": 3, "dm": 1, "armour": 4, "missile_minimum_one": on});
        assert_eq!(odds("salvo", &numbers, "mean_damage"), mean);
        let battle = at("Attack", &house("missile_minimum_one", on), RACKS, "");
        assert_eq!(
            shown(&battle, "launch-blue", "mean_damage").to_string(),
            mean
        );
    }
}

#[test]
fn t_prob_9_a_repair_within_three_rounds() {
    let battle = at("Actions", "", "criticals = { m_drive = 3 }", "");
    assert_eq!(
        shown(&battle, "repair-m-drive", "within_three").to_string(),
        "841/1296"
    );
}

#[test]
fn t_prob_10_a_rushed_jump() {
    let battle = battle_of("", &["", ""])
        .running("Red", "first")
        .opened("Actions");
    let ends =
        ["success", "misjump", "failed_plot"].map(|end| shown(&battle, "jump", end).to_string());
    assert_eq!(ends, ["901/1296", "35/1296", "5/18"]);
}

#[test]
fn t_prob_11_a_boarding_roll() {
    let battle = at(
        "Actions",
        ALONGSIDE,
        "marines = 6; boarding = { skill = 2 }",
        "marines = 1",
    );
    assert_eq!(
        shown(&battle, "board-blue", "success").to_string(),
        "145/432"
    );
}

#[test]
fn seeded_attacks_fall_as_the_exact_odds_say() {
    const RUNS: u32 = 5000;
    let ships = [
        "tactic = 'stand'; turrets = ['double pulse']",
        "tactic = 'stand'; turrets = []",
    ];
    let setup = battle_of("round_limit = 1; range = 'short'", &ships).setup;
    let mut damages = [0; 40];
    let mut hits = 0;
    let mut criticals = 0;
    for run in 0..RUNS {
        let (state, lines) = fight_logged(&setup, 7, run.into(), |_, _| ());
        let rolls = lines.iter().flat_map(|line| &line.rolls);
        let from_criticals: i32 = rolls
            .filter(|roll| roll.purpose_id == "Hull damage")
            .map(total_of)
            .sum();
        damages[(1000 - state.ships[BLUE].condition.hull - from_criticals) as usize] += 1;
        hits += u32::from(lines.iter().any(|line| line.event == "hit"));
        criticals += u32::from(lines.iter().any(|line| line.event == "critical"));
    }
    let numbers = json!({"weapon": "pulse", "linked": 2, "dm": 1, "armour": 4, "range": "short"});
    let exact = report("attack", &numbers);
    let of = |key: &str| {
        &exact
            .figures
            .iter()
            .find(|figure| figure.key == key)
            .unwrap()
            .value
    };
    let amounts: Vec<_> = exact
        .damage
        .iter()
        .map(|(damage, chance)| (damages[*damage as usize], chance))
        .collect();
    assert_eq!(amounts.iter().map(|(count, _)| count).sum::<u32>(), RUNS);
    for (count, chance) in amounts
        .into_iter()
        .chain([(hits, of("hit")), (criticals, of("critical"))])
    {
        let expected = approximate(chance) * f64::from(RUNS);
        let deviation = (expected * (1.0 - approximate(chance))).sqrt();
        assert!(
            (f64::from(count) - expected).abs() <= 4.0 * deviation,
            "{count} times, against {expected:.1}"
        );
    }
}

#[test]
fn h_prob_1_a_fusion_barbette_in_each_printing() {
    let mean = |edition| {
        odds(
            "attack",
            &json!({"weapon": "fusion barbette", "dm": 1, "armour": 4, "edition": edition}),
            "mean_damage",
        )
    };
    assert_eq!(["2022", "2016"].map(mean), ["763/24", "637/72"]);
}

#[test]
fn h_prob_2_an_ion_barbette_blacks_out_a_trader() {
    let blackout = |edition| {
        let drains = report(
            "attack",
            &json!({"weapon": "ion barbette", "dm": 2, "armour": 2, "edition": edition}),
        )
        .damage;
        drains
            .into_iter()
            .filter(|(drain, _)| 90 - drain < 20)
            .map(|(_, chance)| chance)
            .sum::<Chance>()
            .to_string()
    };
    assert_eq!(
        ["2022", "2016"].map(blackout),
        ["5381177/10077696", "43/108"]
    );
}

#[test]
fn h_prob_3_a_laser_battery() {
    let salvo = |ammunition| json!({"missiles": 12, "dm": 0, "armour": 0, "battery": ["laser II"], "ammunition": ammunition});
    assert_eq!(
        [
            odds("salvo", &salvo("missile"), "all_stopped"),
            odds("salvo", &salvo("torpedo"), "mean_stopped")
        ],
        ["493/648", "27/4"]
    );
}

#[test]
fn h_prob_4_a_meson_screen() {
    let battle = at("Attack", IN_2022, "", "screens = ['meson screen']");
    let job = Job::Screens {
        from: RED,
        damage: 5000,
        traits: Traits::of(&[Trait::Meson]),
    };
    assert_eq!(
        figure(
            &battle,
            Post { ship: BLUE, job },
            Order::React,
            "mean_screened"
        )
        .to_string(),
        "1225/18"
    );
}

#[test]
fn h_prob_6_a_squadron_from_numbers_and_at_the_table() {
    assert_eq!(
        odds(
            "attack",
            &json!({"weapon": "pulse", "dm": 1, "armour": 4, "craft": 6}),
            "mean_damage"
        ),
        "1372/81"
    );
    let battle = at(
        "Attack",
        "range = 'close'; house_rules.no_dogfights = true",
        MIDGES,
        "",
    );
    assert_eq!(
        shown(&battle, "fire-blue", "mean_damage").to_string(),
        "1372/81"
    );
}

#[test]
fn the_odds_from_numbers_are_those_of_the_table_for_every_direct_weapon() {
    for stock in catalogue::all_weapons()
        .iter()
        .filter(|stock| stock.weapon(true).kind.is_direct())
    {
        for edition in ["2016", "2022"] {
            let name = &stock.weapon(true).name;
            let top = format!("{ALONGSIDE}; edition = '{edition}'");
            let red = format!("tons = 20000; {}", armed_with(stock));
            let battle = at(
                "Attack",
                &top,
                &red,
                "tons = 3000; armour = 7; reflec = true",
            );
            let numbers = json!({"weapon": name, "dm": 1, "armour": 7, "reflec": true, "tons": 3000, "own_tons": 20000, "range": "adjacent", "edition": edition});
            for asked in report("attack", &numbers).figures {
                assert_eq!(
                    shown(&battle, "fire-blue", asked.key),
                    asked.value,
                    "{name}, {edition}: {}",
                    asked.key
                );
            }
        }
    }
}

#[test]
fn h_bat_1_the_odds_of_a_battery_are_those_of_all_its_mounts() {
    let mean = |red: &str, order| shown(&at("Attack", "", red, ""), order, "mean_damage");
    let pair = |weapon| format!("turrets = [{{ weapons = '{weapon}', count = 2, battery = 1 }}]");
    assert_eq!(
        mean(&pair("pulse"), "fire-blue"),
        mean("", "fire-blue") + mean("", "fire-blue")
    );
    assert_eq!(
        mean(&pair("missile"), "launch-blue"),
        mean("turrets = ['double missile']", "launch-blue")
    );
}
