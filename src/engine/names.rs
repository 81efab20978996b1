//! Names of ships, sides and people: finding the one that is meant, and keeping them apart.

use std::collections::HashMap;

use crate::input::{fold, letters, limits, slug, suggest, unaccented};

/// The one name that a user means: as written, or else in any case and spacing, or else without its accents.
pub fn find_name<'a>(what: &str, typed: &str, names: impl Iterator<Item = &'a str> + Clone) -> Result<usize, String> {
    if let Some(exact) = names.clone().position(|name| name == typed) {
        return Ok(exact);
    }
    for plain in [fold, unaccented] {
        let wanted = plain(typed);
        let mut alike = names.clone().enumerate().filter(|(_, name)| !wanted.is_empty() && plain(name) == wanted);
        match (alike.next(), alike.next()) {
            (Some((only, _)), None) => return Ok(only),
            (Some((_, one)), Some((_, other))) => {
                return Err(format!("\"{typed}\" could be {one} or {other}; write it exactly"));
            }
            (None, _) => {}
        }
    }
    Err(format!("there is no {what} called \"{typed}\"; {}", suggest(typed, names)))
}

/// A name's slug, numbered if an earlier name has the same one or if it has none.
pub fn key_among<'a>(index: usize, names: impl Iterator<Item = &'a str> + Clone) -> String {
    let name = names.clone().nth(index).unwrap_or_default();

    let is_taken = names.take(index).any(|earlier| letters(earlier).eq(letters(name)));
    if is_taken || letters(name).next().is_none() { slug(&format!("{name} no {}", index + 1)) } else { slug(name) }
}

/// People are named in orders and seats, so those who share a name are numbered.
pub fn number_namesakes(names: Vec<&mut String>) {
    let mut uses = HashMap::<String, (usize, usize)>::new();
    names.iter().for_each(|name| uses.entry((*name).clone()).or_default().0 += 1);
    for name in names {
        let (shared, stem) = (name.clone(), name.chars().take(limits::NAME - 5).collect::<String>());
        while uses[&shared].0 > 1 && uses.contains_key(name.as_str()) {
            let number = &mut uses.entry(shared.clone()).or_default().1;
            *number += 1;
            *name = format!("{stem} {number}");
        }
    }
}
