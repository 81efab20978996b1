//! What the page holds around its screens. It is made when the page is packed, in every language, since some of it
//! must be said before the engine runs, or because it cannot.

use maud::{Markup, html};
use strum::VariantArray;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::text::{Language, MessageId, id};

/// The page's styles show the reader's.
fn in_every_language(message: MessageId) -> Markup {
    html! {
        @for language in Language::VARIANTS {
            span lang=(language.tag()) { (language.scope(|| message.to_words())) }
        }
    }
}

fn button(class: &str, action: &str, label: MessageId) -> Markup {
    html! { button class=(class) type="button" data-action=(action) { (in_every_language(label)) } }
}

/// It stands in the place of a screen.
fn cover(name: &str, heading: MessageId, text: MessageId, more: Markup) -> Markup {
    html! {
        section.cover id=(name) hidden {
            h1 { (in_every_language(heading)) }
            p { (in_every_language(text)) }
            (more)
        }
    }
}

#[wasm_bindgen(js_name = frontPage)]
pub fn front_page() -> String {
    let say = in_every_language;
    let page = html! {
        div.strip #unsaved role="alert" hidden {
            p {
                b { (say(id!("browser-unsaved"))) } " "
                span #refused { (say(id!("browser-storage-refused"))) }
                span #full { (say(id!("browser-storage-full"))) }
            }
            (button("primary", "download", id!("browser-download")))
        }
        div.strip #said role="alert" hidden {
            p {}
            (button("quiet", "dismiss", id!("browser-dismiss")))
        }
        div #screens {
            div #simulating role="status" hidden {
                (say(id!("browser-simulating")))
                (button("", "stop", id!("browser-stop")))
            }
            section.cover #starting role="status" {
                h1 { "Hardpoint" }
                p { (say(id!("browser-starting"))) }
                p.hint { (say(id!("browser-unsupported-text"))) }
                noscript { p.note { (say(id!("browser-no-script"))) } }
            }
            (cover("unsupported", id!("browser-unsupported"), id!("browser-unsupported-text"), html! { p.note {} }))
            (cover("elsewhere", id!("browser-elsewhere"), id!("browser-elsewhere-text"),
                button("primary", "reload", id!("browser-use-here"))))
            (cover("no-referee", id!("browser-no-referee"), id!("browser-no-referee-text"),
                html! { a.button href="#/referee" target="_blank" { (say(id!("browser-open-referee"))) } }))
            (cover("unreadable", id!("browser-unreadable"), id!("browser-unreadable-text"), html! {
                p.note {}
                div.row {
                    (button("primary", "download", id!("browser-download")))
                    (button("", "begin", id!("browser-begin-anew")))
                }
            }))
        }
        div hidden {
            p #words-stopped { (say(id!("browser-stopped"))) }
            p #words-busy { (say(id!("server-busy-simulating"))) }
            p #words-fault { (say(id!("server-fault"))) }
            p #words-elsewhere { (say(id!("browser-elsewhere"))) }
            p #words-copied { (say(id!("browser-link-copied"))) }
        }
    };
    page.into_string()
}
