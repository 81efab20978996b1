//! A narrated scene: dice as things to spend, the order of turns, and the story so far.

use maud::{Markup, html};
use serde_json::json;

use super::forms::button;
use super::picture::side_class;
use crate::engine::{Dial, Hand, LogLine, Picture, Tone, Turn};
use crate::scenario::limits;
use crate::table::{OptionView, PostView, Situation};
use crate::text::{Text, id, msg, person};

/// More dice of one kind than this are drawn as one die with their number.
const MOST_DRAWN: u8 = 6;
/// In a great crew, the rest come into view as their turns near.
const MOST_TURNS: usize = 24;

fn dice(hand: Hand) -> Markup {
    let kind = |class: &str, sign: &str, count: u8| {
        html! {
            @if count > MOST_DRAWN {
                i.pip.(class) { (sign) } "×" (count)
            } @else {
                @for _ in 0..count { i.pip.(class) { (sign) } }
            }
        }
    };
    html! {
        span.pips role="img" aria-label=(Text::from(hand)) {
            (kind("success", "✓", hand.successes)) (kind("failure", "✕", hand.failures))
        }
    }
}

fn order(post: &PostView, option: &OptionView, face: &Markup) -> Markup {
    let command = json!({"do": "order", "post": post.id, "option": option.key, "overrule": option.barred.is_some()});
    html! {
        button.option.pass[option.price.is_none()] type="button" data-send=(command) title=(option.text)
            data-option=(option.key) data-dials=(option.dials.join(" ")) {
            (face)
        }
    }
}

/// One tap pays the dice that the button shows.
fn payment(post: &PostView, option: &OptionView) -> Markup {
    let price = option
        .price
        .as_ref()
        .map(|price| price.dice)
        .unwrap_or_default();
    let face = html! {
        (dice(price))
        @if !option.note.is_empty() { small { (option.note) } }
        @for figure in &option.odds { span.odds { span { em { (figure.rounded) } " " (figure.label) } } }
    };
    order(post, option, &face)
}

fn buys(option: &OptionView) -> Option<&Text> {
    option.price.as_ref().map(|price| &price.buys)
}

/// A row for each thing that can be bought, with a button for each price.
fn rows(post: &PostView, options: &[&OptionView]) -> Markup {
    html! {
        @for row in options.chunk_by(|one, next| buys(one) == buys(next)) {
            div.spend role="group" aria-label=[buys(row[0])] {
                @if let Some(buys) = buys(row[0]) { b { (buys) } }
                div.prices { @for option in row { (payment(post, option)) } }
            }
        }
    }
}

fn barred(post: &PostView) -> Markup {
    let mut barred: Vec<_> = post
        .options
        .iter()
        .filter_map(|option| Some((option, option.barred.as_ref()?)))
        .collect();
    barred.dedup_by(|next, one| buys(next.0) == buys(one.0) && !next.0.overrulable);
    html! {
        @if !barred.is_empty() {
            details.more {
                summary { (msg!("page-post-barred", count = barred.len())) }
                ul.barred {
                    @for (option, reason) in barred {
                        li {
                            span { b { (option.text) } ": " (reason) }
                            @if option.overrulable { (order(post, option, &html! { b { (id!("page-overrule")) } })) }
                        }
                    }
                }
            }
        }
    }
}

fn hand_of(situation: &Situation, post: &PostView) -> Option<Hand> {
    let Picture::Turns { turns, .. } = &situation.picture else {
        return None;
    };
    let is_theirs = |turn: &&Turn| {
        Some(&turn.person) == post.person.as_ref() && situation.name(turn.ship) == post.ship
    };
    turns.iter().find(is_theirs)?.hand
}

/// The choices of a post whose orders are paid for with dice.
pub fn spends(situation: &Situation, post: &PostView) -> Markup {
    let legal = || post.options.iter().filter(|option| option.barred.is_none());
    let of_kind = |is_free: bool| -> Vec<&OptionView> {
        legal()
            .filter(|option| {
                option
                    .price
                    .as_ref()
                    .is_some_and(|price| price.is_free == is_free)
            })
            .collect()
    };
    html! {
        @if let Some(hand) = hand_of(situation, post) {
            p.hand { (dice(hand)) }
        }
        @for note in &post.notes { p.note { (note) } }
        @for dial in &post.dials {
            label.field.words {
                span { (dial.label) }
                input name={ "with." (dial.key) } autocomplete="off" maxlength=(limits::WORDS);
            }
        }
        div.spends { (rows(post, &of_kind(false))) }
        div.spends.free { (rows(post, &of_kind(true))) }
        div.options {
            @for option in legal().filter(|option| option.price.is_none()) {
                (order(post, option, &html! { b { (option.text) } @if !option.note.is_empty() { small { (option.note) } } }))
            }
        }
        div.extras {
            @if situation.advice {
                (button("quiet", id!("page-advice"), &json!({"do": "advice", "post": post.id})))
            }
            button.quiet type="button" data-dials=(Dial::<()>::WORDS)
                data-send=(json!({"do": "order", "post": post.id, "option": "auto"})) { (id!("page-post-auto")) }
        }
        div.advice data-keep {}
        (barred(post))
    }
}

/// Who acts when, and what each still has to spend.
pub fn turns(situation: &Situation, turns: &[Turn], rounds: u16) -> Markup {
    let up = turns.iter().position(|turn| turn.is_up).unwrap_or(0);
    let first = up.min(turns.len().saturating_sub(MOST_TURNS));
    html! {
        @if !turns.is_empty() {
            section.panel.turns aria-label=(id!("scene-page-turns")) {
                h2.eyebrow { (msg!("scene-page-round", round = situation.round.max(1), rounds)) }
                ol start=(first + 1) {
                    @for turn in turns.iter().skip(first).take(MOST_TURNS) {
                        li.(side_class(situation, turn.ship)) aria-current=[turn.is_up.then_some("step")] {
                            span.who {
                                b { (person(&turn.person)) }
                                small { (situation.name(turn.ship)) " · " (turn.role) }
                                @if !turn.condition.is_empty() { strong { (turn.condition) } }
                            }
                            @if let Some(hand) = turn.hand { (dice(hand)) }
                        }
                    }
                }
            }
        }
    }
}

/// A scene's latest lines in the order of their telling, with the players' own words set large. `None` in a battle on a map.
pub fn story(situation: &Situation, lines: &[(usize, LogLine)]) -> Option<Markup> {
    matches!(situation.picture, Picture::Turns { .. }).then(|| {
        html! {
            section.panel.tale aria-label=(id!("scene-page-story")) {
                div {
                    @for passage in lines.chunk_by(|(_, one), (_, next)| follows_from(one, next)) {
                        @let (number, first) = &passage[0];
                        @if first.tone == Tone::Round {
                            h3 id={ "line-" (number) } { (first.text) }
                        } @else if first.event == LogLine::TOLD {
                            blockquote id={ "line-" (number) } { (first.text) }
                        } @else {
                            p id={ "line-" (number) } {
                                @for (_, line) in passage {
                                    span class={ "tone-" (<&str>::from(line.tone)) } { (line.text) } " "
                                }
                            }
                        }
                    }
                }
            }
        }
    })
}

/// What a deed does to a ship is told in the same paragraph as the deed.
fn follows_from(one: &LogLine, next: &LogLine) -> bool {
    matches!(next.tone, Tone::Hit | Tone::Harm)
        && one.round > 0
        && one.tone != Tone::Round
        && one.event != LogLine::TOLD
}
