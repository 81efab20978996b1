//! One column of a table, as a ship under its scenario keys.

use std::sync::LazyLock;

use serde_json::{Value as Json, json};

use super::glitches::read_glitches;
use super::label::Label;
use super::table::Table;
use super::weapons::read_weapons;
use super::words::{clipped, first_number, is_nothing, is_number, shield_size};
use crate::games::editions_of;
use crate::games::spacepirates::both_editions::ship::sized_shield;
use crate::games::spacepirates::design::default_speed;
use crate::games::spacepirates::{Profile, SpacePirates};
use crate::scenario::{Document, Files, GameInfo, Node, fold_german};
use crate::text::{Joiner, MessageId, Text, id, msg};

/// S-V6-29: the glitches that a ship comes with when it is bought used.
const USED_GLITCHES: usize = 2;

pub fn current_edition() -> &'static GameInfo {
    editions_of(SpacePirates::INFO)
        .last()
        .map_or(SpacePirates::INFO, |(_, game)| game)
}

/// The bare hulls of S-V6-29.
pub fn hulls() -> Vec<Node> {
    let mut hulls = Document::stock(current_edition());
    hulls.retain(|ship| {
        ship.get("shield")
            .is_none_or(|shield| shield.to_json() == 0)
    });
    hulls
}

fn words_of(typed: &str) -> Vec<String> {
    let words = typed.split([' ', '(', ')', ',']).chain([typed]);
    words.map(fold_german).collect()
}

pub fn has_a_hull(typed: &str) -> bool {
    static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
        let hulls = hulls();
        let names = hulls.iter().filter_map(|hull| hull.get("name")?.as_text());
        names.map(fold_german).collect()
    });
    !typed.is_empty() && words_of(typed).iter().any(|word| NAMES.contains(word))
}

/// The hull of S-V6-29 that a `Typ` names, alone or among other words.
pub fn hull_named<'a>(hulls: &'a [Node], typed: &str) -> Option<&'a Node> {
    let words = words_of(typed);
    hulls.iter().find(|hull| {
        hull.get("name")
            .and_then(Node::as_text)
            .is_some_and(|name| words.contains(&fold_german(name)))
    })
}

/// A value that the ship cannot do without is missing, or cannot be read.
pub struct Unreadable(pub Text);

pub struct Reader<'a> {
    pub table: &'a Table,
    pub column: usize,
    pub hulls: &'a [Node],
    pub is_first_edition: bool,
    /// What was left out or guessed.
    pub notes: Vec<Text>,
}

