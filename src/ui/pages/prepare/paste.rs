//! The box in which a ship's sheet is pasted.

use maud::{Markup, html};

use crate::text::id;

/// The script hands the text to the page's upload button, so it is previewed as a file would be.
pub fn sheet_box() -> Markup {
    html! {
        details.more #paste {
            summary { (id!("prepare-paste")) }
            form data-paste=(id!("prepare-paste-name")) {
                label.field {
                    span { (id!("prepare-paste-hint")) }
                    textarea rows="8" spellcheck="false" required {}
                }
                button { (id!("prepare-paste-read")) }
            }
        }
    }
}
