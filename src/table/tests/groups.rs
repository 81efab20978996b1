//! Like ships fold into groups, and a group takes one order as one input.

use super::*;
use crate::engine::{Fate, Tactic};
use crate::table::{Depth, Group};

fn table_of(text: &str) -> Table {
    table_in(
        Campaign::in_memory().unwrap(),
        &Scenario::parse(text).unwrap(),
        1,
    )
}

/// The players' three corvettes against four, with two hidden fighters.
const FLEETS: &str = r#"rules = "traveller"
range = "medium"
ship = [
  { name = "Red", side = "Red", class = "patrol-corvette", count = 3, players = true },
  { name = "Blue", side = "Blue", class = "patrol-corvette", count = 4 },
  { name = "Gnat", side = "Blue", class = "light-fighter", count = 2, hidden = true },
]"#;

fn fleets() -> Table {
    table_of(FLEETS)
}

fn to_group(ship: &str, order: &str, value: &str) -> Json {
    json!({"do": "group", "ship": ship, "order": order, "value": value})
}

fn groups_of(table: &Table) -> Vec<(String, usize)> {
    let ships = table.now().ships;
    let groups = Group::all(&ships).into_iter();
    groups
        .map(|group| (group.name().to_english(), group.ships.len()))
        .collect()
}

#[test]
fn ships_fold_by_side_name_and_build_and_damage_changes_nothing() {
    let mut table = table_of(
        r#"rules = "traveller"
ship = [
  { name = "Alpha", side = "Ours", class = "light-fighter", count = 2 },
  { name = "Alpha 3", side = "Ours", class = "far-trader" },
  { name = "Alpha 4", side = "Theirs", class = "light-fighter" },
  { name = "Beta", side = "Ours", class = "light-fighter", count = 3 },
  { name = "Mule", side = "Ours", class = "far-trader" },
  { name = "Ass", side = "Ours", class = "far-trader" },
  { name = "Wasp", side = "Theirs", class = "scout-courier" },
  { name = "Bee", side = "Theirs", class = "scout-courier" },
  { name = "Fly", side = "Theirs", class = "scout-courier" },
  { name = "Ant", side = "Theirs", class = "scout-courier" },
]"#,
    );
    let expected = [
        ("Alpha", 2),
        ("Alpha 3", 1),
        ("Alpha 4", 1),
        ("Beta", 3),
        ("Mule", 1),
        ("Ass", 1),
        ("Ships like Wasp", 4),
    ]
    .map(|(name, count)| (name.to_string(), count));
    assert_eq!(groups_of(&table), expected);
    table.ruling(
        "mark",
        json!({"ship": "Beta 2", "part": "hull", "state": "1"}),
    );
    table.ruling("mark", json!({"ship": "Bee", "part": "hull", "state": "0"}));
    assert_eq!(groups_of(&table), expected);
}

#[test]
fn one_input_steers_a_group_and_one_undo_takes_it_back() {
    let mut table = fleets();
    table.pass_until("helm");
    let (before, entry) = (table.fingerprint(), table.now().entry);
    let reply = table
        .attempt(to_group("Red 2", "option", "open-2"))
        .unwrap();
    assert!(
        reply
            .done
            .to_english()
            .starts_with("Red, 3 ships: Pull away")
    );
    let now = table.now();
    assert_eq!(now.entry, entry + 1);
    let mut helms = now.posts.iter().filter(|post| post.key == "helm");
    assert!(helms.all(|post| post.ordered.is_some()));
    table.assert_undoes_to(&before, "a group's course");
}

#[test]
fn a_group_on_a_tactic_fires_at_one_ship() {
    // The target must outlast the volley, or the tactic would choose another.
    let mut table = table_of(&FLEETS.replace("players = true", "players = true, hull = 4000"));
    table.must(json!({"do": "standing", "ship": "Red 3", "reaction": "dodge", "order": "never"}));
    table.pass_until("turret-1");
    let mut lines = table.must(to_group("Blue 1", "attack", "Red 3"));
    while table.now().round == 1 {
        lines.extend(table.must(plain_answer(&table.now(), "pass")));
    }
    let ships = table.now().ships;
    let id_of = |name: &str| {
        ships
            .iter()
            .find(|ship| ship.name == name)
            .map(|ship| ship.id)
    };
    let shots = lines
        .iter()
        .filter(|line| line.rolls.iter().any(|roll| roll.purpose_id == "attack"));
    let cues: Vec<_> = shots.filter_map(|line| line.cue).collect();
    assert!(cues.iter().all(|cue| cue.to == id_of("Red 3")));
    for blue in 1..=4 {
        assert!(
            cues.iter()
                .any(|cue| cue.from == id_of(&format!("Blue {blue}")))
        );
    }
}

#[test]
fn a_group_on_a_tactic_is_not_asked_again_once_its_target_is_wrecked() {
    // The others must outlast the round, or the battle would end in it.
    let mut table = table_of(&FLEETS.replace("players = true", "players = true, hull = 4000"));
    table.pass_until("turret-1");
    table.ruling(
        "mark",
        json!({"ship": "Red 3", "part": "hull", "state": "1"}),
    );
    let mut lines = table.must(to_group("Blue 1", "attack", "Red 3"));
    while table.now().round == 1 {
        lines.extend(table.must(plain_answer(&table.now(), "pass")));
    }
    let log = json!(lines).to_string();
    assert!(
        log.contains("Red 3 is wrecked") && !log.contains("order_lapsed"),
        "{log}"
    );
}

