//! Commands to the battle.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};

use super::blocking;
use crate::Error;
use crate::referee::{Command, Situation, Viewer};
use crate::web::app::App;
use crate::web::pages;

pub fn play(app: &App, viewer: &Viewer, command: &Command) -> Result<Value, Error> {
    app.change(|room| {
        let viewer = match (viewer, command) {
            (Viewer::Referee, Command::Same { .. }) => &seats_without_phones(app, &room.table.situation(viewer, None)?),
            _ => viewer,
        };
        let reply = room.table.submit(viewer, command)?;
        room.is_resumed &= reply.log.is_empty();
        Ok(json!({"done": reply.done}))
    })
}

/// The referee's "same as last round" must not take a decision out of a player's hands.
fn seats_without_phones(app: &App, situation: &Situation) -> Viewer {
    let passes = app.passes();
    let crews = situation.ships.iter().filter(|ship| ship.by_people);
    let seats = crews.flat_map(|ship| ship.crew.iter().map(|seat| (ship.name.clone(), seat.member.name.clone())));
    Viewer::Seats(seats.filter(|(ship, person)| passes.holder_of(ship, person).is_none()).collect())
}

pub async fn advise(app: Arc<App>, viewer: Viewer, post: String) -> Result<Value, Error> {
    let turn = tokio::time::timeout(Duration::from_secs(5), app.advisers.clone().acquire_owned()).await;
    let turn = turn.map_err(|_| Error::refused("the adviser is busy; ask again in a moment"))?;
    blocking(move || {
        let advice = app.look(|room| room.table.adviser(viewer, post))?()?;
        drop(turn);
        Ok(json!({"html": pages::advice(&advice).into_string()}))
    })
    .await
}
