//! Letting players in: the referee's page of codes and links.

use maud::{Markup, html};
use serde_json::json;

use super::forms::button;
use super::{Context, Parts};
use crate::input::join_with;
use crate::web::passes::Role;

fn qr_code(link: &str) -> Markup {
    let Ok(code) = qrcode::QrCode::new(link) else { return html! {} };
    let (width, colours) = (code.width(), code.to_colors());
    let dark = colours.iter().enumerate().filter(|(_, colour)| **colour == qrcode::Color::Dark);
    let path: String = dark.map(|(index, _)| format!("M{} {}h1v1h-1z", index % width, index / width)).collect();
    html! { svg.qr viewBox={ "-4 -4 " (width + 8) " " (width + 8) } role="img" aria-label="A code to scan, for joining" shape-rendering="crispEdges" { path d=(path) {} } }
}

pub fn screen(context: &Context) -> Parts {
    let (passes, network) = (context.app.passes(), context.app.network());
    let (outside, has_lan) = (network.outside(), !network.lan.is_empty());
    let link = |role| format!("{}/t/{}", outside.clone().unwrap_or_else(|| network.local()), passes.token_of(role));
    let revoke = |text: &str, token: &str, question: &str| html! { button.quiet type="button" data-confirm=(question) data-send=(json!({"do": "revoke", "token": token})) { (text) } };
    let replace = |role, text| revoke(text, passes.token_of(role), "The old link will stop working. Replace it?");
    let joining = html! {
        section.panel {
            h1 { "Players join here" }
            @if outside.is_some() {
                (qr_code(&link(Role::Join)))
                p { "Scan the code, or open " a #join-link href=(link(Role::Join)) { (link(Role::Join)) } }
                @for (address, _) in network.lan.iter().skip(1) { p.hint { "On another network, put " (address) " in place of the address." } }
            } @else {
                p { "For now only this computer can reach the table. Everything works that way too: you answer for everyone, or open seats in other tabs." }
                p { a #join-link href=(link(Role::Join)) target="_blank" { "Take a seat in a new tab" } }
            }
            div.row {
                @if has_lan { (button("", "Stop letting phones join", &json!({"do": "lan", "on": false}))) } @else { (button("primary", "Let phones join", &json!({"do": "lan", "on": true}))) }
                (replace(Role::Join, "Replace the code"))
            }
            p.hint { "Phones must be on the same Wi-Fi. Anyone on it who has a link can use that link." }
        }
    };
    let seated: Vec<_> = passes.0.iter().filter(|pass| pass.role() == Some(Role::Seat)).collect();
    let others = html! {
        section.panel {
            h2 { "Seats taken" }
            @if seated.is_empty() { p.hint { "Nobody has joined yet." } }
            @for pass in seated {
                @let names: Vec<String> = pass.seats.iter().map(|(ship, person)| format!("{person} ({ship})")).collect();
                div.row.spread { span { (join_with(&names, "and")) } (revoke("Free the seat", &pass.token, "That phone will have to join again. Free the seat?")) }
            }
        }
        section.panel {
            h2 { "The shared display" }
            p { "For a television: it shows what the players' side may see, and gives no orders." }
            div.row { a.button #display-link href=(link(Role::Display)) target="_blank" { "Open the display" } (replace(Role::Display, "Replace its link")) }
            p.hint { (link(Role::Display)) }
        }
        section.panel {
            h2 { "Your own link" }
            p { "The address of this page is the referee's key. If a player has seen it, replace it." }
            (replace(Role::Referee, "Replace my link"))
        }
    };
    vec![("joining", joining), ("others", others)]
}
