//! Prizes, cargo and ransoms.

use super::*;

#[test]
fn a_prize_is_taken_once_closes_the_battle_and_can_be_undone() {
    let home = won();
    assert_has(
        &home.run("campaign prize c Lurker").refused(),
        &["no prize"],
    );
    assert_has(
        &home
            .run("campaign prize c Gannet --name marigold")
            .refused(),
        &["called Marigold already"],
    );
    home.run("campaign prize c gannet --name Windfall").ok();
    let prize = ship(&home, "Windfall");
    assert_eq!(
        [
            &prize["hull_left"],
            &prize["side"],
            &prize["players"],
            &prize["tactic"]
        ],
        [&json!(57), &json!("Ours"), &json!(true), &Json::Null]
    );
    assert_has(
        &home.run("campaign prize c Gannet").refused(),
        &["already, as Windfall"],
    );
    assert_has(
        &home.feed("play c --json", "{\"do\": \"undo\"}\n").ok(),
        &["\"ok\":false"],
    );
    assert_has(
        &home.run("campaign undo c").ok(),
        &["taking Gannet as a prize"],
    );
    home.run("campaign show c Windfall").refused();
    play(&home, "c", &[json!({"do": "undo"})]);
}

#[test]
fn cargo_is_neither_made_nor_lost() {
    let home = won();
    assert!(offers(&home).contains(&"Move 20 tons of cargo from Gannet to Marigold".into()));
    assert_has(
        &home
            .run("campaign cargo c Gannet Marigold --tons 21")
            .refused(),
        &["room for only 20"],
    );
    assert_has(
        &home.run("campaign cargo c Gannet Gannet").refused(),
        &["two different"],
    );
    assert_has(
        &home.run("campaign cargo c Gannet Lurker").refused(),
        &["neither"],
    );
    home.run("campaign cargo c Gannet Marigold --tons 5").ok();
    home.run("campaign prize c Gannet").ok();
    assert_eq!(
        [
            &ship(&home, "Marigold")["cargo_left"],
            &ship(&home, "Gannet")["cargo_left"]
        ],
        [48, 76]
    );
    home.run("campaign cargo c Gannet Marigold").ok();
    assert_eq!(ship(&home, "Gannet")["cargo_left"], 61);
    assert_has(
        &home.run("campaign cargo c Gannet Marigold").refused(),
        &["hold is full"],
    );
    assert!(offers(&home).contains(
        &"Move 61 tons of cargo from Gannet to Marigold, which dumps as much of its own".into()
    ));
    assert_has(
        &home.run("campaign cargo c Gannet Marigold --dump").ok(),
        &["dumps 61 of its own"],
    );
    assert_eq!(
        [
            &ship(&home, "Marigold")["cargo_left"],
            &ship(&home, "Gannet")["cargo_left"]
        ],
        [&Json::Null, &json!(0)]
    );
    home.run("campaign undo c").ok();
    home.run("campaign undo c").ok();
    assert_eq!(
        [
            &ship(&home, "Marigold")["cargo_left"],
            &ship(&home, "Gannet")["cargo_left"]
        ],
        [48, 76]
    );
}

#[test]
fn pirates_empty_the_hold_of_a_players_ship_that_has_struck() {
    let home = surrendered("Marigold");
    assert_eq!(
        offers(&home),
        [
            "Move 43 tons of cargo from Marigold to Gannet",
            "Free Okoro, Ines and Tam of Marigold"
        ]
    );
    home.run("campaign cargo c Marigold Gannet").ok();
    assert_eq!(ship(&home, "Marigold")["cargo_left"], 0);
    assert_has(
        &home.run("campaign cargo c Gannet Marigold").refused(),
        &["cannot be had"],
    );
}

#[test]
fn a_ransom_is_paid_for_ours_and_received_for_theirs() {
    let home = won();
    assert_has(
        &home.run("campaign free c Marigold --person Ines").refused(),
        &["no prisoner from Marigold"],
    );
    assert_has(
        &home.run("campaign free c Marigold --ransom 30000").ok(),
        &["Tam of Marigold is ransomed."],
    );
    assert_eq!(ship(&home, "Marigold")["crew"][2]["missing"], Json::Null);
    assert_has(&home.run("campaign free c Marigold").refused(), &["nobody"]);
    home.run("campaign free c Gannet --person Pilot --ransom 5000")
        .ok();
    home.run("campaign free c Gannet --person Pilot --ransom 5000")
        .refused();
    assert_has(
        &home.run("campaign accounts c").ok(),
        &["Spent so far: Cr30,000. Received: Cr5,000."],
    );
    home.run("campaign undo c").ok();
    home.run("campaign undo c").ok();
    assert_eq!(ship(&home, "Marigold")["crew"][2]["missing"], true);
    assert_eq!(
        home.json("campaign accounts c --json"),
        json!({"spent": 0, "received": 0, "payments": []})
    );
}

#[cfg(unix)]
#[test]
fn the_command_that_takes_a_prize_quotes_the_campaigns_name_once() {
    let home = won();
    home.write("our$", home.read("c"));
    let told = ["hardpoint campaign prize 'our$' Gannet"];
    assert_has(&home.feed("play our$", "report\n").ok(), &told);
    assert_has(&home.run("log our$ --summary").ok(), &told);
}

#[test]
fn a_captor_takes_no_more_than_its_hold_has_room_for() {
    let home = Folder::new();
    home.write("stop.toml", STOP.replace("free-trader", "scout-courier"));
    play(
        &home,
        "stop.toml --seed 1 --save c",
        &[ruling(
            "fate",
            &json!({"ship": "Marigold", "fate": "wrecked"}),
        )],
    );
    let hold = home.json("log c --summary --json")["ships"][1]["cargo"]["of"]
        .as_i64()
        .unwrap();
    assert_eq!(
        offers(&home),
        [format!("Move {hold} tons of cargo from Marigold to Gannet")]
    );
    home.run("campaign cargo c Marigold Gannet").ok();
    assert_eq!(ship(&home, "Marigold")["cargo_left"], 43 - hold);
    assert_eq!(offers(&home), [""; 0]);
    assert_has(
        &home.run("campaign cargo c Marigold Gannet").refused(),
        &["room for only 0"],
    );
}
