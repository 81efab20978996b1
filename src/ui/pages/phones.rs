//! Which of this computer's addresses the join code names, and what to try when no phone arrives.

use maud::{Markup, html};
use serde_json::json;

use super::Context;
use super::forms::button;
use crate::text::{MessageId, id};

/// From the likeliest to reach a phone to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NetworkKind {
    /// Wi-Fi or a cable.
    Local,
    /// Such as Tailscale or ZeroTier, which a phone can join from anywhere.
    Mesh,
    Vpn,
    /// That of containers or virtual machines on this computer.
    Virtual,
}

impl NetworkKind {
    fn label(self) -> MessageId {
        match self {
            Self::Local => id!("server-network-local"),
            Self::Mesh => id!("server-network-mesh"),
            Self::Vpn => id!("server-network-vpn"),
            Self::Virtual => id!("server-network-virtual"),
        }
    }
}

/// An address on a private network, at which the table listens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LanAddress {
    pub host: String,
    /// The system's name for the network adapter.
    pub adapter: String,
    pub kind: NetworkKind,
    /// Another device has connected to it.
    pub is_reached: bool,
}

pub fn panel(context: &Context) -> Markup {
    let addresses = context.addresses;
    let Some(named) = addresses.lan.first() else {
        return html! {};
    };
    // With a public address, the code names none of these.
    let outside = addresses.outside.as_deref().unwrap_or_default();
    if !outside.starts_with(&format!("http://{}:", named.host)) {
        return html! {};
    }
    let is_reached = addresses.lan.iter().any(|address| address.is_reached);
    html! {
        section.panel #phones {
            h2 aria-live="polite" {
                (if is_reached { id!("server-phones-arrived") } else { id!("server-phones-none-yet") })
            }
            @if named.kind == NetworkKind::Virtual { p.note { (id!("server-phones-virtual")) } }
            @for address in &addresses.lan { (address_row(address, address == named)) }
            (help())
        }
    }
}

fn address_row(address: &LanAddress, is_named: bool) -> Markup {
    html! {
        div.row.spread data-key=(address.host) {
            span {
                code { (address.host) }
                small {
                    code { (address.adapter) } " · " (address.kind.label())
                    @if address.is_reached { " · " (id!("server-phones-reached")) }
                }
            }
            @if is_named { span.tag { (id!("server-phones-named")) } } @else {
                (button("", id!("server-phones-use"), &json!({"do": "lan", "on": true, "address": address.host})))
            }
        }
    }
}

fn help() -> Markup {
    let firewall = if cfg!(windows) {
        id!("server-phones-firewall-windows")
    } else if cfg!(target_os = "macos") {
        id!("server-phones-firewall-macos")
    } else {
        id!("server-phones-firewall-linux")
    };
    let steps = [
        id!("server-phones-same-wifi"),
        firewall,
        id!("server-phones-kept-apart"),
        id!("server-phones-vpn"),
        id!("server-phones-moved"),
    ];
    html! {
        details.more #phone-help {
            summary { (id!("server-phones-help")) }
            @for step in steps { p.note { (step) } }
            (button("", id!("server-phones-look-again"), &json!({"do": "lan", "on": true})))
        }
    }
}
