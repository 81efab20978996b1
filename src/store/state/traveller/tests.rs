use serde_json::{Value as Json, json};

use super::*;
use crate::dice::Generator;
use crate::engine::{Auto, Refereeing, Rules, play_action};
use crate::games::traveller::location::Location;
use crate::games::traveller::random_setup::RANDOM_SETUP;
use crate::games::traveller::rulings::Ruling;
use crate::games::traveller::state::Phase;
use crate::testing::conformance::play_at_random;
use crate::testing::script::Scripted;

fn reopened(setup: &Setup<Traveller>, stored: Json) -> Option<State> {
    <Traveller as Storable>::restore(setup, serde_json::from_value(stored).ok()?)
}

#[track_caller]
fn assert_survives_saving(setup: &Setup<Traveller>, state: &State) {
    assert_eq!(
        reopened(setup, json!(<Traveller as Storable>::store(state))).as_ref(),
        Some(state)
    );
}

fn duel(edition: u16) -> Scripted<Traveller> {
    let ship = "[[ship]]\nclass = 'patrol-corvette'";
    let mut battle = Scripted::new(&format!(
        "rules = 'traveller'\nedition = {edition}\n{ship}\nname = 'Red'\n{ship}\nname = 'Blue'"
    ));
    battle.skip_to(1, "Manoeuvre", |_| 3);
    battle
}

#[test]
fn random_battles_survive_saving() {
    for seed in 0..200 {
        let battle = play_at_random::<Traveller>(&RANDOM_SETUP, seed).unwrap();
        assert_survives_saving(&battle.setup, &battle.state);
        let mut state = Traveller::start(&battle.setup);
        let mut dice = Generator::new(seed, 0);
        while seed < 20 && state.progress.round < 5 && !state.progress.is_over() {
            play_action(&battle.setup, &mut state, &mut dice);
            assert_survives_saving(&battle.setup, &state);
        }
    }
}

#[test]
fn every_cell_of_both_critical_tables_survives_saving() {
    for edition in [2016, 2022] {
        let battle = duel(edition);
        for location in Location::all() {
            for severity in 1..=6 {
                let mut state = battle.state.clone();
                let ruling = Ruling::Critical(ShipId::new(0), Some(location), severity);
                let Ok(_) = Traveller::enact(
                    &battle.setup,
                    &mut state,
                    &ruling,
                    &mut Auto::new(Generator::new(1, 0)),
                );
                assert_survives_saving(&battle.setup, &state);
            }
        }
    }
}

#[test]
fn a_state_that_does_not_fit_its_setup_is_refused() {
    let mut battle = duel(2016);
    battle.ruling("contact Red undetected", &[]);
    let damage = [
        ("/order/0", json!(2)),
        ("/turn", json!(3)),
        ("/pairs", json!([])),
        ("/contact/ships", json!([])),
        ("/contact/ships/0/unseen_by", json!([2])),
        ("/sides", json!([])),
        ("/sides/0/fired_at", json!(2)),
        (
            "/boardings",
            json!([{"from": 0, "target": 2, "due": 3, "advantage": 0, "stage": "held"}]),
        ),
        ("/ships/0/crew", json!([])),
        ("/ships/0/mounts", json!([])),
        ("/ships/0/mounts/0/gunner", json!(99)),
        ("/ships/0/crew/0/berth", json!({"duties": 16, "mount": 9})),
        ("/ships/0/crew/0/whereabouts", json!({"boarding": 2})),
        ("/ships/0/status/pilot", json!(99)),
        ("/ships/0/status/locks", json!([2])),
        ("/ships/0/status/docked_to", json!(1)),
        ("/ships/0/status/condition/felt/1", json!(7)),
        ("/ships/0/status/running/evade", json!(4)),
    ];
    for (place, value) in damage {
        let mut stored = json!(<Traveller as Storable>::store(&battle.state));
        *stored.pointer_mut(place).unwrap() = value;
        assert_eq!(reopened(&battle.setup, stored), None, "{place}");
    }
}

#[test]
fn a_state_stored_before_its_phase_began_opens_where_its_question_was() {
    let mut battle = duel(2016);
    let opening = Traveller::start(&battle.setup);
    battle.until(&[], |view| view.state.phase == Phase::Upkeep);
    for (state, round) in [(&opening, 0), (&battle.state, 2)] {
        let mut stored = json!(<Traveller as Storable>::store(state));
        stored.as_object_mut().unwrap().remove("phase_begun");
        let progress = reopened(&battle.setup, stored).unwrap().progress;
        assert_eq!((progress.round, progress.fighting().count()), (round, 2));
    }
}
