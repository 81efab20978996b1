//! An edit changes that one thing, as typed, in the row that it was made in.

use super::*;

/// One key of everyone aboard.
fn column(ship: &Json, key: &str) -> Json {
    ship["crew"]
        .as_array()
        .unwrap()
        .iter()
        .map(|person| person[key].clone())
        .collect()
}

/// At `ambush`, before and after Marigold has joined the campaign.
fn referees() -> [Referee; 2] {
    let mut veteran = Referee::new();
    veteran.keep_ship();
    [Referee::new(), veteran]
}

#[test]
fn a_control_that_was_drawn_before_rows_moved_is_refused() {
    for mut referee in referees() {
        let layout = referee.preparation.layout().number();
        let remove =
            json!({"do": "set", "ship": 0, "path": ["crew", 1], "value": "", "layout": layout});
        referee.must(remove.clone());
        assert!(referee.refusal(remove).contains("out of date"));
        assert_eq!(
            column(&referee.ship(0), "name"),
            json!(["Ines", "Tam", "Zoë"])
        );
        let armour =
            json!({"do": "set", "ship": 1, "path": ["armour"], "value": "5", "layout": layout});
        referee.must(armour.clone());
        for verb in ["remove_ship", "undo"] {
            let tap =
                json!({"do": verb, "ship": 1, "layout": referee.preparation.layout().number()});
            referee.must(tap.clone());
            referee.refusal(tap);
        }
        referee.refusal(armour);
        assert_eq!(referee.ship(1)["armour"], 5);
    }
}

#[test]
fn a_number_is_taken_as_typed_or_refused_in_the_forms_own_words() {
    let mut referee = Referee::new();
    for typed in ["four", "9-5", "2,5", "1o", "-1", "1.5"] {
        let refusal =
            referee.refusal(json!({"do": "set", "ship": 1, "path": ["armour"], "value": typed}));
        assert!(
            refusal.contains("Armour") && !refusal.contains("`"),
            "{refusal:?}"
        );
    }
    referee.set(1, json!(["armour"]), " 1,000 ");
    assert!(referee.download().contains("armour = 1000"));
    for (path, value) in [
        (json!(["tons"]), ""),
        (json!(["hull_left"]), "999"),
        (json!(["name"]), "Marigold"),
        (json!(["crew_skill"]), ""),
        (json!(["software"]), "evade/9"),
    ] {
        let said = referee
            .attempt(json!({"do": "set", "ship": 1, "path": path, "value": value}))
            .unwrap_or_else(Text::from);
        assert!(!said.is_empty() && !said.contains("`"), "{said:?}");
    }
}

#[test]
fn named_people_are_replaced_only_after_a_question_and_undo_brings_them_back() {
    for mut referee in referees() {
        let before = referee.ship(0);
        referee.set(0, json!(["crew_skill"]), "2");
        assert!(
            referee.preparation.question().unwrap().about[0].contains("Ines, Okoro, Tam and Zoë")
        );
        assert!(
            referee
                .preparation
                .begin(&mut referee.table, 1, false)
                .is_err()
        );
        referee.answer(None);
        assert_eq!(referee.ship(0), before);
        referee.set(0, json!(["crew_skill"]), "2");
        referee.answer(Some(0));
        assert_eq!(referee.ship(0)["crew"][0]["name"], "Captain");
        referee.must(json!({"do": "undo"}));
        assert_eq!(referee.ship(0), before);
    }
}

#[test]
fn a_list_of_numbers_is_read_whole_before_it_replaces_anyone() {
    let mut referee = Referee::new();
    referee.add_example("raid");
    referee.set(0, json!(["gunners"]), "4, 3");
    assert!(referee.preparation.question().is_none());
    referee.set(0, json!(["crew", 1, "name"]), "Kit");
    let refusal = referee.refusal(
        json!({"do": "set", "ship": 0, "path": ["gunners"], "value": "4, x", "ask": true}),
    );
    assert!(refusal.contains("\"x\""));
    referee.set(0, json!(["gunners"]), "4");
    assert!(referee.preparation.question().unwrap().about[0].contains("Kit"));
}

#[test]
fn a_gunner_whose_turret_is_removed_is_flagged_and_the_others_keep_theirs() {
    for (removed, idle, turrets) in [
        (0, "Tam", json!([null, null, null, 1])),
        (1, "Zoë", json!([null, null, 1, null])),
    ] {
        for mut referee in referees() {
            let said = referee.set(0, json!(["turrets", removed]), "");
            assert!(said.contains(&format!("{idle} has no turret")), "{said:?}");
            assert_eq!(column(&referee.ship(0), "turret"), turrets);
        }
    }
    let mut referee = Referee::new();
    referee.must(json!({"do": "add_ship", "from": "class:patrol-corvette"}));
    assert!(
        referee
            .set(3, json!(["turrets", 0]), "")
            .contains("has no turret")
    );
}

#[test]
fn a_spare_gunner_takes_the_next_turret_whatever_is_edited_meanwhile() {
    let mut referee = Referee::new();
    let said = referee.attempt(json!({"do": "append", "ship": 0, "path": ["crew"], "value": {"duty": "gunner", "skills": ""}}));
    assert!(said.unwrap().contains("Gunner has no turret"));
    referee.set(0, json!(["crew", 4, "name"]), "Bo");
    referee.must(json!({"do": "append", "ship": 0, "path": ["turrets"], "value": ["beam"]}));
    assert_eq!(
        column(&referee.ship(0), "turret"),
        json!([null, null, 1, 2, 3])
    );
}

