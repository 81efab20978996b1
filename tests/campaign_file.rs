//! The campaign file never loses a battle: kills, a second process, files that are not ours, and files of format 1.
#![allow(clippy::unwrap_used, clippy::panic, clippy::expect_used)]

mod support;

use std::time::Duration;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde_json::json;
use support::table::Bot;
use support::{Folder, assert_has};

/// Each kill follows a seeded number of answered inputs and a burst of unanswered ones, after a seeded pause, so that
/// it lands before, inside or after a transaction. Wherever it lands, the same must hold.
fn survives_fifty_kills(example: &str, seed: u64) {
    let (home, mut dice) = (Folder::new(), Xoshiro256PlusPlus::seed_from_u64(seed));
    let begin = |seed: u64| {
        Bot::start(
            &home,
            &format!("{example} --save our.campaign --seed {seed}"),
        )
    };
    let mut table = begin(seed);
    for kill in 0..50 {
        if !table.now["outcome"].is_null() {
            drop(table);
            table = begin(kill);
        }
        for _ in 0..dice.next_u64() % 3 {
            if table.now["outcome"].is_null() {
                table.must(table.plain_answer("auto"));
            }
        }
        let note = |number| json!({"do": "ruling", "verb": "note", "keys": {"text": format!("{kill}.{number}")}});
        let burst = [note(0), table.plain_answer("auto"), note(1), note(2)];
        burst.iter().for_each(|command| table.post(command));
        for _ in 0..dice.next_u64() % 3 {
            table.receive().unwrap();
        }
        std::thread::sleep(Duration::from_micros(dice.next_u64() % 12_000));
        table.kill();
        while table.receive().is_some() {}

        let reopened = Bot::start(&home, "our.campaign");
        let (acknowledged, kept) = (
            table.now["entry"].as_u64().unwrap(),
            reopened.now["entry"].as_u64().unwrap(),
        );
        // One input may have been saved and not yet answered.
        assert!(
            kept == acknowledged || kept == acknowledged + 1,
            "kill {kill}: {acknowledged} became {kept}"
        );
        assert!(
            reopened.log.starts_with(&table.log),
            "kill {kill} changed the log"
        );
        assert!(
            kept > acknowledged || reopened.now == table.now,
            "kill {kill} changed the situation"
        );
        table = reopened;
    }
}

#[test]
fn fifty_kills_in_traveller_lose_no_acknowledged_input() {
    survives_fifty_kills("ambush", 1);
}

#[test]
fn fifty_kills_in_spacepirates_lose_no_acknowledged_input() {
    survives_fifty_kills("raid", 2);
}

/// Each kill is aimed at the moment when the file appears.
#[test]
fn a_kill_while_a_campaign_is_created_leaves_the_same_command_working() {
    let (home, mut dice) = (Folder::new(), Xoshiro256PlusPlus::seed_from_u64(3));
    for kill in 0..30 {
        let file = format!("{kill}.campaign");
        let line = ["play", "raid", "--seed", "1", "--save", &file];
        let mut child = home.command(&line).spawn().unwrap();
        let wanted_size = kill % 2;
        let size = || std::fs::metadata(home.path(&file)).map(|file| file.len());
        while !size().is_ok_and(|size| size >= wanted_size) {
            assert!(child.try_wait().unwrap().is_none());
        }
        std::thread::sleep(Duration::from_micros(dice.next_u64() % 500));
        child.kill().unwrap();
        child.wait().unwrap();
        home.run(&line.join(" ")).ok();
    }
}

fn saying(text: &str) -> serde_json::Value {
    json!({"do": "ruling", "verb": "say", "keys": {"text": text}})
}

#[track_caller]
fn assert_refused(table: &mut Bot, cause: &str) {
    for command in [saying("late"), json!({"do": "undo"})] {
        assert_has(&table.ask(command)["error"].to_string(), &[cause]);
    }
}

