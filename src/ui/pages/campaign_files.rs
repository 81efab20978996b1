//! The campaign as a file: downloading it, opening another, and switching between them.

use maud::{Markup, html};
use serde_json::json;

use super::{Context, marked_up};
use crate::scenario::limits;
use crate::text::{Text, id, msg};

/// The first campaign is named by the program, so its name is the reader's to see in their language.
fn shown(name: &str) -> Text {
    if name == "default" {
        msg!("server-files-first")
    } else {
        Text::verbatim(name)
    }
}

pub fn panel(context: &Context) -> Markup {
    let Some(files) = context.hosted.files() else {
        return html! {};
    };
    let mut others = files.names();
    others.retain(|name| name != files.current());
    others.sort_by_key(|name| name.to_lowercase());
    // Players would find their links dead in the middle of an evening.
    let has_players = context.hosted.passes().players().next().is_some();
    let question = has_players.then_some(id!("server-files-leave-question"));
    html! {
        section.panel #campaign-files {
            p.eyebrow { (id!("server-files-current")) }
            h2 #campaign-name { (shown(files.current())) }
            div.row {
                a.button #campaign-download href=(context.link("campaign-file")) {
                    (id!("server-files-download"))
                }
                label.button.upload {
                    (id!("server-files-open"))
                    input #campaign-open type="file" data-upload="campaign-file"
                        data-most=(limits::CAMPAIGN_BYTES)
                        data-too-large=(msg!("server-files-too-large", most = limits::CAMPAIGN_BYTES >> 20));
                }
            }
            p.hint { (id!("server-files-nothing-replaced")) }
            @if !others.is_empty() { h3 { (id!("server-files-others")) } }
            @for name in &others {
                div.row.spread data-key=(name) {
                    span { (shown(name)) }
                    button type="button" aria-label=(msg!("server-files-switch-to", name = shown(name)))
                        data-to="campaigns" data-confirm=[question]
                        data-send=(json!({"do": "switch", "name": name})) {
                        (id!("server-files-switch"))
                    }
                }
            }
            form.row #new-campaign data-to="campaigns" data-confirm=[question]
                data-send=(json!({"do": "new"})) {
                label.field {
                    span { (id!("server-files-new")) }
                    input name="name" autocomplete="off" required;
                }
                button { (id!("server-files-begin")) }
            }
            @if let Some(folder) = files.folder() {
                p.hint {
                    (marked_up([html! { code { (folder) } }], |[folder]| msg!("server-files-folder", folder)))
                }
            }
        }
    }
}
