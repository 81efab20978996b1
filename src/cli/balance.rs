//! `balance`.

use serde_json::json;

use super::arguments::Balance;
use super::output::{BOLD, print_json, say, styled};
use super::progress::watched;
use super::source::load;
use crate::Error;
use crate::analysis::{Goal, Suggestion, balance};
use crate::games::with_game;

/// `60`, `60%` or `0.6`.
fn read_chance(typed: &str) -> Result<f64, Error> {
    let number: Option<f64> =
        typed.trim().trim_end_matches('%').trim().parse().ok().filter(|number| (0.0..=100.0).contains(number));
    let is_fraction = |number: f64| number < 1.0 && !typed.contains('%');
    number
        .map(|number| if is_fraction(number) { number } else { number / 100.0 })
        .ok_or_else(|| Error::refused(format!("--chance is from 0 to 100 per cent, not \"{typed}\"")))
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
    let (document, plan) = (&scenario.document, arguments.sampling.plan(arguments.runs));
    let found = watched(None, |watch| with_game!(document.info, G => balance::<G>(document, &goal, plan, watch)))??;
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
    let wanted = format!("{:.0}%, give or take {}", 100.0 * goal.chance, arguments.within);
    say(styled(BOLD, format!("As written, {} in {}. Wanted: {wanted}.", found.success, found.as_written.as_share())))?;
    if found.is_met_already {
        return say("The scenario meets that already, so nothing needs to change.");
    }
    if found.suggestions.is_empty() {
        say(format!(
            "No small change meets that: {} were tried, of up to three steps together. The nearest:",
            found.tried
        ))?;
    }
    for (number, suggestion) in (1..).zip(found.suggestions.iter().chain(&found.nearest)) {
        let text = if arguments.full { suggestion.document.to_toml() } else { suggestion.patch.clone() };
        say(format!(
            "\n{}\n{}",
            styled(BOLD, format!("# {number}. {}: {}", suggestion.changes.join("; "), suggestion.reached.as_share())),
            text.trim_end()
        ))?;
    }
    say(format!("\nEach is confirmed on {} battles with seeds not used in the search. Seed {}.", plan.runs, plan.seed))
}
