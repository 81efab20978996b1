//! What can be asked of the Prepare page.

use serde::Deserialize;
use serde_json::Value as Json;

/// Unless it names another, each is about the open encounter. `ship` is a place in its list of ships.
/// `layout` is the number of the [`super::Layout`] that the page was drawn for; a request is refused if rows have moved since.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum PrepareRequest {
    /// Replaces the encounter; or, with `as_new`, is kept beside it and opened.
    Example {
        name: String,
        #[serde(default)]
        as_new: bool,
    },
    /// As `Example`, with one ship a side.
    Blank {
        rules: String,
        layout: Option<u64>,
        #[serde(default)]
        as_new: bool,
    },
    /// `class:NAME` or `kept:NAME`.
    AddShip {
        from: String,
    },
    /// Gives the campaign's ship of this name the part of the players' ship.
    Fly {
        kept: String,
    },
    RemoveShip {
        ship: usize,
        layout: Option<u64>,
    },
    /// Makes a ship a stock one, which keeps only its name and its part in the encounter.
    Reclass {
        ship: usize,
        class: String,
        layout: Option<u64>,
    },
    /// An empty value takes the key out. Setting `title` renames the encounter.
    Set(ValueEdit),
    /// Adds an item to a list.
    Append(ValueEdit),
    /// Applies one of the changes that "is it fair?" suggested.
    Accept {
        suggestion: usize,
        /// The number of the answer that suggested it.
        answer: Option<u64>,
    },
    /// Asks whether to play the encounter in the edition of its game that has this number.
    Edition {
        edition: String,
    },
    /// Swaps copies of the campaign's ships for the ships themselves.
    TakeOriginals,
    Undo {
        layout: Option<u64>,
    },
    /// Whether the encounter's battle is to conceal the enemy's numbers.
    Conceal {
        conceal: bool,
    },
    /// Takes one of a question's choices; without one, drops the question.
    Answer {
        question: u64,
        choice: Option<usize>,
    },
    Start {
        #[serde(default)]
        conceal: bool,
    },
    /// Shows the encounter with this id.
    Open {
        encounter: i64,
    },
    Delete {
        encounter: i64,
    },
}

#[derive(Clone, Deserialize)]
pub struct ValueEdit {
    pub layout: Option<u64>,
    /// A change that would replace named people becomes a question.
    #[serde(default)]
    pub ask: bool,
    /// The id of the encounter that the form showed. A field saves when it is left, which may be by a tap that opens
    /// another encounter, and the two requests can arrive in either order.
    pub encounter: Option<i64>,
    /// Without one, the key is the encounter's own.
    pub ship: Option<usize>,
    /// A key, and then the keys and list places within its value.
    pub path: Vec<Json>,
    pub value: Json,
}
