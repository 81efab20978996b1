//! The log, newest first. A line with dice behind it opens into them.

use maud::{Markup, html};

use crate::dice::Reading;
use crate::engine::{LogLine, RollBreakdown, Tally, Tone};
use crate::games::rule_called;
use crate::table::Situation;
use crate::text::{Joiner, Text, id, msg, person, signed};

fn breakdown(roll: &RollBreakdown) -> Markup {
    let is_pool = roll.dice.is_pool();
    html! {
        div.working {
            p {
                span.purpose { (roll.purpose) ", " (person(&roll.roller)) }
                @for face in &roll.throw.faces {
                    span.die.success[roll.dice.is_success(*face)] { (face) }
                }
                @if roll.throw.faces.is_empty() { span.die { (roll.throw.result) } }
                @if matches!(roll.dice.reading, Reading::BestTwo | Reading::WorstTwo | Reading::AtLeastTwo | Reading::AtLeastThree) || roll.real {
                    small {
                        @if roll.real {
                            (msg!("page-log-real-dice", dice = roll.dice))
                        } @else {
                            (Text::from(roll.dice))
                        }
                    }
                }
                @if is_pool {
                    b { "= " (msg!("common-successes", count = roll.throw.result)) }
                } @else if !roll.hides_total() {
                    b { "= " (roll.throw.result + roll.modifiers.total()) }
                }
                @if let Some(target) = roll.target { small { (msg!("page-log-needing", target)) } }
            }
            ul.terms {
                @for modifier in &roll.modifiers {
                    li title=(modifier.rule) { @if modifier.value != 0 { b { (signed(modifier.value)) } " " } (modifier.label) }
                }
                @if roll.hides_total() { li { (id!("page-log-concealed")) } }
            }
        }
    }
}

fn entry(line: &LogLine) -> Markup {
    let rule = rule_called(&line.rule);
    let text = html! {
        (line.text)
        @if line.secret {
            " " span.tag { (id!("page-log-secret")) }
        } @else if let Some(aside) = line.aside() {
            " " small { (aside) }
        }
    };
    html! {
        @if line.rolls.is_empty() && rule.is_none() {
            p { (text) }
        } @else {
            details {
                summary { (text) }
                @for roll in &line.rolls { (breakdown(roll)) }
                @if let Some(rule) = rule {
                    p.rule {
                        b { (rule.id) }
                        " " (rule.text.split("\n\n").next().unwrap_or_default()) " " i {
                            (rule.standing_in_words)
                        }
                    }
                }
            }
        }
    }
}

/// The lines to tell a room. In a fleet action, every ship's routine would drown what happens.
pub fn worth_telling<'a>(
    situation: &Situation,
    lines: &'a [(usize, LogLine)],
) -> Vec<&'a (usize, LogLine)> {
    let told = lines.iter().filter(|(_, line)| !line.is_heading());
    let events = told.clone().filter(|(_, line)| line.tone != Tone::Plain);
    if situation.is_fleet_action() && events.clone().next().is_some() {
        events.collect()
    } else {
        told.collect()
    }
}

/// Steps are listed newest first, and the lines within a Step in the order they happened, so that a volley reads as it fell.
pub fn log(lines: &[(usize, LogLine)]) -> Markup {
    let steps: Vec<&[(usize, LogLine)]> = lines
        .chunk_by(|_, (_, next)| !next.is_heading())
        .filter(|step| step.iter().any(|(_, line)| !line.is_heading()))
        .collect();
    html! {
        @for step in steps.iter().rev() {
            @let (number, first) = &step[0];
            section.step id={ "step-" (number) } {
                @if first.event != "time" && (first.round > 0 || first.is_heading()) {
                    @let lacks_round = first.round > 0 && first.tone != Tone::Round;
                    @let round = lacks_round.then(|| msg!("common-round", round = first.round));
                    @let name = first.is_heading().then(|| first.text.clone());
                    h3 { (Text::list(Joiner::Dot, round.into_iter().chain(name))) }
                }
                ol {
                    @for (number, line) in step.iter().filter(|(_, line)| !line.is_heading()) {
                        li class={ "tone-" (<&str>::from(line.tone)) } id={ "line-" (number) }
                        { (entry(line)) }
                    }
                }
            }
        }
    }
}

pub fn panel(lines: &[(usize, LogLine)], footer: &Markup) -> Markup {
    html! { section.panel.log aria-label=(id!("page-log")) { (log(lines)) (footer) } }
}
