//! The campaign's ships. Each is stored under its scenario keys, so whatever reads a scenario reads them too.

use rusqlite::{Transaction, params};
use serde_json::{Value as Json, json};

use super::Campaign;
use super::file::pack;
use super::upkeep::log_upkeep;
use crate::engine::{
    Card, Document, Game, GameInfo, Line, Member, Rules, Setup, ShipId, Sources, Telling, Tone, View, find_name,
    write_entrant,
};
use crate::games::{game_called, with_game};
use crate::input::{Node, Problems, printable};
use crate::{Error, Scenario};

#[derive(Clone, Debug, PartialEq)]
pub struct KeptShip {
    pub name: String,
    /// Its scenario keys, with `rules` and, under `settings`, the edition and house rules that it was last played with.
    pub keys: Json,
}

impl KeptShip {
    pub fn of<G: Game>(view: View<G>, ship: ShipId, name: &str) -> Self {
        let mut keys = write_entrant(view.setup, &view.setup.ships[ship], &G::after_battle(view, ship));
        if let Some(keys) = keys.as_object_mut() {
            keys.retain(|key, _| !["arrives", "hidden", "from_campaign"].contains(&key.as_str()));
        }
        let options = G::write_options(&view.setup.options);
        (keys["name"], keys["rules"]) = (name.into(), G::INFO.key.into());
        keys["settings"] = G::INFO.campaign_keys.iter().map(|&key| (key, options[key].clone())).collect();
        Self { name: name.into(), keys }
    }

    pub fn game(&self) -> Result<&'static GameInfo, String> {
        game_called(self.keys["rules"].as_str().unwrap_or_default())
    }

    /// A scenario of this ship alone.
    pub fn document(&self) -> Result<Document, Error> {
        let scenario =
            json!({"rules": self.keys["rules"], "ship": [{"from_campaign": self.name, "side": self.keys["side"]}]});
        let (sources, mut problems) =
            (Sources { folder: None, campaign: Some(vec![self.keys.clone()]) }, Problems::default());
        let document = Document::resolve(self.game()?, &Node::from(&scenario), &sources, &mut problems);
        Ok(problems.or(Some(document))?)
    }

    pub fn sheet(&self) -> Result<(Card, Vec<Member>), Error> {
        with_game!(self.game()?, G => {
            let setup = self.document()?.setup::<G>()?;
            let view = View { setup: &setup, state: &G::start(&setup) };
            Ok((G::card(view, 0), G::crew(view, 0)))
        })
    }
}

/// Each of a setup's ships, fresh from its file.
fn kept<G: Game>(setup: &Setup<G>) -> Vec<KeptShip> {
    let view = View { setup, state: &G::start(setup) };
    (0..setup.ships.len()).map(|ship| KeptShip::of(view, ship, setup.name(ship))).collect()
}

impl Campaign {
    pub fn ships(&self) -> Result<Vec<KeptShip>, Error> {
        let rows: Vec<(String, Vec<u8>)> = self.read(|db| {
            db.prepare("SELECT name, keys FROM ships ORDER BY rowid")?.query_map([], |row| row.try_into())?.collect()
        })?;
        rows.into_iter().map(|(name, blob)| Ok(KeptShip { name, keys: self.unpack(&blob)? })).collect()
    }

    /// For `from_campaign` to look in.
    pub fn ship_keys(&self) -> Result<Vec<Json>, Error> {
        Ok(self.ships()?.into_iter().map(|ship| ship.keys).collect())
    }

    pub fn ship(&self, typed: &str) -> Result<KeptShip, Error> {
        let mut ships = self.ships()?;
        Ok(ships.swap_remove(find_name("ship in the campaign", typed, ships.iter().map(|ship| ship.name.as_str()))?))
    }

