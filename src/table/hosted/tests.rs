use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use super::*;
use crate::analysis::TestPlatform;
use crate::store::Campaign;
use crate::table::seats::{Pass, Role};

fn hosted() -> Hosted {
    Hosted::new(
        Table::new(Campaign::in_memory().unwrap(), &TestPlatform).unwrap(),
        Some(1),
    )
    .unwrap()
}

fn request<T: DeserializeOwned>(body: Json) -> T {
    serde_json::from_value(body).unwrap()
}

impl Hosted {
    fn must_prepare(&mut self, body: Json) -> Answer {
        self.prepare(request(body)).unwrap()
    }

    fn must_upkeep(&mut self, body: Json) -> Answer {
        self.upkeep(request(body)).unwrap()
    }

    fn pass(&self, role: Role) -> Pass {
        self.passes
            .find(self.passes.token_of(role))
            .unwrap()
            .clone()
    }

    fn armour_of(&self, ship: &str) -> Json {
        self.table.campaign().ship(ship).unwrap().keys["armour"].clone()
    }
}

#[test]
fn a_seat_has_one_holder_until_it_is_freed_and_outlasts_a_restart() {
    let mut hosted = hosted();
    assert_eq!(
        hosted.must_prepare(json!({"do": "start"})).go,
        Some(Go::Battle)
    );
    let join = hosted.pass(Role::Join);
    let sit = |hosted: &mut Hosted, ship, person| {
        hosted.sit(&join, request(json!({"seats": [[ship, person]]})))
    };
    let Some(Go::Station { token }) = sit(&mut hosted, "Marigold", "Tam").unwrap().go else {
        panic!()
    };
    assert!(sit(&mut hosted, "Gannet", "Pilot").is_err());

    let mut hosted = Hosted::new(hosted.table, None).unwrap();
    assert!(hosted.is_resumed());
    assert!(Text::from(sit(&mut hosted, "Marigold", "Tam").unwrap_err()).contains("Tam is taken"));
    let referee = hosted.pass(Role::Referee);
    assert_eq!(hosted.revoke(&referee, &token).unwrap().go, None);
    sit(&mut hosted, "Marigold", "Tam").unwrap();
    let Some(Go::Seats { token }) = hosted.revoke(&referee, &referee.token).unwrap().go else {
        panic!()
    };
    assert!(hosted.passes().find(&referee.token).is_none());
    assert_eq!(hosted.passes().find(&token).unwrap().role, Role::Referee);
}

#[test]
fn an_answer_about_fairness_belongs_to_the_encounter_as_it_was_asked_about() {
    let mut hosted = hosted();
    hosted.must_prepare(json!({"do": "example", "name": "duel"}));
    hosted.must_prepare(json!({"do": "set", "path": ["round_limit"], "value": 1}));
    assert!(
        hosted
            .fairness_job(&request(json!({"chance": "101"})))
            .is_err()
    );
    let job = hosted.fairness_job(&request(json!({}))).unwrap();
    hosted.must_prepare(json!({"do": "example", "name": "raid", "as_new": true}));
    hosted.keep_fairness(job.run().unwrap());
    assert!(hosted.preparation().fairness().is_none());

    hosted.must_prepare(json!({"do": "open", "encounter": 1}));
    let job = hosted.fairness_job(&request(json!({}))).unwrap();
    hosted.keep_fairness(job.run().unwrap());
    let is_outdated = |hosted: &Hosted| {
        hosted.preparation().has_outdated(
            hosted.preparation().fairness().unwrap(),
            hosted.table().campaign(),
        )
    };
    assert!(!is_outdated(&hosted));
    hosted.must_prepare(json!({"do": "set", "ship": 0, "path": ["armour"], "value": 7}));
    assert!(is_outdated(&hosted));
}

#[test]
fn a_refit_in_the_forms_is_upkeep_and_is_undone_as_upkeep() {
    let mut hosted = hosted();
    hosted.must_upkeep(json!({"do": "add", "class": "far-trader", "name": "Marigold"}));
    let armour = hosted.armour_of("Marigold");
    hosted.must_prepare(json!({"do": "take_originals"}));
    hosted.must_prepare(json!({"do": "set", "ship": 0, "path": ["armour"], "value": 9}));
    assert_eq!(hosted.armour_of("Marigold"), 9);
    assert!(hosted.preparation().draft().ships[0].keys.is_empty());

    let (step, _) = hosted.table().campaign().next_undo().unwrap().unwrap();
    hosted.must_upkeep(json!({"do": "undo", "step": step}));
    assert!(
        hosted
            .upkeep(request(json!({"do": "undo", "step": step})))
            .is_err()
    );
    assert_eq!(hosted.armour_of("Marigold"), armour);
}

