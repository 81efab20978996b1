//! The rulings and chores as they are typed.

use super::paid_chores::{BUY_PARTS, BUY_STORES, REPAIR_AT_YARD, REPAIR_CRITICAL, REPAIR_HULL};
use super::repairs::MOST_HOURS;
use crate::games::traveller::band::Band;
use crate::games::traveller::crew::Characteristic;
use crate::games::traveller::location::Location;
use crate::scenario::{Field, Kind, SHIP, Verb, WAIT, limits};
use crate::text::id;

const OTHER: Field = Field::new("other", Kind::Ship, id!("traveller-ruling-other"));
const ENGINEER: Field = Field::new("engineer", Kind::Person, id!("traveller-chore-engineer"));

const WORKER: Field = Field::new(
    "person",
    Kind::Person,
    id!("aftermath-traveller-field-person"),
);
const PARTS_ABOARD: Field = Field::new(
    "parts_aboard",
    Kind::Flag,
    id!("aftermath-traveller-field-parts-aboard"),
);
const ITEM: Field = Field::new("item", Kind::Text, id!("aftermath-traveller-field-item"));
const AMOUNT: Field = Field::new(
    "amount",
    Kind::Number(1, limits::SIZE),
    id!("aftermath-traveller-field-amount"),
);

pub const RULINGS: &[Verb] = &[
    Verb {
        name: "check",
        about: id!("traveller-ruling-check"),
        example: "Marigold Ines pilot target=10",
        fields: &[
            SHIP,
            Field::new("person", Kind::Person, id!("traveller-ruling-check-person")).required(),
            Field::new("skill", Kind::Text, id!("traveller-ruling-check-skill")),
            Field::new(
                "characteristic",
                Kind::Choice(&Characteristic::KEYS),
                id!("traveller-ruling-check-characteristic"),
            ),
            Field::new(
                "target",
                Kind::MODIFIER,
                id!("traveller-ruling-check-target"),
            ),
            Field::new("dm", Kind::MODIFIER, id!("traveller-ruling-check-dm")),
            Field::new(
                "luck",
                Kind::Choice(&["boon", "bane"]),
                id!("traveller-ruling-check-luck"),
            ),
            Field::new("level", Kind::MODIFIER, id!("ruling-field-level")),
        ],
    },
    Verb {
        name: "damage",
        about: id!("traveller-ruling-damage"),
        example: "Gannet 12",
        fields: &[
            SHIP,
            Field::new(
                "amount",
                Kind::Number(1, limits::SIZE),
                id!("traveller-ruling-damage-amount"),
            )
            .required(),
        ],
    },
    Verb {
        name: "critical",
        about: id!("traveller-ruling-critical"),
        example: "Gannet m-drive 2",
        fields: &[
            SHIP,
            Field::new(
                "location",
                Location::KIND,
                id!("traveller-ruling-critical-location"),
            ),
            Field::new(
                "severity",
                Kind::Number(1, 6),
                id!("traveller-ruling-critical-severity"),
            ),
        ],
    },
    Verb {
        name: "hurt",
        about: id!("traveller-ruling-hurt"),
        example: "Marigold Tam 5",
        fields: &[
            SHIP,
            Field::new("person", Kind::Person, id!("traveller-ruling-hurt-person")).required(),
            Field::new(
                "amount",
                Kind::Number(1, 1000),
                id!("traveller-ruling-hurt-amount"),
            )
            .required(),
        ],
    },
    Verb {
        name: "move",
        about: id!("traveller-ruling-move"),
        example: "Gannet medium Marigold",
        fields: &[
            SHIP,
            Field::new("range", Band::KIND, id!("traveller-ruling-move-range")).required(),
            OTHER,
            Field::new(
                "banked",
                Kind::Number(-49, 49),
                id!("traveller-ruling-move-banked"),
            ),
        ],
    },
    Verb {
        name: "initiative",
        about: id!("traveller-ruling-initiative"),
        example: "Marigold 14",
        fields: &[
            SHIP,
            Field::new(
                "value",
                Kind::Number(-1000, 1000),
                id!("traveller-ruling-initiative-value"),
            )
            .required(),
        ],
    },
    Verb {
        name: "lock",
        about: id!("traveller-ruling-lock"),
        example: "Gannet Marigold held=no",
        fields: &[
            SHIP,
            OTHER.required(),
            Field::new(
                "held",
                Kind::Choice(&["yes|true|on", "no|false|off"]),
                id!("traveller-ruling-lock-held"),
            ),
        ],
    },
    super::contact::VERB,
    Verb {
        name: "salvo",
        about: id!("traveller-ruling-salvo"),
        example: "1 0",
        fields: &[
            Field::new("number", Kind::SIZE, id!("traveller-ruling-salvo-number")).required(),
            Field::new(
                "missiles",
                Kind::Number(0, 1000),
                id!("traveller-ruling-salvo-missiles"),
            )
            .required(),
        ],
    },
];

