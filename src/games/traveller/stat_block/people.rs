//! A character's line: a name, characteristics and skills.

use enum_map::EnumMap;
use serde_json::{Value as Json, json};
use strum::VariantArray;

use super::entry::brackets_after;
use super::fact::{Fact, Statement};
use super::ship::Builder;
use super::term::{Term, Topic};
use super::token::{Kind, Token, quoted};
use crate::games::traveller::crew::{Characteristic, Duty, Skill};
use crate::games::traveller::files::{housing_key, read_skill};
use crate::games::traveller::weapon::Housing;
use crate::scenario::{limits, rows};
use crate::text::{fold, msg};

const SCORES_IN_FULL: [&str; 6] = [
    "strength",
    "dexterity",
    "endurance",
    "intellect intelligence",
    "education",
    "social standing",
];
/// What a character's line has besides, and a fight does not need.
const BESIDES: &str = "age aged term cash cr psi rank upp skill characteristic dm level";
const HIGHEST: i64 = 30;
/// In tokens.
const LONGEST_SKILL: usize = 10;

#[derive(Clone, Debug)]
pub(super) struct ReadSkill {
    name: String,
    pub level: i64,
    /// None for one that plays no part in a battle.
    pub skills: Vec<Skill>,
}

impl ReadSkill {
    pub fn named(name: &str, level: i64) -> Option<Self> {
        Some(Self {
            name: name.into(),
            level,
            skills: read_skill(name)
                .ok()
                .filter(|_| !name.contains([',', ';']) && !name.contains(char::is_numeric))?
                .skills,
        })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Character {
    pub(super) name: Option<String>,
    pub(super) scores: EnumMap<Characteristic, Option<i64>>,
    pub(super) skills: Vec<ReadSkill>,
    /// It has a label, a speciality or `Pilot-2`, as a count of the crew never has.
    pub(super) is_marked: bool,
    /// The post that the text gives them.
    pub(super) post: Option<Duty>,
    /// Their name or post was read apart from their skills.
    pub(super) is_listed: bool,
    /// `Crew` or a post stands where a name would.
    pub(super) is_labelled_crew: bool,
    /// The text gives at most a level for their post, so their other skills are a stand-in's.
    pub(super) is_sketched: bool,
}

impl Character {
    pub fn has_scores(&self) -> bool {
        self.scores.values().flatten().count() > 2
    }

    /// Whether it is a character even among the lines of a ship.
    pub fn is_plainly_one(&self) -> bool {
        self.has_scores()
            || (self.is_marked
                && self.skills.len() > 1
                && self.skills.iter().any(|known| !known.skills.is_empty()))
    }

    pub fn is_one(&self) -> bool {
        self.skills.len() > 1 || (self.has_scores() && !self.skills.is_empty())
    }

    /// It has nothing that is one person's.
    pub(super) fn is_whole_crew(&self) -> bool {
        self.name.is_none() && !self.is_listed && self.scores.values().all(Option::is_none)
    }

    pub(super) fn can_learn(&self, known: &ReadSkill) -> bool {
        !self.has(known) && self.skills.len() < limits::SKILLS
    }

    pub(super) fn learn(&mut self, skills: impl IntoIterator<Item = ReadSkill>) {
        for known in skills {
            if self.can_learn(&known) {
                self.skills.push(known);
            }
        }
    }

    fn has(&self, other: &ReadSkill) -> bool {
        self.skills.iter().any(|own| {
            if own.skills.is_empty() {
                fold(&own.name) == fold(&other.name)
            } else {
                own.skills == other.skills
            }
        })
    }

    fn goes_on_in(&self, next: &Self) -> bool {
        let is_scored_twice = self
            .scores
            .values()
            .zip(next.scores.values())
            .any(|(own, next)| own.and(*next).is_some());
        next.name.is_none()
            && !next.is_listed
            && !next.is_labelled_crew
            && !self.is_labelled_crew
            && (!self.is_sketched
                || self.duties().is_empty()
                || self.skills.is_empty()
                || next.skills.is_empty())
            && !is_scored_twice
            && !next.skills.iter().any(|known| self.has(known))
            && self.skills.len() + next.skills.len() <= limits::SKILLS
    }

    /// Their post, the duty that a word of the name gives, and then those that they have a skill for, the best first.
    pub(super) fn duties(&self) -> Vec<Duty> {
        let duty = |skill| match skill {
            Skill::SmallCraft | Skill::Spacecraft | Skill::CapitalShips => Some(Duty::Pilot),
            Skill::Gunner | Skill::GunnerCapital => Some(Duty::Gunner),
            Skill::GunnerScreen => Some(Duty::ScreenGunner),
            Skill::MDrive | Skill::JDrive | Skill::Power | Skill::LifeSupport => {
                Some(Duty::Engineer)
            }
            Skill::Sensors | Skill::Comms | Skill::Astrogation => Some(Duty::SensorOperator),
            Skill::Tactics | Skill::Leadership => Some(Duty::Captain),
            Skill::JackOfAllTrades => None,
        };
        let mut skills: Vec<&ReadSkill> = self.skills.iter().collect();
        skills.sort_by_key(|known| -known.level);
        let name = self.name.as_deref().unwrap_or_default().to_lowercase();
        let name = name.replace("capt.", "captain").replace("cpt.", "captain");
        let titled = Duty::VARIANTS
            .iter()
            .copied()
            .filter(|duty| name.split(' ').any(|word| word == duty.key()));
        self.post
            .into_iter()
            .chain(titled)
            .chain(
                skills
                    .into_iter()
                    .filter_map(|known| duty(*known.skills.first()?)),
            )
            .collect()
    }

    /// Under a crew member's keys, with every duty that would suit.
    pub fn keys(&self) -> Json {
        let skills: Vec<String> = self
            .skills
            .iter()
            .map(|known| format!("{} {}", known.name, known.level))
            .collect();
        let duty = self.duties().first().map_or("passenger", |duty| duty.key());
        let mut keys = json!({"name": self.name, "duty": duty, "skills": skills.join(", ")});
        for (characteristic, score) in self.scores {
            keys[characteristic.key()] = score.into();
        }
        keys.as_object_mut()
            .into_iter()
            .for_each(|keys| keys.retain(|_, value| !value.is_null()));
        keys
    }

    /// A stand-in's skills with their own levels, for someone who is only sketched.
    fn over(&self, usual: &Json) -> Option<Json> {
        let mut skills = self.is_sketched.then(|| usual.clone())?;
        for known in &self.skills {
            if let Some(skill) = known.skills.first() {
                *skills.get_mut(skill.family().to_lowercase())? = known.level.into();
            }
        }
        Some(skills).filter(|skills| !skills.is_null())
    }

    /// They take the first post that suits them and that a stand-in holds, who is called by their duty.
    pub fn join(&self, crew: &mut Vec<Json>) {
        let is_stand_in = |member: &Json, duty: Duty| {
            let name = fold(member["name"].as_str().unwrap_or_default());
            member["duty"] == duty.key()
                && name.trim_end_matches(char::is_numeric) == fold(duty.key())
        };
        let duties = self.duties();
        let mut keys = self.keys();
        match duties
            .iter()
            .find_map(|&duty| crew.iter().position(|member| is_stand_in(member, duty)))
        {
            Some(place) => {
                keys["duty"] = crew[place]["duty"].take();
                if let Some(skills) = self.over(&crew[place]["skills"]) {
                    keys["skills"] = skills;
                }
                crew[place]
                    .get("turret")
                    .into_iter()
                    .for_each(|turret| keys["turret"] = turret.clone());
                crew[place] = keys;
            }
            None => {
                let is_free = |duty: &&Duty| {
                    matches!(duty, Duty::Engineer | Duty::SensorOperator | Duty::Marine)
                        || crew.iter().all(|member| member["duty"] != duty.key())
                };
                keys["duty"] = duties
                    .iter()
                    .find(is_free)
                    .map_or("passenger", |duty| duty.key())
                    .into();
                crew.push(keys);
            }
        }
    }
}

/// Six digits with nothing between them, and how many tokens they are.
pub(super) fn upp(tokens: &[Token], at: usize) -> Option<([i64; 6], usize)> {
    let is_part =
        |token: &&Token| token.is_attached() && token.written.starts_with(char::is_alphanumeric);
    let length = 1 + tokens[at + 1..].iter().take(6).take_while(is_part).count();
    let written = quoted(&tokens[at..at + length]);
    let is_labelled = tokens[at.saturating_sub(2)..at]
        .iter()
        .any(|token| token.word == "upp");
    let is_likely = written.contains(char::is_numeric) && !written.contains('0');
    let digit = |letter: char| {
        letter
            .to_digit(if is_labelled { 18 } else { 16 })
            .map(i64::from)
    };
    let scores: Vec<i64> = written
        .chars()
        .map(digit)
        .collect::<Option<_>>()
        .filter(|_| is_labelled || is_likely)?;
    Some((scores.try_into().ok()?, length))
}

pub(super) fn characteristic(token: &Token) -> Option<Characteristic> {
    let is_called = |each: &Characteristic| {
        token.word == each.key()
            || SCORES_IN_FULL[*each as usize]
                .split(' ')
                .any(|word| word == token.word)
    };
    Characteristic::VARIANTS.iter().copied().find(is_called)
}

/// The skill that some words end with, and where it begins among them.
fn skill_ending(words: &[Token], speciality: &[Token], level: i64) -> Option<(usize, ReadSkill)> {
    let is_start = |&start: &usize| {
        words[start].is_word()
            && words[start..]
                .iter()
                .filter(|token| token.kind == Kind::Open)
                .count()
                == words[start..]
                    .iter()
                    .filter(|token| token.kind == Kind::Close)
                    .count()
    };
    (words.len().saturating_sub(LONGEST_SKILL)..words.len())
        .rev()
        .filter(is_start)
        .find_map(|start| {
            let name = quoted(words[start..].iter().chain(speciality));
            Some((
                start,
                ReadSkill::named(name.trim_end_matches([' ', '+']), level)?,
            ))
        })
}

/// `Sensors 1` after other skills. By itself it is a line of a ship.
fn sensors_ending(words: &[Token], level: i64) -> Option<(usize, ReadSkill)> {
    let start = words.iter().rposition(|token| token.word != "+")?;
    (words[start].word == "sensor").then(|| {
        let name = "Electronics (sensors)".into();
        (
            start,
            ReadSkill {
                name,
                level,
                skills: vec![Skill::Sensors],
            },
        )
    })
}

/// A score that has this DM.
pub(super) fn score_with_dm(dm: i64) -> Option<i64> {
    [0, 1, 4, 7, 9, 12, 15]
        .get(usize::try_from(dm + 3).ok()?)
        .copied()
}

/// `DEX +1` gives the DM, which stands for a score that has it.
pub(super) fn score(figure: &Token, value: i64, follows_a_plus: bool) -> i64 {
    let is_negative = figure.written.starts_with(" -") && value > 0;
    let dm = (follows_a_plus || is_negative).then_some(if is_negative {
        -value.min(HIGHEST)
    } else {
        value.min(HIGHEST)
    });
    dm.and_then(score_with_dm).unwrap_or(value.min(HIGHEST))
}

/// What an entry says of a character, if anything, and the parts of it that were not understood.
pub fn character(tokens: &[Token]) -> Option<(Character, Vec<&[Token]>)> {
    let mut read = Character::default();
    let mut unread = Vec::new();
    let mut awaited = std::collections::VecDeque::new();
    let (mut start, mut at, mut brackets) = (0, 0, 0_usize);
    while let Some(token) = tokens.get(at) {
        let is_first = read.skills.is_empty()
            && read.scores.values().all(Option::is_none)
            && awaited.is_empty();
        let level = token
            .number()
            .and_then(|number| number.whole())
            .filter(|_| token.is_figure());
        let (mut words, mut length) = (&tokens[start..at], 1);
        brackets = brackets_after(brackets, token);
        if let Some((scores, taken)) = upp(tokens, at).filter(|_| {
            !read.has_scores() && (at == 0 || !token.is_attached() || !tokens[at - 1].is_word())
        }) {
            (read.scores, length) = (EnumMap::from_array(scores.map(Some)), taken);
        } else if let Some(characteristic) = characteristic(token).filter(|_| brackets == 0) {
            awaited.extend((awaited.back() != Some(&characteristic)).then_some(characteristic));
        } else if let Some(level) = level {
            let rest = &tokens[at + 1..tokens.len().min(at + LONGEST_SKILL)];
            let close = rest
                .iter()
                .position(|token| token.kind == Kind::Close)
                .filter(|_| {
                    rest[0].kind == Kind::Open
                        && rest[1].kind != Kind::Term(Term::And)
                        && rest[1].is_word()
                });
            let speciality = close.map_or(&[][..], |close| &rest[..=close]);
            let is_counted =
                words.last().is_some_and(|last| last.kind == Kind::Times) || level > HIGHEST;
            let follows_a_plus = words.last().is_some_and(|last| last.word == "+");
            if brackets > 0 && words.iter().all(|token| token.kind != Kind::Word) {
                words = &[];
            } else if let Some(characteristic) = awaited.pop_front() {
                read.scores[characteristic] = Some(score(token, level, follows_a_plus));
            } else if let Some((begins, known)) = skill_ending(words, speciality, level)
                .or_else(|| sensors_ending(words, level).filter(|_| !read.skills.is_empty()))
                .filter(|(_, known)| !is_counted && read.can_learn(known))
            {
                read.is_marked |= follows_a_plus
                    || words[begins..]
                        .iter()
                        .chain(speciality)
                        .any(|token| token.kind == Kind::Open)
                    || token.written.starts_with(['-', '–']);
                read.skills.push(known);
                (words, length) = (&words[..begins], 1 + speciality.len());
            } else {
                words = &tokens[start..=at];
            }
        } else if !(matches!(token.kind, Kind::Comma | Kind::Stop)
            && brackets == 0
            && !token.is_cell_edge())
            && at + 1 < tokens.len()
        {
            at += 1;
            continue;
        } else if token.is_word() {
            words = &tokens[start..];
        }
        read.is_marked |= words.iter().any(|token| token.is(Term::CrewSkill));
        let is_label =
            |token: &Token| token.is(Term::Label(Topic::Crew)) || token.word.starts_with("crew ");
        if is_first && words.first().is_some_and(is_label) {
            (read.is_labelled_crew, words) = (true, &words[1..]);
        }
        let is_aside = |token: &Token| BESIDES.split(' ').any(|word| word == token.word);
        let own = words.split(is_aside).next().unwrap_or_default();
        if own
            .iter()
            .any(|token| token.is_word() && !matches!(token.term(), Some(Term::And | Term::Filler)))
        {
            if is_first && read.name.is_none() && !own.iter().any(Token::is_figure) {
                let own = if own[0].word == "name" {
                    &own[1..]
                } else {
                    own
                };
                read.name = Some(quoted(own).trim_end_matches(['(', ' ']).replace('*', ""))
                    .filter(|name| !name.is_empty());
            } else if !is_first {
                unread.push(own);
            }
        }
        at += length;
        start = at;
    }
    (!read.skills.is_empty() || read.scores.values().any(Option::is_some)).then_some((read, unread))
}

/// The characters among some statements. One may take several lines, the first of which may be just a name.
pub fn characters(statements: &[Statement], builder: &mut Builder) -> Vec<Character> {
    let mut people = Vec::<Character>::new();
    let mut above: Option<&Statement> = None;
    for statement in statements {
        for (said, person) in statement.people() {
            let heading = above.take().filter(|above| {
                above
                    .said
                    .iter()
                    .all(|said| matches!(said.fact, Fact::Unknown))
                    && person.name.is_none()
                    && !person.is_listed
                    && !person.is_labelled_crew
            });
            let heading = heading
                .and_then(|above| Some((above.title.as_ref()?.name.clone(), above.lines.clone())));
            builder.used(said);
            match people
                .last_mut()
                .filter(|last| heading.is_none() && last.goes_on_in(person))
            {
                Some(last) => {
                    last.skills.extend(person.skills.iter().cloned());
                    last.is_sketched &= person.skills.is_empty();
                    last.scores
                        .values_mut()
                        .zip(person.scores.values())
                        .for_each(|(own, more)| *own = own.or(*more));
                }
                None => {
                    let (name, lines) = heading.unzip();
                    builder
                        .not_understood
                        .retain(|(unread, _)| Some(unread) != lines.as_ref());
                    builder.used.extend(lines);
                    people.push(Character {
                        name: name.or(person.name.clone()),
                        ..person.clone()
                    });
                }
            }
        }
        if people.len() > limits::MOUNTS {
            people.truncate(limits::MOUNTS);
            builder.note(msg!("paste-traveller-many-people", limit = limits::MOUNTS));
            break;
        }
        above = Some(statement);
    }
    people
}

/// A crew that can fight a ship: these people, and a stand-in at each post that they leave, who has the `shared` skills.
pub fn crew_of(ship: &Json, skill: i64, shared: &[Character], people: &[Character]) -> Vec<Json> {
    let served = Housing::VARIANTS
        .iter()
        .filter(|housing| housing.takes_gunner());
    let gunners: usize = served
        .map(|&housing| rows(&ship[housing_key(housing)]).len())
        .sum();
    let is_small_craft = ship["tons"].as_i64() < Some(100);
    let posts = Duty::standard_posts(is_small_craft, gunners, ship.get("screens").is_some());
    let level = |family: &str| {
        let listed = shared.iter().flat_map(|all| &all.skills);
        let known = listed.filter(|known| known.skills.iter().any(|each| each.family() == family));
        known.map(|known| known.level).max().unwrap_or(skill)
    };
    let skills = Skill::VARIANTS
        .iter()
        .filter(|&&each| each != Skill::JackOfAllTrades)
        .map(|each| (each.family().to_lowercase(), level(each.family())));
    let skills: Json = skills.collect();
    let mut crew: Vec<Json> = posts
        .map(|duty| json!({"name": duty.key(), "duty": duty.key(), "skills": skills}))
        .collect();
    let (posted, others): (Vec<_>, Vec<_>) =
        people.iter().partition(|person| person.post.is_some());
    for person in posted.into_iter().chain(others) {
        person.join(&mut crew);
    }
    for idle in crew
        .iter_mut()
        .filter(|member| gunners == 0 && member["duty"] == Duty::Gunner.key())
    {
        idle["duty"] = "passenger".into();
    }
    for stand_in in crew
        .iter_mut()
        .filter(|member| member["name"] == member["duty"])
    {
        stand_in["name"] = Json::Null;
    }
    crew
}
