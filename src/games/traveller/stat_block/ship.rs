//! All that is said of one ship, as its scenario keys. Whatever is left out or guessed is noted.

use std::ops::{Range, RangeInclusive};

use serde_json::{Value as Json, json};

use super::fact::{Certainty, Fact, Figure, Said, Statement, Title};
use super::people::{Character, characters, crew_of};
use super::ships::best_title;
use crate::games::traveller::files::standard_hull;
use crate::scenario::{CARRIES, CLASS_NAME, limits};
use crate::text::{Joiner, Text, id, msg};

/// A note quotes no more than this many lines.
const MOST_QUOTED: usize = 12;
/// A name stands no more statements than this above its class.
const NAME_TO_CLASS: usize = 2;
/// What stays in capitals, besides numerals and words without a vowel.
const PREFIXES: [&str; 7] = ["ISS", "IISS", "INS", "IMS", "IMV", "USS", "ISV"];
/// What loses its capital within a name.
const SMALL_WORDS: [&str; 4] = [" Of ", " The ", " And ", " In "];
const TONS_FOR_A_POINT: f64 = 2.5;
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

/// A book prints its headings in capitals, which would shout in every line of the log.
fn out_of_capitals(name: &str) -> String {
    if name.contains(char::is_lowercase) {
        return name.into();
    }
    let recased = |word: &str| {
        let letters = word.trim_matches(|letter: char| !letter.is_alphabetic());
        let stays = PREFIXES.contains(&letters)
            || !word.contains(['A', 'E', 'I', 'O', 'U', 'Y'])
            || word.contains(|letter: char| letter.is_numeric() || letter == '.')
            || letters.chars().all(|letter| "IVX".contains(letter));
        let second = word
            .char_indices()
            .filter(|(_, letter)| letter.is_alphabetic())
            .nth(1);
        match second.filter(|_| !stays) {
            Some((at, _)) => format!("{}{}", &word[..at], word[at..].to_lowercase()),
            None => word.to_string(),
        }
    };
    let name: String = name.split_inclusive([' ', '-', '/']).map(recased).collect();
    SMALL_WORDS
        .iter()
        .fold(name, |name, word| name.replace(word, &word.to_lowercase()))
}

fn is_a_class(name: &str) -> bool {
    let name = name.to_lowercase();
    name.starts_with("type ") || name.split([' ', '-']).any(|word| word == "class")
}

