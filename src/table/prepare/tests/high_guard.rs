//! What High Guard adds, edited in a ship's form.

use super::*;

fn with_class(class: &str) -> Referee {
    let mut referee = Referee::new();
    referee.must(json!({"do": "blank", "rules": "traveller"}));
    referee.must(json!({"do": "reclass", "ship": 1, "class": class}));
    referee
}

fn ships(referee: &Referee) -> Json {
    referee.scenario().to_json()["ships"].take()
}

#[test]
fn an_edit_changes_that_one_thing_and_the_download_is_the_same_ship() {
    let beams = ["beam"; 3];
    for (class, verb, path, value, pointer, expected) in [
        (
            "portcullis",
            "set",
            json!(["turrets", 0, "pop_up"]),
            json!(true),
            "/turrets/0",
            json!({"weapons": beams, "pop_up": true}),
        ),
        (
            "portcullis",
            "append",
            json!(["barbettes", 1, "modifications"]),
            json!("accurate"),
            "/barbettes/1",
            json!({"weapons": ["fusion"], "modifications": ["accurate"]}),
        ),
        (
            "portcullis",
            "set",
            json!(["point_defence", 0]),
            json!("laser III"),
            "/point_defence/0",
            json!("laser III"),
        ),
        (
            "portcullis",
            "set",
            json!(["bays", 0, "hardened"]),
            json!(true),
            "/bays/0",
            json!({"weapons": ["small missile"], "magazine": ["144 advanced missiles"], "hardened": true}),
        ),
        (
            "nightjar",
            "set",
            json!(["turrets", 0, "modifications", 0]),
            json!(""),
            "/turrets/0/modifications",
            json!(["intense focus"]),
        ),
        (
            "marlinspike",
            "set",
            json!(["stores", "special"]),
            json!("2 ion torpedoes, 1 nuclear torpedo"),
            "/stores/special",
            json!(["1 nuclear torpedo", "2 ion torpedoes"]),
        ),
        (
            "marlinspike",
            "append",
            json!(["bulkheads"]),
            json!("fuel"),
            "/bulkheads",
            json!(["power plant", "fuel", "m-drive"]),
        ),
        (
            "packhorse",
            "set",
            json!(["thruster"]),
            json!("2"),
            "/thruster",
            json!(2),
        ),
        (
            "dovecote",
            "set",
            json!(["facilities", 0, "tons"]),
            json!("20"),
            "/facilities/0/tons",
            json!(20),
        ),
        (
            "longcase",
            "set",
            json!(["spinal", 0]),
            json!({"like": "meson", "size": 2}),
            "/spinal/0",
            json!({"like": "meson", "size": 2}),
        ),
    ] {
        let mut referee = with_class(class);
        let mut wanted = ships(&referee);
        *wanted[1].pointer_mut(pointer).unwrap() = expected;
        referee.must(json!({"do": verb, "ship": 1, "path": path, "value": value}));
        assert_eq!(ships(&referee), wanted, "{path}");
        assert_eq!(
            Scenario::parse(&referee.download()).unwrap().to_json()["ships"],
            wanted,
            "{path}"
        );
    }
}

#[test]
fn h_bat_1_a_change_to_the_weapons_of_one_mount_is_made_to_its_battery() {
    let mut referee = with_class("dovecote");
    referee.must(
        json!({"do": "set", "ship": 1, "path": ["turrets", 2, "weapons", 0], "value": "sand"}),
    );
    assert_eq!(
        ships(&referee)[1]["turrets"],
        json!(vec![
            json!({"weapons": ["sand", "beam", "beam"], "battery": 1});
            4
        ])
    );
}

#[test]
fn a_carriers_craft_are_edited_in_its_form_and_follow_it() {
    let mut referee = with_class("dovecote");
    referee.must(json!({"do": "set", "ship": 1, "path": ["carries", 0, "count"], "value": "1"}));
    referee.must(
        json!({"do": "append", "ship": 1, "path": ["carries"], "value": {"class": "wren-launch"}}),
    );
    referee.must(json!({"do": "set", "ship": 1, "path": ["name"], "value": "Ark"}));
    let ships = ships(&referee);
    let craft: Vec<Json> = ships.as_array().unwrap()[2..]
        .iter()
        .map(|ship| json!([ship["name"], ship["aboard"]]))
        .collect();
    assert_eq!(
        json!(craft),
        json!([["Ark Midge", "Ark"], ["Ark Wren Launch", "Ark"]])
    );
    assert_eq!(
        Scenario::parse(&referee.download()).unwrap().to_json()["ships"],
        ships
    );
}

#[test]
fn a_count_adds_mounts_and_the_gunners_stay_at_theirs() {
    let mut referee = with_class("portcullis");
    referee.must(json!({"do": "set", "ship": 1, "path": ["turrets", 0, "count"], "value": "3"}));
    let served: Vec<Json> = ships(&referee)[1]["crew"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|person| person.get("turret").cloned())
        .collect();
    assert_eq!(json!(served), json!([1, 4, 5, 6, 7]));
}
