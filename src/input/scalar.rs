//! Reads one value as a number, a flag, a name or a choice.

use super::{Kind, Node, Problems, Value, fold, limits, lowered, printable, suggest, whole_number};

impl Node {
    /// A whole number within the limits of a [`Kind::Number`].
    pub fn number(&self, key: &str, kind: Kind, problems: &mut Problems) -> Option<i32> {
        let (least, most) = match kind {
            Kind::Number(least, most) | Kind::Either(&[Kind::Number(least, most), ..]) => (least, most),
            _ => (-limits::SIZE, limits::SIZE),
        };
        let read = match &self.value {
            Value::Number(number) => Ok(*number),
            Value::Fraction(number) if number.fract() == 0.0 => Ok(*number as i64),
            Value::Fraction(_) => Err("round it"),
            Value::Text(text) => whole_number(text),
            _ => Err("write digits alone"),
        };
        let message = match read {
            Ok(number) if (least..=most).contains(&number) => return Some(number as i32),
            Ok(number) if number < least => {
                format!("`{key}` is {}, and the least it can be is {least}", self.described())
            }
            Ok(_) => format!("`{key}` is {}, and the limit is {most}", self.described()),
            Err(hint) => format!("`{key}` must be a whole number, not {}; {hint}", self.described()),
        };
        problems.error(&self.at, message);
        None
    }

    pub fn flag(&self, key: &str, problems: &mut Problems) -> Option<bool> {
        let word = match &self.value {
            Value::Flag(flag) => return Some(*flag),
            Value::Number(number) => number.to_string(),
            Value::Text(text) => lowered(text.trim()),
            _ => String::new(),
        };
        match word.as_str() {
            "true" | "yes" | "on" | "1" => Some(true),
            "false" | "no" | "off" | "0" => Some(false),
            _ => {
                problems.error(&self.at, format!("`{key}` must be true or false, not {}", self.described()));
                None
            }
        }
    }

    /// Short text that is safe to print. A bare number counts as text.
    pub fn name(&self, key: &str, problems: &mut Problems) -> Option<String> {
        let message = match &self.value {
            Value::Number(number) => return Some(number.to_string()),
            Value::Text(text) if text.trim().is_empty() => format!("`{key}` is empty"),
            Value::Text(text) if text.chars().count() > limits::NAME => {
                format!("`{key}` is longer than the limit of {} characters", limits::NAME)
            }
            Value::Text(text) => {
                let shown = printable(text);
                if shown != *text {
                    problems.warn(&self.at, format!("`{key}` holds control characters, which were replaced"));
                }
                return Some(shown.trim().into());
            }
            _ => format!("`{key}` must be text in quotes, not {}", self.described()),
        };
        problems.error(&self.at, message);
        None
    }

    /// The position of a word among those of a [`Kind::Choice`].
    pub fn choice(&self, key: &str, kind: Kind, problems: &mut Problems) -> Option<usize> {
        let (Kind::Choice(words) | Kind::List(&Kind::Choice(words))) = kind else { return None };
        let typed = match &self.value {
            Value::Text(text) => lowered(text.trim()),
            _ => self.described(),
        };
        // Folding drops a minus sign, which would turn -1 into the choice 1.
        let position =
            Kind::position(words, &typed).filter(|_| !typed.starts_with(['-', '−', '–']) && !fold(&typed).is_empty());
        if position.is_none() && !problems.is_full() {
            let hint = suggest(&typed, Kind::Choice(words).words());
            problems.error(&self.at, format!("`{key}` cannot be {}; {hint}", self.described()));
        }
        position
    }
}
