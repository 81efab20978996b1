//! Updates for a page whose WebSocket is blocked. It asks every second, and names the version that it holds.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use super::update::Update;
use crate::ui::Regions;

/// A page whose version has been forgotten is sent its whole screen.
const MOST_VERSIONS: usize = 128;

/// The screens that were last sent to pages that poll, the latest first.
#[derive(Default)]
pub struct Versions {
    hasher: RandomState,
    sent: VecDeque<(String, Arc<Regions>)>,
}

impl Versions {
    /// The version covers the token, so that no page can have edits against another's screen.
    fn name(&self, token: &str, regions: &Regions) -> String {
        format!("{:x}", self.hasher.hash_one((token, regions)))
    }

    /// Remembers a screen. It gives that screen's version, and the screen that the page holds.
    pub fn exchange(&mut self, token: &str, held: &str, now: &Arc<Regions>) -> Exchange {
        let held = self
            .sent
            .iter()
            .find(|(version, regions)| version == held && self.name(token, regions) == held)
            .map(|(_, regions)| regions.clone())
            .unwrap_or_default();
        let version = self.name(token, now);
        self.sent.retain(|(known, _)| *known != version);
        self.sent.push_front((version.clone(), now.clone()));
        self.sent.truncate(MOST_VERSIONS);
        Exchange {
            held,
            now: now.clone(),
            version,
        }
    }
}

pub struct Exchange {
    held: Arc<Regions>,
    now: Arc<Regions>,
    version: String,
}

impl Exchange {
    pub fn update(&self) -> Update<'_> {
        let mut update = Update::between(&self.held, &self.now, true);
        update.version = Some(self.version.clone());
        update
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_page_gets_changes_only_against_a_version_of_its_own() {
        let mut versions = Versions::default();
        let screen = Arc::new(vec![("bar", "Round 1".to_string())]);
        let held = versions.exchange("ours", "", &screen).version;
        let mut sent =
            |token, held| json!(versions.exchange(token, held, &screen).update())["regions"].take();
        assert_eq!(sent("ours", &held), json!({}));
        assert_eq!(sent("theirs", &held), json!({"bar": "Round 1"}));
        assert_eq!(sent("ours", "forgotten"), json!({"bar": "Round 1"}));
    }
}
