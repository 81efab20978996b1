//! The orders that a viewer can give: one post at a time, with the way to the others.

mod asides;
mod choices;
pub mod crew;
mod dials;
mod engineering;
mod helm;
mod more;
mod panel;
mod spends;

use maud::{Markup, html};
use serde_json::json;

pub use self::more::advice;
pub use self::panel::Panel;
use super::icons::Icon;
use super::{Context, keypad};
use crate::table::{OptionView, PASS, PostView, Situation};
use crate::text::{self, Joiner, Text, id, msg};

/// In a great crew, the rest come up as these are answered.
pub const MOST_POSTS: usize = 8;
/// The id of what a station shows while nothing is asked of it.
pub const IDLE: &str = "idle";

/// A person's name, with their ship's if the viewer acts for people of more than one.
pub fn holder(situation: &Situation, ship: &str, person: &str) -> Text {
    let mut ours = situation
        .ships
        .iter()
        .filter(|ship| ship.by_people && ship.crew.iter().any(|seat| seat.yours));
    if ours.any(|other| other.name != ship) {
        msg!("common-person-aboard", person = text::person(person), ship)
    } else {
        text::person(person)
    }
}

fn holder_of(situation: &Situation, post: &PostView) -> Text {
    post.person.as_ref().map_or_else(
        || Text::verbatim(&post.ship),
        |person| holder(situation, &post.ship, person),
    )
}

/// Whether a post is seldom wanted, or has nothing to choose from.
fn is_aside(post: &PostView) -> bool {
    let is_choice = |option: &OptionView| option.barred.is_none() && option.key != PASS;
    post.ordered.is_none() && !post.awaited && (post.aside || !post.options.iter().any(is_choice))
}

/// All that a viewer can answer now.
pub struct Orders<'a> {
    situation: &'a Situation,
    /// The most urgent posts, in the order in which they were listed.
    pub panels: Vec<Panel<'a>>,
    left_out: usize,
    last_harm: Option<Text>,
    asides: Vec<&'a PostView>,
    repeatable: Vec<&'a PostView>,
    /// The id of the keypad or the post that the table waits for.
    pub asked: Option<String>,
}

impl<'a> Orders<'a> {
    pub fn new(context: &'a Context<'a>, situation: &'a Situation) -> Self {
        let posts = situation
            .posts
            .iter()
            .filter(|_| !situation.waits_for_deck());
        let (asides, open): (Vec<&PostView>, Vec<&PostView>) =
            posts.partition(|post| is_aside(post));
        let is_unanswered = |post: &PostView| post.ordered.is_none();
        let mut ranked: Vec<_> = open.iter().copied().enumerate().collect();
        ranked.sort_by_key(|(_, post)| (!post.reaction, !is_unanswered(post), !post.awaited));
        ranked.truncate(MOST_POSTS);
        ranked.sort_by_key(|(place, _)| *place);
        let shown: Vec<&PostView> = ranked.into_iter().map(|(_, post)| post).collect();
        let views = context.table().instruments(&context.pass.viewer(), &shown);
        let panels: Vec<Panel> = shown
            .into_iter()
            .zip(views)
            .map(|(post, view)| Panel::new(context, situation, post, view))
            .collect();
        let asked = panels
            .iter()
            .filter(|panel| panel.post.awaited && is_unanswered(panel.post))
            .min_by_key(|panel| (!panel.post.reaction, panel.is_early(), !panel.post.required));
        let is_interrupted = situation.roll.is_some() || open.iter().any(|post| post.reaction);
        let repeatable = situation
            .posts
            .iter()
            .filter(|post| post.last.is_some() && is_unanswered(post) && !is_interrupted);
        Self {
            situation,
            asked: situation
                .roll
                .as_ref()
                .map(keypad::id_of)
                .or(asked.map(Panel::id)),
            left_out: open.len() - panels.len(),
            last_harm: (situation.roll.as_ref()).and_then(|roll| keypad::last_harm(context, roll)),
            repeatable: repeatable.filter(|_| !situation.waits_for_deck()).collect(),
            panels,
            asides,
        }
    }

    fn is_empty(&self) -> bool {
        self.asked.is_none() && self.panels.is_empty() && self.asides.is_empty()
    }

