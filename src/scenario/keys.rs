//! Reads a table against its fields. Nothing stops at the first error, and no unknown key is passed over.

use strum::VariantArray;

use super::{Entry, Error, Field, Kind, Node, Place, Problems, parse_value};
use crate::text::{Text, msg, suggest};

/// A key or a verb, as messages name it.
pub fn backticked(key: &str) -> Text {
    Text::verbatim(format!("`{key}`"))
}

/// A table whose keys are known. Each getter gives `None` for a key that is absent or wrong, and reports the wrong one.
pub struct Keys<'a, 'p> {
    found: Vec<(&'static Field, &'a Node)>,
    pub at: Place,
    pub problems: &'p mut Problems,
}

impl<'a, 'p> Keys<'a, 'p> {
    /// `what` names the table in messages: "a ship".
    pub fn new(
        node: &'a Node,
        what: impl Into<Text>,
        fields: &[&'static [Field]],
        problems: &'p mut Problems,
    ) -> Self {
        let what = &what.into();
        if !node.is_table() {
            problems.error(
                &node.at,
                msg!("scenario-not-a-table", what, value = node.described()),
            );
        }
        let all = || fields.iter().flat_map(|fields| fields.iter());
        let mut found: Vec<(&'static Field, &'a Node)> = Vec::new();
        for entry in node.entries() {
            match Field::find(all(), &entry.key) {
                Some(field) if found.iter().any(|(earlier, _)| earlier.key == field.key) => {
                    problems.error(
                        &entry.at,
                        msg!("scenario-key-twice", typed = &entry.key, key = field.key),
                    );
                }
                Some(field) => found.push((field, &entry.node)),
                None if problems.is_full() => break,
                None => {
                    let hint = suggest(&entry.key, all().map(|field| field.key));
                    problems.error(
                        &entry.at,
                        msg!("scenario-key-unknown", what, key = &entry.key, hint),
                    );
                }
            }
        }
        for field in all().filter(|field| field.required && node.is_table()) {
            if !found.iter().any(|(given, _)| given.key == field.key) {
                problems.error(
                    &node.at,
                    msg!(
                        "scenario-key-missing",
                        what,
                        key = field.key,
                        help = field.help
                    ),
                );
            }
        }
        Self {
            found,
            at: node.at.clone(),
            problems,
        }
    }

    /// A table from a command's words: `key=value`, or values alone in the order of the fields.
    /// Words left over join the last field if it is text, so that a note needs no quotes.
    pub fn from_words(words: &[String], fields: &'static [Field]) -> Result<Node, Error> {
        let keyed = |word: &String| {
            let (key, value) = word.split_once('=')?;
            Some(Entry::new(Field::find(fields, key)?.key, Node::text(value)))
        };
        let mut entries: Vec<Entry> = words.iter().filter_map(keyed).collect();
        let open: Vec<&Field> = fields
            .iter()
            .filter(|field| entries.iter().all(|entry| entry.key != field.key))
            .collect();
        let loose: Vec<&str> = words
            .iter()
            .filter(|word| keyed(word).is_none())
            .map(String::as_str)
            .collect();
        if loose.len() > open.len()
            && !open
                .last()
                .is_some_and(|field| matches!(field.kind, Kind::Text))
        {
            return Err(msg!("scenario-word-too-many", word = loose[open.len()]).into());
        }
        for (index, (field, word)) in open.iter().zip(&loose).enumerate() {
            let is_free_text = index + 1 == open.len() && matches!(field.kind, Kind::Text);
            if let Some((key, _)) = Self::key_and_value(word).filter(|_| !is_free_text) {
                let hint = suggest(key, fields.iter().map(|field| field.key));
                return Err(msg!("scenario-word-key-unknown", key, hint).into());
            }
            let text = if index + 1 == open.len() {
                loose[index..].join(" ")
            } else {
                (*word).to_string()
            };
            let node = if matches!(field.kind, Kind::List(_)) {
                parse_value(&text)
            } else {
                Node::text(&text)
            };
            entries.push(Entry::new(field.key, node));
        }
        Ok(Node::table(entries))
    }

    /// The halves of a word that is written as `KEY=VALUE`, whether or not that key is known.
    pub fn key_and_value(word: &str) -> Option<(&str, &str)> {
        let is_of_a_key = |letter: char| letter.is_alphabetic() || matches!(letter, '_' | '-');
        word.split_once('=')
            .filter(|(key, _)| !key.is_empty() && key.chars().all(is_of_a_key))
    }

    /// The given keys in their usual spelling.
    pub fn given(&self) -> impl Iterator<Item = (&'static Field, &'a Node)> + use<'a> {
        self.found.clone().into_iter()
    }

