//! Rulings, as a referee gives them and reads them.

use serde_json::{Value as Json, json};

use crate::engine::{Fate, LogLine};
use crate::games::Scenario;
use crate::scenario::{Keys, Node, parse_value};
use crate::store::Campaign;
use crate::table::tests::table_in;
use crate::table::upkeep::{self, Chore, ListEdit};
use crate::table::{Table, Viewer, rulings_of};

fn table(example: &str) -> Table {
    table_with(example, &[])
}

fn table_with(example: &str, changes: &[&str]) -> Table {
    let mut scenario = Scenario::example(example).unwrap();
    for change in changes {
        scenario.document.change(change).unwrap();
    }
    table_in(Campaign::in_memory().unwrap(), &scenario, 1)
}

/// A ruling as the terminal takes it.
fn command(table: &Table, line: &str) -> Json {
    let words: Vec<String> = line.split(' ').map(String::from).collect();
    let verb = rulings_of(table.game().unwrap())
        .find(|verb| verb.name == words[0])
        .unwrap();
    let keys = Keys::from_words(&words[1..], verb.fields).unwrap();
    json!({"do": "ruling", "verb": verb.name, "keys": keys.to_json()})
}

#[track_caller]
fn rule(table: &mut Table, line: &str) -> Vec<LogLine> {
    table.must(command(table, line))
}

#[track_caller]
fn refusal(table: &mut Table, line: &str) -> String {
    table.attempt(command(table, line)).unwrap_err().to_string()
}

/// The modifiers of the check that a ruling calls for.
#[track_caller]
fn terms(table: &mut Table, line: &str) -> Vec<String> {
    let lines = rule(table, line);
    let roll = lines.iter().flat_map(|line| &line.rolls).next().unwrap();
    let terms = roll.modifiers.iter().filter(|term| term.value != 0);
    terms
        .map(|term| format!("{} {}", term.label.to_words(), term.value))
        .collect()
}

fn first_ship(table: &Table) -> Json {
    table.campaign().ships().unwrap().remove(0).keys
}

fn mark_between_battles(table: &mut Table, part: &str, state: &str) {
    let keys =
        Node::from(&json!({"ship": first_ship(table)["name"], "part": part, "state": state}));
    let chore = Chore {
        verb: "mark".into(),
        keys,
        seed: 1,
        real_dice: None,
    };
    table
        .with_campaign(|campaign| upkeep::perform(campaign, &chore))
        .unwrap();
}

#[test]
fn any_skill_is_checked_under_its_name_at_the_persons_level_or_a_typed_one() {
    let table = &mut table_with(
        "ambush",
        &["Marigold.crew.Okoro.skills=Mechanic-2, Gun Combat (slug) 1, Electronics (computers) 3"],
    );
    for (skill, expected) in [
        ("mechanic", &["Mechanic 2"][..]),
        ("mechanic dm=-1", &["Mechanic 2", "the referee's DM -1"]),
        ("mechanic level=4", &["Mechanic 4"]),
        ("gun-combat", &["Gun Combat 1"]),
        ("gun-combat(energy)", &[]),
        ("electronics(computers)", &["Electronics (computers) 3"]),
        ("persuade dm=1", &["Persuade 1"]),
        ("persuade", &["unskilled -3"]),
        ("Juggling level=2", &["Juggling 2"]),
    ] {
        assert_eq!(
            terms(table, &format!("check marigold okoro {skill}")),
            expected,
            "{skill}"
        );
    }
    assert!(refusal(table, "check marigold okoro mecanic").contains("did you mean Mechanic?"));
}

#[test]
fn any_profile_is_checked_at_the_persons_level_or_a_typed_one() {
    let table = &mut table_with("raid", &["Plodder.crew=[{post = \"pilot\", trader = 5}]"]);
    assert_eq!(terms(table, "check plodder pilot trader")[0], "TRADER 5");
    assert_eq!(
        terms(table, "check plodder pilot pilot level=7")[0],
        "PILOT 7"
    );
}

#[test]
fn a_modifier_tied_to_a_skill_joins_that_persons_checks_of_it_alone() {
    for key in ["check", "skill"] {
        let table = &mut table("ambush");
        let before = table.fingerprint();
        rule(
            table,
            &format!("modifier marigold +3 ace person=ines {key}=pilot"),
        );
        table.assert_undoes_to(&before, "a modifier");
        let mut has_it = |check: &str| {
            terms(table, &format!("check marigold {check}")).contains(&"ace 3".into())
        };
        assert_eq!(
            ["ines pilot", "ines electronics", "ines", "tam pilot"].map(&mut has_it),
            [true, false, false, false]
        );
        let opening =
            table.must(json!({"do": "order", "post": table.now().posts[0].id, "option": "pass"}));
        let rolls = opening.iter().flat_map(|line| &line.rolls);
        let helped = rolls.filter(|roll| roll.modifiers.iter().any(|term| term.label == "ace"));
        assert_eq!(
            helped.map(|roll| &*roll.purpose_id).collect::<Vec<_>>(),
            ["initiative"]
        );
    }
    let table = &mut table("raid");
    rule(table, "modifier plodder +2 ace skill=mercenary");
    assert!(terms(table, "check plodder pilot mercenary").contains(&"ace 2".into()));
    assert!(!terms(table, "check plodder pilot pilot").contains(&"ace 2".into()));
}

