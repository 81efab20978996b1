//! What the server holds, and the one way in which it changes.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{Semaphore, watch};

use super::draft::Draft;
use super::network::Network;
use super::pages::{Regions, Screen};
use super::passes::Passes;
use crate::Error;
use crate::campaign::{Chore, Pass};
use crate::dice::Dice;
use crate::referee::Table;

/// A chore that waits for real dice, what to roll, and the dice.
pub type WaitingChore = (Chore, String, Dice);

/// All that is shown on the pages. It is held only for as long as one input or one rendering takes.
pub struct Room {
    pub table: Table,
    pub draft: Draft,
    pub chore: Option<WaitingChore>,
    /// With `--seed`: that of the next battle, and of any simulation before it.
    pub seed: Option<u64>,
    /// The table has been restarted in mid-battle, and nobody has played since.
    pub is_resumed: bool,
    /// Pages as they now stand, so that fifty tabs cost no more than one.
    rendered: HashMap<(String, Screen), Arc<Regions>>,
}

impl Room {
    pub fn redraft(&mut self, draft: Draft) -> Result<(), Error> {
        self.table.with_campaign(|campaign| draft.remember(campaign))?;
        self.draft = draft;
        Ok(())
    }
}

pub struct App {
    room: Mutex<Room>,
    passes: Mutex<Passes>,
    network: Mutex<Network>,
    /// Tells every open page that something has changed.
    pub changes: watch::Sender<()>,
    /// One simulation and one piece of advice at a time leave room for the battle.
    pub simulations: Arc<Semaphore>,
    pub advisers: Arc<Semaphore>,
    pub sockets: Arc<Semaphore>,
}

/// An input is applied to a copy, so even a fault in the middle of one leaves what is behind the lock sound.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl App {
    pub fn new(mut table: Table, network: Network, seed: Option<u64>) -> Result<Self, Error> {
        let mut passes = Passes(table.campaign().passes()?);
        passes.complete()?;
        table.with_campaign(|campaign| campaign.replace_passes(&passes.0))?;
        Ok(Self {
            room: Mutex::new(Room {
                draft: Draft::remembered(table.campaign())?,
                is_resumed: table.is_under_way(),
                table,
                chore: None,
                seed,
                rendered: HashMap::new(),
            }),
            passes: Mutex::new(passes),
            network: Mutex::new(network),
            changes: watch::Sender::new(()),
            simulations: Arc::new(Semaphore::new(1)),
            advisers: Arc::new(Semaphore::new(1)),
            sockets: Arc::new(Semaphore::new(200)),
        })
    }

    pub fn passes(&self) -> Passes {
        locked(&self.passes).clone()
    }

    pub fn pass(&self, token: &str) -> Option<Pass> {
        locked(&self.passes).find(token).cloned()
    }

    pub fn network(&self) -> MutexGuard<'_, Network> {
        locked(&self.network)
    }

    pub fn look<T>(&self, at: impl FnOnce(&Room) -> T) -> T {
        at(&locked(&self.room))
    }

    /// Changes something, and has every page brought up to date.
    pub fn change<T>(&self, change: impl FnOnce(&mut Room) -> Result<T, Error>) -> Result<T, Error> {
        let mut room = locked(&self.room);
        let changed = change(&mut room)?;
        room.rendered.clear();
        self.changes.send_replace(());
        Ok(changed)
    }

    pub fn change_passes<T>(&self, change: impl FnOnce(&Room, &mut Passes) -> Result<T, Error>) -> Result<T, Error> {
        self.change(|room| {
            let mut passes = self.passes();
            let changed = change(room, &mut passes)?;
            room.table.with_campaign(|campaign| campaign.replace_passes(&passes.0))?;
            *locked(&self.passes) = passes;
            Ok(changed)
        })
    }

    /// It is remembered, so that the players' links work again after a restart.
    pub fn set_lan(self: &Arc<Self>, is_on: bool) -> Result<(), Error> {
        self.change(|room| {
            self.network().set_lan(self, is_on)?;
            room.table.with_campaign(|campaign| campaign.set_setting("lan", if is_on { "on" } else { "off" }))
        })
    }

    pub fn regions(&self, pass: &Pass, screen: &Screen) -> Arc<Regions> {
        let (mut room, key) = (locked(&self.room), (pass.token.clone(), screen.clone()));
        if let Some(regions) = room.rendered.get(&key) {
            return regions.clone();
        }
        let regions = Arc::new(screen.regions(self, &room, pass));
        if room.rendered.len() < 200 {
            room.rendered.insert(key, regions.clone());
        }
        regions
    }
}