#[test]
fn a_seated_player_keeps_their_own_decision() {
    let mut table = fleets();
    table.pass_until("helm");
    let helm = table.post("helm");
    table.set_seated(vec![(helm.ship.clone(), helm.person.unwrap())]);
    let reply = table.attempt(to_group("Red 1", "option", "hold")).unwrap();
    assert!(reply.done.to_english().starts_with("Red, 2 ships"));
    let posts = table.now().posts;
    assert!(
        posts
            .iter()
            .any(|post| post.id == helm.id && post.ordered.is_none())
    );
}

#[test]
fn a_group_breaks_off_changes_its_tactic_and_is_revealed_in_secret_lines() {
    let mut table = fleets();
    table.pass_until("helm");
    let told = table.story(&Viewer::Display).lines.len();
    let tactics = |table: &Table| {
        let ships = table.now().ships.into_iter();
        ships
            .filter(|ship| ship.name.starts_with("Blue"))
            .filter_map(|ship| ship.tactic)
            .collect::<Vec<_>>()
    };
    table.must(to_group("Blue 4", "break_off", ""));
    assert_eq!(tactics(&table), [Tactic::Flee; 4]);
    table.must(to_group("Blue 4", "tactic", "board"));
    assert_eq!(tactics(&table), [Tactic::Board; 4]);
    table.must(to_group("Gnat 1", "morale", "fanatic"));
    assert_eq!(table.story(&Viewer::Display).lines.len(), told);

    let before = table.fingerprint();
    table.must(to_group("Gnat 1", "reveal", ""));
    assert!(
        table
            .now()
            .ships
            .iter()
            .all(|ship| ship.fate == Fate::Fighting)
    );
    table.assert_undoes_to(&before, "a group's entry");
}

#[test]
fn who_gives_a_groups_orders_is_a_setting() {
    let mut table = fleets();
    let entry = table.now().entry;
    table.must(to_group("Blue 1", "by_hand", ""));
    let now = table.now();
    assert_eq!(now.entry, entry);
    assert_eq!(now.ships.iter().filter(|ship| ship.by_people).count(), 7);
}

#[test]
fn an_order_that_no_ship_takes_is_refused_and_so_is_a_players() {
    let mut table = fleets();
    table.pass_until("helm");
    let before = table.fingerprint();
    for (ship, order, value) in [
        ("Blue 1", "option", "dance"),
        ("Blue 1", "attack", "Red 1"),
        ("Blue 1", "attack", "Nobody"),
        ("Blue 1", "tactic", ""),
        ("Blue 1", "reveal", ""),
        ("Gnat 1", "break_off", ""),
        ("Nobody", "fight_on", ""),
    ] {
        assert!(
            table.attempt(to_group(ship, order, value)).is_err(),
            "{order}"
        );
    }
    let seat = Viewer::Seats(vec![("Red 1".into(), "Pilot".into())]);
    let command = serde_json::from_value(to_group("Red 1", "option", "hold")).unwrap();
    assert!(table.submit(&seat, &command).is_err());
    assert_same(&table.fingerprint(), &before, "refused");
}

#[test]
fn in_any_battle_a_groups_order_is_undone_whole_and_an_outline_fills_out_to_the_whole() {
    let orders = [
        ("option", "pass"),
        ("option", "auto"),
        ("tactic", "flee"),
        ("morale", "timid"),
        ("break_off", ""),
        ("fight_on", ""),
        ("reveal", ""),
    ];
    let mut taken = 0;
    for seed in 0..12 {
        let dice = &mut Generator::new(seed, 7);
        let mut table = table_in(Campaign::in_memory().unwrap(), &random_battle(seed), seed);
        for _ in 0..12 {
            table.attempt(random_command(&table.now(), dice)).ok();
            let now = table.now();
            let outline = table
                .situation_to(Depth::Outline, &Viewer::Referee, None)
                .unwrap();
            assert!(outline.posts.iter().all(|post| post.options.is_empty()));
            for (brief, full) in outline.ships.iter().zip(&now.ships) {
                let numbers = |ship: &crate::table::ShipView| {
                    ship.card.clone().map(|card| (card.gauges, card.tracks))
                };
                assert_eq!(numbers(brief), numbers(full));
                let in_full = table.ruling_controls().unwrap().ship_in_full(brief.id);
                assert_same(&json!(in_full), &json!(full), "a ship");
            }
            let ids: Vec<&str> = outline.posts.iter().map(|post| post.id.as_str()).collect();
            assert_same(
                &json!(table.posts_in_full(&Viewer::Referee, &ids)),
                &json!(now.posts),
                "posts",
            );

            let (order, value) = pick(dice, &orders);
            let before = table.fingerprint();
            if table
                .attempt(to_group(&pick(dice, &now.ships).name, order, value))
                .is_ok()
            {
                table.assert_undoes_to(&before, &format!("{order}, seed {seed}"));
                taken += 1;
            }
        }
    }
    assert!(taken > 30, "{taken}");
}
