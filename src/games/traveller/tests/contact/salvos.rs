//! Noticing a salvo, and the surprise of one that goes unnoticed.

use super::*;

#[test]
fn h_det_7_h_hp_6_a_salvo_must_be_noticed_before_it_can_be_countered() {
    let red = format!("{UNSEEN}; turrets = ['4x triple missile']");
    let mut battle = at("Attack", "range = 'very long'", &red, "");
    for turret in 1..=4 {
        battle.order("Red", &format!("turret-{turret}"), "launch-blue", &[]);
    }
    assert_eq!(battle.to(1, "Actions", &[2, 3]).totals("salvo search"), [7]);
    assert!(!battle.offers("Blue", OPERATOR, "counter-101"));
    assert!(Traveller::card(battle.view(), BLUE).troubles.is_empty());
    battle.to(2, "Actions", &[1, 1, 3, 3]);
    assert_eq!(
        (
            battle.barred("Blue", OPERATOR, "counter-101"),
            battle.is_red_known()
        ),
        (None, false)
    );
    battle.order("Blue", OPERATOR, "counter-101", &[6, 6]);
    assert_eq!(battle.in_flight(), [9]);
}

#[test]
fn h_det_5_h_det_7_only_an_unnoticed_salvo_surprises() {
    for (noticing, asked) in [([1, 1], &[][..]), ([6, 6], &["point-defence", "dodge"])] {
        let mut battle = at("Attack", "", &format!("{UNSEEN}; {RACKS}"), "");
        assert_eq!(
            battle
                .launch()
                .to(1, "Actions", &[noticing, [1, 1]].concat())
                .asked(),
            asked
        );
    }
}
