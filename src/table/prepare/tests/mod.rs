mod editions;
mod edits;
mod high_guard;
mod transfer;

use serde_json::{Value as Json, json};

use super::encounters::MOST_ENCOUNTERS;
use super::*;
use crate::analysis::TestPlatform;
use crate::scenario::{Sources, to_toml};
use crate::store::{StoredDraft, StoredEncounter};
use crate::table::upkeep;
use crate::text::Joiner;

/// A referee at the Prepare page.
struct Referee {
    table: Table,
    preparation: Preparation,
}

impl Referee {
    fn new() -> Self {
        let table = Table::new(Campaign::in_memory().unwrap(), &TestPlatform).unwrap();
        Self {
            preparation: Preparation::load(table.campaign()).unwrap(),
            table,
        }
    }

    fn attempt(&mut self, body: Json) -> Result<Text, Error> {
        let request = serde_json::from_value(body).unwrap();
        self.table
            .with_campaign(|campaign| self.preparation.edit(request, campaign))
    }

    fn must(&mut self, body: Json) {
        self.attempt(body).unwrap();
    }

    fn refusal(&mut self, body: Json) -> Text {
        self.attempt(body).unwrap_err().into()
    }

    fn rename(&mut self, title: &str) {
        self.must(json!({"do": "set", "path": ["title"], "value": title}));
    }

    fn add_example(&mut self, name: &str) {
        self.must(json!({"do": "example", "name": name, "as_new": true}));
    }

    fn read(&self, files: &[(&str, &str)]) -> Result<Upload, Error> {
        let file = |&(name, text): &(&str, &str)| UploadedFile {
            name: name.into(),
            bytes: text.as_bytes().into(),
        };
        let sources = Sources {
            folder: None,
            campaign: Some(self.table.campaign().ship_keys().unwrap()),
            files: self.preparation.ship_files(),
        };
        Upload::read(&files.iter().map(file).collect::<Vec<_>>(), sources)
    }

    fn upload(&mut self, text: &str) {
        let upload = self.read(&[("upload", text)]).unwrap();
        self.table
            .with_campaign(|campaign| self.preparation.upload(&upload, campaign))
            .unwrap();
    }

    fn download(&self) -> String {
        self.preparation.draft().to_file(self.table.campaign())
    }

    /// Gives what the page says of it.
    fn set(&mut self, ship: usize, path: Json, value: impl Into<Json>) -> Text {
        self.attempt(
            json!({"do": "set", "ship": ship, "path": path, "value": value.into(), "ask": true}),
        )
        .unwrap()
    }

    fn answer(&mut self, choice: Option<usize>) {
        let question = self.preparation.question().unwrap().number;
        self.must(json!({"do": "answer", "question": question, "choice": choice}));
    }

    fn scenario(&self) -> Scenario {
        self.preparation
            .draft()
            .scenario(self.table.campaign())
            .unwrap()
    }

    /// As it would fight.
    fn ship(&self, place: usize) -> Json {
        self.scenario().to_json()["ships"][place].take()
    }

    /// Puts the players' ship in the campaign, as its first battle does.
    fn keep_ship(&mut self) {
        let scenario = self.scenario();
        self.table
            .with_campaign(|campaign| upkeep::add_ships(campaign, &scenario, None, None))
            .unwrap();
        self.must(json!({"do": "take_originals"}));
    }

    fn restart(&mut self) {
        self.preparation = Preparation::load(self.table.campaign()).unwrap();
    }

    fn titles(&self) -> Vec<String> {
        titles(self.table.campaign()).unwrap()
    }

    fn open_title(&self) -> String {
        self.preparation.draft().kept_title()
    }
}

#[test]
fn every_example_is_the_same_scenario_as_a_draft_and_after_a_restart() {
    for (name, _) in crate::games::examples() {
        let mut referee = Referee::new();
        referee.add_example(name);
        let before = referee.download();
        referee.restart();
        assert_eq!(referee.download(), before);
        let prepared = scenario_titled(referee.table.campaign(), &referee.open_title()).unwrap();
        assert_eq!(
            prepared.to_json(),
            Scenario::example(name).unwrap().to_json(),
            "{name}"
        );
    }
}

