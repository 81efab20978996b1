//! Where a ship's keys come from when it names a `class` or a campaign's ship.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use serde_json::Value as Json;

use super::craft::{CARRIES, kept_aboard};
use super::decode::unreadable;
use super::document::{text_of, used_keys};
use super::{
    ENTRANT_FIELDS, Entry, Error, Field, GameInfo, Keys, Kind, Node, Problems, TOP_FIELDS, Value,
    decode, limits, parse_toml, read_limited,
};
use crate::text::{find_name, id, msg, suggest};

/// What a ship brings from its own file's battle, and must not bring into another.
const NOT_INHERITED: [&str; 5] = ["side", "count", "arrives", "hidden", "from_campaign"];

/// The key under which a game's ship remembers its class.
pub const CLASS_NAME: &str = "class_name";

/// It is spent when its ship is resolved, so no later reader knows it.
pub const STAND_IN: Field =
    Field::new("stand_in", Kind::Table(&[]), id!("scenario-field-stand-in"));

/// A file that was handed over, and is in no folder.
#[derive(Clone, Debug)]
pub struct UploadedFile {
    pub name: String,
    pub bytes: Arc<[u8]>,
}

impl UploadedFile {
    /// Whether a `class` means this file. A browser tells no folders, so only the file's name counts.
    pub fn is_named_by(&self, class: &str) -> bool {
        let (path, _) = split_class(class.trim());
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        name.to_lowercase() == self.name.to_lowercase()
    }
}

/// The file that a `class` names, and the ship that it picks there.
fn split_class(class: &str) -> (&str, &str) {
    class
        .rsplit_once('#')
        .filter(|(file, _)| file.contains('.'))
        .unwrap_or((class, ""))
}

/// Where `class` and `from_campaign` may look.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    /// The folder that paths start from. Without one, no file is read.
    pub folder: Option<PathBuf>,
    /// The campaign's ships under their scenario keys, each with its `rules`.
    pub campaign: Option<Vec<Json>>,
    /// The ship files that can be named where there is no folder.
    pub files: Vec<UploadedFile>,
}

/// A ship file, or `None` if its own errors have been reported.
type Parsed = Result<Option<Rc<Node>>, Error>;

/// Resolves `class` and `from_campaign`.
pub(super) struct Classes<'a> {
    info: &'static GameInfo,
    sources: &'a Sources,
    problems: &'a mut Problems,
    /// Ships already taken from files, so that each is resolved once.
    files: HashMap<(PathBuf, String), Option<Node>>,
    /// Each file is parsed once, however many ships are picked from it.
    trees: HashMap<PathBuf, Parsed>,
    bytes_read: usize,
    /// The files being read, outermost first.
    open: Vec<PathBuf>,
    /// The top-level keys that the campaign's ships were last played with.
    pub settings: Vec<Entry>,
    /// The campaign's ships that the scenario takes by name, and that therefore come aboard no other.
    pub taken: Vec<String>,
    /// Whether the ship that is being resolved is one that another carries.
    is_craft: bool,
}

impl<'a> Classes<'a> {
    pub fn new(info: &'static GameInfo, sources: &'a Sources, problems: &'a mut Problems) -> Self {
        Self {
            info,
            sources,
            problems,
            files: HashMap::new(),
            trees: HashMap::new(),
            bytes_read: 0,
            open: Vec::new(),
            settings: Vec::new(),
            taken: Vec::new(),
            is_craft: false,
        }
    }

