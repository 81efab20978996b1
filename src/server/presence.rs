//! Which players have a page open.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use tokio::sync::watch;

use crate::table::seats::{Pass, Role};

/// A page without a socket asks every second.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Pages {
    sockets: usize,
    polled: Option<Instant>,
}

impl Pages {
    fn is_any_open(&self) -> bool {
        self.sockets > 0 || self.polled.is_some_and(|at| at.elapsed() < LONGEST_SILENCE)
    }
}

/// By token.
#[derive(Clone, Default)]
pub struct Presence(watch::Sender<HashMap<String, Pages>>);

/// Counts a socket until it is dropped.
pub struct OpenSocket(Presence, Pass);

impl Drop for OpenSocket {
    fn drop(&mut self) {
        self.0.note(&self.1, |pages| {
            pages.sockets = pages.sockets.saturating_sub(1);
            pages.polled = None;
        });
    }
}

impl Presence {
    pub fn socket(&self, pass: &Pass) -> OpenSocket {
        self.note(pass, |pages| pages.sockets += 1);
        OpenSocket(self.clone(), pass.clone())
    }

    pub fn poll(&self, pass: &Pass) {
        self.note(pass, |pages| pages.polled = Some(Instant::now()));
    }

    pub fn connected(&self) -> Vec<String> {
        let all = self.0.borrow();
        let open = all.iter().filter(|(_, pages)| pages.is_any_open());
        open.map(|(token, _)| token.clone()).collect()
    }

    /// It tells when a player comes or goes; but not when a page stops polling, which the next heartbeat shows.
    pub fn changes(&self) -> watch::Receiver<HashMap<String, Pages>> {
        self.0.subscribe()
    }

    fn note(&self, pass: &Pass, change: impl FnOnce(&mut Pages)) {
        self.0.send_if_modified(|all| {
            if pass.role != Role::Seat {
                return false;
            }
            all.retain(|_, pages| pages.is_any_open());
            let pages = all.entry(pass.token.clone()).or_default();
            let was_open = pages.is_any_open();
            change(pages);
            pages.is_any_open() != was_open
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_is_connected_until_their_last_page_is_shut() {
        let pass = |token: &str, role| Pass {
            token: token.into(),
            role,
            seats: Vec::new(),
        };
        let (presence, tam) = (Presence::default(), pass("tam", Role::Seat));
        presence.poll(&pass("display", Role::Display));
        let [first, second] = [presence.socket(&tam), presence.socket(&tam)];
        let changes = presence.changes();
        drop(first);
        assert_eq!(presence.connected(), ["tam"]);
        assert!(!changes.has_changed().unwrap());
        drop(second);
        assert!(presence.connected().is_empty() && changes.has_changed().unwrap());
        presence.poll(&tam);
        assert_eq!(presence.connected(), ["tam"]);
    }
}
