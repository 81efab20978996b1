//! Full-width letters, digits and marks, as an East Asian keyboard types them, mean what the ordinary ones do.
#![allow(clippy::unwrap_used)]

use hardpoint::Scenario;

const TRAVELLER: &str = r#"
rules = "traveller"
range = "very long"
[[ship]]
tons = "200"
thrust = 2
surprised = "yes"
computer = "10bis"
software = "evade/1, fire control/1"
turrets = ["2x double pulse", "triple turret (2x beam, sand)", [{ reach = "long", damage = "3D+2" }]]
crew = [{ duty = "sensor operator", upp = "797A86", skills = "Pilot-2, Gunner (turret) 1" }]
"#;

const PIRATES: &str = r#"
rules = "spacepirates"
[[ship]]
class = "cutter"
at = "9,-3"
weapons = ["2x twin laser"]
glitches = ["S-G05", "Dead thrusters", 8]
"#;

fn widened(text: &str) -> String {
    let wide = |letter| match letter {
        '!'..='~' => char::from_u32(letter as u32 + 0xFEE0).unwrap(),
        ' ' => '\u{3000}',
        other => other,
    };
    text.chars().map(wide).collect()
}

#[test]
fn a_scenario_typed_at_full_width_gives_the_same_ships() {
    for plain in [TRAVELLER, PIRATES] {
        let [wide, plain] =
            [&widened(plain), plain].map(|text| Scenario::parse(text).unwrap().to_json());
        assert_eq!(
            (&wide["ships"], &wide["range"]),
            (&plain["ships"], &plain["range"])
        );
        assert!(
            wide["warnings"].to_string().contains("full-width"),
            "{}",
            wide["warnings"]
        );
    }
}

#[test]
fn a_name_keeps_its_width() {
    let scenario = Scenario::parse(&format!("{PIRATES}name = \"ＡＢＣ\"")).unwrap();
    assert_eq!(scenario.to_json()["ships"][0]["name"], "ＡＢＣ");
}

#[test]
fn no_kind_of_minus_sign_is_dropped_from_a_choice() {
    for typed in ["-1", " -1", "−1", "－１"] {
        let refused = Scenario::parse(&format!("house_rules.long_range = \"{typed}\"{PIRATES}"))
            .err()
            .unwrap();
        assert!(
            refused.to_string().contains("`long_range` cannot be"),
            "{refused}"
        );
    }
}
