//! All that is said of one ship, as its scenario keys. Whatever is left out or guessed is noted.

mod naming;
mod ratings;

use std::ops::{Range, RangeInclusive};

use serde_json::{Value as Json, json};

use self::naming::{class_below_name, out_of_capitals};
use super::fact::{Certainty, Fact, Figure, Said, Statement};
use super::people::{Character, characters, crew_of};
use crate::scenario::{CARRIES, CLASS_NAME, limits};
use crate::text::{Joiner, Text, id, msg};

/// A note quotes no more than this many lines.
const MOST_QUOTED: usize = 12;
/// The rest of a ship's places are kept for its crew.
const MOST_MARINES: i64 = (limits::PEOPLE - 2 * limits::MOUNTS) as i64;

#[derive(Default)]
pub struct Builder {
    pub keys: Json,
    pub tons: i64,
    pub mounts: usize,
    pub is_all_hardened: bool,
    pub notes: Vec<Text>,
    pub used: Vec<RangeInclusive<usize>>,
    /// Each with its words.
    pub not_understood: Vec<(RangeInclusive<usize>, String)>,
}

/// Why a description makes no ship.
pub struct LeftOut(pub Text);

pub fn quotes<'a>(words: impl IntoIterator<Item = &'a String>) -> Text {
    let mut words: Vec<&String> = words.into_iter().collect();
    // A word and then the phrase that it ends are quoted once.
    words.reverse();
    words.dedup_by(|earlier, later| later.ends_with(earlier.as_str()));
    words.reverse();
    let more = words.len().saturating_sub(MOST_QUOTED);
    let quoted = words
        .into_iter()
        .take(MOST_QUOTED)
        .map(|words| msg!("paste-quoted", words));
    Text::list(
        Joiner::Comma,
        quoted.chain((more > 0).then(|| msg!("paste-more", count = more))),
    )
}

/// Of a ship's descriptions, what the plainest and then the last says about something.
pub fn plainest<'a>(parts: &[Vec<&'a Said>], is_about: impl Fn(&Fact) -> bool) -> Vec<&'a Said> {
    let about = |part: &Vec<&'a Said>| {
        part.iter()
            .copied()
            .filter(|said| is_about(&said.fact))
            .collect::<Vec<_>>()
    };
    let certainty = |said: &Vec<&Said>| said.iter().map(|said| said.certainty).max();
    let mut best = parts
        .iter()
        .map(about)
        .max_by_key(certainty)
        .unwrap_or_default();
    let highest = certainty(&best);
    best.retain(|said| Some(said.certainty) == highest);
    best
}

impl Builder {
    pub fn note(&mut self, note: impl Into<Text>) {
        self.notes.push(note.into());
    }

    pub fn used(&mut self, said: &Said) {
        self.used.push(said.lines.clone());
    }

    pub fn not_understood(&mut self, said: &Said) {
        self.not_understood
            .push((said.lines.clone(), said.written.clone()));
    }

    pub fn add(&mut self, key: &str, item: Json) {
        match self.keys[key].as_array_mut() {
            Some(items) => items.push(item),
            None => self.keys[key] = json!([item]),
        }
    }

    /// `advice` says how such lines are written.
    pub fn note_what_was_not_understood(&mut self, advice: Text) {
        self.not_understood.sort_by_key(|(lines, _)| *lines.start());
        if !self.not_understood.is_empty() {
            let words = quotes(self.not_understood.iter().map(|(_, words)| words));
            let note = [msg!("paste-not-understood", words), advice];
            self.notes.insert(0, Text::list(Joiner::Semicolon, note));
        }
    }

    /// `parts` are the places of its descriptions among the statements.
    pub fn build(
        &mut self,
        statements: &[Statement],
        parts: &[Range<usize>],
    ) -> Result<(), LeftOut> {
        let whole = &statements[parts[0].start..parts[parts.len() - 1].end];
        let is_figure = |statement: &Statement| {
            !statement.is_prose
                && statement.has(|fact| {
                    matches!(fact, Fact::Figure(..) | Fact::Mounts(_)) && !fact.could_be_of_a_name()
                })
        };
        let opening = whole.iter().position(is_figure).unwrap_or(0);
        let title = self.name(whole);
        let name = self.keys["name"].as_str().unwrap_or_default().to_string();
        // What stands above a ship's first figure is its heading.
        let is_heading = |at: usize, said: &Said| {
            let is_above =
                at < opening && (whole[at].title.is_some() || matches!(said.fact, Fact::Unknown));
            let is_class =
                title.is_some_and(|title| at == title + 1) && class_below_name(whole, at).is_some();
            (is_above
                || ((Some(at) == title || is_class)
                    && (whole[at].said.len() < 6 || name.contains(&said.written))))
                && said.fact.could_be_of_a_name()
        };
        let facts = |part: &Range<usize>| {
            let placed = part.clone().flat_map(|at| {
                statements[at]
                    .said
                    .iter()
                    .map(move |said| (at - parts[0].start, said))
            });
            placed
                .filter(|(at, said)| !is_heading(*at, said))
                .map(|(_, said)| said)
                .collect()
        };
        let parts: Vec<Vec<&Said>> = parts.iter().map(facts).collect();
        let all = parts.concat();
        all.iter()
            .filter(|said| matches!(said.fact, Fact::Unread | Fact::Unknown))
            .for_each(|said| self.not_understood(said));
        self.figures(&parts, &all)?;
        self.what_is_left(&all);
        self.class(whole, title);
        self.equipment(&parts, &all);
        self.hardening(&all);
        self.weapons(&parts, &all);
        if self.mounts > limits::MOUNTS {
            return Err(LeftOut(msg!(
                "paste-traveller-too-many-mounts",
                limit = limits::MOUNTS
            )));
        }
        self.stores(&parts);
        self.fighters(&parts);
        self.crew(&parts, &all, whole);
        self.copies(title.map_or(&[][..], |title| &whole[title].said[..]));
        self.note_the_rest(&all);
        for key in ["name", CLASS_NAME] {
            self.keys[key] = self.keys[key].as_str().map(out_of_capitals).into();
        }
        Ok(())
    }

