//! A typed order: whose it is, which option, and its dials.

use serde_json::json;

use super::help::command_names;
use super::names::{leading_name, posts_of};
use super::post::numbered;
use super::screen;
use crate::engine::DialKind;
use crate::scenario::Error;
use crate::table::{AUTO, Command, PASS, PostView, Situation, Table};
use crate::text::{self, Joiner, Text, fold, msg, near_miss, slug};

/// The most words that an option's key is spelt with.
const LONGEST_KEY: usize = 6;
const FLAGS: [&str; 3] = ["real", "once", "overrule"];

/// A post, one of its options' keys, and how many words named it.
type Chosen<'a> = (&'a PostView, String, usize);

pub fn order(table: &Table, situation: &Situation, words: &[String]) -> Result<Command, Error> {
    // These fit every post, so with no question on the screen they would change an order that nobody is looking at.
    let fits_any = |word: &String| {
        word.parse::<usize>().is_ok() || ["auto", "no", "pass"].contains(&word.as_str())
    };
    if words.first().is_some_and(fits_any) && screen::current_post(situation).is_none() {
        return Err(Error::refused(wanted_instead(situation)));
    }
    let (posts, words) = posts_of(table, situation, words)?;
    let first_post = posts
        .first()
        .ok_or_else(|| Error::refused(msg!("play-no-post")));
    let Some(typed) = words.first() else {
        let keys = numbered(first_post?).map(|option| &option.key);
        return Err(Error::refused(msg!(
            "play-which-order",
            keys = Text::list(Joiner::Comma, keys)
        )));
    };
    let (post, option, taken) = match (typed.parse::<usize>(), typed.as_str()) {
        (Ok(number), _) => by_number(first_post?, number)?,
        (_, "auto") => (first_post?, AUTO.into(), 1),
        (_, "no") => (first_post?, PASS.into(), 1),
        _ => by_key(&posts, words, true)
            .or_else(|| by_key(&posts, words, false))
            .ok_or_else(|| why_not(table, situation, &posts, words))?,
    };
    // What follows the flags and the dials is the player's own words, where the order takes any.
    let own_dials = post
        .options
        .iter()
        .filter(|listed| listed.key == option)
        .flat_map(|listed| &listed.dials);
    let telling = post
        .dials
        .iter()
        .find(|dial| dial.kind == DialKind::Words && own_dials.clone().any(|key| *key == dial.key));
    let is_flag = |word: &String| FLAGS.contains(&word.to_lowercase().as_str());
    let is_setting = |word: &String| {
        let is_dial = |(key, _)| own_dials.clone().any(|known| fold(known) == fold(key));
        telling.is_none() || is_flag(word) || word.split_once('=').is_some_and(is_dial)
    };
    let rest = &words[taken..];
    let (settings, told) = rest.split_at(rest.iter().take_while(|word| is_setting(word)).count());
    // `fire 9` must not become `fire-1` with the words "9".
    if told.first().is_some_and(|word| word.parse::<i64>().is_ok()) {
        let keys = numbered(post).map(|option| &option.key);
        return Err(Error::refused(msg!(
            "play-which-order",
            keys = Text::list(Joiner::Comma, keys)
        )));
    }
    let has = |flag: &str| settings.iter().any(|word| fold(word) == flag);
    let dials = settings
        .iter()
        .filter(|word| !FLAGS.contains(&fold(word).as_str()));
    let setting = |word: &String| {
        word.split_once('=')
            .map_or((word.clone(), json!(true)), |(key, value)| {
                (key.into(), json!(value))
            })
    };
    let telling = telling
        .filter(|_| !told.is_empty())
        .map(|dial| (dial.key.clone(), json!(told.join(" "))));
    let with = dials.map(setting).chain(telling).collect();
    Ok(Command::Order {
        post: post.id.clone(),
        option,
        with,
        real_dice: has("real"),
        overrule: has("overrule"),
        once: has("once"),
        keep: false,
    })
}

/// How to go on when no order is being asked for.
fn wanted_instead(situation: &Situation) -> Text {
    match (&situation.outcome, &situation.roll) {
        (_, Some(roll)) => msg!("play-dice-awaited", roller = text::person(&roll.roller)),
        (Some(_), None) => msg!("play-no-orders-after-the-end"),
        (None, None) => msg!("play-no-question"),
    }
}

fn by_number(post: &PostView, number: usize) -> Result<Chosen<'_>, Error> {
    let option = numbered(post).nth(number.wrapping_sub(1));
    let option =
        option.ok_or_else(|| msg!("play-no-such-number", count = numbered(post).count()))?;
    Ok((post, option.key.clone(), 1))
}

/// `fire dart 1` is the key `fire-dart-1`. A hex, `to:3,-1`, is one word, whose signs matter.
fn spelt(words: &[String]) -> String {
    if words[0].starts_with("to:") {
        words.join(" ")
    } else {
        slug(&words.join(" "))
    }
}

/// The option whose key the most words spell; or, unless `exact`, begin, if no other allowed key begins so.
fn by_key<'a>(posts: &'a [PostView], words: &[String], exact: bool) -> Option<Chosen<'a>> {
    (1..=words.len().min(LONGEST_KEY)).rev().find_map(|taken| {
        let key = spelt(&words[..taken]);
        posts.iter().find_map(|post| {
            let mut fitting = post.options.iter().filter(|option| match exact {
                true => option.key == key,
                false => key.len() > 1 && option.key.starts_with(&key) && option.barred.is_none(),
            });
            let only = fitting.next().filter(|_| fitting.next().is_none())?;
            Some((post, only.key.clone(), taken))
        })
    })
}

/// Why the words, of which there is at least one, are no order.
fn why_not(table: &Table, situation: &Situation, posts: &[PostView], words: &[String]) -> Text {
    let crew = situation
        .ships
        .iter()
        .flat_map(|ship| &ship.crew)
        .map(|seat| seat.member.name.as_str());
    if let Some((person, _)) = leading_name(words, crew) {
        return msg!("play-person-has-no-post", person);
    }
    let typed = &words[0];
    let start = spelt(&words[..1]);
    let keys: Vec<&str> = posts
        .iter()
        .take(1)
        .flat_map(numbered)
        .map(|option| option.key.as_str())
        .collect();
    let begun: Vec<&str> = keys
        .iter()
        .copied()
        .filter(|key| key.starts_with(&start))
        .collect();
    if begun.len() > 1 && !start.is_empty() {
        return msg!(
            "play-ambiguous-order",
            typed,
            keys = Text::list(Joiner::Or, begun)
        );
    }
    let offered = || {
        if keys.is_empty() || situation.roll.is_some() {
            return wanted_instead(situation);
        }
        msg!(
            "play-hint-options",
            keys = Text::list(Joiner::Comma, keys.iter().copied().chain(["help"]))
        )
    };
    let known: Vec<&str> = command_names(table).collect();
    let hint = near_miss(typed, keys.iter().chain(&known)).unwrap_or_else(offered);
    msg!("play-no-such-order", typed, hint)
}