#[test]
fn a_mount_keeps_its_damage_when_others_change() {
    for mut referee in referees() {
        let worn = |mount| json!([{"mount": mount, "missiles": 4, "sand": 20, "weapons": ["sound", "destroyed"]}]);
        referee.set(0, json!(["mounts"]), worn(2));
        referee.set(0, json!(["turrets", 0, 0]), "pulse");
        assert_eq!(referee.ship(0)["mounts"], worn(2));
        referee.set(0, json!(["turrets", 0]), "");
        assert_eq!(referee.ship(0)["mounts"], worn(1));
        referee.set(0, json!(["turrets", 0, 0]), "");
        assert_eq!(
            referee.ship(0)["mounts"][0]["weapons"],
            json!(["destroyed"])
        );
        referee.set(0, json!(["turrets", 0, 0]), "missile");
        assert_eq!(referee.ship(0)["mounts"], Json::Null);
    }
}

#[test]
fn whichever_was_typed_last_of_a_upp_and_a_score_holds() {
    for mut referee in referees() {
        referee.set(0, json!(["crew", 2, "upp"]), "8A8888");
        referee.set(0, json!(["crew", 2, "upp"]), "666666");
        referee.set(0, json!(["crew", 2, "dex"]), "");
        referee.set(0, json!(["crew", 2, "end"]), "11");
        assert_eq!(
            ship_readings(&referee.scenario())[0].form["crew"][2]["upp"],
            "67B666"
        );
    }
}

#[test]
fn a_duty_can_be_changed_and_a_filled_post_changes_hands() {
    for mut referee in referees() {
        referee.set(0, json!(["crew", 2, "duty", 0]), "marine");
        assert!(
            referee
                .set(0, json!(["crew", 1, "duty", 0]), "pilot")
                .contains("Okoro takes over from Ines")
        );
        assert_eq!(
            column(&referee.ship(0), "duty"),
            json!([
                ["captain", "engineer"],
                "pilot",
                "marine",
                ["sensor operator", "gunner"]
            ])
        );
    }
    for (row, post) in [(0, "engineer"), (3, "pilot")] {
        let mut referee = Referee::new();
        referee.add_example("raid");
        referee.set(0, json!(["crew", row, "post"]), post);
        assert_eq!(
            column(&referee.ship(0), "post"),
            json!(["engineer", "gunner", "gunner", "pilot"])
        );
    }
}

#[test]
fn editing_the_roster_keeps_its_marines_and_every_skill() {
    for mut referee in referees() {
        referee.set(0, json!(["marines"]), "2");
        for _ in 0..2 {
            referee.must(
                json!({"do": "append", "ship": 0, "path": ["crew"], "value": {"duty": "marine"}}),
            );
        }
        referee.set(0, json!(["crew", 1, "skills"]), "Mechanic-2, Engineer-1");
        referee.set(0, json!(["crew", 0, "name"]), "Sen");
        assert_eq!(referee.scenario().sheets().unwrap()[0].crew.len(), 8);
        assert_eq!(
            referee.ship(0)["crew"][1]["skills"],
            json!({"engineer": 1, "Mechanic": 2})
        );
    }
}

#[test]
fn a_captains_nerve_is_kept_with_the_encounter_whatever_ship_takes_the_part() {
    let mut referee = Referee::new();
    referee.keep_ship();
    for ship in [0, 1] {
        referee.set(ship, json!(["morale"]), "Timid");
        referee.set(ship, json!(["surrender_at"]), "30");
        assert_eq!(
            ship_readings(&referee.scenario())[ship].form["quarter"],
            true
        );
        referee.set(ship, json!(["quarter"]), false);
    }
    referee.must(json!({"do": "reclass", "ship": 1, "class": "patrol-corvette"}));
    referee
        .preparation
        .begin(&mut referee.table, 1, false)
        .unwrap();
    referee.restart();
    for ship in [referee.ship(0), referee.ship(1)] {
        assert_eq!(
            json!([ship["morale"], ship["surrender_at"], ship["quarter"]]),
            json!(["timid", 30, false])
        );
    }
    referee.set(1, json!(["morale"]), "");
    assert!(referee.ship(1)["morale"].is_null());
}

#[test]
fn a_second_duty_asks_for_its_house_rule_even_on_a_ship_of_the_campaign() {
    for is_kept in [false, true] {
        let mut referee = Referee::new();
        referee.must(json!({"do": "blank", "rules": "traveller", "as_new": true}));
        if is_kept {
            referee.keep_ship();
        }
        let before = referee.download();
        let second_duty = json!({"do": "append", "ship": 0, "path": ["crew", 0, "duty"], "value": "marine", "ask": true});
        referee.must(second_duty.clone());
        let heading = &referee.preparation.question().unwrap().heading;
        assert!(heading.contains("Several duties each"));
        referee.answer(None);
        assert_eq!(referee.download(), before);

        referee.must(second_duty);
        referee.answer(Some(0));
        assert!(referee.preparation.question().is_none());
        assert_eq!(
            referee.scenario().to_json()["house_rules"]["multi_duty"],
            true
        );
        assert_eq!(referee.ship(0)["crew"][0]["duty"][1], "marine");
    }
}
