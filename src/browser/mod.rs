//! The one page's shell: it carries requests from a worker's script to `ui`, and hands the campaign's bytes back to be
//! stored. `assets` has the scripts on the other side, and `.ci/web` packs both into one file.

mod answer;
mod engine;
mod files;
mod front;
mod platform;
