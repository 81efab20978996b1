//! A scenario as a tree that stands alone: classes and campaign ships are resolved, and values can still be changed.

use serde_json::Value as Json;

use super::class::Classes;
use super::{
    ENTRANT_FIELDS, Entry, Error, Field, Files, GameInfo, Keys, Node, Problems, Sources,
    TOP_FIELDS, Value, copies_of, limits, parse_toml, parse_value, read_setup,
};
use crate::engine::{PerSide, Setup};
use crate::text::{find_name, fold, id, msg, printable, suggest};

/// No key lies deeper than this, and each part of a path costs a level of recursion.
const DEEPEST_PATH: usize = 8;

#[derive(Clone, Debug)]
pub struct Document {
    pub info: &'static GameInfo,
    /// The top-level keys, without the ships.
    pub top: Node,
    pub ships: Vec<Node>,
}

impl Document {
    pub fn resolve(
        info: &'static GameInfo,
        tree: &Node,
        sources: &Sources,
        problems: &mut Problems,
    ) -> Self {
        let mut keys = Keys::new(
            tree,
            id!("scenario-what-scenario"),
            &[
                TOP_FIELDS,
                info.edition_fields(),
                info.top_fields,
                info.unused_top(),
            ],
            problems,
        );
        let listed = keys.items("ship", limits::SHIPS);
        let top = used_keys(&mut keys, info, info.unused_top())
            .filter(|(field, _)| field.key != "ship")
            .map(|(field, node)| Entry::new(field.key, node.clone()));
        let mut top = tree.holding(Value::Table(top.collect()));
        if info.key != info.family() {
            // It may have been selected by its own key, or by a campaign's ship.
            let naming = Node::from(&info.naming());
            naming
                .entries()
                .iter()
                .for_each(|entry| top.set(&entry.key, entry.node.clone()));
        }
        let mut classes = Classes::new(info, sources, problems);
        classes.taken = listed
            .iter()
            .map(|ship| text_of(ship, "from_campaign"))
            .collect();
        let ships = Node::within_limit(
            listed
                .iter()
                .filter_map(|ship| classes.resolve(ship, sources.folder.as_deref())),
        );
        for setting in classes.settings {
            if top.get(&setting.key).is_none() {
                top.set(&setting.key, setting.node);
            }
        }
        Self {
            info,
            top,
            ships: ships
                .map_err(|why| problems.error(&tree.at, why))
                .unwrap_or_default(),
        }
    }

    /// A game's stock ships, each a table of keys.
    pub fn stock(info: &GameInfo) -> Vec<Node> {
        Self::ships_in(info.key, info.stock)
    }

    pub(super) fn ships_in(name: &str, text: &str) -> Vec<Node> {
        let tree = parse_toml(name, text, &mut Problems::default());
        tree.and_then(|tree| tree.get("ship").map(|ships| ships.items().to_vec()))
            .unwrap_or_default()
    }

    /// The setup that this scenario gives.
    pub fn setup<G: Files>(&self) -> Result<Setup<G>, Problems> {
        let mut problems = Problems::default();
        let (setup, _) = read_setup(&self.tree(), PerSide::new(), &mut problems);
        problems.or(Some(setup))
    }

    pub fn tree(&self) -> Node {
        let mut tree = self.top.clone();
        tree.set("ship", self.top.holding(Value::List(self.ships.clone())));
        tree
    }

    /// Changes one value: `range`, `house_rules.multi_duty`, `Gannet.hull`, `Marigold.crew.Ines.dex`.
    /// The first part may name a ship, one numbered copy, or a side.
    pub fn set(&mut self, path: &str, value: &str) -> Result<(), Error> {
        let value = parse_value(value);
        for (dot, _) in path.rmatch_indices('.') {
            let chosen = self.ships_called(&path[..dot]);
            if !chosen.is_empty() {
                let info = self.info;
                return chosen.into_iter().try_for_each(|ship| {
                    Self::set_in_ship(info, &mut self.ships[ship], &path[dot + 1..], &value)
                });
            }
        }
        self.set_top(path, value)
    }

