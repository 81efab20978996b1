//! Carries each request to `ui` and its response back, with threads for whatever would block.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::{FromRequestParts, Request, State, WebSocketUpgrade};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use tokio::sync::OwnedSemaphorePermit;
use tower_http::compression::CompressionLayer;

use super::app::App;
use super::{guard, live};
use crate::scenario::Error;
use crate::text::{Language, msg};
use crate::ui::{self, Job, JobKind, Outcome, Routed};

/// How long a request for advice waits for those before it.
const ADVICE_QUEUE: Duration = Duration::from_secs(5);

pub fn router(app: Arc<App>) -> Router {
    let guard = axum::middleware::from_fn_with_state(app.clone(), guard::check);
    Router::new()
        .fallback(handle)
        .layer(guard)
        .layer(CompressionLayer::new())
        .with_state(app)
}

pub fn language_of(request: &Request) -> Language {
    // Another program's cookie on this host need not be ASCII.
    let text = |name| {
        let value = request.headers().get(name);
        value
            .map(|value| String::from_utf8_lossy(value.as_bytes()))
            .unwrap_or_default()
    };
    let query = request.uri().query().unwrap_or_default();
    ui::language_of(query, &text(header::COOKIE), &text(header::ACCEPT_LANGUAGE))
}

/// A task moves between threads, so the language is set anew around each piece of work.
async fn handle(State(app): State<Arc<App>>, request: Request) -> Response {
    let language = language_of(&request);
    let (mut head, body) = request.into_parts();
    let query = head.uri.query().unwrap_or_default();
    let routed =
        language.scope(|| ui::route(head.method.as_str(), head.uri.path(), query, &app.passes()));
    match routed {
        Routed::Answered(response) => to_http(response),
        Routed::Live(pass, screen) => {
            let live::UpdateQuery { edits, since } =
                serde_urlencoded::from_str(query).unwrap_or_default();
            if let Some(held) = since {
                let polled = blocking(&app, language, move |app| app.poll(&pass, &screen, &held));
                return match polled.await {
                    Ok(update) => {
                        ([(header::CONTENT_TYPE, "application/json")], update).into_response()
                    }
                    Err(error) => to_http(language.scope(|| ui::Response::text(500, error))),
                };
            }
            match WebSocketUpgrade::from_request_parts(&mut head, &()).await {
                Ok(upgrade) => live::open(app, pass, screen, language, edits, upgrade),
                Err(rejection) => rejection.into_response(),
            }
        }
        Routed::ToTable(request) => {
            let answered = answer(&app, language, *request, body).await;
            to_http(language.scope(|| match answered {
                Ok(response) => response,
                Err(error) if head.method.is_safe() => ui::Response::text(500, error),
                Err(error) => ui::Response::refused(error),
            }))
        }
    }
}

async fn answer(
    app: &Arc<App>,
    language: Language,
    request: ui::Request,
    body: Body,
) -> Result<ui::Response, Error> {
    let body = axum::body::to_bytes(body, request.body_limit())
        .await
        .ok()
        .map(Vec::from);
    let addresses = app.addresses();
    let mut outcome = blocking(app, language, move |app| {
        app.with_table(|hosted| request.respond(body, hosted, &addresses))
    })
    .await?;
    loop {
        match outcome {
            Outcome::Unchanged(response) | Outcome::Changed(response) => return Ok(response),
            Outcome::Slow(job) => outcome = run(app, language, job).await?,
            Outcome::SetLan(lan) => {
                blocking(app, language, move |app| app.set_lan(lan)).await??;
                return Ok(ui::Response::taken([]));
            }
        }
    }
}

/// The table is locked only for the job's last step, so a running battle never waits for it.
async fn run(app: &Arc<App>, language: Language, job: Job) -> Result<Outcome, Error> {
    let turn = take_turn(app, job.kind).await?;
    blocking(app, language, move |app| {
        let outcome = app.with_table(job.run());
        drop(turn);
        outcome
    })
    .await
}

async fn take_turn(app: &App, kind: JobKind) -> Result<OwnedSemaphorePermit, Error> {
    let at_once = || app.simulations.clone().try_acquire_owned().ok();
    let (turn, busy) = match kind {
        JobKind::Simulation => (at_once(), msg!("server-busy-simulating")),
        JobKind::Upload => (at_once(), msg!("server-busy-uploading")),
        JobKind::Advice => {
            let waited =
                tokio::time::timeout(ADVICE_QUEUE, app.advisers.clone().acquire_owned()).await;
            (
                waited.ok().and_then(Result::ok),
                msg!("server-busy-advising"),
            )
        }
    };
    turn.ok_or_else(|| Error::refused(busy))
}

/// The table's work blocks on the disk, so it is kept off the threads that move bytes.
async fn blocking<T: Send + 'static>(
    app: &Arc<App>,
    language: Language,
    work: impl FnOnce(&Arc<App>) -> T + Send + 'static,
) -> Result<T, Error> {
    let app = app.clone();
    tokio::task::spawn_blocking(move || language.scope(|| work(&app)))
        .await
        .map_err(|_| Error::Failed(msg!("server-fault")))
}

pub fn to_http(
    ui::Response {
        status,
        headers,
        body,
        binary,
    }: ui::Response,
) -> Response {
    let head = Response::builder().status(status);
    let head = headers
        .into_iter()
        .fold(head, |head, (name, value)| head.header(name, value));
    head.body(binary.unwrap_or(body.into()).into())
        .unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}
