//! What every request passes first: the Host and Origin checks. Every response gets its security headers here.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State};

use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::app::App;
use super::requests::language_of;
use crate::text::id;

/// Long enough for the slowest simulation, and so a bound on a body that dribbles in.
const LONGEST_REQUEST: Duration = Duration::from_secs(45);

pub async fn check(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let is_ours = {
        let text = |name| {
            request
                .headers()
                .get(name)
                .map(|value: &HeaderValue| value.to_str().unwrap_or_default().to_string())
        };
        let host = text(header::HOST).unwrap_or_default();
        let origin = text(header::ORIGIN);
        let network = app.network();
        network.knows_host(&host)
            && origin.is_none_or(|origin| network.knows_origin(&origin, &host))
    };
    let mut response = match is_ours {
        true => tokio::time::timeout(LONGEST_REQUEST, next.run(request))
            .await
            .unwrap_or_else(|_| StatusCode::REQUEST_TIMEOUT.into_response()),
        false => (
            StatusCode::FORBIDDEN,
            language_of(&request).scope(|| id!("server-foreign-address").to_words()),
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
    response
        .headers_mut()
        .extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
