//! What a request is answered with.

use maud::Markup;
use serde_json::{Value as Json, json};

use super::pages::notice;
use crate::scenario::Error;
use crate::text::{Text, id};

const PLAIN_TEXT: &str = "text/plain; charset=utf-8";

/// An HTTP response, in types that any shell can carry.
#[derive(Debug)]
pub struct Response {
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
    pub body: String,
    /// A file that is not text, which is sent in place of the body.
    pub binary: Option<Vec<u8>>,
}

impl Response {
    pub fn empty(status: u16) -> Self {
        Self {
            status,
            headers: Vec::new(),
            body: String::new(),
            binary: None,
        }
    }

    pub(super) fn new(status: u16, content_type: &str, body: String) -> Self {
        Self {
            body,
            ..Self::empty(status)
        }
        .with_header("content-type", content_type)
    }

    pub(super) fn with_header(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.headers.push((name, value.into()));
        self
    }

    pub fn text(status: u16, text: impl Into<Text>) -> Self {
        Self::new(status, PLAIN_TEXT, text.into().to_words())
    }

    pub(super) fn html(status: u16, page: Markup) -> Self {
        Self::new(status, "text/html; charset=utf-8", page.into_string())
    }

    pub(super) fn download(name: &str, text: String) -> Self {
        Self::new(200, PLAIN_TEXT, text).with_header(
            "content-disposition",
            format!("attachment; filename=\"{name}\""),
        )
    }

    /// A header holds ASCII alone, so the name is given spelled out and percent-encoded (RFC 6266).
    pub(super) fn binary_download(name: &str, bytes: Vec<u8>) -> Self {
        let is_barred = |letter: char| letter.is_control() || r#""\/%"#.contains(letter);
        let spelled = deunicode::deunicode(name).replace(is_barred, "_");
        let encoded: String = name.bytes().map(|byte| format!("%{byte:02X}")).collect();
        Self {
            binary: Some(bytes),
            ..Self::new(200, "application/octet-stream", String::new())
        }
        .with_header(
            "content-disposition",
            format!("attachment; filename=\"{spelled}\"; filename*=UTF-8''{encoded}"),
        )
    }

    pub(super) fn forbidden() -> Self {
        Self::html(
            403,
            notice(id!("page-forbidden"), id!("page-forbidden-text")),
        )
    }

    /// A command was taken. The script shows `done`, follows `go` and puts `html` in place.
    pub fn taken(keys: impl IntoIterator<Item = (&'static str, String)>) -> Self {
        let keys = keys.into_iter().map(|(key, value)| (key, json!(value)));
        Self::json(&[("ok", json!(true))].into_iter().chain(keys).collect())
    }

    /// A refusal is an ordinary answer, which the page shows. Only a wrong token or address is an HTTP error.
    pub fn refused(error: Error) -> Self {
        Self::json(&json!({"ok": false, "error": Text::from(error)}))
    }

    fn json(reply: &Json) -> Self {
        Self::new(200, "application/json", reply.to_string())
    }
}
