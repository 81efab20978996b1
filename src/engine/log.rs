//! The log: events in words, each with the dice behind it.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::{Fate, Modifier, Outcome, RuleId, Rules, Setup, ShipId, Tally};
use crate::dice::{Dice, Reading, Throw};
use crate::input::counted;

/// What kind of news a line is, for a front end to style it by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Tone {
    /// A round begins.
    Round,
    /// A part of a round begins.
    Step,
    #[default]
    Plain,
    /// Something was tried and came to nothing.
    Miss,
    /// The situation changed in a way that people will want to answer.
    News,
    Hit,
    /// Lasting harm.
    Harm,
    /// A ship leaves the fight, or the battle ends.
    Fate,
    /// The referee stepped in.
    Ruling,
}

/// An event in words.
#[derive(Clone, Debug, Default)]
pub struct Wording {
    pub tone: Tone,
    pub rule: RuleId,
    pub text: String,
    /// The ship whose numbers the text gives away, and the same news without them. Empty news is left out.
    pub veiled: Option<(ShipId, String)>,
}

impl Wording {
    pub fn new(tone: Tone, rule: RuleId, text: impl Into<String>) -> Self {
        Self { tone, rule, text: text.into(), veiled: None }
    }

    /// What those who may not see `ship`'s numbers are told.
    pub fn veiled(self, ship: ShipId, text: impl Into<String>) -> Self {
        Self { veiled: Some((ship, text.into())), ..self }
    }

    /// Those who may not see `ship`'s numbers are told nothing.
    pub fn private_to(self, ship: ShipId) -> Self {
        self.veiled(ship, "")
    }

    pub fn round(round: u16, rule: RuleId) -> Self {
        Self::new(Tone::Round, rule, format!("Round {round}"))
    }

    pub fn fate(ship: &str, fate: Fate, rule: RuleId) -> Self {
        let news = match fate {
            Fate::Wrecked => "is wrecked",
            Fate::Crippled => "is crippled, and drifts out of the fight",
            Fate::Captured => "is captured",
            Fate::Surrendered => "surrenders",
            Fate::Escaped => "escapes",
            _ => "is gone from the battle",
        };
        Self::new(Tone::Fate, rule, format!("{ship} {news}."))
    }

    pub fn outcome<G: Rules>(setup: &Setup<G>, outcome: Outcome, at_limit: bool, rule: RuleId) -> Self {
        let text = match outcome {
            Outcome::Win(side) => format!("The battle is over. Holding the field: {}.", setup.sides[side]),
            Outcome::Draw if at_limit => "The round limit is reached, and the battle is a draw.".into(),
            Outcome::Draw => "The battle is over, and no side holds the field.".into(),
        };
        Self::new(Tone::Fate, rule, text)
    }
}

/// A wording from a tone, a rule id and a format string.
macro_rules! say {
    ($tone:ident, $rule:expr, $($text:tt)*) => {
        $crate::engine::Wording::new($crate::engine::Tone::$tone, $rule, format!($($text)*))
    };
}
pub(crate) use say;

/// One roll, with all that went into it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Working {
    /// What it was for.
    pub purpose: String,
    pub rule: String,
    /// The rolling ship's place in the list of ships.
    pub ship: ShipId,
    /// The name of the person or ship that rolled.
    pub roller: String,
    pub dice: Dice,
    #[serde(flatten)]
    pub throw: Throw,
    pub modifiers: Vec<Modifier>,
    /// What it had to reach.
    pub target: Option<i32>,
    /// Whether a person rolled real dice.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub real: bool,
    /// Whether some of its modifiers are withheld, and with them the total.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub concealed: bool,
}

impl Working {
    /// The sum that a referee would write on paper.
    pub fn explained(&self, with_rules: bool) -> String {
        let cite = |rule: &str| if with_rules && !rule.is_empty() { format!(" [{rule}]") } else { String::new() };
        let mut terms = String::new();
        for modifier in &self.modifiers {
            let _ = write!(terms, " {:+} {}{}", modifier.value, modifier.label, cite(&modifier.rule));
        }
        if self.concealed {
            terms.push_str(" and unknown modifiers");
        }
        let faces: Vec<String> = self.throw.faces.iter().map(u16::to_string).collect();
        let fell =
            if self.real && faces.is_empty() { format!("rolled {}", self.throw.result) } else { faces.join(" ") };
        let mut text = format!("{}{}, {}: ", self.purpose, cite(&self.rule), self.roller);
        let _ = if self.dice.reading == Reading::Successes {
            let pool = if terms.is_empty() {
                String::new()
            } else {
                format!("{} = ", terms.trim_start().trim_start_matches('+'))
            };
            write!(text, "{pool}{} [{fell}] = {}", self.dice, counted(self.throw.result, "success"))
        } else if self.concealed || (terms.is_empty() && self.dice.count == 1) {
            write!(text, "{} [{fell}]{terms}", self.dice)
        } else {
            write!(text, "{} [{fell}]{terms} = {}", self.dice, self.throw.result + self.modifiers.total())
        };
        if let Some(target) = self.target {
            let _ = write!(text, ", needing {target}");
        }
        text
    }
}

/// One line of a battle's log.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
pub struct Line {
    /// 0 before the first round.
    pub round: u16,
    /// The kind of event.
    pub event: String,
    pub tone: Tone,
    /// The sentence to read aloud.
    pub text: String,
    /// The id of the rule behind it, if there is one.
    pub rule: String,
    pub rolls: Vec<Working>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "cli", schemars(skip))]
    pub veiled: Option<(ShipId, String)>,
    /// For the referee alone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub secret: bool,
}

impl Line {
    pub fn new(round: u16, event: &str, wording: Wording, rolls: Vec<Working>) -> Self {
        let Wording { tone, rule, text, veiled } = wording;
        Self { round, event: event.into(), tone, text, rule: rule.into(), rolls, veiled, secret: false }
    }

    /// The lines worth showing: a Step's heading is dropped when nothing happened under it.
    pub fn shown(lines: &[Self]) -> impl Iterator<Item = &Self> {
        let is_heading = |line: &Self| matches!(line.tone, Tone::Step | Tone::Round);
        let kept = move |&(index, line): &(usize, &Self)| {
            line.tone != Tone::Step || lines.get(index + 1).is_none_or(|next| !is_heading(next))
        };
        lines.iter().enumerate().filter(kept).map(|(_, line)| line)
    }
}
