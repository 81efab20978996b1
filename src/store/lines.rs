//! Log lines as a campaign file holds them.

use serde::{Deserialize, Serialize};

use super::state::stored_enum;
use crate::dice::{Dice, Reading, Throw};
use crate::engine::{Cue, CueKind, LogLine, Modifier, RollBreakdown, ShipId, SideId, Tone};
use crate::text::{Case, Joiner, Message, Text};

/// A sentence with its ids and arguments, for any language to word; and with its English as it was
/// shown, so that a log outlives an id. Format 1 has the English alone.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum StoredText {
    Plain(String),
    Worded { english: String, parts: Part },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Part {
    Verbatim(String),
    Number(i64),
    Message {
        id: String,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        with: Vec<(String, Part)>,
    },
    List {
        join: StoredJoiner,
        items: Vec<Part>,
    },
    Cased {
        case: StoredCase,
        text: Box<Part>,
    },
}

stored_enum!(StoredJoiner for Joiner {
    And = "and", Or = "or", Comma = "comma", Semicolon = "semicolon",
    Plus = "plus", Dot = "dot", Space = "space", Lines = "lines",
});
stored_enum!(StoredCase for Case { Upper = "upper", Lower = "lower" });
stored_enum!(StoredReading for Reading {
    Sum = "sum", BestTwo = "best_two", WorstTwo = "worst_two", Successes = "successes",
    Evens = "evens", AtLeastTwo = "at_least_two", AtLeastThree = "at_least_three",
});
stored_enum!(StoredTone for Tone {
    Round = "round", Step = "step", Plain = "plain", Miss = "miss", News = "news",
    Hit = "hit", Harm = "harm", Fate = "fate", Ruling = "ruling",
});

stored_enum!(StoredCueKind for CueKind {
    Hit = "hit", Miss = "miss", Shield = "shield", Launch = "launch", Strike = "strike",
    Overshoot = "overshoot", Sand = "sand", Intercept = "intercept", Dodge = "dodge", Lock = "lock",
    Critical = "critical", Board = "board", Wreck = "wreck", Jump = "jump",
});

impl Part {
    fn of(text: &Text) -> Self {
        match text {
            Text::Empty => Self::Verbatim(String::new()),
            Text::Verbatim(text) => Self::Verbatim(text.clone()),
            Text::Number(number) => Self::Number(*number),
            Text::Message(Message { id, arguments }) => Self::Message {
                id: id.to_string(),
                with: arguments
                    .iter()
                    .map(|(name, value)| (name.to_string(), Self::of(value)))
                    .collect(),
            },
            Text::List(joiner, items) => Self::List {
                join: (*joiner).into(),
                items: items.iter().map(Self::of).collect(),
            },
            Text::Cased(case, text) => Self::Cased {
                case: (*case).into(),
                text: Box::new(Self::of(text)),
            },
        }
    }

    fn restore(self) -> Text {
        match self {
            Self::Verbatim(text) => Text::verbatim(text),
            Self::Number(number) => Text::Number(number),
            Self::Message { id, with } => Text::Message(Message {
                id: id.into(),
                arguments: with
                    .into_iter()
                    .map(|(name, value)| (name.into(), value.restore()))
                    .collect(),
            }),
            Self::List { join, items } => {
                Text::List(join.into(), items.into_iter().map(Self::restore).collect())
            }
            Self::Cased { case, text } => Text::Cased(case.into(), Box::new(text.restore())),
        }
    }
}

impl StoredText {
    pub fn of(text: &Text) -> Self {
        if matches!(text, Text::Empty | Text::Verbatim(_)) {
            Self::Plain(text.to_words())
        } else {
            Self::Worded {
                english: text.to_english(),
                parts: Part::of(text),
            }
        }
    }

