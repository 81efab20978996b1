//! A scenario of either game: loaded, checked, changed, fought and simulated.

use std::borrow::Cow;
use std::path::Path;

use serde_json::{Value as Json, json};

use crate::Error;
use crate::analysis::{Plan, Report, Watch, damage_by_round, simulate};
use crate::engine::{Document, Game, GameInfo, Sources, TOP_FIELDS, View, read_setup, write_entrant};
use crate::games::{GAMES, examples, game_called, with_game};
use crate::input::{
    Entry, Field, Node, Place, Problem, Problems, Value, decode, fold, limits, parse_toml, read_limited, slug, suggest,
};
use crate::story::Story;

/// Ships, sides and settings, ready to fight.
///
/// ```
/// let mut scenario = hardpoint::Scenario::example("duel")?;
/// scenario.set("Red.armour", "6")?;
/// let report = scenario.simulate(2000, 1)?;
/// assert!(report.wins("Red").is_some_and(|wins| wins.low > 0.6));
/// # Ok::<(), hardpoint::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scenario {
    pub(crate) document: Document,
    /// About the text it was read from.
    warnings: Vec<Problem>,
}

impl Scenario {
    /// Reads a scenario file. A `class` may name a ship file, by a path from the scenario's folder.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::from_file(path.as_ref(), None)
    }

    /// Reads a scenario from TOML text. It reads no file, so a `class` can only be a stock ship.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::from_bytes("the scenario", text.as_bytes(), &Sources::default())
    }

    /// A built-in example, such as `ambush` or `raid`.
    pub fn example(name: &str) -> Result<Self, Error> {
        let hint = || format!("there is no example \"{name}\"; {}", suggest(name, examples().map(|(name, _)| name)));
        let (name, text) = examples().find(|(known, _)| *known == fold(name)).ok_or_else(hint)?;
        Self::from_bytes(name, text.as_bytes(), &Sources::default())
    }

    /// One stock ship of either game, by itself.
    pub(crate) fn stock(name: &str) -> Result<Self, Error> {
        let alone = |game: &GameInfo| Node::from(&json!({"rules": game.key, "ship": [{"class": name}]}));
        let found = GAMES
            .into_iter()
            .find_map(|game| Self::from_tree(&alone(game), &Sources::default(), Problems::default()).ok());
        let names =
            GAMES.into_iter().flat_map(Document::stock).filter_map(|ship| Some(slug(ship.get("name")?.as_text()?)));
        found.ok_or_else(|| Error::refused(format!("there is no stock ship \"{name}\"; {}", suggest(name, names))))
    }

    /// A scenario, one of our ship files, or another tool's export, with what was dropped or guessed.
    pub(crate) fn from_any(name: &str, bytes: &[u8], sources: &Sources) -> Result<(Self, Vec<Problem>), Error> {
        let text = decode(name, bytes, limits::IMPORT_BYTES, &mut Problems::default()).unwrap_or_default();
        let opening: String = text.chars().filter(|letter| !letter.is_whitespace()).take(2).collect();
        if opening.starts_with('{') || opening == "[{" {
            return crate::import::import(name, bytes);
        }
        Self::from_bytes(name, bytes, sources).map(|scenario| (scenario.clone(), scenario.warnings))
    }

    pub(crate) fn from_file(path: &Path, campaign: Option<Vec<Json>>) -> Result<Self, Error> {
        let sources = Sources { folder: path.parent().map(Path::to_path_buf), campaign };
        Self::from_bytes(&path.display().to_string(), &read_limited(path, limits::SCENARIO_BYTES)?, &sources)
    }

    pub(crate) fn from_bytes(name: &str, bytes: &[u8], sources: &Sources) -> Result<Self, Error> {
        let mut problems = Problems::default();
        if bytes.starts_with(b"SQLite format 3") {
            return Err(Error::refused(format!(
                "{name} is a campaign or another database, not a scenario; `hardpoint play` resumes a campaign"
            )));
        }
        let text = decode(name, bytes, limits::SCENARIO_BYTES, &mut problems);
        if text.as_ref().is_some_and(|text| text.trim_start().starts_with('{')) {
            return Err(Error::refused(format!(
                "{name} is JSON, and a scenario is TOML; `hardpoint import` turns another tool's ship into ours"
            )));
        }
        let tree = text.and_then(|text| parse_toml(name, &text, &mut problems));
        Self::from_tree(&problems.or(tree)?, sources, problems)
    }

    pub(crate) fn from_tree(tree: &Node, sources: &Sources, mut problems: Problems) -> Result<Self, Error> {
        let rules = tree.get("rules").or(tree.get("game"));
        let info = match rules
            .map(|rules| rules.as_text().ok_or_else(|| "`rules` must be text in quotes".into()).and_then(game_called))
        {
            Some(found) => found.map_err(|why| problems.error(&rules.unwrap_or(tree).at, why)).ok(),
            None => {
                problems.error(
                    &tree.at,
                    "a scenario must name its game at the top: rules = \"traveller\" or rules = \"spacepirates\"",
                );
                None
            }
        };
        let info = problems.or(info)?;
        let document = Document::resolve(info, &with_ship_table(tree, info), sources, &mut problems);
        // A ship whose class failed has been left out, which is no further error.
        if !document.ships.is_empty() || problems.count == 0 {
            with_game!(document.info, G => drop(read_setup::<G>(&document.tree(), Vec::new(), &mut problems)));
        }
        let warnings = std::mem::take(&mut problems.warnings);
        Ok(Self { document: problems.or(Some(document))?, warnings })
    }

    /// The same scenario after a change, if it is still a valid one.
    pub(crate) fn changed(&self, change: impl FnOnce(&mut Document) -> Result<(), String>) -> Result<Self, Error> {
        let mut document = self.document.clone();
        change(&mut document)?;
        with_game!(document.info, G => drop(document.setup::<G>()?));
        Ok(Self { document, warnings: self.warnings.clone() })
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
            .chain(cautions.iter().map(|caution| Problem::new(&Place::default(), caution)))
            .collect()
    }

    /// What `hardpoint check --json` prints: the ships as understood, under their scenario keys.
    pub fn to_json(&self) -> Json {
        let mut json = with_game!(self.document.info, G => understood::<G>(&self.document));
        json["warnings"] = json!(self.warnings());
        json
    }

    /// Fights one battle with every ship on its tactic. `run` is its number in a simulation with the same seed.
    pub fn run(&self, seed: u64, run: u64) -> Result<Story, Error> {
        with_game!(self.document.info, G => Ok(Story::fight(&self.document.setup::<G>()?, seed, run, false).1))
    }

    /// Fights it many times, on every core.
    pub fn simulate(&self, runs: u64, seed: u64) -> Result<Report, Error> {
        report_on(&self.document, Plan { runs, seed, threads: 0 }, false, &Watch::default())
    }
}

