//! A game's stock ships, as a menu offers them.

use std::sync::{Arc, Mutex, PoisonError};

use crate::games::Scenario;
use crate::scenario::{GameId, GameInfo, Sources};
use crate::text::{Text, msg, slug, term};

pub struct StockShip {
    pub class: String,
    pub label: Text,
}

/// The armed ones first, since whoever takes the first that is offered wants a ship that can fight.
/// Every redrawing of the referee's page asks for them, so they are read once.
pub fn stock_ships(game: &GameInfo) -> Arc<[StockShip]> {
    static READ: Mutex<Vec<(GameId, Arc<[StockShip]>)>> = Mutex::new(Vec::new());
    let mut read = READ.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, ships)) = read.iter().find(|(id, _)| *id == game.id) {
        return ships.clone();
    }
    let ships = read_stock(game);
    read.push((game.id, ships.clone()));
    ships
}

fn read_stock(game: &GameInfo) -> Arc<[StockShip]> {
    let stock = Scenario::from_bytes(game.key, game.stock.as_bytes(), &Sources::default());
    let sheets = stock.and_then(|stock| stock.sheets()).unwrap_or_default();
    // Where a mount can be empty, a card lists the weapons apart from the mounts.
    let lists_armament = sheets.iter().any(|sheet| !sheet.card.armament.is_empty());
    let (armed, unarmed): (Vec<_>, Vec<_>) = sheets.into_iter().partition(|sheet| {
        !(if lists_armament {
            &sheet.card.armament
        } else {
            &sheet.card.weapons
        })
        .is_empty()
    });
    let armed = armed.iter().map(|sheet| (&sheet.name, term(&sheet.name)));
    let unarmed = unarmed.iter().map(|sheet| {
        (
            &sheet.name,
            msg!("prepare-stock-unarmed", ship = term(&sheet.name)),
        )
    });
    armed
        .chain(unarmed)
        .map(|(name, label)| StockShip {
            class: slug(name),
            label,
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{GAMES, game_called};
    use crate::scenario::Document;

    #[test]
    fn every_stock_ship_is_offered_and_the_unarmed_come_last_and_say_so() {
        for game in GAMES {
            assert_eq!(stock_ships(game).len(), Document::stock(game).len());
            assert!(!stock_ships(game)[0].label.contains("unarmed"));
        }
        let ships = stock_ships(game_called("traveller").unwrap());
        assert_eq!(ships[0].class, "patrol-corvette");
        assert_eq!(ships[ships.len() - 1].label, "Mercenary Cruiser (unarmed)");
    }
}
