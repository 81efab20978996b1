//! Whom the opening words of a line name: a ship, a person or a post.

use std::collections::BTreeSet;

use super::{REFEREE, screen};
use crate::Error;
use crate::engine::{ShipId, find_name};
use crate::input::suggest;
use crate::referee::{PostView, Situation, Table};

pub fn find_ship(situation: &Situation, typed: &str) -> Result<ShipId, String> {
    Ok(situation.ships[find_name("ship", typed, situation.ships.iter().map(|ship| ship.name.as_str()))?].id)
}

pub fn nobody(situation: &Situation, typed: &str) -> Error {
    let people = situation.posts.iter().filter_map(|post| post.person.clone());
    let names: BTreeSet<String> = situation.ships.iter().map(|ship| ship.name.clone()).chain(people).collect();
    Error::refused(format!("\"{typed}\" is no ship, and nobody with a post open; {}", suggest(typed, names)))
}

/// The longest run of opening words that is one of some names, and the words after it.
pub fn leading<'w, 'n>(
    words: &'w [String],
    names: impl Iterator<Item = &'n str> + Clone,
) -> Option<(&'n str, &'w [String])> {
    (1..=words.len().min(6)).rev().find_map(|taken| {
        let typed = words[..taken].join(" ");
        let found = find_name("", typed.trim_end_matches(':'), names.clone()).ok()?;
        Some((names.clone().nth(found)?, &words[taken..]))
    })
}

/// The posts that the opening words choose, by ship, person and kind; the most pressing first. Also the other words.
pub fn posts_of<'w>(
    table: &Table,
    situation: &Situation,
    mut words: &'w [String],
) -> Result<(Vec<PostView>, &'w [String]), Error> {
    let mut posts = situation.posts.clone();
    if let Some((ship, rest)) = leading(words, situation.ships.iter().map(|ship| ship.name.as_str())) {
        (posts, words) =
            (table.situation(REFEREE, Some(ship))?.posts.into_iter().filter(|post| post.ship == ship).collect(), rest);
    }
    let parts: [fn(&PostView) -> Option<&str>; 2] = [|post| post.person.as_deref(), |post| Some(&post.key)];
    for part in parts {
        let names: BTreeSet<String> = posts.iter().filter_map(part).map(String::from).collect();
        if let Some((name, rest)) = leading(words, names.iter().map(String::as_str)) {
            posts.retain(|post| part(post) == Some(name));
            words = rest;
        }
    }
    let now = screen::current(situation).map(|post| post.id.clone());
    posts.sort_by_key(|post| (Some(&post.id) != now.as_ref(), !post.required, post.ordered.is_some()));
    Ok((posts, words))
}
