//! The craft that a ship `carries`. In a battle each is a ship of its own, which starts `aboard` that one.

use serde_json::{Value as Json, json};

use super::document::text_of;
use super::{Node, number_namesakes};
use crate::text::fold;

pub const CARRIES: &str = "carries";
const ABOARD: &str = "aboard";

/// The keys that a craft takes from its carrier.
const SHARED: [&str; 3] = ["players", "arrives", "hidden"];

/// The craft of one numbered copy of a carrier, whose classes are resolved. Each is named after it, but for a campaign's own.
pub fn craft_aboard(carrier: &Node, name: &str, side: &str) -> Vec<Node> {
    let mut craft = carrier.get(CARRIES).map_or(&[][..], Node::items).to_vec();
    let name_of = |table: &Node| {
        let own = text_of(table, "name");
        if table.get("from_campaign").is_some() {
            own
        } else {
            format!("{name} {}", if own.is_empty() { "1" } else { &own })
        }
    };
    let mut names: Vec<String> = craft.iter().map(name_of).collect();
    number_namesakes(names.iter_mut().collect());
    for (table, own) in craft.iter_mut().zip(names) {
        for (key, text) in [("name", own.as_str()), ("side", side), (ABOARD, name)] {
            table.set(key, Node::text(text));
        }
        for key in SHARED {
            if let Some(value) = carrier.get(key) {
                table.set(key, value.clone());
            }
        }
    }
    craft
}

/// What a campaign's ship carries: those of its other ships that are aboard it, unless they are wrecks or are `listed` by themselves.
pub(super) fn kept_aboard(carrier: &str, campaign: &[Json], listed: &[String]) -> Option<Node> {
    let is_listed = |ship: &Json| {
        listed.iter().any(|name| {
            ship["name"]
                .as_str()
                .is_some_and(|own| fold(own) == fold(name))
        })
    };
    let aboard = campaign.iter().filter(|ship| {
        ship[ABOARD] == carrier
            && ship["name"] != carrier
            && ship["hull_left"] != 0
            && !is_listed(ship)
    });
    let tables: Vec<Json> = aboard
        .map(|ship| json!({"from_campaign": ship["name"]}))
        .collect();
    (!tables.is_empty()).then(|| Node::from(&Json::Array(tables)))
}