#[test]
fn the_first_example_is_kept_only_once_it_is_changed() {
    let mut referee = Referee::new();
    assert!(referee.titles().is_empty());
    referee.rename("Friday");
    assert_eq!(referee.titles(), ["Friday"]);
    referee.must(json!({"do": "undo"}));
    referee.add_example("duel");
    assert_eq!(referee.titles(), ["Duel"]);
}

#[test]
fn encounters_are_kept_apart_and_the_open_one_is_remembered() {
    let mut referee = Referee::new();
    referee.rename("Friday");
    let friday = referee.download();
    referee.add_example("raid");
    referee.rename("Saturday");
    referee.must(json!({"do": "set", "ship": 1, "path": ["shield"], "value": 3}));
    referee.must(json!({"do": "open", "encounter": 1}));
    referee.restart();
    assert_eq!(referee.titles(), ["Friday", "Saturday"]);
    assert_eq!(referee.download(), friday);
    assert_eq!(
        scenario_titled(referee.table.campaign(), "saturday")
            .unwrap()
            .to_json()["ships"][1]["shield"],
        3
    );
    let unknown = Text::from(scenario_titled(referee.table.campaign(), "Fryday").unwrap_err());
    assert_eq!(
        unknown,
        "there is no prepared encounter called \"Fryday\"; did you mean Friday?"
    );
}

#[test]
fn without_as_new_an_example_replaces_the_open_encounter() {
    let mut referee = Referee::new();
    referee.rename("Friday");
    referee.must(json!({"do": "example", "name": "duel"}));
    assert_eq!(referee.titles(), ["Duel"]);
}

#[test]
fn no_two_encounters_have_one_title() {
    let mut referee = Referee::new();
    referee.add_example("duel");
    referee.add_example("duel");
    assert_eq!(referee.titles(), ["Duel"]);
    referee.must(json!({"do": "set", "ship": 0, "path": ["armour"], "value": 7}));
    referee.add_example("duel");
    assert_eq!(referee.titles(), ["Duel", "Duel 2"]);
    assert!(
        referee
            .refusal(json!({"do": "set", "path": ["title"], "value": " Duel "}))
            .contains("another encounter")
    );
    referee.must(json!({"do": "set", "path": ["title"], "value": ""}));
    assert_eq!(referee.titles(), ["Duel", "Untitled battle"]);
}

#[test]
fn undo_brings_back_a_deleted_encounter_and_opens_the_one_that_it_changes() {
    let mut referee = Referee::new();
    referee.rename("Friday");
    referee.add_example("duel");
    referee.rename("Saturday");
    referee.must(json!({"do": "delete", "encounter": 2}));
    referee.refusal(json!({"do": "delete", "encounter": 2}));
    assert_eq!(referee.open_title(), "Friday");
    referee.must(json!({"do": "undo"}));
    assert_eq!(referee.titles(), ["Friday", "Saturday"]);
    referee.must(json!({"do": "open", "encounter": 1}));
    referee.must(json!({"do": "undo"}));
    assert_eq!(referee.open_title(), "Duel");
    for id in [2, 1] {
        referee.must(json!({"do": "delete", "encounter": id}));
    }
    referee.restart();
    assert!(referee.titles().is_empty());
}

#[test]
fn a_value_that_arrives_late_goes_to_the_encounter_that_it_was_typed_in() {
    let mut referee = Referee::new();
    referee.rename("Friday");
    let friday = referee.preparation.open_id();
    referee.add_example("duel");
    referee.must(json!({"do": "set", "encounter": friday, "path": ["title"], "value": "Sunday"}));
    assert_eq!(referee.titles(), ["Sunday", "Duel"]);
    assert_eq!(referee.open_title(), "Duel");
    assert!(
        referee
            .refusal(json!({"do": "set", "encounter": 9, "path": ["title"], "value": "X"}))
            .contains("out of date")
    );
}

