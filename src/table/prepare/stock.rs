//! A game's stock ships, as a menu offers them.

use std::sync::{Arc, Mutex, PoisonError};

use crate::games::Scenario;
use crate::scenario::{Document, GameId, GameInfo, Sources};
use crate::text::{Text, msg, slug, term};

#[derive(Clone)]
pub struct StockShip {
    pub class: String,
    pub name: Text,
    /// With its size, and whether it is unarmed.
    pub label: Text,
    /// Empty in a game whose stock is one list.
    pub role: Text,
    /// The same.
    pub size: Text,
    pub tons: i64,
}

/// By role, and then by size. The armed ones come first, since whoever takes the first that is offered wants a ship that can fight.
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
    let index = &game.stock_index;
    let ships = sheets
        .iter()
        .zip(Document::stock(game))
        .map(|(sheet, keys)| {
            let class = slug(&sheet.name);
            let is_unarmed = if lists_armament {
                sheet.card.armament.is_empty()
            } else {
                sheet.card.weapons.is_empty()
            };
            let tons = keys.get("tons").and_then(|tons| tons.to_json().as_i64());
            let role = index
                .roles
                .iter()
                .position(|(_, classes)| classes.contains(&class.as_str()));
            let size = index.sizes.iter().rfind(|(_, least)| tons >= Some(*least));
            let name = term(&sheet.name);
            let name = tons.map_or(name.clone(), |tons| {
                msg!("traveller-file-stock-ship", name, tons)
            });
            let ship = StockShip {
                class,
                name: term(&sheet.name),
                label: if is_unarmed {
                    msg!("prepare-stock-unarmed", ship = name)
                } else {
                    name
                },
                role: role
                    .map(|role| Text::from(index.roles[role].0))
                    .unwrap_or_default(),
                size: size.map(|&(size, _)| Text::from(size)).unwrap_or_default(),
                tons: tons.unwrap_or(0),
            };
            ((role, is_unarmed, tons), ship)
        });
    let mut ships: Vec<_> = ships.collect();
    ships.sort_by_key(|(order, _)| *order);
    ships.into_iter().map(|(_, ship)| ship).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{GAMES, game_called};

    #[test]
    fn every_stock_ship_is_offered_and_the_first_is_armed() {
        for game in GAMES {
            assert_eq!(stock_ships(game).len(), Document::stock(game).len());
            assert!(!stock_ships(game)[0].label.contains("unarmed"));
        }
    }

    #[test]
    fn every_traveller_ship_has_a_role_and_a_size_and_the_unarmed_say_so() {
        let ships = stock_ships(game_called("traveller").unwrap());
        assert!(
            ships
                .iter()
                .all(|ship| !ship.role.is_empty() && !ship.size.is_empty())
        );
        let described = |class: &str| {
            let ship = ships.iter().find(|ship| ship.class == class).unwrap();
            [&ship.label, &ship.role, &ship.size].map(Text::to_words)
        };
        assert_eq!(
            described("free-trader"),
            [
                "Free Trader, 200 tons (unarmed)",
                "Traders and liners",
                "100 to 300 tons"
            ]
        );
        assert_eq!(
            described("wren-launch"),
            [
                "Wren Launch, 20 tons",
                "Fighters and small craft",
                "Under 100 tons"
            ]
        );
    }

    #[test]
    fn a_whole_name_in_one_game_comes_before_a_word_in_another() {
        for (typed, name) in [
            ("corsair", "Corsair"),
            ("freighter", "Freighter"),
            ("escort", "Gazelle Close Escort"),
            ("yacht", "Halcyon Yacht"),
        ] {
            assert_eq!(
                Scenario::stock(typed).unwrap().to_json()["ships"][0]["name"],
                name
            );
        }
    }
}
