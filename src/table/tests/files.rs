//! A campaign file under a full disk, and under damage.

use super::*;
use crate::store::Access;

#[test]
fn a_full_disk_refuses_the_input_and_loses_nothing_acknowledged() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("our.campaign");
    let mut table = table_in(
        Campaign::open(&path, Access::Create).unwrap(),
        &Scenario::example("ambush").unwrap(),
        1,
    );
    table.campaign().fill_disk(true);
    let (before, command, error) = loop {
        let before = table.fingerprint();
        let command = plain_answer(&table.now(), "auto");
        if let Err(error) = table.attempt(command.clone()) {
            break (before, command, error.to_string());
        }
    };
    assert!(
        error.contains("the disk is full. This input was not taken"),
        "{error}"
    );
    assert_same(&table.fingerprint(), &before, "in memory");
    let on_disk = || {
        Table::new(Campaign::open(&path, Access::Read).unwrap(), &TestPlatform)
            .unwrap()
            .fingerprint()
    };
    assert_same(&on_disk(), &before, "on disk");

    table.campaign().fill_disk(false);
    table.must(command);
    assert_ne!(table.fingerprint(), before);
    assert_same(&on_disk(), &table.fingerprint(), "once there is room");
}

#[test]
fn a_file_with_changed_bytes_is_refused_untouched_or_else_tells_the_same_story() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("our.campaign");
    let mut table = table_in(
        Campaign::open(&path, Access::Create).unwrap(),
        &Scenario::example("raid").unwrap(),
        1,
    );
    (0..6).for_each(|_| drop(table.must(plain_answer(&table.now(), "auto"))));
    let story = table.fingerprint();
    drop(table);
    let sound = std::fs::read(&path).unwrap();
    let dice = &mut Generator::new(1, 0);
    let mut refusals = 0;
    let used: Vec<usize> = (0..sound.len())
        .filter(|&place| sound[place] != 0)
        .collect();
    for _ in 0..300 {
        let mut bytes = sound.clone();
        let place = *pick(dice, &used);
        match dice.below(8) {
            0 => bytes.truncate(place),
            _ => bytes[place] ^= 1 + dice.below(255) as u8,
        }
        std::fs::write(&path, &bytes).unwrap();
        match Campaign::open(&path, Access::Write)
            .and_then(|campaign| Table::new(campaign, &TestPlatform))
        {
            Ok(table) => assert_same(&table.fingerprint(), &story, &format!("byte {place}")),
            Err(error) => {
                assert!(error.to_string().contains("our.campaign"), "{error}");
                refusals += 1;
            }
        }
        assert!(
            std::fs::read(&path).unwrap() == bytes,
            "the file was written to after a change at byte {place}"
        );
    }
    assert!(refusals > 100, "{refusals}");
}
