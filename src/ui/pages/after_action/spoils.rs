//! One tap for each prize, hold and group of prisoners.

use maud::{Markup, html};
use serde_json::json;

use crate::engine::Choices;
use crate::table::aftermath::{AfterAction, Offer, SPOILS};
use crate::text::{id, msg, person};
use crate::ui::pages::forms::{self, options, picked_field};
use crate::ui::pages::icons::Icon;
use crate::ui::pages::{Context, campaign};

pub fn panel(context: &Context, report: &AfterAction) -> Markup {
    let campaign = context.table().campaign();
    let after = campaign.change_number().unwrap_or_default();
    html! {
        section.panel #spoils {
            div.row.spread {
                h2 { (id!("aftermath-spoils")) }
                a.button href=(context.link("campaign")) { (id!("aftermath-to-repairs")) (Icon::NEXT) }
            }
            @if report.spoils.is_empty() { p.hint { (id!("aftermath-no-spoils")) } }
            @for offer in &report.spoils { (form(offer, after)) }
            @if !report.taken.is_empty() {
                h3.eyebrow { (id!("aftermath-taken")) }
                ul.systems { @for taken in &report.taken { li { (taken) } } }
            }
            (campaign::undo(campaign))
        }
    }
}

fn form(offer: &Offer, after: i64) -> Markup {
    let verb = SPOILS.into_iter().find(|verb| verb.name == offer.verb);
    let open = verb
        .into_iter()
        .flat_map(|verb| verb.fields)
        .filter(|field| offer.keys.get(field.key).is_none());
    let people: Choices = offer
        .people
        .iter()
        .map(|name| (name.clone(), person(name)))
        .collect();
    html! {
        form.offer data-to="campaign" data-verb=(offer.verb)
            data-send=(json!({"do": "spoils", "verb": offer.verb, "keys": offer.keys, "after": after})) {
            button { (offer.text) }
            details.more {
                summary { (msg!("aftermath-offer-options", verb = offer.verb)) }
                div.fields {
                    @for field in open {
                        @if field.key == "person" {
                            (picked_field(field, &options(&people)))
                        } @else {
                            (forms::field(field, &[]))
                        }
                    }
                }
            }
        }
    }
}