/// A ship file may be just one ship's keys, which is a scenario of that ship alone.
fn with_ship_table<'a>(tree: &'a Node, game: &GameInfo) -> Cow<'a, Node> {
    let is_top = |key: &str| Field::find(TOP_FIELDS.iter().chain(game.top_fields), key).is_some();
    if tree.get("ship").or(tree.get("ships")).is_some() || tree.get("name").is_none() {
        return Cow::Borrowed(tree);
    }
    let (mut top, own): (Vec<Entry>, Vec<Entry>) = tree.entries().iter().cloned().partition(|entry| is_top(&entry.key));
    top.push(Entry::new("ship", tree.holding(Value::Table(own))));
    Cow::Owned(tree.holding(Value::Table(top)))
}

/// Simulates a scenario, and with `charted` also follows its damage round by round.
pub(crate) fn report_on(document: &Document, plan: Plan, charted: bool, watch: &Watch) -> Result<Report, Error> {
    if !(1..=limits::RUNS).contains(&plan.runs) {
        return Err(Error::refused(format!("the number of runs must be from 1 to the limit of {}", limits::RUNS)));
    }
    with_game!(document.info, G => {
        let setup = document.setup::<G>()?;
        let mut report = simulate(&setup, plan, watch);
        if charted {
            let sample = Plan { runs: (report.runs / 10).clamp(1, 5000), ..plan };
            report.damage_by_round = damage_by_round(&setup, sample, report.rounds_until(0.95), watch);
        }
        Ok(report)
    })
}

fn cautions<G: Game>(document: &Document) -> Vec<String> {
    let Ok(setup) = document.setup::<G>() else { return Vec::new() };
    let view = View { setup: &setup, state: &G::start(&setup) };
    let ships = (0..setup.ships.len()).flat_map(|ship| {
        G::cautions(view, ship).into_iter().map(move |caution| format!("{}: {caution}", view.name(ship)))
    });
    (setup.sides.len() < 2)
        .then(|| "there is only one side, so the battle is over before it starts".into())
        .into_iter()
        .chain(ships)
        .collect()
}

fn understood<G: Game>(document: &Document) -> Json {
    let (setup, readings) = read_setup::<G>(&document.tree(), Vec::new(), &mut Problems::default());
    let mut json = crate::engine::write_setup(&setup);
    json.as_object_mut().map(|keys| keys.shift_remove("ship"));
    json["ships"] = setup.ships.iter().map(|ship| write_entrant(&setup, ship, &ship.design)).collect();
    json["defaulted"] =
        setup.ships.iter().zip(readings).map(|(ship, reading)| (&ship.name, json!(reading.defaulted))).collect();
    json
}
