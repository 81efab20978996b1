//! Whom the opening words of a line name: a ship, a person or a post.

use std::collections::BTreeSet;

use super::{REFEREE, screen};
use crate::engine::ShipId;
use crate::scenario::Error;
use crate::table::{PostView, Situation, Table};
use crate::text::{NameError, Text, find_name, id, msg, suggest};

pub fn find_ship(situation: &Situation, typed: &str) -> Result<ShipId, NameError> {
    let names = situation.ships.iter().map(|ship| ship.name.as_str());
    Ok(situation.ships[find_name(id!("common-what-ship"), typed, names)?].id)
}

pub fn unknown_name(situation: &Situation, typed: &str) -> Error {
    let people = situation
        .posts
        .iter()
        .filter_map(|post| post.person.clone());
    let names: BTreeSet<String> = situation
        .ships
        .iter()
        .map(|ship| ship.name.clone())
        .chain(people)
        .collect();
    Error::refused(msg!("play-nobody", typed, hint = suggest(typed, names)))
}

/// The longest run of opening words that is one of some names, and the words after it.
pub fn leading_name<'w, 'n>(
    words: &'w [String],
    names: impl Iterator<Item = &'n str> + Clone,
) -> Option<(&'n str, &'w [String])> {
    (1..=words.len().min(6)).rev().find_map(|taken| {
        let typed = words[..taken].join(" ");
        let found = find_name(Text::Empty, typed.trim_end_matches(':'), names.clone()).ok()?;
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
    if let Some((ship, rest)) =
        leading_name(words, situation.ships.iter().map(|ship| ship.name.as_str()))
    {
        posts = table
            .situation(REFEREE, Some(ship))?
            .posts
            .into_iter()
            .filter(|post| post.ship == ship)
            .collect();
        words = rest;
    }
    let parts: [fn(&PostView) -> Option<&str>; 2] =
        [|post| post.person.as_deref(), |post| Some(&post.key)];
    for part in parts {
        let names: BTreeSet<String> = posts.iter().filter_map(part).map(String::from).collect();
        if let Some((name, rest)) = leading_name(words, names.iter().map(String::as_str)) {
            posts.retain(|post| part(post) == Some(name));
            words = rest;
        }
    }
    let now = screen::current_post(situation).map(|post| post.id.clone());
    posts.sort_by_key(|post| {
        (
            Some(&post.id) != now.as_ref(),
            !post.required,
            post.ordered.is_some(),
        )
    });
    Ok((posts, words))
}
