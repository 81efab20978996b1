//! Pushed updates. A WebSocket is used because a browser allows only six HTTP connections to a host.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::json;

use super::app::App;
use super::update::Update;
use crate::table::seats::{Pass, Role};
use crate::text::Language;
use crate::ui::{Regions, Screen};

/// A client that cannot take an update in this time is dropped; it reconnects and catches up.
const SLOWEST: Duration = Duration::from_secs(10);
/// An empty update this often lets a page notice that its connection has died.
const HEARTBEAT: Duration = Duration::from_secs(15);

/// How a page wants its updates.
#[derive(Default, Deserialize)]
pub struct UpdateQuery {
    /// It can apply edits to the HTML that it was sent before.
    #[serde(default)]
    pub edits: bool,
    /// It polls, and holds this version.
    pub since: Option<String>,
}

pub fn open(
    app: Arc<App>,
    pass: Pass,
    screen: Screen,
    language: Language,
    takes_edits: bool,
    upgrade: WebSocketUpgrade,
) -> Response {
    // The referee can always get in, however many players' tabs are open.
    let place = app.sockets.clone().try_acquire_owned().ok();
    if place.is_none() && pass.role != Role::Referee {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    upgrade
        .max_message_size(1024)
        .max_frame_size(1024)
        .read_buffer_size(1024)
        .on_upgrade(move |socket| async move {
            let present = app.presence.socket(&pass);
            follow(app, pass.token, screen, language, takes_edits, socket).await;
            drop((place, present));
        })
}

/// Whether the page took it in time.
async fn send(socket: &mut WebSocket, update: String) -> bool {
    let sent = tokio::time::timeout(SLOWEST, socket.send(Message::text(update))).await;
    matches!(sent, Ok(Ok(())))
}

/// Sends what differs from what the page was last sent, whenever anything changes. Nothing is queued, so a
/// slow page only skips to the latest state.
async fn follow(
    app: Arc<App>,
    token: String,
    screen: Screen,
    language: Language,
    takes_edits: bool,
    mut socket: WebSocket,
) {
    let mut changes = app.changes.subscribe();
    let mut comings = app.presence.changes();
    let shows_presence = screen == Screen::Seats;
    let mut sent = Arc::new(Regions::new());
    loop {
        changes.mark_unchanged();
        let Some(pass) = app.passes().find(&token).cloned() else {
            send(&mut socket, json!({"revoked": true}).to_string()).await;
            return;
        };
        let shared = app.clone();
        let screen = screen.clone();
        let work = move || {
            let regions = language.scope(|| shared.regions(&pass, &screen));
            let update = json!(Update::between(&sent, &regions, takes_edits)).to_string();
            (regions, update)
        };
        let Ok((regions, update)) = tokio::task::spawn_blocking(work).await else {
            return;
        };
        if !send(&mut socket, update).await {
            return;
        }
        sent = regions;
        tokio::select! {
            _ = changes.changed() => {}
            _ = comings.changed(), if shows_presence => {}
            () = tokio::time::sleep(HEARTBEAT) => {}
            () = ended(&mut socket) => return,
        }
    }
}

/// A page has nothing to say here, so any message ends the connection. A proxy or a browser may still ping.
async fn ended(socket: &mut WebSocket) {
    while matches!(
        socket.recv().await,
        Some(Ok(Message::Ping(_) | Message::Pong(_)))
    ) {}
}
