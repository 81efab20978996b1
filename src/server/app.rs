//! The hosted table behind its lock, and the one way in which it changes.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, RwLock, RwLockWriteGuard};

use tokio::sync::{Semaphore, watch};

use super::network::Network;
use super::polling::Versions;
use super::presence::Presence;
use crate::scenario::Error;
use crate::table::hosted::Hosted;
use crate::table::seats::{Pass, Passes};
use crate::text::Language;
use crate::ui::{Addresses, Context, Lan, Outcome, Regions, Screen};

const MOST_LIVE_PAGES: usize = 200;

/// Screens as they now stand, by token and language, so that fifty tabs cost no more than one.
type Rendered = HashMap<(String, Screen, Language), Arc<OnceLock<Arc<Regions>>>>;

pub struct App {
    /// An input has it alone. Screens are drawn from it side by side.
    hosted: RwLock<Hosted>,
    /// It is emptied only while `hosted` is held for a change, and filled only while that is being read.
    rendered: Mutex<Rendered>,
    /// A copy, so that checking a token never waits for the table.
    passes: Mutex<Passes>,
    /// Where it and `hosted` are both locked, this is the second.
    network: Mutex<Network>,
    polled: Mutex<Versions>,
    pub presence: Presence,
    /// Tells every open page that something has changed.
    pub changes: watch::Sender<()>,
    /// One simulation or upload, and one piece of advice, at a time leave room for the battle.
    pub simulations: Arc<Semaphore>,
    pub advisers: Arc<Semaphore>,
    pub sockets: Arc<Semaphore>,
}

/// An input is applied to a copy, so even a fault in the middle of one leaves what is behind the lock sound.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl App {
    pub fn new(hosted: Hosted, network: Network) -> Self {
        Self {
            passes: Mutex::new(hosted.passes().clone()),
            hosted: RwLock::new(hosted),
            rendered: Mutex::default(),
            network: Mutex::new(network),
            polled: Mutex::default(),
            presence: Presence::default(),
            changes: watch::Sender::new(()),
            simulations: Arc::new(Semaphore::new(1)),
            advisers: Arc::new(Semaphore::new(1)),
            sockets: Arc::new(Semaphore::new(MOST_LIVE_PAGES)),
        }
    }

    pub fn passes(&self) -> MutexGuard<'_, Passes> {
        locked(&self.passes)
    }

    pub fn network(&self) -> MutexGuard<'_, Network> {
        locked(&self.network)
    }

    pub fn addresses(&self) -> Addresses {
        Addresses {
            connected: self.presence.connected(),
            ..self.network().addresses()
        }
    }

    fn hosted_mut(&self) -> RwLockWriteGuard<'_, Hosted> {
        self.hosted.write().unwrap_or_else(PoisonError::into_inner)
    }

    /// Lends the table out, and if that changed it, has every page brought up to date.
    pub fn with_table(&self, work: impl FnOnce(&mut Hosted) -> Outcome) -> Outcome {
        let mut hosted = self.hosted_mut();
        let outcome = work(&mut hosted);
        if matches!(outcome, Outcome::Changed(_)) {
            self.announce_change(&hosted);
        }
        outcome
    }

    fn announce_change(&self, hosted: &Hosted) {
        locked(&self.rendered).clear();
        self.passes().clone_from(hosted.passes());
        self.changes.send_replace(());
    }

    /// It is remembered, so that the players' links work again after a restart.
    pub fn set_lan(self: &Arc<Self>, Lan { on, address }: Lan) -> Result<(), Error> {
        let mut hosted = self.hosted_mut();
        let listening = self.network().set_lan(self, on, address.as_deref());
        self.announce_change(&hosted);
        listening?;
        if let Some(address) = address {
            hosted.set_setting("address", &address)?;
        }
        hosted.set_setting("lan", if on { "on" } else { "off" })
    }

    /// The update, as JSON, for a page that holds a version of its screen.
    pub fn poll(&self, pass: &Pass, screen: &Screen, held: &str) -> String {
        self.presence.poll(pass);
        let now = self.regions(pass, screen);
        let exchange = locked(&self.polled).exchange(&pass.token, held, &now);
        serde_json::json!(exchange.update()).to_string()
    }

    pub fn regions(&self, pass: &Pass, screen: &Screen) -> Arc<Regions> {
        let hosted = self.hosted.read().unwrap_or_else(PoisonError::into_inner);
        let slot = self.slot_for(pass, screen);
        let draw = || {
            let addresses = self.addresses();
            Arc::new(screen.regions(&Context {
                hosted: &hosted,
                pass,
                addresses: &addresses,
            }))
        };
        slot.get_or_init(draw).clone()
    }

    /// Whoever asks for a screen while it is being drawn waits for that drawing.
    fn slot_for(&self, pass: &Pass, screen: &Screen) -> Arc<OnceLock<Arc<Regions>>> {
        // Who is connected changes while the table does not.
        if *screen == Screen::Seats {
            return Arc::default();
        }
        let mut rendered = locked(&self.rendered);
        let key = (pass.token.clone(), screen.clone(), Language::current());
        if rendered.len() < MOST_LIVE_PAGES {
            rendered.entry(key).or_default().clone()
        } else {
            rendered.get(&key).cloned().unwrap_or_default()
        }
    }
}
