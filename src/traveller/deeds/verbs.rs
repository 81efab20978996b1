//! The rulings and chores as they are typed.

use crate::engine::{SHIP, WAIT};
use crate::input::{Field, Kind, Verb, limits};
use crate::traveller::band::Band;
use crate::traveller::crew::Characteristic;
use crate::traveller::location::Location;

const OTHER: Field = Field::new("other", Kind::Ship, "The other ship.");
const ENGINEER: Field = Field::new("engineer", Kind::Person, "Who does the work; anyone with the skill unless given.");

pub const RULINGS: &[Verb] = &[
    Verb {
        name: "check",
        about: "Call for any check",
        example: "Marigold Ines pilot target=10",
        fields: &[
            SHIP,
            Field::new("person", Kind::Person, "Who rolls.").required(),
            Field::new("skill", Kind::Text, "The skill, such as pilot or engineer (power)."),
            Field::new("characteristic", Kind::Choice(&Characteristic::KEYS), "The characteristic whose DM applies."),
            Field::new("target", Kind::MODIFIER, "The target number; 8 unless given."),
            Field::new("dm", Kind::MODIFIER, "Any further DM."),
            Field::new("luck", Kind::Choice(&["boon", "bane"]), "A Boon or a Bane."),
        ],
    },
    Verb {
        name: "damage",
        about: "Take Hull, ignoring Armour; sustained criticals follow",
        example: "Gannet 12",
        fields: &[SHIP, Field::new("amount", Kind::Number(1, limits::SIZE), "Hull points lost.").required()],
    },
    Verb {
        name: "critical",
        about: "Deal a critical hit",
        example: "Gannet m-drive 2",
        fields: &[
            SHIP,
            Field::new("location", Location::KIND, "Where; rolled unless given."),
            Field::new("severity", Kind::Number(1, 6), "1 unless given."),
        ],
    },
    Verb {
        name: "hurt",
        about: "Injure someone, ignoring protection",
        example: "Marigold Tam 5",
        fields: &[
            SHIP,
            Field::new("person", Kind::Person, "Who is hurt.").required(),
            Field::new("amount", Kind::Number(1, 1000), "Damage.").required(),
        ],
    },
    Verb {
        name: "move",
        about: "Put a ship at a range from one enemy, or from all",
        example: "Gannet medium Marigold",
        fields: &[
            SHIP,
            Field::new("range", Band::KIND, "The range band.").required(),
            OTHER,
            Field::new(
                "banked",
                Kind::Number(-49, 49),
                "Thrust banked towards the nearer band, or if negative the farther.",
            ),
        ],
    },
    Verb {
        name: "initiative",
        about: "Set a ship's initiative, from the next round",
        example: "Marigold 14",
        fields: &[SHIP, Field::new("value", Kind::Number(-1000, 1000), "The new initiative.").required()],
    },
    Verb {
        name: "lock",
        about: "Give or take away a sensor lock",
        example: "Gannet Marigold held=no",
        fields: &[
            SHIP,
            OTHER.required(),
            Field::new("held", Kind::Choice(&["yes|true|on", "no|false|off"]), "yes unless given."),
        ],
    },
    Verb {
        name: "salvo",
        about: "Set how many missiles are left in a salvo",
        example: "1 0",
        fields: &[
            Field::new("number", Kind::SIZE, "The salvo's number.").required(),
            Field::new("missiles", Kind::Number(0, 1000), "Missiles left; 0 ends it.").required(),
        ],
    },
];

pub const CHORES: &[Verb] = &[
    WAIT,
    Verb {
        name: "maintain-drive",
        about: "Clear the drive's overload penalty in 1D hours",
        example: "Marigold",
        fields: &[SHIP, ENGINEER],
    },
    Verb {
        name: "maintain-plant",
        about: "Clear the plant's overload penalty in 1D hours",
        example: "Marigold",
        fields: &[SHIP, ENGINEER],
    },
    Verb { name: "restock", about: "Fill the magazines, stores and tanks", example: "Marigold", fields: &[SHIP] },
    Verb {
        name: "yard",
        about: "Have a yard repair Hull, Armour, weapons and every critical",
        example: "Marigold",
        fields: &[SHIP],
    },
    Verb {
        name: "heal",
        about: "Heal everyone who lives, and bring back the missing",
        example: "Marigold",
        fields: &[SHIP],
    },
];
