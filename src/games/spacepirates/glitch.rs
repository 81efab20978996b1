//! Glitches: their effects, and the catalogue (section 12).

use std::sync::LazyLock;

use serde::Deserialize;
use strum::{VariantArray, VariantNames};

use crate::scenario::fold_german;
use crate::text::{Joiner, Text, msg};

/// S-GLITCH-1.
pub const SLOTS: usize = 10;

/// S-FX-1 to S-FX-21, in order.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Deserialize,
    enum_map::Enum,
    VariantArray,
    VariantNames,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Effect {
    All,
    Helm,
    Aim,
    Eng,
    Brawl,
    Shame,
    Stall,
    Slug,
    Blind,
    Short,
    NoJump,
    Jam,
    Reboot,
    Heat,
    Flicker,
    Lag,
    Lock,
    Lurch,
    Flake,
    Fault,
    Wild,
}

impl Effect {
    pub fn described(self) -> Text {
        msg!("spacepirates-effect", effect = <&str>::from(self))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effects(u32);

impl Effects {
    pub fn has(self, effect: Effect) -> bool {
        self.0 >> effect as u32 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn each(self) -> impl Iterator<Item = Effect> {
        <Effect as VariantArray>::VARIANTS
            .iter()
            .copied()
            .filter(move |&effect| self.has(effect))
    }

    pub fn described(self) -> Text {
        if self.is_empty() {
            msg!("spacepirates-effect-none")
        } else {
            Text::list(Joiner::Semicolon, self.each().map(Effect::described))
        }
    }
}

impl FromIterator<Effect> for Effects {
    fn from_iter<I: IntoIterator<Item = Effect>>(effects: I) -> Self {
        Self(
            effects
                .into_iter()
                .fold(0, |set, effect| set | 1 << effect as u32),
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Glitch {
    /// Its number in the catalogue, unless it is the user's own.
    pub number: Option<u8>,
    pub name: String,
    pub effects: Effects,
    /// Whether the effect is only our ruling on a piece of colour.
    pub colour: bool,
}

/// A catalogue entry is named in the reader's language, unless the user has renamed it.
impl From<&Glitch> for Text {
    fn from(glitch: &Glitch) -> Self {
        match glitch
            .number
            .filter(|&number| catalogued(number).name == glitch.name)
        {
            Some(number) => msg!("sheet-glitch", number),
            None => Self::verbatim(&glitch.name),
        }
    }
}

#[derive(Deserialize)]
struct Entry {
    name: String,
    german: String,
    effects: Vec<Effect>,
    #[serde(default)]
    colour: bool,
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    #[derive(Default, Deserialize)]
    struct File {
        glitch: Vec<Entry>,
    }
    let file: File = toml::from_str(include_str!("../../../data/spacepirates/glitches.toml"))
        .unwrap_or_default();
    file.glitch
});

pub static CATALOGUE: LazyLock<Vec<Glitch>> = LazyLock::new(|| {
    let glitch = |(number, entry): (u8, &Entry)| Glitch {
        number: Some(number),
        name: entry.name.clone(),
        effects: entry.effects.iter().copied().collect(),
        colour: entry.colour,
    };
    (1..).zip(ENTRIES.iter()).map(glitch).collect()
});

/// The catalogue entry with this name, in English or in German.
pub fn named(typed: &str) -> Option<&'static Glitch> {
    static NAMES: LazyLock<Vec<[String; 2]>> = LazyLock::new(|| {
        ENTRIES
            .iter()
            .map(|entry| [fold_german(&entry.name), fold_german(&entry.german)])
            .collect()
    });
    let typed = fold_german(typed);
    CATALOGUE.get(NAMES.iter().position(|names| names.contains(&typed))?)
}

/// `number` is from 1 to 40.
pub fn catalogued(number: u8) -> &'static Glitch {
    &CATALOGUE[usize::from(number) - 1]
}
