//! Skills, as a table or as a character sheet lists them.

use std::sync::LazyLock;

use serde_json::Value as Json;
use strum::VariantArray;

use crate::games::traveller::crew::{Person, Skill, Skills};
use crate::scenario::{Kind, Node, Problems, Value, limits};
use crate::text::{Text, fold, msg, narrow, printable, suggest};

/// Real specialities that a space battle does not use. A level in one still gives level 0 in the rest (T-CHECK-5).
const OTHER_SPECIALITIES: [&str; 4] = ["ortillery", "computers", "remoteops", "military"];

impl Skill {
    /// Every skill that may stand on a character sheet. Most are used only by a referee's check.
    #[rustfmt::skip]
    pub const IN_THE_BOOK: [&'static str; 39] = [
        "Admin", "Advocate", "Animals", "Art", "Astrogation", "Athletics", "Broker", "Carouse", "Deception", "Diplomat",
        "Drive", "Electronics", "Engineer", "Explosives", "Flyer", "Gambler", "Gun Combat", "Gunner", "Heavy Weapons",
        "Investigate", "Jack-of-All-Trades", "Language", "Leadership", "Mechanic", "Medic", "Melee", "Navigation",
        "Persuade", "Pilot", "Profession", "Recon", "Science", "Seafarer", "Stealth", "Steward", "Streetwise",
        "Survival", "Tactics", "Vacc Suit",
    ];
}

/// Each skill that no rule of a battle uses, as it was named, with its level.
type OtherSkills = Vec<(String, i8)>;

/// What a skill's name stands for.
pub struct Named {
    /// The skills that get its level; none for a skill that plays no part.
    pub skills: Vec<Skill>,
    /// The skills that get level 0 at least.
    family: Vec<Skill>,
}

pub struct UnknownSkill {
    typed: String,
    /// What may have been meant.
    known: Vec<&'static str>,
}

impl From<UnknownSkill> for Text {
    fn from(UnknownSkill { typed, known }: UnknownSkill) -> Self {
        msg!(
            "traveller-file-skill-unknown",
            hint = suggest(&typed, known),
            typed
        )
    }
}

pub fn read_skill(typed: &str) -> Result<Named, UnknownSkill> {
    let mut folded = fold(typed);
    for (short, full) in [
        ("engineering", "engineer"),
        ("gunnery", "gunner"),
        ("piloting", "pilot"),
        ("jot", "jackofalltrades"),
    ] {
        if let Some(rest) = folded.strip_prefix(short) {
            folded = format!("{full}{rest}");
        }
    }
    let family: Vec<Skill> = Skill::VARIANTS
        .iter()
        .copied()
        .filter(|skill| folded.starts_with(&fold(skill.family())))
        .collect();
    let Some(first) = family.first() else {
        static FOLDED: LazyLock<Vec<String>> =
            LazyLock::new(|| Skill::IN_THE_BOOK.map(fold).into());
        if FOLDED
            .iter()
            .any(|other| folded.starts_with(other.as_str()))
        {
            return Ok(Named {
                skills: Vec::new(),
                family,
            });
        }
        let mut known: Vec<&str> = Skill::VARIANTS.iter().map(|skill| skill.family()).collect();
        known.dedup();
        return Err(UnknownSkill {
            typed: typed.into(),
            known,
        });
    };
    let (stem, speciality) = folded.split_at(fold(first.family()).len());
    let spelt = match speciality {
        "manoeuvre" | "manoeuvredrive" => "mdrive",
        "jump" | "jumpdrive" => "jdrive",
        "powerplant" => "power",
        "capitalship" => "capitalships",
        "turrets" => "turret",
        "screens" => "screen",
        "sensor" => "sensors",
        "communications" => "comms",
        other => other,
    };
    let skills: Vec<Skill> = family
        .iter()
        .copied()
        .filter(|skill| spelt.is_empty() || fold(skill.key()) == format!("{stem}{spelt}"))
        .collect();
    if skills.is_empty() && !(OTHER_SPECIALITIES.contains(&spelt) && stem != "pilot") {
        return Err(UnknownSkill {
            typed: typed.into(),
            known: family.iter().map(|skill| skill.key()).collect(),
        });
    }
    Ok(Named { skills, family })
}

