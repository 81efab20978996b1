//! Nothing about an undetected ship reaches the other side (H-DET-4).

use super::secrets::sent_to_players;
use super::*;
use crate::store::Access;

const PREY: &str = r#"rules = "traveller"
range = "very long"
round_limit = 4
[[ship]]
name = "Ours"
side = "Traders"
class = "far-trader"
players = true
turrets = [["pulse"]]
crew_skill = 1
"#;
const DECOY: &str = r#"[[ship]]
name = "Decoy"
side = "Raiders"
class = "free-trader"
tactic = "board"
morale = "fanatic"
"#;

fn lurker(name: &str, keys: &str) -> String {
    format!(
        "[[ship]]\nname = \"{name}\"\nside = \"Raiders\"\nundetected = true\nstealth = \"advanced\"\nmorale = \"fanatic\"\n{keys}\n"
    )
}

fn table(text: &str, seed: u64) -> Table {
    table_in(
        Campaign::in_memory().unwrap(),
        &Scenario::parse(text).unwrap(),
        seed,
    )
}

fn is_undetected(table: &Table, name: &str) -> bool {
    table
        .now()
        .ships
        .iter()
        .any(|ship| ship.name == name && !ship.undetected_by.is_empty())
}

fn seats_of(table: &Table, name: &str) -> Viewer {
    let ship = table
        .now()
        .ships
        .into_iter()
        .find(|ship| ship.name == name)
        .unwrap();
    Viewer::Seats(
        ship.crew
            .into_iter()
            .map(|seat| (name.into(), seat.member.name))
            .collect(),
    )
}

fn all_sent(table: &Table, viewer: &Viewer) -> String {
    let situation = table.situation(viewer, None).unwrap();
    json!([
        situation,
        format!("{:?}", situation.picture),
        table.story(viewer).lines,
        table.after_action(viewer).unwrap()
    ])
    .to_string()
}

/// Plays two tables with the same inputs while a ship of the first is undetected, and says how many that was.
fn assert_alike(mut tables: [Table; 2], name: &str, meddle: impl Fn(&mut Table, usize)) -> usize {
    let mut inputs = 0;
    while tables.iter().all(Table::is_under_way) && is_undetected(&tables[0], name) {
        meddle(&mut tables[0], inputs);
        assert_same(
            &sent_to_players(&tables[0]),
            &sent_to_players(&tables[1]),
            &format!("input {inputs}"),
        );
        let answer = plain_answer(&tables[1].now(), "pass");
        tables
            .iter_mut()
            .for_each(|table| drop(table.must(answer.clone())));
        inputs += 1;
    }
    inputs
}

#[test]
fn a_battle_with_an_undetected_ship_sends_the_same_bytes_as_one_without() {
    let with = [
        PREY,
        DECOY,
        &lurker("Wasp", "class = \"free-trader\"\ntactic = \"flee\""),
    ]
    .concat();
    for seed in 0..4 {
        let mut tables = [table(&with, seed), table(&[PREY, DECOY].concat(), seed)];
        for table in &mut tables {
            table.must(json!({"do": "dice", "ship": "Ours", "real": seed % 2 == 0}));
            table.must(json!({"do": "table", "conceal": seed > 1}));
        }
        let rulings = [
            (
                "modifier",
                json!({"ship": "Wasp", "value": 2, "label": "lurking"}),
            ),
            (
                "set",
                json!({"ship": "Wasp", "key": "fuel_left", "value": 5}),
            ),
            ("check", json!({"ship": "Wasp", "person": "Pilot"})),
            ("damage", json!({"ship": "Wasp", "amount": 1})),
            ("lift", json!({"label": "lurking"})),
        ];
        let meddle = |table: &mut Table, input: usize| {
            if let Some((verb, keys)) = rulings.get(input) {
                table.ruling(verb, keys.clone());
            }
        };
        assert!(assert_alike(tables, "Wasp", meddle) > 6);
    }
}

#[test]
fn what_stalks_the_players_makes_no_difference_to_what_they_are_sent() {
    let one = [
        PREY,
        &lurker(
            "Wasp",
            "class = \"free-trader\"\ntactic = \"board\"\nthrust = 2",
        ),
    ]
    .concat();
    let other = [
        PREY,
        &lurker("Hornet", "class = \"far-trader\"\ntactic = \"stand\""),
        &lurker("Gnat", "class = \"free-trader\"\ntactic = \"stand\""),
    ]
    .concat();
    for seed in 0..4 {
        let tables = [table(&one, seed), table(&other, seed)];
        assert!(assert_alike(tables, "Wasp", |_, _| ()) > 3);
    }
}

