//! Entering real dice.

use maud::{Markup, html};
use serde_json::{Value as Json, json};

use super::forms::button;
use super::{Context, marked_up};
use crate::dice::{Dice, Reading};
use crate::engine::Tone;
use crate::table::RollView;
use crate::text::{Text, id, msg, person, signed};

/// More results than this are typed, not tapped.
const MOST_KEYS: i32 = 42;

pub fn id_of(roll: &RollView) -> String {
    format!("roll-{}", roll.prompt)
}

/// Who rolls what, for what, and with which modifiers.
pub fn question_of(roll: &RollView) -> Markup {
    question(roll, None)
}

/// The harm that the last roll did, which the next one follows from. The keypad stands where the log would tell it.
pub fn last_harm(context: &Context, roll: &RollView) -> Option<Text> {
    let (_, line) = context.table().log(&context.pass.viewer(), 1).pop()?;
    (roll.follows_a_line && line.tone == Tone::Harm).then_some(line.text)
}

fn question(roll: &RollView, last_harm: Option<&Text>) -> Markup {
    html! {
        hgroup {
            h2 {
                @match &roll.then {
                    Some(then) =>
                        (msg!("page-roll-then", dice = roll.dice, purpose = &roll.asked_for, then)),
                    None => (msg!("page-roll", dice = roll.dice, purpose = &roll.asked_for)),
                }
            }
            p.who { (msg!("page-roll-by", who = person(&roll.roller))) }
            @if let Some(cause) = last_harm.or(roll.during.as_ref()) { p.hint { (cause) } }
        }
        ul.terms {
            @for modifier in &roll.modifiers {
                li { @if modifier.value != 0 { b { (signed(modifier.value)) } " " } (modifier.label) }
            }
            @if let Some(target) = roll.target {
                li {
                    (marked_up([html! { b { (target) } }],
                        |[target]| msg!("page-roll-needs", target)))
                }
            }
        }
    }
}

pub fn roll(roll: &RollView, last_harm: Option<&Text>) -> Markup {
    let command = json!({"do": "roll", "prompt": roll.prompt});
    let tapped = |total| json!({"do": "roll", "prompt": roll.prompt, "total": total});
    html! {
        section.pane.urgent id=(id_of(roll)) data-instrument="keypad" {
            div.instrument {
                (question(roll, last_harm))
                @match roll.then.as_ref().and(roll.least_needed()) {
                    Some(needed) => { (paired_keypad(roll, needed)) (typed_entry(&command, &command)) }
                    None => (keypad(roll.dice, tapped, &command)),
                }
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
            p.hint { (id!("page-roll-failing")) }
            div.keypad {
                @for total in least..needed.min(most + 1) {
                    (button("key", total, &command(total, None)))
                }
            }
        }
        @if needed <= most {
            p.hint { (id!("page-roll-succeeding")) }
            div.paired {
                @for total in needed.max(least)..=most {
                    b { (total) }
                    @for die in 1..=6 {
                        button.key type="button" aria-label=(msg!("page-roll-pair", total, die))
                            data-send=(command(total, Some(die))) {
                            (die)
                        }
                    }
                }
            }
        }
    }
}

/// One tap for any result. `typed` is the command that takes what is typed instead.
pub fn keypad(dice: Dice, tapped: impl Fn(Option<i32>) -> Json, typed: &Json) -> Markup {
    let (least, most) = dice.span();
    let ask = match dice.reading {
        Reading::Successes => id!("page-roll-tap-successes"),
        Reading::Evens => id!("scene-page-tap-evens"),
        Reading::Sum if dice.count == 1 => id!("page-roll-tap-face"),
        Reading::Sum => id!("page-roll-tap-total"),
        Reading::AtLeastTwo => id!("page-roll-tap-at-least-two"),
        Reading::AtLeastThree => id!("page-roll-tap-at-least-three"),
        Reading::BestTwo => id!("page-roll-tap-best"),
        Reading::WorstTwo => id!("page-roll-tap-worst"),
    };
    html! {
        @if most - least < MOST_KEYS {
            p.hint { (ask) }
            div.keypad {
                @for result in least..=most { (button("key", result, &tapped(Some(result)))) }
            }
        }
        (typed_entry(&tapped(None), typed))
    }
}

/// A line for the result or the faces, which the table reads, and a way out to our dice.
fn typed_entry(our_dice: &Json, typed: &Json) -> Markup {
    html! {
        form.row.typed-dice data-send=(typed) {
            p.hint { (id!("page-roll-faces")) }
            input name="typed" inputmode="decimal" autocomplete="off" required aria-label=(id!("page-roll-faces"));
            button { (id!("page-roll-enter")) }
            (button("quiet", id!("page-roll-for-me"), our_dice))
        }
    }
}
