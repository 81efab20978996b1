//! The labels of a sheet's rows, and how a line of plain text falls into a label and its values.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::complaints::is_complaint;
use super::glitches::is_known_glitch;
use super::page::{TAB, tidy};
use super::weapons::is_weapon;
use super::words::{is_number, is_prose};
use crate::scenario::fold_german;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Name,
    Hull,
    Drive,
    Ftl,
    Speed,
    Agility,
    Reliability,
    Structure,
    Shield,
    Damage,
    Pilot,
    Mercenary,
    Engineer,
    Trader,
    Toughness,
    Weapons,
    Glitches,
    Accessories,
    /// What only a creature or a hazard has.
    CombatProfile,
    /// It has no part in a fight.
    Unused,
}

const WORDS: &[(Label, &str)] = &[
    (
        Label::Name,
        "Name|Schiffsname|Schiff|Raumschiff|Unser Schiff|Gegner|Gegnerschiff|Ship",
    ),
    (
        Label::Hull,
        "Typ|Schiffstyp|Raumschifftyp|Klasse|Schiffsklasse|Schiffsart|Modell|Type",
    ),
    (Label::Drive, "Antrieb|Drive"),
    (
        Label::Ftl,
        "FTL|FTL-Antrieb|FTL-Geschwindigkeit|FTL-Faktor|FTL-Stufe|FTL-Wert|Hyperantrieb",
    ),
    (Label::Speed, "Geschwindigkeit|Speed"),
    (Label::Agility, "Wendigkeit|Wend|Manövrierfähigkeit|Agility"),
    (Label::Reliability, "Zuverlässigkeit|Zuverl|Zuv|Reliability"),
    (
        Label::Structure,
        "Schadenspunkte|Schadenspunkten|Schadenpunkte|SP|Trefferpunkte|Hülle|Hüllenpunkte|Rumpfpunkte|Struktur|Strukturpunkte|Structure|Damage points",
    ),
    (
        Label::Shield,
        "Schild|Schilde|Schildwert|Schildstärke|Schildpunkte|Schildgenerator|Schutzschild|Schutzschilde|Shield|Shields",
    ),
    (
        Label::Damage,
        "Schaden|Aktueller Schaden|Erlittener Schaden|Damage",
    ),
    (Label::Pilot, "Pilot|Pilotenwert"),
    (
        Label::Mercenary,
        "Söldner|Söldnerwert|Schütze|Schützen|Bordschütze|Bordschützen|Mercenary",
    ),
    (Label::Engineer, "Tech|Techs|Techniker|Techwert|Engineer"),
    (Label::Trader, "Händler|Händlerwert|Trader"),
    (Label::Toughness, "Zähigkeit|Toughness"),
    (
        Label::Weapons,
        "Bewaffnung|Waffen|Waffe|Bordwaffen|Bordwaffe|Geschütze|Bordgeschütze|Weapons",
    ),
    (
        Label::Glitches,
        "Macken|Macke|Mackenliste|Raumschiffmacken|Ruhende Macken|Inaktive Macken|Glitches",
    ),
    (
        Label::Accessories,
        "Zubehör|Ausrüstung|Ausstattung|Accessories",
    ),
    (Label::CombatProfile, "Kampfprofil|Profilwert"),
    (
        Label::Unused,
        "Personen|Sensoren|Hilfsenergie|Größe|Kosten|Preis|Gesamt|Summe|Rasse|Sensors",
    ),
];

impl Label {
    /// What makes a table a ship's.
    pub const FIGURES: [Self; 7] = [
        Self::Drive,
        Self::Ftl,
        Self::Speed,
        Self::Agility,
        Self::Reliability,
        Self::Structure,
        Self::Shield,
    ];

    /// The entries of a list may be numbered, as in `Waffe 2`.
    pub fn of(cell: &str) -> Option<Self> {
        static INDEX: LazyLock<FxHashMap<String, Label>> = LazyLock::new(|| {
            let spellings = |&(label, words): &(Label, &'static str)| {
                words.split('|').map(move |word| (fold_german(word), label))
            };
            WORDS.iter().flat_map(spellings).collect()
        });
        let word = fold_german(cell.split('(').next().filter(|word| word.len() < 40)?);
        let numbered = || {
            INDEX
                .get(word.trim_end_matches(char::is_numeric))
                .filter(|label| {
                    label.is_list() && word.starts_with(['b', 'w', 'm']) && !cell.contains(": ")
                })
        };
        INDEX.get(&word).or_else(numbered).copied()
    }

    /// A row's label. A post that heads a column of people is none.
    pub fn of_row(cells: &[String]) -> Option<Self> {
        let has_figure = || {
            cells[1..].iter().all(String::is_empty)
                || cells[1..].iter().any(|cell| {
                    cell.starts_with(|first: char| first.is_ascii_digit()) && !cell.contains(" S")
                })
        };
        Self::of(cells.first()?).filter(|label| !label.is_profile() || has_figure())
    }

    pub fn is_list(self) -> bool {
        matches!(self, Self::Weapons | Self::Glitches | Self::Accessories)
    }

    /// A list whose entries may be called like anything.
    pub fn has_own_words(self) -> bool {
        matches!(self, Self::Glitches | Self::Accessories)
    }

