//! The rulings that every game has, and their keys.

use crate::engine::{GameInfo, SHIP};
use crate::input::{Field, Kind, Verb};

const VALUE: Field = Field::new("value", Kind::Text, "The new value.").required();
/// The first of `Fate::ALL`, in that order.
const FATES: [&str; 6] = ["fighting", "wrecked", "crippled", "captured", "surrendered", "escaped"];

const COMMON: &[Verb] = &[
    Verb {
        name: "modifier",
        about: "Add a named modifier to a ship's or one person's checks",
        example: "SHIP +2 \"cargo cloud\" rounds=1",
        fields: &[
            SHIP,
            Field::new("value", Kind::MODIFIER, "What it adds to each check.").required(),
            Field::new("label", Kind::Text, "What the log calls it.").required(),
            Field::new(
                "rounds",
                Kind::ROUND,
                "Rounds that it lasts, this one included; the whole battle unless given.",
            ),
            Field::new("person", Kind::Person, "Only this person's checks."),
            Field::new("check", Kind::Text, "Only this kind of check."),
        ],
    },
    Verb {
        name: "lift",
        about: "End a named modifier",
        example: "\"cargo cloud\"",
        fields: &[Field::new("label", Kind::Text, "Its name.").required()],
    },
    Verb {
        name: "set",
        about: "Set any of a ship's values, by its scenario key",
        example: "SHIP tactic flee",
        fields: &[SHIP, Field::new("key", Kind::Text, "A scenario key, or a path within one.").required(), VALUE],
    },
    Verb {
        name: "setting",
        about: "Change a house rule or another of the scenario's own keys",
        example: "round_limit 40",
        fields: &[Field::new("key", Kind::Text, "Such as round_limit or house_rules.NAME.").required(), VALUE],
    },
    Verb {
        name: "add",
        about: "Bring in another ship",
        example: "CLASS Latecomer SIDE hidden=yes",
        fields: &[
            Field::new("class", Kind::Text, "A stock ship.").required(),
            Field::new("name", Kind::Text, "Its name.").required(),
            Field::new("side", Kind::Text, "Its side.").required(),
            Field::new("hidden", Kind::Flag, "It is secret until revealed."),
            Field::new("keys", Kind::Text, "Further scenario keys, as in: tactic = \"flee\", count = 2"),
        ],
    },
    Verb { name: "hide", about: "Make a ship secret, and take it out of the battle", example: "SHIP", fields: &[SHIP] },
    Verb { name: "reveal", about: "Bring a hidden or absent ship into the battle", example: "SHIP", fields: &[SHIP] },
    Verb { name: "remove", about: "Take a ship out of the battle", example: "SHIP", fields: &[SHIP] },
    Verb {
        name: "fate",
        about: "Declare what has become of a ship",
        example: "SHIP surrendered",
        fields: &[SHIP, Field::new("fate", Kind::Choice(&FATES), "Its fate.").required()],
    },
    Verb {
        name: "note",
        about: "Write a note that only the referee sees",
        example: "the cargo is stolen",
        fields: &[Field::new("text", Kind::Text, "The note.").required()],
    },
    Verb {
        name: "say",
        about: "Write a line in the log for all to see",
        example: "a distress beacon lights up",
        fields: &[Field::new("text", Kind::Text, "The line.").required()],
    },
    Verb {
        name: "end",
        about: "End the battle",
        example: "SIDE",
        fields: &[Field::new("winner", Kind::Text, "The side that holds the field; none unless given.")],
    },
];

/// A game's own rulings, and then the common ones.
pub fn rulings_of(game: &GameInfo) -> impl Iterator<Item = &'static Verb> + Clone + use<> {
    game.rulings.iter().chain(COMMON)
}