    /// A ship's own keys over those of its class, all in their usual spelling.
    pub fn resolve(&mut self, ship: &Node, folder: Option<&Path>) -> Option<Node> {
        let mut keys = Keys::new(
            ship,
            id!("scenario-what-ship"),
            &[
                ENTRANT_FIELDS,
                self.info.ship_fields,
                self.info.unused_ship(),
                &[STAND_IN],
            ],
            self.problems,
        );
        let mut own: Vec<_> = used_keys(&mut keys, self.info, self.info.unused_ship())
            .filter(|(field, _)| field.key != "class" && field.key != STAND_IN.key)
            .collect();
        let class = keys.node("class");
        let stand_in = keys.node(STAND_IN.key);
        let class_at = keys.place("class");
        let in_campaign = keys.text("from_campaign");
        let in_campaign_at = keys.place("from_campaign");
        let mut merged = match (in_campaign, class) {
            (Some(name), _) if self.open.is_empty() => {
                match (self.campaign_ship(&name), stand_in) {
                    (Ok(kept), _) => kept,
                    (Err(_), Some(stand_in)) => {
                        self.problems
                            .warn(&in_campaign_at, msg!("scenario-stand-in-used", ship = name));
                        own.retain(|(field, _)| field.key != "from_campaign");
                        self.resolve(stand_in, folder)?
                    }
                    (Err(why), None) => {
                        self.problems.error(&in_campaign_at, why);
                        return None;
                    }
                }
            }
            (_, Some(class)) => {
                let typed = class.as_text().ok_or_else(|| {
                    msg!(
                        "scenario-not-text",
                        key = "class",
                        value = class.described()
                    )
                    .into()
                });
                let found = typed.and_then(|typed| self.class(typed.trim(), folder));
                let found = found.map_err(|why| self.problems.error(&class_at, why));
                self.with_class_name(found.ok()??)
            }
            _ => ship.is_table().then(|| Node::table(Vec::new()))?,
        };
        let displaced = own.iter().flat_map(|(field, _)| field.displaces);
        displaced
            .chain(&NOT_INHERITED)
            .for_each(|key| drop(merged.remove(key)));
        own.into_iter()
            .for_each(|(field, node)| merged.set(field.key, node.clone()));
        if let Some(craft) = merged.remove(CARRIES) {
            let resolved = self.resolve_craft(&craft, folder)?;
            merged.set(CARRIES, craft.holding(Value::List(resolved)));
        }
        Some(ship.holding(merged.value))
    }

    /// A class is called what its own ship is, unless it says otherwise.
    fn with_class_name(&self, mut class: Node) -> Node {
        let is_kept = Field::find(self.info.ship_fields, CLASS_NAME).is_some();
        if let Some(name) = class.get("name").cloned()
            && is_kept
            && class.get(CLASS_NAME).is_none()
        {
            class.set(CLASS_NAME, name);
        }
        class
    }

    fn resolve_craft(&mut self, craft: &Node, folder: Option<&Path>) -> Option<Vec<Node>> {
        if self.is_craft && !craft.items().is_empty() {
            self.problems
                .error(&craft.at, id!("traveller-file-craft-carries"));
            return None;
        }
        let was_craft = std::mem::replace(&mut self.is_craft, true);
        // One more than the limit is enough for the limit to be named.
        let listed = craft.items().iter().take(limits::SHIPS + 1);
        let resolved = Node::within_limit(listed.filter_map(|one| self.resolve(one, folder)));
        self.is_craft = was_craft;
        resolved
            .map_err(|why| self.problems.error(&craft.at, why))
            .ok()
    }

    fn campaign_ship(&mut self, name: &str) -> Result<Node, Error> {
        let ships = self
            .sources
            .campaign
            .as_ref()
            .ok_or(id!("scenario-needs-campaign"))?;
        let names = ships
            .iter()
            .map(|ship| ship["name"].as_str().unwrap_or_default());
        let mut ship =
            Node::from(&ships[find_name(id!("scenario-what-campaign-ship"), name, names)?]);
        self.same_game(ship.remove("rules").as_ref(), name, GameInfo::is_called)?;
        self.settings.extend(
            ship.remove("settings")
                .iter()
                .flat_map(Node::entries)
                .cloned(),
        );
        if let Some(craft) =
            kept_aboard(&text_of(&ship, "name"), ships, &self.taken).filter(|_| !self.is_craft)
        {
            ship.set(CARRIES, craft);
        }
        Ok(ship)
    }

    fn same_game(
        &self,
        rules: Option<&Node>,
        what: &str,
        fits: fn(&GameInfo, &str) -> bool,
    ) -> Result<(), Error> {
        match rules.and_then(Node::as_text) {
            Some(rules) if !fits(self.info, rules) => {
                Err(msg!("scenario-other-game", what, rules, game = self.info.title).into())
            }
            _ => Ok(()),
        }
    }

    /// `None` stands for a file whose own errors have been reported.
    fn class(&mut self, typed: &str, folder: Option<&Path>) -> Result<Option<Node>, Error> {
        let stock = self
            .info
            .stock_called(typed)
            .or_else(|| self.info.stock_with_word(typed));
        if stock.is_some() && !typed.contains('.') {
            return Ok(stock);
        }
        let (file, wanted) = split_class(typed);
        if let Some(uploaded) = self
            .sources
            .files
            .iter()
            .find(|file| file.is_named_by(typed))
        {
            return self.ship_file(Path::new(&uploaded.name), Some(uploaded), wanted);
        }
        let file = file.replace('\\', "/");
        match folder.map(|folder| folder.join(&file)) {
            Some(path) if file.contains(['.', '/']) || path.is_file() => {
                self.ship_file(&path, None, wanted)
            }
            None if file.contains(['.', '/']) => Err(msg!("scenario-class-no-files", file).into()),
            _ => Err(msg!(
                "scenario-stock-unknown",
                typed,
                hint = suggest(typed, self.info.classes().iter().map(|(name, _)| name))
            )
            .into()),
        }
    }