    pub fn is_profile(self) -> bool {
        matches!(
            self,
            Self::Pilot | Self::Mercenary | Self::Engineer | Self::Trader
        )
    }

    pub fn is_figure(self) -> bool {
        Self::FIGURES.contains(&self)
    }
}

/// The rows that a line holds, each as its cells.
pub fn rows_of(line: &str) -> Vec<Vec<String>> {
    let cells = |separator| {
        line.trim_matches([' ', '|'])
            .split(separator)
            .map(tidy)
            .collect()
    };
    if line.contains(TAB) {
        return vec![cells(TAB)];
    }
    if line.contains('|') {
        return vec![cells('|')];
    }
    let line = line.trim_start_matches(['•', '·', '◦', ' ']);
    // A sheet may be one line: `FTL 2, Wendigkeit 1, Bewaffnung: Torpedo: Bonus 1, SM 1`.
    let mut parts = Vec::<String>::new();
    for piece in line.split_inclusive([',', ';']) {
        let is_entry = |list: &str| {
            let label = list.trim_start().split([':', ' ', ',', ';']).next();
            is_complaint(piece) && label.and_then(Label::of).is_some_and(Label::has_own_words)
        };
        match parts.last_mut() {
            Some(last) if is_entry(last) => last.push_str(piece),
            Some(last) if labelled(piece).is_none_or(|row| row.len() < 2) => last.push_str(piece),
            _ => parts.push(piece.into()),
        }
    }
    let row = |part: &str| labelled(part).unwrap_or_else(|| vec![tidy(part)]);
    match &parts[..] {
        [first, rest @ ..] if rest.len() >= 2 => {
            let titled = first
                .split_once(':')
                .filter(|(_, figure)| labelled(first).is_none() && labelled(figure).is_some());
            let opening =
                titled.map_or(vec![first.as_str()], |(title, figure)| vec![title, figure]);
            opening
                .into_iter()
                .chain(rest.iter().map(String::as_str))
                .map(row)
                .collect()
        }
        _ => vec![row(line)],
    }
}

/// A label and its values, where only a mark or spaces part them.
fn labelled(line: &str) -> Option<Vec<String>> {
    let line = line.trim().trim_end_matches([',', ';']);
    if is_known_glitch(line) {
        return None;
    }
    let row = |label: &str, values: Vec<&str>| {
        Label::of(label).map(|_| [label].into_iter().chain(values).map(tidy).collect())
    };
    let marked = || {
        let (label, rest) = line.split_at(line.find([':', ';', ','])?);
        match rest.split_at(1) {
            (";", values) => row(label, values.split(';').collect()),
            (",", value)
                if !is_number(&tidy(value))
                    && !value.starts_with(char::is_alphabetic)
                    && !value.starts_with('"') =>
            {
                None
            }
            (_, value) => row(label, vec![value]),
        }
    };
    let in_columns = || {
        let (label, rest) = line.split_once("  ")?;
        row(
            label,
            rest.split("  ")
                .filter(|value| !value.trim().is_empty())
                .collect(),
        )
    };
    let run_together = || {
        let (label, rest) = line.split_at(
            line.find(|letter: char| letter.is_whitespace() || letter.is_ascii_digit())
                .unwrap_or(line.len()),
        );
        let (label, rest) = match label.strip_suffix(['-', '+', '−', '–']) {
            Some(bare) => line.split_at(bare.len()),
            None => (label, rest),
        };
        let rest = rest.trim().trim_end_matches('.');
        let kind = Label::of(label)?;
        if rest.split_whitespace().all(is_number) {
            return row(label, rest.split_whitespace().collect());
        }
        let is_value = match kind {
            Label::Weapons => is_weapon(rest),
            Label::Glitches => rest.split(',').any(is_known_glitch),
            _ if is_prose(line) || !line[label.len()..].starts_with(char::is_whitespace) => false,
            Label::Name => fold_german(label) == "name",
            Label::Hull | Label::Drive | Label::Shield | Label::Accessories | Label::Unused => {
                rest.split_whitespace().count() <= 4
            }
            Label::Ftl
            | Label::Speed
            | Label::Agility
            | Label::Reliability
            | Label::Structure
            | Label::Damage
            | Label::Pilot
            | Label::Mercenary
            | Label::Engineer
            | Label::Trader
            | Label::Toughness
            | Label::CombatProfile => rest.starts_with(|first: char| !first.is_alphabetic()),
        };
        row(label, vec![rest]).filter(|_| is_value)
    };
    // `Damage points 20`.
    let in_several_words = || {
        let (label, value) = line.rsplit_once(' ')?;
        row(label, vec![value])
            .filter(|_| is_number(value) && Label::of(label).is_some_and(Label::is_figure))
    };
    // Text that is taken from a table without its cells: `AntriebFTL2`.
    let glued = || {
        let after_first = line
            .char_indices()
            .skip(1)
            .take_while(|(_, letter)| letter.is_lowercase())
            .last()?;
        let (label, value) = line.split_at(after_first.0 + after_first.1.len_utf8());
        row(label, vec![value]).filter(|_| value.starts_with(char::is_uppercase))
    };
    marked()
        .or_else(in_columns)
        .or_else(run_together)
        .or_else(in_several_words)
        .or_else(glued)
}