impl<'a> Reader<'a> {
    /// Copied text has a cell that spans two ships only once.
    fn value(&mut self, label: Label) -> Option<&'a str> {
        let row = self.table.row(label)?;
        if self.column >= row.values.len() {
            let shared = row.values.last().filter(|shared| !shared.is_empty())?;
            self.notes.push(msg!(
                "sheet-shared",
                label = &row.written,
                value = clipped(shared)
            ));
            return Some(shared);
        }
        self.table.value(label, self.column)
    }

    fn unreadable(&self, label: Label, value: &str) -> Unreadable {
        let label = self.table.row(label).map_or("", |row| &row.written);
        Unreadable(msg!("sheet-not-a-number", label, value = clipped(value)))
    }

    /// The first number of a value. Whatever else it says is reported, unless it is `expected`.
    fn number_in(
        &mut self,
        label: Label,
        value: &str,
        expected: fn(&str) -> bool,
    ) -> Result<i64, Unreadable> {
        let Some((span, number)) = first_number(value) else {
            return if is_nothing(value) {
                Ok(0)
            } else {
                Err(self.unreadable(label, value))
            };
        };
        let (before, after) = (&value[..span.start], &value[span.end..]);
        let is_dice = fold_german(before) == "w"
            || after
                .strip_prefix(['W', 'w'])
                .is_some_and(|sides| sides.starts_with(char::is_numeric));
        let number = number
            .filter(|_| !is_dice)
            .ok_or_else(|| self.unreadable(label, value))?;
        let rest = format!("{before}{after}");
        if !is_nothing(&rest) && !expected(&rest) {
            let label = self.table.row(label).map_or("", |row| &row.written);
            self.notes
                .push(msg!("sheet-read-as", label, value = clipped(value), number));
        }
        Ok(number)
    }

    fn number(&mut self, label: Label) -> Result<Option<i64>, Unreadable> {
        self.value(label)
            .map(|value| self.number_in(label, value, |_| false))
            .transpose()
    }

    /// What is left and the whole, where a sheet has `9/12`, `9 von 12` or `12 (aktuell 9)`.
    fn worn(&self, label: Label) -> Option<(i64, i64)> {
        let value = self.table.value(label, self.column)?;
        let (left, whole) = ["/", " von ", " of "]
            .iter()
            .find_map(|mark| value.split_once(mark))
            .or_else(|| {
                let mut marks = ["(aktuell", "(derzeit", "(noch"].into_iter();
                let (whole, left) = marks.find_map(|mark| value.split_once(mark))?;
                Some((left.trim_matches([':', ')']), whole))
            })?;
        let [left, whole] = [left, whole].map(|part| part.trim().parse::<u16>().ok());
        let (left, whole) = (i64::from(left?), i64::from(whole?));
        (left <= whole).then_some((left, whole))
    }

    fn shield(&mut self) -> Result<Option<i64>, Unreadable> {
        let Some(value) = self.value(Label::Shield) else {
            return Ok(None);
        };
        let size = |words: &str| {
            let is_bare = first_number(words).is_none();
            sized_shield(shield_size(words).filter(|_| is_bare).unwrap_or(words))
        };
        match size(value) {
            Some(points) => Ok(Some(points.into())),
            None => self
                .number_in(Label::Shield, value, |rest| {
                    sized_shield(shield_size(rest).unwrap_or(rest)).is_some()
                })
                .map(Some),
        }
    }

    fn ftl(&mut self) -> Result<Option<i64>, Unreadable> {
        let label = if self.table.has(Label::Ftl) {
            Label::Ftl
        } else {
            Label::Drive
        };
        let Some(value) = self.value(label) else {
            return Ok(None);
        };
        let word = fold_german(value);
        if first_number(value).is_some() || is_nothing(value) {
            return self
                .number_in(label, value, |rest| {
                    ["ftl", "ftlantrieb"].contains(&fold_german(rest).as_str())
                })
                .map(Some);
        }
        let is_denied = value
            .split(' ')
            .any(|word| !word.is_empty() && word != "-" && is_nothing(word));
        let has_ftl =
            !is_denied && (word.contains("ftl") || word.contains("hyper") || word == "ja");
        self.notes.push(msg!(
            "sheet-ftl-unrated",
            value = clipped(value),
            ftl = i32::from(has_ftl)
        ));
        Ok(Some(has_ftl.into()))
    }

    fn or_zero(&mut self, value: Option<i64>, figure: MessageId) -> i64 {
        if value.is_none() {
            self.notes.push(msg!("sheet-no-figure", figure));
        }
        value.unwrap_or(0)
    }

    /// Agility, Reliability, damage points and FTL, from the sheet or else from its hull.
    fn figures(&mut self, glitches: usize) -> Result<[Option<i64>; 4], Unreadable> {
        let mut figures = [
            self.number(Label::Agility)?,
            self.number(Label::Reliability)?,
            match self.worn(Label::Structure) {
                Some((_, whole)) => Some(whole),
                None => self.number(Label::Structure)?,
            },
            self.ftl()?,
        ];
        let typed = self
            .table
            .value(Label::Hull, self.column)
            .filter(|_| figures.contains(&None));
        let Some((typed, hull)) =
            typed.and_then(|typed| Some((typed, hull_named(self.hulls, typed)?.to_json())))
        else {
            return Ok(figures);
        };
        let is_used = fold_german(typed).contains("gebraucht")
            || (self.table.has_used_prices() && glitches >= USED_GLITCHES);
        let keys = ["agility", "reliability", "structure", "ftl"];
        let mut taken = Vec::new();
        for ((figure, key), label) in figures
            .iter_mut()
            .zip(keys)
            .zip(FIGURE_NAMES)
            .filter(|((figure, _), _)| figure.is_none())
        {
            let value =
                hull[key].as_i64().unwrap_or(0) - i64::from(key == "reliability" && is_used);
            *figure = Some(value);
            taken.push(Text::list(
                Joiner::Space,
                [label.into(), Text::Number(value)],
            ));
        }
        let hull = hull["name"].as_str().unwrap_or_default();
        self.notes.push(msg!(
            "sheet-from-hull",
            hull,
            figures = Text::list(Joiner::And, taken),
            used = is_used
        ));
        Ok(figures)
    }

    /// A value may list several people, as `5, 3`.
    fn profiles(&mut self, label: Label) -> Result<Vec<i64>, Unreadable> {
        let Some(value) = self.value(label).filter(|value| !is_nothing(value)) else {
            return Ok(Vec::new());
        };
        let each: Vec<&str> = value.split([',', '/', '\n']).map(str::trim).collect();
        let each = if each.iter().all(|level| is_number(level)) {
            each
        } else {
            vec![value]
        };
        each.into_iter()
            .map(|level| self.number_in(label, level, |_| false))
            .collect()
    }

    fn crew(&mut self, weapons: usize) -> Result<Json, Unreadable> {
        let [pilot, gunners, engineers] =
            [Label::Pilot, Label::Mercenary, Label::Engineer].map(|label| self.profiles(label));
        let (pilot, gunners, engineers) = (pilot?, gunners?, engineers?);
        let usual = i64::from(Profile::USUAL);
        let posts = [
            (&pilot, id!("spacepirates-profile-pilot")),
            (&gunners, id!("spacepirates-profile-mercenary")),
            (&engineers, id!("spacepirates-profile-engineer")),
        ];
        let lacking = Text::list(
            Joiner::And,
            posts
                .iter()
                .filter(|(levels, _)| levels.is_empty())
                .map(|&(_, profile)| profile),
        );
        if !lacking.is_empty() {
            self.notes
                .push(msg!("sheet-no-profile", profiles = lacking, level = usual));
        }
        if gunners.len() <= 1 && weapons > 1 {
            self.notes.push(msg!("sheet-gunner-each", weapons));
        }
        Ok(json!({
            "pilot": pilot.first().unwrap_or(&usual),
            "gunners": match gunners[..] {
                [] => vec![usual; weapons],
                [level] => vec![level; weapons.max(1)],
                _ => gunners,
            },
            "engineers": if engineers.is_empty() { vec![usual] } else { engineers },
        }))
    }

    /// `crew` is that of a table beside it, for a sheet that gives no profiles.
    pub fn read(&mut self, name: &str, crew: Option<Vec<Json>>) -> Result<Json, Unreadable> {
        let weapons = self
            .value(Label::Weapons)
            .map(|text| read_weapons(text, self.is_first_edition, &mut self.notes));
        let glitches = self
            .value(Label::Glitches)
            .map(|text| read_glitches(text, &mut self.notes))
            .unwrap_or_default();
        let [agility, reliability, structure, ftl] = self.figures(glitches.len())?;
        let structure = structure
            .filter(|&points| points > 0)
            .ok_or_else(|| Unreadable(msg!("sheet-no-structure")))?;
        let agility = self.or_zero(agility, FIGURE_NAMES[0]);
        let speed = self.number(Label::Speed)?;
        if self.is_first_edition && speed.is_none() {
            self.notes.push(msg!(
                "sheet-no-speed",
                speed = default_speed(agility.clamp(-9, 9) as i32)
            ));
        }
        if weapons.is_none() {
            self.notes.push(msg!("sheet-no-weapons"));
        }
        let weapons = weapons.unwrap_or_default();
        let (shield_left, shield) = match self.worn(Label::Shield) {
            Some((left, whole)) => (Some(left), Some(whole)),
            None => (None, self.shield()?),
        };
        let worn = self
            .worn(Label::Structure)
            .map(|(left, whole)| whole - left);
        let toughness = self.number(Label::Toughness)?;
        let lacks_toughness = |person: &Json| person["toughness"].is_null();
        let is_usual = toughness.is_none()
            && crew
                .as_ref()
                .is_none_or(|crew| crew.iter().any(lacks_toughness));
        if is_usual && !self.is_first_edition {
            self.notes.push(msg!("sheet-no-toughness"));
        }
        let mut ship = json!({
            "name": name, "speed": speed, "agility": agility,
            "reliability": self.or_zero(reliability, FIGURE_NAMES[1]), "structure": structure,
            "ftl": self.or_zero(ftl, FIGURE_NAMES[3]), "shield": self.or_zero(shield, id!("spacepirates-shield")),
            "damage": self.number(Label::Damage)?.or(worn).filter(|&damage| damage != 0),
            "shield_left": shield_left, "toughness": toughness,
        });
        let posts = match crew {
            Some(crew) => json!({"crew": crew}),
            None => self.crew(weapons.len())?,
        };
        for (key, value) in posts.as_object().into_iter().flatten() {
            ship[key] = value.clone();
        }
        ship["glitches"] = json!((!glitches.is_empty()).then_some(glitches));
        ship["weapons"] = weapons.into();
        self.note_the_rest();
        Ok(ship)
    }

    fn note_the_rest(&mut self) {
        if let Some(accessories) = self
            .table
            .value(Label::Accessories, self.column)
            .filter(|listed| !is_nothing(listed))
        {
            self.notes.push(msg!(
                "sheet-accessories",
                accessories = quoted(accessories.lines())
            ));
        }
        let table = self.table;
        self.note_unread(table);
    }

    pub fn note_unread(&mut self, table: &Table) {
        for (name, remark) in &table.remarks {
            self.notes.push(msg!(
                "sheet-remark",
                remark = clipped(remark),
                about = clipped(name)
            ));
        }
        if !table.unread.is_empty() {
            let rows = quoted(table.unread.iter().map(String::as_str));
            self.notes.push(msg!("sheet-unread", rows));
        }
    }
}

/// The first few, and how many more there are.
pub fn quoted<'a>(mut entries: impl Iterator<Item = &'a str>) -> Text {
    let mut shown: Vec<Text> = entries
        .by_ref()
        .take(12)
        .map(|entry| Text::verbatim(clipped(entry)))
        .collect();
    let count = entries.count();
    shown.extend((count > 0).then(|| msg!("paste-more", count)));
    Text::list(Joiner::Semicolon, shown)
}

const FIGURE_NAMES: [MessageId; 4] = [
    id!("sheet-agility"),
    id!("sheet-reliability"),
    id!("sheet-structure"),
    id!("sheet-ftl"),
];