#[test]
fn a_backup_copied_over_an_open_campaign_stays_whole() {
    let home = Folder::new();
    Bot::start(&home, "ambush --save our.campaign --seed 1").must(saying("early"));
    let earlier = home.read("our.campaign");
    // This one has had as many changes as the open file will have, so that SQLite takes it for that file.
    home.write("other.campaign", &earlier);
    home.feed("play other.campaign", "say elsewhere\nsay again")
        .ok();
    let diverged = home.read("other.campaign");
    for backup in [
        &earlier[..],
        &diverged,
        &earlier[..5000],
        b"",
        b"Dear diary",
    ] {
        home.write("our.campaign", &earlier);
        let mut table = Bot::start(&home, "our.campaign");
        table.must(saying("one"));
        table.must(saying("two"));
        home.write("our.campaign", backup);
        assert_refused(&mut table, "our.campaign has been overwritten");
        drop(table);
        assert!(home.read("our.campaign") == backup);
        if backup.len() >= earlier.len() {
            Bot::start(&home, "our.campaign").must(saying("on we go"));
        }
    }
}

#[test]
fn a_copy_of_the_campaign_as_it_stands_can_be_put_over_it() {
    let home = Folder::new();
    let mut table = Bot::start(&home, "raid --save our.campaign --seed 1");
    home.write("our.campaign", home.read("our.campaign"));
    table.must(saying("no harm done"));
}

/// Windows refuses to rename or delete a file that is open.
#[cfg(unix)]
#[test]
fn a_campaign_that_is_renamed_replaced_or_deleted_while_open_says_so() {
    let home = Folder::new();
    let rename = |from, to| std::fs::rename(home.path(from), home.path(to)).unwrap();
    let mut table = Bot::start(&home, "ambush --save our.campaign --seed 1");
    table.must(saying("first"));
    let backup = home.read("our.campaign");

    rename("our.campaign", "moved.campaign");
    assert_refused(&mut table, "has been moved, renamed or deleted");
    assert_has(&home.run("log moved.campaign").ok(), &["first"]);
    rename("moved.campaign", "our.campaign");
    table.must(saying("second"));

    home.write("backup", &backup);
    rename("backup", "our.campaign");
    assert_refused(&mut table, "has been replaced by another file");
    assert!(home.read("our.campaign") == backup);

    std::fs::remove_file(home.path("our.campaign")).unwrap();
    assert_refused(&mut table, "has been moved, renamed or deleted");
    assert!(!home.path("our.campaign").exists());
}

#[test]
fn a_scenario_is_played_and_served_with_the_campaigns_own_ship() {
    let home = Folder::new();
    home.feed(
        "play raid --seed 1 --save our.campaign",
        "damage rusty-lady 3 hull\nend",
    )
    .ok();
    let played = home.feed(
        "play raid --seed 1 --save our.campaign",
        "damage rusty-lady 1 hull\nend",
    );
    assert_has(&played.ok(), &["4 damage there"]);
    drop(support::server::Server::start(
        &home,
        &["raid", "--save", "our.campaign"],
    ));
    assert_has(
        &home.play(&["damage rusty-lady 1 hull"]),
        &["5 damage there"],
    );
}

#[test]
fn a_second_writer_is_turned_away_and_a_reader_is_not() {
    let home = Folder::new();
    let mut first = Bot::start(&home, "ambush --save our.campaign --seed 1");
    for line in [
        "play our.campaign",
        "run raid --save our.campaign",
        "campaign wait our.campaign 1",
    ] {
        assert_has(
            &home.run(line).refused(),
            &["our.campaign is in use by another Hardpoint"],
        );
    }
    first.must(json!({"do": "ruling", "verb": "say", "keys": {"text": "still here"}}));
    assert_has(&home.run("log our.campaign").ok(), &["still here"]);
}