/// `Tollkeeper-class Cutter`, `Type A trader` or `Far trader, 200 tons` on the line below a heading, which then is the ship's own name.
fn class_below_name(whole: &[Statement], at: usize) -> Option<&Title> {
    let (above, own) = (&whole[at.checked_sub(1)?], whole.get(at)?);
    let is_named = above.title.as_ref().is_some_and(|title| title.rank > 0);
    let is_only_named = above.follows_gap && !above.has(|fact| matches!(fact, Fact::Figure(..)));
    let is_described = is_only_named && own.figure(Figure::Tons).is_some();
    own.title.as_ref().filter(|title| {
        is_named
            && !own.follows_gap
            && title.rank < Title::OF_A_NAME
            && (is_described || is_a_class(&title.name))
    })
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

    /// Gives the place of the statement that names it.
    fn name(&mut self, whole: &[Statement]) -> Option<usize> {
        let certainty = |statement: &Statement| {
            statement
                .figure(Figure::Tons)
                .map(|(_, certainty)| certainty)
        };
        let hull = whole
            .iter()
            .position(|statement| certainty(statement) == Some(Certainty::Stated));
        let hull = hull
            .or(whole
                .iter()
                .position(|statement| certainty(statement).is_some()))
            .unwrap_or(0);
        let rank = |at: &usize| whole[*at].title.as_ref().map_or(0, |title| title.rank);
        let above = best_title(&whole[..=hull]);
        let anywhere = best_title(whole)
            .filter(|at| rank(at) == Title::OF_A_NAME || (above.is_none() && rank(at) > 2));
        // A book has the name above the class.
        let above_class = |class: usize| {
            let first = class.saturating_sub(NAME_TO_CLASS);
            let name = best_title(&whole[first..class]).filter(|_| {
                rank(&class) == Title::OF_A_CLASS || class_below_name(whole, class).is_some()
            });
            name.map_or(class, |name| first + name)
        };
        let title = anywhere.or(above).map(above_class);
        let in_sentence = whole
            .iter()
            .flat_map(|statement| &statement.said)
            .find_map(|said| {
                if let Fact::Name(name) = &said.fact {
                    Some((name, &said.lines))
                } else {
                    None
                }
            });
        let titled = title.and_then(|at| Some((&whole[at].title.as_ref()?.name, &whole[at].lines)));
        match titled.or(in_sentence) {
            Some((name, lines)) => {
                self.keys["name"] = name.as_str().into();
                self.used.push(lines.clone());
            }
            None => {
                self.keys["name"] = id!("sheet-default-name").to_words().into();
                self.note(id!("paste-traveller-no-name"));
            }
        }
        title
    }

    /// From `Class: Tollkeeper`, or a heading such as `Tollkeeper-class Cutter`.
    fn class(&mut self, whole: &[Statement], title: Option<usize>) {
        let labelled = whole.iter().rev().find_map(|statement| {
            let title = statement.title.as_ref()?;
            (title.rank == Title::OF_A_CLASS).then_some((&title.name, &statement.lines))
        });
        let below = || {
            let at = title? + 1;
            Some((&class_below_name(whole, at)?.name, &whole[at].lines))
        };
        if let Some((name, lines)) = labelled.or_else(below) {
            self.keys[CLASS_NAME] = name.as_str().into();
            self.used.push(lines.clone());
        } else if self.keys["name"].as_str().is_some_and(is_a_class) {
            self.keys[CLASS_NAME] = self.keys["name"].clone();
        }
    }

    fn what_is_left(&mut self, all: &[&Said]) {
        for said in all {
            if let Fact::Left(figure, left) = said.fact
                && self.keys[figure.key()]
                    .as_f64()
                    .is_some_and(|whole| left < whole && left >= 1.0)
            {
                self.keys[format!("{}_left", figure.key())] = (left as i64).into();
            }
        }
    }

    /// The first of the plainest statements holds. Fuel and cargo may be in several tanks and holds.
    fn figure(&mut self, parts: &[Vec<&Said>], figure: Figure) -> Option<i64> {
        let given = plainest(
            parts,
            |fact| matches!(fact, Fact::Figure(which, _) if *which == figure),
        );
        let first = *given.first()?;
        let mut values: Vec<f64> = given
            .iter()
            .filter_map(|said| said.figure(figure))
            .collect();
        values.dedup();
        let value = match figure {
            Figure::Fuel => values.iter().sum::<f64>().ceil(),
            Figure::Cargo | Figure::Marines => values.iter().sum::<f64>().floor(),
            Figure::Tl
            | Figure::Tons
            | Figure::Hull
            | Figure::Armour
            | Figure::Thrust
            | Figure::Jump
            | Figure::Power
            | Figure::CrewSkill
            | Figure::Thruster => {
                let others = given
                    .iter()
                    .filter(|said| said.figure(figure) != Some(values[0]));
                if values.len() > 1 {
                    self.note(msg!(
                        "paste-traveller-twice",
                        kept = &first.written,
                        others = quotes(others.map(|said| &said.written))
                    ));
                }
                values[0]
            }
        } as i64;
        let least = i64::from(matches!(figure, Figure::Tons | Figure::Hull));
        if !(least..=if figure == Figure::Tl {
            limits::SKILL
        } else {
            limits::SIZE
        })
            .contains(&value)
            || (matches!(figure, Figure::Thrust | Figure::Thruster) && value > limits::SKILL)
        {
            given.iter().for_each(|said| self.not_understood(said));
            return None;
        }
        let is_summed = matches!(figure, Figure::Fuel | Figure::Cargo | Figure::Marines);
        let agreeing = parts.iter().flatten().filter(|said| {
            said.certainty > Certainty::Inferred && said.figure(figure) == Some(value as f64)
        });
        agreeing
            .chain(given.iter().take(if is_summed { given.len() } else { 1 }))
            .for_each(|said| self.used(said));
        if first.certainty == Certainty::Inferred {
            self.note(msg!(
                "paste-traveller-inferred",
                figure = figure.key(),
                value,
                written = &first.written
            ));
        }
        Some(value)
    }

    /// For notes that give only what a fight needs, and are of one ship.
    fn tons_by_hull(&mut self, all: &[&Said]) -> Option<i64> {
        let mut hulls = all.iter().filter_map(|said| said.figure(Figure::Hull));
        let hull = hulls.next()?;
        let tons = (hull * TONS_FOR_A_POINT).round() as i64;
        let is_doubtful = |said: &&Said| {
            matches!(
                said.fact,
                Fact::Unread | Fact::Structure | Fact::Figure(Figure::Tons, _)
            )
        };
        (hulls.all(|other| other == hull)
            && (1..=limits::SIZE).contains(&tons)
            && !all.iter().any(is_doubtful))
        .then(|| {
            self.note(msg!(
                "paste-traveller-tons-by-hull",
                tons,
                hull = hull as i64
            ));
            tons
        })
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

    fn figures(&mut self, parts: &[Vec<&Said>], all: &[&Said]) -> Result<(), LeftOut> {
        self.tons = self
            .figure(parts, Figure::Tons)
            .or_else(|| self.tons_by_hull(all))
            .ok_or(LeftOut(msg!("paste-traveller-no-tons")))?;
        let usual = i64::from(standard_hull(self.tons as i32));
        let is_older = all.iter().any(|said| matches!(said.fact, Fact::Structure));
        let hull = if is_older {
            None
        } else {
            self.figure(parts, Figure::Hull)
        };
        match hull {
            _ if is_older => self.note(msg!("paste-traveller-other-edition", hull = usual)),
            None => self.note(msg!("paste-traveller-no-hull", hull = usual)),
            Some(hull) if hull * 2 < usual || hull > usual * 2 => self.note(msg!(
                "paste-traveller-odd-hull",
                hull,
                tons = self.tons,
                usual
            )),
            Some(_) => {}
        }
        let mut thruster = self
            .figure(parts, Figure::Thruster)
            .filter(|&rating| rating > 0);
        let mut thrust = self.figure(parts, Figure::Thrust);
        match (thrust, thruster) {
            (None, Some(rating)) => {
                thrust = thruster.take();
                self.note(msg!("paste-traveller-reaction-drive", thrust = rating));
            }
            (Some(_), Some(_)) => self.note(id!("paste-traveller-burn")),
            (None, None) => self.note(id!("paste-traveller-no-thrust")),
            (Some(_), None) => {}
        }
        self.keys["tons"] = self.tons.into();
        self.keys["hull"] = hull.into();
        self.keys["thrust"] = thrust.unwrap_or(0).into();
        self.keys["thruster"] = thruster.into();
        for figure in [
            Figure::Tl,
            Figure::Armour,
            Figure::Jump,
            Figure::Power,
            Figure::Fuel,
            Figure::Cargo,
        ] {
            self.keys[figure.key()] = self.figure(parts, figure).into();
        }
        Ok(())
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
