//! Forgiving input: bytes become a tree with positions, which is read against tables of named
//! fields with every problem collected.

mod class;
mod contract;
mod craft;
mod decode;
mod document;
mod edit;
mod error;
mod field;
mod german;
mod house_rules;
mod info;
mod item_forms;
mod keys;
pub mod limits;
mod names;
mod node;
mod parse;
mod problem;
mod scalar;
mod setup;
mod stock;
mod tweak;
mod typography;

pub use class::{CLASS_NAME, STAND_IN, Sources, UploadedFile};
pub use contract::{Files, Game, SHIP, WAIT};
pub use craft::{CARRIES, craft_aboard};
pub use decode::{decode, read_limited};
pub use document::{Document, to_toml};
pub use edit::{ShipEdit, rows, tables_mut};
pub use error::{Cause, Error};
pub use field::{Field, Kind, Verb, schema_of};
pub use german::{fold_german, same_word};
pub(crate) use house_rules::house_rules;
pub use info::{Edition, GameId, GameInfo, Reaction, RuleText, SHARED_RULES};
pub use keys::{Keys, backticked};
pub use names::number_namesakes;
pub use node::{Entry, Node, Place, Value};
pub use parse::{parse_json, parse_toml, parse_value, too_many_records};
pub use problem::{Problem, Problems};
pub use setup::{
    COUNT, Defaults, ENTRANT_FIELDS, TOP_FIELDS, copies_of, read_entrant, read_setup,
    write_entrant, write_setup,
};
pub use stock::StockIndex;
pub use tweak::Tweak;
