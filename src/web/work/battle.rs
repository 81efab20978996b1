//! Commands to the battle.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};

use super::blocking;
use crate::Error;
use crate::referee::{Command, Viewer};
use crate::web::app::App;
use crate::web::pages;

pub fn play(app: &App, viewer: &Viewer, command: &Command) -> Result<Value, Error> {
    app.change(|room| {
        let reply = room.table.submit(viewer, command)?;
        room.is_resumed &= reply.log.is_empty();
        Ok(json!({"done": reply.done}))
    })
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
