//! The worked examples of the rule text.

use super::{Battle, INFO, TOP};
use crate::engine::{Fate, Outcome, SideId};

/// Stardust, Xenur, Chen and Drake, and then the Freighter's pilot and gunner.
const DICE: [&[u16]; 6] = [
    &[1, 2, 3, 6, 8, 10],
    &[2, 3, 4, 7, 8, 9, 10],
    &[1, 4, 8, 10],
    &[3, 3, 4, 5, 9, 10],
    &[1, 2, 6, 9],
    &[2, 3, 4, 7, 9],
];

fn against_the_freighter(glitch: u16, engineer: [u16; 7]) -> Battle {
    let mut battle = Battle::new(INFO.examples[0].1);
    battle.open(&[&[glitch], &DICE.concat()[..], &engineer].concat());
    battle
}

fn darker_star(more: &str) -> String {
    format!("{TOP}[[ship]]\nclass = 'darker-star'\nplayers = true\n{more}\n")
}

fn against_the_serafina(more: &str) -> Battle {
    let mut battle = Battle::new(&format!(
        "{}[[ship]]\nclass = 'black-serafina'",
        darker_star(more)
    ));
    let serafina = [2; 6 + 7 + 5];
    battle.open(&[&[10], &DICE[..4].concat()[..], &serafina].concat());
    battle
}

#[test]
fn s_ex6_1_the_authors_battle() {
    let mut battle = against_the_freighter(7, [1, 2, 4, 4, 5, 8, 9]);
    let hands = [
        "Stardust", "Xenur", "Chen", "Drake", "Pilot", "Gunner", "Engineer",
    ]
    .map(|who| battle.hand(who));
    assert_eq!(
        hands,
        [(4, 1), (4, 1), (3, 0), (2, 2), (2, 1), (2, 1), (4, 1)]
    );
    assert!(battle.text().contains("Verbose logging"));
    battle.ruling("reorder Freighter Engineer 2", &[]);

    assert_eq!(
        battle
            .spend("Xenur", "fire-2-freighter")
            .shield_and_damage("Freighter"),
        (1, 0)
    );
    assert_eq!(
        battle
            .spend("Engineer", "recharge-1")
            .shield_and_damage("Freighter"),
        (3, 0)
    );
    assert_eq!(
        battle
            .spend("Chen", "fire-1-freighter")
            .shield_and_damage("Freighter"),
        (2, 0)
    );
    assert_eq!(
        battle
            .spend("Gunner", "fire-1-darker-star")
            .shield_and_damage("Darker Star"),
        (3, 0)
    );
    battle
        .spend("Drake", "narrate-0-2")
        .ruling("system 'Darker Star' shield off", &[]);

    battle.until_round(2);
    assert_eq!(
        battle
            .spend("Chen", "fire-1-freighter")
            .shield_and_damage("Freighter"),
        (1, 0)
    );
    assert_eq!(
        battle
            .spend("Gunner", "fire-1-darker-star")
            .shield_and_damage("Darker Star"),
        (3, 1)
    );
    assert!(
        battle
            .spend("Drake", "restore-shield")
            .view()
            .is_shield_active(crate::engine::ShipId::new(0))
    );

    assert_eq!(
        battle
            .until_round(3)
            .spend("Xenur", "fire-1-freighter")
            .shield_and_damage("Freighter"),
        (0, 1)
    );

    battle
        .until_round(4)
        .ruling("reorder 'Darker Star' Stardust 1", &[]);
    battle
        .spend("Stardust", "dock-freighter")
        .spend("Xenur", "board-gunner")
        .spend("Chen", "board-engineer")
        .finish(&[]);
    assert_eq!(battle.fate("Freighter"), Fate::Captured);
    assert_eq!(
        (battle.view().round(), battle.state.progress.outcome),
        (4, Some(Outcome::Win(SideId::new(0))))
    );
}

#[test]
fn s_ex6_2_s_v6_20_hits() {
    let mut battle = against_the_serafina("");
    battle.state.ships.raw[0].now.boost = 1;
    battle.state.ships.raw[1].now.evades = 1;
    assert_eq!(
        battle
            .spend("Xenur", "fire-2-black-serafina")
            .shield_and_damage("Black Serafina"),
        (1, 0)
    );
    assert_eq!(
        battle
            .spend("Chen", "pierce-black-serafina")
            .shield_and_damage("Black Serafina"),
        (1, 1)
    );
    assert_eq!(
        battle
            .spend("Xenur", "fire-2-black-serafina")
            .shield_and_damage("Black Serafina"),
        (0, 4)
    );
}

