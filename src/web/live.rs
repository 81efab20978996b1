//! Pushed updates. A WebSocket is used because a browser allows only six HTTP connections to a host.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use serde_json::json;

use super::app::App;
use super::pages::{Regions, Screen};

/// A client that cannot take an update in this time is dropped; it reconnects and catches up.
const SLOWEST: Duration = Duration::from_secs(10);
/// An empty update this often lets a page notice that its connection has died.
const HEARTBEAT: Duration = Duration::from_secs(15);

/// Sends the regions that differ from what the page was last sent, whenever anything changes. Nothing is queued, so a
/// slow page only skips to the latest state.
pub async fn follow(app: Arc<App>, token: String, screen: Screen, mut socket: WebSocket) {
    let (mut changes, mut sent) = (app.changes.subscribe(), Arc::new(Regions::new()));
    loop {
        changes.mark_unchanged();
        let Some(pass) = app.pass(&token) else {
            let _ =
                tokio::time::timeout(SLOWEST, socket.send(Message::text(json!({"revoked": true}).to_string()))).await;
            return;
        };
        let (shared, screen) = (app.clone(), screen.clone());
        let Ok(regions) = tokio::task::spawn_blocking(move || shared.regions(&pass, &screen)).await else { return };
        let fresh: serde_json::Value =
            regions.iter().filter(|region| !sent.contains(region)).map(|(id, html)| (*id, html.as_str())).collect();
        if !matches!(
            tokio::time::timeout(SLOWEST, socket.send(Message::text(json!({"regions": fresh}).to_string()))).await,
            Ok(Ok(()))
        ) {
            return;
        }
        sent = regions;
        tokio::select! {
            _ = changes.changed() => {}
            () = tokio::time::sleep(HEARTBEAT) => {}
            () = ended(&mut socket) => return,
        }
    }
}

/// A page has nothing to say here, so any message ends the connection. A proxy or a browser may still ping.
async fn ended(socket: &mut WebSocket) {
    while matches!(socket.recv().await, Some(Ok(Message::Ping(_) | Message::Pong(_)))) {}
}
