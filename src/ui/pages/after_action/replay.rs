//! The battle again, a round at a time: the plot, and beside it what happened.

use maud::{Markup, html};

use super::chat;
use crate::table::aftermath::{Replay, ReplayedRound};
use crate::text::{id, msg};
use crate::ui::pages::icons::Icon;
use crate::ui::pages::plot::Plot;
use crate::ui::pages::plot_box::plot_box;

pub fn panel(replay: &Replay) -> Markup {
    html! {
        section.replay aria-label=(id!("story-replay")) {
            div.replay-controls {
                button.replay-play type="button" data-play {
                    span.to-play { (Icon::PLAY) " " (id!("story-play")) }
                    span.to-pause { (Icon::PAUSE) " " (id!("story-pause")) }
                }
                button.quiet type="button" data-step="-1" aria-label=(id!("story-round-before")) { (Icon::BACK) }
                input type="range" min="0" max=(replay.rounds.len().saturating_sub(1)) value="0" aria-label=(id!("story-round"));
                button.quiet type="button" data-step="1" aria-label=(id!("story-round-after")) { (Icon::NEXT) }
            }
            div aria-live="polite" {
                @for (place, each) in replay.rounds.iter().enumerate() { (round(each, place == 0)) }
            }
            label.every-line { input type="checkbox"; (id!("story-every-line")) }
            @if replay.left_out > 0 { p.hint { (msg!("story-more-rounds", count = replay.left_out)) } }
        }
    }
}

fn round(
    ReplayedRound {
        frame,
        story,
        for_players,
    }: &ReplayedRound,
    is_shown: bool,
) -> Markup {
    let name = msg!("common-round", round = story.round);
    let has_news = story.lines.iter().any(|line| !line.is_minor());
    html! {
        div.replay-round data-round=(story.round) hidden[!is_shown] {
            @match frame {
                Some(frame) => (plot_box(|size| Plot::replayed(frame, size))),
                None => p.plot-box.hint { (id!("story-not-plotted")) },
            }
            header { h2 { (name) } (chat::button_for(for_players)) }
            ol.aloud tabindex="0" aria-label=(name) {
                @if story.lines.is_empty() { li { (id!("aftermath-quiet")) } }
                @for line in &story.lines {
                    li.minor[has_news && line.is_minor()] data-tone=(<&str>::from(line.tone)) {
                        (line.text) @if line.is_secret { " " span.tag { (id!("page-log-secret")) } }
                    }
                }
                @if story.left_out > 0 { li { (msg!("story-more-lines", count = story.left_out)) } }
            }
        }
    }
}
