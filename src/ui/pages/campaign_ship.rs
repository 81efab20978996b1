//! One of the campaign's ships, with the forms that look after it.

use maud::{Markup, html};
use serde_json::{Value as Json, json};

use super::forms::{
    checkbox, confirmed_button, field, key_options, label_of, verb_hint, verb_label,
};
use super::{Context, ships};
use crate::engine::Fate;
use crate::scenario::{Field, GameInfo, Kind, Verb, WAIT};
use crate::store::CampaignShip;
use crate::text::{id, msg};

/// `campaign history` lists the older ones.
const MOST_REVISIONS: usize = 50;

pub fn panel(context: &Context, number: usize, ship: &CampaignShip) -> Markup {
    let (Ok((card, crew)), Ok(game)) = (ship.sheet(), ship.game()) else {
        return html! { section.panel { h2 { (ship.name) } p { (id!("page-ship-unreadable")) } } };
    };
    // Of the drawers that share a name, one is open at a time.
    let drawers = format!("chore-{number}");
    html! {
        article.panel.ship.side-0 id={ "kept-" (number) } data-ship=(ship.name) {
            header {
                h2 { (ship.name) }
                span.side { (card.summary) }
                @if card.is_wreck() { span.tag.alarm { (Fate::Wrecked.label()) } }
                (ships::sheet_link(context, format!("kept-{number}")))
            }
            (ships::gauges(&card))
            (ships::systems(&card))
            div.drawers {
                @for verb in game.chores.iter().filter(|verb| verb.name != WAIT.name) {
                    details name=(drawers) data-chore=(verb.name) { (chore(verb, ship)) }
                }
                details name=(drawers) data-chore="wear" {
                    summary { (id!("page-wear")) }
                    div { p.hint { (id!("page-wear-hint")) } (wear(game, ship)) }
                }
                details name=(drawers) { (refit(game, number, ship)) }
            }
            details.more {
                summary { (id!("page-crew-and-more")) }
                (ships::roster(&crew))
                (confirmed_button(id!("page-ship-remove"), id!("page-ship-remove-question"),
                    &json!({"do": "remove", "ship": ship.name})))
            }
            (revisions(context, ship))
        }
    }
}

fn chore(verb: &Verb, ship: &CampaignShip) -> Markup {
    html! {
        summary title=(verb.about) { (verb_label(verb)) }
        form
            data-send=(json!({"do": "chore", "verb": verb.name,
                "keys": {"ship": ship.name}})) data-closes {
            (verb_hint(verb))
            div.fields {
                @for each in &verb.fields[1..] { (field(each, &[])) }
                (checkbox(id!("page-dice-real"), "real_dice"))
            }
            button.primary { (id!("page-chore-submit")) }
        }
    }
}

fn refit(game: &GameInfo, number: usize, ship: &CampaignShip) -> Markup {
    html! {
        summary { (id!("page-refit")) }
        form data-send=(json!({"do": "set", "ship": ship.name})) data-closes {
            p.hint { (id!("page-refit-hint")) }
            div.fields {
                label.field {
                    span { (id!("page-refit-key")) }
                    input name="key" list={ "known-keys-" (number) } required autocomplete="off";
                }
                label.field {
                    span { (id!("page-refit-value")) }
                    input name="value" required autocomplete="off";
                }
            }
            datalist id={ "known-keys-" (number) } { (key_options(game)) }
            button.primary { (id!("page-refit-submit")) }
        }
    }
}

/// The newest first.
fn revisions(context: &Context, ship: &CampaignShip) -> Markup {
    let revisions = context
        .table()
        .campaign()
        .revisions(&ship.name)
        .unwrap_or_default();
    html! {
        details.more.revisions {
            summary { (msg!("page-revisions", count = revisions.len())) }
            ol.systems {
                @for revision in revisions.iter().rev().take(MOST_REVISIONS) { li { (revision) } }
            }
        }
    }
}

fn wear(game: &GameInfo, ship: &CampaignShip) -> Markup {
    let number = |field: &Field, path: String, value: &Json| {
        html! {
            @if let Kind::Number(least, most) = field.kind {
                label.field data-key=(path) {
                    span { (label_of(field.key)) }
                    input type="number" name="value" min=(least) max=(most)
                        value=(value.as_i64().unwrap_or(0))
                        data-send=(json!({"do": "set", "ship": ship.name, "key": path}));
                }
            }
        }
    };
    // What is full is not written down, so `hull_left` is then `hull`.
    let now = |field: &Field| {
        ship.keys
            .get(field.key)
            .unwrap_or(&ship.keys[field.key.trim_end_matches("_left")])
    };
    let fields = || {
        game.ship_fields
            .iter()
            .filter(|field| game.wear_keys.contains(&field.key))
    };
    html! {
        div.fields.numbers {
            @for field in fields() { (number(field, field.key.into(), now(field))) }
        }
        @for field in fields() {
            @if let Kind::Table(parts) = field.kind {
                fieldset {
                    legend { (label_of(field.key)) }
                    div.fields.numbers {
                        @for part in parts {
                            (number(part, format!("{}.{}", field.key, part.key),
                                &now(field)[part.key]))
                        }
                    }
                }
            }
        }
    }
}
