//! What stands around a screen's regions: the document, the referee's tabs, and the script's own messages.

use maud::{DOCTYPE, Markup, PreEscaped, Render, html};

use super::{Opened, Regions, Screen, link, plot};

use crate::table::seats::{Pass, Role};
use crate::text::{Language, MessageId, id, msg};

pub fn page(screen: &Screen, pass: &Pass, regions: &Regions) -> Markup {
    let body = html! {
        body class=(<&str>::from(screen)) data-base=(link(&pass.token, ""))
            data-page=(screen.address()) {
            // The stylesheet hides it. A proxy that loses the styles loses the script too, and the table never hears of it.
            p #unstyled { (id!("server-proxy-unstyled")) }
            // The battle's screen has the way to the others in its own header.
            @if pass.role == Role::Referee && !matches!(screen, Screen::Referee(_)) { (tabs(screen, pass)) }
            main { @for (id, html) in regions { div id=(id) { (PreEscaped(html)) } } }
            p #offline role="status" hidden { (id!("page-offline")) }
            // The script takes it away, unless the connection broke while the page was loading.
            a #stalled href="" { (id!("page-stalled")) }
            (toast())
            (drawings(screen))
        }
    };
    styled_document(screen.title(), own_files(screen), &body)
}

fn drawings(screen: &Screen) -> Markup {
    match screen {
        Screen::Campaign | Screen::Seats | Screen::Join => plot::silhouettes(),
        Screen::Referee(_)
        | Screen::Prepare
        | Screen::Station
        | Screen::Display
        | Screen::AfterAction(_) => plot::symbols(),
    }
}

/// The styles and scripts that only some screens need, and a player's phone is spared.
fn own_files(screen: &Screen) -> &'static [&'static str] {
    match screen {
        Screen::Referee(_) => &[
            "/prepare.css",
            "/rulings.css",
            "/plot.css",
            "/post.css",
            "/schematic.css",
            "/referee.css",
            "/plot.js",
            "/post.js",
            "/referee.js",
            "/chat.js",
        ],
        Screen::Prepare | Screen::Campaign | Screen::Seats => &[
            "/prepare.css",
            "/rulings.css",
            "/plot.css",
            "/schematic.css",
            "/campaign.css",
        ],
        Screen::Station => &[
            "/plot.css",
            "/post.css",
            "/schematic.css",
            "/station.css",
            "/plot.js",
            "/station.js",
        ],
        Screen::Display => &[
            "/plot.css",
            "/post.css",
            "/display.css",
            "/plot.js",
            "/sound.js",
        ],
        Screen::Join => &["/plot.css", "/campaign.css"],
        Screen::AfterAction(_) => &[
            "/plot.css",
            "/schematic.css",
            "/after-action.css",
            "/chat.js",
            "/replay.js",
            "/one-sheet.js",
        ],
    }
}

fn tabs(shown: &Screen, pass: &Pass) -> Markup {
    html! {
        header.top {
            span.brand { img src="/icon.svg" alt="" width="26" height="26"; "Hardpoint" }
            nav aria-label=(id!("page-tabs")) {
                @for tab in [Screen::Referee(Opened::default()), Screen::Prepare, Screen::Campaign,
                    Screen::Seats] {
                    @let is_shown = tab.address() == shown.address();
                    a href=(link(&pass.token, tab.address()))
                        aria-current=[is_shown.then_some("page")] {
                        (tab.title())
                    }
                }
            }
            (theme_button())
        }
    }
}

/// The box for replies. It carries what the script must say when there is none.
fn toast() -> Markup {
    html! {
        div #toast role="alert"
            data-not-done=(id!("page-not-done"))
            data-link-gone=(id!("page-link-gone"))
            data-no-number=(id!("page-no-number"))
            data-unreachable=(id!("page-unreachable"))
            data-proxy-limit=(id!("server-proxy-limit"))
            data-too-large=(msg!("page-file-too-large", file = "{file}")) {}
    }
}

/// The switches for the language and the theme.
pub fn theme_button() -> Markup {
    html! {
        span.switches {
            (language_button())
            button.quiet type="button" data-theme-switch aria-label=(id!("page-theme")) { "◐" }
        }
    }
}

/// It offers the other language in that language, for someone who cannot read this one.
pub fn language_button() -> Markup {
    let other = match Language::current() {
        Language::English => Language::German,
        Language::German => Language::English,
    };
    let name = other.scope(|| id!("page-language").to_words());
    html! {
        button.quiet.language type="button" lang=(other.tag()) data-language=(other.tag())
            aria-label={ (other.tag().to_uppercase()) ": " (name) } title=(name) { (other.tag().to_uppercase()) }
    }
}

pub fn document(title: impl Render, body: &Markup) -> Markup {
    styled_document(title, &[], body)
}

fn styled_document(title: impl Render, files: &[&str], body: &Markup) -> Markup {
    let common = [
        "/table.css",
        "/parts.css",
        "/encounter.css",
        "/scene.css",
        "/chart.css",
        "/table.js",
    ];
    html! {
        (DOCTYPE)
        html lang=(Language::current().tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · Hardpoint" }
                link rel="icon" href="/icon.svg";
                @for file in common.iter().chain(files) {
                    @if file.ends_with(".css") {
                        link rel="stylesheet" href=(file);
                    } @else {
                        script type="module" src=(file) {}
                    }
                }
            }
            (body)
        }
    }
}

/// A page that says one thing.
pub fn notice(heading: MessageId, text: MessageId) -> Markup {
    document(
        heading,
        &html! { body.join { main { section.panel { (language_button()) h1 { (heading) } p { (text) } } } } },
    )
}
