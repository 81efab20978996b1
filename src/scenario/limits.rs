//! The limits that hold on every way in. `docs/scenarios.md` states them.

use crate::engine::{IdSet, MountId, PersonId, ShipId, SideId};

/// Bytes in a scenario or ship file.
pub const SCENARIO_BYTES: usize = 1 << 20;
/// Bytes in an imported file or an upload.
pub const IMPORT_BYTES: usize = 16 << 20;
/// Bytes in a campaign that is opened from a page.
pub const CAMPAIGN_BYTES: usize = 256 << 20;
/// Bytes in a command, a protocol line or a request body.
pub const COMMAND_BYTES: usize = 64 << 10;
/// Bytes of the scenario in a shared link, once it is unpacked.
pub const LINK_BYTES: usize = 64 << 10;
/// Values in one JSON file. It keeps a 16 MiB file of tiny values from filling the memory.
pub const VALUES: usize = 800_000;
/// Values in a TOML file, and in a scenario's ships once their classes are filled in, for the same reason.
pub const SCENARIO_VALUES: usize = 200_000;
/// Records in one imported file, ships or not.
pub const RECORDS: usize = 10_000;
/// Skills of one person.
pub const SKILLS: usize = 200;
/// Ships in a battle.
pub const SHIPS: usize = 200;
/// Mounts or weapons on a ship.
pub const MOUNTS: usize = 200;
/// People on a ship.
pub const PEOPLE: usize = 1_000;
/// Rounds in a battle.
pub const ROUNDS: i64 = 1_000;
/// Battles in a simulation.
pub const RUNS: u64 = 1_000_000_000;
/// Hull, tons and other sizes.
pub const SIZE: i64 = 10_000_000;
/// Skills, profiles and modifiers, either way.
pub const SKILL: i64 = 100;
/// Characters in a name or other short text.
pub const NAME: usize = 200;
/// Characters in what a player tells with an order.
pub const WORDS: usize = 2_000;
/// Lists and tables within one another in JSON. It is the parser's own limit.
pub const JSON_DEPTH: usize = 127;
/// The same for TOML.
pub const TOML_DEPTH: usize = 80;
/// Ship files that name one another through `class`.
pub const CLASS_DEPTH: usize = 8;
/// All the ship files that one scenario names.
pub const CLASS_BYTES: usize = 3 << 20;

// Ids are not checked as they are made, so every list that they number must stay within their range.
const _: () = {
    assert!(SHIPS <= IdSet::<ShipId>::ROOM && MOUNTS <= IdSet::<MountId>::ROOM);
    assert!(ShipId::new(SHIPS).index() == SHIPS && SideId::new(SHIPS).index() == SHIPS);
    assert!(MountId::new(MOUNTS).index() == MOUNTS && PersonId::new(PEOPLE).index() == PEOPLE);
    assert!(ROUNDS < u16::MAX as i64 && SIZE <= i32::MAX as i64);
};
