//! The questions put to a person: a post's options with their odds.

use maud::{Markup, html};
use serde_json::json;

use super::forms::{button, checkbox};
use super::hex_map::reach_map;
use super::keypad::roll;
use crate::dice::percent;
use crate::engine::DialKind;
use crate::table::{Advice, DialView, OptionView, PostView, Situation};
use crate::text::{Joiner, MessageId, Text, id, msg};

/// Options whose labels are all shorter than this share rows.
const SHORT_LABEL: usize = 24;

fn dial(dial: &DialView) -> Markup {
    let name = format!("with.{}", dial.key);
    html! {
        label.field.check[dial.kind == DialKind::Switch] {
            span { (dial.label) }
            @match &dial.kind {
                DialKind::Switch => input type="checkbox" name=(name);
                DialKind::UpTo(most) => select name=(name) {
                    option value="" { "0" } @for setting in 1..=*most { option { (setting) } }
                },
                DialKind::OneOf(words) => select name=(name) {
                    option value="" { "—" } @for word in words { option value=(word) { (word) } }
                },
            }
        }
    }
}

fn option(post: &PostView, option: &OptionView) -> Markup {
    let overrule = option.barred.is_some();
    let command =
        json!({"do": "order", "post": post.id, "option": option.key, "overrule": overrule});
    let is_surrender = post.key == "colours" && option.key != "pass";
    html! {
        button.option.pass[option.key == "pass"] type="button" data-send=(command)
            data-option=(option.key) data-dials=(option.dials.join(" "))
            data-confirm=[is_surrender.then_some(id!("page-post-surrender"))] {
            b { (option.text) }
            @if !option.odds.is_empty() {
                span.odds {
                    @for figure in &option.odds {
                        span title=(figure.exact) { em { (figure.rounded) } " " (figure.label) }
                    }
                }
            }
            @if !option.note.is_empty() { small { (option.note) } }
        }
    }
}

fn choices(situation: &Situation, post: &PostView) -> Markup {
    let legal = || post.options.iter().filter(|option| option.barred.is_none());
    let barred: Vec<_> = post
        .options
        .iter()
        .filter_map(|option| Some((option, option.barred.as_ref()?)))
        .collect();
    let hexes: Vec<_> = legal().filter(|option| option.hex.is_some()).collect();
    let grouped: Vec<_> = legal()
        .filter(|option| !option.group.is_empty() && option.hex.is_none())
        .collect();
    let is_compact =
        legal().all(|option| option.odds.is_empty() && option.text.to_words().len() < SHORT_LABEL);
    let has_dice = legal().any(|option| !option.odds.is_empty());
    let seat = situation
        .ships
        .iter()
        .find(|ship| ship.name == post.ship)
        .and_then(|ship| {
            ship.crew
                .iter()
                .find(|seat| Some(&seat.member.name) == post.person.as_ref())
        });
    let dials = html! { div.dials { @for each in &post.dials { (dial(each)) } } };
    html! {
        @for note in &post.notes { p.note { (note) } }
        @if post.dials.len() > 3 {
            details.more { summary { (id!("page-post-dials")) } (dials) }
        } @else {
            (dials)
        }
        @if !hexes.is_empty() { (reach_map(situation, post, &hexes)) }
        div.options.compact[is_compact] {
            @for each in legal().filter(|option| option.group.is_empty()) { (option(post, each)) }
        }
        div.extras {
            @if post.recurs { (checkbox(id!("page-post-once"), "once")) }
            @if has_dice && !seat.is_some_and(|seat| seat.real_dice) {
                (checkbox(id!("page-post-real-dice"), "real_dice"))
            }
            @if situation.advice && post.required {
                (button("quiet", id!("page-advice"), &json!({"do": "advice", "post": post.id})))
            }
            @if post.required {
                (button("quiet", id!("page-post-auto"),
                    &json!({"do": "order", "post": post.id, "option": "auto"})))
            }
        }
        div.advice data-keep {}
        @if let Some(first) = grouped.first() {
            details.more {
                summary { (first.group) }
                div.options.compact { @for each in &grouped { (option(post, each)) } }
            }
        }
        @if !barred.is_empty() {
            details.more {
                summary { (msg!("page-post-barred", count = barred.len())) }
                ul.barred {
                    @for (each, reason) in barred {
                        li {
                            span { b { (each.text) } ": " (reason) }
                            @if each.overrulable {
                                (option(post, &OptionView { text: msg!("page-overrule"),
                                    note: Text::Empty, ..each.clone() }))
                            }
                        }
                    }
                }
            }
        }
    }
}

/// `folded` is a heading under which the post is tucked away until it is wanted.
pub fn post(situation: &Situation, post: &PostView, folded: Option<MessageId>) -> Markup {
    let who = post.person.as_ref().unwrap_or(&post.ship);
    html! {
        section.post.urgent[post.reaction].settled[post.ordered.is_some() || folded.is_some()]
            id={ "post-" (post.id) }
        data-form data-post=(post.key) data-who=(who) {
            p.eyebrow { @if post.reaction { (msg!("page-post-react", who)) } @else { (who) } }
            h2 { (post.title) }
            @if let Some(ordered) = &post.ordered {
                p.ordered { "✓ " (ordered) }
                details.more {
                    summary { (id!("page-post-change")) }
                    (choices(situation, post))
                    (button("quiet", id!("page-post-withdraw"),
                        &json!({"do": "withdraw", "post": post.id})))
                }
            } @else if let Some(heading) = folded {
                details.more { summary { (heading) } (choices(situation, post)) }
            } @else {
                (choices(situation, post))
            }
        }
    }
}

/// All that a viewer can answer now. While dice or a reaction hold the table up, the Step's other orders are folded.
pub fn all(situation: &Situation, is_left_to_others: impl Fn(&PostView) -> bool) -> Markup {
    let (pressing, optional): (Vec<&PostView>, Vec<&PostView>) = situation
        .posts
        .iter()
        .partition(|post| post.required || post.ordered.is_some());
    let mut last: Vec<&Text> = pressing
        .iter()
        .filter(|post| post.ordered.is_none() && !is_left_to_others(post))
        .filter_map(|post| post.last.as_ref())
        .collect();
    last.dedup();
    let is_interrupted = situation.roll.is_some() || pressing.iter().any(|post| post.reaction);
    let folded = |post: &PostView| match is_left_to_others(post) {
        true => Some(id!("page-post-for-others")),
        false => (is_interrupted && !post.reaction).then_some(id!("page-post-meanwhile")),
    };
    html! {
        @if let Some(wanted) = &situation.roll { (roll(wanted)) }
        @if !last.is_empty() && !is_interrupted {
            button.option.again #same type="button" data-send=(json!({"do": "same"})) {
                b { (id!("page-post-same")) } small { (Text::list(Joiner::Semicolon, last)) }
            }
        }
        @for each in &pressing { (post(situation, each, folded(each))) }
        @if !optional.is_empty() {
            details.more.other #other-orders {
                summary { (id!("page-post-others")) }
                @for each in optional { (post(situation, each, Some(id!("page-post-choose")))) }
            }
        }
    }
}

pub fn advice(advice: &[Advice]) -> Markup {
    html! {
        p.hint { (id!("page-advice-hint")) }
        ol {
            @for each in advice {
                li {
                    em { (percent(each.chance)) }
                    " ±" ((100.0 * each.margin).ceil()) " " (each.text)
                }
            }
        }
    }
}
