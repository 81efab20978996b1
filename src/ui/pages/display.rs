//! The shared display, for a television across a room: the plot, and under it the latest roll and line.

use maud::{Markup, html};

use super::battle::{clock, modifiers, recap, sound_switch, waiting_for, without_battle};
use super::frame::theme_button;
use super::icons::meter;
use super::plot::{Plot, Size, side_class};
use super::{Context, Parts, after_action, deck, dice, log, scene};
use crate::engine::{Fate, LogLine, RollBreakdown, Tally, Tone};
use crate::table::{Depth, ShipView, Situation, Viewer};
use crate::text::{Joiner, Text, id, msg, signed};

/// Enough for the plot to play a whole volley.
const LINES: usize = 60;
/// A scene's story has room for about this many.
const MOST_TOLD: usize = 16;
/// A deed stays under the plot while no more lines than this have followed from it.
const MOST_FOLLOWING: usize = 8;
/// A caption that is longer than this is set smaller.
const SHORT_CAPTION: usize = 64;
const MOST_LARGE_DICE: usize = 3;
const MOST_NAMED: usize = 2;
const MOST_SIDES: usize = 4;

pub fn screen(context: &Context) -> Parts {
    let table = context.table();
    let Ok(situation) = table.situation_to(Depth::Ships, &Viewer::Display, None) else {
        return without_battle(
            &["picture", "bar", "aside", "caption"],
            id!("page-display-waits"),
        );
    };
    let lines = table.log(&Viewer::Display, LINES);
    let bar = html! {
        header {
            (clock(context, &situation))
            (sides(&situation))
            @if situation.outcome.is_none() { div.turn.held[situation.held] { (waiting_for(&situation, MOST_NAMED)) } }
        }
        (modifiers(&situation))
    };
    let story = scene::story(&situation, &lines[lines.len().saturating_sub(MOST_TOLD)..]);
    let recap = recap(context, &Viewer::Display);
    let aside = html! {
        (deck::panels(&situation, false))
        @if recap.0.is_empty() { (story.unwrap_or_default()) } @else { (recap) }
    };
    let size = if aside.0.is_empty() {
        Size::Display
    } else {
        Size::Replay
    };
    let foot = html! {
        @if situation.outcome.is_some() {
            div.outcome { (waiting_for(&situation, MOST_NAMED)) (after_action::button(context)) }
        } @else {
            (caption(&situation, &lines))
        }
        div.controls { (sound_switch()) (theme_button()) }
    };
    vec![
        (
            "picture",
            html! { (Plot::new(&situation, size).playing(&lines)) },
        ),
        ("bar", bar),
        ("aside", aside),
        ("caption", foot),
    ]
}

/// How many ships each side has left in the fight, where nobody could count them on the plot.
fn sides(situation: &Situation) -> Markup {
    let mut ships: Vec<&ShipView> = situation
        .ships
        .iter()
        .filter(|ship| !ship.fate.is_unseen())
        .collect();
    ships.sort_by_key(|ship| ship.side_number);
    html! {
        @if situation.is_fleet_action() {
            ul.sides {
                @for side in ships.chunk_by(|one, next| one.side == next.side).take(MOST_SIDES) {
                    @let left = side.iter().filter(|ship| ship.fate == Fate::Fighting).count();
                    li.(side_class(situation, side[0].id)) {
                        p { span { (side[0].side) } b { (msg!("page-sheet-boxes", ticked = left, of = side.len())) } }
                        (meter(left as i32, side.len() as i32, side[0].side_number > 0))
                    }
                }
            }
        }
    }
}

/// The latest deed with its roll, and the worst that came of it; or else the latest line.
fn caption(situation: &Situation, lines: &[(usize, LogLine)]) -> Markup {
    let told = log::worth_telling(situation, lines);
    let Some((last_number, last)) = told.last().copied() else {
        return html! {};
    };
    let is_deed = |line: &LogLine| {
        line.rolls
            .iter()
            .any(|roll| roll.target.is_some() || roll.dice.is_pool())
            || !matches!(line.tone, Tone::Plain | Tone::Harm | Tone::Fate)
    };
    let up_to_last = lines
        .iter()
        .rev()
        .skip_while(|(number, _)| number > last_number);
    let in_step = up_to_last.take_while(|(_, line)| !line.is_heading());
    let recent: Vec<_> = in_step.take(MOST_FOLLOWING + 1).collect();
    let place = recent.iter().position(|(_, line)| is_deed(line));
    let (number, deed) = place.map_or((last_number, last), |place| {
        (&recent[place].0, &recent[place].1)
    });
    let following = recent[..place.unwrap_or(0)].iter().map(|(_, line)| line);
    let worst = following.max_by_key(|line| (line.tone == Tone::Fate, line.tone == Tone::Harm));
    let words = Text::list(
        Joiner::Space,
        [deed].into_iter().chain(worst).map(|line| &line.text),
    )
    .to_words();
    let length = words.chars().count();
    html! {
        div.latest data-key=(number) {
            @if let Some(roll) = deed.rolls.first() { (thrown(roll)) }
            p.aloud.long[length > SHORT_CAPTION].longest[length > 2 * SHORT_CAPTION] { (words) }
        }
    }
}

fn thrown(roll: &RollBreakdown) -> Markup {
    let (result, faces) = (roll.throw.result, roll.throw.faces.len());
    let modifier = roll.modifiers.total();
    html! {
        div.thrown.many[faces > MOST_LARGE_DICE] {
            (dice::faces(roll))
            @if roll.dice.is_pool() {
                b { (msg!("common-successes", count = result)) }
            } @else if !roll.hides_total() && (modifier != 0 || faces > 1) {
                b { span.muted { @if modifier != 0 { (signed(modifier)) " " } "= " } (result + modifier) }
            }
        }
    }
}
