//! Glitches: their effects, and the catalogue (section 12).

use std::sync::LazyLock;

use serde::Deserialize;
use strum::{VariantArray, VariantNames};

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

pub static CATALOGUE: LazyLock<Vec<Glitch>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct Entry {
        name: String,
        effects: Vec<Effect>,
        #[serde(default)]
        colour: bool,
    }
    #[derive(Default, Deserialize)]
    struct File {
        glitch: Vec<Entry>,
    }
    let file: File = toml::from_str(include_str!("../../../data/spacepirates/glitches.toml"))
        .unwrap_or_default();
    let glitch = |(
        number,
        Entry {
            name,
            effects,
            colour,
        },
    )| Glitch {
        number: Some(number),
        name,
        effects: effects.into_iter().collect(),
        colour,
    };
    (1..).zip(file.glitch).map(glitch).collect()
});

/// `number` is from 1 to 40.
pub fn catalogued(number: u8) -> &'static Glitch {
    &CATALOGUE[usize::from(number) - 1]
}