    /// One tap for last round's orders.
    fn same(&self) -> Markup {
        let posts = &self.repeatable;
        let mut orders: Vec<&Text> = posts.iter().filter_map(|post| post.last.as_ref()).collect();
        orders.dedup();
        let has_own_button = |post: &PostView| {
            let mut panels = self.panels.iter();
            panels.any(|panel| panel.post.id == post.id && panel.ends_turn_as_before())
        };
        let ids: Vec<&String> = posts.iter().map(|post| &post.id).collect();
        html! {
            @if posts.iter().any(|post| post.awaited && !has_own_button(post)) {
                button #same type="button" data-send=(json!({"do": "same", "shown": {"repeats": ids}})) {
                    (Icon::REDO)
                    span { b { (id!("page-post-same")) } small { (Text::list(Joiner::Semicolon, orders)) } }
                }
            }
        }
    }

    /// A button for each post. Someone who holds several has them by their titles.
    fn switches(&self, has_idle: bool) -> Markup {
        let is_shown = |id: &str| self.asked.as_deref().unwrap_or(IDLE) == id;
        let switch = |id: &str, face: Markup| {
            html! { button type="button" data-show=(id) aria-pressed=(is_shown(id)) { (face) } }
        };
        let label = |post: &PostView| {
            let is_theirs = |other: &&Panel| {
                (&other.post.ship, &other.post.person) == (&post.ship, &post.person)
            };
            let who = holder_of(self.situation, post);
            match self.panels.iter().filter(is_theirs).count() {
                1 => who,
                all if all == self.panels.len() => post.title.clone(),
                _ => Text::list(Joiner::Dot, [who, post.title.clone()]),
            }
        };
        let is_the_only = self.panels.len() + usize::from(self.situation.roll.is_some()) == 1
            && self.asked.is_some()
            && !(has_idle && self.situation.deck.is_some());
        html! {
            @if !is_the_only && (self.asked.is_some() || !self.panels.is_empty()) {
                div.queue role="group" aria-label=(id!("station-posts")) {
                    @if let Some(roll) = &self.situation.roll {
                        (switch(&keypad::id_of(roll), html! { (Icon::DIE) span { (text::person(&roll.roller)) } }))
                    }
                    @for panel in &self.panels {
                        (switch(&panel.id(), html! {
                            @if panel.post.ordered.is_some() { (Icon::CHECK) }
                            span { (label(panel.post)) }
                        }))
                    }
                    @if self.left_out > 0 {
                        small #more-posts { (msg!("page-post-more", count = self.left_out)) }
                    }
                    @if has_idle { (switch(IDLE, html! { (id!("station-crew")) })) }
                }
            }
        }
    }

    /// Dice and reactions have the room of the row of posts. This leads back to it.
    fn way_back(&self) -> Markup {
        let is_urgent =
            self.situation.roll.is_some() || self.panels.iter().any(|panel| panel.post.reaction);
        let other = self.panels.iter().find(|panel| !panel.post.reaction);
        html! {
            @if let Some(other) = other.filter(|_| is_urgent) {
                button.way-back type="button" data-show=(other.id()) { (Icon::BACK) (id!("station-other-posts")) }
            }
        }
    }

    /// `idle` is shown while nothing is asked.
    pub fn with_idle(&self, idle: Option<&Markup>) -> Markup {
        html! {
            div.orders data-asked=[&self.asked] {
                (self.switches(idle.is_some()))
                @if let Some(wanted) = &self.situation.roll { (keypad::roll(wanted, self.last_harm.as_ref())) }
                @for panel in &self.panels { (panel.markup(self.asked == Some(panel.id()))) }
                @if let Some(idle) = idle {
                    section.pane id=(IDLE) hidden[self.asked.is_some()] { (idle) }
                }
                div.tools { (self.same()) (self.way_back()) (asides::flyouts(self.situation, &self.asides)) }
            }
        }
    }
}

/// [`Orders`] for a screen that has other things to show while nothing is asked.
pub fn all(context: &Context, situation: &Situation) -> Markup {
    let orders = Orders::new(context, situation);
    html! { @if !orders.is_empty() { (orders.with_idle(None)) } }
}
