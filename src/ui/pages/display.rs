//! The shared display.

use maud::html;

use super::battle::{cards, clock, modifiers, recap, waiting, without_battle};
use super::frame::theme_button;
use super::{Context, Parts, after_action, deck, log, picture, scene};
use crate::table::Viewer;
use crate::text::id;

pub fn screen(context: &Context) -> Parts {
    let Ok(situation) = context.table().situation(&Viewer::Display, None) else {
        return without_battle(
            &["bar", "ships", "picture", "log"],
            id!("page-display-waits"),
        );
    };
    let bar = html! {
        header.bar {
            (clock(context, &situation)) (waiting(&situation)) p.title { (situation.title) }
            @if situation.outcome.is_some() { (after_action::button(context)) }
            (theme_button())
        }
    };
    let lines = context.table().log(&Viewer::Display, 30);
    let log = scene::story(&situation, &lines).unwrap_or_else(|| log::panel(&lines, &html! {}));
    vec![
        ("bar", bar),
        ("ships", cards(context, &situation, false)),
        (
            "picture",
            html! {
                (deck::panels(&situation, false))
                (picture::picture(&situation)) (modifiers(&situation))
                (recap(context, &Viewer::Display))
            },
        ),
        ("log", log),
    ]
}
