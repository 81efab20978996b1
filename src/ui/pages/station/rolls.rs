//! A player's own roll: the dice, what was added to them, and what came of it. The script knows which have been seen.

use maud::{Markup, html};

use super::Seats;
use crate::engine::{CueKind, RollBreakdown, Tally, Tone};
use crate::table::own_rolls::OwnRoll;
use crate::text::{Joiner, Text, id, msg, person, signed};
use crate::ui::pages::{Context, dice};

/// A battery's many attacks are lines of their own, so more than a check and its damage are seldom behind one.
const MOST_SUMS: usize = 2;

/// `None` while some of its modifiers are withheld.
fn total(roll: &RollBreakdown) -> Option<i32> {
    if roll.dice.is_pool() {
        Some(roll.throw.result)
    } else {
        (!roll.hides_total()).then(|| roll.throw.result + roll.modifiers.total())
    }
}

fn verdict(own: &OwnRoll, roll: &RollBreakdown) -> Text {
    let mut fates = own.consequences.iter().chain([&own.line]);
    if let Some(fate) = fates.find(|line| line.tone == Tone::Fate) {
        return fate.text.clone();
    }
    let cue = own.line.cue.filter(|_| !own.is_shared).map(|cue| cue.kind);
    if matches!(cue, Some(CueKind::Miss | CueKind::Overshoot)) {
        return msg!("station-miss");
    }
    match (own.line.tone, total(roll), roll.target) {
        (Tone::Hit, ..) if !own.is_shared => msg!("station-hit"),
        // A check can be passed by too little to achieve anything (T-PD-5, T-MSL-8, T-MSL-9).
        (Tone::Miss, Some(total), Some(target)) if total >= target && !own.is_shared => {
            msg!("station-no-effect")
        }
        (_, Some(total), Some(target)) => msg!("station-check", passed = total >= target),
        (_, Some(count), None) if roll.dice.is_pool() => msg!("common-successes", count),
        (Tone::Miss, None, _) => msg!("station-check", passed = false),
        (_, total, _) => {
            let total = total.map(|total| Text::Number(total.into()));
            Text::list(
                Joiner::Space,
                [roll.purpose.clone().capitalised()]
                    .into_iter()
                    .chain(total),
            )
        }
    }
}

fn sum(roll: &RollBreakdown, shows_faces: bool) -> Markup {
    let is_pool = roll.dice.is_pool();
    html! {
        ol.sum.pool[is_pool] aria-label=(roll.purpose) {
            @if !is_pool {
                li {
                    b { @if shows_faces { (dice::faces(roll)) } @else { (roll.throw.result) } }
                    small { (id!("page-dice")) }
                }
            }
            @for (place, modifier) in roll.modifiers.iter().enumerate() {
                // A pool's sum opens with a modifier, which needs no plus sign.
                li { b { @if is_pool && place == 0 { (modifier.value) } @else { (signed(modifier.value)) } } small { (modifier.label) } }
            }
            @if roll.hides_total() && !is_pool { li { b { "?" } small { (id!("page-log-concealed")) } } }
            @if let Some(total) = total(roll) {
                li.total {
                    b { (total) }
                    small {
                        @if is_pool { (msg!("station-successes", count = total)) " " }
                        @if let Some(target) = roll.target { (msg!("page-log-needing", target)) }
                        @else if !is_pool { (roll.purpose) }
                    }
                }
            }
        }
    }
}

fn rolled(own: &OwnRoll, first: &RollBreakdown) -> Markup {
    let (round, place) = own.place;
    let results: Vec<i32> = own
        .line
        .rolls
        .iter()
        .map(|roll| roll.throw.result)
        .collect();
    let verdict = verdict(own, first);
    let told = [&own.line]
        .into_iter()
        .chain(&own.consequences)
        .filter(|line| line.text != verdict);
    html! {
        section.rolled hidden id={ "rolled-" (round) "-" (place) } data-round=(round) data-place=(place) data-overtaken[own.is_overtaken]
            data-results=(format!("{results:?}")) aria-label=(msg!("station-rolled", who = person(&first.roller))) {
            (dice::faces(first))
            h2 { (verdict) }
            p.told { @for line in told { (line.text) " " } }
            div.sums {
                @for (place, roll) in own.line.rolls.iter().take(MOST_SUMS).enumerate() { (sum(roll, place > 0)) }
            }
            button.enlarge type="button" data-enlarge aria-label=(id!("station-enlarge")) {}
            footer { button.large.primary type="button" data-seen { (id!("station-carry-on")) } }
        }
    }
}

pub fn all(context: &Context, seats: &Seats) -> Markup {
    let people: Vec<_> = seats
        .0
        .iter()
        .map(|(ship, seat)| (ship.id, seat.member.name.as_str()))
        .collect();
    html! {
        @for own in context.table().own_rolls(&context.pass.viewer(), &people) {
            @if let Some(first) = own.line.rolls.first() { (rolled(&own, first)) }
        }
    }
}
