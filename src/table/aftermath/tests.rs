//! Spoils, and the battle that they are taken from.

use serde_json::json;

use super::take_spoils;
use crate::games::Scenario;
use crate::scenario::Node;
use crate::store::Campaign;
use crate::table::tests::table_in;
use crate::table::upkeep;

#[test]
fn a_prize_closes_its_battle_whether_or_not_the_campaign_has_a_ship_in_it() {
    for (example, prize) in [("duel", "Blue"), ("ambush", "Gannet")] {
        let scenario = Scenario::example(example).unwrap();
        let mut table = table_in(Campaign::in_memory().unwrap(), &scenario, 1);
        let keys = json!({"ship": prize, "fate": "surrendered"});
        table.must(json!({"do": "ruling", "verb": "fate", "keys": keys}));
        if table.now().outcome.is_none() {
            table.must(json!({"do": "ruling", "verb": "end"}));
        }
        let keys = Node::from(&json!({"ship": prize}));
        table
            .with_campaign(|campaign| take_spoils(campaign, "prize", &keys))
            .unwrap();
        for command in [
            json!({"do": "undo"}),
            json!({"do": "ruling", "verb": "play-on"}),
        ] {
            let refusal = table.attempt(command).unwrap_err().to_string();
            assert!(refusal.contains("closed"), "{example}: {refusal}");
        }
        table
            .with_campaign(|campaign| upkeep::undo(campaign, None))
            .unwrap();
        table.must(json!({"do": "undo"}));
    }
}
