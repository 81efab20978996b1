//! A campaign's prepared encounters. No two have the same title, and one of them is open.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Draft;
use crate::scenario::{Error, limits};
use crate::store::Campaign;
use crate::text::{Language, find_name, id, msg};

pub const MOST_ENCOUNTERS: usize = 200;

/// A copy shares its drafts with the original, so that keeping one for Undo costs little.
#[derive(Clone)]
pub struct Encounters {
    /// By id, which is the order in which they were added.
    kept: BTreeMap<i64, Arc<Draft>>,
    open_id: i64,
    open: Open,
}

#[derive(Clone)]
enum Open {
    Kept(Arc<Draft>),
    /// While none is kept, an example for the reader's language. It is kept once it is changed.
    Example {
        english: Arc<Draft>,
        german: Arc<Draft>,
    },
}

impl Encounters {
    pub fn load(campaign: &Campaign) -> Result<Self, Error> {
        let mut kept = BTreeMap::new();
        for stored in campaign.encounters()? {
            let id = stored.id;
            kept.extend(Draft::restore(stored, campaign)?.map(|draft| (id, Arc::new(draft))));
        }
        Self::new(kept, campaign.open_encounter()?.unwrap_or_default())
    }

    /// Opens the one that is wanted, or else the newest.
    fn new(kept: BTreeMap<i64, Arc<Draft>>, wanted: i64) -> Result<Self, Error> {
        let (open_id, open) = match kept.get_key_value(&wanted).or(kept.last_key_value()) {
            Some((&id, draft)) => (id, Open::Kept(draft.clone())),
            // Traveller's rules are told in English alone, and SpacePirates is a German game.
            None => (
                1,
                Open::Example {
                    english: Arc::new(Draft::example("ambush")?),
                    german: Arc::new(Draft::example("kaperfahrt")?),
                },
            ),
        };
        Ok(Self {
            kept,
            open_id,
            open,
        })
    }

    /// Writes what differs from `saved`, in one transaction.
    pub fn save(&self, saved: &Self, campaign: &mut Campaign) -> Result<(), Error> {
        let is_saved = |id, draft| {
            saved
                .kept
                .get(id)
                .is_some_and(|known| Arc::ptr_eq(known, draft))
        };
        let changed = self.kept.iter().filter(|(id, draft)| !is_saved(id, draft));
        let changed: Vec<_> = changed.map(|(&id, draft)| draft.store(id)).collect();
        let deleted: Vec<i64> = saved
            .kept
            .keys()
            .copied()
            .filter(|id| !self.kept.contains_key(id))
            .collect();
        campaign.save_encounters(&changed, &deleted, self.open_id)
    }

    pub fn open_id(&self) -> i64 {
        self.open_id
    }

    pub fn open_draft(&self) -> &Draft {
        match (&self.open, Language::current()) {
            (Open::Kept(draft), _)
            | (Open::Example { english: draft, .. }, Language::English)
            | (Open::Example { german: draft, .. }, Language::German) => draft,
        }
    }

    pub fn get(&self, id: i64) -> Option<&Draft> {
        if id == self.open_id {
            Some(self.open_draft())
        } else {
            self.kept.get(&id).map(Arc::as_ref)
        }
    }

    /// Those that are kept, oldest first, each with its id.
    pub fn iter(&self) -> impl Iterator<Item = (i64, &Draft)> {
        self.kept.iter().map(|(&id, draft)| (id, draft.as_ref()))
    }

    /// The one that a user means by a title.
    pub fn titled(&self, typed: &str) -> Result<(i64, &Draft), Error> {
        let mut kept: Vec<_> = self.iter().collect();
        let titles: Vec<String> = kept.iter().map(|(_, draft)| draft.kept_title()).collect();
        Ok(kept.swap_remove(find_name(
            id!("prepare-what-encounter"),
            typed,
            titles.iter().map(String::as_str),
        )?))
    }

    /// Whether one other than `id` has this title.
    pub fn is_taken(&self, title: &str, id: i64) -> bool {
        self.iter()
            .any(|(other, draft)| other != id && draft.kept_title() == title)
    }

    pub fn opening(&self, id: i64) -> Result<Self, Error> {
        Self::new(self.kept.clone(), id)
    }

    /// With a draft in the place of another. A title that is taken gets a number.
    pub fn with(&self, id: i64, mut draft: Draft) -> Result<Self, Error> {
        let title = draft.kept_title();
        if self.is_taken(&title, id) {
            let stem: String = title.chars().take(limits::NAME - 4).collect();
            draft.title = (2..)
                .map(|number| format!("{stem} {number}"))
                .find(|title| !self.is_taken(title, id));
        }
        let mut kept = self.kept.clone();
        kept.insert(id, Arc::new(draft));
        Self::new(kept, self.open_id)
    }

    /// With one more, which is open.
    pub fn with_new(&self, draft: Draft) -> Result<Self, Error> {
        if self.kept.len() >= MOST_ENCOUNTERS {
            return Err(Error::refused(msg!(
                "prepare-encounter-limit",
                limit = MOST_ENCOUNTERS
            )));
        }
        let id = self
            .kept
            .last_key_value()
            .map_or(1, |(last, _)| last.saturating_add(1));
        self.with(id, draft)?.opening(id)
    }

    pub fn without(&self, id: i64) -> Result<Self, Error> {
        let mut kept = self.kept.clone();
        kept.remove(&id);
        Self::new(kept, self.open_id)
    }
}
