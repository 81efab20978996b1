//! Holds the source to the rules in `docs/architecture.md`, by reading it.
#![allow(clippy::unwrap_used)]

mod layers;
mod messages;
mod source;
mod translations;

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}
