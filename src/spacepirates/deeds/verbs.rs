//! The rulings and chores as they are typed.

use crate::engine::{SHIP, WAIT};
use crate::input::{Field, Kind, Verb, limits};
use crate::spacepirates::design::Location;
use crate::spacepirates::files::COORDINATE;

const ENGINEER: Field = Field::new("engineer", Kind::Person, "Who does the work; the best engineer unless given.");
const CHECKED: Field = Field::new("check", Kind::Flag, "The referee asks for a pilot check too.");
const GLITCH: Field = Field::new("glitch", Kind::Text, "The glitch, by its slot or its name.");

pub const RULINGS: &[Verb] = &[
    Verb {
        name: "check",
        about: "Call for any check",
        example: "Plodder Pilot pilot 3",
        fields: &[
            SHIP,
            Field::new("person", Kind::Person, "Who rolls.").required(),
            Field::new(
                "profile",
                Kind::Choice(&["pilot", "mercenary|gunner", "engineer|tech"]),
                "The profile; that of their post unless given.",
            ),
            Field::new("need", Kind::LEVEL, "Successes needed; 2 unless given."),
            Field::new("dice", Kind::MODIFIER, "Dice added to the pool, or taken from it."),
        ],
    },
    Verb {
        name: "damage",
        about: "Deal damage past the shields, with no functionality roll",
        example: "Plodder 3 drive",
        fields: &[
            SHIP,
            Field::new("amount", Kind::Number(1, limits::SIZE), "Damage.").required(),
            Field::new("location", Location::KIND, "Where; rolled unless given."),
        ],
    },
    Verb {
        name: "break",
        about: "Put a location down",
        example: "Plodder weapons",
        fields: &[SHIP, Field::new("location", Location::KIND, "Which; rolled unless given.")],
    },
    Verb {
        name: "glitch",
        about: "Make a glitch active, or with none named make a glitch check",
        example: "Plodder 2",
        fields: &[SHIP, GLITCH],
    },
    Verb {
        name: "move",
        about: "Put a ship in any hex",
        example: "Plodder 4 -2",
        fields: &[
            SHIP,
            Field::new("q", COORDINATE, "The hex's first coordinate.").required(),
            Field::new("r", COORDINATE, "Its second.").required(),
        ],
    },
];

pub const CHORES: &[Verb] = &[
    WAIT,
    Verb {
        name: "take-off",
        about: "Start a flight: test damaged locations, then a glitch check",
        example: "Corsair",
        fields: &[SHIP, CHECKED],
    },
    Verb {
        name: "end-flight",
        about: "End a flight, with a glitch check",
        example: "Corsair",
        fields: &[SHIP, CHECKED],
    },
    Verb {
        name: "land",
        about: "Land on a planet, with a glitch check",
        example: "Corsair check=yes",
        fields: &[SHIP, CHECKED],
    },
    Verb {
        name: "manoeuvre",
        about: "A pilot check to enter orbit or to dock",
        example: "Corsair orbit",
        fields: &[
            SHIP,
            Field::new(
                "kind",
                Kind::Choice(&["orbit", "automatic docking|automatic", "manual docking|manual"]),
                "The manoeuvre.",
            )
            .required(),
        ],
    },
    Verb {
        name: "maintain",
        about: "Repair all damage, at an hour a location",
        example: "Corsair",
        fields: &[SHIP, ENGINEER],
    },
    Verb {
        name: "service",
        about: "Two hours to make every glitch dormant",
        example: "Corsair",
        fields: &[SHIP, ENGINEER],
    },
    Verb {
        name: "kick",
        about: "Kick one active glitch, once for each engineer",
        example: "Corsair 3",
        fields: &[SHIP, GLITCH.required(), ENGINEER],
    },
];
