//! Software, sensor options and defences, which other tools give by name.

use serde_json::json;
use strum::VariantArray;

use super::Import;
use super::mounts::Mounted;
use super::values::{first_number, has_word};
use crate::games::traveller::design::{NO_PROGRAMS, Program, program_keys};
use crate::games::traveller::files::highest_level;
use crate::games::traveller::weapon::Housing;
use crate::text::{fold, msg};

/// Programs that no rule of a battle uses.
const OF_NO_USE: [&str; 7] = [
    "library",
    "manoeuvre",
    "intellect",
    "interface",
    "antihijack",
    "battlenetwork",
    "conscious",
];

/// Whether a part of the sensors is an option, and so says nothing of their grade.
pub fn is_sensor_option(name: &str) -> bool {
    ["countermeasure", "signalprocess"]
        .iter()
        .any(|option| fold(name).contains(option))
}

impl Import<'_> {
    /// From names such as `Fire Control/2`. Of two copies of a program the better counts.
    pub(super) fn put_software<'n>(&mut self, names: impl Iterator<Item = &'n str>) {
        let mut levels = NO_PROGRAMS;
        for name in names {
            let folded = fold(name)
                .replace("defense", "defence")
                .replace("optimizer", "optimiser");
            let is_named =
                |program: &&Program| folded.contains(&fold(program.key().trim_end_matches(" EW")));
            let Some(&program) = Program::VARIANTS
                .iter()
                .filter(is_named)
                .max_by_key(|program| program.key().len())
            else {
                if !OF_NO_USE.iter().any(|other| folded.contains(other)) {
                    self.warn(msg!(
                        "traveller-file-import-program-unknown",
                        program = name
                    ));
                }
                continue;
            };
            let is_meant = |&level: &u8| {
                program
                    .rating(level)
                    .is_none_or(|rating| first_number(name) == Some(rating.into()))
            };
            let level = (1..=highest_level(program)).find(is_meant);
            // Jump Control has the drive's rating unless it is given.
            if level.is_none() && program != Program::JumpControl {
                self.warn(msg!(
                    "traveller-file-import-program-level",
                    program = name,
                    level = program.rating(1).unwrap_or(1)
                ));
            }
            levels[program] =
                levels[program].max(level.unwrap_or((program != Program::JumpControl).into()));
        }
        self.put(
            "software",
            (levels != NO_PROGRAMS).then(|| program_keys(levels)),
        );
    }

    /// What the names of a ship's parts say of its sensors and its hull.
    pub(super) fn put_options<'n>(&mut self, names: impl Iterator<Item = &'n str>) {
        for name in names.map(fold) {
            let grade = |grades: &[&'static str]| {
                grades.iter().copied().rfind(|grade| name.contains(grade))
            };
            if name.contains("countermeasure") {
                let dm = if name.contains("military") { 6 } else { 4 };
                self.keys["countermeasures"] = self.keys["countermeasures"]
                    .as_i64()
                    .unwrap_or(0)
                    .max(dm)
                    .into();
            } else if name.contains("signalprocess") {
                self.put(
                    "signal_processing",
                    grade(&["improved", "enhanced"]).or(Some("improved")),
                );
            } else if name.contains("stealth") && !name.contains("jump") {
                self.put(
                    "stealth",
                    grade(&["basic", "improved", "enhanced", "advanced"]).or(Some("improved")),
                );
            }
            self.put(
                "reflec",
                (name.contains("reflec") && !name.contains("reflect")).then_some(true),
            );
            self.put(
                "radiation_shielding",
                name.contains("radiationshield").then_some(true),
            );
        }
    }

    /// A screen or a point-defence battery, if that is what its kind and name say. `grade` is a battery's Type.
    pub(super) fn defence(
        &mut self,
        count: i64,
        kind: &str,
        name: &str,
        grade: Option<i64>,
    ) -> bool {
        let words = fold(&format!("{kind}{name}"));
        let (housing, weapon) = if ["pointdefen", "laserpd", "gausspd"]
            .iter()
            .any(|word| words.contains(word))
        {
            let numerals = ["i", "ii", "iii"];
            let given = grade
                .filter(|grade| (1..=3).contains(grade))
                .or(first_number(name));
            let named = numerals
                .into_iter()
                .find(|numeral| has_word(name, &[numeral]));
            let numeral = named.or(given.and_then(|grade| {
                numerals
                    .get(usize::try_from(grade).ok()?.checked_sub(1)?)
                    .copied()
            }));
            if numeral.is_none() {
                self.warn(msg!("traveller-file-import-battery-type", battery = name));
            }
            (
                Housing::PointDefence,
                format!(
                    "{} {}",
                    if words.contains("gauss") {
                        "gauss"
                    } else {
                        "laser"
                    },
                    numeral.unwrap_or("i")
                ),
            )
        } else if words.contains("meson") {
            (Housing::Screen, "meson screen".into())
        } else if words.contains("nuclear") || words.contains("damper") {
            (Housing::Screen, "nuclear damper".into())
        } else {
            return false;
        };
        self.mount(count, Mounted::new(housing, 1, vec![json!(weapon)]));
        true
    }
}
