//! One evening of Traveller through the real binary. Every `play` is a new process, so each moment also tests resuming.
//! The referee flies the pirates by hand and the dice that matter are entered, so no tactic or seed shapes the story.
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

mod support;

use serde_json::{Value as Json, json};
use support::table::Bot;
use support::{Folder, assert_has};

#[test]
fn a_whole_evening() {
    let home = Folder::new();
    prepare(&home);
    ask_whether_it_is_fair(&home);
    sit_down(&home);
    give_chase(&home);
    meet_a_salvo_and_a_volley(&home);
    take_three_criticals_and_undo_a_slip(&home);
    control_the_damage(&home);
    dump_the_cargo(&home);
    close_the_lid(&home);
    go_on_to_the_next_encounter(&home);
}

fn pass_until(home: &Folder, round: u16, step: &str) {
    Bot::start(home, "our.campaign")
        .play_until("pass", |now| now["round"] == round && now["step"] == step);
}

fn prepare(home: &Folder) {
    let ambush = home.run("examples ambush").ok();
    assert_has(
        &ambush,
        &[
            "class = \"far-trader\"",
            "count = 2",
            "crew_skill = 1",
            "withdraw_at = 50",
        ],
    );
    // Two more lasers make the volley five shots; a thick Hull keeps stray criticals out of the story.
    let armed = r#"[["pulse", "pulse"], ["missile"], ["beam", "sand"]]"#;
    let tonight = ambush.replace(armed, r#"[["pulse"], ["missile"], ["pulse"], ["pulse"]]"#);
    let tonight = tonight
        .replace("tons = 300", "tons = 400")
        .replace("power = 210", "power = 300");
    home.write(
        "tonight.toml",
        tonight.replace("players = true", "players = true\nhull = 400"),
    );
    let run =
        home.run(r#"check tonight.toml --set Marigold.power=20 --set 'Marigold.crew=[{name="Ines",duty="pilot"}]'"#);
    assert_has(&(run.out + &run.err), &["unmanned", "Short of Power"]);
}

fn ask_whether_it_is_fair(home: &Folder) {
    let report = home
        .run("sim tonight.toml --runs 40 --seed 1 --variant Gannet.thrust=2")
        .ok();
    assert_has(
        &report,
        &[
            "Marigold escapes",
            "Character killed",
            "Aboard a wreck",
            "Gannet.thrust=2",
        ],
    );
}

fn sit_down(home: &Folder) {
    let opening = home
        .feed("play tonight.toml --save our.campaign --seed 1", "")
        .ok();
    assert_has(
        &opening,
        &["Every input is saved to our.campaign", "Check Tactics"],
    );
    assert!(!opening.contains("absent"), "{opening}");
    home.play(&[
        "no",
        "dice tam real",
        "dice zoe real",
        "note the cargo is stolen",
    ]);
    assert_has(&home.play(&["status marigold"]), &["Gunner 2", "real dice"]);
    let mut phone = Bot::start(home, "our.campaign");
    let tam = json!([{"ship": "Marigold", "person": "Tam"}]);
    assert_eq!(
        phone.ask(json!({"do": "undo", "as": tam}))["error"],
        "only the referee can do that"
    );
    assert_eq!(
        phone.must(json!({"do": "status", "as": tam}))["situation"]["posts"],
        json!([])
    );
}

fn give_chase(home: &Folder) {
    home.play(&[
        "take gannet",
        "take dart-1",
        "take dart-2",
        "initiative marigold 30",
    ]);
    let chase = home.play(&[
        "gannet close 4",
        "ines open 1",
        "dart-2 hold",
        "dart-1 hold",
    ]);
    assert_has(
        &chase,
        &["Marigold and Gannet stay at Long range, with 3 of 10 banked towards Medium"],
    );
    home.play(&["gannet launch marigold"]);
    pass_until(home, 2, "Manoeuvre Step");
    assert_has(
        &home.play(&["status"]),
        &[
            "Salvo 1: 1 missile, due in round 2",
            "3 of 10 banked towards Medium",
        ],
    );
}

fn meet_a_salvo_and_a_volley(home: &Folder) {
    home.play(&["move marigold medium"]);
    pass_until(home, 2, "Attack Step");
    assert_has(
        &home.play(&["options tam"]),
        &["Firing these lasers gives up point defence", "to hit"],
    );
    let turrets = [
        "gannet turret-1 fire",
        "gannet turret-3 fire",
        "gannet turret-4 fire",
        "gannet turret-2 pass",
    ];
    home.play(&[&turrets[..], &["dart-1 fire", "dart-2 fire", "tam pass"]].concat());
    assert_has(
        &home.play(&["zoë pass"]),
        &[
            "May still come this round:",
            "The answer stands for this round",
        ],
    );

    let mut table = Bot::start(home, "our.campaign");
    let mut asked = Vec::new();
    table.log.clear();
    while table.now["step"] == "Attack Step" {
        let post = &table.now["posts"][0];
        assert_eq!(post["reaction"], true);
        asked.push(post["key"].as_str().unwrap().to_string());
        table.must(table.plain_answer("pass"));
    }
    asked.sort();
    // The pilot's no to the five shots was suggested for the salvo's sake, so the salvo is asked about.
    assert_eq!(asked, ["dodge", "dodge", "point-defence", "sand"]);
    let rolls = table
        .log
        .iter()
        .flat_map(|line| line["rolls"].as_array().unwrap());
    assert_eq!(rolls.filter(|roll| roll["purpose"] == "attack").count(), 5);
}

fn take_three_criticals_and_undo_a_slip(home: &Folder) {
    // Whatever the volley did is put right, so that the numbers below are exact.
    home.play(&[
        "set marigold criticals {}",
        "set marigold hull_left 80",
        "set marigold hull 80",
        "dice marigold real",
    ]);
    assert_has(
        &home.play(&["damage marigold 24"]),
        &["Hull 56 of 80", "rolls for critical location"],
    );
    assert_has(&home.mistype("7 1"), &["a d6 cannot show 7"]);
    let slip = home.play(&["2", "3", "2", "status marigold"]);
    assert_has(&slip, &["Sensors, Severity 2"]);
    let chain = home.play(&["undo 3", "2", "3", "10", "status marigold"]);
    assert_has(
        &chain,
        &[
            "undone: critical location: rolled 3",
            "! Sensors, Severity 1",
            "Power 81/90",
            "! J-Drive, Severity 1",
        ],
    );
    assert_eq!(
        chain.matches("Sustained damage reaches Marigold's").count(),
        3
    );

    home.play(&["dice marigold ours", "dice okoro real"]);
    let dice_of = |text: String, purpose: &str| {
        text.lines()
            .find(|line| line.contains(purpose))
            .unwrap()
            .to_string()
    };
    let first = home.play(&["ines lead", "zoë lock gannet"]);
    let again = home.play(&["undo 2", "zoë lock gannet", "ines lead"]);
    for purpose in ["leadership, Ines", "sensor lock, Zoë"] {
        assert_eq!(
            dice_of(first.clone(), purpose),
            dice_of(again.clone(), purpose)
        );
    }
    assert_has(
        &home.mistype("ines lead"),
        &["is not an order or a command here"],
    );
}

fn control_the_damage(home: &Folder) {
    assert_has(
        &home.play(&["okoro repair j-drive", "1 1"]),
        &["works on the J-Drive, so far in vain"],
    );
    pass_until(home, 3, "Actions Step");
    let repaired = home.play(&["okoro repair j-drive", "3 3", "4"]);
    assert_has(
        &repaired,
        &[
            "2D [3 3] +2 Engineer (j-drive) +1 INT +1 earlier work -1 Severity",
            "the repair will hold for 4 hours",
        ],
    );
    pass_until(home, 4, "Actions Step");
    assert_has(
        &home.play(&["okoro overload-drive", "3 3"]),
        &["The next try is at -2"],
    );
    pass_until(home, 5, "Actions Step");
    assert_has(
        &home.play(&["okoro overload-drive"]),
        &["rolls for overloading the drive: 2D +1 INT -2"],
    );
    home.play(&["undo"]);
}

fn dump_the_cargo(home: &Folder) {
    let rulings = home.play(&[
        "check marigold ines pilot target=10",
        "modifier gannet -2 \"cargo cloud\" rounds=2",
        "damage gannet 5",
        "critical gannet m-drive 1",
        "set marigold cargo_left 0",
        "set marigold fuel_left 30",
        "hurt marigold tam 5",
        "move gannet long",
        "add light-fighter Wasp Pirates hidden=yes",
        "remove dart-2",
        "status",
    ]);
    let expected = [
        "Ruling: Ines (Marigold) makes a check of Pilot, needing 10.",
        "needing 10",
        "Modifier: -2 \"cargo cloud\" on Gannet's checks, through round 6",
        "Hull 115 of 120",
        "Gannet's M-Drive, Severity 1",
        "Marigold to Gannet  Long",
        "Wasp is added to the battle",
        "Dart 2 is gone from the battle",
    ];
    assert_has(&rulings, &expected);
}

fn close_the_lid(home: &Folder) {
    home.play(&["lock gannet marigold", "dice zoë real"]);
    pass_until(home, 6, "Attack Step");
    home.play(&["zoë launch gannet", "gannet turret-1 fire"]);
    let mut table = Bot::start(home, "our.campaign");
    table.play_until("pass", |now| now["posts"][0]["key"] == "sand");
    table.must(table.plain_answer("yes"));
    let left_off = table.now.clone();
    assert_eq!(left_off["roll"]["purpose"], "sand");
    table.kill();

    assert_eq!(Bot::start(home, "our.campaign").now, left_off);
    let next_week = home.feed("play our.campaign", "1 1").ok();
    let recap = [
        "where we left off",
        "cargo cloud",
        "Locked by Gannet",
        "Salvo 2",
        "Zoë (Marigold) rolls for sand",
    ];
    assert_has(&next_week, &recap);
    assert_has(&next_week, &["sand, Zoë: 2D [1 1]"]);
}

fn go_on_to_the_next_encounter(home: &Folder) {
    assert_has(
        &home.run("campaign restock our.campaign Marigold").refused(),
        &["has not ended"],
    );
    home.play(&["set marigold armour_left 1", "end Traders"]);
    let secrets = ["the cargo is stolen", "Wasp", "Seed 1"];
    assert_has(&home.run("log our.campaign --markdown").ok(), &secrets);
    let handout = home.run("log our.campaign --players --json").ok();
    assert!(
        handout.contains("cargo cloud") && secrets.iter().all(|secret| !handout.contains(secret)),
        "{handout}"
    );

    let worn = home.kept_ship();
    assert!(worn["hull_left"].as_i64().unwrap() <= 56);
    assert_eq!(
        [
            &worn["armour_left"],
            &worn["fuel_left"],
            &worn["crew"][2]["wounds"]
        ],
        [1, 30, 5]
    );
    assert_eq!(
        [&worn["mounts"][0]["missiles"], &worn["mounts"][0]["sand"]],
        [11, 19]
    );
    assert_eq!(
        [&worn["criticals"]["sensors"], &worn["overloads"]["drive"]],
        [1, 1]
    );
    assert!(worn["quick_repairs"].is_array());

    home.run("campaign wait our.campaign 3").ok();
    assert!(home.kept_ship()["quick_repairs"].is_array());
    assert_has(
        &home.run("campaign wait our.campaign 1").ok(),
        &["J-Drive", "hour 4"],
    );
    let waited = home.kept_ship();
    assert_eq!(
        [&waited["quick_repairs"], &waited["overloads"]],
        [&Json::Null, &worn["overloads"]]
    );
    assert_has(&home.mistype("undo"), &["this battle is closed"]);
    let maintained = home
        .run("campaign maintain-drive our.campaign Marigold --roll 3")
        .ok();
    assert_has(&maintained, &["overload penalty is cleared", "hour 7"]);

    let next = "rules = 'traveller'\n[[ship]]\nfrom_campaign = 'Marigold'\nside = 'Traders'
        [[ship]]\nname = 'Cutter'\nclass = 'light-fighter'\nside = 'Customs'";
    home.write("next.toml", next);
    let hull = format!("Hull {}/80", worn["hull_left"]);
    assert_has(
        &home.run("check next.toml --campaign our.campaign").ok(),
        &[&hull, "multi_duty"],
    );
    assert_has(
        &home
            .run("sim next.toml --campaign our.campaign --runs 20 --seed 1")
            .ok(),
        &["Marigold"],
    );
    let opening = home
        .feed(
            "play next.toml --save our.campaign --seed 2",
            "status marigold\nend",
        )
        .ok();
    assert_has(
        &opening,
        &[
            &hull,
            "Armour 1/2",
            "Fuel 30/41",
            "! J-Drive, Severity 1",
            "11 missiles and 19 canisters",
        ],
    );

    for chore in ["yard", "restock", "heal"] {
        home.run(&format!("campaign {chore} our.campaign Marigold"))
            .ok();
    }
    let whole = home.kept_ship();
    for key in [
        "hull_left",
        "armour_left",
        "fuel_left",
        "criticals",
        "mounts",
        "overloads",
    ] {
        assert_eq!(whole[key], Json::Null, "{key}");
    }
    assert_has(
        &home.run("campaign history our.campaign").ok(),
        &["hour 4", "leaves the yard"],
    );
    assert_has(
        &home.run("log our.campaign --battle 1").ok(),
        &["cargo cloud"],
    );
}
