//! A table's whole stored state, for tests and fuzz targets to compare.

use serde_json::{Value as Json, json};

use super::{Command, Table, Viewer};
use crate::testing::asserts::assert_same;

impl Table {
    pub fn fingerprint(&self) -> Json {
        let lines = self.story(&Viewer::Referee).lines;
        json!(self.live.as_ref().map(|live| (
            live.battle.stored_setup(),
            live.battle.stored_snapshot(),
            lines
        )))
    }

    /// Undo and redo read the battle back from the campaign, so this also shows that it was stored whole.
    #[track_caller]
    pub fn assert_undoes_to(&mut self, before: &Json, context: &str) {
        let after = self.fingerprint();
        for (command, expected) in [
            (Command::Undo { entry: None }, before),
            (Command::Redo { entry: None }, &after),
        ] {
            let context = format!("{command:?}, {context}");
            let refusal = self.submit(&Viewer::Referee, &command).err();
            assert_eq!(refusal, None, "{context}");
            assert_same(&self.fingerprint(), expected, &context);
        }
    }
}
