//! Entering real dice.

use maud::{Markup, html};
use serde_json::{Value as Json, json};

use super::forms::button;
use crate::dice::{Dice, Reading};
use crate::referee::RollView;

/// More results than this are typed, not tapped.
const MOST_KEYS: i32 = 42;

pub fn roll(roll: &RollView) -> Markup {
    let command = json!({"do": "roll", "prompt": roll.prompt});
    let tapped = |total| json!({"do": "roll", "prompt": roll.prompt, "total": total});
    html! {
        section.post.urgent id={ "roll-" (roll.prompt) } {
            p.eyebrow { (roll.roller) " · real dice" }
            h2 { "Roll " (roll.dice) " for " (roll.purpose) @if let Some(then) = roll.then { ", and 1D for " (then) } }
            @if let Some(order) = &roll.during { p.hint { (order) } }
            ul.terms {
                @for modifier in &roll.modifiers { li { b { (format!("{:+}", modifier.value)) } " " (modifier.label) } }
                @if let Some(target) = roll.target { li { "needs " b { (target) } } }
            }
            @match roll.then.and(roll.least_needed()) {
                Some(needed) => { (paired_keypad(roll, needed)) (face_entry(roll.dice, &command, &command, "faces")) }
                None => (keypad(roll.dice, tapped, &command, "faces")),
            }
        }
    }
}

/// One tap for a check and the die that follows it: each total that succeeds has a row of that die's faces.
fn paired_keypad(roll: &RollView, needed: i32) -> Markup {
    let (least, most) = roll.dice.span();
    let command = |total, then: Option<i32>| json!({"do": "roll", "prompt": roll.prompt, "total": total, "then": then});
    html! {
        @if least < needed {
            p.hint { "A total that fails, without modifiers:" }
            div.keypad { @for total in least..needed.min(most + 1) { (button("key", &total.to_string(), &command(total, None))) } }
        }
        @if needed <= most {
            p.hint { "Or find the total, and tap the 1D beside it:" }
            div.paired {
                @for total in needed.max(least)..=most {
                    b { (total) }
                    @for die in 1..=6 { button.key type="button" aria-label={ (total) ", then " (die) } data-send=(command(total, Some(die))) { (die) } }
                }
            }
        }
    }
}

/// One tap for any result. `typed` is the command that takes the faces instead.
pub fn keypad(dice: Dice, tapped: impl Fn(Option<i32>) -> Json, typed: &Json, faces_key: &str) -> Markup {
    let (least, most) = dice.span();
    let ask = match dice.reading {
        Reading::Successes => "Tap how many show 6 or more.",
        Reading::Sum if dice.count == 1 => "Tap what it shows.",
        Reading::Sum => "Tap the total of the dice, without modifiers.",
        Reading::BestTwo => "Tap the total of the best two, without modifiers.",
        Reading::WorstTwo => "Tap the total of the worst two, without modifiers.",
    };
    html! {
        @if most - least < MOST_KEYS {
            p.hint { (ask) }
            div.keypad { @for result in least..=most { (button("key", &result.to_string(), &tapped(Some(result)))) } }
        }
        (face_entry(dice, &tapped(None), typed, faces_key))
    }
}

/// A line for the faces, and a way out to our dice.
fn face_entry(dice: Dice, our_dice: &Json, typed: &Json, faces_key: &str) -> Markup {
    html! {
        form.row data-send=(typed) {
            label.field { span { "Or type each face" } input name=(faces_key) data-numbers[faces_key == "faces"] inputmode="numeric" autocomplete="off" required data-faces=(dice.count) data-sides=(dice.sides); }
            button { "Enter" }
            (button("quiet", "Roll for me", our_dice))
        }
    }
}
