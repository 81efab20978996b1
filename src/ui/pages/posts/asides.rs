//! Hails, and the posts that are seldom wanted. The table never waits for them.

use maud::{Markup, html};
use serde_json::json;

use super::{dials, holder_of, more};
use crate::engine::instrument::Listing;
use crate::table::instruments::{ChoiceView, DialSettings};
use crate::table::{COLOURS, OptionView, PostView, Situation};
use crate::text::{Joiner, Text, id};
use crate::ui::pages::forms::button;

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

/// The way back from each answer that is being kept aboard the viewer's ships.
fn kept_answers(situation: &Situation) -> Vec<Markup> {
    let seats = situation.ships.iter().filter_map(|ship| {
        let seat = ship.crew.iter().find(|seat| seat.yours)?;
        Some((ship, seat))
    });
    let sections = seats.flat_map(|(ship, seat)| {
        let kept = seat.standing.iter().filter(|standing| standing.is_kept);
        kept.map(move |standing| {
            let command = json!({"do": "standing", "ship": ship.name, "person": seat.member.name,
                "reaction": standing.reaction, "order": "ask"});
            html! {
                section data-key={ (ship.name) " " (standing.reaction) } {
                    h2 { (Text::list(Joiner::Dot, [standing.label.clone().capitalised(), Text::verbatim(&ship.name)])) }
                    p.note { (id!("station-kept")) }
                    (button("", id!("station-ask-again"), &command))
                }
            }
        })
    });
    sections.take(MOST_ASIDES).collect()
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
    let kept = kept_answers(situation);
    let orders = html! {
        @for section in &kept { (section) }
        @for post in others.iter().take(MOST_ASIDES) {
            @let title = Text::list(Joiner::Dot, [post.title.clone(), holder_of(situation, post)]);
            (section(situation, post, post.options.clone(), &title))
        }
    };
    html! {
        @if !hails.is_empty() { (more::frame(Some("hail"), id!("station-hail"), &calls)) }
        @if !others.is_empty() || !kept.is_empty() { (more::frame(Some("other-orders"), id!("station-others"), &orders)) }
    }
}
