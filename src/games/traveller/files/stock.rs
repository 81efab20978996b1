//! The stock ships by role and by size, and their other names.

use crate::scenario::StockIndex;
use crate::text::id;

pub const STOCK_INDEX: StockIndex = StockIndex {
    roles: &[
        (
            id!("traveller-file-role-patrol"),
            &[
                "patrol-corvette",
                "gazelle-close-escort",
                "system-defence-boat",
                "marlinspike-boat",
                "beadle-customs-cutter",
                "cuckoo-q-ship",
            ],
        ),
        (
            id!("traveller-file-role-raider"),
            &["shrike-corsair", "nightjar-stalker", "mercenary-cruiser"],
        ),
        (
            id!("traveller-file-role-trader"),
            &[
                "free-trader",
                "far-trader",
                "subsidised-merchant",
                "packhorse-freighter",
                "meridian-liner",
            ],
        ),
        (
            id!("traveller-file-role-private"),
            &[
                "scout-courier",
                "whippet-packet",
                "halcyon-yacht",
                "magpie-miner",
                "lantern-surveyor",
            ],
        ),
        (
            id!("traveller-file-role-craft"),
            &[
                "light-fighter",
                "midge-fighter",
                "hornet-striker",
                "wren-launch",
                "tern-pinnace",
            ],
        ),
        (
            id!("traveller-file-role-warship"),
            &[
                "halberd-frigate",
                "portcullis-escort",
                "dovecote-carrier",
                "anvilhead-destroyer",
                "longcase-monitor",
            ],
        ),
        (id!("traveller-file-role-station"), &["lodestar-station"]),
    ],
    sizes: &[
        (id!("traveller-file-size-craft"), 0),
        (id!("traveller-file-size-small"), 100),
        (id!("traveller-file-size-medium"), 400),
        (id!("traveller-file-size-large"), 1000),
    ],
    other_names: &[
        // A word that several names have means the core rulebook's ship.
        ("fighter", "light-fighter"),
        ("escort", "gazelle-close-escort"),
        ("boat", "system-defence-boat"),
        ("sdb", "system-defence-boat"),
        ("type s", "scout-courier"),
        ("type a", "free-trader"),
        ("type a2", "far-trader"),
        ("type r", "subsidised-merchant"),
        ("type t", "patrol-corvette"),
        ("type c", "mercenary-cruiser"),
    ],
};
