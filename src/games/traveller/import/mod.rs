//! Ships from other tools. Whatever is dropped or guessed is said in a warning.

mod callisto;
mod equipment;
mod mgt2e;
mod mounts;
mod twodsix;
mod values;
mod weapons;

use serde_json::{Value as Json, json};

use self::mounts::Mounted;
use self::values::{number, respell, system, text};
use super::files::standard_hull;
use super::ordnance::Load;
use crate::scenario::{Place, Problems, limits};
use crate::text::{Joiner, Text, id, msg};

pub fn ships_in(document: &Json, problems: &mut Problems) -> Option<Vec<Json>> {
    let mut respelled = None;
    if document["items"].is_array() {
        respell(respelled.insert(document.clone()));
    }
    let document = respelled.as_ref().unwrap_or(document);
    let system = system(document);
    let read: fn(&Json, &mut Import) = match document["type"].as_str() {
        Some("spacecraft") if system["spacecraft"].is_object() => mgt2e::read,
        Some("ship") if system["shipStats"].is_object() => twodsix::read,
        Some(kind) if document["name"].is_string() && system.is_object() => {
            let name = text(&document["name"]);
            let warning = match kind {
                "spacecraft" => msg!("traveller-file-import-unofficial", name),
                _ => msg!("traveller-file-import-not-a-ship", name, kind),
            };
            problems.warn(&Place::default(), warning);
            return Some(Vec::new());
        }
        _ if callisto::is_design(document) => callisto::read,
        _ if callisto::is_scenario(document) => {
            problems.error(&Place::default(), callisto::about_scenario(document));
            return Some(Vec::new());
        }
        _ => return None,
    };
    let given = text(&document["name"]);
    let name = if given.is_empty() {
        id!("traveller-file-import-default-name").to_words()
    } else {
        given.chars().take(limits::NAME).collect()
    };
    let mut import = Import {
        keys: json!({"name": name}),
        name,
        mounts: Vec::new(),
        aboard: Vec::new(),
        own_types: Vec::new(),
        crew: None,
        problems,
    };
    if given.is_empty() {
        import.warn(id!("traveller-file-import-no-name"));
    }
    read(document, &mut import);
    Some(import.finish().into_iter().collect())
}

/// One ship being imported.
struct Import<'a> {
    name: String,
    keys: Json,
    mounts: Vec<Mounted>,
    /// All that there is of a type of ammunition, in the stores and in each magazine whose own count is not given.
    aboard: Vec<(Load, i64)>,
    own_types: Vec<Json>,
    /// The people whom the file gives skills, but for the mounts' gunners.
    crew: Option<Vec<Json>>,
    problems: &'a mut Problems,
}

impl Import<'_> {
    fn about(&self, note: Text) -> Text {
        msg!("traveller-file-import-about", ship = &self.name, note)
    }

    fn warn(&mut self, note: impl Into<Text>) {
        let text = self.about(note.into());
        self.problems.warn(&Place::default(), text);
    }

    /// Warns of the items that are laid out as part of a ship, but whose type is not the one that is read.
    fn warn_of_strays(&mut self, items: &[Json], read: &str, is_part: impl Fn(&Json) -> bool) {
        for item in items
            .iter()
            .filter(|item| item["type"] != read && is_part(system(item)))
        {
            self.warn(msg!(
                "traveller-file-import-stray",
                item = text(&item["name"]),
                kind = read
            ));
        }
    }

    /// A number whose absence means no damage, so that one which cannot be read must not pass for absent.
    fn damage_figure(&mut self, figure: &str, value: &Json) -> Option<i64> {
        if number(value).is_none() && !text(value).is_empty() {
            self.warn(msg!(
                "traveller-file-import-not-whole",
                figure,
                typed = text(value)
            ));
        }
        number(value)
    }

    fn refuse(&mut self, note: impl Into<Text>) {
        let text = self.about(note.into());
        self.problems.error(&Place::default(), text);
    }

    fn put(&mut self, key: &str, value: Option<impl Into<Json>>) {
        if let Some(value) = value {
            self.keys[key] = value.into();
        }
    }

    /// `KEY_left`, if that is less than the whole.
    fn put_left(&mut self, key: &str, left: Option<i64>) {
        let whole = self.keys[key].as_i64();
        self.put(
            &format!("{key}_left"),
            left.map(|left| left.max(0))
                .filter(|&left| whole.is_some_and(|whole| left < whole)),
        );
    }

    /// A tank that is shown empty has more likely never been filled on the sheet, and a ship without fuel has no Power.
    fn put_fuel_left(&mut self, left: Option<i64>, is_leaking: bool) {
        if left == Some(0) && !is_leaking && self.keys.get("fuel").is_some() {
            self.warn(id!("traveller-file-import-empty-tanks"));
        } else {
            self.put_left("fuel", left);
        }
    }

    /// Adds an item to the list under a key.
    fn push(&mut self, key: &str, item: Json) {
        match self.keys[key].as_array_mut() {
            Some(items) => items.push(item),
            None => self.keys[key] = json!([item]),
        }
    }

    fn finish(mut self) -> Option<Json> {
        let lacking: Vec<&str> = ["tons", "thrust"]
            .into_iter()
            .filter(|&key| self.keys.get(key).is_none())
            .collect();
        if !lacking.is_empty() {
            let others = ["hull", "armour"]
                .into_iter()
                .filter(|&key| self.keys.get(key).is_none());
            let keys = Text::list(Joiner::And, lacking.into_iter().chain(others));
            self.refuse(msg!("traveller-file-import-too-little", keys));
            return None;
        }
        let hull = standard_hull(
            self.keys["tons"]
                .as_i64()
                .unwrap_or(1)
                .clamp(1, limits::SIZE) as i32,
        );
        let guesses = [
            ("hull", msg!("traveller-file-import-no-hull", hull)),
            ("armour", msg!("traveller-file-import-no-armour")),
            ("power", msg!("traveller-file-import-no-power")),
            ("fuel", msg!("traveller-file-import-no-fuel")),
            ("sensors", msg!("traveller-file-import-no-sensors")),
            ("computer", msg!("traveller-file-import-no-computer")),
            ("tl", msg!("traveller-file-import-no-tl")),
        ];
        for (key, guess) in guesses {
            if self.keys.get(key).is_none() {
                self.warn(guess);
            }
        }
        if self.keys["thrust"] == 0 {
            self.warn(id!("traveller-file-import-no-thrust"));
        }
        if self
            .keys
            .get("stealth")
            .is_some_and(|stealth| stealth != "basic")
            && self.keys.get("reflec").is_some()
        {
            self.keys["reflec"] = false.into();
            self.warn(id!("traveller-file-import-reflec"));
        }
        self.write_mounts();
        match self.crew.take() {
            Some(crew) => self.keys["crew"] = crew.into_iter().chain(self.gunners()).collect(),
            None => {
                self.warn(id!("traveller-file-import-no-crew"));
                self.keys["crew_skill"] = 1.into();
            }
        }
        Some(self.keys)
    }
}