#[test]
fn s_ex6_3_s_v6_5_scripts() {
    let mut battle = against_the_freighter(9, [1, 2, 3, 5, 5, 7, 9]);
    assert_eq!(
        battle.order_of_turns(),
        [
            "Xenur", "Pilot", "Chen", "Gunner", "Drake", "Engineer", "Stardust"
        ]
    );
    let mut volley = vec![
        "fire-1-freighter",
        "evade-1",
        "fire-1-freighter",
        "fire-1-darker-star",
        "recharge-1",
        "recharge-1",
        "evade-1",
    ];
    assert_eq!(battle.scripted_round(), volley);
    assert_eq!(
        ["Darker Star", "Freighter"].map(|ship| battle.shield_and_damage(ship)),
        [(4, 0), (4, 0)]
    );
    volley.remove(5);
    assert_eq!(battle.scripted_round(), volley);
    assert_eq!(battle.shield_and_damage("Freighter"), (1, 0));
    assert_eq!(
        battle.scripted_round(),
        ["fire-1-freighter", "dock-freighter"]
    );
    assert_eq!(battle.shield_and_damage("Freighter"), (0, 1));
    assert!(!battle.view().is_standing(battle.seat("Pilot")));
    assert_eq!(battle.scripted_round(), ["board-gunner", "board-engineer"]);
    assert_eq!(
        (
            battle.fate("Freighter"),
            battle.shield_and_damage("Darker Star")
        ),
        (Fate::Captured, (4, 0))
    );
}

#[test]
fn s_ex6_4_s_v6_7_s_v6_21_a_wreck() {
    let mut battle = against_the_serafina("shield_left = 0\ndamage = 9");
    let drake = battle.seat("Drake");
    battle.state.ships[drake.ship].crew[drake.person].pirate_dice = 1;
    battle.spend("Stardust", "withdraw-black-serafina");
    battle.spend_rolling("Gunner", "fire-2-darker-star", &[4, 11]);
    assert_eq!(
        (
            battle.hand("Gunner"),
            battle.shield_and_damage("Darker Star")
        ),
        ((7 - 3, 0), (0, 12))
    );
    assert!(
        battle.text().contains("in 11 minutes: the ship explodes"),
        "{}",
        battle.text()
    );

    battle
        .answer("pirate-dice", "spend-1")
        .finish(&[2, 4, 6, 1, 2, 8, 10, 3, 4, 4, 6, 7, 2, 2, 6, 8, 10, 1, 3, 9]);
    assert!(battle.text().contains("makes 14 successes, and needs 14"));
    assert_eq!(
        (
            battle.fate("Darker Star"),
            battle.ship("Darker Star").condition.damage
        ),
        (Fate::Wrecked, 11)
    );
    assert_eq!(battle.ship("Darker Star").condition.disaster, None);
}

#[test]
fn s_ex6_5_s_v6_23_a_glitch_worsens() {
    let mut battle = Battle::new(&darker_star(
        "glitches = [5, 8, 13, 11, 28, 9, 37, { number = 35, active = true }]",
    ));
    battle.ruling("take-off 'Darker Star' 'asteroid belt'", &[8, 2, 5, 7, 9]);
    assert_eq!(
        (
            battle.dm("flight", "S-V6-27"),
            battle.shield_and_damage("Darker Star")
        ),
        (-2, (4, 2))
    );
    battle.ruling("kick 'Darker Star' 8", &[2, 4, 5, 6]);
    assert!(!battle.ship("Darker Star").condition.slots[7].is_active());
}

#[test]
fn s_ex6_6_s_v6_22_the_authors_maintenance() {
    let mut battle = Battle::new(&darker_star("damage = 4"));
    let hours = battle
        .try_ruling(
            "maintain 'Darker Star' gear=1",
            &[1, 3, 5, 6, 7, 8, 9, 3, 7],
        )
        .unwrap();
    let condition = battle.ship("Darker Star").condition;
    assert_eq!(
        (battle.roll("maintenance").target, hours, condition.damage),
        (Some(3), 4, 2)
    );
    assert_eq!(
        (condition.slots[7].gained, condition.slots[7].is_active()),
        (27, false)
    );
}
