//! The questions put to a person: a post's options with their odds.

use maud::{Markup, html};
use serde_json::json;

use super::forms::{button, checkbox};
use super::hex_map::reach_map;
use super::keypad::roll;
use super::scene;
use crate::dice::percent;
use crate::engine::DialKind;
use crate::scenario::limits;
use crate::table::{Advice, COLOURS, DialView, OptionView, PostView, Situation, is_surrender};
use crate::text::{self, Joiner, MessageId, Text, id, msg};

/// Options whose labels are all shorter than this share rows.
const SHORT_LABEL: usize = 24;
/// In a great crew, the rest come up as these are answered.
const MOST_POSTS: usize = 30;

fn dial(dial: &DialView) -> Markup {
    let name = format!("with.{}", dial.key);
    html! {
        label.field.check[dial.kind == DialKind::Switch] {
            span { (dial.label) }
            @match &dial.kind {
                DialKind::Switch => input type="checkbox" name=(name);
                DialKind::Words => input name=(name) autocomplete="off" maxlength=(limits::WORDS);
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
    let command = json!({"do": "order", "post": post.id, "option": option.key, "overrule": option.barred.is_some()});
    html! {
        button.option.pass[option.key == "pass"] type="button" data-send=(command)
            data-option=(option.key) data-dials=(option.dials.join(" "))
            data-confirm=[is_surrender(&option.key).then_some(id!("page-post-surrender"))] {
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
    if post.options.iter().any(|option| option.price.is_some()) {
        return scene::spends(situation, post);
    }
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
    let groups = || grouped.chunk_by(|one, next| one.group == next.group);
    let compact = |group: &[&OptionView]| {
        html! {
            div.options.compact { @for each in group { (option(post, each)) } }
        }
    };
    // A player who is waited for at an optional post may have nothing but these to choose from.
    let is_open_to_view = post.awaited && !post.required;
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
        @if is_open_to_view { @for group in groups() { h3 { (group[0].group) } (compact(group)) } }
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
        @if !is_open_to_view {
            @for group in groups() {
                details.more { summary { (group[0].group) } (compact(group)) }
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

/// `folded` is a heading under which the post is tucked away until it is wanted.
pub fn post(situation: &Situation, post: &PostView, folded: Option<MessageId>) -> Markup {
    let who = post.person.as_ref().map_or_else(
        || Text::verbatim(&post.ship),
        |person| holder(situation, &post.ship, person),
    );
    html! {
        section.post.urgent[post.reaction].optional[!post.required].settled[post.ordered.is_some() || folded.is_some()]
            id={ "post-" (post.id) }
        data-form data-post=(post.key) data-who=(post.person.as_ref().unwrap_or(&post.ship)) {
            p.eyebrow {
                @if post.reaction {
                    (msg!("page-post-react", who))
                } @else if post.required { (who) } @else { (msg!("page-post-optional", who)) }
            }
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

/// Demands and offers, one tap away.
fn hail(situation: &Situation, post: &PostView) -> Markup {
    let ungrouped = |option: &OptionView| OptionView {
        group: Text::Empty,
        ..option.clone()
    };
    let calls = PostView {
        options: post.calls().map(ungrouped).collect(),
        ..post.clone()
    };
    html! {
        section.post.optional id={ "post-" (post.id) } data-form data-post=(post.key) data-who=(post.person.as_ref().unwrap_or(&post.ship)) {
            p.eyebrow { (post.ship) }
            (choices(situation, &calls))
        }
    }
}

/// The most urgent posts, in the order in which they were listed.
fn most_urgent<'a>(
    posts: &[&'a PostView],
    is_left_to_others: impl Fn(&PostView) -> bool,
) -> Vec<&'a PostView> {
    let mut ranked: Vec<_> = posts.iter().copied().enumerate().collect();
    ranked.sort_by_key(|(_, post)| {
        (
            !post.reaction,
            post.ordered.is_some(),
            is_left_to_others(post),
            !post.awaited,
        )
    });
    ranked.truncate(MOST_POSTS);
    ranked.sort_by_key(|(place, _)| *place);
    ranked.into_iter().map(|(_, post)| post).collect()
}

/// Whether a post is seldom wanted, or has nothing to choose from.
fn is_aside(post: &PostView) -> bool {
    let is_choice = |option: &OptionView| option.barred.is_none() && option.key != "pass";
    post.ordered.is_none() && !post.awaited && (post.aside || !post.options.iter().any(is_choice))
}

/// One tap for last round's orders at these posts.
fn same(posts: &[&PostView]) -> Markup {
    let mut orders: Vec<&Text> = posts.iter().filter_map(|post| post.last.as_ref()).collect();
    orders.dedup();
    let ids: Vec<&String> = posts.iter().map(|post| &post.id).collect();
    html! {
        button.option.again #same type="button"
            data-send=(json!({"do": "same", "shown": {"repeats": ids}})) {
            b { (id!("page-post-same")) }
            small { (Text::list(Joiner::Semicolon, orders)) }
        }
    }
}

/// All that a viewer can answer now. While dice or a reaction hold the table up, the Step's other orders are folded.
pub fn all(situation: &Situation, is_left_to_others: impl Fn(&PostView) -> bool) -> Markup {
    let (asides, open): (Vec<&PostView>, Vec<&PostView>) =
        situation.posts.iter().partition(|post| is_aside(post));
    let is_crewed = |post: &PostView| {
        situation
            .ships
            .iter()
            .any(|ship| ship.name == post.ship && ship.by_people)
    };
    let (hails, asides): (Vec<&PostView>, Vec<&PostView>) = asides
        .into_iter()
        .partition(|post| post.key == COLOURS && is_crewed(post));
    let shown = most_urgent(&open, &is_left_to_others);
    let repeatable: Vec<&PostView> = situation
        .posts
        .iter()
        .filter(|post| post.last.is_some() && post.ordered.is_none() && !is_left_to_others(post))
        .collect();
    let is_interrupted = situation.roll.is_some() || open.iter().any(|post| post.reaction);
    let folded = |post: &PostView| match is_left_to_others(post) {
        true => Some(id!("page-post-for-others")),
        false => (is_interrupted && !post.reaction).then_some(id!("page-post-meanwhile")),
    };
    html! {
        @if let Some(wanted) = &situation.roll { (roll(wanted)) }
        @if repeatable.iter().any(|post| post.awaited) && !is_interrupted { (same(&repeatable)) }
        @for each in &shown { (post(situation, each, folded(each))) }
        @if shown.len() < open.len() {
            p.hint #more-posts { (msg!("page-post-more", count = open.len() - shown.len())) }
        }
        @if !hails.is_empty() {
            details.more.other #hail {
                summary { (id!("battle-page-hail")) }
                @for each in most_urgent(&hails, &is_left_to_others) { (hail(situation, each)) }
            }
        }
        @if !asides.is_empty() {
            details.more.other #other-orders {
                summary { (id!("page-post-others")) }
                @for each in most_urgent(&asides, &is_left_to_others) {
                    (post(situation, each, Some(id!("page-post-choose"))))
                }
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
