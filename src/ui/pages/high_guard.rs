//! Where a ship's form keeps what High Guard adds: in folds, which name what they hold.

use maud::{Markup, html};
use serde_json::{Value as Json, json};

use super::forms::label_of;
use crate::scenario::Field;
use crate::text::{MessageId, id};

fn is_set(value: &Json) -> bool {
    ![Json::Null, json!(false), json!([])].contains(value)
}

/// The ship's own keys. It is open on a ship that has any.
pub fn ship_fold<'a>(
    fields: &[&Field],
    value: impl Fn(&Field) -> &'a Json,
    controls: &Markup,
) -> Markup {
    let is_used = fields.iter().any(|field| is_set(value(field)));
    html! {
        @if !fields.is_empty() {
            details.more.high-guard data-key="high-guard" open[is_used] {
                (summary(id!("traveller-file-form-ship"), fields.iter().copied(), value))
                (controls)
            }
        }
    }
}

/// What a mount has besides its weapons.
pub fn mount_fold(path: &str, fields: &[Field], mount: &Json, controls: &Markup) -> Markup {
    html! {
        details.more.mount-options data-key={ (path) " options" } {
            (summary(id!("traveller-file-form-mount"), fields.iter(), |field| &mount[field.key]))
            (controls)
        }
    }
}

/// The kinds of ammunition that a ship has none of.
pub fn stores_fold(controls: &Markup) -> Markup {
    html! { details.more { summary { (id!("traveller-file-form-stores")) } (controls) } }
}

fn summary<'a, 'f>(
    title: MessageId,
    fields: impl Iterator<Item = &'f Field>,
    value: impl Fn(&Field) -> &'a Json,
) -> Markup {
    html! {
        summary {
            (title)
            @for field in fields.filter(|field| is_set(value(field))) {
                " " span.tag {
                    (label_of(field.key))
                    @if value(field).is_number() { " " (value(field)) }
                }
            }
        }
    }
}
