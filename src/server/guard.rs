//! What every request passes first: the Host and Origin checks. Every response gets its security headers here.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::app::App;
use super::proxy::Addressing;
use super::requests::{language_of, to_http};
use crate::scenario::Error;
use crate::text::Text;
use crate::ui;

/// Long enough for the slowest simulation, and so a bound on a body that dribbles in.
const LONGEST_REQUEST: Duration = Duration::from_secs(45);

pub async fn check(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let addressing = Addressing {
        headers: request.headers(),
        path: request.uri().path(),
    };
    let refusal = addressing.refusal(&app.network());
    let mut response = match refusal {
        None => tokio::time::timeout(LONGEST_REQUEST, next.run(request))
            .await
            .unwrap_or_else(|_| StatusCode::REQUEST_TIMEOUT.into_response()),
        Some((status, why)) => refuse(&request, status, why),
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

/// A page gets plain text, since its styles would be refused too. A button gets a reply that its script shows.
fn refuse(request: &Request, status: StatusCode, why: Text) -> Response {
    let status = status.as_u16();
    to_http(language_of(request).scope(|| {
        if request.method().is_safe() {
            ui::Response::text(status, why)
        } else {
            ui::Response {
                status,
                ..ui::Response::refused(Error::Failed(why))
            }
        }
    }))
}
