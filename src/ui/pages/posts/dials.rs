//! The dials that adjust an order.

use maud::{Markup, html};
use serde_json::Value as Json;

use crate::engine::DialKind;
use crate::scenario::limits;
use crate::table::instruments::DialSettings;
use crate::table::{DialView, PostView};

/// A dial that goes higher, such as the size of a troopship's boarding party, is typed.
const MOST_LISTED: i32 = 30;

fn dial(dial: &DialView, setting: Option<&Json>, costs: Option<&Vec<i32>>) -> Markup {
    let name = format!("with.{}", dial.key);
    let costs = costs.map(|costs| Json::from(costs.as_slice()));
    html! {
        label.field.check[dial.kind == DialKind::Switch].words[dial.kind == DialKind::Words] {
            span { (dial.label) }
            @match &dial.kind {
                DialKind::Switch => input type="checkbox" name=(name) checked[setting.is_some()] data-costs=[costs];
                DialKind::Words => input name=(name) autocomplete="off" maxlength=(limits::WORDS) placeholder=(dial.label);
                DialKind::UpTo(most) if *most > MOST_LISTED && costs.is_none() =>
                    input type="number" name=(name) min="0" max=(most) placeholder="0" value=[setting.and_then(Json::as_i64)];
                DialKind::UpTo(most) => select name=(name) data-costs=[costs] {
                    option value="" { "0" }
                    @for number in 1..=*most { option selected[setting.is_some_and(|set| *set == number)] { (number) } }
                },
                DialKind::OneOf(words) => select name=(name) data-costs=[costs] {
                    option value="" { "—" }
                    @for word in words { option value=(word) selected[setting.is_some_and(|set| set == word)] { (word) } }
                },
            }
        }
    }
}

/// `costs` has the Thrust that each setting of a dial takes, for those that take any.
pub fn all(post: &PostView, settings: &DialSettings, costs: &[(String, Vec<i32>)]) -> Markup {
    let costs_of = |key: &String| {
        costs
            .iter()
            .find(|(of, _)| of == key)
            .map(|(_, costs)| costs)
    };
    html! {
        @if !post.dials.is_empty() {
            div.dials {
                @for each in &post.dials { (dial(each, settings.get(&each.key), costs_of(&each.key))) }
            }
        }
    }
}
