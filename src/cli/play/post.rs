//! One post's options, hails and advice, laid out for a terminal.

use anstyle::AnsiColor;

use crate::cli::output::{BOLD, DIM, columns, indented, row, styled};
use crate::dice::percent;
use crate::engine::DialKind;
use crate::table::{Advice, OptionView, PASS, PostView};
use crate::text::{self, Joiner, Text, msg, slug};

/// More barred options than this are counted, and listed only by `options`.
const MOST_BARRED: usize = 3;

/// The options that have numbers.
pub fn numbered(post: &PostView) -> impl Iterator<Item = &OptionView> {
    post.options
        .iter()
        .filter(|option| option.barred.is_none() && option.group.is_empty())
}

/// `Tam (Marigold)`, or the ship alone.
pub fn aboard(person: Option<&String>, ship: &str) -> Text {
    person.map_or(Text::verbatim(ship), |person| {
        msg!("common-person-aboard", person = text::person(person), ship)
    })
}

/// What a ship can say to its enemies.
pub fn hail(post: &PostView) -> String {
    let call = |option: &OptionView| {
        row![
            &option.key,
            &option.text,
            option.barred.clone().unwrap_or_default()
        ]
    };
    let who = styled(BOLD, aboard(post.person.as_ref(), &post.ship));
    format!(
        "{}\n{}",
        msg!("play-post", who, title = &post.title).to_words(),
        columns(post.calls().map(call))
    )
}

/// A post's options. `in_full` lists every barred and grouped one too.
pub fn options(post: &PostView, in_full: bool) -> String {
    let who = styled(BOLD, aboard(post.person.as_ref(), &post.ship));
    let mut lines = vec![msg!("play-post", who, title = &post.title).to_words()];
    lines.extend(
        post.notes
            .iter()
            .map(|note| styled(AnsiColor::Cyan.on_default(), indented(2, note))),
    );
    let option_row = |number: Text, option: &OptionView| {
        let details = Text::list(Joiner::Semicolon, [option.odds_text(), option.note.clone()]);
        let details = if details.is_empty() {
            String::new()
        } else {
            styled(DIM, details)
        };
        row![number, &option.key, &option.text, details]
    };
    let grouped: Vec<_> = post
        .options
        .iter()
        .filter(|option| !option.group.is_empty() && option.barred.is_none())
        .collect();
    let rows = (1..)
        .zip(numbered(post))
        .map(|(number, option)| option_row(Text::Number(number), option));
    let unnumbered = grouped
        .iter()
        .filter(|option| in_full && option.hex.is_none());
    lines.push(columns(
        rows.chain(unnumbered.map(|option| option_row(Text::Empty, option))),
    ));

    let mut hints = Vec::new();
    if let Some(first) = grouped
        .first()
        .filter(|first| !in_full || first.hex.is_some())
    {
        hints.push(msg!(
            "play-grouped",
            group = &first.group,
            count = grouped.len(),
            key = &first.key
        ));
    }
    let listed = post
        .options
        .iter()
        .filter(|option| in_full || option.group.is_empty());
    let mut barred: Vec<Text> = listed
        .filter_map(|option| {
            Some(msg!(
                "play-barred",
                key = &option.key,
                reason = option.barred.as_ref()?
            ))
        })
        .collect();
    if !in_full && barred.len() > MOST_BARRED {
        let count = barred.split_off(MOST_BARRED).len();
        barred.push(msg!("play-more-barred", count));
    }
    hints.extend(barred);
    hints.extend(dials(post));
    hints.extend(post.recurs.then(|| msg!("play-recurs")));
    hints.extend(post.last.as_ref().map(|order| msg!("play-same", order)));
    lines.extend(hints.into_iter().map(|hint| styled(DIM, indented(2, hint))));
    lines.join("\n")
}

/// The dials, gathered under the options that they adjust.
fn dials(post: &PostView) -> Vec<Text> {
    let allowed = || {
        post.options
            .iter()
            .filter(|option| option.barred.is_none() && option.key != PASS)
    };
    let mut groups: Vec<(Text, Vec<Text>)> = Vec::new();
    for dial in &post.dials {
        let keys: Vec<&str> = allowed()
            .filter(|option| option.dials.contains(&dial.key))
            .map(|option| option.key.as_str())
            .collect();
        let options = match keys.len() {
            0 => continue,
            count if count == allowed().count() => msg!("play-dials-of-all"),
            1..=3 => msg!("play-dials-of-few", keys = Text::list(Joiner::Comma, keys)),
            count => msg!("play-dials-of-many", key = keys[0], count = count - 1),
        };
        let key = &dial.key;
        let labelled = |typed: String| msg!("play-dial", typed, label = &dial.label);
        let text = match &dial.kind {
            DialKind::Switch => labelled(key.clone()),
            DialKind::Words => labelled(format!("{key}=…")),
            DialKind::UpTo(1) => labelled(format!("{key}=1")),
            DialKind::UpTo(most) => labelled(format!("{key}=1..{most}")),
            DialKind::OneOf(names) => {
                let choices: Vec<String> = names.iter().take(11).map(|name| slug(name)).collect();
                Text::verbatim(format!("{key}={}", choices.join("|")))
            }
        };
        match groups.iter_mut().find(|(known, _)| *known == options) {
            Some((_, dials)) => dials.push(text),
            None => groups.push((options, vec![text])),
        }
    }
    groups
        .into_iter()
        .map(|(options, dials)| {
            msg!(
                "play-dials",
                options,
                dials = Text::list(Joiner::Comma, dials)
            )
        })
        .collect()
}

pub fn advice(advice: &[Advice]) -> String {
    let rows = advice.iter().map(|advice| {
        let chance = format!(
            "{} ±{:.0}",
            percent(advice.chance).to_words(),
            (100.0 * advice.margin).ceil()
        );
        let dials = advice
            .with
            .iter()
            .map(|(key, setting)| match setting.as_str() {
                Some(choice) => format!(" {key}={}", slug(choice)),
                None if setting.is_number() => format!(" {key}={setting}"),
                None => format!(" {key}"),
            });
        let typed = advice.option.clone() + &dials.collect::<String>();
        row![chance, typed, &advice.text]
    });
    format!("{}\n{}", msg!("play-advice").to_words(), columns(rows))
}
