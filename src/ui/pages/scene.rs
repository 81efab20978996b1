//! A narrated scene's story so far.

use maud::{Markup, html};

use crate::engine::{LogLine, Picture, Tone};
use crate::table::Situation;
use crate::text::id;

/// A scene's latest lines in the order of their telling, with the players' own words set large. `None` in a battle on a map.
pub fn story(situation: &Situation, lines: &[(usize, LogLine)]) -> Option<Markup> {
    matches!(situation.picture, Picture::Turns { .. }).then(|| {
        html! {
            section.panel.tale aria-label=(id!("scene-page-story")) {
                div {
                    @for passage in lines.chunk_by(|(_, one), (_, next)| follows_from(one, next)) {
                        @let (number, first) = &passage[0];
                        @if first.tone == Tone::Round {
                            h3 id={ "line-" (number) } { (first.text) }
                        } @else if first.event == LogLine::TOLD {
                            blockquote id={ "line-" (number) } { (first.text) }
                        } @else {
                            p id={ "line-" (number) } {
                                @for (_, line) in passage {
                                    span class={ "tone-" (<&str>::from(line.tone)) } { (line.text) } " "
                                }
                            }
                        }
                    }
                }
            }
        }
    })
}

/// What a deed does to a ship is told in the same paragraph as the deed.
fn follows_from(one: &LogLine, next: &LogLine) -> bool {
    matches!(next.tone, Tone::Hit | Tone::Harm)
        && one.round > 0
        && one.tone != Tone::Round
        && one.event != LogLine::TOLD
}