#[test]
fn a_file_that_is_foreign_damaged_or_newer_is_refused_and_left_untouched() {
    let home = Folder::new();
    home.run("run raid --seed 1 --save sound.campaign").ok();
    let sound = home.read("sound.campaign");
    let changed = |place: usize, bytes: &[u8]| {
        [&sound[..place], bytes, &sound[place + bytes.len()..]].concat()
    };
    let files = [
        (b"Dear diary".to_vec(), "is not a Hardpoint campaign"),
        (changed(68, &[0; 4]), "is not a Hardpoint campaign"),
        (
            changed(60, &[0, 0, 0, 3]),
            "is in format 3, from a newer Hardpoint",
        ),
        (sound[..sound.len() / 2].to_vec(), "is damaged"),
        (changed(4096, &[0xA5; 4096]), "is damaged"),
    ];
    for (bytes, message) in files {
        home.write("bad", &bytes);
        for line in [
            "play raid --save bad",
            "run raid --save bad",
            "log bad",
            "campaign add bad corsair",
            "campaign wait bad 1",
        ] {
            assert_has(&home.run(line).refused(), &[message]);
        }
        assert_has(&home.run("play bad").refused(), &["bad"]);
        assert!(home.read("bad") == bytes, "{message}");
    }
    let mut left: Vec<_> = std::fs::read_dir(home.path(""))
        .unwrap()
        .map(|file| file.unwrap().file_name())
        .collect();
    left.sort();
    assert_eq!(left, ["bad", "sound.campaign"]);
}

#[test]
fn saving_to_a_campaign_adds_a_battle_and_overwrites_nothing() {
    let home = Folder::new();
    let first = home.run("run ambush --seed 1 --save our.campaign").ok();
    let ship = home.kept_ship();
    let second = home.run("run ambush --seed 2 --save our.campaign");
    assert_has(&second.err, &["the campaign's Marigold is left as it is"]);
    assert_eq!(home.kept_ship(), ship);
    assert_eq!(home.run("log our.campaign --battle 1").ok(), first);
    assert_eq!(home.run("log our.campaign").ok(), second.ok());

    home.feed("play raid --seed 1 --save our.campaign", "say half-way")
        .ok();
    let repeated = home.feed("play raid --seed 1 --save our.campaign", "log");
    assert_has(&repeated.err, &["still under way"]);
    assert_has(&repeated.ok(), &["where we left off", "half-way"]);
    assert_has(
        &home.run("play duel --save our.campaign").err,
        &["battle 3 of this campaign had not ended"],
    );
    assert_has(&home.run("log our.campaign --battle 3").ok(), &["half-way"]);
    assert_has(
        &home.run("log our.campaign --battle 5").refused(),
        &["battles 1 to 4"],
    );
    assert_has(
        &home.feed("play raid", "save our.campaign").err,
        &["exists already"],
    );
}

#[test]
fn a_value_set_between_battles_is_logged_with_what_it_was() {
    let home = Folder::new();
    home.run("campaign add our.campaign ambush").ok();
    home.run("campaign set our.campaign Marigold hull 50").ok();
    assert_has(
        &home.run("campaign history our.campaign").ok(),
        &["Marigold's Hull is now 50, from 80."],
    );
}

#[test]
fn a_battle_begun_without_a_file_can_be_saved_in_mid_play() {
    let home = Folder::new();
    home.feed(
        "play raid --seed 1",
        "say before\nsave our.campaign\nsay after",
    )
    .ok();
    assert_has(
        &home.play(&["log", "undo 2"]),
        &["before", "after", "undone: before"],
    );
}

/// Each fixture stops in the middle of an action, after an earlier battle and some upkeep. `make.sh` wrote them.
fn plays_on(fixture: &[u8], purpose: &str, chore: &str) {
    let home = Folder::new();
    home.write("our.campaign", fixture);
    assert_eq!(fixture[60..64], [0, 0, 0, 1]);
    assert_has(
        &home.run("campaign show our.campaign").ok(),
        &["Hour 2; 1 ship; 2 battles, the last still under way"],
    );
    assert_has(
        &home.run("campaign history our.campaign").ok(),
        &["2 hours pass"],
    );
    assert_has(
        &home.run("log our.campaign --battle 1").ok(),
        &["the battle ends here"],
    );
    let mut table = Bot::start(&home, "our.campaign");
    let stopped = table.now.clone();
    assert_eq!(stopped["roll"]["purpose"], purpose);
    assert_has(&stopped["modifiers"].to_string(), &["lucky charm"]);
    for way in ["undo", "redo"] {
        (0..stopped["entry"].as_u64().unwrap()).for_each(|_| drop(table.must(json!({"do": way}))));
    }
    assert_eq!(table.now, stopped);
    table.play_until("auto", |now| !now["outcome"].is_null());
    drop(table);
    home.run(chore).ok();
}

