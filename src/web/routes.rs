//! The routes. Each handler's first argument says which tokens may use it.

use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, Query, State, WebSocketUpgrade};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Json, Redirect, Response};
use axum::routing::{get, post};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::app::{App, Room};
use super::guard::{self, Anyone, Holder, Joiner, Participant, Referee};
use super::live;
use super::pages::{self, Screen};
use super::passes::Role;
use super::work::{self, blocking};
use crate::Error;
use crate::campaign::Pass;
use crate::input::{limits, printable};
use crate::referee::{Command, Viewer};

type Shared = State<Arc<App>>;

/// `?ship=NAME` also shows the referee that ship's posts, to overrule its tactic.
#[derive(Deserialize)]
struct Options {
    ship: Option<String>,
    page: Option<String>,
    name: Option<String>,
    battle: Option<i64>,
}

pub fn router(app: Arc<App>) -> Router {
    let asset =
        |kind: &'static str, text: &'static str| get(move || async move { ([(header::CONTENT_TYPE, kind)], text) });
    Router::new()
        .route(
            "/",
            get(|| async {
                pages::notice(
                    "Hardpoint",
                    "Open the link that the table printed when it started, or scan the referee's code.",
                )
            }),
        )
        .route("/table.css", asset("text/css; charset=utf-8", include_str!("assets/table.css")))
        .route("/parts.css", asset("text/css; charset=utf-8", include_str!("assets/parts.css")))
        .route("/chart.css", asset("text/css; charset=utf-8", crate::analysis::chart::STYLE))
        .route("/table.js", asset("text/javascript; charset=utf-8", include_str!("assets/table.js")))
        .route("/morph.js", asset("text/javascript; charset=utf-8", include_str!("assets/morph.js")))
        .route("/icon.svg", asset("image/svg+xml", include_str!("assets/icon.svg")))
        .route("/t/{token}", get(home))
        .route("/t/{token}/live", get(follow))
        .route("/t/{token}/do", post(command))
        .route(
            "/t/{token}/join",
            get(|Holder(pass): Joiner, State(app): Shared| page(app, pass, Screen::Join)).post(sit),
        )
        .route("/t/{token}/sheet/{ship}", get(sheet))
        .route("/t/{token}/log.md", get(log))
        .route(
            "/t/{token}/prepare",
            get(|Holder(pass): Referee, State(app): Shared| page(app, pass, Screen::Prepare)).post(prepare),
        )
        .route("/t/{token}/fair", post(fair))
        .route("/t/{token}/scenario.toml", get(download))
        .route("/t/{token}/upload", post(upload).layer(DefaultBodyLimit::max(limits::IMPORT_BYTES)))
        .route(
            "/t/{token}/campaign",
            get(|Holder(pass): Referee, State(app): Shared| page(app, pass, Screen::Campaign)).post(upkeep),
        )
        .route(
            "/t/{token}/seats",
            get(|Holder(pass): Referee, State(app): Shared| page(app, pass, Screen::Seats)).post(seats),
        )
        .layer(DefaultBodyLimit::max(limits::COMMAND_BYTES))
        .layer(axum::middleware::from_fn_with_state(app.clone(), guard::check))
        .with_state(app)
}

/// A refusal is an ordinary answer, which the page shows; only a wrong token or address is an HTTP error.
fn answer(result: Result<Value, Error>) -> Json<Value> {
    let mut reply = json!({"ok": result.is_ok()});
    match result {
        Ok(Value::Object(more)) => more.into_iter().for_each(|(key, value)| reply[key] = value),
        Ok(_) => {}
        Err(error) => reply["error"] = error.to_string().into(),
    }
    Json(reply)
}

type Body = Result<Bytes, axum::extract::rejection::BytesRejection>;

fn read<T: DeserializeOwned>(body: Body) -> Result<T, Error> {
    let body = body.map_err(|_| Error::refused("the request is larger than the limit of 64 KiB"))?;
    serde_json::from_slice(&body).map_err(|error| Error::refused(printable(&format!("that is no command: {error}"))))
}

async fn page(app: Arc<App>, pass: Pass, screen: Screen) -> Response {
    blocking(move || Ok(screen.page(&pass, &app.regions(&pass, &screen))))
        .await
        .map_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response(), IntoResponse::into_response)
}

async fn home(Holder(pass): Anyone, State(app): Shared, Query(options): Query<Options>) -> Response {
    let screen = Screen::home(&pass, options.ship);
    let shared = app.clone();
    if pass.role() == Some(Role::Referee)
        && blocking(move || Ok(shared.look(|room| room.table.game().is_none()))).await.unwrap_or(false)
    {
        return Redirect::to(&format!("/t/{}/prepare", pass.token)).into_response();
    }
    page(app, pass, screen).await
}

