//! Compares the program's names with those listed in `tests/promised`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// Subjects, each with the words that hold of it. In a file, each is a line: `subject: word word`.
#[derive(Default)]
pub struct Promises(BTreeSet<(String, String)>);

impl Promises {
    pub fn add<W: ToString>(&mut self, subject: &str, words: impl IntoIterator<Item = W>) {
        self.0.extend(
            words
                .into_iter()
                .map(|word| (subject.to_string(), word.to_string().replace(' ', "·"))),
        );
    }

    /// Fails if anything in `tests/promised/NAME.txt` is gone, or if there is something new.
    /// `HARDPOINT_ACCEPT=1` appends what is new to the file, and changes no line of it.
    #[track_caller]
    pub fn assert_kept(&self, name: &str) {
        let path = file_of(name);
        let mut listed = Self::default();
        let promised = std::fs::read_to_string(&path).unwrap_or_default();
        for line in promised.lines() {
            let (subject, words) = line.split_once(": ").unwrap();
            listed.add(subject, words.split(' '));
        }
        // Whoever gives what was required loses nothing when it becomes optional.
        let gone = listed.0.difference(&self.0);
        let gone = lines(gone.filter(|(_, word)| word != "required"));
        let new = lines(self.0.difference(&listed.0));
        assert!(
            gone.is_empty(),
            "these are promised in {name}.txt, and are gone:\n{gone}\nThese are new:\n{new}"
        );
        if std::env::var_os("HARDPOINT_ACCEPT").is_some() {
            std::fs::write(path, promised + &new).unwrap();
        } else {
            assert!(
                new.is_empty(),
                "to promise these for good, run the test with HARDPOINT_ACCEPT=1:\n{new}"
            );
        }
    }
}

pub fn file_of(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests")
        .join("promised")
        .join(format!("{name}.txt"))
}

fn lines<'a>(promises: impl Iterator<Item = &'a (String, String)>) -> String {
    let mut subjects = BTreeMap::<&str, Vec<&str>>::new();
    promises.for_each(|(subject, word)| subjects.entry(subject).or_default().push(word));
    subjects
        .iter()
        .map(|(subject, words)| format!("{subject}: {}\n", words.join(" ")))
        .collect()
}
