//! Everything about words: sentences as ids with arguments, the Fluent files that word them, and
//! the forgiving reading of what people type.

mod catalogue;
mod figures;
mod language;
mod message;
mod names;
mod plain;
mod terms;
mod typed;

pub use figures::{decimal, percentage};
pub use language::Language;
pub use message::{Argument, Case, Joiner, Message, MessageId, Text, signed};
pub(crate) use message::{id, msg};
pub use names::{NameError, find_name, key_among, near_miss, suggest};
pub use plain::{pad, printable, width};
pub use terms::{person, side, term, title};
pub use typed::{NumberError, fold, letters, lowered, narrow, slug, unaccented, whole_number};