    /// Changes one of the scenario's own keys.
    pub fn set_top(&mut self, path: &str, value: Node) -> Result<(), Error> {
        let parts: Vec<&str> = path.split('.').collect();
        let fields = || self.info.settings();
        match Field::find(fields(), parts[0]) {
            Some(field) => set_at(&mut self.top, field.key, &parts[1..], value),
            None if parts.len() == 1 => {
                let hint = suggest(path, fields().map(|field| field.key));
                Err(msg!("scenario-set-key-unknown", key = path, hint).into())
            }
            None => {
                let hint = suggest(parts[0], self.texts("name"));
                Err(msg!("scenario-set-ship-unknown", typed = parts[0], hint).into())
            }
        }
    }

    /// [`Self::set`], from `KEY=VALUE`.
    pub fn change(&mut self, change: &str) -> Result<(), Error> {
        let (path, value) = change
            .split_once('=')
            .ok_or_else(|| msg!("scenario-set-malformed", change))?;
        self.set(path.trim(), value)
    }

    /// Changes one value of a ship's table.
    pub fn set_in_ship(
        info: &GameInfo,
        ship: &mut Node,
        path: &str,
        value: &Node,
    ) -> Result<(), Error> {
        let parts: Vec<&str> = path.split('.').collect();
        let fields = || ENTRANT_FIELDS.iter().chain(info.ship_fields);
        let Some(field) = Field::find(fields(), parts[0]) else {
            let hint = suggest(parts[0], fields().map(|field| field.key));
            return Err(msg!(
                "scenario-key-unknown",
                what = id!("scenario-what-ship"),
                key = parts[0],
                hint
            )
            .into());
        };
        if matches!(field.key, "class" | "from_campaign") {
            return Err(msg!("scenario-set-fixed-key", key = field.key).into());
        }
        if parts.len() == 1 {
            field
                .displaces
                .iter()
                .for_each(|key| drop(ship.remove(key)));
        }
        if let [_, item, key, ..] = parts[..]
            && let Some(long) = lengthened(ship, field, item, key)
        {
            set_at(ship, field.key, &[item], long)?;
        }
        set_at(ship, field.key, &parts[1..], value.clone())
    }

    /// Sets a key on every ship of a side.
    pub fn set_for_side(&mut self, side: &str, key: &str, value: &str) -> Result<(), Error> {
        let sides: Vec<String> = self.ships.iter().map(side_of).collect();
        let mut distinct: Vec<&str> = Vec::new();
        for name in &sides {
            if distinct.iter().all(|known| fold(known) != fold(name)) {
                distinct.push(name);
            }
        }
        let chosen =
            fold(distinct[find_name(id!("common-what-side"), side, distinct.iter().copied())?]);
        for (ship, _) in self
            .ships
            .iter_mut()
            .zip(&sides)
            .filter(|(_, side)| fold(side) == chosen)
        {
            ship.set(key, Node::text(value));
        }
        Ok(())
    }

    fn texts(&self, key: &str) -> Vec<String> {
        self.ships.iter().map(|ship| text_of(ship, key)).collect()
    }

    /// The tables that a name stands for. Naming one numbered copy gives each copy a table of its own.
    fn ships_called(&mut self, typed: &str) -> Vec<usize> {
        let matching = |texts: Vec<String>| -> Vec<usize> {
            let exact = texts.iter().any(|text| text == typed);
            let is_it = |text: &String| {
                if exact {
                    text == typed
                } else {
                    !text.is_empty() && fold(text) == fold(typed)
                }
            };
            (0..texts.len())
                .filter(|&ship| is_it(&texts[ship]))
                .collect()
        };
        let named = matching(self.texts("name"));
        if !named.is_empty() {
            return named;
        }
        for index in 0..self.ships.len() {
            let ship = &self.ships[index];
            let name = text_of(&self.ships[index], "name");
            let count = Some(copies_of(ship)).filter(|&count| count > 1);
            let names: Vec<String> = (1..=count.unwrap_or(0))
                .map(|copy| format!("{name} {copy}"))
                .collect();
            if let Some(&copy) = matching(names.clone()).first() {
                let mut template = ship.clone();
                template.remove("count");
                template.set("side", Node::text(&side_of(ship)));
                let copies = names.iter().map(|name| {
                    template.set("name", Node::text(name));
                    template.clone()
                });
                self.ships.splice(index..=index, copies.collect::<Vec<_>>());
                return vec![index + copy];
            }
        }
        matching(self.texts("side"))
    }

