//! A carrier brings its craft.

use serde_json::json;

use super::*;

fn listed(ships: &Json, keys: &[&str]) -> Json {
    ships
        .as_array()
        .unwrap()
        .iter()
        .map(|ship| keys.iter().map(|key| ship[key].clone()).collect::<Json>())
        .collect()
}

#[test]
fn h_hp_62_each_copy_of_a_carrier_brings_its_craft_after_the_listed_ships() {
    let text = "[[ship]]\nclass = 'dovecote'\nname = 'Dove'\nside = 'Navy'\ncount = 2\nplayers = true\n[[ship]]\nclass = 'scout'\nname = 'Scout'";
    assert_eq!(
        listed(
            &written(text)["ship"],
            &["name", "side", "players", "aboard", "squadron"]
        ),
        json!([
            ["Dove 1", "Navy", true, null, null],
            ["Dove 2", "Navy", true, null, null],
            ["Scout", "Scout", false, null, null],
            ["Dove 1 Midge 1", "Navy", true, "Dove 1", 6],
            ["Dove 1 Midge 2", "Navy", true, "Dove 1", 6],
            ["Dove 2 Midge 1", "Navy", true, "Dove 2", 6],
            ["Dove 2 Midge 2", "Navy", true, "Dove 2", 6],
        ])
    );
    assert_eq!(
        listed(
            &written("[[ship]]\nclass = 'dovecote'\ncarries = []")["ship"],
            &["name"]
        ),
        json!([["Dovecote Carrier"]])
    );
}

#[test]
fn carried_craft_count_as_ships_and_carry_nothing() {
    for (keys, cause) in [
        ("count = 67", "200"),
        ("carries = [{ class = 'dovecote' }]", "cannot carry others"),
        (
            "carries = [{ class = 'midge', hul = 3 }]",
            "did you mean hull?",
        ),
    ] {
        let refusal = read_scenario(&format!("[[ship]]\nclass = 'dovecote'\n{keys}"))
            .err()
            .unwrap_or_default();
        assert!(refusal.contains(cause), "{keys}: {refusal}");
    }
}

#[test]
fn a_campaigns_carrier_brings_the_craft_that_are_left_as_they_stand() {
    let mut kept = written("[[ship]]\nclass = 'dovecote'\nname = 'Dove'\ncarries = [{ class = 'midge', name = 'M', count = 3 }]")["ship"].take();
    kept[1]["hull_left"] = 0.into();
    kept[2]["hull_left"] = 4.into();
    let sources = Sources {
        campaign: kept.as_array().cloned(),
        ..Sources::default()
    };
    let mut problems = Problems::default();
    let text =
        "rules = 'traveller'\nship = [{ from_campaign = 'Dove M 3' }, { from_campaign = 'Dove' }]";
    let document = Document::resolve(
        Traveller::INFO,
        &parse_toml("test", text, &mut problems).unwrap(),
        &sources,
        &mut problems,
    );
    assert_eq!(
        listed(
            &write_setup(&document.setup::<Traveller>().unwrap())["ship"],
            &["from_campaign", "hull_left"]
        ),
        json!([["Dove M 3", null], ["Dove", null], ["Dove M 2", 4]])
    );
}
