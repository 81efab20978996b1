//! Controls. Each carries its command as JSON in `data-send`, and the script only adds what was typed.

use maud::{Markup, html};
use serde_json::Value as Json;

use crate::dice::{Dice, Reading};
use crate::input::{Field, Kind, capitalise};
use crate::referee::ShipView;

/// More people than this are typed, not picked.
const MOST_LISTED: usize = 150;
/// More results than this are typed, not tapped.
const MOST_KEYS: i32 = 42;

pub fn label_of(key: &str) -> String {
    if key.len() <= 3 && !["key", "aim", "at"].contains(&key) {
        key.to_uppercase()
    } else {
        capitalise(&key.replace('_', " "))
    }
}

pub fn button(class: &str, text: &str, command: &Json) -> Markup {
    html! { button class=(class) type="button" data-send=(command) { (text) } }
}

/// A row of choices of which one is on.
pub fn segments(label: &str, choices: &[(&str, bool, Json)]) -> Markup {
    html! {
        div.setting role="group" aria-label=(label) {
            span { (label) }
            div.segments { @for (text, is_on, command) in choices { button type="button" aria-pressed=(is_on) data-send=(command) { (text) } } }
        }
    }
}

/// One field of a ruling or a chore, which goes under `keys`.
pub fn field(field: &Field, ships: &[ShipView]) -> Markup {
    let (name, people) = (format!("keys.{}", field.key), ships.iter().map(|ship| ship.crew.len()).sum::<usize>());
    let blank = html! { @if !field.required { option value="" { "—" } } };
    html! {
        label.field.check[matches!(field.kind, Kind::Flag)] title=(field.help) {
            span { (label_of(field.key)) }
            @match field.kind {
                Kind::Flag => input type="checkbox" name=(name);
                Kind::Number(least, most) => input type="number" name=(name) min=(least) max=(most) required[field.required];
                Kind::Choice(_) => select name=(name) { (blank) @for word in field.kind.words() { option { (word) } } },
                Kind::Ship => select name=(name) { (blank) @for ship in ships { option value=(ship.name) { (ship.name) } } },
                Kind::Person if (1..=MOST_LISTED).contains(&people) => select name=(name) {
                    (blank)
                    @for ship in ships { optgroup label=(ship.name) { @for seat in &ship.crew { option value=(seat.member.name) { (seat.member.name) } } } }
                },
                _ => input name=(name) list={ "known-" (field.key) } autocomplete="off" placeholder=(field.help) required[field.required];
            }
        }
    }
}

/// Suggestions for the text fields with this key.
pub fn known<S: AsRef<str>>(key: &str, words: impl IntoIterator<Item = S>) -> Markup {
    html! { datalist id={ "known-" (key) } { @for word in words { option value=(word.as_ref()) {} } } }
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
pub fn face_entry(dice: Dice, our_dice: &Json, typed: &Json, faces_key: &str) -> Markup {
    html! {
        form.row data-send=(typed) {
            label.field { span { "Or type each face" } input name=(faces_key) data-numbers[faces_key == "faces"] inputmode="numeric" autocomplete="off" required data-faces=(dice.count) data-sides=(dice.sides); }
            button { "Enter" }
            (button("quiet", "Roll for me", our_dice))
        }
    }
}
