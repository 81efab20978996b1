//! What the script gets back for a request.

use serde_json::Value as Json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::ui::Response;

#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Answer {
    #[wasm_bindgen(readonly)]
    pub status: u16,
    /// A JSON object.
    #[wasm_bindgen(readonly)]
    pub headers: String,
    #[wasm_bindgen(readonly)]
    pub body: Vec<u8>,
    /// Every open screen must be brought up to date.
    #[wasm_bindgen(readonly, js_name = isChanged)]
    pub is_changed: bool,
    /// There is no response yet: the request is sound, and is to be given to [`super::engine::Engine::simulate`].
    #[wasm_bindgen(readonly, js_name = isSimulation)]
    pub is_simulation: bool,
}

impl Answer {
    /// `rename` is applied to whatever can hold a link. A download is the user's own, and stays as it is.
    pub(super) fn new(response: Response, rename: impl Fn(&str) -> String) -> Self {
        let headers = response.headers.iter();
        let headers: Json = headers
            .map(|(name, value)| (*name, rename(value)))
            .collect();
        let body = match response.binary {
            Some(bytes) => bytes,
            None if headers.get("content-disposition").is_some() => response.body.into(),
            None => rename(&response.body).into(),
        };
        Self {
            status: response.status,
            headers: headers.to_string(),
            body,
            ..Self::default()
        }
    }
}
