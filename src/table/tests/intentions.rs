//! What the referee is told that a scripted ship will do next.

use super::*;
use crate::text::Text;

/// The raider's intention in an Attack Step in which it keeps its laser for point defence.
fn intention_with(weapons: &str) -> Text {
    let text = format!(
        r#"rules = "traveller"
range = "long"
[[ship]]
name = "Tortoise"
class = "patrol-corvette"
turrets = ["triple missile"]
players = true
[[ship]]
name = "Raider"
class = "patrol-corvette"
morale = "fanatic"
turrets = ["pulse"]
{weapons}
"#
    );
    let scenario = Scenario::parse(&text).unwrap();
    let mut table = table_in(Campaign::in_memory().unwrap(), &scenario, 1);
    table.ruling("initiative", json!({"ship": "Tortoise", "value": 30}));
    table.pass_until("turret-1");
    table.give("turret-1", "launch-raider");
    while table.now().round == 1 {
        table.must(plain_answer(&table.now(), "pass"));
    }
    table.pass_until("turret-1");
    table.now().intentions.remove(0)
}

#[test]
fn a_ship_is_said_to_hold_its_fire_only_if_all_its_gunners_do() {
    let firing = intention_with("barbettes = ['particle']");
    assert!(firing.contains("Fire particle barbette"), "{firing:?}");
    let holding = intention_with("");
    assert!(holding.contains("Hold fire"), "{holding:?}");
}

#[test]
fn e_mor_8_a_captain_who_would_jump_in_the_round_of_the_blow_breaks_off_first() {
    let text = r#"rules = "traveller"
range = "very long"
[[ship]]
name = "Red"
class = "patrol-corvette"
crew_skill = 1
power = 900
software = ["jump control/3"]
withdraw_at = 50
[[ship]]
name = "Blue"
class = "patrol-corvette"
players = true
"#;
    let scenario = Scenario::parse(text).unwrap();
    let mut table = table_in(Campaign::in_memory().unwrap(), &scenario, 1);
    table.pass_until("turret-1");
    table.ruling(
        "set",
        json!({"ship": "Red", "key": "hull_left", "value": 60}),
    );
    let (mut told, mut was_shown) = (String::new(), false);
    while table.now().round == 1 && table.now().outcome.is_none() {
        let now = table.now();
        was_shown |= !now.decisions.is_empty();
        for line in table.must(plain_answer(&now, "pass")) {
            told += &line.text.to_english();
        }
    }
    let [decision, jump] =
        ["Red breaks off", "plots a jump"].map(|words| told.find(words).unwrap());
    assert!(was_shown && decision < jump, "{told}");
}
