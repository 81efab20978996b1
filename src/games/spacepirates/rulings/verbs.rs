//! The rulings and chores as they are typed.

use crate::games::spacepirates::both_editions::rulings::{
    AMOUNT, CHECK_FIELDS, CHECKED, ENGINEER, GLITCH,
};
use crate::games::spacepirates::design::Location;
use crate::games::spacepirates::files::COORDINATE;
use crate::scenario::{Field, Kind, SHIP, Verb, WAIT};
use crate::text::id;

pub const RULINGS: &[Verb] = &[
    Verb {
        name: "check",
        about: id!("spacepirates-verb-check"),
        example: "Plodder Pilot pilot 3",
        fields: CHECK_FIELDS,
    },
    Verb {
        name: "damage",
        about: id!("spacepirates-verb-damage"),
        example: "Plodder 3 drive",
        fields: &[
            SHIP,
            AMOUNT,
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
