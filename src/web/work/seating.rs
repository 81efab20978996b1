//! Taking seats, and the referee's say over who may.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::Error;
use crate::campaign::Pass;
use crate::referee::{Command, Viewer};
use crate::web::app::App;
use crate::web::passes::Role;

#[derive(Deserialize)]
pub struct Sitting {
    seats: Vec<(String, String)>,
    #[serde(default)]
    real_dice: bool,
}

pub fn sit(app: &App, pass: &Pass, Sitting { mut seats, real_dice }: Sitting) -> Result<Value, Error> {
    seats.sort_unstable();
    seats.dedup();
    let token = app.change_passes(|room, passes| {
        let situation = room.table.situation(&Viewer::Display, None)?;
        let is_open = |(name, person): &(String, String)| {
            situation.ships.iter().any(|ship| {
                ship.players && ship.name == *name && ship.crew.iter().any(|seat| seat.member.name == *person)
            })
        };
        if seats.is_empty() || !seats.iter().all(is_open) {
            return Err(Error::refused("choose at least one of the seats that are listed"));
        }
        passes.sit(pass, seats.clone())
    })?;
    for (ship, person) in seats.into_iter().filter(|_| real_dice) {
        // A battle that is closed takes no more commands, which must not cost the player their seat.
        let _ = super::play(app, &Viewer::Referee, &Command::Dice { ship, person: Some(person), real: true });
    }
    Ok(json!({"go": format!("/t/{token}")}))
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Seating {
    Lan { on: bool },
    Revoke { token: String },
}

pub fn seats(app: &Arc<App>, pass: &Pass, seating: Seating) -> Result<Value, Error> {
    match seating {
        Seating::Lan { on } => app.set_lan(on).map(|()| json!({})),
        Seating::Revoke { token } => app.change_passes(|_, passes| {
            passes.revoke(&token)?;
            Ok(if token == pass.token {
                json!({"go": format!("/t/{}/seats", passes.token_of(Role::Referee))})
            } else {
                json!({})
            })
        }),
    }
}