pub const CHORES: &[Verb] = &[
    WAIT,
    Verb {
        name: "maintain-drive",
        about: id!("traveller-chore-drive"),
        example: "Marigold",
        fields: &[SHIP, ENGINEER],
    },
    Verb {
        name: "maintain-plant",
        about: id!("traveller-chore-plant"),
        example: "Marigold",
        fields: &[SHIP, ENGINEER],
    },
    Verb {
        name: "restock",
        about: id!("traveller-chore-restock"),
        example: "Marigold",
        fields: &[SHIP],
    },
    Verb {
        name: "yard",
        about: id!("traveller-chore-yard"),
        example: "Marigold",
        fields: &[SHIP],
    },
    Verb {
        name: "heal",
        about: id!("traveller-chore-heal"),
        example: "Marigold",
        fields: &[SHIP],
    },
    Verb {
        name: REPAIR_HULL,
        about: id!("aftermath-traveller-chore-hull"),
        example: "Marigold --points 10",
        fields: &[
            SHIP,
            Field::new(
                "points",
                Kind::Number(1, limits::SIZE),
                id!("aftermath-traveller-field-points"),
            ),
            Field::new(
                "hours",
                Kind::Number(1, MOST_HOURS as i64),
                id!("aftermath-traveller-field-most-hours"),
            ),
            WORKER,
            PARTS_ABOARD,
        ],
    },
    Verb {
        name: REPAIR_CRITICAL,
        about: id!("aftermath-traveller-chore-critical"),
        example: "Marigold m-drive",
        fields: &[
            SHIP,
            Field::new(
                "location",
                Location::KIND,
                id!("aftermath-traveller-field-location"),
            )
            .required(),
            WORKER,
            PARTS_ABOARD,
        ],
    },
    Verb {
        name: REPAIR_AT_YARD,
        about: id!("aftermath-traveller-chore-yard"),
        example: "Marigold",
        fields: &[
            SHIP,
            ITEM,
            AMOUNT,
            Field::new(
                "hours",
                Kind::Number(0, 1_000_000),
                id!("aftermath-traveller-field-yard-hours"),
            ),
            Field::new(
                "extra",
                Kind::Number(0, 2_000_000_000),
                id!("aftermath-traveller-field-extra"),
            ),
        ],
    },
    Verb {
        name: BUY_STORES,
        about: id!("aftermath-traveller-chore-stores"),
        example: "Marigold",
        fields: &[SHIP, ITEM, AMOUNT],
    },
    Verb {
        name: BUY_PARTS,
        about: id!("aftermath-traveller-chore-parts"),
        example: "Marigold 2",
        fields: &[
            SHIP,
            Field::new(
                "tons",
                Kind::Number(1, 1_000_000),
                id!("aftermath-traveller-field-tons"),
            )
            .required(),
        ],
    },
];