    /// Adds the named ship of a scenario; or else its players' ships; or else all of them. Gives their names.
    pub fn add_ships(
        &mut self,
        scenario: &Scenario,
        only: Option<&str>,
        name: Option<&str>,
    ) -> Result<Vec<String>, Error> {
        let mut ships = with_game!(scenario.document.info, G => kept(&scenario.document.setup::<G>()?));
        if let Some(typed) = only {
            ships = vec![ships.swap_remove(find_name("ship", typed, ships.iter().map(|ship| ship.name.as_str()))?)];
        } else if ships.iter().any(|ship| ship.keys["players"] == true) {
            ships.retain(|ship| ship.keys["players"] == true);
        }
        match (name, &mut ships[..]) {
            (None, _) => {}
            (Some(name), [ship]) => {
                let mut problems = Problems::default();
                let name = Node::text(name).name("name", &mut problems);
                ship.name = problems.or(name)?;
                ship.keys["name"] = ship.name.as_str().into();
            }
            _ => {
                return Err(Error::refused("that is several ships, which cannot share a name; say which one is meant"));
            }
        }
        if let Some(twin) = self.ships()?.iter().find(|known| ships.iter().any(|ship| ship.name == known.name)) {
            return Err(Error::refused(format!(
                "the campaign has a ship called {} already, which has been left as it is",
                twin.name
            )));
        }
        self.write(|db| put_ships(db, &ships))?;
        Ok(ships.into_iter().map(|ship| ship.name).collect())
    }

    /// Changes one value of a ship, by its scenario key.
    pub fn set_in_ship(&mut self, typed: &str, key: &str, value: &Node) -> Result<(), Error> {
        let ship = self.ship(typed)?;
        let mut document = ship.document()?;
        match document.info.campaign_keys.iter().any(|top| key.split('.').next() == Some(top)) {
            true => document.set_top(key, value.clone())?,
            false => Document::set_in_ship(document.info, &mut document.ships[0], key, value)?,
        }
        let changed = with_game!(document.info, G => kept(&document.setup::<G>()?));
        if changed.iter().any(|changed| changed.name != ship.name) {
            return Err(Error::refused("scenarios find a campaign's ship by its name, so that cannot be changed"));
        }
        // The old value is logged, since nothing between battles can be undone.
        let plain = |value: &Json| match value {
            Json::Array(_) | Json::Object(_) => None,
            _ => Some(value.as_str().map_or_else(|| value.to_string(), String::from)),
        };
        let was = key.split('.').try_fold(&ship.keys, |keys, part| keys.get(part)).and_then(plain);
        let text = printable(&match (plain(&value.to_json()), was) {
            (Some(now), Some(was)) => format!("{}'s {key} is set to {now}, from {was}.", ship.name),
            (Some(now), None) => format!("{}'s {key} is set to {now}.", ship.name),
            (None, _) => format!("{} has a change of {key}.", ship.name),
        });
        let (hour, lines) =
            (self.hours()?, [Line { event: "ruling".into(), tone: Tone::Ruling, text, ..Line::default() }]);
        self.look_after(std::slice::from_ref(&ship.name), |db| {
            put_ships(db, &changed).and_then(|()| log_upkeep(db, hour, &lines))
        })
    }

    pub fn remove_ship(&mut self, typed: &str) -> Result<String, Error> {
        let name = self.ship(typed)?.name;
        self.look_after(std::slice::from_ref(&name), |db| {
            db.execute("DELETE FROM ships WHERE name = ?1", [&name]).map(drop)
        })?;
        Ok(name)
    }

    /// Changes ships between battles. That closes the battle they were last in, since an undo there would overwrite the change.
    pub(super) fn look_after(
        &mut self,
        names: &[String],
        change: impl FnOnce(&Transaction) -> rusqlite::Result<()>,
    ) -> Result<(), Error> {
        let battle = self.latest_battle()?.filter(|battle| !battle.closed);
        let fought =
            battle.as_ref().and_then(|battle| Some((battle, names.iter().find(|name| battle.ships.contains(name))?)));
        if let Some((_, name)) = fought.filter(|(battle, _)| !battle.is_over) {
            return Err(Error::refused(format!(
                "{name} is in a battle that has not ended; play it out, or end it with the ruling `end`"
            )));
        }
        self.write(|db| {
            db.execute("UPDATE battles SET closed = 1 WHERE id = ?1", [fought.map(|(battle, _)| battle.id)])?;
            change(db)
        })
    }
}

pub(super) fn put_ships(db: &Transaction, ships: &[KeptShip]) -> rusqlite::Result<()> {
    let put = |ship: &KeptShip| {
        db.execute(
            "INSERT INTO ships VALUES (?1, ?2) ON CONFLICT DO UPDATE SET keys = ?2",
            params![ship.name, pack(&ship.keys)],
        )
        .map(drop)
    };
    ships.iter().try_for_each(put)
}
