//! The rulings that every game has, and their keys.

use super::deck;
use crate::engine::Morale;
use crate::scenario::{Field, GameInfo, Kind, SHIP, Verb};
use crate::table::upkeep::MARK;
use crate::text::id;

/// One for each verb of [`COMMON`], which it is parsed from.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum CommonVerb {
    Modifier,
    Lift,
    Set,
    Setting,
    Add,
    Hide,
    Reveal,
    Remove,
    Fate,
    Morale,
    Quarter,
    FightOn,
    PlayOn,
    Note,
    Say,
    End,
}

const VALUE: Field = Field::new("value", Kind::Text, id!("battle-field-any-value")).required();
/// The first of `Fate::ALL`, in that order.
const FATES: [&str; 6] = [
    "fighting",
    "wrecked",
    "crippled",
    "captured",
    "surrendered",
    "escaped",
];

const COMMON: &[Verb] = &[
    Verb {
        name: "modifier",
        about: id!("battle-verb-modifier"),
        example: "SHIP +2 \"cargo cloud\" rounds=1",
        fields: &[
            SHIP,
            Field::new("value", Kind::MODIFIER, id!("battle-field-modifier-value")).required(),
            Field::new("label", Kind::Text, id!("battle-field-modifier-label")).required(),
            Field::new("rounds", Kind::ROUND, id!("battle-field-modifier-rounds")),
            Field::new("person", Kind::Person, id!("battle-field-modifier-person")),
            Field::new("check", Kind::Text, id!("ruling-field-modifier-check")),
            Field::new("skill", Kind::Text, id!("ruling-field-modifier-skill")),
        ],
    },
    Verb {
        name: "lift",
        about: id!("battle-verb-lift"),
        example: "\"cargo cloud\"",
        fields: &[
            Field::new("label", Kind::Text, id!("battle-field-lift-label")).required(),
            Field::new("ship", Kind::Text, id!("ruling-field-lift-ship")),
            Field::new("person", Kind::Text, id!("ruling-field-lift-person")),
            Field::new("number", Kind::Text, id!("ruling-field-lift-number")),
        ],
    },
    Verb {
        name: "set",
        about: id!("ruling-verb-set"),
        example: "SHIP tactic flee",
        fields: &[
            SHIP,
            Field::new("key", Kind::Text, id!("battle-field-set-key")).required(),
            VALUE,
        ],
    },
    Verb {
        name: "setting",
        about: id!("ruling-verb-setting"),
        example: "round_limit 40",
        fields: &[
            Field::new("key", Kind::Text, id!("battle-field-setting-key")).required(),
            VALUE,
        ],
    },
    Verb {
        name: "add",
        about: id!("battle-verb-add"),
        example: "CLASS Latecomer SIDE hidden=yes",
        fields: &[
            Field::new("class", Kind::Text, id!("battle-field-add-class")).required(),
            Field::new("name", Kind::Text, id!("battle-field-add-name")).required(),
            Field::new("side", Kind::Text, id!("battle-field-add-side")).required(),
            Field::new("hidden", Kind::Flag, id!("battle-field-add-hidden")),
            Field::new("keys", Kind::Text, id!("battle-field-add-keys")),
        ],
    },
    Verb {
        name: "hide",
        about: id!("battle-verb-hide"),
        example: "SHIP",
        fields: &[SHIP],
    },
    Verb {
        name: "reveal",
        about: id!("battle-verb-reveal"),
        example: "SHIP",
        fields: &[SHIP],
    },
    Verb {
        name: "remove",
        about: id!("battle-verb-remove"),
        example: "SHIP",
        fields: &[SHIP],
    },
    Verb {
        name: "fate",
        about: id!("battle-verb-fate"),
        example: "SHIP surrendered",
        fields: &[
            SHIP,
            Field::new("fate", Kind::Choice(&FATES), id!("battle-field-fate-fate")).required(),
        ],
    },
    Verb {
        name: "morale",
        about: id!("battle-verb-morale"),
        example: "SHIP timid",
        fields: &[
            SHIP,
            Field::new(
                "morale",
                Kind::Choice(<Morale as strum::VariantNames>::VARIANTS),
                id!("battle-field-morale"),
            )
            .required(),
        ],
    },
    Verb {
        name: "quarter",
        about: id!("battle-verb-quarter"),
        example: "SHIP none",
        fields: &[
            SHIP,
            Field::new(
                "quarter",
                Kind::Choice(&["given|yes|true", "none|no|false"]),
                id!("battle-field-quarter"),
            )
            .required(),
        ],
    },
    Verb {
        name: "fight-on",
        about: id!("battle-verb-fight-on"),
        example: "SHIP",
        fields: &[SHIP],
    },
    Verb {
        name: "play-on",
        about: id!("battle-verb-play-on"),
        example: "",
        fields: &[],
    },
    Verb {
        name: "note",
        about: id!("battle-verb-note"),
        example: "the cargo is stolen",
        fields: &[Field::new("text", Kind::Text, id!("battle-field-note-text")).required()],
    },
    Verb {
        name: "say",
        about: id!("battle-verb-say"),
        example: "a distress beacon lights up",
        fields: &[Field::new("text", Kind::Text, id!("battle-field-say-text")).required()],
    },
    Verb {
        name: "end",
        about: id!("battle-verb-end"),
        example: "SIDE",
        fields: &[Field::new(
            "winner",
            Kind::Text,
            id!("battle-field-end-winner"),
        )],
    },
];

/// A game's own rulings, and then the common ones.
pub fn rulings_of(game: &GameInfo) -> impl Iterator<Item = &'static Verb> + Clone + use<> {
    game.rulings
        .iter()
        .chain([&MARK])
        .chain(COMMON)
        .chain(deck::VERBS)
}
