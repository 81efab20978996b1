//! Letting players in: the referee's page of codes and links.

use maud::{Markup, html};
use serde_json::json;

use super::forms::{button, confirmed_button};
use super::icons::Icon;
use super::{Context, Parts, marked_up, plot};
use crate::table::seats::Role;
use crate::text::{self, Joiner, Text, id, msg};

/// The page for joining lists them all.
const MOST_SHIPS: usize = 6;
const MOST_PEOPLE: usize = 24;

fn qr_code(link: &str) -> Markup {
    let Ok(code) = qrcode::QrCode::new(link) else {
        return html! {};
    };
    let width = code.width();
    let colours = code.to_colors();
    let dark = colours
        .iter()
        .enumerate()
        .filter(|(_, colour)| **colour == qrcode::Color::Dark);
    let path: String = dark
        .map(|(index, _)| format!("M{} {}h1v1h-1z", index % width, index / width))
        .collect();
    html! {
        svg.qr viewBox={ "-4 -4 " (width + 8) " " (width + 8) } role="img"
            aria-label=(id!("page-seats-code")) shape-rendering="crispEdges" {
            path d=(path) {}
        }
    }
}

/// The people aboard the players' ships, with a tick for each whom a player holds.
fn crews(context: &Context) -> Markup {
    let passes = context.hosted.passes();
    html! {
        @for ship in context.hosted.ships_to_join().iter().take(MOST_SHIPS) {
            div.aboard {
                (plot::icon_of(ship.outline, ship.side_number))
                div.grow {
                    h3 { (ship.name) }
                    ul.row {
                        @for seat in ship.crew.iter().take(MOST_PEOPLE) {
                            @let is_taken = passes.holder_of(&ship.name, &seat.member.name).is_some();
                            li.pill.go[is_taken] { @if is_taken { (Icon::CHECK) " " } (text::person(&seat.member.name)) }
                        }
                    }
                }
            }
        }
    }
}

pub fn screen(context: &Context) -> Parts {
    let passes = context.hosted.passes();
    let addresses = context.addresses;
    let link = |role| addresses.shared_link(passes.token_of(role));
    let revoke = |text, token: &str, question| {
        confirmed_button(text, question, &json!({"do": "revoke", "token": token}))
    };
    let replace = |role, text| {
        revoke(
            text,
            passes.token_of(role),
            id!("page-seats-replace-question"),
        )
    };
    let joining = html! {
        section.panel #invitation {
            h1 { (id!("page-seats-heading")) }
            @if addresses.outside.is_some() {
                (qr_code(&link(Role::Join)))
                @let anchor = html! { a #join-link href=(link(Role::Join)) { (link(Role::Join)) } };
                p { (marked_up([anchor], |[link]| msg!("page-seats-scan", link))) }
            } @else {
                div.qr.no-code { p { (id!("page-seats-local")) } }
            }
            div.row {
                @if !addresses.lan.is_empty() {
                    (button("", id!("page-seats-lan-off"), &json!({"do": "lan", "on": false})))
                } @else {
                    (button("primary large", id!("page-seats-lan-on"), &json!({"do": "lan", "on": true})))
                }
                @if addresses.outside.is_none() {
                    a.button.large #join-link href={ (link(Role::Join)) "#apart" } target="_blank" { (id!("page-seats-new-tab")) }
                }
                (replace(Role::Join, id!("page-seats-replace-code")))
            }
            p.hint { (id!("page-seats-wifi")) }
        }
        (super::phones::panel(context))
    };
    let seated: Vec<_> = passes.players().collect();
    let others = html! {
        section.panel {
            h2 { (id!("page-seats-taken")) }
            @if seated.is_empty() { p.hint { (id!("page-seats-nobody")) } }
            @for pass in seated {
                @let names = pass.seats.iter().map(|(ship, person)| msg!("common-person-aboard", person = text::person(person), ship));
                div.seated data-key=(pass.token) {
                    div.row.spread {
                        @let is_connected = addresses.connected.contains(&pass.token);
                        div.grow {
                            b { (Text::list(Joiner::And, names)) }
                            small.presence.connected[is_connected] { (msg!("page-seats-connected", is_connected)) }
                        }
                        (revoke(id!("page-seats-free"), &pass.token,
                            id!("page-seats-free-question")))
                    }
                    details.more {
                        summary { (id!("page-seats-move")) }
                        @let own = addresses.shared_link(&pass.token);
                        @if addresses.outside.is_some() { (qr_code(&own)) }
                        p.hint {
                            (marked_up([html! { a.seat-link href=(own) target="_blank" { (own) } }],
                                |[link]| msg!("page-seats-move-how", link)))
                        }
                    }
                }
            }
            (crews(context))
        }
        section.panel {
            h2 { (id!("page-seats-display")) }
            p.muted { (id!("page-seats-display-about")) }
            div.row {
                a.button #display-link href=(link(Role::Display)) target="_blank" {
                    (id!("page-seats-display-open"))
                }
                (replace(Role::Display, id!("page-seats-display-replace")))
            }
            p.hint { (link(Role::Display)) }
        }
        section.panel {
            h2 { (id!("page-seats-own")) }
            p.muted { (id!("page-seats-own-about")) }
            (replace(Role::Referee, id!("page-seats-own-replace")))
        }
    };
    vec![("joining", joining), ("others", others)]
}
