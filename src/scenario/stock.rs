//! A game's stock ships: which one a `class` means, and how they are grouped for someone who looks for one.

use std::sync::{Arc, Mutex, PoisonError};

use super::document::text_of;
use super::{Document, GameId, GameInfo, Node, fold_german, same_word};
use crate::text::{MessageId, fold, slug, term};

#[derive(Debug)]
pub struct StockIndex {
    /// Each role, with its classes.
    pub roles: &'static [(MessageId, &'static [&'static str])],
    /// Each size with its least tonnage, from the smallest.
    pub sizes: &'static [(MessageId, i64)],
    /// A further name, and the class that it means.
    pub other_names: &'static [(&'static str, &'static str)],
}

impl StockIndex {
    /// For a stock that is short enough to be one list.
    pub const NONE: Self = Self {
        roles: &[],
        sizes: &[],
        other_names: &[],
    };
}

/// Each ship that a `class` can name, with that name.
type Stock = Arc<[(String, Node)]>;

impl GameInfo {
    /// Every ship of every scenario may look in it, so it is read once.
    pub(super) fn classes(&self) -> Stock {
        static READ: Mutex<Vec<(GameId, Stock)>> = Mutex::new(Vec::new());
        let mut read = READ.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, stock)) = read.iter().find(|(id, _)| *id == self.id) {
            return stock.clone();
        }
        let stock: Stock = self
            .read_classes()
            .into_iter()
            .map(|ship| (slug(&text_of(&ship, "name")), ship))
            .collect();
        read.push((self.id, stock.clone()));
        stock
    }

    /// The game's stock ships, and then those that it shares with another edition under names that it has not used.
    fn read_classes(&self) -> Vec<Node> {
        let mut stock = Document::stock(self);
        let shared = self
            .edition
            .as_ref()
            .map_or("", |edition| edition.shared_stock);
        for mut ship in Document::ships_in(self.key, shared) {
            self.unused_ship()
                .iter()
                .for_each(|field| drop(ship.remove(field.key)));
            if stock
                .iter()
                .all(|own| text_of(own, "name") != text_of(&ship, "name"))
            {
                stock.push(ship);
            }
        }
        stock
    }

    /// The stock ship that has this whole name.
    pub fn stock_called(&self, typed: &str) -> Option<Node> {
        let folded = fold(typed);
        let mut others = self.stock_index.other_names.iter();
        let other = others.find(|(name, class)| {
            fold(name) == folded || fold(&format!("{name} {class}")) == folded
        });
        let wanted = other.map_or(folded.clone(), |(_, class)| fold(class));
        let stock = self.classes();
        let translated = || {
            stock
                .iter()
                .find(|(name, _)| same_word(typed, name) || fold_german(typed) == fold_german(name))
        };
        let found = stock
            .iter()
            .find(|(name, _)| fold(name) == wanted)
            .or_else(translated);
        found.map(|(_, ship)| ship.clone())
    }

    /// What the reader's language calls a stock ship, if that is not its own name.
    pub(crate) fn translated_name(&self, class: &str) -> Option<String> {
        let stock = self.stock_called(class)?;
        let own = stock.get("name")?.as_text()?;
        Some(term(own).to_words()).filter(|shown| shown != own)
    }

    /// The one stock ship that has this word in its name.
    pub(super) fn stock_with_word(&self, typed: &str) -> Option<Node> {
        let stock = self.classes();
        let folded = fold(typed);
        let mut found = stock
            .iter()
            .filter(|(name, _)| name.split('-').any(|word| word == folded));
        let (_, ship) = found.next()?;
        found.next().is_none().then(|| ship.clone())
    }
}
