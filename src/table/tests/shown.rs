//! What people are shown before they choose, and what they keep from one battle to the next.

use super::*;

fn table_of(example: &str) -> Table {
    table_in(
        Campaign::in_memory().unwrap(),
        &Scenario::example(example).unwrap(),
        1,
    )
}

#[test]
fn a_gunner_is_shown_the_chance_against_a_target_that_can_dodge() {
    let duel = r#"
        rules = "traveller"
        range = "medium"
        ship = [
            { name = "Ours", class = "far-trader", players = true, turrets = [["pulse"]], crew_skill = 0 },
            { name = "Theirs", class = "scout-courier", tactic = "stand", crew_skill = 2 },
        ]"#;
    let mut table = table_in(
        Campaign::in_memory().unwrap(),
        &Scenario::parse(duel).unwrap(),
        1,
    );
    table.pass_until("turret-1");
    let odds = &table.post("turret-1").options[0].odds;
    // A pulse laser's +2 needs 6 on 2D; against Pilot 2 it needs 8 (T-DODGE-3).
    let shown: Vec<_> = odds
        .iter()
        .take(2)
        .map(|figure| (figure.key, figure.exact.as_str()))
        .collect();
    assert_eq!(shown, [("hit", "13/18"), ("hit_if_dodged", "5/12")]);
}

#[test]
fn a_gunner_with_nothing_in_range_is_told_to_wait_and_not_offered_the_shot_first() {
    let mut table = table_of("raid");
    table.must(json!({"do": "control", "ship": "Rusty Lady", "tactic": false}));
    table.pass_until("fly");
    for ship in table.now().ships.iter().filter(|ship| !ship.players) {
        table.ruling("move", json!({"ship": ship.name, "q": 9, "r": 0}));
    }
    table.ruling("move", json!({"ship": "Rusty Lady", "q": 0, "r": 0}));
    let guns: Vec<_> = table
        .now()
        .posts
        .into_iter()
        .filter(|post| post.key == "gun" && post.required)
        .collect();
    assert!(!guns.is_empty());
    for gun in guns {
        assert!(gun.notes[0].contains("Wait for the pilot"));
        assert!(
            gun.options
                .iter()
                .all(|option| !option.key.starts_with("shoot") || !option.group.is_empty())
        );
    }
}

#[test]
fn the_players_side_has_the_first_colour_wherever_it_is_listed() {
    let mut duel = Scenario::example("duel").unwrap();
    let second = table_of("duel").now().ships[1].name.clone();
    duel.set(&format!("{second}.players"), "true").unwrap();
    let ships = table_in(Campaign::in_memory().unwrap(), &duel, 1)
        .now()
        .ships;
    assert_eq!(
        ships
            .iter()
            .map(|ship| ship.side_number)
            .collect::<Vec<_>>(),
        [1, 0]
    );
}

#[test]
fn players_keep_their_dice_and_standing_orders_for_the_next_battle() {
    let mut table = table_of("ambush");
    table.must(json!({"do": "dice", "ship": "Marigold", "person": "Zoë", "real": true}));
    table.must(json!({"do": "standing", "ship": "Marigold", "person": "Zoë", "reaction": "sand", "order": "never"}));
    let crew = |table: &Table| json!(table.now().ships[0].crew);
    let before = crew(&table);
    table
        .begin(&Scenario::example("ambush").unwrap(), 2, true)
        .unwrap();
    assert_same(&crew(&table), &before, "the next battle");
    assert_ne!(before, crew(&table_of("ambush")));
}

#[test]
fn concealment_lasts_into_the_next_battle() {
    let mut table = table_of("ambush");
    table.must(json!({"do": "table", "conceal": true}));
    table
        .begin(&Scenario::example("raid").unwrap(), 2, true)
        .unwrap();
    assert!(
        table
            .situation(&Viewer::Display, None)
            .unwrap()
            .ships
            .iter()
            .all(|ship| ship.players == ship.card.is_some())
    );
}

#[test]
fn nobody_aboard_a_hidden_ship_is_named_as_awaited() {
    let mut table = table_of("ambush");
    table.ruling(
        "add",
        json!({"class": "scout-courier", "name": "Lurker", "side": "Pirates", "hidden": true}),
    );
    table.must(json!({"do": "dice", "ship": "Lurker", "real": true}));
    table.ruling("check", json!({"ship": "Lurker", "person": "Pilot"}));
    assert_eq!(table.now().waiting_for, ["Pilot"]);
    assert_eq!(
        table.situation(&Viewer::Display, None).unwrap().waiting_for,
        ["the referee"]
    );
}

#[test]
fn an_untitled_battle_is_told_from_another_by_its_ships() {
    let between = |enemy: &str| {
        let ship = |name: &str| format!("[[ship]]\nname = \"{name}\"\nclass = \"corsair\"\n");
        Scenario::parse(&format!(
            "rules = \"spacepirates\"\n{}{}",
            ship("Ours"),
            ship(enemy)
        ))
        .unwrap()
    };
    let table = table_in(Campaign::in_memory().unwrap(), &between("Cutter"), 1);
    assert!(table.is_fighting(&between("Cutter")) && !table.is_fighting(&between("Hunter")));
}

#[test]
fn a_station_gets_whole_cards_of_six_ships_and_in_a_fleet_action_of_its_own_alone() {
    for (enemies, whole) in [(7, 6), (8, 1)] {
        let fleet = format!(
            r#"
            rules = "traveller"
            ship = [
                {{ name = "Ours", class = "far-trader", players = true }},
                {{ name = "Theirs", class = "scout-courier", count = {enemies} }},
            ]"#
        );
        let scenario = Scenario::parse(&fleet).unwrap();
        let table = table_in(Campaign::in_memory().unwrap(), &scenario, 1);
        let person = table.now().ships[0].crew[0].member.name.clone();
        let seat = Viewer::Seats(vec![("Ours".into(), person)]);
        let seen = table
            .situation_to(crate::table::Depth::Station, &seat, None)
            .unwrap();
        let with_crew = seen.ships.iter().filter(|ship| !ship.crew.is_empty());
        assert_eq!((seen.ships.len(), with_crew.count()), (enemies + 1, whole));
    }
}