#[test]
fn a_stalker_is_never_named_until_it_is_detected_even_as_it_fires() {
    let folder = tempfile::tempdir().unwrap();
    let mut retold = 0;
    for seed in 0..4 {
        let path = folder.path().join(seed.to_string());
        let mut scenario = Scenario::example("stalk").unwrap();
        scenario.set("Nightjar.tactic", "stand").unwrap();
        let mut table = table_in(
            Campaign::open(&path, Access::Create).unwrap(),
            &scenario,
            seed,
        );
        table.must(json!({"do": "dice", "ship": "Wayfarer", "real": true}));
        let seats = seats_of(&table, "Wayfarer");
        while is_undetected(&table, "Nightjar") {
            for viewer in [&seats, &Viewer::Display] {
                let sent = all_sent(&table, viewer);
                assert!(
                    !sent.contains("Nightjar") && !sent.contains("Raiders"),
                    "{sent}"
                );
            }
            if !table.is_under_way() {
                break;
            }
            table.must(plain_answer(&table.now(), "auto"));
        }
        let before = all_sent(&table, &seats);
        drop(table);
        let table =
            Table::new(Campaign::open(&path, Access::Write).unwrap(), &TestPlatform).unwrap();
        assert_eq!(all_sent(&table, &seats), before);
        let lines = table.story(&Viewer::Referee).lines;
        retold += lines
            .iter()
            .filter(|line| line.aside().is_some() && !line.secret)
            .count();
    }
    assert!(retold > 0);
}

#[test]
fn players_who_stalk_see_all_of_their_own_ship_and_other_players_none_of_it() {
    let mut scenario = Scenario::example("stalk").unwrap();
    scenario.set("Nightjar.players", "true").unwrap();
    let mut table = table_in(Campaign::in_memory().unwrap(), &scenario, 1);
    let [hunters, prey] = ["Nightjar", "Wayfarer"].map(|ship| seats_of(&table, ship));
    let mut inputs = 0;
    while is_undetected(&table, "Nightjar") && table.now().round < 3 {
        let theirs = table.situation(&hunters, None).unwrap();
        assert_eq!(theirs.ships.len(), 2);
        assert_eq!(theirs.ships[1].undetected_by, ["Traders"]);
        for viewer in [&prey, &Viewer::Display] {
            let sent = all_sent(&table, viewer);
            assert!(!sent.contains("Nightjar"), "{sent}");
        }
        table.must(plain_answer(&table.now(), "pass"));
        inputs += 1;
    }
    assert!(inputs > 3);
    assert!(
        table
            .story(&hunters)
            .lines
            .iter()
            .any(|line| line.text.contains("Nightjar has initiative"))
    );
}

#[test]
fn the_referee_can_overrule_an_attack_out_of_the_dark_and_advice_knows_nothing_of_it() {
    let wasp = lurker("Wasp", "class = \"patrol-corvette\"\ntactic = \"stand\"");
    let mut table = table(
        &[&PREY.replace("very long", "medium"), DECOY, &wasp].concat(),
        1,
    );
    while !table
        .now()
        .intentions
        .iter()
        .any(|text| text.contains("Wasp: Fire"))
        || !table.now().held
    {
        table.must(plain_answer(&table.now(), "pass"));
    }
    assert_eq!(table.now().round, 1);

    let mut table = table_in(
        Campaign::in_memory().unwrap(),
        &Scenario::example("stalk").unwrap(),
        1,
    );
    table.pass_until("helm");
    let refusal = table
        .attempt(json!({"do": "advice", "post": table.post("helm").id}))
        .unwrap_err();
    assert!(refusal.to_string().contains("not been detected"));
}

#[test]
fn a_scan_shows_what_concealment_hides() {
    let mut table = table(&[PREY, DECOY].concat(), 1);
    table.must(json!({"do": "table", "conceal": true}));
    let decoy = |table: &Table| {
        table
            .situation(&Viewer::Display, None)
            .unwrap()
            .ships
            .remove(1)
    };
    assert!(decoy(&table).scanned.is_empty());
    table.ruling("contact", json!({"ship": "Decoy", "known": "scanned"}));
    assert!(decoy(&table).card.is_none() && !decoy(&table).scanned.is_empty());
}
