//! Why a line was refused, as a key that a program can act on.

use serde::Serialize;

use crate::scenario::Error;
use crate::table::{Command, Situation, Table, Viewer};
use crate::text::msg;

/// Why a line was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// The line is no command.
    Malformed,
    /// The command is not one that a seat or the display may send.
    RefereeOnly,
    /// What it answers is not open to this viewer: the line is late, repeated or somebody else's.
    Stale,
    /// The table or the rules do not allow it.
    Illegal,
    /// The command was sound, but a file or the system failed.
    Failed,
}

/// Sorts the refusal of a command. It asks only what the viewer may see, so the cause tells no secret.
pub fn explained(
    table: &Table,
    viewer: &Viewer,
    command: &Command,
    error: Error,
) -> (Cause, Error) {
    if matches!(error, Error::Failed(_)) {
        return (Cause::Failed, error);
    }
    if !command.is_open_to(viewer) {
        return (Cause::RefereeOnly, error);
    }
    let now = || table.situation(viewer, None).ok();
    let is_stale = match command {
        Command::Order { post, .. } | Command::Withdraw { post } | Command::Advice { post } => {
            let is_gone = table.posts_in_full(viewer, &[post.as_str()]).is_empty();
            if is_gone && let Some(slip) = now().and_then(|now| key_for_id(&now, post)) {
                return (Cause::Malformed, slip);
            }
            is_gone
        }
        Command::Roll { prompt, .. } => now()
            .and_then(|now| now.roll)
            .is_none_or(|roll| roll.prompt != *prompt),
        Command::Next { step } => {
            now().is_some_and(|now| !now.can_release || has_left(&now, step.as_deref()))
        }
        Command::Same { step, .. } => now().is_some_and(|now| has_left(&now, step.as_deref())),
        Command::Undo { entry } | Command::Redo { entry } | Command::Reroll { entry } => {
            entry.is_some_and(|entry| now().is_some_and(|now| now.entry != entry))
        }
        Command::Status { .. }
        | Command::Skip
        | Command::Group { .. }
        | Command::Control { .. }
        | Command::Dice { .. }
        | Command::Standing { .. }
        | Command::Table { .. }
        | Command::Ruling { .. } => false,
    };
    let cause = if is_stale {
        Cause::Stale
    } else {
        Cause::Illegal
    };
    (cause, error)
}

fn has_left(now: &Situation, step: Option<&str>) -> bool {
    step.is_some_and(|step| step != now.step_id)
}

/// Options go by their keys, so it is an easy slip to name a post by its key too.
fn key_for_id(now: &Situation, sent: &str) -> Option<Error> {
    let post = now.posts.iter().find(|post| post.key == sent)?;
    Some(Error::refused(msg!(
        "battle-key-for-id",
        post = post.id.as_str()
    )))
}
