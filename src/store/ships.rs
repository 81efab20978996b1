//! The campaign's ships. Each is a chain of revisions, stored under its scenario keys, so whatever
//! reads a scenario reads them too.

use rusqlite::{Transaction, params};
use serde_json::{Value as Json, json};

use super::Campaign;
use super::file::pack;
use super::lines::StoredText;
use crate::engine::instrument::Instruments;
use crate::engine::schematic::Schematic;
use crate::engine::{Card, Member, Narration, Outline, Rules, ShipId, View};
use crate::games::{game_called, with_game};
use crate::scenario::{Document, Error, Game, GameInfo, Node, Problems, Sources, write_entrant};
use crate::text::{self, Text, find_name, id, msg};

/// Each ship with the revision that it stands at, unless that is its removal.
const HEADS: &str = "ships JOIN revisions ON revisions.id = head AND keys IS NOT NULL";

#[derive(Clone, Debug, PartialEq)]
pub struct CampaignShip {
    pub name: String,
    /// Its scenario keys, with `rules` and, under `settings`, the edition and house rules that it was last played with.
    pub keys: Json,
}

impl CampaignShip {
    pub fn of<G: Game>(view: View<G>, ship: ShipId, name: &str) -> Self {
        let mut keys = write_entrant(
            view.setup,
            &view.setup.ships[ship],
            &G::after_battle(view, ship),
        );
        if let Some(keys) = keys.as_object_mut() {
            keys.retain(|key, _| !["arrives", "hidden", "from_campaign"].contains(&key.as_str()));
        }
        let options = G::write_options(&view.setup.options);
        keys["name"] = name.into();
        keys["rules"] = G::INFO.key.into();
        keys["settings"] = G::INFO
            .campaign_keys
            .iter()
            .map(|&key| (key, options[key].clone()))
            .collect();
        Self {
            name: name.into(),
            keys,
        }
    }

    pub fn game(&self) -> Result<&'static GameInfo, Error> {
        game_called(self.keys["rules"].as_str().unwrap_or_default())
    }

    /// A scenario of this ship alone.
    pub fn document(&self) -> Result<Document, Error> {
        let scenario = json!({"rules": self.keys["rules"], "ship": [{"from_campaign": self.name, "side": self.keys["side"]}]});
        let sources = Sources {
            campaign: Some(vec![self.keys.clone()]),
            ..Sources::default()
        };
        let mut problems = Problems::default();
        let document = Document::resolve(
            self.game()?,
            &Node::from(&scenario),
            &sources,
            &mut problems,
        );
        Ok(problems.or(Some(document))?)
    }

    /// How it looks from outside and from within.
    pub fn drawings(&self) -> Result<(Outline, Schematic), Error> {
        with_game!(self.game()?, G => {
            let setup = self.document()?.setup::<G>()?;
            let view = View { setup: &setup, state: &G::start(&setup) };
            Ok((G::outline(view.design(ShipId::new(0))), G::schematic(view, ShipId::new(0))))
        })
    }

    pub fn sheet(&self) -> Result<(Card, Vec<Member>), Error> {
        with_game!(self.game()?, G => {
            let setup = self.document()?.setup::<G>()?;
            let view = View { setup: &setup, state: &G::start(&setup) };
            Ok((G::card(view, ShipId::new(0)), G::crew(view, ShipId::new(0))))
        })
    }
}

impl Campaign {
    pub fn ships(&self) -> Result<Vec<CampaignShip>, Error> {
        let rows: Vec<(String, Vec<u8>)> = self.rows(
            &format!("SELECT name, keys FROM {HEADS} ORDER BY ships.id"),
            [],
        )?;
        rows.into_iter()
            .map(|(name, blob)| {
                Ok(CampaignShip {
                    name,
                    keys: self.unpack(&blob)?,
                })
            })
            .collect()
    }

    /// For `from_campaign` to look in.
    pub fn ship_keys(&self) -> Result<Vec<Json>, Error> {
        Ok(self.ships()?.into_iter().map(|ship| ship.keys).collect())
    }

    pub fn ship(&self, typed: &str) -> Result<CampaignShip, Error> {
        let mut ships = self.ships()?;
        let names = ships.iter().map(|ship| ship.name.as_str());
        Ok(ships.swap_remove(find_name(id!("campaign-what-ship"), typed, names)?))
    }

    /// The names of the ships that nothing has changed since this battle did.
    pub fn ships_last_in(&self, battle: i64) -> Result<Vec<String>, Error> {
        let rows = self.rows(
            &format!("SELECT name FROM {HEADS} WHERE battle = ?1"),
            [battle],
        )?;
        Ok(rows.into_iter().map(|(name,)| name).collect())
    }

    /// What made each revision of a ship, oldest first.
    pub fn revisions(&self, typed: &str) -> Result<Vec<Text>, Error> {
        const QUERY: &str =
            "SELECT battle, title, summary, hour FROM revisions JOIN ships ON ships.id = ship
            LEFT JOIN battles ON battles.id = battle LEFT JOIN changes ON changes.id = change
            WHERE name = ?1 AND undone IS NOT 1 ORDER BY revisions.id";
        let described = |row: (Option<i64>, Option<String>, Option<Vec<u8>>, Option<i64>)| match row
        {
            (Some(number), Some(title), ..) => Ok(msg!(
                "campaign-revision-battle",
                number,
                title = text::title(&title)
            )),
            (.., Some(summary), Some(hour)) => Ok(msg!(
                "campaign-revision-change",
                hour,
                change = self.unpack::<StoredText>(&summary)?.restore()
            )),
            _ => Ok(msg!("campaign-revision-migrated")),
        };
        self.rows(QUERY, [self.ship(typed)?.name])?
            .into_iter()
            .map(described)
            .collect()
    }
}

/// What makes a revision.
#[derive(Clone, Copy)]
pub(super) enum Cause {
    Battle(i64),
    Change(i64),
}

/// Without keys, the ship is removed.
pub(super) fn add_revision(
    db: &Transaction,
    name: &str,
    keys: Option<&Json>,
    cause: Cause,
) -> rusqlite::Result<()> {
    let (battle, change) = match cause {
        Cause::Battle(number) => (Some(number), None),
        Cause::Change(number) => (None, Some(number)),
    };
    db.execute("INSERT OR IGNORE INTO ships (name) VALUES (?1)", [name])?;
    db.execute(
        "INSERT INTO revisions (ship, parent, battle, change, keys) SELECT id, head, ?2, ?3, ?4 FROM ships WHERE name = ?1",
        params![name, battle, change, keys.map(pack)],
    )?;
    db.execute(
        "UPDATE ships SET head = ?2 WHERE name = ?1",
        params![name, db.last_insert_rowid()],
    )
    .map(drop)
}

/// A battle makes one revision of a ship, and keeps rewriting it. Its journal has the states between.
pub(super) fn follow_battle(
    db: &Transaction,
    battle: i64,
    ship: &CampaignShip,
) -> rusqlite::Result<()> {
    let rewritten = db.execute(
        "UPDATE revisions SET keys = ?3 WHERE battle = ?2 AND id = (SELECT head FROM ships WHERE name = ?1)",
        params![ship.name, battle, pack(&ship.keys)],
    )?;
    if rewritten == 0 {
        add_revision(db, &ship.name, Some(&ship.keys), Cause::Battle(battle))
    } else {
        Ok(())
    }
}
