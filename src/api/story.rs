//! A battle's log.

use std::fmt;

use serde_json::Value as Json;

use crate::{analysis, ui};

/// The log of one battle. It prints as `hardpoint run` does.
///
/// ```
/// let story = hardpoint::Scenario::example("raid")?.run(7, 0)?;
/// assert!(story.to_markdown().contains("## Round 1"));
/// assert_eq!(story.to_json()["seed"], 7);
/// # Ok::<(), hardpoint::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Story(pub(super) analysis::Story);

impl Story {
    /// The log as Markdown, in which names stay text.
    pub fn to_markdown(&self) -> String {
        ui::story::to_markdown(&self.0)
    }

    /// What `hardpoint run --json` prints.
    pub fn to_json(&self) -> Json {
        ui::story::to_json(&self.0)
    }
}

impl fmt::Display for Story {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&ui::story::to_text(&self.0))
    }
}
