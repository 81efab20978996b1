//! What is one tap away from an instrument: the other orders, the dials, advice, and what is barred.

use maud::{Markup, Render, html};
use serde_json::json;

use super::choices::{aim, command, confirmation, words};
use super::{Panel, dials, spends};
use crate::dice::percent;
use crate::engine::Dial;
use crate::table::instruments::{ChoiceView, DialSettings};
use crate::table::{AUTO, Advice, PostView, Situation};
use crate::text::{id, msg};
use crate::ui::pages::forms::button;
use crate::ui::pages::icons::Icon;

/// It opens over the instrument, and leaves the main button free.
pub fn frame(id: Option<&str>, title: impl Render, content: &Markup) -> Markup {
    html! {
        details.flyout id=[id] name="flyout" {
            summary { (title) (Icon::CLOSE) }
            div { (content) }
        }
    }
}

/// A button that gives its order at once.
pub fn giver(situation: &Situation, post: &PostView, choice: &ChoiceView, face: &Markup) -> Markup {
    let option = &choice.option;
    let aim = aim(situation, choice).filter(|_| choice.is_legal());
    html! {
        button.choice type="button" data-send=(command(post, choice)) data-option=(option.key)
            data-dials=(option.dials.join(" ")) data-confirm=[confirmation(option)]
            data-button=[aim.is_some().then(|| choice.button())] data-aim=[aim] { (face) }
    }
}

/// Those of one group under its name, after those of none.
pub fn givers(situation: &Situation, post: &PostView, choices: &[&ChoiceView]) -> Markup {
    let mut choices = choices.to_vec();
    choices.sort_by_key(|choice| !choice.option.group.is_empty());
    html! {
        @for group in choices.chunk_by(|one, next| one.option.group == next.option.group) {
            @let name = &group[0].option.group;
            @if !name.is_empty() { h3 { (name) } }
            div.choices.paired-up[!name.is_empty() && group.iter().all(|choice| choice.option.odds.is_empty())] {
                @for choice in group { (giver(situation, post, choice, &words(choice, &choice.option.text))) }
            }
        }
    }
}

pub fn barred(situation: &Situation, post: &PostView, choices: &[ChoiceView]) -> Markup {
    let mut barred: Vec<_> = choices
        .iter()
        .filter_map(|choice| Some((choice, choice.option.barred.as_ref()?)))
        .collect();
    barred.dedup_by(|(next, _), (one, _)| {
        spends::buys(next).is_some()
            && spends::buys(next) == spends::buys(one)
            && !next.option.overrulable
    });
    html! {
        @if !barred.is_empty() {
            h3 { (msg!("page-post-barred", count = barred.len())) }
            ul.barred {
                @for (choice, reason) in barred {
                    li {
                        span { b { (choice.option.text) } ": " (reason) }
                        @if choice.option.overrulable { (giver(situation, post, choice, &html! { (id!("page-overrule")) })) }
                    }
                }
            }
        }
    }
}

/// Advice, the tactic, and taking an order back.
pub fn extras(situation: &Situation, post: &PostView) -> Markup {
    let words = post.dials.iter().find(|dial| dial.key == Dial::<()>::WORDS);
    html! {
        div.extras {
            @if post.ordered.is_some() {
                (button("", id!("page-post-withdraw"), &json!({"do": "withdraw", "post": post.id})))
            }
            @if situation.advice && post.required {
                button type="button" data-asks data-send=(json!({"do": "advice", "post": post.id})) { (id!("page-advice")) }
            }
            @if post.required {
                button type="button" data-dials=[words.map(|dial| &dial.key)]
                    data-send=(json!({"do": "order", "post": post.id, "option": AUTO})) { (id!("page-post-auto")) }
            }
        }
        div.advice data-keep {}
    }
}

pub fn flyout(panel: &Panel) -> Markup {
    let (situation, post) = (panel.situation, panel.post);
    let is_second = |choice: &ChoiceView| {
        panel
            .second()
            .is_some_and(|second| std::ptr::eq(second, choice))
    };
    let others = panel
        .view
        .choices
        .iter()
        .enumerate()
        .filter(|(place, choice)| {
            choice.is_legal()
                && choice.option.hex.is_none()
                && !panel.featured.contains(place)
                && !is_second(choice)
        });
    let (priced, others): (Vec<&ChoiceView>, Vec<&ChoiceView>) = others
        .map(|(_, choice)| choice)
        .partition(|choice| choice.option.price.is_some());
    let content = html! {
        @if panel.is_map() { @for note in &panel.view.notes { p.note { (note) } } }
        (extras(situation, post))
        (spends::others(panel, &priced))
        (givers(situation, post, &others))
        @if !panel.shows_dials() && !post.dials.is_empty() {
            h3 { (id!("page-post-dials")) }
            (dials::all(post, &DialSettings::new(), &[]))
        }
        (barred(situation, post, &panel.view.choices))
    };
    frame(None, id!("station-more"), &content)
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
