//! What every request passes first: the Host and Origin checks, and its token.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{FromRequestParts, Path, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::app::App;
use super::pages::notice;
use super::passes::Role;
use crate::campaign::Pass;

/// Long enough for the slowest simulation, and so a bound on a body that dribbles in.
const LONGEST_REQUEST: Duration = Duration::from_secs(45);

pub async fn check(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let is_ours = {
        let text = |name| {
            request.headers().get(name).map(|value: &HeaderValue| value.to_str().unwrap_or_default().to_string())
        };
        let (host, origin) = (text(header::HOST).unwrap_or_default(), text(header::ORIGIN));
        let network = app.network();
        network.knows_host(&host) && origin.is_none_or(|origin| network.knows_origin(&origin, &host))
    };
    let mut response = match is_ours {
        true => tokio::time::timeout(LONGEST_REQUEST, next.run(request))
            .await
            .unwrap_or_else(|_| StatusCode::REQUEST_TIMEOUT.into_response()),
        false => (
            StatusCode::FORBIDDEN,
            "This table does not answer to that address. Behind a proxy or a tunnel, start it with --public-url.",
        )
            .into_response(),
    };
    let headers = [
        (
            header::CONTENT_SECURITY_POLICY,
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
        ),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // The token is in the address.
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

/// A valid token of one of the roles in a set of bits. It is checked before any body is read.
pub struct Holder<const ROLES: u8>(pub Pass);

const fn bit(role: Role) -> u8 {
    1 << role as u8
}

pub type Referee = Holder<{ bit(Role::Referee) }>;
/// Those who give orders.
pub type Participant = Holder<{ bit(Role::Referee) | bit(Role::Seat) }>;
/// Those who choose seats.
pub type Joiner = Holder<{ bit(Role::Join) | bit(Role::Seat) }>;
pub type Anyone = Holder<{ u8::MAX }>;

pub fn forbidden() -> Response {
    (
        StatusCode::FORBIDDEN,
        notice("This link does not open that", "It may have been replaced. Ask the referee for the code again."),
    )
        .into_response()
}

impl<const ROLES: u8> FromRequestParts<Arc<App>> for Holder<ROLES> {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Response> {
        let Path(path) =
            Path::<HashMap<String, String>>::from_request_parts(parts, app).await.map_err(|_| forbidden())?;
        let pass = path.get("token").and_then(|token| app.pass(token));
        pass.filter(|pass| pass.role().is_some_and(|role| bit(role) & ROLES != 0)).map(Self).ok_or_else(forbidden)
    }
}