    fn entry(&self, key: &str) -> Option<(&'static Field, &'a Node)> {
        self.found
            .iter()
            .find(|(field, _)| field.key == key)
            .copied()
    }

    pub fn node(&self, key: &str) -> Option<&'a Node> {
        self.entry(key).map(|(_, node)| node)
    }

    pub fn has(&self, key: &str) -> bool {
        self.entry(key).is_some()
    }

    /// Where a key was written, or where the table was if the key is absent.
    pub fn place(&self, key: &str) -> Place {
        self.node(key)
            .map_or_else(|| self.at.clone(), |node| node.at.clone())
    }

    pub fn error(&mut self, key: &str, message: impl Into<Text>) {
        self.problems.error(&self.place(key), message);
    }

    /// Passes a value on, and reports the message if there is none.
    pub fn insist<T>(
        &mut self,
        key: &str,
        value: Option<T>,
        message: impl Into<Text>,
    ) -> Option<T> {
        if value.is_none() {
            self.error(key, message);
        }
        value
    }

    pub fn warn(&mut self, key: &str, message: impl Into<Text>) {
        self.problems.warn(&self.place(key), message);
    }

    pub fn number(&mut self, key: &str) -> Option<i32> {
        let (field, node) = self.entry(key)?;
        node.number(key, field.kind, self.problems)
    }

    pub fn flag(&mut self, key: &str) -> Option<bool> {
        self.node(key)?.flag(key, self.problems)
    }

    pub fn text(&mut self, key: &str) -> Option<String> {
        self.node(key)?.name(key, self.problems)
    }

    /// The position of the word among the field's choices.
    pub fn choice(&mut self, key: &str) -> Option<usize> {
        let (field, node) = self.entry(key)?;
        node.choice(key, field.kind, self.problems)
    }

    /// The variant that stands where the word does among the field's choices.
    pub fn variant<E: VariantArray + Copy>(&mut self, key: &str) -> Option<E> {
        E::VARIANTS.get(self.choice(key)?).copied()
    }

    /// The items of a list, at most `limit` of them.
    pub fn items(&mut self, key: &str, limit: usize) -> &'a [Node] {
        let items = self.node(key).map_or(&[][..], Node::items);
        if items.len() > limit {
            self.error(
                key,
                msg!("scenario-list-too-long", key, count = items.len(), limit),
            );
            return &[];
        }
        // The input is refused already, and nothing more would be listed.
        if self.problems.is_full() { &[] } else { items }
    }

    /// The keys of a table within this one.
    pub fn table(&mut self, key: &str) -> Option<Keys<'a, '_>> {
        let (field, node) = self.entry(key)?;
        let Kind::Table(fields) = field.kind else {
            return None;
        };
        Some(Keys::new(node, backticked(key), &[fields], self.problems))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::engine::Tactic;
    use crate::scenario::{ENTRANT_FIELDS, WAIT};

    #[test]
    fn every_wrong_key_is_reported() {
        let table = Node::from(
            &json!({"Tactic": "FLEE", "cuont": 2, "aim": ["win"], "arrives": 1.5, "team": "A", "side": "B"}),
        );
        let mut problems = Problems::default();
        let mut keys = Keys::new(&table, backticked("x"), &[ENTRANT_FIELDS], &mut problems);
        assert_eq!(keys.variant("tactic"), Some(Tactic::Flee));
        assert_eq!(keys.choice("aim"), None);
        assert_eq!(keys.number("arrives"), None);
        let expected = [
            "`x` has no key `cuont`; did you mean count?",
            "`side` gives `side` a second time; keep one",
            "`aim` cannot be a list; expected win, escape or capture",
            "`arrives` must be a whole number, not 1.5; round it",
        ];
        assert_eq!(problems.to_string(), expected.join("\n"));
    }

    #[test]
    fn words_fill_the_fields_that_are_not_named() {
        let read = |words: &[&str]| {
            Keys::from_words(
                &words.iter().map(ToString::to_string).collect::<Vec<_>>(),
                WAIT.fields,
            )
        };
        assert_eq!(
            read(&["hours=6", "Gannet"]).unwrap().to_json(),
            json!({"hours": "6", "ship": "Gannet"})
        );
        assert!(
            read(&["Far", "Trader", "6"])
                .unwrap_err()
                .to_string()
                .starts_with("`6` is one word too many")
        );
    }
}