#[test]
fn a_chore_waits_for_real_dice_and_takes_them_once() {
    let mut hosted = hosted();
    hosted.must_upkeep(json!({"do": "add", "class": "far-trader", "name": "Marigold"}));
    hosted.must_upkeep(
        json!({"do": "set", "ship": "Marigold", "key": "overloads.drive", "value": 2}),
    );
    hosted.must_upkeep(json!({"do": "chore", "verb": "maintain-drive", "keys": {"ship": "Marigold"}, "real_dice": true}));
    assert_eq!(hosted.waiting_chore().map(WaitingChore::rolled), Some(0));
    let roll = json!({"do": "roll", "typed": "4", "rolled": 0});
    hosted.must_upkeep(roll.clone());
    assert!(hosted.upkeep(request(roll)).is_err());
    assert_eq!(hosted.table().campaign().hours().unwrap(), 4);
}

#[test]
fn resuming_a_battle_whose_ships_have_changed_asks_which_to_keep() {
    let mut hosted = hosted();
    hosted.must_prepare(json!({"do": "start"}));
    hosted.must_prepare(json!({"do": "example", "name": "duel", "as_new": true}));
    hosted.must_prepare(json!({"do": "start"}));
    assert_eq!(
        hosted.must_upkeep(json!({"do": "resume", "battle": 1})).go,
        Some(Go::Battle)
    );
    hosted.must_upkeep(json!({"do": "resume", "battle": 2}));

    hosted.must_upkeep(json!({"do": "set", "ship": "Marigold", "key": "armour", "value": 9}));
    assert_eq!(
        hosted.must_upkeep(json!({"do": "resume", "battle": 1})).go,
        None
    );
    assert_eq!(
        hosted.waiting_resume().map(|waiting| waiting.battle),
        Some(1)
    );
    assert_eq!(hosted.table().battle_number(), Some(2));
    assert_eq!(
        hosted
            .must_upkeep(json!({"do": "resume", "battle": 1, "keep": "battle"}))
            .go,
        Some(Go::Battle)
    );
    assert!(hosted.waiting_resume().is_none());
    assert_eq!(hosted.table().battle_number(), Some(1));
}

#[test]
fn a_player_sits_down_before_a_scene_and_rolls_its_dice_after_a_rename_and_a_restart() {
    let mut hosted = hosted();
    hosted.must_prepare(json!({"do": "example", "name": "scene"}));
    let [ship] = &hosted.ships_to_join()[..] else {
        panic!("only the players' ship is on offer")
    };
    let person = ship.crew[0].member.name.clone();
    let sitting = json!({"seats": [[ship.name, person]], "real_dice": true});
    hosted
        .sit(&hosted.pass(Role::Join), request(sitting))
        .unwrap();
    hosted.must_prepare(json!({"do": "set", "ship": 0, "path": ["name"], "value": "Daisy"}));

    let mut hosted = Hosted::new(hosted.table, Some(1)).unwrap();
    assert!(hosted.passes().holder_of("Daisy", &person).is_some());
    assert!(hosted.ships_to_join()[0].crew[0].real_dice);
    hosted.must_prepare(json!({"do": "start"}));
    assert_eq!(hosted.table().now().roll.unwrap().roller, person);
}

#[test]
fn a_part_of_a_yards_work_costs_what_was_said() {
    let mut hosted = hosted();
    hosted.must_upkeep(json!({"do": "add", "class": "far-trader", "name": "Marigold"}));
    hosted.must_upkeep(json!({"do": "set", "ship": "Marigold", "key": "hull_left", "value": 10}));
    let keys = json!({"ship": "Marigold", "item": "hull", "amount": 30});
    let mut ask = |verb| {
        let answer =
            hosted.must_upkeep(json!({"do": verb, "verb": "repair-at-yard", "keys": keys}));
        answer.done.unwrap()
    };
    assert_eq!(ask("price"), "As entered: Cr300,000 and 30 hours.");
    assert!(ask("chore").contains("Cr300,000"));
    assert_eq!(hosted.table().campaign().hours().unwrap(), 30);
}

#[test]
fn every_example_can_be_flown_with_the_campaigns_ship() {
    for (name, _) in crate::games::examples() {
        let mut hosted = hosted();
        hosted.must_prepare(json!({"do": "example", "name": name}));
        let draft = hosted.preparation().draft().clone();
        let starter: Json = serde_json::from_str(draft.game.starter).unwrap();
        let class = format!("{}:{}", draft.game.key, starter["class"].as_str().unwrap());
        hosted.must_upkeep(json!({"do": "add", "class": class, "name": "Daisy"}));
        assert_eq!(draft.ships_to_fly(hosted.table().campaign()).len(), 1);
        hosted.must_prepare(json!({"do": "fly", "kept": "Daisy"}));
        let flown = hosted.preparation().draft();
        assert_eq!(flown.ships.len(), draft.ships.len(), "{name}");
        assert!(flown.ships_to_fly(hosted.table().campaign()).is_empty());
        assert!(
            hosted
                .ships_to_join()
                .iter()
                .any(|ship| ship.name == "Daisy"),
            "{name}"
        );
    }
}
