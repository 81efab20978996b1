//! The shared display.

use maud::html;

use super::battle::{cards, clock, modifiers, recap, waiting, without_battle};
use super::{Context, Parts, log, picture, theme_button};
use crate::referee::Viewer;

pub fn screen(context: &Context) -> Parts {
    let Ok(situation) = context.room.table.situation(&Viewer::Display, None) else {
        return without_battle(
            &["bar", "ships", "picture", "log"],
            "The battle appears here as soon as the referee begins.",
        );
    };
    let bar = html! { header.bar { (clock(&situation)) (waiting(&situation)) p.title { (situation.title) } (theme_button()) } };
    let log =
        html! { section.panel.log aria-label="Log" { (log::log(&context.room.table.log(&Viewer::Display, 30))) } };
    vec![
        ("bar", bar),
        ("ships", cards(context, &situation, false)),
        (
            "picture",
            html! { (picture::picture(&situation)) (modifiers(&situation)) (recap(context.room, &Viewer::Display)) },
        ),
        ("log", log),
    ]
}
