//! A ship and its people, as one viewer may see them.

use serde::Serialize;

use crate::engine::{Card, Fate, Member, ShipId, Tactic};
use crate::table::Standing;
use crate::text::{self, Joiner, Text, msg};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct ShipView {
    /// The number that rolls in the log name it by.
    pub id: ShipId,
    pub name: String,
    pub side: String,
    /// For its colour. The players' side is 0.
    #[serde(skip)]
    pub side_number: usize,
    #[serde(skip)]
    pub outline: crate::engine::Outline,
    /// Whether player characters crew it. A scenario may have no such ship; `by_people` says which are asked for orders.
    pub players: bool,
    /// `fighting`, `wrecked`, `crippled`, `captured`, `surrendered`, `escaped`, `absent`, `hidden` or `removed`.
    #[cfg_attr(feature = "cli", schemars(with = "String"))]
    pub fate: Fate,
    /// The ship that carries it. While that ship fights, its own fate is `absent`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aboard: Option<String>,
    /// In words: unharmed, scratched, damaged, badly damaged, nearly wrecked, wrecked.
    #[cfg_attr(feature = "cli", schemars(with = "String"))]
    pub condition: Condition,
    /// Its numbers, unless they are concealed.
    pub card: Option<Card>,
    /// For the referee and the ship's own side: the tactic it follows where people do not give the orders.
    #[cfg_attr(feature = "cli", schemars(with = "Option<String>"))]
    #[serde(serialize_with = "tactic_key")]
    pub tactic: Option<Tactic>,
    /// Whether people give any of its orders.
    pub by_people: bool,
    pub crew: Vec<SeatView>,
    /// For the referee and the ship's own side: the sides that have not detected it.
    pub undetected_by: Vec<String>,
    /// While its numbers are concealed: what the viewer's side has learnt by scanning it.
    pub scanned: Vec<Text>,
    /// Whether its side accepts a surrender.
    pub gives_quarter: bool,
    /// For the referee, unless its tactic is `stand`.
    pub morale: Option<MoraleView>,
}

impl ShipView {
    /// Its fate in words; or for a craft that is out of play, where it is.
    pub fn whereabouts(&self) -> Text {
        match &self.aboard {
            Some(carrier) if self.fate == Fate::Absent => msg!("battle-aboard", carrier),
            Some(_) | None => self.fate.label(),
        }
    }

    /// What is said of it beside its numbers: who has not detected it, its captain's nerve, and quarter.
    pub fn remarks(&self) -> Vec<Text> {
        let sides = Text::list(
            Joiner::And,
            self.undetected_by.iter().map(|side| text::side(side)),
        );
        let undetected =
            (!self.undetected_by.is_empty()).then(|| msg!("battle-undetected-by", sides));
        let morale = self
            .morale
            .iter()
            .filter(|_| !self.by_people)
            .filter_map(|morale| {
                if morale.overruled {
                    Some(msg!("battle-morale-overruled"))
                } else {
                    morale.broken_off.then(|| msg!("battle-broken-off"))
                }
            });
        let quarter = (!self.gives_quarter).then(|| msg!("battle-no-quarter"));
        undetected
            .into_iter()
            .chain(morale)
            .chain(quarter)
            .filter(|_| self.fate == Fate::Fighting)
            .collect()
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct MoraleView {
    /// `timid`, `steady`, `stubborn` or `fanatic`.
    pub level: &'static str,
    pub broken_off: bool,
    /// The referee has set it aside.
    pub overruled: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct SeatView {
    #[serde(flatten)]
    pub member: Member,
    pub by_people: bool,
    pub real_dice: bool,
    /// Whether the viewer may act for them.
    pub yours: bool,
    pub standing: Vec<StandingView>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct StandingView {
    pub reaction: &'static str,
    pub label: Text,
    /// None until one is set: they are then asked, unless there is no real choice.
    pub order: Option<Standing>,
    /// An answer that was given with `keep` holds.
    #[serde(skip)]
    pub is_kept: bool,
}

/// How a ship looks to someone who may not see its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Condition {
    Unharmed,
    Scratched,
    Damaged,
    #[serde(rename = "badly damaged")]
    BadlyDamaged,
    #[serde(rename = "nearly wrecked")]
    NearlyWrecked,
    Wrecked,
}

impl Condition {
    /// From what is left of a ship's Hull or Structure.
    pub fn of(left: i32, whole: i32) -> Self {
        match i64::from(left) * 100 / i64::from(whole) {
            _ if left == 0 => Self::Wrecked,
            100 => Self::Unharmed,
            85.. => Self::Scratched,
            55.. => Self::Damaged,
            25.. => Self::BadlyDamaged,
            _ => Self::NearlyWrecked,
        }
    }

    pub fn label(self) -> Text {
        msg!("battle-condition", condition = <&str>::from(self))
    }
}

fn tactic_key<S: serde::Serializer>(
    tactic: &Option<Tactic>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    tactic.map(Tactic::name).serialize(serializer)
}
