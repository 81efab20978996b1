//! A check and the die that follows it, entered at once.

use super::*;

fn at_a_sand_check() -> Table {
    let mut table = table_in(Campaign::in_memory().unwrap(), &Scenario::example("ambush").unwrap(), 1);
    table.pass_until("sand");
    table.must(json!({"do": "order", "post": table.post("sand").id, "option": "yes", "real_dice": true}));
    table
}

fn enter_both(table: &mut Table, total: i32, then: i32) -> Result<Reply, Error> {
    table.attempt(json!({"do": "roll", "prompt": table.now().roll.unwrap().prompt, "total": total, "then": then}))
}

#[test]
fn sand_and_its_armour_die_are_one_input_with_the_result_of_two() {
    let (mut at_once, mut in_turn) = (at_a_sand_check(), at_a_sand_check());
    let (roll, before) = (at_once.now().roll.unwrap(), at_once.fingerprint());
    // Zoë has Gunner 1.
    assert_eq!((roll.then, roll.least_needed()), (Some("sand's Armour"), Some(7)));
    let told = enter_both(&mut at_once, 9, 4).unwrap().log;
    in_turn.must(json!({"do": "roll", "prompt": roll.prompt, "total": 9}));
    assert_eq!(json!(told), json!(in_turn.enter("sand's Armour", &[4])));
    at_once.assert_undoes_to(&before, "both dice");
}

#[test]
fn the_second_die_is_dropped_when_the_check_fails() {
    let (mut with, mut without) = (at_a_sand_check(), at_a_sand_check());
    let told = enter_both(&mut with, 6, 4).unwrap().log;
    let prompt = without.now().roll.unwrap().prompt;
    assert_eq!(json!(told), json!(without.must(json!({"do": "roll", "prompt": prompt, "total": 6}))));
}

#[test]
fn a_second_die_that_cannot_be_is_refused_and_costs_nothing() {
    let mut table = at_a_sand_check();
    let before = table.fingerprint();
    assert!(enter_both(&mut table, 9, 7).unwrap_err().to_string().contains('7'));
    assert_same(&table.fingerprint(), &before, "a die of 7");
    table.enter("sand", &[4, 5]);
    assert!(enter_both(&mut table, 3, 3).unwrap_err().to_string().contains("no die follows"));
}
