//! A round's story as a message for a group's chat.

use std::cmp::Reverse;

use maud::{Markup, html};

use crate::engine::Tone;
use crate::table::aftermath::{RoundStory, Told};
use crate::text::{Text, id, msg, printable};
use crate::ui::pages::Context;
use crate::ui::pages::icons::Icon;
use crate::ui::story::escaped;

/// Discord's limit. It is counted here in UTF-16, which is never less than any other count of characters.
const MOST_UNITS: usize = 2000;
/// One long speech must leave room for the rest.
const MOST_LETTERS_A_LINE: usize = 400;

fn units(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Words that mention nobody and format nothing. A backslash does not disarm a mention, so those are broken up.
fn inert(text: &Text) -> String {
    let words = printable(&text.to_words());
    let mut clipped: String = words.trim().chars().take(MOST_LETTERS_A_LINE).collect();
    if clipped.len() < words.trim().len() {
        clipped.push('…');
    }
    let unbracketed = clipped.replace('<', "‹").replace('>', "›");
    escaped(&unbracketed).replace("\\@", "@\u{200B}")
}

fn item(line: &Told) -> String {
    let stress = if line.tone == Tone::Fate { "**" } else { "" };
    format!("\n- {stress}{}{stress}", inert(&line.text))
}

fn message(story: &RoundStory) -> String {
    let heading = format!("**{}**", inert(&msg!("common-round", round = story.round)));
    if story.lines.is_empty() {
        return format!("{heading}\n{}", inert(&msg!("aftermath-quiet")));
    }
    let more = |count: usize| format!("\n{}", inert(&msg!("story-more-lines", count)));
    let all = story.lines.len() + story.left_out;
    let mut room = MOST_UNITS - units(&heading) - units(&more(all));
    let mut kept: Vec<(usize, &Told)> = story.lines.iter().enumerate().collect();
    kept.sort_by_key(|(_, line)| Reverse(line.weight));
    let mut items: Vec<(usize, String)> = Vec::new();
    for (place, line) in kept {
        let item = item(line);
        if let Some(left) = room.checked_sub(units(&item)) {
            room = left;
            items.push((place, item));
        }
    }
    items.sort_unstable();
    let ending = (items.len() < all).then(|| more(all - items.len()));
    let items = items.into_iter().map(|(_, item)| item);
    [heading].into_iter().chain(items).chain(ending).collect()
}

/// It carries the message, since a browser lets a page copy only while a press is being handled.
pub(super) fn button_for(story: &RoundStory) -> Markup {
    html! {
        button.quiet.chat type="button" data-copy=(message(story)) data-copy-by-hand=(id!("story-copy-by-hand"))
            title=(msg!("story-copy-about", round = story.round)) {
            span.to-copy { (Icon::COPY) " " (id!("story-copy")) }
            span.was-copied { (Icon::CHECK) " " (msg!("story-copied", round = story.round)) }
        }
    }
}

/// For the latest round, up to this one, in which the players saw something happen.
pub fn button(context: &Context, round: u16) -> Markup {
    html! { @if let Some(story) = context.table().round_for_players(round) { (button_for(&story)) } }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn story(lines: impl IntoIterator<Item = (u8, String)>) -> RoundStory {
        let told = |(weight, text)| Told {
            tone: Tone::Plain,
            text: Text::Verbatim(text),
            weight,
            is_secret: false,
        };
        RoundStory {
            round: 3,
            lines: lines.into_iter().map(told).collect(),
            left_out: 0,
        }
    }

    #[test]
    fn a_name_mentions_nobody_and_formats_nothing() {
        let typed = "@everyone <@123> <!channel> \\@here **a** [b](http://c)\n# d ||e||";
        assert_eq!(
            message(&story([(1, typed.into())])),
            "**Round 3**\n- @\u{200B}everyone ‹@\u{200B}123› ‹\\!channel› \\\\@\u{200B}here \\*\\*a\\*\\* \\[b\\](http\\://c) \\# d \\|\\|e\\|\\|"
        );
    }

    #[test]
    fn the_lightest_lines_give_way_and_the_rest_keep_their_order() {
        for filler in ["x", "*", "🚀", "@"] {
            let lines =
                (0..40).map(|place| (place % 20, format!("L{place} {}", filler.repeat(60))));
            let text = message(&story(lines));
            assert!((1800..=MOST_UNITS).contains(&units(&text)), "{filler}");
            assert!(text.find("L19 ").unwrap() < text.find("L39 ").unwrap());
            assert!(!text.contains("L0 "));
            let left_out = 40 - text.matches("\n- ").count();
            assert!(text.ends_with(&format!("And {left_out} more lines in the log.")));
        }
    }

    #[test]
    fn a_long_speech_is_cut_short() {
        let text = message(&story([(9, "🚀".repeat(5000)), (1, "A miss.".into())]));
        assert!(text.ends_with("🚀…\n- A miss."), "{text}");
    }
}
