//! What only the one page shows, which has no server: why phones cannot join, and an encounter as a link.

use maud::{Markup, html};

use super::{Context, Parts};
use crate::table::prepare::link_to;
use crate::table::seats::Role;
use crate::text::id;

/// It stands in for the Seats page.
pub fn seats(context: &Context) -> Parts {
    let display = context.hosted.passes().token_of(Role::Display);
    let phones = html! {
        section.panel #no-phones {
            h1 { (id!("browser-phones-heading")) }
            p { (id!("browser-phones-why")) }
            h2 { (id!("browser-phones-how")) }
            ol {
                li { a href=(context.link("campaign-file")) { (id!("browser-phones-download")) } }
                li { (id!("browser-phones-start")) }
                li { (id!("browser-phones-scan")) }
            }
        }
    };
    let television = html! {
        section.panel #television {
            h2 { (id!("browser-display-heading")) }
            p { (id!("browser-display-about")) }
            a.button.primary #display-link href=(context.addresses.local_link(display)) target="_blank" {
                (id!("browser-display-open"))
            }
        }
    };
    vec![("joining", phones), ("others", television)]
}

/// For Prepare. The served table has no address that would outlast the evening, and shows nothing.
pub fn sharing(context: &Context) -> Markup {
    let Some(page) = &context.addresses.page else {
        return html! {};
    };
    let link = link_to(
        page,
        context.hosted.preparation().draft(),
        context.table().campaign(),
    );
    html! {
        details.panel.more #sharing {
            summary { (id!("browser-link-heading")) }
            @if let Some(link) = link {
                div.row {
                    label.field.grow {
                        span { (id!("browser-link-label")) }
                        input #encounter-link readonly value=(link);
                    }
                    button #copy-link type="button" { (id!("browser-link-copy")) }
                }
                p.hint {
                    (id!("browser-link-about"))
                    @if page.starts_with("file:") { " " (id!("browser-link-local")) }
                }
            } @else {
                p.note { (id!("browser-link-too-large")) }
            }
            form.row #open-link data-to="link" data-send="{}" {
                label.field.grow {
                    span { (id!("browser-link-paste")) }
                    input name="link" autocomplete="off" required;
                }
                button { (id!("browser-link-open")) }
            }
        }
    }
}
