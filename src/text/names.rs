//! Names of ships, sides and people: finding the one that is meant, and keeping them apart.

use super::{Joiner, Language, Text, fold, letters, msg, person, slug, term, unaccented};

/// Why a typed name means no one thing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NameError {
    Unknown {
        typed: String,
        hint: Box<Text>,
        what: Box<Text>,
    },
    Ambiguous {
        typed: String,
        one: String,
        other: String,
    },
}

impl From<NameError> for Text {
    fn from(error: NameError) -> Self {
        match error {
            NameError::Unknown { typed, hint, what } => {
                msg!("common-name-unknown", typed, hint = *hint, what = *what)
            }
            NameError::Ambiguous { typed, one, other } => {
                msg!("common-name-ambiguous", typed, one, other)
            }
        }
    }
}

/// The one name that a user means: as written, or else in any case and spacing, or else without its
/// accents, or else as their language shows it. `what` is the kind of thing that is looked for.
pub fn find_name<'a>(
    what: impl Into<Text>,
    typed: &str,
    names: impl Iterator<Item = &'a str> + Clone,
) -> Result<usize, NameError> {
    if let Some(exact) = names.clone().position(|name| name == typed) {
        return Ok(exact);
    }
    for plain in [fold, unaccented] {
        let wanted = plain(typed);
        let mut alike = names
            .clone()
            .enumerate()
            .filter(|(_, name)| !wanted.is_empty() && plain(name) == wanted);
        match (alike.next(), alike.next()) {
            (Some((only, _)), None) => return Ok(only),
            (Some((_, one)), Some((_, other))) => {
                return Err(NameError::Ambiguous {
                    typed: typed.into(),
                    one: one.into(),
                    other: other.into(),
                });
            }
            (None, _) => {}
        }
    }
    let wanted = unaccented(typed);
    let is_shown_so = |name| {
        [person(name), term(name)]
            .iter()
            .any(|shown| unaccented(&shown.to_words()) == wanted)
    };
    if Language::current() != Language::English
        && !wanted.is_empty()
        && let Some(found) = names.clone().position(is_shown_so)
    {
        return Ok(found);
    }
    Err(NameError::Unknown {
        typed: typed.into(),
        hint: Box::new(suggest(typed, names)),
        what: Box::new(what.into()),
    })
}

/// The known word that is fewest slips away, and whether it is near enough to have been meant.
fn nearest<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> Option<(&'a str, bool)> {
    let word: String = fold(word).chars().take(60).collect();
    let scored = known.map(|name| (strsim::damerau_levenshtein(&word, &fold(name)), name));
    let (distance, name) = scored.min_by_key(|(distance, _)| *distance)?;
    Some((name, distance <= (word.chars().count() / 3).max(1)))
}

/// "Did you mean…", if a known word is that near.
pub fn near_miss<S: AsRef<str>>(word: &str, known: impl IntoIterator<Item = S>) -> Option<Text> {
    let known: Vec<S> = known.into_iter().collect();
    let (name, is_near) = nearest(word, known.iter().map(AsRef::as_ref))?;
    is_near.then(|| msg!("common-hint-near", name))
}

/// The end of a message about an unknown word: the nearest known one, or else the known ones.
pub fn suggest<S: AsRef<str>>(word: &str, known: impl IntoIterator<Item = S>) -> Text {
    let known: Vec<S> = known.into_iter().collect();
    let names = || known.iter().map(AsRef::as_ref);
    match nearest(word, names()) {
        Some((name, true)) => msg!("common-hint-near", name),
        Some(_) if known.len() <= 48 => msg!(
            "common-hint-expected",
            names = Text::list(Joiner::Or, names())
        ),
        Some((name, false)) => msg!("common-hint-nearest", name),
        None => msg!("common-hint-none"),
    }
}

/// A name's slug, numbered if an earlier name has the same one or if it has none.
pub fn key_among<'a>(index: usize, names: impl Iterator<Item = &'a str> + Clone) -> String {
    let name = names.clone().nth(index).unwrap_or_default();

    let is_taken = names
        .take(index)
        .any(|earlier| letters(earlier).eq(letters(name)));
    if is_taken || letters(name).next().is_none() {
        slug(&format!("{name}-no-{}", index + 1))
    } else {
        slug(name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_near_miss_is_suggested_and_a_far_one_gets_the_list() {
        assert_eq!(
            suggest("thurst", ["hull", "thrust"]),
            "did you mean thrust?"
        );
        assert_eq!(
            suggest("zebra", ["hull", "thrust"]),
            "expected hull or thrust"
        );
    }
}