    pub fn restore(self) -> Text {
        match self {
            Self::Plain(english) => Text::verbatim(english),
            Self::Worded { english, parts } => {
                let text = parts.restore();
                if text.try_words().is_some() {
                    text
                } else {
                    Text::verbatim(english)
                }
            }
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredThrow {
    pub faces: Vec<u16>,
    pub result: i32,
}

impl From<Text> for StoredText {
    fn from(text: Text) -> Self {
        Self::of(&text)
    }
}

impl From<StoredText> for Text {
    fn from(text: StoredText) -> Self {
        text.restore()
    }
}

impl From<Throw> for StoredThrow {
    fn from(Throw { faces, result }: Throw) -> Self {
        Self { faces, result }
    }
}

impl From<StoredThrow> for Throw {
    fn from(StoredThrow { faces, result }: StoredThrow) -> Self {
        Self { faces, result }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredDice {
    count: u8,
    sides: u16,
    reading: StoredReading,
}

#[derive(Serialize, Deserialize)]
struct StoredModifier {
    label: StoredText,
    value: i32,
    rule: String,
    #[serde(default)]
    enemy: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredRoll {
    /// Format 1 lacks it.
    #[serde(default)]
    purpose_id: String,
    purpose: StoredText,
    rule: String,
    ship: usize,
    roller: String,
    dice: StoredDice,
    faces: Vec<u16>,
    result: i32,
    modifiers: Vec<StoredModifier>,
    target: Option<i32>,
    #[serde(default)]
    real: bool,
}

impl StoredRoll {
    fn of(roll: &RollBreakdown) -> Self {
        let modifier = |modifier: &Modifier| StoredModifier {
            label: StoredText::of(&modifier.label),
            value: modifier.value,
            rule: modifier.rule.clone(),
            enemy: modifier.enemy,
        };
        Self {
            purpose_id: roll.purpose_id.clone(),
            purpose: StoredText::of(&roll.purpose),
            rule: roll.rule.clone(),
            ship: roll.ship.index(),
            roller: roll.roller.clone(),
            dice: StoredDice {
                count: roll.dice.count,
                sides: roll.dice.sides,
                reading: roll.dice.reading.into(),
            },
            faces: roll.throw.faces.clone(),
            result: roll.throw.result,
            modifiers: roll.modifiers.iter().map(modifier).collect(),
            target: roll.target,
            real: roll.real,
        }
    }

    fn restore(self) -> RollBreakdown {
        let modifier = |StoredModifier {
                            label,
                            value,
                            rule,
                            enemy,
                        }| Modifier {
            label: label.restore(),
            value,
            rule,
            enemy,
        };
        RollBreakdown {
            purpose_id: self.purpose_id,
            purpose: self.purpose.restore(),
            rule: self.rule,
            ship: ShipId::new(self.ship),
            roller: self.roller,
            dice: Dice {
                count: self.dice.count,
                sides: self.dice.sides,
                reading: self.dice.reading.into(),
            },
            throw: Throw {
                faces: self.faces,
                result: self.result,
            },
            modifiers: self.modifiers.into_iter().map(modifier).collect(),
            target: self.target,
            real: self.real,
            concealed: false,
            is_own: false,
        }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredCue {
    kind: StoredCueKind,
    from: Option<usize>,
    to: Option<usize>,
    damage: Option<i32>,
}

impl StoredCue {
    fn of(cue: Cue) -> Self {
        Self {
            kind: cue.kind.into(),
            from: cue.from.map(ShipId::index),
            to: cue.to.map(ShipId::index),
            damage: cue.damage,
        }
    }

    fn restore(self) -> Cue {
        Cue {
            kind: self.kind.into(),
            from: self.from.map(ShipId::new),
            to: self.to.map(ShipId::new),
            damage: self.damage,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredLine {
    round: u16,
    event: String,
    tone: StoredTone,
    text: StoredText,
    rule: String,
    rolls: Vec<StoredRoll>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    veiled: Option<(usize, StoredText)>,
    #[serde(default)]
    secret: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    retold: Vec<(usize, Option<StoredLine>)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cue: Option<StoredCue>,
}

impl StoredLine {
    pub fn of(line: &LogLine) -> Self {
        Self {
            round: line.round,
            event: line.event.clone(),
            tone: line.tone.into(),
            text: StoredText::of(&line.text),
            rule: line.rule.clone(),
            rolls: line.rolls.iter().map(StoredRoll::of).collect(),
            veiled: line
                .veiled
                .as_ref()
                .map(|(ship, text)| (ship.index(), StoredText::of(text))),
            secret: line.secret,
            cue: line.cue.map(StoredCue::of),
            retold: line
                .retold
                .iter()
                .map(|(side, told)| (side.index(), told.as_ref().map(Self::of)))
                .collect(),
        }
    }

    pub fn restore(self) -> LogLine {
        LogLine {
            round: self.round,
            event: self.event,
            tone: self.tone.into(),
            text: self.text.restore(),
            rule: self.rule,
            rolls: self.rolls.into_iter().map(StoredRoll::restore).collect(),
            veiled: self
                .veiled
                .map(|(ship, text)| (ShipId::new(ship), text.restore())),
            secret: self.secret,
            cue: self.cue.map(StoredCue::restore),
            retold: self
                .retold
                .into_iter()
                .map(|(side, told)| (SideId::new(side), told.map(Self::restore)))
                .collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::text::msg;

    fn read(stored: serde_json::Value) -> Text {
        serde_json::from_value::<StoredText>(stored)
            .unwrap()
            .restore()
    }

    #[test]
    fn a_sentence_keeps_its_ids_and_arguments() {
        let count = msg!("common-successes", count = 1);
        let text =
            Text::list(Joiner::And, [msg!("common-round", round = "7"), count]).capitalised();
        let stored = json!(StoredText::of(&text));
        assert_eq!(stored["english"], "Round 7 and 1 success");
        assert_eq!(read(stored), text);
    }

    #[test]
    fn a_sentence_whose_id_is_gone_reads_as_it_was_shown() {
        assert_eq!(
            read(json!({"english": "Tam fires.", "parts": {"id": "common-retired"}})),
            "Tam fires."
        );
        assert_eq!(read(json!("Tam fires.")), "Tam fires.");
    }
}