    fn ship_file(
        &mut self,
        path: &Path,
        uploaded: Option<&UploadedFile>,
        wanted: &str,
    ) -> Result<Option<Node>, Error> {
        let name = path.display().to_string();
        let real = match uploaded {
            Some(_) => path.to_path_buf(),
            None => path
                .canonicalize()
                .map_err(|cause| unreadable(path, &cause))?,
        };
        if uploaded.is_none() && !real.is_file() {
            return Err(msg!("scenario-class-not-a-file", file = name).into());
        }
        if self.open.contains(&real) {
            return Err(msg!("scenario-class-circle", file = name).into());
        }
        if self.open.len() >= limits::CLASS_DEPTH {
            return Err(msg!("scenario-class-too-deep", limit = limits::CLASS_DEPTH).into());
        }
        let key = (real.clone(), wanted.to_string());
        if let Some(known) = self.files.get(&key) {
            return Ok(known.clone());
        }
        if !self.trees.contains_key(&real) {
            let bytes = match uploaded {
                Some(file) => Ok(file.bytes.clone()),
                None => read_limited(path, limits::SCENARIO_BYTES).map(Arc::from),
            };
            let tree = bytes.and_then(|bytes| self.read_tree(&bytes, &name));
            self.trees.insert(real.clone(), tree);
        }
        let mut ship = None;
        if let Some(tree) = self.trees[&real].clone()? {
            let chosen = pick_ship(&tree, &name, wanted)?;
            self.open.push(real);
            ship = self.resolve(chosen, path.parent().filter(|_| uploaded.is_none()));
            self.open.pop();
        }
        self.files.insert(key, ship.clone());
        Ok(ship)
    }

    fn read_tree(&mut self, bytes: &[u8], name: &str) -> Parsed {
        self.bytes_read += bytes.len();
        if self.bytes_read > limits::CLASS_BYTES {
            return Err(msg!(
                "scenario-class-too-large",
                file = name,
                mebibytes = limits::CLASS_BYTES >> 20
            )
            .into());
        }
        let text = decode(name, bytes, limits::SCENARIO_BYTES, self.problems);
        if text
            .as_ref()
            .is_some_and(|text| text.trim_start().starts_with('{'))
        {
            return Err(msg!("scenario-class-is-json", file = name).into());
        }
        let Some(mut tree) = text.and_then(|text| parse_toml(name, &text, self.problems)) else {
            return Ok(None);
        };
        self.same_game(tree.remove("rules").as_ref(), name, GameInfo::is_edition_of)?;
        if self.info.edition.is_some() {
            // A ship's keys serve every edition of its game.
            tree.remove("edition");
        }
        if tree.get("ship").or(tree.get("ships")).is_some() {
            Keys::new(
                &tree,
                id!("scenario-what-ship-file"),
                &[
                    &TOP_FIELDS[1..],
                    self.info.top_fields,
                    self.info.unused_top(),
                ],
                self.problems,
            );
        }
        Ok(Some(Rc::new(tree)))
    }
}

/// A ship file is one ship's keys, or `[[ship]]` tables of which `file#name` picks one.
fn pick_ship<'a>(tree: &'a Node, file: &str, wanted: &str) -> Result<&'a Node, Error> {
    let ships = tree
        .get("ship")
        .or(tree.get("ships"))
        .map_or(std::slice::from_ref(tree), Node::items);
    let names: Vec<String> = ships.iter().map(|ship| text_of(ship, "name")).collect();
    match ships {
        [only] if wanted.is_empty() => Ok(only),
        [_, ..] if wanted.is_empty() => Err(msg!(
            "scenario-class-which-ship",
            file,
            count = ships.len(),
            first = &names[0]
        )
        .into()),
        _ => Ok(&ships[find_name(
            msg!("scenario-what-ship-in-file", file),
            wanted,
            names.iter().map(String::as_str),
        )?]),
    }
}
