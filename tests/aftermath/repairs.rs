//! Repairs that are paid for.

use super::*;

#[test]
fn repairs_cost_what_was_quoted_and_the_free_ones_nothing() {
    let home = won();
    let totals = || {
        [
            home.json("campaign accounts c --json")["spent"].clone(),
            home.json("campaign show c --json")["hours"].clone(),
        ]
    };
    assert_has(
        &home
            .run("campaign repair-critical c Marigold m-drive --roll '5 6'")
            .refused(),
        &["hours of work"],
    );
    assert_eq!(totals(), [0, 0]);
    home.run("campaign repair-critical c Marigold m-drive --roll '5 6' --roll 3")
        .ok();
    assert_eq!(totals(), [60_000, 3]);
    let yard = &home.json("campaign quote c Marigold --json")["quotes"][0];
    assert_eq!(
        [&yard["chore"], &yard["credits"]],
        [&json!("repair-at-yard"), &json!(450_000)]
    );
    assert_has(
        &home
            .run("campaign repair-at-yard c Marigold --extra 1000")
            .ok(),
        &["Cr451,000 paid. Spent so far: Cr511,000."],
    );
    assert_eq!(totals(), [511_000, 48]);
    home.run("campaign undo c").ok();
    home.run("campaign yard c Marigold").ok();
    assert_eq!(
        (totals(), &ship(&home, "Marigold")["hull_left"]),
        ([json!(60_000), json!(3)], &Json::Null)
    );
}

#[test]
fn a_ship_in_harbour_is_repaired_while_another_fights() {
    let home = under_way();
    home.run("campaign add c scout-courier --name Kite").ok();
    home.run("campaign set c Kite hull_left 30").ok();
    home.run("campaign repair-at-yard c Kite").ok();
    assert_has(
        &home.run("campaign repair-at-yard c Marigold").refused(),
        &["has not ended"],
    );
    assert_has(&home.run("campaign wait c 1").refused(), &["has not ended"]);
    play(&home, "c", &[json!({"do": "undo"})]);
}
