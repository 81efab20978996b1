//! Accepting connections, within bounds.

use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::task::AbortHandle;

use super::app::App;
use super::network::note_visitor;
use super::requests::router;
use crate::scenario::Error;
use crate::text::msg;

/// A connection that sends no request for this long is closed, so idle ones cannot use up the places.
const IDLE_LIMIT: Duration = Duration::from_secs(10);

/// Serves a listener. Each connection has a task of its own, so a slow one holds nobody up.
pub fn accept(app: &Arc<App>, listener: TcpListener) -> Result<AbortHandle, Error> {
    let listener = listener
        .set_nonblocking(true)
        .and_then(|()| tokio::net::TcpListener::from_std(listener));
    let listener = listener
        .map_err(|error| Error::Failed(msg!("server-cannot-listen", reason = error.to_string())))?;
    let app = app.clone();
    let task = tokio::spawn(async move {
        let router = router(app.clone());
        let places = Arc::new(tokio::sync::Semaphore::new(256));
        loop {
            let Ok((stream, peer)) = listener.accept().await else {
                tokio::time::sleep(Duration::from_millis(50)).await;
                continue;
            };
            let Ok(place) = places.clone().try_acquire_owned() else {
                continue;
            };
            if let Ok(ours) = stream.local_addr() {
                note_visitor(&app, ours.ip(), peer.ip());
            }
            let service = TowerToHyperService::new(router.clone());
            let _ = stream.set_nodelay(true);
            tokio::spawn(async move {
                let mut http = hyper::server::conn::http1::Builder::new();
                let connection = http
                    .timer(TokioTimer::new())
                    .header_read_timeout(IDLE_LIMIT)
                    .max_buf_size(64 << 10)
                    .serve_connection(TokioIo::new(stream), service);
                let _ = tokio::time::timeout(Duration::from_secs(600), connection.with_upgrades())
                    .await;
                drop(place);
            });
        }
    });
    Ok(task.abort_handle())
}
