//! The one row above the referee's screen.

use maud::{Markup, Render, html};
use serde_json::json;

use super::{Fold, Page};
use crate::text::{self, Text, id, msg};
use crate::ui::pages::frame::language_button;
use crate::ui::pages::icons::Icon;
use crate::ui::pages::{Context, Screen};

fn logo() -> Markup {
    html! { img src="/icon.svg" alt="Hardpoint" width="28" height="28"; }
}

fn other_screens(context: &Context) -> Markup {
    html! {
        nav aria-label=(id!("page-tabs")) {
            @for screen in [Screen::Prepare, Screen::Campaign, Screen::Seats] {
                a.button.quiet href=(context.link(screen.address())) { (screen.title()) }
            }
            (language_button())
        }
    }
}

pub fn without_battle(context: &Context) -> Markup {
    html! { header.masthead { div.title { (logo()) } (other_screens(context)) } }
}

impl Page<'_> {
    pub(super) fn header(&self) -> Markup {
        let situation = self.situation;
        html! {
            header.masthead {
                div.title {
                    (logo())
                    div {
                        p { (text::title(&situation.title)) }
                        @if let Some(last) = &situation.undo {
                            small { (msg!("page-referee-last", last)) }
                        }
                    }
                }
                (self.clock())
                (self.history())
                div.folds {
                    (self.opener(Fold::Ships, id!("referee-ships")))
                    (self.opener(Fold::Rulings, id!("page-rulings")))
                    (self.opener(Fold::Settings, html! { (Icon::SLIDERS) span.unseen { (id!("page-settings")) } }))
                }
                (other_screens(self.context))
            }
        }
    }

    fn clock(&self) -> Markup {
        let situation = self.situation;
        let steps = self.controls.steps();
        html! {
            div.clock data-battle=[self.context.table().battle_number()] {
                p.round { span { (id!("page-round")) } " " b { (situation.round.max(1)) } }
                @if situation.outcome.is_some() {
                    h1 { (id!("page-battle-over")) }
                } @else if steps.is_empty() {
                    h1 { (situation.step) }
                } @else {
                    @for (name, is_now) in steps {
                        @if is_now { h1 { (name) } } @else { span.other-step aria-hidden="true" { (name) } }
                    }
                }
            }
        }
    }

    fn history(&self) -> Markup {
        let situation = self.situation;
        let afresh = Some(msg!("page-reroll-hint")).filter(|_| situation.can_reroll);
        let button = |verb: &str, icon: Icon, label: Text, what: &Option<Text>| {
            html! {
                button.quiet id=(verb) type="button" disabled[what.is_none()] title=[what]
                    data-done=[(verb == "reroll").then_some(id!("page-rerolled"))]
                    data-send=(json!({"do": verb, "entry": situation.entry})) {
                    (icon) span.unseen[verb != "undo"] { (label) }
                }
            }
        };
        html! {
            div.history {
                (button("undo", Icon::UNDO, msg!("referee-undo"), &situation.undo))
                (button("redo", Icon::REDO, msg!("referee-redo"), &situation.redo))
                (button("reroll", Icon::DIE, msg!("page-reroll"), &afresh))
            }
        }
    }

    /// Rulings open on the ship that is in hand.
    fn opener(&self, fold: Fold, label: impl Render) -> Markup {
        let ship = self.ship().filter(|_| fold == Fold::Rulings);
        html! {
            button.quiet type="button" data-open=(fold) data-of=[ship.map(|ship| &ship.name)]
                aria-expanded=(self.opened.fold == Some(fold)) { (label) }
        }
    }
}
