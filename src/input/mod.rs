//! Forgiving input: files become a tree with positions, which is read against tables of named fields
//! with every problem collected.

mod field;
mod keys;
pub mod limits;
mod node;
mod parse;
mod problem;
mod scalar;
mod typography;
mod words;

pub use field::{Field, Kind, Verb, schema_of};
pub use keys::Keys;
pub use node::{Entry, Node, Place, Value};
pub use parse::{decode, parse_json, parse_toml, parse_value, read_limited, too_many_records};
pub use problem::{Problem, Problems};
pub use words::{
    capitalise, counted, fold, join_with, letters, lowered, narrow, pad, printable, slug, suggest, unaccented,
    whole_number, width,
};