#[test]
fn values_become_typed_and_a_wrong_one_changes_nothing() {
    let mut referee = Referee::new();
    referee.must(json!({"do": "set", "ship": 1, "path": ["withdraw_at"], "value": "35"}));
    referee.must(json!({"do": "set", "ship": 1, "path": ["tactic"], "value": "Flee"}));
    let ship = &referee.preparation.draft().ships[1];
    assert_eq!(
        (ship.withdraw_at, ship.tactic),
        (Some(35), Some(crate::engine::Tactic::Flee))
    );
    let before = referee.download();
    for (key, value) in [
        ("tactic", json!("dance")),
        ("count", json!(0)),
        ("name", json!("Marigold")),
        ("hull", json!(-1)),
    ] {
        referee.refusal(json!({"do": "set", "ship": 1, "path": [key], "value": value}));
    }
    referee.restart();
    assert_eq!(referee.download(), before);
}

#[test]
fn an_uploaded_scenario_replaces_only_an_encounter_of_its_own_title() {
    let file = |title, class| {
        format!(
            "rules = 'traveller'\ntitle = '{title}'\nship = [{{ side = 'A', class = '{class}' }}]"
        )
    };
    let mut referee = Referee::new();
    referee.rename("Friday");
    referee.upload(&file("Saturday", "far-trader"));
    referee.upload(&file("Saturday", "scout-courier"));
    assert_eq!(referee.titles(), ["Friday", "Saturday"]);
    assert!(referee.download().contains("Scout"));
}

#[test]
fn a_battle_loses_no_encounter_and_its_own_then_takes_the_campaigns_ship() {
    for is_by_title in [false, true] {
        let mut referee = Referee::new();
        referee.add_example("raid");
        referee.add_example("ambush");
        let before = referee.titles();
        if is_by_title {
            begin_titled(&mut referee.table, &before[1], 1).unwrap();
        } else {
            referee
                .preparation
                .begin(&mut referee.table, 1, false)
                .unwrap();
        }
        referee.restart();
        assert!(referee.table.is_under_way());
        assert_eq!(referee.titles(), before);
        assert_eq!(
            referee.preparation.draft().ships[0].source,
            Some(ShipSource::Campaign("Marigold".into()))
        );
    }
}

#[test]
fn ships_that_have_left_the_campaign_can_be_taken_out_one_by_one() {
    let mut referee = Referee::new();
    let trader = Scenario::stock("far-trader").unwrap();
    for name in ["One", "Two"] {
        referee
            .table
            .with_campaign(|campaign| upkeep::add_ships(campaign, &trader, None, Some(name)))
            .unwrap();
        referee.must(json!({"do": "add_ship", "from": format!("kept:{name}")}));
    }
    for name in ["One", "Two"] {
        referee
            .table
            .with_campaign(|campaign| upkeep::remove_ship(campaign, name))
            .unwrap();
    }
    assert_eq!(
        referee
            .preparation
            .draft()
            .lost_ships(referee.table.campaign()),
        [0, 1]
    );
    referee.must(json!({"do": "remove_ship", "ship": 0}));
    referee.must(json!({"do": "remove_ship", "ship": 0}));
    referee
        .preparation
        .draft()
        .scenario(referee.table.campaign())
        .unwrap();
}

#[test]
fn the_draft_of_format_1_opens_whole() {
    let keys = json!({"rules": "spacepirates", "title": "Next week", "distance": 3, "ship": [
        {"name": "A", "side": "A", "class": "corsair", "players": true, "tactic": "board", "shield": "3"},
        {"name": "B", "class": "escort", "count": 2, "side": "B", "aim": "win", "withdraw_at": 75, "arrives": 2, "hidden": false},
    ]});
    let stored = StoredEncounter {
        id: 1,
        title: String::new(),
        draft: StoredDraft::ScenarioKeys(keys.to_string()),
    };
    let mut referee = Referee::new();
    referee
        .table
        .with_campaign(|campaign| campaign.save_encounters(&[stored], &[], 1))
        .unwrap();
    referee.restart();
    assert_eq!(referee.titles(), ["Next week"]);
    referee.rename("Next week");
    referee.restart();
    assert_eq!(referee.download(), to_toml(&keys));
}

#[test]
fn there_is_a_limit_to_how_many_are_kept() {
    let mut encounters = Encounters::load(&Campaign::in_memory().unwrap()).unwrap();
    let duel = Draft::example("duel").unwrap();
    for number in 0..MOST_ENCOUNTERS {
        encounters = encounters
            .with_new(Draft {
                title: Some(number.to_string()),
                ..duel.clone()
            })
            .unwrap();
    }
    assert!(
        encounters
            .with_new(duel)
            .is_err_and(|error| Text::from(error).contains("limit of 200"))
    );
}

