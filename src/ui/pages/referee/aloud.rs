//! The last few lines to read aloud, and the whole log behind them.

use maud::{Markup, html};

use super::{Fold, Page};
use crate::engine::{LogLine, Tone};
use crate::table::Viewer;
use crate::text::id;
use crate::ui::pages::after_action::chat;
use crate::ui::pages::battle::recapped;
use crate::ui::pages::icons::Icon;
use crate::ui::pages::log;

/// A few are in sight, and the rest of a long volley is a scroll away.
const MOST_ALOUD: usize = 24;
/// More new lines than this are a passage: it gets more room, and is shown from its beginning.
const FEW_LINES: usize = 3;
/// A last line that is longer than this is set smaller, to leave room for those before it.
const SHORT_LINE: usize = 100;
const LINES_AT_A_TIME: usize = 70;

impl Page<'_> {
    /// These are the players' lines, so that reading them out gives nothing away.
    pub(super) fn aloud(&self) -> Markup {
        let recap = recapped(self.context, &Viewer::Display);
        let is_recap = !recap.is_empty();
        let all: Vec<_> = if is_recap {
            recap.into_iter().enumerate().collect()
        } else {
            self.context.table().log(&Viewer::Display, LINES_AT_A_TIME)
        };
        let mut told = log::worth_telling(self.situation, &all);
        // The tally of every ship that follows a battle's end would push the end itself out of sight.
        let end = all.iter().rfind(|(_, line)| line.event == LogLine::ENDED);
        if let Some((end, _)) = end.filter(|_| self.situation.outcome.is_some()) {
            told.retain(|(number, line)| number <= end || line.tone != Tone::Plain);
        }
        let lines = &told[told.len().saturating_sub(MOST_ALOUD)..];
        let latest = self.context.table().latest_lines(&Viewer::Display);
        let first_new = all
            .last()
            .map_or(0, |(last, _)| (last + 1).saturating_sub(latest));
        let is_passage = !is_recap
            && self.situation.outcome.is_none()
            && lines
                .iter()
                .filter(|(number, _)| *number >= first_new)
                .count()
                > FEW_LINES;
        let heading = if is_recap {
            id!("page-recap")
        } else {
            id!("referee-aloud")
        };
        html! {
            section.script.passage[is_passage] id=[is_recap.then_some("recap")] {
                header {
                    h2.eyebrow #aloud-title { (heading) }
                    (chat::button(self.context, self.situation.round))
                    button.quiet.muted type="button" data-open=(Fold::Log) aria-expanded=(self.opened.fold == Some(Fold::Log)) {
                        (id!("referee-whole-log")) (Icon::NEXT)
                    }
                }
                div.lines tabindex="0" role="group" aria-labelledby="aloud-title" {
                    ol.aloud {
                        @for (number, line) in lines {
                            @let words = line.text.to_words();
                            li.short[!is_recap && words.chars().count() <= SHORT_LINE].new[is_passage && *number >= first_new] data-key=(number) { (words) }
                        }
                    }
                }
            }
        }
    }

    pub(super) fn whole_log(&self) -> Markup {
        let asked = self.opened.part.as_ref().and_then(|most| most.parse().ok());
        let most: usize = asked.unwrap_or(LINES_AT_A_TIME);
        let lines = self.context.table().log(&Viewer::Referee, most);
        let has_earlier = lines.first().is_some_and(|(number, _)| *number > 0);
        let footer = html! {
            div.row {
                @if has_earlier {
                    button type="button" data-open=(Fold::Log) data-part=(most.saturating_mul(2)) { (id!("referee-earlier")) }
                }
                a.button.quiet href=(self.context.link("log.md")) { (Icon::DOWNLOAD) (id!("page-referee-log")) }
            }
        };
        log::panel(&lines, &footer)
    }
}
