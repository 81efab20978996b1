//! The rulings and chores as they are typed.

use super::Profile;
use crate::games::spacepirates::design::Location;
use crate::games::spacepirates::files::COORDINATE;
use crate::scenario::{Field, Kind, Verb, limits};
use crate::scenario::{SHIP, WAIT};
use crate::text::id;

const ENGINEER: Field = Field::new(
    "engineer",
    Kind::Person,
    id!("spacepirates-ruling-engineer"),
);
const CHECKED: Field = Field::new("check", Kind::Flag, id!("spacepirates-ruling-check"));
const GLITCH: Field = Field::new("glitch", Kind::Text, id!("spacepirates-ruling-glitch"));

pub const RULINGS: &[Verb] = &[
    Verb {
        name: "check",
        about: id!("spacepirates-verb-check"),
        example: "Plodder Pilot pilot 3",
        fields: &[
            SHIP,
            Field::new("person", Kind::Person, id!("spacepirates-ruling-person")).required(),
            Field::new(
                "profile",
                Kind::Choice(Profile::WORDS),
                id!("spacepirates-ruling-profile"),
            ),
            Field::new("need", Kind::LEVEL, id!("spacepirates-ruling-need")),
            Field::new("dice", Kind::MODIFIER, id!("spacepirates-ruling-dice")),
            Field::new("level", Kind::LEVEL, id!("ruling-field-level")),
        ],
    },
    Verb {
        name: "damage",
        about: id!("spacepirates-verb-damage"),
        example: "Plodder 3 drive",
        fields: &[
            SHIP,
            Field::new(
                "amount",
                Kind::Number(1, limits::SIZE),
                id!("spacepirates-key-damage"),
            )
            .required(),
            Field::new(
                "location",
                Location::KIND,
                id!("spacepirates-ruling-location"),
            ),
        ],
    },
    Verb {
        name: "break",
        about: id!("spacepirates-verb-break"),
        example: "Plodder weapons",
        fields: &[
            SHIP,
            Field::new(
                "location",
                Location::KIND,
                id!("spacepirates-ruling-broken"),
            ),
        ],
    },
    Verb {
        name: "glitch",
        about: id!("spacepirates-verb-glitch"),
        example: "Plodder 2",
        fields: &[SHIP, GLITCH],
    },
    Verb {
        name: "move",
        about: id!("spacepirates-verb-move"),
        example: "Plodder 4 -2",
        fields: &[
            SHIP,
            Field::new("q", COORDINATE, id!("spacepirates-ruling-q")).required(),
            Field::new("r", COORDINATE, id!("spacepirates-ruling-r")).required(),
        ],
    },
];

pub const CHORES: &[Verb] = &[
    WAIT,
    Verb {
        name: "take-off",
        about: id!("spacepirates-verb-take-off"),
        example: "Corsair",
        fields: &[SHIP, CHECKED],
    },
    Verb {
        name: "end-flight",
        about: id!("spacepirates-verb-end-flight"),
        example: "Corsair",
        fields: &[SHIP, CHECKED],
    },
    Verb {
        name: "land",
        about: id!("spacepirates-verb-land"),
        example: "Corsair check=yes",
        fields: &[SHIP, CHECKED],
    },
    Verb {
        name: "manoeuvre",
        about: id!("spacepirates-verb-manoeuvre"),
        example: "Corsair orbit",
        fields: &[
            SHIP,
            Field::new(
                "kind",
                Kind::Choice(&[
                    "orbit",
                    "automatic docking|automatic",
                    "manual docking|manual",
                ]),
                id!("spacepirates-ruling-kind"),
            )
            .required(),
        ],
    },
    Verb {
        name: "maintain",
        about: id!("spacepirates-verb-maintain"),
        example: "Corsair",
        fields: &[SHIP, ENGINEER],
    },
    Verb {
        name: "service",
        about: id!("spacepirates-verb-service"),
        example: "Corsair",
        fields: &[SHIP, ENGINEER],
    },
    Verb {
        name: "kick",
        about: id!("spacepirates-verb-kick"),
        example: "Corsair 3",
        fields: &[SHIP, GLITCH.required(), ENGINEER],
    },
];
