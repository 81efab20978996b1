//! The rulings and chores as they are typed.

use crate::games::spacepirates::both_editions::rulings::{
    AMOUNT, CHECK_FIELDS, CHECKED, ENGINEER, GLITCH,
};
use crate::scenario::{Field, Kind, SHIP, Verb, WAIT, limits};
use crate::text::id;

const PERSON: Field = Field::new("person", Kind::Person, id!("scene-ruling-person"));
const CHANGE: Field = Field::new(
    "change",
    Kind::Number(-limits::SIZE, limits::SIZE),
    id!("scene-ruling-change"),
)
.required();
const GEAR: Field = Field::new("gear", Kind::LEVEL, id!("scene-ruling-gear"));
const PIRATE_DICE: Field = Field::new("pirate_dice", Kind::LEVEL, id!("scene-ruling-pirate-dice"));
/// In the order of `Hazard`.
const HAZARD: Field = Field::new(
    "hazard",
    Kind::Choice(&[
        "nebula",
        "asteroid belt|asteroids",
        "stable wormhole",
        "unstable wormhole",
    ]),
    id!("scene-ruling-hazard"),
);

pub const RULINGS: &[Verb] = &[
    Verb {
        name: "hit",
        about: id!("scene-verb-hit"),
        example: "Freighter 3 past_shield=yes",
        fields: &[
            SHIP,
            AMOUNT,
            Field::new("past_shield", Kind::Flag, id!("scene-ruling-past-shield")),
        ],
    },
    Verb {
        name: "damage",
        about: id!("scene-verb-damage"),
        example: "Freighter 3",
        fields: &[SHIP, AMOUNT],
    },
    Verb {
        name: "shield",
        about: id!("scene-verb-shield"),
        example: "Freighter -2",
        fields: &[SHIP, CHANGE],
    },
    Verb {
        name: "toughness",
        about: id!("scene-verb-toughness"),
        example: "Freighter Gunner -1",
        fields: &[SHIP, PERSON.required(), CHANGE],
    },
    Verb {
        name: "system",
        about: id!("scene-verb-system"),
        example: "Freighter drive off",
        fields: &[
            SHIP,
            Field::new("system", Kind::Text, id!("scene-ruling-system")).required(),
            Field::new(
                "state",
                Kind::Choice(&["off", "on"]),
                id!("scene-ruling-state"),
            ),
        ],
    },
    Verb {
        name: "hinder",
        about: id!("scene-verb-hinder"),
        example: "Freighter Pilot",
        fields: &[
            SHIP,
            Field {
                help: id!("scene-ruling-hindered"),
                ..PERSON
            },
        ],
    },
    Verb {
        // `dock` alone is the pilot's spend, which the terminal must tell from it.
        name: "force-dock",
        about: id!("scene-verb-dock"),
        example: "Freighter \"Darker Star\"",
        fields: &[
            SHIP,
            Field::new("other", Kind::Ship, id!("scene-ruling-other")).required(),
        ],
    },
    Verb {
        name: "undock",
        about: id!("scene-verb-undock"),
        example: "Freighter",
        fields: &[SHIP],
    },
    Verb {
        name: "glitch",
        about: id!("scene-verb-glitch"),
        example: "\"Darker Star\" 2",
        fields: &[SHIP, GLITCH],
    },
    Verb {
        name: "check",
        about: id!("spacepirates-verb-check"),
        example: "Freighter Pilot pilot 3",
        fields: CHECK_FIELDS,
    },
    Verb {
        name: "reorder",
        about: id!("scene-verb-reorder"),
        example: "Freighter Gunner 1",
        fields: &[
            SHIP,
            PERSON.required(),
            Field::new(
                "place",
                Kind::Number(1, limits::SIZE),
                id!("scene-ruling-place"),
            )
            .required(),
        ],
    },
];

pub const CHORES: &[Verb] = &[
    WAIT,
    Verb {
        name: "take-off",
        about: id!("scene-verb-take-off"),
        example: "Hyperschiff",
        fields: &[SHIP, HAZARD, CHECKED, PIRATE_DICE],
    },
    Verb {
        name: "fly",
        about: id!("scene-verb-fly"),
        example: "Hyperschiff nebula",
        fields: &[SHIP, HAZARD.required(), PIRATE_DICE],
    },
    Verb {
        name: "end-flight",
        about: id!("scene-verb-end-flight"),
        example: "Hyperschiff",
        fields: &[SHIP, CHECKED, PIRATE_DICE],
    },
    Verb {
        name: "land",
        about: id!("scene-verb-land"),
        example: "Hyperschiff",
        fields: &[SHIP, HAZARD, CHECKED, PIRATE_DICE],
    },
    Verb {
        name: "maintain",
        about: id!("scene-verb-maintain"),
        example: "Hyperschiff",
        fields: &[SHIP, ENGINEER, GEAR, PIRATE_DICE],
    },
    Verb {
        name: "service",
        about: id!("scene-verb-service"),
        example: "Hyperschiff",
        fields: &[SHIP, ENGINEER, GEAR, PIRATE_DICE],
    },
    Verb {
        name: "kick",
        about: id!("spacepirates-verb-kick"),
        example: "Hyperschiff 1",
        fields: &[SHIP, GLITCH.required(), ENGINEER, GEAR, PIRATE_DICE],
    },
    Verb {
        name: "emergency-repair",
        about: id!("scene-verb-emergency-repair"),
        example: "Hyperschiff",
        fields: &[SHIP, PIRATE_DICE],
    },
    Verb {
        name: "new-adventure",
        about: id!("scene-verb-new-adventure"),
        example: "Hyperschiff",
        fields: &[SHIP],
    },
    Verb {
        name: "buy-used",
        about: id!("scene-verb-buy-used"),
        example: "Hyperschiff",
        fields: &[
            SHIP,
            Field::new("parts", Kind::LEVEL, id!("scene-ruling-parts")),
        ],
    },
];
