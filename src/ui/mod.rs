//! What people look at: the web table's pages, and reports as HTML, CSV and text.
//!
//! The web table is a request in and a response out. A shell passes a request's address to [`route`], hands the
//! [`Request`] its body and the hosted table, and carries the [`Response`] back. Sockets, threads and locks are the shell's.

mod assets;
pub mod chart;
mod job;
mod language;
mod log_file;
mod pages;
pub mod report_page;
mod request;
mod response;
mod routes;
pub mod spreadsheet;
pub mod story;

pub use job::{Job, JobKind};
pub use language::language_of;
pub use pages::{Addresses, Context, LanAddress, NetworkKind, Regions, Screen};
pub use request::{Lan, Outcome, Request};
pub use response::Response;
pub use routes::{Routed, route};

#[cfg(test)]
mod tests;