    /// From the line that names it. Copies of a carrier would share its fighters' names.
    fn copies(&mut self, said: &[Said]) {
        for said in said {
            if let Fact::Copies(count) = said.fact {
                if self.keys[CARRIES].is_null() {
                    self.keys["count"] = count.into();
                    self.note(msg!(
                        "paste-traveller-copies",
                        written = &said.written,
                        count
                    ));
                } else {
                    self.not_understood(said);
                }
            }
        }
    }

    fn crew(&mut self, parts: &[Vec<&Said>], all: &[&Said], whole: &[Statement]) {
        let marines = self
            .figure(parts, Figure::Marines)
            .filter(|&marines| marines > 0);
        if marines > Some(MOST_MARINES) {
            self.note(msg!("paste-traveller-many-marines", limit = MOST_MARINES));
        }
        self.keys["marines"] = marines.map(|marines| marines.min(MOST_MARINES)).into();
        let given = self.figure(parts, Figure::CrewSkill);
        let skill = given.unwrap_or(1);
        let (shared, people): (Vec<_>, Vec<_>) = characters(whole, self)
            .into_iter()
            .partition(Character::is_whole_crew);
        let counted = all
            .iter()
            .find(|said| matches!(said.fact, Fact::Headcount))
            .filter(|_| given.is_none());
        self.notes
            .extend(counted.map(|said| msg!("paste-traveller-headcount", written = &said.written)));
        if shared.is_empty() && people.is_empty() {
            self.keys["crew_skill"] = skill.into();
            self.notes.extend(
                (given.is_none() && counted.is_none()).then(|| msg!("paste-traveller-no-crew")),
            );
            return;
        }
        let crew = crew_of(&self.keys, skill, &shared, &people);
        let is_aboard_idle = |name: &&String| {
            crew.iter()
                .any(|member| member["name"] == **name && member["duty"] == "passenger")
        };
        let able = people.iter().filter(|person| !person.duties().is_empty());
        let idle = able
            .filter_map(|person| person.name.as_ref())
            .filter(is_aboard_idle);
        let people = Text::list(Joiner::And, idle.take(MOST_QUOTED));
        self.notes
            .extend((!people.is_empty()).then(|| msg!("paste-traveller-no-post", people)));
        if given.is_none()
            && crew
                .iter()
                .any(|member| member["name"].is_null() && member["skills"].is_object())
        {
            self.note(if shared.is_empty() {
                msg!("paste-traveller-stand-ins", skill)
            } else {
                msg!("paste-traveller-shared-skills", skill)
            });
        }
        self.keys["crew"] = crew.into();
    }

    fn note_the_rest(&mut self, all: &[&Said]) {
        let has_fighters = !self.keys[CARRIES].is_null();
        let written = |is_wanted: &dyn Fn(&Said) -> bool| {
            quotes(
                all.iter()
                    .filter(|said| is_wanted(said))
                    .map(|said| &said.written),
            )
        };
        let words = written(&|said| matches!(said.fact, Fact::Unplayed));
        self.notes
            .extend((!words.is_empty()).then(|| msg!("paste-traveller-unplayed", words)));
        let words = written(&|said| {
            matches!(said.fact, Fact::Craft)
                && !(has_fighters && said.written.to_lowercase().contains("fighter"))
                && (said.certainty == Certainty::Stated
                    || said.written.starts_with(char::is_numeric))
        });
        self.notes
            .extend((!words.is_empty()).then(|| msg!("paste-traveller-craft", words)));
        for said in all {
            if let Fact::Key(key, value) = &said.fact {
                self.keys[*key] = value.clone();
                self.used(said);
            } else if let Fact::Guess(guess) = &said.fact {
                self.note(guess.clone());
            }
        }
        let usual = [
            ("armour", id!("paste-traveller-usual-armour")),
            ("jump", id!("paste-traveller-usual-jump")),
            ("tl", id!("paste-traveller-usual-tl")),
            ("power", id!("paste-traveller-usual-power")),
            ("fuel", id!("paste-traveller-usual-fuel")),
            ("sensors", id!("paste-traveller-usual-sensors")),
            ("computer", id!("paste-traveller-usual-computer")),
        ];
        let lacking = usual
            .into_iter()
            .filter(|(key, _)| self.keys[*key].is_null() && (*key != "jump" || self.tons >= 100));
        let figures = Text::list(Joiner::And, lacking.map(|(_, usual)| usual));
        self.notes
            .extend((!figures.is_empty()).then(|| msg!("paste-traveller-usual", figures)));
    }
}
