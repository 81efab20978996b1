//! Skills, as a table or as a character sheet lists them.

use serde_json::{Value as Json, json};
use strum::{EnumCount, VariantArray};

use crate::input::{Kind, Node, Problems, Value, fold, limits, narrow, suggest};
use crate::traveller::crew::{Skill, Skills};

/// Real specialities that a space battle does not use. A level in one still gives level 0 in the rest (T-CHECK-5).
const OTHER_SPECIALITIES: [&str; 7] =
    ["capital", "ortillery", "screen", "screens", "computers", "remoteops", "military"];

/// Skills that may stand on a pasted character sheet, and play no part here.
const OTHER_SKILLS: &str = "admin advocate animals art athletics broker carouse deception diplomat drive explosives flyer gambler \
    guncombat heavyweapons investigate language mechanic medic melee navigation persuade profession recon science seafarer \
    stealth steward streetwise survival vaccsuit";

/// What a skill's name stands for.
pub struct Named {
    /// The skills that get its level; none for a skill that plays no part.
    pub skills: Vec<Skill>,
    /// The skills that get level 0 at least.
    family: Vec<Skill>,
}

pub fn read_skill(typed: &str) -> Result<Named, String> {
    let mut folded = fold(typed);
    for (short, full) in
        [("engineering", "engineer"), ("gunnery", "gunner"), ("piloting", "pilot"), ("jot", "jackofalltrades")]
    {
        if let Some(rest) = folded.strip_prefix(short) {
            folded = format!("{full}{rest}");
        }
    }
    let family: Vec<Skill> =
        Skill::VARIANTS.iter().copied().filter(|skill| folded.starts_with(&fold(skill.family()))).collect();
    let Some(first) = family.first() else {
        if OTHER_SKILLS.split_whitespace().any(|other| folded.starts_with(other)) {
            return Ok(Named { skills: Vec::new(), family });
        }
        let mut known: Vec<&str> = Skill::VARIANTS.iter().map(|skill| skill.family()).collect();
        known.dedup();
        return Err(format!("there is no skill \"{typed}\"; {}", suggest(typed, known)));
    };
    let (stem, speciality) = folded.split_at(fold(first.family()).len());
    let spelt = match speciality {
        "manoeuvre" | "manoeuvredrive" => "mdrive",
        "jump" | "jumpdrive" => "jdrive",
        "powerplant" => "power",
        "capitalship" => "capitalships",
        "turrets" => "turret",
        "sensor" => "sensors",
        "communications" => "comms",
        other => other,
    };
    let skills: Vec<Skill> = family
        .iter()
        .copied()
        .filter(|skill| spelt.is_empty() || fold(skill.name()) == format!("{stem}{spelt}"))
        .collect();
    if skills.is_empty() && !(OTHER_SPECIALITIES.contains(&spelt) && stem != "pilot") {
        return Err(format!(
            "there is no skill \"{typed}\"; {}",
            suggest(typed, family.iter().map(|skill| skill.name()))
        ));
    }
    Ok(Named { skills, family })
}

/// Each skill's name and level, from either form.
fn entries(node: &Node, problems: &mut Problems) -> Vec<(String, Node)> {
    if node.is_table() {
        return node.entries().iter().map(|entry| (entry.key.clone(), entry.node.clone())).collect();
    }
    let mut entries = Vec::new();
    for item in node.items() {
        let Some(text) = item.as_text() else {
            problems.error(
                &item.at,
                format!("skills are written \"Pilot-2, Gunner 1\" or {{ pilot = 2 }}, not {}", item.described()),
            );
            continue;
        };
        let text: String = text.chars().map(narrow).collect();
        for part in text.split([',', ';', '\n']).map(str::trim).filter(|part| !part.is_empty()).take(limits::SKILLS + 1)
        {
            let name = part.trim_end_matches(|digit: char| digit.is_ascii_digit());
            if name.len() == part.len() {
                problems.error(&item.at, format!("\"{part}\" needs its level, as in \"{part}-1\""));
            } else if name.contains(|digit: char| digit.is_ascii_digit()) {
                problems.error(
                    &item.at,
                    format!("\"{part}\" is not one skill and a whole level; put commas between skills"),
                );
            } else if name.ends_with('−') || name.ends_with("--") {
                problems.error(
                    &item.at,
                    format!("\"{part}\" may mean a level below 0; write that in a table, as {{ pilot = -1 }}"),
                );
            } else {
                entries.push((
                    name.trim_end_matches([' ', '-', '–', ':', '/', '=', '+']).into(),
                    item.holding(Value::Text(part[name.len()..].into())),
                ));
            }
        }
    }
    entries
}

/// A speciality's own level wins over the level given for the whole skill.
pub fn read(node: &Node, problems: &mut Problems) -> Skills {
    let (mut skills, mut given): (Skills, _) = ([None; Skill::COUNT], Vec::new());
    let entries = entries(node, problems);
    if entries.len() > limits::SKILLS {
        problems.error(&node.at, format!("`skills` lists more than the limit of {}", limits::SKILLS));
        return skills;
    }
    for (name, level) in entries {
        match (read_skill(&name), level.number(&name, Kind::MODIFIER, problems)) {
            (Err(why), _) => problems.error(&level.at, why),
            (Ok(named), _) if named.family.is_empty() => {
                problems.warn(&level.at, format!("{name} plays no part in a space battle"))
            }
            (Ok(named), _)
                if !named.skills.is_empty()
                    && given.iter().any(|(earlier, _): &(Named, i32)| earlier.skills == named.skills) =>
            {
                problems.error(&level.at, format!("{name} is given twice; keep one"));
            }
            (Ok(named), level) => given.push((named, level.unwrap_or(0))),
        }
    }
    given.iter().flat_map(|(named, _)| &named.family).for_each(|&skill| skills[skill as usize] = Some(0));
    given.sort_by_key(|(named, _)| std::cmp::Reverse(named.skills.len()));
    for (named, level) in given {
        named.skills.iter().for_each(|&skill| skills[skill as usize] = Some(level as i8));
    }
    skills
}

/// The fewest names that give these skills.
pub fn listed(skills: &Skills) -> Vec<(&'static str, i8)> {
    let mut listed = Vec::new();
    for family in Skill::VARIANTS.chunk_by(|one, other| one.family() == other.family()) {
        let level = |skill: &Skill| skills[*skill as usize];
        match level(&family[0]) {
            Some(shared) if family.iter().all(|skill| level(skill) == Some(shared)) => {
                listed.push((family[0].family(), shared))
            }
            _ => listed.extend(
                family.iter().filter_map(|skill| Some((skill.name(), level(skill).filter(|&level| level != 0)?))),
            ),
        }
    }
    listed
}

pub fn write(skills: &Skills) -> Json {
    listed(skills).into_iter().map(|(name, level)| (name.to_lowercase(), json!(level))).collect()
}