#[test]
fn a_traveller_campaign_of_format_1_opens_and_plays_on() {
    plays_on(
        include_bytes!("fixtures/campaigns/traveller-1.campaign"),
        "damage",
        "campaign yard our.campaign Marigold",
    );
}

#[test]
fn a_spacepirates_campaign_of_format_1_opens_and_plays_on() {
    plays_on(
        include_bytes!("fixtures/campaigns/spacepirates-1.campaign"),
        "shot",
        "campaign wait our.campaign 1",
    );
}

const FORMAT_1: &[u8] = include_bytes!("fixtures/campaigns/traveller-voyage-1.campaign");

fn files_in(home: &Folder) -> Vec<String> {
    let files = std::fs::read_dir(home.path("")).unwrap();
    let mut names: Vec<_> = files
        .map(|file| file.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn reading_a_file_of_format_1_leaves_it_alone() {
    let home = Folder::new();
    home.write("our.campaign", FORMAT_1);
    home.write(
        "next.toml",
        "rules = 'traveller'\nship = [{from_campaign = 'Marigold'}, {class = 'light-fighter'}]",
    );
    for line in [
        "log our.campaign",
        "campaign show our.campaign",
        "campaign history our.campaign Marigold",
        "sim next.toml --campaign our.campaign --runs 10",
    ] {
        home.run(line).ok();
    }
    assert!(home.read("our.campaign") == FORMAT_1);
    assert_eq!(files_in(&home), ["next.toml", "our.campaign"]);
}

#[test]
fn a_migration_keeps_the_old_file_and_overwrites_no_earlier_copy() {
    let home = Folder::new();
    home.write("our.campaign.format-1", "an earlier copy");
    home.write("our.campaign", FORMAT_1);
    assert_has(
        &home.run("play our.campaign --json").err,
        &["format 2", "our.campaign.format-1-2"],
    );
    assert_eq!(home.read("our.campaign")[60..64], [0, 0, 0, 2]);
    assert!(home.read("our.campaign.format-1-2") == FORMAT_1);
    assert_eq!(home.read("our.campaign.format-1"), b"an earlier copy");
    assert!(!home.run("play our.campaign --json").err.contains("format"));
    assert_eq!(
        files_in(&home),
        [
            "our.campaign",
            "our.campaign.format-1",
            "our.campaign.format-1-2"
        ]
    );
}

#[test]
fn a_damaged_file_of_format_1_is_not_migrated() {
    let home = Folder::new();
    home.write("our.campaign", FORMAT_1);
    let spoil = "UPDATE entries SET entry = x'00' WHERE battle = 3 AND number = 1";
    rusqlite::Connection::open(home.path("our.campaign"))
        .unwrap()
        .execute(spoil, [])
        .unwrap();
    let damaged = home.read("our.campaign");
    assert_has(
        &home.run("play our.campaign").refused(),
        &["is damaged, and has been left as it is"],
    );
    assert!(home.read("our.campaign") == damaged);
    assert_eq!(files_in(&home), ["our.campaign"]);
}

#[test]
fn an_unfinished_battle_of_format_1_is_resumed_and_played_out() {
    for fixture in [
        FORMAT_1,
        include_bytes!("fixtures/campaigns/spacepirates-voyage-1.campaign"),
    ] {
        let home = Folder::new();
        home.write("our.campaign", fixture);
        let mut table = Bot::start(&home, "our.campaign --battle 2 --keep battle");
        assert_eq!(
            (&table.now["round"], table.now["roll"].is_object()),
            (&json!(1), true)
        );
        table.play_until("auto", |now| !now["outcome"].is_null());
    }
}
