//! Hails, and the posts that are seldom wanted. The table never waits for them.

use maud::{Markup, html};

use super::{dials, holder_of, more};
use crate::engine::instrument::Listing;
use crate::table::instruments::{ChoiceView, DialSettings};
use crate::table::{COLOURS, OptionView, PostView, Situation};
use crate::text::{Joiner, Text, id};

/// In a great crew, the rest come up as these are answered.
const MOST_ASIDES: usize = 12;

fn section(
    situation: &Situation,
    post: &PostView,
    options: Vec<OptionView>,
    title: &Text,
) -> Markup {
    let plain = |option| ChoiceView {
        option,
        with: DialSettings::new(),
        listing: Listing::default(),
    };
    let choices: Vec<ChoiceView> = options.into_iter().map(plain).collect();
    let legal: Vec<&ChoiceView> = choices.iter().filter(|choice| choice.is_legal()).collect();
    html! {
        section id={ "post-" (post.id) } data-form data-post=(post.key)
            data-who=(post.person.as_ref().unwrap_or(&post.ship)) {
            h2 { (title) }
            @for note in &post.notes { p.note { (note) } }
            (dials::all(post, &DialSettings::new(), &[]))
            (more::givers(situation, post, &legal))
            (more::barred(situation, post, &choices))
        }
    }
}

pub fn flyouts(situation: &Situation, asides: &[&PostView]) -> Markup {
    let is_hail = |post: &&PostView| {
        post.key == COLOURS
            && situation
                .ships
                .iter()
                .any(|ship| ship.name == post.ship && ship.by_people)
    };
    let (hails, others): (Vec<&PostView>, Vec<&PostView>) =
        asides.iter().copied().partition(is_hail);
    let ungrouped = |option: &OptionView| OptionView {
        group: Text::Empty,
        ..option.clone()
    };
    let calls = html! {
        @for post in hails.iter().take(MOST_ASIDES) {
            @let title = Text::list(Joiner::Dot, [id!("battle-page-hail").into(), Text::verbatim(&post.ship)]);
            (section(situation, post, post.calls().map(ungrouped).collect(), &title))
        }
    };
    let orders = html! {
        @for post in others.iter().take(MOST_ASIDES) {
            @let title = Text::list(Joiner::Dot, [post.title.clone(), holder_of(situation, post)]);
            (section(situation, post, post.options.clone(), &title))
        }
    };
    html! {
        @if !hails.is_empty() { (more::frame(Some("hail"), id!("station-hail"), &calls)) }
        @if !others.is_empty() { (more::frame(Some("other-orders"), id!("station-others"), &orders)) }
    }
}
