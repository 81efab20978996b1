//! Whether a request was meant for this table; and if not, what is wrong with the proxy that it probably came through.

use axum::http::{HeaderMap, StatusCode};

use super::network::Network;
use crate::text::{Text, msg};

/// More of a header than this is not repeated to its sender.
const LONGEST_QUOTE: usize = 260;

/// How a request was addressed. What a proxy says of it only chooses the words of a refusal, and never lets one in.
pub struct Addressing<'a> {
    pub headers: &'a HeaderMap,
    pub path: &'a str,
}

impl Addressing<'_> {
    fn header(&self, name: &str) -> Option<&str> {
        let value = self.headers.get(name)?.to_str().unwrap_or_default();
        Some(if value.len() > LONGEST_QUOTE {
            ""
        } else {
            value
        })
    }

    /// Each proxy adds its own to the list, after that of the browser.
    fn forwarded(&self, name: &str) -> Option<&str> {
        let first = self.header(name)?.split(',').next()?.trim();
        Some(first).filter(|first| !first.is_empty())
    }

    pub fn refusal(&self, network: &Network) -> Option<(StatusCode, Text)> {
        let host = self.header("host").unwrap_or_default();
        if !network.knows_host(host) {
            return Some((StatusCode::FORBIDDEN, self.unknown_host(host, network)));
        }
        // A browser names its origin when it asks for a script too, and that script must load to show what is wrong.
        if let Some(origin) = self.header("origin")
            && self.path.starts_with("/t/")
            && !network.knows_origin(origin, host)
        {
            return Some((StatusCode::FORBIDDEN, unknown_origin(origin, host, network)));
        }
        let prefix = self.prefix()?;
        Some((StatusCode::NOT_FOUND, msg!("server-proxy-prefix", prefix)))
    }

    /// It does not give the public address away, since a stranger's page could read this answer.
    fn unknown_host(&self, host: &str, network: &Network) -> Text {
        if host.is_empty() {
            return msg!("server-proxy-no-host");
        }
        if let Some(typed) = (self.forwarded("x-forwarded-host")).filter(|typed| *typed != host) {
            return msg!("server-proxy-host-replaced", host, typed);
        }
        let is_plain = match self.forwarded("x-forwarded-proto") {
            Some(scheme) => scheme == "http",
            None => host.ends_with(&format!(":{}", network.port)),
        };
        let url = format!("{}://{host}", if is_plain { "http" } else { "https" });
        match network.public() {
            Some(_) => msg!("server-proxy-other-host", host, url),
            None => msg!("server-proxy-unknown-host", host, url),
        }
    }

    /// A folder that the proxy has left before the table's own path, or says that it has taken off.
    fn prefix(&self) -> Option<&str> {
        let left = self.path.split_once("/t/").map(|(prefix, _)| prefix);
        [left, self.forwarded("x-forwarded-prefix")]
            .into_iter()
            .flatten()
            .find(|prefix| !prefix.trim_matches('/').is_empty() && prefix.len() <= LONGEST_QUOTE)
    }
}

fn unknown_origin(origin: &str, host: &str, network: &Network) -> Text {
    let Some((_, authority)) = origin.split_once("://") else {
        return msg!("server-proxy-no-origin");
    };
    match network.public() {
        None => msg!("server-proxy-unknown-origin", origin, host),
        Some(public) if public.ends_with(&format!("://{authority}")) => {
            msg!("server-proxy-other-scheme", origin, public)
        }
        Some(public) => msg!("server-proxy-other-origin", origin, public),
    }
}
