//! Carried craft at the table: who is shown them, and their launch (H-HP-37).

use super::secrets::sent_to_players;
use super::*;

const CARRIERS: &str = r#"rules = "traveller"
range = "very long"
round_limit = 3
ship = [
    { name = "Ours", side = "Navy", class = "dovecote-carrier", players = true, carries = [] },
    { name = "Theirs", side = "Raiders", class = "patrol-corvette", tactic = "stand" },
    { name = "Gnat", side = "Raiders", class = "midge-fighter", aboard = "Theirs" },
    { name = "Wing", side = "Navy", class = "midge-fighter", squadron = 6, aboard = "Ours" },
]"#;

fn carriers() -> Table {
    table_in(
        Campaign::in_memory().unwrap(),
        &Scenario::parse(CARRIERS).unwrap(),
        1,
    )
}

#[test]
fn players_see_their_own_craft_aboard_and_never_the_enemys() {
    let mut table = carriers();
    table.must(json!({"do": "table", "conceal": true}));
    table.pass_until("launch");
    let shown = table.situation(&Viewer::Display, None).unwrap().ships;
    let shown: Vec<_> = shown
        .iter()
        .map(|ship| (ship.id.index(), ship.name.as_str(), ship.aboard.as_deref()))
        .collect();
    assert_eq!(
        shown,
        [
            (0, "Ours", None),
            (1, "Theirs", None),
            (2, "Wing", Some("Ours"))
        ]
    );
    loop {
        assert!(!sent_to_players(&table).to_string().contains("Gnat"));
        if !table.is_under_way() {
            break;
        }
        table.must(plain_answer(&table.now(), "pass"));
    }
}

#[test]
fn a_launch_is_optional_and_can_be_undone() {
    let mut table = carriers();
    table.pass_until("launch");
    assert!(!table.post("launch").required);
    let is_aboard = |table: &Table| table.now().ships[3].aboard.is_some();
    table.give("launch", "launch-wing");
    while is_aboard(&table) {
        table.must(plain_answer(&table.now(), "pass"));
    }
    assert_eq!(table.now().round, 1);
    table.must(json!({"do": "undo"}));
    assert!(is_aboard(&table));
    table.must(json!({"do": "redo"}));
    assert!(!is_aboard(&table));
}
