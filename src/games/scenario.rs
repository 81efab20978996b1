//! A scenario of any game: loaded, checked and changed.

use std::borrow::Cow;
use std::path::Path;

use serde_json::{Value as Json, json};

use super::import::{import_text, is_foreign};
use super::{GAMES, examples, game_called, game_of, given, with_game};
use crate::engine::{PerSide, Setup, View};
use crate::scenario::{
    Document, Entry, Error, Field, Game, GameInfo, Node, Place, Problem, Problems, Sources,
    TOP_FIELDS, Value, decode, limits, parse_toml, read_limited, read_setup, write_setup,
};
use crate::text::{Text, find_name, fold, id, msg, slug, suggest};

/// Ships, sides and settings, ready to fight.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub document: Document,
    /// About the text it was read from.
    warnings: Vec<Problem>,
}

impl Scenario {
    /// Reads a scenario from TOML text. It reads no file, so a `class` can only be a stock ship.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::from_bytes(
            &id!("scenario-default-file-name").to_words(),
            text.as_bytes(),
            &Sources::default(),
        )
    }

    /// A built-in example, such as `ambush` or `raid`.
    pub fn example(name: &str) -> Result<Self, Error> {
        let unknown = || {
            msg!(
                "scenario-example-unknown",
                typed = name,
                hint = suggest(name, examples().map(|(name, _)| name))
            )
        };
        let (name, text) = examples()
            .find(|(known, _)| *known == fold(name))
            .ok_or_else(unknown)?;
        Self::from_bytes(name, text.as_bytes(), &Sources::default())
    }

    /// One stock ship of any game, by itself.
    pub fn stock(name: &str) -> Result<Self, Error> {
        let alone =
            |game: &GameInfo| Node::from(&json!({"rules": game.key, "ship": [{"class": name}]}));
        // A whole name in one game comes before a word of a name in another.
        let mut games = GAMES;
        games.sort_by_key(|game| game.stock_called(name).is_none());
        let found = games.into_iter().find_map(|game| {
            Self::from_tree(&alone(game), &Sources::default(), Problems::default()).ok()
        });
        let names = GAMES
            .into_iter()
            .flat_map(Document::stock)
            .filter_map(|ship| Some(slug(ship.get("name")?.as_text()?)));
        found.ok_or_else(|| {
            msg!(
                "scenario-stock-unknown",
                typed = name,
                hint = suggest(name, names)
            )
            .into()
        })
    }

    /// A scenario, one of our ship files, or another tool's export, with what was dropped or guessed.
    pub fn from_any(
        name: &str,
        bytes: &[u8],
        sources: &Sources,
    ) -> Result<(Self, Vec<Problem>), Error> {
        let mut problems = Problems::default();
        let text = decode(name, bytes, limits::IMPORT_BYTES, &mut problems).unwrap_or_default();
        if is_foreign(&text) {
            return import_text(name, &text, problems);
        }
        let scenario = Self::from_bytes(name, bytes, sources)?;
        let warnings = scenario.warnings.clone();
        Ok((scenario, warnings))
    }

    /// A `class` may name a ship file, by a path from the scenario's folder.
    pub fn from_file(path: &Path, campaign: Option<Vec<Json>>) -> Result<Self, Error> {
        let sources = Sources {
            folder: path.parent().map(Path::to_path_buf),
            campaign,
            files: Vec::new(),
        };
        Self::from_bytes(
            &path.display().to_string(),
            &read_limited(path, limits::SCENARIO_BYTES)?,
            &sources,
        )
    }

    pub fn from_bytes(name: &str, bytes: &[u8], sources: &Sources) -> Result<Self, Error> {
        let mut problems = Problems::default();
        if bytes.starts_with(b"SQLite format 3") {
            return Err(msg!("scenario-file-is-database", file = name).into());
        }
        let text = decode(name, bytes, limits::SCENARIO_BYTES, &mut problems);
        if text
            .as_ref()
            .is_some_and(|text| text.trim_start().starts_with('{'))
        {
            return Err(msg!("scenario-file-is-json", file = name).into());
        }
        let tree = text.and_then(|text| parse_toml(name, &text, &mut problems));
        Self::from_tree(&problems.or(tree)?, sources, problems)
    }

    pub fn from_tree(
        tree: &Node,
        sources: &Sources,
        mut problems: Problems,
    ) -> Result<Self, Error> {
        let info = game_of(tree)
            .map_err(|why| problems.error(place_of_game(tree), why))
            .ok();
        let info = edition_in_campaign(problems.or(info)?, tree, sources);
        let document =
            Document::resolve(info, &with_ship_table(tree, info), sources, &mut problems);
        // A ship whose class failed has been left out, which is no further error.
        if !document.ships.is_empty() || problems.count == 0 {
            with_game!(document.info, G => drop(read_setup::<G>(&document.tree(), PerSide::new(), &mut problems)));
        }
        let warnings = std::mem::take(&mut problems.warnings);
        Ok(Self {
            document: problems.or(Some(document))?,
            warnings,
        })
    }

    /// The same scenario after a change, if it is still a valid one.
    pub fn changed(
        &self,
        change: impl FnOnce(&mut Document) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let mut document = self.document.clone();
        change(&mut document)?;
        with_game!(document.info, G => drop(document.setup::<G>()?));
        Ok(Self {
            document,
            warnings: self.warnings.clone(),
        })
    }

    /// Changes one value, as `hardpoint sim --set` does: `range`, `Gannet.armour`, `Marigold.crew.Ines.dex`.
    /// If the result is no valid scenario, nothing changes.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Error> {
        *self = self.changed(|document| document.set(key, value))?;
        Ok(())
    }

    /// What a referee would want to know before the battle: an unmanned turret, too little Power, and the like.
    pub fn warnings(&self) -> Vec<Problem> {
        let cautions = with_game!(self.document.info, G => cautions::<G>(&self.document));
        self.warnings
            .iter()
            .cloned()
            .chain(
                cautions
                    .iter()
                    .map(|caution| Problem::new(&Place::default(), caution)),
            )
            .collect()
    }

    /// Whether nobody would have an enemy until the referee revealed one.
    pub fn has_only_hidden_enemies(&self) -> bool {
        with_game!(self.document.info, G => self.document.setup::<G>().is_ok_and(|setup| has_only_hidden_enemies(&setup)))
    }

    /// What `hardpoint check --json` prints: the ships as understood, under their scenario keys.
    pub fn to_json(&self) -> Json {
        let mut json = with_game!(self.document.info, G => understood::<G>(&self.document));
        json["warnings"] = json!(self.warnings());
        json
    }
}

