//! The campaign files, as bytes in memory. The script keeps them in the browser's storage, a block at a time, so that
//! an input writes as little in a long campaign as in a new one.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use wasm_bindgen::prelude::wasm_bindgen;

use crate::scenario::Error;
use crate::store::Campaign;
use crate::table::hosted::CampaignFiles;

/// What is stored depends on it, so it never changes.
const BLOCK: usize = 16 << 10;

/// A piece of a file. Past the end of one that has shrunk, it is empty.
#[wasm_bindgen(getter_with_clone)]
pub struct Block {
    #[wasm_bindgen(readonly)]
    pub file: String,
    #[wasm_bindgen(readonly)]
    pub place: usize,
    #[wasm_bindgen(readonly)]
    pub bytes: Vec<u8>,
}

#[derive(Default)]
struct Contents {
    current: String,
    files: BTreeMap<String, Vec<u8>>,
    changed: BTreeSet<(String, usize)>,
}

/// A copy shares its contents with the original.
#[wasm_bindgen]
#[derive(Clone, Default)]
pub struct Files {
    current: String,
    contents: Arc<Mutex<Contents>>,
}

fn block(file: &[u8], place: usize) -> &[u8] {
    file.chunks(BLOCK).nth(place).unwrap_or_default()
}

#[wasm_bindgen]
impl Files {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes a file as it is stored.
    pub fn restore(&self, name: String, bytes: Vec<u8>) {
        self.contents().files.insert(name, bytes);
    }

    /// The name of the one that is open.
    #[wasm_bindgen(js_name = openName)]
    pub fn open_name(&self) -> String {
        self.contents().current.clone()
    }

    /// The blocks that have changed since this was last asked.
    #[wasm_bindgen(js_name = takeChanges)]
    pub fn take_changes(&self) -> Vec<Block> {
        let mut contents = self.contents();
        let changed = std::mem::take(&mut contents.changed);
        let with_bytes = |(file, place): (String, usize)| {
            let bytes = block(contents.files.get(&file)?, place).into();
            Some(Block { file, place, bytes })
        };
        changed.into_iter().filter_map(with_bytes).collect()
    }
}

impl Files {
    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Makes a campaign the file of this name.
    pub(super) fn write(&self, name: &str, campaign: &Campaign) -> Result<(), Error> {
        let bytes = campaign.to_bytes()?;
        let mut contents = self.contents();
        let before = contents.files.remove(name).unwrap_or_default();
        let places = 0..bytes.len().max(before.len()).div_ceil(BLOCK);
        let changed = places.filter(|&place| block(&before, place) != block(&bytes, place));
        contents
            .changed
            .extend(changed.map(|place| (name.into(), place)));
        contents.files.insert(name.into(), bytes);
        Ok(())
    }

    /// Adds an empty campaign, and gives its name.
    pub(super) fn add_empty(&self) -> Result<String, Error> {
        let taken = self.names();
        let numbered = (2..).map(|number| format!("default {number}"));
        let mut names = std::iter::once("default".into()).chain(numbered);
        let name = names.find(|name| !taken.contains(name)).unwrap_or_default();
        self.write(&name, &Campaign::in_memory()?).map(|()| name)
    }
}

impl CampaignFiles for Files {
    fn folder(&self) -> Option<String> {
        None
    }

    fn current(&self) -> &str {
        &self.current
    }

    fn names(&self) -> Vec<String> {
        self.contents().files.keys().cloned().collect()
    }

    fn open(&self, name: &str) -> Result<Campaign, Error> {
        let contents = self.contents();
        Campaign::from_bytes(name, contents.files.get(name).map_or(&[], Vec::as_slice))
    }

    fn add(&mut self, name: &str, campaign: &Campaign) -> Result<(), Error> {
        self.write(name, campaign)
    }

    fn set_current(&mut self, name: &str) -> Result<(), Error> {
        self.current = name.into();
        self.contents().current = name.into();
        Ok(())
    }
}
