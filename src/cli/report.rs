//! A simulation's results, laid out for a terminal.

use super::arguments::Source;
use super::output::{BOLD, columns, columns_under, file_name, quoted, row, styled};
use crate::analysis::{Estimate, Report, VariantName, side_by_side};
use crate::engine::Fate;
use crate::text::{Joiner, Text, msg};

pub fn described(report: &Report, source: &Source) -> String {
    let headlines = report.headlines();
    let others = headlines.iter().skip(report.sides.len());
    [
        in_lines(report.verdict_sentences()),
        aims(report),
        fates(report),
        costs(report),
        columns(others.map(|headline| row![headline.measure.label(), headline.shown()])),
        Text::list(Joiner::Lines, [method(report), replay(report, source)]).to_words(),
    ]
    .join("\n\n")
}

/// A sentence to a line, with the judgement in bold.
fn in_lines(verdict: Vec<Text>) -> String {
    let sentences = verdict.into_iter().enumerate();
    let lines = sentences.map(|(place, sentence)| {
        if place == 0 {
            styled(BOLD, sentence)
        } else {
            sentence.to_words()
        }
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn aims(report: &Report) -> String {
    let heading = vec![
        msg!("cli-sim-side"),
        msg!("cli-sim-aim"),
        msg!("cli-sim-reaches-aim"),
        if report.counts_ahead() {
            msg!("analysis-wins-or-ahead")
        } else {
            msg!("cli-sim-holds-field")
        },
    ];
    let rows = report.sides.iter().map(|side| {
        row![
            &side.name,
            side.success.aim_label(),
            side.reached.as_share(),
            side.wins.as_share()
        ]
    });
    columns_under(heading, rows)
}

/// A column for each fate that any ship met.
fn fates(report: &Report) -> String {
    let is_met = |fate: &Fate| {
        report
            .ships
            .iter()
            .any(|ship| ship.fates.iter().any(|(met, _)| met == fate))
    };
    let met: Vec<Fate> = Fate::ALL.into_iter().filter(is_met).collect();
    let any_misjump = report.ships.iter().any(|ship| ship.misjumps.value > 0.0);
    let mut heading = vec![msg!("cli-sim-ship")];
    heading.extend(met.iter().map(|fate| fate.label_at_the_end().capitalised()));
    heading.extend(any_misjump.then(|| msg!("cli-sim-by-misjump")));
    let cell =
        |share: Option<Estimate>| share.map_or(Text::verbatim("-"), |share| share.as_share());
    let rows = report.ships.iter().map(|ship| {
        let share_of = |fate: &Fate| {
            ship.fates
                .iter()
                .find(|(met, _)| met == fate)
                .map(|(_, share)| *share)
        };
        let mut cells = row![&ship.name];
        cells.extend(met.iter().map(share_of).map(cell));
        cells.extend(
            any_misjump.then(|| cell(Some(ship.misjumps).filter(|share| share.value > 0.0))),
        );
        cells
    });
    columns_under(heading, rows)
}

fn costs(report: &Report) -> String {
    let heading = [vec![msg!("cli-sim-on-average")], report.cost_labels()].concat();
    let rows = report
        .ships
        .iter()
        .map(|ship| [row![&ship.name], report.costs_of(ship)].concat());
    columns_under(heading, rows)
}

fn method(report: &Report) -> Text {
    msg!(
        "cli-sim-method",
        runs = report.runs,
        seed = report.seed,
        tactics = report.tactics()
    )
}

/// The named runs, and the command that replays the typical one.
fn replay(report: &Report, source: &Source) -> Text {
    let mut words = vec![file_name(&source.scenario)];
    words.extend(
        source
            .set
            .iter()
            .flat_map(|change| ["--set".into(), change.clone()]),
    );
    words.extend(
        source
            .tactic
            .iter()
            .flat_map(|tactic| ["--tactic".into(), tactic.clone()]),
    );
    words.extend(
        source
            .campaign
            .iter()
            .flat_map(|path| ["--campaign".into(), file_name(path)]),
    );
    let arguments = Text::list(Joiner::Space, words.iter().map(|word| quoted(word)));
    msg!(
        "cli-sim-replay",
        named_runs = report.named_runs_note(),
        arguments,
        seed = report.seed,
        run = report.named_runs.typical
    )
}

/// One row a variant.
pub fn compared(reports: &[(VariantName, Report)]) -> String {
    let figures = side_by_side(reports.iter().map(|(_, report)| report));
    let mut heading = vec![msg!("cli-sim-variant")];
    heading.extend(figures.iter().map(|(measure, _)| measure.short_label()));
    let rows = reports.iter().enumerate().map(|(variant, (name, _))| {
        [name.label()]
            .into_iter()
            .chain(figures.iter().map(|(_, cells)| cells[variant].clone()))
            .collect()
    });
    let (name, first) = &reports[0];
    let mut verdict = first.verdict_sentences();
    if let Some(judged) = verdict.first_mut() {
        *judged = msg!(
            "cli-sim-variant-verdict",
            variant = name.label(),
            verdict = &*judged
        );
    }
    [
        in_lines(verdict),
        columns_under(heading, rows),
        msg!("cli-sim-same-seeds", method = method(first)).to_words(),
    ]
    .join("\n\n")
}
