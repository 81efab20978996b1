//! `odds`. Its subcommands and their flags come from the games.

use clap::{Arg, ArgAction, ArgMatches, Command};

use super::arguments::examples;
use super::fields::{flag, given};
use super::output::{columns, columns_under, print_json, row, say, say_apart};
use crate::api::{Odds, odds_kinds};
use crate::dice::approximate;
use crate::scenario::{Error, Verb};
use crate::text::{Text, decimal, id, msg, percentage};

const BAR: f64 = 40.0;
const MOST_BARS: usize = 24;

pub fn command() -> Command {
    let json = Arg::new("json")
        .long("json")
        .action(ArgAction::SetTrue)
        .help(id!("cli-help-odds-json"));
    let kind = |verb: &Verb| {
        let example = examples(&[&format!("odds {} {}", verb.name, verb.example)]);
        Command::new(verb.name)
            .about(verb.about)
            .args(verb.fields.iter().map(flag))
            .arg(json.clone())
            .after_help(example)
    };
    let odds = Command::new("odds")
        .about(id!("cli-help-odds"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .display_order(5);
    odds.subcommands(odds_kinds().map(|(_, verb)| kind(verb)))
        .after_help(examples(&["odds check --dm 1"]))
}

pub fn run(matches: &ArgMatches) -> Result<(), Error> {
    let Some((verb, matches)) = matches.subcommand().and_then(|(name, matches)| {
        Some((odds_kinds().find(|(_, verb)| verb.name == name)?.1, matches))
    }) else {
        return Ok(());
    };
    let odds = Odds::compute(verb.name, &given(matches, verb.fields))?;
    if matches.get_flag("json") {
        return print_json(&odds.to_json());
    }
    let rows = odds.0.figures.iter().map(|figure| {
        let value = approximate(&figure.value);
        let exact = Some(figure.value.to_string()).filter(|exact| exact.len() <= 40);
        row![
            Text::from(figure.label).capitalised(),
            if figure.is_chance {
                percentage(decimal(100.0 * value, 2))
            } else {
                decimal(value, 2)
            },
            exact.unwrap_or_default(),
        ]
    });
    say(columns(rows))?;
    if odds.0.damage.is_empty() {
        Ok(())
    } else {
        say_apart(histogram(&odds))
    }
}

/// No damage has a row of its own; the rest is grouped if there are too many amounts to show.
fn histogram(odds: &Odds) -> String {
    let most = odds
        .0
        .damage
        .last()
        .map_or(0, |(amount, _)| *amount as usize);
    let span = if odds.0.damage.len() > MOST_BARS {
        most.div_ceil(MOST_BARS)
    } else {
        1
    };
    let mut groups = std::collections::BTreeMap::<usize, f64>::new();
    for (amount, chance) in &odds.0.damage {
        *groups.entry((*amount as usize).div_ceil(span)).or_default() += approximate(chance);
    }
    let tallest = groups.values().copied().fold(f64::MIN_POSITIVE, f64::max);
    let rows = groups.iter().map(|(&group, share)| {
        let amounts = if span == 1 || group == 0 {
            group.to_string()
        } else {
            format!("{}-{}", (group - 1) * span + 1, group * span)
        };
        row![
            amounts,
            percentage(format!("{:>5}", decimal(100.0 * share, 1).to_words())),
            "█".repeat((BAR * share / tallest).round() as usize)
        ]
    });
    columns_under(vec![msg!("cli-odds-damage"), msg!("cli-odds-chance")], rows)
}