#[test]
fn of_several_modifiers_with_one_name_the_one_that_is_meant_ends() {
    let table = &mut table("ambush");
    for line in [
        "marigold -2 cloud",
        "gannet -2 cloud",
        "gannet -1 cloud",
        "marigold 1 cloud person=tam",
        "gannet 1 thick_dust",
    ] {
        rule(table, &format!("modifier {line}"));
    }
    rule(table, "lift thick dust");
    assert!(refusal(table, "lift cloud").contains("say which"));
    assert_eq!(
        rule(table, "lift cloud marigold")[0].text,
        "Ruling: -2 \"cloud\" on Marigold's checks ends."
    );
    for left in (0..3).rev() {
        let (text, keys) = table.ruling_controls().unwrap().lifts().remove(left / 2);
        table.must(json!({"do": "ruling", "verb": "lift", "keys": keys}));
        let modifiers = table.now().modifiers;
        assert!(modifiers.len() == left && !modifiers.contains(&text));
    }
}

#[test]
fn rulings_read_as_sentences() {
    let traveller = [
        (
            "critical gannet m-drive 2",
            "Gannet takes a critical hit of Severity 2 to its M-Drive",
        ),
        (
            "move gannet medium",
            "Gannet is now at Medium range from its enemies",
        ),
        ("damage gannet 1", "Gannet takes 1 damage to its Hull"),
        ("hurt marigold tam 2", "Tam (Marigold) takes 2 damage"),
        (
            "check marigold ines pilot dex luck=boon",
            "Ines (Marigold) makes a check of Pilot and DEX, needing 8, with a Boon",
        ),
        (
            "set marigold turrets.1 [beam,sand]",
            "Marigold's turret 1 now holds beam and sand",
        ),
        (
            "set marigold hull_left 50",
            "Marigold's Hull left is now 50",
        ),
        (
            "set marigold criticals.j_drive 1",
            "Marigold's J-Drive critical's Severity is now 1",
        ),
        (
            "set marigold crew.ines.end 9",
            "Ines's END aboard Marigold is now 9",
        ),
        (
            "setting house_rules.no_dogfights yes",
            "the house rule \"No dogfights\" is now on",
        ),
        (
            "mark marigold turret-1 disabled",
            "Marigold's turret 1 is now disabled",
        ),
        ("mark marigold tam missing", "Tam (Marigold) is missing"),
    ];
    let pirates = [
        (
            "damage plodder 3 drive",
            "Plodder takes 3 damage to its Drive",
        ),
        ("break plodder weapons", "Plodder has its Weapons put down"),
        (
            "setting round_limit 40",
            "the round limit is now 40, from 30",
        ),
    ];
    for (example, rulings) in [("ambush", &traveller[..]), ("raid", &pirates)] {
        let table = &mut table(example);
        for (line, sentence) in rulings {
            assert_eq!(rule(table, line)[0].text, &*format!("Ruling: {sentence}."));
        }
    }
}

#[test]
fn every_choice_on_a_card_is_taken_and_changes_that_one_thing() {
    for (example, ship) in [("ambush", "Marigold"), ("raid", "Rusty Lady")] {
        let table = &mut table(example);
        let read = |table: &Table| table.ruling_controls().unwrap().parts(ship);
        if example == "ambush" {
            rule(table, "mark marigold turret-2-missiles 11");
        }
        let before = read(table);
        for (place, part) in before.iter().enumerate() {
            for marking in &part.markings {
                let named = marking
                    .states
                    .iter()
                    .map(|state| (state.key.to_string(), state.value));
                let numbers = marking
                    .most
                    .map(|most| (most.min(3).to_string(), most.min(3)));
                for (state, value) in named
                    .chain(numbers)
                    .filter(|(_, value)| marking.now != Some(*value))
                {
                    let keys = json!({"ship": ship, "part": marking.key, "state": state});
                    let lines = table.must(json!({"do": "ruling", "verb": "mark", "keys": keys}));
                    assert!(lines[0].text.try_words().is_some());
                    let after = read(table);
                    let marked = after[place]
                        .markings
                        .iter()
                        .find(|marked| marked.key == marking.key);
                    assert_eq!(marked.unwrap().now, Some(value), "{keys}");
                    // Structure is what the damage of the locations leaves.
                    let is_sum = |part: usize| {
                        before[part]
                            .markings
                            .iter()
                            .any(|marking| marking.key == "structure")
                    };
                    for other in (0..before.len())
                        .filter(|&other| other != place && !is_sum(other) && !is_sum(place))
                    {
                        let values = |parts: &[crate::engine::Part]| {
                            parts[other]
                                .markings
                                .iter()
                                .map(|marking| marking.now)
                                .collect::<Vec<_>>()
                        };
                        assert_eq!(values(&after), values(&before), "{keys}");
                    }
                    table.must(json!({"do": "undo"}));
                }
            }
        }
    }
}

