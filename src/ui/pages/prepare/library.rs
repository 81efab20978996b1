//! The encounters that are kept, and what another can be started from.

use maud::{Markup, html};
use serde_json::json;

use crate::games::GAMES;
use crate::table::prepare::Preparation;
use crate::text::{Text, id, msg};
use crate::ui::pages::forms::button;
use crate::ui::pages::icons::Icon;

/// An example that is not kept yet is listed too, so that the form does not move at its first change.
pub fn encounters(preparation: &Preparation) -> Markup {
    let open = preparation.open_id();
    let is_kept = preparation.encounters().next().is_some();
    let example = (!is_kept).then(|| (open, preparation.draft()));
    let hint = if is_kept {
        id!("prepare-encounters-hint")
    } else {
        id!("prepare-encounters-example")
    };
    let question = msg!(
        "prepare-delete-question",
        title = preparation.draft().kept_title()
    );
    html! {
        section #encounters {
            h2.eyebrow { (id!("prepare-encounters")) }
            div.titles {
                @for (id, draft) in preparation.encounters().chain(example) {
                    @let command = json!({"do": "open", "encounter": id});
                    button type="button" aria-pressed=(id == open) data-send=(command) {
                        (draft.kept_title())
                    }
                }
            }
            p.hint { (hint) }
            button.quiet #delete type="button" disabled[!is_kept] data-confirm=(question)
                data-send=(json!({"do": "delete", "encounter": open})) {
                (Icon::CLOSE) (id!("prepare-delete"))
            }
        }
    }
}

pub fn sources(preparation: &Preparation) -> Markup {
    html! {
        section {
            h2.eyebrow { (id!("prepare-sources")) }
            @for game in GAMES {
                div.sources {
                    h3 { (game.name()) }
                    @for &(name, _) in game.examples {
                        (button("", Text::verbatim(name).capitalised(),
                            &json!({"do": "example", "name": name, "as_new": true})))
                    }
                    (button("quiet", html! { (Icon::PLUS) (id!("prepare-new")) }, &json!({"do": "blank", "rules": game.key, "as_new": true, "layout": preparation.layout().number()})))
                }
            }
        }
    }
}
