//! The repairs and purchases that cost credits, each with its price.

use maud::{Markup, html};
use serde_json::json;

use super::chore_field;
use crate::engine::aftermath::Quote;
use crate::scenario::{Field, Kind, Verb};
use crate::table::upkeep::ChoreForms;
use crate::text::{id, msg};

pub fn list(ship: &str, forms: &ChoreForms, after: i64, real_dice: &Markup) -> Markup {
    html! {
        @if !forms.paid.is_empty() {
            details.more.quotes open[forms.paid.len() > 1] {
                summary { (id!("aftermath-paid-heading")) }
                p.hint { (id!("aftermath-quote-hint")) }
                div.offers { @for (verb, quote) in &forms.paid { (form(ship, verb, quote, forms, after, real_dice)) } }
            }
        }
    }
}

fn form(
    ship: &str,
    verb: &Verb,
    quote: &Quote,
    forms: &ChoreForms,
    after: i64,
    real_dice: &Markup,
) -> Markup {
    let mut keys = json!({"ship": ship});
    for (key, value) in &quote.keys {
        keys[*key] = value.as_str().into();
    }
    // A quote's amount can be changed, and what it is for cannot.
    let open = verb
        .fields
        .iter()
        .filter(|field| keys.get(field.key).is_none() || matches!(field.kind, Kind::Number(..)));
    let button = msg!("aftermath-quote-button", rolls = quote.rolls);
    html! {
        form data-chore=(verb.name) data-key={ (verb.name) @for value in quote.keys.values() { " " (value) } }
            data-send=(json!({"do": "chore", "verb": verb.name, "keys": keys, "after": after})) {
            div.row.spread {
                details.editing {
                    summary {
                        span {
                            b { (quote.text) } small { (quote.terms) }
                            // The script fills it, afresh after each change to the campaign.
                            output.price data-keep data-key=(after) {}
                        }
                    }
                    @if !quote.items.is_empty() {
                        table.roster { @for item in &quote.items { tr { td { (item.text) } td { (item.price()) } } } }
                    }
                    div.fields {
                        @for field in open { (chore_field(verb, &Field { required: false, ..*field }, forms)) }
                        @if quote.rolls { (real_dice) }
                    }
                }
                button aria-label=(msg!("aftermath-quote-button-for", button = &button, what = &quote.text)) { (button) }
            }
        }
    }
}
