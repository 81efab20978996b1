//! Hailing, striking and coming back (`docs/rules/encounter.md`, section 2).

mod limits;

use super::*;
use crate::dice::Generator;
use crate::engine::{Auto, Refereeing};
use crate::games::traveller::state::BoardingStage;

impl Battle {
    /// As the table does it.
    fn put_back(&mut self, ship: ShipId) -> &mut Self {
        self.state.progress.outcome = None;
        let mut host = Auto::new(Generator::new(1, 0));
        let Ok(()) = Traveller::set_fate(
            &self.setup,
            &mut self.state,
            ship,
            Fate::Fighting,
            &mut host,
        );
        self
    }
}

#[test]
fn e_qtr_3_striking_destroys_a_ships_salvos_and_those_at_it() {
    for striker in ["Red", "Blue"] {
        let mut battle = at("Attack", "range = 'very long'", RACKS, "");
        battle
            .launch()
            .next_round("Manoeuvre")
            .order(striker, "colours", "surrender", &[]);
        assert_eq!(
            (battle.in_flight(), battle.outcome().is_some()),
            (vec![], true),
            "{striker}"
        );
    }
}

#[test]
fn e_qtr_3_so_does_being_taken() {
    let mut battle = battle_of(
        ALONGSIDE,
        &["marines = 20", RACKS, "side = 'Red'; range = 'distant'"],
    )
    .opened("Attack");
    battle
        .order("Blue", "turret-1", "launch-green", &[])
        .to(1, "Actions", &[]);
    battle
        .order("Red", "Marine 1", "board-blue", &[1, 1])
        .finish(&[6, 6, 1, 1]);
    assert_eq!(
        (battle.fate(BLUE), battle.in_flight(), battle.outcome()),
        (Fate::Captured, vec![], Some(win_for(RED)))
    );
}

#[test]
fn e_qtr_4_a_demand_is_free_and_the_hailed_ship_is_asked() {
    let mut battle = at("Attack", "", "", "");
    assert_eq!(
        battle.order("Red", "colours", "demand-blue", &[]).asked(),
        ["hail"]
    );
    assert_eq!(battle.fire(MISS).fate(BLUE), Fate::Fighting);
    battle
        .next_round("Attack")
        .answer("hail", "surrender")
        .order("Red", "colours", "demand-blue", &[]);
    assert_eq!(
        (battle.fate(BLUE), battle.outcome()),
        (Fate::Surrendered, Some(win_for(RED)))
    );
}

#[test]
fn e_qtr_4_an_offer_can_be_refused() {
    for (answer, fate) in [("accept", Fate::Surrendered), ("refuse", Fate::Fighting)] {
        let mut battle = at("Attack", "", "", "");
        assert_eq!(
            battle
                .answer("hail", answer)
                .order("Red", "colours", "offer-blue", &[])
                .fate(RED),
            fate
        );
    }
}

#[test]
fn e_qtr_5_t_hp_17_a_ship_that_has_struck_is_put_back_and_the_rounds_go_on() {
    let mut battle = at("Actions", ALONGSIDE, "marines = 2", "");
    battle
        .order("Red", "Marine 1", "board-blue", &[6, 6])
        .next_round("Attack")
        .order("Blue", "colours", "surrender", &[]);
    assert_eq!(battle.state.boardings[0].stage, BoardingStage::Held);
    battle
        .put_back(BLUE)
        .order("Blue", "turret-1", "fire-red", MISS);
    assert!(battle.state.progress.nerves.of(BLUE).is_overruled);
    battle
        .to(4, "Manoeuvre", &[1, 1, 6, 6])
        .assert_says("withdraw from Blue");
    assert_eq!(battle.outcome(), None);
}

#[test]
fn e_qtr_5_t_hp_17_a_ship_that_has_escaped_comes_back_in_contact() {
    let mut battle = at("Manoeuvre", "range = 'distant'", "thrust = 50", RACKS);
    assert_eq!(
        battle
            .order("Red", "helm", "open-50", &[])
            .finish(&[])
            .fate(RED),
        Fate::Escaped
    );
    battle.put_back(RED).to(2, "Attack", &[]);
    assert_eq!(battle.barred("Blue", "turret-1", "launch-red"), None);
}