#[test]
fn no_draft_of_format_1_keeps_a_campaign_from_opening() {
    let odd = json!({"game": "traveller", "title": " ", "ship": [{"name": "A", "class": "far-trader", "side": "", "count": 0}, 7]});
    for (text, kept) in [
        (odd.to_string().as_str(), 1),
        ("{}", 0),
        ("null", 0),
        ("", 0),
        (r#"{"rules": "chess"}"#, 0),
    ] {
        let stored = StoredEncounter {
            id: 1,
            title: String::new(),
            draft: StoredDraft::ScenarioKeys(text.into()),
        };
        let mut referee = Referee::new();
        referee
            .table
            .with_campaign(|campaign| campaign.save_encounters(&[stored], &[], 1))
            .unwrap();
        referee.restart();
        assert_eq!(referee.titles().len(), kept, "{text}");
        referee.add_example("duel");
    }
}

#[test]
fn the_choice_to_conceal_is_kept_with_its_encounter() {
    let mut referee = Referee::new();
    referee.must(json!({"do": "conceal", "conceal": true}));
    referee.restart();
    assert_eq!(referee.preparation.draft().conceal, Some(true));
    referee.add_example("duel");
    assert_eq!(referee.preparation.draft().conceal, None);
}

impl Referee {
    fn simulate(&mut self) -> &Fairness {
        self.must(json!({"do": "set", "path": ["round_limit"], "value": 1}));
        let request = serde_json::from_value(json!({})).unwrap();
        let job = self
            .preparation
            .fairness_job(&self.table, &request, 1)
            .unwrap();
        self.preparation.keep_fairness(job.run().unwrap());
        self.preparation.fairness().unwrap()
    }

    fn has_stale_figures(&self) -> bool {
        self.preparation
            .has_outdated(self.preparation.fairness().unwrap(), self.table.campaign())
    }
}

#[test]
fn figures_are_stale_for_just_as_long_as_a_campaign_ship_differs() {
    let mut referee = Referee::new();
    referee.add_example("raid");
    referee.keep_ship();
    referee.simulate();
    referee.rename("Friday");
    assert!(!referee.has_stale_figures());
    let wear = |campaign: &mut Campaign| {
        upkeep::set_in_ship(
            campaign,
            "Rusty Lady",
            "shield_left",
            &crate::scenario::Node::text("1"),
        )
    };
    referee.table.with_campaign(wear).unwrap();
    assert!(referee.has_stale_figures());
    referee
        .table
        .with_campaign(|campaign| upkeep::undo(campaign, None))
        .unwrap();
    assert!(!referee.has_stale_figures());
}

#[test]
fn enemies_that_are_all_hidden_are_warned_of_and_simulated_as_revealed() {
    let mut referee = Referee::new();
    referee.add_example("raid");
    assert!(
        referee
            .set(1, json!(["hidden"]), true)
            .contains("every enemy is hidden")
    );
    let fairness = referee.simulate();
    assert!(fairness.of_hidden.unwrap().to_words().contains("revealed"));
    assert!(fairness.fought.ships[1].get("hidden").is_none());
    assert!(!referee.has_stale_figures());
}

#[test]
fn a_scenario_fought_again_takes_the_campaigns_ship() {
    let mut referee = Referee::new();
    let raid = Scenario::example("raid").unwrap();
    assert!(
        with_campaign_ships(&raid, referee.table.campaign())
            .unwrap()
            .1
            .is_empty()
    );
    referee.add_example("raid");
    referee.keep_ship();
    referee.set(0, json!(["damage", "drive"]), "3");
    let (again, notes) = with_campaign_ships(&raid, referee.table.campaign()).unwrap();
    let ship = &again.to_json()["ships"][0];
    assert_eq!(
        (&ship["damage"], &ship["at"], notes.len()),
        (&json!({"drive": 3}), &json!([0, 0]), 1)
    );
    assert!(referee.table.begin(&again, 1, true).unwrap().is_empty());
}
