//! How the table runs.

use maud::{Markup, html};
use serde_json::json;

use super::Page;
use crate::table::Pace;
use crate::text::{MessageId, id};
use crate::ui::pages::battle::sound_switch;
use crate::ui::pages::forms::segments;
use crate::ui::pages::frame::theme_button;

impl Page<'_> {
    pub(super) fn settings(&self) -> Markup {
        let situation = self.situation;
        let paces = [
            (id!("page-pace-auto"), Pace::Auto),
            (id!("page-pace-confirm"), Pace::Confirm),
            (id!("page-pace-every"), Pace::Every),
        ]
        .map(|(text, pace)| {
            (
                text,
                situation.pace == pace,
                json!({"do": "table", "pace": pace}),
            )
        });
        let switch = |key: &str, is_on: bool, texts: [MessageId; 2]| {
            [false, true].map(|on| {
                (
                    texts[usize::from(on)],
                    is_on == on,
                    json!({"do": "table", key: on}),
                )
            })
        };
        html! {
            div #table-settings {
                (segments(id!("page-pace"), &paces))
                (segments(id!("page-conceal"), &switch("conceal", situation.conceal,
                    [id!("page-conceal-off"), id!("page-conceal-on")])))
                (segments(id!("page-advice"), &switch("advice", situation.advice,
                    [id!("page-advice-off"), id!("page-advice-on")])))
            }
            div.setting {
                span { (id!("referee-this-screen")) }
                div.row { (sound_switch()) (theme_button()) }
            }
        }
    }
}
