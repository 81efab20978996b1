//! Holds the suite to the rule text: what must have a test is named by one.

use crate::games::rules_in;
use crate::games::traveller::options::HouseRules;

const SOURCES: &[&str] = &[
    include_str!("actions.rs"),
    include_str!("ammunition.rs"),
    include_str!("stock_weapons.rs"),
    include_str!("defences.rs"),
    include_str!("heavy_weapons.rs"),
    include_str!("high_guard_examples.rs"),
    include_str!("large_ships.rs"),
    include_str!("attacks.rs"),
    include_str!("boarding.rs"),
    include_str!("campaign.rs"),
    include_str!("checks.rs"),
    include_str!("costs.rs"),
    include_str!("contact.rs"),
    include_str!("craft.rs"),
    include_str!("critical_table.rs"),
    include_str!("criticals.rs"),
    include_str!("engineering.rs"),
    include_str!("examples.rs"),
    include_str!("jump.rs"),
    include_str!("missiles.rs"),
    include_str!("movement.rs"),
    include_str!("odds.rs"),
    include_str!("pitfalls.rs"),
    include_str!("power.rs"),
    include_str!("reactions.rs"),
    include_str!("round.rs"),
    include_str!("sand.rs"),
    include_str!("sensors.rs"),
    include_str!("systems.rs"),
];

/// An ignored test does not count, since its `fn` does not follow `#[test]` directly.
fn is_named(id: &str) -> bool {
    let words = format!("_{}_", id.to_lowercase().replace('-', "_"));
    let after_marks = SOURCES
        .iter()
        .flat_map(|source| source.split("#[test]").skip(1));
    let mut names =
        after_marks.filter_map(|rest| rest.trim_start().strip_prefix("fn ")?.split('(').next());
    names.any(|name| format!("_{name}_").contains(&words))
}

#[test]
fn every_core_rule_example_probability_and_house_rule_is_named_by_a_test() {
    let rules = rules_in(include_str!("../../../../docs/rules/traveller.md"));
    let ids = |standing: &str| -> Vec<&str> {
        rules
            .iter()
            .filter(|rule| rule.standing.contains(standing))
            .map(|rule| rule.id.as_str())
            .collect()
    };
    let core = ids("[core]");
    let worked = ids("worked example");
    assert!(
        core.len() >= 44 && worked.len() >= 30,
        "the rule text is misread: {core:?} {worked:?}"
    );
    let house = HouseRules::FIELDS.iter().map(|field| field.key);
    let untested: Vec<&str> = core
        .into_iter()
        .chain(worked)
        .chain(house)
        .filter(|id| !is_named(id))
        .collect();
    assert!(untested.is_empty(), "no test names {untested:?}");
}
