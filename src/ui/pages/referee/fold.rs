//! What the referee has open. It is in the page's address, so it outlasts a reload.

use maud::{Markup, Render, html};

use crate::text::id;
use crate::ui::pages::icons::Icon;

/// As a string it is the value of `open`, and of a button's `data-open`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Fold {
    Ship,
    Group,
    Ships,
    Rulings,
    Log,
    Settings,
    /// A question that is a player's, which opens among the referee's own.
    Answer,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Opened {
    pub fold: Option<Fold>,
    /// The ship that the fold is about. With no fold, it is the ship whose orders are shown, whoever holds them.
    pub ship: Option<String>,
    /// What is open within the fold: a part of the ship, a ruling, a question, or a number of lines.
    pub part: Option<String>,
    /// The ship that the plot is drawn from.
    pub from: Option<String>,
}

impl Opened {
    pub(super) fn ordered_ship(&self) -> Option<&str> {
        self.ship.as_deref().filter(|_| self.fold.is_none())
    }
}

impl Render for Fold {
    fn render_to(&self, page: &mut String) {
        page.push_str(self.into());
    }
}

pub(super) fn close_button() -> Markup {
    html! { button.quiet.close type="button" data-open="" aria-label=(id!("referee-close")) { (Icon::CLOSE) } }
}

impl Fold {
    pub(super) fn around(self, title: impl Render, body: &Markup) -> Markup {
        self.with_foot(title, body, &html! {})
    }

    /// The foot stays in sight while the body scrolls.
    pub(super) fn with_foot(self, title: impl Render, body: &Markup, foot: &Markup) -> Markup {
        html! {
            aside.fold data-fold=(self) data-key=(self) aria-labelledby="fold-title" {
                header { h2 #fold-title tabindex="-1" { (title) } (close_button()) }
                div.body tabindex="0" { (body) }
                (foot)
            }
        }
    }
}
