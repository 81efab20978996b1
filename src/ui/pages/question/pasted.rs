//! A pasted text, with what was made of each line.

use maud::{Markup, html};

use crate::games::{Mark, MarkedLine};
use crate::text::{Text, id, msg};

/// The notes name whatever was not understood further down.
const MOST_SHOWN: usize = 400;

pub fn marked(lines: &[MarkedLine]) -> Markup {
    let more = lines.len().saturating_sub(MOST_SHOWN);
    html! {
        section.marked {
            h3 { (id!("paste-text")) }
            ol {
                @for line in lines.iter().take(MOST_SHOWN) {
                    li data-mark=(line.mark.key()) {
                        span.tag.alarm[line.mark == Mark::NotUnderstood] { (Text::from(line.mark)) }
                        samp { (line.text) }
                    }
                }
            }
            @if more > 0 { p.hint { (msg!("paste-more-lines", count = more)) } }
        }
    }
}
