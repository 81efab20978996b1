//! `balance`.

use serde_json::json;

use super::arguments::Balance;
use super::output::{BOLD, print_json, say, say_apart, styled};
use super::progress::with_progress;
use super::source::load;
use crate::analysis::{Goal, Suggestion, balance};
use crate::scenario::Error;
use crate::text::{Joiner, Text, msg};

/// `60`, `60%` or `0.6`.
fn read_chance(typed: &str) -> Result<f64, Error> {
    let number: Option<f64> = typed
        .trim()
        .trim_end_matches('%')
        .trim()
        .parse()
        .ok()
        .filter(|number| (0.0..=100.0).contains(number));
    let is_fraction = |number: f64| number < 1.0 && !typed.contains('%');
    number
        .map(|number| {
            if is_fraction(number) {
                number
            } else {
                number / 100.0
            }
        })
        .ok_or_else(|| Error::refused(msg!("cli-balance-chance-form", typed)))
}

pub fn run(arguments: &Balance) -> Result<(), Error> {
    let mut scenario = load(&arguments.source, None)?;
    if let Some((side, aim)) = arguments.side.as_ref().zip(arguments.aim.as_ref()) {
        scenario = scenario.changed(|document| document.set_for_side(side, "aim", aim))?;
    }
    let goal = Goal {
        side: arguments.side.clone(),
        chance: read_chance(&arguments.chance)?,
        tolerance: f64::from(arguments.within) / 100.0,
    };

    let plan = arguments.sampling.plan(arguments.runs);
    let found = with_progress(None, |control| {
        balance(&scenario.document, &goal, plan, control)
    })??;
    if arguments.json {
        let json = |found: &Suggestion| {
            json!({
                "changes": found.changes,
                "reached": found.reached.value,
                "interval": [found.reached.low, found.reached.high],
                "scenario": found.document.to_toml(),
            })
        };
        return print_json(&json!({
            "seed": plan.seed,
            "runs": plan.runs,
            "side": found.side,
            "aim": <&str>::from(found.aim),
            "chance": goal.chance,
            "as_written": found.as_written.value,
            "met_already": found.is_met_already,
            "suggestions": found.suggestions.iter().map(json).collect::<Vec<_>>(),
            "nearest": found.nearest.as_ref().map(json),
        }));
    }
    let wanted = format!("{:.0}", 100.0 * goal.chance);
    let share = found.as_written.as_share();
    say(styled(
        BOLD,
        msg!(
            "cli-balance-heading",
            success = &found.success,
            share,
            wanted,
            within = arguments.within
        ),
    ))?;
    if found.is_met_already {
        return say(msg!("cli-balance-met-already"));
    }
    if found.suggestions.is_empty() {
        say(msg!("cli-balance-none-found", tried = found.tried))?;
        if found.nearest.is_none() {
            return Ok(());
        }
        say(msg!("cli-balance-nearest"))?;
    }
    for (number, suggestion) in (1_u32..).zip(found.suggestions.iter().chain(&found.nearest)) {
        let changes = Text::list(Joiner::Semicolon, &suggestion.changes);
        say_apart(styled(
            BOLD,
            msg!(
                "cli-balance-suggestion",
                number,
                changes,
                share = suggestion.reached.as_share()
            ),
        ))?;
        let toml = if arguments.full {
            suggestion.document.to_toml()
        } else {
            suggestion.patch.clone()
        };
        say(toml.trim_end())?;
    }
    say_apart(msg!(
        "cli-balance-confirmed",
        runs = plan.runs,
        seed = plan.seed
    ))
}
