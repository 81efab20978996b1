//! Reads a table against its fields. Nothing stops at the first error, and no unknown key is passed over.

use super::{Entry, Field, Kind, Node, Place, Problems, parse_value, suggest};

/// A table whose keys are known. Each getter gives `None` for a key that is absent or wrong, and reports the wrong one.
pub struct Keys<'a, 'p> {
    found: Vec<(&'static Field, &'a Node)>,
    pub at: Place,
    pub problems: &'p mut Problems,
}

impl<'a, 'p> Keys<'a, 'p> {
    /// `what` names the table in messages: "a ship".
    pub fn new(node: &'a Node, what: &str, fields: &[&'static [Field]], problems: &'p mut Problems) -> Self {
        if !node.is_table() {
            problems.error(&node.at, format!("{what} must be a table of keys, not {}", node.described()));
        }
        let all = || fields.iter().flat_map(|fields| fields.iter());
        let mut found: Vec<(&'static Field, &'a Node)> = Vec::new();
        for entry in node.entries() {
            match Field::find(all(), &entry.key) {
                Some(field) if found.iter().any(|(earlier, _)| earlier.key == field.key) => {
                    problems.error(&entry.at, format!("`{}` gives `{}` a second time; keep one", entry.key, field.key));
                }
                Some(field) => found.push((field, &entry.node)),
                None if problems.is_full() => break,
                None => {
                    let hint = suggest(&entry.key, all().map(|field| field.key));
                    problems.error(&entry.at, format!("{what} has no key `{}`; {hint}", entry.key));
                }
            }
        }
        for field in all().filter(|field| field.required && node.is_table()) {
            if !found.iter().any(|(given, _)| given.key == field.key) {
                problems.error(&node.at, format!("{what} needs `{}`: {}", field.key, field.help));
            }
        }
        Self { found, at: node.at.clone(), problems }
    }

    /// A table from a command's words: `key=value`, or values alone in the order of the fields.
    /// Words left over join the last field if it is text, so that a note needs no quotes.
    pub fn from_words(words: &[String], fields: &'static [Field]) -> Result<Node, String> {
        let keyed = |word: &String| {
            let (key, value) = word.split_once('=')?;
            Some(Entry::new(Field::find(fields, key)?.key, Node::text(value)))
        };
        let mut entries: Vec<Entry> = words.iter().filter_map(keyed).collect();
        let open: Vec<&Field> =
            fields.iter().filter(|field| entries.iter().all(|entry| entry.key != field.key)).collect();
        let loose: Vec<&str> = words.iter().filter(|word| keyed(word).is_none()).map(String::as_str).collect();
        if loose.len() > open.len() && !open.last().is_some_and(|field| matches!(field.kind, Kind::Text)) {
            return Err(format!("`{}` is one word too many; put quotes round a name with spaces", loose[open.len()]));
        }
        for (index, (field, word)) in open.iter().zip(&loose).enumerate() {
            let text = if index + 1 == open.len() { loose[index..].join(" ") } else { (*word).to_string() };
            let node = if matches!(field.kind, Kind::List(_)) { parse_value(&text) } else { Node::text(&text) };
            entries.push(Entry::new(field.key, node));
        }
        Ok(Node::table(entries))
    }

    /// The given keys in their usual spelling.
    pub fn given(&self) -> impl Iterator<Item = (&'static Field, &'a Node)> + use<'a> {
        self.found.clone().into_iter()
    }

    fn entry(&self, key: &str) -> Option<(&'static Field, &'a Node)> {
        self.found.iter().find(|(field, _)| field.key == key).copied()
    }

    pub fn node(&self, key: &str) -> Option<&'a Node> {
        self.entry(key).map(|(_, node)| node)
    }

    pub fn has(&self, key: &str) -> bool {
        self.entry(key).is_some()
    }

    /// Where a key was written, or where the table was if the key is absent.
    pub fn place(&self, key: &str) -> Place {
        self.node(key).map_or_else(|| self.at.clone(), |node| node.at.clone())
    }

    pub fn error(&mut self, key: &str, message: impl AsRef<str>) {
        self.problems.error(&self.place(key), message);
    }

    /// Passes a value on, and reports the message if there is none.
    pub fn insist<T>(&mut self, key: &str, value: Option<T>, message: &str) -> Option<T> {
        if value.is_none() {
            self.error(key, message);
        }
        value
    }

    pub fn warn(&mut self, key: &str, message: impl AsRef<str>) {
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

    /// The items of a list, at most `limit` of them.
    pub fn items(&mut self, key: &str, limit: usize) -> &'a [Node] {
        let items = self.node(key).map_or(&[][..], Node::items);
        if items.len() > limit {
            self.error(key, format!("`{key}` lists {}, and the limit is {limit}", items.len()));
            return &[];
        }
        // The input is refused already, and nothing more would be listed.
        if self.problems.is_full() { &[] } else { items }
    }

    /// The keys of a table within this one.
    pub fn table(&mut self, key: &str) -> Option<Keys<'a, '_>> {
        let (field, node) = self.entry(key)?;
        let Kind::Table(fields) = field.kind else { return None };
        Some(Keys::new(node, &format!("`{key}`"), &[fields], self.problems))
    }
}