/// Where a game that cannot be selected is named.
fn place_of_game(tree: &Node) -> &Place {
    let rules = given(tree, &TOP_FIELDS[..1]);
    let game = rules.and_then(|rules| game_called(rules.as_text()?).ok());
    let edition = game.and_then(|game| given(tree, game.edition_fields()));
    &edition.or(rules).unwrap_or(tree).at
}

/// A scenario that names no edition is played in that of the first ship that it takes from the campaign.
fn edition_in_campaign(
    game: &'static GameInfo,
    tree: &Node,
    sources: &Sources,
) -> &'static GameInfo {
    if game.key != game.family() || given(tree, game.edition_fields()).is_some() {
        return game;
    }
    let kept = sources.campaign.as_deref().unwrap_or_default();
    let edition_of = |ship: &Node| {
        let typed = ship.get("from_campaign")?.as_text()?;
        let names = kept
            .iter()
            .map(|ship| ship["name"].as_str().unwrap_or_default());
        let place = find_name(Text::Empty, typed, names).ok()?;
        game_called(kept[place]["rules"].as_str()?).ok()
    };
    let ships = given(tree, &TOP_FIELDS[3..]).map_or(&[][..], Node::items);
    ships
        .iter()
        .find_map(edition_of)
        .filter(|other| other.family() == game.key)
        .unwrap_or(game)
}

/// A ship file may be just one ship's keys, which is a scenario of that ship alone.
fn with_ship_table<'a>(tree: &'a Node, game: &GameInfo) -> Cow<'a, Node> {
    let is_top = |key: &str| {
        Field::find(
            TOP_FIELDS
                .iter()
                .chain(game.edition_fields())
                .chain(game.top_fields),
            key,
        )
        .is_some()
    };
    if tree.get("ship").or(tree.get("ships")).is_some() || tree.get("name").is_none() {
        return Cow::Borrowed(tree);
    }
    let (mut top, own): (Vec<Entry>, Vec<Entry>) = tree
        .entries()
        .iter()
        .cloned()
        .partition(|entry| is_top(&entry.key));
    top.push(Entry::new("ship", tree.holding(Value::Table(own))));
    Cow::Owned(tree.holding(Value::Table(top)))
}

/// Whether there would be a fight, but for the ships that are hidden.
fn has_only_hidden_enemies<G: Game>(setup: &Setup<G>) -> bool {
    let mut sides = setup
        .ships
        .iter()
        .filter(|ship| !ship.hidden)
        .map(|ship| ship.side);
    let first = sides.next();
    setup.sides.len() > 1 && sides.all(|side| Some(side) == first)
}

fn cautions<G: Game>(document: &Document) -> Vec<Text> {
    let Ok(setup) = document.setup::<G>() else {
        return Vec::new();
    };
    let view = View {
        setup: &setup,
        state: &G::start(&setup),
    };
    let ships = setup.ships.indices().flat_map(|ship| {
        G::cautions(view, ship)
            .into_iter()
            .map(move |caution| msg!("scenario-ship-caution", ship = view.name(ship), caution))
    });
    (setup.sides.len() < 2)
        .then(|| msg!("scenario-one-side"))
        .into_iter()
        .chain(has_only_hidden_enemies(&setup).then(|| msg!("scenario-enemies-hidden")))
        .chain(ships)
        .collect()
}

fn understood<G: Game>(document: &Document) -> Json {
    let (setup, defaults) =
        read_setup::<G>(&document.tree(), PerSide::new(), &mut Problems::default());
    let mut json = write_setup(&setup);
    json["ships"] = json
        .as_object_mut()
        .and_then(|keys| keys.shift_remove("ship"))
        .unwrap_or_default();
    json["defaulted"] = setup
        .ships
        .iter()
        .zip(defaults)
        .map(|(ship, defaults)| (&ship.name, json!(defaults.defaulted)))
        .collect();
    json
}