#[test]
fn a_mark_that_the_part_cannot_take_is_refused() {
    let table = &mut table("ambush");
    for (line, why) in [
        ("turret-9 disabled", "there is no part of that ship"),
        ("turret-1 disabeld", "did you mean disabled?"),
        ("turret-1 sound", "that is so already"),
        ("hull 999", "from 0 to 80"),
        ("m-drive -1", "from 0 to 6"),
    ] {
        assert!(
            refusal(table, &format!("mark marigold {line}")).contains(why),
            "{line}"
        );
    }
}

#[test]
fn no_ruling_on_a_hidden_ship_reaches_the_players_whatever_its_fate() {
    for (example, class, harm) in [
        ("raid", "corsair", "damage wasp 99"),
        ("raid", "corsair", "fate wasp wrecked"),
        ("ambush", "light-fighter", "fate wasp wrecked"),
    ] {
        let table = &mut table(example);
        for line in [
            &format!("add {class} Wasp Others hidden=yes"),
            harm,
            "modifier wasp 1 dust",
            "lift dust",
            "mark wasp pilot missing",
            "end",
        ] {
            rule(table, line);
        }
        let seen = json!([
            table.log(&Viewer::Display, 500),
            table.situation(&Viewer::Display, None).unwrap()
        ]);
        assert!(!seen.to_string().contains("Wasp"), "{harm}");
    }
}

#[test]
fn a_battle_that_is_ended_before_any_order_shows_its_ships_as_present() {
    for example in ["ambush", "raid"] {
        let table = &mut table(example);
        let lines = rule(table, "end");
        assert!(
            table
                .now()
                .ships
                .iter()
                .all(|ship| ship.fate == Fate::Fighting)
        );
        assert!(lines.iter().all(|line| !line.text.contains("absent")));
    }
}

#[test]
fn between_battles_a_mended_location_works_again_and_the_missing_come_back() {
    let table = &mut table("raid");
    for line in [
        "damage rusty-lady 3 drive",
        "break rusty-lady drive",
        "mark rusty-lady pilot missing",
        "end",
    ] {
        rule(table, line);
    }
    assert_eq!(first_ship(table)["down"], json!(["drive"]));
    mark_between_battles(table, "drive", "0");
    mark_between_battles(table, "pilot", "aboard");
    let ship = first_ship(table);
    assert!(ship["down"].is_null() && !ship.to_string().contains("missing"));
}

#[test]
fn between_battles_a_quick_repair_lasts_hours_and_changes_read_as_sentences() {
    let table = &mut table("ambush");
    rule(table, "end");
    for (key, value) in [
        ("criticals.sensors", "1"),
        ("quick_repairs", "[{location = \"sensors\", rounds = 30}]"),
        ("thrust", "2"),
    ] {
        table
            .with_campaign(|campaign| {
                upkeep::set_in_ship(campaign, "Marigold", key, &parse_value(value))
            })
            .unwrap();
    }
    let campaign = table.campaign();
    assert!(
        campaign
            .ship("Marigold")
            .unwrap()
            .sheet()
            .unwrap()
            .0
            .troubles[0]
            .contains("patched for another 3 hours")
    );
    assert_eq!(
        campaign.upkeep_log(1).unwrap()[0].text,
        "Marigold's Thrust is now 2, from 1."
    );
}

#[test]
fn a_list_is_edited_once_and_the_other_mounts_stay_as_they_are() {
    let table = &mut table("ambush");
    for line in ["mark marigold turret-2-missiles 4", "end"] {
        rule(table, line);
    }
    let mut append = || {
        table.with_campaign(|campaign| {
            upkeep::edit_list(
                campaign,
                "Marigold",
                "turrets",
                2,
                ListEdit::Append(json!(["beam"])),
            )
        })
    };
    assert!(append().is_ok() && append().is_err());
    let ship = first_ship(table);
    assert_eq!(ship["turrets"].as_array().unwrap().len(), 3);
    assert_eq!(ship["mounts"][0]["missiles"], 4);
}

#[test]
fn a_ship_whose_name_differs_only_in_case_is_not_added_again() {
    let table = &mut table("ambush");
    let stock = Scenario::stock("far-trader").unwrap();
    let added =
        table.with_campaign(|campaign| upkeep::add_ships(campaign, &stock, None, Some("marigold")));
    assert!(
        added
            .unwrap_err()
            .to_string()
            .contains("called Marigold already")
    );
}
