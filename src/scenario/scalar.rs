//! Reads one value as a number, a flag, a name or a choice.

use super::{Kind, Node, Problems, Value, limits, same_word};
use crate::text::{
    Joiner, NumberError, Text, fold, lowered, msg, printable, suggest, whole_number,
};

impl Node {
    /// A whole number within the limits of a [`Kind::Number`].
    pub fn number(&self, key: &str, kind: Kind, problems: &mut Problems) -> Option<i32> {
        let (least, most) = if let Kind::Number(least, most)
        | Kind::Either(&[Kind::Number(least, most), ..]) = kind
        {
            (least, most)
        } else {
            (-limits::SIZE, limits::SIZE)
        };
        let read = match &self.value {
            Value::Number(number) => Ok(*number),
            Value::Fraction(number) if number.fract() == 0.0 => Ok(*number as i64),
            Value::Fraction(_) => Err(msg!("scenario-hint-round")),
            Value::Text(text) => whole_number(text).map_err(Text::from),
            Value::Flag(_) | Value::List(_) | Value::Table(_) => Err(NumberError::NotDigits.into()),
        };
        let message = match read {
            Ok(number) if (least..=most).contains(&number) => return Some(number as i32),
            Ok(number) if number < least => msg!(
                "scenario-number-too-low",
                key,
                value = self.described(),
                least
            ),
            Ok(_) => msg!(
                "scenario-number-too-high",
                key,
                value = self.described(),
                most
            ),
            Err(hint) => msg!("scenario-not-a-number", key, value = self.described(), hint),
        };
        problems.error(&self.at, message);
        None
    }

    pub fn flag(&self, key: &str, problems: &mut Problems) -> Option<bool> {
        let word = match &self.value {
            Value::Flag(flag) => return Some(*flag),
            Value::Number(number) => number.to_string(),
            Value::Text(text) => lowered(text.trim()),
            Value::Fraction(_) | Value::List(_) | Value::Table(_) => String::new(),
        };
        match word.as_str() {
            "true" | "yes" | "on" | "1" => Some(true),
            "false" | "no" | "off" | "0" => Some(false),
            _ if same_word(&word, "true") => Some(true),
            _ if same_word(&word, "false") => Some(false),
            _ => {
                problems.error(
                    &self.at,
                    msg!("scenario-not-a-flag", key, value = self.described()),
                );
                None
            }
        }
    }

    /// Short text that is safe to print. A bare number counts as text.
    pub fn name(&self, key: &str, problems: &mut Problems) -> Option<String> {
        let message = match &self.value {
            Value::Number(number) => return Some(number.to_string()),
            Value::Text(text) if text.trim().is_empty() => msg!("scenario-text-empty", key),
            Value::Text(text) if text.chars().count() > limits::NAME => {
                msg!("scenario-text-too-long", key, limit = limits::NAME)
            }
            Value::Text(text) => {
                let shown = printable(text);
                if shown != *text {
                    problems.warn(&self.at, msg!("scenario-text-control-characters", key));
                }
                return Some(shown.trim().into());
            }
            Value::Flag(_) | Value::Fraction(_) | Value::List(_) | Value::Table(_) => {
                msg!("scenario-not-text", key, value = self.described())
            }
        };
        problems.error(&self.at, message);
        None
    }

    /// A few sentences that are safe to print.
    pub fn words(&self, key: &str, problems: &mut Problems) -> Option<String> {
        let message = match self.as_typed() {
            Some(text) if text.chars().count() <= limits::WORDS => {
                return Some(printable(&text).trim().into());
            }
            Some(_) => msg!("scenario-text-too-long", key, limit = limits::WORDS),
            None => msg!("scenario-not-text", key, value = self.described()),
        };
        problems.error(&self.at, message);
        None
    }

    /// The position of a word among those of a [`Kind::Choice`].
    pub fn choice(&self, key: &str, kind: Kind, problems: &mut Problems) -> Option<usize> {
        let (Kind::Choice(words) | Kind::List(&Kind::Choice(words))) = kind else {
            return None;
        };
        let typed = self.as_typed().map(|typed| lowered(typed.trim()));
        // Folding drops a minus sign, which would turn -1 into the choice 1.
        let foldable = typed
            .as_ref()
            .filter(|typed| !typed.starts_with(['-', '−', '–']) && !fold(typed).is_empty());
        let position = foldable.and_then(|typed| Kind::position(words, typed));
        if position.is_none() && !problems.is_full() {
            let words = Kind::Choice(words).words();
            let hint = match typed {
                Some(typed) => suggest(&typed, words),
                None => msg!(
                    "common-hint-expected",
                    names = Text::list(Joiner::Or, words)
                ),
            };
            problems.error(
                &self.at,
                msg!("scenario-not-a-choice", key, value = self.described(), hint),
            );
        }
        position
    }
}