async fn follow(
    Holder(pass): Anyone,
    State(app): Shared,
    Query(options): Query<Options>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let screen = match (options.page.as_deref().unwrap_or_default(), pass.role()) {
        ("", _) => Screen::home(&pass, options.ship),
        ("join", Some(Role::Join | Role::Seat)) => Screen::Join,
        ("prepare", Some(Role::Referee)) => Screen::Prepare,
        ("campaign", Some(Role::Referee)) => Screen::Campaign,
        ("seats", Some(Role::Referee)) => Screen::Seats,
        _ => return guard::forbidden(),
    };
    // The referee can always get in, however many players' tabs are open.
    let place = app.sockets.clone().try_acquire_owned().ok();
    if place.is_none() && pass.role() != Some(Role::Referee) {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    upgrade.max_message_size(1024).max_frame_size(1024).read_buffer_size(1024).on_upgrade(|socket| async move {
        live::follow(app, pass.token, screen, socket).await;
        drop(place);
    })
}

async fn command(Holder(pass): Participant, State(app): Shared, body: Body) -> Json<Value> {
    answer(match read(body) {
        Ok(Command::Advice { post }) => work::advise(app, pass.viewer(), post).await,
        Ok(command) => blocking(move || work::play(&app, &pass.viewer(), &command)).await,
        Err(error) => Err(error),
    })
}

async fn sit(Holder(pass): Joiner, State(app): Shared, body: Body) -> Json<Value> {
    answer(blocking(move || work::sit(&app, &pass, read(body)?)).await)
}

async fn prepare(Holder(pass): Referee, State(app): Shared, body: Body) -> Json<Value> {
    answer(blocking(move || work::prepare(&app, &pass, read(body)?)).await)
}

async fn fair(_: Referee, State(app): Shared, body: Body) -> Json<Value> {
    answer(blocking(move || work::judge(&app, &read(body)?)).await)
}

async fn upload(_: Referee, State(app): Shared, Query(options): Query<Options>, body: Body) -> Json<Value> {
    let (name, to_campaign) =
        (printable(options.name.as_deref().unwrap_or("the file")), options.page.as_deref() == Some("campaign"));
    answer(
        blocking(move || {
            work::upload(
                &app,
                &name,
                &body.map_err(|_| Error::refused("the file is larger than the limit of 16 MiB"))?,
                to_campaign,
            )
        })
        .await,
    )
}

async fn upkeep(_: Referee, State(app): Shared, body: Body) -> Json<Value> {
    answer(blocking(move || work::upkeep(&app, read(body)?)).await)
}

async fn seats(Holder(pass): Referee, State(app): Shared, body: Body) -> Json<Value> {
    answer(blocking(move || work::seats(&app, &pass, read(body)?)).await)
}

fn attachment(name: &str, text: Result<String, Error>) -> Response {
    let headers = [
        (header::CONTENT_TYPE, "text/plain; charset=utf-8".into()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
    ];
    text.map_or_else(
        |error| (StatusCode::CONFLICT, error.to_string()).into_response(),
        |text| (headers, text).into_response(),
    )
}

async fn download(_: Referee, State(app): Shared) -> Response {
    attachment("scenario.toml", blocking(move || Ok(app.look(|room| room.draft.to_toml()))).await)
}

/// `?battle=N` gives the referee an earlier battle's.
async fn log(Holder(pass): Participant, State(app): Shared, Query(options): Query<Options>) -> Response {
    let story = move |room: &Room| match (options.battle, pass.viewer()) {
        (Some(number), Viewer::Referee) => room.table.campaign().story(Some(number)),
        (_, viewer) => Ok(room.table.story(&viewer)),
    };
    attachment("log.md", blocking(move || Ok(app.look(story)?.to_markdown())).await)
}

/// A ship of the battle by its number; or, for the referee, one of the campaign's as `kept-N`.
async fn sheet(Holder(pass): Participant, State(app): Shared, Path((_, ship)): Path<(String, String)>) -> Response {
    let viewer = pass.viewer();
    let found = blocking(move || {
        Ok(app.look(|room| match ship.strip_prefix("kept-").filter(|_| viewer == Viewer::Referee) {
            Some(number) => {
                let kept = room.table.campaign().ships().ok()?.into_iter().nth(number.parse().ok()?)?;
                kept.sheet().ok().map(|(card, crew)| pages::sheet(&kept.name, &card, &crew))
            }
            None => {
                let situation = room.table.situation(&viewer, None).ok()?;
                let ship = situation.ship(ship.parse().ok()?)?;
                Some(pages::sheet(
                    &ship.name,
                    ship.card.as_ref()?,
                    &ship.crew.iter().map(|seat| seat.member.clone()).collect::<Vec<_>>(),
                ))
            }
        }))
    });
    found.await.ok().flatten().map_or_else(
        || {
            (StatusCode::NOT_FOUND, pages::notice("No such sheet", "There is no ship here whose numbers you can see."))
                .into_response()
        },
        IntoResponse::into_response,
    )
}