    /// The scenario as a file that stands alone.
    pub fn to_toml(&self) -> String {
        to_toml(&self.tree().to_json())
    }
}

/// The given keys, less those that only another edition uses, of which it warns.
pub(super) fn used_keys<'a>(
    keys: &mut Keys<'a, '_>,
    game: &GameInfo,
    unused: &'static [Field],
) -> impl Iterator<Item = (&'static Field, &'a Node)> + use<'a> {
    for field in unused {
        if keys.has(field.key) {
            keys.warn(
                field.key,
                msg!(
                    "scene-warning-unused-key",
                    key = field.key,
                    game = game.title
                ),
            );
        }
    }
    keys.given()
        .filter(move |(field, _)| unused.iter().all(|other| other.key != field.key))
}

pub(super) fn text_of(ship: &Node, key: &str) -> String {
    ship.get(key)
        .and_then(|node| node.name(key, &mut Problems::default()))
        .unwrap_or_default()
}

fn side_of(ship: &Node) -> String {
    text_of(
        ship,
        if ship.get("side").is_some() {
            "side"
        } else {
            "name"
        },
    )
}

/// A numbered item of a ship's list in its long form, if it needs that to hold a key.
fn lengthened(ship: &Node, field: &Field, number: &str, key: &str) -> Option<Node> {
    let item = ship
        .get(field.key)?
        .items()
        .get(number.parse::<usize>().ok()?.checked_sub(1)?)?;
    Some(Node::from(
        &field.kind.listed()?.lengthened(&item.to_json(), key)?,
    ))
}

/// Sets `table.key.rest…`. In a list, a part is an item's name or its number from 1.
fn set_at(table: &mut Node, key: &str, rest: &[&str], value: Node) -> Result<(), Error> {
    let changed = match (table.get(key).cloned(), rest) {
        (_, []) => value,
        (_, rest) if rest.len() > DEEPEST_PATH => {
            return Err(msg!("scenario-set-too-deep", key).into());
        }
        (
            Some(Node {
                value: Value::List(mut items),
                at,
            }),
            [which, within @ ..],
        ) => {
            let names: Vec<String> = items.iter().map(|item| text_of(item, "name")).collect();
            let numbered = which
                .parse()
                .ok()
                .filter(|number| (1..=items.len()).contains(number))
                .map(|number| number - 1);
            let index = numbered.map_or_else(
                || {
                    find_name(
                        msg!("scenario-what-entry", key),
                        which,
                        names.iter().map(String::as_str),
                    )
                },
                Ok,
            )?;
            let mut holder = Node::table(vec![Entry::new("item", items[index].clone())]);
            set_at(&mut holder, "item", within, value)?;
            items[index] = holder.remove("item").unwrap_or(holder);
            Node {
                value: Value::List(items),
                at,
            }
        }
        (Some(node), _) if !node.is_table() => {
            return Err(msg!("scenario-set-no-parts", key).into());
        }
        (node, [inner, within @ ..]) => {
            let mut node = node.unwrap_or_else(|| Node::table(Vec::new()));
            set_at(&mut node, inner, within, value)?;
            node
        }
    };
    table.set(key, changed);
    Ok(())
}

/// Scenario keys as TOML.
pub fn to_toml(json: &Json) -> String {
    toml::to_string(json)
        .unwrap_or_default()
        .lines()
        .map(|line| printable(line) + "\n")
        .collect()
}