/// Each skill's name and level, from either form.
fn entries(node: &Node, problems: &mut Problems) -> Vec<(String, Node)> {
    if node.is_table() {
        return node
            .entries()
            .iter()
            .map(|entry| (entry.key.clone(), entry.node.clone()))
            .collect();
    }
    let mut entries = Vec::new();
    for item in node.items() {
        let Some(text) = item.as_text() else {
            problems.error(
                &item.at,
                msg!("traveller-file-not-skills", found = item.described()),
            );
            continue;
        };
        let text: String = text.chars().map(narrow).collect();
        for part in text
            .split([',', ';', '\n'])
            .map(str::trim)
            .filter(|part| !part.is_empty())
            .take(limits::SKILLS + 1)
        {
            let name = part.trim_end_matches(|digit: char| digit.is_ascii_digit());
            if name.len() == part.len() {
                problems.error(
                    &item.at,
                    msg!("traveller-file-skill-needs-level", typed = part),
                );
            } else if name.contains(|digit: char| digit.is_ascii_digit()) {
                problems.error(&item.at, msg!("traveller-file-not-one-skill", typed = part));
            } else if name.ends_with('−') || name.ends_with("--") {
                problems.error(
                    &item.at,
                    msg!("traveller-file-skill-negative", typed = part),
                );
            } else {
                entries.push((
                    name.trim_end_matches([' ', '-', '–', ':', '/', '=', '+'])
                        .into(),
                    item.holding(Value::Text(part[name.len()..].into())),
                ));
            }
        }
    }
    entries
}

/// A speciality's own level wins over the level given for the whole skill.
pub fn read(node: &Node, problems: &mut Problems) -> (Skills, OtherSkills) {
    let mut skills = Skills::default();
    let mut others = OtherSkills::new();
    let mut given = Vec::new();
    let entries = entries(node, problems);
    if entries.len() > limits::SKILLS {
        problems.error(
            &node.at,
            msg!("traveller-file-too-many-skills", limit = limits::SKILLS),
        );
        return (skills, others);
    }
    for (name, level) in entries {
        match (
            read_skill(&name),
            level.number(&name, Kind::MODIFIER, problems),
        ) {
            (Err(why), _) => problems.error(&level.at, why),
            (Ok(named), level) if named.skills.is_empty() => {
                let name: String = printable(name.trim()).chars().take(limits::NAME).collect();
                others.retain(|(earlier, _)| fold(earlier) != fold(&name));
                others.push((name, level.unwrap_or(0) as i8));
                given.push((named, 0));
            }
            (Ok(named), _)
                if given
                    .iter()
                    .any(|(earlier, _): &(Named, i32)| earlier.skills == named.skills) =>
            {
                problems.error(&level.at, msg!("traveller-file-skill-twice", typed = name));
            }
            (Ok(named), level) => given.push((named, level.unwrap_or(0))),
        }
    }
    given
        .iter()
        .flat_map(|(named, _)| &named.family)
        .for_each(|&skill| skills[skill] = Some(0));
    given.sort_by_key(|(named, _)| std::cmp::Reverse(named.skills.len()));
    for (named, level) in given {
        named
            .skills
            .iter()
            .for_each(|&skill| skills[skill] = Some(level as i8));
    }
    (skills, others)
}

/// A skill as a character sheet lists it.
#[derive(Clone, Copy)]
pub enum ListedSkill {
    /// Every speciality of this one's family.
    Whole(Skill),
    Speciality(Skill),
}

impl ListedSkill {
    fn key(self) -> String {
        match self {
            Self::Whole(skill) => skill.family().to_lowercase(),
            Self::Speciality(skill) => skill.key().to_lowercase(),
        }
    }
}

impl From<ListedSkill> for Text {
    fn from(listed: ListedSkill) -> Self {
        match listed {
            ListedSkill::Whole(skill) => skill.family_label(),
            ListedSkill::Speciality(skill) => skill.into(),
        }
    }
}

/// The fewest names that give these skills.
pub fn listed(skills: &Skills) -> Vec<(ListedSkill, i8)> {
    let mut listed = Vec::new();
    let speciality = |&skill: &Skill| {
        Some((
            ListedSkill::Speciality(skill),
            skills[skill].filter(|&level| level != 0)?,
        ))
    };
    for family in Skill::VARIANTS.chunk_by(|one, other| one.family() == other.family()) {
        match skills[family[0]] {
            Some(shared) if family.iter().all(|&skill| skills[skill] == Some(shared)) => {
                listed.push((ListedSkill::Whole(family[0]), shared));
            }
            _ => listed.extend(family.iter().filter_map(speciality)),
        }
    }
    listed
}

pub fn write(person: &Person) -> Json {
    listed(&person.skills)
        .into_iter()
        .map(|(skill, level)| (skill.key(), level))
        .chain(person.other_skills.iter().cloned())
        .collect()
}
