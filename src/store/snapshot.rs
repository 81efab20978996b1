//! A battle after one input, as a campaign file holds it. `table::battle::stored` converts it.
//! Ships and people are places in the setup's lists. A field that is added needs a default.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::lines::{StoredText, StoredThrow};

/// A scenario that stands alone, and what only a ruling can add to one.
#[derive(Serialize, Deserialize)]
pub struct Setup {
    pub scenario: Json,
    pub sides: Vec<String>,
    pub modifiers: Vec<Modifier>,
    /// False in format 1, whose scenarios mean the rules as they were before any correction.
    #[serde(default)]
    pub is_corrected: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Modifier {
    pub label: String,
    pub value: i32,
    pub ship: usize,
    pub person: Option<usize>,
    /// A purpose's id.
    pub check: Option<String>,
    /// A skill's key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub skill: Option<String>,
    pub until: Option<u16>,
}

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    /// The game's `Storable::Stored`.
    pub state: Json,
    #[serde(default)]
    pub sheet: OrderSheet,

    #[serde(default)]
    pub pending: Pending,
    #[serde(default)]
    pub rolled: Vec<String>,
    #[serde(default)]
    pub given_by: Option<Vec<(String, String)>>,
    #[serde(default)]
    pub met: Vec<usize>,
    #[serde(default)]
    pub kept_secret: Vec<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub runs_through: Option<u16>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub prolonged: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub allowed_decisions: Vec<usize>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct OrderSheet {
    pub step: (u16, usize),
    #[serde(rename = "drafts")]
    pub waiting_orders: Vec<(Post, Choice)>,
    pub last: Vec<(Post, Choice)>,
    #[serde(rename = "policies")]
    pub round_reactions: Vec<(Post, Choice)>,
    pub released: bool,
    pub passed_over: bool,
    pub answered: u32,
    pub real_later: Vec<Post>,
    pub rolls: BTreeMap<String, u32>,
    pub interrupted: Interrupted,
}

#[derive(Serialize, Deserialize)]
pub struct Post {
    pub ship: usize,
    pub person: Option<usize>,
    pub key: String,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Choice {
    pub option: String,
    pub with: BTreeMap<String, Json>,
    pub real_dice: bool,
    pub overrule: bool,
    pub done_by: Option<Person>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Interrupted {
    pub answers: Vec<Answer>,
    #[serde(rename = "told")]
    pub logged: Vec<StoredText>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Pending {
    /// A verb and its keys.
    pub ruling: Option<(String, Json)>,
    pub answers: Vec<Answer>,
    #[serde(rename = "told")]
    pub logged: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Answer {
    pub question: String,
    pub reply: Decision,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    Order(Post, Choice),
    Tactic(Option<Vec<Post>>),
    Reaction(Choice),
    RealDice(StoredThrow),
    OurDice,
}

#[derive(Serialize, Deserialize)]
pub struct Person(pub usize);

/// Each value with its ship, and its person unless it is for the whole ship.
#[derive(Default, Serialize, Deserialize)]
pub struct ByPerson<T>(pub Vec<(usize, Option<usize>, T)>);

/// How the table runs. A battle has one, whichever entry is in force.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub by_people: ByPerson<bool>,
    pub real_dice: ByPerson<bool>,
    /// By the reaction's key.
    pub standing: BTreeMap<String, ByPerson<Standing>>,
    pub pace: Pace,
    pub conceal: bool,
    pub no_advice: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Ask,
    Always,
    Never,
    Tactic,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Auto,
    #[default]
    Confirm,
    Every,
}
