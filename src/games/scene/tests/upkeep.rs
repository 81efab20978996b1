//! Wrecks, and what is done between battles.

mod slots;

use super::{Battle, duel};

fn red(keys: &str) -> Battle {
    duel("", keys, "")
}

fn refusal(battle: &mut Battle, words: &str) -> String {
    battle.try_ruling(words, &[]).unwrap_err().to_string()
}

#[test]
fn s_v6_6_only_four_disasters_wait_and_a_seven_outlasts_the_repair() {
    for roll in 1..=8 {
        let faces = if (2..=5).contains(&roll) {
            vec![roll, 20]
        } else {
            vec![roll]
        };
        assert_eq!(
            red("")
                .ruling("damage Red 99", &faces)
                .ship("Red")
                .condition
                .disaster,
            Some(roll as u8)
        );
    }
    let mut battle = red("glitches = [5, 8]\nlevel = 0");
    battle
        .ruling("damage Red 12", &[7])
        .ruling("emergency-repair Red", &[2; 2 + 2 + 6]);
    assert_eq!(battle.shield_and_damage("Red").1, 11);
    assert!(refusal(&mut battle, "kick Red 1").contains("for good"));
    assert!(refusal(&mut battle, "service Red").contains("no glitch is active that"));
}

#[test]
fn s_v6_21_a_failed_emergency_repair_is_final() {
    let mut battle = red("damage = 12");
    assert!(refusal(&mut battle, "maintain Red").contains("only an emergency repair"));
    assert!(
        battle
            .ruling("emergency-repair Red", &[2; 10])
            .ship("Red")
            .condition
            .is_lost
    );
    assert!(
        ["emergency-repair Red", "new-adventure Red"]
            .iter()
            .all(|chore| refusal(&mut battle, chore).contains("it is lost"))
    );
}

#[test]
fn s_v6_6_shields_regain_two_an_hour() {
    let mut battle = red("shield = 5\nshield_left = 0");
    assert_eq!(
        [1, 1, 1].map(|hours| battle
            .ruling(&format!("wait Red {hours}"), &[])
            .shield_and_damage("Red")
            .0),
        [2, 4, 5]
    );
}

#[test]
fn s_v6_8_maintenance_needs_more_with_each_quarter() {
    for (damage, need) in [(1, 2), (3, 2), (4, 3), (6, 3), (7, 5), (9, 5), (10, 7)] {
        let mut battle = red(&format!("damage = {damage}\nreliability = 1"));
        assert_eq!(battle.try_ruling("maintain Red", &[2; 7]).unwrap(), damage);
        assert_eq!(
            (
                battle.roll("maintenance").target,
                battle.shield_and_damage("Red").1
            ),
            (Some(need), 0)
        );
    }
}

#[test]
fn s_v6_22_a_botched_repair_rounds_down_rerolls_a_listed_glitch_and_checks_a_full_list() {
    let mut battle = red("damage = 3\nglitches = [5]");
    let condition = battle
        .ruling("maintain Red", &[1, 1, 1, 1, 1, 1, 1, 5, 4, 10])
        .ship("Red")
        .condition;
    assert_eq!((condition.damage, condition.slots[1].gained), (2, 40));
    let mut battle = red("damage = 1\nglitches = [5, 7, 8, 9, 11, 12, 14, 17, 18, 27]");
    assert!(
        battle
            .ruling("maintain Red", &[1, 1, 1, 1, 1, 1, 10])
            .ship("Red")
            .condition
            .slots[9]
            .is_active()
    );
}

#[test]
fn s_v6_10_s_v6_24_each_kicks_once_until_a_service_makes_the_glitch_dormant() {
    let mut battle = red("glitches = [{ number = 5, active = true }]");
    assert_eq!(
        battle
            .try_ruling("kick Red 1", &[2, 2, 1, 1, 1, 1])
            .unwrap(),
        0
    );
    assert!(
        refusal(&mut battle, "kick Red 'Licht aus' Engineer")
            .contains("kicked that glitch already")
    );
    assert_eq!(
        battle
            .try_ruling("service Red", &[2, 2, 1, 1, 1, 1])
            .unwrap(),
        3
    );
    battle
        .ruling("glitch Red 1", &[])
        .ruling("kick Red 1 Engineer", &[2, 2, 2, 1, 1, 1]);
    assert_eq!(
        (
            battle.ship("Red").condition.slots[0].is_active(),
            battle.view().glitches(battle.id("Red")).count()
        ),
        (false, 1)
    );
}

#[test]
fn s_v6_11_s_v6_25_a_flight_is_rolled_for_a_hazard_or_a_poor_pilot() {
    assert_eq!(
        red("pilot = 3")
            .ruling("land Red", &[])
            .shield_and_damage("Red"),
        (4, 0)
    );
    assert_eq!(
        red("pilot = 2")
            .ruling("land Red", &[1, 2])
            .shield_and_damage("Red"),
        (4, 1)
    );
    for (hazard, need) in [
        ("nebula", 2),
        ("asteroids", 3),
        ("stable-wormhole", 5),
        ("unstable-wormhole", 7),
    ] {
        assert_eq!(
            red("")
                .ruling(&format!("fly Red {hazard}"), &[1; 6])
                .shield_and_damage("Red"),
            (4, need)
        );
    }
}

#[test]
fn s_v6_26_a_new_adventure_refills_the_ship_and_its_crew() {
    let mut battle = Battle::new(&format!(
        "{}[[ship]]\nname = 'Red'\nclass = 'frachter'\nplayers = true\ndamage = 5\nshield = 4\nshield_left = 1
         crew = [{{ post = 'pilot', toughness_left = 0, human = true }}, {{ post = 'gunner', pirate_dice = 1 }}]",
        super::TOP
    ));
    assert_eq!(
        battle
            .ruling("new-adventure Red", &[])
            .shield_and_damage("Red"),
        (4, 0)
    );
    let crew: Vec<_> = battle
        .ship("Red")
        .crew
        .iter()
        .map(|member| (member.toughness, member.pirate_dice))
        .collect();
    assert_eq!(crew, [(8, 6), (8, 5)]);
}

#[test]
fn s_v6_29_a_used_ship_is_less_reliable_and_has_glitches() {
    let mut battle = red("reliability = 2");
    battle.ruling("buy-used Red 3", &[1, 1, 1, 2, 1, 3, 1, 4]);
    let design = <crate::games::scene::Scene as crate::scenario::Files>::after_battle(
        battle.view(),
        battle.id("Red"),
    );
    assert_eq!((design.reliability, design.glitches.len()), (1, 4));
}
